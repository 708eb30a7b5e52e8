//! The picture without pixels: described for a screen reader, and sketched for a terminal.

use super::{RacePicture, Runner, background};
use crate::race::rules::Status;

/// How many pieces are named, from the front.
const MAX_LISTED: usize = 12;
const BAR: u32 = 40;

impl RacePicture {
    pub(super) fn describe(&self) -> String {
        let (runners, heading) =
            (self.runners(), background::heading(&self.board, self.field.level()));
        let turn = self.field.turn();
        if turn == 0 {
            let plural = if runners.len() == 1 { "" } else { "s" };
            return format!(
                "{heading}: {} piece{plural} on the start. {}",
                runners.len(),
                self.board.about()
            );
        }
        let mut text = format!("{heading}, turn {turn}.");
        if let Some(winner) = runners.first().filter(|_| self.field.is_over()) {
            text += &format!(" The {} wins.", name(winner));
        }
        if let Some(square) = self.track().tiger_square(self.field.level_turn()) {
            text += &format!(" The tiger is on square {square}.");
        }
        for runner in runners.iter().take(MAX_LISTED) {
            text += &format!(" {}: {}, {}.", runner.place, name(runner), self.whereabouts(runner));
        }
        if runners.len() > MAX_LISTED {
            text += &format!(" And {} more.", runners.len() - MAX_LISTED);
        }
        text
    }

    /// A bar for each piece, in the order of the seats so that it grows in place from turn to turn.
    pub(super) fn sketch(&self) -> String {
        let (track, mut runners) = (self.track(), self.runners());
        let more = runners.len().saturating_sub(MAX_LISTED);
        runners.truncate(MAX_LISTED);
        runners.sort_by_key(|runner| runner.seat);
        let bar = |runner: &Runner| {
            let done = runner.racer.score(track).min(track.goal()) * BAR / track.goal();
            let (behind, ahead) = ("=".repeat(done as usize), ".".repeat((BAR - done) as usize));
            format!("|{behind}{}{ahead}| {}", runner.figure.piece.emoji(), self.whereabouts(runner))
        };
        let mut lines: Vec<_> = runners.iter().map(bar).collect();
        if more > 0 {
            lines.push(format!("and {more} more"));
        }
        lines.join("\n")
    }

    fn whereabouts(&self, runner: &Runner) -> String {
        let (track, racer) = (self.track(), runner.racer);
        let place = match racer.status {
            Status::Left { .. } => return "left".to_owned(),
            Status::Out { .. } => return "out".to_owned(),
            Status::Racing if track.target.is_some() => {
                format!("{} of {} stars", racer.points, track.goal())
            }
            Status::Racing if racer.has_finished(track) => "home".to_owned(),
            Status::Racing if racer.at == 0 => "start".to_owned(),
            Status::Racing if track.square(racer.at) == 0 => {
                format!("on the line, lap {}", track.lap(racer.at))
            }
            Status::Racing if track.laps > 1 => {
                format!("square {}, lap {}", track.square(racer.at), track.lap(racer.at))
            }
            Status::Racing => format!("square {}", racer.at),
        };
        let plural = if racer.cup == 1 { "" } else { "s" };
        if self.has_cup_stars() {
            format!("{place}, {} cup star{plural}", racer.cup)
        } else {
            place
        }
    }
}

fn name(runner: &Runner) -> String {
    let piece = runner.figure.piece.name();
    runner.figure.label.as_ref().map_or(piece.to_owned(), |label| format!("{piece} {label}"))
}
