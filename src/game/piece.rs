//! The figures that people race as, and the labels drawn on them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::art::font;
use crate::art::palette::{BLUE, CLAY, Colour, GOLD, GREEN, ORANGE, PINK, RED, SKY, TEAL, VIOLET};
use crate::base::fold::{composed, fold, plain};
use crate::ui::{self, Kind, Language, OptionValue, Topic, Value, Words, quoted, refuse, say};

/// Keys are stored, so they never change. Figures that mark squares (tiger, rocket) are left out.
const PIECES: [(&str, &str); 64] = [
    ("horse", "🐎"),
    ("car", "🚗"),
    ("frog", "🐸"),
    ("unicorn", "🦄"),
    ("penguin", "🐧"),
    ("chick", "🐥"),
    ("octopus", "🐙"),
    ("fox", "🦊"),
    ("whale", "🐳"),
    ("robot", "🤖"),
    ("pig", "🐷"),
    ("turtle", "🐢"),
    ("bee", "🐝"),
    ("panda", "🐼"),
    ("crab", "🦀"),
    ("dinosaur", "🦖"),
    ("owl", "🦉"),
    ("butterfly", "🦋"),
    ("pizza", "🍕"),
    ("alien", "👾"),
    ("lion", "🦁"),
    ("flamingo", "🦩"),
    ("cactus", "🌵"),
    ("snail", "🐌"),
    ("guitar", "🎸"),
    ("dog", "🐶"),
    ("cat", "🐱"),
    ("mushroom", "🍄"),
    ("shark", "🦈"),
    ("tractor", "🚜"),
    ("parrot", "🦜"),
    ("doughnut", "🍩"),
    ("monkey", "🐵"),
    ("ladybird", "🐞"),
    ("saucer", "🛸"),
    ("avocado", "🥑"),
    ("elephant", "🐘"),
    ("rabbit", "🐰"),
    ("pumpkin", "🎃"),
    ("dragon", "🐉"),
    ("helicopter", "🚁"),
    ("hedgehog", "🦔"),
    ("duck", "🦆"),
    ("strawberry", "🍓"),
    ("koala", "🐨"),
    ("train", "🚂"),
    ("giraffe", "🦒"),
    ("fish", "🐠"),
    ("ghost", "👻"),
    ("burger", "🍔"),
    ("peacock", "🦚"),
    ("cow", "🐮"),
    ("sailboat", "⛵"),
    ("pineapple", "🍍"),
    ("sloth", "🦥"),
    ("rooster", "🐓"),
    ("bicycle", "🚲"),
    ("watermelon", "🍉"),
    ("squirrel", "🐿️"),
    ("dolphin", "🐬"),
    ("sunflower", "🌻"),
    ("camel", "🐫"),
    ("football", "⚽"),
    ("bat", "🦇"),
];

/// An emoji figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(usize);

impl Piece {
    /// Every piece, the easiest to tell apart first.
    pub fn all() -> impl Iterator<Item = Piece> {
        (0..PIECES.len()).map(Piece)
    }

    /// The piece with this key, name or emoji, or with a suggestion's label, which has both.
    pub fn find(typed: &str, language: Language) -> Option<Piece> {
        let typed = fold(typed);
        let means = |piece: &Piece| {
            let (name, label) = (piece.name().plain(language), piece.label(language));
            [piece.key(), piece.emoji(), &name, &label, &piece.label(Language::ENGLISH)]
                .iter()
                .any(|spelling| fold(spelling) == typed)
        };
        Piece::all().find(means)
    }

    pub fn key(self) -> &'static str {
        PIECES[self.0].0
    }

    pub fn name(self) -> Words {
        say!(piece, piece = self.key())
    }

    /// As it is suggested.
    pub fn label(self, language: Language) -> String {
        format!("{} {}", self.emoji(), self.name().plain(language))
    }

    pub fn emoji(self) -> &'static str {
        PIECES[self.0].1
    }

    /// The colour of its ring and its lane in pictures.
    pub fn colour(self) -> Colour {
        const COLOURS: [Colour; 10] =
            [CLAY, RED, GREEN, PINK, BLUE, GOLD, VIOLET, ORANGE, SKY, TEAL];
        COLOURS[self.0 % COLOURS.len()]
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        let piece = Piece::all().find(|piece| piece.key() == key);
        piece.ok_or_else(|| de::Error::unknown_variant(&key, &[]))
    }
}

impl OptionValue for Piece {
    const KIND: Kind = Kind::Suggested(Topic::Piece);

    fn read(value: &Value, language: Language) -> ui::Result<Piece> {
        let typed = value.text();
        let Some(piece) = Piece::find(typed, language) else {
            refuse!(no_such_piece, typed = quoted(typed))
        };
        Ok(piece)
    }
}

/// One to three letters or digits drawn on a piece, as in car 18.
///
/// It is checked only when typed: what was once stored must load, whatever the font is now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label(String);

impl Label {
    pub fn parse(text: &str) -> Option<Label> {
        let drawable = |c| if font::has_outline(c) { c } else { plain(c).unwrap_or(c) };
        let text: String = composed(text.trim()).chars().map(drawable).collect();
        let fits = (1..=3).contains(&text.chars().count());
        let legible = |character: char| character.is_alphanumeric() && font::has_outline(character);
        (fits && text.chars().all(legible)).then_some(Label(text))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl OptionValue for Label {
    const KIND: Kind = Kind::Text(100);

    fn read(value: &Value, _: Language) -> ui::Result<Label> {
        let typed = value.text();
        let Some(label) = Label::parse(typed) else { refuse!(bad_label, typed = quoted(typed)) };
        Ok(label)
    }
}

/// How one racer looks on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub piece: Piece,
    pub label: Option<Label>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_tournament_has_a_piece_each_found_by_name_or_emoji() {
        assert!(Piece::all().count() >= 64);
        for language in Language::all() {
            for piece in Piece::all() {
                let shouted = format!(" {} ", piece.name().plain(language).to_uppercase());
                for typed in [&shouted, piece.key(), piece.emoji(), &piece.label(language)] {
                    assert_eq!(Piece::find(typed, language), Some(piece), "{language:?}: {typed}");
                }
            }
        }
    }

    #[test]
    fn variation_selectors_are_ignored() {
        assert_eq!(Piece::find("\u{1f43f}", Language::ENGLISH).map(Piece::key), Some("squirrel"));
        assert_eq!(Piece::find("⚽\u{fe0f}", Language::ENGLISH).map(Piece::key), Some("football"));
        assert_eq!(Piece::find("\u{fe0f}", Language::ENGLISH), None);
        assert_eq!(Piece::find("hors", Language::ENGLISH), None);
    }

    #[test]
    fn a_label_is_up_to_three_drawable_letters_or_digits() {
        for good in ["7", " 18 ", "Ada", "Юля", "Åß"] {
            assert_eq!(Label::parse(good).unwrap().to_string(), good.trim());
        }
        assert_eq!(Label::parse("１８Ａ"), Some(Label("18A".to_owned())));
        for bad in ["", " ", "1234", "a b", "**", "🐎", "太郎", "אב", "a\u{345}"] {
            assert_eq!(Label::parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn a_figure_is_stored_by_key_and_its_label_loads_whatever_the_font() {
        let stored = r#"{"piece":"car","label":"18"}"#;
        let figure: Figure = serde_json::from_str(stored).unwrap();
        assert_eq!(figure.piece.emoji(), "🚗");
        assert_eq!(serde_json::to_string(&figure).unwrap(), stored);
        assert!(serde_json::from_str::<Figure>(&stored.replace("car", "cart")).is_err());
        assert!(serde_json::from_str::<Figure>(&stored.replace("18", "太郎")).is_ok());
    }
}
