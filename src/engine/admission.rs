//! Who is served next. Each member and each server queues on its own, so that a flood holds up
//! only its source.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use crate::base::clock::Time;
use crate::base::ids::UserId;
use crate::base::lanes::{Lanes, Turn};
use crate::db::PATIENCE;
use crate::ui::{Asker, Words, say};

/// A limit on one member's requests, far above anything that a person can click.
const BURST: u32 = 1000;
const PER_REQUEST: Duration = Duration::from_millis(100);
/// Requests that one server may have waiting. Further ones are told to try again.
const QUEUE: usize = 512;

pub struct Admission {
    /// For each member, when their requests so far will have been paid off.
    debts: Mutex<HashMap<UserId, Time>>,
    members: Lanes,
    servers: Lanes,
}

impl Admission {
    /// A server's width is how many of its requests can share a commit, and also the most that
    /// another server's click can find ahead of it.
    pub fn new() -> Admission {
        Admission { debts: Mutex::default(), members: Lanes::new(16), servers: Lanes::new(32) }
    }

    /// A member first waits in a lane of their own in that server, so that they cannot fill its lane.
    pub async fn turn(&self, asker: &Asker, arrived: Instant) -> Result<[Turn; 2], Words> {
        let waiting = async {
            let member = self.members.join(asker.player.id.0 ^ asker.place.scope()).turn().await;
            match self.servers.join(asker.place.scope()) {
                server if server.lane_length() > QUEUE => Err(say!(too_busy)),
                server => Ok([member, server.turn().await]),
            }
        };
        timeout_at(arrived + PATIENCE, waiting).await.unwrap_or(Err(say!(try_again)))
    }

    pub fn is_within_rate(&self, member: UserId, now: Time) -> bool {
        let mut debts = self.debts.lock().unwrap_or_else(PoisonError::into_inner);
        // Forgetting those who owe nothing, just before the map would grow, keeps it small.
        if debts.len() == debts.capacity() {
            debts.retain(|_, paid_off| *paid_off > now);
        }
        let paid_off = debts.entry(member).or_insert(now);
        // Nobody can owe that much, unless the clock has been set back.
        if paid_off.since(now) > PER_REQUEST * (BURST + 1) {
            *paid_off = now;
        }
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
        let limit = Admission::new();
        let admitted = |member, now| {
            (0..2000).filter(|_| limit.is_within_rate(UserId(member), Time(now))).count()
        };
        assert_eq!([admitted(1, 0), admitted(1, 1000), admitted(2, 1000)], [1000, 10, 1000]);
    }

    #[test]
    fn members_who_have_gone_quiet_are_forgotten() {
        let limit = Admission::new();
        assert!((0..100_000).all(|member| limit.is_within_rate(UserId(member), Time(member * 10))));
        assert!(limit.debts.lock().unwrap().capacity() < 100);
    }
}
