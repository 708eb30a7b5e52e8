//! The weights that the mixer starts from: what people tend to do, before this one has shown it.
//!
//! They were learned from recorded people, as `docs/adaptive.md` describes. After a change to the
//! experts, learn them again.

use super::experts::EXPERTS;
use super::panel::{TURNS, Table};

/// For each turn, in the panel's order: lasting tallies, fresh tallies and matches of the player's
/// throws, then tallies and matches of the computer's.
#[rustfmt::skip]
const HUNDREDTHS: [[i8; EXPERTS]; TURNS] = [
    // Straight
    [
         15,  14,  12,  13,  12,  26,  15,  15,   5,   6,  16,   9,  18,  13,
         -9,  12,  11,  11,   7,  20,  13,  12,  20,  25,  25,   9,  16,  13,
          8,  13,  24,
         -8,   1,   3,   2,   1,  -8,   1,  -2, -12,   0,   0,   2,  -1,   2,
         -1,  -6,  -5,
    ],
    // Forward
    [
         -3,  -5,  -2,  -2,   2,  -6,  -4,  -4,   4,   2,  -4,  -1,  -7,  -4,
          5,  -4,   0,  -2,  -2,  -3,  -3,   1,  -9,  -8,  -8,  -3,  -6,  -4,
         -4,   0,  -8,
         25,   8,   1,  -1,  12,  14,  -1,   2,  33,   7,   5,   3,   7,   1,
          6,   8,   7,
    ],
    // Back
    [
         -3,   0,  -2,  -4,  -5, -13,  -3,  -4,   0,   1,  -4,   0,  -4,  -2,
         12,  -1,  -4,  -2,   2, -10,  -3,  -6,  -3, -10, -11,   1,  -4,  -2,
          1,  -9,  -9,
        -19, -11,  -6,  -4, -15,  -9,  -2,  -2, -24,  -8,  -7,  -7,  -8,  -5,
         -8,  -6,  -3,
    ],
];

pub fn weights() -> Table<EXPERTS> {
    HUNDREDTHS.map(|turn| turn.map(|weight| f32::from(weight) / 100.0))
}
