//! What `/settings` holds.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::zone;
use crate::base::clock::Time;
use crate::base::ids::{ChannelId, RoleId, ServerId};
use crate::game::Context;
use crate::ui::{Language, Place, Result, Words, say};

/// `None` means the default.
#[derive(Clone, Default, sqlx::FromRow)]
pub struct Settings {
    pub time_zone: Option<String>,
    pub board: Option<String>,
    pub cooldown: Option<i64>,
    pub min_cooldown: Option<i64>,
    pub host_role: Option<RoleId>,
    pub announcements: Option<ChannelId>,
    /// That of whoever chose the channel.
    pub announcements_language: Option<String>,
    pub champion_role: Option<RoleId>,
    pub best_days: Option<i64>,
    pub language: Option<String>,
    /// After a change of zone, the day that was running lasts until this moment.
    pub held_day: Option<i64>,
    pub held_until: Option<Time>,
}

/// One of them, by its option's name.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Timezone,
    Board,
    Cooldown,
    MinCooldown,
    HostRole,
    Announcements,
    ChampionRole,
    BestDays,
    Language,
}

impl Settings {
    pub async fn of(cx: &mut Context<'_>, server: ServerId) -> Result<Settings> {
        let settings = sqlx::query_as("SELECT * FROM servers WHERE server = $1")
            .bind(server)
            .fetch_optional(cx.db())
            .await?;
        Ok(settings.unwrap_or_default())
    }

    /// The defaults, outside a server.
    pub async fn of_place(cx: &mut Context<'_>, place: Place) -> Result<Settings> {
        let Some(server) = place.server else { return Ok(Settings::default()) };
        Settings::of(cx, server).await
    }

    pub async fn save(&self, cx: &mut Context<'_>, server: ServerId) -> Result<()> {
        sqlx::query("INSERT INTO servers (server) VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(server)
            .execute(cx.db())
            .await?;
        sqlx::query(
            "UPDATE servers SET time_zone = $2, board = $3, cooldown = $4, min_cooldown = $5,
                 host_role = $6, announcements = $7, champion_role = $8, best_days = $9,
                 announcements_language = $10, language = $11, held_day = $12, held_until = $13
             WHERE server = $1",
        )
        .bind(server)
        .bind(&self.time_zone)
        .bind(&self.board)
        .bind(self.cooldown)
        .bind(self.min_cooldown)
        .bind(self.host_role)
        .bind(self.announcements)
        .bind(self.champion_role)
        .bind(self.best_days)
        .bind(&self.announcements_language)
        .bind(&self.language)
        .bind(self.held_day)
        .bind(self.held_until)
        .execute(cx.db())
        .await?;
        Ok(())
    }

    /// A setting as the log keeps it.
    pub fn get(&self, setting: Setting) -> Option<String> {
        match setting {
            Setting::Timezone => self.time_zone.as_deref().map(zone::shown),
            Setting::Board => self.board.clone(),
            Setting::Cooldown => self.cooldown.map(|it| it.to_string()),
            Setting::MinCooldown => self.min_cooldown.map(|it| it.to_string()),
            Setting::HostRole => self.host_role.map(|it| it.to_string()),
            Setting::Announcements => self.announcements.map(|it| it.to_string()),
            Setting::ChampionRole => self.champion_role.map(|it| it.to_string()),
            Setting::BestDays => self.best_days.map(|it| it.to_string()),
            Setting::Language => self.language.clone(),
        }
    }

    pub fn reset(&mut self, setting: Setting) {
        match setting {
            Setting::Timezone => self.time_zone = None,
            Setting::Board => self.board = None,
            Setting::Cooldown => self.cooldown = None,
            Setting::MinCooldown => self.min_cooldown = None,
            Setting::HostRole => self.host_role = None,
            Setting::Announcements => self.announcements = None,
            Setting::ChampionRole => self.champion_role = None,
            Setting::BestDays => self.best_days = None,
            Setting::Language => self.language = None,
        }
    }

    pub fn usual_cooldown(&self) -> Option<u32> {
        self.cooldown?.try_into().ok()
    }

    pub fn zone_name(&self) -> String {
        zone::shown(self.time_zone.as_deref().unwrap_or("UTC"))
    }

    pub fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(zone::rules).unwrap_or(TimeZone::UTC)
    }
}

impl Setting {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Shows what [`Settings::get`] gave.
    pub fn show(self, value: Option<&str>) -> Words {
        let Some(value) = value else { return say!(setting_default) };
        match (self, value.parse()) {
            (Setting::HostRole | Setting::ChampionRole, Ok(id)) => RoleId(id).into(),
            (Setting::Announcements, Ok(id)) => ChannelId(id).into(),
            (Setting::Language, _) => Language::find(value).own_name().into(),
            _ => Words::typed(value),
        }
    }
}
