//! The moderation log: who used their powers, on whom, and when.

use std::fmt::Write;

use crate::chat::{GameId, Name, Player, Request, Result, ServerId, UserId};
use crate::clock::Time;
use crate::context::Context;

#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Deed {
    Void,
    Exclude,
    Include,
    Kick,
    EndRace,
    EndTournament,
    Settings,
}

pub async fn add(
    cx: &mut Context<'_>,
    request: &Request,
    deed: Deed,
    subject: Option<&Player>,
    game: Option<GameId>,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO moderation_log (server, number, at, deed, actor, actor_name, subject, subject_name, game)
         SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4, $5, $6, $7, $8 FROM moderation_log WHERE server = $1",
    )
    .bind(request.server()?)
    .bind(cx.now)
    .bind(<&str>::from(deed))
    .bind(request.player.id)
    .bind(request.player.name.raw())
    .bind(subject.map(|player| player.id))
    .bind(subject.map(|player| player.name.raw()))
    .bind(game)
    .execute(&mut *cx.db)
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
}

impl Entry {
    /// The entry as a sentence, with names written by `show`.
    pub fn tell(&self, show: impl Fn(Option<UserId>, Name) -> String) -> String {
        let name = |id, name: &Option<String>| {
            show(id, name.as_deref().map_or_else(Name::deleted, Name::new))
        };
        let (actor, subject) =
            (name(self.actor, &self.actor_name), name(self.subject, &self.subject_name));
        let mut sentence = match self.deed.parse() {
            Ok(Deed::Void) => format!("{actor} voided game"),
            Ok(Deed::Exclude) => format!("{actor} excluded {subject}"),
            Ok(Deed::Include) => format!("{actor} included {subject} again"),
            Ok(Deed::Kick) => format!("{actor} kicked {subject} from race"),
            Ok(Deed::EndRace) => format!("{actor} ended race"),
            Ok(Deed::EndTournament) => format!("{actor} ended tournament"),
            Ok(Deed::Settings) => format!("{actor} changed the settings"),
            Err(_) => format!("{actor} acted"),
        };
        if let Some(game) = self.game {
            let _ = write!(sentence, " {game}");
        }
        sentence
    }
}

/// The newest entries, after skipping `skip` of them.
pub async fn latest(
    cx: &mut Context<'_>,
    server: ServerId,
    skip: i64,
    most: i64,
) -> Result<Vec<Entry>> {
    let query = sqlx::query_as(
        "SELECT * FROM moderation_log WHERE server = $1 ORDER BY number DESC LIMIT $2 OFFSET $3",
    );
    Ok(query.bind(server).bind(most).bind(skip).fetch_all(&mut *cx.db).await?)
}

pub async fn about(cx: &mut Context<'_>, player: UserId) -> Result<Vec<Entry>> {
    let query =
        sqlx::query_as("SELECT * FROM moderation_log WHERE actor = $1 OR subject = $1 ORDER BY at");
    Ok(query.bind(player).fetch_all(&mut *cx.db).await?)
}

pub async fn forget(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    let statements = [
        "UPDATE moderation_log SET actor = NULL, actor_name = NULL WHERE actor = $1",
        "UPDATE moderation_log SET subject = NULL, subject_name = NULL WHERE subject = $1",
    ];
    cx.run_for(player, &statements).await
}
