//! Connections and migrations. Whatever differs between SQLite and PostgreSQL stays in here.

mod backup;
mod copy;
mod file;
mod location;
mod transaction;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
pub use backup::backup;
pub use copy::copy_to_postgres;
use file::DatabaseFile;
pub use file::is_in_use;
use location::Remedy;
pub use location::{Location, holds_data, with_home};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor};
use tokio::sync::Mutex;
pub use transaction::{Access, Lock, Transaction, Unconfirmed, WriteConflict};
use writer::Writer;

use crate::base::queues::Queues;

/// How long a request waits for the database, leaving time to say "try again" within 3 s.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// How often SQLite's write-ahead log is moved into the file, in seconds.
const CHECKPOINT_EVERY: u32 = 10;

/// `synchronous = FULL` makes an answered action survive a power cut, with `fullfsync` on macOS,
/// and `secure_delete` overwrites what `/privacy delete` removes. The system caches the file too,
/// so SQLite's own cache is half its usual size.
const WRITER_SETTINGS: &str = "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA cache_size = -1000; PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 8388608";
const READER_SETTINGS: &str = "PRAGMA query_only = ON; PRAGMA busy_timeout = 1500";

pub struct Database {
    pool: AnyPool,
    /// SQLite allows one writer, so its pool only reads. `None` on PostgreSQL.
    writer: Option<Arc<Mutex<Writer>>>,
    /// `None` unless it is a SQLite file.
    file: Option<DatabaseFile>,
    /// Where requests wait for a PostgreSQL lock without holding a connection.
    queues: Queues,
}

impl Database {
    /// Creates the database if need be, and brings its schema up to date.
    pub async fn open(location: &Location) -> Result<Database> {
        Database::try_open(location).await.map_err(|error| location.explain(error))
    }

    async fn try_open(location: &Location) -> Result<Database> {
        let is_sqlite = !matches!(location, Location::Postgres(_));
        let file = match location {
            Location::File(path) => Some(DatabaseFile::lock(path).await?),
            _ => None,
        };
        let mut connection = location.connect().await?;
        let (applied, pending) = count_migrations(&mut connection).await?;
        if is_sqlite {
            connection.execute(WRITER_SETTINGS).await?;
        }
        match (location, applied, pending) {
            (Location::Memory, ..) => {}
            (_, 0, _) => tracing::warn!(
                "created a new, empty database at {location}. If you expected games there, check the working folder and DATABASE_URL"
            ),
            (_, _, 0) => tracing::info!("using the database {location}"),
            _ => {
                tracing::info!(
                    "migrating the database {location}, which older versions cannot open afterwards"
                );
                if let Some(file) = &file {
                    file.copy_before_upgrade(&mut connection).await?;
                }
            }
        }
        match migrations(&connection).run(&mut connection).await {
            Err(MigrateError::VersionMismatch(number)) => {
                bail!("its migration {number} is not the one in this program")
            }
            outcome => outcome?,
        }

        let mut pool = AnyPoolOptions::new().max_connections(10).acquire_timeout(PATIENCE);
        let mut writer = None;
        if is_sqlite {
            pool = pool.max_connections(5).test_before_acquire(false).after_connect(|reader, _| {
                Box::pin(async move { reader.execute(READER_SETTINGS).await.map(drop) })
            });
            // From here on a request does its own waiting, against its own deadline.
            connection.execute("PRAGMA busy_timeout = 100").await?;
            writer = Some(Arc::new(Mutex::new(Writer::new(connection))));
        } else {
            // A session keeps the settings that it began with, even after a read-only spell.
            pool = pool.max_lifetime(Duration::from_secs(60));
        }
        let pool = pool.connect_lazy_with(location.options()?);
        Ok(Database { pool, writer, file, queues: Queues::new(1) })
    }

    /// Looks after a SQLite file, and fails as soon as that is no longer where it was.
    pub async fn maintain(&self) -> Result<()> {
        let Some(file) = &self.file else { return std::future::pending().await };
        let identity = file.identity();
        loop {
            for _ in 0..CHECKPOINT_EVERY {
                tokio::time::sleep(Duration::from_secs(1)).await;
                file.check_is_still(&identity)?;
            }
            // One that a reader holds up is made good by the next.
            self.checkpoint().await;
            file.remove_old_upgrade_copy();
        }
    }

    /// The copy that was made before a migration would keep what a player is erasing.
    pub fn remove_upgrade_copy(&self) -> std::io::Result<()> {
        self.file.as_ref().map_or(Ok(()), DatabaseFile::remove_upgrade_copy)
    }

    /// Leaves a SQLite database in one whole file.
    pub async fn close(&self) {
        let _ = tokio::time::timeout(Duration::from_millis(400), self.pool.close()).await;
        if !tokio::time::timeout(PATIENCE, self.checkpoint()).await.unwrap_or(false) {
            tracing::warn!(
                "the latest games are still in the -wal file beside the database. Keep the two together, or use `rocknroll backup`"
            );
        }
        self.file.iter().for_each(DatabaseFile::unlock);
    }

    /// Returns whether the write-ahead log is now empty.
    async fn checkpoint(&self) -> bool {
        let (Some(writer), Some(_)) = (&self.writer, &self.file) else { return true };
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_busy = checkpoint.fetch_one(writer.lock().await.idle_connection().await).await;
        matches!(is_busy, Ok(0_i64))
    }
}

/// Those for both databases, and those written for this one.
fn migrations(connection: &AnyConnection) -> Migrator {
    let own = match connection.backend_name() {
        "SQLite" => sqlx::migrate!("migrations/sqlite"),
        _ => sqlx::migrate!("migrations/postgres"),
    };
    Migrator::with_migrations(sqlx::migrate!().iter().chain(own.iter()).cloned().collect())
}

/// How many are applied, and how many are not. It writes nothing, so that a database from a newer
/// version is refused untouched.
async fn count_migrations(connection: &mut AnyConnection) -> Result<(usize, usize)> {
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
    ensure!(applied.iter().all(|&version| known.version_exists(version)), Remedy::TOO_NEW);
    Ok((applied.len(), known.iter().count() - applied.len()))
}

/// Checks the database without changing it, and says what state it is in.
pub async fn examine(location: &Location) -> Result<String> {
    let examined = async {
        if let Location::File(path) = location
            && !path.exists()
        {
            file::check_no_orphaned_log(path)?;
            // Only trying tells whether a folder can be written to.
            std::fs::File::create_new(path)?;
            std::fs::remove_file(path)?;
            return Ok(format!("{location} is new, and will be created at the first start"));
        }
        let mut connection = location.connect().await?;
        let (_, pending) = count_migrations(&mut connection).await?;
        if let Location::File(path) = location {
            backup::check_integrity(&mut connection).await?;
            // Closing any handle on the file would take away the connection's locks.
            connection.close().await?;
            std::fs::File::options().append(true).open(path)?;
        } else {
            let sql = "SELECT current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII'),
                       COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE)";
            let (holds_names, may_create): (bool, bool) =
                sqlx::query_as(sql).fetch_one(&mut connection).await?;
            ensure!(holds_names, Remedy::ENCODING);
            ensure!(may_create || pending == 0, "permission denied for its schema");
        }
        Ok(match pending {
            0 if is_in_use(location) => format!("{location} is sound, and a bot is running on it"),
            0 => format!("{location} is sound and up to date"),
            _ => format!("{location} is sound, and will be migrated at the next start"),
        })
    };
    examined.await.map_err(|error| location.explain(error))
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
            assert_eq!(
                query.fetch_one(writer.idle_connection().await).await.unwrap(),
                on,
                "{pragma}"
            );
        }
    }
}
