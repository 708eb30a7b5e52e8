//! A tournament's sealed chance. Whenever lots are drawn, each entrant's is a hash, and the lowest
//! comes first.

use serde::{Deserialize, Serialize};

use super::rules::Number;
use crate::base::ids::InteractionId;
use crate::game::fair::{self, Secret};

/// The seed is sealed before Discord picks `start`, so neither chooses the draw.
#[derive(Serialize, Deserialize)]
pub struct Lots {
    seed: Secret,
    pub start: InteractionId,
}

impl Lots {
    pub fn new(seed: Secret) -> Lots {
        Lots { seed, start: InteractionId::default() }
    }

    pub fn seal(&self) -> String {
        fair::seal(self.seed.reveal())
    }

    /// It foretells every coin toss, so it must wait for the end.
    pub fn reveal(&self) -> &str {
        self.seed.reveal()
    }

    /// Round 0 is the draw.
    pub fn lot(&self, round: u32, Number(index): Number) -> String {
        fair::seal(&format!("{}:{}:{round}:{}", self.reveal(), self.start, index + 1))
    }

    pub fn draw(&self, entrants: usize) -> Vec<Number> {
        let mut numbers: Vec<_> = (0..entrants).map(Number).collect();
        numbers.sort_by_cached_key(|&number| self.lot(0, number));
        numbers
    }

    /// The shell command that prints the draw.
    pub fn command(&self, entrants: usize) -> String {
        format!(
            "for n in $(seq {entrants}); do echo $(printf %s {}:{}:0:$n | sha256sum) $n; done | sort | cut -d' ' -f3 | xargs",
            self.reveal(),
            self.start
        )
    }
}
