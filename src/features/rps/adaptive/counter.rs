//! Counts what was thrown the other times that the last few rounds looked as they do now.

use std::array;
use std::collections::VecDeque;

use super::round::{Round, only, steps};

/// How much of a fresh tally is kept each time its situation comes up again.
const FRESH: f32 = 0.6;
/// The same for the tally of the computer's throws.
const MIRROR: f32 = 0.7;
/// Counts stop fading here, short of the subnormal floats that processors are slow with.
const TRACE: f32 = 1e-6;

/// A fact about a recent round, as a number below `N`. Round 0 is the latest.
#[derive(Clone, Copy)]
pub enum Clue {
    /// The player's throw.
    Player(usize),
    /// The computer's throw.
    Computer(usize),
    /// How the round ended, as the steps from the computer's throw to the player's.
    Outcome(usize),
    /// The steps to the player's throw from their throw before it.
    Step(usize),
}

impl Clue {
    fn read<const N: usize>(self, history: &VecDeque<Round>) -> usize {
        // Rounds before the first read as ties on rock, which misfiles three throws at most.
        let round = |ago| history.get(ago).copied().unwrap_or_default();
        match self {
            Clue::Player(ago) => round(ago).player,
            Clue::Computer(ago) => round(ago).computer,
            Clue::Outcome(ago) => steps::<N>(round(ago).computer, round(ago).player),
            Clue::Step(ago) => steps::<N>(round(ago + 1).player, round(ago).player),
        }
    }
}

/// One way of looking at the recent past.
#[derive(Clone, Copy)]
pub struct View {
    /// What tells one situation from another.
    pub clues: &'static [Clue],
    /// If set, throws are counted as steps from this one. "Repeats after a win" is then one
    /// lesson, instead of one for each throw.
    pub origin: Option<Clue>,
}

/// How often each throw was made in one situation.
#[derive(Clone, Copy)]
pub struct Tallies<const N: usize> {
    /// All the player's throws.
    pub lasting: [f32; N],
    /// Mostly the player's last few throws, since people change their minds.
    pub fresh: [f32; N],
    /// The computer's last few: what a player who studies the computer expects of it.
    pub mirror: [f32; N],
}

/// The tallies for every situation that a view tells apart.
pub struct Counter<const N: usize> {
    view: View,
    tallies: Vec<Tallies<N>>,
    /// The situation in which the coming round is played, and the origin for its throws.
    situation: usize,
    origin: usize,
}

impl<const N: usize> Counter<N> {
    pub fn new(view: View) -> Self {
        let empty = Tallies { lasting: [0.0; N], fresh: [0.0; N], mirror: [0.0; N] };
        let situations = view.clues.iter().map(|_| N).product();
        Counter { view, tallies: vec![empty; situations], situation: 0, origin: 0 }
    }

    /// Counts a round under the situation in which it was played.
    pub fn count(&mut self, round: Round) {
        let add = |tally: &mut [f32; N], throw, keep: f32| {
            let thrown = only::<N>(steps::<N>(self.origin, throw));
            *tally = array::from_fn(|step| (tally[step] * keep).max(TRACE) + thrown[step]);
        };
        let tallies = &mut self.tallies[self.situation];
        add(&mut tallies.lasting, round.player, 1.0);
        add(&mut tallies.fresh, round.player, FRESH);
        add(&mut tallies.mirror, round.computer, MIRROR);
    }

    /// Moves to the situation that `history` (newest first) leads to, and gives its tallies.
    pub fn advance(&mut self, history: &VecDeque<Round>) -> Tallies<N> {
        let read = |clue: &Clue| clue.read::<N>(history);
        self.origin = self.view.origin.as_ref().map_or(0, read);
        // The clues are the digits of a number in base `N`.
        self.situation = self.view.clues.iter().fold(0, |high, clue| high * N + read(clue));

        let by_throw =
            |tally: &[f32; N]| array::from_fn(|throw| tally[steps::<N>(self.origin, throw)]);
        let tallies = &self.tallies[self.situation];
        Tallies {
            lasting: by_throw(&tallies.lasting),
            fresh: by_throw(&tallies.fresh),
            mirror: by_throw(&tallies.mirror),
        }
    }
}
