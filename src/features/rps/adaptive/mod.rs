//! An opponent that learns the player, as `docs/adaptive.md` explains.
//!
//! Throws are indexes below `N`, which is 3 or 5, and `a` beats `b` when `(a - b) mod N` is odd.
//! Nothing here reads a clock or a generator: the same history always gives the same mind.
//! Start reading at `predictor.rs`, which joins the other files together.

mod counter;
mod experts;
mod habit;
mod matcher;
mod mixer;
mod panel;
mod predictor;
mod prior;
mod purse;
mod referee;
mod round;
mod scoreboard;
#[cfg(test)]
mod tests;

pub use habit::{Cue, Habit, Response, habit};
use predictor::Predictor;
pub use purse::{Gain, Purse};
use round::Round;

/// How many rounds of a player's history are kept.
pub const MEMORY: usize = 1000;

/// What the computer has learned about one player.
///
/// Throws are numbered rock 0, paper 1, scissors 2 and, in the five-throw game, Spock 3 and
/// lizard 4. A player who knows its exact odds can expect to get no more than 2.8 rounds ahead of
/// it, and one more for each 400 rounds played.
///
/// ```
/// let (rock, paper) = (0, 1);
/// let mut mind = rocknroll::Mind::new(3);
/// for _ in 0..20 {
///     let computer = mind.choose(0.5);
///     mind.observe(rock, computer);
/// }
/// assert_eq!(mind.choose(0.5), paper);
/// ```
pub struct Mind(Variant);

/// The number of throws is fixed at compile time so that the inner loops unroll.
enum Variant {
    Three(Box<Predictor<3>>),
    Five(Box<Predictor<5>>),
}

impl Mind {
    /// A mind that has seen nothing, for a game of 3 or 5 throws. Any other number is taken as 3.
    pub fn new(throws: usize) -> Mind {
        Mind(match throws {
            5 => Variant::Five(Box::new(Predictor::new())),
            _ => Variant::Three(Box::new(Predictor::new())),
        })
    }

    /// Learns from a finished round. A round with a throw that is not in the game is ignored.
    ///
    /// `computer` is what the player saw the computer throw, whether or not this mind chose it.
    pub fn observe(&mut self, player: usize, computer: usize) {
        let round = Round { player, computer };
        match &mut self.0 {
            Variant::Three(predictor) => predictor.observe(round),
            Variant::Five(predictor) => predictor.observe(round),
        }
    }

    /// The computer's next throw.
    ///
    /// `chance` is the only randomness, and should be drawn uniformly from `[0, 1)` for each
    /// throw. Any other value, even NaN, still gives a throw that is in the game.
    pub fn choose(&self, chance: f64) -> usize {
        let purse = match &self.0 {
            Variant::Three(predictor) => predictor.purse,
            Variant::Five(predictor) => predictor.purse,
        };
        self.wager(purse, chance).0
    }

    /// The next throw, staked from a purse that the caller keeps, and what that purse gains by
    /// each throw that the player may make.
    ///
    /// A mind rebuilt from only the latest rounds needs this: its own purse would forget old losses.
    pub(crate) fn wager(&self, purse: Purse, chance: f64) -> (usize, Vec<Gain>) {
        match &self.0 {
            Variant::Three(predictor) => predictor.bet(purse).place(chance),
            Variant::Five(predictor) => predictor.bet(purse).place(chance),
        }
    }
}
