//! What follows a racer's name in the standings.

use crate::race::board::{Board, Track};
use crate::race::rules::{Field, Hazard, Move, Racer, Seat, Status};

/// The roll and where it led, such as "🎲 3+4 → 17 🚀".
pub fn position(board: &Board, field: &Field, seat: Seat) -> String {
    let Some(racer) = field.racer(seat) else {
        return String::new();
    };
    let track = field.track(board);
    let place = match racer.status {
        Status::Left { .. } => return "left".to_owned(),
        Status::Out { by: Hazard::Pit, .. } => "🕳️ out".to_owned(),
        Status::Out { by: Hazard::Tiger, .. } => "🐅 out".to_owned(),
        Status::Racing => place(board, track, racer),
    };
    match &racer.last {
        Some(last) => format!("🎲 {} → {place}", roll(track, last)),
        None => place,
    }
}

fn roll(track: &Track, last: &Move) -> String {
    let dice: Vec<_> = last.dice.iter().map(u8::to_string).collect();
    match track.bonus(&last.dice) {
        0 => dice.join("+"),
        bonus => format!("{}+✨{bonus}", dice.join("+")),
    }
}

fn place(board: &Board, track: &Track, racer: &Racer) -> String {
    let mut text = match (track.square(racer.at), racer.at.checked_sub(track.goal())) {
        (_, Some(0)) if track.target.is_none() => "🏁".to_owned(),
        (_, Some(past)) if track.target.is_none() => format!("🏁+{past}"),
        (0, _) => "start".to_owned(),
        (square, _) => square.to_string(),
    };
    let (mut gain, mut award) = (0, 0);
    if let Some(last) = &racer.last {
        if last.is_overshoot() {
            text += " (too high)";
        } else if let Some(jump) = track.jump(track.square(last.landed)) {
            text = format!("{text} {}", jump.emoji());
        }
        if last.bumped {
            text += " 💢";
        }
        (gain, award) = (last.gain, last.award);
    }
    if track.laps > 1 && !racer.has_finished(track) {
        text += &format!(" · lap {}", track.lap(racer.at));
    }
    if track.target.is_some() {
        text += &tally("💰", racer.points, gain.into());
    }
    if board.is_cup() {
        text += &tally("🏆", racer.cup, award.into());
    }
    text
}

fn tally(emoji: &str, total: u32, change: i64) -> String {
    match change {
        0 => format!(" · {emoji} {total}"),
        _ => format!(" · {emoji} {total} ({change:+})"),
    }
}
