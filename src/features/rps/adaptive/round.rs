//! Rounds, and arithmetic on the circle of `N` throws.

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

/// A weight of 1 on one throw and 0 on the others.
pub fn only<const N: usize>(throw: usize) -> [f32; N] {
    array::from_fn(|other| f32::from(other == throw))
}

/// Turns scores into shares that add up to 1 and grow exponentially with the score.
pub fn softmax(scores: &mut [f32]) {
    // Measuring from the highest avoids overflow, and the floor avoids underflow, which is slow.
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in &mut *scores {
        *score = (*score - highest).max(-30.0).exp();
    }
    let total: f32 = scores.iter().sum();
    for score in scores {
        *score /= total;
    }
}
