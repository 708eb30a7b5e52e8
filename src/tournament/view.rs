//! How a tournament looks: its lobby, the current round beside the bracket, and its champion.

use super::picture::{self, BracketPicture};
use super::rules::{Bout, Decision, MAX_ENTRANTS, Number};
use super::{Stage, Tournament};
use crate::chat::{
    Attachment, Button, Call, GameId, Message, Style, Tone, Upkeep, Viewer, count, fit_names,
};
use crate::games::{Game, IDLE, State};
use crate::race::Piece;
use crate::rps::Length;
use crate::rps::duel::TO_TURN_UP;

pub fn show(game: &Game<Tournament>) -> Message {
    let (id, tournament) = (game.row.id, &game.state);
    let button =
        |label, style, verb| Button::new(label, style, format!("{}:{verb}:{id}", Tournament::KIND));
    let (heading, lines, buttons, tone) = match tournament.stage {
        Stage::Lobby => {
            let buttons = vec![
                button("Join", Style::Main, "join"),
                button("Leave", Style::Plain, "leave"),
                button("Start", Style::Main, "start"),
            ];
            ("Lobby".to_owned(), lobby(tournament), buttons, Tone::Playing)
        }
        Stage::Playing => {
            let mut my_match = button("My match", Style::Main, "match");
            my_match.id += &format!(":{}", tournament.round());
            (
                round_name(tournament),
                round(tournament),
                vec![my_match, button("Leave", Style::Plain, "quit")],
                Tone::Playing,
            )
        }
        Stage::Finished => ("Result".to_owned(), result(tournament), Vec::new(), Tone::Won),
        Stage::Ended => (
            "Closed".to_owned(),
            vec!["This tournament was ended, without a champion.".to_owned()],
            Vec::new(),
            Tone::Quiet,
        ),
        Stage::Expired => {
            let why = format!(
                "Nothing happened for {} minutes, so this tournament has closed.",
                IDLE.as_secs() / 60
            );
            ("Closed".to_owned(), vec![why], Vec::new(), Tone::Quiet)
        }
    };
    let best_of = match tournament.terms.length {
        Length::BestOf(games) | Length::Rounds(games) => games,
    };
    Message {
        call: call(tournament),
        footer: format!("Game {id} · {} · best of {best_of}", tournament.terms.variant.title()),
        tone,
        attachment: matches!(tournament.stage, Stage::Playing | Stage::Finished)
            .then(|| Attachment::picture(bracket_picture(tournament))),
        rows: vec![buttons],
        shows: game
            .row
            .showing(Viewer::Channel, tournament.news().map_or(Upkeep::Live, Upkeep::Announce)),
        ..Message::card(format!("🏆 Tournament · {heading}"), &lines)
    }
}

pub fn confirm_leaving(id: GameId) -> Message {
    let leave = Button::new("Leave", Style::Danger, format!("{}:forfeit:{id}", Tournament::KIND));
    Message {
        rows: vec![vec![leave]],
        ..Message::note(
            "Leaving forfeits your match, and you can't rejoin. Press **Leave** to confirm.",
        )
    }
}

/// Pings those with a match to play, in the round's announcement only.
fn call(tournament: &Tournament) -> Option<Call> {
    tournament.announcing.filter(|_| tournament.stage == Stage::Playing)?;
    let pending = tournament.bracket.current().iter().filter(|bout| bout.decision.is_none());
    let players =
        pending.flat_map(|bout| bout.sides).filter_map(|side| Some(tournament.player(side?)?.id));
    Some(Call {
        players: players.collect(),
        text: "your match is ready: press **My match**.".to_owned(),
    })
}

fn piece(number: Number) -> Option<Piece> {
    Piece::all().nth(number.0)
}

fn tag(tournament: &Tournament, number: Number, length: usize) -> String {
    format!(
        "{} {}",
        piece(number).map_or("", Piece::emoji),
        tournament.name(number).shortened(length)
    )
}

fn lobby(tournament: &Tournament) -> Vec<String> {
    let host = tournament
        .host
        .as_ref()
        .map(|host| format!(", hosted by {}", host.name))
        .unwrap_or_default();
    let mut lines = vec![
        format!("A knockout with a random draw{host}. Press **Join** to play."),
        String::new(),
    ];
    lines.push(format!(
        "**{}** of at most {MAX_ENTRANTS}",
        count(tournament.entrants.len(), "entrant")
    ));
    lines.extend(fit_names(|length| {
        (0..tournament.entrants.len()).map(|n| tag(tournament, Number(n), length)).collect()
    }));
    lines
}

fn round_name(tournament: &Tournament) -> String {
    let name = match tournament.bracket.current().len() {
        1 => "Final".to_owned(),
        2 => "Semi-finals".to_owned(),
        4 => "Quarter-finals".to_owned(),
        bouts => format!("Round of {}", 2 * bouts),
    };
    format!("Round {}: {name}", tournament.round())
}

fn round(tournament: &Tournament) -> Vec<String> {
    let bouts = tournament.bracket.current();
    let minutes = TO_TURN_UP.as_secs() / 60;
    let mut lines = vec![format!(
        "Press **My match** and throw within {minutes} minutes of the ping, or forfeit. If neither of a pair does, both are out.\n"
    )];
    // The last round's message is gone by now, so its results are told here once they are few.
    let before = tournament.bracket.rounds.iter().rev().nth(1).filter(|round| round.len() <= 8);
    lines.extend(fit_names(|length| {
        let tell = |bout| bout_line(tournament, bout, length);
        let played =
            before.into_iter().flatten().filter(|bout| bout.sides.iter().all(Option::is_some));
        let heading = before.map(|_| "\n**Last round**".to_owned());
        bouts.iter().filter_map(tell).chain(heading).chain(played.filter_map(tell)).collect()
    }));
    lines
}

fn bout_line(tournament: &Tournament, bout: &Bout, length: usize) -> Option<String> {
    let tags = bout.sides.map(|side| side.map(|number| tag(tournament, number, length)));
    let first = bout.winning_side().unwrap_or(0);
    let (ahead, behind) = (tags[first].as_ref()?, tags[1 - first].as_deref().unwrap_or_default());
    Some(match (bout.decision, bout.score[first], bout.score[1 - first]) {
        (None, ..) => format!("{ahead} v {behind}"),
        (Some(Decision::Bye(_)), ..) => format!("{ahead} has a bye"),
        (Some(Decision::Nobody), ..) => format!("{ahead} and {behind}: both absent"),
        (Some(Decision::CoinToss(_)), ..) => format!("{ahead} beat {behind} on a coin toss"),
        (Some(Decision::Won(_)), won, lost)
            if won > tournament.terms.length.largest_head_start() =>
        {
            format!("{ahead} beat {behind} {won}–{lost}")
        }
        (Some(Decision::Won(_)), ..) => format!("{ahead} beat {behind} by forfeit"),
    })
}

fn result(tournament: &Tournament) -> Vec<String> {
    let Some(champion) = tournament.bracket.champion() else {
        return vec![
            "This tournament has no champion: nobody who had won a match was left, and byes alone win no title."
                .to_owned(),
        ];
    };
    let mut lines =
        vec![format!("👑 {} wins the tournament!", tag(tournament, champion, usize::MAX))];
    let last = tournament
        .bracket
        .current()
        .iter()
        .filter_map(|bout| bout_line(tournament, bout, usize::MAX));
    lines.extend(
        last.map(|line| format!("Final, from a field of {}: {line}", tournament.entrants.len())),
    );
    lines.extend(tournament.payout.lines(&tournament.name(champion)));
    lines
}

/// The rounds so far, and empty ones up to the final that show who is already through.
fn bracket_picture(tournament: &Tournament) -> BracketPicture {
    let drawn = |bout: &Bout| picture::Bout {
        sides: bout.sides.map(|side| piece(side?)),
        score: bout.score,
        winner: bout.winning_side(),
        done: bout.decision.is_some(),
    };
    let mut rounds: Vec<Vec<_>> =
        tournament.bracket.rounds.iter().map(|round| round.iter().map(drawn).collect()).collect();
    let current = rounds.len().saturating_sub(1);
    // Whoever byes alone took through the final is no champion, and gets no crown.
    if tournament.bracket.is_over() && tournament.bracket.champion().is_none() {
        rounds[current][0].winner = None;
    }
    while let Some(feeders) = rounds.last().filter(|round| round.len() > 1) {
        let through = |bout: &picture::Bout| bout.sides[bout.winner?];
        let next = feeders.as_chunks().0.iter().map(|[upper, lower]| picture::Bout {
            sides: [through(upper), through(lower)],
            score: [0; 2],
            winner: None,
            done: false,
        });
        rounds.push(next.collect());
    }
    BracketPicture { rounds, current }
}
