//! What rock paper scissors remembers about a player between games.

use super::adaptive::MEMORY;
use super::rules::{Throw, Variant};
use crate::chat::{Result, UserId};
use crate::context::Context;

/// Adds a round against the computer, and lets the oldest fall off the end.
pub(super) async fn remember(
    cx: &mut Context<'_>,
    player: UserId,
    variant: Variant,
    throws: [Throw; 2],
) -> Result<()> {
    sqlx::query(
        "INSERT INTO habits (player, variant, rounds) VALUES ($1, $2, $3)
         ON CONFLICT (player, variant) DO UPDATE SET rounds = SUBSTR($3 || habits.rounds, 1, $4)",
    )
    .bind(player)
    .bind(<&str>::from(variant))
    .bind(format!("{}{}", throws[0].0, throws[1].0))
    .bind(2 * MEMORY as i32)
    .execute(&mut *cx.db)
    .await?;
    Ok(())
}

/// The player's throw and the computer's in each remembered round, oldest first.
pub(super) async fn recall(
    cx: &mut Context<'_>,
    player: UserId,
    variant: Variant,
) -> Result<Vec<(usize, usize)>> {
    let query = sqlx::query_scalar::<_, String>(
        "SELECT rounds FROM habits WHERE player = $1 AND variant = $2",
    );
    let rounds = query.bind(player).bind(<&str>::from(variant)).fetch_optional(&mut *cx.db).await?;
    let throw = |digit: u8| usize::from(digit.wrapping_sub(b'0')) % variant.size();
    let rounds = rounds.unwrap_or_default();
    Ok(rounds
        .as_bytes()
        .as_chunks()
        .0
        .iter()
        .rev()
        .map(|&[player, computer]| (throw(player), throw(computer)))
        .collect())
}

/// What the computer remembers, by variant, as "your throw/its throw", oldest first.
pub async fn remembered(cx: &mut Context<'_>, player: UserId) -> Result<serde_json::Value> {
    let mut variants = serde_json::Map::new();
    for variant in [Variant::Classic, Variant::LizardSpock, Variant::Fantasy] {
        let name = |throw| variant.name(Throw(throw as u8));
        let rounds = recall(cx, player, variant).await?.into_iter();
        variants.insert(
            <&str>::from(variant).to_owned(),
            rounds.map(|(own, its)| format!("{}/{}", name(own), name(its))).collect(),
        );
    }
    Ok(variants.into())
}

pub async fn takes_challenges(cx: &mut Context<'_>, player: UserId) -> Result<bool> {
    let query = sqlx::query("SELECT 1 FROM unchallengeable WHERE player = $1").bind(player);
    Ok(query.fetch_optional(&mut *cx.db).await?.is_none())
}

pub async fn allow_challenges(cx: &mut Context<'_>, player: UserId, allow: bool) -> Result<()> {
    let statement = match allow {
        true => "DELETE FROM unchallengeable WHERE player = $1",
        false => "INSERT INTO unchallengeable (player) VALUES ($1) ON CONFLICT DO NOTHING",
    };
    cx.run_for(player, &[statement]).await
}

pub async fn forget(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    cx.run_for(player, &["DELETE FROM habits WHERE player = $1"]).await?;
    allow_challenges(cx, player, true).await
}
