//! The one typeface, DejaVu Sans Condensed Bold.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{Path, PathBuilder};

use crate::base::fold::composed;

/// The height of capitals and digits, in ems.
const CAP_HEIGHT: f32 = 0.73;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans_condensed::bold()).expect("the compiled-in font is valid")
});

/// Whether a character comes out right when glyphs are simply set from left to right.
pub fn can_draw(character: char) -> bool {
    let right_to_left = matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{feff}');
    let glyph = FONT.glyph_id(character);
    !right_to_left && glyph.0 != 0 && FONT.h_advance_unscaled(glyph) > 0.0
}

/// The text without ornaments that the font lacks, such as emoji. `None` if it lacks a letter or
/// nothing is left, so that a picture can show a symbol rather than a word with gaps in it.
pub fn legible(text: &str) -> Option<String> {
    let text = composed(text);
    if text.contains(|character: char| character.is_alphanumeric() && !can_draw(character)) {
        return None;
    }
    let kept: String = text.chars().filter(|&character| can_draw(character)).collect();
    Some(kept.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|kept| !kept.is_empty())
}

/// Characters that cannot be drawn are left out: a gap reads better than a box.
fn glyphs(text: &str) -> impl Iterator<Item = ab_glyph::GlyphId> {
    text.chars().filter(|&character| can_draw(character)).map(|character| FONT.glyph_id(character))
}

fn scale(size: f32) -> f32 {
    size / FONT.units_per_em().unwrap_or(1.0)
}

/// The width of a text at a size, which is in pixels to the em.
pub fn width(text: &str, size: f32) -> f32 {
    glyphs(text).map(|glyph| FONT.h_advance_unscaled(glyph)).sum::<f32>() * scale(size)
}

/// The outline of a text that starts at x = 0, with the middle of its capitals on y = 0.
pub(super) fn outline(text: &str, size: f32) -> Option<Path> {
    let (mut path, mut pen, scale) = (PathBuilder::new(), 0.0, scale(size));
    for glyph in glyphs(text) {
        // On whole pixels a glyph comes out the same each time, which compresses well.
        let left = f32::round(pen * scale);
        let x = |at: ab_glyph::Point| left + at.x * scale;
        let y = |at: ab_glyph::Point| size * CAP_HEIGHT / 2.0 - at.y * scale;
        let mut end = None;
        for curve in FONT.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
            let (OutlineCurve::Line(from, to)
            | OutlineCurve::Quad(from, _, to)
            | OutlineCurve::Cubic(from, _, _, to)) = curve;
            if end.replace(to) != Some(from) {
                path.move_to(x(from), y(from));
            }
            match curve {
                OutlineCurve::Line(..) => path.line_to(x(to), y(to)),
                OutlineCurve::Quad(_, a, _) => path.quad_to(x(a), y(a), x(to), y(to)),
                OutlineCurve::Cubic(_, a, b, _) => {
                    path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to))
                }
            }
        }
        pen += FONT.h_advance_unscaled(glyph);
    }
    path.finish()
}
