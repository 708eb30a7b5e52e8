//! A limit on one member's requests, far above anything that a person can click.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::chat::UserId;
use crate::clock::Time;

const BURST: u32 = 1000;
const PER_REQUEST: Duration = Duration::from_millis(100);

/// For each member, when their requests so far will have been paid off.
#[derive(Default)]
pub struct RateLimit(Mutex<HashMap<UserId, Time>>);

impl RateLimit {
    pub fn admits(&self, member: UserId, now: Time) -> bool {
        let mut debts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Forgetting those who owe nothing, just before the map would grow, keeps it small.
        if debts.len() == debts.capacity() {
            debts.retain(|_, paid_off| *paid_off > now);
        }
        let paid_off = debts.entry(member).or_insert(now);
        let admitted = paid_off.since(now) < PER_REQUEST * BURST;
        if admitted {
            *paid_off = now.max(*paid_off) + PER_REQUEST;
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_then_ten_a_second_do_and_others_are_unaffected() {
        let limit = RateLimit::default();
        let admitted =
            |member, now| (0..2000).filter(|_| limit.admits(UserId(member), Time(now))).count();
        assert_eq!([admitted(1, 0), admitted(1, 1000), admitted(2, 1000)], [1000, 10, 1000]);
    }

    #[test]
    fn members_who_have_gone_quiet_are_forgotten() {
        let limit = RateLimit::default();
        assert!((0..100_000).all(|member| limit.admits(UserId(member), Time(member * 10))));
        assert!(limit.0.lock().unwrap().capacity() < 100);
    }
}
