//! Cutting a typed time into numbers and the words that a language's catalogue lists.

use super::hour::Part;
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
    Half,
    In,
    During(Part),
    /// An hour with a name, such as noon.
    Named(i64),
    /// Today is 0.
    DaysOn(i64),
    /// Today, and this part of it.
    Today(Part),
    /// Monday is 0.
    Weekday(i64),
    Month(i64),
    Next,
    And,
    This,
    Every,
    /// What ends a date or an hour: the last dot of `18.01.`, or the "on" of "20h on 15 May".
    Stop,
    Filler,
}

/// The name of a day of the week, from Monday as 0.
pub fn weekday(number: usize, language: Language) -> String {
    let days = say!(at_weekdays).plain(language);
    days.lines().nth(number).and_then(|day| day.split(',').next()).unwrap_or_default().to_owned()
}

/// The same word can mean a length of time in one and a time of day in the other.
#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    Span,
    Moment,
}

/// The words of one language in one sense, the longest first.
pub struct Vocabulary {
    known: Vec<(String, Token)>,
    sense: Sense,
}

pub fn vocabulary(language: Language, sense: Sense) -> Vocabulary {
    use Part::*;
    let mut known = Vec::new();
    let mut learn = |list: Words, meaning: &dyn Fn(i64) -> Token| {
        for (line, spellings) in (0..).zip(list.plain(language).lines()) {
            known.extend(spellings.split(',').map(|word| (fold(word), meaning(line))));
        }
    };
    let nth = |all: &[Token], line| all.get(line as usize).copied().unwrap_or(Token::Filler);
    if sense == Sense::Span {
        let units = [1, MINUTE, HOUR, DAY, 7 * DAY].map(Token::Unit);
        learn(say!(at_units), &|line| nth(&units, line));
    } else {
        let parts = [Am, Morning, Daytime, Pm, Evening, Night].map(Token::During);
        let hours =
            [Token::Named(12), Token::Named(24), Token::Today(Night), Token::Today(Morning)];
        learn(say!(at_weekdays), &Token::Weekday);
        learn(say!(at_months), &|line| Token::Month(line + 1));
        learn(say!(at_days), &Token::DaysOn);
        learn(say!(at_signs), &|line| nth(&[MINUTE, HOUR, DAY].map(Token::Unit), line));
        learn(say!(at_parts), &|line| nth(&parts, line));
        learn(say!(at_hours), &|line| nth(&hours, line));
    }
    learn(say!(at_numbers), &|line| Token::Number(line + 1, 1));
    learn(say!(at_links), &|line| {
        nth(&[Token::In, Token::Next, Token::Half, Token::And, Token::This, Token::Every], line)
    });
    known.retain(|(word, _)| !word.is_empty());
    known.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
    Vocabulary { known, sense }
}

/// `None` if any of `folded` means nothing here. Words need no spaces between them,
/// since Chinese and Japanese have none.
pub fn tokens(folded: &str, &Vocabulary { ref known, sense }: &Vocabulary) -> Option<Vec<Token>> {
    let (mut rest, mut tokens, mut is_closed) = (folded, Vec::new(), false);
    while let Some(first) = rest.chars().next() {
        let starts = |(word, token): &&(String, Token)| {
            // A half can be joined to its unit, as in `полчаса`.
            let goes_on =
                |after: &str| *token != Token::Half && after.starts_with(char::is_lowercase);
            let is_part = |after| word.ends_with(char::is_lowercase) && goes_on(after);
            rest.strip_prefix(word.as_str()).is_some_and(|after| !is_part(after))
        };
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let (length, token) = match (known.iter().find(starts), first) {
            (Some((word, token)), _) => (word.len(), *token),
            (_, '0'..='9') => {
                (digits, Token::Number(rest[..digits].parse::<u32>().ok()?.into(), digits))
            }
            (_, ':' | '.' | '/' | '-') => (1, Token::Mark(first)),
            (_, ',')
                if sense == Sense::Span && matches!(tokens.last(), Some(Token::Number(..))) =>
            {
                (1, Token::Mark('.'))
            }
            (_, ' ' | ',' | '"' | '`' | '(' | ')') => {
                rest = &rest[1..];
                continue;
            }
            (_, '@') => (1, Token::Filler),
            _ => return None,
        };
        rest = &rest[length..];
        match (token, &tokens[..]) {
            // A full stop may also end a date, an abbreviation, or the sentence.
            (Token::Mark('.'), _) if !rest.starts_with(|c: char| c.is_ascii_digit()) => {
                let ends_date = matches!(
                    tokens[..],
                    [.., Token::Number(1..=31, _), Token::Mark('.'), Token::Number(1..=12, _)]
                );
                tokens.extend(ends_date.then_some(Token::Stop));
            }
            (Token::Filler, [.., Token::Number(..), Token::Unit(HOUR)])
                if sense == Sense::Moment =>
            {
                let is_before_number = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
                tokens.extend(is_before_number.then_some(Token::Stop));
            }
            // In "2 days at 20h", the hours are no part of the span.
            (Token::Filler, before) => {
                is_closed |= before.iter().any(|it| matches!(it, Token::Unit(_)))
            }
            (Token::Number(..), _) if is_closed && sense == Sense::Span => return None,
            (Token::And | Token::This, _) if sense == Sense::Span => {}
            _ => tokens.push(token),
        }
    }
    Some(tokens)
}
