//! The moderation log: who used their powers, on whom, and when.

use serde::{Deserialize, Serialize};

use super::Setting;
use crate::base::clock::Time;
use crate::base::ids::{GameId, ServerId, UserId};
use crate::db::{Bytes, Query, sql};
use crate::game::Context;
use crate::ui::{Asker, Name, Obstacle, Player, Result, Words, quoted, say};

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    Void,
    Exclude,
    Include,
    Ban,
    Unban,
    KickEntrant,
    Kick,
    EndRace,
    EndTournament,
    CancelEvent,
    Settings,
}

pub fn add(
    cx: &mut Context,
    asker: &Asker,
    deed: Deed,
    subject: Option<&Player>,
    game: Option<GameId>,
) -> Result<()> {
    cx.write(sql!(
        "INSERT INTO moderation_log (server, number, at, deed, actor, actor_name, subject, subject_name, game)
         VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM moderation_log WHERE server = $1), $2, $3, $4, $5, $6, $7, $8)",
        asker.server()?, cx.now, <&str>::from(deed), asker.player.id, asker.player.name.raw(),
        subject.map(|player| player.id), subject.map(|player| player.name.raw()), game,
    ));
    Ok(())
}

/// What an entry says beyond who did it to whom.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    Setting {
        setting: Setting,
        from: Option<String>,
        to: Option<String>,
    },
    Board {
        name: String,
        removed: bool,
    },
    /// The bot cannot use the role or channel that a setting names.
    Obstacle {
        obstacle: Obstacle,
        setting: Setting,
        value: String,
    },
}

impl Detail {
    pub fn tell(&self, actor: Words) -> Words {
        match self {
            Detail::Setting { setting, from, to } => {
                let [from, to] = [from, to].map(|value| setting.show(value.as_deref()));
                say!(log_setting, actor, setting = crate::ui::named(setting.name()), from, to)
            }
            Detail::Board { name, removed: true } => {
                say!(log_board_removed, actor, name = quoted(name))
            }
            Detail::Board { name, .. } => say!(log_board_uploaded, actor, name = quoted(name)),
            Detail::Obstacle { obstacle, setting, value } => {
                say!(obstacle, cause = <&str>::from(obstacle), subject = setting.show(Some(value)))
            }
        }
    }
}

/// `actor` is `None` for what the bot met by itself.
pub fn add_detail(
    cx: &mut Context,
    server: ServerId,
    actor: Option<&Player>,
    detail: &Detail,
) -> Result<()> {
    cx.write(sql!(
        "INSERT INTO moderation_log (server, number, at, deed, actor, actor_name, detail)
         VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM moderation_log WHERE server = $1), $2, $3, $4, $5, $6)",
        server, cx.now, <&str>::from(Deed::Settings), actor.map(|it| it.id), actor.map(|it| it.name.raw()),
        serde_json::to_string(detail)?,
    ));
    Ok(())
}

#[derive(sqlx::FromRow)]
pub struct Entry {
    pub server: ServerId,
    pub at: Time,
    deed: String,
    actor: Option<UserId>,
    actor_name: Option<Bytes>,
    subject: Option<UserId>,
    subject_name: Option<Bytes>,
    game: Option<GameId>,
    detail: Option<Bytes>,
}

impl Entry {
    /// The entry as a sentence, with people named by `show`.
    pub fn tell(&self, show: impl Fn(Option<&Player>) -> Words) -> Words {
        let named = |id: Option<UserId>, name: &Option<Bytes>| {
            let player = |(id, name): (_, &Bytes)| Player {
                id,
                name: Name::new(&name.text()),
                handle: None,
            };
            show(id.zip(name.as_ref()).map(player).as_ref())
        };
        if let Some(detail) = self.detail.as_ref().and_then(Bytes::json::<Detail>) {
            return detail.tell(named(self.actor, &self.actor_name));
        }
        say!(
            log_entry,
            deed = Words::signs(&self.deed),
            actor = named(self.actor, &self.actor_name),
            subject = named(self.subject, &self.subject_name),
            game = self.game.map(Words::from),
        )
    }
}

macro_rules! entries_where {
    ($condition:literal) => {
        concat!(
            "SELECT server, at, deed, actor, CAST(actor_name AS BLOB) AS actor_name, subject,
                CAST(subject_name AS BLOB) AS subject_name, game, CAST(detail AS BLOB) AS detail
             FROM moderation_log WHERE ",
            $condition
        )
    };
}

/// The newest entries, after skipping `skip` of them.
pub fn latest(server: ServerId, skip: i64, most: i64) -> Query<Vec<Entry>> {
    sql!(entries_where!("server = $1 ORDER BY number DESC LIMIT $2 OFFSET $3"), server, most, skip)
        .all()
}

pub fn about(player: UserId) -> Query<Vec<Entry>> {
    sql!(entries_where!("actor = $1 OR subject = $1 ORDER BY at, server, number"), player).all()
}

pub fn forget(cx: &mut Context, player: UserId) {
    cx.write(sql!(
        "UPDATE moderation_log SET actor = NULL, actor_name = NULL WHERE actor = $1",
        player
    ));
    cx.write(sql!(
        "UPDATE moderation_log SET subject = NULL, subject_name = NULL WHERE subject = $1",
        player
    ));
}
