//! What is said about scripted turns, and how long it gets in real races.

use super::{Board, Field, Seat, Words};
use crate::features::race::board::Boards;
use crate::features::race::board::tests::{built_in, ring};
use crate::features::race::rules::tests::{field_at, play, seeded_die};

fn commentary(board: &Board, field: &Field, names: &[String]) -> Vec<String> {
    let names: Vec<_> = names.iter().map(|name| Words::typed(name)).collect();
    super::commentary(board, field, &names)
        .iter()
        .map(|line| line.plain(Default::default()))
        .collect()
}

fn position(board: &Board, field: &Field, seat: Seat) -> String {
    super::position(board, field, seat).plain(Default::default())
}

fn said(board: &Board, from: &[u32], dice: &[u8]) -> Vec<String> {
    let names = ["Ada", "Bo", "Cy", "Di", "Ed"].map(str::to_owned);
    commentary(board, &play(board, field_at(from), dice), &names)
}

#[test]
fn a_turn_tells_of_the_new_leader_the_biggest_climb_and_the_worst_fall() {
    assert_eq!(
        said(&built_in("ladders"), &[27, 3, 86, 15], &[1, 1, 1, 1]),
        ["👑 A new leader: Ada!", "🪜 Ada scrambles up 56 squares.", "🛝 Cy tumbles 63 squares."]
    );
}

#[test]
fn a_quiet_turn_gives_the_gap() {
    assert_eq!(said(&ring(""), &[5, 3], &[1, 2]), ["👑 Ada holds on, 1 square ahead."]);
}

#[test]
fn a_crowd_is_counted_not_listed() {
    let lines = said(&ring("pits = [4]"), &[3, 3, 3, 3, 9], &[1; 5]);
    assert_eq!(
        lines,
        ["🕳️ Ada, Bo, Cy and 1 more never saw the pit. Out!", "🌿 Ed is the last one standing."]
    );
}

#[test]
fn a_close_finish_is_explained() {
    let board = ring("pits = [4]");
    assert_eq!(
        said(&board, &[19, 19], &[3, 4]),
        ["📸 Photo finish! 2 cross the line, and Bo wins by 1 square."]
    );
    assert_eq!(
        said(&board, &[19, 19, 5], &[2, 6, 1]),
        ["🏁 2 cross the line, and Bo wins by 4 squares."]
    );
    let prizes = ring("target = 3\nprizes = [{ at = 1, points = 4 }, { at = 2, points = 7 }]");
    assert_eq!(said(&prizes, &[0, 0], &[1, 2]), ["🏁 2 reach 3 stars, and Bo wins by 3 stars."]);
    assert_eq!(said(&prizes, &[0, 0], &[1, 3]), ["🥈 Bo ends 3 stars short."]);
    assert_eq!(
        said(&board, &[19, 19], &[2, 2, 5, 5, 1, 3]),
        [
            "📸 A dead heat between Ada and Bo!",
            "🎲 Roll-off: Ada rolls 5 and Bo rolls 5.",
            "🎲 Tied, so again: Bo rolls 3 and Ada rolls 1."
        ]
    );
    assert_eq!(
        said(&board, &[3, 3], &[1, 1, 6, 2]),
        [
            "😱 Everyone still in goes out on the same turn!",
            "🎲 Roll-off: Ada rolls 6 and Bo rolls 2."
        ]
    );
}

#[test]
fn names_stay_literal() {
    let board = ring("");
    let field = play(&board, field_at(&[1, 2]), &[6, 1]);
    assert_eq!(
        commentary(&board, &field, &["[a|b] {} #".to_owned()]),
        ["👑 A new leader: [a|b] {} #!"]
    );
}

#[test]
fn a_position_shows_the_roll_and_where_it_led() {
    let cases: &[(&str, u32, &[u8], &str)] = &[
        ("derby", 0, &[], "start"),
        ("derby", 28, &[5], "🎲 5 → 🏁+3"),
        ("circuit", 44, &[3, 4], "🎲 3+4 → lap 2, square 18 🚀"),
        ("circuit", 0, &[2, 2], "🎲 2+2+✨3 → 7"),
        ("circuit", 31, &[3, 4], "🎲 3+4 → lap 2, on the line"),
        ("derby", 13, &[4], "🎲 4 → 17"),
        ("cup", 0, &[1], "🎲 1 → 1"),
        ("ladders", 97, &[6], "🎲 6 → 97 (too high)"),
        ("treasure", 0, &[4], "🎲 4 → 4 · ⭐ 3 (+3)"),
        ("jungle", 17, &[1], "🎲 1 → 🕳️ out"),
        ("cup", 19, &[1], "🎲 1 → 🏁 · ⭐ 10 (+10)"),
    ];
    for &(name, from, dice, expected) in cases {
        let board = built_in(name);
        assert_eq!(position(&board, &play(&board, field_at(&[from]), dice), Seat(0)), expected);
    }
}

#[test]
fn real_races_stay_short_enough_for_a_phone() {
    let mut die = seeded_die(4);
    for (_, board) in Boards::load(None).0.iter() {
        for racers in [2, 2, 8, 8, 50] {
            let names = vec!["@".to_owned(); racers];
            let mut field = Field::new(board, racers);
            assert_eq!(commentary(board, &field, &names), [""; 0]);
            while !field.is_over() {
                field.play_turn(board, &mut die);
                for line in commentary(board, &field, &names) {
                    assert!(
                        line.matches('@').count() <= 3 && line.chars().count() <= 100,
                        "{line}"
                    );
                    assert!(!line.contains(['[', '|', '{', '#']), "{line}");
                    assert!(!line.contains("point"), "{line}");
                }
                for (seat, _) in field.racers() {
                    assert!(position(board, &field, seat).chars().count() <= 40);
                }
            }
        }
    }
}

#[test]
fn laps_read_plainly() {
    let board = ring("laps = 2");
    let positions = |dice| {
        let field = play(&board, field_at(&[17, 15]), dice);
        [0, 1].map(|seat| position(&board, &field, Seat(seat)))
    };
    assert_eq!(positions(&[3, 1]), ["🎲 3 → lap 2, on the line", "🎲 1 → 16"]);
    assert_eq!(positions(&[5, 6]), ["🎲 5 → lap 2, square 2", "🎲 6 → lap 2, square 1"]);
}

#[test]
fn a_piece_bumped_onto_a_hazard_gets_away_with_it() {
    for (rules, hazard) in [
        ("jumps = [{ from = 5, to = 0 }]", "the crash"),
        ("jumps = [{ from = 5, to = 2 }]", "a banana"),
        ("pits = [5]", "a pit"),
    ] {
        assert_eq!(
            said(&ring(&format!("bump = true\n{rules}")), &[4, 2], &[2, 4]),
            [
                format!("😅 Bo is bumped onto {hazard} and gets away with it."),
                "👑 Ada holds on, 1 square ahead.".to_owned()
            ]
        );
    }
    let boost = ring("bump = true\njumps = [{ from = 5, to = 9 }]");
    assert_eq!(said(&boost, &[4, 2], &[2, 4])[0], "💢 Bo runs into traffic and drops back a step.");
}

#[test]
fn leading_a_level_earns_no_crown() {
    assert_eq!(said(&built_in("cup"), &[3, 4], &[4, 1]), ["🚩 Ada now leads this level."]);
}
