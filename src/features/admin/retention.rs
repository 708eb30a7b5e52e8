//! Deleting what has been kept long enough, a slice at a time so that no click waits on it.

use serde::{Deserialize, Serialize};

use crate::base::clock::{DAY, HOUR};
use crate::base::ids::{GameId, ServerId};
use crate::db::{Query, Value, sql};
use crate::features::scores::Day;
use crate::features::servers::membership;
use crate::game::jobs::Job;
use crate::game::kinds::JobKind;
use crate::game::{Context, KEPT};
use crate::ui::Result;

/// Deletes a slice of a table's rows, found by an index, and asks whether more are left.
macro_rules! prune {
    ($cx:expr, $table:literal, $key:literal, $condition:literal, $value:expr) => {{
        let value = Value::from($value);
        $cx.write(sql!(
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
                " LIMIT 300)"
            ),
            value.clone(),
        ));
        sql!(concat!("SELECT 1 FROM ", $table, " WHERE ", $condition, " LIMIT 1"), value).exists()
    }};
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
        let spent_day = cx.now.minus(DAY * 3).0 / DAY.as_millis() as i64;
        let left = Query::each([
            prune!(cx, "interactions", "id", "at < $1", cx.now.minus(HOUR)),
            prune!(cx, "bans", "mark, server", "ends_at < $1", cx.now),
            prune!(cx, "pings", "mark, whom", "at < $1", cx.now.minus(HOUR)),
            prune!(cx, "games", "id", "id < $1 AND open = 0", GameId::new(cx.now.minus(KEPT), 0)),
            prune!(cx, "allowances", "server, mark", "day < $1 AND excluded = 0", spent_day),
            prune!(cx, "daily_attempts", "game", "day < $1", spent_day),
            prune!(
                cx,
                "standings",
                "player, server, period, ladder",
                "(server, period) IN (SELECT server, period FROM score_counts WHERE period < $1 LIMIT 100)",
                Day::oldest_period(cx.now)
            ),
        ]);
        let (left, gone) = cx.load(left.and(membership::long_gone(cx.now))).await?;
        if let Some((server,)) = gone {
            forget_some_of(cx, server).await?;
        }
        match left.contains(&true) || gone.is_some() {
            true => cx.then(&self),
            false => cx.schedule(&self, cx.now + HOUR),
        }
    }
}

/// Of its games only events need a mention: the rest are by now old enough to go like any others.
async fn forget_some_of(cx: &mut Context<'_>, server: ServerId) -> Result<()> {
    // Records have no index by server, so they are found through the results that go next.
    cx.write(sql!(
        "DELETE FROM records WHERE (player, server) IN (SELECT player, server FROM results WHERE server = $1 ORDER BY at LIMIT 400)",
        server,
    ));
    let left = Query::each([
        prune!(cx, "results", "game, player, kind", "server = $1 ORDER BY at", server),
        prune!(cx, "standings", "player, server, period, ladder", "server = $1", server),
        prune!(cx, "allowances", "server, mark", "server = $1", server),
        prune!(cx, "bans", "mark, server", "server = $1", server),
        prune!(cx, "boards", "server, name", "server = $1", server),
        prune!(cx, "season_scores", "server, month, player", "server = $1", server),
        prune!(cx, "seasons", "server, month", "server = $1", server),
        prune!(cx, "champions", "server, player, role", "server = $1", server),
        prune!(cx, "games", "id", "kind = 'event' AND open = 1 AND server = $1", server),
        prune!(cx, "moderation_log", "server, number", "server = $1", server),
    ]);
    // The server's own row goes last, since it is the reminder to go on.
    if !cx.load(left).await?.contains(&true) {
        cx.write(sql!("DELETE FROM servers WHERE server = $1", server));
    }
    Ok(())
}
