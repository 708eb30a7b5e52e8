//! The one scheduler: it fires the deadlines stored with the games, for one shard's servers.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use sqlx::AssertSqlSafe;

use super::{Bot, guarded};
use crate::admin::retention;
use crate::any_game::AnyGame;
use crate::chat::{Change, ChannelId, GameId, Place, Result, Screen, ServerId, Viewer};
use crate::clock::{HOUR, MINUTE, Time};
use crate::context::Context;
use crate::db::Lock;
use crate::games::{self, State};
use crate::rps::solo::Solo;
use crate::shards::Shard;

/// After downtime, players get back up to this much more than they lost.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// Deadlines fired at once: enough to share commits, and fewer than PostgreSQL's connections.
const AT_ONCE: usize = 8;

pub struct Timers {
    shard: Shard,
    /// `None` after any spell in which players could not have played.
    last_heartbeat: Option<Time>,
    near_deadline: bool,
    next_pruning: Time,
}

impl Timers {
    pub fn new(shard: Shard) -> Timers {
        Timers { shard, last_heartbeat: None, near_deadline: false, next_pruning: Time::default() }
    }

    pub fn has_near_deadline(&self) -> bool {
        self.near_deadline
    }

    /// Says that the bot could not be reached since the last tick.
    pub fn interrupt(&mut self) {
        self.last_heartbeat = None;
    }

    /// Fires what is due, and passes on the screens that each firing outdates.
    pub async fn tick(&mut self, bot: &Bot, redraw: &(dyn Fn(Vec<Change>) + Sync)) {
        let was_running = self.last_heartbeat.is_some();
        if let Err(error) = self.try_tick(bot, redraw).await {
            self.interrupt();
            if was_running {
                tracing::error!("deadlines are on hold until the database answers: {error}");
            }
        }
    }

    async fn try_tick(&mut self, bot: &Bot, redraw: &(dyn Fn(Vec<Change>) + Sync)) -> Result<()> {
        let (now, shard) = (bot.clock.now(), self.shard);
        if self.last_heartbeat.is_none_or(|last| now.since(last) >= HEARTBEAT) {
            let returning = self.last_heartbeat.is_none();
            let beating = bot.write(Lock::HOUSEKEEPING, async |cx| {
                if returning {
                    make_up_for_downtime(cx, shard).await?;
                }
                beat(cx, shard, returning).await
            });
            let (near_deadline, changes) = beating.await?;
            (self.last_heartbeat, self.near_deadline) = (Some(now), near_deadline);
            redraw(changes);
        }

        let sql = format!(
            "SELECT id, server, channel FROM games WHERE due_at <= $1 AND {} ORDER BY due_at LIMIT 500",
            shard.owns_sql()
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(now);
        let due: Vec<(GameId, Option<ServerId>, ChannelId)> =
            guarded(async { Ok(query.fetch_all(&mut *bot.database.read().await?).await?) }).await?;
        let firings: Vec<_> = due
            .into_iter()
            .map(|(id, server, channel)| fire(bot, id, Place { server, channel }))
            .collect();
        let mut firings = stream::iter(firings).buffer_unordered(AT_ONCE);
        while let Some(changes) = firings.next().await {
            redraw(changes);
        }

        if shard.number == 0 && now >= self.next_pruning {
            // Set first, so that a failing prune is not tried again at every tick.
            self.next_pruning = now + HOUR;
            if bot.write(Lock::HOUSEKEEPING, async |cx| retention::prune(cx).await).await?.0 {
                self.next_pruning = now;
            }
        }
        Ok(())
    }
}

/// One game's failure is its own: it is put off, and the rest go on.
async fn fire(bot: &Bot, id: GameId, place: Place) -> Vec<Change> {
    let lock = Lock::Scope(place.scope());
    let fired = bot.write(lock, async |cx| {
        // Asked again under the lock: a click or another process may have come first.
        let Some(stored) = games::find(cx, id)
            .await?
            .filter(|stored| stored.row.due.is_some_and(|due| due <= cx.now))
        else {
            return Ok(());
        };
        match AnyGame::new(stored, &bot.boards) {
            Ok(game) => game.deadline(cx).await,
            Err(unreadable) => games::set_aside(cx, &unreadable).await,
        }
    });
    match fired.await {
        Ok(((), changes)) => changes,
        Err(error) => {
            bot.metrics.failures.inc();
            tracing::error!("the deadline of game {id} failed: {error}");
            // If this fails too the database is at fault, and the next heartbeat will find that.
            let _ = bot.write(lock, async |cx| put_off(cx, id).await).await;
            Vec::new()
        }
    }
}

async fn put_off(cx: &mut Context<'_>, id: GameId) -> Result<()> {
    let update = sqlx::query("UPDATE games SET due_at = $2 WHERE id = $1 AND due_at IS NOT NULL");
    update.bind(id).bind(cx.now + MINUTE / 4).execute(&mut *cx.db).await?;
    Ok(())
}

/// Returns whether some deadline is near. Otherwise it writes only if `forced`, so that an idle
/// bot leaves the disk alone.
async fn beat(cx: &mut Context<'_>, shard: Shard, forced: bool) -> Result<bool> {
    let query = sqlx::query("SELECT 1 FROM games WHERE due_at < $1 LIMIT 1").bind(cx.now + HOUR);
    let near = query.fetch_optional(&mut *cx.db).await?.is_some();
    if near || forced {
        note_alive(cx, &shard.to_string()).await?;
    }
    Ok(near)
}

pub(super) async fn note_alive(cx: &mut Context<'_>, who: &str) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO heartbeats (shard, at) VALUES ($1, $2) ON CONFLICT (shard) DO UPDATE SET at = $2",
    );
    upsert.bind(who).bind(cx.now).execute(&mut *cx.db).await?;
    Ok(())
}

/// Moves each deadline on by the time since its game was last known to be playable.
async fn make_up_for_downtime(cx: &mut Context<'_>, shard: Shard) -> Result<()> {
    let query = sqlx::query_scalar::<_, Time>("SELECT at FROM heartbeats WHERE shard = $1")
        .bind(shard.to_string());
    let last_seen = query.fetch_optional(&mut *cx.db).await?.map(|seen| seen.min(cx.now));
    let owned = shard.owns_sql();
    let sql = format!(
        "UPDATE games SET changed_at = $1, version = version + 1,
             due_at = due_at + $1 - CASE WHEN changed_at > $2 THEN changed_at ELSE $2 END
         WHERE due_at IS NOT NULL AND changed_at < $1 AND {owned}"
    );
    sqlx::query(AssertSqlSafe(sql))
        .bind(cx.now)
        .bind(last_seen.unwrap_or_default())
        .execute(&mut *cx.db)
        .await?;

    // Redrawing shows the new deadlines, and any last move that was stored but never sent.
    let sql = format!(
        "SELECT id, version FROM games WHERE message IS NOT NULL AND kind <> $1 AND {owned} AND id IN (
             SELECT id FROM games WHERE due_at IS NOT NULL UNION SELECT id FROM games WHERE id > $2 AND changed_at > $3)"
    );
    let since = last_seen.unwrap_or(cx.now);
    let query = sqlx::query_as(AssertSqlSafe(sql))
        .bind(Solo::KIND)
        .bind(GameId::new(since.minus(HOUR * 4), 0))
        .bind(since);
    let outdated: Vec<(GameId, i64)> = query.fetch_all(&mut *cx.db).await?;
    cx.changes.extend(outdated.into_iter().map(|(game, version)| Change {
        screen: Screen { game, viewer: Viewer::Channel },
        version,
    }));
    Ok(())
}
