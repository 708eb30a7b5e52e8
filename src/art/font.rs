//! The one typeface, DejaVu Sans Condensed Bold.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans_condensed::bold()).expect("the compiled-in font is valid")
});

/// Whether a character comes out right when glyphs are simply set from left to right.
pub fn can_draw(character: char) -> bool {
    let right_to_left = matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{feff}');
    let glyph = FONT.glyph_id(character);
    !right_to_left && glyph.0 != 0 && FONT.h_advance_unscaled(glyph) > 0.0
}
