//! Bounds what anyone can win, by staking on a prediction only a share of what predictions have won.
//!
//! Uniform play gains nothing and loses nothing, whoever it meets, so the computer's expected result
//! is the sum of its bets. Each is paid from the purse, and none can empty it. So no player can
//! expect to take more than was put in. The idea is from Ganzfried and Sandholm, *Safe Opponent
//! Exploitation* (2015).

use serde::{Deserialize, Serialize};

use super::round::gains;

/// One round won, in the whole units that a purse is stored in.
const ROUND: i64 = 1_000_000;
/// What a new purse holds.
const ALLOWANCE: i64 = ROUND * 28 / 10;
/// Added for each round played, so that an emptied purse can try again.
const INCOME: i64 = ROUND / 400;
/// Winnings beyond this are put away, where a player who starts to copy it cannot reach them.
const FULL: i64 = 12 * ROUND;
/// The share of the purse that one round may lose.
const STAKE: f32 = 0.4;

/// What the computer can afford to lose to one player, stored as its distance from a new purse.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Purse(pub i64);

/// A bet's wins less losses against one throw, averaged over the computer's own chance.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gain(i64);

/// The computer's odds for one round.
pub struct Bet<const N: usize> {
    /// How likely it is to make each throw.
    shares: [f32; N],
    /// By the player's throw.
    pub gains: [Gain; N],
}

impl Purse {
    /// Departs from uniform play by as much of `lean` as it can afford.
    pub(super) fn bet<const N: usize>(self, lean: [f32; N]) -> Bet<N> {
        let losses = gains(lean).map(|loss| loss * ROUND as f32);
        let worst = losses.into_iter().fold(1.0, f32::max);
        let boldness = (STAKE * self.held() as f32 / worst).clamp(0.0, 1.0);
        Bet {
            shares: lean.map(|lean| 1.0 / N as f32 + lean * boldness),
            gains: losses.map(|loss| Gain((-loss * boldness).floor() as i64)),
        }
    }

    /// Bets placed side by side can together lose more than it holds. It then stays in debt, and
    /// stakes nothing, until its income has paid that off.
    pub fn settle(self, gain: Gain) -> Purse {
        Purse(self.0.saturating_add(gain.0 + INCOME).min(FULL - ALLOWANCE))
    }

    /// Puts earlier winnings away, so that what follows is bounded as a newcomer's match is.
    pub fn afresh(self) -> Purse {
        Purse(self.0.min(0))
    }

    pub fn rounds(self) -> f64 {
        self.held() as f64 / ROUND as f64
    }

    fn held(self) -> i64 {
        self.0.saturating_add(ALLOWANCE)
    }
}

impl<const N: usize> Bet<N> {
    /// The throw whose share of the interval from 0 to 1 holds `chance`, and the gains.
    pub fn place(self, chance: f64) -> (usize, Vec<Gain>) {
        let mut reached = 0.0;
        let holds_chance = |&share: &f32| {
            reached += f64::from(share);
            chance < reached
        };
        (self.shares.iter().position(holds_chance).unwrap_or(N - 1), self.gains.to_vec())
    }
}
