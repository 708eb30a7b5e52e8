//! Recording a royale's results, a slice at a time so that no click waits on a big field.

use super::play::{self, Royale};
use super::rules::Ending;
use super::store::{self, Finish};
use crate::features::scores::{Ledger, ResultKind, corrections};
use crate::features::servers::bans::Ban;
use crate::game::event_game::{self, Progress};
use crate::game::{Context, Game, Placing, Presence};
use crate::ui::Result;

const SLICE: usize = 40;
/// An event's table needs only the first places.
const REPORTED: usize = 32;

/// The game stays open, and due at once, until everyone is paid. Its channel is free meanwhile.
pub async fn pay_some(cx: &mut Context<'_>, Game { row, state }: &mut Game<Royale>) -> Result<()> {
    let mut field = store::field(cx, row.id, 1).await?;
    let mut placings = play::place(&mut field);
    let is_void = corrections::is_void(cx, row.id).await?;
    let slice = state.paid..field.len().min(state.paid + SLICE);
    if !is_void {
        for Placing { player, presence, .. } in &mut placings[slice.clone()] {
            if let Some(player) = player
                && Ban::of(cx, row.place.server, player.id).await?.is_some()
            {
                *presence = Presence::Left;
            }
        }
        let ledger = Ledger::of(cx, row).await?;
        let payouts = ledger
            .record_field(cx, ResultKind::Royale, &placings, field.len(), slice.clone())
            .await?;
        if state.paid == 0 {
            state.note_medals(&placings, payouts.iter().map(|payout| payout.points));
        }
        for (index, payout) in slice.clone().zip(payouts) {
            field[index].set_finish(cx, &Finish { place: placings[index].place, payout }).await?;
        }
    }
    (state.paid, row.slot, row.due) = (slice.end, None, Some(cx.now));
    if is_void || state.paid == field.len() { row.close_and_tell_event(cx).await } else { Ok(()) }
}

pub async fn progress(cx: &mut Context<'_>, game: &Game<Royale>) -> Result<Progress> {
    Ok(match game.state.ending {
        _ if game.row.open => Progress::Running,
        Some(Ending::TooFew) => Progress::TooFew,
        Some(Ending::Won) => {
            let mut placings = play::place(&mut store::field(cx, game.row.id, 1).await?);
            placings.truncate(REPORTED);
            // A missed throw costs the points, but not the place.
            placings.iter_mut().for_each(|it| it.presence = Presence::Stayed);
            Progress::Finished(event_game::Finish { placings, ..Default::default() })
        }
        _ => Progress::Stopped,
    })
}
