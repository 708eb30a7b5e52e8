//! The drawing tools, and the checks that every picture must pass.

use std::collections::HashSet;
use std::io::Cursor;

use super::palette::{BLUE, PALETTE, RED, WHITE, nearest};
use super::portrait::{Character, Portrait};
use super::*;

/// Checks what `Picture` promises, and returns the PNG.
pub fn check(picture: &dyn Picture) -> Vec<u8> {
    let png = picture.png().unwrap();
    let (width, pixels) = decode(&png);
    assert!(width <= 800 && pixels.len() / width <= 1000);
    assert!((1..=1024).contains(&picture.alt().chars().count()), "{}", picture.alt());
    // An emoji takes two columns.
    assert!(picture.text().lines().all(|line| line.chars().count() < 80), "{}", picture.text());
    png
}

/// The width, and the palette index of each pixel.
pub fn decode(png: &[u8]) -> (usize, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width as usize, pixels)
}

fn plain(side: f32, colour: palette::Colour) -> Canvas {
    let mut canvas = Canvas::new(side, side);
    canvas.rect(point(0.0, 0.0), canvas.size(), colour);
    canvas
}

#[test]
fn the_palette_fits_a_byte_and_keeps_its_own_colours() {
    assert!(PALETTE.len() < 256);
    for &colour in PALETTE.iter() {
        let found = PALETTE[usize::from(nearest(colour))];
        assert!(found.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 6), "{colour:?}: {found:?}");
    }
}

#[test]
fn nothing_is_drawn_beyond_the_edge() {
    let mut bitmap = Bitmap::from(plain(3.0, WHITE));
    bitmap.put(&plain(2.0, RED).into(), point(-9.0, 99.0));
    bitmap.put(&plain(4.0, RED).into(), point(1.0, 1.0));
    bitmap.rect(point(2.0, -5.0), point(9.0, 7.0), BLUE);
    bitmap.rect(point(7.0, 0.0), point(9.0, 9.0), RED);
    let [w, r, b] = [WHITE, RED, BLUE].map(|colour| nearest(colour.0));
    assert_eq!(decode(&bitmap.png().unwrap()), (3, vec![w, w, b, r, r, b, r, r, w]));
}

#[test]
fn a_cache_draws_once_and_forgets_the_least_recently_used() {
    let (cache, mut drawn) = (Cache::new(2), String::new());
    for key in "ababcba".chars() {
        cache.get(key, || drawn.push(key));
    }
    assert_eq!(drawn, "abca");
}

#[test]
fn characters_without_a_glyph_take_no_room() {
    assert_eq!(font::width("Go 太郎", 20.0), font::width("Go ", 20.0));
    assert!("★⚑✖◀▶−–·".chars().all(font::can_draw));
}

#[test]
fn each_portrait_differs_and_changes_on_a_win() {
    let characters = [Character::Wizard, Character::Ninja, Character::Knight];
    let portraits = characters.map(|character| {
        [false, true].map(|victorious| check(&Portrait { character, victorious }))
    });
    assert_eq!(portraits.as_flattened().iter().collect::<HashSet<_>>().len(), 6);
}
