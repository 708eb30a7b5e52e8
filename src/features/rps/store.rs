//! What rock paper scissors remembers about a player between games.

use strum::VariantArray;

use super::adaptive::MEMORY;
use super::rules::{Throw, Variant};
use crate::base::ids::UserId;
use crate::db::{Bytes, Query, sql};
use crate::game::Context;
use crate::ui::{Language, words};

/// A player's recent rounds against the computer, in each variant.
#[derive(Default)]
pub struct Habits(Vec<(String, Bytes)>);

pub fn habits(player: UserId) -> Query<Habits> {
    sql!("SELECT variant, CAST(rounds AS BLOB) FROM habits WHERE player = $1", player)
        .all()
        .map(Habits)
}

impl Habits {
    /// The player's throw and the computer's in each round, oldest first.
    pub(super) fn rounds(&self, variant: Variant) -> Vec<(usize, usize)> {
        let stored = self.0.iter().find(|(key, _)| key == <&str>::from(variant));
        let rounds = stored.map_or(&[][..], |(_, digits)| digits.0.as_chunks().0);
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
