//! Adds all the experts' opinions into one forecast, by logistic regression trained as it plays.

use std::array;

use super::experts::EXPERTS;
use super::panel::{Panel, TURNS, Table};
use super::prior;
use super::round::{only, softmax};

/// The learning rate.
const RATE: f32 = 0.05;
/// Where the sums of squared slopes start, which keeps the first steps small.
const CAUTION: f32 = 2.0;

/// A weight for every turn of every expert's opinion.
pub struct Mixer<const N: usize> {
    weights: Table<EXPERTS>,
    /// The sum of each weight's squared slopes. Dividing a step by its root (AdaGrad) lets
    /// experts who seldom speak learn as fast as those who always do.
    squares: Table<EXPERTS>,
    /// The last forecast and what it was made from, kept to learn from.
    opinions: Panel<N, EXPERTS>,
    forecast: [f32; N],
}

impl<const N: usize> Mixer<N> {
    pub fn new() -> Self {
        Mixer {
            weights: prior::weights(),
            squares: [[CAUTION; EXPERTS]; TURNS],
            opinions: Panel::new(),
            forecast: [1.0 / N as f32; N],
        }
    }

    /// How likely the player is to make each throw next.
    pub fn forecast(&mut self, opinions: Panel<N, EXPERTS>) -> [f32; N] {
        self.forecast = opinions.blend(&self.weights);
        softmax(&mut self.forecast);
        self.opinions = opinions;
        self.forecast
    }

    /// Shifts weight toward the opinions that would have improved the last forecast.
    pub fn learn(&mut self, thrown: usize) {
        let truth = only::<N>(thrown);
        let errors = array::from_fn(|throw| truth[throw] - self.forecast[throw]);
        let slopes = self.opinions.credit(errors);
        let weights = self.weights.as_flattened_mut().iter_mut();
        let squares = self.squares.as_flattened_mut();
        for ((weight, square), slope) in weights.zip(squares).zip(slopes.as_flattened()) {
            *square += slope * slope;
            *weight += RATE * slope / square.sqrt();
        }
    }
}
