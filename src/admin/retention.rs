//! Deleting what has been kept long enough, a little at a time so that no click waits on it.

use sqlx::AssertSqlSafe;

use crate::chat::{GameId, Result};
use crate::clock::{DAY, HOUR};
use crate::context::Context;
use crate::games;
use crate::servers::membership;

const BATCH: u64 = 500;

/// Deletes one batch of each kind. Returns whether there may be more.
pub async fn prune(cx: &mut Context<'_>) -> Result<bool> {
    // Three days back is before today in every time zone.
    let spent_day = cx.now.minus(DAY * 3).0 / DAY.as_millis() as i64;
    let mut doomed = vec![
        ("interactions", "id", "at < $1", cx.now.minus(HOUR).0),
        ("games", "id", "id < $1 AND open = 0", GameId::new(cx.now.minus(games::KEPT), 0).number()),
        ("allowances", "server, mark", "day < $1 AND excluded = 0", spent_day),
    ];
    let gone = membership::long_gone(cx).await?;
    if let Some(server) = gone {
        let tables = [
            ("results", "game, player, kind"),
            ("standings", "player, server, period"),
            ("records", "player, server"),
            ("allowances", "server, mark"),
            ("moderation_log", "server, number"),
            ("games", "id"),
        ];
        doomed.extend(tables.map(|(table, key)| (table, key, "server = $1", server.0)));
    }
    let mut more = false;
    for (table, key, condition, value) in doomed {
        let sql = format!(
            "DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {condition} LIMIT {BATCH})"
        );
        more |=
            sqlx::query(AssertSqlSafe(sql)).bind(value).execute(&mut *cx.db).await?.rows_affected()
                == BATCH;
    }
    // The server's own row goes last, since it is the reminder to go on.
    if let Some(server) = gone.filter(|_| !more) {
        sqlx::query("DELETE FROM servers WHERE server = $1")
            .bind(server)
            .execute(&mut *cx.db)
            .await?;
    }
    Ok(more || gone.is_some())
}
