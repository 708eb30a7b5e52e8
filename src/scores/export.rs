//! Results as files: a server's for its moderators, and a player's for that player.

use futures_util::TryStreamExt;
use serde_json::{Value, json};
use sqlx::{FromRow, Row};

use super::record::GameResult;
use super::{Period, store};
use crate::chat::{Result, ServerId, UserId};
use crate::context::Context;

/// More would tie up the bot's memory and the channel for minutes.
const MOST_FILES: usize = 4;
/// The mark tells Excel that the file is UTF-8.
const HEADER: &str = "\u{feff}game,time_utc,day,kind,player_id,name,outcome,points,rating_change,opponent_id,place,voided\n";

pub struct Csv {
    /// Each is within the size limit and has its own header. The newest results come first.
    pub files: Vec<Vec<u8>>,
    pub results: usize,
    /// Whether older results had to be left out.
    pub narrowed: bool,
}

pub async fn server_csv(
    cx: &mut Context<'_>,
    server: ServerId,
    period: Period,
    size_limit: usize,
) -> Result<Csv> {
    let days = period.days(store::today(cx, server).await?);
    let mut rows = sqlx::query(
        "SELECT results.*, name FROM results
         JOIN records ON records.player = results.player AND records.server = results.server
         WHERE results.server = $1 AND at >= $2 AND day >= $3 AND day < $4 ORDER BY at DESC",
    )
    .bind(server)
    .bind(days.start.eve())
    .bind(days.start)
    .bind(days.end)
    .fetch(&mut *cx.db);

    let mut csv = Csv { files: Vec::new(), results: 0, narrowed: false };
    while let Some(row) = rows.try_next().await? {
        let line = csv_line(&GameResult::from_row(&row)?, row.try_get("name")?)?;
        let started = csv.files.len();
        match csv.files.last_mut() {
            Some(file) if file.len() + line.len() <= size_limit => file.extend(line),
            _ if started == MOST_FILES => {
                csv.narrowed = true;
                break;
            }
            _ => csv.files.push([HEADER.as_bytes(), &line].concat()),
        }
        csv.results += 1;
    }
    Ok(csv)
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

/// A player's record in each server, and all their results. Ids are text, as Discord writes them.
pub async fn player_data(cx: &mut Context<'_>, player: UserId) -> Result<(Vec<Value>, Vec<Value>)> {
    let query = sqlx::query_as::<_, (ServerId, String, String, Option<i64>)>(
        "SELECT server, name, record, rating FROM records WHERE player = $1",
    );
    let mut records = Vec::new();
    for (server, name, record, rating) in query.bind(player).fetch_all(&mut *cx.db).await? {
        let record: Value = serde_json::from_str(&record)?;
        records.push(
            json!({"server": server.to_string(), "name": name, "rating": rating, "record": record}),
        );
    }
    let query = sqlx::query_as::<_, GameResult>(
        "SELECT * FROM results WHERE player = $1 ORDER BY server, number",
    );
    let results = query.bind(player).fetch_all(&mut *cx.db).await?.into_iter().map(|result| {
        json!({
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
        })
    });
    Ok((records, results.collect()))
}
