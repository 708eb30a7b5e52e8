//! The experts: simple guesses at the next round, each right about a different kind of player.

use std::collections::VecDeque;

use super::MEMORY;
use super::counter::Clue::{self, Computer, Outcome, Player, Step};
use super::counter::{Counter, View};
use super::matcher::{Match, Matcher};
use super::panel::Panel;
use super::round::{Round, only};

/// Each view gives three experts, one for each of its tallies.
const VIEWS: [View; 14] = [
    absolute(&[]),
    absolute(&[Player(0)]),
    absolute(&[Player(0), Player(1)]),
    absolute(&[Player(0), Player(1), Player(2)]),
    absolute(&[Computer(0)]),
    absolute(&[Computer(0), Computer(1)]),
    absolute(&[Player(0), Computer(0)]),
    absolute(&[Player(0), Computer(0), Player(1)]),
    relative(Computer(0), &[]),
    relative(Player(0), &[]),
    relative(Player(0), &[Outcome(0)]),
    relative(Player(0), &[Step(0)]),
    relative(Player(0), &[Outcome(0), Step(0)]),
    relative(Player(0), &[Step(0), Step(1)]),
];

/// One for the player's throws, one for the computer's and one for both together.
const MATCHERS: usize = 3;

/// The experts who guess the player's throw. They sit first on the panel.
const DIRECT: usize = 2 * VIEWS.len() + MATCHERS;

/// The rest guess the computer's throw, as a player trying to outwit it would.
pub const EXPERTS: usize = DIRECT + VIEWS.len() + MATCHERS;

/// How many counted throws each round of a match is worth as evidence.
const MATCH_WORTH: f32 = 0.3;

const fn absolute(clues: &'static [Clue]) -> View {
    View { clues, origin: None }
}

const fn relative(origin: Clue, clues: &'static [Clue]) -> View {
    View { clues, origin: Some(origin) }
}

/// What the experts remember.
pub struct Experts<const N: usize> {
    /// Newest first.
    history: VecDeque<Round>,
    counters: [Counter<N>; VIEWS.len()],
    matchers: [Matcher; MATCHERS],
}

impl<const N: usize> Experts<N> {
    pub fn new() -> Self {
        Experts {
            history: VecDeque::new(),
            counters: VIEWS.map(Counter::new),
            matchers: Default::default(),
        }
    }

    /// Takes in a round, and gives each expert's evidence for each throw in the next.
    pub fn observe(&mut self, round: Round) -> Panel<N, EXPERTS> {
        self.history.push_front(round);
        self.history.truncate(MEMORY);

        let mut evidence = Panel::new();
        for (index, counter) in self.counters.iter_mut().enumerate() {
            counter.count(round);
            let tallies = counter.advance(&self.history);
            evidence.set(index, tallies.lasting);
            evidence.set(VIEWS.len() + index, tallies.fresh);
            evidence.set(DIRECT + index, tallies.mirror);
        }

        let symbols = [round.player, round.computer, round.player * N + round.computer];
        for (index, (matcher, symbol)) in self.matchers.iter_mut().zip(symbols).enumerate() {
            if let Some(Match { length, sequel }) = matcher.observe(symbol as i16) {
                let backing = |throw| only(throw).map(|one| one * f32::from(length) * MATCH_WORTH);
                let Round { player, computer } = self.history[sequel];
                evidence.set(DIRECT - MATCHERS + index, backing(player));
                evidence.set(EXPERTS - MATCHERS + index, backing(computer));
            }
        }
        evidence
    }
}
