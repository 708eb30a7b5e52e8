//! Settings: from the environment and `.env` to typed values, with errors that name the fix.

pub mod env_file;
mod misread;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use reqwest::Url;
use tracing_subscriber::filter::LevelFilter;

use crate::base::fold::plain;
use crate::base::shards::Shards;
use crate::db::{self, Location};

/// Declares each setting once: for clap, which reads it from the environment, and for `.env`.
macro_rules! variables {
    ($($field:ident = $key:literal, $about:literal;)*) => {
        const KEYS: &[&str] = &[$($key),*];

        #[derive(clap::Args)]
        pub struct Variables {$(
            #[arg(long, env = $key, help = $about, global = true, hide_env_values = true)]
            $field: Option<OsString>,
        )*}

        impl Variables {
            fn given(self) -> impl Iterator<Item = (String, String)> {
                let text = |value: OsString| value.to_string_lossy().into_owned();
                [$(self.$field.map(|value| ($key.to_owned(), text(value)))),*].into_iter().flatten()
            }
        }
    };
}

variables! {
    discord_token = "DISCORD_TOKEN", "The bot's token. Keep it off the command line, which others can see";
    database_url = "DATABASE_URL", "sqlite://FILE or postgres://USER:PASSWORD@HOST/DATABASE";
    boards_dir = "BOARDS_DIR", "A folder of your own boards";
    metrics_addr = "METRICS_ADDR", "Where to serve /healthz and /metrics, such as 127.0.0.1:9100";
    shards = "SHARDS", "This process's gateway shards, such as 0-3/16";
    discord_api_url = "DISCORD_API_URL", "An origin to use in place of Discord's";
    rust_log = "RUST_LOG", "error, warn, info or debug";
}

const DEFAULT_DATABASE: &str = "sqlite://rocknroll.db";

const HOW_TO_GET_A_TOKEN: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named exactly .env (not .env.txt) in this folder, and start again.
To try the games with no token, run `rocknroll play` (or `cargo run --release -- play`).";

/// Each value is checked when it is asked for, so a command trips only over what it needs.
pub struct Settings {
    values: HashMap<String, String>,
    /// `DATABASE_URL` with any comment, `~` or `$` still in it.
    literal_database: Option<String>,
    warnings: Vec<String>,
}

/// The bot's token. It has neither `Debug` nor `Display`, so it cannot be logged by accident.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl Settings {
    /// From `.env` and the environment, which wins.
    pub fn load(environment: Variables) -> Result<Settings> {
        Settings::from_file(&env_file::read()?, environment.given())
    }

    fn from_file(
        text: &str,
        environment: impl Iterator<Item = (String, String)>,
    ) -> Result<Settings> {
        let (file, environment) = (env_file::parse(text)?, Settings::new(environment));
        let mut warnings = Vec::new();
        for (key, value) in &file {
            ensure!(
                !value.starts_with("DATABASE_URL="),
                "a line of .env has something before DATABASE_URL. Start that line with the name."
            );
            if KEYS.contains(&key.as_str()) {
                ensure!(
                    !value.contains(['\0', '\u{fffd}']),
                    "{key} in .env has characters that cannot be read. Save the file as UTF-8."
                );
            // Anything longer, or with a dot, may be a secret on the wrong side of an `=`.
            } else if key.len() <= 24
                && !key.contains('.')
                && !text.contains(&format!("${{{key}}}"))
            {
                warnings
                    .push(format!("{key} in .env is not a setting of this bot, and is ignored"));
            }
        }
        let literal_database = env_file::literal(text, "DATABASE_URL");
        ensure!(
            environment.get("DATABASE_URL").is_some()
                || !literal_database
                    .as_ref()
                    .is_some_and(|it| env_file::lacks_a_variable(it, &file)),
            "DATABASE_URL in .env names a variable that expands to nothing. Set it, write it as `${{NAME}}`, or put single quotes around a `$` that means itself."
        );
        let mut settings = Settings { warnings, literal_database, ..Settings::new(file) };
        settings.values.extend(environment.values);
        settings.literal_database = environment.literal_database.or(settings.literal_database);
        Ok(settings)
    }

    /// An empty value counts as unset, and a later one replaces an earlier.
    pub fn new(variables: impl IntoIterator<Item = (String, String)>) -> Settings {
        let (mut values, mut literal_database) = (HashMap::new(), None);
        for (key, passed) in variables {
            if key == "DATABASE_URL" && !passed.trim().is_empty() {
                literal_database = Some(unquoted(&passed).to_owned());
            }
            match meant(&key, &passed) {
                "" => {}
                value => _ = values.insert(key.clone(), value.to_owned()),
            }
        }
        Settings { values, literal_database, warnings: Vec::new() }
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    /// Whatever may not be as the host meant it, for the log and for `doctor` alike.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = self.warnings.clone();
        if self.get("RUST_LOG").is_some_and(|level| log_level(level).is_none()) {
            warnings.push(
                "RUST_LOG is not a level, and is ignored. Use error, warn, info or debug"
                    .to_owned(),
            );
        }
        if let Ok(Location::File(path)) = self.database()
            && !db::holds_data(&path)
            && db::holds_data(Path::new("rocknroll.db"))
        {
            warnings.push(format!(
                "{} is new, and the games in rocknroll.db are not used",
                path.display()
            ));
        }
        warnings
    }

    pub fn token(&self) -> Result<Token> {
        let Some(text) = self.get("DISCORD_TOKEN") else {
            bail!("DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}");
        };
        let token = match text.split_once(' ') {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => unquoted(token),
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
        let meant = self.get("DATABASE_URL").unwrap_or(DEFAULT_DATABASE);
        let location =
            Location::parse(meant).map_err(|problem| anyhow!("DATABASE_URL {problem}."))?;
        if let Location::File(path) = &location
            && let Some(old) =
                misread::find(self.literal_database.as_deref().unwrap_or(meant), path)
        {
            let [old, path] =
                [&old, path].map(|it| it.display().to_string().replace('\'', r"'\''"));
            bail!(
                "DATABASE_URL means {location}, but an earlier version kept the games under another name.\nMove that file, and its -wal file if it has one: mv -i '{old}' '{path}'"
            );
        }
        Ok(location)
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
        let meant = self.get("BOARDS_DIR")?;
        let [whole, cut] = [meant, meant.split('#').next()?].map(db::with_home);
        Some(if cut.is_dir() && !whole.is_dir() { cut } else { whole })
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

    pub fn log_level(&self) -> LevelFilter {
        self.get("RUST_LOG").and_then(log_level).unwrap_or(LevelFilter::INFO)
    }
}

fn has_a_tokens_shape(text: &str) -> bool {
    let is_part = |part: &str| {
        !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_=".contains(&b))
    };
    text.split('.').count() == 3 && text.split('.').all(is_part)
}

/// Libraries never log, so only a bare level or one for this crate counts.
fn log_level(text: &str) -> Option<LevelFilter> {
    let level = |part: &str| match part.trim().trim_start_matches("rocknroll=") {
        "warning" => Some(LevelFilter::WARN),
        "verbose" => Some(LevelFilter::DEBUG),
        "" => None,
        word => word.parse().ok(),
    };
    text.to_lowercase().rsplit(',').find_map(level)
}

/// A value without the quotes and the trailing comment that systemd and Compose pass along.
/// systemd joins a comment to a quoted value with no space between.
fn meant<'a>(key: &str, passed: &'a str) -> &'a str {
    // As copied from code, where it would otherwise name a new and empty database.
    let text = unquoted(passed.trim_end().trim_end_matches([';', ',']));
    let mut hashes = text.match_indices('#').map(|(at, _)| text.split_at(at));
    // A `#` can also be part of a password, or of a path such as `C# bots/games #2.db`.
    let comment = hashes.find(|&(before, after)| {
        let is_spaced = before.is_empty() || before.ends_with(char::is_whitespace);
        match key {
            "DATABASE_URL" if before.is_empty() || Location::is_whole(before) => true,
            "DATABASE_URL" => is_spaced && (after.starts_with("# ") || !Location::is_whole(after)),
            "BOARDS_DIR" => is_spaced,
            _ => true,
        }
    });
    unquoted(comment.map_or(text, |(before, _)| before))
}

/// What is inside a pair of quotes, a word processor's included, that only a comment follows.
fn unquoted(text: &str) -> &str {
    let text = text.trim_matches(|c| matches!(plain(c), None | Some(' ')));
    let inside =
        [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].iter().find_map(|&(open, close)| {
            let (inside, rest) = text.strip_prefix(open)?.split_once(close)?;
            (rest.is_empty() || rest.trim_start().starts_with('#')).then_some(inside)
        });
    inside.unwrap_or(text).trim()
}
