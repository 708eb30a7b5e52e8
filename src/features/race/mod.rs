//! The race: a shared board on which each turn moves every piece.

pub mod board;
mod command;
mod commentary;
mod computer;
mod fixture;
mod picture;
mod play;
pub mod record;
pub mod rules;
mod shelf;
mod simulate;
pub mod store;
mod strategy;
mod track;
pub mod uploads;
mod view;
pub mod workshop;

pub use board::Boards;
use board::Throw;
pub use board::titles;
pub use command::{BoardName, Command, Control, suggest_piece, suggest_racer};
use command::{Join, Kick, New, Predict, Verb};
pub use fixture::Course;
use play::{Act, Options, Pace, Refusal, Stage, Wishes};
pub use record::verify;
pub use rules::MAX_RACERS;
pub use shelf::Shelf;
pub use track::Track;

use crate::features::servers::Settings;
use crate::game::{Context, Figure, Game, Stored};
use crate::ui::{Asker, Change, Message, Reply, Result, Screen, Viewer, refuse, say, words};

pub async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    command: Command,
) -> Result<Reply> {
    let usual = store::figure(asker.player.id).and(Settings::of(asker.server()?));
    let may_open = matches!(command, Command::New(_) | Command::Join(_));
    let shelf = Shelf::of(asker.place.server.filter(|_| may_open));
    let ((current, (usual, settings)), shelf) =
        cx.load(store::current(asker).and(usual).and(shelf)).await?;
    let Some(mut track) = sound(cx, boards, asker, current) else {
        let (new, wishes) = match command {
            Command::New(new) => (new, Wishes::default()),
            Command::Join(Join { piece, label }) => (
                New { board: None, computers: None, auto: None, cooldown: None, hosted: None },
                Wishes { piece, label },
            ),
            _ => refuse!(no_race),
        };
        let (name, board) = match new.board {
            Some(name) => name.among(boards, &shelf).map(|(name, it)| (name.to_owned(), it))?,
            // The server's choice may be a custom board that has since been removed.
            None => shelf.or_default(boards, settings.board.as_deref()),
        };
        let options = Options {
            board: name,
            computers: new.computers.map(|it| it.0),
            auto: new.auto.map(|it| it.0),
            cooldown: new.cooldown.map(|it| it.0).or(settings.usual_cooldown()),
            hosted: new.hosted.unwrap_or(false),
        };
        let seconds = cx.reader.opening.min_cooldown;
        let asked = [new.cooldown.map(|it| it.0), options.auto];
        let (mut track, events) = Track::host(cx, boards, asker, board, options, wishes, usual)?;
        track.game.state.own_boards = shelf.listings();
        let reply = Reply::post(track.open(cx, events).await?);
        let slowed = asked.into_iter().flatten().any(|asked| asked < seconds);
        return Ok(if slowed { reply.aside(say!(race_slowed, seconds)) } else { reply });
    };
    track.show_early(cx)?;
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
    reply_to(cx, asker, track, act).await
}

/// A note leaves the board where it is, to be redrawn.
async fn reply_to(
    cx: &mut Context<'_>,
    asker: &Asker,
    mut track: Track,
    act: Act,
) -> Result<Reply> {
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
    if let Verb::Where | Verb::Proof | Verb::Results | Verb::Replay | Verb::Predict = verb {
        let track = Track::of(cx.reader.load(pressed).await??, boards)?;
        return match verb {
            Verb::Where => track.whereabouts(&asker.player),
            Verb::Predict => track.ask_prediction(asker.player.id),
            Verb::Results | Verb::Replay if track.game.state.stage != Stage::Finished => {
                Ok(track.outdated(&verb))
            }
            Verb::Results => Ok(track.results(asker.player.id)),
            Verb::Replay => Ok(track.replay()),
            _ => Ok(track.proof().map_or_else(|| track.outdated(&verb), Reply::post)),
        };
    }
    let usual = store::figure(asker.player.id);
    let picks_a_board = matches!(verb, Verb::Again | Verb::Board { .. });
    let shelf = Shelf::of(asker.place.server.filter(|_| picks_a_board));
    let current = store::current_if(verb == Verb::Again, asker);
    let ((game, usual), (current, shelf)) =
        cx.load(pressed.and(usual).and(current.and(shelf))).await?;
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
        (Verb::Board { key }, Stage::Lobby) => {
            let (name, board) = key.name().among(boards, &shelf)?;
            race.own_boards = shelf.listings();
            Act::Board(name.to_owned(), board)
        }
        (Verb::Back { piece }, Stage::Lobby | Stage::Running) => {
            Act::Predict(race.seat_with(piece))
        }
        (
            &Verb::Throw { after, throw } | &Verb::Hand { after, throw },
            Stage::Running | Stage::Finished,
        ) => {
            return self::throw(cx, asker, track, &verb, after, throw).await;
        }
        (Verb::Ping, Stage::Finished | Stage::Closed(_)) => Act::Ping,
        (Verb::Again, Stage::Finished | Stage::Closed(_)) => {
            return again(cx, boards, &shelf, asker, track, current, usual).await;
        }
        _ => return Ok(track.outdated(&verb)),
    };
    let note = track.act(cx, asker, act).await?;
    Ok(match (verb, note) {
        (Verb::Back { .. }, Some(note)) => Reply::update(Message::note(note)),
        (Verb::Ping, Some(note)) => Reply::note(note),
        _ => Reply::update(track.show()),
    })
}

/// Every answer is private, which leaves the board to its redraws, at most one a second. Only
/// someone who races computers alone plays on the board itself.
async fn throw(
    cx: &mut Context<'_>,
    asker: &Asker,
    mut track: Track,
    pressed: &Verb,
    after: u32,
    throw: Throw,
) -> Result<Reply> {
    let (player, race) = (asker.player.id, &track.game.state);
    let is_alone = race.seat_of(player).is_some_and(|seat| race.lone_person() == Some(seat));
    let is_late = after != race.field.turn() || track.showdown().is_none();
    if !is_late {
        track.act(cx, asker, Act::Throw(throw)).await?;
    } else if race.seat_of(player).is_none() {
        return Err(Refusal::OnlyRacers(race.stage).into());
    } else if is_alone && matches!(pressed, Verb::Throw { .. }) {
        return Ok(track.outdated(pressed));
    }
    let mut hand = track.hand(player);
    if is_late {
        hand.body = words![say!(showdown_too_late), "\n", hand.body];
        let screen = Screen { game: track.game.row.id, viewer: Viewer::Channel };
        cx.changes.push(Change { screen, version: track.game.row.version });
    }
    Ok(match pressed {
        Verb::Hand { .. } => Reply::update(hand),
        _ if is_alone && track.game.state.own_throw(player).is_none() => {
            Reply::update(track.show())
        }
        _ => Reply::post(hand),
    })
}

async fn again(
    cx: &mut Context<'_>,
    boards: &Boards,
    shelf: &Shelf,
    asker: &Asker,
    mut old: Track,
    current: Option<Stored>,
    usual: Option<Figure>,
) -> Result<Reply> {
    // After a finish several people press it at once, and all of them mean to be in.
    match sound(cx, boards, asker, current) {
        Some(mut other) if other.game.state.stage == Stage::Lobby => {
            other.show_early(cx)?;
            return reply_to(cx, asker, other, Act::Join(Wishes::default(), usual)).await;
        }
        Some(other) => return Err(Refusal::OneAChannel(other.game.state.stage).into()),
        None => {}
    }
    let options = match old.game.state.options.clone() {
        // An event's pace was its own, and nobody asked for it.
        Options { board, .. } if old.game.row.parent.is_some() => {
            let cooldown = cx.load(Settings::of(asker.server()?)).await?.usual_cooldown();
            Options { board, cooldown, ..Options::default() }
        }
        // Otherwise anyone could take over a hosted race's crowd, and hold the channel with it.
        options => Options { hosted: options.hosted && old.game.state.is_run_by(asker), ..options },
    };
    let board = shelf.get(boards, &options.board).unwrap_or_else(|| old.board.clone());
    let (mut track, events) =
        Track::host(cx, boards, asker, board, options, Wishes::default(), usual)?;
    track.game.state.own_boards = shelf.listings();
    let pinged = track.game.state.follow(&mut old.game.state, asker.player.id);
    cx.save_unseen(&mut old.game)?;
    let call = old.call_back(&asker.player, pinged);
    Ok(Reply::post(Message { call, ..track.open(cx, events).await? }))
}

/// The channel's race. A damaged one is closed, so that it cannot block the channel.
fn sound(
    cx: &mut Context,
    boards: &Boards,
    asker: &Asker,
    stored: Option<Stored>,
) -> Option<Track> {
    let mut track = cx.or_close(Track::new(stored?, boards))?;
    track.game.state.greet(&asker.player);
    Some(track)
}
