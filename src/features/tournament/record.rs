//! What a tournament leaves behind: every result, and its Proof.

use super::Tournament;
use super::rules::headcount;
use super::view::{bout_line, tag};
use crate::game::proof;
use crate::ui::{Message, Words, listed, say, words};

/// The last round comes first.
pub fn results(tournament: &Tournament) -> Message {
    let mut lines = Vec::new();
    for round in tournament.bracket.rounds.iter().rev() {
        let played = round.iter().filter(|bout| bout.sides.iter().all(Option::is_some));
        let played: Vec<_> = played.filter_map(|bout| bout_line(tournament, bout)).collect();
        if !played.is_empty() {
            lines.push(words!["**", say!(round_name, places = headcount(round)), "**"]);
            lines.extend(played);
        }
    }
    Message::card(say!(results_title), lines).private()
}

pub fn proof(tournament: &Tournament) -> Message {
    let Some(lots) = tournament.revealed_lots() else {
        return Message::note(say!(tournament_proof_waits));
    };
    let entrants = tournament.entrants.len();
    let drawn = lots.draw(entrants).into_iter();
    let order = listed(drawn.map(|number| words![number.0 + 1, " ", tag(tournament, number)]));
    let checks = [
        proof::commands([lots.reveal()]),
        say!(tournament_proof_draw, order),
        Words::code(lots.command(entrants)),
    ];
    proof::card(say!(tournament_proof), checks)
}
