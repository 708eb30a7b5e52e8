//! Which files in the boards folder are boards, and why the others are not.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

/// The folder may be a project's or a home folder, with thousands of other things in it.
const MAX_NAMED: usize = 20;
const MAX_DEPTH: usize = 3;
const MAX_SEARCHED: usize = 200;
/// What belongs beside boards: their pictures and notes, a database, and Windows' own files.
const BYSTANDERS: [&str; 10] =
    [".png", ".jpg", ".jpeg", ".gif", ".md", ".db", "-wal", "-shm", "-lock", "desktop.ini"];

pub struct Listing {
    pub boards: Vec<PathBuf>,
    /// A line for each file that may have been meant as a board.
    pub skipped: Vec<String>,
}

pub fn list(dir: &Path) -> anyhow::Result<Listing> {
    ensure!(!dir.is_file(), "this is a file; BOARDS_DIR names the folder that holds the boards");
    let mut paths = fs::read_dir(dir)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| anyhow!("cannot read this folder: {error}"))?;
    paths.sort();

    let (mut boards, mut skipped) = (Vec::new(), Vec::new());
    let mut skip = |path: &Path, why| skipped.push(format!("{} is skipped: {why}", path.display()));
    for path in paths {
        let name = lower_name(&path);
        if name.starts_with('.') {
            // Editors and macOS leave hidden files with the same ending.
            if name.ends_with(".toml") && !name.starts_with("._") && !name.starts_with(".#") {
                skip(&path, "a name that starts with a dot is hidden; rename the file");
            }
        } else if path.is_dir() {
            for board in boards_within(&path, MAX_DEPTH, &mut { MAX_SEARCHED }) {
                skip(&board, "subfolders are not read; move it up into the boards folder");
            }
        } else if name.ends_with(".toml") {
            boards.push(path);
        } else if !BYSTANDERS.iter().any(|ending| name.ends_with(ending)) {
            skip(&path, "if it is a board, its name must end in .toml");
        }
    }
    if skipped.len() > MAX_NAMED {
        // The likeliest boards are the ones to name.
        skipped.sort_by_key(|line| {
            !line.split(" is skipped").take(1).any(|path| path.contains(".toml"))
        });
        let more = skipped.split_off(MAX_NAMED).len();
        skipped.push(format!("{more} more in {} are skipped", dir.display()));
    }
    Ok(Listing { boards, skipped })
}

fn boards_within(dir: &Path, depth: usize, budget: &mut usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten().take(*budget);
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    *budget -= paths.len();
    paths.sort();
    let mut found = Vec::new();
    for path in paths.into_iter().filter(|path| !lower_name(path).starts_with('.')) {
        if depth > 1 && path.is_dir() {
            found.extend(boards_within(&path, depth - 1, budget));
        } else if lower_name(&path).contains(".toml") {
            found.push(path);
        }
    }
    found
}

fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
