//! Today's caps and exclusions, stored under a keyed hash so that `/privacy delete` lifts neither.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::calendar::Day;
use super::rules::Used;
use super::store;
use crate::chat::{Result, ServerId, UserId};
use crate::context::Context;
use crate::db::Script;

pub struct Allowance {
    server: ServerId,
    mark: String,
    day: Day,
    pub excluded: bool,
    pub used: Used,
}

/// What stands for one player, or for a pair in either order.
pub fn mark(cx: &Context, server: ServerId, players: &[UserId]) -> String {
    let mut ids: Vec<_> = players.iter().map(UserId::to_string).collect();
    ids.sort();
    hex::encode(&cx.key.sign(&format!("{server}:{}", ids.join(":")))[..16])
}

pub async fn is_excluded(cx: &mut Context<'_>, server: ServerId, player: UserId) -> Result<bool> {
    Ok(Allowance::load(cx, server, &[player]).await?.excluded)
}

impl Allowance {
    pub async fn load(
        cx: &mut Context<'_>,
        server: ServerId,
        players: &[UserId],
    ) -> Result<Allowance> {
        let (today, mark) = (store::today(cx, server).await?, mark(cx, server, players));
        let query = sqlx::query("SELECT * FROM allowances WHERE server = $1 AND mark = $2");
        let row = query.bind(server).bind(&mark).fetch_optional(&mut *cx.db).await?;
        Allowance::read(server, mark, today, row.as_ref())
    }

    /// `row` may come from an outer join, and so be all NULL.
    pub fn read(
        server: ServerId,
        mark: String,
        today: Day,
        row: Option<&AnyRow>,
    ) -> Result<Allowance> {
        let column =
            |name| row.map_or(Ok(0), |row| row.try_get(name).map(Option::<i64>::unwrap_or_default));
        let day = Day(column("day")?);
        let mut allowance = Allowance {
            server,
            mark,
            day: today,
            excluded: column("excluded")? == 1,
            used: Used::default(),
        };
        // A later day than today means the time zone was moved back: no fresh caps for that.
        if day >= today {
            allowance.day = day;
            allowance.used = Used {
                points: column("points")?,
                computer_wins: column("computer_wins")?,
                races: column("races")?,
                duels: column("duels")?,
            };
        }
        Ok(allowance)
    }

    pub fn save(&self, script: &mut Script) {
        script.add(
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
        .bind(self.used.duels);
    }
}
