//! When an event comes round again, and how a series is ranked.

use std::cmp::Reverse;

use jiff::ToSpan;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::base::clock::Time;

#[derive(Clone, Copy, Serialize, Deserialize, strum::EnumString, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Repeat {
    Daily,
    Weekly,
    Monthly,
}

impl Repeat {
    /// The first occurrence after `now`. Each is counted from the `first`, on the wall clock, so
    /// that neither a short month nor a skipped hour moves those that follow it.
    pub fn next(self, first: Time, zone: &TimeZone, now: Time) -> Option<Time> {
        let first = zone.to_datetime(first.timestamp());
        let occurrence = |number: i32| {
            let span = match self {
                Repeat::Daily => number.days(),
                Repeat::Weekly => number.weeks(),
                Repeat::Monthly => number.months(),
            };
            Some(Time(zone.to_timestamp(first.checked_add(span).ok()?).ok()?.as_millisecond()))
        };
        (1..100_000).map_while(occurrence).find(|&time| time > now)
    }
}

/// One player's races so far. The greater is the better: fields compare in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub beaten: u32,
    pub wins: u32,
    /// People beaten in the latest race.
    pub latest: u32,
}

/// The best first, each with their place. Equal scores share one.
pub fn ranked<T>(table: &[(T, Score)]) -> Vec<(u32, &T, Score)> {
    let place = |own: Score| table.iter().filter(|(_, other)| *other > own).count() as u32 + 1;
    let mut rows: Vec<_> = table.iter().map(|(who, score)| (place(*score), who, *score)).collect();
    rows.sort_by_key(|&(.., score)| Reverse(score));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_keeps_its_hour_and_its_day() {
        let zone = TimeZone::get("Europe/Berlin").unwrap();
        let at = |text: &str| Time(text.parse::<jiff::Timestamp>().unwrap().as_millisecond());
        for (repeat, times) in [
            (Repeat::Weekly, ["2027-03-19T20:00+01", "2027-03-26T20:00+01", "2027-04-02T20:00+02"]),
            (Repeat::Daily, ["2027-03-27T02:30+01", "2027-03-28T03:30+02", "2027-03-29T02:30+02"]),
            (Repeat::Daily, ["2027-10-30T02:30+02", "2027-10-31T02:30+02", "2027-11-01T02:30+01"]),
            (
                Repeat::Monthly,
                ["2027-01-31T20:00+01", "2027-02-28T20:00+01", "2027-03-31T20:00+02"],
            ),
        ] {
            for pair in times.windows(2) {
                assert_eq!(repeat.next(at(times[0]), &zone, at(pair[0])), Some(at(pair[1])));
            }
        }
    }

    #[test]
    fn a_tie_goes_to_wins_and_then_to_the_latest_race() {
        let scores = [(4, 1, 0), (4, 0, 2), (5, 0, 0), (4, 1, 1), (4, 0, 2)];
        let scores = scores.map(|(beaten, wins, latest)| Score { beaten, wins, latest });
        let table: Vec<_> = "abcde".chars().zip(scores).collect();
        let places: Vec<_> = ranked(&table).iter().map(|&(place, &who, _)| (place, who)).collect();
        assert_eq!(places, [(1, 'c'), (2, 'd'), (3, 'a'), (4, 'b'), (4, 'e')]);
    }
}
