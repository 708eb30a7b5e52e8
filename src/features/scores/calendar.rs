//! Days, weeks and months as a server's members live them.

use std::ops::Range;

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use crate::base::clock::Time;
use crate::ui::{Words, say};

const DAY_MS: i64 = 86_400_000;

/// A calendar day, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct Day(pub i64);

impl Day {
    pub fn at(moment: Time, zone: &TimeZone) -> Day {
        let offset = i64::from(zone.to_offset(moment.timestamp()).seconds());
        Day((moment.0 + offset * 1000).div_euclid(DAY_MS))
    }

    pub fn date(self) -> Date {
        Offset::UTC.to_datetime(Time(self.0 * DAY_MS).timestamp()).date()
    }

    pub fn start(self, zone: &TimeZone) -> Time {
        let start = zone.to_timestamp(self.date().at(0, 0, 0, 0));
        Time(start.map_or(self.0 * DAY_MS, |start| start.as_millisecond()))
    }

    /// A moment before this day has begun in any time zone.
    pub fn eve(self) -> Time {
        Time((self.0 - 1) * DAY_MS)
    }

    fn monday(self) -> Day {
        // Day 0 was a Thursday.
        Day(self.0 - (self.0 + 3).rem_euclid(7))
    }

    fn first_of_month(self) -> Day {
        Day(self.0 - i64::from(self.date().day()) + 1)
    }

    /// The keys of the standings that this day's points go into.
    pub fn periods(self) -> [String; 3] {
        [Period::All, Period::Week, Period::Month].map(|period| period.key(self))
    }

    /// Standings whose key sorts before this are pruned. It is safely before last month.
    pub fn oldest_period(now: Time) -> String {
        Period::Month.key(Day(now.0 / DAY_MS - 70))
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, strum::EnumString, strum::Display, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    #[default]
    All,
    Week,
    Month,
    LastMonth,
}

impl Period {
    pub fn days(self, today: Day) -> Range<Day> {
        let (monday, first) = (today.monday(), today.first_of_month());
        match self {
            Period::All => Day(0)..Day(today.0 + 2),
            Period::Week => monday..Day(monday.0 + 7),
            Period::Month => first..Day(first.0 + i64::from(today.date().days_in_month())),
            Period::LastMonth => Day(first.0 - 1).first_of_month()..first,
        }
    }

    pub fn key(self, today: Day) -> String {
        let start = self.days(today).start.date();
        match self {
            Period::All => "all".to_owned(),
            Period::Week => start.to_string(),
            Period::Month | Period::LastMonth => format!("{}-{:02}", start.year(), start.month()),
        }
    }

    pub fn title(self, today: Day) -> Words {
        let start = self.days(today).start.date();
        let [year, month, day] =
            [start.year(), start.month().into(), start.day().into()].map(i64::from);
        match self {
            Period::All => say!(period_all),
            Period::Week => say!(period_week, day, month),
            Period::Month | Period::LastMonth => say!(period_month, month, year),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(moment: &str, zone: &str) -> Day {
        let moment = Time(moment.parse::<jiff::Timestamp>().unwrap().as_millisecond());
        Day::at(moment, &TimeZone::get(zone).unwrap())
    }

    #[test]
    fn periods_turn_at_local_midnight_across_a_change_of_clocks() {
        // Paris is an hour ahead until 28 March 2027, and two hours ahead after it.
        for (moment, week, month) in [
            ("2027-03-21T22:59:59Z", "2027-03-15", "2027-03"),
            ("2027-03-21T23:00:00Z", "2027-03-22", "2027-03"),
            ("2027-03-28T21:59:59Z", "2027-03-22", "2027-03"),
            ("2027-03-28T22:00:00Z", "2027-03-29", "2027-03"),
            ("2027-03-31T21:59:59Z", "2027-03-29", "2027-03"),
            ("2027-03-31T22:00:00Z", "2027-03-29", "2027-04"),
        ] {
            assert_eq!(day(moment, "Europe/Paris").periods(), ["all", week, month], "{moment}");
        }
    }

    #[test]
    fn last_month_reaches_into_last_year() {
        let today = day("2027-01-31T12:00:00Z", "UTC");
        assert_eq!(Period::LastMonth.title(today).plain(Default::default()), "December 2026");
        let days = Period::LastMonth.days(today);
        assert_eq!(days.end.0 - days.start.0, 31);
    }
}
