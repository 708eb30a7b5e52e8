//! Messages as plain text.

use crate::chat::{Attachment, Message, count};
use crate::clock::Time;

/// The most of an attached file that is printed.
const FILE_LINES: usize = 60;

/// `name` gives the name behind a mention.
pub fn message(message: &Message, now: Time, name: impl Fn(i64) -> String) -> String {
    let mut lines = Vec::new();
    if let Some(call) = &message.call {
        let mentions: Vec<_> =
            call.players.iter().map(|player| format!("@{}", name(player.0))).collect();
        lines.push(format!("{} {}", mentions.join(" "), plain(&call.text, now)));
    }
    if !message.title.is_empty() {
        lines.push(format!("── {} ──", plain(&message.title, now)));
    }
    lines.push(plain(&message.body, now));
    match &message.attachment {
        Some(Attachment::Picture(picture) | Attachment::Thumbnail(picture)) => {
            lines.push(picture.text().trim_end().to_owned())
        }
        Some(Attachment::File { name, bytes }) => {
            let text = String::from_utf8_lossy(bytes).replace('\u{feff}', "");
            lines.push(format!("📎 {name}"));
            lines.extend(text.lines().take(FILE_LINES).map(str::to_owned));
            lines.extend(text.lines().nth(FILE_LINES).map(|_| "…".to_owned()));
        }
        None => {}
    }
    lines.push(message.footer.clone());
    lines.push(buttons(message));
    lines.retain(|line| !line.is_empty());
    format!("{}{}\n", if message.private { "(only you) " } else { "" }, lines.join("\n"))
}

pub fn buttons(message: &Message) -> String {
    let buttons = (1..)
        .zip(message.rows.iter().flatten())
        .map(|(number, button): (u32, _)| format!("[{number} {}]", button.label));
    buttons.collect::<Vec<_>>().join(" ")
}

/// Takes Discord's markdown off, leaving what is in code blocks alone.
fn plain(markdown: &str, now: Time) -> String {
    let parts = markdown.split("```").enumerate().map(|(index, part)| match index % 2 {
        0 => prose(part, now),
        _ => format!("    {}", part.trim()),
    });
    parts.collect()
}

fn prose(markdown: &str, now: Time) -> String {
    let mut text = String::new();
    let mut rest = markdown.chars();
    while let Some(c) = rest.next() {
        match c {
            '\\' => text.extend(rest.next()),
            '*' | '`' | '\u{2068}' | '\u{2069}' => {}
            '<' => {
                let tag: String = rest.by_ref().take_while(|&c| c != '>').collect();
                text.push_str(&countdown(&tag, now).unwrap_or_else(|| "this channel".to_owned()));
            }
            _ => text.push(c),
        }
    }
    text
}

fn countdown(tag: &str, now: Time) -> Option<String> {
    let seconds = tag.strip_prefix("t:")?.strip_suffix(":R")?.parse::<i64>().ok()? - now.0 / 1000;
    let span = match seconds.abs() {
        seconds @ ..100 => count(seconds, "second"),
        seconds => count((seconds + 30) / 60, "minute"),
    };
    Some(if seconds > 0 { format!("in {span}") } else { format!("{span} ago") })
}
