//! A duel between two people: the challenge, secret throws, deadlines and forfeits.

mod challenge;
mod view;

use std::time::Duration;

pub use challenge::challenge;
use serde::{Deserialize, Serialize};
pub use view::show;

use super::rules::{Match, Side, Terms, Throw};
use super::view::{labelled, pressed_throw};
use crate::chat::{
    GameId, MessageId, Name, Player, Reply, Request, Result, UserId, Viewer, refuse, unknown_button,
};
use crate::clock::MINUTE;
use crate::context::Context;
use crate::games::{self, Game, Header, State};
use crate::scores::{self, Payout, Play, Withheld};

const TO_ACCEPT: Duration = MINUTE.saturating_mul(5);
const TO_THROW: Duration = MINUTE;
/// A tournament's players must first see the ping and open their match.
pub const TO_TURN_UP: Duration = MINUTE.saturating_mul(2);

#[derive(Serialize, Deserialize)]
pub struct Duel {
    /// `None` is the empty side of an open challenge, or someone who deleted their data.
    players: [Option<Player>; 2],
    played: Match,
    /// This round's throws. They reach no message until both are in.
    secret: [Option<Throw>; 2],
    stage: Stage,
    /// A tournament's match, which each player sees privately.
    in_tournament: bool,
    /// Whether anyone could have taken it up.
    open_to_all: bool,
    /// Taken up so late that the challenger may have gone, and they have not thrown since.
    unnoticed: bool,
    payouts: [Payout; 2],
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Challenge,
    Playing,
    Over(Ending),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    /// Played out, with its winner unless drawn.
    Played(Option<Side>),
    /// This side let a deadline pass.
    Forfeited(Side),
    /// This side left the tournament.
    Left(Side),
    BothAbsent,
    Expired,
    Declined,
    Withdrawn,
    CalledOff,
}

impl Ending {
    /// `None` if the duel has no result; otherwise the winner, unless it was drawn.
    fn result(self) -> Option<Option<Side>> {
        match self {
            Ending::Played(winner) => Some(winner),
            Ending::Forfeited(side) | Ending::Left(side) => Some(Some(side.other())),
            _ => None,
        }
    }
}

impl State for Duel {
    const KIND: &'static str = "duel";

    fn viewers(&self) -> Vec<Viewer> {
        match self.in_tournament {
            true => self.players.iter().flatten().map(|player| Viewer::Player(player.id)).collect(),
            false => vec![Viewer::Channel],
        }
    }
}

/// How a tournament's match ended, by side: 0 for the player named first.
#[derive(Default)]
pub struct Report {
    pub winner: Option<usize>,
    pub drawn: bool,
    pub score: [u32; 2],
    pub threw: [bool; 2],
}

impl Duel {
    fn new(players: [Option<Player>; 2], terms: Terms, stage: Stage) -> Duel {
        Duel {
            open_to_all: players[Side::Away].is_none(),
            in_tournament: false,
            unnoticed: false,
            players,
            played: Match::new(terms),
            secret: [None; 2],
            stage,
            payouts: Default::default(),
        }
    }

    fn side_of(&self, player: UserId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.players[side].as_ref().is_some_and(|seated| seated.id == player))
    }

    fn name(&self, side: Side) -> Name {
        match (&self.players[side], self.stage) {
            (Some(player), _) => player.name.clone(),
            (None, Stage::Challenge | Stage::Over(Ending::Expired | Ending::Withdrawn))
                if self.open_to_all && side == Side::Away =>
            {
                Name::new("Anyone")
            }
            (None, _) => Name::deleted(),
        }
    }

    pub fn report(&self) -> Report {
        let result = match self.stage {
            Stage::Over(ending) => ending.result(),
            _ => None,
        };
        Report {
            winner: result.flatten().map(|side| side as usize),
            drawn: result == Some(None),
            score: self.played.score(),
            threw: self.secret.map(|throw| throw.is_some() || !self.played.rounds.is_empty()),
        }
    }
}

/// Starts one of a tournament's matches, with its clock running.
pub async fn arrange(
    cx: &mut Context<'_>,
    tournament: &Header,
    players: [Player; 2],
    terms: Terms,
) -> Result<GameId> {
    let ids = players.each_ref().map(|player| player.id);
    let row = Header {
        parent: Some(tournament.id),
        due: Some(cx.now + TO_TURN_UP),
        ..Header::new(cx, tournament.place, None)
    };
    let state = Duel { in_tournament: true, ..Duel::new(players.map(Some), terms, Stage::Playing) };
    let mut game = Game { row, state };
    game.insert(cx).await?;
    for id in ids {
        games::add_guest(cx, game.row.id, id).await?;
    }
    Ok(game.row.id)
}

pub async fn press(
    cx: &mut Context<'_>,
    request: &Request,
    message: MessageId,
    button: &[&str],
) -> Result<Reply> {
    let [verb, id, ref rest @ ..] = *button else { return unknown_button() };
    let mut game = Game::<Duel>::pressed(cx, request, id).await?;
    let duel = &mut game.state;
    let viewer =
        if duel.in_tournament { Viewer::Player(request.player.id) } else { Viewer::Channel };
    let takes_it_up = verb == "throw" && duel.open_to_all && duel.stage == Stage::Challenge;
    let side = match duel.side_of(request.player.id) {
        Some(side) => side,
        None if takes_it_up => Side::Away,
        // Whoever tries to take up a challenge that has lapsed should see that it has.
        None if duel.open_to_all
            && matches!(duel.stage, Stage::Over(Ending::Expired | Ending::Withdrawn)) =>
        {
            return Ok(outdated(&game, viewer));
        }
        None if duel.players[Side::Away].is_none() && duel.stage == Stage::Challenge => {
            return refuse(
                "This duel is open to anyone, so there is nothing to decline. Throw to take it up, or leave it be.",
            );
        }
        None => {
            let [home, away] = Side::BOTH.map(|side| duel.name(side));
            return refuse(format!(
                "This duel is between {home} and {away}. Start your own with `/rps opponent:`."
            ));
        }
    };
    let newcomer = duel.players[side].replace(request.player.clone()).is_none();
    if viewer == Viewer::Channel {
        game.row.message.get_or_insert(message);
    }
    match (verb, rest) {
        ("throw", [round, throw]) => match pressed_throw(&duel.played, round, throw)? {
            Some(throw) if game.row.open => {
                if newcomer {
                    games::add_guest(cx, game.row.id, request.player.id).await?;
                }
                make_throw(cx, game, side, throw, viewer).await
            }
            _ if newcomer => unknown_button(),
            _ => Ok(outdated(&game, viewer)),
        },
        ("decline", []) if duel.stage == Stage::Challenge => {
            challenge::decline(cx, game, side).await
        }
        ("rematch", []) if !game.row.open && !duel.in_tournament => {
            challenge::rematch(cx, request, duel, side).await
        }
        ("decline" | "rematch", []) => Ok(outdated(&game, viewer)),
        _ => unknown_button(),
    }
}

fn outdated(game: &Game<Duel>, viewer: Viewer) -> Reply {
    let why = match game.state.stage {
        Stage::Over(Ending::Expired) => {
            "That challenge has expired. `/rps opponent:` starts another."
        }
        Stage::Over(_) => "That duel is over, so nothing changed.",
        _ => "That button was out of date, so nothing changed. The duel is redrawn as it stands.",
    };
    Reply::update(show(game, viewer)).aside(why)
}

async fn make_throw(
    cx: &mut Context<'_>,
    mut game: Game<Duel>,
    side: Side,
    throw: Throw,
    viewer: Viewer,
) -> Result<Reply> {
    let duel = &mut game.state;
    let variant = duel.played.terms.variant;
    if let Some(thrown) = duel.secret[side] {
        return refuse(format!(
            "You threw {} this round, and a throw is final. Now it's up to your opponent.",
            labelled(variant, thrown)
        ));
    }
    duel.secret[side] = Some(throw);
    duel.unnoticed &= side == Side::Away;
    if duel.stage == Stage::Challenge && side == Side::Away {
        duel.unnoticed =
            game.row.due.is_some_and(|expiry| expiry.since(cx.now) < TO_ACCEPT - TO_THROW);
        duel.stage = Stage::Playing;
        game.row.slot = None;
        game.row.due = Some(cx.now + TO_THROW);
    }
    let [Some(home), Some(away)] = duel.secret else {
        game.save(cx).await?;
        let reply = Reply::update(show(&game, viewer));
        return Ok(match viewer {
            Viewer::Channel => reply.aside(format!(
                "You threw {}. It stays secret until you both have.",
                labelled(variant, throw)
            )),
            Viewer::Player(_) => reply,
        });
    };
    duel.secret = [None; 2];
    duel.played.rounds.push([home, away]);
    match duel.played.verdict() {
        Some(verdict) => end(cx, &mut game, Ending::Played(verdict.winner())).await?,
        None => {
            game.row.due = Some(cx.now + TO_THROW);
            game.save(cx).await?;
        }
    }
    Ok(Reply::update(show(&game, viewer)))
}

pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Duel>) -> Result<()> {
    let ending = match (game.state.stage, game.state.secret) {
        (Stage::Over(_), _) => return challenge::release(cx, game).await,
        (Stage::Challenge, _) => Ending::Expired,
        (Stage::Playing, [None, None]) => Ending::BothAbsent,
        (Stage::Playing, [None, _]) => Ending::Forfeited(Side::Home),
        (Stage::Playing, [Some(_), _]) => Ending::Forfeited(Side::Away),
    };
    end(cx, &mut game, ending).await
}

/// Ends a match that is still being played: lost by `leaver`, or else without a result.
pub async fn stop(cx: &mut Context<'_>, id: GameId, leaver: Option<UserId>) -> Result<()> {
    // A damaged match must not keep its tournament from ending.
    let game = games::find(cx, id).await?.and_then(|stored| stored.decode::<Duel>().ok());
    let Some(mut game) = game.filter(|game| game.row.open) else { return Ok(()) };
    let ending = leaver
        .and_then(|leaver| game.state.side_of(leaver))
        .map_or(Ending::CalledOff, Ending::Left);
    end(cx, &mut game, ending).await
}

/// Erases a player from a duel. Deleting is no way out of one under way: that forfeits it.
pub async fn forget(cx: &mut Context<'_>, mut game: Game<Duel>, player: UserId) -> Result<()> {
    let Some(side) = game.state.side_of(player) else { return Ok(()) };
    match game.state.stage {
        Stage::Challenge => end(cx, &mut game, Ending::CalledOff).await?,
        Stage::Playing => end(cx, &mut game, Ending::Left(side)).await?,
        Stage::Over(_) => game.row.close(),
    }
    game.state.players[side] = None;
    game.state.payouts[side] = Payout::default();
    game.save(cx).await
}

async fn end(cx: &mut Context<'_>, game: &mut Game<Duel>, ending: Ending) -> Result<()> {
    game.row.close();
    let duel = &mut game.state;
    duel.stage = Stage::Over(ending);
    if let (Some(winner), [Some(home), Some(away)]) = (ending.result(), &duel.players) {
        let unpaid = match ending {
            _ if duel.played.terms.head_start.is_some() => Some(Withheld::HeadStart),
            _ if duel.played.rounds.is_empty() && !duel.in_tournament => {
                Some(Withheld::EarlyForfeit)
            }
            Ending::Forfeited(Side::Home) if duel.unnoticed => Some(Withheld::Unnoticed),
            _ => None,
        };
        let play = Play::Duel { unpaid };
        let entries = [(Side::Home, home), (Side::Away, away)]
            .map(|(side, player)| super::entry(&duel.played, side, player, winner, play));
        duel.payouts = scores::record_duel(cx, &game.row, entries).await?;
    }
    cx.ended.extend(game.row.parent.map(|tournament| (tournament, game.row.id)));
    game.save(cx).await
}
