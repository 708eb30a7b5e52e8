//! The parts of a message that games against the computer and duels share.

use std::sync::Arc;

use super::rules::{Length, Match, Side, TIE_CAP, Terms, Throw, Variant};
use crate::art::portrait::{Character, Portrait};
use crate::chat::{Attachment, Button, GameId, Result, Style, count, unknown_button};

/// Rounds listed before the latest, which keeps a long match within a phone's screen.
const EARLIER_ROUNDS: usize = 4;

pub fn title(terms: Terms) -> String {
    let game = terms.variant.title();
    match terms.length {
        length if length.is_single() => game.to_owned(),
        Length::BestOf(games) => format!("{game} · best of {games}"),
        Length::Rounds(rounds) => format!("{game} · {rounds} rounds"),
    }
}

/// The story so far: earlier rounds in brief, the latest in full, and the score.
pub fn story(played: &Match, names: &[String; 2]) -> Vec<String> {
    let Terms { variant, length, .. } = played.terms;
    let mut lines = Vec::new();
    if let Some((&latest, earlier)) = played.rounds.split_last() {
        let listed = (1..).zip(earlier).skip(earlier.len().saturating_sub(EARLIER_ROUNDS));
        for (number, &throws) in listed {
            let taker = played.judge(throws).map_or("tie", |(side, _)| &names[side]);
            lines.push(format!(
                "Round {number}: {} v {} · {taker}",
                variant.emoji(throws[0]),
                variant.emoji(throws[1])
            ));
        }
        if !earlier.is_empty() {
            lines.push(String::new());
        }
        lines.extend(
            Side::BOTH
                .map(|side| format!("{} threw {}", names[side], labelled(variant, latest[side]))),
        );
        lines.push(match played.judge(latest) {
            None => "Tie.".to_owned(),
            Some((_, reason)) if length.is_single() => format!("{reason}."),
            Some((side, reason)) => {
                format!("{reason}: round {} to {}.", played.rounds.len(), names[side])
            }
        });
        lines.push(String::new());
    } else {
        lines.extend(preamble(played.terms, names));
    }
    if !length.is_single() {
        let [home, away] = played.score();
        lines.push(format!("Score: {} {home} – {away} {}", names[0], names[1]));
    }
    lines
}

/// What to know before the first throw, beyond the rules that everyone knows.
pub fn preamble(terms: Terms, names: &[String; 2]) -> impl Iterator<Item = String> {
    let rules = (terms.variant == Variant::Fantasy)
        .then(|| "Wizard beats Knight, Knight beats Ninja, Ninja beats Wizard.".to_owned());
    let head_start = terms.head_start.map(|(side, rounds)| {
        format!("{} has a head start of {}.", names[side], count(rounds, "round"))
    });
    rules.into_iter().chain(head_start)
}

pub fn labelled(variant: Variant, throw: Throw) -> String {
    format!("{} {}", variant.emoji(throw), variant.name(throw))
}

/// "Round 3 of 10: ", or nothing in a match that is one throw so far.
pub fn round_prefix(played: &Match) -> String {
    let (round, ties) = (played.round(), played.ties_in_a_row());
    match played.terms.length {
        length if length.is_single() && round == 1 => String::new(),
        Length::Rounds(rounds) => format!("Round {round} of {rounds}: "),
        Length::BestOf(_) if ties >= 3 => {
            format!("Round {round} ({TIE_CAP} ties in a row make a draw): ")
        }
        Length::BestOf(_) => format!("Round {round}: "),
    }
}

pub fn verdict(played: &Match, winner: Option<Side>, names: &[String; 2]) -> String {
    match (winner, played.terms.length) {
        (Some(side), length) if length.is_single() => format!("🏆 {} wins!", names[side]),
        (Some(side), _) => format!("🏆 {} wins the match!", names[side]),
        (None, Length::BestOf(_)) => format!("🤝 {TIE_CAP} ties in a row: the match is a draw."),
        (None, Length::Rounds(1)) => "🤝 It's a draw.".to_owned(),
        (None, Length::Rounds(_)) => "🤝 The match is a draw.".to_owned(),
    }
}

/// One button for each throw. The ids carry the round, so a late click cannot play the next one.
pub fn throw_buttons(kind: &str, game: GameId, played: &Match) -> Vec<Button> {
    let variant = played.terms.variant;
    let button = |throw: Throw| Button {
        emoji: Some(variant.emoji(throw)),
        ..Button::new(
            variant.name(throw),
            Style::Main,
            format!("{kind}:throw:{game}:{}:{}", played.round(), throw.0),
        )
    };
    variant.throws().map(button).collect()
}

/// Reads the end of a throw button's id: the throw, if it is for the round being played.
pub fn pressed_throw(played: &Match, round: &str, throw: &str) -> Result<Option<Throw>> {
    match (round.parse::<usize>(), throw.parse().map(Throw)) {
        (Ok(round), Ok(throw)) if played.terms.variant.throws().any(|known| known == throw) => {
            Ok((round == played.round()).then_some(throw))
        }
        _ => unknown_button(),
    }
}

/// In `fantasy`, the character that `side` last threw, triumphant if it took the round.
pub fn portrait(played: &Match, side: Side) -> Option<Attachment> {
    let &latest = played.rounds.last().filter(|_| played.terms.variant == Variant::Fantasy)?;
    let character = *[Character::Wizard, Character::Ninja, Character::Knight]
        .get(usize::from(latest[side].0))?;
    let victorious = played.judge(latest).is_some_and(|(taker, _)| taker == side);
    Some(Attachment::Thumbnail(Arc::new(Portrait { character, victorious })))
}
