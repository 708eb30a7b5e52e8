//! Reading and writing results, records and standings.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::calendar::Day;
use super::record::{GameResult, Record};
use crate::chat::{Name, Player, Result, ServerId, UserId};
use crate::context::Context;
use crate::db::Script;
use crate::servers::Settings;

impl FromRow<'_, AnyRow> for GameResult {
    fn from_row(row: &AnyRow) -> sqlx::Result<GameResult> {
        let text = |column| row.try_get::<&str, _>(column);
        Ok(GameResult {
            game: row.try_get("game")?,
            player: row.try_get("player")?,
            kind: text("kind")?.parse().map_err(sqlx::Error::decode)?,
            server: row.try_get("server")?,
            number: row.try_get("number")?,
            at: row.try_get("at")?,
            day: row.try_get("day")?,
            outcome: text("outcome")?.parse().map_err(sqlx::Error::decode)?,
            points: row.try_get("points")?,
            rating_change: row.try_get("rating_change")?,
            opponent: row.try_get("opponent")?,
            detail: serde_json::from_str(text("detail")?).map_err(sqlx::Error::decode)?,
            voided: row.try_get::<i64, _>("voided")? == 1,
        })
    }
}

pub async fn today(cx: &mut Context<'_>, server: ServerId) -> Result<Day> {
    Ok(Day::at(cx.now, &Settings::load(cx, server).await?.zone()))
}

pub fn insert_result(script: &mut Script, result: &GameResult) -> Result<()> {
    script.add(
        "INSERT INTO results (game, player, kind, server, number, at, day, outcome, points, rating_change, opponent, detail, voided)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0)",
    )
    .bind(result.game)
    .bind(result.player)
    .bind(<&str>::from(result.kind))
    .bind(result.server)
    .bind(result.number)
    .bind(result.at)
    .bind(result.day)
    .bind(<&str>::from(result.outcome))
    .bind(result.points)
    .bind(result.rating_change)
    .bind(result.opponent)
    .bind(serde_json::to_string(&result.detail)?);
    Ok(())
}

/// The player as last named, and their record.
pub async fn load_record(
    cx: &mut Context<'_>,
    server: ServerId,
    id: UserId,
) -> Result<Option<(Player, Record)>> {
    let query = sqlx::query_as::<_, (String, String)>(
        "SELECT name, record FROM records WHERE player = $1 AND server = $2",
    );
    let Some((name, record)) = query.bind(id).bind(server).fetch_optional(&mut *cx.db).await?
    else {
        return Ok(None);
    };
    Ok(Some((Player { id, name: Name::new(&name) }, serde_json::from_str(&record)?)))
}

/// Keeps a stored name, which is fresher than the one that a long game remembers.
pub fn save_record(
    script: &mut Script,
    server: ServerId,
    player: &Player,
    record: &Record,
    excluded: bool,
) -> Result<()> {
    script
        .add(
            "INSERT INTO records (player, server, name, record, rating) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player, server) DO UPDATE SET record = $4, rating = $5",
        )
        .bind(player.id)
        .bind(server)
        .bind(player.name.raw())
        .bind(serde_json::to_string(record)?)
        .bind((record.sums.rated_duels > 0 && !excluded).then(|| record.rating().whole()));
    Ok(())
}

/// Adds a day's `(rps, race)` points to its week, its month and all time.
pub fn add_to_standings(
    script: &mut Script,
    server: ServerId,
    player: UserId,
    day: Day,
    (rps, race): (i64, i64),
) {
    if rps + race == 0 {
        return;
    }
    let [all, week, month] = day.periods();
    script.add(
        "INSERT INTO standings (player, server, period, overall, rps, race)
         VALUES ($1, $2, $6, $3, $4, $5), ($1, $2, $7, $3, $4, $5), ($1, $2, $8, $3, $4, $5)
         ON CONFLICT (player, server, period) DO UPDATE
         SET overall = standings.overall + $3, rps = standings.rps + $4, race = standings.race + $5",
    )
    .bind(player)
    .bind(server)
    .bind(rps + race)
    .bind(rps)
    .bind(race)
    .bind(all)
    .bind(week)
    .bind(month);
}

/// Only players with a result have a stored name: merely looking leaves no trace.
pub async fn refresh_name(cx: &mut Context<'_>, server: ServerId, player: &Player) -> Result<()> {
    let update = sqlx::query(
        "UPDATE records SET name = $3 WHERE player = $1 AND server = $2 AND name <> $3",
    );
    update.bind(player.id).bind(server).bind(player.name.raw()).execute(&mut *cx.db).await?;
    Ok(())
}

pub async fn name_is_stale(
    cx: &mut Context<'_>,
    server: ServerId,
    player: &Player,
) -> Result<bool> {
    let query =
        sqlx::query("SELECT 1 FROM records WHERE player = $1 AND server = $2 AND name <> $3");
    Ok(query
        .bind(player.id)
        .bind(server)
        .bind(player.name.raw())
        .fetch_optional(&mut *cx.db)
        .await?
        .is_some())
}
