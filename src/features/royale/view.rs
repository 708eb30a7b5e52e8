//! How a royale looks: the call for throws, each round's reveal, the podium, and one player's standing.

use super::Verb;
use super::picture::Camps;
use super::play::{GRACE, Royale};
use super::rules::{Ending, Round, SMALL_FIELD, STALEMATE, THROWS};
use super::store::{Entry, Finish};
use crate::features::rps::{Throw, Variant, reveal};
use crate::game::Game;
use crate::game::podium::{Podium, Step};
use crate::game::shortcut::Shortcut;
use crate::ui::{
    Attachment, Button, Message, Ping, Refresh, Style, Viewer, Words, listed, medal, ordinal, say,
    small, some_of, words,
};

const CLASSIC: Variant = Variant::Classic;

pub fn rule() -> Words {
    say!(royale_rule, few = SMALL_FIELD)
}

pub fn show(Game { row, state: royale }: &Game<Royale>) -> Message {
    let (round, when) = (
        royale.round(),
        row.deadline().minus(if royale.round() > 1 { GRACE } else { Default::default() }),
    );
    let plain = |label, verb: Verb| Button::new(label, Style::Plain, verb.on(row.id));
    let mut lines = last_round(royale);
    let (stage, rows) = if let Some(ending) = royale.ending {
        lines.extend(result(royale, ending));
        let mut buttons = vec![Shortcut::Royale.button(say!(button_play_again), Style::Main)];
        buttons.extend((ending == Ending::Won).then(|| plain(say!(button_my_place), Verb::Status)));
        buttons.extend(
            (ending != Ending::TooFew && round > 1).then(|| plain(say!(button_proof), Verb::Proof)),
        );
        (if ending == Ending::Won { say!(stage_result) } else { say!(stage_closed) }, vec![buttons])
    } else {
        lines.extend(call_for_throws(royale));
        lines.push(if royale.is_stalled {
            say!(stalled, when)
        } else {
            say!(showdown_throw_by, when)
        });
        lines.extend((royale.thrown > 0).then(|| match round {
            1 => say!(royale_entered, players = royale.thrown),
            _ => small(say!(showdown_thrown, thrown = royale.thrown, people = royale.remaining)),
        }));
        let throw = |throw| {
            Button::new(CLASSIC.name(throw), Style::Main, Verb::Throw { round, throw }.on(row.id))
                .with_emoji(CLASSIC.emoji(throw))
        };
        let status = (round > 1).then(|| plain(say!(button_still_in), Verb::Status));
        let stage = if round > 1 && royale.remaining == 2 {
            say!(round_name, places = 2_u32)
        } else {
            say!(round, round)
        };
        (stage, vec![THROWS.map(throw).into(), status.into_iter().collect()])
    };
    let ping =
        (!royale.calling.is_empty()).then(|| Ping::to(royale.calling.clone(), say!(call_back)));
    let attachment = match (royale.ending, royale.rounds.last()) {
        (Some(Ending::Won), _) => Some(Attachment::picture(podium(royale))),
        (None, Some(&round)) if ping.is_none() => Some(Attachment::picture(Camps {
            round,
            names: THROWS.map(|throw| names(royale, Some(throw))),
        })),
        _ => None,
    };
    let refresh = if ping.is_some() { Refresh::Announce(royale.calls) } else { row.refresh() };
    let footer = royale.ending.map(|_| say!(footer_game, game = row.id)).into();
    let card = Message::card(words!["👑 ", say!(button_royale), " · ", stage], lines);
    row.screen(Viewer::Channel, refresh, Message { ping, attachment, rows, footer, ..card })
}

/// Of those who made a throw in the last round, or made none, if they are few enough to be named.
fn names(royale: &Royale, throw: Option<Throw>) -> Vec<Words> {
    royale
        .named
        .iter()
        .filter(|it| it.throw == throw)
        .map(|it| Words::player_or_deleted(it.player.as_ref()))
        .collect()
}

fn last_round(royale: &Royale) -> Vec<Words> {
    let Some(round) =
        royale.rounds.last().filter(|_| matches!(royale.ending, None | Some(Ending::Won)))
    else {
        return Vec::new();
    };
    let who = |throw, count| {
        Some(some_of(names(royale, throw), 50))
            .filter(|names| !names.is_blank())
            .unwrap_or(say!(royale_players, count))
    };
    let mut lines = Vec::new();
    if round.field() == 2 {
        lines.extend(royale.named.iter().filter_map(|it| {
            Some(reveal(CLASSIC.emoji(it.throw?), &Words::player_or_deleted(it.player.as_ref())))
        }));
        let [winner, loser] =
            [true, false].map(|stays| round.made().find(|&it| round.stays(it) == stays));
        lines.extend(
            winner
                .zip(loser)
                .map(|(winner, loser)| say!(only_round_taken, how = CLASSIC.how(winner, loser))),
        );
    } else {
        let fallen = round.made().filter(|&throw| !round.stays(throw));
        lines.extend(fallen.map(|throw| {
            say!(
                royale_out,
                throw = CLASSIC.labelled(throw),
                who = who(Some(throw), round.camp(throw))
            )
        }));
    }
    lines.extend((round.absent > 0).then(|| say!(royale_absent, who = who(None, round.absent))));
    lines.extend((round.survivors() == round.field()).then(|| say!(royale_nobody_out)));
    lines
}

fn call_for_throws(royale: &Royale) -> Vec<Words> {
    let Some(round) = royale.rounds.last() else { return vec![say!(royale_enter), small(rule())] };
    // A final has just named both. Once someone is taken out, the names are out of date.
    let are_wanted = round.field() > 2 && round.survivors() == royale.remaining;
    let staying = round.made().filter(|&it| round.stays(it) && are_wanted);
    let survivors = some_of(staying.flat_map(|throw| names(royale, Some(throw))), 70);
    let left = say!(royale_left, players = royale.remaining);
    let mut lines = vec![if survivors.is_blank() { left } else { words![left, " ", survivors] }];
    lines.extend(match round.survivors() {
        ..=2 => None,
        3..=SMALL_FIELD => Some(small(say!(royale_worst_goes))),
        _ => Some(small(say!(royale_best_stays))),
    });
    lines
}

fn result(royale: &Royale, ending: Ending) -> Vec<Words> {
    let name = |index: usize| {
        Words::player_or_deleted(royale.podium.get(index).and_then(|it| it.player.as_ref()))
    };
    let places = royale.podium.iter().enumerate().map(|(index, it)| {
        words![
            medal(it.place),
            "\u{a0}",
            name(index),
            (it.points > 0).then(|| words![" +", say!(points, points = it.points)])
        ]
    });
    match ending {
        Ending::Won => vec![
            say!(
                royale_won,
                winner = name(0),
                players = royale.rounds.first().map_or(0, Round::field)
            ),
            small(listed(places)),
        ],
        Ending::TooFew => vec![say!(royale_too_few)],
        Ending::NobodyThrew => vec![say!(royale_nobody_threw)],
        Ending::Stalemate => vec![say!(royale_stalemate, rounds = STALEMATE)],
        Ending::CalledOff => vec![say!(royale_called_off)],
    }
}

fn podium(royale: &Royale) -> Podium {
    let step = |it: &super::play::Medal| {
        let caption = (it.points > 0).then(|| words!["+", it.points]).into();
        Step {
            place: it.place,
            name: Words::player_or_deleted(it.player.as_ref()),
            piece: None,
            caption,
        }
    };
    Podium(royale.podium.iter().map(step).collect())
}

pub fn thrown(throw: Throw, can_change: bool) -> Words {
    let throw = CLASSIC.labelled(throw);
    if can_change { say!(showdown_you_threw, throw) } else { say!(duel_you_threw, throw) }
}

/// For their eyes only.
pub fn status(royale: &Royale, entry: Option<&Entry>) -> Words {
    let Some(entry) = entry else { return say!(royale_not_in) };
    match (entry.finish(), entry.out_round, entry.throw_in(royale.round())) {
        (Some(Finish { place, payout }), ..) => {
            let place = say!(
                royale_your_place,
                place = ordinal(place),
                players = royale.rounds.first().map_or(0, Round::field)
            );
            Words::join(
                [place]
                    .into_iter()
                    .chain(payout.lines(&Words::player_or_deleted(entry.player().as_ref()))),
                "\n",
            )
        }
        (_, Some(round), _) => match entry.throw_in(round as usize) {
            Some(throw) => say!(royale_you_fell, round, throw = CLASSIC.labelled(throw)),
            None => say!(royale_you_missed, round),
        },
        _ if royale.ending.is_some() => say!(royale_is_over),
        (.., Some(throw)) => words![say!(royale_still_in), " ", thrown(throw, true)],
        _ => words![say!(royale_still_in), " ", say!(showdown_throw)],
    }
}
