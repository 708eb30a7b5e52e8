//! Discord's rate limits: each route's own, the global one, and the budget of refused requests.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use reqwest::Method;
use reqwest::header::HeaderMap;
use tokio::sync::Mutex as Queue;
use tokio::time::{Instant, sleep_until};

use super::failure::{Failure, Until, code, header};
use crate::base::clock::MINUTE;
use crate::base::ids::ChannelId;
use crate::discord::lock;

/// 40 a second after a burst of 8 stays under Discord's global 50 in any one second.
const GLOBAL_GAP: Duration = Duration::from_millis(25);
const GLOBAL_BURST: u32 = 8;
/// How long a refilled bucket is believed, unless an answer says more.
const GUESS: Duration = Duration::from_secs(1);
/// Discord bans an address for 10,000 denied requests in this time.
const DENIAL_WINDOW: Duration = MINUTE.saturating_mul(10);
const DENIALS_EACH: u32 = 100;
/// Past this many in all, a server gets only one.
const DENIALS_IN_ALL: u32 = 2000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    Token(Arc<str>),
    /// With its server's scope. Only these count toward the global limit.
    Channel(i64, ChannelId, Method),
}

pub struct Limits {
    state: Mutex<State>,
    /// Holds when the next request is due. Each lane sends one request at a time to queue here, so
    /// the lanes take turns however long any of them is.
    global: Queue<Instant>,
}

struct State {
    allowances: HashMap<Bucket, Allowance>,
    /// One for each server's posts, one for its edits and one for its deletes.
    lanes: HashMap<(i64, Method), Weak<Queue<()>>>,
    global_hold: Instant,
    denials: HashMap<i64, u32>,
    all_denials: u32,
    denials_since: Instant,
}

struct Allowance {
    remaining: u32,
    /// What `remaining` returns to at `reset`.
    limit: u32,
    reset: Instant,
    guessed: bool,
}

impl Limits {
    pub fn new() -> Limits {
        let now = Instant::now();
        let state = State {
            allowances: HashMap::new(),
            lanes: HashMap::new(),
            global_hold: now,
            denials: HashMap::new(),
            all_denials: 0,
            denials_since: now,
        };
        Limits { state: Mutex::new(state), global: Queue::new(now) }
    }

    /// Waits for leave to send one request. Whoever wakes asks again, since others wake with them.
    pub async fn take(
        &self,
        bucket: &Bucket,
        patience: Duration,
        give_up: Instant,
    ) -> Result<(), Failure> {
        while let Err(until) = self.try_take(bucket).await? {
            if until.left() > patience || until.0 >= give_up {
                return Err(Failure::Throttled { until, global: false });
            }
            sleep_until(until.0).await;
        }
        Ok(())
    }

    async fn try_take(&self, bucket: &Bucket) -> Result<Result<(), Until>, Failure> {
        let Bucket::Channel(scope, _, method) = bucket else {
            return Ok(lock(&self.state).spend(bucket, 1));
        };
        let lane = lock(&self.state).lane(*scope, method);
        let _first_in_lane = lane.lock().await;
        lock(&self.state).check_denials(*scope)?;
        if let full @ Err(_) = lock(&self.state).spend(bucket, 0) {
            return Ok(full);
        }
        let mut due = self.global.lock().await;
        if *due > Instant::now() + GLOBAL_GAP * GLOBAL_BURST {
            sleep_until(*due - GLOBAL_GAP * GLOBAL_BURST).await;
        }
        *due = (*due).max(Instant::now()) + GLOBAL_GAP;
        Ok(lock(&self.state).spend(bucket, 1))
    }

    /// Learns from an answer's headers, and from its failure if it is one.
    pub fn note(&self, bucket: &Bucket, headers: &HeaderMap, failure: Option<&Failure>) {
        let mut state = lock(&self.state);
        let limit = header(headers, "x-ratelimit-limit").map_or(1, |limit| (limit as u32).max(1));
        let mut told = header(headers, "x-ratelimit-remaining")
            .zip(header(headers, "x-ratelimit-reset-after").map(Until::after));
        match (failure, bucket) {
            (Some(&Failure::Throttled { until, global: true }), Bucket::Channel(..)) => {
                state.global_hold = until.0;
            }
            (Some(&Failure::Throttled { until, .. }), _) => told = Some((0.0, until)),
            (Some(Failure::Refused { status: 401 | 403, .. }), Bucket::Channel(scope, ..)) => {
                *state.denials.entry(*scope).or_default() += 1;
                state.all_denials += 1;
            }
            _ => {}
        }
        let Some((remaining, Until(reset))) = told else {
            if state.allowances.get(bucket).is_some_and(|known| known.guessed) {
                state.allowances.remove(bucket);
            }
            return;
        };
        let now = Instant::now();
        let mut new = Allowance { remaining: remaining as u32, limit, reset, guessed: false };
        // Requests still in flight are counted here, but not yet by Discord.
        if let Some(known) = state.allowances.get(bucket).filter(|known| known.reset > now) {
            if !known.guessed || known.limit > 1 {
                new.remaining = new.remaining.min(known.remaining);
            }
            if !known.guessed {
                new.reset = new.reset.max(known.reset);
            }
        }
        // Every interaction has a bucket of its own, so spent ones must go.
        if state.allowances.len() == state.allowances.capacity() {
            state.allowances.retain(|_, known| known.reset + GUESS > now);
        }
        state.allowances.insert(bucket.clone(), new);
    }
}

impl State {
    /// Uses up `requests` of a route's, if it has any left, or else says when it has more.
    fn spend(&mut self, bucket: &Bucket, requests: u32) -> Result<(), Until> {
        let now = Instant::now();
        if matches!(bucket, Bucket::Channel(..)) && self.global_hold > now {
            return Err(Until(self.global_hold));
        }
        let Some(known) = self.allowances.get_mut(bucket) else { return Ok(()) };
        if known.reset <= now {
            (known.remaining, known.reset, known.guessed) = (known.limit, now + GUESS, true);
        }
        if known.remaining == 0 {
            return Err(Until(known.reset));
        }
        known.remaining -= requests;
        Ok(())
    }

    fn lane(&mut self, scope: i64, method: &Method) -> Arc<Queue<()>> {
        if self.lanes.len() == self.lanes.capacity() {
            self.lanes.retain(|_, lane| lane.strong_count() > 0);
        }
        let known = self.lanes.entry((scope, method.clone())).or_default();
        known.upgrade().unwrap_or_else(|| {
            let lane = Arc::default();
            *known = Arc::downgrade(&lane);
            lane
        })
    }

    /// A server that keeps denying the bot is taken at its word for a while.
    fn check_denials(&mut self, scope: i64) -> Result<(), Failure> {
        if self.denials_since.elapsed() > DENIAL_WINDOW {
            (self.denials, self.all_denials, self.denials_since) =
                (HashMap::new(), 0, Instant::now());
        }
        let allowed = if self.all_denials < DENIALS_IN_ALL { DENIALS_EACH } else { 1 };
        if self.denials.get(&scope).is_some_and(|&denials| denials >= allowed) {
            let reason = " so often in this server that the bot has stopped asking".to_owned();
            return Err(Failure::Refused { status: 403, code: code::MISSING_ACCESS, reason });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    fn channel(server: i64, channel: i64, method: Method) -> Bucket {
        Bucket::Channel(server, ChannelId(channel), method)
    }

    /// How many milliseconds each request waits, when all ask at once.
    async fn waits(limits: &Limits, buckets: Vec<Bucket>) -> Vec<u128> {
        let began = Instant::now();
        let wait = async |bucket| {
            limits.take(&bucket, MINUTE, began + MINUTE).await.unwrap();
            began.elapsed().as_millis()
        };
        join_all(buckets.into_iter().map(wait)).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_backlog_delays_neither_another_server_nor_an_announcement() {
        let mut buckets: Vec<_> = (0..900).map(|n| channel(1, n, Method::PATCH)).collect();
        buckets.extend([channel(2, 1000, Method::PATCH), channel(1, 0, Method::POST)]);
        let waits = waits(&Limits::new(), buckets).await;
        assert!(waits[899] > 22_000 && waits[900] <= 100 && waits[901] <= 100, "{waits:?}");
        assert!(waits.iter().filter(|&&wait| wait < 1000).count() <= 50);
    }

    #[tokio::test(start_paused = true)]
    async fn throttled_senders_go_only_as_the_bucket_refills() {
        let (limits, bucket) = (Limits::new(), Bucket::Token("token".into()));
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-limit", 2.into());
        let throttled = Failure::Throttled { until: Until::after(5.0), global: false };
        limits.note(&bucket, &headers, Some(&throttled));
        let mut waits = waits(&limits, vec![bucket; 5]).await;
        waits.sort();
        assert_eq!(waits, [5000, 5000, 6000, 6000, 7000]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_throttle_holds_every_channel_and_no_token() {
        let limits = Limits::new();
        let throttled = Failure::Throttled { until: Until::after(9.0), global: true };
        limits.note(&channel(1, 1, Method::POST), &HeaderMap::new(), Some(&throttled));
        let buckets = vec![channel(2, 2, Method::PATCH), Bucket::Token("token".into())];
        assert_eq!(waits(&limits, buckets).await, [9000, 0]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_server_that_denies_everything_cannot_get_the_bot_banned() {
        let (limits, bucket) = (Limits::new(), channel(1, 1, Method::DELETE));
        let denied = Failure::Refused { status: 403, code: 50001, reason: String::new() };
        let may = async |bucket| limits.take(bucket, MINUTE, Instant::now()).await.is_ok();
        for _ in 0..DENIALS_EACH {
            assert!(may(&bucket).await);
            limits.note(&bucket, &HeaderMap::new(), Some(&denied));
        }
        let elsewhere = channel(2, 2, Method::DELETE);
        assert!(!may(&bucket).await && may(&elsewhere).await);
        tokio::time::advance(DENIAL_WINDOW).await;
        assert!(may(&bucket).await);
    }
}
