//! Taking things back: voiding a game, excluding a member, and forgetting a player.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::calendar::Day;
pub use super::opponents::note_erasure;
use super::record::{GameResult, Kind, Record, Sums};
use super::rerate::{self, Rerate};
use super::season;
use super::standings::{self, Table, TableKey};
use super::store::{self, NamedResult};
use crate::base::ids::{GameId, ServerId, UserId};

use crate::game::Context;
use crate::game::jobs::Job;
use crate::game::kinds::JobKind;
use crate::ui::{Player, Result, refuse};

/// Results read or deleted in one transaction: a few milliseconds' worth.
const SLICE: i64 = 500;

pub struct Voided {
    /// Everyone who had a result in the game, with the points that they lose.
    pub affected: Vec<(Player, i64)>,
    pub was_title: bool,
}

pub async fn void(cx: &mut Context<'_>, server: ServerId, game: GameId) -> Result<Voided> {
    let results: Vec<NamedResult> = sqlx::query_as(
        "SELECT results.*, name FROM results JOIN records USING (player, server) WHERE game = $1
         AND server + 0 = $2",
    )
    .bind(game)
    .bind(server)
    .fetch_all(cx.db())
    .await?;
    if results.is_empty() {
        refuse!(void_no_result, game);
    }
    if results.iter().all(|named| named.result.voided) {
        refuse!(void_already, game);
    }
    sqlx::query("UPDATE results SET voided = 1 WHERE game = $1")
        .bind(game)
        .execute(cx.db())
        .await?;
    let mut losses = BTreeMap::new();
    for NamedResult { result, name } in &results {
        let id = result.player;
        losses.entry(id).or_insert_with(|| (store::named(id, name, None), 0)).1 += result.points;
    }
    if let Some(order) = results.iter().find_map(|named| named.result.rated_order) {
        Rerate::start(cx, server, order).await?;
    }
    for &player in losses.keys() {
        cx.then(&Recount::of(server, player)).await?;
    }
    let was_title = results.iter().any(|named| named.result.kind == Kind::Title);
    Ok(Voided { affected: losses.into_values().collect(), was_title })
}

pub async fn is_void(cx: &mut Context<'_>, game: GameId) -> Result<bool> {
    let voided = sqlx::query("SELECT game FROM results WHERE game = $1 AND voided = 1 LIMIT 1");
    Ok(voided.bind(game).fetch_optional(cx.db()).await?.is_some())
}

/// Takes a member off the tables, or puts them back. Returns whether that changed anything.
pub async fn set_excluded(
    cx: &mut Context<'_>,
    server: ServerId,
    player: UserId,
    excluded: bool,
) -> Result<bool> {
    let mut allowance = Allowance::of(cx, server, &[player]).await?;
    if std::mem::replace(&mut allowance.excluded, excluded) == excluded {
        return Ok(false);
    }
    allowance.save(cx).await?;
    match excluded {
        true => {
            standings::remove(cx, server, player).await?;
            season::unlist(cx, server, player).await?;
        }
        false => cx.then(&Recount::of(server, player)).await?,
    }
    Ok(true)
}

/// Rebuilds one player's record and standings from their results, with the points as paid.
/// Results that come meanwhile have higher numbers, so the last slice takes them in.
#[derive(Default, Serialize, Deserialize)]
pub struct Recount {
    server: ServerId,
    player: UserId,
    counted: i64,
    sums: Sums,
    /// By period.
    scores: BTreeMap<String, BTreeMap<Table, i64>>,
}

impl Job for Recount {
    const KIND: JobKind = JobKind::Recount;

    fn key(&self) -> String {
        format!("{} {}", self.server, self.player)
    }

    fn server(&self) -> Option<ServerId> {
        Some(self.server)
    }
}

impl Recount {
    pub fn of(server: ServerId, player: UserId) -> Recount {
        Recount { server, player, ..Recount::default() }
    }

    pub async fn run(mut self, cx: &mut Context<'_>) -> Result<()> {
        let Recount { server, player, counted, .. } = self;
        let Some(record) = store::record(cx, server, player).await? else { return Ok(()) };
        let slice: Vec<GameResult> = sqlx::query_as(
            "SELECT * FROM results WHERE player = $1 AND server = $2 AND number > $3
             ORDER BY number LIMIT $4",
        )
        .bind(player)
        .bind(server)
        .bind(counted)
        .bind(SLICE)
        .fetch_all(cx.db())
        .await?;
        let oldest = Day::oldest_period(cx.now);
        for result in slice.iter().filter(|result| !result.voided) {
            self.sums.add(result);
            for period in
                result.day.periods().into_iter().filter(|it| result.points != 0 && *it >= oldest)
            {
                let scores = self.scores.entry(period).or_default();
                for table in BTreeSet::from([Table::Overall, result.kind.table()]) {
                    *scores.entry(table).or_default() += result.points;
                }
            }
        }
        self.counted = slice.last().map_or(counted, |last| last.number);
        if slice.len() as i64 == SLICE {
            return cx.then(&self).await;
        }

        let old = record.unwrap_or_default();
        let record = Record { numbered: old.numbered.max(self.counted), sums: self.sums, ..old };
        store::update_record(cx, server, player, &record).await?;
        standings::remove(cx, server, player).await?;
        rerate::restate(cx, server, player).await?;
        if Allowance::of(cx, server, &[player]).await?.excluded {
            return Ok(());
        }
        for (period, scores) in self.scores {
            for (table, score) in scores {
                TableKey { server, period: period.clone(), table }
                    .set_score(cx, player, score)
                    .await?;
            }
        }

        season::recount(cx, server, player).await
    }
}

/// Takes a player off every table and deletes a slice of their results, in every server. Their
/// opponents keep theirs, against nobody. Returns whether any are left.
pub async fn forget_some(cx: &mut Context<'_>, player: UserId) -> Result<bool> {
    sqlx::query(
        "UPDATE results SET opponent = NULL WHERE opponent = $1 AND game IN
             (SELECT game FROM results WHERE player = $1 ORDER BY server, number LIMIT $2)",
    )
    .bind(player)
    .bind(SLICE)
    .execute(cx.db())
    .await?;
    sqlx::query(
        "DELETE FROM results WHERE (game, player, kind) IN (
             SELECT game, player, kind FROM results
             WHERE player = $1 ORDER BY server, number LIMIT $2)",
    )
    .bind(player)
    .bind(SLICE)
    .execute(cx.db())
    .await?;
    sqlx::query("DELETE FROM records WHERE player = $1").bind(player).execute(cx.db()).await?;
    sqlx::query("DELETE FROM standings WHERE player = $1").bind(player).execute(cx.db()).await?;
    Ok(sqlx::query("SELECT game FROM results WHERE player = $1 LIMIT 1")
        .bind(player)
        .fetch_optional(cx.db())
        .await?
        .is_some())
}
