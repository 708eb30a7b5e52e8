//! A knockout tournament, whose matches are ordinary duels.

mod command;
mod lobby;
mod picture;
mod rounds;
mod rules;
mod view;

pub use command::COMMANDS;
pub use rounds::{announced, deadline, match_ended, trouble};
use rules::{Bracket, Number};
use serde::{Deserialize, Serialize};
pub use view::show;

use crate::chat::{
    GameId, Invocation, Message, Name, Player, Reply, Request, Result, UserId, refuse,
    unknown_button,
};
use crate::clock::Time;
use crate::context::Context;
use crate::games::{Game, State};
use crate::rps::Terms;
use crate::scores::Payout;
use crate::servers::log::{self, Deed};

#[derive(Serialize, Deserialize)]
pub struct Tournament {
    /// The host need not play.
    host: Option<Player>,
    terms: Terms,
    opened: Time,
    entrants: Vec<Entrant>,
    stage: Stage,
    bracket: Bracket,
    /// The duel of each bout in the current round. Empty until the round has been announced.
    duels: Vec<Option<GameId>>,
    /// Tries so far at announcing the current round or the result. `None` once that is done.
    announcing: Option<u32>,
    payout: Payout,
}

impl State for Tournament {
    const KIND: &'static str = "tournament";
}

#[derive(Serialize, Deserialize)]
struct Entrant {
    /// `None` after `/privacy delete`.
    player: Option<Player>,
    left: bool,
    threw: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Lobby,
    Playing,
    Finished,
    Ended,
    Expired,
}

impl Tournament {
    fn number_of(&self, id: UserId) -> Option<Number> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player.as_ref().is_some_and(|player| player.id == id))
            .map(Number)
    }

    fn player(&self, number: Number) -> Option<&Player> {
        self.entrants.get(number.0)?.player.as_ref()
    }

    fn name(&self, number: Number) -> Name {
        self.player(number).map_or_else(Name::deleted, |player| player.name.clone())
    }

    fn is_host(&self, id: UserId) -> bool {
        self.host.as_ref().is_some_and(|host| host.id == id)
    }

    /// The number of the current round, from 1; 0 in the lobby.
    fn round(&self) -> u32 {
        self.bracket.rounds.len() as u32
    }

    /// Keeps up with a player's current name.
    fn greet(&mut self, player: &Player) {
        let known = self
            .entrants
            .iter_mut()
            .filter_map(|entrant| entrant.player.as_mut())
            .chain(&mut self.host);
        known.filter(|known| known.id == player.id).for_each(|known| known.clone_from(player));
    }
}

fn slot(request: &Request) -> String {
    format!("tournament:{}", request.place.channel)
}

pub async fn command(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    match (invocation.path.as_str(), Game::<Tournament>::in_slot(cx, &slot(request)).await?) {
        ("tournament new", None) => lobby::open(cx, request, invocation).await,
        ("tournament new", Some(_)) => refuse(
            "This channel already has a tournament. `/tournament bracket` shows it, and `/tournament end` stops it.",
        ),
        (_, None) => {
            refuse("There is no tournament in this channel. Open one with `/tournament new`.")
        }
        ("tournament end", Some(mut game)) => {
            let is_host = game.state.is_host(request.player.id);
            if !is_host && !request.powers.manage_messages {
                return refuse(
                    "Only the tournament's host, or someone with the Manage Messages permission, can end it.",
                );
            }
            // Even a host is logged once there is a title to deny someone.
            if !is_host || game.state.stage == Stage::Playing {
                log::add(cx, request, Deed::EndTournament, None, Some(game.row.id)).await?;
            }
            rounds::call_off(cx, &mut game, Stage::Ended).await?;
            Ok(Reply::post(show(&game)))
        }
        (_, Some(game)) => {
            let mut message = show(&game);
            // The round's own announcement does the pinging, once, unless it has failed to.
            message.call.take_if(|_| game.state.announcing == Some(1));
            Ok(Reply::post(message))
        }
    }
}

pub async fn press(cx: &mut Context<'_>, request: &Request, button: &[&str]) -> Result<Reply> {
    let [verb, id, ref rest @ ..] = *button else { return unknown_button() };
    let mut game = Game::<Tournament>::pressed(cx, request, id).await?;
    game.state.greet(&request.player);
    match (verb, rest, game.state.stage) {
        ("join", [], Stage::Lobby) => lobby::join(cx, request, game).await,
        ("start", [], Stage::Lobby) => lobby::start(cx, request, game).await,
        // On a phone, Leave is a thumb's width from My match.
        ("quit", [], Stage::Playing) if game.state.number_of(request.player.id).is_some() => {
            Ok(Reply::post(view::confirm_leaving(game.row.id)))
        }
        ("leave", [], Stage::Lobby) | ("quit" | "forfeit", [], Stage::Playing) => {
            let playing = game.state.stage == Stage::Playing;
            if !withdraw(cx, &mut game, request.player.id).await? {
                return refuse("You're not in this tournament, so there is nothing to leave.");
            }
            Ok(Reply::update(if playing {
                Message::note("You left the tournament.")
            } else {
                show(&game)
            }))
        }
        ("match", [round], Stage::Playing) => rounds::my_match(cx, request, game, round).await,
        ("join" | "start" | "leave", [], Stage::Playing) => Ok(Reply::update(show(&game)).aside(
            "This tournament has started, so the lobby is closed. You can join the next one.",
        )),
        ("join" | "start" | "leave" | "quit" | "forfeit", [], _) | ("match", [_], _) => {
            Ok(Reply::update(show(&game))
                .aside("That tournament is over. `/tournament new` opens another."))
        }
        _ => unknown_button(),
    }
}

/// Takes a player out of an open tournament. Returns whether they were still in it.
async fn withdraw(
    cx: &mut Context<'_>,
    game: &mut Game<Tournament>,
    player: UserId,
) -> Result<bool> {
    let Some(number) = game.state.number_of(player) else { return Ok(false) };
    match game.state.stage {
        Stage::Lobby => {
            game.state.entrants.remove(number.0);
            game.save(cx).await.map(|()| true)
        }
        Stage::Playing => rounds::walk_out(cx, game, number, player).await,
        _ => Ok(false),
    }
}

pub async fn forget(
    cx: &mut Context<'_>,
    mut game: Game<Tournament>,
    player: UserId,
) -> Result<()> {
    withdraw(cx, &mut game, player).await?;
    let tournament = &mut game.state;
    if let Some(number) = tournament.number_of(player) {
        tournament.entrants[number.0].player = None;
        if tournament.bracket.champion() == Some(number) {
            tournament.payout = Payout::default();
        }
    }
    tournament.host.take_if(|host| host.id == player);
    game.save(cx).await
}
