//! Running stored jobs, each slice in a transaction of its own.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::Instant;

use super::timers::{AT_ONCE, PUT_OFF};
use super::{Bot, guarded};
use crate::db::{Bytes, sql};
use crate::features::admin::{Erasure, Pruning};
use crate::features::scores::Recount;
use crate::features::scores::season::SeasonEnd;
use crate::features::{events, tournament};
use crate::game::Context;
use crate::game::jobs::{Announcement, JobName};
use crate::game::kinds::JobKind;
use crate::ui::{Change, Result};

/// How long jobs may go on leading to others before the rest is left to the next tick.
const SPELL: Duration = Duration::from_millis(250);

impl Bot {
    async fn run_job(&self, cx: &mut Context<'_>, kind: &str, state: &[u8]) -> Result<()> {
        use serde_json::from_slice as read;
        match kind.parse()? {
            JobKind::Announce => Announcement::run(read(state)?, cx).await,
            JobKind::Match => tournament::match_moved(cx, read(state)?).await,
            JobKind::Event => events::prompt(cx, &self.boards, read(state)?).await,
            JobKind::Recount => Recount::run(read(state)?, cx).await,
            JobKind::Season => SeasonEnd::run(read(state)?, cx).await,
            JobKind::Honours => self.call_for_errands(cx, read(state)?),
            JobKind::Erase => Erasure::run(read(state)?, cx, &self.boards).await.map(drop),
            JobKind::Prune => Pruning.run(cx).await,
        }
    }

    /// Runs `jobs` and those that they lead to. Returns the screens that they outdate.
    pub(super) async fn run_jobs(&self, mut jobs: Vec<JobName>) -> Vec<Change> {
        let (began, mut changes) = (Instant::now(), Vec::new());
        while !jobs.is_empty() && began.elapsed() < SPELL {
            let slices: Vec<_> = jobs.drain(..).map(|job| self.run_slice(job)).collect();
            let mut slices = stream::iter(slices).buffer_unordered(AT_ONCE);
            while let Some((outdated, next)) = slices.next().await {
                changes.extend(outdated);
                jobs.extend(next);
            }
        }
        changes
    }

    /// One job's failure is its own: it is put off, and the rest go on.
    async fn run_slice(&self, JobName { name, lock }: JobName) -> (Vec<Change>, Vec<JobName>) {
        // The rest of the name may be a player's id, which is not for the log.
        let kind = name.split(':').next().unwrap_or_default();
        let slice = guarded(async {
            let mut cx = self.context(lock, Instant::now());
            // Asked again under the lock: another task or process may have come first.
            let state = sql!(
                "SELECT CAST(state AS BLOB) FROM jobs WHERE name = $1 AND due_at <= $2",
                &*name,
                cx.now
            );
            if let Some((Bytes(state),)) = cx.load(state.first()).await? {
                cx.write(sql!("DELETE FROM jobs WHERE name = $1", &*name));
                match self.run_job(&mut cx, kind, &state).await {
                    Err(error) if error.is::<serde_json::Error>() => {
                        tracing::error!("a damaged {kind} job is dropped")
                    }
                    outcome => outcome?,
                }
            }
            cx.transaction.commit().await?;
            Ok((cx.changes, cx.next))
        });
        match slice.await {
            Ok(outcome) => outcome,
            Err(error) => {
                self.metrics.failures.inc();
                tracing::error!("a {kind} job failed, and will be tried again: {error:#}");
                let later = self.clock.now() + PUT_OFF;
                // If this fails too the database is at fault, and the next heartbeat will find that.
                let _ = self
                    .write_one(
                        lock,
                        sql!("UPDATE jobs SET due_at = $2 WHERE name = $1", &*name, later),
                    )
                    .await;
                Default::default()
            }
        }
    }
}
