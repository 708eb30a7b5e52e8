//! Whole matches between the mind and scripted players.

use rand::SeedableRng;

use super::*;
use crate::features::rps::adaptive::{MEMORY, Mind};

/// Plays a match and gives the computer's gain in each round.
fn play(
    throws: usize,
    rounds: usize,
    mut player: impl FnMut(&Mind, &History, &mut StdRng) -> usize,
) -> Vec<i32> {
    let mut rng = StdRng::seed_from_u64(7);
    let (mut mind, mut history) = (Mind::new(throws), Vec::new());
    for _ in 0..rounds {
        let computer = mind.choose(rng.random());
        let thrown = player(&mind, &history, &mut rng);
        mind.observe(thrown, computer);
        history.push((thrown, computer));
    }
    history.into_iter().map(|round| computer_gain(throws, round)).collect()
}

/// Checks the computer's wins less losses over the last 100 of `rounds`, in both games.
#[track_caller]
fn check(script: Script, rounds: usize, at_least: i32) {
    for throws in [3, 5] {
        let gains = play(throws, rounds, |_, history, rng| script(throws, history, rng));
        let net: i32 = gains[rounds - 100..].iter().sum();
        assert!(net >= at_least, "net {net} with {throws} throws");
    }
}

/// How many of 60 evenly spaced chances give each throw.
fn spread(mind: &Mind, throws: usize) -> Vec<i32> {
    let mut counts = vec![0; throws];
    for step in 0..60 {
        counts[mind.choose((f64::from(step) + 0.5) / 60.0)] += 1;
    }
    counts
}

#[test]
fn beats_a_constant_player_from_the_start() {
    check(constant, 100, 95);
}

#[test]
fn beats_a_cycling_player_from_the_start() {
    check(cycling, 100, 90);
}

#[test]
fn beats_win_stay_lose_shift_from_the_start() {
    check(win_stay_lose_shift, 100, 85);
}

#[test]
fn beats_a_player_who_expects_to_be_read_as_win_stay_lose_shift() {
    let bluffing: Script = |throws, history, rng| {
        let expected_answer = win_stay_lose_shift(throws, history, rng) + 1;
        (expected_answer + 1) % throws
    };
    check(bluffing, 100, 80);
}

#[test]
fn beats_a_player_who_counters_its_recent_favourite() {
    let countering: Script = |throws, history, _| {
        let recent = &history[history.len().saturating_sub(5)..];
        let uses = |&throw: &usize| recent.iter().filter(|round| round.1 == throw).count();
        ((0..throws).max_by_key(uses).unwrap() + 1) % throws
    };
    check(countering, 200, 50);
}

#[test]
fn beats_a_long_repeated_sequence() {
    let reciting: Script = |throws, history, _| {
        let place = history.len() % 60;
        StdRng::seed_from_u64(place as u64).random_range(0..throws)
    };
    check(reciting, 300, 85);
}

#[test]
fn finds_a_habit_under_noise() {
    let wavering: Script = |throws, history, rng| {
        let script = if rng.random() { win_stay_lose_shift } else { uniform };
        script(throws, history, rng)
    };
    check(wavering, 200, 30);
}

#[test]
fn keeps_up_with_a_change_of_strategy_after_a_full_memory() {
    let changing: Script = |throws, history, rng| {
        let script = if history.len() < MEMORY { constant } else { cycling };
        script(throws, history, rng)
    };
    check(changing, MEMORY + 100, 70);
}

#[test]
fn draws_with_a_uniform_player() {
    for throws in [3, 5] {
        let gains = play(throws, 400, |_, history, rng| uniform(throws, history, rng));
        // Three standard deviations.
        assert!(gains.iter().sum::<i32>().abs() < 54);
    }
}

#[test]
fn starts_out_uniform() {
    assert_eq!(spread(&Mind::new(3), 3), [20; 3]);
    assert_eq!(spread(&Mind::new(5), 5), [12; 5]);
}

#[test]
fn replaying_the_history_rebuilds_the_same_mind() {
    for throws in [3, 5] {
        play(throws, 30, |mind, history, rng| {
            let mut rebuilt = Mind::new(throws);
            for &(player, computer) in history {
                rebuilt.observe(player, computer);
            }
            assert_eq!(spread(&rebuilt, throws), spread(mind, throws));
            uniform(throws, history, rng)
        });
    }
}

#[test]
fn learns_from_rounds_that_it_did_not_play() {
    let (mut mind, mut rng) = (Mind::new(3), StdRng::seed_from_u64(7));
    for _ in 0..30 {
        mind.observe(2, rng.random_range(0..3));
    }
    assert_eq!(spread(&mind, 3), [60, 0, 0]);
}

#[test]
fn arguments_out_of_range_are_harmless() {
    for (asked, throws) in [(0, 3), (3, 3), (4, 3), (5, 5), (usize::MAX, 3)] {
        let mut mind = Mind::new(asked);
        mind.observe(throws, 0);
        mind.observe(0, usize::MAX);
        assert_eq!(spread(&mind, throws), spread(&Mind::new(throws), throws));
        mind.observe(throws - 1, 0);
        for chance in [-1.0, 1.0, f64::INFINITY, f64::NAN] {
            assert!(mind.choose(chance) < throws);
        }
    }
}
