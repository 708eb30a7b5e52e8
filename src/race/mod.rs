//! The race: a shared board on which each turn moves every piece.

mod board;
mod command;
mod commentary;
mod lobby;
mod picture;
mod piece;
mod predictions;
mod roster;
mod rules;
mod simulate;
mod state;
pub mod store;
mod turns;
mod view;
pub mod workshop;

pub use board::Boards;
pub use command::COMMANDS;
pub use piece::Piece;
use state::{Closure, Pace, Stage};
pub use state::{Race, Track};

use crate::chat::{
    Invocation, Reply, Request, Result, clip, either, quoted, refuse, unknown_button,
};
use crate::context::Context;
use crate::games::{self, Game};

pub async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let path = invocation.path.as_str();
    let Some(mut track) = current(cx, boards, request).await? else {
        return match path {
            "race new" | "race join" => lobby::new(cx, boards, request, invocation).await,
            _ => refuse("There is no race in this channel. Open one with `/race new`."),
        };
    };
    match path {
        "race new" => return track.refuse_second(),
        "race join" => {
            let seat = track.join(cx, request, Some(invocation)).await?;
            return Ok(Reply::note(format!(
                "You're racing as {}.",
                track.game.state.racers[seat.0].tag()
            )));
        }
        "race leave" => return track.leave(cx, request).await.map(Reply::note),
        "race kick" => return track.kick(cx, request, invocation.person()?).await,
        "race predict" => {
            return track.predict(cx, request, invocation.text("racer").unwrap_or_default()).await;
        }
        "race end" => track.end(cx, request).await?,
        "turn" => track.take_turn(cx, request).await?,
        // `/race board` only shows it again.
        _ => {}
    }
    Ok(Reply::post(track.show()))
}

pub async fn press(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    button: &[&str],
) -> Result<Reply> {
    let [verb, id, ref rest @ ..] = *button else { return unknown_button() };
    let mut track = Track::new(Game::pressed(cx, request, id).await?, boards)?;
    track.game.state.greet(&request.player);
    let (race, open) = (&track.game.state, track.game.row.open);
    let (in_lobby, running) = (race.stage == Stage::Lobby, race.stage == Stage::Running);
    match (verb, rest) {
        ("join", []) if in_lobby => drop(track.join(cx, request, None).await?),
        ("leave", []) if in_lobby => drop(track.leave(cx, request).await?),
        ("turn", [turn]) if open && *turn == race.field.turn().to_string() => {
            track.take_turn(cx, request).await?
        }
        ("pause", []) if running && race.pace == Pace::Playing => {
            track.set_pace(cx, request, Pace::Paused).await?
        }
        ("resume", []) if running && race.pace != Pace::Playing => {
            track.set_pace(cx, request, Pace::Playing).await?
        }
        ("where", []) => return track.whereabouts(request.player.id),
        ("proof", []) if !open => return Ok(Reply::post(track.proof())),
        ("again", []) if !open => {
            return match current(cx, boards, request).await? {
                Some(other) => other.refuse_second(),
                None => lobby::again(cx, boards, request, &track).await,
            };
        }
        ("join" | "leave" | "pause" | "resume" | "proof" | "again", []) | ("turn", [_]) => {
            let why = match verb {
                _ if !open => "That race is over, so nothing moved. **Race again** opens another.",
                "turn" => {
                    "That turn was taken already, so nothing moved. The board is redrawn as it stands."
                }
                "join" | "leave" => {
                    "The race has started, so the lobby is closed. `/race predict` and `/race leave` still work."
                }
                _ => "That button was out of date, so nothing changed.",
            };
            return Ok(Reply::update(track.show()).aside(why));
        }
        _ => return unknown_button(),
    }
    Ok(Reply::update(track.show()))
}

pub async fn suggest(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    option: &str,
    typed: &str,
) -> Result<Reply> {
    if option == "board" {
        return Ok(suggest_board(boards, typed));
    }
    let game = Game::<Race>::in_slot(cx, &lobby::slot(request)).await?;
    let racers = game.as_ref().map_or(&[][..], |game| &game.state.racers);
    if option == "racer" {
        let can_win =
            |seat| game.as_ref().is_some_and(|game| game.state.field.is_racing(rules::Seat(seat)));
        let offers =
            racers.iter().enumerate().filter(|&(seat, _)| can_win(seat)).map(|(_, racer)| {
                let emoji = racer.figure.piece.emoji();
                (format!("{emoji} {}", racer.name().raw()), emoji.to_owned())
            });
        return Ok(Reply::suggest(typed, offers));
    }
    let others = racers
        .iter()
        .filter(|racer| racer.player().is_some_and(|player| player.id != request.player.id));
    let free =
        Piece::all().filter(|&piece| others.clone().all(|racer| racer.figure.piece != piece));
    Ok(Reply::suggest(
        typed,
        free.map(|piece| (format!("{} {}", piece.emoji(), piece.name()), piece.name().to_owned())),
    ))
}

pub fn suggest_board(boards: &Boards, typed: &str) -> Reply {
    Reply::suggest(
        typed,
        boards.iter().map(|(name, board)| {
            (clip(&format!("{name}: {}", board.about()), 100), name.to_owned())
        }),
    )
}

/// The proper name of the board that someone typed.
pub fn board_name(boards: &Boards, typed: &str) -> Result<String> {
    match boards.find(typed) {
        Some((name, _)) => Ok(name.to_owned()),
        None => {
            let names = either(boards.iter().take(20).map(|(name, _)| format!("`{name}`")));
            refuse(format!("There is no board called {}. Choose {names}.", quoted(typed)))
        }
    }
}

/// The channel's race. A damaged one is closed, so that it cannot block the channel.
async fn current(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
) -> Result<Option<Track>> {
    let Some(mut game) = Game::<Race>::in_slot(cx, &lobby::slot(request)).await? else {
        return Ok(None);
    };
    game.state.greet(&request.player);
    match Track::new(game, boards) {
        Ok(track) => Ok(Some(track)),
        Err(unreadable) => games::set_aside(cx, &unreadable).await.map(|()| None),
    }
}

impl Track {
    fn refuse_second(&self) -> Result<Reply> {
        let way_in = if self.game.state.stage == Stage::Lobby {
            "`/race join` gets you in"
        } else {
            "`/race board` shows it"
        };
        refuse(format!("This channel already has a race. {way_in}, and `/race end` stops it."))
    }

    async fn close(&mut self, cx: &mut Context<'_>, closure: Closure) -> Result<()> {
        self.game.state.stage = Stage::Closed(closure);
        self.game.row.close();
        self.game.save(cx).await
    }
}
