//! Deleting what has been kept long enough, a slice at a time so that no click waits on it.

use serde::{Deserialize, Serialize};

use crate::base::clock::{DAY, HOUR, Time};
use crate::base::ids::{GameId, ServerId};
use crate::features::scores::Day;
use crate::features::servers::membership;
use crate::game::jobs::Job;
use crate::game::kinds::JobKind;
use crate::game::{Context, KEPT};
use crate::ui::Result;

/// Rows of one table that one transaction deletes.
const SLICE: u64 = 300;

/// The statement that deletes a slice of a table's rows, found by an index.
macro_rules! slice_of {
    ($table:literal, $key:literal, $condition:literal) => {
        concat!(
            "DELETE FROM ",
            $table,
            " WHERE (",
            $key,
            ") IN (SELECT ",
            $key,
            " FROM ",
            $table,
            " WHERE ",
            $condition,
            " LIMIT $2)"
        )
    };
}

#[derive(Serialize, Deserialize)]
pub struct Pruning;

impl Job for Pruning {
    const KIND: JobKind = JobKind::Prune;

    fn key(&self) -> String {
        String::new()
    }

    fn server(&self) -> Option<ServerId> {
        None
    }
}

impl Pruning {
    pub async fn run(self, cx: &mut Context<'_>) -> Result<()> {
        // Three days back is before today in every time zone.
        let day_of = |time: Time| time.minus(DAY * 3).0 / DAY.as_millis() as i64;
        let spent_day = day_of(cx.now);
        // A streak outside a server is carried by the last attempt, which must outlast downtime.
        let down_since: Option<Time> = sqlx::query_scalar(
            "SELECT began FROM lost_time WHERE ended > $1 ORDER BY began LIMIT 1",
        )
        .bind(cx.now.minus(DAY * 3))
        .fetch_optional(cx.db())
        .await?;
        let old_games = "DELETE FROM games WHERE id IN (
    SELECT id FROM games WHERE id < $1 AND changed_at < $3 AND open = 0 LIMIT $2)";
        let kept_since = cx.now.minus(KEPT);
        let old_games = sqlx::query(old_games).bind(GameId::new(kept_since, 0)).bind(SLICE as i64);
        let mut more_left =
            old_games.bind(kept_since).execute(cx.db()).await?.rows_affected() == SLICE;
        for (sql, limit) in [
            (slice_of!("lost_time", "began", "ended < $1"), kept_since.0),
            (slice_of!("interactions", "id", "at < $1"), cx.now.minus(HOUR).0),
            (slice_of!("bans", "mark, server", "ends_at < $1"), cx.now.0),
            (slice_of!("pings", "mark, whom", "at < $1"), cx.now.minus(HOUR).0),
            (
                slice_of!(
                    "allowances",
                    "server, mark",
                    "day < $1 AND excluded = 0 AND COALESCE(unrated_until, 0) < $1"
                ),
                spent_day,
            ),
            (slice_of!("daily_attempts", "game", "day < $1"), down_since.map_or(spent_day, day_of)),
            (slice_of!("daily_counts", "day, audience, wins", "day < $1"), spent_day),
        ] {
            more_left |= sqlx::query(sql)
                .bind(limit)
                .bind(SLICE as i64)
                .execute(cx.db())
                .await?
                .rows_affected()
                == SLICE;
        }
        let old_standings = slice_of!(
            "standings",
            "player, server, period, ladder",
            "(server, period) IN (SELECT server, period FROM score_counts WHERE period < $1 LIMIT 100)"
        );
        more_left |= sqlx::query(old_standings)
            .bind(Day::oldest_period(cx.now))
            .bind(SLICE as i64)
            .execute(cx.db())
            .await?
            .rows_affected()
            > 0;
        if let Some(server) = membership::long_gone(cx).await? {
            forget_some_of(cx, server).await?;
            more_left = true;
        }
        if more_left { cx.then(&self).await } else { cx.schedule(&self, cx.now + HOUR).await }
    }
}

/// Of its games only events need a mention: the rest are by now old enough to go like any others.
async fn forget_some_of(cx: &mut Context<'_>, server: ServerId) -> Result<()> {
    // Records have no index by server, so they are found through the results that go next.
    sqlx::query(
        "DELETE FROM records WHERE (player, server) IN
             (SELECT player, server FROM results WHERE server = $1 ORDER BY at LIMIT 400)",
    )
    .bind(server)
    .execute(cx.db())
    .await?;
    let mut more_left = false;
    for sql in [
        slice_of!("results", "game, player, kind", "server = $1 ORDER BY at"),
        slice_of!("standings", "player, server, period, ladder", "server = $1"),
        slice_of!("allowances", "server, mark", "server = $1"),
        slice_of!("bans", "mark, server", "server = $1"),
        slice_of!("boards", "server, name", "server = $1"),
        slice_of!("season_scores", "server, month, player", "server = $1"),
        slice_of!("seasons", "server, month", "server = $1"),
        slice_of!("season_members", "server, month, player", "server = $1"),
        slice_of!("champions", "server, player, role", "server = $1"),
        slice_of!("games", "id", "kind = 'event' AND open = 1 AND server = $1"),
        slice_of!("moderation_log", "server, number", "server = $1"),
    ] {
        more_left |= sqlx::query(sql)
            .bind(server)
            .bind(SLICE as i64)
            .execute(cx.db())
            .await?
            .rows_affected()
            == SLICE;
    }
    // The server's own row goes last, since it is the reminder to go on.
    if !more_left {
        sqlx::query("DELETE FROM servers WHERE server = $1").bind(server).execute(cx.db()).await?;
    }
    Ok(())
}
