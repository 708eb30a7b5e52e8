//! Who counts as an opponent. Duels, races, tournaments and events all ask here.
//!
//! Nobody counts who is excluded, has erased their data, or hardly played. Nor does someone whom a
//! player has already met three times today, where the two could have arranged the result.

use std::collections::HashMap;

use super::allowance::{Allowance, hashed_id};
use super::calendar::Day;
use super::record::Kind;
use super::rules::DAILY_PAIR_GAMES;
use crate::base::ids::{ServerId, UserId};
use crate::game::fair::Secret;
use crate::game::{Context, Placing, Presence};
use crate::ui::Result;

/// Erasing starts a rating afresh, which would feed an opponent's.
const UNRATED_DAYS: i64 = 30;
/// In a royale a rival can lose on purpose, so with this few it is limited as their duels would be.
const FEW_RIVALS: usize = 4;
/// In a bigger field, one opponent is worth less than a point.
const SMALL_FIELD: usize = 8;

pub struct Opponents {
    server: ServerId,
    key: Secret,
    today: Day,
    /// By hashed id, the few for whom anything is unusual.
    limits: HashMap<String, Limits>,
    /// Each pair that has met in this game, and whether that was within their limit.
    met: HashMap<[UserId; 2], bool>,
}

#[derive(sqlx::FromRow)]
struct Limits {
    mark: String,
    excluded: i64,
    unrated_until: Option<Day>,
}

impl Opponents {
    pub async fn of(cx: &mut Context<'_>, server: ServerId, today: Day) -> Result<Opponents> {
        let rows: Vec<Limits> = sqlx::query_as(
            "SELECT mark, excluded, unrated_until FROM allowances WHERE server = $1
             AND (excluded = 1 OR unrated_until IS NOT NULL)",
        )
        .bind(server)
        .fetch_all(cx.db())
        .await?;
        let limits = rows.into_iter().map(|row| (row.mark.clone(), row)).collect();
        Ok(Opponents { server, key: cx.key.clone(), today, limits, met: HashMap::new() })
    }

    fn limits(&self, player: UserId) -> Option<&Limits> {
        self.limits.get(&hashed_id(&self.key, self.server, &[player]))
    }

    pub fn is_excluded(&self, player: UserId) -> bool {
        self.limits(player).is_some_and(|it| it.excluded == 1)
    }

    pub(super) fn is_rated(&self, player: UserId) -> bool {
        self.limits(player).is_none_or(|it| it.unrated_until < Some(self.today))
    }

    /// Those of a field who can count for anyone.
    pub(super) fn among<'a>(&self, field: &'a [Placing]) -> Vec<(UserId, &'a Placing)> {
        let known = field.iter().filter_map(|it| Some((it.participant()?.id, it)));
        known.filter(|&(id, _)| !self.is_excluded(id)).collect()
    }

    /// Counts this game against a pair's limit, once. Returns whether it is within it.
    pub(super) async fn meet(
        &mut self,
        cx: &mut Context<'_>,
        mut pair: [UserId; 2],
    ) -> Result<bool> {
        pair.sort();
        if let Some(&is_within) = self.met.get(&pair) {
            return Ok(is_within);
        }
        let mut allowance = Allowance::of(cx, self.server, &pair).await?;
        allowance.renew(self.today);
        allowance.used.duels += 1;
        allowance.save(cx).await?;
        Ok(*self.met.entry(pair).or_insert(allowance.used.duels <= DAILY_PAIR_GAMES))
    }

    /// Whether a pair has gone past its limit, without counting a game.
    pub(super) async fn is_past_limit(
        &self,
        cx: &mut Context<'_>,
        pair: [UserId; 2],
    ) -> Result<bool> {
        let mut allowance = Allowance::of(cx, self.server, &pair).await?;
        allowance.renew(self.today);
        Ok(allowance.used.duels > DAILY_PAIR_GAMES)
    }

    /// Keeps those of `player`'s rivals who are within the pair's limit, where that applies: to a
    /// rival who walked away, to the only rival, and in a small royale. Any other game is a party.
    pub(super) async fn limit(
        &mut self,
        cx: &mut Context<'_>,
        kind: Kind,
        player: UserId,
        rivals: &mut Vec<(UserId, &Placing)>,
    ) -> Result<()> {
        if rivals.len() >= SMALL_FIELD {
            return Ok(());
        }
        let is_party = kind != Kind::Royale || rivals.len() > FEW_RIVALS;
        for (rival, placing) in std::mem::take(rivals) {
            if is_party && placing.presence == Presence::Stayed
                || self.meet(cx, [player, rival]).await?
            {
                rivals.push((rival, placing));
            }
        }
        if let [(rival, _)] = rivals[..]
            && !self.meet(cx, [player, rival]).await?
        {
            rivals.clear();
        }
        Ok(())
    }
}

/// Stops the rating of a player's duels for a while, wherever they are about to erase a rating.
pub async fn note_erasure(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    let until = Day(cx.now.0 / 86_400_000 + UNRATED_DAYS);
    for server in sqlx::query_scalar(
        "SELECT DISTINCT server FROM results WHERE player = $1
             AND rated_order IS NOT NULL",
    )
    .bind(player)
    .fetch_all(cx.db())
    .await?
    {
        Allowance::of(cx, server, &[player]).await?.save(cx).await?;
        let mark = hashed_id(cx.key, server, &[player]);
        sqlx::query("UPDATE allowances SET unrated_until = $3 WHERE server = $1 AND mark = $2")
            .bind(server)
            .bind(mark)
            .bind(until)
            .execute(cx.db())
            .await?;
    }
    Ok(())
}
