//! One request's writes: all or nothing, and durable before anyone is told.
//!
//! On SQLite the synced commit is the main cost, so waiting requests share one. Each works under
//! its own savepoint, then rejoins the writer's queue. The queue is fair: by the time the first
//! is at its head again, everyone who was waiting has had a turn, and it commits for them all.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, Weak};

use anyhow::{Context, Result, anyhow};
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Executor};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use tokio::time::{Instant, timeout_at};

use super::watch::Watch;
use super::{PATIENCE, Script};

/// What a transaction needs to itself. SQLite has one writer, so only PostgreSQL looks at it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lock {
    /// One server or DM: see `Place::scope`.
    Scope(i64),
    /// Every server at once.
    Everything,
}

impl Lock {
    /// For rows that belong to no server. No Discord id is negative.
    pub const HOUSEKEEPING: Lock = Lock::Scope(-1);
}

/// On PostgreSQL, requests for one lock wait here first. Waiting in the database, one busy
/// server's requests would hold every connection.
#[derive(Default)]
pub(super) struct Queues(std::sync::Mutex<HashMap<Lock, Weak<Mutex<()>>>>);

impl Queues {
    fn of(&self, lock: Lock) -> Arc<Mutex<()>> {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(&lock).and_then(Weak::upgrade).unwrap_or_default();
        queues.insert(lock, Arc::downgrade(&queue));
        queue
    }
}

/// `None` until a shared commit has succeeded or failed.
type Verdict = Option<std::result::Result<(), String>>;

pub(super) struct Writer {
    connection: AnyConnection,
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

    async fn join_batch(&mut self, opening: Script, deadline: Instant) -> Result<Vec<AnyRow>> {
        while self.batch.is_none() {
            match self.run("BEGIN IMMEDIATE").await {
                Ok(()) => self.batch = Some(watch::Sender::new(None)),
                Err(error) if is_busy(&error) && Instant::now() < deadline => {}
                Err(error) => return Err(error.into()),
            }
        }
        let opened = opening.starting_with("SAVEPOINT request").run(&mut self.connection).await;
        // There is no telling whether the savepoint was made, so none of the batch can be trusted.
        if let Err(error) = &opened {
            self.end_batch(Err(error.to_string())).await;
        }
        opened
    }

    async fn undo_request(&mut self) -> sqlx::Result<()> {
        let undone = self.run("ROLLBACK TO request").await;
        // After some errors, such as a full disk, SQLite has dropped the whole transaction.
        if let Err(error) = &undone {
            self.end_batch(Err(error.to_string())).await;
        }
        undone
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

/// Dropping it without [`Transaction::commit`] undoes its writes.
pub struct Transaction(Option<Engine>);

enum Engine {
    Sqlite(OwnedMutexGuard<Writer>),
    Postgres { transaction: sqlx::Transaction<'static, Any>, _turn: OwnedMutexGuard<()> },
}

impl Transaction {
    pub(super) async fn on_sqlite(
        writer: &Arc<Mutex<Writer>>,
        opening: Script,
    ) -> Result<(Transaction, Vec<AnyRow>)> {
        let deadline = Instant::now() + PATIENCE;
        let turn = timeout_at(deadline, writer.clone().lock_owned()).await;
        let mut writer = turn.context("the database stayed busy")?;
        let rows = writer.join_batch(opening, deadline).await?;
        Ok((Transaction(Some(Engine::Sqlite(writer))), rows))
    }

    pub(super) async fn on_postgres(
        pool: &AnyPool,
        queues: &Queues,
        lock: Lock,
        opening: Script,
    ) -> Result<(Transaction, Vec<AnyRow>)> {
        // Advisory lock 0 stands for everything, and is otherwise shared.
        let locks = match lock {
            Lock::Scope(scope) => {
                format!("pg_advisory_xact_lock_shared(0), pg_advisory_xact_lock({scope})")
            }
            Lock::Everything => "pg_advisory_xact_lock(0)".to_owned(),
        };
        let begin = async {
            let _turn = queues.of(lock).lock_owned().await;
            let mut transaction = pool.begin().await?;
            let sql = format!("SELECT COUNT(*) FROM (SELECT {locks}) AS locks; SAVEPOINT request");
            transaction.execute(AssertSqlSafe(sql)).await?;
            anyhow::Ok(Transaction(Some(Engine::Postgres { transaction, _turn })))
        };
        let mut transaction =
            tokio::time::timeout(PATIENCE, begin).await.context("the database stayed busy")??;
        let rows = opening.run(transaction.connection()).await?;
        Ok((transaction, rows))
    }

    fn engine(&mut self) -> &mut Engine {
        self.0.as_mut().expect("taken only by commit and drop")
    }

    pub fn connection(&mut self) -> &mut AnyConnection {
        match self.engine() {
            Engine::Sqlite(writer) => &mut writer.connection,
            Engine::Postgres { transaction, .. } => transaction,
        }
    }

    /// Takes back the writes so far, and stays open for others.
    pub async fn undo(&mut self) -> Result<()> {
        match self.engine() {
            Engine::Sqlite(writer) => writer.undo_request().await?,
            Engine::Postgres { transaction, .. } => {
                transaction.execute("ROLLBACK TO request").await?;
            }
        }
        Ok(())
    }

    pub async fn commit(mut self) -> Result<()> {
        match self.0.take().expect("taken only by commit and drop") {
            // As a task, so that a caller who gives up cannot leave a batch half committed.
            Engine::Sqlite(writer) => tokio::spawn(share_commit(writer)).await?,
            Engine::Postgres { transaction, _turn } => Ok(transaction.commit().await?),
        }
    }
}

async fn share_commit(writer: OwnedMutexGuard<Writer>) -> Result<()> {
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

impl Drop for Transaction {
    fn drop(&mut self) {
        // Others may have work in this batch, so undo only our part and see the rest committed.
        if let Some(Engine::Sqlite(mut writer)) = self.0.take() {
            tokio::spawn(async move {
                if writer.undo_request().await.is_ok() {
                    let _ = share_commit(writer).await;
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::db::{Database, Location, Lock};

    #[tokio::test]
    async fn a_dropped_request_takes_only_its_own_writes_out_of_a_shared_commit() {
        let folder = tempfile::tempdir().unwrap();
        let database =
            &Database::open(&Location::File(folder.path().join("bot.db"))).await.unwrap();
        let requests = (0..30_i64).map(|id| async move {
            let mut transaction = database.write(Lock::Everything).await.unwrap();
            let insert = sqlx::query("INSERT INTO interactions VALUES ($1, 0)").bind(id);
            insert.execute(transaction.connection()).await.unwrap();
            if id % 3 == 0 {
                transaction.commit().await.unwrap();
            }
        });
        futures_util::future::join_all(requests).await;
        let stored: Vec<i64> = sqlx::query_scalar("SELECT id FROM interactions ORDER BY id")
            .fetch_all(&mut *database.read().await.unwrap())
            .await
            .unwrap();
        assert_eq!(stored, (0..30).step_by(3).collect::<Vec<_>>());
    }
}
