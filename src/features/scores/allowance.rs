//! Today's caps and exclusions, stored under a keyed hash so that `/privacy delete` lifts neither.

use super::calendar::Day;
use crate::base::ids::{ServerId, UserId};
use crate::game::Context;
use crate::game::fair::Secret;
use crate::ui::Result;

/// What one player has drawn on today.
#[derive(Clone, Copy, Debug, Default, PartialEq, sqlx::FromRow)]
pub struct Used {
    pub points: i64,
    pub computer_wins: i64,
    pub races: i64,
    /// Games between two players. Counted for a pair, not a player.
    pub duels: i64,
    pub event_points: i64,
}

pub struct Allowance {
    server: ServerId,
    mark: String,
    day: Day,
    pub excluded: bool,
    pub used: Used,
}

#[derive(Default, sqlx::FromRow)]
struct AllowanceRow {
    excluded: i64,
    day: i64,
    #[sqlx(flatten)]
    used: Used,
}

pub fn hashed_id(key: &Secret, server: ServerId, players: &[UserId]) -> String {
    let mut ids: Vec<_> = players.iter().map(UserId::to_string).collect();
    ids.sort();
    key.keyed_hash(&format!("{server}:{}", ids.join(":")))
}

impl Allowance {
    /// One player's, or a pair's in either order.
    pub async fn of(
        cx: &mut Context<'_>,
        server: ServerId,
        players: &[UserId],
    ) -> Result<Allowance> {
        let mark = hashed_id(cx.key, server, players);
        let row = sqlx::query_as("SELECT * FROM allowances WHERE server = $1 AND mark = $2")
            .bind(server)
            .bind(&mark)
            .fetch_optional(cx.db())
            .await?;
        let AllowanceRow { excluded, day, used } = row.unwrap_or_default();
        Ok(Allowance { server, mark, day: Day(day), excluded: excluded == 1, used })
    }

    /// Starts afresh on a new day. A clock that is set back a little earns no fresh caps, but one
    /// that was far ahead must not hold them for good.
    pub fn renew(&mut self, today: Day) {
        if !(0..=2).contains(&(self.day.0 - today.0)) {
            (self.day, self.used) = (today, Used::default());
        }
    }

    pub async fn save(&self, cx: &mut Context<'_>) -> Result<()> {
        let Used { points, computer_wins, races, duels, event_points } = self.used;
        sqlx::query(
            "INSERT INTO allowances
                 (server, mark, excluded, day, points, computer_wins, races, duels, event_points)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (server, mark) DO UPDATE SET excluded = $3, day = $4, points = $5,
                 computer_wins = $6, races = $7, duels = $8, event_points = $9",
        )
        .bind(self.server)
        .bind(&*self.mark)
        .bind(i64::from(self.excluded))
        .bind(self.day)
        .bind(points)
        .bind(computer_wins)
        .bind(races)
        .bind(duels)
        .bind(event_points)
        .execute(cx.db())
        .await?;
        Ok(())
    }
}
