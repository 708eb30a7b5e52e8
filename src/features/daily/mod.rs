//! `/daily`: one attempt a day at working out the computer's secret rule. See `docs/daily.md`.

mod play;
mod rules;
pub mod store;
mod view;

pub use play::Daily;
use play::{Event, Refusal};
use rules::Schedule;
use store::{AttemptKey, Audience};
pub use view::{open_button, show};

use crate::base::clock::HOUR;
use crate::base::ids::GameId;

use crate::features::rps::Throw;
use crate::features::scores::{self, Day, Ledger, Withheld};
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

/// Starts the asker's attempt at today's puzzle, or shows it as it stands. An earlier day's
/// attempt that is still open comes first.
pub async fn open(cx: &mut Context<'_>, asker: &Asker) -> Result<Reply> {
    let settings = Settings::of_place(cx, asker.place).await?;
    let (audience, day) = (Audience::of(asker.place), settings.today(cx.now));
    let next = settings.start_of(Day(day.0 + 1));
    let key = AttemptKey::new(cx.key, audience, day, asker.player.id);
    let crowd = store::crowd(cx, audience, day).await?;
    let unfinished = sqlx::query_scalar(
        "SELECT id FROM games WHERE opener = $1 AND open = 1 AND kind = 'daily'
             AND COALESCE(server, 0) = $2",
    )
    .bind(asker.player.id)
    .bind(audience.0)
    .fetch_optional(cx.db())
    .await?;
    if let Some(id) = unfinished.or(key.attempt(cx).await?) {
        let Some(mut game) = Game::<Daily>::find_if_readable(cx, id).await? else {
            refuse!(daily_spent, next)
        };
        (game.row.place, game.state.player) = (asker.place, asker.player.clone());
        if game.state.day == day {
            (game.state.crowd, game.state.next) = (crowd, next);
        }
        return Ok(Reply::post(show(&game)));
    }

    let schedule = Schedule { secret: cx.key, audience: audience.0 };
    let rule = schedule.rule(day);
    let opening = schedule.opening(day, &rule, crowd.started as usize);
    let salt = Secret::new(&mut cx.rng);
    let mut state = Daily::new(asker.player.clone(), day, next, rule, opening, &salt);
    state.follows = Some(settings.playable_day_before(cx, asker.place.server, day).await?);
    let mut game = Game { row: cx.new_row_for(asker), state };
    // Someone who starts just before midnight still has time to think.
    game.row.due = Some(next.max(cx.now + HOUR));
    cx.insert(&mut game).await?;
    key.spend(cx, game.row.id).await?;
    Ok(Reply::post(show(&game)))
}

pub async fn press(cx: &mut Context<'_>, asker: &Asker, control: Control) -> Result<Reply> {
    let (id, mut game) = (control.subject, pressed(cx, asker, control.subject).await?);
    let (round, throw) = match control.verb {
        Verb::Throw { round, throw } => (round, throw),
        Verb::Share => return share(cx, game).await,
        Verb::Proof => {
            return Ok(Reply::post(view::proof(&game.state)));
        }
    };
    let event = match game.state.apply(round, throw) {
        Err(Refusal::Outdated) => {
            return Ok(Reply::update(show(&game)).follow_up(say!(solo_outdated)));
        }
        event => event?,
    };
    if let Event::Over(entry) = event {
        let (daily, player) = (&mut game.state, asker.player.id);
        game.row.close();
        daily.payout = Ledger::of(cx, &game.row).await?.record(cx, entry).await?;
        // A server's streak is summed from results, so that a void corrects it.
        daily.streak = match asker.place.server {
            Some(server) => scores::daily_streak(cx, server, player).await?,
            None => {
                store::streak_before(cx, id, daily.follows.unwrap_or(Day(daily.day.0 - 1))).await?
                    + 1
            }
        };
        let counted = (daily.payout.withheld != Some(Withheld::Excluded)).then(|| daily.wins());
        store::set_score(cx, id, counted, Some(daily.streak)).await?;
        daily.crowd = store::crowd(cx, Audience::of(asker.place), daily.day).await?;
    }
    cx.save(&mut game).await?;
    Ok(Reply::update(show(&game)))
}

async fn share(cx: &mut Context<'_>, mut game: Game<Daily>) -> Result<Reply> {
    if game.state.solution().is_none() {
        refuse!(daily_unfinished);
    } else if !game.state.share(cx.now) {
        return Ok(Reply::update(show(&game)));
    }
    cx.save(&mut game).await.map(|()| Reply::post(view::share(&game)))
}

/// The asker's own attempt. Unlike other games, it follows them from channel to channel.
async fn pressed(cx: &mut Context<'_>, asker: &Asker, id: GameId) -> Result<Game<Daily>> {
    match game::store::find(cx, id).await? {
        Some(stored)
            if stored.kind == Daily::KIND
                && stored.row.opener == Some(asker.player.id)
                && stored.row.place.server == asker.place.server =>
        {
            let mut game = stored.decode::<Daily>()?;
            (game.row.place, game.state.player) = (asker.place, asker.player.clone());
            Ok(game)
        }
        _ => refuse!(game_is_gone),
    }
}

/// Closes an attempt whose day is over. The next click on it says so.
pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Daily>) -> Result<()> {
    // A change of zone may have made the day longer.
    let settings = Settings::of_place(cx, game.row.place).await?;
    let end = settings.start_of(Day(game.state.day.0 + 1));
    if end > cx.now {
        game.row.due = Some(end);
        return cx.save_unseen(&mut game).await;
    }
    game.row.close();
    game.state.expire();
    cx.save(&mut game).await
}

pub async fn forget(cx: &mut Context<'_>, game: &Game<Daily>) -> Result<()> {
    store::drop_score(cx, game.row.id).await?;
    game::store::delete(cx, game.row.id).await
}
