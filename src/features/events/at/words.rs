//! Cutting a typed time into numbers and the words that a language's catalogue lists.

use crate::base::fold::fold;
use crate::ui::{Language, Words, say};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    /// Its value, and how many digits it was written with.
    Number(i64, usize),
    Mark(char),
    /// In seconds.
    Unit(i64),
    In,
    Am,
    Pm,
    /// An hour with a name, such as noon.
    Named(i64),
    /// Today is 0.
    DaysOn(i64),
    Tonight,
    /// Monday is 0.
    Weekday(i64),
    Month(i64),
    Next,
    Filler,
}

/// The name of a day of the week, from Monday as 0.
pub fn weekday(number: usize, language: Language) -> String {
    let days = say!(at_weekdays).plain(language);
    days.lines().nth(number).and_then(|day| day.split(',').next()).unwrap_or_default().to_owned()
}

fn vocabulary(language: Language) -> Vec<(String, Token)> {
    let mut known = Vec::new();
    let mut learn = |list: Words, meaning: &dyn Fn(i64) -> Token| {
        for (line, spellings) in (0..).zip(list.plain(language).lines()) {
            known.extend(spellings.split(',').map(|word| (fold(word), meaning(line))));
        }
    };
    let nth = |all: &[Token], line| all.get(line as usize).copied().unwrap_or(Token::Filler);
    learn(say!(at_weekdays), &Token::Weekday);
    learn(say!(at_months), &|line| Token::Month(line + 1));
    learn(say!(at_days), &Token::DaysOn);
    learn(say!(at_units), &|line| nth(&[1, MINUTE, HOUR, DAY, 7 * DAY].map(Token::Unit), line));
    learn(say!(at_hours), &|line| {
        nth(&[Token::Am, Token::Pm, Token::Named(12), Token::Named(24), Token::Tonight], line)
    });
    learn(say!(at_links), &|line| nth(&[Token::In, Token::Next, Token::Number(1, 1)], line));
    known.retain(|(word, _)| !word.is_empty());
    known.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
    known
}

/// `None` if any of `folded` means nothing in `language`. Words need no spaces between them,
/// since Chinese and Japanese have none.
pub fn tokens(folded: &str, language: Language) -> Option<Vec<Token>> {
    let (known, mut rest, mut tokens) = (vocabulary(language), folded, Vec::new());
    while let Some(first) = rest.chars().next() {
        let starts = |word: &str| {
            let goes_on = |after: &str| after.starts_with(char::is_lowercase);
            let is_part = |after| word.ends_with(char::is_lowercase) && goes_on(after);
            rest.strip_prefix(word).is_some_and(|after| !is_part(after))
        };
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (length, token) = match (known.iter().find(|(word, _)| starts(word)), first) {
            (Some((word, token)), _) => (word.len(), *token),
            (_, '0'..='9') => {
                (digits, Token::Number(rest[..digits].parse::<u32>().ok()?.into(), digits))
            }
            (_, ':' | '.' | '/' | '-') => (1, Token::Mark(first)),
            (_, ' ' | ',' | '"' | '`' | '@') => (1, Token::Filler),
            _ => return None,
        };
        rest = &rest[length..];
        // A full stop may also end an abbreviation, or the sentence.
        let is_stop = token == Token::Mark('.') && !rest.starts_with(|c: char| c.is_ascii_digit());
        tokens.extend((token != Token::Filler && !is_stop).then_some(token));
    }
    Some(tokens)
}
