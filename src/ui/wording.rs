//! From words to text: in a language, with users' text kept literal, and within Discord's limits.

use std::fmt::Write;

use fluent_bundle::{FluentArgs, FluentValue};

use super::name::{is_tame, look};
use super::{Language, Message, Player, Words, clip, say, small, words};
use crate::art::font;
use crate::base::ids::UserId;

/// More mentions than this are in small print.
const FEW_MENTIONS: usize = 4;
/// What a phone has room for, of each of several names above a picture.
const SHORT_NAME: usize = 16;

/// How to put one message's words.
struct Wording {
    language: Language,
    markdown: bool,
    nameless: bool,
    longest_name: usize,
    /// What is added to the names that another player in the message shares.
    tags: Vec<(UserId, String)>,
}

impl Words {
    /// For where markdown is not read: buttons, suggestions, pictures, files and the terminal.
    pub fn plain(&self, language: Language) -> String {
        Wording {
            language,
            markdown: false,
            nameless: false,
            longest_name: usize::MAX,
            tags: Vec::new(),
        }
        .text(self)
    }

    /// For a picture: the words if its font can draw them, or else these signs.
    pub fn drawn_or(&self, language: Language, signs: &str) -> String {
        font::legible(&self.plain(language)).unwrap_or_else(|| signs.to_owned())
    }

    fn find_cast<'a>(&'a self, players: &mut Vec<&'a Player>, characters: &mut Vec<&'a Words>) {
        match self {
            Words::Player(player) if players.iter().all(|it| it.id != player.id) => {
                players.push(player)
            }
            Words::Character(name) => characters.push(name),
            Words::Phrase(_, arguments) => {
                arguments.iter().for_each(|(_, it)| it.find_cast(players, characters))
            }
            Words::Row(parts) => parts.iter().for_each(|part| part.find_cast(players, characters)),
            _ => {}
        }
    }
}

impl Message {
    /// All its text as markdown, with the longest names that let it fit `limit`.
    pub fn markdown(&self, limit: usize) -> String {
        let mut lines = Vec::from_iter(self.ping.iter().map(|ping| {
            let role = ping.role.map(|role| format!("<@&{role}> "));
            let mentions =
                role.into_iter().chain(ping.players.iter().map(|player| format!("<@{player}> ")));
            let line = words![Words::signs(mentions.collect::<String>()), &ping.text];
            if ping.players.len() > FEW_MENTIONS { small(line) } else { line }
        }));
        lines.extend((!self.title.is_blank()).then(|| words!["### ", &self.title]));
        lines.push(self.body.clone());
        lines.extend((!self.footer.is_blank()).then(|| small(self.footer.clone())));
        let words = Words::join(lines, "\n");
        let (mut players, mut characters) = (Vec::new(), Vec::new());
        words.find_cast(&mut players, &mut characters);
        let is_crowded = self.attachment.is_some() && players.len() + characters.len() > 2;
        let longest_name = if is_crowded { SHORT_NAME } else { usize::MAX };
        let mut wording = Wording {
            language: self.language,
            markdown: true,
            nameless: self.nameless,
            tags: tags(players, characters, longest_name, self.language),
            longest_name,
        };
        let mut text = unlisted(&wording.text(&words));
        for longest_name in [24, 16, 12, 8] {
            if text.encode_utf16().count() <= limit {
                break;
            }
            wording.longest_name = wording.longest_name.min(longest_name);
            text = unlisted(&wording.text(&words));
        }
        clip(text.trim(), limit)
    }
}

impl Wording {
    fn text(&self, words: &Words) -> String {
        let mut text = String::new();
        self.write(&mut text, words);
        text
    }

    fn write(&self, text: &mut String, words: &Words) {
        match words {
            Words::Signs(signs) => text.push_str(signs),
            // Writing to a `String` cannot fail.
            Words::Number(number) => write!(text, "{number}").unwrap_or(()),
            Words::Typed(_) if self.nameless => text.push('…'),
            Words::Player(_) if self.nameless => self.name(text, "…"),
            Words::Typed(typed) if self.markdown => {
                // At the start of a line, these would make a heading or a list.
                text.extend(typed.starts_with(['#', '-']).then_some('\\'));
                escape(text, typed)
            }
            Words::Typed(typed) => text.push_str(typed),
            Words::Player(player) => {
                match player.visible_name() {
                    Some(name) => self.name(text, &clip(name, self.longest_name)),
                    None => self.name(text, &say!(nameless).plain(self.language)),
                }
                if let Some((_, tag)) = self.tags.iter().find(|(id, _)| *id == player.id) {
                    text.push(' ');
                    escape(text, &format!("({})", clip(tag, self.longest_name)));
                }
            }
            Words::Character(name) => self.name(text, &name.plain(self.language)),
            Words::Row(parts) => parts.iter().for_each(|part| self.write(text, part)),
            Words::Phrase(id, arguments) => {
                let value = |words: &Words| match words {
                    Words::Number(number) => FluentValue::from(*number),
                    words => FluentValue::from(self.text(words)),
                };
                let arguments: FluentArgs =
                    arguments.iter().map(|(name, words)| (*name, value(words))).collect();
                self.language.write(text, id, &arguments);
            }
        }
    }

    fn name(&self, text: &mut String, name: &str) {
        if !self.markdown {
            return text.push_str(name);
        }
        text.push_str("**");
        escape(text, name);
        text.push_str("**");
    }
}

/// Discord would renumber lines that start with "5.", as a place does in German.
fn unlisted(text: &str) -> String {
    let line = |line: &str| match line.split_once(". ") {
        Some((place, rest)) if place.parse::<u8>().is_ok() => format!("{place}\\. {rest}"),
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').map(line).collect()
}

/// Tells namesakes apart by their usernames, or failing that by the ends of their ids.
fn tags(
    players: Vec<&Player>,
    characters: Vec<&Words>,
    longest_name: usize,
    language: Language,
) -> Vec<(UserId, String)> {
    if players.len() + characters.len() < 2 {
        return Vec::new();
    }
    let mut characters: Vec<_> = characters.iter().map(|name| name.plain(language)).collect();
    characters.sort_unstable();
    characters.dedup();
    let characters: Vec<_> = characters.iter().map(|name| look(name)).collect();
    let shown = |player: &Player| clip(player.visible_name().unwrap_or_default(), longest_name);
    let looks: Vec<_> = players.into_iter().map(|player| (look(&shown(player)), player)).collect();
    let tag = |(look, player): &(String, &Player)| {
        let mut namesakes =
            looks.iter().filter(|(its, other)| its == look && other.id != player.id).peekable();
        if namesakes.peek().is_none() && !characters.contains(look) {
            return None;
        }
        let handle =
            player.handle().filter(|&own| namesakes.all(|(_, other)| other.handle() != Some(own)));
        Some((
            player.id,
            handle.map_or_else(|| format!("#{:05}", player.id.0 % 100_000), str::to_owned),
        ))
    };
    looks.iter().filter_map(tag).collect()
}

/// Escapes whatever Discord would read as formatting, a mention, a link or an emoji code.
fn escape(text: &mut String, typed: &str) {
    // Unless isolated, a right-to-left name swaps places with the numbers beside it.
    let right_to_left = typed.contains(
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    );
    text.extend(right_to_left.then_some('\u{2068}'));
    let (mut dotted, mut characters) = (false, typed.chars().filter(|&c| is_tame(c)).peekable());
    while let Some(c) = characters.next() {
        // A slash after a dot could be part of an invite, which Discord would unfold.
        dotted |= c == '.';
        if (c == '/' && dotted)
            || r"\*_~`|<>[]@".contains(c)
            || (c == ':' && characters.peek() != Some(&' '))
        {
            text.push('\\');
        }
        text.push(c);
    }
    text.extend(right_to_left.then_some('\u{2069}'));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::UserId;
    use crate::ui::{Name, Player, ordinal};

    #[test]
    fn names_stay_literal() {
        for (name, shown) in [
            ("Ada", "**Ada**"),
            ("**a** `b` ||c||", r"**\*\*a\*\* \`b\` \|\|c\|\|**"),
            ("@everyone <@1>", r"**\@everyone \<\@1\>**"),
            ("[a](https://b.c)", r"**\[a\](https\://b.c)**"),
            ("a\n# b\u{202e}", "**a# b**"),
            ("ليلى", "**\u{2068}ليلى\u{2069}**"),
            ("discord.gg/a", r"**discord.gg\/a**"),
            (" \t", "**Nameless**"),
        ] {
            let player = Player { id: UserId(1), name: Name::new(name), handle: None };
            assert_eq!(Message::note(Words::Player(player)).markdown(2000), shown);
        }
    }

    #[test]
    fn what_the_font_lacks_gives_way_to_signs() {
        let drawn = |text| Words::typed(text).drawn_or(Language::ENGLISH, "★");
        assert_eq!(["Go 🎉 Юля", "Zoe\u{308}"].map(drawn), ["Go Юля", "Zoë"]);
        let east_asian = ["ゴール +3", "주사위", "骰子", "擲骰"];
        assert_eq!(east_asian.map(drawn), east_asian);
        assert_eq!(["ليلى", "🎉", ""].map(drawn), ["★"; 3]);
    }

    #[test]
    fn clipping_counts_an_emoji_twice() {
        assert_eq!(clip("🐎🐎", 4), "🐎🐎");
        assert_eq!(clip("🐎🐎🐎", 4), "🐎…");
    }

    #[test]
    fn a_place_does_not_start_a_list() {
        let message =
            Message { language: Language::find("de"), ..Message::note(words![ordinal(5), " ×"]) };
        assert_eq!(message.markdown(2000), r"5\. ×");
    }

    #[test]
    fn ordinals_know_the_teens() {
        let places = Words::join([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal), " ");
        assert_eq!(places.plain(Language::ENGLISH), "1st 2nd 3rd 4th 11th 12th 21st 113th");
    }
}
