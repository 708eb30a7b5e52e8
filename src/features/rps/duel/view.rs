//! How a duel looks. It tells who has thrown; what, only a player's own private view does.

use super::Verb;
use super::play::{Duel, Ending, Hand, Refusal, Stage};
use crate::features::rps::rules::Side;
use crate::features::rps::view::{
    gist, portrait, preamble, round_name, story, throw_buttons, title, verdict,
};
use crate::game::Game;
use crate::ui::{
    BLANK, Button, Call, Error, Message, Style, Tone, Upkeep, Viewer, Words, say, words,
};

impl Refusal {
    pub fn words(self) -> Words {
        match self {
            Refusal::NothingToDecline => say!(duel_nothing_to_decline),
            Refusal::NotYours(players) => {
                let [home, away] = players.map(|player| Words::player_or_deleted(player.as_ref()));
                say!(duel_not_yours, home, away)
            }
            Refusal::NoSuchThrow => say!(unknown_button),
            Refusal::AlreadyThrew(variant, throw) => {
                say!(duel_already_threw, throw = variant.labelled(throw))
            }
            Refusal::NobodyToPlayAgain => say!(duel_nobody_again),
            Refusal::Outdated(Stage::Over(Ending::Expired)) => say!(duel_has_expired),
            Refusal::Outdated(Stage::Over(_)) => say!(duel_is_over),
            Refusal::Outdated(_) => say!(duel_outdated),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal.words())
    }
}

pub fn show(game: &Game<Duel>, viewer: Viewer) -> Message {
    let (id, duel, played) = (game.row.id, &game.state, &game.state.played);
    let names = duel.players.each_ref().map(|player| Words::player_or_deleted(player.as_ref()));
    let ([home, away], when) = (&names, game.row.deadline());
    let own_side = if let Viewer::Player(player) = viewer { duel.side_of(player) } else { None };
    let hands = Side::BOTH.map(|side| match duel.hand(side, viewer) {
        Hand::Own(throw) => say!(duel_you_threw, throw = played.terms.variant.labelled(throw)),
        Hand::Hidden => say!(duel_has_thrown, player = &names[side]),
        Hand::Empty if duel.players[side].is_none() => say!(duel_seat_open),
        Hand::Empty => say!(duel_yet_to_throw, player = &names[side]),
    });

    let mut lines = Vec::new();
    let throws = throw_buttons(played, |round, throw| Verb::Throw { round, throw }.on(id));
    let (mut rows, mut tone) = (vec![throws], Tone::Playing);
    let status = match duel.stage {
        Stage::Challenge => {
            lines.push(match duel.open_to_all {
                true => say!(duel_challenges_anyone, home),
                false => say!(duel_challenges, home, away),
            });
            lines.extend(preamble(played.terms, &names).chain([BLANK]).chain(hands));
            lines.push(say!(duel_expires, when));
            rows.push(vec![Button::new(say!(button_decline), Style::Plain, Verb::Decline.on(id))]);
            lines[0].clone()
        }
        Stage::Playing => {
            lines.extend(story(played, &names).into_iter().chain(hands.clone()));
            lines.push(match round_name(played) {
                Some(round) => say!(duel_throw_by_in, round, when),
                None => say!(duel_throw_by, when),
            });
            // Only a token, which a restart loses, can update a private message.
            if own_side.is_some_and(|side| matches!(duel.hand(side, viewer), Hand::Own(_))) {
                lines.push(say!(duel_press_again));
            }
            Words::join(hands, " · ")
        }
        Stage::Over(ending) => {
            if !played.rounds.is_empty() {
                lines.extend(story(played, &names));
            }
            lines.push(epitaph(duel, ending, &names));
            lines.extend(
                Side::BOTH.into_iter().flat_map(|side| duel.payouts[side].lines(&names[side])),
            );
            if let (Some(side), Some(winner)) = (own_side, ending.result().flatten()) {
                lines.push(if side == winner {
                    say!(duel_through)
                } else {
                    say!(duel_knocked_out)
                });
            }
            tone = if ending.result().flatten().is_some() { Tone::Won } else { Tone::Quiet };
            let was_played = ending.result().is_some() || ending == Ending::BothAbsent;
            let can_repeat =
                was_played && !duel.in_tournament && duel.players.iter().all(Option::is_some);
            let rematch = Button::new(say!(button_rematch), Style::Main, Verb::Rematch.on(id));
            rows = vec![can_repeat.then_some(rematch).into_iter().collect()];
            epitaph(duel, ending, &names)
        }
    };
    let latest_taker = played.rounds.last().and_then(|&throws| played.judge(throws));
    let challenged = duel.players[Side::Away].as_ref().filter(|_| duel.stage == Stage::Challenge);
    let title = title(played.terms);
    let message = Message {
        call: challenged.map(|player| Call::to([player.id], say!(duel_call))),
        footer: say!(footer_game, game = id),
        gist: gist(played, &status),
        tone,
        attachment: portrait(played, own_side.or(latest_taker).unwrap_or(Side::Home)),
        rows,
        ..Message::card(if duel.in_tournament { say!(match_title, title) } else { title }, lines)
    };
    game.row.screen(viewer, if game.row.open { Upkeep::Live } else { Upkeep::None }, message)
}

fn epitaph(duel: &Duel, ending: Ending, names: &[Words; 2]) -> Words {
    let [home, away] = names;
    let other_wins = |side: Side| say!(wins, player = &names[side.other()]);
    match ending {
        Ending::Played(None) if duel.in_tournament => {
            words![verdict(&duel.played, None, names), " ", say!(duel_coin_toss)]
        }
        Ending::Played(winner) => verdict(&duel.played, winner, names),
        Ending::Forfeited(side) => {
            words![say!(duel_forfeited, player = &names[side]), "\n", other_wins(side)]
        }
        Ending::Left(side) => {
            words![say!(duel_left, player = &names[side]), "\n", other_wins(side)]
        }
        Ending::BothAbsent => say!(duel_both_absent, home, away),
        Ending::Expired if duel.open_to_all => say!(duel_not_taken_up, home),
        Ending::Expired => say!(duel_expired, home, away),
        Ending::Declined => say!(duel_declined, home, away),
        Ending::Withdrawn => say!(duel_withdrawn, home),
        Ending::CalledOff => say!(duel_called_off),
    }
}
