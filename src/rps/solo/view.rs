//! How a game against the computer looks, and its Proof.

use super::{Difficulty, Solo};
use crate::chat::{Button, Message, Style, Tone, Upkeep, Viewer};
use crate::fair;
use crate::games::{Game, State};
use crate::rps::rules::Side;
use crate::rps::view::{labelled, portrait, round_prefix, story, throw_buttons, title, verdict};

pub fn show(game: &Game<Solo>) -> Message {
    let (id, solo, played) = (game.row.id, &game.state, &game.state.played);
    let computer = match solo.setup.difficulty {
        Difficulty::Random => "**Computer**",
        Difficulty::Adaptive => "**Adaptive computer**",
    };
    let names = [solo.player.name.to_string(), computer.to_owned()];
    let button =
        |label, style, verb| Button::new(label, style, format!("{}:{verb}:{id}", Solo::KIND));
    let proof = (!solo.revealed.is_empty()).then(|| button("Proof", Style::Plain, "proof"));

    let mut lines = story(played, &names);
    let mut tone = Tone::Playing;
    let rows = if game.row.open {
        lines.push(format!(
            "{}{}, make your throw. The computer's is sealed already.",
            round_prefix(played),
            names[0]
        ));
        vec![throw_buttons(Solo::KIND, id, played), proof.into_iter().collect()]
    } else {
        let ended = played.verdict();
        tone = match ended.and_then(|ended| ended.winner()) {
            Some(Side::Home) => Tone::Won,
            Some(Side::Away) => Tone::Lost,
            None => Tone::Quiet,
        };
        lines.push(match ended {
            Some(ended) => verdict(played, ended.winner(), &names),
            None => {
                "⌛ This game expired after a day without a throw, and has no result.".to_owned()
            }
        });
        lines.extend(solo.payout.lines(&solo.player.name));
        lines.extend(solo.habit.iter().map(|habit| format!("🧠 The computer noticed: {habit}.")));
        let next =
            [button("Play again", Style::Main, "again"), button("New game", Style::Plain, "new")];
        vec![next.into_iter().chain(proof).collect()]
    };
    if let [wins, draws, losses] = solo.running_score
        && wins + draws + losses > 0
    {
        lines.push(format!("Running score: {wins} won, {losses} lost, {draws} drawn"));
    }

    // After the last round the footer keeps its seal, to compare with Proof.
    let on_show =
        solo.sealed.as_ref().or(solo.revealed.last()).and_then(|sealed| sealed.text.as_deref());
    let seal = on_show.map(|text| format!(" · Seal {}", fair::seal(text))).unwrap_or_default();
    let viewer = if solo.setup.private { Viewer::Player(solo.player.id) } else { Viewer::Channel };
    Message {
        footer: format!("Game {id}{seal}"),
        tone,
        attachment: portrait(played, Side::Home),
        rows,
        private: solo.setup.private,
        shows: game.row.showing(viewer, Upkeep::None),
        ..Message::card(title(played.terms), &lines)
    }
}

pub(super) fn proof(solo: &Solo) -> Message {
    let mut lines = vec![match solo.revealed.iter().all(|round| round.text.is_none()) {
        true => "No sealed round is decided yet. Throw with the buttons to get one.\n".to_owned(),
        false => "Run a command in a terminal. Its output starts with the seal that the footer showed before you threw, so the computer had already chosen.\n".to_owned(),
    }];
    for (ago, round) in solo.revealed.iter().rev().enumerate() {
        let when = match ago {
            0 => "Latest round".to_owned(),
            1 => "The round before".to_owned(),
            _ => format!("{ago} rounds before"),
        };
        let throw = labelled(solo.played.terms.variant, round.throw);
        lines.push(match &round.text {
            Some(text) => format!("**{when}**: {throw}, seal `{}`\n```\n{}\n```", fair::seal(text), fair::seal_command(text)),
            None => format!("**{when}**: {throw}. Your `pick` was typed, so no seal was on show and there is nothing to check."),
        });
    }
    Message::card("🔏 Proof", &lines).private()
}
