//! What the bot keeps about a server, apart from games and scores.

pub mod log;
pub mod membership;
pub mod zone;

use jiff::tz::TimeZone;

use crate::base::ids::ServerId;
use crate::db::{Query, sql};
use crate::game::Context;

/// What `/settings` holds. `None` means the default.
#[derive(Default, sqlx::FromRow)]
pub struct Settings {
    pub time_zone: Option<String>,
    pub board: Option<String>,
    pub cooldown: Option<i64>,
}

impl Settings {
    pub fn of(server: ServerId) -> Query<Settings> {
        let settings =
            sql!("SELECT time_zone, board, cooldown FROM servers WHERE server = $1", server);
        settings.first().map(Option::unwrap_or_default)
    }

    pub fn save(&self, cx: &mut Context, server: ServerId) {
        cx.write(sql!(
            "INSERT INTO servers (server, time_zone, board, cooldown) VALUES ($1, $2, $3, $4)
             ON CONFLICT (server) DO UPDATE SET time_zone = $2, board = $3, cooldown = $4",
            server,
            self.time_zone.clone(),
            self.board.clone(),
            self.cooldown,
        ));
    }

    pub fn zone_name(&self) -> String {
        zone::shown(self.time_zone.as_deref().unwrap_or("UTC"))
    }

    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(zone::rules).unwrap_or(TimeZone::UTC)
    }
}
