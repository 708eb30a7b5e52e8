//! `RUST_LOG`, in the words of other logging libraries too.

use tracing_subscriber::filter::{LevelFilter, Targets};

/// The filter, and a warning for each part that is not understood.
pub fn read(text: &str) -> (Targets, Vec<String>) {
    let mut filter = Targets::new().with_default(LevelFilter::INFO);
    let mut warnings = Vec::new();
    let text = text.to_lowercase();
    for part in text.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()) {
        let (target, word) = part.split_once('=').unwrap_or(("", part));
        match (target.trim(), level(word.trim())) {
            ("", Some(level)) => filter = filter.with_default(level),
            (target, Some(level)) => filter = filter.with_target(target, level),
            ("", None) if word.starts_with(env!("CARGO_CRATE_NAME")) => {
                filter = filter.with_target(word, LevelFilter::TRACE)
            }
            (_, None) => {
                // Anything longer may be a secret on the wrong line.
                let word = if word.len() <= 20 { word } else { "…" };
                warnings.push(format!(
                    "RUST_LOG has `{word}`, which is not a level and is ignored. Use error, warn, info or debug"
                ));
            }
        }
    }
    (filter, warnings)
}

fn level(word: &str) -> Option<LevelFilter> {
    Some(match word {
        "off" | "none" | "silent" | "false" | "0" => LevelFilter::OFF,
        "error" | "errors" | "err" | "fatal" | "critical" | "crit" | "severe" | "1" => {
            LevelFilter::ERROR
        }
        "warn" | "warning" | "warnings" | "quiet" | "2" => LevelFilter::WARN,
        "info" | "information" | "informational" | "notice" | "on" | "true" | "3" => {
            LevelFilter::INFO
        }
        "debug" | "verbose" | "4" => LevelFilter::DEBUG,
        "trace" | "all" | "*" | "5" => LevelFilter::TRACE,
        _ => return None,
    })
}
