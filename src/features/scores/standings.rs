//! The score tables: a row for each player's score, and counts of them that give a rank.

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use crate::base::ids::{ServerId, UserId};
use crate::db::{Bytes, Query, sql};
use crate::game::Context;

/// Its name in lower case is stored as `ladder`, since SQL has taken `table`, and is in buttons' ids.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Table {
    #[default]
    Overall,
    Rps,
    Race,
    Daily,
    /// Kept for all time only.
    Rating,
}

/// One table of one server in one period.
#[derive(PartialEq)]
pub struct Listing {
    pub server: ServerId,
    pub period: String,
    pub table: Table,
}

#[derive(sqlx::FromRow)]
pub struct Standing {
    pub player: UserId,
    pub score: i64,
    pub rank: i64,
    pub name: Bytes,
    pub handle: Option<Bytes>,
    pub record: Bytes,
}

/// Ranks and names the `(player, score)` rows that a statement selects.
macro_rules! ranked {
    ($rows:literal) => {
        concat!(
            "SELECT listed.player, score, CAST(name AS BLOB) AS name, CAST(handle AS BLOB) AS handle,
                CAST(record AS BLOB) AS record, CAST(1 + (
                    SELECT COALESCE(SUM(players), 0) FROM score_counts AS above
                    WHERE above.server = $1 AND period = $2 AND ladder = $3 AND above.score > listed.score
                ) AS BIGINT) AS rank
             FROM (", $rows, ") AS listed CROSS JOIN records
             WHERE records.player = listed.player AND records.server = $1 ORDER BY score DESC, listed.player"
        )
    };
}

impl Listing {
    pub fn players(&self) -> Query<i64> {
        let total = "SELECT CAST(SUM(players) AS BIGINT) FROM score_counts WHERE server = $1 AND period = $2 AND ladder = $3";
        sql!(total, self.server, &*self.period, <&str>::from(self.table)).number()
    }

    /// The counts give the score at which the page starts, so only those tied on it are skipped.
    pub fn page(&self, skip: i64, most: i64) -> Query<Vec<Standing>> {
        let page = ranked!(
            "WITH start AS (
                 SELECT score, CAST($4 - reached + players AS BIGINT) AS tied FROM (
                     SELECT score, players, SUM(players) OVER (ORDER BY score DESC) AS reached
                     FROM score_counts WHERE server = $1 AND period = $2 AND ladder = $3
                 ) AS counts WHERE reached > $4 AND reached - players <= $4 LIMIT 1
             )
             SELECT player, score FROM standings
             WHERE server = $1 AND period = $2 AND ladder = $3 AND score <= (SELECT score FROM start)
             ORDER BY score DESC, player LIMIT $5 OFFSET COALESCE((SELECT tied FROM start), 0)"
        );
        sql!(page, self.server, &*self.period, <&str>::from(self.table), skip, most).all()
    }

    pub fn standing_of(&self, player: UserId) -> Query<Option<Standing>> {
        let own = ranked!(
            "SELECT player, score FROM standings WHERE server = $1 AND period = $2 AND ladder = $3 AND player = $4"
        );
        sql!(own, self.server, &*self.period, <&str>::from(self.table), player).first()
    }

    pub fn set_score(&self, cx: &mut Context, player: UserId, score: i64) {
        cx.write(sql!(
            "INSERT INTO standings VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, server, period, ladder) DO UPDATE SET score = $5",
            player,
            self.server,
            &*self.period,
            <&str>::from(self.table),
            score,
        ));
    }
}

/// Adds a day's points to a game's table and the overall one, for its week, month and all time.
pub fn add_points(
    cx: &mut Context,
    server: ServerId,
    player: UserId,
    day: Day,
    game: Table,
    points: i64,
) {
    let [all, week, month] = day.periods();
    cx.write(sql!(
        "INSERT INTO standings VALUES ($1, $2, $3, $6, $7), ($1, $2, $4, $6, $7), ($1, $2, $5, $6, $7),
             ($1, $2, $3, 'overall', $7), ($1, $2, $4, 'overall', $7), ($1, $2, $5, 'overall', $7)
         ON CONFLICT (player, server, period, ladder) DO UPDATE SET score = standings.score + $7",
        player, server, all, week, month, <&str>::from(game), points,
    ));
}

pub fn remove(cx: &mut Context, server: ServerId, player: UserId) {
    cx.write(sql!("DELETE FROM standings WHERE player = $1 AND server = $2", player, server));
}
