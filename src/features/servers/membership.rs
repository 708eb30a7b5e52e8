//! Which servers have removed the bot, and since when.

use std::collections::HashSet;
use std::time::Duration;

use crate::base::clock::{DAY, Time};
use crate::base::ids::ServerId;
use crate::base::shards::Shard;
use crate::db::{Query, sql};
use crate::game::Context;
use crate::ui::Result;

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
        News::Joined(server) => mark(cx, *server, true),
        News::Removed(server) => mark(cx, *server, false),
        // This catches the servers that added or removed the bot while it was offline.
        News::RollCall(shard, present) => {
            let known = sql!(
                "SELECT server FROM servers WHERE joined = 1 AND (server >> 22) % $1 = $2",
                shard.total,
                shard.number,
            );
            let known = cx.load(known.all()).await?.into_iter().map(|(server,)| server).collect();
            for server in present.symmetric_difference(&known) {
                mark(cx, *server, present.contains(server));
            }
        }
    }
    Ok(())
}

fn mark(cx: &mut Context, server: ServerId, joined: bool) {
    cx.write(sql!(
        "INSERT INTO servers (server, joined, removed_at) VALUES ($1, $2, $3)
         ON CONFLICT (server) DO UPDATE SET joined = $2, removed_at = $3",
        server,
        joined,
        (!joined).then_some(cx.now),
    ));
}

/// A server whose grace has run out. One that still plays (commands can outlast the bot's
/// membership) has not left.
pub fn long_gone(now: Time) -> Query<Option<(ServerId,)>> {
    let gone = "SELECT server FROM servers WHERE removed_at < $1
        AND NOT EXISTS (SELECT 1 FROM results WHERE results.server = servers.server AND at >= $1) LIMIT 1";
    sql!(gone, now.minus(GRACE)).first()
}
