//! Taking things back: voiding a game, excluding a member, and forgetting a player.

use std::collections::BTreeMap;

use super::allowance::{Allowance, is_excluded};
use super::calendar::Day;
use super::record::{GameResult, Kind, Sums};
use super::store;
use crate::chat::{GameId, Player, Result, ServerId, UserId, refuse};
use crate::context::Context;
use crate::db::Script;

pub struct Voided {
    /// Everyone who had a result in the game, with the points that they lose.
    pub affected: Vec<(Player, i64)>,
    pub was_title: bool,
}

pub async fn void(cx: &mut Context<'_>, server: ServerId, game: GameId) -> Result<Voided> {
    let query = sqlx::query_as("SELECT * FROM results WHERE game = $1");
    let mut results: Vec<GameResult> = query.bind(game).fetch_all(&mut *cx.db).await?;
    results.retain(|result| result.server == server);
    if results.is_empty() {
        return refuse(format!(
            "This server has no result for game {game}. Check the id in the footer of a finished game."
        ));
    }
    if results.iter().all(|result| result.voided) {
        return refuse(format!("Game {game} is void already."));
    }
    sqlx::query("UPDATE results SET voided = 1 WHERE game = $1")
        .bind(game)
        .execute(&mut *cx.db)
        .await?;

    let was_title = results.iter().any(|result| result.kind == Kind::Title);
    let mut losses = BTreeMap::<UserId, i64>::new();
    for result in results {
        *losses.entry(result.player).or_default() += result.points;
    }
    let mut affected = Vec::new();
    for (id, points) in losses {
        let excluded = is_excluded(cx, server, id).await?;
        affected.extend(sum_again(cx, server, id, excluded).await?.map(|player| (player, points)));
    }
    Ok(Voided { affected, was_title })
}

/// Takes a member off the tables, or puts them back. Returns whether that changed anything.
pub async fn set_excluded(
    cx: &mut Context<'_>,
    server: ServerId,
    player: UserId,
    excluded: bool,
) -> Result<bool> {
    let mut allowance = Allowance::load(cx, server, &[player]).await?;
    if allowance.excluded == excluded {
        return Ok(false);
    }
    allowance.excluded = excluded;
    let mut writes = Script::default();
    allowance.save(&mut writes);
    writes.run(cx.db).await?;
    sum_again(cx, server, player, excluded).await?;
    Ok(true)
}

/// Rebuilds one player's record and standings from their results, as those were stamped.
async fn sum_again(
    cx: &mut Context<'_>,
    server: ServerId,
    id: UserId,
    excluded: bool,
) -> Result<Option<Player>> {
    let Some((player, mut record)) = store::load_record(cx, server, id).await? else {
        return Ok(None);
    };
    let query = sqlx::query_as(
        "SELECT * FROM results WHERE player = $1 AND server = $2 AND voided = 0 ORDER BY number",
    );
    let results: Vec<GameResult> = query.bind(id).bind(server).fetch_all(&mut *cx.db).await?;

    record.sums = Sums::default();
    let mut days = BTreeMap::<i64, (i64, i64)>::new();
    for result in &results {
        record.sums.add(result);
        let (day, (rps, race)) = (days.entry(result.day.0).or_default(), result.points_by_game());
        *day = (day.0 + rps, day.1 + race);
    }
    let mut writes = Script::default();
    store::save_record(&mut writes, server, &player, &record, excluded)?;
    writes.add("DELETE FROM standings WHERE player = $1 AND server = $2").bind(id).bind(server);
    writes.run(cx.db).await?;
    // A day at a time, since years of them would be too many parameters for one script.
    for (day, points) in days.into_iter().filter(|_| !excluded) {
        let mut writes = Script::default();
        store::add_to_standings(&mut writes, server, id, Day(day), points);
        writes.run(cx.db).await?;
    }
    Ok(Some(player))
}

/// Erases a player in every server. Their opponents keep their results, against nobody.
pub async fn forget(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    let statements = [
        "UPDATE results SET opponent = NULL WHERE opponent = $1 AND game IN (SELECT game FROM results WHERE player = $1)",
        "DELETE FROM results WHERE player = $1",
        "DELETE FROM records WHERE player = $1",
        "DELETE FROM standings WHERE player = $1",
    ];
    cx.run_for(player, &statements).await
}
