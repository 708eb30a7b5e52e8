//! Seasons and their tables, which are kept current as points come in.

use serde_json::{Value, json};

use super::Month;
use crate::base::clock::Time;
use crate::base::ids::{ChannelId, MessageId, RoleId, ServerId, UserId};
use crate::features::scores::store::named;
use crate::game::Context;
use crate::ui::{Player, Result};

/// As many best days as this is every day.
pub const EVERY_DAY: i64 = 31;

#[derive(sqlx::FromRow)]
pub struct Season {
    #[sqlx(try_from = "String")]
    pub month: Month,
    pub ended_at: Option<Time>,
    pub best_days: Option<i64>,
    pub channel: Option<ChannelId>,
    pub message: Option<MessageId>,
    pub shown: Option<String>,
    pub checks_members: i64,
    pub posted_at: Option<Time>,
}

/// Oldest first. There are twelve a year at most.
pub async fn seasons(cx: &mut Context<'_>, server: ServerId) -> Result<Vec<Season>> {
    Ok(sqlx::query_as("SELECT * FROM seasons WHERE server = $1 ORDER BY month")
        .bind(server)
        .fetch_all(cx.db())
        .await?)
}

pub struct SeasonRow {
    pub place: u32,
    pub player: Player,
    pub points: i64,
}

#[derive(sqlx::FromRow)]
struct ScoreRow {
    player: UserId,
    points: i64,
    name: String,
    handle: Option<String>,
}

/// Part of a table, in the order that breaks ties.
pub async fn page(
    cx: &mut Context<'_>,
    server: ServerId,
    month: Month,
    skip: u32,
    most: u32,
) -> Result<Vec<SeasonRow>> {
    rows(cx, server, month, skip..skip + most, false).await
}

/// The first three with points, passing over anyone who had left the server.
pub async fn podium(
    cx: &mut Context<'_>,
    server: ServerId,
    month: Month,
) -> Result<Vec<SeasonRow>> {
    rows(cx, server, month, 0..3, true).await
}

async fn rows(
    cx: &mut Context<'_>,
    server: ServerId,
    month: Month,
    places: std::ops::Range<u32>,
    is_podium: bool,
) -> Result<Vec<SeasonRow>> {
    let sql = "
        SELECT listed.player, points, name, handle FROM (
            SELECT player, points, reached FROM season_scores
            WHERE server = $1 AND month = $2 AND ($5 = 0 OR points > 0 AND player NOT IN (
                SELECT player FROM season_members WHERE server = $1 AND month = $2 AND is_member = 0
            ))
            ORDER BY points DESC, reached, player LIMIT $4 OFFSET $3
        ) AS listed CROSS JOIN records
        WHERE records.player = listed.player AND records.server = $1
        ORDER BY points DESC, reached, listed.player";
    let rows = sqlx::query_as(sql)
        .bind(server)
        .bind(month.to_string())
        .bind(i64::from(places.start))
        .bind(places.len() as i64)
        .bind(i64::from(is_podium))
        .fetch_all(cx.db())
        .await?;
    let placing = |(place, ScoreRow { player, points, name, handle })| SeasonRow {
        place,
        player: named(player, &name, handle.as_deref()),
        points,
    };
    Ok((places.start + 1..).zip(rows).map(placing).collect())
}

pub async fn placing(
    cx: &mut Context<'_>,
    server: ServerId,
    month: Month,
    player: &Player,
) -> Result<Option<SeasonRow>> {
    let sql = "SELECT points, (
                   SELECT COUNT(*) FROM season_scores AS other
                   WHERE other.server = $1 AND other.month = $2 AND other.points >= own.points
                   AND (other.points > own.points
                       OR (other.reached, other.player) <= (own.reached, own.player))
               ) FROM season_scores AS own WHERE server = $1 AND month = $2 AND player = $3";
    let own: Option<(i64, i64)> = sqlx::query_as(sql)
        .bind(server)
        .bind(month.to_string())
        .bind(player.id)
        .fetch_optional(cx.db())
        .await?;
    Ok(own.map(|(points, place)| SeasonRow { place: place as u32, player: player.clone(), points }))
}

pub async fn players(cx: &mut Context<'_>, server: ServerId, month: Month) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT COUNT(*) FROM season_scores WHERE server = $1 AND month = $2")
        .bind(server)
        .bind(month.to_string())
        .fetch_one(cx.db())
        .await?)
}

/// Works out one player's season from their results. One that has ended keeps its own number of
/// best days. A moderator's adjustment counts whatever its day.
pub async fn rescore(
    cx: &mut Context<'_>,
    server: ServerId,
    month: Month,
    player: UserId,
) -> Result<()> {
    let sql = "
        INSERT INTO season_scores SELECT $1, $2, $3, SUM(points), MAX(at) FROM (
            SELECT * FROM (
                SELECT SUM(points) AS points, MAX(at) AS at FROM results
                WHERE player = $3 AND server = $1 AND day >= $4 AND day < $5 AND voided = 0
                AND points > 0 AND kind <> 'adjustment' GROUP BY day ORDER BY 1 DESC, day
                LIMIT COALESCE((SELECT best_days FROM seasons WHERE server = $1 AND month = $2),
                               (SELECT best_days FROM servers WHERE server = $1), $6)
            ) AS best_days
            UNION ALL SELECT points, at FROM results
            WHERE player = $3 AND server = $1 AND day >= $4 AND day < $5 AND voided = 0
            AND kind = 'adjustment'
        ) AS counted HAVING COUNT(*) > 0
        ON CONFLICT (server, month, player)
        DO UPDATE SET points = excluded.points, reached = excluded.reached";
    sqlx::query(sql)
        .bind(server)
        .bind(month.to_string())
        .bind(player)
        .bind(month.days().start)
        .bind(month.days().end)
        .bind(EVERY_DAY)
        .execute(cx.db())
        .await?;
    Ok(())
}

pub async fn unlist(cx: &mut Context<'_>, server: ServerId, player: UserId) -> Result<()> {
    sqlx::query("DELETE FROM season_scores WHERE player = $1 AND server = $2")
        .bind(player)
        .bind(server)
        .execute(cx.db())
        .await?;
    Ok(())
}

/// A player's seasons and champion roles, for their export.
pub async fn about(cx: &mut Context<'_>, player: UserId) -> Result<Value> {
    let scores: Vec<(ServerId, String, i64)> = sqlx::query_as(
        "SELECT server, month, points FROM season_scores WHERE player = $1
         ORDER BY server, month",
    )
    .bind(player)
    .fetch_all(cx.db())
    .await?;
    let roles: Vec<(ServerId, RoleId)> = sqlx::query_as(
        "SELECT server, role FROM champions WHERE player = $1 ORDER BY server, role",
    )
    .bind(player)
    .fetch_all(cx.db())
    .await?;
    let checks: Vec<(ServerId, String, i64)> = sqlx::query_as(
        "SELECT server, month, is_member FROM season_members WHERE player = $1
             ORDER BY 1, 2",
    )
    .bind(player)
    .fetch_all(cx.db())
    .await?;
    let checks = checks.into_iter().map(|(server, month, is_member)| {
    json!({"server": server.to_string(), "month": month, "was_member": is_member == 1})
});
    let scores = scores.into_iter().map(|(server, month, points)| {
        json!({"server": server.to_string(), "month": month, "points": points})
    });
    let roles = roles.into_iter().map(
        |(server, role)| json!({"server": server.to_string(), "champion_role": role.to_string()}),
    );
    Ok(scores.chain(checks).chain(roles).collect())
}
