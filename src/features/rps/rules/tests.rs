//! Every pairing, and how matches end.

use proptest::prelude::*;

use super::*;
use crate::ui::{Language, words};

/// Every winning pairing as "winner>loser: reason", in the order of the table.
fn pairings(variant: Variant) -> Vec<String> {
    let pairs = variant.throws().flat_map(|a| variant.throws().map(move |b| (a, b)));
    let told = pairs.filter(|&(a, b)| variant.beats(a, b)).map(|(a, b)| {
        words![variant.name(a), ">", variant.name(b), ": ", variant.how(a, b)]
            .plain(Language::ENGLISH)
    });
    told.collect()
}

#[test]
fn every_pairing_has_its_winner_and_wording() {
    assert_eq!(
        pairings(Variant::Classic),
        [
            "Rock>Scissors: Rock crushes scissors",
            "Paper>Rock: Paper wraps rock",
            "Scissors>Paper: Scissors cut paper"
        ]
    );
    assert_eq!(
        pairings(Variant::LizardSpock),
        [
            "Rock>Scissors: Rock crushes scissors",
            "Rock>Lizard: Rock crushes lizard",
            "Paper>Rock: Paper wraps rock",
            "Paper>Spock: Paper disproves Spock",
            "Scissors>Paper: Scissors cut paper",
            "Scissors>Lizard: Scissors decapitate lizard",
            "Spock>Rock: Spock vaporizes rock",
            "Spock>Scissors: Spock smashes scissors",
            "Lizard>Paper: Lizard eats paper",
            "Lizard>Spock: Lizard poisons Spock",
        ]
    );
    assert_eq!(
        pairings(Variant::Fantasy),
        [
            "Wizard>Knight: Wizard melts Knight's armour",
            "Ninja>Wizard: Ninja strikes Wizard mid-spell",
            "Knight>Ninja: Knight shrugs off Ninja's blades",
        ]
    );
}

/// `story` has a letter for each round, as Home saw it: won, lost or tied.
fn played(length: Length, head_start: Option<(Side, u32)>, story: &str) -> Match {
    let round = |letter| [Throw("twl".find(letter).unwrap() as u8), Throw(0)];
    let terms = Terms { variant: Variant::Classic, length, head_start };
    Match { terms, rounds: story.chars().map(round).collect() }
}

#[test]
fn matches_end_when_their_terms_say() {
    let (home, away, drawn) =
        (Some(Verdict::Won(Side::Home)), Some(Verdict::Won(Side::Away)), Some(Verdict::Drawn));
    for (length, head_start, story, verdict) in [
        (Length::Rounds(1), None, "t", drawn),
        (Length::BestOf(1), None, "t", None),
        (Length::BestOf(1), None, "ttl", away),
        (Length::BestOf(3), None, "wlt", None),
        (Length::BestOf(3), None, "wltw", home),
        (Length::BestOf(3), Some((Side::Away, 1)), "l", away),
        (Length::BestOf(3), None, "wttttttttt", None),
        (Length::BestOf(3), None, "wtttttttttt", drawn),
        (Length::Rounds(3), None, "ww", None),
        (Length::Rounds(3), None, "wtl", drawn),
        (Length::Rounds(3), Some((Side::Home, 2)), "llt", drawn),
        (Length::Rounds(12), None, "ttttttttttt", None),
    ] {
        assert_eq!(played(length, head_start, story).verdict(), verdict, "{length:?} {story}");
    }
    assert_eq!(played(Length::BestOf(5), None, "llwww").worst_deficit(Side::Home), 2);
}

proptest! {
    #![proptest_config(crate::base::tests::seeded(256))]

    #[test]
    fn every_match_ends_and_swapping_sides_swaps_the_verdict(half in 0..5_u32, story in "[wlt]{100}") {
        let length = Length::BestOf(2 * half + 1);
        let end = (1..=story.len()).find(|&end| played(length, None, &story[..end]).verdict().is_some());
        let mut game = played(length, None, &story[..end.unwrap()]);
        let winner = game.verdict().unwrap().winner();
        if let Some(side) = winner {
            prop_assert_eq!(game.score()[side], half + 1);
        }
        game.rounds.iter_mut().for_each(|round| round.reverse());
        prop_assert_eq!(game.verdict().unwrap().winner(), winner.map(Side::other));
    }
}
