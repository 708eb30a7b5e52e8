//! Comparing what people type, whatever their keyboard, phone or word processor made of it.

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::{Dash, DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

/// A key for comparing and searching, never for showing. It ignores case, accents, character
/// width, invisible characters, runs of spaces and the style of quotes, dashes, digits and kana.
/// Marks that make another letter, as in `ば` and `й`, are kept.
pub fn fold(text: &str) -> String {
    let mut letters = String::with_capacity(text.len());
    let decomposed =
        DecomposingNormalizer::new_nfkd().normalize_iter(text.chars().filter_map(plain));
    for c in decomposed.filter_map(plain) {
        if is_accent(c, letters.chars().next_back()) {
            continue;
        }
        // The round trip through capitals joins ß with ss, ς with σ and ı with i.
        for c in c.to_lowercase().flat_map(char::to_uppercase).flat_map(char::to_lowercase) {
            match unstruck(c) {
                Some(spelling) => letters.push_str(spelling),
                None => letters.push(hiragana(c)),
            }
        }
    }
    composed(&letters.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

/// Text with its accents joined to their letters (NFC). macOS keeps them apart in file names.
pub fn composed(text: &str) -> Cow<'_, str> {
    ComposingNormalizer::new_nfc().normalize(text)
}

/// The ASCII character that a typographer's one stands for, or `None` for an invisible one.
pub fn plain(c: char) -> Option<char> {
    Some(match c {
        ' '..='~' => c,
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | '′' | '´' | 'ʼ' | 'ʻ' => '\'',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '「' | '」' | '『' | '』' | '〝' | '〞' => {
            '"'
        }
        '、' | '،' => ',',
        '【' => '[',
        '】' => ']',
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!'))?,
        // The empty Braille cell is a favourite way to fake a blank.
        _ if c.is_whitespace() || c == '\u{2800}' => ' ',
        _ if c.is_control() || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) => {
            return None;
        }
        _ if CodePointSetData::new::<Dash>().contains(c) => '-',
        _ => digit(c).unwrap_or(c),
    })
}

/// Unicode lays out every script's digits in order, from zero.
fn digit(c: char) -> Option<char> {
    let categories = CodePointMapData::<GeneralCategory>::new();
    let is_digit = |&code: &u32| categories.get32(code) == GeneralCategory::DecimalNumber;
    let run = (0..=u32::from(c)).rev().take_while(is_digit).count() as u32;
    char::from_digit(run.checked_sub(1)? % 10, 10)
}

/// Whether people leave this mark out when they type in a hurry.
fn is_accent(mark: char, letter: Option<char>) -> bool {
    match (mark, letter) {
        // й, ў and ї are letters of their own.
        ('\u{306}', Some('и' | 'у')) | ('\u{308}', Some('і')) => false,
        // Latin, Greek and Cyrillic accents
        ('\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}', _) => true,
        // Hebrew points
        ('\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}', _) => true,
        // Arabic stretching and vowel signs
        ('\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}', _) => true,
        _ => false,
    }
}

/// A Japanese keyboard gives hiragana until its user converts the word.
fn hiragana(c: char) -> char {
    let offset = if ('ァ'..='ヶ').contains(&c) { u32::from('ァ') - u32::from('ぁ') } else { 0 };
    char::from_u32(u32::from(c) - offset).unwrap_or(c)
}

/// Latin letters that Unicode does not take apart, as an English keyboard spells them.
fn unstruck(letter: char) -> Option<&'static str> {
    Some(match letter {
        'æ' => "ae",
        'đ' | 'ð' => "d",
        'ħ' => "h",
        'ł' => "l",
        'ø' => "o",
        'œ' => "oe",
        'þ' => "th",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_thing_fold_alike() {
        for (one, other) in [
            ("João", "joao"),
            ("Joa\u{303}o", "JOÃO"),
            ("Straße", "STRASSE"),
            ("STRAẞE", "strasse"),
            ("İstanbul", "ıstanbul"),
            ("ΟΔΟΣ", "οδός"),
            ("Ёлка", "елка"),
            ("Łódź Tromsø", "lodz tromso"),
            ("Ｒｏｃｋ\u{3000}１", "rock 1"),
            ("𝓡𝓸𝓬𝓴", "rock"),
            ("ｶﾞﾝ", "ガン"),
            ("ぺんぎん", "ペンギン"),
            ("\u{1112}\u{1161}\u{11ab}", "한"),
            (" a\u{200b}b\u{a0}\t c\u{3164}\u{202e}", "ab c"),
            ("O’Neil “x” – −3", "o'neil \"x\" - -3"),
            ("✂\u{fe0f}", "✂"),
            ("مُحَمَّد ٣", "محمد 3"),
            ("שָׁלוֹם", "שלום"),
        ] {
            assert_eq!(fold(one), fold(other), "{one}");
        }
        assert_eq!(fold(" São  Paulo "), "sao paulo");
    }

    #[test]
    fn different_letters_stay_apart_even_in_a_search() {
        for (text, part) in [
            ("ば", "は"),
            ("パン", "バン"),
            ("мой", "мои"),
            ("कुल", "कल"),
            ("ป่า", "ปา"),
            ("한", "하"),
        ] {
            assert!(!fold(text).contains(&fold(part)), "{text}");
        }
    }
}
