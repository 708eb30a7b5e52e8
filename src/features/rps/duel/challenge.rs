//! Making a challenge, without letting anyone pester anyone.

use super::pings::Ping;
use super::{Deadline, Duel, show};
use crate::features::rps::rules::Terms;
use crate::features::rps::store::takes_challenges;
use crate::features::servers::bans::Ban;
use crate::game::{Context, Game, store};
use crate::ui::{Asker, Player, Reply, Result, Viewer, refuse};

/// Challenges `opponent`, or whoever throws first.
pub async fn challenge(
    cx: &mut Context<'_>,
    asker: &Asker,
    terms: Terms,
    deadline: Deadline,
    opponent: Option<Player>,
) -> Result<Reply> {
    let (challenger, mut row, mut quietly) = (&asker.player, cx.new_row_for(asker), false);
    let mut aside = None;
    if let Some(opponent) = &opponent {
        let (low, high) = (challenger.id.min(opponent.id), challenger.id.max(opponent.id));
        let slot = row.slot.insert(format!("challenge:{}:{low}:{high}", asker.place.scope()));
        let ban = Ban::of(&cx.reader, asker.place.server, opponent.id);
        let limits = ban.and(Ping::ask(cx, challenger.id, opponent.id));
        let ((willing, earlier), (ban, ping)) =
            cx.load(takes_challenges(opponent.id).and(store::in_slot(slot)).and(limits)).await?;
        if ban.is_some() {
            refuse!(opponent_is_banned, opponent);
        }
        if !willing {
            refuse!(challenges_are_off, opponent);
        }
        match earlier.and_then(|stored| cx.or_close(stored.decode::<Duel>())) {
            Some(Game { row: pending, .. }) if pending.open => {
                let channel = pending.place.channel;
                refuse!(challenge_pending, opponent, channel, when = pending.deadline());
            }
            // If the one that was called off pinged them moments ago, this one does not.
            Some(called_off) => {
                quietly = called_off.row.opener == Some(challenger.id);
                release(cx, called_off)?;
            }
            None => {}
        }
        match ping {
            _ if quietly => {}
            Some(ping) => ping.spend(cx),
            None => (quietly, aside) = (true, Some(Ping::withheld())),
        }
    } else {
        cx.lock().await?;
    }
    row.due = Some(cx.now + deadline.challenge());
    let mut game = Game {
        row,
        state: Duel::new([Some(challenger.clone()), opponent], terms, deadline, false),
    };
    cx.insert(&mut game)?;
    let mut message = show(&game, Viewer::Channel);
    message.call.take_if(|_| quietly);
    Ok(aside.into_iter().fold(Reply::post(message), Reply::aside))
}

/// Frees the slot of a declined or withdrawn challenge, whose message stays as it is.
pub(super) fn release(cx: &mut Context, mut game: Game<Duel>) -> Result<()> {
    game.row.close();
    cx.save_unseen(&mut game)
}
