//! Reading and writing results and records.

use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::record::{GameResult, Record};
use super::standings::{Listing, Table};
use crate::base::ids::{ServerId, UserId};
use crate::db::{Bytes, Query, Statement, sql};
use crate::game::Context;
use crate::ui::{Name, Player, Result};

/// Selects results, with any further columns.
macro_rules! results {
    ($rest:literal) => {
        concat!(
            "SELECT game, results.player, kind, results.server, number, at, day, outcome, points,
                rating_change, opponent, CAST(detail AS BLOB) AS detail, voided ",
            $rest
        )
    };
}
pub(super) use results;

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
            // Its points count even if the rest is damaged.
            detail: row.try_get::<Bytes, _>("detail")?.json().unwrap_or_default(),
            voided: row.try_get::<i64, _>("voided")? == 1,
        })
    }
}

/// A result, with its player's stored name.
#[derive(sqlx::FromRow)]
pub struct NamedResult {
    #[sqlx(flatten)]
    pub result: GameResult,
    pub name: Bytes,
}

pub fn insert_result(cx: &mut Context, result: &GameResult) -> Result<()> {
    let GameResult { game, player, kind, server, number, at, day, outcome, points, .. } = *result;
    cx.write(sql!(
        "INSERT INTO results (game, player, kind, server, number, at, day, outcome, points, rating_change, opponent, detail, voided)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0)",
        game, player, <&str>::from(kind), server, number, at, day.0, <&str>::from(outcome), points,
        result.rating_change, result.opponent, serde_json::to_string(&result.detail)?,
    ));
    Ok(())
}

/// `None` if the player has no record, and `Some(None)` if it is damaged.
pub fn record(server: ServerId, player: UserId) -> Query<Option<Option<Record>>> {
    sql!(
        "SELECT CAST(record AS BLOB) FROM records WHERE player = $1 AND server = $2",
        player,
        server
    )
    .first::<(Bytes,)>()
    .map(|row| row.map(|(json,)| json.json()))
}

/// Keeps a stored name, which is fresher than the one that a long game remembers.
pub fn save_record(
    cx: &mut Context,
    server: ServerId,
    player: &Player,
    record: &Record,
) -> Result<()> {
    cx.write(sql!(
        "INSERT INTO records (player, server, name, handle, record) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player, server) DO UPDATE SET record = $5",
        player.id,
        server,
        player.name.raw(),
        player.handle(),
        serde_json::to_string(record)?,
    ));
    Ok(())
}

pub fn list_rating(cx: &mut Context, server: ServerId, player: UserId, record: &Record) {
    let ratings = Listing { server, period: "all".to_owned(), table: Table::Rating };
    ratings.set_score(cx, player, record.rating().whole());
}

/// Only players with a result have a stored name: merely looking leaves no trace.
pub fn rename(server: ServerId, player: &Player) -> Statement {
    let rename = "UPDATE records SET name = $3, handle = $4 WHERE player = $1 AND server = $2";
    sql!(rename, player.id, server, player.name.raw(), player.handle())
}

pub fn named(id: UserId, name: &Bytes, handle: Option<&Bytes>) -> Player {
    Player { id, name: Name::new(&name.text()), handle: handle.map(|it| Name::new(&it.text())) }
}
