//! Taking things back: voiding a game, excluding a member, and forgetting a player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::calendar::Day;
use super::record::{GameResult, Kind, Record, Sums};
use super::season;
use super::standings::{self, Listing, Table};
use super::store::{self, NamedResult, results};
use crate::base::ids::{GameId, ServerId, UserId};
use crate::db::{Query, sql};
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
    let of_game = results!(
        ", CAST(name AS BLOB) AS name FROM results CROSS JOIN records
         WHERE game = $1 AND records.player = results.player AND records.server = results.server"
    );
    let mut results: Vec<NamedResult> = cx.load(sql!(of_game, game).all()).await?;
    results.retain(|named| named.result.server == server);
    if results.is_empty() {
        refuse!(void_no_result, game);
    }
    if results.iter().all(|named| named.result.voided) {
        refuse!(void_already, game);
    }
    cx.write(sql!("UPDATE results SET voided = 1 WHERE game = $1", game));
    let mut losses = BTreeMap::new();
    for NamedResult { result, name } in &results {
        let id = result.player;
        losses.entry(id).or_insert_with(|| (store::named(id, name, None), 0)).1 += result.points;
    }
    losses.keys().try_for_each(|&player| cx.then(&Recount::of(server, player)))?;
    let was_title = results.iter().any(|named| named.result.kind == Kind::Title);
    Ok(Voided { affected: losses.into_values().collect(), was_title })
}

/// Takes a member off the tables, or puts them back. Returns whether that changed anything.
pub async fn set_excluded(
    cx: &mut Context<'_>,
    server: ServerId,
    player: UserId,
    excluded: bool,
) -> Result<bool> {
    let mut allowance = cx.load(Allowance::of(cx, server, &[player])).await?;
    if std::mem::replace(&mut allowance.excluded, excluded) == excluded {
        return Ok(false);
    }
    allowance.save(cx);
    match excluded {
        true => {
            standings::remove(cx, server, player);
            season::unlist(cx, server, player)?;
        }
        false => cx.then(&Recount::of(server, player))?,
    }
    Ok(true)
}

/// Rebuilds one player's record and standings from their results, as those were stamped.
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
        let slice = results!(
            "FROM results WHERE player = $1 AND server = $2 AND number > $3 ORDER BY number LIMIT $4"
        );
        let account = store::record(server, player).and(Allowance::of(cx, server, &[player]));
        let (slice, (record, allowance)): (Vec<GameResult>, _) =
            cx.load(sql!(slice, player, server, counted, SLICE).all().and(account)).await?;
        let Some(record) = record else { return Ok(()) };
        let oldest = Day::oldest_period(cx.now);
        for result in slice.iter().filter(|result| !result.voided) {
            self.sums.add(result);
            for period in
                result.day.periods().into_iter().filter(|it| result.points > 0 && *it >= oldest)
            {
                let scores = self.scores.entry(period).or_default();
                for table in [Table::Overall, result.kind.table()] {
                    *scores.entry(table).or_default() += result.points;
                }
            }
        }
        self.counted = slice.last().map_or(counted, |last| last.number);
        // Half, because a damaged result is left out of its slice.
        if slice.len() as i64 > SLICE / 2 {
            return cx.then(&self);
        }

        let old = record.unwrap_or_default();
        let record = Record { numbered: old.numbered.max(self.counted), sums: self.sums, ..old };
        let json = serde_json::to_string(&record)?;
        cx.write(sql!(
            "UPDATE records SET record = $3 WHERE player = $1 AND server = $2",
            player,
            server,
            json
        ));
        standings::remove(cx, server, player);
        if allowance.excluded {
            return Ok(());
        }
        for (period, scores) in self.scores {
            for (table, score) in scores {
                Listing { server, period: period.clone(), table }.set_score(cx, player, score);
            }
        }
        if record.sums.rated_duels > 0 {
            store::list_rating(cx, server, player, &record);
        }
        season::recount(cx, server, player).await
    }
}

/// Takes a player off every table and deletes a slice of their results, in every server. Their
/// opponents keep theirs, against nobody. The query says whether any are left.
pub fn forget_some(cx: &mut Context, player: UserId) -> Query<bool> {
    cx.write(sql!(
        "UPDATE results SET opponent = NULL WHERE opponent = $1
         AND game IN (SELECT game FROM results WHERE player = $1 ORDER BY server, number LIMIT $2)",
        player,
        SLICE,
    ));
    cx.write(sql!(
        "DELETE FROM results WHERE (game, player, kind)
         IN (SELECT game, player, kind FROM results WHERE player = $1 ORDER BY server, number LIMIT $2)",
        player, SLICE,
    ));
    cx.write(sql!("DELETE FROM records WHERE player = $1", player));
    cx.write(sql!("DELETE FROM standings WHERE player = $1", player));
    sql!("SELECT 1 FROM results WHERE player = $1 LIMIT 1", player).exists()
}
