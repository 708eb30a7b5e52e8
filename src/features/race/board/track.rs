//! One track, and what it does to a piece that moves alone.
//!
//! A *distance* counts steps from the start, over laps and past the finish. A *square* is the
//! place on the track that a distance comes to; square 0 is the start.

use std::collections::HashSet;

use serde::Deserialize;

use super::{Colours, Showdown, Symbols};

/// The colours and scenery of a track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Speedway,
    Turf,
    Parlour,
    Island,
    Jungle,
    Snow,
    Desert,
    Space,
}

/// How the squares are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Loop,
    Ring,
    Straight,
    Zigzag,
    Trail,
}

impl Shape {
    /// Whether the last square is the start again.
    pub fn is_closed(self) -> bool {
        matches!(self, Shape::Loop | Shape::Ring)
    }
}

/// What makes a square special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Jump { to: u32 },
    Pit,
    Prize { points: i32 },
}

/// What a jump is called and drawn as. The rules treat them all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Ladder,
    Chute,
    Boost,
    Setback,
    Restart,
}

impl Jump {
    pub fn emoji(self) -> &'static str {
        match self {
            Jump::Ladder => "🪜",
            Jump::Chute => "🛝",
            Jump::Boost => "🚀",
            Jump::Setback => "🍌",
            Jump::Restart => "💥",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiger {
    /// The turns that pass before it first moves.
    pub sleeps: u32,
    /// Squares a turn.
    pub speed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Track {
    pub name: Option<String>,
    pub theme: Theme,
    pub colours: Colours,
    pub emoji: Symbols,
    pub shape: Shape,
    pub squares: u32,
    pub laps: u32,
    pub dice: u32,
    /// Extra steps for rolling two of a kind.
    pub doubles: u32,
    /// Whether landing on an occupied square costs a step.
    pub bump: bool,
    /// Whether a roll past the finish is lost.
    pub exact: bool,
    /// The points that win, on a track that has no finish line.
    pub target: Option<u32>,
    pub tiger: Option<Tiger>,
    pub showdown: Option<Showdown>,
    /// Indexed by square. Jumps never form a loop.
    pub(super) marks: Vec<Option<Mark>>,
}

/// Where a roll takes a piece, as distances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    /// Where the dice alone lead.
    pub landed: u32,
    /// Where the jumps from there end.
    pub at: u32,
    pub points: u32,
    pub in_pit: bool,
}

impl Track {
    pub fn mark(&self, square: u32) -> Option<Mark> {
        self.marks.get(square as usize).copied().flatten()
    }

    /// The score that finishes the track.
    pub fn goal(&self) -> u32 {
        self.target.unwrap_or(self.squares * self.laps)
    }

    /// What pieces are ranked by: points if there is a target, otherwise distance.
    pub fn score(&self, distance: u32, points: u32) -> u32 {
        if self.target.is_some() { points } else { distance }
    }

    pub fn is_home(&self, distance: u32) -> bool {
        self.target.is_none() && distance >= self.goal()
    }

    /// The square at a distance; the last one for a piece that is home.
    pub fn square(&self, distance: u32) -> u32 {
        if self.is_home(distance) { self.squares } else { distance % self.squares }
    }

    /// The lap at a distance, counted from 1.
    pub fn lap(&self, distance: u32) -> u32 {
        (distance / self.squares + 1).min(self.laps)
    }

    /// The jump that starts on a square, if one does.
    pub fn jump(&self, square: u32) -> Option<Jump> {
        let Some(Mark::Jump { to }) = self.mark(square) else {
            return None;
        };
        Some(match self.shape {
            _ if to == 0 => Jump::Restart,
            Shape::Zigzag if to > square => Jump::Ladder,
            Shape::Zigzag => Jump::Chute,
            _ if to > square => Jump::Boost,
            _ => Jump::Setback,
        })
    }

    /// The extra steps that these dice earn.
    pub fn bonus(&self, dice: &[u8]) -> u32 {
        match dice {
            [first, second] if first == second => self.doubles,
            _ => 0,
        }
    }

    pub fn steps(&self, dice: &[u8]) -> u32 {
        dice.iter().map(|&die| u32::from(die)).sum::<u32>() + self.bonus(dice)
    }

    /// Moves a piece that has come a distance and holds some points.
    pub fn advance(&self, from: u32, points: u32, steps: u32) -> Landing {
        if self.exact && from + steps > self.goal() {
            return Landing { landed: from, at: from, points, in_pit: false };
        }
        let landed = from + steps;
        let mut at = landed;
        while let Some(Mark::Jump { to }) = self.mark(self.square(at)) {
            at = at - self.square(at) + to;
        }
        let mark = self.mark(self.square(at));
        let points = match mark {
            Some(Mark::Prize { points: prize }) => points.saturating_add_signed(prize),
            _ => points,
        };
        Landing { landed, at, points, in_pit: mark == Some(Mark::Pit) }
    }

    /// The tiger's square after some turns on this track, once it is awake. It never gets home.
    pub fn tiger_square(&self, turns: u32) -> Option<u32> {
        let tiger = self.tiger.filter(|tiger| turns > tiger.sleeps)?;
        Some(((turns - tiger.sleeps) * tiger.speed).min(self.squares - 1))
    }

    /// Every number of steps that the dice can give, on the first turn or on a later one.
    pub(super) fn rolls(&self, is_first: bool) -> Vec<u32> {
        let mut rolls: Vec<u32> = match self.showdown.as_ref().filter(|_| !is_first) {
            Some(Showdown { dice, beat, hold }) => (dice.as_flattened().iter())
                .flat_map(|&face| [0, *beat, *hold].map(|extra| u32::from(face) + extra))
                .collect(),
            None => (1..=6)
                .flat_map(|first| (1..=6).map(move |second| [first, second]))
                .map(|dice| self.steps(&dice[..self.dice as usize]))
                .collect(),
        };
        rolls.sort_unstable();
        rolls.dedup();
        rolls
    }

    /// Whether the luckiest dice bring a lone piece to the goal within a number of turns.
    pub(super) fn can_be_finished(&self, within: u32) -> bool {
        let (first, later) = (self.rolls(true), self.rolls(false));
        // Arriving sooner is never worse, even with a tiger, so each state is visited once.
        let mut seen = HashSet::new();
        let mut states = vec![(0, 0)];
        for turn in 1..=within {
            for (from, points) in std::mem::take(&mut states) {
                for &steps in if turn == 1 { &first } else { &later } {
                    let Landing { at, points, in_pit, .. } = self.advance(from, points, steps);
                    if in_pit || self.tiger_square(turn).is_some_and(|tiger| at <= tiger) {
                        continue;
                    }
                    if self.score(at, points) >= self.goal() {
                        return true;
                    }
                    let at = if self.target.is_some() { self.square(at) } else { at };
                    if seen.insert((at, points)) {
                        states.push((at, points));
                    }
                }
            }
        }
        false
    }
}
