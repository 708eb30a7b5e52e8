//! How long a duel waits for its players.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::base::clock::{DAY, HOUR, MINUTE};

#[derive(
    Clone, Copy, Default, PartialEq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Deadline {
    #[default]
    Minute,
    Hour,
    Day,
}

impl Deadline {
    /// Whether its players are expected to go away between throws.
    pub fn is_slow(self) -> bool {
        self != Deadline::Minute
    }

    pub fn round(self) -> Duration {
        match self {
            Deadline::Minute => MINUTE,
            Deadline::Hour => HOUR,
            Deadline::Day => DAY,
        }
    }

    pub fn challenge(self) -> Duration {
        self.round().max(MINUTE * 5)
    }
}
