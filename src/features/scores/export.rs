//! Results as rows of files: a server's for its moderators, and a player's for that player.

use anyhow::Result;
use serde_json::{Value, json};

use super::Period;
use super::calendar::Day;
use super::record::GameResult;
use super::store::{NamedResult, results};
use crate::base::ids::{ServerId, UserId};
use crate::db::{Bytes, Database, Query, sql};

/// The mark tells Excel that the file is UTF-8.
pub const CSV_HEADER: &str = "\u{feff}game,time_utc,day,kind,player_id,name,outcome,points,rating_change,opponent_id,place,voided\n";

/// Gives `take` a line of CSV for each result, newest first, while it returns true.
pub async fn server_lines(
    database: &Database,
    server: ServerId,
    period: Period,
    today: Day,
    mut take: impl FnMut(&[u8]) -> Result<bool>,
) -> Result<()> {
    let days = period.days(today);
    let all = results!(
        ", CAST(name AS BLOB) AS name FROM results CROSS JOIN records
         WHERE records.player = results.player AND records.server = results.server
         AND results.server = $1 AND at >= $2 AND at < $3 AND day >= $4 AND day < $5 ORDER BY at DESC"
    );
    let (earliest, latest) = (days.start.eve(), Day(days.end.0 + 2).eve());
    let all = sql!(all, server, earliest, latest, days.start.0, days.end.0);
    database.scan(all, |NamedResult { result, name }| take(&csv_line(&result, &name.text())?)).await
}

fn csv_line(result: &GameResult, name: &str) -> Result<Vec<u8>> {
    // A spreadsheet would run a name that starts like a formula; the apostrophe keeps it text.
    let guard = if name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.serialize((
        result.game.to_string(),
        result.at.timestamp().strftime("%F %T").to_string(),
        result.day.date().to_string(),
        <&str>::from(result.kind),
        result.player,
        format!("{guard}{name}"),
        <&str>::from(result.outcome),
        result.points,
        rating_change(result),
        result.opponent,
        result.detail.place.map(|(place, _)| place),
        if result.voided { "yes" } else { "no" },
    ))?;
    Ok(writer.into_inner()?)
}

fn rating_change(result: &GameResult) -> Option<f64> {
    result.rating_change.map(|hundredths| hundredths as f64 / 100.0)
}

/// A player's record in each server. Ids are text, as Discord writes them.
pub fn player_records(player: UserId) -> Query<Value> {
    let records = "SELECT server, CAST(name AS BLOB), CAST(handle AS BLOB), CAST(record AS BLOB), (
            SELECT score FROM standings WHERE standings.player = $1 AND standings.server = records.server
            AND period = 'all' AND ladder = 'rating'
        ) FROM records WHERE player = $1 ORDER BY server";
    let record = |(server, name, handle, record, rating): (
        ServerId,
        Bytes,
        Option<Bytes>,
        Bytes,
        Option<i64>,
    )| {
        json!({"server": server.to_string(), "name": name.text(), "username": handle.map(|it| it.text()), "rating": rating, "record": record.json::<Value>()})
    };
    sql!(records, player).all().map(move |rows| rows.into_iter().map(record).collect())
}

pub async fn player_results(
    database: &Database,
    player: UserId,
    mut take: impl FnMut(Value) -> Result<bool>,
) -> Result<()> {
    let all = sql!(results!("FROM results WHERE player = $1 ORDER BY server, number"), player);
    let each = |result: GameResult| {
        take(json!({
            "game": result.game.to_string(),
            "server": result.server.to_string(),
            "time": result.at.timestamp().to_string(),
            "kind": <&str>::from(result.kind),
            "outcome": <&str>::from(result.outcome),
            "points": result.points,
            "rating_change": rating_change(&result),
            "opponent": result.opponent.map(|id| id.to_string()),
            "detail": result.detail,
            "voided": result.voided,
        }))
    };
    database.scan(all, each).await
}
