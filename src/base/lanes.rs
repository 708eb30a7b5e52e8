//! A queue for each server (or member, or lock), so that one's backlog holds up only itself.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct Lanes {
    /// How many of one lane may be at work at once.
    width: usize,
    lanes: Mutex<HashMap<i64, Weak<Semaphore>>>,
}

/// A place in one lane, which counts towards its length until it is dropped.
pub struct Ticket(Arc<Semaphore>);

/// The right to work, until it is dropped.
pub type Turn = OwnedSemaphorePermit;

impl Lanes {
    pub fn new(width: usize) -> Lanes {
        Lanes { width, lanes: Mutex::default() }
    }

    pub fn join(&self, key: i64) -> Ticket {
        let mut lanes = self.lanes.lock().unwrap_or_else(PoisonError::into_inner);
        // Forgetting the empty lanes, just before the map would grow, keeps it small.
        if lanes.len() == lanes.capacity() {
            lanes.retain(|_, lane| lane.strong_count() > 0);
        }
        let known = lanes.entry(key).or_default();
        let lane = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(self.width)));
        *known = Arc::downgrade(&lane);
        Ticket(lane)
    }
}

impl Ticket {
    /// How many are waiting or at work in this lane, this one included.
    pub fn lane_length(&self) -> usize {
        Arc::strong_count(&self.0)
    }

    pub async fn turn(self) -> Turn {
        self.0.acquire_owned().await.expect("a lane is never closed")
    }
}
