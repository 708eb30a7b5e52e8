//! Loading and saving games.

use rand::RngExt;
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::{Context, Game, Header, State, Stored, Unreadable};
use crate::base::ids::{GameId, MessageId, ServerId, UserId};
use crate::db::{Bytes, Query, sql};
use crate::ui::{Asker, Change, Language, Place, Result, Screen, Viewer, refuse};

const MOST_OPEN: i64 = 500;

macro_rules! games_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, kind, server, channel, language, message, opener, parent, slot, open, due_at,
                version, CAST(state AS BLOB) AS state FROM games WHERE ",
            $condition
        )
    };
}

impl FromRow<'_, AnyRow> for Stored {
    /// Whatever else is damaged, a game with an id can be closed and so free its slot.
    fn from_row(row: &AnyRow) -> sqlx::Result<Stored> {
        let language = row.try_get::<Option<&str>, _>("language").unwrap_or_default();
        let channel = row.try_get("channel").unwrap_or_default();
        let header = Header {
            id: row.try_get("id")?,
            place: Place { server: row.try_get("server").unwrap_or_default(), channel },
            language: language.map(Language::find).unwrap_or_default(),
            message: row.try_get("message").unwrap_or_default(),
            opener: row.try_get("opener").unwrap_or_default(),
            parent: row.try_get("parent").unwrap_or_default(),
            slot: row.try_get("slot").unwrap_or_default(),
            open: row.try_get("open").is_ok_and(|open: i64| open == 1),
            due: row.try_get("due_at").unwrap_or_default(),
            version: row.try_get("version").unwrap_or_default(),
            guests: Vec::new(),
        };
        let state = row.try_get("state").ok().filter(|_| row.try_get::<i64, _>("version").is_ok());
        let kind = row.try_get::<&str, _>("kind").ok().and_then(|kind| kind.parse().ok());
        Ok(Stored { row: header, kind, state: state.unwrap_or(Bytes(Vec::new())) })
    }
}

pub fn find(id: GameId) -> Query<Option<Stored>> {
    sql!(games_where!("id = $1"), id).first()
}

pub fn in_slot(slot: &str) -> Query<Option<Stored>> {
    sql!(games_where!("slot = $1"), slot).first()
}

pub fn open_events(server: ServerId) -> Query<Vec<Stored>> {
    sql!(games_where!("kind = 'event' AND open = 1 AND server = $1"), server).all()
}

/// Some of the games that name `player`. [`unlink`] takes one off this list.
pub fn some_naming(player: UserId, most: i64) -> Query<Vec<Stored>> {
    let some = games_where!(
        "id IN (SELECT id FROM games WHERE opener = $1 UNION ALL SELECT game FROM guests WHERE player = $1 LIMIT $2)"
    );
    sql!(some, player, most).all()
}

/// The unfinished games that name `player`. Every one has a deadline, whose index is the short way.
pub fn open_naming(player: UserId) -> Query<Vec<(GameId,)>> {
    let open = "SELECT id FROM games WHERE due_at IS NOT NULL
        AND (opener + 0 = $1 OR EXISTS (SELECT 1 FROM guests WHERE game = id AND player = $1)) ORDER BY id + 0";
    sql!(open, player).all()
}

impl<S: State> Game<S> {
    /// `None` if it is gone or damaged.
    pub fn find(id: GameId) -> Query<Option<Game<S>>> {
        find(id).map(|stored| stored?.decode().ok())
    }

    /// The game that a button names. It must be of this kind, and in the channel of the press.
    pub fn pressed(asker: &Asker, id: GameId) -> Query<Result<Game<S>>> {
        let channel = asker.place.channel;
        find(id).map(move |stored| match stored {
            Some(stored) if stored.kind == Some(S::KIND) && stored.row.place.channel == channel => {
                Ok(stored.decode()?)
            }
            _ => refuse!(game_is_gone),
        })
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

    /// If its id or slot is taken by the time of the commit, the request starts over.
    pub fn insert<S: State>(&mut self, game: &mut Game<S>) -> Result<()> {
        if self.reader.to_open.is_some() || (game.row.open && game.row.due.is_none()) {
            return Err(anyhow::anyhow!("a new game needs the lock, and a deadline").into());
        }
        if game.row.parent.is_none() {
            game.row.language = self.reader.opening.language.unwrap_or(game.row.language);
        }
        let Game { row, state } = &*game;
        if row.opener.is_some() && self.reader.opening.open_games >= MOST_OPEN {
            refuse!(too_many_games, most = MOST_OPEN);
        }
        self.write(sql!(
            "INSERT INTO games (id, kind, server, channel, language, opener, parent, slot, open, due_at, changed_at, countdown, version, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0, $13)",
            row.id, <&str>::from(S::KIND), row.place.server, row.place.channel, row.language.tag(), row.opener, row.parent,
            row.slot.clone(), row.open, row.due, self.now, state.counts_down(), serde_json::to_string(state)?,
        ));
        self.list_guests(game);
        Ok(())
    }

    /// Stores a change, and notes the screens that it outdates.
    pub fn save<S: State>(&mut self, game: &mut Game<S>) -> Result<()> {
        self.update(game, game.state.viewers())
    }

    /// Stores a change that no message needs to show.
    pub fn save_unseen<S: State>(&mut self, game: &mut Game<S>) -> Result<()> {
        self.update(game, Vec::new())
    }

    fn update<S: State>(&mut self, game: &mut Game<S>, viewers: Vec<Viewer>) -> Result<()> {
        game.row.version += 1;
        let Game { row, state } = &*game;
        if self.transaction.was_unlocked {
            // An update of nothing would succeed, so this fails if the game was erased meanwhile.
            let gone = "INSERT INTO guests SELECT $1, NULL WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = $1)";
            self.write(sql!(gone, row.id));
        }
        // A NULL version breaks its constraint, so a game that has moved on is never overwritten.
        // `changed_at` moves only with the deadline, since downtime is made up for from then on.
        self.write(sql!(
            "UPDATE games SET version = CASE WHEN version = $2 - 1 THEN $2 END, message = $3, slot = $4,
                 open = $5, changed_at = CASE WHEN due_at = $6 THEN changed_at ELSE $7 END, due_at = $6,
                 countdown = $8, unshown_at = COALESCE($9, unshown_at), state = $10
             WHERE id = $1",
            row.id, row.version, row.message, row.slot.clone(), row.open, row.due, self.now,
            state.counts_down(), viewers.contains(&Viewer::Channel).then_some(self.now),
            serde_json::to_string(state)?,
        ));
        let change =
            |viewer| Change { screen: Screen { game: row.id, viewer }, version: row.version };
        self.changes.extend(viewers.into_iter().map(change));
        self.list_guests(game);
        Ok(())
    }

    /// Keeps `guests` to those whom the state names, apart from the opener, who has a column.
    fn list_guests<S: State>(&mut self, Game { row, state }: &mut Game<S>) {
        let players = state.players();
        let is_new = |id: &&UserId| !row.guests.contains(id) && Some(**id) != row.opener;
        for &player in players.iter().filter(is_new) {
            self.write(sql!(
                "INSERT INTO guests VALUES ($1, $2) ON CONFLICT DO NOTHING",
                row.id,
                player
            ));
        }
        for &player in row.guests.iter().filter(|id| !players.contains(id)) {
            self.write(sql!("DELETE FROM guests WHERE game = $1 AND player = $2", row.id, player));
        }
        row.guests = players;
    }

    /// Understands a game, or else closes it so that it blocks nothing. Its state stays for the
    /// operator to see.
    pub fn or_close<G>(&mut self, read: std::result::Result<G, Unreadable>) -> Option<G> {
        read.inspect_err(|unreadable| {
            tracing::error!("{unreadable}, so it is closed without a result");
            self.write(sql!(
                "UPDATE games SET open = 0, slot = NULL, due_at = NULL, unshown_at = NULL WHERE id = $1",
                unreadable.0
            ));
        })
        .ok()
    }
}

/// Gives a game a slot, taking it from any other. The game has yet to be saved.
pub fn take_slot(cx: &mut Context, game: &mut Header, slot: String) {
    cx.write(sql!("UPDATE games SET slot = NULL WHERE slot = $1", slot.clone()));
    game.slot = Some(slot);
}

/// Drops the links from a game to a player, once its state no longer names them.
pub fn unlink(cx: &mut Context, game: GameId, player: UserId) {
    cx.write(sql!("DELETE FROM guests WHERE game = $1 AND player = $2", game, player));
    cx.write(sql!("UPDATE games SET opener = NULL WHERE id = $1 AND opener = $2", game, player));
}

/// Notes that a game's message needs no redraw, unless the game has gone past `version`.
pub fn mark_shown(cx: &mut Context, game: GameId, version: i64) {
    cx.write(sql!(
        "UPDATE games SET unshown_at = NULL WHERE id = $1 AND version <= $2",
        game,
        version
    ));
}

pub fn set_message(cx: &mut Context, game: GameId, message: MessageId) {
    cx.write(sql!("UPDATE games SET message = $2 WHERE id = $1", game, message));
}

pub fn delete(cx: &mut Context, game: GameId) {
    cx.write(sql!("DELETE FROM games WHERE id = $1", game));
}
