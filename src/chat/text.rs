//! Users' names and words, kept literal in Discord's markdown, and small turns of phrase.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::UserId;

/// A display name. Formatting it gives bold, escaped markdown, so the safe use is the easy one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    pub fn new(name: &str) -> Name {
        let name: String = name.chars().filter(|&c| is_tame(c)).take(32).collect();
        Name(match name.trim() {
            "" => "Nameless".to_owned(),
            name => name.to_owned(),
        })
    }

    /// Stands in for someone who used `/privacy delete`.
    pub fn deleted() -> Name {
        Name::new("Deleted player")
    }

    pub fn shortened(&self, length: usize) -> Name {
        Name(clip(&self.0, length))
    }

    /// The name itself, for places that are not markdown.
    pub fn raw(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "**{}**", literal(&self.0))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    pub name: Name,
}

/// Line breaks and direction overrides would reach beyond the name that holds them.
fn is_tame(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes whatever Discord would read as formatting, a mention, a link or an emoji code.
/// Headings and lists need the start of a line, which users' text is never given.
pub fn literal(text: &str) -> String {
    let mut escaped = String::new();
    let mut characters = text.chars().filter(|&c| is_tame(c)).peekable();
    while let Some(c) = characters.next() {
        if r"\*_~`|<>[]@".contains(c) || (c == ':' && characters.peek() != Some(&' ')) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    // Unless isolated, a right-to-left name swaps places with the numbers beside it.
    let right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if escaped.contains(right_to_left) {
        escaped = format!("\u{2068}{escaped}\u{2069}");
    }
    escaped
}

/// What someone typed, short and safe enough to repeat in a refusal.
pub fn quoted(typed: &str) -> String {
    format!("“{}”", literal(&clip(typed.trim(), 40)))
}

/// Shortens `text` to `limit`, counted in UTF-16 units: the strictest way Discord might count.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut units = 0;
    let kept = text.chars().take_while(|c| {
        units += c.len_utf16();
        units < limit
    });
    kept.chain(['…']).collect()
}

/// Writes a long list with the longest names that still let all of it fit a card.
pub fn fit_names(write: impl Fn(usize) -> Vec<String>) -> Vec<String> {
    let fits = |lines: &Vec<String>| {
        lines.iter().map(|line| line.encode_utf16().count() + 1).sum::<usize>() <= 3400
    };
    [64, 24, 16].into_iter().map(&write).find(fits).unwrap_or_else(|| write(12))
}

/// "1 point", "3 points".
pub fn count(number: impl fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// "rock, paper or scissors".
pub fn either(choices: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let mut choices: Vec<_> = choices.into_iter().map(|c| c.to_string()).collect();
    match choices.pop() {
        Some(last) if !choices.is_empty() => format!("{} or {last}", choices.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn ordinal(place: u32) -> String {
    let suffix = match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}

/// A place at the head of a line. Not "4.", which Discord would renumber as a list.
pub fn medal(place: u32) -> String {
    match place {
        1 => "🥇".to_owned(),
        2 => "🥈".to_owned(),
        3 => "🥉".to_owned(),
        _ => ordinal(place),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_literal() {
        for (name, shown) in [
            ("Ada", "**Ada**"),
            ("**a** `b` ||c||", r"**\*\*a\*\* \`b\` \|\|c\|\|**"),
            ("@everyone <@1>", r"**\@everyone \<\@1\>**"),
            ("[a](https://b.c)", r"**\[a\](https\://b.c)**"),
            ("a\n# b\u{202e}", "**a# b**"),
            ("ليلى", "**\u{2068}ليلى\u{2069}**"),
            (" \t", "**Nameless**"),
        ] {
            assert_eq!(Name::new(name).to_string(), shown);
        }
    }

    #[test]
    fn clipping_counts_an_emoji_twice() {
        assert_eq!(clip("🐎🐎", 4), "🐎🐎");
        assert_eq!(clip("🐎🐎🐎", 4), "🐎…");
    }

    #[test]
    fn ordinals_know_the_teens() {
        let places = [1, 2, 3, 4, 11, 12, 21, 113].map(ordinal);
        assert_eq!(places.join(" "), "1st 2nd 3rd 4th 11th 12th 21st 113th");
    }
}
