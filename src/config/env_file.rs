//! Reads `./.env` with dotenvy. Errors name a line or a key, and never repeat a value.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use crate::base::text;

const MAX_BYTES: usize = 1 << 20;

/// Empty if there is no such file. dotenvy's own loader would search the folders above too.
pub fn read() -> Result<String> {
    let path = Path::new(".env");
    if !path.try_exists().context("cannot read .env")? {
        return Ok(String::new());
    }
    let bytes = text::read(path, MAX_BYTES).context("cannot read .env")?;
    ensure!(
        bytes.len() <= MAX_BYTES,
        ".env is over the limit of 1 MB. It should be a few lines, like .env.example."
    );
    Ok(text::decode(&bytes))
}

/// Each variable in order, with its name in capitals.
pub fn parse(text: &str) -> Result<Vec<(String, String)>> {
    let variable = |parsed: dotenvy::Result<(String, String)>| {
        // dotenvy's error quotes the line, or the rest of the file.
        let (key, value) = parsed.map_err(|error| {
            let dotenvy::Error::LineParse(quoted, _) = error else { return anyhow!("cannot read .env") };
            let quoted = quoted.lines().next().unwrap_or_default().trim();
            let line = text.lines().position(|line| line.contains(quoted) && !line.starts_with('#')).unwrap_or(0) + 1;
            anyhow!(
                ".env line {line} cannot be read. Write KEY=value, with single quotes around a value that has a space, a `$` or a `\\`, and save the file as plain text."
            )
        })?;
        Ok((key.to_ascii_uppercase(), value))
    };
    dotenvy::from_read_iter(text.as_bytes()).map(variable).collect()
}

/// The last value of `key` as it is written, with no `$` or `\` given a meaning.
pub fn literal(text: &str, key: &str) -> Option<String> {
    // Characters that nobody types stand in for the two while dotenvy reads the rest.
    let disguised = text.replace('$', "\u{e000}").replace('\\', "\u{e001}");
    let values = dotenvy::from_read_iter(disguised.as_bytes()).flatten();
    let (_, value) =
        values.filter(|it| it.0.eq_ignore_ascii_case(key) && !it.1.is_empty()).last()?;
    Some(value.replace('\u{e000}', "$").replace('\u{e001}', "\\"))
}

/// Whether dotenvy has put nothing in place of a `$NAME` or `${NAME}` of this `literal` value.
pub fn lacks_a_variable(literal: &str, file: &[(String, String)]) -> bool {
    let is_set = |name: &str| {
        std::env::var_os(name).is_some_and(|value| !value.is_empty())
            || file.iter().any(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_empty())
    };
    let mut names = literal.split('$').skip(1).filter_map(|after| match after.strip_prefix('{') {
        Some(braced) => braced.split('}').next(),
        None => after.split(|c: char| !c.is_alphanumeric()).next(),
    });
    let was_quoted =
        file.iter().any(|(_, value)| value.contains('$') && *value == literal.replace("\\$", "$"));
    !was_quoted && names.any(|name| !is_set(name))
}
