//! Compressing pictures, which is most of what a turn costs.
//!
//! zlib needs its level 6 to bring a turn under 50 KB, and takes several times as long as this. It
//! cannot know that a picture is runs of one colour, or that most of it was compressed a turn ago.

mod huffman;
mod repeats;

pub use huffman::zlib;
pub use repeats::{Repeat, find};

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use crate::art::Bitmap;
    use crate::art::tests::decode;
    use crate::base::tests::seeded;

    fn bitmap(width: usize, runs: &[(u8, usize)]) -> Bitmap {
        let mut pixels: Vec<_> =
            runs.iter().flat_map(|&(colour, length)| std::iter::repeat_n(colour, length)).collect();
        pixels.resize(pixels.len().next_multiple_of(width), 0);
        Bitmap { width, pixels, repeats: Default::default() }
    }

    fn runs() -> impl Strategy<Value = Vec<(u8, usize)>> {
        let colour = prop_oneof![0..3_u8, any::<u8>()];
        vec((colour, prop_oneof![6 => 1..4_usize, 1 => 1..900_usize]), 1..1500)
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_picture_reads_back_whatever_it_was_expected_to_be(
            width in 1..900_usize,
            before in runs(),
            patch in runs(),
            cut in any::<(prop::sample::Index, prop::sample::Index)>(),
        ) {
            let studied = bitmap(width, &before).studied();
            prop_assert_eq!(&decode(&studied.png().unwrap()).1, &studied.pixels);
            let mut after = before.clone();
            let (from, to) = (cut.0.index(before.len()), cut.1.index(before.len()));
            after.splice(from.min(to)..to, patch);
            let mut changed = Bitmap { repeats: studied.repeats, ..bitmap(width, &after) };
            prop_assert_eq!(&decode(&changed.png().unwrap()).1, &changed.pixels);
            changed.pixels.iter_mut().step_by(from + 1).for_each(|pixel| *pixel ^= 1);
            prop_assert_eq!(decode(&changed.png().unwrap()).1, changed.pixels);
        }
    }
}
