//! Time zones as people type them: by name, city, country, abbreviation or offset.
//!
//! What is stored is an IANA name, or a fixed offset written as `UTC+05:30`.

mod offset;
mod places;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

use crate::base::fold::fold;
use places::PLACES;

const MAX_TYPED: usize = 200;
const MAX_CANDIDATES: usize = 12;
const MAX_SUGGESTIONS: usize = 25;

#[derive(Debug, PartialEq)]
pub enum NotUnderstood {
    Unknown,
    /// Zones to ask about, the likeliest first. Each is understood if it is typed back.
    Ambiguous(Vec<String>),
}

/// A word for a zone.
struct Entry {
    key: String,
    word: String,
    zone: String,
    source: Source,
}

/// Where a word comes from. An earlier source overrules a later: `EST` is an IANA name, but for a
/// zone with no summer time, which nobody who types it means.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Place,
    Name,
    City,
    Country,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    let mut add = |source, word: &str, zone: &str| {
        entries.push(Entry { key: key(word), word: word.to_owned(), zone: zone.to_owned(), source })
    };
    for (zone, words) in PLACES {
        words.split(", ").for_each(|word| add(Source::Place, word, zone));
    }
    for name in jiff::tz::db().available() {
        let Ok(zone) = TimeZone::get(name.as_str()) else { continue };
        let name = name.as_str();
        add(Source::Name, name, name);
        if let Some((region, city)) = name.rsplit_once('/')
            && region != "Etc"
            && !["North", "South"].contains(&city)
        {
            add(Source::City, city, zone.primary_iana_name().unwrap_or(name));
        }
        let country = zone.location().and_then(|place| rust_iso3166::from_alpha2(place.country()));
        if let Some(country) = country.filter(|_| zone.is_primary()) {
            // "Bolivia (Plurinational State of)"
            add(Source::Country, country.name.split([',', '(']).next().unwrap_or("").trim(), name);
        }
    }
    // Well-known zones come first, and so stand for the others that keep the same time.
    let fame = |zone: &str| PLACES.iter().position(|(known, _)| *known == zone);
    entries.sort_by_cached_key(|entry| (entry.source, fame(&entry.zone).unwrap_or(usize::MAX)));
    entries
});

/// The name to store for what someone typed.
pub fn read(typed: &str) -> Result<String, NotUnderstood> {
    if typed.chars().count() > MAX_TYPED {
        return Err(NotUnderstood::Unknown);
    }
    let mut zones = meanings(typed);
    let mut is_sure = true;
    if zones.is_empty() {
        (zones, is_sure) = meanings_of_parts(typed);
    }
    let mut distinct: Vec<String> = Vec::new();
    for zone in zones {
        if !distinct.iter().any(|other| keep_the_same_time(other, &zone)) {
            distinct.push(zone);
        }
    }
    distinct.truncate(MAX_CANDIDATES);
    match distinct.len() {
        0 => Err(NotUnderstood::Unknown),
        1 if is_sure => Ok(distinct.remove(0)),
        _ => Err(NotUnderstood::Ambiguous(distinct)),
    }
}

/// Labels and values for what has been typed so far, the best first. [`read`] takes either.
pub fn suggest(typed: &str) -> Vec<(String, String)> {
    let wanted = key(typed);
    let understood = match read(typed) {
        Ok(zone) => vec![zone],
        Err(NotUnderstood::Ambiguous(zones)) => zones,
        Err(NotUnderstood::Unknown) => Vec::new(),
    };
    // `Etc/GMT+2` is behind UTC, and would be picked by people who are ahead.
    let mut found: Vec<_> = ENTRIES
        .iter()
        .filter(|entry| entry.key.contains(&wanted) && !entry.zone.starts_with("Etc/"))
        .filter(|entry| entry.source != Source::Name || entry.zone.contains('/'))
        .collect();
    found.sort_by_key(|entry| !entry.key.starts_with(&wanted));
    let found = found.into_iter().map(|entry| {
        let is_plain = key(&entry.zone).contains(&wanted);
        let label =
            if is_plain { entry.zone.clone() } else { format!("{} ({})", entry.zone, entry.word) };
        (label, entry.zone.clone())
    });

    let mut offers: Vec<(String, String)> = Vec::new();
    for offer in understood.iter().map(|zone| (shown(zone), shown(zone))).chain(found) {
        if offers.len() < MAX_SUGGESTIONS && offers.iter().all(|(_, zone)| *zone != offer.1) {
            offers.push(offer);
        }
    }
    offers
}

/// The rules of a stored name.
pub fn rules(name: &str) -> Option<TimeZone> {
    TimeZone::get(name).ok().or_else(|| offset::stored(name).map(TimeZone::fixed))
}

/// A stored name as people should see it. IANA's `Etc/GMT+2` is two hours *behind* UTC.
pub fn shown(name: &str) -> String {
    let fixed = name.starts_with("Etc/GMT").then(|| rules(name)).flatten();
    fixed
        .map_or_else(|| name.to_owned(), |zone| offset::name(zone.to_offset(Timestamp::UNIX_EPOCH)))
}

/// Folded, and without the spaces and punctuation that people vary: `St. John's` is `St_Johns`.
fn key(text: &str) -> String {
    let text = fold(text).replace("saint ", "st ");
    let is_signed = text.contains(|c: char| c.is_ascii_digit());
    text.replace(|c| " _.'\"`/\\".contains(c) || (c == '-' && !is_signed), "")
}

fn meanings(typed: &str) -> Vec<String> {
    let text = fold(typed);
    let offsets = offset::read(&text);
    if !offsets.is_empty() {
        return offsets.into_iter().map(offset::name).collect();
    }
    let filler = ["time", "zone", "timezone", "standard", "daylight", "summer", "the", "city"];
    let bare: Vec<_> = text.split(' ').filter(|word| !filler.contains(word)).collect();
    // People guess at names such as `Asia/Mumbai`, but `America/Birmingham` is not in England.
    let (region, city) = text.rsplit_once('/').unwrap_or_default();
    let spellings = [(&*text, ""), (&bare.join(" "), ""), (city, region)];
    let zones = spellings.into_iter().find_map(|(wanted, region)| {
        let (wanted, region) = (key(wanted), key(region));
        let fits = |entry: &&Entry| entry.key == wanted && key(&entry.zone).starts_with(&region);
        let mut found = ENTRIES.iter().filter(fits).peekable();
        let best = found.peek()?.source;
        Some(found.filter(|entry| entry.source == best).map(|entry| entry.zone.clone()).collect())
    });
    zones.unwrap_or_default()
}

/// `Portland, Oregon`, a suggestion's label, or `(UTC+01:00) Amsterdam, Berlin` from Windows:
/// the zones that every part allows. If the parts disagree or one is unknown, it is a guess.
fn meanings_of_parts(typed: &str) -> (Vec<String>, bool) {
    let text = fold(typed);
    if let Some((name, _)) = text.split_once('(').filter(|(name, _)| name.contains('/')) {
        // In a label, the zone's own name is the last word on it.
        return (meanings(name), true);
    }
    let parts = text.split([',', '(', ')', '/']).filter(|part| !part.trim().is_empty());
    // Beside a place, an offset is only that of the season.
    let (offsets, places): (Vec<_>, Vec<_>) =
        parts.partition(|part| !offset::read(part).is_empty());
    let seasons: Vec<_> = offsets.iter().flat_map(|part| offset::read(part)).collect();
    let parts: Vec<_> =
        if places.is_empty() { offsets } else { places }.into_iter().map(meanings).collect();
    let allowed = |zone: &&String| {
        parts.iter().all(|part| part.iter().any(|other| keep_the_same_time(zone, other)))
            && (seasons.is_empty() || year_of(zone).iter().any(|it| seasons.contains(it)))
    };
    let agreed: Vec<_> = parts.iter().take(1).flatten().filter(allowed).cloned().collect();
    let all = parts.concat().into_iter().chain(seasons.iter().copied().map(offset::name));
    if agreed.is_empty() { (all.collect(), false) } else { (agreed, true) }
}

fn keep_the_same_time(one: &str, other: &str) -> bool {
    one == other || year_of(one) == year_of(other)
}

/// Its offset in each week of a year so far off that only the rules in force for good still apply.
fn year_of(name: &str) -> Vec<Offset> {
    const YEAR_2100: i64 = 4_102_444_800;
    let Some(zone) = rules(name) else { return Vec::new() };
    let weeks = (0..52).map(|week| Timestamp::from_second(YEAR_2100 + week * 7 * 86_400));
    weeks.flatten().map(|moment| zone.to_offset(moment)).collect()
}
