//! Undoes what chats, web pages and word processors do to TOML. Lines keep their numbers.

use crate::base::fold::plain;

const FENCE: &str = "```";

pub fn tidy(text: &str) -> String {
    // Word and web pages have line breaks of their own.
    let text =
        text.replace(['\u{b}', '\u{85}', '\u{2028}', '\u{2029}'], "\n").replace("&quot;", "\"");
    let mut in_long_string = false;
    let mut tidied = String::new();
    for line in unfenced(&text).lines() {
        let long_quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        if in_long_string || long_quotes > 0 {
            tidied.push_str(line);
        } else {
            tidied.push_str(&tidy_line(line));
        }
        in_long_string ^= long_quotes % 2 == 1;
        tidied.push('\n');
    }
    tidied
}

/// What is inside a code fence, without the talk around it.
fn unfenced(text: &str) -> String {
    let Some((before, rest)) = text.split_once(FENCE) else { return text.to_owned() };
    let rest = rest.trim_start_matches('`');
    match rest.split_once(FENCE) {
        Some((inside, _)) => "\n".repeat(before.matches('\n').count()) + inside,
        None => format!("{before}{rest}"),
    }
}

fn tidy_line(line: &str) -> String {
    let is_margin = |c| matches!(plain(c), None | Some(' ' | '>' | '`'));
    let line = line.trim_matches(is_margin);
    // A fence's language, which a chat's copy button also leaves behind.
    let (word, after) = line.split_once(' ').unwrap_or((line, ""));
    let is_language =
        ["toml", "ini", "text", "txt", "yaml", "~~~", "~~~toml"].contains(&&*word.to_lowercase());
    let mut rest = if is_language && !after.starts_with('=') { after } else { line };

    let mut tidied = String::new();
    while let Some(written) = rest.chars().next() {
        rest = &rest[written.len_utf8()..];
        match plain(written) {
            Some('/') if rest.starts_with('/') => return tidied,
            Some('#') => return format!("{tidied}#{}", rest.replace(char::is_control, " ")),
            Some(quote @ ('"' | '\'')) => {
                let in_list = !tidied.trim_end().ends_with('=');
                let Some((inside, after)) = string(rest, quote, in_list) else {
                    return format!("{tidied}{quote}{rest}");
                };
                let key = tidied.trim_end_matches([' ', '=']);
                let inside = if key.ends_with("theme") || key.ends_with("shape") {
                    inside.chars().filter_map(plain).collect::<String>().trim().to_lowercase()
                } else {
                    inside.to_owned()
                };
                let escaped = if quote == '"' {
                    inside.replace("\\\"", "\"")
                } else {
                    inside.replace('\\', "\\\\")
                };
                tidied.push_str(&format!("\"{}\"", escaped.replace('"', "\\\"")));
                rest = after;
            }
            // Markdown escapes brackets and underscores.
            None | Some('\\') => {}
            // Every key is in lower case, and word processors capitalise the start of a line.
            Some(c) => tidied.push(c.to_ascii_lowercase()),
        }
    }
    tidied
}

/// Splits at the quote that ends a string. One that more words follow is part of the text, as in
/// `‘It’s deep’`.
fn string(text: &str, quote: char, in_list: bool) -> Option<(&str, &str)> {
    let ends_here = |after: &str| {
        let after: String = after.chars().filter_map(plain).filter(|&c| c != ' ').collect();
        let next_key = after
            .strip_prefix(',')
            .map(|rest| rest.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_'));
        after.is_empty()
            || after.starts_with(['#', '}', ']', '='])
            || after.starts_with("//")
            || in_list && after.starts_with(',')
            || next_key.is_some_and(|rest| rest.is_empty() || rest.starts_with('='))
    };
    // No string of a board is longer, and each quote costs a look at the rest of the line.
    let quotes = text.char_indices().take(1024).filter(|&(_, c)| plain(c) == Some(quote));
    quotes
        .map(|(at, c)| (&text[..at], &text[at + c.len_utf8()..]))
        .find(|(_, after)| ends_here(after))
}
