//! Loading and saving games.

use rand::RngExt;

use super::{Context, Game, Header, State, Stored, Unreadable};
use crate::base::clock::Time;
use crate::base::ids::{ChannelId, GameId, MessageId, ServerId, UserId};
use crate::db::WriteConflict;
use crate::ui::{Asker, Change, Language, Place, Result, Screen, Viewer, refuse};

const MOST_OPEN: i64 = 500;

#[derive(sqlx::FromRow)]
struct GameRow {
    kind: String,
    server: Option<ServerId>,
    channel: ChannelId,
    language: Option<String>,
    message: Option<MessageId>,
    opener: Option<UserId>,
    parent: Option<GameId>,
    slot: Option<String>,
    open: i64,
    due_at: Option<Time>,
    version: i64,
    state: String,
}

pub async fn find(cx: &mut Context<'_>, id: GameId) -> Result<Option<Stored>> {
    let query = sqlx::query_as("SELECT * FROM games WHERE id = $1").bind(id);
    let row: GameRow = match query.fetch_one(cx.db()).await {
        Err(sqlx::Error::RowNotFound) => return Ok(None),
        Err(sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. }) => Err(Unreadable(id))?,
        row => row?,
    };
    let header = Header {
        id,
        place: Place { server: row.server, channel: row.channel },
        language: row.language.as_deref().map(Language::find).unwrap_or_default(),
        message: row.message,
        opener: row.opener,
        parent: row.parent,
        slot: row.slot,
        open: row.open == 1,
        due: row.due_at,
        version: row.version,
        guests: Vec::new(),
    };
    let kind = row.kind.parse().map_err(|_| Unreadable(id))?;
    Ok(Some(Stored { row: header, kind, state: row.state }))
}

pub async fn in_slot(cx: &mut Context<'_>, slot: &str) -> Result<Option<Stored>> {
    match sqlx::query_scalar("SELECT id FROM games WHERE slot = $1")
        .bind(slot)
        .fetch_optional(cx.db())
        .await?
    {
        Some(id) => find(cx, id).await,
        None => Ok(None),
    }
}

pub async fn open_events(cx: &mut Context<'_>, server: ServerId) -> Result<Vec<GameId>> {
    Ok(sqlx::query_scalar("SELECT id FROM games WHERE kind = 'event' AND open = 1 AND server = $1")
        .bind(server)
        .fetch_all(cx.db())
        .await?)
}

/// Some of the games that name `player`. [`unlink`] takes one off this list.
pub async fn some_naming(cx: &mut Context<'_>, player: UserId, most: i64) -> Result<Vec<GameId>> {
    Ok(sqlx::query_scalar(
        "SELECT id FROM games WHERE opener = $1
         UNION ALL SELECT game FROM guests WHERE player = $1 LIMIT $2",
    )
    .bind(player)
    .bind(most)
    .fetch_all(cx.db())
    .await?)
}

/// The unfinished games that name `player`. Each has a deadline, and `+ 0` makes the database use
/// the index of deadlines, which is shorter than a keen player's history.
pub async fn open_naming(cx: &mut Context<'_>, player: UserId) -> Result<Vec<GameId>> {
    Ok(sqlx::query_scalar(
        "SELECT id FROM games WHERE due_at IS NOT NULL
         AND (opener + 0 = $1 OR EXISTS (SELECT 1 FROM guests WHERE game = id AND player = $1))
         ORDER BY id + 0",
    )
    .bind(player)
    .fetch_all(cx.db())
    .await?)
}

impl<S: State> Game<S> {
    pub async fn find(cx: &mut Context<'_>, id: GameId) -> Result<Option<Game<S>>> {
        Ok(find(cx, id).await?.map(Stored::decode).transpose()?)
    }

    /// For a game that depends on this one, and must go on if this one is damaged.
    pub async fn find_if_readable(cx: &mut Context<'_>, id: GameId) -> Result<Option<Game<S>>> {
        match Game::find(cx, id).await {
            Err(error) if error.is::<Unreadable>() => Ok(None),
            found => found,
        }
    }

    pub async fn in_slot(cx: &mut Context<'_>, slot: &str) -> Result<Option<Game<S>>> {
        Ok(in_slot(cx, slot).await?.map(Stored::decode).transpose()?)
    }

    /// The game that a button names. It must be of this kind, and in the channel of the press.
    pub async fn pressed(cx: &mut Context<'_>, asker: &Asker, id: GameId) -> Result<Game<S>> {
        match find(cx, id).await? {
            Some(it) if it.kind == S::KIND && it.row.place.channel == asker.place.channel => {
                Ok(it.decode()?)
            }
            _ => refuse!(game_is_gone),
        }
    }
}

impl Context<'_> {
    /// The row of a game that is not stored yet.
    pub fn new_row(&mut self, place: Place, language: Language, opener: Option<UserId>) -> Header {
        Header {
            id: GameId::new(self.now, self.rng.random()),
            place,
            language,
            message: None,
            opener,
            parent: None,
            slot: None,
            open: true,
            due: None,
            version: 0,
            guests: Vec::new(),
        }
    }

    pub fn new_row_for(&mut self, asker: &Asker) -> Header {
        self.new_row(asker.place, asker.language, Some(asker.player.id))
    }

    /// After a click on an outdated message, has the game's own drawn again if it is behind.
    pub fn redraw(&mut self, game: &Header) {
        self.changes
            .push(Change::Screen(Screen { game: game.id, viewer: Viewer::Channel }, game.version));
    }

    /// If its id or slot is taken, the request starts over.
    pub async fn insert<S: State>(&mut self, game: &mut Game<S>) -> Result<()> {
        if game.row.open && game.row.due.is_none() {
            return Err(anyhow::anyhow!("a new game needs a deadline").into());
        }
        if game.row.parent.is_none() {
            game.row.language = self.facts.language.unwrap_or(game.row.language);
        }
        let Game { row, state } = &*game;
        if row.opener.is_some() && self.facts.open_games >= MOST_OPEN {
            refuse!(too_many_games, most = MOST_OPEN);
        }
        let inserted = sqlx::query(
            "INSERT INTO games (id, kind, server, channel, language, opener, parent, slot, open,
             due_at, changed_at, countdown, version, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0, $13)
             ON CONFLICT DO NOTHING",
        )
        .bind(row.id)
        .bind(<&str>::from(S::KIND))
        .bind(row.place.server)
        .bind(row.place.channel)
        .bind(row.language.tag())
        .bind(row.opener)
        .bind(row.parent)
        .bind(&row.slot)
        .bind(i64::from(row.open))
        .bind(row.due)
        .bind(self.now)
        .bind(i64::from(state.counts_down()))
        .bind(serde_json::to_string(state)?)
        .execute(self.db())
        .await?;
        WriteConflict::unless_changed(inserted)?;
        self.list_guests(game).await
    }

    /// Stores a change, and notes the screens that it outdates.
    pub async fn save<S: State>(&mut self, game: &mut Game<S>) -> Result<()> {
        self.update(game, game.state.viewers()).await
    }

    /// Stores a change that no message needs to show.
    pub async fn save_unseen<S: State>(&mut self, game: &mut Game<S>) -> Result<()> {
        self.update(game, Vec::new()).await
    }

    async fn update<S: State>(&mut self, game: &mut Game<S>, viewers: Vec<Viewer>) -> Result<()> {
        game.row.version += 1;
        let Game { row, state } = &*game;
        // `changed_at` moves only with the deadline, since downtime is made up for from then on.
        let updated = sqlx::query(
            "UPDATE games SET version = $2, message = $3, slot = $4, open = $5, due_at = $6,
                 changed_at = CASE WHEN due_at = $6 THEN changed_at ELSE $7 END,
                 countdown = $8, unshown_at = COALESCE($9, unshown_at), state = $10
             WHERE id = $1 AND version = $2 - 1",
        )
        .bind(row.id)
        .bind(row.version)
        .bind(row.message)
        .bind(&row.slot)
        .bind(i64::from(row.open))
        .bind(row.due)
        .bind(self.now)
        .bind(i64::from(state.counts_down()))
        .bind(viewers.contains(&Viewer::Channel).then_some(self.now))
        .bind(serde_json::to_string(state)?)
        .execute(self.db())
        .await?;
        WriteConflict::unless_changed(updated)?;
        let change = |viewer| Change::Screen(Screen { game: row.id, viewer }, row.version);
        self.changes.extend(viewers.into_iter().map(change));
        self.list_guests(game).await
    }

    /// Keeps `guests` to those whom the state names, apart from the opener, who has a column.
    async fn list_guests<S: State>(&mut self, Game { row, state }: &mut Game<S>) -> Result<()> {
        let players = state.players();
        for &player in &players {
            if !row.guests.contains(&player) && Some(player) != row.opener {
                link(self, row.id, player).await?;
            }
        }
        for &player in &row.guests {
            if !players.contains(&player) {
                sqlx::query("DELETE FROM guests WHERE game = $1 AND player = $2")
                    .bind(row.id)
                    .bind(player)
                    .execute(self.db())
                    .await?;
            }
        }
        row.guests = players;
        Ok(())
    }
}

/// Closes a game that cannot be read, and leaves its state for the host to inspect. Returns
/// whether it was open.
pub async fn close_unreadable(cx: &mut Context<'_>, game: GameId) -> Result<bool> {
    let closed = sqlx::query(
        "UPDATE games SET open = 0, slot = NULL, due_at = NULL, unshown_at = NULL WHERE id = $1
         AND (open = 1 OR slot IS NOT NULL OR due_at IS NOT NULL)",
    )
    .bind(game)
    .execute(cx.db())
    .await?;
    Ok(closed.rows_affected() > 0)
}

/// Gives a game a slot, taking it from any other. The game has yet to be saved.
pub async fn take_slot(cx: &mut Context<'_>, game: &mut Header, slot: String) -> Result<()> {
    sqlx::query("UPDATE games SET slot = NULL WHERE slot = $1")
        .bind(&slot)
        .execute(cx.db())
        .await?;
    game.slot = Some(slot);
    Ok(())
}

/// Notes that a game names a player, so that a ban or an erasure finds it.
pub async fn link(cx: &mut Context<'_>, game: GameId, player: UserId) -> Result<()> {
    sqlx::query("INSERT INTO guests VALUES ($1, $2) ON CONFLICT DO NOTHING")
        .bind(game)
        .bind(player)
        .execute(cx.db())
        .await?;
    Ok(())
}

/// Drops the links from a game to a player, once its state no longer names them.
pub async fn unlink(cx: &mut Context<'_>, game: GameId, player: UserId) -> Result<()> {
    sqlx::query("DELETE FROM guests WHERE game = $1 AND player = $2")
        .bind(game)
        .bind(player)
        .execute(cx.db())
        .await?;
    sqlx::query("UPDATE games SET opener = NULL WHERE id = $1 AND opener = $2")
        .bind(game)
        .bind(player)
        .execute(cx.db())
        .await?;
    Ok(())
}

/// Has a game's shared message drawn again, though its state is as it was.
pub async fn redraw(cx: &mut Context<'_>, game: GameId) -> Result<()> {
    let version = sqlx::query_scalar(
        "UPDATE games SET version = version + 1, unshown_at = $2
         WHERE id = $1 RETURNING version",
    )
    .bind(game)
    .bind(cx.now)
    .fetch_optional(cx.db())
    .await?;
    let screen = Screen { game, viewer: Viewer::Channel };
    cx.changes.extend(version.map(|version| Change::Screen(screen, version)));
    Ok(())
}

/// Notes that a game's message needs no redraw, unless the game has gone past `version`.
pub async fn mark_shown(cx: &mut Context<'_>, game: GameId, version: i64) -> Result<()> {
    sqlx::query("UPDATE games SET unshown_at = NULL WHERE id = $1 AND version <= $2")
        .bind(game)
        .bind(version)
        .execute(cx.db())
        .await?;
    Ok(())
}

pub async fn set_message(cx: &mut Context<'_>, game: GameId, message: MessageId) -> Result<()> {
    sqlx::query("UPDATE games SET message = $2 WHERE id = $1")
        .bind(game)
        .bind(message)
        .execute(cx.db())
        .await?;
    Ok(())
}

pub async fn delete(cx: &mut Context<'_>, game: GameId) -> Result<()> {
    sqlx::query("DELETE FROM games WHERE id = $1").bind(game).execute(cx.db()).await?;
    Ok(())
}
