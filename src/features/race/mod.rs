//! The race: a shared board on which each turn moves every piece.

mod board;
mod command;
mod commentary;
mod picture;
mod play;
mod rules;
mod simulate;
pub mod store;
mod track;
mod view;
pub mod workshop;

pub use board::Boards;
pub use command::{BoardName, Command, Control, suggest_board, suggest_piece, suggest_racer};
use command::{Join, Kick, New, Predict, Verb};
pub use play::Race;
use play::{Act, Options, Pace, Refusal, Stage, Wishes};
pub use track::Track;

use crate::features::servers::Settings;
use crate::game::{Context, Figure, Game, Stored};
use crate::ui::{Asker, Reply, Result, refuse};

pub async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    command: Command,
) -> Result<Reply> {
    let usual = store::figure(asker.player.id).and(Settings::of(asker.server()?));
    let (current, (usual, settings)) = cx.load(store::current(asker).and(usual)).await?;
    let Some(mut track) = sound(cx, boards, asker, current) else {
        let (new, wishes) = match command {
            Command::New(new) => (new, Wishes::default()),
            Command::Join(Join { piece, label }) => (
                New { board: None, computers: None, auto: None, cooldown: None },
                Wishes { piece, label },
            ),
            _ => refuse!(no_race),
        };
        let (name, board) = match new.board {
            Some(name) => name.among(boards)?,
            // The server's choice may be a custom board that has since been removed.
            None => boards.or_default(settings.board.as_deref()),
        };
        let usual_cooldown = settings.cooldown.and_then(|seconds| seconds.try_into().ok());
        let options = Options {
            board: name.to_owned(),
            computers: new.computers.map(|it| it.0),
            auto: new.auto.map(|it| it.0),
            cooldown: new.cooldown.map(|it| it.0).or(usual_cooldown),
        };
        return Track::open(cx, asker, board.clone(), options, wishes, usual).await;
    };
    let act = match command {
        Command::New(_) => return Err(Refusal::OneAChannel(track.game.state.stage).into()),
        Command::Board => return Ok(Reply::post(track.show())),
        Command::Join(Join { piece, label }) => Act::Join(Wishes { piece, label }, usual),
        Command::Leave => Act::Leave,
        Command::Kick(Kick { member }) => Act::Kick(member),
        Command::Predict(Predict { racer }) => {
            Act::Predict(racer.among(&track.game.state, asker.language))
        }
        Command::End => Act::End,
        Command::Turn => Act::Turn,
    };
    Ok(match track.act(cx, asker, act).await? {
        Some(note) => Reply::note(note),
        None => Reply::post(track.show()),
    })
}

pub async fn press(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    control: Control,
) -> Result<Reply> {
    let (verb, pressed) = (control.verb, Game::pressed(asker, control.subject));
    if let Verb::Where | Verb::Proof = verb {
        let track = Track::of(cx.reader.load(pressed).await??, boards)?;
        return match verb {
            Verb::Where => track.whereabouts(&asker.player),
            _ => Ok(track.proof().map_or_else(|| track.outdated(&verb), Reply::post)),
        };
    }
    let usual = store::figure(asker.player.id);
    let ((game, usual), current) =
        cx.load(pressed.and(usual).and(store::current_if(verb == Verb::Again, asker))).await?;
    let mut track = Track::of(game?, boards)?;
    let race = &mut track.game.state;
    race.greet(&asker.player);
    let act = match (&verb, race.stage) {
        (Verb::Join, Stage::Lobby) => Act::Join(Wishes::default(), usual),
        (Verb::Leave, Stage::Lobby) => Act::Leave,
        (&Verb::Turn { after }, Stage::Lobby | Stage::Running) if after == race.field.turn() => {
            Act::Turn
        }
        (Verb::Pause, Stage::Running) if race.pace == Pace::Playing => Act::Pace(Pace::Paused),
        (Verb::Resume, Stage::Running) if race.pace != Pace::Playing => Act::Pace(Pace::Playing),
        (Verb::Again, Stage::Finished | Stage::Closed(_)) => {
            return again(cx, boards, asker, track, current, usual).await;
        }
        _ => return Ok(track.outdated(&verb)),
    };
    track.act(cx, asker, act).await?;
    Ok(Reply::update(track.show()))
}

async fn again(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    old: Track,
    current: Option<Stored>,
    usual: Option<Figure>,
) -> Result<Reply> {
    if let Some(other) = sound(cx, boards, asker, current) {
        return Err(Refusal::OneAChannel(other.game.state.stage).into());
    }
    let options = old.game.state.options;
    let board = boards.get(&options.board).unwrap_or(old.board);
    Track::open(cx, asker, board, options, Wishes::default(), usual).await
}

/// The channel's race. A damaged one is closed, so that it cannot block the channel.
fn sound(
    cx: &mut Context,
    boards: &Boards,
    asker: &Asker,
    stored: Option<Stored>,
) -> Option<Track> {
    let mut track = cx.sound(Track::new(stored?, boards))?;
    track.game.state.greet(&asker.player);
    Some(track)
}
