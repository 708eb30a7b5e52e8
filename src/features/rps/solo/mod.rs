//! A game against the computer, whose throw is sealed before the player makes theirs.

mod play;
mod view;

pub use play::{Difficulty, Setup, Solo};
use play::{Event, Noticed, Refusal};
use rand::RngExt;
pub use view::show;

use super::adaptive::{self, MEMORY, Mind, Purse};
use super::rules::{Terms, Throw, Variant};
use super::store::{self, Habits};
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

/// What the computer has from a player's games in one variant.
#[derive(Default)]
struct History {
    /// The player's throw and the computer's, oldest first.
    rounds: Vec<(usize, usize)>,
    purse: Purse,
}

impl History {
    fn new(habits: &Habits, variant: Variant) -> History {
        History { rounds: habits.rounds(variant), purse: habits.purse(variant) }
    }
}

pub async fn start(
    cx: &mut Context<'_>,
    asker: &Asker,
    terms: Terms,
    setup: Setup,
    pick: Option<Throw>,
) -> Result<Reply> {
    let history = match setup.difficulty {
        Difficulty::Random => History::default(),
        Difficulty::Adaptive => {
            History::new(&cx.reader.load(store::habits(asker.player.id)).await?, terms.variant)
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
    let history = History::new(&habits, game.state.played.terms.variant);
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
            Event::Played(throws @ [own, its], gain) => {
                let (solo, History { rounds, purse }) = (&game.state, &mut history);
                store::remember(cx, solo.player.id, variant, throws);
                rounds.push((own.0.into(), its.0.into()));
                rounds.drain(..rounds.len().saturating_sub(MEMORY));
                if let Some(gain) = gain {
                    let settled = solo.stakes(solo.played.rounds.len(), *purse).settle(gain);
                    store::set_purse(cx, solo.player.id, variant, [*purse, settled]);
                    *purse = settled;
                }
            }
            Event::GoesOn => seal(cx, game, &history).await?,
            Event::Over(entry) => {
                game.row.close();
                game.state.payout = ledger.record(cx, game.row.id, entry)?;
                if game.state.was_long_and_adaptive() {
                    game.state.habit =
                        adaptive::habit(variant.size(), &history.rounds).map(Noticed::Habit);
                }
            }
            Event::Replaced(state) => {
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
    let (choice, gains) = match game.state.setup.difficulty {
        Difficulty::Random => (cx.rng.random_range(0..throws), Vec::new()),
        Difficulty::Adaptive => {
            let (rounds, chance) = (history.rounds.clone(), cx.rng.random());
            let purse = game.state.stakes(game.state.played.round(), history.purse);
            let replay = move || {
                let mut mind = Mind::new(throws);
                rounds.into_iter().for_each(|(player, computer)| mind.observe(player, computer));
                mind.wager(purse, chance)
            };
            cx.transaction.unlocked(replay).await?
        }
    };
    game.state.seal(Throw(choice as u8), gains, &Secret::new(&mut cx.rng));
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
