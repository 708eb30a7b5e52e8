//! The built-in boards' own words, in the reader's language.

use std::sync::LazyLock;

use super::catalogue::BUILT_IN;
use crate::base::fold::fold;
use crate::ui::{Language, Words, say};

/// A board's title, about or level. It goes by the text, since a race or an event keeps only that.
pub fn shown(text: &str) -> Words {
    static KNOWN: LazyLock<Vec<(String, Words)>> = LazyLock::new(|| {
        let own = |(board, _)| [say!(built_in_title, board), say!(built_in_about, board)];
        let levels = ["Glacier", "Dunes", "Orbit"].map(|level| say!(built_in_level, level));
        let all = BUILT_IN.into_iter().flat_map(own).chain(levels);
        all.map(|words| (words.plain(Language::ENGLISH), words)).collect()
    });
    let known = KNOWN.iter().find(|(english, _)| english == text);
    known.map_or_else(|| Words::typed(text), |(_, words)| words.clone())
}

/// What a reader of `language` would type for a board: in English its name, or else its title.
pub fn called(name: &str, language: Language) -> String {
    match BUILT_IN.into_iter().find(|&(board, _)| board == name) {
        Some((board, _)) if language != Language::ENGLISH => {
            say!(built_in_title, board).plain(language)
        }
        _ => name.to_owned(),
    }
}

/// The built-in board that `typed` means in `language`, perhaps as a suggestion's label.
pub fn built_in(typed: &str, language: Language) -> Option<&'static str> {
    let typed = fold(typed);
    let title = typed.split(':').next()?.trim();
    BUILT_IN.into_iter().map(|(name, _)| name).find(|name| fold(&called(name, language)) == title)
}

#[cfg(test)]
mod tests {
    use super::super::Boards;
    use super::*;

    #[test]
    fn the_catalogue_has_every_built_in_boards_words_and_each_is_found_by_its_title() {
        for (name, board) in Boards::load(None).0.iter() {
            let levels = board.tracks().iter().filter_map(|track| track.name.as_deref());
            for text in levels.chain([board.title(), board.about()]) {
                assert!(matches!(shown(text), Words::Phrase(..)), "{text}");
            }
            for language in Language::all() {
                assert_eq!(built_in(&called(name, language).to_uppercase(), language), Some(name));
            }
        }
    }
}
