//! Decides whose advice to take.

use super::panel::Panel;
use super::round::softmax;
use super::scoreboard::Scoreboard;

/// The mixer, and then a follower for each span of memory.
pub const ADVISERS: usize = 3;
/// The mixer's place on the panel.
pub const MIXER: usize = 0;

/// About how many rounds the advisers are judged over.
const SPAN: f32 = 800.0;
/// How strongly a lead of one round shifts the choice between advisers.
const EAGERNESS: f32 = 0.6;
/// The mixer reads people best, so another adviser must be this many rounds ahead to match it.
const MIXER_LEAD: f32 = 15.0;

/// Blends the advisers by their records (the Hedge algorithm).
pub struct Referee<const N: usize> {
    scoreboard: Scoreboard<ADVISERS>,
    /// The advisers' votes on the coming round.
    advice: Panel<N, ADVISERS>,
    /// The advice blended: how far above or below an even share each throw should be.
    lean: [f32; N],
}

impl<const N: usize> Referee<N> {
    pub fn new() -> Self {
        Referee { scoreboard: Scoreboard::new(SPAN), advice: Panel::new(), lean: [0.0; N] }
    }

    /// Scores the last advice, given what each throw would have gained.
    pub fn learn(&mut self, rewards: [f32; N]) {
        self.scoreboard.add(&self.advice.credit(rewards));
    }

    /// Weighs the advisers' votes on what to throw next.
    pub fn weigh(&mut self, advice: Panel<N, ADVISERS>) {
        let mut scores = self.scoreboard.scores();
        scores[0][MIXER] += MIXER_LEAD;
        let mut weights = scores.map(|scores| scores.map(|score| score * EAGERNESS));
        softmax(weights.as_flattened_mut());
        self.lean = advice.blend(&weights);
        self.advice = advice;
    }

    pub fn lean(&self) -> [f32; N] {
        self.lean
    }
}
