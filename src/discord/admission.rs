//! How many interactions may be in hand, in all and from one server.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex};

use tokio::sync::Semaphore;

use super::lock;
use crate::base::ids::InteractionId;

const IN_HAND: usize = 4096;
const SHARE: usize = 1024;
/// A server with fewer than this in hand gets in even when others have filled the house,
const MODEST: usize = 16;
/// up to this.
const CRAMMED: usize = 2 * IN_HAND;
/// One server's answers on their way at once. Each takes a socket.
const LINES: usize = 256;
const REMEMBERED: usize = 4096;

#[derive(Default)]
pub struct Admission(Mutex<House>);

#[derive(Default)]
struct House {
    in_hand: usize,
    /// By scope: how many it has in hand, and its lines.
    shares: HashMap<i64, (usize, Arc<Semaphore>)>,
    recent: HashSet<InteractionId>,
    order: VecDeque<InteractionId>,
}

/// One interaction's place in hand, until it is dropped.
pub struct Seat {
    admission: Arc<Admission>,
    scope: i64,
    pub lines: Arc<Semaphore>,
}

impl Admission {
    /// The database catches a repeat of an interaction that wrote; this catches a repeat of one
    /// that only read or failed, and saves a second answer that Discord would refuse.
    pub fn is_new(&self, id: InteractionId) -> bool {
        let house = &mut *lock(&self.0);
        let new = house.recent.insert(id);
        if new {
            house.order.push_back(id);
        }
        if let Some(oldest) = house.order.pop_front_if(|_| house.recent.len() > REMEMBERED) {
            house.recent.remove(&oldest);
        }
        new
    }

    pub fn seat(self: &Arc<Self>, scope: i64) -> Option<Seat> {
        let house = &mut *lock(&self.0);
        let allowed = match house.in_hand {
            ..IN_HAND => SHARE,
            IN_HAND..CRAMMED => MODEST,
            _ => return None,
        };
        let (held, lines) =
            house.shares.entry(scope).or_insert_with(|| (0, Arc::new(Semaphore::new(LINES))));
        (*held < allowed).then(|| {
            *held += 1;
            house.in_hand += 1;
            Seat { admission: self.clone(), scope, lines: lines.clone() }
        })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut house = lock(&self.admission.0);
        house.in_hand -= 1;
        if let Entry::Occupied(mut share) = house.shares.entry(self.scope) {
            share.get_mut().0 -= 1;
            if share.get().0 == 0 {
                share.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floods_fill_their_own_shares_and_a_quiet_server_still_gets_in() {
        let admission = Arc::new(Admission::default());
        let flood = |scope| (0..5000).filter_map(|_| admission.seat(scope)).collect::<Vec<_>>();
        let seats = [1, 2, 3, 4, 5, 6].map(flood);
        assert_eq!(seats.each_ref().map(Vec::len), [1024, 1024, 1024, 1024, 16, 16]);
        drop(seats);
        let house = lock(&admission.0);
        assert!(house.in_hand == 0 && house.shares.is_empty());
    }
}
