//! Where the database is, read from `DATABASE_URL` and named without its password.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use reqwest::Url;

use super::TooNew;

#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(Url),
    /// Gone when the program ends: for `play`.
    Memory,
}

impl Location {
    /// Takes `sqlite://FILE`, `postgres://…` or a bare path. Errors never repeat the text, which
    /// may hold a password.
    pub fn parse(text: &str) -> Result<Location> {
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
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
        let path = match text.strip_prefix("sqlite:") {
            Some(rest) => {
                let path = rest.strip_prefix("//").unwrap_or(rest).split('?').next();
                percent_decode_str(path.unwrap_or_default()).decode_utf8_lossy()
            }
            None if text.contains("://") || text.contains(['@', '=']) => {
                bail!("must start with sqlite:// or postgres://")
            }
            None => text.into(),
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
        Ok(Location::File(path.as_ref().into()))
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
        for (text, named) in [
            ("sqlite://rocknroll.db", "rocknroll.db"),
            ("sqlite:///var/my%20bot.db?mode=rwc", "/var/my bot.db"),
            ("sqlite:bot.db", "bot.db"),
            ("data/bot.db", "data/bot.db"),
            ("postgres://me:hunter2@db/games?password=hunter2", "postgres://db/games"),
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
        ] {
            let error = Location::parse(text).err().unwrap().to_string();
            assert!(!error.contains("hunter2"), "{error}");
        }
    }
}
