//! Whether Discord answers at all, and when to look again while it does not.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use reqwest::Method;
use tokio::time::{Instant, sleep_until, timeout};

use super::{Body, Failure, Http, Route};
use crate::base::clock::MINUTE;
use crate::discord::lock;

const FIRST_LOOK: Duration = Duration::from_millis(500);
/// Notices Discord's return within 5 s, for under 2% of the budget of refused requests.
const LOOK_EVERY: Duration = Duration::from_secs(4);
/// A block with a named end is sat out, but a long one is sometimes lifted early.
pub const LONGEST_WAIT: Duration = MINUTE.saturating_mul(10);
/// A click is a reason to look sooner, though not more often than this.
const KNOCK_GAP: Duration = Duration::from_millis(1500);
const KNOCK_WAIT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Watch {
    outage: Mutex<Option<Outage>>,
    /// A request has failed in a way that could be an outage.
    doubt: AtomicBool,
    last_knock: tokio::sync::Mutex<Option<Instant>>,
}

struct Outage {
    cause: Failure,
    gap: Duration,
    next_look: Instant,
}

impl Watch {
    pub(super) fn note_doubt(&self) {
        self.doubt.store(true, Ordering::Relaxed);
    }

    /// `looked` is when the look began, if a look found it.
    pub(super) fn note_outage(&self, cause: &Failure, looked: Option<Instant>) {
        let mut outage = lock(&self.outage);
        // The other requests that were in flight have nothing to add.
        if looked.is_none() && outage.as_ref().is_some_and(Outage::is_block) {
            return;
        }
        let gap = outage.as_ref().map_or(FIRST_LOOK, |outage| (outage.gap * 2).min(LOOK_EVERY));
        let now = Instant::now();
        let wait =
            cause.until().map_or(FIRST_LOOK, |end| end.left().clamp(FIRST_LOOK, LONGEST_WAIT));
        let next_look = (looked.unwrap_or(now) + gap).max(now + wait);
        *outage = Some(Outage { cause: cause.clone(), gap, next_look });
    }

    pub(super) fn note_answer(&self) {
        *lock(&self.outage) = None;
    }

    pub fn take_doubt(&self) -> bool {
        self.doubt.swap(false, Ordering::Relaxed)
    }

    /// Why Discord does not answer, if it does not.
    pub fn outage(&self) -> Option<Failure> {
        lock(&self.outage).as_ref().map(|outage| outage.cause.clone())
    }

    /// An outage that further requests would prolong.
    pub fn block(&self) -> Option<Failure> {
        self.outage().filter(|cause| matches!(cause, Failure::Blocked { .. }))
    }

    /// `None` while there is no outage.
    pub fn next_look(&self) -> Option<Instant> {
        lock(&self.outage).as_ref().map(|outage| outage.next_look)
    }
}

impl Outage {
    fn is_block(&self) -> bool {
        matches!(self.cause, Failure::Blocked { .. })
    }
}

impl Http {
    /// Asks whether Discord answers. It waits in no queue.
    pub async fn look(&self) -> bool {
        let asked = self.send(Method::GET, Route::Gateway, &Body::default()).await;
        !asked.is_err_and(|failure| failure.is_outage())
    }

    /// Passes unless there is a block, which a player's click first checks is still there.
    pub async fn knock(&self) -> Result<(), Failure> {
        let Some(block) = self.watch.block() else { return Ok(()) };
        if block.until().is_some_and(|until| !until.left().is_zero()) {
            return Err(block);
        }
        let came = Instant::now();
        let knocking = async {
            let mut last = self.watch.last_knock.lock().await;
            if self.watch.block().is_some() && last.is_none_or(|last| last < came) {
                sleep_until(last.map_or(came, |last| last + KNOCK_GAP)).await;
                *last = Some(Instant::now());
                Box::pin(self.look()).await;
            }
        };
        let _ = timeout(KNOCK_WAIT, Box::pin(knocking)).await;
        self.watch.block().map_or(Ok(()), Err)
    }
}
