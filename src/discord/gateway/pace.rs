//! How soon to try again. Connecting and resuming are free; identifying is not.

use std::time::Duration;

use tokio::time::Instant;

const FIRST_GAP: Duration = Duration::from_millis(250);
/// Short enough to be back within 5 s of Discord.
const LONGEST_GAP: Duration = Duration::from_millis(3500);

/// Identifies that may follow one another within [`QUICK_GAP`], to outlast a few minutes' trouble.
const QUICK: u32 = 20;
const QUICK_GAP: Duration = Duration::from_secs(30);
/// One identify this often, over all shards, makes 432 a day. At 1,000 Discord resets the token.
const SLOW_GAP: Duration = Duration::from_secs(200);

/// Spaces the starts of connections.
#[derive(Default)]
pub struct Backoff(Option<(Instant, Duration)>);

impl Backoff {
    pub fn next_try(&self) -> Instant {
        // The jitter keeps shards from all coming back in the same instant.
        let jitter = rand::random_range(0.85..1.0);
        self.0.map_or_else(Instant::now, |(last, gap)| last + gap.mul_f64(jitter))
    }

    pub fn note_try(&mut self) {
        let gap = self.0.map_or(FIRST_GAP, |(_, gap)| (gap * 2).min(LONGEST_GAP));
        self.0 = Some((Instant::now(), gap));
    }
}

/// Spaces one shard's identifies. Each adds to a debt that only time in a session pays off.
pub struct Identifies {
    slow_gap: Duration,
    debt: u32,
    last: Option<Instant>,
}

impl Identifies {
    pub fn new(shards: u32) -> Identifies {
        Identifies { slow_gap: SLOW_GAP * shards, debt: 0, last: None }
    }

    pub fn is_first(&self) -> bool {
        self.last.is_none()
    }

    pub fn next(&self) -> Instant {
        // With many shards, the quick ones are shared out too.
        let quick = (QUICK * 8 * SLOW_GAP.as_secs() as u32 / self.slow_gap.as_secs() as u32)
            .clamp(2, QUICK);
        let gap = match self.debt {
            debt if debt < quick => (FIRST_GAP * (1 << debt)).min(QUICK_GAP),
            _ => self.slow_gap,
        };
        self.last.map_or_else(Instant::now, |last| last + gap)
    }

    pub fn note_identify(&mut self) {
        (self.debt, self.last) = ((self.debt + 1).min(QUICK), Some(Instant::now()));
    }

    pub fn note_uptime(&mut self, uptime: Duration) {
        self.debt = self.debt.saturating_sub((uptime.as_secs() / self.slow_gap.as_secs()) as u32);
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::{sleep, sleep_until};

    use super::*;
    use crate::base::clock::DAY;

    #[tokio::test(start_paused = true)]
    async fn however_long_sessions_last_a_day_takes_well_under_the_thousand_identifies() {
        for shards in [1, 4, 16, 64] {
            for uptime in [0, 1, 30, 199, 200, 201, 401, 3200, 13_000].map(Duration::from_secs) {
                let (mut identifies, began, mut spent) =
                    (Identifies::new(shards), Instant::now(), 0);
                while identifies.next() < began + DAY && began.elapsed() < DAY {
                    sleep_until(identifies.next()).await;
                    identifies.note_identify();
                    spent += shards;
                    sleep(uptime).await;
                    identifies.note_uptime(uptime);
                }
                assert!(spent <= 620, "{spent} by {shards} shards whose sessions last {uptime:?}");
            }
        }
    }

    #[tokio::test(start_paused = true)]
    async fn connecting_backs_off_but_never_by_five_seconds() {
        let (mut backoff, began) = (Backoff::default(), Instant::now());
        for _ in 0..1000 {
            let before = Instant::now();
            sleep_until(backoff.next_try()).await;
            backoff.note_try();
            assert!(before.elapsed() < Duration::from_secs(4));
        }
        assert!(began.elapsed() > Duration::from_secs(2900));
    }
}
