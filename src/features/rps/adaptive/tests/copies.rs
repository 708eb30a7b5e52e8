//! What a player can win who knows the computer's exact odds before every throw.

use rand::SeedableRng;

use super::*;
use crate::features::rps::adaptive::{Mind, Purse};

/// The chance of each throw, found from outside by searching for where the choice changes.
fn odds(throws: usize, choose: impl Fn(f64) -> usize) -> Vec<f64> {
    let edge = |throw| {
        let halve = |low: f64, step| {
            let middle = low + 0.5_f64.powi(step);
            if choose(middle) < throw { middle } else { low }
        };
        (1..=24).fold(0.0, halve)
    };
    let edges: Vec<_> = (0..=throws).map(edge).collect();
    edges.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

fn player_gain(odds: &[f64], thrown: usize) -> f64 {
    let gain = |ours| -f64::from(computer_gain(odds.len(), (thrown, ours)));
    odds.iter().enumerate().map(|(ours, chance)| chance * gain(ours)).sum()
}

fn best_answer(odds: &[f64]) -> usize {
    let by_gain = |&a: &usize, &b: &usize| player_gain(odds, a).total_cmp(&player_gain(odds, b));
    (0..odds.len()).max_by(by_gain).unwrap()
}

/// The player's expected gain in each round. When it is not `copying`, it throws rock as bait.
fn play(throws: usize, rounds: usize, seed: u64, copying: impl Fn(usize) -> bool) -> Vec<f64> {
    let (mut mind, mut rng) = (Mind::new(throws), StdRng::seed_from_u64(seed));
    let round = |round| {
        let odds = odds(throws, |chance| mind.choose(chance));
        let thrown = if copying(round) { best_answer(&odds) } else { 0 };
        mind.observe(thrown, mind.choose(rng.random()));
        player_gain(&odds, thrown)
    };
    (0..rounds).map(round).collect()
}

#[test]
fn a_copy_gains_under_3_in_20_throws_and_under_6_in_1000() {
    for throws in [3, 5] {
        for seed in 0..20 {
            let gained: f64 = play(throws, 20, seed, |_| true).iter().sum();
            assert!((2.5..3.0).contains(&gained), "{gained} with {throws} throws");
        }
        let gained: f64 = play(throws, 1000, 0, |_| true).iter().sum();
        assert!((5.0..6.0).contains(&gained), "{gained} with {throws} throws");
    }
}

#[test]
fn bait_wins_back_no_more_than_it_gave() {
    for (throws, spell) in [(3, 1), (3, 3), (3, 10), (5, 2), (5, 7)] {
        let mut lead = 0.0;
        for gain in play(throws, 80, 0, |round| round / spell % 2 == 1) {
            lead += gain;
            assert!(lead <= 3.0, "{lead} with {throws} throws, in spells of {spell}");
        }
    }
}

#[test]
fn a_player_who_turns_to_copying_wins_back_only_a_full_purse() {
    let gained: f64 = play(3, 300, 0, |round| round >= 200)[200..].iter().sum();
    assert!((11.0..=12.25).contains(&gained), "{gained}");
}

#[test]
fn an_emptied_purse_fills_again_from_a_player_who_can_be_read() {
    let gained: f64 = play(3, 200, 0, |round| round < 100)[150..].iter().sum();
    assert!(gained < -45.0, "{gained}");
}

/// As the bot plays, but remembering 10 rounds in place of 1,000.
#[test]
fn a_kept_purse_does_not_refill_as_old_losses_slide_out() {
    let gained = |kept: bool| {
        let (mut history, mut rng) = (Vec::new(), StdRng::seed_from_u64(7));
        let (mut purse, mut gained) = (Purse::default(), 0.0);
        for _ in 0..150 {
            let mut mind = Mind::new(3);
            for &(player, computer) in &history[history.len().saturating_sub(10)..] {
                mind.observe(player, computer);
            }
            let choose =
                |chance| if kept { mind.wager(purse, chance).0 } else { mind.choose(chance) };
            let odds = odds(3, choose);
            let thrown = best_answer(&odds);
            history.push((thrown, choose(rng.random())));
            gained += player_gain(&odds, thrown);
            purse = purse.settle(mind.wager(purse, 0.0).1[thrown]);
        }
        gained
    };
    assert!(gained(true) <= 2.8 + 150.0 / 400.0, "{}", gained(true));
    assert!(gained(false) > 10.0, "{}", gained(false));
}

#[test]
fn a_purse_in_debt_plays_uniformly() {
    let mut mind = Mind::new(3);
    (0..30).for_each(|_| mind.observe(0, 1));
    let odds = odds(3, |chance| mind.wager(Purse(-3_000_000), chance).0);
    assert!(odds.iter().all(|chance| (chance - 1.0 / 3.0).abs() < 1e-6), "{odds:?}");
}
