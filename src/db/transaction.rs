//! One request's loads and writes: all or nothing, and durable before anyone is told.
//!
//! The lock is taken with the first load. Writes wait, and go with the next load or the commit,
//! so the usual request makes two trips, and a refused one has nothing to undo.

use anyhow::{Context, Result};
use sqlx::any::AnyRow;
use sqlx::error::ErrorKind;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Executor};
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, timeout, timeout_at};

use super::statement::{self, LONGEST_TRIP};
use super::writer::{Writer, share_commit};
use super::{Database, PATIENCE, Query, Statement, sql};
use crate::base::lanes::Turn;

/// What a transaction needs to itself: a server or a DM, by its id. SQLite has one writer, so
/// only PostgreSQL looks at it.
#[derive(Clone, Copy, PartialEq, sqlx::Type)]
#[sqlx(transparent)]
pub struct Lock(pub i64);

impl Lock {
    /// Every server at once. No Discord id is zero or less.
    pub const EVERYTHING: Lock = Lock(0);
    /// For rows that belong to no server.
    pub const HOUSEKEEPING: Lock = Lock(-1);
}

/// A write clashed with one made since the load, or with a taken id. Starting over will do.
#[derive(Debug, thiserror::Error)]
#[error("something else wrote first")]
pub struct Overtaken;

/// The commit was sent and not answered, so it may or may not have landed.
#[derive(Debug, thiserror::Error)]
#[error("the database did not confirm the commit")]
pub struct Unconfirmed;

/// Dropping it without [`Transaction::commit`] undoes its writes.
pub struct Transaction<'a> {
    database: &'a Database,
    pub lock: Lock,
    /// When to stop waiting for the lock.
    patience: Instant,
    held: Option<Held>,
    waiting: Vec<Statement>,
    /// Whether any write has been sent.
    dirty: bool,
    /// Whether others have had the lock since its first load.
    pub was_unlocked: bool,
}

enum Held {
    Sqlite(OwnedMutexGuard<Writer>),
    Postgres(PoolConnection<Any>, Turn),
}

impl Database {
    /// A transaction for a request that arrived at `arrived`, and has been waiting since.
    pub fn transaction(&self, lock: Lock, arrived: Instant) -> Transaction<'_> {
        let patience = arrived + PATIENCE;
        Transaction {
            database: self,
            lock,
            patience,
            held: None,
            waiting: Vec::new(),
            dirty: false,
            was_unlocked: false,
        }
    }
}

impl Transaction<'_> {
    /// It sees the writes so far.
    pub async fn load<T>(&mut self, query: Query<T>) -> Result<T> {
        (query.read)(&mut self.trip(query.statements).await?.into_iter())
    }

    pub fn write(&mut self, statement: Statement) {
        self.waiting.push(statement);
    }

    pub fn is_used(&self) -> bool {
        self.held.is_some() || !self.waiting.is_empty()
    }

    /// Takes back the writes so far, and stays open for others.
    pub fn undo(&mut self) {
        self.waiting.clear();
        if self.dirty {
            self.let_go();
        }
    }

    /// Does slow work on another thread while others have the lock, unless a write has been sent.
    /// What was loaded may be stale afterwards, so later writes must notice that themselves.
    pub async fn unlocked<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if !self.dirty {
            self.was_unlocked = true;
            self.let_go();
        }
        let done = tokio::task::spawn_blocking(work).await?;
        self.patience = Instant::now() + PATIENCE;
        Ok(done)
    }

    pub async fn commit(&mut self) -> Result<()> {
        if !self.is_used() {
            return Ok(());
        }
        if self.database.writer.is_none() {
            let silent = |error: anyhow::Error| match error.downcast_ref() {
                Some(sqlx::Error::Io(_)) => error.context(Unconfirmed),
                _ if error.is::<statement::Silent>() => error.context(Unconfirmed),
                _ => error,
            };
            self.trip(vec![sql!("COMMIT")]).await.map_err(silent)?;
        } else if self.dirty || !self.waiting.is_empty() {
            self.trip(vec![sql!("RELEASE request")]).await?;
        }
        self.dirty = false;
        let Some(Held::Sqlite(writer)) = self.held.take() else { return Ok(()) };
        timeout(LONGEST_TRIP, share_commit(writer)).await.context(Unconfirmed)?
    }

    /// Sends whatever is waiting and then `last`, whose rows it returns.
    async fn trip(&mut self, last: Vec<Statement>) -> Result<Vec<Vec<AnyRow>>> {
        let mut statements = if self.held.is_none() { self.take_lock().await? } else { Vec::new() };
        if !self.waiting.is_empty() && !std::mem::replace(&mut self.dirty, true) {
            statements.extend(self.database.writer.as_ref().map(|_| sql!("SAVEPOINT request")));
        }
        statements.append(&mut self.waiting);
        let unwanted = statements.len();
        statements.extend(last);
        if statements.is_empty() {
            return Ok(Vec::new());
        }
        let results = statement::run(self.connection(), statements).await;
        Ok(results.map_err(clash)?.split_off(unwanted))
    }

    /// Returns the statements that must go first.
    async fn take_lock(&mut self) -> Result<Vec<Statement>> {
        const BUSY: &str = "the database stayed busy";
        let Database { pool, writer, queues, .. } = self.database;
        if let Some(writer) = writer {
            let writer = timeout_at(self.patience, writer.clone().lock_owned()).await;
            let mut writer = writer.context(BUSY)?;
            Writer::join_batch(&mut writer, self.patience).await?;
            self.held = Some(Held::Sqlite(writer));
            return Ok(Vec::new());
        }
        // Waiting in the database, one busy server's requests would hold every connection.
        let turn =
            timeout_at(self.patience, queues.join(self.lock.0).turn()).await.context(BUSY)?;
        let connection = timeout_at(self.patience, pool.acquire()).await.context(BUSY)??;
        self.held = Some(Held::Postgres(connection, turn));
        let left = self.patience.duration_since(Instant::now()).as_millis().max(100);
        let lock = match self.lock {
            Lock::EVERYTHING => sql!("SELECT COUNT(*) FROM pg_advisory_xact_lock(0)"),
            Lock(scope) => sql!(
                "SELECT COUNT(*) FROM (SELECT pg_advisory_xact_lock_shared(0), pg_advisory_xact_lock($1)) AS locks",
                scope
            ),
        };
        Ok(vec![
            sql!("BEGIN"),
            sql!("SELECT set_config('lock_timeout', $1, true)", left.to_string()),
            lock,
        ])
    }

    pub(super) fn connection(&mut self) -> &mut AnyConnection {
        match self.held.as_mut().expect("the lock is taken first") {
            Held::Sqlite(writer) => &mut writer.connection,
            Held::Postgres(connection, _) => connection,
        }
    }

    fn let_go(&mut self) {
        let dirty = std::mem::take(&mut self.dirty);
        match self.held.take() {
            // Others may have work in this batch, so undo only our part.
            Some(Held::Sqlite(mut writer)) if dirty => {
                tokio::spawn(async move { writer.undo_request().await });
            }
            None | Some(Held::Sqlite(_)) => {}
            Some(Held::Postgres(mut connection, turn)) => drop(tokio::spawn(async move {
                if !matches!(timeout(PATIENCE, connection.execute("ROLLBACK")).await, Ok(Ok(_))) {
                    drop(connection.detach());
                }
                drop(turn);
            })),
        }
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        self.let_go();
    }
}

/// A write says "only if nothing has changed" by breaking a constraint if anything has.
fn clash(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref().and_then(sqlx::Error::as_database_error).map(|error| error.kind()) {
        Some(ErrorKind::UniqueViolation | ErrorKind::NotNullViolation) => error.context(Overtaken),
        _ => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::Location;

    #[tokio::test]
    async fn a_dropped_request_takes_only_its_own_writes_out_of_a_shared_commit() {
        let folder = tempfile::tempdir().unwrap();
        let database =
            &Database::open(&Location::File(folder.path().join("bot.db"))).await.unwrap();
        let requests = (0..30_i64).map(|id| async move {
            let mut transaction = database.transaction(Lock::EVERYTHING, Instant::now());
            transaction.write(sql!("INSERT INTO interactions VALUES ($1, 0)", id));
            let stored = sql!("SELECT 1 FROM interactions WHERE id = $1", id).exists();
            assert!(transaction.load(stored).await.unwrap());
            if id % 3 == 0 {
                transaction.commit().await.unwrap();
            }
        });
        futures_util::future::join_all(requests).await;
        let stored = sql!("SELECT id FROM interactions ORDER BY id").all::<(i64,)>();
        let expected: Vec<_> = (0..30).step_by(3).map(|id| (id,)).collect();
        assert_eq!(database.load(stored).await.unwrap(), expected);
    }
}
