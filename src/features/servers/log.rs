//! The moderation log: who used their powers, on whom, and when.

use serde::{Deserialize, Serialize};

use super::Setting;
use crate::base::clock::Time;
use crate::base::ids::{ChannelId, GameId, ServerId, UserId};
use crate::game::Context;
use crate::ui::{Asker, Name, Obstacle, Player, Result, Words, quoted, say};

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ModAction {
    Adjust,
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
    EditEvent,
    SkipEvent,
    RemoveEntry,
    Settings,
}

pub async fn add(
    cx: &mut Context<'_>,
    asker: &Asker,
    deed: ModAction,
    subject: Option<&Player>,
    game: Option<GameId>,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO moderation_log
             (server, number, at, deed, actor, actor_name, subject, subject_name, game)
         VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM moderation_log WHERE server = $1),
             $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(asker.server()?)
    .bind(cx.now)
    .bind(<&str>::from(deed))
    .bind(asker.player.id)
    .bind(asker.player.name.raw())
    .bind(subject.map(|player| player.id))
    .bind(subject.map(|player| player.name.raw()))
    .bind(game)
    .execute(cx.db())
    .await?;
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
    Adjustment {
        game: GameId,
        points: i64,
        reason: String,
    },
    /// The bot may not post an event's news in its channel.
    EventUnseen {
        event: GameId,
        channel: ChannelId,
    },
    /// The bot cannot use the role or channel that a setting names.
    Obstacle {
        obstacle: Obstacle,
        setting: Setting,
        value: String,
    },
}

impl Detail {
    pub fn tell(&self, [actor, subject]: [Words; 2]) -> Words {
        match self {
            &Detail::Adjustment { game, points, ref reason } => {
                let points = Words::signs(format_args!("{points:+}"));
                say!(log_adjustment, actor, subject, points, game, reason = Words::typed(reason))
            }
            Detail::Setting { setting, from, to } => {
                let [from, to] = [from, to].map(|value| setting.show(value.as_deref()));
                say!(log_setting, actor, setting = crate::ui::named(setting.name()), from, to)
            }
            Detail::Board { name, removed: true } => {
                say!(log_board_removed, actor, name = quoted(name))
            }
            Detail::Board { name, .. } => say!(log_board_uploaded, actor, name = quoted(name)),
            &Detail::EventUnseen { event, channel } => say!(log_event_unseen, event, channel),
            Detail::Obstacle { obstacle, setting, value } => {
                say!(obstacle, cause = <&str>::from(obstacle), subject = setting.show(Some(value)))
            }
        }
    }
}

/// There is no actor for what the bot met by itself.
pub async fn add_detail(
    cx: &mut Context<'_>,
    server: ServerId,
    [actor, subject]: [Option<&Player>; 2],
    detail: &Detail,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO moderation_log
             (server, number, at, deed, actor, actor_name, detail, subject, subject_name)
         VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM moderation_log WHERE server = $1),
             $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(server)
    .bind(cx.now)
    .bind(<&str>::from(if subject.is_some() { ModAction::Adjust } else { ModAction::Settings }))
    .bind(actor.map(|it| it.id))
    .bind(actor.map(|it| it.name.raw()))
    .bind(serde_json::to_string(detail)?)
    .bind(subject.map(|it| it.id))
    .bind(subject.map(|it| it.name.raw()))
    .execute(cx.db())
    .await?;
    Ok(())
}

#[derive(sqlx::FromRow)]
pub struct Entry {
    pub server: ServerId,
    pub at: Time,
    deed: String,
    actor: Option<UserId>,
    actor_name: Option<String>,
    subject: Option<UserId>,
    subject_name: Option<String>,
    game: Option<GameId>,
    detail: Option<String>,
}

impl Entry {
    /// The entry as a sentence, with people named by `show`.
    pub fn tell(&self, show: impl Fn(Option<&Player>) -> Words) -> Words {
        let named = |id: Option<UserId>, name: &Option<String>| {
            let player = |(id, name)| Player { id, name: Name::new(name), handle: None };
            show(id.zip(name.as_deref()).map(player).as_ref())
        };
        let [actor, subject] =
            [named(self.actor, &self.actor_name), named(self.subject, &self.subject_name)];
        if let Some(Ok(detail)) = self.detail.as_deref().map(serde_json::from_str::<Detail>) {
            return detail.tell([actor, subject]);
        }
        say!(
            log_entry,
            deed = Words::signs(&self.deed),
            actor,
            subject,
            game = self.game.map(Words::from)
        )
    }
}

/// The newest entries, after skipping `skip` of them.
pub async fn latest(
    cx: &mut Context<'_>,
    server: ServerId,
    skip: i64,
    most: i64,
) -> Result<Vec<Entry>> {
    Ok(sqlx::query_as(
        "SELECT * FROM moderation_log WHERE server = $1 ORDER BY number DESC LIMIT $2 OFFSET $3",
    )
    .bind(server)
    .bind(most)
    .bind(skip)
    .fetch_all(cx.db())
    .await?)
}

pub async fn about(cx: &mut Context<'_>, player: UserId) -> Result<Vec<Entry>> {
    Ok(sqlx::query_as(
        "SELECT * FROM moderation_log WHERE actor = $1 OR subject = $1
         ORDER BY at, server, number",
    )
    .bind(player)
    .fetch_all(cx.db())
    .await?)
}

pub async fn forget(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    sqlx::query("UPDATE moderation_log SET actor = NULL, actor_name = NULL WHERE actor = $1")
        .bind(player)
        .execute(cx.db())
        .await?;
    // An adjustment's reason is about its subject, and may name them.
    sqlx::query(
        "UPDATE moderation_log SET subject = NULL, subject_name = NULL, detail = NULL
             WHERE subject = $1",
    )
    .bind(player)
    .execute(cx.db())
    .await?;
    Ok(())
}
