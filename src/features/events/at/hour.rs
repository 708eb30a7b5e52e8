//! Times of day, and the parts of a day that say which of two o'clocks is meant.

use super::words::Token::{self, *};
use super::words::{HOUR, MINUTE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Am,
    Morning,
    Daytime,
    Pm,
    Evening,
    Night,
}

impl Part {
    /// Hours from 24 on are the next day's: people disagree on which day a night's end belongs to.
    fn has(self, hour: i64) -> bool {
        match self {
            Part::Am => hour % 24 < 12,
            Part::Morning => hour <= 12,
            Part::Daytime => (8..20).contains(&hour),
            Part::Pm => (12..24).contains(&hour),
            Part::Evening => !(3..15).contains(&hour) && hour < 27,
            Part::Night => !(6..16).contains(&hour) && hour < 30,
        }
    }
}

/// The seconds after midnight that all of `tokens` could be, in all these `parts` of a day. With
/// none, `8` and `8:30` may be morning or evening, but `08:30`, `10:30` and anything after an ISO
/// date are on the 24-hour clock.
pub fn read(tokens: &[Token], parts: &[Part], is_iso: bool) -> Option<Vec<i64>> {
    let (hour, digits, rest) = match *tokens {
        [ref rest @ .., Stop] if rest.last() == Some(&Unit(HOUR)) => {
            return read(rest, parts, is_iso);
        }
        [During(part), ref rest @ ..] | [ref rest @ .., During(part)] => {
            return read(rest, &[parts, &[part]].concat(), is_iso);
        }
        [Named(hour)] => (hour, 2, &[Unit(HOUR)][..]),
        [Named(hour), Half] => (hour, 2, &[Half][..]),
        // "12 midnight", and "1 at noon" as several languages have it
        [Named(hour), ref rest @ ..] | [ref rest @ .., Named(hour)] => {
            let part = if hour == 12 { Part::Daytime } else { Part::Night };
            return read(rest, &[parts, &[part]].concat(), is_iso);
        }
        [Number(hour @ ..=24, digits @ ..=2), ref rest @ ..]
        | [Unit(HOUR), Number(hour @ ..=24, digits @ ..=2), ref rest @ ..] => (hour, digits, rest),
        _ => return None,
    };
    let seconds = past_the_hour(rest)?;
    let is_late = parts.iter().any(|part| matches!(part, Part::Evening | Part::Night));
    let either = !is_iso && (digits == 1 || (rest.is_empty() && hour >= 10));
    let mut hours = match hour {
        24 if seconds > 0 && !is_late && !matches!(tokens, [Named(_), ..]) => return None,
        12 if is_late => vec![24],
        ..12 if is_late => vec![hour, hour + 12, hour + 24],
        ..=12 if !parts.is_empty() => vec![hour % 12, hour % 12 + 12],
        1..=12 if either => vec![hour, hour + 12],
        _ => vec![hour],
    };
    hours.retain(|&it| parts.iter().all(|part| part.has(it)));
    (!hours.is_empty()).then(|| hours.into_iter().map(|hour| hour * HOUR + seconds).collect())
}

fn past_the_hour(tokens: &[Token]) -> Option<i64> {
    Some(match *tokens {
        [] | [Unit(HOUR)] => 0,
        [Half] | [Unit(HOUR), Half] => 30 * MINUTE,
        [Mark(':' | '.') | Unit(HOUR), Number(minute @ ..60, 2)]
        | [Mark(':' | '.'), Number(minute @ ..60, 2), Unit(HOUR)]
        | [Unit(HOUR), Number(minute @ ..60, _), Unit(MINUTE)] => minute * MINUTE,
        [Mark(':'), Number(minute @ ..60, 2), Mark(':'), Number(second @ ..60, 2)] => {
            minute * MINUTE + second
        }
        _ => return None,
    })
}
