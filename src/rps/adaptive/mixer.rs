//! Adds the experts' opinions into one forecast, by logistic regression trained as it plays.

use std::array;

use super::panel::{Panel, Table};
use super::round::{only, softmax};

const RATE: f32 = 0.05;
const TURNED_RATE: f32 = 0.03;
const CAUTION: f32 = 0.3;
const KEEP: f32 = 0.999;
const PRIOR: f32 = 0.05;

pub struct Mixer<const N: usize, const E: usize> {
    weights: Table<N, E>,
    squares: Table<N, E>,
    forecast: [f32; N],
    direct: usize,
}

impl<const N: usize, const E: usize> Mixer<N, E> {
    /// The first `direct` experts forecast the player's throw, and start out trusted.
    pub fn new(direct: usize) -> Self {
        let mut weights = [[0.0; E]; N];
        weights[0][..direct].fill(PRIOR);
        Mixer { weights, squares: [[CAUTION; E]; N], forecast: [1.0 / N as f32; N], direct }
    }

    pub fn forecast(&mut self, panel: &Panel<N, E>) -> [f32; N] {
        self.forecast = softmax(panel.blend(&self.weights));
        self.forecast
    }

    pub fn learn(&mut self, panel: &Panel<N, E>, thrown: usize) {
        let thrown = only::<N>(thrown);
        let slopes = panel.credit(array::from_fn(|throw| thrown[throw] - self.forecast[throw]));
        let (keep, direct) = (KEEP, self.direct);
        let (straight, turned) = (RATE, TURNED_RATE);
        for (turn, slopes) in slopes.iter().enumerate() {
            for (expert, slope) in slopes.iter().enumerate() {
                let rate = if turn == 0 && expert < direct { straight } else { turned };
                let square = &mut self.squares[turn][expert];
                *square += slope * slope;
                let weight = &mut self.weights[turn][expert];
                *weight = *weight * keep + rate * slope / square.sqrt();
            }
        }
    }
}
