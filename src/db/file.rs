//! A SQLite database's files: private to their owner, used by one bot, and still in their place.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use sqlx::AnyConnection;
use tokio::time::{Instant, sleep};

use super::backup::{private_file, write_copy};
use super::location::{Location, Remedy, holds_data};
use crate::base::clock::DAY;

/// A bot that is being restarted may still be on its way out.
const LOCK_WAIT: Duration = Duration::from_secs(2);
const UPGRADE_COPY: &str = ".before-upgrade";
const UPGRADE_COPY_KEPT: Duration = DAY.saturating_mul(7);

pub(super) struct DatabaseFile {
    path: PathBuf,
    lock: File,
}

/// Tells the database and its write-ahead log from other files that are given their names.
type Identity = [Option<u64>; 2];

impl DatabaseFile {
    /// Creates the file if there is none, and keeps other bots off it.
    pub async fn lock(path: &Path) -> Result<DatabaseFile> {
        ensure!(!path.is_dir(), "it is not a file");
        check_no_orphaned_log(path)?;
        let lock = private_file().append(true).create(true).open(beside(path, "-lock"))?;
        let deadline = Instant::now() + LOCK_WAIT;
        // Any other error means a disk without locks, where the bot goes on.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            ensure!(Instant::now() < deadline, Remedy::IN_USE);
            sleep(Duration::from_millis(50)).await;
        }
        if !path.exists() {
            private_file().append(true).create(true).open(path)?;
        }
        // It holds secret throws. SQLite gives new companion files the database's own mode.
        #[cfg(unix)]
        for file in ["", "-wal", "-shm"].map(|ending| beside(path, ending)) {
            let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
            if let Err(error) = unless_missing(fs::set_permissions(&file, private)) {
                tracing::warn!("{} could not be made private: {error}", file.display());
            }
        }
        Ok(DatabaseFile { path: path.to_owned(), lock })
    }

    pub fn unlock(&self) {
        // The exit releases it too.
        let _ = self.lock.unlock();
    }

    pub fn identity(&self) -> Identity {
        ["", "-wal"].map(|ending| {
            let file = fs::metadata(beside(&self.path, ending)).ok();
            // Windows lets nobody delete or move an open file.
            cfg_select! {
                unix => { file.map(|file| std::os::unix::fs::MetadataExt::ino(&file)) }
                _ => { file.map(|_| 0) }
            }
        })
    }

    /// SQLite goes on writing to a file that has lost its name, and all of that is gone at the exit.
    pub fn check_is_still(&self, identity: &Identity) -> Result<()> {
        ensure!(
            self.identity() == *identity,
            "the database {} was deleted, moved or replaced while the bot ran, so the bot has stopped.\nPut it back or restore a backup, and start the bot again.",
            self.path.display()
        );
        Ok(())
    }

    pub async fn copy_before_upgrade(&self, connection: &mut AnyConnection) -> Result<()> {
        let copy = beside(&self.path, UPGRADE_COPY);
        self.remove_upgrade_copy()?;
        write_copy(connection, &copy).await?;
        tracing::info!(
            "{} is a copy from before the migration. It is removed in a week, or when a player next erases their data",
            copy.display()
        );
        Ok(())
    }

    pub fn remove_upgrade_copy(&self) -> io::Result<()> {
        unless_missing(fs::remove_file(beside(&self.path, UPGRADE_COPY)))
    }

    pub fn remove_old_upgrade_copy(&self) {
        let made = fs::metadata(beside(&self.path, UPGRADE_COPY)).and_then(|copy| copy.modified());
        if made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age > UPGRADE_COPY_KEPT))
            && let Err(error) = self.remove_upgrade_copy()
        {
            tracing::warn!("the copy from before the migration could not be removed: {error}");
        }
    }
}

/// SQLite would discard a log without its database, and it holds the last games before a crash.
pub(super) fn check_no_orphaned_log(path: &Path) -> Result<()> {
    ensure!(holds_data(path) || !holds_data(&beside(path, "-wal")), Remedy::ORPHANED_LOG);
    Ok(())
}

/// Whether a bot is running on this SQLite file.
pub fn is_in_use(location: &Location) -> bool {
    let Location::File(path) = location else { return false };
    File::open(beside(path, "-lock"))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
