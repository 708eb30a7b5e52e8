//! The Discord front end: the only code that imports serenity.

mod answer;
mod events;
mod gateway;
mod http;
mod inbound;
mod monitor;
mod outbound;
mod redraw;
mod register;
mod running;
mod screens;

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use crate::clock::Time;
use answer::Recent;
use http::{Body, Failure, Http};
pub use running::{Running, examine};
use screens::Screens;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, UserId};
use serenity::http::{LightMethod, Route};
use std::time::Duration;
use tokio::sync::{Notify, Semaphore};
use tokio_util::task::TaskTracker;

use crate::bot::{Bot, Timers};
use crate::shards::Shard;

/// Requests waiting for the database at once. Further ones are told to try again.
const QUEUE: usize = 512;
/// Interactions in hand at once, those being turned away or sent included.
const IN_HAND: usize = 4096;
const CHECK_EVERY: Duration = Duration::from_secs(15);

/// What all of a process's shards share.
struct Front {
    bot: Bot,
    http: Arc<Http>,
    application: ApplicationId,
    own_user: OnceLock<UserId>,
    links: Vec<Arc<Link>>,
    screens: Screens,
    recent: Mutex<Recent>,
    working: Semaphore,
    admitted: Semaphore,
    /// The work that a stop waits for.
    tasks: TaskTracker,
}

impl Front {
    fn new(
        bot: Bot,
        http: Http,
        application: ApplicationId,
        shards: impl Iterator<Item = Shard>,
    ) -> Front {
        Front {
            bot,
            http: Arc::new(http),
            application,
            own_user: OnceLock::new(),
            links: shards.map(|shard| Arc::new(Link::new(shard))).collect(),
            screens: Screens::default(),
            recent: Mutex::default(),
            working: Semaphore::new(QUEUE),
            admitted: Semaphore::new(IN_HAND),
            tasks: TaskTracker::new(),
        }
    }

    fn is_connected(&self) -> bool {
        self.links.iter().all(|link| link.is_up())
    }

    /// The message that an interaction made, or whose button it pressed.
    fn original<'a>(&self, token: &'a str) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token }
    }

    /// Logs and counts a failed send, which loses nothing: the game can always be shown again.
    fn report<T>(&self, sent: Result<T, Failure>) -> Option<T> {
        if let Err(failure) = &sent {
            self.bot.metrics.failed_sends.inc();
            tracing::warn!("a message was not delivered: {failure}");
        }
        sent.ok()
    }

    /// Deadlines run only while players can reach the bot.
    async fn tick(self: &Arc<Self>, link: &Link) {
        let mut timers = link.timers.lock().await;
        if !link.is_up() {
            return;
        }
        if timers.has_near_deadline() && !self.discord_answers(link).await {
            return timers.interrupt();
        }
        if link.was_down.swap(false, Ordering::SeqCst) {
            timers.interrupt();
        }
        timers.tick(&self.bot, &|changes| self.redraw(changes)).await;
    }

    /// A network that dies silently takes the gateway over a minute to notice, and a throw has
    /// less than that. So while deadlines are near, the bot checks now and then.
    async fn discord_answers(&self, link: &Link) -> bool {
        let now = self.bot.clock.now();
        if now.since(Time(link.last_answer.load(Ordering::SeqCst))) < CHECK_EVERY {
            return true;
        }
        let asked =
            self.http.send::<IgnoredAny>(LightMethod::Get, Route::Gateway, &Body::default()).await;
        let answers =
            !matches!(asked, Err(Failure::Unreachable(_) | Failure::Refused { status: 500.., .. }));
        if answers {
            link.last_answer.store(now.0, Ordering::SeqCst);
        }
        answers
    }
}

/// One shard's connection, and its servers' deadlines.
struct Link {
    shard: Shard,
    up: AtomicBool,
    was_down: AtomicBool,
    /// Wakes the timers, so that downtime is made up for before new games begin.
    changed: Notify,
    /// When Discord last answered a check, as a `Time`.
    last_answer: AtomicI64,
    timers: tokio::sync::Mutex<Timers>,
}

impl Link {
    fn new(shard: Shard) -> Link {
        Link {
            shard,
            up: AtomicBool::new(false),
            was_down: AtomicBool::new(false),
            changed: Notify::new(),
            last_answer: AtomicI64::new(0),
            timers: Timers::new(shard).into(),
        }
    }

    fn is_up(&self) -> bool {
        self.up.load(Ordering::SeqCst)
    }

    fn set_up(&self, up: bool) {
        self.was_down.fetch_or(!up, Ordering::SeqCst);
        self.up.store(up, Ordering::SeqCst);
        self.changed.notify_one();
    }
}
