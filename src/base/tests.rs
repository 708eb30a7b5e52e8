//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// A fixed seed and no files, so that a property test does the same thing everywhere.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
