//! The limit on how many people one player's challenges may ping, across every server.

use std::time::Duration;

use crate::base::clock::MINUTE;
use crate::base::ids::UserId;
use crate::db::{Query, sql};
use crate::game::Context;
use crate::ui::{Words, say};

const MOST_PEOPLE: i64 = 3;
const WINDOW: Duration = MINUTE.saturating_mul(5);

/// Leave to ping one person. It is kept under keyed hashes, which `/privacy delete` does not reset.
pub struct Ping {
    mark: String,
    whom: String,
}

impl Ping {
    pub fn ask(cx: &Context, from: UserId, to: UserId) -> Query<Option<Ping>> {
        let mark = cx.key.mark(&format!("ping:{from}"));
        let whom = cx.key.mark(&format!("ping:{from}:{to}"));
        let others = "SELECT COUNT(*) FROM pings WHERE mark = $1 AND whom <> $2 AND at > $3";
        sql!(others, &*mark, &*whom, cx.now.minus(WINDOW))
            .number()
            .map(|others| (others < MOST_PEOPLE).then_some(Ping { mark, whom }))
    }

    pub fn spend(self, cx: &mut Context) {
        cx.write(sql!(
            "INSERT INTO pings VALUES ($1, $2, $3) ON CONFLICT (mark, whom) DO UPDATE SET at = $3",
            self.mark,
            self.whom,
            cx.now,
        ));
    }

    pub fn withheld() -> Words {
        say!(challenge_silent, people = MOST_PEOPLE, minutes = WINDOW.as_secs() / 60)
    }
}
