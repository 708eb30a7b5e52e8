//! What one of the adaptive opponent's throws costs at full history.

use std::hint::black_box;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rocknroll::Mind;

pub fn run() {
    println!(
        "\nOne adaptive throw, replaying 1,000 rounds\n\n| Throws | p50 ms | p95 ms |\n|---|---|---|"
    );
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for throws in [3, 5] {
        let mut times: Vec<_> = (0..1000)
            .map(|_| {
                let history: Vec<_> = (0..1000)
                    .map(|_| (rng.random_range(0..throws), rng.random_range(0..throws)))
                    .collect();
                let began = Instant::now();
                let mut mind = Mind::new(throws);
                for (player, computer) in history {
                    mind.observe(player, computer);
                }
                black_box(mind.choose(0.5));
                began.elapsed()
            })
            .collect();
        times.sort();
        let [p50, p95] = [500, 950].map(|rank| times[rank].as_secs_f64() * 1e3);
        println!("| {throws} | {p50:.2} | {p95:.2} |");
    }
}
