//! The figures that people race as, and the labels drawn on them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::art::font;
use crate::art::palette::{BLUE, CLAY, Colour, GOLD, GREEN, ORANGE, PINK, RED, SKY, TEAL, VIOLET};

/// Names are stored, so they never change. Figures that mark squares (tiger, rocket) are left out.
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

    /// The piece with this name, in any case, or this emoji.
    pub fn find(text: &str) -> Option<Piece> {
        // Keyboards disagree on whether an emoji is followed by a variation selector.
        fn bare(text: &str) -> &str {
            text.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}'])
        }
        let text = bare(text);
        Piece::all()
            .find(|piece| piece.name().eq_ignore_ascii_case(text) || bare(piece.emoji()) == text)
    }

    pub fn name(self) -> &'static str {
        PIECES[self.0].0
    }

    pub fn emoji(self) -> &'static str {
        PIECES[self.0].1
    }

    /// The colour of its ring and its trail in pictures.
    pub fn colour(self) -> Colour {
        const COLOURS: [Colour; 10] =
            [CLAY, RED, GREEN, PINK, BLUE, GOLD, VIOLET, ORANGE, SKY, TEAL];
        COLOURS[self.0 % COLOURS.len()]
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Piece::find(&name).ok_or_else(|| de::Error::custom(format!("no piece is called {name:?}")))
    }
}

/// One to three letters or digits drawn on a piece, as in car 18.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Label(String);

impl Label {
    pub fn parse(text: &str) -> Option<Label> {
        let text = text.trim();
        let fits = (1..=3).contains(&text.chars().count());
        let legible = |character: char| character.is_alphanumeric() && font::can_draw(character);
        (fits && text.chars().all(legible)).then(|| Label(text.to_owned()))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Label::parse(&text).ok_or_else(|| de::Error::custom(format!("{text:?} is not a label")))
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
        for piece in Piece::all() {
            let shouted = format!(" {} ", piece.name().to_uppercase());
            assert_eq!(Piece::find(&shouted), Some(piece));
            assert_eq!(Piece::find(piece.emoji()), Some(piece));
        }
    }

    #[test]
    fn variation_selectors_are_ignored() {
        assert_eq!(Piece::find("\u{1f43f}").map(Piece::name), Some("squirrel"));
        assert_eq!(Piece::find("⚽\u{fe0f}").map(Piece::name), Some("football"));
        assert_eq!(Piece::find("\u{fe0f}"), None);
        assert_eq!(Piece::find("hors"), None);
    }

    #[test]
    fn a_label_is_up_to_three_drawable_letters_or_digits() {
        for good in ["7", " 18 ", "Ada", "Юля", "Åß"] {
            assert_eq!(Label::parse(good).unwrap().to_string(), good.trim());
        }
        for bad in ["", " ", "1234", "a b", "**", "🐎", "太郎", "אב", "a\u{345}"] {
            assert_eq!(Label::parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn a_figure_is_stored_by_name_and_checked_when_read() {
        let stored = r#"{"piece":"car","label":"18"}"#;
        let figure: Figure = serde_json::from_str(stored).unwrap();
        assert_eq!(figure.piece.emoji(), "🚗");
        assert_eq!(serde_json::to_string(&figure).unwrap(), stored);
        for damaged in [stored.replace("car", "cart"), stored.replace("18", "1888")] {
            assert!(serde_json::from_str::<Figure>(&damaged).is_err());
        }
    }
}
