//! The colours of every picture. One palette for all means that a sprite is converted only once.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

pub const INK: Colour = hex(0x161a23);
pub const WHITE: Colour = hex(0xffffff);

pub const RED: Colour = hex(0xdd2e44);
pub const PINK: Colour = hex(0xf0709a);
pub const ORANGE: Colour = hex(0xf4900c);
pub const GOLD: Colour = hex(0xffcc4d);
pub const SAND: Colour = hex(0xebc98a);
pub const GRASS: Colour = hex(0x77b255);
pub const GREEN: Colour = hex(0x2f9e55);
pub const TEAL: Colour = hex(0x1fb5ad);
pub const SKY: Colour = hex(0x55acee);
pub const BLUE: Colour = hex(0x2f74d0);
pub const NIGHT: Colour = hex(0x3d3f94);
pub const VIOLET: Colour = hex(0x9266cc);
pub const CLAY: Colour = hex(0xc1694f);
pub const WOOD: Colour = hex(0xa06a35);
pub const SLATE: Colour = hex(0x66757f);

/// Behind headings and tables. It is darker than Discord's dark theme, so it shows on both.
pub const PANEL: Colour = SLATE.shade(-5);

/// Every shade of these is in the palette, and so are the soft edges of white or ink on them.
const HUES: [Colour; 18] = [
    RED,
    PINK,
    ORANGE,
    GOLD,
    SAND,
    GRASS,
    GREEN,
    TEAL,
    SKY,
    BLUE,
    NIGHT,
    VIOLET,
    CLAY,
    WOOD,
    SLATE,
    hex(0xffac33),
    hex(0x5c913b),
    hex(0x99aab5),
];

/// Twemoji's commonest colours that no shade comes close to.
const EMOJI_COLOURS: [u32; 26] = [
    0xbe1931, 0xa0041e, 0xea596e, 0xf4abba, 0xffdc5d, 0xffd983, 0xffe8b6, 0x3e721d, 0xa6d388,
    0xc6e5b3, 0x3b88c3, 0x226699, 0x88c9f9, 0xbbddf5, 0xaa8dd8, 0x744eaa, 0x553788, 0x662113,
    0xd99e82, 0x8a4b38, 0x292f33, 0x31373d, 0xccd6dd, 0xe1e8ed, 0xf5f8fa, 0x000000,
];

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour([red, green, blue])
}

impl Colour {
    /// From -5, nearly ink, to 5, nearly white.
    pub const fn shade(self, step: i32) -> Colour {
        let end = if step < 0 { INK } else { WHITE };
        let mut mixed = self.0;
        let mut channel = 0;
        while channel < 3 {
            let (from, to) = (self.0[channel] as i32, end.0[channel] as i32);
            mixed[channel] = (from + (to - from) * step.abs() / 6) as u8;
            channel += 1;
        }
        Colour(mixed)
    }
}

pub(super) static PALETTE: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| {
    let shades = HUES.iter().flat_map(|hue| (-5..=5).map(|step| hue.shade(step)));
    let colours = [INK, WHITE].into_iter().chain(shades).chain(EMOJI_COLOURS.map(hex));
    colours.map(|colour| colour.0).collect()
});

/// For each colour cut to six bits a channel, its index plus one, or 0 until it is first needed.
static NEAREST: [AtomicU8; 1 << 18] = [const { AtomicU8::new(0) }; 1 << 18];

/// The index of the closest colour in the palette.
pub(super) fn nearest([red, green, blue]: [u8; 3]) -> u8 {
    let slot =
        &NEAREST[(red as usize >> 2) << 12 | (green as usize >> 2) << 6 | blue as usize >> 2];
    if let Some(index) = slot.load(Ordering::Relaxed).checked_sub(1) {
        return index;
    }
    // Measured from the middle of the slot, so that it does not matter which colour asks first.
    let middle = [red, green, blue].map(|channel| channel & !3 | 2);
    let closest = PALETTE.iter().zip(0..).min_by_key(|&(&colour, _)| difference(colour, middle));
    let index = closest.map_or(0, |(_, index)| index);
    slot.store(index + 1, Ordering::Relaxed);
    index
}

/// The closer of two palette entries to a third, if one pixel of it could pass for that.
pub(super) fn lookalike(index: u8, [first, second]: [u8; 2]) -> Option<u8> {
    const TOLERANCE: i32 = 9 * 70 * 70;
    let palette = PALETTE.as_slice();
    let rate = |other: u8| (difference(palette[index as usize], palette[other as usize]), other);
    let (least, closer) = rate(first).min(rate(second));
    (least < TOLERANCE).then_some(closer)
}

/// Squared, and weighted as the eye is.
fn difference(a: [u8; 3], b: [u8; 3]) -> i32 {
    let (red, green, blue) =
        (a[0] as i32 - b[0] as i32, a[1] as i32 - b[1] as i32, a[2] as i32 - b[2] as i32);
    3 * red * red + 4 * green * green + 2 * blue * blue
}
