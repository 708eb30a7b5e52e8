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
        if !outcome.roll_off.is_empty() {
            let level = self.field.front_runners(self.board);
            return Some(self.say(&level, &["📸 A dead heat between {}!"]));
        }
        let rivals = self.field.racing().filter(|&(seat, _)| seat != outcome.winner);
        let rivals: Vec<_> = rivals.map(|(seat, racer)| (seat, racer.score(self.track))).collect();
        let (second, goal) = (rivals.iter().map(|&(_, score)| score).max()?, self.track.goal());
        if second < goal {
            let short = count(goal - second, self.unit());
            return Some(self.say(&best(rivals), &[&format!("🥈 {{}} [ends|end] {short} short.")]));
        }
        let finishers = 1 + rivals.iter().filter(|&&(_, score)| score >= goal).count();
        let margin = self.field.racer(outcome.winner)?.score(self.track).saturating_sub(second);
        let opening = if margin == 1 { "📸 Photo finish!" } else { "🏁" };
        let feat = match self.track.target {
            Some(target) => format!("reach {}", count(target, "star")),
            None => "cross the line".to_owned(),
        };
        let margin = count(margin, self.unit());
        let wording = format!("{opening} {finishers} {feat}, and {{}} wins by {margin}.");
        Some(self.say(&[outcome.winner], &[&wording]))
    }

    fn cup(&self, outcome: &Outcome) -> Option<String> {
        let tied = best(self.field.racing().map(|(seat, racer)| (seat, racer.cup)));
        let stars = count(self.field.racer(outcome.winner)?.cup, "star");
        let wording = match (tied.len(), outcome.roll_off.is_empty()) {
            (1, _) => format!("📊 {{}} tops the table with {stars}."),
            (_, true) => format!("📸 {{}} tie on {stars}, so the last level decides."),
            (_, false) => format!("📸 {{}} tie on {stars}, and the last level cannot settle it."),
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
