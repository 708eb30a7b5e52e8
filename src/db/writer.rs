//! SQLite's one writing connection, and the commit that waiting requests share.
//!
//! The synced commit is the main cost. Each request works under its own savepoint, then rejoins
//! the writer's queue. The queue is fair: by the time the first is at its head again, everyone who
//! was waiting has had a turn, and it commits for them all.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use sqlx::AnyConnection;
use tokio::sync::{OwnedMutexGuard, watch};
use tokio::time::Instant;

use super::watch::Watch;

/// `None` until a shared commit has succeeded or failed.
type Verdict = Option<std::result::Result<(), String>>;

pub(super) struct Writer {
    pub(super) connection: AnyConnection,
    /// Set while a transaction is open, to tell its members how it ended.
    batch: Option<watch::Sender<Verdict>>,
    file: Option<Arc<Watch>>,
}

impl Writer {
    pub(super) fn new(connection: AnyConnection, file: Option<Arc<Watch>>) -> Writer {
        Writer { connection, batch: None, file }
    }

    /// The connection, with no transaction open on it.
    pub(super) async fn at_rest(&mut self) -> &mut AnyConnection {
        if self.batch.is_some() {
            self.commit_batch().await;
        }
        // A task that was stopped as it began leaves a transaction that no batch knows of.
        let _ = self.run("ROLLBACK").await;
        &mut self.connection
    }

    async fn run(&mut self, sql: &'static str) -> sqlx::Result<()> {
        sqlx::query(sql).execute(&mut self.connection).await.map(drop)
    }

    pub(super) async fn join_batch(&mut self, deadline: Instant) -> Result<()> {
        while self.batch.is_none() {
            match self.run("BEGIN IMMEDIATE").await {
                Ok(()) => self.batch = Some(watch::Sender::new(None)),
                Err(error) if is_busy(&error) && Instant::now() < deadline => {}
                Err(error) => {
                    self.at_rest().await;
                    return Err(error.into());
                }
            }
        }
        Ok(())
    }

    pub(super) async fn undo_request(&mut self) {
        // After some errors, such as a full disk, SQLite has dropped the whole transaction.
        if let Err(error) = self.run("ROLLBACK TO request; RELEASE request").await {
            self.end_batch(Err(error.to_string())).await;
        }
    }

    async fn commit_batch(&mut self) {
        if let Some(loss) = self.file.as_ref().and_then(|file| file.glance()) {
            return self.end_batch(Err(format!("the database {loss}"))).await;
        }
        let verdict = self.run("COMMIT").await.map_err(|error| error.to_string());
        self.end_batch(verdict).await;
    }

    async fn end_batch(&mut self, verdict: std::result::Result<(), String>) {
        if verdict.is_err() {
            // This fails only if no transaction is open, which is the aim.
            let _ = self.run("ROLLBACK").await;
        }
        if let Some(batch) = self.batch.take() {
            batch.send_replace(Some(verdict));
        }
    }
}

fn is_busy(error: &sqlx::Error) -> bool {
    const SQLITE_BUSY: u32 = 5;
    let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
    code.is_some_and(|code| code & 0xff == SQLITE_BUSY)
}

pub(super) async fn share_commit(writer: OwnedMutexGuard<Writer>) -> Result<()> {
    let mut verdict = writer.batch.as_ref().context("the transaction was lost")?.subscribe();
    let queue = OwnedMutexGuard::mutex(&writer).clone();
    drop(writer);
    let turn = tokio::select! {
        biased;
        _ = verdict.changed() => None,
        writer = queue.lock() => Some(writer),
    };
    if let Some(mut writer) = turn
        && verdict.borrow().is_none()
    {
        writer.commit_batch().await;
    }
    let verdict = verdict.borrow().clone().context("the transaction was lost")?;
    verdict.map_err(|error| anyhow!(error))
}
