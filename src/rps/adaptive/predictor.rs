//! Puts the layers together: experts, then a mixer and selectors, then the choice among those.

use super::MEMORY;
use super::counter::Clue::{self, *};
use super::counter::{Counter, Recent};
use super::matcher::Matcher;
use super::mixer::Mixer;
use super::panel::{Panel, Table};
use super::round::{Round, best, gains, only};
use super::selector::Selector;

const SITUATIONS: [(Clue, &[Clue]); 16] = [
    (Nothing, &[]),
    (Nothing, &[Player(0)]),
    (Nothing, &[Computer(0)]),
    (Nothing, &[Player(0), Computer(0)]),
    (Nothing, &[Player(0), Player(1)]),
    (Nothing, &[Computer(0), Computer(1)]),
    (Nothing, &[Player(0), Computer(0), Player(1), Computer(1)]),
    (Player(0), &[]),
    (Computer(0), &[]),
    (Player(1), &[]),
    (Computer(1), &[]),
    (Player(0), &[Outcome(0)]),
    (Player(0), &[PlayerStep(0)]),
    (Computer(0), &[ComputerStep(0)]),
    (Player(0), &[PlayerStep(0), PlayerStep(1)]),
    (Player(0), &[Outcome(0), PlayerStep(0), Outcome(1)]),
];
const EXPERTS: usize = 56;
const ADVISERS: usize = 8;
const FAST: f32 = 0.85;
const DOUBT: f32 = 2.0;
const KEEP_A: f32 = 0.9;
const KEEP_B: f32 = 0.98;
const TOP_KEEP: f32 = 0.98;
const TOP_HEAT: f32 = 0.5;
const FAVOUR: f32 = 6.0;

pub struct Predictor<const N: usize> {
    recent: Recent,
    history: Vec<Round>,
    counters: Vec<Counter<N>>,
    matchers: [Matcher; 3],
    opinions: Panel<N, EXPERTS>,
    votes: Panel<N, EXPERTS>,
    mixer: Mixer<N, EXPERTS>,
    selectors: [Selector<N, EXPERTS>; 3],
    advice: Panel<N, ADVISERS>,
    scores: Table<N, ADVISERS>,
}

impl<const N: usize> Predictor<N> {
    pub fn new() -> Self {
        let counters = |keep| SITUATIONS.map(|(origin, clues)| Counter::new(origin, clues, keep));
        Predictor {
            recent: Recent::default(),
            history: Vec::new(),
            counters: [1.0, FAST, 1.0].into_iter().flat_map(counters).collect(),
            matchers: Default::default(),
            opinions: Panel::new(),
            votes: Panel::new(),
            mixer: Mixer::new(32),
            selectors: [KEEP_A, KEEP_B, 1.0].map(Selector::new),
            advice: Panel::new(),
            scores: [[0.0; ADVISERS]; N],
        }
    }

    pub fn observe(&mut self, round: Round) {
        if round.player >= N || round.computer >= N {
            return;
        }
        let rewards = gains(only::<N>(round.player));
        self.mixer.learn(&self.opinions, round.player);
        let credits = self.votes.credit(rewards);
        for selector in &mut self.selectors {
            selector.learn(&credits);
        }
        let credits = self.advice.credit(rewards);
        for (score, credit) in self.scores.as_flattened_mut().iter_mut().zip(credits.as_flattened())
        {
            *score = *score * TOP_KEEP + credit;
        }

        self.recent.rotate_right(1);
        self.recent[0] = round;
        self.history.insert(0, round);
        self.history.truncate(MEMORY);
        for (expert, counter) in self.counters.iter_mut().enumerate() {
            let throw = if expert < 32 { round.player } else { round.computer };
            let counts = counter.observe(throw, &self.recent);
            let scale = (counts.iter().sum::<f32>() + DOUBT).recip();
            self.opinions.set(expert, counts.map(|count| count * scale));
            self.votes.set(expert, best(counts));
        }
        let symbols = [round.player, round.computer, round.player * N + round.computer];
        for (index, (matcher, symbol)) in self.matchers.iter_mut().zip(symbols).enumerate() {
            let next = self.history[matcher.observe(symbol as u8).0];
            for (expert, throw) in [(48 + index, next.player), (51 + index, next.computer)] {
                self.opinions.set(expert, only(throw));
                self.votes.set(expert, only(throw));
            }
        }

        self.advice.set(0, best(gains(self.mixer.forecast(&self.opinions))));
        for (index, selector) in self.selectors.iter().enumerate() {
            self.advice.set(1 + index, best(selector.advise(&self.votes)));
        }
    }

    /// How likely the computer should be to make each throw next.
    pub fn plan(&self) -> [f32; N] {
        let mut weights = self.scores;
        weights[0][0] += FAVOUR;
        let flat = weights.as_flattened_mut();
        let highest = flat.iter().copied().fold(0.0, f32::max);
        flat.iter_mut().for_each(|score| *score = ((*score - highest) * TOP_HEAT).exp());
        let total: f32 = flat.iter().sum();
        self.advice.blend(&weights).map(|lean| lean / total + 1.0 / N as f32)
    }
}
