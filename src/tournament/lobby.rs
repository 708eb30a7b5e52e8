//! Opening a tournament, joining it, and the draw.

use rand::seq::SliceRandom;

use super::rules::{Bracket, MAX_ENTRANTS, Number};
use super::{Entrant, Stage, Tournament, rounds, show, slot};
use crate::chat::{Invocation, Reply, Request, Result, refuse};
use crate::context::Context;
use crate::games::{self, Game, HOSTS_TIME, Header, IDLE};
use crate::rps::{self, Length, Terms};
use crate::scores::Payout;

fn entrant(request: &Request) -> Entrant {
    Entrant { player: Some(request.player.clone()), left: false, threw: false }
}

pub async fn open(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let length = Length::BestOf(invocation.number("best_of").unwrap_or(1));
    let state = Tournament {
        host: Some(request.player.clone()),
        terms: Terms { variant: rps::variant(invocation), length, head_start: None },
        opened: cx.now,
        entrants: vec![entrant(request)],
        stage: Stage::Lobby,
        bracket: Bracket::default(),
        duels: Vec::new(),
        announcing: None,
        payout: Payout::default(),
    };
    let row = Header {
        slot: Some(slot(request)),
        due: Some(cx.now + IDLE),
        ..Header::new(cx, request.place, Some(request.player.id))
    };
    let mut game = Game { row, state };
    game.insert(cx).await?;
    Ok(Reply::post(show(&game)))
}

pub async fn join(
    cx: &mut Context<'_>,
    request: &Request,
    mut game: Game<Tournament>,
) -> Result<Reply> {
    if game.state.number_of(request.player.id).is_some() {
        return refuse("You're in already. You'll be pinged when your first match is ready.");
    }
    if game.state.entrants.len() >= MAX_ENTRANTS {
        return refuse(format!(
            "This tournament is full, at {MAX_ENTRANTS}. Open another in a different channel."
        ));
    }
    game.state.entrants.push(entrant(request));
    game.row.due = Some(cx.now + IDLE);
    games::add_guest(cx, game.row.id, request.player.id).await?;
    game.save(cx).await?;
    Ok(Reply::update(show(&game)))
}

pub async fn start(
    cx: &mut Context<'_>,
    request: &Request,
    mut game: Game<Tournament>,
) -> Result<Reply> {
    let (tournament, id) = (&mut game.state, request.player.id);
    let anyone_from = tournament.opened + HOSTS_TIME;
    if !tournament.is_host(id) && !request.powers.manage_messages {
        if tournament.number_of(id).is_none() {
            return refuse(
                "Only the host or an entrant can start the tournament. Press **Join** first.",
            );
        }
        if cx.now < anyone_from {
            return refuse(format!(
                "For now only the host can start the tournament. Any entrant can start it {}.",
                anyone_from.relative()
            ));
        }
    }
    if tournament.entrants.len() < 2 {
        return refuse(
            "A tournament needs at least two entrants. Wait for someone to press **Join**.",
        );
    }
    let mut numbers: Vec<_> = (0..tournament.entrants.len()).map(Number).collect();
    numbers.shuffle(&mut cx.rng);
    tournament.bracket = Bracket::draw(&numbers);
    tournament.stage = Stage::Playing;
    rounds::announce(cx, &mut game);
    game.save(cx).await?;
    // A new message, because an edit pings nobody.
    Ok(Reply::post(show(&game)))
}
