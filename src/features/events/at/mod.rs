//! Times as people type them, in their language or in English. Nothing is guessed: what can be
//! read in two ways gives both.

mod hour;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

use hour::Part;
use jiff::ToSpan;
use jiff::civil::{Date, DateTime};
use jiff::tz::{AmbiguousOffset, TimeZone};
use words::Token::{self, *};
pub use words::weekday;
use words::{DAY, HOUR, MINUTE, Sense};

use crate::base::clock::Time;
use crate::base::fold::fold;
use crate::ui::Language;

/// What Discord allows a suggestion.
const MOST_TYPED: usize = 100;
pub const MOST_DAYS_AHEAD: i64 = 366;

#[derive(Debug, PartialEq)]
pub enum Unclear {
    Unknown,
    NoHour,
    /// Such as 30 February, or a date with another day's name.
    NoSuchDay,
    /// The clocks jump over it.
    Skipped,
    /// The earliest first.
    Ambiguous(Vec<Time>),
    Past(Time),
    TooFar,
}

type Reading<T> = Result<T, Unclear>;

pub fn read(typed: &str, language: Language, now: Time, zone: &TimeZone) -> Reading<Time> {
    if typed.chars().count() > MOST_TYPED {
        return Err(Unclear::Unknown);
    }
    let folded = fold(typed);
    let (folded, offset) = without_zone(&folded, zone);
    let in_language = |language| {
        let tokens = |sense| words::tokens(folded, language, sense).ok_or(Unclear::Unknown);
        match tokens(Sense::Moment).and_then(|tokens| moments(tokens, now, zone)) {
            Err(Unclear::Unknown) => {
                let mut tokens = tokens(Sense::Span)?;
                let is_ahead = take(&mut tokens, |token| (token == In).then_some(()))?;
                Ok(vec![now + is_ahead.and(span(&tokens)).ok_or(Unclear::Unknown)?])
            }
            reading => reading,
        }
    };
    let mut times = match discord_timestamp(folded) {
        Some(time) => vec![time],
        None => match in_language(language) {
            Err(Unclear::Unknown) => in_language(Language::ENGLISH)?,
            reading => reading?,
        },
    };
    times.retain(|time| offset.is_none_or(|it| it == zone.to_offset(time.timestamp()).to_string()));
    times.sort_unstable();
    times.dedup();
    let last = *times.last().ok_or(Unclear::Unknown)?;
    times.retain(|&time| time > now && time.0 - now.0 <= MOST_DAYS_AHEAD * DAY * 1000);
    match times[..] {
        [] if last <= now => Err(Unclear::Past(last)),
        [] => Err(Unclear::TooFar),
        [time] => Ok(time),
        _ => Err(Unclear::Ambiguous(times)),
    }
}

/// A length of time such as "2 hours", in the words of `language`.
pub fn read_span(typed: &str, language: Language) -> Option<Duration> {
    span(&words::tokens(&fold(typed), language, Sense::Span)?)
}

/// Takes off the zone's name, and the offset, with which a suggestion's label ends. Anything else
/// in brackets is part of the time.
fn without_zone<'a>(folded: &'a str, zone: &TimeZone) -> (&'a str, Option<&'a str>) {
    let Some((time, within)) = folded.strip_suffix(')').and_then(|it| it.rsplit_once('(')) else {
        return (folded, None);
    };
    match within.rsplit_once(", ") {
        Some((_, offset)) if offset.starts_with(['+', '-']) => (time.trim(), Some(offset)),
        _ if zone.iana_name().is_some_and(|name| fold(name) == within) => (time.trim(), None),
        _ => (folded, None),
    }
}

/// `<t:1799438400:F>`, as copied from a message.
fn discord_timestamp(text: &str) -> Option<Time> {
    let seconds = text.strip_prefix("<t:")?.strip_suffix('>')?.split(':').next()?;
    Some(Time(i64::from(seconds.parse::<u32>().ok()?) * 1000))
}

/// Takes out the token that `pick` wants. Two of them make no sense.
fn take<T>(tokens: &mut Vec<Token>, pick: impl Fn(Token) -> Option<T>) -> Reading<Option<T>> {
    let mut taken: Vec<_> = tokens.extract_if(.., |token| pick(*token).is_some()).collect();
    let token = taken.pop();
    if taken.is_empty() { Ok(token.and_then(pick)) } else { Err(Unclear::Unknown) }
}

/// It saturates far beyond any time that is allowed.
fn span(tokens: &[Token]) -> Option<Duration> {
    let (seconds, rest) = match *tokens {
        [Number(hours, _), Unit(HOUR), Number(minutes, 2)] => {
            (hours * HOUR + minutes * MINUTE, &[][..])
        }
        [Number(count, _), Unit(unit), Half] | [Number(count, _), Half, Unit(unit)] => {
            (count * unit + unit / 2, &[][..])
        }
        [Unit(unit), Half] => (unit + unit / 2, &[][..]),
        [Half, Unit(unit)] => (unit / 2, &[][..]),
        [Unit(unit)] => (unit, &[][..]),
        [Number(count, _), Unit(unit), ref rest @ ..] => (count * unit, rest),
        [Number(whole, _), Mark('.'), Number(part, digits @ ..=2), Unit(unit), ref rest @ ..] => {
            (whole * unit + part * unit / 10_i64.pow(digits as u32), rest)
        }
        _ => return None,
    };
    let rest = match rest {
        [] => Duration::ZERO,
        [Unit(_), ..] => return None,
        _ => span(rest)?,
    };
    Some(Duration::from_secs(seconds.min(10_000 * DAY).try_into().ok()?) + rest)
}

/// What was said about the day, apart from a date.
struct Hints {
    days_on: Option<i64>,
    weekday: Option<i64>,
    next: bool,
}

/// Every moment that a day and an hour, in either order, could mean.
fn moments(mut tokens: Vec<Token>, now: Time, zone: &TimeZone) -> Reading<Vec<Time>> {
    let tonight = take(&mut tokens, |token| (token == Tonight).then_some(0))?;
    let hints = Hints {
        days_on: take(&mut tokens, |it| if let DaysOn(days) = it { Some(days) } else { None })?
            .or(tonight),
        weekday: take(&mut tokens, |it| if let Weekday(day) = it { Some(day) } else { None })?,
        next: take(&mut tokens, |token| (token == Next).then_some(()))?.is_some(),
    };
    let parts = Vec::from_iter(tonight.map(|_| Part::Night));
    let date = Vec::from_iter(tokens.iter().copied().filter(|token| !matches!(token, During(_))));
    let says_something = hints.days_on.or(hints.weekday).is_some() || !tokens.is_empty();
    // By itself, `18.10` is a time of day.
    if says_something && dates(&date).is_some() && hour::read(&tokens, &parts, false).is_none() {
        return Err(Unclear::NoHour);
    }
    let halves = (0..=tokens.len()).map(|cut| tokens.split_at(cut));
    let (mut times, mut trouble) = (Vec::new(), Unclear::Unknown);
    for (date, hour) in halves.flat_map(|(one, other)| [(one, other), (other, one)]) {
        let is_iso = matches!(date, [Number(_, 4), ..]);
        let Some((dates, hours)) = dates(date).zip(hour::read(hour, &parts, is_iso)) else {
            continue;
        };
        for (date, hour) in dates.iter().flat_map(|date| hours.iter().map(move |it| (date, it))) {
            let local = locate(*date, *hour, &hints, zone.to_datetime(now.timestamp()));
            match local.and_then(|local| instants(&local, zone)) {
                Ok(found) => times.extend(found),
                Err(why) => trouble = why,
            }
        }
    }
    if times.is_empty() { Err(trouble) } else { Ok(times) }
}

/// A year if one was given, a month and a day.
type Written = (Option<i64>, i64, i64);

/// The dates that all of `tokens` could be. No tokens are no date.
fn dates(tokens: &[Token]) -> Option<Vec<Option<Written>>> {
    let (tokens, year) = match *tokens {
        [] => return Some(vec![None]),
        [Number(year, 4), Mark(_), Number(month, _), Mark(_), Number(day, _)] => {
            return Some(vec![Some((Some(year), month, day))]);
        }
        [Number(day, _), Mark('.'), Number(month, _), Mark('.'), Number(year, 4)] => {
            return Some(vec![Some((Some(year), month, day))]);
        }
        [ref rest @ .., Mark('/' | '-'), Number(year, 4)]
        | [ref rest @ .., Number(year, 4)]
        | [Number(year, 4), ref rest @ ..] => (rest, Some(year)),
        _ => (tokens, None),
    };
    match *tokens {
        [Month(month), Number(day, ..=2)]
        | [Month(month), Number(day, ..=2), Unit(DAY)]
        | [Number(day, ..=2), Month(month)]
        | [Number(day, ..=2), Unit(DAY), Month(month)] => Some(vec![Some((year, month, day))]),
        [Number(one, ..=2), Mark('/' | '-' | '.'), Number(other, ..=2)] => {
            Some(vec![Some((year, one, other)), Some((year, other, one))])
        }
        _ => None,
    }
}

/// Puts an hour on its day. Whatever was left unsaid is the next that fits.
fn locate(
    date: Option<Written>,
    seconds: i64,
    hints: &Hints,
    now: DateTime,
) -> Reading<Vec<DateTime>> {
    let on = |day: Date| DateTime::from(day).saturating_add(seconds.seconds());
    let after = |days: i64| now.date().saturating_add(days.days());
    let fits = |day: &Date| {
        hints.weekday.is_none_or(|it| it == i64::from(day.weekday().to_monday_zero_offset()))
    };
    let day = match (date, hints.days_on) {
        (Some(_), Some(_)) => return Err(Unclear::Unknown),
        (Some((year, month, day)), None) => {
            let of = |year: i64| {
                let (month, day) = (month.try_into().ok()?, day.try_into().ok()?);
                Date::new(year.try_into().ok().filter(|&year| year < 9000)?, month, day).ok()
            };
            let mut coming = (0..=4).filter_map(|years| of(i64::from(now.year()) + years));
            year.map_or_else(|| coming.find(|&day| day >= now.date()), of)
        }
        (None, Some(days)) => Some(after(days)),
        // Yesterday's night may not be over.
        (None, None) => (-1..=7).map(after).find(|day| fits(day) && on(*day) > now),
    };
    let day = day.filter(fits).ok_or(Unclear::NoSuchDay)?;
    // People disagree on whether "next Friday" is the coming one.
    let later = (hints.next && date.is_none()).then(|| day.saturating_add(1.week()));
    Ok([day].into_iter().chain(later).map(on).collect())
}

/// When the clocks go back, an hour comes twice.
fn instants(locals: &[DateTime], zone: &TimeZone) -> Reading<Vec<Time>> {
    let mut times = Vec::new();
    for &local in locals {
        let local = zone.to_ambiguous_timestamp(local);
        if let AmbiguousOffset::Gap { .. } = local.offset() {
            return Err(Unclear::Skipped);
        }
        let both = [local.earlier(), local.later()];
        times.extend(both.into_iter().flatten().map(|it| Time(it.as_millisecond())));
    }
    Ok(times)
}
