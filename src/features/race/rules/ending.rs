//! How a race ends, always with exactly one winner.

use serde::{Deserialize, Serialize};

use super::{Field, MAX_TURNS, Seat, best, is_default};
use crate::features::race::board::Track;

/// Fair dice tie this often less than once in 10^28 races; a stuck die must not hang the bot.
const MAX_ROLL_OFF_ROUNDS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Seat,
    pub ending: Ending,
    /// Each round's dice. Those who share the highest roll again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll_off: Vec<Vec<(Seat, u8)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Someone reached the goal of the last track.
    Finish,
    LastAlive,
    /// Everyone who was still in went out on one turn.
    WipeOut,
    TurnCap,
    /// The last rival left.
    Walkover,
}

impl Outcome {
    pub(super) fn fits(&self, racers: usize) -> bool {
        let mut rolls = self.roll_off.iter().flatten();
        self.winner.0 < racers && rolls.all(|(seat, die)| seat.0 < racers && (1..=6).contains(die))
    }
}

impl Field {
    /// The outcome, if the turn just played ends the race.
    pub(super) fn decide(
        &self,
        track: &Track,
        finished: bool,
        die: &mut impl FnMut(Seat) -> u8,
    ) -> Option<Outcome> {
        let ending = match self.racing().count() {
            _ if finished => Ending::Finish,
            0 => Ending::WipeOut,
            1 if self.racers.len() > 1 => Ending::LastAlive,
            _ if self.turn >= MAX_TURNS => Ending::TurnCap,
            _ => return None,
        };
        let tied = if ending == Ending::WipeOut {
            self.racers().filter(|(_, racer)| racer.last.is_some()).map(|(seat, _)| seat).collect()
        } else {
            best(self.racing().map(|(seat, racer)| (seat, racer.rank(track))))
        };
        let (winner, roll_off) = roll_off(tied, die);
        Some(Outcome { winner: winner?, ending, roll_off })
    }
}

/// The one of these seats that the dice pick, and each round's dice.
pub(super) fn roll_off(
    mut tied: Vec<Seat>,
    die: &mut impl FnMut(Seat) -> u8,
) -> (Option<Seat>, Vec<Vec<(Seat, u8)>>) {
    let mut rounds = Vec::new();
    while tied.len() > 1 && rounds.len() < MAX_ROLL_OFF_ROUNDS {
        let round: Vec<_> = tied.iter().map(|&seat| (seat, die(seat))).collect();
        tied = best(round.iter().copied());
        rounds.push(round);
    }
    (tied.first().copied(), rounds)
}
