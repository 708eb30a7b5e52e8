//! Settings: from the environment and `.env` to typed values, with errors that name the fix.

mod env_file;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::Url;

use crate::db::Location;
use crate::shards::Shards;

const KEYS: [&str; 7] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "BOARDS_DIR",
    "SHARDS",
    "METRICS_ADDR",
    "RUST_LOG",
];

const HOW_TO_GET_A_TOKEN: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, and start again.
To try the games with no token, run `rocknroll play` (or `cargo run --release -- play`).";

/// Each value is checked when it is asked for, so a command trips only over what it needs.
pub struct Settings(HashMap<String, String>);

/// The bot's token. It has neither `Debug` nor `Display`, so it cannot be logged by accident.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn authorization(&self) -> String {
        format!("Bot {}", self.0)
    }
}

impl Settings {
    /// The environment wins over `.env`.
    pub fn load() -> Result<Settings> {
        let environment = KEYS.iter().filter_map(|&key| {
            Some((key.to_owned(), std::env::var_os(key)?.to_string_lossy().into_owned()))
        });
        Ok(Settings::new(env_file::read()?.into_iter().chain(environment)))
    }

    /// An empty value counts as unset, and a later one replaces an earlier.
    pub fn new(values: impl IntoIterator<Item = (String, String)>) -> Settings {
        // Some launchers, such as `docker run --env-file`, pass the quotes along.
        let values = values.into_iter().map(|(key, value)| (key, unquote(&value).to_owned()));
        Settings(values.filter(|(_, value)| !value.is_empty()).collect())
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn token(&self) -> Result<Token> {
        let Some(text) = self.get("DISCORD_TOKEN") else {
            bail!("DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}");
        };
        let token = match text.split_once(' ') {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => unquote(token),
            _ => text,
        };
        let is_part = |part: &str| {
            !part.is_empty()
                && part.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_=".contains(&b))
        };
        ensure!(
            token.split('.').count() == 3 && token.split('.').all(is_part),
            "DISCORD_TOKEN is a placeholder, or not a whole bot token: one has three parts joined by dots.\n{HOW_TO_GET_A_TOKEN}"
        );
        Ok(Token(token.to_owned()))
    }

    pub fn database(&self) -> Result<Location> {
        let url = self.get("DATABASE_URL").unwrap_or("sqlite://rocknroll.db");
        Location::parse(url).map_err(|problem| anyhow!("DATABASE_URL {problem}."))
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
        self.get("BOARDS_DIR").map(PathBuf::from)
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

    pub fn log_filter(&self) -> &str {
        self.get("RUST_LOG").unwrap_or("info")
    }
}

/// Takes off spaces and one pair of quotes, a word processor's curly ones included.
fn unquote(text: &str) -> &str {
    let text = text.trim();
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inner =
        pairs.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.unwrap_or(text).trim()
}
