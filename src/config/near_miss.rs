//! Variables and files that were probably meant as settings. They are named, and never used:
//! `BOT_TOKEN` may be another bot's, and its commands would be overwritten.

use std::fs;
use std::path::{Path, PathBuf};

use super::env_file::Line;
use super::{KEYS, has_a_tokens_shape, value};

const MAX_NAMED: usize = 20;

/// What other programs call each setting.
const OTHER_NAMES: [(&str, &str); 7] = [
    (
        "DISCORD_TOKEN",
        "TOKEN BOT_TOKEN DISCORD_BOT_TOKEN BOT_DISCORD_TOKEN CLIENT_TOKEN DISCORD_KEY DISCORD_API_KEY DISCORD_API_TOKEN",
    ),
    (
        "DATABASE_URL",
        "DATABASE DB DB_URL DB_URI DB_PATH DB_FILE DATABASE_PATH DATABASE_FILE SQLITE_PATH SQLITE_URL POSTGRES_URL",
    ),
    ("DISCORD_API_URL", "DISCORD_URL DISCORD_API DISCORD_API_BASE DISCORD_PROXY"),
    ("BOARDS_DIR", "BOARDS BOARDS_PATH BOARDS_FOLDER BOARDS_DIRECTORY"),
    ("SHARDS", "SHARD_COUNT SHARD_ID SHARD_IDS TOTAL_SHARDS"),
    ("METRICS_ADDR", "METRICS METRICS_ADDRESS METRICS_PORT METRICS_URL METRICS_HOST"),
    ("RUST_LOG", "LOG LOG_LEVEL RUST_LOG_LEVEL"),
];

/// Any name in `.env` that is not a setting, and those in the environment that are close to one.
pub fn variables(
    file: &[Line],
    environment: &[(String, String)],
    is_set: impl Fn(&str) -> bool,
) -> Vec<String> {
    let hint = |name: &str, value: &str| {
        Some(format!("is not read. Did you mean {}?", meant(name, value, &is_set)?))
    };
    let is_ours = |name: &str| KEYS.contains(&name);
    let in_file = file.iter().filter(|line| !is_ours(&line.key)).map(|line| {
        let name = if is_a_name(&line.key) { &line.key } else { "the text" };
        let hint = hint(&line.key, &line.value);
        let hint = hint.as_deref().unwrap_or("is not a setting of this bot, and is ignored");
        format!("{name} on .env line {} {hint}", line.number)
    });
    let in_environment =
        environment.iter().filter(|(name, _)| !is_ours(name) && is_a_name(name)).filter_map(
            |(name, value)| Some(format!("{name} in the environment {}", hint(name, value)?)),
        );
    let mut warnings: Vec<_> = in_file.chain(in_environment).collect();
    warnings.sort_by_key(|warning| !warning.ends_with('?'));
    warnings.truncate(MAX_NAMED);
    warnings
}

/// What comes before an `=` can also be a stray secret, which must not be repeated.
fn is_a_name(text: &str) -> bool {
    let is_word = |word: &str| word.len() <= 16 && word.chars().all(char::is_alphanumeric);
    (1..=40).contains(&text.len())
        && text.trim_start_matches('\u{feff}').split(['_', '-', ' ', '.']).all(is_word)
}

fn meant(name: &str, value: &str, is_set: impl Fn(&str) -> bool) -> Option<&'static str> {
    if name.len() > 40 {
        return None;
    }
    let letters = |name: &str| name.to_uppercase().replace(|c: char| !c.is_alphanumeric(), "");
    let name = letters(name);
    let name = name.trim_start_matches("ROCKNROLL");
    let misspelt = KEYS.into_iter().find(|key| {
        strsim::damerau_levenshtein(name, &letters(key)) <= if key.len() > 8 { 2 } else { 1 }
    });
    let value = value::meant("DISCORD_TOKEN", value);
    let holds_a_token = (50..100).contains(&value.len()) && has_a_tokens_shape(&value);
    let renamed = OTHER_NAMES.into_iter().find(|&(key, others)| {
        let fits = others.split(' ').any(|other| letters(other) == name);
        !is_set(key) && (fits || (key == "DISCORD_TOKEN" && holds_a_token))
    });
    misspelt.or(renamed.map(|(key, _)| key))
}

/// Files around the working folder that look as if they should be read.
pub fn files(has_token: bool, has_boards: bool) -> Vec<String> {
    let has_env = Path::new(".env").exists();
    let is_meant = |name: &String| {
        let name = name.to_lowercase();
        let is_variant = name.trim_matches(['.', ' ', '_']) == "env"
            || name.starts_with(".env.")
            || name.ends_with(".env");
        ["env.txt", "env.rtf"].contains(&name.trim_start_matches('.'))
            || (is_variant && !has_env && !has_token && name != ".env.example")
    };
    let names = entries(".").filter(|path| path.is_file());
    let names = names.filter_map(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    let mut warnings: Vec<_> = names
        .filter(is_meant)
        .map(|name| {
            format!("the file `{name}` is not read. If it holds the settings, rename it to .env")
        })
        .collect();
    if !has_token && !has_env {
        if Path::new(".env").is_symlink() {
            warnings.push(".env is a link to a file that does not exist".to_owned());
        } else if Path::new(".env.example").exists() {
            warnings.push(".env.example is not read. Copy it to .env".to_owned());
        }
        let starts = [std::env::current_dir(), std::env::current_exe()].into_iter().flatten();
        let folders: Vec<_> = starts
            .flat_map(|start| start.ancestors().map(Path::to_owned).collect::<Vec<_>>())
            .collect();
        if let Some(other) =
            folders.iter().map(|folder| folder.join(".env")).find(|file| file.is_file())
        {
            warnings.push(format!(
                "{} is not read: only the .env in the working folder is. Start the bot from there",
                other.display()
            ));
        }
    }
    if !has_boards
        && entries("boards").any(|path| path.extension().is_some_and(|end| end == "toml"))
    {
        warnings.push("the folder `boards` is not read until you set BOARDS_DIR=boards".to_owned());
    }
    warnings.truncate(MAX_NAMED);
    warnings
}

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
