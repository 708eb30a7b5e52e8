//! The architecture's rules about who may import what.

use std::fs;
use std::path::Path;

/// Each source file's path under `src`, and its text up to its tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.to_string_lossy().replace('\\', "/").trim_start_matches("src/").to_owned();
        if name.ends_with("tests") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if name.ends_with(".rs") && !name.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            found.push((name, text.split("mod tests {").next().unwrap().to_owned()));
        }
    }
    found
}

#[track_caller]
fn forbid(applies: impl Fn(&str) -> bool, words: &[&str]) {
    let files: Vec<_> =
        sources(Path::new("src")).into_iter().filter(|(name, _)| applies(name)).collect();
    assert!(!files.is_empty());
    for (name, text) in files {
        assert_eq!(words.iter().find(|word| text.contains(**word)), None, "in {name}");
    }
}

#[test]
fn rules_are_pure() {
    let impure = [
        "async ",
        "sqlx",
        "tokio",
        "serenity",
        "rand::",
        "jiff",
        "clock::",
        "std::time",
        "std::fs",
        "Context",
    ];
    forbid(|name| name.contains("/rules") || name.starts_with("rps/adaptive"), &impure);
}

#[test]
fn only_the_discord_front_end_imports_serenity() {
    forbid(|name| !name.starts_with("discord/"), &["serenity::"]);
}

#[test]
fn dependencies_point_one_way() {
    let layers: [&[&str]; 9] = [
        &["chat", "db"],
        &["games", "servers"],
        &["scores"],
        &["rps", "race"],
        &["tournament"],
        &["any_game"],
        &["admin"],
        &["bot"],
        &["discord", "terminal"],
    ];
    for (depth, layer) in layers.iter().enumerate().take(layers.len() - 1) {
        let above: Vec<_> =
            layers[depth + 1..].concat().iter().map(|module| format!("crate::{module}")).collect();
        forbid(
            |name| layer.iter().any(|module| name.starts_with(module)),
            &above.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn every_file_says_what_it_is_for() {
    for (name, text) in sources(Path::new("src")) {
        assert!(text.starts_with("//! "), "{name}");
    }
}
