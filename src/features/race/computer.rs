//! How computers throw in a showdown: they read the board, and learn a person who races alone.

use serde::{Deserialize, Serialize};

use super::board::Throw;
use super::rules::Seat;
use super::strategy::{Forecast, Reading};
use crate::features::rps::adaptive::Mind;

/// About six races.
const MEMORY: usize = 60;
/// How finely a mind's odds are read.
const SAMPLES: usize = 6;

/// A person's throws, each beside the one that the leader's square called for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits(Vec<(Throw, Throw)>);

impl Habits {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes a throw, given the race as it stood when it was made.
    pub fn learn(&mut self, reading: &Reading, person: Seat, throw: Throw) {
        self.0.push((throw, cue(reading, person)));
        self.0.drain(..self.0.len().saturating_sub(MEMORY));
    }

    /// A habit may be a favourite throw, or a way of answering the leader's square. One mind
    /// looks for each, and the one that has been right more often is believed.
    pub fn forecast(&self, reading: &Reading, person: Seat) -> Forecast {
        let study = |base: fn(Throw) -> usize| {
            let (mut mind, mut hits) = (Mind::new(3), 0);
            for &(throw, cue) in &self.0 {
                let (thrown, answer) = ((throw as usize + 3 - base(cue)) % 3, mind.choose(0.5));
                hits += u32::from(Throw::nth(answer).beats(Throw::nth(thrown)));
                mind.observe(thrown, answer);
            }
            let mut forecast = [0.0; 3];
            for sample in 0..SAMPLES {
                let answer = mind.choose((sample as f64 + 0.5) / SAMPLES as f64);
                let beaten = answer + 2 + base(cue(reading, person));
                forecast[beaten % 3] += 1.0 / SAMPLES as f64;
            }
            (hits, forecast)
        };
        let (plain, cued) = (study(|_| 0), study(|cue| cue as usize));
        if plain.0 > cued.0 { plain.1 } else { cued.1 }
    }
}

fn cue(reading: &Reading, person: Seat) -> Throw {
    reading.wanted(reading.leader_for(person).unwrap_or(person))
}

/// Each computer's throw. `alone` is the only person in the race, if there is just one.
pub fn throws(
    reading: &Reading,
    computers: impl IntoIterator<Item = Seat>,
    alone: Option<(Seat, &Habits)>,
) -> Vec<(Seat, Throw)> {
    let known = alone.filter(|(_, habits)| !habits.is_empty());
    let rival = known.map(|(person, habits)| (person, habits.forecast(reading, person)));
    let throw = |seat| match rival {
        Some((person, forecast)) => reading.against(seat, person, forecast),
        None => reading.wanted(seat),
    };
    computers.into_iter().map(|seat| (seat, throw(seat))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::race::board::tests::built_in;
    use crate::features::race::rules::Field;
    use crate::features::race::rules::tests::{field_at, seeded_die};
    use crate::features::race::strategy::Strategy;

    /// Of the turns of ten races against one computer, the share that the person won less lost.
    fn throws_won(strategy: Strategy, learns: bool) -> f64 {
        let (board, mut die) = (built_in("showdown"), seeded_die(1));
        let (person, computer) = (Seat(0), Seat(1));
        let (mut habits, mut turns, mut won) = (Habits::default(), 0.0, 0.0);
        for _ in 0..10 {
            let mut field = Field::new(&board, 2);
            field.play_turn(&board, &mut die);
            while let Some(reading) = Reading::of(&board, &field) {
                let own = reading.choose(strategy, person).unwrap();
                let other = throws(&reading, [computer], learns.then_some((person, &habits)))[0].1;
                habits.learn(&reading, person, own);
                turns += 1.0;
                won += f64::from(own.beats(other)) - f64::from(other.beats(own));
                field.play_throws(&board, &[Some(own), Some(other)], &mut die);
            }
        }
        won / turns
    }

    #[test]
    fn a_habit_costs_throws_once_it_is_learned() {
        for strategy in [Strategy::Always(Throw::Rock), Strategy::ReadsLeader] {
            let (unseen, learned) = (throws_won(strategy, false), throws_won(strategy, true));
            assert!(learned < unseen - 0.25, "{strategy:?}: {unseen} and then {learned}");
        }
    }

    #[test]
    fn a_reader_takes_the_die_that_its_square_calls_for() {
        let board = built_in("showdown");
        // From 13 rock can only hit rockets, and from 33 only bananas.
        let field = field_at(&[13, 33]);
        let reading = Reading::of(&board, &field).unwrap();
        let wanted = [(Seat(0), Throw::Rock), (Seat(1), Throw::Scissors)];
        assert_eq!(throws(&reading, [Seat(0), Seat(1)], None), wanted);
    }
}
