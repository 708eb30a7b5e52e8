//! What follows a racer's name in the standings.

use crate::features::race::board::{Board, Track};
use crate::features::race::rules::{Field, Hazard, Move, Racer, Seat, Status};
use crate::ui::{BLANK, Words, say, words};

/// The roll and where it led, such as "🎲 3+4 → 17 🚀".
pub fn position(board: &Board, field: &Field, seat: Seat) -> Words {
    let Some(racer) = field.racer(seat) else {
        return BLANK;
    };
    let track = field.track(board);
    let place = match racer.status {
        Status::Left { .. } => return say!(position_left),
        Status::Out { by: Hazard::Pit, .. } => words!["🕳️ ", say!(position_out)],
        Status::Out { by: Hazard::Tiger, .. } => words!["🐅 ", say!(position_out)],
        Status::Racing => place(field, track, racer),
    };
    match &racer.last {
        Some(last) => {
            let die = last
                .thrown
                .filter(|thrown| !thrown.random)
                .map_or("🎲", |thrown| thrown.throw.emoji());
            words![die, " ", roll(track, last), " → ", place]
        }
        None => place,
    }
}

fn roll(track: &Track, last: &Move) -> Words {
    let dice: Vec<_> = last.dice.iter().map(u8::to_string).collect();
    match track.bonus(&last.dice) + last.thrown.map_or(0, |thrown| thrown.extra) {
        0 => Words::signs(dice.join("+")),
        extra if last.thrown.is_some() => words![Words::signs(dice.join("+")), "+", extra],
        bonus => words![Words::signs(dice.join("+")), "+✨", bonus],
    }
}

fn place(field: &Field, track: &Track, racer: &Racer) -> Words {
    let mut parts = vec![match (track.square(racer.at), racer.at.checked_sub(track.goal())) {
        (_, Some(0)) if track.target.is_none() => "🏁".into(),
        (_, Some(past)) if track.target.is_none() => words!["🏁+", past],
        (0, _) if racer.at == 0 => say!(position_start),
        (0, _) if track.laps > 1 => say!(at_line, lap = track.lap(racer.at)),
        (0, _) => say!(position_line),
        (square, _) if track.lap(racer.at) > 1 => {
            say!(at_square_of_lap, lap = track.lap(racer.at), square)
        }
        (square, _) => square.into(),
    }];
    let (mut gain, mut award) = (0, 0);
    if let Some(last) = &racer.last {
        if last.is_overshoot() {
            parts.push(say!(position_too_high));
        } else if let Some(jump) = track.jump(track.square(last.landed)) {
            parts.push(track.emoji.of(jump).into());
        }
        if last.bumped {
            parts.push("💢".into());
        }
        (gain, award) = (last.gain, last.award);
    }
    if track.target.is_some() {
        parts.push(tally("⭐".into(), racer.points, gain.into()));
    }
    if field.racing().any(|(_, other)| other.cup > 0) {
        // A level with a target has stars of its own.
        let sign = if track.target.is_some() { say!(position_cup_stars) } else { "⭐".into() };
        parts.push(tally(sign, racer.cup, award.into()));
    }
    Words::join(parts, " ")
}

fn tally(sign: Words, total: u32, change: i64) -> Words {
    words![
        "· ",
        sign,
        " ",
        total,
        (change != 0).then(|| Words::signs(format_args!(" ({change:+})")))
    ]
}
