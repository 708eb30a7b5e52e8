//! How a duel looks. It tells who has thrown; what, only a player's own private view does.

use super::{Duel, Ending, Stage};
use crate::chat::{Button, Call, Message, Style, Tone, Upkeep, Viewer};
use crate::games::{Game, State};
use crate::rps::rules::Side;
use crate::rps::view::{
    labelled, portrait, preamble, round_prefix, story, throw_buttons, title, verdict,
};

pub fn show(game: &Game<Duel>, viewer: Viewer) -> Message {
    let (id, duel, played) = (game.row.id, &game.state, &game.state.played);
    let mut names = Side::BOTH.map(|side| duel.name(side).to_string());
    if names[0] == names[1] {
        names = [format!("{} (1)", names[0]), format!("{} (2)", names[1])];
    }
    let own_side = match viewer {
        Viewer::Player(player) => duel.side_of(player),
        Viewer::Channel => None,
    };
    let button =
        |label, style, verb| Button::new(label, style, format!("{}:{verb}:{id}", Duel::KIND));
    let status = Side::BOTH.map(|side| match duel.secret[side] {
        Some(throw) if own_side == Some(side) => {
            format!("✅ You threw {}", labelled(played.terms.variant, throw))
        }
        Some(_) => format!("✅ {} has thrown", names[side]),
        None if duel.players[side].is_none() => "⏳ Whoever throws first takes it up".to_owned(),
        None => format!("⏳ {} has yet to throw", names[side]),
    });

    let mut lines = Vec::new();
    let (mut rows, mut tone) = (vec![throw_buttons(Duel::KIND, id, played)], Tone::Playing);
    match duel.stage {
        Stage::Challenge => {
            let target = if duel.open_to_all { "anyone" } else { &names[1] };
            lines.push(format!("⚔️ {} challenges {target}. Throw to accept.", names[0]));
            lines.extend(preamble(played.terms, &names));
            lines.push(String::new());
            lines.extend(status);
            lines.push(format!("Expires {}.", game.row.countdown()));
            rows.push(vec![button("Decline", Style::Plain, "decline")]);
        }
        Stage::Playing => {
            lines.extend(story(played, &names));
            lines.extend(status);
            lines.push(format!(
                "{}Throw or forfeit: time runs out {}.",
                round_prefix(played).replace(':', "."),
                game.row.countdown()
            ));
            // Only a token, which a restart loses, can update a private message.
            if own_side.is_some_and(|side| duel.secret[side].is_some()) {
                lines.push("If nothing changes here, press **My match** again.".to_owned());
            }
        }
        Stage::Over(ending) => {
            if !played.rounds.is_empty() {
                lines.extend(story(played, &names));
            }
            lines.push(epitaph(duel, ending, &names));
            for side in Side::BOTH {
                lines.extend(duel.payouts[side].lines(&names[side]));
            }
            if let (Some(side), Some(winner)) = (own_side, ending.result().flatten()) {
                lines.push(
                    if side == winner {
                        "You're through! The bracket shows what comes next."
                    } else {
                        "You're out of the tournament."
                    }
                    .to_owned(),
                );
            }
            tone = if ending.result().flatten().is_some() { Tone::Won } else { Tone::Quiet };
            let was_played = ending.result().is_some() || ending == Ending::BothAbsent;
            let can_repeat =
                was_played && !duel.in_tournament && duel.players.iter().all(Option::is_some);
            rows = vec![
                can_repeat.then(|| button("Rematch", Style::Main, "rematch")).into_iter().collect(),
            ];
        }
    }
    let latest_taker =
        played.rounds.last().and_then(|&throws| played.judge(throws)).map(|(side, _)| side);
    let challenged = duel.players[Side::Away].as_ref().filter(|_| duel.stage == Stage::Challenge);
    Message {
        call: challenged.map(|player| Call {
            players: vec![player.id],
            text: "you have been challenged!".to_owned(),
        }),
        footer: format!("Game {id}"),
        tone,
        attachment: portrait(played, own_side.or(latest_taker).unwrap_or(Side::Home)),
        rows,
        private: viewer != Viewer::Channel,
        shows: game.row.showing(viewer, if game.row.open { Upkeep::Live } else { Upkeep::None }),
        ..Message::card(
            if duel.in_tournament { "🏆 Tournament match · " } else { "" }.to_owned()
                + &title(played.terms),
            &lines,
        )
    }
}

fn epitaph(duel: &Duel, ending: Ending, names: &[String; 2]) -> String {
    let [home, away] = names;
    match ending {
        Ending::Played(None) if duel.in_tournament => {
            format!("{} A coin toss decides who goes through.", verdict(&duel.played, None, names))
        }
        Ending::Played(winner) => verdict(&duel.played, winner, names),
        Ending::Forfeited(side) => format!(
            "⌛ {} did not throw in time and forfeits.\n🏆 {} wins!",
            names[side],
            names[side.other()]
        ),
        Ending::Left(side) => {
            format!("🚪 {} left and forfeits.\n🏆 {} wins!", names[side], names[side.other()])
        }
        Ending::BothAbsent => {
            format!("⌛ Neither {home} nor {away} threw in time, so nobody scores.")
        }
        Ending::Expired if duel.open_to_all => {
            format!("⌛ Nobody took up {home}'s challenge, and it has expired.")
        }
        Ending::Expired => {
            format!("⌛ {home}'s challenge to {away} has expired, without a result.")
        }
        Ending::Declined => format!("{away} declined {home}'s challenge."),
        Ending::Withdrawn => format!("{home} withdrew the challenge."),
        Ending::CalledOff => "This duel was called off, without a result.".to_owned(),
    }
}
