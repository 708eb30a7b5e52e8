//! Reading a board file, however an editor saved it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};

use super::Board;
use super::pasted::tidy;

/// Every race stores its board's text.
const MAX_BYTES: usize = 16 * 1024;

/// The first bytes of files that get a `.toml` name without being text.
const NOT_TEXT: [(&[u8], &str); 9] = [
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"PK\x03\x04", "a word processor's document or a ZIP archive"),
    (b"\xd0\xcf\x11\xe0", "a Word document"),
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"\0\0\xfe\xff", "UTF-32"),
];

impl Board {
    /// Reads and checks a board file. An error names the file and, where it can, the line.
    pub fn read(path: &Path) -> anyhow::Result<Board> {
        read_bytes(path)
            .and_then(|bytes| Board::from_bytes(&bytes))
            .map_err(|error| anyhow!("{}: {error}", path.display()))
    }

    /// Checks a board as it was saved or pasted. An error names the line where it can.
    pub fn from_bytes(bytes: &[u8]) -> anyhow::Result<Board> {
        if let Some(kind) = foreign_kind(bytes) {
            bail!("this is {kind}; save the board as plain text, in UTF-8");
        }
        let too_big = || anyhow!("over the limit of {} KB", MAX_BYTES / 1024);
        ensure!(bytes.len() <= MAX_BYTES, too_big());
        let text = decode(bytes)?;
        ensure!(!text.trim().is_empty(), "the file is empty");
        // Only what is not a board as it stands is tidied, so tidying never changes a good one.
        let board = Board::parse(&text).or_else(|_| Board::parse(&tidy(&text)))?;
        // UTF-16 can grow on its way to UTF-8.
        ensure!(board.source.len() <= MAX_BYTES, too_big());
        Ok(board)
    }
}

fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    ensure!(fs::metadata(path)?.is_file(), "not an ordinary file");
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn foreign_kind(bytes: &[u8]) -> Option<&'static str> {
    let start = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
    match (NOT_TEXT.iter().find(|(mark, _)| start.starts_with(mark)), start.first()) {
        (Some((_, kind)), _) => Some(kind),
        (None, Some(b'<')) => Some("a web page or XML, not TOML"),
        (None, Some(b'{')) => Some("JSON, not TOML with its `key = value` lines"),
        _ => None,
    }
}

/// Text in UTF-8 or UTF-16, with any line endings.
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    Ok(unicode(bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}

fn unicode(bytes: &[u8]) -> anyhow::Result<String> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // TOML starts with an ASCII character, which gives away UTF-16 that has no mark.
        [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Ok(text.to_owned()),
            Err(error) => {
                let line = rest[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
                Err(anyhow!("line {line}: not UTF-8 text; save the file as UTF-8"))
            }
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> anyhow::Result<String> {
    let (pairs, odd) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok().filter(|_| odd.is_empty()).context("not valid UTF-16 text; save the file as UTF-8")
}
