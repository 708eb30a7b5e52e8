//! Words for what happened in the last turn. The same field always reads the same.

mod ending;
mod position;
mod turn;

#[cfg(test)]
mod tests;

use super::board::{Board, Track};
use super::rules::{Field, Seat};
use crate::chat::count;
pub use position::position;

const MAX_LINES: usize = 3;
const MAX_NAMES: usize = 3;

/// Up to three lines, the most important first. `names` are by seat, and already escaped.
pub fn commentary(board: &Board, field: &Field, names: &[String]) -> Vec<String> {
    let booth = Booth { board, field, track: field.track(board), names };
    let mut lines = match field.outcome() {
        Some(outcome) => booth.ending(outcome),
        None => booth.turn(),
    };
    lines.truncate(MAX_LINES);
    lines
}

/// All that the commentator can see.
struct Booth<'a> {
    board: &'a Board,
    field: &'a Field,
    track: &'a Track,
    names: &'a [String],
}

impl Booth<'_> {
    fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.0).map_or("someone", String::as_str)
    }

    /// What a lead on this track is measured in. "Points" are the leaderboard's.
    fn unit(&self) -> &'static str {
        if self.track.target.is_some() { "star" } else { "square" }
    }

    fn list(&self, seats: &[Seat]) -> String {
        join(seats.iter().map(|&seat| self.name(seat).to_owned()).collect())
    }

    /// One of several wordings, a different one each turn. In it `{}` stands for the names, and
    /// `[leads|lead]` agrees with their number.
    fn say(&self, seats: &[Seat], wordings: &[&str]) -> String {
        let wording = wordings[self.field.turn() as usize % wordings.len()];
        let agreed = wording.split(['[', ']']).map(|part| match part.split_once('|') {
            Some((one, _)) if seats.len() == 1 => one,
            Some((_, many)) => many,
            None => part,
        });
        // Names go in last, as they may hold any of these signs.
        agreed.collect::<String>().replacen("{}", &self.list(seats), 1)
    }
}

/// "A", "A and B", "A, B and C", "A, B, C and 4 more".
fn join(mut items: Vec<String>) -> String {
    if items.len() > MAX_NAMES {
        let more = items.split_off(MAX_NAMES).len();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
