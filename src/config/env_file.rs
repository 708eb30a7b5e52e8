//! Reads `.env` as people save it. Errors name a line or a key, and never repeat a value.

use std::io::ErrorKind;

use anyhow::{Context, Result, bail};

use super::KEYS;

pub fn read() -> Result<Vec<(String, String)>> {
    match std::fs::read(".env") {
        Ok(bytes) => parse(&decode(&bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            if std::fs::exists(".env.txt").unwrap_or(false) {
                eprintln!("note: .env.txt is not read. Rename it to .env.");
            }
            Ok(Vec::new())
        }
        Err(error) => Err(error).context("cannot read .env"),
    }
}

/// Windows PowerShell and Notepad write UTF-16 and byte-order marks.
fn decode(bytes: &[u8]) -> String {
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

fn parse(text: &str) -> Result<Vec<(String, String)>> {
    let mut values = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((key, value)) = line.split_once('=') else {
            bail!(
                ".env line {number} has no `=`. Write each setting as KEY=value, as in .env.example."
            );
        };
        let key = key.trim_start_matches("export ").trim().to_ascii_uppercase();
        if !KEYS.contains(&key.as_str()) {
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
        values.push((key, value));
    }
    Ok(values)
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
        parse(&decode(bytes)).unwrap().pop().unwrap().1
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
            let error = parse(text).unwrap_err().to_string();
            assert!(error.contains("line 2") && !error.contains("secret"), "{error}");
        }
    }
}
