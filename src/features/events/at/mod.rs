//! Times as people type them, in their language or in English. Nothing is guessed: what can be
//! read in two ways gives both.

mod dates;
mod hour;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

use dates::{Hints, Order, locate};
use jiff::civil::DateTime;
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
    /// From one hour to another.
    Range,
    /// Such as "every Friday".
    Repeats,
    /// Such as "in 1M".
    MonthOrMinute,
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
    } else if is_month_or_minute(typed) {
        return Err(Unclear::MonthOrMinute);
    }
    let folded = fold(typed);
    let (folded, named) = without_zone(folded.trim(), now, zone);
    // A word of their own language is never read as an English one: `mar` may be Tuesday.
    let is_foreign =
        || words::tokens(folded, &words::vocabulary(language, Sense::Moment)).is_none();
    let mut times = match discord_timestamp(folded) {
        Some(time) => vec![time],
        None => match readings(folded, language, now, zone) {
            Err(Unclear::Unknown) if is_foreign() => {
                readings(folded, Language::ENGLISH, now, zone)?
            }
            readings => readings?,
        },
    };
    let offset = |time: &Time| zone.to_offset(time.timestamp());
    match named {
        Some(Zone::Label(label)) => times.retain(|time| offset(time).to_string() == label),
        // "8pm EST" in July may mean the local clock, or what it says.
        Some(Zone::Abbreviation(seconds)) => times.extend(
            times
                .clone()
                .iter()
                .map(|time| Time(time.0 + i64::from(offset(time).seconds() - seconds) * 1000)),
        ),
        None => {}
    }
    times.sort_unstable();
    times.dedup();
    let last = *times.last().ok_or(Unclear::Unknown)?;
    let is_in_reach = |time: Time| time > now && time.0 - now.0 <= MOST_DAYS_AHEAD * DAY * 1000;
    match times.iter().copied().find(|&time| is_in_reach(time)) {
        None if last <= now => return Err(Unclear::Past(last)),
        None => return Err(Unclear::TooFar),
        // An hour that has gone is not meant if it comes round again. A date that has gone may be.
        Some(first) => times.retain(|&time| is_in_reach(time) || first.0 - time.0 > 2 * DAY * 1000),
    }
    if let [time] = times[..] { Ok(time) } else { Err(Unclear::Ambiguous(times)) }
}

/// Every moment that the text could mean: a day and an hour, a span from now, or days from now and an hour.
fn readings(text: &str, language: Language, now: Time, zone: &TimeZone) -> Reading<Vec<Time>> {
    let [of_moments, of_spans] =
        [Sense::Moment, Sense::Span].map(|sense| words::vocabulary(language, sense));
    let moments = |tokens| moments(tokens, language, now, zone);
    let ahead = |text| match &words::tokens(text, &of_spans)?[..] {
        [In, length @ ..] | [length @ .., In] => span(length),
        _ => None,
    };
    let whole = words::tokens(text, &of_moments).ok_or(Unclear::Unknown).and_then(moments);
    if whole != Err(Unclear::Unknown) {
        return whole;
    }
    let mut times = Vec::from_iter(ahead(text).map(|span| now + span));
    let is_joined = |[one, other]: [char; 2]| {
        one.is_numeric() && other.is_numeric() || one.is_lowercase() && other.is_lowercase()
    };
    for (cut, next) in text.char_indices().skip(1) {
        let (left, right) = text.split_at(cut);
        let forwards =
            (!is_joined([left.chars().last().unwrap_or(next), next])).then_some((left, right));
        for (days, hour) in forwards.into_iter().chain((next == ' ').then_some((right, left))) {
            // "And" joins the parts of one span.
            let last_word = days.split_whitespace().next_back().unwrap_or_default();
            if words::tokens(last_word, &of_moments).as_deref() == Some(&[And]) {
                continue;
            }
            let Some(days) = ahead(days).map(|it| it.as_secs() as i64).filter(|it| it % DAY == 0)
            else {
                continue;
            };
            match words::tokens(hour, &of_moments).as_deref() {
                None | Some([] | [And, ..]) => {}
                // In English, "in 2 days 5h" is only ever a span.
                Some([Number(..), Unit(HOUR), ..])
                    if language == Language::ENGLISH && !times.is_empty() => {}
                Some(hour) => times
                    .extend(moments([&[DaysOn(days / DAY)], hour].concat()).unwrap_or_default()),
            }
        }
    }
    if times.is_empty() { Err(Unclear::Unknown) } else { Ok(times) }
}

/// Whether a number has a capital M, Latin or Cyrillic, for its unit. People use that for months
/// and for minutes, except after hours.
pub fn is_month_or_minute(typed: &str) -> bool {
    let units = typed.split(|c: char| c.is_ascii_digit()).skip(1);
    let units =
        units.filter_map(|after| after.trim_start().split(|c: char| !c.is_alphabetic()).next());
    units
        .take_while(|unit| !unit.starts_with(['h', 'H', 'ч', 'Ч']))
        .any(|unit| matches!(unit, "M" | "М"))
}

/// A length of time such as "2 hours", in the words of `language`.
pub fn read_span(typed: &str, language: Language) -> Option<Duration> {
    span(&words::tokens(&fold(typed), &words::vocabulary(language, Sense::Span))?)
}

/// What a typed time says about its offset from UTC.
enum Zone<'a> {
    /// The end of a suggestion's label, such as `+01`.
    Label(&'a str),
    /// One of the server's own, in seconds.
    Abbreviation(i32),
}

/// Takes a name of the server's own zone off the end. Any other zone is left to be refused.
fn without_zone<'a>(folded: &'a str, now: Time, zone: &TimeZone) -> (&'a str, Option<Zone<'a>>) {
    let bracketed = folded.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    let Some((time, name)) = bracketed.or(folded.rsplit_once(' ')) else { return (folded, None) };
    let seasons =
        [0, 120, 240].map(|days| zone.to_offset_info(Time(now.0 + days * DAY * 1000).timestamp()));
    let abbreviation = seasons.iter().find(|it| {
        name.starts_with(char::is_alphabetic) && it.abbreviation().eq_ignore_ascii_case(name)
    });
    // North Americans also leave out the season, as in ET for EST.
    let is_generic = name.len() == 2
        && seasons.iter().any(|it| it.abbreviation().replace("ST", "T").eq_ignore_ascii_case(name));
    match (name.rsplit_once(", "), abbreviation) {
        (Some((_, offset)), _) if offset.starts_with(['+', '-']) => {
            (time.trim(), Some(Zone::Label(offset)))
        }
        (_, Some(season)) => (time.trim(), Some(Zone::Abbreviation(season.offset().seconds()))),
        _ if is_generic || zone.iana_name().is_some_and(|own| fold(own) == name) => {
            (time.trim(), None)
        }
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

/// Every moment that a day and an hour, in either order, could mean.
fn moments(
    mut tokens: Vec<Token>,
    language: Language,
    now: Time,
    zone: &TimeZone,
) -> Reading<Vec<Time>> {
    let order = Order::of(language);
    if tokens.contains(&Every) {
        return Err(Unclear::Repeats);
    }
    // "This evening" is today's, even if it has gone. "This Friday" is Friday.
    for index in 1..tokens.len() {
        match tokens[index - 1..=index] {
            [This, During(part)] => tokens[index] = Today(part),
            [This, DaysOn(_)] => return Err(Unclear::Unknown),
            _ => {}
        }
    }
    tokens.retain(|token| !matches!(token, This | And));
    let parts =
        Vec::from_iter(take(
            &mut tokens,
            |it| if let Today(part) = it { Some(part) } else { None },
        )?);
    tokens.extend(
        parts.iter().map(|_| DaysOn(0)).filter(|today| !tokens.contains(today)).collect::<Vec<_>>(),
    );
    let hints = Hints {
        days_on: take(&mut tokens, |it| if let DaysOn(days) = it { Some(days) } else { None })?,
        weekday: take(&mut tokens, |it| if let Weekday(day) = it { Some(day) } else { None })?,
        next: take(&mut tokens, |token| (token == Next).then_some(()))?.is_some(),
    };
    let (local, names_a_day) =
        (zone.to_datetime(now.timestamp()), hints.days_on.or(hints.weekday).is_some());
    let halves = || (0..=tokens.len()).map(|cut| tokens.split_at(cut));
    let is_hour = |tokens: &[Token]| hour::read(tokens, &parts, false).is_some();
    if tokens.len() > 3
        && halves().any(
            |halves| matches!(halves, (from, [Mark('-'), to @ ..]) if is_hour(from) && is_hour(to)),
        )
    {
        return Err(Unclear::Range);
    }
    // `18.10` could be a time of day, but it could be a date too.
    let is_a_day = |tokens| {
        dates::read(tokens, order)
            .into_iter()
            .flatten()
            .any(|date| locate(date, DAY - 1, &hints, local).is_ok())
    };
    let bare = Vec::from_iter(tokens.iter().copied().filter(|token| !matches!(token, During(_))));
    if (names_a_day || !tokens.is_empty())
        && (is_a_day(&tokens) || !is_hour(&tokens) && dates::read(&bare, order).is_some())
    {
        return Err(Unclear::NoHour);
    }
    let (mut times, mut trouble) = (Vec::new(), Unclear::Unknown);
    for (date, hour) in halves().flat_map(|(one, other)| [(one, other), (other, one)]) {
        let is_iso = matches!(date, [Number(_, 4), ..]);
        let Some((dates, mut hours)) =
            dates::read(date, order).zip(hour::read(hour, &parts, is_iso))
        else {
            continue;
        };
        // Just after midnight, "tonight" may be the night that is under way.
        hours.extend(hours.last().filter(|&&it| it >= DAY && !parts.is_empty()).map(|it| it - DAY));
        for (date, hour) in dates.iter().flat_map(|date| hours.iter().map(move |it| (date, it))) {
            match locate(*date, *hour, &hints, local).and_then(|local| instants(&local, zone)) {
                Ok(found) => times.extend(found),
                Err(why) => trouble = why,
            }
        }
    }
    // `11:30` may be at night: always in English, and in other languages if that comes first.
    if let ([Number(hour @ 10..=12, _), Mark(_), Number(minute, _)], [], Some(&day)) =
        (&tokens[..], &parts[..], times.first())
    {
        let night =
            instants(&locate(None, (hour + 12) * HOUR + minute * MINUTE, &hints, local)?, zone)?;
        let is_usual = language == Language::ENGLISH && *hour < 12;
        times.extend(night.into_iter().filter(|&night| is_usual || !names_a_day && night < day));
    }
    if times.is_empty() { Err(trouble) } else { Ok(times) }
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
