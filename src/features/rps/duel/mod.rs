//! A duel between two people: the challenge, secret throws, deadlines and forfeits.

mod challenge;
mod deadline;
mod pings;
mod play;
mod view;

use std::time::Duration;

pub use challenge::challenge;
pub use deadline::Deadline;
pub use play::{Duel, Report};
use play::{Event, Refusal, Stage};
use serde::{Deserialize, Serialize};
pub use view::show;

use super::rules::{Terms, Throw};
use crate::base::clock::MINUTE;
use crate::base::ids::{GameId, MessageId, ServerId, UserId};
use crate::features::scores::{Ledger, Payout};
use crate::game::fair::Secret;
use crate::game::jobs::{Announcement, Job};
use crate::game::kinds::JobKind;
use crate::game::{Context, Game, Header, IDLE, Outage, Trouble};
use crate::ui::{Asker, Player, Reply, Result, Viewer, controls, say};

/// A tournament's players must first see the ping and open their match.
pub const TO_TURN_UP: Duration = MINUTE.saturating_mul(2);

controls!("duel" on GameId {
    Throw { round: usize, throw: Throw } = "throw",
    Decline = "decline",
    Rematch = "rematch",
    Proof = "proof",
    /// Opens a tournament's match afresh.
    Open = "open",
});

/// Tells a tournament how its match stands, which a duel cannot do itself without depending on it.
#[derive(Serialize, Deserialize)]
pub struct MatchMoved {
    pub tournament: GameId,
    pub duel: GameId,
    server: Option<ServerId>,
}

impl Job for MatchMoved {
    const KIND: JobKind = JobKind::Match;

    fn key(&self) -> String {
        self.duel.to_string()
    }

    fn server(&self) -> Option<ServerId> {
        self.server
    }
}

/// Starts one of a tournament's matches, with its clock running.
pub async fn arrange(
    cx: &mut Context<'_>,
    tournament: &Header,
    players: [Player; 2],
    terms: Terms,
    is_final: bool,
) -> Result<GameId> {
    let mut row = cx.new_row(tournament.place, tournament.language, None);
    (row.parent, row.due) = (Some(tournament.id), Some(cx.now + TO_TURN_UP));
    let mut game = Game { row, state: Duel::new(players.map(Some), terms, Deadline::Minute, true) };
    game.state.is_final = is_final;
    cx.insert(&mut game).await.map(|()| game.row.id)
}

pub async fn press(
    cx: &mut Context<'_>,
    asker: &Asker,
    message: MessageId,
    control: Control,
) -> Result<Reply> {
    let mut game = Game::<Duel>::pressed(cx, asker, control.subject).await?;
    if let Verb::Proof | Verb::Open = control.verb {
        return Ok(Reply::post(match (control.verb, game.state.side_of(asker.player.id)) {
            (Verb::Proof, _) => view::proof(&game.state),
            (_, Some(_)) if game.state.in_tournament => {
                show(&game, Viewer::Player(asker.player.id))
            }
            _ => return Err(Refusal::NotYours(game.state.players).into()),
        }));
    }

    let viewer =
        if game.state.in_tournament { Viewer::Player(asker.player.id) } else { Viewer::Channel };
    if viewer == Viewer::Channel {
        game.row.message.get_or_insert(message);
    }
    let left = game.row.deadline().since(cx.now);
    let events =
        match game.state.apply(control.verb, &asker.player, left, &Secret::new(&mut cx.rng)) {
            Err(outdated @ Refusal::Outdated(_)) => {
                return Ok(Reply::update(show(&game, viewer)).follow_up(outdated.words()));
            }
            Err(refusal @ Refusal::NotYours(_)) => {
                return Ok(Reply::post(view::offer_own(refusal)));
            }
            events => events?,
        };
    let follow_up = match &events[..] {
        [Event::Rematch { opponent, terms, wins }] => {
            return challenge(
                cx,
                asker,
                *terms,
                game.state.deadline,
                Some(opponent.clone()),
                Some(*wins),
            )
            .await;
        }
        // In a quick duel the tick beside their name will do, and saves a request.
        [.., Event::Kept(throw)] if game.state.deadline.is_slow() => {
            Some(say!(duel_throw_kept, throw = game.state.played.terms.variant.labelled(*throw)))
        }
        _ => None,
    };
    // A new message, because an edit pings nobody.
    let reply = if let [.., Event::Ping] = events[..] { Reply::post } else { Reply::update };
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await?;
    Ok(follow_up.into_iter().fold(reply(show(&game, viewer)), Reply::follow_up))
}

/// Called when the ping which opened `round` is on show.
pub async fn announced(cx: &mut Context<'_>, mut game: Game<Duel>, round: u32) -> Result<()> {
    if game.state.played.round() != round as usize || game.state.calling.take().is_none() {
        return Ok(());
    }
    cx.cancel(&Announcement::of(&game.row)).await?;
    cx.save_unseen(&mut game).await
}

pub async fn trouble(cx: &mut Context<'_>, mut game: Game<Duel>, trouble: Trouble) -> Result<()> {
    let events = match trouble {
        Trouble::OutOfReach(player) => game.state.call_back(player),
        Trouble::WasDeleted => game.state.restart_round(),
        Trouble::ChannelGone => game.state.stop(None),
        Trouble::Forbidden => Vec::new(),
    };
    if events.is_empty() {
        return Ok(());
    }
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await
}

/// A slow duel's players expect to come and go, so it only gets more time.
pub async fn after_outage(
    cx: &mut Context<'_>,
    mut game: Game<Duel>,
    outage: Outage,
) -> Result<()> {
    let is_quick = !game.state.deadline.is_slow();
    match game.state.stage {
        Stage::Challenge if outage.is_long => game.state.unnoticed = is_quick,
        Stage::Playing if outage.is_long => {
            game.state.is_stalled = is_quick;
            game.row.due = game.row.due.max(Some(cx.now + IDLE));
        }
        _ => return Ok(()),
    }
    cx.save(&mut game).await
}

pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Duel>) -> Result<()> {
    let events = game.state.time_out();
    if events.is_empty() {
        return challenge::release(cx, game).await;
    }
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await
}

/// Ends a match that is still being played: lost by `leaver`, or else without a result.
pub async fn stop(cx: &mut Context<'_>, id: GameId, leaver: Option<UserId>) -> Result<()> {
    // A damaged match must not keep its tournament from ending.
    let game = Game::<Duel>::find_if_readable(cx, id).await?;
    let Some(mut game) = game.filter(|game| game.row.open) else { return Ok(()) };
    let events = game.state.stop(leaver.and_then(|leaver| game.state.side_of(leaver)));
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await
}

/// Erases a player from a duel. Deleting is no way out of one under way: that forfeits it.
pub async fn forget(cx: &mut Context<'_>, mut game: Game<Duel>, player: UserId) -> Result<()> {
    let Some(side) = game.state.side_of(player) else { return Ok(()) };
    let events = game.state.stop(Some(side));
    carry_out(cx, &mut game, events).await?;
    game.row.close();
    (game.state.players[side], game.state.payouts[side]) = (None, Payout::default());
    cx.save(&mut game).await
}

async fn carry_out(
    cx: &mut Context<'_>,
    Game { row, state }: &mut Game<Duel>,
    events: Vec<Event>,
) -> Result<()> {
    if let Some(tournament) = row.parent
        && events.iter().any(|event| matches!(event, Event::Scored | Event::Ping | Event::Over(_)))
    {
        cx.then(&MatchMoved { tournament, duel: row.id, server: row.place.server }).await?;
    }
    if state.calling.is_none() {
        cx.cancel(&Announcement::of(row)).await?;
    }
    for event in events {
        match event {
            Event::Round(time) => (row.slot, row.due) = (None, Some(cx.now + time)),
            // It keeps the pair's slot until its deadline, or calling it off would buy another ping.
            Event::Dropped => row.open = false,
            Event::Over(entries) => {
                row.close();
                if let Some(entries) = entries {
                    state.payouts = Ledger::of(cx, row).await?.record_duel(cx, *entries).await?;
                }
            }
            Event::Ping => Announcement::of(row).start(cx).await?,
            Event::Kept(_)
                if state.stage == Stage::Playing
                    && !state.in_tournament
                    && state.calling.is_none() =>
            {
                Announcement::last_look(cx, row).await?
            }
            Event::Scored | Event::Kept(_) | Event::Rematch { .. } => {}
        }
    }
    Ok(())
}
