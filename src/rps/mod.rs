//! Rock paper scissors: against the computer, and in duels.

pub mod adaptive;
mod command;
pub mod duel;
mod rules;
pub mod solo;
pub mod store;
mod view;

pub use command::{BEST_OF, COMMANDS, VARIANT, suggest, variant};
use command::{Opponent, Order};
pub use rules::{Length, TIE_CAP, Terms};
use rules::{Match, Side};

use crate::chat::{Invocation, Player, Reply, Request, Result};
use crate::context::Context;
use crate::scores::{Achievement, Entry, Outcome, Play};

pub async fn start(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let Order { terms, opponent } = Order::read(request, invocation)?;
    match opponent {
        Opponent::Computer { setup, pick } => solo::start(cx, request, terms, setup, pick).await,
        Opponent::Member(member) => duel::challenge(cx, request, terms, Some(member)).await,
        Opponent::Anyone => duel::challenge(cx, request, terms, None).await,
    }
}

/// One side's result in a finished match.
fn entry<'a>(
    played: &Match,
    side: Side,
    player: &'a Player,
    winner: Option<Side>,
    play: Play,
) -> Entry<'a> {
    let outcome = winner.map_or(Outcome::Draw, |winner| Outcome::win_if(winner == side));
    let mut entry = Entry::new(player, outcome, play);
    for round in &played.rounds {
        *entry.throws.entry(played.terms.variant.name(round[side]).to_lowercase()).or_default() +=
            1;
    }
    if outcome == Outcome::Win && played.terms.head_start.is_none() {
        let score = played.score();
        if score[side] >= 3 && score[side.other()] == 0 {
            entry.feats.push(Achievement::CleanSweep);
        }
        if played.worst_deficit(side) >= 2 {
            entry.feats.push(Achievement::Comeback);
        }
    }
    entry
}
