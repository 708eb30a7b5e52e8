//! The strip below the track, where every piece can be found however crowded its square is.

use super::{LEGEND_BOTTOM, RacePicture, Runner};
use crate::art::palette::{CLAY, GOLD, INK, SLATE, WHITE};
use crate::art::{Bitmap, Point, WIDTH, point, sprites};
use crate::features::race::rules::{Move, Status};

/// Up to this many get a big token and their dice.
const MAX_ROOMY: usize = 8;
const MAX_IN_ROW: usize = 17;
const ROW: f32 = 76.0;

fn rows(racers: usize) -> usize {
    racers.div_ceil(MAX_IN_ROW).max(1)
}

pub fn height(racers: usize) -> f32 {
    rows(racers) as f32 * ROW + 8.0
}

impl RacePicture {
    pub(super) fn draw_standings(&self, frame: &mut Bitmap, runners: &[Runner]) {
        let in_row = runners.len().div_ceil(rows(runners.len())).max(1);
        let pitch = ((WIDTH - 8.0) / in_row as f32).min(140.0);
        let started = self.field.turn() > 0;
        let roomy = runners.len() <= MAX_ROOMY;
        let size = if roomy { 48.0 } else { 42.0 };
        for (index, runner) in runners.iter().enumerate() {
            let x = WIDTH / 2.0 + ((index % in_row) as f32 - (in_row - 1) as f32 / 2.0) * pitch;
            let cell = point(x, LEGEND_BOTTOM + 4.0 + ((index / in_row) as f32 + 0.5) * ROW);
            let token = match (started, roomy) {
                (false, _) => cell,
                (true, true) => cell - point(22.0, 2.0),
                (true, false) => cell - point(0.0, 13.0),
            };
            match roomy {
                true => self.draw_token(frame, runner, token, size, false),
                false => frame.put(&sprites::card(runner.figure.piece.emoji(), size), token),
            }
            self.draw_tags(frame, runner, token, size);
            if !started {
                continue;
            }
            self.draw_medal(frame, runner, token - point(size * 0.32, size * 0.42));
            let colour = if runner.racer.is_racing() { WHITE } else { SLATE.shade(2) };
            let caption = self.caption(runner);
            let text_size = if caption.chars().count() > 2 || !roomy { 19.0 } else { 24.0 };
            let below = if roomy { point(25.0, -14.0) } else { point(0.0, 26.0) };
            frame.put(&sprites::words(&caption, text_size, colour), cell + below);
            if roomy {
                draw_dice(frame, runner, cell + point(25.0, 14.0));
            }
        }
    }

    fn draw_medal(&self, frame: &mut Bitmap, runner: &Runner, centre: Point) {
        let medal = [GOLD, SLATE.shade(4), CLAY.shade(2)].get(runner.place as usize - 1).copied();
        let racer = runner.racer;
        let has_scored = racer.cup > 0 || racer.score(self.track()) > 0;
        if let Some(medal) = medal.filter(|_| has_scored) {
            frame.put(&sprites::pill(&runner.place.to_string(), 17.0, INK, medal), centre);
        }
    }

    /// What the piece is ranked by: its stars, or else its square.
    pub(super) fn caption(&self, runner: &Runner) -> String {
        let (track, racer) = (self.track(), runner.racer);
        match racer.status {
            Status::Left { .. } | Status::Out { .. } => "–".to_owned(),
            Status::Racing if self.has_cup_stars() => format!("{}★", racer.cup),
            Status::Racing if track.target.is_some() => format!("{}★", racer.points),
            Status::Racing if racer.at > track.goal() => format!("⚑+{}", racer.at - track.goal()),
            // A "0" would look like last place.
            Status::Racing if racer.at > 0 && track.square(racer.at) == 0 => "⚑".to_owned(),
            Status::Racing => track.square(racer.at).to_string(),
        }
    }
}

/// Its dice, or its throw and the steps that this was worth.
fn draw_dice(frame: &mut Bitmap, runner: &Runner, centre: Point) {
    let Some(Move { dice, thrown, .. }) = &runner.racer.last else { return };
    if let Some(thrown) = thrown {
        let steps = dice.iter().map(|&face| u32::from(face)).sum::<u32>() + thrown.extra;
        let colour = if thrown.extra > 0 { GOLD } else { WHITE };
        frame.put(&sprites::emoji(thrown.throw.emoji(), 26.0, false), centre - point(9.0, 0.0));
        return frame
            .put(&sprites::words(&steps.to_string(), 20.0, colour), centre + point(15.0, 0.0));
    }
    let size = if dice.len() > 1 { 20.0 } else { 26.0 };
    for (index, &face) in dice.iter().enumerate() {
        let shift = (index as f32 - (dice.len() - 1) as f32 / 2.0) * (size + 2.0);
        frame.put(&sprites::die(face, size), centre + point(shift, 0.0));
    }
}
