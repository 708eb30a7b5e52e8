//! Everything that can be done to a race, and what can come of it.

use std::time::Duration;

use super::{Closure, Pace, Race, Racer, Stage};
use crate::base::clock::Time;
use crate::base::ids::UserId;
use crate::features::race::board::Board;
use crate::features::race::rules::Seat;
use crate::features::servers::log::Deed;
use crate::game::{Figure, Label, Piece};
use crate::ui::{Asker, Player};

pub enum Act {
    /// Joins, or restyles someone who is in already. The figure is the one that they used last.
    Join(Wishes, Option<Figure>),
    Leave,
    Kick(Player),
    /// A seat that can still win, or else what was typed.
    Predict(Result<Seat, String>),
    Turn,
    Pace(Pace),
    End,
}

#[derive(Default)]
pub struct Wishes {
    pub piece: Option<Piece>,
    pub label: Option<Label>,
}

pub enum Event {
    /// Someone used a power that goes in the moderation log. It comes first.
    Moderated(Deed, Option<Player>),
    Seated(Seat),
    Restyled(UserId, Figure),
    Left {
        started: bool,
    },
    Kicked(Player),
    Backed {
        seat: Seat,
        worth: i64,
    },
    /// Its turns cannot be shown, so it has paused itself.
    Blocked,
    /// Its next deadline is this far off.
    Waits(Duration),
    Finished,
    Closed,
}

pub enum Refusal {
    OneAChannel(Stage),
    AlreadyIn(Box<Racer>),
    Started,
    WasKicked,
    Full,
    PieceTaken(Box<Racer>),
    NotIn,
    MemberNotIn(Player),
    Contested,
    NotTheHost,
    OnlyRacers(Stage),
    HostsTimeUntil(Time),
    Alone,
    Cooldown { turn: u32, left: Duration },
    AlreadyBacked(Box<Racer>),
    PastHalfway,
    TooManyPredictions,
    NoSuchRacer(String),
}

pub type Decision = Result<Vec<Event>, Refusal>;

impl Race {
    pub fn apply(&mut self, board: &Board, act: Act, by: &Asker, now: Time) -> Decision {
        match act {
            Act::Join(wishes, usual) => self.join(board, &by.player, wishes, usual),
            Act::Leave => self.leave(board, by.player.id),
            Act::Kick(member) => self.kick(board, by, member),
            Act::Predict(guess) => self.predict(board, &by.player, guess),
            Act::Turn => self.take_turn(board, by, now),
            Act::Pace(pace) => self.set_pace(by, pace),
            Act::End => {
                let logged = self.authorize(by, Deed::EndRace, None)?;
                Ok(logged.into_iter().chain(self.close(Closure::Ended)).collect())
            }
        }
    }

    pub(super) fn close(&mut self, closure: Closure) -> Vec<Event> {
        self.stage = Stage::Closed(closure);
        vec![Event::Closed]
    }
}
