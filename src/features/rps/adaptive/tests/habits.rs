//! Which habits are named, in what words, and how seldom by mistake.

use rand::SeedableRng;

use super::*;
use crate::features::rps::Variant;
use crate::features::rps::adaptive::habit;
use crate::ui::Language;

/// What a scripted player is told after playing a uniform computer.
fn told(throws: usize, rounds: usize, seed: u64, script: Script) -> Option<String> {
    let (mut rng, mut history) = (StdRng::seed_from_u64(seed), Vec::new());
    for _ in 0..rounds {
        history.push((script(throws, &history, &mut rng), rng.random_range(0..throws)));
    }
    let variant = if throws == 3 { Variant::Classic } else { Variant::LizardSpock };
    habit(throws, &history).map(|habit| habit.told(variant).plain(Language::ENGLISH))
}

#[track_caller]
fn check(throws: usize, rounds: usize, script: Script, expected: &str) {
    assert_eq!(told(throws, rounds, 7, script).as_deref(), Some(expected));
}

#[test]
fn names_a_rigid_habit_after_twenty_rounds() {
    check(3, 20, constant, "you throw rock every time");
    check(5, 20, |_, _, _| 3, "you throw Spock every time");
    check(3, 20, cycling, "you throw what beats your last throw every time");
    let copying: Script = |_, history, _| history.last().map_or(0, |round| round.1);
    check(5, 20, copying, "you copy the computer's last throw every time");
}

#[test]
fn one_exception_is_not_every_time() {
    let slipping: Script = |_, history, _| usize::from(history.len() == 20);
    check(3, 100, slipping, "you throw rock 9 times in 10");
}

#[test]
fn names_the_exact_cue_among_random_throws() {
    let sore: Script = |throws, history, rng| match history.last() {
        Some(&(0, computer)) if computer % 2 == 1 => {
            if rng.random_bool(0.7) {
                1
            } else {
                [0, 2][rng.random_range(0..2)]
            }
        }
        _ => uniform(throws, history, rng),
    };
    let loyal: Script = |throws, history, rng| match history.last() {
        Some(&round) if computer_gain(throws, round) < 0 => round.0,
        _ => uniform(throws, history, rng),
    };
    for throws in [3, 5] {
        check(throws, 3000, sore, "after losing with rock you switch to paper 7 times in 10");
        check(throws, 200, loyal, "after winning you repeat your throw every time");
    }
}

#[test]
fn a_short_streak_is_not_evidence() {
    // Of 81 habits tried, each must be rarer by luck than 1 in 4,050: 3^7 is 2,187, 3^8 is 6,561.
    assert_eq!(told(3, 7, 7, constant), None);
    check(3, 8, constant, "you throw rock every time");
}

#[test]
fn a_uniform_player_is_seldom_told_of_a_habit() {
    for throws in [3, 5] {
        let alarms = (0..400).filter_map(|seed| told(throws, 50, seed, uniform));
        assert!(alarms.count() <= 8);
    }
}

#[test]
fn arguments_out_of_range_are_harmless() {
    assert_eq!(habit(3, &[]), None);
    assert_eq!(habit(0, &[(0, 0); 30]), None);
    assert_eq!(habit(3, &[(0, 3); 30]), None);
}
