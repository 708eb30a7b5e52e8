//! Who has been removed from a game, and may not join it again.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::ids::UserId;

/// An erased player is kept as a negative number, which is no Discord id.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Kicked(Vec<UserId>);

/// Long enough to know the player again, and too short to give back their id.
fn short_hash(player: UserId) -> UserId {
    let [a, b, c, ..]: [u8; 32] = Sha256::digest(player.to_string()).into();
    UserId(-1 - i64::from_be_bytes([0, 0, 0, 0, 0, a, b, c]))
}

impl Kicked {
    pub fn add(&mut self, player: UserId) {
        self.0.push(player);
    }

    pub fn has(&self, player: UserId) -> bool {
        self.0.contains(&player) || self.0.contains(&short_hash(player))
    }

    pub fn merge(&mut self, other: Kicked) {
        self.0.retain(|it| !other.0.contains(it));
        self.0.extend(other.0);
    }

    /// Those who have not erased their data.
    pub fn players(&self) -> impl Iterator<Item = UserId> {
        self.0.iter().copied().filter(|it| it.0 >= 0)
    }

    pub fn erase(&mut self, player: UserId) {
        self.0.iter_mut().filter(|it| **it == player).for_each(|it| *it = short_hash(player));
    }
}
