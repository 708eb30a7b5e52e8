//! The checks that every picture must pass.

use super::{Language, Picture};
use crate::art::tests::decode;

/// Checks what `Picture` promises, and returns the PNG.
pub fn check(picture: &dyn Picture) -> Vec<u8> {
    let png = picture.png(Language::ENGLISH).unwrap();
    let (width, pixels) = decode(&png);
    assert!(width <= 800 && pixels.len() / width <= 1000);
    let [alt, sketch] = [picture.alt(), picture.sketch()].map(|it| it.plain(Language::ENGLISH));
    assert!((1..=1024).contains(&alt.chars().count()), "{alt}");
    // An emoji takes two columns.
    assert!(sketch.lines().all(|line| line.chars().count() < 80), "{sketch}");
    png
}
