//! Experts that count what was thrown the other times the last few rounds looked like this.

use std::array;

use super::round::{Round, steps};

/// One fact about a recent round. The number says which: 0 is the latest.
#[derive(Clone, Copy)]
pub enum Clue {
    /// Always the same.
    Nothing,
    /// The player's throw.
    Player(usize),
    /// The computer's throw.
    Computer(usize),
    /// Who won, as the steps from the computer's throw to the player's.
    Outcome(usize),
    /// How far the player moved from the throw before.
    PlayerStep(usize),
    /// How far the computer moved from the throw before.
    ComputerStep(usize),
}

/// The latest rounds, newest first.
pub type Recent = [Round; 6];

impl Clue {
    fn read<const N: usize>(self, recent: &Recent) -> usize {
        match self {
            Clue::Nothing => 0,
            Clue::Player(ago) => recent[ago].player,
            Clue::Computer(ago) => recent[ago].computer,
            Clue::Outcome(ago) => steps::<N>(recent[ago].computer, recent[ago].player),
            Clue::PlayerStep(ago) => steps::<N>(recent[ago + 1].player, recent[ago].player),
            Clue::ComputerStep(ago) => steps::<N>(recent[ago + 1].computer, recent[ago].computer),
        }
    }
}

/// Counts one side's throws in each situation that its clues tell apart.
pub struct Counter<const N: usize> {
    origin: Clue,
    clues: &'static [Clue],
    keep: f32,
    counts: Vec<[f32; N]>,
    situation: usize,
    zero: usize,
}

impl<const N: usize> Counter<N> {
    pub fn new(origin: Clue, clues: &'static [Clue], keep: f32) -> Self {
        let counts = vec![[0.0; N]; clues.iter().map(|_| N).product()];
        Counter { origin, clues, keep, counts, situation: 0, zero: 0 }
    }

    /// Counts a throw, and returns the counts for the situation that `recent` leads to.
    #[inline]
    pub fn observe(&mut self, throw: usize, recent: &Recent) -> [f32; N] {
        let counts = &mut self.counts[self.situation];
        let step = steps::<N>(self.zero, throw);
        *counts = array::from_fn(|i| counts[i] * self.keep + f32::from(i == step));

        self.zero = self.origin.read::<N>(recent);
        self.situation = self.clues.iter().fold(0, |key, clue| key * N + clue.read::<N>(recent));
        let counts = &self.counts[self.situation];
        array::from_fn(|throw| counts[steps::<N>(self.zero, throw)])
    }
}
