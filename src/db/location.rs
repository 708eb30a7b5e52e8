//! Where the database is, read from `DATABASE_URL` and named without its password.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use reqwest::Url;

use super::TooNew;
use super::watch::InUse;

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
            None => text.to_owned(),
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

    pub(super) fn url(&self, create: bool) -> String {
        match self {
            Location::File(path) => {
                let path = path.to_string_lossy();
                let mode = if create { "rwc" } else { "rw" };
                format!("sqlite:{}?mode={mode}", utf8_percent_encode(&path, NON_ALPHANUMERIC))
            }
            Location::Postgres(url) => url.to_string(),
            Location::Memory => "sqlite:file:play?mode=memory&cache=shared".to_owned(),
        }
    }

    /// Adds to a failure to open the database which one it was, and what to do.
    pub fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        let cause =
            match error.downcast_ref::<sqlx::Error>().and_then(sqlx::Error::as_database_error) {
                Some(error) => error.message().to_owned(),
                None => error.to_string(),
            };
        let fix = match self {
            _ if error.is::<TooNew>() => {
                "Upgrade rocknroll, or restore a backup made by this version."
            }
            _ if error.is::<InUse>() => {
                "Stop the other one, or give this one its own DATABASE_URL. To run several, use PostgreSQL."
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
pub(super) fn url_path(rest: &str) -> String {
    let rest = rest.strip_prefix("//").unwrap_or(rest);
    let rest = rest.strip_prefix("localhost").filter(|path| path.starts_with('/')).unwrap_or(rest);
    if let Some(inner) = rest.strip_prefix("file:") {
        return url_path(inner.trim_start_matches("file:"));
    }
    let path = rest.split('?').next().unwrap_or_default();
    let has_drive = cfg!(windows) && path.starts_with('/') && path.get(2..3) == Some(":");
    percent_decode_str(if has_drive { &path[1..] } else { path }).decode_utf8_lossy().into_owned()
}

/// Expands `~` and `$HOME`, as a shell would have.
pub fn with_home(path: &str) -> PathBuf {
    let (first, rest) = path.split_once(std::path::is_separator).unwrap_or((path, ""));
    let is_home = ["~", "$HOME", "${HOME}", "%USERPROFILE%"].contains(&first);
    std::env::home_dir().filter(|_| is_home).map_or(path.into(), |home| home.join(rest))
}

/// The one spelling of a path: from the root, and through any links.
pub(super) fn in_full(path: &Path) -> PathBuf {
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
            "sqlite::memory:",
            "file::memory:?cache=shared",
        ] {
            let error = Location::parse(text).err().unwrap().to_string();
            assert!(!error.contains("hunter2"), "{error}");
        }
    }
}
