//! Squares that a piece can reach, and from which no dice ever bring it to the goal.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::track::Landing;
use super::{Board, Track};

const MAX_NAMED: usize = 12;

/// A piece's distance and points.
type State = (u32, u32);

impl Board {
    /// Flaws that do not keep the board from being played, for its author.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |(level, track): (usize, &Track)| {
            let dead_ends = track.dead_ends();
            let last = *dead_ends.last()?;
            let name = |&at: &u32| match track.laps {
                1 => format!("square {at}"),
                _ => format!("square {} of lap {}", track.square(at), track.lap(at)),
            };
            let mut names: Vec<_> = dead_ends.iter().take(MAX_NAMED).map(name).collect();
            if dead_ends.len() > MAX_NAMED {
                names.push(format!("{} more", dead_ends.len() - MAX_NAMED));
            }
            let level = if self.is_cup() { format!("on track {level}, ") } else { String::new() };
            let why = if track.exact && track.dice == 2 && last + 1 == track.goal() {
                "two dice cannot roll the 1 that `exact` asks for; put a jump there, or use one die"
            } else if track.exact
                && track.showdown.is_some()
                && last + track.rolls(false)[0] > track.goal()
            {
                "no throw's die rolls as low as `exact` asks for; put a jump there, or a 1 on a die"
            } else {
                "every way on ends in a pit or leads round for ever"
            };
            Some(format!("{level}a piece can never finish from {}: {why}", names.join(", ")))
        };
        (1..).zip(self.tracks()).filter_map(warning).collect()
    }
}

impl Track {
    /// As distances. The tiger is left out: being caught by it is the game.
    fn dead_ends(&self) -> BTreeSet<u32> {
        let (first, later) = (self.rolls(true), self.rolls(false));
        let state = |at, points| (if self.target.is_some() { self.square(at) } else { at }, points);
        let mut sources: HashMap<State, Vec<State>> = HashMap::new();
        let mut hopeful = Vec::new();
        let mut reached = HashSet::from([(0, 0)]);
        let mut unexplored = vec![(0, 0)];
        while let Some(from) = unexplored.pop() {
            for &steps in later.iter().chain(first.iter().filter(|_| from == (0, 0))) {
                let Landing { landed, at, points, in_pit } = self.advance(from.0, from.1, steps);
                if in_pit {
                    continue;
                }
                if self.score(at, points) >= self.goal() {
                    hopeful.push(from);
                    continue;
                }
                sources.entry(state(at, points)).or_default().push(from);
                // A bump can put a piece where no roll does, but it cannot be counted on to help.
                let bumped =
                    (self.bump && landed != from.0 && self.square(at) != 0).then(|| at - 1);
                let next = [Some(at), bumped].into_iter().flatten().map(|at| state(at, points));
                unexplored.extend(next.filter(|&next| reached.insert(next)));
            }
        }
        while let Some(state) = hopeful.pop() {
            if reached.remove(&state) {
                hopeful.extend(sources.remove(&state).unwrap_or_default());
            }
        }
        reached.into_iter().map(|(at, _)| at).collect()
    }
}
