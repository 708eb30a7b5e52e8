//! What makes a track a showdown: a die for each throw, and what winning the throw earns.

use serde::{Deserialize, Serialize};

/// The highest number on a throw's die.
pub const MAX_FACE: u32 = 12;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Throw {
    Rock,
    Paper,
    Scissors,
}

impl Throw {
    pub const ALL: [Throw; 3] = [Throw::Rock, Throw::Paper, Throw::Scissors];

    /// Each throw beats the one before it, round and round.
    pub fn nth(index: usize) -> Throw {
        Throw::ALL[index % 3]
    }

    /// 1 and 2 are rock, 3 and 4 paper, 5 and 6 scissors.
    pub fn of_die(die: u8) -> Throw {
        Throw::nth(usize::from(die - 1) / 2)
    }

    /// The throw that beats this one.
    pub fn counter(self) -> Throw {
        Throw::nth(self as usize + 1)
    }

    pub fn beats(self, other: Throw) -> bool {
        self == other.counter()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Showdown {
    /// By throw, in the order of the file.
    pub(super) dice: [[u8; 6]; 3],
    /// Extra steps for beating the leader's throw.
    pub beat: u32,
    /// Extra steps for the leader, if more chasers lose to them than win.
    pub hold: u32,
}

impl Showdown {
    pub fn die(&self, throw: Throw) -> [u8; 6] {
        self.dice[throw as usize]
    }
}
