//! `/daily`: one attempt a day at working out the computer's secret rule. See `docs/daily.md`.

mod play;
mod rules;
pub mod store;
mod view;

pub use play::Daily;
use play::{Event, Refusal};
use rules::{ROUNDS, Schedule};
use store::{Audience, Ticket};
pub use view::show;

use crate::base::clock::HOUR;
use crate::base::ids::GameId;
use crate::db::Query;
use crate::features::rps::Throw;
use crate::features::scores::{Day, Ledger};
use crate::features::servers::Settings;
use crate::game::fair::Secret;
use crate::game::{self, Context, Game, State};
use crate::ui::{Asker, Reply, Result, commands, controls, refuse, say};

commands! {
    Daily = "daily", Anywhere, command_daily;
}

controls!("daily" on GameId {
    Throw { round: usize, throw: Throw } = "throw",
    Share = "share",
    Proof = "proof",
});

/// The button that opens the day's puzzle. It names no game, so it never expires.
pub mod door {
    crate::ui::controls!("puzzle" on u8 {
        Open = "open",
    });
}

/// Starts the asker's attempt at today's puzzle, or shows it as it stands.
pub async fn open(cx: &mut Context<'_>, asker: &Asker) -> Result<Reply> {
    let settings = asker.place.server.map_or(Query::given(Settings::default()), Settings::of);
    let zone = cx.reader.load(settings).await?.zone();
    let (audience, day) = (Audience::of(asker.place), Day::at(cx.now, &zone));
    let next = Day(day.0 + 1).start(&zone);
    let ticket = Ticket::new(cx.key, audience, day, asker.player.id);
    let (attempt, crowd) = cx.load(ticket.attempt().and(store::crowd(audience, day))).await?;
    if let Some(id) = attempt {
        let Some(mut game) = cx.load(Game::<Daily>::find(id)).await? else {
            refuse!(daily_spent, next)
        };
        (game.row.place, game.state.player) = (asker.place, asker.player.clone());
        (game.state.crowd, game.state.next) = (crowd, next);
        return Ok(Reply::post(show(&game)));
    }

    let schedule = Schedule { secret: cx.key, audience: audience.0 };
    let rule = schedule.rule(day);
    let opening = schedule.opening(day, &rule, crowd.started as usize);
    let salt = Secret::new(&mut cx.rng);
    let state = Daily::new(asker.player.clone(), day, next, rule, opening, &salt);
    let mut game = Game { row: cx.new_row_for(asker), state };
    // Someone who starts just before midnight still has time to think.
    game.row.due = Some(next.max(cx.now + HOUR));
    cx.insert(&mut game)?;
    ticket.spend(cx, game.row.id);
    Ok(Reply::post(show(&game)))
}

pub async fn press(cx: &mut Context<'_>, asker: &Asker, control: Control) -> Result<Reply> {
    let (id, game) = (control.subject, pressed(asker, control.subject));
    let (round, throw) = match control.verb {
        Verb::Throw { round, throw } => (round, throw),
        Verb::Share => {
            let game = cx.load(game).await??;
            return share(cx, game);
        }
        Verb::Proof => {
            let game = cx.reader.load(game).await??;
            let Some(solution) = game.state.solution() else { refuse!(daily_unfinished) };
            return Ok(Reply::post(view::proof(solution)));
        }
    };
    let ending = (round == ROUNDS)
        .then(|| Ledger::of(cx, asker.place, [asker.player.id]).and(store::ending(id)));
    let (game, mut ending) = cx.load(game.and(Query::each(ending))).await?;
    let mut game = game?;
    let event = match game.state.apply(round, throw) {
        Err(Refusal::Outdated) => return Ok(Reply::update(show(&game)).aside(say!(solo_outdated))),
        event => event?,
    };
    if let (Event::Over(entry), Some((mut ledger, (crowd, streak)))) = (event, ending.pop()) {
        let (daily, player) = (&mut game.state, asker.player.id);
        game.row.close();
        daily.payout = ledger.record(cx, id, entry)?;
        // A server's streak is summed from results, so that a void corrects it.
        daily.streak = ledger.daily_streak(player).unwrap_or(streak + 1);
        let counted = (!ledger.is_excluded(player)).then(|| daily.wins());
        daily.crowd = counted.map_or(crowd, |wins| crowd.with(wins));
        store::finish(cx, id, counted, daily.streak);
    }
    cx.save(&mut game)?;
    Ok(Reply::update(show(&game)))
}

fn share(cx: &mut Context, mut game: Game<Daily>) -> Result<Reply> {
    if game.state.solution().is_none() {
        refuse!(daily_unfinished);
    } else if !game.state.share(cx.now) {
        return Ok(Reply::update(show(&game)));
    }
    cx.save(&mut game).map(|()| Reply::post(view::share(&game)))
}

/// The asker's own attempt. Unlike other games, it follows them from channel to channel.
fn pressed(asker: &Asker, id: GameId) -> Query<Result<Game<Daily>>> {
    let (place, player) = (asker.place, asker.player.clone());
    game::store::find(id).map(move |stored| match stored {
        Some(stored)
            if stored.kind == Some(Daily::KIND)
                && stored.row.opener == Some(player.id)
                && stored.row.place.server == place.server =>
        {
            let mut game = stored.decode::<Daily>()?;
            (game.row.place, game.state.player) = (place, player);
            Ok(game)
        }
        _ => refuse!(game_is_gone),
    })
}

/// Closes an attempt whose day is over. The next click on it says so.
pub fn deadline(cx: &mut Context, mut game: Game<Daily>) -> Result<()> {
    game.row.close();
    game.state.expire();
    cx.save(&mut game)
}

pub fn forget(cx: &mut Context, game: &Game<Daily>) -> Result<()> {
    store::forget(cx, game.row.id);
    game::store::delete(cx, game.row.id);
    Ok(())
}
