//! The table that holds every game: its state, its live message and its one deadline.

use std::time::Duration;

use rand::RngExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use crate::chat::{
    Change, GameId, MessageId, Place, Request, Result, Screen, Showing, Upkeep, UserId, Viewer,
    refuse,
};
use crate::clock::{DAY, MINUTE, Time};
use crate::context::Context;

/// How long a finished game's detail is kept, counted from its start. Its results stay.
pub const KEPT: Duration = DAY.saturating_mul(30);
/// How long a lobby or race may stand still before it closes.
pub const IDLE: Duration = MINUTE.saturating_mul(30);
/// How long only its host may start a lobby, after which anyone in it may.
pub const HOSTS_TIME: Duration = MINUTE.saturating_mul(2);
const MOST_OPEN: i64 = 500;

/// What one kind of game stores, as JSON. A field added later needs `#[serde(default)]`.
pub trait State: Serialize + DeserializeOwned + Send + Sync {
    const KIND: &'static str;

    /// Whose screens are outdated when this game changes.
    fn viewers(&self) -> Vec<Viewer> {
        vec![Viewer::Channel]
    }
}

pub struct Game<S> {
    pub row: Header,
    pub state: S,
}

/// What every game has, whatever its kind.
pub struct Header {
    pub id: GameId,
    pub place: Place,
    pub message: Option<MessageId>,
    pub opener: Option<UserId>,
    pub parent: Option<GameId>,
    /// A name that only one game may hold at a time.
    pub slot: Option<String>,
    pub open: bool,
    pub due: Option<Time>,
    pub version: i64,
}

/// A game as read, before its state is understood.
pub struct Stored {
    pub row: Header,
    pub kind: String,
    state: String,
}

impl Header {
    /// A game that is not stored yet. [`Game::insert`] may still change its id.
    pub fn new(cx: &mut Context, place: Place, opener: Option<UserId>) -> Header {
        let id = GameId::new(cx.now, cx.rng.random());
        Header {
            id,
            place,
            message: None,
            opener,
            parent: None,
            slot: None,
            open: true,
            due: None,
            version: 0,
        }
    }

    pub fn close(&mut self) {
        self.open = false;
        self.slot = None;
        self.due = None;
    }

    pub fn showing(&self, viewer: Viewer, upkeep: Upkeep) -> Option<Showing> {
        Some(Showing {
            screen: Screen { game: self.id, viewer },
            version: self.version,
            place: self.place,
            message: self.message.filter(|_| viewer == Viewer::Channel),
            upkeep,
        })
    }

    /// The deadline as markup that counts down.
    pub fn countdown(&self) -> String {
        self.due.map(Time::relative).unwrap_or_default()
    }
}

impl FromRow<'_, AnyRow> for Stored {
    fn from_row(row: &AnyRow) -> sqlx::Result<Stored> {
        let header = Header {
            id: row.try_get("id")?,
            place: Place { server: row.try_get("server")?, channel: row.try_get("channel")? },
            message: row.try_get("message")?,
            opener: row.try_get("opener")?,
            parent: row.try_get("parent")?,
            slot: row.try_get("slot")?,
            open: row.try_get::<i64, _>("open")? == 1,
            due: row.try_get("due_at")?,
            version: row.try_get("version")?,
        };
        Ok(Stored { row: header, kind: row.try_get("kind")?, state: row.try_get("state")? })
    }
}

/// Says nothing of the state itself, which holds names and sealed throws.
#[derive(Debug, thiserror::Error)]
#[error("game {0} cannot be read")]
pub struct Unreadable(pub GameId);

/// On PostgreSQL, making up for downtime runs beside requests and can get to a game first.
#[derive(Debug, thiserror::Error)]
#[error("game {0} changed while it was being played")]
pub struct Overtaken(GameId);

impl Stored {
    pub fn decode<S: State>(self) -> std::result::Result<Game<S>, Unreadable> {
        match serde_json::from_str(&self.state) {
            Ok(state) if self.kind == S::KIND => Ok(Game { row: self.row, state }),
            _ => Err(Unreadable(self.row.id)),
        }
    }
}

pub async fn find(cx: &mut Context<'_>, id: GameId) -> Result<Option<Stored>> {
    Ok(sqlx::query_as("SELECT * FROM games WHERE id = $1")
        .bind(id)
        .fetch_optional(&mut *cx.db)
        .await?)
}

impl<S: State> Game<S> {
    pub async fn load(cx: &mut Context<'_>, id: GameId) -> Result<Option<Game<S>>> {
        Ok(find(cx, id).await?.map(Stored::decode).transpose()?)
    }

    /// The game that a button names. It must be of this kind, and in the channel of the press.
    pub async fn pressed(cx: &mut Context<'_>, request: &Request, id: &str) -> Result<Game<S>> {
        let stored = match GameId::parse(id) {
            Some(id) => find(cx, id).await?,
            None => None,
        };
        match stored {
            Some(stored)
                if stored.kind == S::KIND && stored.row.place.channel == request.place.channel =>
            {
                Ok(stored.decode()?)
            }
            _ => refuse(
                "I no longer have that game: it is old, or was deleted. `/help` shows how to start another.",
            ),
        }
    }

    pub async fn in_slot(cx: &mut Context<'_>, slot: &str) -> Result<Option<Game<S>>> {
        let query = sqlx::query_as::<_, Stored>("SELECT * FROM games WHERE slot = $1").bind(slot);
        match query.fetch_optional(&mut *cx.db).await?.map(Stored::decode) {
            Some(Err(unreadable)) => set_aside(cx, &unreadable).await.map(|()| None),
            game => Ok(game.transpose()?),
        }
    }

    pub async fn insert(&mut self, cx: &mut Context<'_>) -> Result<()> {
        // Counting within the insert saves a statement on the busiest path.
        const INSERT: &str = "INSERT INTO games
            (id, kind, server, channel, message, opener, parent, slot, open, due_at, changed_at, version, state)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13
            WHERE (SELECT COUNT(*) FROM games WHERE opener = $6 AND open = 1) < $14
            ON CONFLICT (id) DO NOTHING";
        loop {
            let row = &self.row;
            let insert = sqlx::query(INSERT)
                .bind(row.id)
                .bind(S::KIND)
                .bind(row.place.server)
                .bind(row.place.channel)
                .bind(row.message)
                .bind(row.opener)
                .bind(row.parent)
                .bind(row.slot.clone())
                .bind(i64::from(row.open))
                .bind(row.due)
                .bind(cx.now)
                .bind(row.version)
                .bind(serde_json::to_string(&self.state)?)
                .bind(MOST_OPEN);
            if insert.execute(&mut *cx.db).await?.rows_affected() == 1 {
                return Ok(());
            }
            if find(cx, row.id).await?.is_none() {
                return refuse(format!(
                    "You have {MOST_OPEN} unfinished games, which is the limit. Finish one, or wait: they close within a day."
                ));
            }
            self.row.id = GameId::new(cx.now, cx.rng.random());
        }
    }

    /// Stores a change, and notes the screens that it outdates.
    pub async fn save(&mut self, cx: &mut Context<'_>) -> Result<()> {
        self.save_unseen(cx).await?;
        let Header { id: game, version, .. } = self.row;
        cx.changes.extend(
            self.state
                .viewers()
                .into_iter()
                .map(|viewer| Change { screen: Screen { game, viewer }, version }),
        );
        Ok(())
    }

    /// Stores a change that no message needs to show.
    pub async fn save_unseen(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let row = &mut self.row;
        row.version += 1;
        // `changed_at` moves only with the deadline, since downtime is made up for from then on.
        let update = sqlx::query(
            "UPDATE games SET message = $3, slot = $4, open = $5, due_at = $6, state = $8, version = $2,
                 changed_at = CASE WHEN due_at = $6 THEN changed_at ELSE $7 END
             WHERE id = $1 AND version = $2 - 1",
        )
        .bind(row.id)
        .bind(row.version)
        .bind(row.message)
        .bind(row.slot.clone())
        .bind(i64::from(row.open))
        .bind(row.due)
        .bind(cx.now)
        .bind(serde_json::to_string(&self.state)?);
        if update.execute(&mut *cx.db).await?.rows_affected() == 0 {
            return Err(Overtaken(row.id).into());
        }
        Ok(())
    }
}

/// Must be called for everyone but the opener whom a game's state comes to name.
pub async fn add_guest(cx: &mut Context<'_>, game: GameId, player: UserId) -> Result<()> {
    let insert =
        sqlx::query("INSERT INTO guests (game, player) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    insert.bind(game).bind(player).execute(&mut *cx.db).await?;
    Ok(())
}

/// Every game that may name `player`, oldest first.
pub async fn involving(cx: &mut Context<'_>, player: UserId) -> Result<Vec<GameId>> {
    let ids = sqlx::query_scalar(
        "SELECT id FROM games WHERE opener = $1 UNION SELECT game FROM guests WHERE player = $1 ORDER BY 1",
    );
    Ok(ids.bind(player).fetch_all(&mut *cx.db).await?)
}

/// Drops the links from `player` to games, once their states no longer name them.
pub async fn unlink(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    cx.run_for(
        player,
        &[
            "DELETE FROM guests WHERE player = $1",
            "UPDATE games SET opener = NULL WHERE opener = $1",
        ],
    )
    .await
}

pub async fn set_message(cx: &mut Context<'_>, game: GameId, message: MessageId) -> Result<()> {
    let update =
        sqlx::query("UPDATE games SET message = $2 WHERE id = $1").bind(game).bind(message);
    update.execute(&mut *cx.db).await?;
    Ok(())
}

pub async fn delete(cx: &mut Context<'_>, game: GameId) -> Result<()> {
    sqlx::query("DELETE FROM games WHERE id = $1").bind(game).execute(&mut *cx.db).await?;
    Ok(())
}

/// Closes a damaged game so that it blocks nothing, and leaves its state for the operator to see.
pub async fn set_aside(cx: &mut Context<'_>, unreadable: &Unreadable) -> Result<()> {
    tracing::error!("{unreadable}, so it is closed without a result");
    let close = sqlx::query("UPDATE games SET open = 0, slot = NULL, due_at = NULL WHERE id = $1");
    close.bind(unreadable.0).execute(&mut *cx.db).await?;
    Ok(())
}

/// Why a game's message cannot be shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    ChannelGone,
    Forbidden,
}
