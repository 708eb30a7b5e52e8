//! Reads `.env` as people save it. Errors name a line or a key, and never repeat a value.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};

use anyhow::{Context, Result, bail, ensure};

use super::KEYS;
use crate::base::fold::plain;

const MAX_BYTES: u64 = 1 << 20;
/// What comes before a variable's name in shells, unit files, Dockerfiles and lists.
const PREFIXES: [&str; 9] =
    ["export ", "set ", "setx ", "setenv ", "env ", "$env:", "environment=", "$", "- "];
const COMMENTS: [&str; 6] = ["#", "//", ";", "rem ", "@echo ", "```"];

pub struct Line {
    pub number: usize,
    /// In capitals.
    pub key: String,
    pub value: String,
    /// Whether the first release, which knew only `KEY=value`, passed over it in silence.
    pub was_skipped: bool,
}

pub fn read() -> Result<Vec<Line>> {
    let kind = match fs::metadata(".env") {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        found => found.context("cannot read .env")?.file_type(),
    };
    ensure!(!kind.is_dir(), ".env is a folder. It must be a text file, like .env.example.");
    // Opening a named pipe would wait for ever.
    ensure!(kind.is_file(), ".env is a pipe or a device. It must be an ordinary file.");
    let mut bytes = Vec::new();
    File::open(".env")
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .context("cannot read .env")?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        ".env is over the limit of 1 MB. It should be a few lines, like .env.example."
    );
    ensure!(
        !bytes.starts_with(b"{\\rtf") && !bytes.starts_with(b"PK\x03\x04"),
        ".env is a word processor's document. Save it as plain text."
    );
    parse(&decode(&bytes))
}

/// Windows PowerShell and Notepad write UTF-16 and byte-order marks.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}

pub fn parse(text: &str) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(|line| line.trim_matches(is_blank))) {
        if line.is_empty() || COMMENTS.iter().any(|mark| after(mark, line).is_some()) {
            continue;
        }
        let Some((key, value)) = split(line) else {
            bail!(
                ".env line {number} has no `=`. Write each setting as KEY=value, as in .env.example."
            );
        };
        let was_skipped = line.split_once('=').is_some_and(|(name, _)| {
            !name.trim_start_matches("export ").trim().eq_ignore_ascii_case(&key)
        });
        if !KEYS.contains(&key.as_str()) {
            lines.push(Line { number, key, value: value.to_owned(), was_skipped });
            continue;
        }
        // Appending to a file from another shell is the usual way to get these.
        if value.contains(['\0', '\u{fffd}']) {
            bail!(
                ".env line {number} ({key}) has characters that cannot be read. Save the file as UTF-8."
            );
        }
        let Some(value) = read_value(value.trim()) else {
            bail!(
                ".env line {number} ({key}) has a quote that is not closed. Close it, or leave the quotes out."
            );
        };
        lines.push(Line { number, key, value, was_skipped });
    }
    Ok(lines)
}

fn is_blank(c: char) -> bool {
    c != '\0' && matches!(plain(c), None | Some(' '))
}

fn after<'a>(prefix: &str, line: &'a str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The name and the value, in whichever language's way of setting a variable.
fn split(line: &str) -> Option<(String, &str)> {
    let is_quote = |c| matches!(plain(c), Some('"' | '\'' | '`'));
    let name = |text: &str| {
        let letters = text.chars().filter(|&c| !is_quote(c)).filter_map(plain);
        letters.collect::<String>().trim().to_ascii_uppercase()
    };
    let mut line = line;
    while let Some(rest) = PREFIXES.iter().find_map(|prefix| after(prefix, line)) {
        line = rest.trim_start();
    }
    // Only after one of our own names can a colon or a space stand for `=`.
    let ours =
        |marks: &[char]| line.split_once(marks).filter(|(key, _)| KEYS.contains(&&*name(key)));
    let (key, mut value) = ours(&['=', '＝', ':'])
        .or_else(|| ours(&[' ', '\t']))
        .or_else(|| line.split_once('='))
        .or_else(|| line.split_once(": "))?;
    // A quote that opens before the name and has not closed is around the whole line.
    if key.chars().filter(|&c| is_quote(c)).count() == 1 {
        value = value.rfind(is_quote).map_or(value, |end| &value[..end]);
    }
    Some((name(key), value))
}

/// dotenvy has the first word, except where it would mangle a Windows path or a password (it
/// gives `\` and `$` a meaning) or refuse a bare space. Those values are taken as written.
fn read_value(written: &str) -> Option<String> {
    let line = format!("VALUE={written}");
    if !written.contains(['\\', '$'])
        && let Some(Ok((_, value))) = dotenvy::from_read_iter(line.as_bytes()).next()
    {
        return Some(value);
    }
    let value = match written.chars().next() {
        Some(quote @ ('"' | '\'')) => written[1..].split_once(quote)?.0,
        _ => written.split(" #").next()?,
    };
    Some(value.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(bytes: &[u8]) -> String {
        parse(&decode(bytes)).unwrap().pop().unwrap().value
    }

    #[test]
    fn values_are_read_as_people_mean_them() {
        for (line, meant) in [
            ("DISCORD_TOKEN=a.b.c\r\n", "a.b.c"),
            ("\u{feff}DISCORD_TOKEN = \"a.b.c\" # mine", "a.b.c"),
            ("# note\rexport discord_token='a.b.c'\r", "a.b.c"),
            ("DISCORD_TOKEN=Bot a.b.c # mine", "Bot a.b.c"),
            (r"BOARDS_DIR=C:\new boards", r"C:\new boards"),
            (r#"BOARDS_DIR="C:\new\""#, r"C:\new\"),
            ("DATABASE_URL=postgres://me:pa$word@db/x", "postgres://me:pa$word@db/x"),
            ("SHARDS=", ""),
        ] {
            assert_eq!(value(line.as_bytes()), meant, "{line}");
        }
    }

    #[test]
    fn utf16_is_read_in_either_order_with_or_without_a_mark() {
        for text in ["\u{feff}SHARDS=0/1\r\n", "SHARDS=0/1"] {
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(value(&text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()), "0/1");
            }
        }
    }

    #[test]
    fn errors_name_the_line_and_keep_the_value_out() {
        for text in
            ["\nsecret.b.c", "\nDISCORD_TOKEN=\"secret.b.c\nSHARDS=", "\nDISCORD_TOKEN=secret\0"]
        {
            let error = parse(text).err().unwrap().to_string();
            assert!(error.contains("line 2") && !error.contains("secret"), "{error}");
        }
    }
}
