//! A showdown between turns: the secret throws, who is waited for, and the thinking time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Decision, Event, Pace, Race, Refusal, Stage};
use crate::base::ids::UserId;
use crate::features::race::board::{Board, Throw};
use crate::features::race::computer::{self, Habits};
use crate::features::race::record::computers_seal;
use crate::features::race::rules::Seat;
use crate::features::race::strategy::Reading;

/// Turns in a row without a throw, after which someone is no longer waited for.
const PATIENCE: u32 = 2;

/// A racer's part in a showdown.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hand {
    /// For the coming turn.
    throw: Option<Throw>,
    missed: u32,
    /// They have thrown in this race, and so may have a private view to keep current.
    has_thrown: bool,
    #[serde(skip_serializing_if = "Habits::is_empty")]
    habits: Habits,
}

/// The thinking time before a turn that takes throws.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thinking {
    /// It ends at the game's deadline, which downtime moves.
    Running,
    Over,
}

/// All that the channel may know of the coming turn's throws.
pub struct Count {
    pub thrown: usize,
    pub awaited: usize,
}

impl Hand {
    pub(super) fn is_empty(&self) -> bool {
        *self == Hand::default()
    }
}

impl Race {
    pub(super) fn throw(&mut self, player: UserId, throw: Throw) -> Decision {
        let seat = self.seat_held_by(player).ok_or(Refusal::OnlyRacers(self.stage))?;
        if !self.field.is_racing(seat) {
            return Err(Refusal::KnockedOut);
        }
        let hand = &mut self.racers[seat.0].hand;
        hand.has_thrown = true;
        Ok(vec![Event::Thrown { again: hand.throw.replace(throw).is_some() }])
    }

    /// For their eyes only.
    pub fn own_throw(&self, viewer: UserId) -> Option<Throw> {
        self.racers[self.seat_held_by(viewer)?.0].hand.throw
    }

    pub fn count(&self) -> Count {
        let people = || {
            let racing = self.field.racing().filter_map(|(seat, _)| self.racers.get(seat.0));
            racing.filter(|racer| racer.player().is_some()).map(|racer| &racer.hand)
        };
        Count {
            thrown: people().filter(|hand| hand.throw.is_some()).count(),
            awaited: people().filter(|hand| hand.throw.is_none() && hand.missed < PATIENCE).count(),
        }
    }

    /// The computers have thrown already, and this binds them to it.
    pub fn throws_seal(&self) -> Option<String> {
        let is_computer = |seat: Seat| self.racers[seat.0].is_computer();
        computers_seal(&self.seed, self.field.turn() + 1, &self.throws(), is_computer)
            .filter(|_| self.stage == Stage::Running)
    }

    /// Whether the throws that are in call for the turn to take itself.
    pub(super) fn is_ready(&self) -> bool {
        let Count { thrown, awaited } = self.count();
        let is_late = self.thinking == Some(Thinking::Over);
        let goes_on = self.stage == Stage::Running && self.pace == Pace::Playing;
        goes_on && thrown > 0 && (awaited == 0 || is_late)
    }

    /// Those whose private view a change outdates. A throw shows in nobody else's.
    pub(super) fn onlookers(&self) -> impl Iterator<Item = UserId> {
        let is_news = self.stage != Stage::Running || self.count().thrown == 0;
        let throwers = self.racers.iter().filter(move |racer| is_news && racer.hand.has_thrown);
        throwers.filter_map(|racer| Some(racer.player()?.id))
    }

    fn throws(&self) -> Vec<Option<Throw>> {
        let throw = |(seat, racer): (usize, &super::Racer)| {
            racer.hand.throw.filter(|_| self.field.is_racing(Seat(seat)))
        };
        self.racers.iter().enumerate().map(throw).collect()
    }

    /// The seat of the only person in the race.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = self.people_present();
        self.seat_of(people.next().filter(|_| people.next().is_none())?.id)
    }

    /// Takes the throws in for the turn that is about to be played.
    pub(super) fn collect_throws(&mut self, board: &Board) -> Vec<Option<Throw>> {
        let (throws, alone) = (self.throws(), self.lone_person());
        let Some(reading) = Reading::of(board, &self.field) else { return Vec::new() };
        for (seat, racer) in self.racers.iter_mut().enumerate() {
            let (hand, throw) = (&mut racer.hand, throws[seat]);
            hand.throw = None;
            hand.missed = if throw.is_some() { 0 } else { hand.missed.saturating_add(1) };
            if let Some(throw) = throw.filter(|_| alone == Some(Seat(seat))) {
                hand.habits.learn(&reading, Seat(seat), throw);
            }
        }
        throws
    }

    /// Opens the coming turn. The computers throw first, so they cannot answer anyone's throw.
    pub(super) fn call_for_throws(&mut self, board: &Board) {
        let reading = Reading::of(board, &self.field);
        let has_time = self.options.auto.is_some() || self.cooldown(board) > Duration::ZERO;
        self.thinking =
            reading.as_ref().map(|_| if has_time { Thinking::Running } else { Thinking::Over });
        let Some(reading) = reading else { return };
        let racing = self.field.racing().map(|(seat, _)| seat);
        let computers = racing.filter(|seat| self.racers[seat.0].is_computer());
        let alone = self.lone_person().map(|seat| (seat, &self.racers[seat.0].hand.habits));
        for (seat, throw) in computer::throws(&reading, computers, alone) {
            self.racers[seat.0].hand.throw = Some(throw);
        }
    }

    /// The computers remember someone who races them again.
    pub(super) fn recall_habits(&mut self, last: &Race, player: UserId) {
        if let (Some(now), Some(then)) = (self.seat_of(player), last.seat_of(player)) {
            self.racers[now.0].hand.habits = last.racers[then.0].hand.habits.clone();
        }
    }
}
