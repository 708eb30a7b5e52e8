//! Today's caps and exclusions, stored under a keyed hash so that `/privacy delete` lifts neither.

use super::calendar::Day;
use super::rules::Used;
use crate::chat::{Result, ServerId, UserId};
use crate::context::Context;

pub struct Allowance {
    server: ServerId,
    mark: String,
    day: Day,
    pub excluded: bool,
    pub used: Used,
}

impl Allowance {
    /// That of one player, or of a pair in either order.
    pub async fn load(
        cx: &mut Context<'_>,
        server: ServerId,
        players: &[UserId],
        today: Day,
    ) -> Result<Allowance> {
        let mut ids: Vec<_> = players.iter().map(UserId::to_string).collect();
        ids.sort();
        let mark = hex::encode(&cx.key.sign(&format!("{server}:{}", ids.join(":")))[..16]);
        let row: Option<(i64, Day, i64, i64, i64, i64)> = sqlx::query_as(
            "SELECT excluded, day, points, computer_wins, races, duels FROM allowances WHERE server = $1 AND mark = $2",
        )
        .bind(server)
        .bind(&mark)
        .fetch_optional(&mut *cx.db)
        .await?;
        let mut allowance =
            Allowance { server, mark, day: today, excluded: false, used: Used::default() };
        if let Some((excluded, day, points, computer_wins, races, duels)) = row {
            allowance.excluded = excluded == 1;
            // A later day than today means the time zone was moved back: no fresh caps for that.
            if day >= today {
                allowance.day = day;
                allowance.used = Used { points, computer_wins, races, duels };
            }
        }
        Ok(allowance)
    }

    pub async fn save(&self, cx: &mut Context<'_>) -> Result<()> {
        sqlx::query(
            "INSERT INTO allowances (server, mark, excluded, day, points, computer_wins, races, duels)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (server, mark)
             DO UPDATE SET excluded = $3, day = $4, points = $5, computer_wins = $6, races = $7, duels = $8",
        )
        .bind(self.server)
        .bind(&self.mark)
        .bind(i64::from(self.excluded))
        .bind(self.day)
        .bind(self.used.points)
        .bind(self.used.computer_wins)
        .bind(self.used.races)
        .bind(self.used.duels)
        .execute(&mut *cx.db)
        .await?;
        Ok(())
    }
}
