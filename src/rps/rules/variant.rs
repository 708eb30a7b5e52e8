//! The variants, as tables over one rule: a throw beats those an odd number of places before it.

use serde::{Deserialize, Serialize};

/// A place in its variant's table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw(pub u8);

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

struct Row {
    name: &'static str,
    emoji: &'static str,
    /// How it beats the throw one place before it, and then the one three places before.
    wins: &'static [&'static str],
}

const CLASSIC: &[Row] = &[
    Row { name: "Rock", emoji: "🪨", wins: &["Rock crushes scissors"] },
    Row { name: "Paper", emoji: "📄", wins: &["Paper wraps rock"] },
    Row { name: "Scissors", emoji: "✂️", wins: &["Scissors cut paper"] },
];

const LIZARD_SPOCK: &[Row] = &[
    Row { name: "Rock", emoji: "🪨", wins: &["Rock crushes lizard", "Rock crushes scissors"] },
    Row { name: "Paper", emoji: "📄", wins: &["Paper wraps rock", "Paper disproves Spock"] },
    Row {
        name: "Scissors",
        emoji: "✂️",
        wins: &["Scissors cut paper", "Scissors decapitate lizard"],
    },
    Row { name: "Spock", emoji: "🖖", wins: &["Spock smashes scissors", "Spock vaporizes rock"] },
    Row { name: "Lizard", emoji: "🦎", wins: &["Lizard poisons Spock", "Lizard eats paper"] },
];

const FANTASY: &[Row] = &[
    Row { name: "Wizard", emoji: "🧙", wins: &["Wizard melts Knight's armour"] },
    Row { name: "Ninja", emoji: "🥷", wins: &["Ninja strikes Wizard mid-spell"] },
    Row { name: "Knight", emoji: "🛡️", wins: &["Knight shrugs off Ninja's blades"] },
];

impl Variant {
    fn table(self) -> &'static [Row] {
        match self {
            Variant::Classic => CLASSIC,
            Variant::LizardSpock => LIZARD_SPOCK,
            Variant::Fantasy => FANTASY,
        }
    }

    fn row(self, throw: Throw) -> &'static Row {
        &self.table()[usize::from(throw.0) % self.size()]
    }

    pub fn title(self) -> &'static str {
        match self {
            Variant::Classic => "Rock paper scissors",
            Variant::LizardSpock => "Rock paper scissors lizard Spock",
            Variant::Fantasy => "Wizard, Ninja, Knight",
        }
    }

    pub fn size(self) -> usize {
        self.table().len()
    }

    pub fn throws(self) -> impl Iterator<Item = Throw> {
        (0..self.size() as u8).map(Throw)
    }

    pub fn name(self, throw: Throw) -> &'static str {
        self.row(throw).name
    }

    /// Mid-sentence, things lose their capital and people keep theirs.
    pub fn name_in_prose(self, throw: Throw) -> String {
        match (self, self.name(throw)) {
            (Variant::Fantasy, name) | (_, name @ "Spock") => name.to_owned(),
            (_, name) => name.to_lowercase(),
        }
    }

    pub fn emoji(self, throw: Throw) -> &'static str {
        self.row(throw).emoji
    }

    /// How `throw` beats `other`, if it does.
    pub fn beats(self, throw: Throw, other: Throw) -> Option<&'static str> {
        let lead =
            (i32::from(throw.0) - i32::from(other.0)).rem_euclid(self.size() as i32) as usize;
        (lead % 2 == 1).then(|| self.row(throw).wins[lead / 2])
    }

    /// The throws that `typed` could mean: any start of a name, in any case, or an emoji.
    pub fn matching(self, typed: &str) -> Vec<Throw> {
        let typed = typed.trim().to_lowercase();
        let means = |&throw: &Throw| {
            self.name(throw).to_lowercase().starts_with(&typed)
                || self.emoji(throw).starts_with(&typed)
        };
        self.throws().filter(means).collect()
    }
}
