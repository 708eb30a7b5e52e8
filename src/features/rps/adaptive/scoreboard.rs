//! Keeps score of what every turned opinion would have won had the computer thrown it.

use super::panel::{TURNS, Table};

/// Wins less losses, with old rounds fading.
pub struct Scoreboard<const MEMBERS: usize> {
    /// How much of a score is kept from one round to the next.
    keep: f32,
    scores: Table<MEMBERS>,
}

impl<const MEMBERS: usize> Scoreboard<MEMBERS> {
    /// A scoreboard that remembers about the last `rounds` rounds.
    pub fn new(rounds: f32) -> Self {
        Scoreboard { keep: 1.0 - rounds.recip(), scores: [[0.0; MEMBERS]; TURNS] }
    }

    pub fn add(&mut self, credits: &Table<MEMBERS>) {
        let scores = self.scores.as_flattened_mut();
        for (score, credit) in scores.iter_mut().zip(credits.as_flattened()) {
            *score = *score * self.keep + credit;
        }
    }

    pub fn scores(&self) -> Table<MEMBERS> {
        self.scores
    }

    /// Weights that favour the leaders heavily, yet let several near the top outvote one.
    pub fn leaders(&self) -> Table<MEMBERS> {
        let mut weights = self.scores;
        for weight in weights.as_flattened_mut() {
            // A power is far cheaper than `exp`, and as sharp for small scores as for large.
            // The floor leaves losers no say, and keeps the power from underflowing.
            let square = weight.max(0.01).powi(2);
            *weight = (square * square) * (square * square);
        }
        weights
    }
}
