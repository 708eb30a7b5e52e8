//! Whether an interaction has come too late to answer, as one that a resumed session replays can.
//!
//! Its id says when Discord made it, by Discord's clock. The host's clock may be wrong or be
//! stepped, so Discord's is learnt from ids and `Date` headers and carried on by the monotonic one.

use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::{DATE, HeaderMap};
use tokio::time::Instant;

use super::lock;
use crate::base::clock::{DAY, MINUTE, Time};
use crate::base::ids::InteractionId;

const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// A `Date` is up to a second behind, so this may already be Discord's three.
const DOUBTFUL: Duration = Duration::from_secs(2);
const CERTAIN: Duration = Duration::from_secs(5);
/// How long a timely interaction vouches for Discord's clock.
const VOUCHES: Duration = MINUTE.saturating_mul(2);
/// No session replays this much, so the id or the `Date` is not telling the time.
const ABSURD: Duration = DAY.saturating_mul(7);

#[derive(Debug, PartialEq)]
pub enum Age {
    Fresh,
    /// It looks late, but only Discord can say, by taking an acknowledgement or not.
    Doubtful,
    Expired,
}

#[derive(Default)]
pub struct Lateness(Mutex<Readings>);

#[derive(Default)]
struct Readings {
    /// The one that puts Discord's clock furthest on.
    furthest: Option<Reading>,
    last_timely: Option<Reading>,
    /// They come from a proxy whose clock is ahead.
    dates_mislead: bool,
}

/// Discord's clock showed at least `time` at `at`.
#[derive(Clone, Copy)]
struct Reading {
    time: Time,
    at: Instant,
}

impl Reading {
    fn of(id: InteractionId, at: Instant) -> Reading {
        Reading { time: Time((id.0 >> 22) + DISCORD_EPOCH), at }
    }

    /// How far behind this reading a later one is. Counting slow allows for a host that runs fast.
    fn lead_over(self, later: Reading) -> Duration {
        let passed = later.at.saturating_duration_since(self.at);
        (self.time + (passed - passed / 2000)).since(later.time)
    }
}

impl Readings {
    fn learn(&mut self, reading: Reading) {
        if self.furthest.is_none_or(|furthest| furthest.lead_over(reading).is_zero()) {
            self.furthest = Some(reading);
        }
    }
}

impl Lateness {
    pub fn note_date(&self, headers: &HeaderMap) {
        let parser = jiff::fmt::rfc2822::DateTimeParser::new();
        let date = headers.get(DATE).and_then(|date| parser.parse_timestamp(date.as_bytes()).ok());
        let mut readings = lock(&self.0);
        if let Some(date) = date.filter(|_| !readings.dates_mislead) {
            readings.learn(Reading { time: Time(date.as_millisecond()), at: Instant::now() });
        }
    }

    pub fn judge(&self, id: InteractionId, arrived: Instant) -> Age {
        let (mut readings, reading) = (lock(&self.0), Reading::of(id, arrived));
        let age = readings.furthest.map_or(Duration::ZERO, |known| known.lead_over(reading));
        if age < DOUBTFUL {
            readings.learn(reading);
            readings.last_timely = Some(reading);
        }
        let witness = readings.last_timely.filter(|timely| arrived < timely.at + VOUCHES);
        if !(DOUBTFUL..ABSURD).contains(&age) {
            Age::Fresh
        } else if witness.is_some_and(|timely| timely.lead_over(reading) > CERTAIN) {
            Age::Expired
        } else {
            Age::Doubtful
        }
    }

    /// Hears that Discord took the acknowledgement of a doubtful interaction.
    pub fn was_timely(&self, id: InteractionId, arrived: Instant) {
        let (mut readings, reading) = (lock(&self.0), Reading::of(id, arrived));
        readings.dates_mislead |=
            readings.furthest.is_some_and(|known| known.lead_over(reading) > CERTAIN);
        (readings.furthest, readings.last_timely) = (Some(reading), Some(reading));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 10 March 2027, at noon.
    const NOON: i64 = 1_804_680_000;

    fn judge(lateness: &Lateness, second: i64) -> Age {
        lateness.judge(made_at(second), Instant::now())
    }

    fn made_at(second: i64) -> InteractionId {
        InteractionId(((NOON + second) * 1000 - DISCORD_EPOCH) << 22)
    }

    fn hear(lateness: &Lateness, time: &str) {
        let date = format!("Wed, 10 Mar 2027 {time} GMT").parse().unwrap();
        lateness.note_date(&HeaderMap::from_iter([(DATE, date)]));
    }

    #[tokio::test(start_paused = true)]
    async fn a_late_click_is_doubted_by_the_date_and_condemned_only_by_a_recent_click() {
        let lateness = Lateness::default();
        hear(&lateness, "12:00:00");
        assert_eq!([-60, 0].map(|made| judge(&lateness, made)), [Age::Doubtful, Age::Fresh]);
        tokio::time::advance(MINUTE).await;
        assert_eq!([1, 57].map(|made| judge(&lateness, made)), [Age::Expired, Age::Doubtful]);
        tokio::time::advance(MINUTE * 9).await;
        assert_eq!([540, 600].map(|made| judge(&lateness, made)), [Age::Doubtful, Age::Fresh]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_proxy_whose_clock_is_ahead_costs_one_doubt_and_no_click() {
        let lateness = Lateness::default();
        assert_eq!(judge(&lateness, 0), Age::Fresh);
        hear(&lateness, "13:00:00");
        assert_eq!(judge(&lateness, 0), Age::Doubtful);
        lateness.was_timely(made_at(0), Instant::now());
        hear(&lateness, "13:00:00");
        assert_eq!(judge(&lateness, 0), Age::Fresh);
    }

    #[tokio::test(start_paused = true)]
    async fn a_host_that_gains_ten_seconds_a_day_doubts_nothing() {
        let lateness = Lateness::default();
        for day in 0..30 {
            assert_eq!(judge(&lateness, day * 86_400), Age::Fresh);
            tokio::time::advance(DAY + Duration::from_secs(10)).await;
        }
    }
}
