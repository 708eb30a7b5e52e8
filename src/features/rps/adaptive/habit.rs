//! Names a player's most exploitable habit, when chance is an unlikely explanation for it.

use serde::{Deserialize, Serialize};

/// Fewer than this share of players who throw uniformly at random are told of a habit.
const FALSE_ALARMS: f64 = 0.02;

/// Something a player does more often than chance explains.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    pub cue: Cue,
    pub response: Response,
    /// How often the cue came up.
    chances: usize,
    /// How often the response followed it.
    times: usize,
}

/// What happened in the round before.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Anything,
    Outcome(Outcome),
    Threw(usize),
    OutcomeWith(Outcome, usize),
    Faced(usize),
}

/// What the player throws next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Throw(usize),
    /// This many steps round the circle from the player's own last throw.
    FromOwn(usize),
    /// This many steps round the circle from the computer's last throw.
    FromComputer(usize),
}

/// How a round ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Tied,
}

/// The most exploitable habit, among those with real evidence behind them.
///
/// `history` holds `(player, computer)` throws, oldest first.
pub fn habit(throws: usize, history: &[(usize, usize)]) -> Option<Habit> {
    let valid = |&(player, computer): &(usize, usize)| player < throws && computer < throws;
    if !matches!(throws, 3 | 5) || !history.iter().all(valid) {
        return None;
    }
    let candidates = candidates(throws);
    // Try enough habits and one will fit by luck, so they share the allowance (Bonferroni).
    let threshold = FALSE_ALARMS / candidates.len() as f64;
    candidates
        .into_iter()
        .map(|(cue, response)| Habit::count(cue, response, throws, history))
        // A habit too slight to show in tenths would read like plain chance.
        .filter(|habit| habit.tenths() * throws > 10 && habit.luck(throws) < threshold)
        // Of equals `min_by` keeps the first, which is the plainest.
        .min_by(|a, b| b.strength(throws).total_cmp(&a.strength(throws)))
}

/// Every habit that has a plain sentence, plainest first.
fn candidates(throws: usize) -> Vec<(Cue, Response)> {
    let outcomes = [Outcome::Won, Outcome::Lost, Outcome::Tied];
    let named = (0..throws).map(Response::Throw);
    // Among five throws two beat any other, so "what beats it" would not name one.
    let steps = 0..if throws == 3 { 3 } else { 1 };
    let relative = steps.flat_map(|step| [Response::FromOwn(step), Response::FromComputer(step)]);

    let mut candidates = Vec::new();
    for cue in [Cue::Anything].into_iter().chain(outcomes.map(Cue::Outcome)) {
        let responses = named.clone().chain(relative.clone());
        candidates.extend(responses.map(|response| (cue, response)));
    }
    for throw in 0..throws {
        let with_outcome = outcomes.map(|outcome| Cue::OutcomeWith(outcome, throw));
        for cue in [Cue::Threw(throw), Cue::Faced(throw)].into_iter().chain(with_outcome) {
            candidates.extend(named.clone().map(|response| (cue, response)));
        }
    }
    candidates
}

impl Habit {
    /// Ten only if it has no exceptions.
    pub fn times_in_ten(&self) -> usize {
        if self.times == self.chances { 10 } else { self.tenths().min(9) }
    }

    fn count(cue: Cue, response: Response, throws: usize, history: &[(usize, usize)]) -> Habit {
        // Only a plain favourite can show in the first round, which has none before it.
        let (mut chances, mut times) = match (cue, response, history.first()) {
            (Cue::Anything, Response::Throw(throw), Some(&(first, _))) => {
                (1, usize::from(first == throw))
            }
            _ => (0, 0),
        };
        for (&(player, computer), &(next, _)) in history.iter().zip(history.iter().skip(1)) {
            let outcome = Outcome::of(throws, player, computer);
            let cued = match cue {
                Cue::Anything => true,
                Cue::Outcome(wanted) => outcome == wanted,
                Cue::Threw(throw) => player == throw,
                Cue::OutcomeWith(wanted, throw) => outcome == wanted && player == throw,
                Cue::Faced(throw) => computer == throw,
            };
            let expected = match response {
                Response::Throw(throw) => throw,
                Response::FromOwn(step) => (player + step) % throws,
                Response::FromComputer(step) => (computer + step) % throws,
            };
            chances += usize::from(cued);
            times += usize::from(cued && next == expected);
        }
        Habit { cue, response, chances, times }
    }

    /// How many times in ten the response follows the cue, to the nearest whole number.
    fn tenths(&self) -> usize {
        (10 * self.times + self.chances / 2) / self.chances.max(1)
    }

    /// The rounds given away, times the edge in each. Rounds alone would rank a sharp habit
    /// level with every vaguer one that contains it.
    fn strength(&self, throws: usize) -> f64 {
        let excess = self.times as f64 - self.chances as f64 / throws as f64;
        excess * excess / self.chances as f64
    }

    /// The probability that a uniform player would do this at least as often: a binomial tail.
    fn luck(&self, throws: usize) -> f64 {
        let hit = 1.0 / throws as f64;
        // In logarithms, because the terms underflow over a long history.
        let mut term = self.chances as f64 * hit.ln();
        let mut tail = 0.0;
        for misses in 0..=self.chances - self.times {
            tail += term.exp();
            let ways = (self.chances - misses) as f64 / (misses + 1) as f64;
            term += (ways * (1.0 - hit) / hit).ln();
        }
        tail
    }
}

impl Outcome {
    fn of(throws: usize, player: usize, computer: usize) -> Outcome {
        match (player + throws - computer) % throws {
            0 => Outcome::Tied,
            steps if steps % 2 == 1 => Outcome::Won,
            _ => Outcome::Lost,
        }
    }
}
