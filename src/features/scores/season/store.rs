//! Seasons and their tables, which are kept current as points come in.

use serde_json::{Value, json};

use super::Month;
use crate::base::clock::Time;
use crate::base::ids::{ChannelId, MessageId, RoleId, ServerId, UserId};
use crate::db::{Bytes, Query, sql};
use crate::features::scores::store::named;
use crate::game::Context;
use crate::ui::Player;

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
}

/// Oldest first. There are twelve a year at most.
pub fn seasons(server: ServerId) -> Query<Vec<Season>> {
    let all = "SELECT month, ended_at, best_days, channel, message, shown FROM seasons WHERE server = $1 ORDER BY month";
    sql!(all, server).all()
}

pub struct Placing {
    pub place: u32,
    pub player: Player,
    pub points: i64,
}

/// Part of a table, in the order that breaks ties.
pub fn page(server: ServerId, month: Month, skip: u32, most: u32) -> Query<Vec<Placing>> {
    let rows = sql!(
        "SELECT listed.player, points, CAST(name AS BLOB), CAST(handle AS BLOB) FROM (
             SELECT player, points, reached FROM season_scores WHERE server = $1 AND month = $2
             ORDER BY points DESC, reached, player LIMIT $4 OFFSET $3
         ) AS listed CROSS JOIN records WHERE records.player = listed.player AND records.server = $1
         ORDER BY points DESC, reached, listed.player",
        server,
        month,
        skip,
        most,
    );
    let placing =
        |(place, (id, points, name, handle)): (u32, (UserId, i64, Bytes, Option<Bytes>))| Placing {
            place,
            player: named(id, &name, handle.as_ref()),
            points,
        };
    rows.all().map(move |rows| (skip + 1..).zip(rows).map(placing).collect())
}

pub fn placing(server: ServerId, month: Month, player: Player) -> Query<Option<Placing>> {
    let own = sql!(
        "SELECT points, (
             SELECT COUNT(*) FROM season_scores AS other
             WHERE other.server = $1 AND other.month = $2 AND other.points >= own.points
             AND (other.points > own.points OR (other.reached, other.player) <= (own.reached, own.player))
         ) FROM season_scores AS own WHERE server = $1 AND month = $2 AND player = $3",
        server, month, player.id,
    );
    own.first::<(i64, i64)>()
        .map(|row| row.map(|(points, place)| Placing { place: place as u32, player, points }))
}

pub fn players(server: ServerId, month: Month) -> Query<i64> {
    sql!("SELECT COUNT(*) FROM season_scores WHERE server = $1 AND month = $2", server, month)
        .number()
}

/// Works out one player's season from their results. One that has ended keeps its own number of
/// best days, and takes no later result, even if a change of time zone brings its last day back.
pub fn rescore(cx: &mut Context, server: ServerId, month: Month, player: UserId) {
    let days = month.days();
    cx.write(sql!(
        "INSERT INTO season_scores SELECT $1, $2, $3, SUM(points), MAX(at) FROM (
             SELECT SUM(points) AS points, MAX(at) AS at FROM results
             WHERE player = $3 AND server = $1 AND points > 0 AND day >= $4 AND day < $5 AND voided = 0
             AND NOT EXISTS (SELECT 1 FROM seasons WHERE seasons.server = $1 AND month = $2 AND ended_at < results.at)
             GROUP BY day ORDER BY 1 DESC, day
             LIMIT COALESCE((SELECT best_days FROM seasons WHERE server = $1 AND month = $2),
                            (SELECT best_days FROM servers WHERE server = $1), $6)
         ) AS best HAVING COUNT(*) > 0
         ON CONFLICT (server, month, player) DO UPDATE SET points = excluded.points, reached = excluded.reached",
        server, month, player, days.start.0, days.end.0, EVERY_DAY,
    ));
}

pub fn unlist(cx: &mut Context, server: ServerId, player: UserId) {
    cx.write(sql!("DELETE FROM season_scores WHERE player = $1 AND server = $2", player, server));
}

/// A player's seasons and champion roles, for their export.
pub fn about(player: UserId) -> Query<Value> {
    let scores =
        "SELECT server, month, points FROM season_scores WHERE player = $1 ORDER BY server, month";
    let roles = "SELECT server, role FROM champions WHERE player = $1 ORDER BY server, role";
    let score = |(server, month, points): (ServerId, String, i64)| json!({"server": server.to_string(), "month": month, "points": points});
    let role = |(server, role): (ServerId, RoleId)| json!({"server": server.to_string(), "champion_role": role.to_string()});
    let both = sql!(scores, player).all().and(sql!(roles, player).all());
    both.map(move |(scores, roles)| {
        scores.into_iter().map(score).chain(roles.into_iter().map(role)).collect()
    })
}
