//! Leaving the data in one whole file: at a stop, and when the file is taken from under the bot.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Result, anyhow, bail, ensure};
use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::backup::write_copy;
use super::watch::{Loss, Watch, beside, is_in_use};
use super::writer::Writer;
use super::{Database, Location, PATIENCE, connect, pending_migrations};

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// How long a stop waits for our own readers, and then for other programs'.
const STOP_WAIT: Duration = Duration::from_millis(400);

impl Database {
    /// Runs until the SQLite file is lost, then saves its data and fails with what happened.
    pub async fn keep_watch(&self) -> Result<()> {
        let (Some(file), Some(writer)) = (&self.file, &self.writer) else {
            return std::future::pending().await;
        };
        loop {
            if let Some(loss) = file.look() {
                // As a task, so that a stop in the middle cannot cut it short.
                bail!(tokio::spawn(rescue(writer.clone(), file.clone(), loss)).await?);
            }
            sleep(LOOK_EVERY).await;
        }
    }

    /// Folds SQLite's write-ahead log into the file, so that a stopped bot leaves one whole file.
    /// It waits only briefly for others, but saving a lost file takes as long as it takes.
    pub async fn close(&self) {
        let _ = timeout(STOP_WAIT, self.pool.close()).await;
        let (Some(file), Some(writer)) = (&self.file, &self.writer) else { return };
        if let Some(loss) = file.look() {
            if file.rescued.get().is_none() {
                let report = rescue(writer.clone(), file.clone(), loss).await;
                tracing::error!("{report}");
            }
        } else {
            match timeout(PATIENCE, writer.lock()).await {
                Ok(mut writer) => warn_unless_folded(checkpoint(writer.at_rest().await).await),
                Err(_) => warn_unless_folded(Err(anyhow!("a write is still under way"))),
            }
        }
        file.release();
    }
}

/// Does as [`Database::close`] does, after a start that did not get as far as a running bot.
pub async fn leave_whole(location: &Location) {
    let Location::File(path) = location else { return };
    if !beside(path, "-wal").exists() || is_in_use(location) {
        return;
    }
    // A file that is not this version's own is left as it is, and the start has said why.
    if let Ok(mut connection) = connect(location, false).await
        && pending_migrations(&mut connection).await.is_ok()
    {
        warn_unless_folded(checkpoint(&mut connection).await);
        let _ = connection.close().await;
    }
}

async fn checkpoint(connection: &mut AnyConnection) -> Result<()> {
    let patience =
        format!("PRAGMA fullfsync = ON; PRAGMA busy_timeout = {}", STOP_WAIT.as_millis());
    connection.execute(sqlx::AssertSqlSafe(patience)).await?;
    let query = sqlx::query_as("PRAGMA wal_checkpoint(TRUNCATE)");
    let (is_busy, frames, folded): (i64, i64, i64) = query.fetch_one(connection).await?;
    ensure!(is_busy == 0 || (frames >= 0 && frames == folded), "something is still reading it");
    Ok(())
}

fn warn_unless_folded(outcome: Result<()>) {
    if let Err(error) = outcome {
        tracing::warn!(
            "the latest games are still in the -wal file beside the database ({error}). Keep the two together, or use `rocknroll backup`"
        );
    }
}

/// Saves what the writer's open handles can still reach, once, and says what the host must know.
async fn rescue(writer: Arc<Mutex<Writer>>, file: Arc<Watch>, loss: Loss) -> String {
    let mut turn = writer.lock().await;
    if let Some(report) = file.rescued.get() {
        return report.clone();
    }
    // Closing the last connection would fold our log into whatever now has the file's name.
    std::mem::forget(writer.clone());
    let outcome = save(turn.at_rest().await, &file, loss).await;
    let outcome = outcome.unwrap_or_else(|error| {
        format!("Its data could not be saved: {error:#}. Restore a backup.")
    });
    let path = file.path.display();
    let report =
        format!("the database {path} {loss} while the bot ran, so the bot has stopped.\n{outcome}");
    file.rescued.get_or_init(|| report).clone()
}

async fn save(connection: &mut AnyConnection, file: &Watch, loss: Loss) -> Result<String> {
    // This makes a moved file whole, wherever it now is.
    let is_folded = loss != Loss::Overwritten && checkpoint(connection).await.is_ok();
    if loss == Loss::Companion
        && is_folded
        && !beside(&file.path, "-wal").metadata().is_ok_and(|log| log.len() > 0)
    {
        return Ok("Nothing is lost. Start the bot again.".to_owned());
    }
    let copy = copy_somewhere(connection, &file.path).await;
    // The next start would apply our log to the wrong file.
    for companion in file.companions().filter(|_| loss != Loss::Companion) {
        if copy.is_ok() { fs::remove_file(companion)? } else { drop(set_aside(companion)?) }
    }
    let copy = copy?;
    let is_vacant = !file.path.exists() && !beside(&file.path, "-wal").exists();
    if is_vacant && fs::rename(&copy, &file.path).is_ok() {
        return Ok("Nothing is lost: a whole copy is back in its place. Start the bot again, and stop it before you move or delete its database.".to_owned());
    }
    let saved = match loss {
        Loss::Overwritten => "What could still be read of the old data is",
        _ => "Nothing is lost: the games until now are",
    };
    Ok(format!(
        "{saved} in {}. To go on with them, put that file in the database's place before you start the bot again.",
        copy.display()
    ))
}

/// Beside the database if its folder can be had, or else wherever there is room.
async fn copy_somewhere(connection: &mut AnyConnection, path: &Path) -> Result<PathBuf> {
    let name = dated(Path::new(path.file_name().unwrap_or_default()), "rescued");
    let folders = [
        path.parent().map(Path::to_owned),
        std::env::current_dir().ok(),
        Some(std::env::temp_dir()),
    ];
    let mut first_error = None;
    for folder in folders.into_iter().flatten() {
        let _ = fs::create_dir_all(&folder);
        match write_copy(connection, &folder.join(&name)).await {
            Ok(()) => return Ok(folder.join(name)),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| anyhow!("there is no folder to write to")))
}

/// Renames a file so that SQLite passes over it.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let kept = dated(path, "kept");
    fs::rename(path, &kept).map(|()| kept)
}

fn dated(path: &Path, word: &str) -> PathBuf {
    beside(path, &format!(".{word}-{}", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S")))
}
