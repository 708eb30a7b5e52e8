//! A single-elimination bracket. Entrants are known here only by their number.

use serde::{Deserialize, Serialize};

pub const MAX_ENTRANTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Number(pub usize);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bout {
    pub sides: [Option<Number>; 2],
    pub score: [u32; 2],
    /// `None` while it is still to be played.
    pub decision: Option<Decision>,
}

/// How a bout was settled, and which side goes through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Won(usize),
    CoinToss(usize),
    Bye(usize),
    /// Both were absent, or neither side had anyone. The next opponent gets a bye.
    Nobody,
}

impl Bout {
    fn new(sides: [Option<Number>; 2]) -> Bout {
        let decision = match sides {
            [Some(_), Some(_)] => None,
            [Some(_), None] => Some(Decision::Bye(0)),
            [None, Some(_)] => Some(Decision::Bye(1)),
            [None, None] => Some(Decision::Nobody),
        };
        Bout { sides, score: [0; 2], decision }
    }

    pub fn winning_side(&self) -> Option<usize> {
        match self.decision? {
            Decision::Won(side) | Decision::CoinToss(side) | Decision::Bye(side) => Some(side % 2),
            Decision::Nobody => None,
        }
    }

    pub fn winner(&self) -> Option<Number> {
        self.sides[self.winning_side()?]
    }

    pub fn has(&self, entrant: Number) -> bool {
        self.sides.contains(&Some(entrant))
    }
}

/// How many people a round holds, byes included, which is what it is named for.
pub fn headcount(round: &[Bout]) -> usize {
    round.iter().flat_map(|bout| bout.sides).flatten().count()
}

/// The rounds reached so far. Bout `i` feeds bout `i / 2` of the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bracket {
    pub rounds: Vec<Vec<Bout>>,
}

impl Bracket {
    /// Draws two or more entrants, who come already shuffled.
    pub fn draw(shuffled: &[Number]) -> Bracket {
        let bouts = shuffled.len().next_power_of_two() / 2;
        // Handing out opponents in bit-reversed order spreads the byes evenly over the bracket.
        let turn =
            |bout: usize| bout.reverse_bits().checked_shr(usize::BITS - bouts.ilog2()).unwrap_or(0);
        let pair = |bout| {
            Bout::new([shuffled.get(bout).copied(), shuffled.get(bouts + turn(bout)).copied()])
        };
        Bracket { rounds: vec![(0..bouts).map(pair).collect()] }
    }

    pub fn current(&self) -> &[Bout] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub fn decide(&mut self, bout: usize, decision: Decision, score: [u32; 2]) {
        if let Some(bout) = self.rounds.last_mut().and_then(|round| round.get_mut(bout)) {
            bout.decision = Some(decision);
            bout.score = score;
        }
    }

    /// Notes how a bout that is still being played stands.
    pub fn keep_score(&mut self, bout: usize, score: [u32; 2]) {
        let bout = self.rounds.last_mut().and_then(|round| round.get_mut(bout));
        if let Some(bout) = bout.filter(|bout| bout.decision.is_none()) {
            bout.score = score;
        }
    }

    fn round_is_decided(&self) -> bool {
        self.current().iter().all(|bout| bout.decision.is_some())
    }

    /// Moves on to the next round that has something to play, if this one is decided.
    /// Returns whether it moved.
    pub fn advance(&mut self, has_left: impl Fn(Number) -> bool) -> bool {
        let before = self.rounds.len();
        while self.round_is_decided() && self.current().len() > 1 {
            let through = |bout: &Bout| bout.winner().filter(|&winner| !has_left(winner));
            let next = self
                .current()
                .as_chunks()
                .0
                .iter()
                .map(|[upper, lower]| Bout::new([through(upper), through(lower)]));
            self.rounds.push(next.collect());
        }
        self.rounds.len() > before
    }

    pub fn is_over(&self) -> bool {
        self.current().len() == 1 && self.round_is_decided()
    }

    /// The final's winner, unless byes alone took them there: they may never have turned up.
    pub fn champion(&self) -> Option<Number> {
        let winner = self.current().first().filter(|_| self.is_over())?.winner()?;
        let contested =
            |bout: &Bout| bout.has(winner) && !matches!(bout.decision, Some(Decision::Bye(_)));
        self.rounds.iter().flatten().any(contested).then_some(winner)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;

    fn drawn(size: usize) -> Bracket {
        Bracket::draw(&(0..size).map(Number).collect::<Vec<_>>())
    }

    #[test]
    fn every_field_is_drawn_whole_with_its_byes_spread_out() {
        for size in 2..=MAX_ENTRANTS {
            let bracket = drawn(size);
            let entrants = |bouts: &[Bout]| {
                bouts.iter().flat_map(|bout| bout.sides).flatten().collect::<HashSet<_>>().len()
            };
            assert_eq!(entrants(bracket.current()), size);
            assert!(bracket.current().iter().all(|bout| bout.sides[0].is_some()));
            let (upper, lower) = bracket.current().split_at(bracket.current().len() / 2);
            assert!(size == 2 || entrants(upper).abs_diff(entrants(lower)) <= 1, "{size}");
        }
    }

    #[test]
    fn byes_alone_make_no_champion() {
        let mut bracket = drawn(3);
        bracket.decide(0, Decision::Nobody, [0; 2]);
        assert!(bracket.advance(|_| false) && bracket.is_over());
        assert_eq!(bracket.champion(), None);
    }

    proptest! {
        #![proptest_config(crate::base::tests::seeded(40))]

        #[test]
        fn every_field_ends_with_at_most_one_champion(absent: u64, sparse: u64, leaves: u64, luck: u64, anyone_absent: bool) {
            let absent = if anyone_absent { absent & sparse } else { 0 };
            let is_absent = |Number(n): Number| absent >> n & 1 == 1;
            let has_left = |Number(n): Number| (leaves & sparse & !absent) >> n & 1 == 1 && anyone_absent;
            for size in 2..=MAX_ENTRANTS {
                let mut bracket = drawn(size);
                let mut beaten = HashSet::new();
                for round in 0.. {
                    prop_assert!(round < 6, "a field of {} did not end", size);
                    let bouts = bracket.current().to_vec();
                    let playing: Vec<_> = bouts.iter().flat_map(|bout| bout.sides).flatten().collect();
                    prop_assert_eq!(playing.iter().collect::<HashSet<_>>().len(), playing.len());
                    prop_assert!(playing.iter().all(|entrant| !beaten.contains(entrant)));
                    for (index, bout) in bouts.iter().enumerate().filter(|(_, bout)| bout.decision.is_none()) {
                        let decision = match bout.sides.map(|side| is_absent(side.unwrap())) {
                            [true, true] => Decision::Nobody,
                            [false, false] => Decision::Won((luck >> (index + round) & 1) as usize),
                            [first_absent, _] => Decision::Won(first_absent.into()),
                        };
                        bracket.decide(index, decision, [0; 2]);
                        let winner = bracket.current()[index].winner();
                        beaten.extend(bout.sides.into_iter().flatten().filter(|&entrant| Some(entrant) != winner));
                    }
                    bracket.advance(has_left);
                    if bracket.is_over() {
                        break;
                    }
                }
                match bracket.champion() {
                    Some(champion) => prop_assert!(!is_absent(champion) && !beaten.contains(&champion)),
                    None => prop_assert!(anyone_absent),
                }
            }
        }
    }
}
