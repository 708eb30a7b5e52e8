//! What every game has: a stored row with its state, its live message and its one deadline.

mod context;
pub mod event_game;
pub mod fair;
pub mod figures;
pub mod jobs;
mod kicked;
pub mod kinds;
mod piece;
mod placing;
pub mod podium;
pub mod proof;
pub mod shortcut;
pub mod store;

use std::time::Duration;

pub use context::{Context, DueJob, RequestFacts};
pub use kicked::Kicked;
use kinds::GameKind;
pub use piece::{Figure, Label, Piece};
pub use placing::{Placing, Presence};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::clock::{DAY, MINUTE, Time};
use crate::base::ids::{GameId, MessageId, UserId};

use crate::ui::{Language, Message, Place, Refresh, Screen, ScreenVersion, Viewer, Words, say};

/// How long a finished game's detail is kept, counted from its end. Its results stay.
pub const KEPT: Duration = DAY.saturating_mul(30);
/// How long a lobby or race may stand still before it closes.
pub const IDLE: Duration = MINUTE.saturating_mul(30);
/// After more downtime than this, the players of a quick game cannot be expected to be there.
pub const LONG_OUTAGE: Duration = MINUTE.saturating_mul(5);
/// How long only its host may start a lobby, after which anyone in it may.
pub const HOSTS_TIME: Duration = MINUTE.saturating_mul(2);

/// What one kind of game stores, as JSON. A field added later needs `#[serde(default)]`.
pub trait State: Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: GameKind;

    /// Everyone whom it names, so that they can be found and erased.
    fn players(&self) -> Vec<UserId>;

    /// Whose screens are outdated when this game changes.
    fn viewers(&self) -> Vec<Viewer> {
        vec![Viewer::Channel]
    }

    /// Whether its message shows the deadline. If not, downtime costs it no redraw.
    fn counts_down(&self) -> bool {
        false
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
    pub language: Language,
    pub message: Option<MessageId>,
    pub opener: Option<UserId>,
    pub parent: Option<GameId>,
    /// A name that only one game may hold at a time.
    pub slot: Option<String>,
    pub open: bool,
    pub due: Option<Time>,
    pub version: i64,
    /// The state's players as last stored.
    guests: Vec<UserId>,
}

/// A game as read, before its state is understood.
pub struct Stored {
    pub row: Header,
    pub kind: GameKind,
    state: String,
}

impl Header {
    pub fn close(&mut self) {
        self.open = false;
        self.slot = None;
        self.due = None;
    }

    /// Makes `message` a screen of this game, which a front end then keeps current.
    pub fn screen(&self, viewer: Viewer, refresh: Refresh, message: Message) -> Message {
        let shows = ScreenVersion {
            screen: Screen { game: self.id, viewer },
            version: self.version,
            place: self.place,
            message: self.message.filter(|_| viewer == Viewer::Channel),
            refresh,
        };
        let private = viewer != Viewer::Channel;
        Message {
            shows: Some(shows),
            private,
            language: self.language,
            scope: self.place.scope(),
            ..message
        }
    }

    pub fn deadline(&self) -> Time {
        self.due.unwrap_or_default()
    }

    /// Once a game is over, its id is what a moderator needs to void it.
    pub fn footer(&self) -> Words {
        (!self.open).then(|| say!(footer_game, game = self.id)).into()
    }
}

/// The engine answers this by closing the game and trying again, so that it blocks nothing. It
/// says nothing of the state itself, which holds names and sealed throws.
#[derive(Debug, thiserror::Error)]
#[error("game {0} cannot be read")]
pub struct Unreadable(pub GameId);

impl Stored {
    pub fn decode<S: State>(self) -> Result<Game<S>, Unreadable> {
        let state = serde_json::from_str::<S>(&self.state).ok().filter(|_| self.kind == S::KIND);
        let state = state.ok_or(Unreadable(self.row.id))?;
        Ok(Game { row: Header { guests: state.players(), ..self.row }, state })
    }
}

/// Time in which a game could not be played. Its deadline has had that time back already.
#[derive(Clone, Copy)]
pub struct Outage {
    /// A quick game must wait for a player's click, for [`IDLE`], and then end with no result.
    pub is_long: bool,
    /// Private messages from before it can no longer be changed.
    pub is_restart: bool,
}

/// Why a game's message cannot be shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    ChannelGone,
    Forbidden,
    /// It has been posted again, after being gone for nobody knows how long.
    WasDeleted,
    /// A private screen that this player is waiting on can no longer be changed.
    OutOfReach(UserId),
}
