//! The experts' opinions side by side, and the two sums that everything else is built from.

use std::array;

use super::round::steps;

/// A number for each expert and each second guess: `table[turn][expert]`.
pub type Table<const N: usize, const E: usize> = [[f32; E]; N];

/// How much each of `E` experts leans toward each throw.
pub struct Panel<const N: usize, const E: usize> {
    leans: [[f32; E]; N],
}

impl<const N: usize, const E: usize> Panel<N, E> {
    pub fn new() -> Self {
        Panel { leans: [[0.0; E]; N] }
    }

    /// Records an opinion, less its mean so that favouring every throw says nothing.
    pub fn set(&mut self, expert: usize, opinion: [f32; N]) {
        let mean = opinion.iter().sum::<f32>() / N as f32;
        for (leans, weight) in self.leans.iter_mut().zip(opinion) {
            leans[expert] = weight - mean;
        }
    }

    /// The weighted sum of every opinion, turned by every number of steps.
    pub fn blend(&self, weights: &Table<N, E>) -> [f32; N] {
        array::from_fn(|throw| {
            let mut lanes = [0.0; 8];
            for (turn, weights) in weights.iter().enumerate() {
                let leans = &self.leans[steps::<N>(turn, throw)];
                for (weights, leans) in weights.chunks_exact(8).zip(leans.chunks_exact(8)) {
                    for lane in 0..8 {
                        lanes[lane] += weights[lane] * leans[lane];
                    }
                }
            }
            lanes.iter().sum()
        })
    }

    /// What each turned opinion earns when leaning toward a throw pays `rewards[throw]`.
    pub fn credit(&self, rewards: [f32; N]) -> Table<N, E> {
        let mut credits = [[0.0; E]; N];
        for (turn, credits) in credits.iter_mut().enumerate() {
            let rewards: [f32; N] = array::from_fn(|throw| rewards[(throw + turn) % N]);
            for (expert, credit) in credits.iter_mut().enumerate() {
                *credit = (0..N).map(|throw| rewards[throw] * self.leans[throw][expert]).sum();
            }
        }
        credits
    }
}
