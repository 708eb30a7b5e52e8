//! A game against the computer, whose throw is sealed before the player makes theirs.

mod play;
mod view;

pub use play::{Difficulty, Setup, Solo};
use play::{Event, Noticed, Refusal};
use rand::RngExt;
pub use view::show;

use super::adaptive::{self, MEMORY, Mind};
use super::rules::{Terms, Throw};
use super::store;
use crate::base::clock::DAY;
use crate::base::ids::{GameId, MessageId};
use crate::features::scores::Ledger;
use crate::game::fair::Secret;
use crate::game::{Context, Game};
use crate::ui::{Asker, Reply, Result, controls, say};

controls!("solo" on GameId {
    Throw { round: usize, throw: Throw } = "throw",
    Again = "again",
    New = "new",
    Proof = "proof",
});

/// The player's throw and the computer's in each remembered round, oldest first.
type History = Vec<(usize, usize)>;

pub async fn start(
    cx: &mut Context<'_>,
    asker: &Asker,
    terms: Terms,
    setup: Setup,
    pick: Option<Throw>,
) -> Result<Reply> {
    let history = match setup.difficulty {
        Difficulty::Random => History::new(),
        Difficulty::Adaptive => {
            cx.reader.load(store::habits(asker.player.id)).await?.rounds(terms.variant)
        }
    };
    let mut game =
        Game { row: cx.new_row_for(asker), state: Solo::new(asker.player.clone(), terms, setup) };
    seal(cx, &mut game, &history).await?;
    let ledger = cx.load(Ledger::of(cx, asker.place, pick.map(|_| asker.player.id))).await?;
    if let Some(pick) = pick {
        let events = game.state.pick(pick)?;
        carry_out(cx, &mut game, events, history, ledger).await?;
    }
    cx.insert(&mut game)?;
    Ok(Reply::post(show(&game)))
}

pub async fn press(
    cx: &mut Context<'_>,
    asker: &Asker,
    message: MessageId,
    control: Control,
) -> Result<Reply> {
    let (game, id) = (Game::<Solo>::pressed(asker, control.subject), asker.player.id);
    if control.verb == Verb::Proof {
        return Ok(Reply::post(view::proof(&cx.reader.load(game).await??.state)));
    }
    let ((game, habits), ledger) =
        cx.load(game.and(store::habits(id)).and(Ledger::of(cx, asker.place, [id]))).await?;
    let mut game = game?;
    let events = match game.state.apply(control.verb, &asker.player) {
        Err(Refusal::Outdated) => return outdated(cx, game).await,
        events => events?,
    };
    game.row.message = Some(message);
    let history = habits.rounds(game.state.played.terms.variant);
    let successor = carry_out(cx, &mut game, events, history, ledger).await?;
    cx.save(&mut game)?;
    Ok(Reply::update(show(successor.as_ref().unwrap_or(&game))))
}

/// Closes a game that was left unfinished. The next click on it says so.
pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Solo>) -> Result<()> {
    game.row.close();
    game.state.expire();
    cx.save(&mut game)
}

/// Returns the game that takes over the message, if any.
async fn carry_out(
    cx: &mut Context<'_>,
    game: &mut Game<Solo>,
    events: Vec<Event>,
    mut history: History,
    mut ledger: Ledger,
) -> Result<Option<Game<Solo>>> {
    let variant = game.state.played.terms.variant;
    for event in events {
        match event {
            Event::Played(throws @ [own, its]) => {
                store::remember(cx, game.state.player.id, variant, throws);
                history.push((own.0.into(), its.0.into()));
                history.drain(..history.len().saturating_sub(MEMORY));
            }
            Event::GoesOn => seal(cx, game, &history).await?,
            Event::Over(entry) => {
                game.row.close();
                game.state.payout = ledger.record(cx, game.row.id, entry)?;
                if game.state.was_long_and_adaptive() {
                    game.state.habit =
                        adaptive::habit(variant.size(), &history).map(Noticed::Habit);
                }
            }
            Event::Succeeded(state) => {
                let row = cx.new_row(game.row.place, game.row.language, Some(state.player.id));
                let mut next = Game { row, state: *state };
                seal(cx, &mut next, &history).await?;
                cx.insert(&mut next)?;
                game.state.successor = Some(next.row.id);
                return Ok(Some(next));
            }
        }
    }
    Ok(None)
}

/// Chooses the computer's next throw. The player's does not exist yet, so it cannot be peeked at.
async fn seal(cx: &mut Context<'_>, game: &mut Game<Solo>, history: &History) -> Result<()> {
    let throws = game.state.played.terms.variant.size();
    let choice = match game.state.setup.difficulty {
        Difficulty::Random => cx.rng.random_range(0..throws),
        Difficulty::Adaptive => {
            let (history, chance) = (history.clone(), cx.rng.random());
            let replay = move || {
                let mut mind = Mind::new(throws);
                history.into_iter().for_each(|(player, computer)| mind.observe(player, computer));
                mind.choose(chance)
            };
            cx.transaction.unlocked(replay).await?
        }
    };
    game.state.seal(Throw(choice as u8), &Secret::new(&mut cx.rng));
    game.row.due = Some(cx.now + DAY);
    Ok(())
}

/// Moves nothing, and redraws the message as the latest game in it stands.
async fn outdated(cx: &mut Context<'_>, mut game: Game<Solo>) -> Result<Reply> {
    // Bounded, since each step is a trip. The game shown then has buttons that go on from there.
    for _ in 0..100 {
        let Some(successor) = game.state.successor else { break };
        let Some(next) = cx.load(Game::find(successor)).await? else { break };
        game = next;
    }
    Ok(Reply::update(show(&game)).aside(say!(solo_outdated)))
}
