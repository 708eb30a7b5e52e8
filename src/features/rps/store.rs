//! What rock paper scissors remembers about a player between games.

use strum::VariantArray;

use super::adaptive::{MEMORY, Purse};
use super::rules::{Throw, Variant};
use crate::base::ids::UserId;
use crate::db::{Bytes, Query, sql};
use crate::game::Context;
use crate::ui::{Language, words};

/// A player's recent rounds against the computer, and its purse, in each variant.
#[derive(Default)]
pub struct Habits(Vec<(String, Bytes, i64)>);

pub fn habits(player: UserId) -> Query<Habits> {
    sql!(
        "SELECT variant, CAST(rounds AS BLOB), CAST(purse AS BIGINT) FROM habits WHERE player = $1",
        player
    )
    .all()
    .map(Habits)
}

impl Habits {
    fn of(&self, variant: Variant) -> Option<&(String, Bytes, i64)> {
        self.0.iter().find(|(key, ..)| key == <&str>::from(variant))
    }

    pub(super) fn purse(&self, variant: Variant) -> Purse {
        self.of(variant).map_or(Purse::default(), |&(.., purse)| Purse(purse))
    }

    /// What each purse holds, in rounds.
    pub fn purses(&self) -> serde_json::Value {
        self.0.iter().map(|(variant, _, purse)| (variant, Purse(*purse).rounds())).collect()
    }

    /// The player's throw and the computer's in each round, oldest first.
    pub(super) fn rounds(&self, variant: Variant) -> Vec<(usize, usize)> {
        let rounds = self.of(variant).map_or(&[][..], |(_, digits, _)| digits.0.as_chunks().0);
        let throw = |digit: u8| usize::from(digit.wrapping_sub(b'0')) % variant.size();
        rounds.iter().rev().map(|&[player, computer]| (throw(player), throw(computer))).collect()
    }

    /// By variant, as "your throw/its throw", oldest first.
    pub fn told(&self, language: Language) -> serde_json::Value {
        let told = |&variant: &Variant| {
            let name = |throw| variant.name(Throw(throw as u8));
            let round = |(own, its)| words![name(own), "/", name(its)].plain(language);
            (<&str>::from(variant), self.rounds(variant).into_iter().map(round).collect::<Vec<_>>())
        };
        Variant::VARIANTS.iter().map(told).collect()
    }
}

/// Adds a round against the computer, and lets the oldest fall off the end.
pub(super) fn remember(cx: &mut Context, player: UserId, variant: Variant, throws: [Throw; 2]) {
    cx.write(sql!(
        "INSERT INTO habits (player, variant, rounds) VALUES ($1, $2, $3)
         ON CONFLICT (player, variant) DO UPDATE SET rounds = SUBSTR($3 || habits.rounds, 1, CAST($4 AS INTEGER))",
        player, <&str>::from(variant), format!("{}{}", throws[0], throws[1]), 2 * MEMORY as i64,
    ));
}

/// If a game elsewhere has changed the purse since it was loaded, the request starts over.
pub(super) fn set_purse(
    cx: &mut Context,
    player: UserId,
    variant: Variant,
    [old, new]: [Purse; 2],
) {
    cx.write(sql!(
        "UPDATE habits SET purse = CASE WHEN CAST(purse AS BIGINT) = $3 THEN $4 END WHERE player = $1 AND variant = $2",
        player, <&str>::from(variant), old.0, new.0,
    ));
}

pub fn takes_challenges(player: UserId) -> Query<bool> {
    sql!("SELECT 1 FROM unchallengeable WHERE player = $1", player).exists().map(|off| !off)
}

pub fn allow_challenges(cx: &mut Context, player: UserId, allow: bool) {
    cx.write(match allow {
        true => sql!("DELETE FROM unchallengeable WHERE player = $1", player),
        false => sql!("INSERT INTO unchallengeable VALUES ($1) ON CONFLICT DO NOTHING", player),
    });
}

pub fn forget(cx: &mut Context, player: UserId) {
    cx.write(sql!("DELETE FROM habits WHERE player = $1", player));
    allow_challenges(cx, player, true);
}
