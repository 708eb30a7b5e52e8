//! The limit on how many people one player's challenges may ping, across every server.

use std::time::Duration;

use crate::base::clock::MINUTE;
use crate::base::ids::UserId;
use crate::game::Context;
use crate::ui::{Result, Words, say};

const MOST_PEOPLE: i64 = 3;
const WINDOW: Duration = MINUTE.saturating_mul(5);

/// Counts a ping, if it is within the limit. It is kept under keyed hashes, which `/privacy delete`
/// does not reset.
pub async fn spend(cx: &mut Context<'_>, from: UserId, to: UserId) -> Result<bool> {
    let spent = sqlx::query(
        "INSERT INTO pings SELECT $1, $2, $3
         WHERE (SELECT COUNT(*) FROM pings WHERE mark = $1 AND whom <> $2 AND at > $4) < $5
         ON CONFLICT (mark, whom) DO UPDATE SET at = $3",
    )
    .bind(cx.key.keyed_hash(&format!("ping:{from}")))
    .bind(cx.key.keyed_hash(&format!("ping:{from}:{to}")))
    .bind(cx.now)
    .bind(cx.now.minus(WINDOW))
    .bind(MOST_PEOPLE)
    .execute(cx.db())
    .await?;
    Ok(spent.rows_affected() > 0)
}

pub fn withheld() -> Words {
    say!(challenge_silent, people = MOST_PEOPLE, minutes = WINDOW.as_secs() / 60)
}
