//! A race as it is stored, and each move in it. Its seed and throws are private to this folder until
//! they are played.

mod acts;
mod again;
mod line_up;
mod lobby;
mod predictions;
mod roster;
mod throws;
mod turns;

use crate::game::event_game::LineUp;
use acts::Decision;
pub use acts::{Act, Event, Refusal, Wishes};
pub use again::{MOST_PINGS, Regular};
pub use predictions::{MOST_PREDICTIONS, worth};
use serde::{Deserialize, Serialize};
use throws::Hand;
pub use throws::{Count, Thinking};

use super::board::Board;
use super::rules::{Field, History, Seat};
use crate::base::clock::Time;
use crate::base::ids::{InteractionId, UserId};
use crate::features::race::server_boards::BoardSummary;
use crate::features::scores::Payout;
use crate::game::fair::{self, Secret};
use crate::game::kinds::GameKind;
use crate::game::{Figure, Kicked, Piece, State};
use crate::ui::{Player, Viewer};

#[derive(Serialize, Deserialize)]
pub struct Race {
    /// The board's own text, so that editing or removing its file cannot touch this race.
    pub board: String,
    pub options: Options,
    /// The server's own boards, for the lobby's menu.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_boards: Vec<BoardSummary>,
    /// The server's floor under the seconds between turns, as it was when this race opened.
    #[serde(default)]
    pub min_cooldown: u32,
    pub host: Option<UserId>,
    /// By seat.
    pub racers: Vec<Racer>,
    pub kicked: Kicked,
    pub stage: Stage,
    pub field: Field,
    seed: Secret,
    /// The interaction that took the first turn, which goes into every die.
    pub start: Option<InteractionId>,
    #[serde(flatten)]
    pub history: History,
    /// When the lobby opened, and then when the latest turn was taken.
    since: Time,
    pub pace: Pace,
    pub predictions: Vec<Prediction>,
    /// Hosts who left its lobby, and may still start it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_hosts: Vec<UserId>,
    /// `None` unless the coming turn takes throws.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thinking: Option<Thinking>,
    /// Who asked to be pinged by Race again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pings: Vec<UserId>,
    /// Those who were in the races that led to this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    regulars: Vec<Regular>,
    /// In an event, who may have a seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line_up: Option<LineUp>,
    /// Who is to be pinged in a new message, until that is on show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calling: Vec<UserId>,
    /// How many such messages there have been.
    #[serde(default)]
    pub calls: u32,
    /// Its message shows the replay, in place of the podium.
    #[serde(default)]
    pub is_replayed: bool,
}

impl State for Race {
    const KIND: GameKind = GameKind::Race;

    fn players(&self) -> Vec<UserId> {
        let predictors = self.predictions.iter().map(|prediction| &prediction.player);
        let (regulars, listed) = (
            self.regulars.iter().map(|it| &it.player),
            self.line_up.iter().flat_map(|it| &it.order),
        );
        let named = self
            .racers
            .iter()
            .filter_map(Racer::player)
            .chain(predictors)
            .chain(regulars)
            .chain(listed)
            .map(|it| it.id);
        let mut players: Vec<_> = named
            .chain(self.former_hosts.iter().chain(&self.pings).copied())
            .chain(self.kicked.players())
            .chain(self.host)
            .collect();
        players.sort_unstable();
        players.dedup();
        players
    }

    fn viewers(&self) -> Vec<Viewer> {
        [Viewer::Channel].into_iter().chain(self.onlookers().map(Viewer::Player)).collect()
    }

    fn counts_down(&self) -> bool {
        let is_thinking = matches!(self.thinking, Some(Thinking::Running | Thinking::Closing));
        match self.stage {
            Stage::Lobby => self.line_up.is_some(),
            Stage::Running => is_thinking || matches!(self.pace, Pace::Paused | Pace::Stalled),
            _ => false,
        }
    }
}

/// What `/race new` asked for, and so what Race again repeats.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Options {
    pub board: String,
    pub computers: Option<u32>,
    pub auto: Option<u32>,
    pub cooldown: Option<u32>,
    /// Only its host or a moderator sets its pace.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hosted: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Running,
    Finished,
    Closed(Closure),
}

/// Why a race has no result.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    Ended,
    Idle,
    Deserted,
    TooFew,
    ChannelGone,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Playing,
    /// Only a race with `auto` can be paused.
    Paused,
    /// After a long outage, it waits for any racer's click.
    Stalled,
    /// Paused because the bot may not show its turns.
    Blocked,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Racer {
    pub driver: Driver,
    pub figure: Figure,
    pub left: bool,
    pub payout: Payout,
    #[serde(default, skip_serializing_if = "Hand::is_empty")]
    hand: Hand,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    Person(Player),
    Computer,
    /// A person who has since used `/privacy delete`.
    Deleted,
}

#[derive(Serialize, Deserialize)]
pub struct Prediction {
    pub player: Player,
    pub seat: Seat,
    pub worth: i64,
    pub payout: Payout,
}

impl Racer {
    pub fn new(driver: Driver, figure: Figure) -> Racer {
        Racer { driver, figure, left: false, payout: Payout::default(), hand: Hand::default() }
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
}

impl Race {
    pub fn seal(&self) -> String {
        fair::seal(self.seed.reveal())
    }

    pub fn revealed_seed(&self) -> Option<&Secret> {
        matches!(self.stage, Stage::Finished | Stage::Closed(_)).then_some(&self.seed)
    }

    /// Whether what was stored is safe to play and draw on this board.
    pub fn fits(&self, board: &Board) -> bool {
        self.predictions.iter().all(|prediction| prediction.seat.0 < self.racers.len())
            && (self.stage != Stage::Running || (self.start.is_some() && !self.racers.is_empty()))
            && self.field.fits(board, self.racers.len())
    }

    pub fn seat_of(&self, id: UserId) -> Option<Seat> {
        self.racers
            .iter()
            .position(|racer| racer.player().is_some_and(|player| player.id == id))
            .map(Seat)
    }

    /// The seat of someone who has not left. Being put out by the board does not count as leaving.
    fn seat_held_by(&self, id: UserId) -> Option<Seat> {
        self.seat_of(id).filter(|seat| !self.racers[seat.0].left)
    }

    pub fn people_present(&self) -> impl Iterator<Item = &Player> {
        self.racers.iter().filter(|racer| !racer.left).filter_map(Racer::player)
    }

    fn holder(&self, piece: Piece) -> Option<Seat> {
        self.racers.iter().position(|racer| racer.figure.piece == piece).map(Seat)
    }

    fn free_piece(&self) -> Piece {
        let piece = self.free_pieces().min_by_key(|&piece| self.is_reserved(piece));
        piece.expect("there are more pieces than seats")
    }

    pub fn free_pieces(&self) -> impl Iterator<Item = Piece> {
        Piece::all().filter(|&piece| self.holder(piece).is_none())
    }

    fn add_computers(&mut self, computers: u32) {
        for _ in 0..computers {
            let figure = Figure { piece: self.free_piece(), label: None };
            self.racers.push(Racer::new(Driver::Computer, figure));
        }
    }

    /// Takes a seat out of the lobby. Whoever backed it may guess again.
    fn unseat(&mut self, seat: Seat) {
        self.racers.remove(seat.0);
        self.predictions.retain(|prediction| prediction.seat != seat);
        for prediction in
            self.predictions.iter_mut().filter(|prediction| prediction.seat.0 > seat.0)
        {
            prediction.seat.0 -= 1;
        }
    }

    /// Keeps up with a player's current name.
    pub fn update_name(&mut self, player: &Player) {
        if let Some(seat) = self.seat_of(player.id) {
            self.racers[seat.0].driver = Driver::Person(player.clone());
        }
    }
}
