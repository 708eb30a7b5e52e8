//! What the bot keeps about a server, apart from games and scores.

pub mod log;
pub mod membership;
pub mod zone;

use jiff::tz::TimeZone;

use crate::chat::{Result, ServerId};
use crate::context::Context;

/// What `/settings` holds. `None` means the default.
#[derive(Default, sqlx::FromRow)]
pub struct Settings {
    pub time_zone: Option<String>,
    pub board: Option<String>,
    pub cooldown: Option<i64>,
}

impl Settings {
    pub async fn load(cx: &mut Context<'_>, server: ServerId) -> Result<Settings> {
        let query =
            sqlx::query_as("SELECT time_zone, board, cooldown FROM servers WHERE server = $1");
        Ok(query.bind(server).fetch_optional(&mut *cx.db).await?.unwrap_or_default())
    }

    pub async fn save(&self, cx: &mut Context<'_>, server: ServerId) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (server, time_zone, board, cooldown) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server) DO UPDATE SET time_zone = $2, board = $3, cooldown = $4",
        )
        .bind(server)
        .bind(self.time_zone.clone())
        .bind(self.board.clone())
        .bind(self.cooldown)
        .execute(&mut *cx.db)
        .await?;
        Ok(())
    }

    pub fn zone_name(&self) -> String {
        zone::shown(self.time_zone.as_deref().unwrap_or("UTC"))
    }

    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(zone::rules).unwrap_or(TimeZone::UTC)
    }
}
