//! Who may not play in a server. The engine enforces it, so no game has to.

use crate::base::clock::Time;
use crate::base::ids::{ServerId, UserId};
use crate::db::{Query, sql};
use crate::game::{Context, Reader};
use crate::ui::{Words, say};

#[derive(Clone, Copy)]
pub struct Ban {
    pub ends: Time,
}

impl Ban {
    pub const ENDLESS: Ban = Ban { ends: Time(i64::MAX) };

    /// The one in force, if any.
    pub fn of(reader: &Reader, server: Option<ServerId>, player: UserId) -> Query<Option<Ban>> {
        let ban = "SELECT ends_at FROM bans WHERE mark = $1 AND server = $2 AND ends_at > $3";
        sql!(ban, mark(reader, player), server, reader.now)
            .first()
            .map(|row| row.map(|(ends,)| Ban { ends }))
    }

    pub fn everywhere(reader: &Reader, player: UserId) -> Query<Vec<(ServerId, Ban)>> {
        let bans = "SELECT server, ends_at FROM bans WHERE mark = $1 AND ends_at > $2 ORDER BY 1";
        sql!(bans, mark(reader, player), reader.now)
            .all()
            .map(|rows| rows.into_iter().map(|(server, ends)| (server, Ban { ends })).collect())
    }

    pub fn impose(self, cx: &mut Context, server: ServerId, player: UserId) {
        cx.write(sql!(
            "INSERT INTO bans VALUES ($1, $2, $3) ON CONFLICT (mark, server) DO UPDATE SET ends_at = $3",
            mark(&cx.reader, player), server, self.ends,
        ));
    }

    pub fn end(self) -> Option<Time> {
        Some(self.ends).filter(|&ends| ends != Ban::ENDLESS.ends)
    }

    /// A sentence that says when it ends.
    pub fn term(self) -> Words {
        self.end().map_or(say!(ban_endless), |when| say!(ban_ends, when))
    }
}

pub fn lift(cx: &mut Context, server: ServerId, player: UserId) {
    let mark = mark(&cx.reader, player);
    cx.write(sql!("DELETE FROM bans WHERE mark = $1 AND server = $2", mark, server));
}

pub fn mark(reader: &Reader, player: UserId) -> String {
    reader.key.mark(&format!("ban:{player}"))
}
