//! A track's own colours and emoji, which stand in for its theme's.

use serde::Deserialize;

use super::Jump;
use crate::art::known_emoji;
use crate::art::palette::Colour;

const MOST_SCENERY: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [track.colours] table")]
pub struct Colours {
    pub ground: Option<Paint>,
    pub infield: Option<Paint>,
    pub path: Option<Paint>,
    pub edge: Option<Paint>,
    pub tiles: Option<[Paint; 2]>,
    pub numbers: Option<Paint>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [track.emoji] table")]
pub struct Symbols {
    pub emblem: Option<Emoji>,
    pub scenery: Option<Scenery>,
    pub pit: Option<Emoji>,
    pub treasure: Option<Emoji>,
    pub jackpot: Option<Emoji>,
    pub pirates: Option<Emoji>,
    ladder: Option<Emoji>,
    chute: Option<Emoji>,
    boost: Option<Emoji>,
    setback: Option<Emoji>,
    restart: Option<Emoji>,
}

impl Symbols {
    pub fn of(&self, jump: Jump) -> &'static str {
        let own = match jump {
            Jump::Ladder => self.ladder,
            Jump::Chute => self.chute,
            Jump::Boost => self.boost,
            Jump::Setback => self.setback,
            Jump::Restart => self.restart,
        };
        Emoji::or(own, jump.emoji())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Paint(pub Colour);

impl TryFrom<String> for Paint {
    type Error = String;

    fn try_from(text: String) -> Result<Paint, String> {
        let mut rgb = [0; 3];
        match hex::decode_to_slice(text.trim().trim_start_matches('#'), &mut rgb) {
            Ok(()) => Ok(Paint(Colour(rgb))),
            Err(_) => {
                Err(format!("{text:?} is not a colour of six hex digits, such as \"#2f74d0\""))
            }
        }
    }
}

/// One that the pictures can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Emoji(pub &'static str);

impl Emoji {
    pub fn or(own: Option<Emoji>, usual: &'static str) -> &'static str {
        own.map_or(usual, |own| own.0)
    }
}

// Derived, it would borrow its `&'static str` from the file.
impl<'de> Deserialize<'de> for Emoji {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Emoji, D::Error> {
        let text = String::deserialize(from)?;
        known_emoji(text.trim()).map(Emoji).ok_or_else(|| {
            serde::de::Error::custom(format!(
                "{text:?} is not one standard emoji; paste the emoji itself, such as \"🚀\""
            ))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Vec<Emoji>")]
pub struct Scenery(pub Vec<&'static str>);

impl TryFrom<Vec<Emoji>> for Scenery {
    type Error = String;

    fn try_from(list: Vec<Emoji>) -> Result<Scenery, String> {
        match list.len() {
            1..=MOST_SCENERY => Ok(Scenery(list.into_iter().map(|emoji| emoji.0).collect())),
            _ => Err(format!("`scenery` must list 1 to {MOST_SCENERY} emoji")),
        }
    }
}
