//! What a value means, whichever launcher passed it.
//!
//! systemd takes off quotes but passes a comment along, and joins it to a quoted value with no
//! space between. `docker run --env-file` passes both.

use crate::base::fold::plain;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const DATABASE_ENDINGS: [&str; 4] = [".db", ".db3", ".sqlite", ".sqlite3"];

pub fn meant(key: &str, passed: &str) -> String {
    let is_path = matches!(key, "DATABASE_URL" | "BOARDS_DIR");
    let text: String =
        if is_path { passed.into() } else { passed.chars().filter_map(plain).collect() };
    let text = text.trim_matches(|c| matches!(plain(c), None | Some(' ')));
    // Pasting a whole line after the `=` that was there already
    let text = text.strip_prefix(key).and_then(|rest| rest.strip_prefix('=')).unwrap_or(text);
    let text = quoted(text).unwrap_or(text);
    let mut hashes = text.match_indices('#').map(|(at, _)| text.split_at(at));
    let comment = hashes.find(|(before, after)| match key {
        "DATABASE_URL" => ends_a_database(before, after),
        "BOARDS_DIR" => before.is_empty() || before.ends_with(char::is_whitespace),
        _ => true,
    });
    let value = comment.map_or(text, |(before, _)| before).trim();
    unquote(value.trim_end_matches([';', ','])).to_owned()
}

/// What is inside quotes that nothing but a comment follows.
fn quoted(text: &str) -> Option<&str> {
    QUOTES.iter().chain(&[('`', '`'), ('<', '>')]).find_map(|&(open, close)| {
        let (inside, rest) = text.strip_prefix(open)?.split_once(close)?;
        let rest = rest.trim_start_matches([';', ',']).trim();
        (rest.is_empty() || rest.starts_with('#')).then_some(inside)
    })
}

/// A `#` can also be part of a password, or of a path such as `C# bots/games #2.db`.
fn ends_a_database(before: &str, after: &str) -> bool {
    let is_file = |text: &str| {
        let path = text.split('?').next().unwrap_or(text).trim_end();
        DATABASE_ENDINGS.iter().any(|ending| path.ends_with(ending))
    };
    let is_spaced = before.is_empty() || before.ends_with(char::is_whitespace);
    if before.starts_with("postgres") && before.contains("://") {
        return is_spaced || !after.contains('@');
    }
    before.is_empty()
        || is_file(before)
        || (is_spaced && (after.starts_with("# ") || !is_file(after)))
}

/// Takes off spaces and one pair of quotes, a word processor's curly ones included.
pub fn unquote(text: &str) -> &str {
    let text = text.trim();
    let inner =
        QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.unwrap_or(text).trim()
}
