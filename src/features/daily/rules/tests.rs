//! That the rules are many, distinct, solvable, hard to copy and hard to foresee.

use std::collections::{HashMap, HashSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::pools::{Weekday, pool};
use super::*;
use crate::features::scores::Day;
use crate::game::fair::Secret;

type Game<'a> = (&'a Rule, Opening);

fn weekdays() -> impl Iterator<Item = Weekday> {
    Weekday::VARIANTS.iter().copied()
}

pub fn every_rule() -> Vec<Rule> {
    weekdays().flat_map(pool).collect()
}

fn games(rules: &[Rule]) -> Vec<Game<'_>> {
    rules.iter().flat_map(|rule| (0..rule.openings()).map(move |at| (rule, Opening(at)))).collect()
}

fn replies((rule, opening): Game, thrown: &[Throw]) -> Vec<Throw> {
    (0..thrown.len()).map(|round| rule.throw(opening, &thrown[..round])).collect()
}

fn wins(game: Game, thrown: &[Throw]) -> f64 {
    let rounds = thrown.iter().zip(replies(game, thrown));
    rounds.filter(|(player, computer)| player.0 == (computer.0 + 1) % 3).count() as f64
}

fn mean(scores: impl IntoIterator<Item = f64>) -> f64 {
    let scores: Vec<_> = scores.into_iter().collect();
    scores.iter().sum::<f64>() / scores.len() as f64
}

fn random_throws(rng: &mut StdRng, count: usize) -> Vec<Throw> {
    (0..count).map(|_| Throw(rng.random_range(0..3))).collect()
}

/// Beats the throw that most of its suspects would make, and drops those that prove wrong.
fn solve((rule, opening): Game, mut suspects: Vec<Game>, rng: &mut StdRng) -> Vec<Throw> {
    let mut thrown = Vec::new();
    for _ in 0..ROUNDS {
        let mut votes = [0; 3];
        for (suspect, opening) in &suspects {
            // Each rule has the same say, however many openings share it.
            votes[usize::from(suspect.throw(*opening, &thrown).0)] += 180 / suspect.openings();
        }
        let likeliest: Vec<_> =
            (0..3).filter(|&at| votes.iter().all(|&v| v <= votes[at])).collect();
        let answer = Throw((likeliest.choose(rng).unwrap() + 1) as u8 % 3);
        let seen = rule.throw(opening, &thrown);
        suspects.retain(|(suspect, opening)| suspect.throw(*opening, &thrown) == seen);
        thrown.push(answer);
    }
    thrown
}

#[test]
fn each_kind_of_rule_throws_as_it_says() {
    let throws = |letters: &str| -> Vec<_> {
        letters.chars().map(|letter| Throw("RPS".find(letter).unwrap() as u8)).collect()
    };
    let rules = every_rule();
    for (key, opening, player, computer) in [
        ("cycle-RRPS", 2, "RRRRRR", "PSRRPS"),
        ("same-but-1-in-2-favourite", 4, "RPPRRPR", "SRSPSRS"),
        ("same-but-1-in-3-stronger", 1, "RPPRRPR", "RRSPRPP"),
        ("stronger-but-1-in-2-weaker", 1, "RRPPS", "PSPRS"),
        ("weaker-but-1-in-2-RP", 0, "RRPPSS", "RSPRRP"),
        ("RPS-repeat-after-loss", 0, "SPRPP", "RRPPS"),
        ("RPS-step_back-after-tie", 0, "PPRRR", "RPRSR"),
        ("RPS-reverse-after-S", 3, "RSRRSR", "RSRPSP"),
        ("RSP-halt-after-win", 0, "PRPPPR", "RRRSPR"),
    ] {
        let rule = rules.iter().find(|rule| rule.to_string() == key).expect(key);
        assert_eq!(replies((rule, Opening(opening)), &throws(player)), throws(computer), "{key}");
    }
}

#[test]
fn there_are_over_100_rules_and_no_two_play_alike() {
    let rules = every_rule();
    let probe = random_throws(&mut StdRng::seed_from_u64(1), 80);
    let mut players = HashMap::new();
    for game in games(&rules) {
        let replies: Vec<_> = replies(game, &probe).iter().map(|throw| throw.0).collect();
        assert_eq!(*players.entry(replies).or_insert(game.0), game.0);
    }
    assert_eq!(rules.iter().map(Rule::to_string).collect::<HashSet<_>>().len(), 125);
    assert_eq!(rules.len(), 125);
}

/// `--nocapture` prints the figures in `docs/daily.md`.
#[test]
fn a_solver_wins_8_in_12_on_every_weekday_and_chance_wins_4() {
    let (all, mut rng) = (every_rule(), StdRng::seed_from_u64(1));
    for weekday in weekdays() {
        let rules = pool(weekday);
        let mut average = |play: &dyn Fn(Game, &mut StdRng) -> Vec<Throw>, repeats| {
            mean(rules.chunks(1).map(|rule| {
                let games = games(rule).repeat(repeats);
                mean(games.into_iter().map(|game| wins(game, &play(game, &mut rng))))
            }))
        };
        let told = average(&|game, rng| solve(game, games(&rules), rng), 2);
        let untold = average(&|game, rng| solve(game, games(&all), rng), 1);
        let chance = average(&|_, rng| random_throws(rng, ROUNDS), 20);
        println!("{weekday:?}: {} rules, {told:.1} {untold:.1} {chance:.1}", rules.len());
        assert!(told >= 9.0 && untold >= 8.0, "{weekday:?}: {told}, {untold}");
        assert!((3.8..4.2).contains(&chance), "{weekday:?}: {chance}");
    }
}

#[test]
fn a_perfect_game_copied_from_another_opening_is_far_from_perfect() {
    for weekday in weekdays() {
        let copied = mean(pool(weekday).chunks(1).map(|rule| {
            let (games, mut rng) = (games(rule), StdRng::seed_from_u64(1));
            let mut scores = Vec::new();
            for (at, &friend) in games.iter().enumerate() {
                let thrown = solve(friend, vec![friend], &mut rng);
                assert_eq!(wins(friend, &thrown), 12.0);
                let next = wins(games[(at + 1) % games.len()], &thrown);
                assert!(next <= 9.0, "the next player wins {next} against {}", rule[0]);
                scores.extend(games.iter().map(|&copier| wins(copier, &thrown)));
            }
            let copied = mean(scores);
            assert!(copied <= 7.5, "a copy wins {copied} against {}", rule[0]);
            copied
        }));
        println!("{weekday:?}: {copied:.1}");
    }
}

#[test]
fn no_rule_returns_within_60_days_and_all_get_their_turn() {
    let secret = Secret::new(&mut StdRng::seed_from_u64(1));
    let schedule = Schedule { secret: &secret, audience: 7 };
    let (mut last_seen, mut gaps) = (HashMap::new(), HashSet::new());
    for day in 0..2000 {
        let rule = schedule.rule(Day(day));
        let weekday = Day(day).date().weekday().to_monday_zero_offset();
        assert!(pool(Weekday::VARIANTS[weekday as usize]).contains(&rule));
        gaps.extend(last_seen.insert(rule.to_string(), day).map(|before| day - before));
    }
    assert_eq!(gaps.iter().min(), Some(&63));
    assert!(gaps.len() > 30, "the order comes round again: {gaps:?}");
    assert_eq!(last_seen.len(), every_rule().len());
}

#[test]
fn another_server_or_installation_tells_nothing() {
    let [ours, theirs] = [1, 2].map(|seed| Secret::new(&mut StdRng::seed_from_u64(seed)));
    let alike = |secret, audience| {
        let [home, away] = [Schedule { secret: &ours, audience: 7 }, Schedule { secret, audience }];
        (700..840).filter(|&day| home.rule(Day(day)) == away.rule(Day(day))).count()
    };
    assert_eq!(alike(&ours, 7), 140);
    // Chance alone gives 8.
    assert!(alike(&ours, 8) < 20 && alike(&theirs, 7) < 20);
}
