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
        Status::Racing => place(field, track, racer),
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

fn place(field: &Field, track: &Track, racer: &Racer) -> String {
    let mut text = match (track.square(racer.at), racer.at.checked_sub(track.goal())) {
        (_, Some(0)) if track.target.is_none() => "🏁".to_owned(),
        (_, Some(past)) if track.target.is_none() => format!("🏁+{past}"),
        (0, _) if racer.at == 0 => "start".to_owned(),
        (0, _) => "on the line".to_owned(),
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
    // What is the same for everyone is left out, to keep the line short enough for a phone.
    let lap = track.lap(racer.at);
    if !racer.has_finished(track) && field.racing().any(|(_, other)| track.lap(other.at) != lap) {
        text += &format!(" · lap {lap}");
    }
    if track.target.is_some() {
        text += &tally("⭐", racer.points, gain.into());
    }
    if field.racing().any(|(_, other)| other.cup > 0) {
        // A level with a target has stars of its own.
        let sign = if track.target.is_some() { "cup ⭐" } else { "⭐" };
        text += &tally(sign, racer.cup, award.into());
    }
    text
}

fn tally(sign: &str, total: u32, change: i64) -> String {
    match change {
        0 => format!(" · {sign} {total}"),
        _ => format!(" · {sign} {total} ({change:+})"),
    }
}
