//! Scripted players, and tests that set them against the mind and the habit finder.

mod copies;
mod habits;
mod matches;

use rand::RngExt;
use rand::rngs::StdRng;

/// Rounds as `(player, computer)`, oldest first.
type History = [(usize, usize)];

/// Picks a player's next throw from the number of throws in the game and the rounds so far.
type Script = fn(usize, &History, &mut StdRng) -> usize;

/// The computer's gain in a round, worked out independently of the code under test.
fn computer_gain(throws: usize, (player, computer): (usize, usize)) -> i32 {
    [0, 1, -1, 1, -1][(computer + throws - player) % throws]
}

fn constant(_: usize, _: &History, _: &mut StdRng) -> usize {
    0
}

fn cycling(throws: usize, history: &History, _: &mut StdRng) -> usize {
    history.len() % throws
}

fn win_stay_lose_shift(throws: usize, history: &History, _: &mut StdRng) -> usize {
    match history.last() {
        Some(&round) if computer_gain(throws, round) < 0 => round.0,
        Some(&(player, _)) => (player + 1) % throws,
        None => 0,
    }
}

fn uniform(throws: usize, _: &History, rng: &mut StdRng) -> usize {
    rng.random_range(0..throws)
}
