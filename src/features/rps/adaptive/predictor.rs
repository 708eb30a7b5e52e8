//! Joins the layers: experts guess, advisers combine the guesses, a referee picks, and a purse
//! limits the stake.
//!
//! The advisers are of two kinds. The mixer adds up many weak hints, which suits people. The
//! followers back the few experts who are winning, which is quicker against a rigid strategy.

use super::experts::{EXPERTS, Experts};
use super::mixer::Mixer;
use super::panel::Panel;
use super::purse::{Bet, Purse};
use super::referee::{ADVISERS, MIXER, Referee};
use super::round::{Round, gains, only};
use super::scoreboard::Scoreboard;

/// About how many rounds each follower remembers. The short one keeps up with a player who
/// keeps changing strategy, and the long one finds a slight but steady bias.
const SPANS: [f32; ADVISERS - 1] = [4.0, 1000.0];
/// How many imaginary even throws water down an expert's evidence before the mixer hears it.
const DOUBT: f32 = 2.5;

/// A mind for the game of `N` throws.
pub struct Predictor<const N: usize> {
    experts: Experts<N>,
    /// The experts' favourites for the coming round.
    votes: Panel<N, EXPERTS>,
    mixer: Mixer<N>,
    followers: [Scoreboard<EXPERTS>; SPANS.len()],
    referee: Referee<N>,
    /// What it would hold, had it played every round that it has seen.
    pub purse: Purse,
}

impl<const N: usize> Predictor<N> {
    pub fn new() -> Self {
        Predictor {
            experts: Experts::new(),
            votes: Panel::new(),
            mixer: Mixer::new(),
            followers: SPANS.map(Scoreboard::new),
            referee: Referee::new(),
            purse: Purse::default(),
        }
    }

    pub fn observe(&mut self, round: Round) {
        if round.player < N && round.computer < N {
            self.purse = self.purse.settle(self.bet(self.purse).gains[round.player]);
            self.learn(round.player);
            self.look_ahead(round);
        }
    }

    /// Backs the referee's advice as far as `purse` can afford.
    pub fn bet(&self, purse: Purse) -> Bet<N> {
        purse.bet(self.referee.lean())
    }

    /// Judges everyone by what their advice would have won, not by how the round really went:
    /// luck then plays no part, and rounds against a random computer teach as much as any.
    fn learn(&mut self, thrown: usize) {
        let rewards = gains(only::<N>(thrown));
        self.mixer.learn(thrown);
        let credits = self.votes.credit(rewards);
        for follower in &mut self.followers {
            follower.add(&credits);
        }
        self.referee.learn(rewards);
    }

    fn look_ahead(&mut self, round: Round) {
        let evidence = self.experts.observe(round);
        self.votes = evidence.votes();

        let mut advice = Panel::new();
        advice.set(MIXER, gains(self.mixer.forecast(evidence.shares(DOUBT))));
        for (seat, follower) in (MIXER + 1..).zip(&self.followers) {
            advice.set(seat, self.votes.blend(&follower.leaders()));
        }
        self.referee.weigh(advice.votes());
    }
}
