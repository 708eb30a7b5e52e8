//! Keeps a SQLite file to one bot, and notices when it is deleted, moved or replaced.
//!
//! SQLite goes on writing to a file that has lost its name, and all of that is gone at the exit.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe, Executor};
use tokio::time::{Instant, sleep};

use super::location::in_full;
use super::{Location, PATIENCE};

/// The ending of the file that a bot locks. SQLite puts no lock of its own on its log, but on
/// Windows ours would keep it from writing there.
const LOCKED: &str = if cfg!(windows) { "-lock" } else { "-wal" };
const COMPANIONS: [&str; 2] = ["-wal", "-shm"];

#[derive(Debug, thiserror::Error)]
#[error("another rocknroll is already running on it")]
pub(super) struct InUse;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(super) enum Loss {
    #[error("was deleted or moved")]
    Gone,
    #[error("was replaced by another file")]
    Replaced,
    #[error("was overwritten")]
    Overwritten,
    #[error("lost its -wal or -shm file")]
    Companion,
}

/// A file's device and inode. Windows lets nobody delete or move an open file, so needs none.
type Identity = (u64, u64);

pub(super) struct Watch {
    pub path: PathBuf,
    identity: Option<Identity>,
    companions: [(PathBuf, Option<Identity>); 2],
    /// Written into the file's header, so that a copy from another time can be told from it.
    stamp: i32,
    seen: Mutex<Seen>,
    loss: OnceLock<Loss>,
    /// What became of the data, once it has been saved.
    pub rescued: OnceLock<String>,
    lock: File,
}

struct Seen {
    /// Kept open, since closing any handle on the file would release SQLite's locks.
    file: File,
    /// A reader can hold the stamp back in the log for a while.
    is_stamped: bool,
    folder: Option<(Identity, SystemTime)>,
}

impl Watch {
    pub async fn start(
        location: &Location,
        writer: &mut AnyConnection,
    ) -> Result<Option<Arc<Watch>>> {
        let Location::File(path) = location else { return Ok(None) };
        let path = in_full(path);
        // The first read makes the log.
        writer.execute("SELECT COUNT(*) FROM sqlite_master").await?;
        let lock =
            File::options().append(true).read(true).create(true).open(beside(&path, LOCKED))?;
        // A bot that is being restarted may still be on its way out. A disk with no locks passes.
        let deadline = Instant::now() + PATIENCE;
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            anyhow::ensure!(Instant::now() < deadline, InUse);
            sleep(Duration::from_millis(50)).await;
        }
        let stamp = rand::random_range(1..=i32::MAX);
        let stamping = format!("PRAGMA user_version = {stamp}; PRAGMA wal_checkpoint(PASSIVE)");
        writer.execute(AssertSqlSafe(stamping)).await?;
        let companions = COMPANIONS.map(|ending| beside(&path, ending));
        let watch = Watch {
            identity: identify(&path),
            companions: companions.map(|path| (path.clone(), identify(&path))),
            stamp,
            seen: Mutex::new(Seen { file: File::open(&path)?, is_stamped: false, folder: None }),
            loss: OnceLock::new(),
            rescued: OnceLock::new(),
            lock,
            path,
        };
        watch.look();
        Ok(Some(Arc::new(watch)))
    }

    /// Cheap enough for every commit: no name in a folder changes without the folder changing.
    pub fn glance(&self) -> Option<Loss> {
        self.check(false)
    }

    /// Trusts no folder's clock, which may be coarse.
    pub fn look(&self) -> Option<Loss> {
        self.check(true)
    }

    fn check(&self, is_thorough: bool) -> Option<Loss> {
        if let Some(&loss) = self.loss.get() {
            return Some(loss);
        }
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = self.path.parent().and_then(|folder| fs::metadata(folder).ok());
        let folder = folder.and_then(|folder| Some((identity(&folder), folder.modified().ok()?)));
        let may_differ = is_thorough || folder.is_none() || folder != seen.folder;
        seen.folder = folder;
        let loss = if self.is_overwritten(&mut seen) {
            Loss::Overwritten
        } else {
            may_differ.then(|| self.check_names())??
        };
        Some(*self.loss.get_or_init(|| loss))
    }

    fn check_names(&self) -> Option<Loss> {
        match identify(&self.path) {
            None => Some(Loss::Gone),
            found if found != self.identity => Some(Loss::Replaced),
            _ if self.companions.iter().any(|(path, ours)| identify(path) != *ours) => {
                Some(Loss::Companion)
            }
            _ => None,
        }
    }

    /// `cp` keeps the file and changes what is in it. A backup of this very run has the stamp,
    /// but is not marked as having a log.
    fn is_overwritten(&self, seen: &mut Seen) -> bool {
        let mut header = [0; 64];
        let read = seen.file.rewind().and_then(|()| seen.file.read_exact(&mut header));
        if read.is_err_and(|error| error.kind() != std::io::ErrorKind::UnexpectedEof) {
            return false;
        }
        let is_ours = header[18] == 2 && header[60..] == self.stamp.to_be_bytes();
        seen.is_stamped |= is_ours;
        seen.is_stamped && !is_ours
    }

    /// The log and its index, where they still have their names.
    pub fn companions(&self) -> impl Iterator<Item = &Path> {
        let ours =
            self.companions.iter().filter(|(path, ours)| ours.is_some() && identify(path) == *ours);
        ours.map(|(path, _)| path.as_path())
    }

    pub fn release(&self) {
        // The exit releases it too.
        let _ = self.lock.unlock();
    }
}

/// Whether a bot is running on this SQLite file.
pub fn is_in_use(location: &Location) -> bool {
    let Location::File(path) = location else { return false };
    File::open(beside(path, LOCKED))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn identify(path: &Path) -> Option<Identity> {
    fs::metadata(path).ok().as_ref().map(identity)
}

#[cfg(unix)]
fn identity(file: &Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

#[cfg(not(unix))]
fn identity(_: &Metadata) -> Identity {
    (0, 0)
}

/// How many names a file has.
pub(super) fn links(path: &Path) -> u64 {
    cfg_select! {
        unix => {
            use std::os::unix::fs::MetadataExt;
            fs::metadata(path).ok().filter(Metadata::is_file).map_or(0, |file| file.nlink())
        }
        _ => { u64::from(path.exists()) }
    }
}
