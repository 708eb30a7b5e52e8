//! SQLite's one writing connection, and the commit that waiting requests share.
//!
//! The synced commit is the main cost. Each request works under its own savepoint, and the commit
//! takes its turn in the writer's queue like any of them, so it covers all who were ahead of it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use sqlx::AnyConnection;
use tokio::sync::{OwnedMutexGuard, watch};
use tokio::time::{Instant, sleep};

use super::watch::Watch;

/// After a commit that was shared, the next waits this long for company. Longer saves no CPU.
const LINGER: Duration = Duration::from_millis(1);

/// `None` until a shared commit has succeeded or failed.
type Verdict = Option<std::result::Result<(), String>>;

pub(super) struct Writer {
    pub(super) connection: AnyConnection,
    /// Set while a transaction is open, to tell its members how it ended.
    batch: Option<watch::Sender<Verdict>>,
    /// Of the open batch, or else the last one.
    members: u32,
    file: Option<Arc<Watch>>,
}

impl Writer {
    pub(super) fn new(connection: AnyConnection, file: Option<Arc<Watch>>) -> Writer {
        Writer { connection, batch: None, members: 0, file }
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

    pub(super) async fn join_batch(
        this: &mut OwnedMutexGuard<Writer>,
        deadline: Instant,
    ) -> Result<()> {
        while this.batch.is_none() {
            match this.run("BEGIN IMMEDIATE").await {
                Ok(()) => Writer::open_batch(this),
                Err(error) if is_busy(&error) && Instant::now() < deadline => {}
                Err(error) => {
                    this.at_rest().await;
                    return Err(error.into());
                }
            }
        }
        this.members += 1;
        Ok(())
    }

    /// The commit is a task, so that a member who gives up cannot leave the batch open.
    fn open_batch(this: &mut OwnedMutexGuard<Writer>) {
        let verdict = this.batch.insert(watch::Sender::new(None)).subscribe();
        let is_busy = std::mem::take(&mut this.members) > 1;
        let queue = OwnedMutexGuard::mutex(this).clone();
        tokio::spawn(async move {
            if is_busy {
                sleep(LINGER).await;
            }
            let mut writer = queue.lock().await;
            if verdict.borrow().is_none() {
                writer.commit_batch().await;
            }
        });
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

/// Gives up the writer, and waits for the commit of its batch.
pub(super) async fn share_commit(writer: OwnedMutexGuard<Writer>) -> Result<()> {
    let mut verdict = writer.batch.as_ref().context("the transaction was lost")?.subscribe();
    drop(writer);
    let verdict = verdict.wait_for(Option::is_some).await?.clone();
    verdict.transpose().map(drop).map_err(|error| anyhow!(error))
}
