//! Who goes out of a royale, and when it is over.

use serde::{Deserialize, Serialize};

use crate::features::rps::Throw;

pub const MOST_PLAYERS: u32 = 2000;
/// With more people in than this, only the best throw stays. Otherwise only the worst goes out.
pub const SMALL_FIELD: u32 = 12;
/// Rounds in a row with nobody out that end it without a winner.
pub const STALEMATE: usize = 10;
pub const THROWS: [Throw; 3] = [Throw(0), Throw(1), Throw(2)];
const LETTERS: [&str; 3] = ["R", "P", "S"];

pub fn letter(throw: Throw) -> &'static str {
    LETTERS[usize::from(throw.0) % 3]
}

/// From a player's letters. Rounds count from 1.
pub fn throw_in(throws: &str, round: usize) -> Option<Throw> {
    THROWS.into_iter().find(|&throw| throws.get(round - 1..round) == Some(letter(throw)))
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Round {
    /// How many made each throw.
    pub camps: [u32; 3],
    pub absent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// Fewer than two entered.
    TooFew,
    NobodyThrew,
    Stalemate,
    CalledOff,
}

impl Round {
    pub fn of(throws: impl IntoIterator<Item = Option<Throw>>) -> Round {
        let mut round = Round::default();
        for throw in throws {
            *throw.map_or(&mut round.absent, |throw| &mut round.camps[usize::from(throw.0)]) += 1;
        }
        round
    }

    pub fn camp(&self, throw: Throw) -> u32 {
        self.camps[usize::from(throw.0) % 3]
    }

    /// The people that a throw beats, less those who beat it.
    pub fn score(&self, throw: Throw) -> i64 {
        i64::from(self.camp(Throw(throw.0 + 2))) - i64::from(self.camp(Throw(throw.0 + 1)))
    }

    pub fn made(&self) -> impl Iterator<Item = Throw> {
        THROWS.into_iter().filter(|&throw| self.camp(throw) > 0)
    }

    pub fn stays(&self, throw: Throw) -> bool {
        let (own, scores) = (self.score(throw), || self.made().map(|throw| self.score(throw)));
        let is_small = self.field() <= SMALL_FIELD;
        scores().all(|other| other <= own) || is_small && scores().any(|other| other < own)
    }

    pub fn field(&self) -> u32 {
        self.camps.iter().sum::<u32>() + self.absent
    }

    pub fn survivors(&self) -> u32 {
        self.made().filter(|&throw| self.stays(throw)).map(|throw| self.camp(throw)).sum()
    }
}

/// `None` while it goes on.
pub fn ending(rounds: &[Round]) -> Option<Ending> {
    let idle = rounds.iter().rev().take_while(|round| round.survivors() == round.field()).count();
    match rounds.last()?.survivors() {
        _ if rounds[0].field() < 2 => Some(Ending::TooFew),
        0 => Some(Ending::NobodyThrew),
        1 => Some(Ending::Won),
        _ => (idle >= STALEMATE).then_some(Ending::Stalemate),
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_big_field_keeps_its_best_throw_and_a_small_one_drops_its_worst() {
        for (camps, staying) in [
            ([1, 1, 0], "P"),
            ([2, 2, 2], "RPS"),
            ([5, 0, 0], "R"),
            ([6, 4, 2], "P"),
            ([9, 1, 2], "RP"),
            ([10, 1, 2], "P"),
            ([5, 5, 4], "P"),
            ([3, 1, 1], "RP"),
        ] {
            let round = Round { camps, absent: 0 };
            let found: String =
                round.made().filter(|&throw| round.stays(throw)).map(letter).collect();
            assert_eq!(found, staying, "{camps:?}");
        }
        // The rule is the one that was announced, whoever fails to throw.
        assert_eq!(Round { camps: [9, 1, 2], absent: 1 }.survivors(), 1);
    }

    #[test]
    fn the_median_game_of_5_takes_3_rounds_and_that_of_1000_takes_8() {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut length = |mut field| {
            let mut rounds = Vec::new();
            while ending(&rounds).is_none() {
                rounds
                    .push(Round::of((0..field).map(|_| Some(Throw(generator.random_range(0..3))))));
                field = rounds[rounds.len() - 1].survivors();
            }
            rounds.len()
        };
        let medians = [5, 1000].map(|field| {
            let mut lengths: Vec<_> = (0..401).map(|_| length(field)).collect();
            lengths.sort_unstable();
            lengths[200]
        });
        assert_eq!(medians, [3, 8]);
    }
}
