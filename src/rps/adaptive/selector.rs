//! Follows whichever advice would have won most lately.

use super::panel::{Panel, Table};

pub struct Selector<const N: usize, const E: usize> {
    keep: f32,
    scores: Table<N, E>,
}

impl<const N: usize, const E: usize> Selector<N, E> {
    pub fn new(keep: f32) -> Self {
        Selector { keep, scores: [[0.0; E]; N] }
    }

    pub fn learn(&mut self, credits: &Table<N, E>) {
        for (score, credit) in self.scores.as_flattened_mut().iter_mut().zip(credits.as_flattened())
        {
            *score = *score * self.keep + credit;
        }
    }

    pub fn advise(&self, panel: &Panel<N, E>) -> [f32; N] {
        let mut weights = self.scores;
        for weight in weights.as_flattened_mut() {
            let score = if *weight > 0.01 { *weight } else { 0.01 };
            let square = score * score;
            *weight = (square * square) * (square * square);
        }
        let total: f32 = weights.as_flattened().iter().sum();
        panel.blend(&weights).map(|lean| lean / total)
    }
}
