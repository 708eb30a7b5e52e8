//! Making a challenge, without letting anyone pester anyone.

use super::{Deadline, Duel, pings, show};
use crate::features::rps::rules::Terms;
use crate::features::rps::store::takes_challenges;
use crate::features::servers::bans::Ban;
use crate::game::{Context, Game};
use crate::ui::{Asker, Player, Reply, Result, Viewer, refuse};

/// Challenges `opponent`, or whoever throws first.
pub async fn challenge(
    cx: &mut Context<'_>,
    asker: &Asker,
    terms: Terms,
    deadline: Deadline,
    opponent: Option<Player>,
    earlier_wins: Option<[u32; 2]>,
) -> Result<Reply> {
    let (challenger, mut row, mut quietly) = (&asker.player, cx.new_row_for(asker), false);
    let mut follow_up = None;
    if let Some(opponent) = &opponent {
        let (low, high) = (challenger.id.min(opponent.id), challenger.id.max(opponent.id));
        let slot = row.slot.insert(format!("challenge:{}:{low}:{high}", asker.place.scope()));
        if Ban::of(cx, asker.place.server, opponent.id).await?.is_some() {
            refuse!(opponent_is_banned, opponent);
        }
        if !takes_challenges(cx, opponent.id).await? {
            refuse!(challenges_are_off, opponent);
        }
        match Game::<Duel>::in_slot(cx, slot).await? {
            Some(Game { row: pending, .. }) if pending.open => {
                let channel = pending.place.channel;
                refuse!(challenge_pending, opponent, channel, when = pending.deadline());
            }
            // If the one that was called off pinged them moments ago, this one does not.
            Some(called_off) => {
                quietly = called_off.row.opener == Some(challenger.id);
                release(cx, called_off).await?;
            }
            None => {}
        }
        if !quietly && !pings::spend(cx, challenger.id, opponent.id).await? {
            (quietly, follow_up) = (true, Some(pings::withheld()));
        }
    }
    row.due = Some(cx.now + deadline.challenge());
    let mut game = Game {
        row,
        state: Duel::new([Some(challenger.clone()), opponent], terms, deadline, false),
    };
    game.state.earlier_wins = earlier_wins;
    cx.insert(&mut game).await?;
    let mut message = show(&game, Viewer::Channel);
    message.ping.take_if(|_| quietly);
    Ok(follow_up.into_iter().fold(Reply::post(message), Reply::follow_up))
}

/// Frees the slot of a declined or withdrawn challenge, whose message stays as it is.
pub(super) async fn release(cx: &mut Context<'_>, mut game: Game<Duel>) -> Result<()> {
    game.row.close();
    cx.save_unseen(&mut game).await
}
