//! Opening a race and getting into it.

use std::sync::Arc;

use super::board::{Board, Boards};
use super::piece::{Figure, Label, Piece};
use super::rules::{Field, MAX_RACERS, Seat};
use super::state::{Driver, Options, Pace, Race, Racer, Stage, Track};
use super::{board_name, store};
use crate::chat::{Invocation, Player, Reply, Request, Result, quoted, refuse};
use crate::context::Context;
use crate::fair::Secret;
use crate::games::{self, Game, Header, IDLE};
use crate::servers::Settings;

pub fn slot(request: &Request) -> String {
    format!("race:{}", request.place.channel)
}

/// `/race new`, or `/race join` in a channel with no race.
pub async fn new(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let settings = Settings::load(cx, request.server()?).await?;
    let name = match invocation.text("board") {
        Some(typed) => board_name(boards, typed)?,
        // The server's choice may be a custom board that has since been removed.
        None => settings
            .board
            .filter(|name| boards.get(name).is_some())
            .unwrap_or_else(|| Boards::DEFAULT.to_owned()),
    };
    let board = boards.get(&name).expect("the name was just checked");
    let options = Options {
        board: name,
        computers: invocation.number("computers"),
        auto: invocation.number("auto"),
        cooldown: invocation
            .number("cooldown")
            .or(settings.cooldown.and_then(|seconds| seconds.try_into().ok())),
    };
    open(cx, request, board, options, Some(invocation)).await
}

pub async fn again(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    old: &Track,
) -> Result<Reply> {
    let options = old.game.state.options.clone();
    let board = boards.get(&options.board).unwrap_or_else(|| old.board.clone());
    open(cx, request, board, options, None).await
}

async fn open(
    cx: &mut Context<'_>,
    request: &Request,
    board: Arc<Board>,
    options: Options,
    wishes: Option<&Invocation>,
) -> Result<Reply> {
    let host = request.player.id;
    let mut race = Race {
        board: board.source().to_owned(),
        options,
        host: Some(host),
        racers: Vec::new(),
        kicked: Vec::new(),
        stage: Stage::Lobby,
        field: Field::new(&board, 0),
        seed: Secret::new(&mut cx.rng),
        start: None,
        rolls: Vec::new(),
        since: cx.now,
        pace: Pace::Playing,
        predictions: Vec::new(),
    };
    seat(cx, &mut race, &request.player, wishes).await?;
    race.add_computers(race.options.computers.unwrap_or(0));
    race.field = Field::new(&board, race.racers.len());
    let row = Header {
        slot: Some(slot(request)),
        due: Some(cx.now + IDLE),
        ..Header::new(cx, request.place, Some(host))
    };
    let mut track = Track { game: Game { row, state: race }, board };
    track.game.insert(cx).await?;
    Ok(Reply::post(track.show()))
}

impl Track {
    /// Joins, or restyles someone who is in already.
    pub(super) async fn join(
        &mut self,
        cx: &mut Context<'_>,
        request: &Request,
        wishes: Option<&Invocation>,
    ) -> Result<Seat> {
        let (race, id) = (&mut self.game.state, request.player.id);
        match race.seat_held_by(id) {
            Some(seat) if wishes.is_none_or(|wishes| wishes.options.is_empty()) => {
                return refuse(format!(
                    "You're in already, as {}. `/race join piece:` changes your piece.",
                    race.racers[seat.0].tag()
                ));
            }
            Some(_) => {}
            None if race.stage != Stage::Lobby => {
                return refuse(
                    "This race has started. Guess its winner with `/race predict`, and join the next one.",
                );
            }
            None if race.kicked.contains(&id) => {
                return refuse("You were taken out of this race. You can join the next one.");
            }
            None if race.people_present().count() >= MAX_RACERS => {
                return refuse(format!(
                    "This race is full, at {MAX_RACERS} pieces. Guess its winner with `/race predict`, or open one in another channel."
                ));
            }
            None => {
                // In a full lobby a computer makes room.
                if let Some(computer) = race
                    .racers
                    .iter()
                    .rposition(Racer::is_computer)
                    .filter(|_| race.racers.len() >= MAX_RACERS)
                {
                    race.unseat(Seat(computer));
                }
                games::add_guest(cx, self.game.row.id, id).await?;
            }
        }
        let seat = seat(cx, race, &request.player, wishes).await?;
        if race.stage == Stage::Lobby {
            race.field = Field::new(&self.board, race.racers.len());
            self.game.row.due = Some(cx.now + IDLE);
        }
        self.game.save(cx).await?;
        Ok(seat)
    }
}

/// Gives a player a seat if they have none, and the figure that they ask for or used last.
async fn seat(
    cx: &mut Context<'_>,
    race: &mut Race,
    player: &Player,
    wishes: Option<&Invocation>,
) -> Result<Seat> {
    let (wished_piece, wished_label) = wishes.map(read_wishes).transpose()?.unwrap_or_default();
    let held = race.seat_of(player.id);
    let usual = match held {
        Some(seat) => Some(race.racers[seat.0].figure.clone()),
        None => store::figure(cx, player.id).await?,
    };
    // A computer gives its piece up, though not mid-race, when people are following it.
    let owner = |piece| {
        let seat = race.holder(piece).filter(|&seat| Some(seat) != held)?;
        Some(&race.racers[seat.0])
            .filter(|racer| !racer.is_computer() || race.stage != Stage::Lobby)
    };
    if let Some(owner) = wished_piece.and_then(owner) {
        return refuse(format!(
            "That piece is taken: {}. Choose another from the list.",
            owner.tag()
        ));
    }
    let usual_piece =
        usual.as_ref().map(|figure| figure.piece).filter(|&piece| owner(piece).is_none());
    let piece = wished_piece.or(usual_piece).unwrap_or_else(|| race.free_piece());
    let restyled = wished_piece.is_some() || wished_label.is_some();
    let figure = Figure { piece, label: wished_label.or(usual.and_then(|figure| figure.label)) };
    if restyled {
        store::remember(cx, player.id, &figure).await?;
    }
    if let Some(computer) = race.holder(piece).filter(|&seat| Some(seat) != held) {
        race.racers[computer.0].figure.piece = race.free_piece();
    }
    match held {
        Some(seat) => race.racers[seat.0].figure = figure,
        None => race.racers.push(Racer::new(Driver::Person(player.clone()), figure)),
    }
    Ok(held.unwrap_or(Seat(race.racers.len() - 1)))
}

fn read_wishes(invocation: &Invocation) -> Result<(Option<Piece>, Option<Label>)> {
    let piece = invocation.text("piece").map(|typed| match Piece::find(typed) {
        Some(piece) => Ok(piece),
        None => refuse(format!(
            "There is no piece called {}. Choose one from the list that appears as you type.",
            quoted(typed)
        )),
    });
    let label = invocation.text("label").map(|typed| match Label::parse(typed) {
        Some(label) => Ok(label),
        None => refuse(format!(
            "{} can't be drawn on a piece. A label is one to three letters or digits, such as 18.",
            quoted(typed)
        )),
    });
    Ok((piece.transpose()?, label.transpose()?))
}
