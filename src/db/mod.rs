//! Connections and migrations. Whatever differs between SQLite and PostgreSQL stays in here.

mod backup;
mod copy;
mod find;
mod location;
mod query;
mod reading;
mod rescue;
mod statement;
mod transaction;
mod watch;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};
use tokio::sync::{Mutex, Semaphore};

pub use backup::backup;
pub use copy::copy_to_postgres;
pub use find::find;
pub use location::{Location, with_home};
pub use query::{Bytes, Query};
pub use rescue::leave_whole;
pub(crate) use statement::sql;
pub use statement::{Statement, Value};
pub use transaction::{Lock, Overtaken, Transaction, Unconfirmed};
use watch::Watch;
pub use watch::is_in_use;
use writer::Writer;

use crate::base::lanes::Lanes;

/// Those for both databases, and those written for this one.
fn migrations(connection: &AnyConnection) -> Migrator {
    let own = match connection.backend_name() {
        "SQLite" => sqlx::migrate!("migrations/sqlite"),
        _ => sqlx::migrate!("migrations/postgres"),
    };
    Migrator::with_migrations(sqlx::migrate!().iter().chain(own.iter()).cloned().collect())
}

/// How long a request waits for the database, leaving time to say "try again" within 3 s.
pub const PATIENCE: Duration = Duration::from_secs(2);

pub struct Database {
    pool: AnyPool,
    /// SQLite allows one writer, so the pool only reads. `None` on PostgreSQL.
    writer: Option<Arc<Mutex<Writer>>>,
    /// `None` unless it is a SQLite file.
    file: Option<Arc<Watch>>,
    /// On PostgreSQL, for each lock.
    queues: Lanes,
    scans: Semaphore,
    /// For whoever asks for scans to wait in, so that each has one at a time.
    pub scanners: Lanes,
}

impl Database {
    /// Creates the database if need be, and brings its schema up to date.
    pub async fn open(location: &Location) -> Result<Database> {
        let opened = async {
            let is_new = find::prepare(location)?;
            let mut connection = connect(location, true).await?;
            pending_migrations(&mut connection).await?;
            let sqlite = !matches!(location, Location::Postgres(_));
            if sqlite {
                connection.execute(WRITER_SETTINGS).await?;
            }
            let file = Watch::start(location, &mut connection).await?;
            match migrations(&connection).run(&mut connection).await {
                Err(MigrateError::VersionMismatch(number)) => {
                    bail!("its migration {number} is not the one in this program")
                }
                outcome => outcome?,
            }
            find::announce(location, is_new);
            let watched = file.clone();
            let settings = if sqlite { READER_SETTINGS } else { POSTGRES_SETTINGS };
            let pool = AnyPoolOptions::new()
                .max_connections(if sqlite { 5 } else { 10 })
                .test_before_acquire(!sqlite)
                .acquire_timeout(PATIENCE)
                .after_connect(move |connection, _| {
                    // A reader of another file at this path would mix our log into it.
                    let loss = watched.as_ref().and_then(|file| file.look());
                    Box::pin(async move {
                        match loss {
                            Some(_) => Err(sqlx::Error::PoolClosed),
                            None => connection.execute(settings).await.map(drop),
                        }
                    })
                })
                .connect_lazy_with(options(location, false)?);
            let writer = if sqlite {
                // From here on a request does its own waiting, against its own deadline.
                connection.execute("PRAGMA busy_timeout = 100").await?;
                Some(Arc::new(Mutex::new(Writer::new(connection, file.clone()))))
            } else {
                None
            };
            let (queues, scanners) = (Lanes::new(1), Lanes::new(1));
            Ok(Database { pool, writer, file, queues, scans: Semaphore::new(2), scanners })
        };
        opened.await.map_err(|error| location.explain(error))
    }
}

/// `synchronous = FULL` makes an answered action survive a power cut, with `fullfsync` on macOS,
/// and `secure_delete` overwrites what `/privacy delete` removes. The system caches the file too,
/// so SQLite's own cache is half its usual size.
const WRITER_SETTINGS: &str =
    "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -1000;
    PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608";
const READER_SETTINGS: &str = "PRAGMA query_only = ON; PRAGMA busy_timeout = 1500";
/// The second keeps a process that hangs mid-request from holding its server's lock for good.
const POSTGRES_SETTINGS: &str =
    "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '30s'";

fn options(location: &Location, create: bool) -> Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    let options: AnyConnectOptions = location.url(create).parse()?;
    Ok(options.disable_statement_logging())
}

async fn connect(location: &Location, create: bool) -> Result<AnyConnection> {
    let options = options(location, create)?;
    let connecting =
        tokio::time::timeout(Duration::from_secs(10), AnyConnection::connect_with(&options));
    Ok(connecting.await.context("no answer within 10 s")??)
}

/// Writes nothing, so that a database from a newer version is refused untouched.
async fn pending_migrations(connection: &mut AnyConnection) -> Result<usize> {
    let migrated = match connection.backend_name() {
        "SQLite" => "SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'",
        _ => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
    };
    let (known, mut applied) = (migrations(connection), Vec::<i64>::new());
    if sqlx::query_scalar::<_, i64>(migrated).fetch_one(&mut *connection).await? > 0 {
        applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations")
            .fetch_all(connection)
            .await?;
    }
    if applied.iter().any(|&version| !known.version_exists(version)) {
        return Err(TooNew.into());
    }
    Ok(known.iter().count() - applied.len())
}

#[derive(Debug, thiserror::Error)]
#[error("it was written by a newer version of rocknroll, and has not been touched")]
struct TooNew;

/// Checks the database without changing it, and says what state it is in.
pub async fn examine(location: &Location) -> Result<String> {
    let examined = async {
        if let Location::File(path) = location
            && !path.exists()
        {
            // Only trying tells whether a folder can be written to.
            std::fs::File::create_new(path)?;
            std::fs::remove_file(path)?;
            return Ok(format!("{location} is new, and will be created at the first start"));
        }
        let mut connection = connect(location, false).await?;
        let pending = pending_migrations(&mut connection).await?;
        if let Location::File(path) = location {
            check_integrity(&mut connection).await?;
            // Closing any handle on the file would take away the connection's locks.
            connection.close().await?;
            std::fs::File::options().append(true).open(path)?;
        }
        Ok(match pending {
            0 if is_in_use(location) => format!("{location} is sound, and a bot is running on it"),
            0 => format!("{location} is sound and up to date"),
            _ => format!("{location} is sound, and will be migrated at the next start"),
        })
    };
    examined.await.map_err(|error| location.explain(error))
}

async fn check_integrity(sqlite: &mut AnyConnection) -> Result<()> {
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(sqlite).await?;
    anyhow::ensure!(verdict == "ok", "it is malformed ({verdict})");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_reaches_the_disk_itself() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&Location::File(folder.path().join("bot.db"))).await.unwrap();
        let mut writer = database.writer.as_ref().unwrap().lock().await;
        for (pragma, on) in [("PRAGMA fullfsync", 1), ("PRAGMA synchronous", 2)] {
            let query = sqlx::query_scalar::<_, i64>(pragma);
            assert_eq!(query.fetch_one(writer.at_rest().await).await.unwrap(), on, "{pragma}");
        }
    }
}
