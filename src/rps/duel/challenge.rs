//! Making and declining a challenge, without letting anyone pester anyone.

use super::{Duel, Ending, Stage, TO_ACCEPT, show};
use crate::chat::{Player, Reply, Request, Result, Viewer, refuse};
use crate::context::Context;
use crate::games::{self, Game, Header};
use crate::rps::rules::{Side, Terms};
use crate::rps::store;

/// Challenges `opponent`, or whoever throws first.
pub async fn challenge(
    cx: &mut Context<'_>,
    request: &Request,
    terms: Terms,
    opponent: Option<Player>,
) -> Result<Reply> {
    let challenger = &request.player;
    let mut row = Header {
        due: Some(cx.now + TO_ACCEPT),
        ..Header::new(cx, request.place, Some(challenger.id))
    };
    let mut quietly = false;
    if let Some(opponent) = &opponent {
        if !store::takes_challenges(cx, opponent.id).await? {
            return refuse(format!(
                "{} has turned challenges off. Try `/rps open:true`, which anyone may take up.",
                opponent.name
            ));
        }
        let (low, high) = (challenger.id.min(opponent.id), challenger.id.max(opponent.id));
        let slot = format!("challenge:{}:{low}:{high}", request.place.scope());
        match Game::<Duel>::in_slot(cx, &slot).await? {
            Some(pending) if pending.row.open => {
                let (name, expires) = (&opponent.name, pending.row.countdown());
                return refuse(format!(
                    "You and {name} already have a challenge waiting in <#{}>. Play that one; it expires {expires}.",
                    pending.row.place.channel
                ));
            }
            // If the one that was called off pinged them moments ago, this one does not.
            Some(called_off) => {
                quietly = called_off.row.opener == Some(challenger.id);
                release(cx, called_off).await?;
            }
            None => {}
        }
        row.slot = Some(slot);
    }
    let guest = opponent.as_ref().map(|opponent| opponent.id);
    let mut game = Game {
        row,
        state: Duel::new([Some(challenger.clone()), opponent], terms, Stage::Challenge),
    };
    game.insert(cx).await?;
    if let Some(guest) = guest {
        games::add_guest(cx, game.row.id, guest).await?;
    }
    let mut message = show(&game, Viewer::Channel);
    message.call.take_if(|_| quietly);
    Ok(Reply::post(message))
}

pub(super) async fn decline(
    cx: &mut Context<'_>,
    mut game: Game<Duel>,
    side: Side,
) -> Result<Reply> {
    game.state.stage =
        Stage::Over(if side == Side::Away { Ending::Declined } else { Ending::Withdrawn });
    // It keeps the pair's slot until its deadline, or calling it off would buy another ping.
    game.row.open = false;
    game.save(cx).await?;
    Ok(Reply::update(show(&game, Viewer::Channel)))
}

/// Frees the slot of a declined or withdrawn challenge, whose message stays as it is.
pub(super) async fn release(cx: &mut Context<'_>, mut game: Game<Duel>) -> Result<()> {
    game.row.close();
    game.save_unseen(cx).await
}

/// The same match again, offered by whoever pressed. A head start stays with the same person.
pub(super) async fn rematch(
    cx: &mut Context<'_>,
    request: &Request,
    old: &Duel,
    side: Side,
) -> Result<Reply> {
    let Some(opponent) = old.players[side.other()].clone() else {
        return refuse("There is nobody to play again. `/rps open:true` finds a new opponent.");
    };
    let mut terms = old.played.terms;
    if let (Side::Away, Some((favoured, _))) = (side, &mut terms.head_start) {
        *favoured = favoured.other();
    }
    challenge(cx, request, terms, Some(opponent)).await
}
