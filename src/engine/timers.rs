//! The one scheduler: it fires games' deadlines and stored jobs, for one shard's servers.

use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::Bot;
use crate::base::clock::{DAY, HOUR, MINUTE, Time};
use crate::base::ids::GameId;
use crate::base::shards::Shard;
use crate::db::{Lock, Query, Statement, sql};
use crate::features::AnyGame;
use crate::features::admin::Pruning;
use crate::game::{Context, store};
use crate::ui::{Change, Result, Screen, Viewer};

/// After downtime, players get back up to this much more than they lost.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// The same, while no deadline is within the hour.
const SLOW_HEARTBEAT: Duration = MINUTE;
/// Deadlines or jobs run at once: enough to share commits, and fewer than PostgreSQL's connections.
pub(super) const AT_ONCE: usize = 8;
/// How long one that failed waits for its next try.
pub(super) const PUT_OFF: Duration = Duration::from_secs(15);

pub struct Timers {
    shard: Shard,
    /// `None` after any spell in which players could not have played.
    last_heartbeat: Option<Time>,
    last_stored: Time,
    last_tick: Time,
    near_deadline: bool,
}

impl Timers {
    pub fn new(shard: Shard) -> Timers {
        let never = Time::default();
        Timers {
            shard,
            last_heartbeat: None,
            last_stored: never,
            last_tick: never,
            near_deadline: false,
        }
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
        // A clock that was set back has left the deadlines too far off.
        if now < std::mem::replace(&mut self.last_tick, now) {
            self.interrupt();
        }
        if self.last_heartbeat.is_none_or(|last| now.since(last) >= HEARTBEAT) {
            let returning = self.last_heartbeat.is_none();
            let overdue = now.since(self.last_stored) >= SLOW_HEARTBEAT;
            let beating = bot.write(Lock::HOUSEKEEPING, async |cx| {
                bot.store_settled(cx);
                if returning {
                    make_up_for_downtime(cx, shard).await?;
                }
                let before = |time| sql!("SELECT 1 FROM games WHERE due_at < $1 LIMIT 1", time);
                let (near, any) = (before(cx.now + HOUR), before(Time(i64::MAX)));
                let (near, any) = cx.load(near.exists().and(any.exists())).await?;
                // Only then, so that an idle bot leaves the disk alone.
                let stores = near || returning || any && overdue;
                if stores {
                    cx.write(alive(&shard.to_string(), cx.now));
                }
                Ok((near, stores))
            });
            let ((near_deadline, stored), changes) = beating.await?;
            if stored {
                self.last_stored = now;
            }
            (self.last_heartbeat, self.near_deadline) = (Some(now), near_deadline);
            redraw(changes);
        }

        let deadlines = sql!(
            "SELECT id, COALESCE(server, channel) FROM games
             WHERE due_at <= $1 AND (COALESCE(server, 0) >> 22) % $2 = $3 ORDER BY due_at LIMIT 500",
            now, shard.total, shard.number,
        );
        let jobs = sql!(
            "SELECT name, scope FROM jobs
             WHERE due_at <= $1 AND (COALESCE(server, 0) >> 22) % $2 = $3 ORDER BY due_at LIMIT 32",
            now,
            shard.total,
            shard.number,
        );
        let (deadlines, jobs) = bot.database.load(deadlines.all().and(jobs.all())).await?;
        let firings: Vec<_> = deadlines.into_iter().map(|(id, lock)| fire(bot, id, lock)).collect();
        let mut firings = stream::iter(firings).buffer_unordered(AT_ONCE);
        while let Some(changes) = firings.next().await {
            redraw(changes);
        }
        redraw(bot.run_jobs(jobs).await);
        Ok(())
    }
}

/// One game's failure is its own: it is put off, and the rest go on.
async fn fire(bot: &Bot, id: GameId, lock: Lock) -> Vec<Change> {
    let fired = bot.write(lock, async |cx| {
        // Asked again under the lock: a click or another process may have come first.
        let stored = cx.load(store::find(id)).await?;
        let due = stored.filter(|stored| stored.row.due.is_some_and(|due| due <= cx.now));
        match due.and_then(|stored| cx.or_close(AnyGame::new(stored, &bot.boards))) {
            Some(game) => game.deadline(cx).await,
            None => Ok(()),
        }
    });
    match fired.await {
        Ok(((), changes)) => changes,
        Err(error) => {
            bot.metrics.failures.inc();
            tracing::error!("the deadline of game {id} failed: {error:#}");
            let later = bot.clock.now() + PUT_OFF;
            let put_off = sql!(
                "UPDATE games SET due_at = $2 WHERE id = $1 AND due_at IS NOT NULL",
                id,
                later
            );
            // If this fails too the database is at fault, and the next heartbeat will find that.
            let _ = bot.write_one(lock, put_off).await;
            Vec::new()
        }
    }
}

pub(super) fn alive(who: &str, now: Time) -> Statement {
    sql!(
        "INSERT INTO heartbeats VALUES ($1, $2) ON CONFLICT (shard) DO UPDATE SET at = $2",
        who,
        now
    )
}

/// Moves each deadline on by the time since its game was last known to be playable. If the clock
/// now puts a game's last change in the future, its wait starts again.
async fn make_up_for_downtime(cx: &mut Context<'_>, shard: Shard) -> Result<()> {
    let last_seen = sql!("SELECT at FROM heartbeats WHERE shard = $1", shard.to_string());
    let last_seen = Time(cx.load(last_seen.number()).await?).min(cx.now);
    cx.write(sql!(
        "UPDATE games SET changed_at = $1, version = version + 1,
             due_at = due_at + $1 - CASE WHEN changed_at > $2 THEN changed_at ELSE $2 END,
             unshown_at = CASE WHEN countdown = 1 THEN $1 ELSE unshown_at END
         WHERE due_at IS NOT NULL AND changed_at <> $1 AND (COALESCE(server, 0) >> 22) % $3 = $4",
        cx.now,
        last_seen,
        shard.total,
        shard.number,
    ));
    if shard.number == 0 {
        cx.schedule(&Pruning, cx.now)?;
    }
    // Only the countdowns that moved, and last moves that were stored but never sent.
    let unshown: Query<Vec<(GameId, i64)>> = sql!(
        "SELECT id, version FROM games
         WHERE unshown_at > $1 AND message IS NOT NULL AND (COALESCE(server, 0) >> 22) % $2 = $3",
        last_seen.minus(DAY),
        shard.total,
        shard.number,
    )
    .all();
    for (game, version) in cx.load(unshown).await? {
        cx.changes.push(Change { screen: Screen { game, viewer: Viewer::Channel }, version });
    }
    Ok(())
}
