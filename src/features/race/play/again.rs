//! Race again: what one race hands on to the next, and who asked to be pinged for it.

use super::{Decision, Event, Race, Refusal, Stage};
use crate::base::ids::UserId;

/// As many mentions as fit in a message, with room for its words.
pub const MOST_PINGS: usize = 50;

impl Race {
    pub(super) fn toggle_ping(&mut self, player: UserId) -> Decision {
        let wanted = !self.pings.contains(&player);
        if wanted && self.pings.len() >= MOST_PINGS {
            return Err(Refusal::TooManyPings);
        }
        self.pings.retain(|&other| other != player);
        self.pings.extend(wanted.then_some(player));
        Ok(vec![Event::Ping { wanted }])
    }

    /// Follows on from `last`, and returns whom to ping. The wish to be pinged moves to this race,
    /// so that pressing the old button again pings nobody.
    pub fn follow(&mut self, last: &mut Race, host: UserId) -> Vec<UserId> {
        self.recall_habits(last, host);
        self.pings = std::mem::take(&mut last.pings);
        // Or opening and ending lobbies would be a way to pester them.
        let was_raced = last.stage == Stage::Finished;
        self.pings.iter().copied().filter(|&player| was_raced && player != host).collect()
    }

    /// Whoever sits a race out is not pinged after it.
    pub(super) fn drop_absent_pings(&mut self) {
        let racing: Vec<_> = self.people_present().map(|player| player.id).collect();
        self.pings.retain(|player| racing.contains(player));
    }
}
