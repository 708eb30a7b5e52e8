//! Rounds, and arithmetic on the circle of throws.

use std::array;

/// One finished round.
#[derive(Clone, Copy, Default)]
pub struct Round {
    pub player: usize,
    pub computer: usize,
}

/// How many steps round the circle lead from one throw to another.
pub fn steps<const N: usize>(from: usize, to: usize) -> usize {
    if to >= from { to - from } else { to + N - from }
}

/// 1 if `ours` beats `theirs`, -1 if it loses and 0 for a tie.
pub fn gain<const N: usize>(ours: usize, theirs: usize) -> f32 {
    match steps::<N>(theirs, ours) {
        0 => 0.0,
        steps if steps % 2 == 1 => 1.0,
        _ => -1.0,
    }
}

/// What each throw gains on average against a forecast of the other side's throw.
pub fn gains<const N: usize>(forecast: [f32; N]) -> [f32; N] {
    array::from_fn(|ours| (0..N).map(|theirs| forecast[theirs] * gain::<N>(ours, theirs)).sum())
}

/// All the weight on one throw.
pub fn only<const N: usize>(throw: usize) -> [f32; N] {
    array::from_fn(|other| f32::from(other == throw))
}

/// All the weight on the highest value, shared equally if there are several.
pub fn best<const N: usize>(values: [f32; N]) -> [f32; N] {
    let highest = values.into_iter().fold(f32::MIN, |a, b| if a > b { a } else { b });
    shares(values.map(|value| f32::from(value >= highest)))
}

/// Shares that grow exponentially with the values.
pub fn softmax<const N: usize>(values: [f32; N]) -> [f32; N] {
    let highest = values.into_iter().fold(f32::MIN, f32::max);
    shares(values.map(|value| (value - highest).exp()))
}

/// The weights, scaled to add up to 1.
pub fn shares<const N: usize>(weights: [f32; N]) -> [f32; N] {
    let scale = weights.iter().sum::<f32>().recip();
    weights.map(|weight| weight * scale)
}
