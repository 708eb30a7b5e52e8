//! One shard's state, and its servers' deadlines, which run only while players can reach the bot.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, timeout};

use super::Front;
use crate::base::clock::Time;
use crate::base::shards::Shard;
use crate::engine::Timers;

const TICK: Duration = Duration::from_millis(200);
/// A longer gap between ticks, by either clock, was not time in which anyone could play.
const STALL: Duration = Duration::from_secs(5);
const CHECK_EVERY: Duration = Duration::from_secs(15);

pub struct Link {
    pub shard: Shard,
    up: AtomicBool,
    was_down: AtomicBool,
    /// Wakes the timers, so that downtime is made up for before new games begin.
    changed: Notify,
    timers: Mutex<Timers>,
}

impl Link {
    pub fn new(shard: Shard) -> Link {
        Link {
            shard,
            up: AtomicBool::new(false),
            was_down: AtomicBool::new(false),
            changed: Notify::new(),
            timers: Timers::new(shard).into(),
        }
    }

    pub fn is_up(&self) -> bool {
        self.up.load(Ordering::SeqCst)
    }

    pub fn set_up(&self, up: bool) {
        self.was_down.fetch_or(!up, Ordering::SeqCst);
        self.up.store(up, Ordering::SeqCst);
        self.changed.notify_one();
    }
}

/// What the checks that Discord answers have found. The shards share it, and so share the checks.
#[derive(Default)]
pub struct Checks {
    last_answer: Option<Time>,
    is_down: bool,
}

impl Front {
    pub(super) async fn keep_time(self: &Arc<Self>, link: &Link) {
        let mut last = (self.bot.clock.now(), Instant::now());
        loop {
            // After a suspended machine, a frozen database or a stepped clock, deadlines have
            // passed through nobody's fault.
            let now = (self.bot.clock.now(), Instant::now());
            if now.0.since(last.0).max(last.0.since(now.0)).max(now.1 - last.1) > STALL {
                link.was_down.store(true, Ordering::SeqCst);
            }
            last = now;
            self.tick(link).await;
            let _ = timeout(TICK, link.changed.notified()).await;
        }
    }

    pub(super) async fn tick(self: &Arc<Self>, link: &Link) {
        let mut timers = link.timers.lock().await;
        let answers = self.discord_answers(link.is_up() && timers.has_near_deadline()).await;
        if !answers || !link.is_up() {
            return timers.interrupt();
        }
        if link.was_down.swap(false, Ordering::SeqCst) {
            timers.interrupt();
        }
        timers.tick(&self.bot, &|changes| self.redraw(changes)).await;
    }

    /// The gateway can be up while no answer gets through. So the bot checks after any request that
    /// hints at that, and now and then while it `matters` because deadlines are near.
    async fn discord_answers(&self, matters: bool) -> bool {
        let (mut checks, watch, now) = (self.checks.lock().await, &self.http.watch, self.now());
        let is_due = match watch.next_look() {
            Some(next) => next <= Instant::now() || !self.is_live(),
            None => {
                let is_old = checks.last_answer.is_none_or(|last| now.since(last) >= CHECK_EVERY);
                watch.take_doubt() || matters && is_old
            }
        };
        if is_due && self.http.look().await {
            checks.last_answer = Some(now);
        }
        let outage = watch.outage();
        match (&outage, std::mem::replace(&mut checks.is_down, outage.is_some())) {
            (Some(cause), false) => tracing::warn!(
                "Discord does not answer, so games are on hold while the bot keeps trying: {cause}"
            ),
            (None, true) => tracing::info!("Discord answers again"),
            _ => {}
        }
        outage.is_none()
    }
}
