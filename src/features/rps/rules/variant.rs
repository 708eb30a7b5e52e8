//! The variants, as tables over one rule: a throw beats those an odd number of places before it.

use serde::{Deserialize, Serialize};

/// A place in its variant's table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw(pub u8);

impl std::fmt::Display for Throw {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Throw {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Throw, Self::Err> {
        text.parse().map(Throw)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    #[default]
    Classic,
    LizardSpock,
    Fantasy,
}

impl Variant {
    /// Each throw's key and emoji. Keys are in statistics and seals, so they never change.
    fn table(self) -> &'static [(&'static str, &'static str)] {
        const FIVE: [(&str, &str); 5] = [
            ("rock", "🪨"),
            ("paper", "📄"),
            ("scissors", "✂️"),
            ("spock", "🖖"),
            ("lizard", "🦎"),
        ];
        match self {
            Variant::Classic => &FIVE[..3],
            Variant::LizardSpock => &FIVE,
            Variant::Fantasy => &[("wizard", "🧙"), ("ninja", "🥷"), ("knight", "🛡️")],
        }
    }

    pub fn size(self) -> usize {
        self.table().len()
    }

    pub fn throws(self) -> impl Iterator<Item = Throw> {
        (0..self.size() as u8).map(Throw)
    }

    pub fn has(self, throw: Throw) -> bool {
        usize::from(throw.0) < self.size()
    }

    pub fn key(self, throw: Throw) -> &'static str {
        self.table()[usize::from(throw.0) % self.size()].0
    }

    pub fn emoji(self, throw: Throw) -> &'static str {
        self.table()[usize::from(throw.0) % self.size()].1
    }

    pub fn beats(self, throw: Throw, other: Throw) -> bool {
        (i32::from(throw.0) - i32::from(other.0)).rem_euclid(self.size() as i32) % 2 == 1
    }
}
