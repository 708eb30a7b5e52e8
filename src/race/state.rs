//! A race as it is stored: who is in it, its sealed dice, and how far it has got.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{Board, Boards};
use super::piece::{Figure, Piece};
use super::rules::{Field, Seat};
use crate::chat::{InteractionId, Name, Player, UserId};
use crate::clock::Time;
use crate::fair::Secret;
use crate::games::{Game, State, Unreadable};
use crate::scores::Payout;

#[derive(Serialize, Deserialize)]
pub struct Race {
    /// The board's own text, so that editing or removing its file cannot touch this race.
    pub(super) board: String,
    pub(super) options: Options,
    pub(super) host: Option<UserId>,
    /// By seat.
    pub(super) racers: Vec<Racer>,
    pub(super) kicked: Vec<UserId>,
    pub(super) stage: Stage,
    pub(super) field: Field,
    pub(super) seed: Secret,
    /// The interaction that took the first turn, which goes into every die.
    pub(super) start: Option<InteractionId>,
    /// For each turn, each seat's dice in the order rolled, with a space between seats.
    pub(super) rolls: Vec<String>,
    /// When the lobby opened, and then when the latest turn was taken.
    pub(super) since: Time,
    pub(super) pace: Pace,
    pub(super) predictions: Vec<Prediction>,
}

impl State for Race {
    const KIND: &'static str = "race";
}

/// What `/race new` asked for, and so what Race again repeats.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Options {
    pub board: String,
    pub computers: Option<u32>,
    pub auto: Option<u32>,
    pub cooldown: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Lobby,
    Running,
    Finished,
    Closed(Closure),
}

/// Why a race has no result.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Closure {
    Ended,
    Idle,
    Deserted,
    ChannelGone,
}

/// Matters only with `auto`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pace {
    Playing,
    Paused,
    /// Paused because the bot may not show its turns.
    Blocked,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Racer {
    pub driver: Driver,
    pub figure: Figure,
    pub left: bool,
    pub payout: Payout,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Driver {
    Person(Player),
    Computer,
    /// A person who has since used `/privacy delete`.
    Deleted,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Prediction {
    pub player: Player,
    pub seat: Seat,
    pub worth: i64,
    pub payout: Payout,
}

impl Racer {
    pub fn new(driver: Driver, figure: Figure) -> Racer {
        Racer { driver, figure, left: false, payout: Payout::default() }
    }

    pub fn player(&self) -> Option<&Player> {
        match &self.driver {
            Driver::Person(player) => Some(player),
            _ => None,
        }
    }

    pub fn is_computer(&self) -> bool {
        matches!(self.driver, Driver::Computer)
    }

    pub fn name(&self) -> Name {
        match &self.driver {
            Driver::Person(player) => player.name.clone(),
            Driver::Computer => Name::new(&format!("Computer {}", self.figure.piece.name())),
            Driver::Deleted => Name::deleted(),
        }
    }

    /// Piece, name and label, with the name at most `length` long.
    pub fn short_tag(&self, length: usize) -> String {
        let label = self.figure.label.as_ref().map(|label| format!(" ({label})"));
        format!(
            "{} {}{}",
            self.figure.piece.emoji(),
            self.name().shortened(length),
            label.unwrap_or_default()
        )
    }

    pub fn tag(&self) -> String {
        self.short_tag(usize::MAX)
    }
}

impl Race {
    pub(super) fn seat_of(&self, id: UserId) -> Option<Seat> {
        self.racers
            .iter()
            .position(|racer| racer.player().is_some_and(|player| player.id == id))
            .map(Seat)
    }

    /// The seat of someone who has not left. Being put out by the board does not count as leaving.
    pub(super) fn seat_held_by(&self, id: UserId) -> Option<Seat> {
        self.seat_of(id).filter(|seat| !self.racers[seat.0].left)
    }

    pub(super) fn people_present(&self) -> impl Iterator<Item = &Player> {
        self.racers.iter().filter(|racer| !racer.left).filter_map(Racer::player)
    }

    pub(super) fn holder(&self, piece: Piece) -> Option<Seat> {
        self.racers.iter().position(|racer| racer.figure.piece == piece).map(Seat)
    }

    pub(super) fn free_piece(&self) -> Piece {
        Piece::all()
            .find(|&piece| self.holder(piece).is_none())
            .expect("there are more pieces than seats")
    }

    pub(super) fn add_computers(&mut self, computers: u32) {
        for _ in 0..computers {
            let figure = Figure { piece: self.free_piece(), label: None };
            self.racers.push(Racer::new(Driver::Computer, figure));
        }
    }

    /// Takes a seat out of the lobby. Whoever backed it may guess again.
    pub(super) fn unseat(&mut self, seat: Seat) {
        self.racers.remove(seat.0);
        self.predictions.retain(|prediction| prediction.seat != seat);
        for prediction in
            self.predictions.iter_mut().filter(|prediction| prediction.seat.0 > seat.0)
        {
            prediction.seat.0 -= 1;
        }
    }

    pub(super) fn cooldown(&self) -> Duration {
        let default = if self.people_present().count() > 1 { 2 } else { 0 };
        Duration::from_secs(self.options.cooldown.unwrap_or(default).into())
    }

    /// Keeps up with a player's current name.
    pub(super) fn greet(&mut self, player: &Player) {
        if let Some(seat) = self.seat_of(player.id) {
            self.racers[seat.0].driver = Driver::Person(player.clone());
        }
    }
}

/// A stored race together with its board, checked to fit each other.
pub struct Track {
    pub(super) game: Game<Race>,
    pub(super) board: Arc<Board>,
}

impl Track {
    pub fn new(game: Game<Race>, boards: &Boards) -> Result<Track, Unreadable> {
        let race = &game.state;
        let seated =
            race.predictions.iter().all(|prediction| prediction.seat.0 < race.racers.len());
        match boards.recall(&race.board) {
            Ok(board) if seated && race.field.fits(&board, race.racers.len()) => {
                Ok(Track { game, board })
            }
            _ => Err(Unreadable(game.row.id)),
        }
    }
}
