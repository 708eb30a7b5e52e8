//! Whole matches against scripted players.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn beats_a_constant_player() {
    for throws in [3, 5] {
        let (mut mind, mut rng, mut wins) = (Mind::new(throws), StdRng::seed_from_u64(1), 0);
        for _ in 0..100 {
            let computer = mind.choose(rng.random());
            wins += computer % 2;
            mind.observe(0, computer);
        }
        assert!(wins > 85, "{wins}");
    }
}
