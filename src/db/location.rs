//! Where the database is, read from `DATABASE_URL` and named without its password.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use reqwest::Url;
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions};

const DATABASE_ENDINGS: [&str; 4] = ["db", "db3", "sqlite", "sqlite3"];

/// Why a database cannot be used, and what the host can do about it.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(super) struct Remedy {
    cause: &'static str,
    fix: &'static str,
}

impl Remedy {
    pub const TOO_NEW: Remedy = Remedy {
        cause: "it was written by a newer version of rocknroll, and has not been touched",
        fix: "Upgrade rocknroll, or restore a backup made by this version.",
    };
    pub const ENCODING: Remedy = Remedy {
        cause: "its encoding cannot hold every player's name",
        fix: "Create the database with ENCODING 'UTF8'.",
    };
    pub const IN_USE: Remedy = Remedy {
        cause: "another rocknroll is already running on it",
        fix: "Stop the other one, or give this one its own DATABASE_URL. To run several, use PostgreSQL.",
    };
    pub const ORPHANED_LOG: Remedy = Remedy {
        cause: "it is gone, but its -wal file is still there with the latest games",
        fix: "Put the database back, or move the -wal file to where it went. To start afresh, delete the -wal file.",
    };
}

#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(Url),
    /// Gone when the program ends: for `play`.
    Memory,
}

impl Location {
    /// Takes `sqlite://FILE`, `file:FILE`, `postgres://…` or a bare path. Errors never repeat the
    /// text, which may hold a password.
    pub fn parse(text: &str) -> Result<Location> {
        if after_scheme(text, &["postgres://", "postgresql://"]).is_some() {
            // A password with an unescaped mark in it can still parse, as part of the path.
            return match Url::parse(text) {
                Ok(url) if !url.path().contains('@') && url.fragment().is_none() => {
                    Ok(Location::Postgres(url))
                }
                _ => bail!(
                    "is not a valid PostgreSQL address. Percent-encode any of / ? # @ in the password"
                ),
            };
        }
        let path = match after_scheme(text, &["sqlite:", "sqlite3:", "jdbc:sqlite:", "file:"]) {
            Some(rest) => url_path(rest),
            None if text.contains("://") || text.contains(['@', '=']) => {
                bail!("must start with sqlite:// or postgres://")
            }
            None => {
                // Anything else is more likely a placeholder, or a variable that nothing expanded.
                let path = with_home(text);
                ensure!(
                    path.exists() || ends_like_a_database(text),
                    "names no database that exists, and looks like a placeholder. To create one, use an address such as sqlite://rocknroll.db"
                );
                text.to_owned()
            }
        };
        if path.is_empty() || path == ":memory:" {
            bail!(
                "must name a file, as in sqlite://rocknroll.db. To try the bot without one, run `rocknroll play`"
            );
        }
        if !cfg!(windows) && path.get(1..3).is_some_and(|after_drive| after_drive == r":\") {
            bail!(
                "is a Windows path, but this is not Windows. Use a path such as sqlite://rocknroll.db"
            );
        }
        Ok(Location::File(in_full(&with_home(&path))))
    }

    /// A SQLite file named on the command line: by its path, or as `DATABASE_URL` names it.
    pub fn of_argument(file: &Path) -> Location {
        let parsed = file.to_str().filter(|_| !file.exists()).map(Location::parse);
        match parsed {
            Some(Ok(location @ Location::File(_))) => location,
            _ => Location::File(in_full(file)),
        }
    }

    /// Whether `text` is a whole address, so that a `#` after it starts a comment.
    pub fn is_whole(text: &str) -> bool {
        let is_postgres = after_scheme(text, &["postgres://", "postgresql://"]).is_some();
        if is_postgres { text.contains('@') } else { ends_like_a_database(text) }
    }

    /// The file that `text` names if no `~`, variable or comment in it means anything.
    pub fn literal_path(text: &str) -> PathBuf {
        let rest = after_scheme(text, &["sqlite:", "file:"]);
        in_full(Path::new(&rest.map_or(text.to_owned(), url_path)))
    }

    pub(super) fn options(&self) -> Result<AnyConnectOptions> {
        let url = match self {
            Location::File(path) => {
                format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC))
            }
            Location::Postgres(url) => url.to_string(),
            Location::Memory => "sqlite:file:play?mode=memory&cache=shared".to_owned(),
        };
        sqlx::any::install_default_drivers();
        Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection> {
        let options = self.options()?;
        let connecting = tokio::time::timeout(Duration::from_secs(10), options.connect());
        Ok(connecting.await.context("no answer within 10 s")??)
    }

    /// Adds to a failure to open the database which one it was, and what to do.
    pub fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let cause =
            match error.downcast_ref::<sqlx::Error>().and_then(sqlx::Error::as_database_error) {
                Some(error) => error.message().to_owned(),
                None => error.to_string(),
            };
        let fix = match self {
            _ if let Some(remedy) = error.downcast_ref::<Remedy>() => remedy.fix,
            Location::File(path) if path.is_dir() => {
                "It is a folder. Set DATABASE_URL to a file. Docker makes a folder when the file that it is told to mount is missing."
            }
            Location::Postgres(_)
                if cause.contains("prepared statement") || cause.contains("startup parameter") =>
            {
                "This address leads to a connection pooler, such as PgBouncer. Set DATABASE_URL to the database's direct address."
            }
            Location::Postgres(_) if cause.contains("permission denied") => {
                "Make the user in DATABASE_URL the database's owner."
            }
            Location::Postgres(_) => {
                "Check that PostgreSQL is running, and the user, password and database in DATABASE_URL."
            }
            _ if cause.contains("malformed") || cause.contains("not a database") => {
                "Restore a backup, or point DATABASE_URL at the right file."
            }
            _ if cause.contains("locked") => "Close the other program that is writing to it.",
            _ => {
                "Check that its folder exists and that this user may write there, or set DATABASE_URL to another place."
            }
        };
        anyhow!("cannot use the database {self}: {cause}.\n{fix}")
    }
}

fn after_scheme<'a>(text: &'a str, schemes: &[&str]) -> Option<&'a str> {
    schemes.iter().find_map(|scheme| {
        let (start, rest) = text.split_at_checked(scheme.len())?;
        start.eq_ignore_ascii_case(scheme).then_some(rest)
    })
}

/// The path in what follows a scheme.
fn url_path(rest: &str) -> String {
    let rest = rest.strip_prefix("//").unwrap_or(rest);
    let rest = rest.strip_prefix("localhost").filter(|path| path.starts_with('/')).unwrap_or(rest);
    if let Some(inner) = rest.strip_prefix("file:") {
        return url_path(inner.trim_start_matches("file:"));
    }
    let path = rest.split('?').next().unwrap_or_default();
    let has_drive = cfg!(windows) && path.starts_with('/') && path.get(2..3) == Some(":");
    percent_decode_str(if has_drive { &path[1..] } else { path }).decode_utf8_lossy().into_owned()
}

fn ends_like_a_database(text: &str) -> bool {
    let path = Path::new(text.split('?').next().unwrap_or_default().trim_end());
    let ending = path.extension().unwrap_or_default();
    DATABASE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

pub fn holds_data(path: &Path) -> bool {
    std::fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Expands `~` and `$HOME`, as a shell would have.
pub fn with_home(path: &str) -> PathBuf {
    let (first, rest) = path.split_once(std::path::is_separator).unwrap_or((path, ""));
    let is_home = ["~", "$HOME", "${HOME}", "%USERPROFILE%"].contains(&first);
    std::env::home_dir().filter(|_| is_home).map_or(path.into(), |home| home.join(rest))
}

/// The one spelling of a path: from the root, and through any links.
fn in_full(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through_folder =
        || Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?));
    // Windows' canonical form, `\\?\C:\…`, is not one that people know.
    let real = cfg!(unix).then(|| absolute.canonicalize().ok().or_else(through_folder)).flatten();
    let full = real.unwrap_or(absolute);
    // SQLite takes only UTF-8, which the names of the folders above need not be.
    if full.to_str().is_some() { full } else { Path::new(".").join(path) }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Location::File(path) => path.display().fmt(f),
            Location::Postgres(url) => {
                write!(f, "postgres://{}{}", url.host_str().unwrap_or_default(), url.path())
            }
            Location::Memory => f.write_str("in memory"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locations_are_named_without_secrets() {
        let here = |name| in_full(Path::new(name)).display().to_string();
        for (text, named) in [
            ("sqlite://rocknroll.db", here("rocknroll.db")),
            ("sqlite:///no/my%20bot.db?mode=rwc", here("/no/my bot.db")),
            ("file://localhost/no/bot.db", here("/no/bot.db")),
            ("sqlite:bot.db", here("bot.db")),
            ("SQLite3://./bot.db", here("bot.db")),
            ("file:./bot.db?cache=shared", here("bot.db")),
            ("sqlite:file:src/../bot.db", here("bot.db")),
            ("data/bot.db", here("data/bot.db")),
            ("postgres://me:hunter2@db/games?password=hunter2", "postgres://db/games".to_owned()),
        ] {
            assert_eq!(Location::parse(text).unwrap().to_string(), named);
        }
        for text in [
            "mysql://me:hunter2@db/x",
            "postgres://me:hunter2/@db/x",
            "me:hunter2@db",
            "postgres://me:1/hunter2@db/x",
            "postgres://me:p@ss/hunter2@db/x",
            "host=db password=hunter2",
            "your_database_url_here",
            "${{Postgres.DATABASE_URL}}",
            "sqlite::memory:",
            "file::memory:?cache=shared",
        ] {
            let error = Location::parse(text).err().unwrap().to_string();
            assert!(!error.contains("hunter2"), "{error}");
        }
    }
}
