//! Reading a board file, however an editor saved it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};

use super::Board;

/// Every race stores its board's text.
const MAX_BYTES: usize = 16 * 1024;

impl Board {
    /// Reads and checks a board file. An error names the file and, where it can, the line.
    pub fn read(path: &Path) -> anyhow::Result<Board> {
        read_text(path)
            .and_then(|source| Board::parse(&source))
            .map_err(|error| anyhow!("{}: {error}", path.display()))
    }
}

fn read_text(path: &Path) -> anyhow::Result<String> {
    // Opening a named pipe would wait for ever.
    ensure!(fs::metadata(path)?.is_file(), "not an ordinary file");
    let too_big = || anyhow!("over the limit of {} KB", MAX_BYTES / 1024);
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, too_big());
    let text = decode(&bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    // UTF-16 can grow on its way to UTF-8.
    ensure!(text.len() <= MAX_BYTES, too_big());
    Ok(text)
}

fn decode(bytes: &[u8]) -> anyhow::Result<String> {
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
