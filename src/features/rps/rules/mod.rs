//! The rules of a match: who took a round, the score, and when it is over.

#[cfg(test)]
mod tests;
mod variant;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
pub use variant::{Throw, Variant};

/// Ties in a row that end a best-of match in a draw. By chance, 1 in 59,049.
pub const TIE_CAP: usize = 10;

/// Whoever opened the game is `Home`; the computer or the challenged member is `Away`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Home,
    Away,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Home, Side::Away];

    pub fn other(self) -> Side {
        match self {
            Side::Home => Side::Away,
            Side::Away => Side::Home,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    /// Ties are replayed.
    BestOf(u32),
    /// Exactly this many throws, ties included.
    Rounds(u32),
}

impl Length {
    /// A head start must leave both sides something to play for.
    pub fn largest_head_start(self) -> u32 {
        match self {
            Length::BestOf(games) => games / 2,
            Length::Rounds(rounds) => rounds.saturating_sub(1),
        }
    }

    pub fn is_single(self) -> bool {
        matches!(self, Length::BestOf(1) | Length::Rounds(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub variant: Variant,
    pub length: Length,
    /// Who starts how many rounds up.
    pub head_start: Option<(Side, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won(Side),
    Drawn,
}

impl Verdict {
    pub fn winner(self) -> Option<Side> {
        match self {
            Verdict::Won(side) => Some(side),
            Verdict::Drawn => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub terms: Terms,
    pub rounds: Vec<[Throw; 2]>,
}

impl Match {
    pub fn new(terms: Terms) -> Match {
        Match { terms, rounds: Vec::new() }
    }

    /// The number of the round being played, from 1.
    pub fn round(&self) -> usize {
        self.rounds.len() + 1
    }

    /// Who took a round. `None` is a tie.
    pub fn judge(&self, throws: [Throw; 2]) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.terms.variant.beats(throws[side], throws[side.other()]))
    }

    pub fn score(&self) -> [u32; 2] {
        self.scores().last().unwrap_or_default()
    }

    /// The score at the start, and after each round that someone took.
    fn scores(&self) -> impl Iterator<Item = [u32; 2]> {
        let mut score = [0; 2];
        if let Some((side, rounds)) = self.terms.head_start {
            score[side] = rounds;
        }
        let takers = self.rounds.iter().filter_map(|&throws| self.judge(throws));
        std::iter::once(score).chain(takers.map(move |side| {
            score[side] += 1;
            score
        }))
    }

    pub fn worst_deficit(&self, side: Side) -> u32 {
        self.scores()
            .map(|score| score[side.other()].saturating_sub(score[side]))
            .max()
            .unwrap_or(0)
    }

    pub fn ties_in_a_row(&self) -> usize {
        self.rounds.iter().rev().take_while(|&&throws| self.judge(throws).is_none()).count()
    }

    /// `None` while the match goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        let score = self.score();
        let leader = Side::BOTH.into_iter().find(|&side| score[side] > score[side.other()]);
        match self.terms.length {
            Length::Rounds(rounds) => (self.rounds.len() >= rounds as usize)
                .then(|| leader.map_or(Verdict::Drawn, Verdict::Won)),
            Length::BestOf(games) => match leader {
                Some(side) if score[side] > games / 2 => Some(Verdict::Won(side)),
                _ => (self.ties_in_a_row() >= TIE_CAP).then_some(Verdict::Drawn),
            },
        }
    }
}
