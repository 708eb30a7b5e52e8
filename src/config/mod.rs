//! Settings: from the environment and `.env` to typed values, with errors that name the fix.

pub mod env_file;
mod log_level;
mod near_miss;
#[cfg(test)]
mod tests;
mod value;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::Url;
use tracing_subscriber::filter::Targets;

use crate::base::shards::Shards;
use crate::db::{self, Location};
use env_file::Line;
use value::unquote;

const KEYS: [&str; 7] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "BOARDS_DIR",
    "SHARDS",
    "METRICS_ADDR",
    "RUST_LOG",
];

const DEFAULT_DATABASE: &str = "sqlite://rocknroll.db";

const HOW_TO_GET_A_TOKEN: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, and start again.
To try the games with no token, run `rocknroll play` (or `cargo run --release -- play`).";

/// Each value is checked when it is asked for, so a command trips only over what it needs.
pub struct Settings {
    values: HashMap<String, Value>,
    /// What `DATABASE_URL` was to the first release, which may have made a database of it.
    literal_database: String,
    warnings: Vec<String>,
}

struct Value {
    meant: String,
    /// With any comment still on it.
    literal: String,
}

/// The bot's token. It has neither `Debug` nor `Display`, so it cannot be logged by accident.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn authorization(&self) -> String {
        format!("Bot {}", self.0)
    }
}

impl Settings {
    /// From `.env` and the environment, which wins.
    pub fn load() -> Result<Settings> {
        let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        let environment = std::env::vars_os().map(|(key, value)| (text(key), text(value)));
        let mut settings = Settings::merge(env_file::read()?, environment.collect());
        let strays = near_miss::files(settings.token().is_ok(), settings.boards_dir().is_some());
        settings.warnings.extend(strays);
        Ok(settings)
    }

    /// An empty value counts as unset, and a later one replaces an earlier.
    pub fn new(values: impl IntoIterator<Item = (String, String)>) -> Settings {
        Settings::merge(Vec::new(), values.into_iter().collect())
    }

    fn merge(file: Vec<Line>, environment: Vec<(String, String)>) -> Settings {
        let from_file = file.iter().map(|line| {
            (format!(".env line {}", line.number), &line.key, &line.value, line.was_skipped)
        });
        let from_environment = environment
            .iter()
            .map(|(key, value)| ("the environment".to_owned(), key, value, false));
        let (mut values, mut places) = (HashMap::<String, Value>::new(), HashMap::new());
        let (mut literal_database, mut warnings) = (DEFAULT_DATABASE.to_owned(), Vec::new());
        for (place, key, passed, was_skipped) in from_file.chain(from_environment) {
            if !KEYS.contains(&key.as_str()) {
                continue;
            }
            let value =
                Value { meant: value::meant(key, passed), literal: unquote(passed).to_owned() };
            if key == "DATABASE_URL" && !was_skipped && !value.literal.is_empty() {
                literal_database.clone_from(&value.literal);
            }
            if value.meant.is_empty() {
                continue;
            }
            if let Some(earlier) = places.insert(key, place.clone())
                && values[key].meant != value.meant
            {
                warnings.push(format!("{key} is set twice: {place} wins over {earlier}"));
            }
            values.insert(key.clone(), value);
        }
        warnings.extend(near_miss::variables(&file, &environment, |key| values.contains_key(key)));
        Settings { values, literal_database, warnings }
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|value| value.meant.as_str())
    }

    /// Whatever may not be as the host meant it, for the log and for `doctor` alike.
    pub fn warnings(&self) -> Vec<String> {
        let log = log_level::read(self.get("RUST_LOG").unwrap_or_default()).1;
        let database = self.find_database().map_or(Vec::new(), |(_, warnings)| warnings);
        [self.warnings.clone(), log, database].concat()
    }

    pub fn token(&self) -> Result<Token> {
        let Some(text) = self.get("DISCORD_TOKEN") else {
            bail!("DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}");
        };
        let token = match text.split_once(' ') {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => unquote(token),
            _ => text,
        };
        let mistake = match token.len() {
            17..=20 if token.bytes().all(|b| b.is_ascii_digit()) => "looks like the Application ID",
            32 if !token.contains('.') => "looks like the Client Secret",
            64 if !token.contains('.') => "looks like the Public Key",
            _ => "is a placeholder",
        };
        ensure!(
            has_a_tokens_shape(token),
            "DISCORD_TOKEN {mistake}, or not a whole bot token: one has three parts joined by dots.\n{HOW_TO_GET_A_TOKEN}"
        );
        Ok(Token(token.to_owned()))
    }

    pub fn database(&self) -> Result<Location> {
        Ok(self.find_database()?.0)
    }

    fn find_database(&self) -> Result<(Location, Vec<String>)> {
        db::find(self.get("DATABASE_URL").unwrap_or(DEFAULT_DATABASE), &self.literal_database)
            .map_err(|problem| anyhow!("DATABASE_URL {problem}."))
    }

    /// The origin that stands in for Discord's, if any.
    pub fn api_origin(&self) -> Result<Option<String>> {
        let Some(text) = self.get("DISCORD_API_URL") else { return Ok(None) };
        match Url::parse(text) {
            Ok(url)
                if matches!(url.scheme(), "http" | "https")
                    && url.path() == "/"
                    && url.username().is_empty() =>
            {
                Ok(Some(url.origin().ascii_serialization()))
            }
            _ => bail!(
                "DISCORD_API_URL must be an origin with no path, such as http://127.0.0.1:3000. Leave it empty to use Discord."
            ),
        }
    }

    pub fn boards_dir(&self) -> Option<PathBuf> {
        // A folder's name can have a `#` in it, so the one that exists settles where it ends.
        let Value { meant, literal } = self.values.get("BOARDS_DIR")?;
        let readings = [literal, meant, meant.split('#').next()?.trim_end()];
        let mut folders = readings.into_iter().flat_map(|text| [text.into(), db::with_home(text)]);
        folders.find(|folder: &PathBuf| folder.is_dir()).or(Some(db::with_home(meant)))
    }

    pub fn shards(&self) -> Result<Option<Shards>> {
        let parse = |text| {
            Shards::parse(text).ok_or_else(|| anyhow!("SHARDS must be FIRST-LAST/TOTAL, counting from 0, such as 0-3/16. Leave it empty to run them all."))
        };
        self.get("SHARDS").map(parse).transpose()
    }

    pub fn metrics_address(&self) -> Result<Option<SocketAddr>> {
        let parse = |text: &str| {
            let address = text.replace("localhost", "127.0.0.1").parse();
            address.map_err(|_| anyhow!("METRICS_ADDR must be an address and port, such as 127.0.0.1:9100. Leave it empty for no metrics."))
        };
        self.get("METRICS_ADDR").map(parse).transpose()
    }

    pub fn log_filter(&self) -> Targets {
        log_level::read(self.get("RUST_LOG").unwrap_or_default()).0
    }
}

fn has_a_tokens_shape(text: &str) -> bool {
    let is_part = |part: &str| {
        !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_=".contains(&b))
    };
    text.split('.').count() == 3 && text.split('.').all(is_part)
}
