//! The TOML parser's complaints, reworded for someone who is writing a board.

/// The right form of each key. The first three belong to the board, the last five to a showdown,
/// and the rest to a track.
const FORMS: [&str; 23] = [
    r#"title = "Moon Run""#,
    r#"about = "Two laps of the moon.""#,
    "place_points = [10, 7, 5]",
    r#"name = "Glacier""#,
    r#"theme = "space""#,
    r#"shape = "ring""#,
    "squares = 24",
    "laps = 2",
    "dice = 2",
    "doubles = 3",
    "bump = true",
    "exact = true",
    "target = 20",
    "tiger = { sleeps = 3, speed = 4 }",
    "jumps = [{ from = 2, to = 38 }, { from = 16, to = 6 }]",
    "pits = [17, 20]",
    "prizes = [{ at = 2, points = 3 }, { at = 5, points = -2 }]",
    "showdown = { rock = [4, 4, 5, 5, 5, 5], paper = [2, 3, 4, 5, 6, 7], scissors = [1, 1, 2, 7, 7, 7] }",
    "rock = [4, 4, 5, 5, 5, 5]",
    "paper = [2, 3, 4, 5, 6, 7]",
    "scissors = [1, 1, 2, 7, 7, 7]",
    "beat = 2",
    "hold = 1",
];
const BOARD_KEYS: usize = 3;
const SHOWDOWN_KEYS: usize = FORMS.len() - 5;

pub fn explain(source: &str, offset: usize, complaint: &str) -> String {
    let complaint =
        complaint.replace("expected i64", "expected a whole number").replace('\n', "; ");
    let named = |prefix| complaint.strip_prefix(prefix)?.split('`').next();
    let key = key_at(source, offset);
    if let Some(field) = named("unknown field `").filter(|&field| Some(field) == key) {
        let is_heading = source.get(..offset).is_some_and(|it| it.trim_end().ends_with('['));
        return match position(field) {
            _ if is_heading && ["showdown", "colours", "emoji"].contains(&field) => {
                format!("this belongs to a track: write [track.{field}]")
            }
            Some(..BOARD_KEYS) => format!("`{field}` belongs above the first [[track]] line"),
            Some(SHOWDOWN_KEYS..) => format!("`{field}` belongs below a [track.showdown] line"),
            Some(_) if complaint.contains("`scissors`") => {
                format!("`{field}` belongs above the [track.showdown] line")
            }
            Some(_) if complaint.contains("`tiles`") || complaint.contains("`scenery`") => {
                format!("`{field}` belongs above the [track.colours] and [track.emoji] lines")
            }
            Some(_) => format!("`{field}` belongs below a [[track]] line"),
            None => complaint,
        };
    }
    let missing = named("missing field `");
    if missing == Some("track") {
        return format!("{complaint}; add a [[track]] line, with its keys below it");
    }
    if key == Some("track") && missing.is_none() {
        return "expected a list: write [[track]] with double brackets, on a line of its own"
            .to_owned();
    }
    let Some(form) = missing.and_then(position).or(key.and_then(position)).map(|at| FORMS[at])
    else {
        return complaint;
    };
    if complaint.starts_with("duplicate key") {
        format!("{complaint}: give it once, as in `{form}`, or start another [[track]]")
    } else if form.contains('{') && missing.is_none() {
        // What the parser expected within the braces says less than the form does.
        format!("`{}` is written as `{form}`", key.unwrap_or_default())
    } else {
        format!("{complaint}; write it as in `{form}`")
    }
}

fn position(key: &str) -> Option<usize> {
    FORMS.iter().position(|form| form.split(' ').next() == Some(key))
}

/// The key or table whose line, or whose list of several lines, holds this byte.
fn key_at(source: &str, offset: usize) -> Option<&str> {
    let (before, after) = source.split_at_checked(offset)?;
    let through_line = &source[..before.len() + after.find('\n').unwrap_or(after.len())];
    let mut lines =
        through_line.lines().rev().map(|line| line.trim_start_matches([' ', '\t', '[']));
    let line = lines.find(|line| {
        let is_item = ["from", "to ", "to=", "at ", "at=", "points", "sleeps", "speed"]
            .iter()
            .any(|word| line.starts_with(word));
        line.starts_with(char::is_alphabetic) && !is_item
    })?;
    let line = line.strip_prefix("track.").unwrap_or(line);
    line.split(|c: char| !c.is_alphanumeric() && c != '_').next()
}
