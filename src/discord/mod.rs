//! The Discord front end: the only code that imports serenity.

mod admission;
mod answer;
mod application;
mod board;
mod errands;
mod events;
mod exchange;
mod gateway;
mod http;
mod inbound;
mod json;
mod lateness;
mod link;
mod monitor;
mod outbound;
mod redraw;
mod register;
mod roll;
mod running;
mod screens;

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use admission::Admission;
use answer::Refusals;
pub use application::examine;
use http::{Failure, Http};
use link::{Checks, Link};
use roll::Roll;
pub use running::Running;
use screens::Screens;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::base::clock::{Clock, MINUTE, Time};
use crate::base::ids::UserId;
use crate::base::lanes::Lanes;
use crate::base::shards::Shard;
use crate::engine::Bot;

/// What all of a process's shards share.
struct Front {
    bot: Arc<Bot>,
    http: Arc<Http>,
    application: i64,
    own_user: OnceLock<UserId>,
    links: Vec<Arc<Link>>,
    checks: tokio::sync::Mutex<Checks>,
    roll: Roll,
    screens: Screens,
    errands: Lanes,
    admission: Arc<Admission>,
    refusals: Refusals,
    complaints: Mutex<Complaints>,
    started: Instant,
    stopping: CancellationToken,
    /// The work that a stop waits for.
    tasks: TaskTracker,
}

impl Front {
    fn new(
        bot: Arc<Bot>,
        http: Arc<Http>,
        application: i64,
        shards: impl Iterator<Item = Shard>,
    ) -> Front {
        Front {
            bot,
            http,
            application,
            own_user: OnceLock::new(),
            links: shards.map(|shard| Arc::new(Link::new(shard))).collect(),
            checks: Default::default(),
            roll: Roll::default(),
            screens: Screens::default(),
            errands: Lanes::new(1),
            admission: Arc::default(),
            refusals: Refusals::default(),
            complaints: Mutex::default(),
            started: Instant::now(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
    }

    fn is_connected(&self) -> bool {
        self.links.iter().all(|link| link.is_up())
    }

    /// Whether time passes by itself, and not only when a test moves it.
    fn is_live(&self) -> bool {
        matches!(self.bot.clock, Clock::System)
    }

    /// For measuring gaps and ages only: it is no date, and no step of the host's clock moves it.
    fn now(&self) -> Time {
        if self.is_live() { Time::default() + self.started.elapsed() } else { self.bot.clock.now() }
    }

    async fn pause(&self, span: Duration) {
        if self.is_live() && !span.is_zero() {
            tokio::time::sleep(span).await;
        }
    }

    /// Logs and counts a failed send, which loses nothing: the game can always be shown again.
    fn report<T>(&self, sent: Result<T, Failure>) -> Option<T> {
        if let Err(failure) = &sent {
            self.bot.metrics.failed_sends.inc();
            tracing::warn!("a message was not delivered: {failure}");
        }
        sent.ok()
    }
}

/// Keeps a fault that repeats from filling the log: each is news once in five minutes.
#[derive(Default)]
struct Complaints(HashMap<String, Instant>);

impl Complaints {
    fn is_news(&mut self, complaint: &dyn Display) -> bool {
        self.0.retain(|_, told| told.elapsed() < MINUTE * 5);
        let mut is_news = false;
        self.0.entry(complaint.to_string()).or_insert_with(|| {
            is_news = true;
            Instant::now()
        });
        is_news
    }
}

/// Nothing here panics halfway through a change, so a poisoned lock's contents are sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
