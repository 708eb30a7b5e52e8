//! The moderation log: who used their powers, on whom, and when.

use crate::base::clock::Time;
use crate::base::ids::{GameId, ServerId, UserId};
use crate::db::{Bytes, Query, sql};
use crate::game::Context;
use crate::ui::{Asker, Name, Player, Result, Words, say};

#[derive(Clone, Copy, strum::IntoStaticStr)]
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
                CAST(subject_name AS BLOB) AS subject_name, game FROM moderation_log WHERE ",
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
