//! Ids, each with its own type so that they cannot be mixed up.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::clock::Time;

macro_rules! snowflakes {
    ($($name:ident),*) => {$(
        /// A Discord id. They fit `i64`, which both databases store, until 2084.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<$name, Self::Err> {
                text.parse().map($name)
            }
        }
    )*};
}

snowflakes!(UserId, ServerId, ChannelId, RoleId, MessageId, InteractionId);

/// A game's short id: the minute it began, then 20 random bits.
///
/// Ids that grow with time keep new rows together in an index, and make old ones easy to prune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct GameId(i64);

/// Crockford's base 32, which leaves out the letters that people misread.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 9;
const RANDOM_BITS: u32 = 20;
const YEAR_2020: i64 = 1_577_836_800_000;

impl GameId {
    pub fn new(now: Time, random: u32) -> GameId {
        let minute = (now.0 - YEAR_2020).max(0) / 60_000;
        GameId(minute << RANDOM_BITS | i64::from(random % (1 << RANDOM_BITS)))
    }

    pub fn number(self) -> i64 {
        self.0
    }
}

impl FromStr for GameId {
    type Err = ();

    /// Reads an id as a person might retype it.
    fn from_str(text: &str) -> Result<GameId, ()> {
        let text = text.trim().to_ascii_uppercase();
        let text = text.trim_start_matches("GAME ").trim_matches(['#', '`', ' ']);
        if text.len() != LENGTH {
            return Err(());
        }
        let digits = text.replace('O', "0").replace(['I', 'L'], "1");
        let id = digits.bytes().try_fold(0, |id, byte| {
            Some(id << 5 | DIGITS.iter().position(|&digit| digit == byte)? as i64)
        });
        id.map(GameId).ok_or(())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..LENGTH).rev().try_for_each(|place| {
            write!(f, "{}", DIGITS[(self.0 >> (5 * place)) as usize & 31] as char)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_id_survives_retyping() {
        let id = GameId::new(Time(YEAR_2020 + 60_000), 31);
        assert_eq!(id.to_string(), "00001000Z");
        for typed in ["00001000Z", " ooooIoooz ", "Game 0000l000z", "#00001000Z"] {
            assert_eq!(typed.parse(), Ok(id), "{typed}");
        }
        for typed in ["", "1000Z", "00001000U", "0000100é"] {
            assert_eq!(typed.parse::<GameId>(), Err(()), "{typed}");
        }
    }
}
