//! The lines that say how a race was settled.

use std::cmp::Reverse;

use super::{Booth, count, join};
use crate::race::rules::{Ending, Hazard, MAX_TURNS, Outcome, Seat, best};

impl Booth<'_> {
    pub(super) fn ending(&self, outcome: &Outcome) -> Vec<String> {
        let line = |text: &str| Some(text.to_owned());
        let mut lines: Vec<_> = match outcome.ending {
            Ending::Finish if self.board.is_cup() => vec![self.level(), self.cup(outcome)],
            Ending::Finish => vec![self.finish(outcome)],
            Ending::LastAlive => vec![
                self.out(Hazard::Tiger),
                self.out(Hazard::Pit),
                Some(self.say(&[outcome.winner], &["🌿 {} is the last one standing."])),
            ],
            Ending::WipeOut => vec![line("😱 Everyone still in goes out on the same turn!")],
            Ending::TurnCap => {
                vec![Some(format!("⏱️ That was turn {MAX_TURNS}, so the standings decide."))]
            }
            Ending::Walkover => vec![line("🚪 Nobody else is left in the race.")],
        }
        .into_iter()
        .flatten()
        .collect();

        if let [first, rest @ ..] = &outcome.roll_off[..] {
            let mut rounds = vec![format!("🎲 Roll-off: {}.", self.rolls(first))];
            if let Some(last) = rest.last() {
                let again = match rest.len() {
                    1 => "Tied, so again".to_owned(),
                    ties => format!("After {ties} ties"),
                };
                rounds.push(format!("🎲 {again}: {}.", self.rolls(last)));
            }
            // The dice that decided the race matter more than what led up to them.
            lines.drain(..(lines.len() + rounds.len()).saturating_sub(super::MAX_LINES));
            lines.extend(rounds);
        }
        lines
    }

    fn finish(&self, outcome: &Outcome) -> Option<String> {
        let finishers = self.field.racing().filter(|(_, racer)| racer.has_finished(self.track));
        let finishers: Vec<_> = finishers.map(|(seat, _)| seat).collect();
        let score = self.field.racer(outcome.winner)?.score(self.track);
        let for_points = self.track.target.is_some();
        Some(if !outcome.roll_off.is_empty() {
            self.say(&self.field.front_runners(self.board), &["📸 A dead heat between {}!"])
        } else if finishers.len() > 1 {
            let margin = if for_points {
                format!("has the most points, {score}")
            } else {
                format!(
                    "is furthest past the line, by {}",
                    count(score.saturating_sub(self.track.goal()), "square")
                )
            };
            let wording = format!(
                "📸 Photo finish! {} get there together, and {{}} {margin}.",
                finishers.len()
            );
            self.say(&[outcome.winner], &[&wording])
        } else {
            let rivals = self.field.racing().filter(|&(seat, _)| seat != outcome.winner);
            let rivals: Vec<_> =
                rivals.map(|(seat, racer)| (seat, racer.score(self.track))).collect();
            let short =
                self.track.goal().saturating_sub(rivals.iter().map(|&(_, score)| score).max()?);
            let short = count(short, if for_points { "point" } else { "square" });
            self.say(&best(rivals), &[&format!("🥈 {{}} [ends|end] {short} short.")])
        })
    }

    fn cup(&self, outcome: &Outcome) -> Option<String> {
        let tied = best(self.field.racing().map(|(seat, racer)| (seat, racer.cup)));
        let points = count(self.field.racer(outcome.winner)?.cup, "point");
        let wording = match (tied.len(), outcome.roll_off.is_empty()) {
            (1, _) => format!("📊 {{}} tops the table with {points}."),
            (_, true) => format!("📸 {{}} tie on {points}, so the last level decides."),
            (_, false) => format!("📸 {{}} tie on {points}, and the last level cannot settle it."),
        };
        Some(self.say(&tied, &[&wording]))
    }

    /// Highest first, so that the dice that matter are among those named.
    fn rolls(&self, round: &[(Seat, u8)]) -> String {
        let mut round = round.to_vec();
        round.sort_by_key(|&(_, die)| Reverse(die));
        join(round.iter().map(|&(seat, die)| format!("{} rolls {die}", self.name(seat))).collect())
    }
}
