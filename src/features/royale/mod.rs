//! The royale: everyone throws at once against the crowd, round after round, until one is left.

mod payout;
mod picture;
mod play;
pub mod record;
mod rules;
mod store;
mod view;

use std::time::Duration;

pub use payout::progress;
pub use play::Royale;
use play::{ENTRY, GRACE, ROUND};
use rules::{Ending, MOST_PLAYERS, THROWS};
pub use store::about;
pub use view::{rule, show};

use crate::base::clock::MINUTE;
use crate::base::ids::{ChannelId, GameId, UserId};

use crate::features::rps::Throw;
use crate::game::event_game::{LobbyStep, OPENING};
use crate::game::jobs::Announcement;
use crate::game::{Context, Game, Header, IDLE, Outage, Trouble};
use crate::ui::{Asker, Refresh, Reply, Result, Within, commands, controls, refuse, say};

/// As many mentions as fit in a message, with room for its words.
const MOST_CALLED: u32 = 50;

commands! {
    Royale(Options { entry: Option<Within<15, 600>> = option_entry, }) = "royale", Server, command_royale;
}

controls!("royale" on GameId {
    Throw { round: usize, throw: Throw } = "throw",
    Status = "status",
    Proof = "proof",
});

impl Verb {
    pub fn only_looks(&self) -> bool {
        matches!(self, Verb::Status | Verb::Proof)
    }
}

pub fn slot(channel: ChannelId) -> String {
    format!("royale:{channel}")
}

/// Opens one, or brings the channel's own to the foot of the channel.
pub async fn command(
    cx: &mut Context<'_>,
    asker: &Asker,
    Command::Royale(Options { entry }): Command,
) -> Result<Reply> {
    let slot = slot(asker.place.channel);
    if let Some(game) = Game::in_slot(cx, &slot).await? {
        return Ok(Reply::post(show(&game)));
    }
    let mut game = Game { row: cx.new_row_for(asker), state: Royale::default() };
    let entry = entry.map_or(ENTRY, |Within(seconds)| Duration::from_secs(seconds.into()));
    (game.row.slot, game.row.due) = (Some(slot), Some(cx.now + entry));
    cx.insert(&mut game).await?;
    Ok(Reply::post(show(&game)))
}

/// Stores an event's, which is posted at `row`'s deadline.
pub async fn put_on(cx: &mut Context<'_>, row: Header) -> Result<()> {
    cx.insert(&mut Game { row, state: Royale::default() }).await
}

/// Every answer is private, which leaves the shared message to its redraws, at most one a second.
pub async fn press(cx: &mut Context<'_>, asker: &Asker, control: Control) -> Result<Reply> {
    let mut game = Game::<Royale>::pressed(cx, asker, control.subject).await?;
    let (entry, round) =
        (store::entry(cx, game.row.id, asker.player.id).await?, game.state.round());
    let (pressed, throw) = match control.verb {
        Verb::Proof if game.state.ending.is_some() => {
            return Ok(Reply::post(record::proof(&game, &store::field(cx, game.row.id, 1).await?)));
        }
        Verb::Throw { round, throw } if THROWS.contains(&throw) => (round, throw),
        _ => return Ok(Reply::note(view::status(&game.state, entry.as_ref()))),
    };
    let is_in = game.state.ending.is_none()
        && entry.as_ref().map_or(round == 1, |entry| entry.out_round.is_none());
    if !is_in || pressed != round {
        cx.redraw(&game.row);
        let status = view::status(&game.state, entry.as_ref());
        return Ok(Reply::note(if is_in { say!(royale_too_late, status) } else { status }));
    }
    let is_change = entry.as_ref().is_some_and(|entry| entry.throw_in(round).is_some());
    match entry {
        Some(mut entry) => entry.set_throw(cx, round, Some(throw)).await?,
        None if game.state.remaining >= MOST_PLAYERS => refuse!(royale_full, most = MOST_PLAYERS),
        None => {
            store::enter(cx, game.row.id, game.state.seats, &asker.player, throw).await?;
            (game.state.seats, game.state.remaining) =
                (game.state.seats + 1, game.state.remaining + 1);
        }
    }
    if !is_change || game.state.is_stalled {
        game.state.thrown += u32::from(!is_change);
        if game.state.all_have_thrown() {
            end_round(cx, &mut game).await?;
        }
        if game.state.is_stalled {
            resume(cx, &mut game, Some(asker.player.id)).await?;
        }
        cx.save(&mut game).await?;
    }
    Ok(Reply::note(view::thrown(throw, game.state.round() == round)))
}

/// Goes on after a time in which it could not be played. The others cannot know that, so they get
/// time, and a ping if they are few.
async fn resume(
    cx: &mut Context<'_>,
    Game { row, state }: &mut Game<Royale>,
    by: Option<UserId>,
) -> Result<()> {
    (state.is_stalled, row.due) = (false, Some(cx.now + MINUTE * 2));
    if (2..=MOST_CALLED).contains(&state.remaining) {
        let field = store::field(cx, row.id, state.round()).await?;
        let others =
            field.iter().filter(|it| it.out_round.is_none()).filter_map(|it| Some(it.player()?.id));
        (state.calling, state.calls) =
            (others.filter(|&it| Some(it) != by).collect(), state.calls + 1);
        Announcement::of(row).start(cx).await?;
    }
    Ok(())
}

async fn end_round(cx: &mut Context<'_>, game: &mut Game<Royale>) -> Result<()> {
    let (id, number) = (game.row.id, game.state.round());
    let round = game.state.reveal(&store::field(cx, id, number).await?);
    store::knock_out(cx, id, number, &round).await?;
    game.state.is_stalled &= game.state.ending.is_none();
    stop_calling(cx, game).await?;
    match game.state.ending {
        None if game.state.is_stalled => Ok(()),
        None => {
            game.row.due = Some(cx.now + ROUND + GRACE);
            Announcement::last_look(cx, &game.row).await
        }
        Some(Ending::Won) => payout::pay_some(cx, game).await,
        Some(_) => game.row.close_and_tell_event(cx).await,
    }
}

async fn stop_calling(cx: &mut Context<'_>, game: &mut Game<Royale>) -> Result<()> {
    game.state.calling.clear();
    cx.cancel(&Announcement::of(&game.row)).await
}

pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Royale>) -> Result<()> {
    let is_unposted = game.row.refresh() != Refresh::Live;
    match game.row.lobby_step(0, None) {
        _ if game.state.ending.is_some() => {
            payout::pay_some(cx, &mut game).await?;
            return cx.save_unseen(&mut game).await;
        }
        _ if game.state.is_stalled => return call_off(cx, game).await,
        LobbyStep::Show if is_unposted => game.row.due = Some(cx.now + ENTRY),
        _ => end_round(cx, &mut game).await?,
    }
    cx.save(&mut game).await
}

pub async fn call_off(cx: &mut Context<'_>, mut game: Game<Royale>) -> Result<()> {
    if game.state.ending.is_some() {
        return Ok(());
    }
    game.state.ending = Some(Ending::CalledOff);
    stop_calling(cx, &mut game).await?;
    game.row.close_and_tell_event(cx).await?;
    cx.save(&mut game).await
}

pub async fn announced(cx: &mut Context<'_>, mut game: Game<Royale>, stage: u32) -> Result<()> {
    if stage == OPENING {
        return game.opened(cx, ENTRY).await;
    }
    stop_calling(cx, &mut game).await?;
    cx.save_unseen(&mut game).await
}

pub async fn after_outage(
    cx: &mut Context<'_>,
    mut game: Game<Royale>,
    outage: Outage,
) -> Result<()> {
    if !outage.is_long || game.state.ending.is_some() {
        return Ok(());
    }
    (game.state.is_stalled, game.row.due) = (true, Some(cx.now + IDLE));
    cx.save(&mut game).await
}

/// Nobody must go out of a round that they cannot see.
pub async fn trouble(cx: &mut Context<'_>, mut game: Game<Royale>, trouble: Trouble) -> Result<()> {
    match trouble {
        Trouble::ChannelGone => call_off(cx, game).await,
        Trouble::WasDeleted
            if game.state.round() == 1 || game.state.is_stalled || game.state.ending.is_some() =>
        {
            Ok(())
        }
        Trouble::WasDeleted => {
            resume(cx, &mut game, None).await?;
            cx.save(&mut game).await
        }
        _ => after_outage(cx, game, Outage { is_long: true, is_restart: false }).await,
    }
}

/// It counts as not throwing, but nobody waits for them.
async fn take_out(cx: &mut Context<'_>, game: &mut Game<Royale>, player: UserId) -> Result<()> {
    let (entry, round) = (store::entry(cx, game.row.id, player).await?, game.state.round());
    let Some(mut entry) = entry.filter(|it| it.out_round.is_none() && game.state.ending.is_none())
    else {
        return Ok(());
    };
    game.state.calling.retain(|&called| called != player);
    game.state.remaining -= 1;
    game.state.thrown -= u32::from(entry.throw_in(round).is_some());
    if round == 1 {
        entry.delete(cx).await?
    } else {
        entry.set_throw(cx, round, None).await?
    }
    if game.state.all_have_thrown() { end_round(cx, game).await } else { Ok(()) }
}

pub async fn expel(cx: &mut Context<'_>, mut game: Game<Royale>, player: UserId) -> Result<()> {
    take_out(cx, &mut game, player).await?;
    cx.save(&mut game).await
}

pub async fn forget(cx: &mut Context<'_>, mut game: Game<Royale>, player: UserId) -> Result<()> {
    take_out(cx, &mut game, player).await?;
    store::erase(cx, game.row.id, player).await?;
    game.state.erase(player);
    cx.save(&mut game).await
}
