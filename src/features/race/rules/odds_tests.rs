//! The engine against known odds, and the properties that hold on every board.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::showdown_tests::SHOWDOWN;
use super::tests::{field_at, play, seeded_die};
use super::*;
use crate::features::race::board::tests::{built_in, parse, track};
use crate::features::race::board::{Boards, Throw};

/// For each turn from 0, the exact chance that a lone piece has not finished: a Markov chain
/// whose steps are asked of the engine.
fn survival(board: &Board) -> Vec<f64> {
    let goal = board.tracks()[0].goal() as usize;
    let step = |from, die| play(board, field_at(&[from as u32]), &[die]);
    let onward: Vec<Vec<usize>> = (0..goal)
        .map(|from| {
            let fields = (1..=6).map(|die| step(from, die)).filter(|field| !field.is_over());
            fields.map(|field| field.racers[0].at as usize).collect()
        })
        .collect();
    let mut chances = vec![0.0; goal];
    chances[0] = 1.0;
    let mut survival = Vec::new();
    for _ in 0..1000 {
        survival.push(chances.iter().sum());
        let mut next = vec![0.0; goal];
        for (chance, squares) in chances.iter().zip(&onward) {
            squares.iter().for_each(|&to| next[to] += chance / 6.0);
        }
        chances = next;
    }
    survival
}

fn race(board: &Board, racers: usize, die: &mut impl FnMut(Seat) -> u8) -> Field {
    let mut field = Field::new(board, racers);
    while !field.is_over() {
        field.play_turn(board, die);
    }
    field
}

/// Board, racers, mean turns, median turns, and the share of races where several finish together.
const KNOWN: [(&str, i32, f64, usize, f64); 4] = [
    ("ladders", 2, 26.331, 23, 0.016),
    ("ladders", 8, 15.092, 14, 0.072),
    ("derby", 2, 8.240, 8, 0.195),
    ("derby", 8, 7.181, 7, 0.459),
];

/// Althoen, King and Schilling, Mathematical Gazette 77 (1993).
#[test]
fn ladders_alone_takes_the_published_number_of_turns() {
    let survival = survival(&built_in("ladders"));
    assert_eq!(format!("{:.4}", survival.iter().sum::<f64>()), "39.2251");
    assert_eq!(survival.iter().position(|&chance| chance < 1.0 - 1e-9), Some(7));
}

#[test]
fn the_exact_odds_of_a_field_are_the_known_ones() {
    for (name, racers, mean, median, together) in KNOWN {
        let alone = survival(&built_in(name));
        let nobody_home: Vec<_> = alone.iter().map(|chance| chance.powi(racers)).collect();
        let one_first =
            |pair: &[f64]| f64::from(racers) * (pair[0] - pair[1]) * pair[1].powi(racers - 1);
        assert!((nobody_home.iter().sum::<f64>() - mean).abs() < 0.0005, "{name} {racers}");
        assert_eq!(nobody_home.iter().position(|&chance| chance <= 0.5), Some(median));
        assert!((1.0 - alone.windows(2).map(one_first).sum::<f64>() - together).abs() < 0.0005);
    }
}

#[test]
fn whole_races_agree_with_the_known_odds_within_four_standard_errors() {
    const RACES: f64 = 1000.0;
    let mut die = seeded_die(1);
    for (name, racers, mean, _, together) in KNOWN {
        let board = built_in(name);
        let (mut sum, mut squares, mut shared) = (0.0, 0.0, 0.0);
        for _ in 0..RACES as usize {
            let field = race(&board, racers as usize, &mut die);
            let home = field.racers.iter().filter(|racer| racer.has_finished(field.track(&board)));
            sum += f64::from(field.turn()) / RACES;
            squares += f64::from(field.turn().pow(2)) / RACES;
            shared += f64::from(home.count() > 1) / RACES;
        }
        let error = |variance: f64| 4.0 * (variance / RACES).sqrt();
        assert!((sum - mean).abs() < error(squares - sum * sum), "{name} {racers}: {sum}");
        assert!(
            (shared - together).abs() < error(together * (1.0 - together)),
            "{name} {racers}: {shared}"
        );
    }
}

#[test]
fn circuit_takes_8_to_15_turns_for_any_field() {
    let (board, mut die) = (built_in("circuit"), seeded_die(2));
    for racers in [2, 3, 5, 8, 16, 30, 50] {
        let mut turns: Vec<_> = (0..101).map(|_| race(&board, racers, &mut die).turn()).collect();
        turns.sort_unstable();
        assert!((8..=15).contains(&turns[50]), "{racers} racers: {}", turns[50]);
    }
}

/// Gives each racer their own dice, seats them forwards and then backwards, and expects the same
/// place for each. Unlike a count of wins, this shows even a tiny advantage.
fn assert_seats_do_not_matter(board: &Board, racers: usize, seed: u64) {
    let places = |racer_in: &dyn Fn(Seat) -> usize| {
        let mut dice: Vec<_> =
            (0..racers as u64).map(|racer| seeded_die(seed << 8 | racer)).collect();
        let field = race(board, racers, &mut |seat| dice[racer_in(seat)](seat));
        let standings = field.standings(board).into_iter();
        standings
            .map(|standing| (racer_in(standing.seat), standing.place))
            .collect::<BTreeMap<_, _>>()
    };
    assert_eq!(places(&|seat| seat.0), places(&|seat| racers - 1 - seat.0), "{}", board.source());
}

#[test]
fn no_seat_has_an_advantage_on_any_board() {
    for (_, board) in Boards::load(None).0.iter() {
        for (racers, races) in [(2, 100), (7, 40), (50, 5)] {
            (0..races).for_each(|seed| assert_seats_do_not_matter(board, racers, seed));
        }
    }
}

prop_compose! {
    fn any_track()(
        squares in 16..=32u32,
        kind in 0..4,
        dice in 1..=2u32,
        (bump, exact, throws) in any::<(bool, bool, bool)>(),
        amount in 1..=6u32,
        marks in prop::collection::btree_map(1..16u32, (0..6, 0..=16u32), 0..12),
    ) -> String {
        let list = |kinds: std::ops::Range<i32>, entry: fn(u32, u32) -> String| {
            let chosen = marks.iter().filter(|(_, (kind, _))| kinds.contains(kind));
            chosen.map(|(&at, &(_, value))| entry(at, value)).collect::<Vec<_>>().join(", ")
        };
        let jumps = list(0..3, |from, to| format!("{{ from = {from}, to = {to} }}"));
        let pits = list(3..4, |at, _| at.to_string());
        let prizes = list(4..6, |at, value| format!("{{ at = {at}, points = {} }}", 2 * value as i32 - 13));
        let (shape, own) = match kind {
            0 => ("zigzag", format!("exact = {exact}")),
            1 => ("loop", format!("exact = {exact}\nlaps = {amount}")),
            2 => ("ring", format!("target = {}\nprizes = [{prizes}]", amount * 16)),
            _ => ("trail", format!("tiger = {{ sleeps = 2, speed = {amount} }}")),
        };
        let own = match (throws, dice) {
            (true, 1) => format!("{own}\n{SHOWDOWN}"),
            _ => own,
        };
        let doubles = (dice - 1) * amount;
        track(shape, squares, &format!(
            "{own}\ndice = {dice}\ndoubles = {doubles}\nbump = {bump}\njumps = [{jumps}]\npits = [{pits}]"
        ))
    }
}

fn any_board() -> impl Strategy<Value = Board> {
    prop::collection::vec(any_track(), 1..=3).prop_filter_map("refused", |tracks| {
        let head = if tracks.len() > 1 { "place_points = [3, 1]\n" } else { "" };
        parse(&format!("{head}{}", tracks.concat())).ok()
    })
}

proptest! {
    #![proptest_config(crate::base::tests::seeded(150))]

    #[test]
    fn every_race_on_every_valid_board_ends_with_one_winner(
        board in any_board(),
        racers in prop_oneof![4 => 1..=6usize, 1 => 1..=MAX_RACERS],
        leavers in prop::collection::vec((0..12u32, 0..6usize), 0..3),
        seed: u32,
    ) {
        let names = vec![crate::ui::BLANK; racers];
        let (mut field, mut die) = (Field::new(&board, racers), seeded_die(seed.into()));
        let (mut history, mut fields) = (History::default(), vec![field.clone()]);
        for turn in 0..MAX_TURNS {
            let progress = field.progress(&board);
            let throw = |seat| Throw::ALL.get(usize::from(die(Seat(seat)))  - 1).copied();
            let throws: Vec<_> = (0..racers).map(throw).collect();
            history.play(&mut field, &board, &throws, &mut die);
            for &(_, seat) in leavers.iter().filter(|&&(when, _)| when == turn) {
                field.retire(&board, Seat(seat));
            }
            fields.push(field.clone());
            prop_assert!(field.fits(&board, racers));
            prop_assert!((progress..=1.0).contains(&field.progress(&board)));
            prop_assert!(crate::features::race::commentary::commentary(&board, &field, &names).len() <= 3);
            if field.is_over() {
                break;
            }
        }
        prop_assert_eq!(history.replay(&board, &field).collect::<Vec<_>>(), fields);
        let firsts = field.standings(&board).into_iter().filter(|standing| standing.place == 1);
        prop_assert_eq!(firsts.map(|standing| Some(standing.seat)).collect::<Vec<_>>(), [field.winner()]);
        assert_seats_do_not_matter(&board, racers, seed.into());
    }
}
