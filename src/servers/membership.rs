//! Which servers have removed the bot, and since when.

use std::collections::HashSet;
use std::time::Duration;

use sqlx::AssertSqlSafe;

use crate::chat::{Result, ServerId};
use crate::clock::DAY;
use crate::context::Context;
use crate::shards::Shard;

/// How long a server's data waits for the bot to be invited back.
pub const GRACE: Duration = DAY.saturating_mul(30);

pub enum News {
    Joined(ServerId),
    Removed(ServerId),
    /// Every server that a shard has, those in an outage included.
    RollCall(Shard, HashSet<ServerId>),
}

pub async fn note(cx: &mut Context<'_>, news: &News) -> Result<()> {
    match news {
        News::Joined(server) => mark(cx, *server, true).await,
        News::Removed(server) => mark(cx, *server, false).await,
        // This catches the servers that added or removed the bot while it was offline.
        News::RollCall(shard, present) => {
            let sql =
                format!("SELECT server FROM servers WHERE joined = 1 AND {}", shard.owns_sql());
            let known: Vec<ServerId> =
                sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut *cx.db).await?;
            for server in present.symmetric_difference(&known.into_iter().collect()) {
                mark(cx, *server, present.contains(server)).await?;
            }
            Ok(())
        }
    }
}

async fn mark(cx: &mut Context<'_>, server: ServerId, joined: bool) -> Result<()> {
    sqlx::query(
        "INSERT INTO servers (server, joined, removed_at) VALUES ($1, $2, $3)
         ON CONFLICT (server) DO UPDATE SET joined = $2, removed_at = $3",
    )
    .bind(server)
    .bind(i64::from(joined))
    .bind((!joined).then_some(cx.now))
    .execute(&mut *cx.db)
    .await?;
    Ok(())
}

/// A server whose grace has run out. One that still plays (commands can outlast the bot's
/// membership) has not left.
pub async fn long_gone(cx: &mut Context<'_>) -> Result<Option<ServerId>> {
    let query = sqlx::query_scalar(
        "SELECT server FROM servers WHERE removed_at < $1
         AND NOT EXISTS (SELECT 1 FROM results WHERE results.server = servers.server AND at >= $1) LIMIT 1",
    );
    Ok(query.bind(cx.now.minus(GRACE)).fetch_optional(&mut *cx.db).await?)
}
