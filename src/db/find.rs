//! Which database a setting leads to, given what is on the disk, and telling the host so.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use percent_encoding::percent_decode_str;

use super::Location;
use super::location::{in_full, url_path};
use super::rescue::set_aside;
use super::watch::{beside, links};

/// The database that `meant` names, and warnings about it. The first release took `literal` for the
/// name, comment and all, and a database that it made there comes first.
pub fn find(meant: &str, literal: &str) -> Result<(Location, Vec<String>)> {
    let location = Location::parse(meant)?;
    let path = if let Location::File(path) = &location { Some(path.as_path()) } else { None };
    let odd = Some(literal_path(literal))
        .filter(|odd| holds_data(odd))
        .or_else(|| path.filter(|path| !holds_data(path)).and_then(with_a_comment));
    if let Some(odd) = odd.filter(|odd| Some(odd.as_path()) != path) {
        let warning = format!(
            "DATABASE_URL means {location}, but an earlier version kept the games in `{}`, so that is used. To change over, stop the bot and move that file",
            odd.display()
        );
        return Ok((Location::File(odd), vec![warning]));
    }

    let mut warnings = Vec::new();
    let usual = in_full(Path::new("rocknroll.db"));
    if path.is_some_and(|path| !holds_data(path)) && holds_data(&usual) {
        warnings
            .push(format!("{location} is new, and the games in {} are not used", usual.display()));
    }
    if path.is_some_and(|path| links(path) > 1) {
        warnings.push(format!(
            "{location} has a second name (a hard link). Opening it under that one would damage it"
        ));
    }
    Ok((location, warnings))
}

fn literal_path(text: &str) -> PathBuf {
    let path = match text.strip_prefix("sqlite:") {
        Some(rest) => {
            let path = rest.strip_prefix("//").unwrap_or(rest).split('?').next();
            percent_decode_str(path.unwrap_or_default()).decode_utf8_lossy()
        }
        None => text.into(),
    };
    // SQLite itself read these as addresses, which end at a `#`.
    match path.strip_prefix("file:").and_then(|rest| rest.split('#').next()) {
        Some(rest) => in_full(Path::new(&url_path(rest))),
        None => in_full(Path::new(&*path)),
    }
}

/// The one file called, say, `bot.db # scores`, though the comment has since been edited away.
fn with_a_comment(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?;
    let is_odd = |other: &PathBuf| {
        let rest = other.file_name().and_then(|other| other.to_str()?.strip_prefix(name));
        rest.is_some_and(|rest| {
            rest.trim_start().starts_with('#')
                && !["-wal", "-shm", "-lock"].iter().any(|ending| rest.ends_with(ending))
        })
    };
    let others = fs::read_dir(path.parent()?).ok()?.flatten().map(|entry| entry.path());
    let mut found = others.filter(is_odd).filter(|other| holds_data(other));
    found.next().filter(|_| found.next().is_none())
}

fn holds_data(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Whether opening it makes a new SQLite file.
pub(super) fn prepare(location: &Location) -> Result<bool> {
    let Location::File(path) = location else { return Ok(false) };
    // SQLite would discard the log, which holds the last games of a database that was moved.
    let log = beside(path, "-wal");
    if !holds_data(path) && holds_data(&log) {
        let kept = set_aside(&log)?;
        tracing::warn!(
            "{} has lost its database, and is kept as {}. If that was moved after a crash, its last games are in there",
            log.display(),
            kept.display()
        );
    }
    Ok(!holds_data(path))
}

pub(super) fn announce(location: &Location, is_new: bool) {
    match location {
        Location::Memory => {}
        _ if is_new => tracing::warn!(
            "created a new, empty database at {location}. If you expected games there, check the working folder and DATABASE_URL"
        ),
        _ => tracing::info!("using the database {location}"),
    }
}
