//! Events: races, tournaments and royales that announce, start and repeat themselves.

pub mod at;
mod command;
mod lists;
mod organise;
mod play;
mod rules;
mod run;
mod table;
mod view;

use command::{Cancel, Skip, Verb};
pub use command::{Command, Control, suggest_event, suggest_time};
pub use play::Event;
use play::Refusal;
pub use run::{announced, deadline, step, trouble};
use serde_json::{Value, json};
pub use view::show;

use crate::base::ids::{GameId, ServerId, UserId};
use crate::features::race::Boards;
use crate::features::scores::Opponents;
use crate::features::servers::Settings;
use crate::game::{Context, Game, store};
use crate::ui::{Asker, Reply, Result, Words, listed, refuse, say, small, words};

/// A server's events that are to come or under way, the soonest first.
async fn planned(cx: &mut Context<'_>, server: ServerId) -> Result<Vec<Game<Event>>> {
    let mut events = Vec::new();
    for id in store::open_events(cx, server).await? {
        events.extend(Game::<Event>::find(cx, id).await?.filter(|event| !event.state.is_over()));
    }
    events.sort_by_key(|event| (event.state.at, event.row.id.number()));
    Ok(events)
}

pub async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    command: Command,
) -> Result<Reply> {
    match command {
        Command::List => Ok(Reply::post(lists::events(&planned(cx, asker.server()?).await?, 0))),
        Command::New(new) => organise::plan(cx, boards, asker, new).await,
        Command::Edit(edit) => organise::edit(cx, boards, asker, edit).await,
        Command::Skip(Skip { event }) => organise::skip(cx, boards, asker, event).await,
        Command::Cancel(Cancel { event }) => organise::cancel(cx, boards, asker, event).await,
    }
}

pub async fn press(
    cx: &mut Context<'_>,
    asker: &Asker,
    Control { subject, verb }: Control,
) -> Result<Reply> {
    let mut game = match verb {
        Verb::Pick => return join_from_list(cx, asker, subject).await,
        Verb::Page { page } => {
            return Ok(Reply::update(lists::events(&planned(cx, asker.server()?).await?, page)));
        }
        _ => Game::<Event>::pressed(cx, asker, subject).await?,
    };
    let is_organiser = organise::may_organise(asker, game.row.place).is_ok();
    let follow_up = match verb {
        Verb::Table { page, in_place } => {
            return Ok(Reply::update_if(in_place, lists::table(&game, page)));
        }
        Verb::List { page, in_place } if game.state.takes_entries() => {
            return Ok(Reply::update_if(in_place, lists::entries(&game, page, is_organiser)));
        }
        Verb::List { .. } | Verb::Remove { .. } if !game.state.takes_entries() => {
            refuse!(event_entries_closed)
        }
        _ if !game.state.takes_entries() => {
            return Ok(Reply::update(show(&game)).follow_up(say!(event_entries_closed)));
        }
        Verb::Remove { player, page } => {
            organise::remove(cx, asker, &mut game, player).await?;
            return Ok(Reply::update(lists::entries(&game, page, is_organiser)));
        }
        Verb::Leave => game.state.leave(asker.player.id).map(|_| None)?,
        _ => game.state.join(&asker.player).map(|number| view::joined(&game.state, number))?,
    };
    cx.save(&mut game).await?;
    Ok(follow_up.into_iter().fold(Reply::update(show(&game)), Reply::follow_up))
}

/// Saving the event redraws its announcement, and so posts it again if that has been deleted.
async fn join_from_list(cx: &mut Context<'_>, asker: &Asker, id: GameId) -> Result<Reply> {
    let game = planned(cx, asker.server()?).await?.into_iter().find(|game| game.row.id == id);
    let Some(mut game) = game.filter(|game| game.state.takes_entries()) else {
        refuse!(event_entries_closed)
    };
    let told = match game.state.join(&asker.player) {
        Err(Refusal::AlreadyIn) => say!(event_already_in),
        number => view::joined(&game.state, number?).unwrap_or(say!(event_you_joined)),
    };
    cx.save(&mut game).await?;
    Ok(Reply::note(words![told, " ", game.row.place.channel]))
}

/// Takes a voided game off the table of the event that put it on, if any did.
pub async fn after_void(cx: &mut Context<'_>, voided: GameId) -> Result<()> {
    let event = sqlx::query_scalar(
        "SELECT id FROM games
         WHERE kind = 'event' AND id = (SELECT parent FROM games WHERE id = $1)",
    )
    .bind(voided)
    .fetch_optional(cx.db())
    .await?;
    let Some(event) = event else { return Ok(()) };
    let Some(mut game) = Game::<Event>::find_if_readable(cx, event).await? else { return Ok(()) };
    game.state.table.void(voided);
    cx.save(&mut game).await
}

/// The readable events that name a player, in every server.
async fn naming(cx: &mut Context<'_>, player: UserId) -> Result<Vec<Game<Event>>> {
    let mut events = Vec::new();
    for id in sqlx::query_scalar(
        "SELECT id FROM guests JOIN games ON id = game WHERE player = $1
             AND kind = 'event' ORDER BY id",
    )
    .bind(player)
    .fetch_all(cx.db())
    .await?
    {
        events.extend(Game::find_if_readable(cx, id).await?);
    }
    Ok(events)
}

pub async fn after_exclusion(cx: &mut Context<'_>, server: ServerId, player: UserId) -> Result<()> {
    for mut game in naming(cx, player).await? {
        if game.row.place.server == Some(server) && game.state.played > 0 {
            note_exclusions(cx, &mut game).await?;
            cx.save(&mut game).await?;
        }
    }
    Ok(())
}

async fn note_exclusions(cx: &mut Context<'_>, game: &mut Game<Event>) -> Result<()> {
    let today = Settings::of_place(cx, game.row.place).await?.today(cx.now);
    let opponents = Opponents::of(cx, game.row.place.server.unwrap_or_default(), today).await?;
    game.state.table.set_excluded(|player| opponents.is_excluded(player));
    Ok(())
}

/// A line that names the events which a change of time zone leaves as they were.
pub async fn in_other_zones(
    cx: &mut Context<'_>,
    server: ServerId,
    settings: &Settings,
) -> Result<Option<Words>> {
    let events = planned(cx, server).await?;
    let mut affected = events.iter().filter(|it| it.state.plan.zone != settings.time_zone);
    let named = listed(affected.by_ref().take(5).map(|it| it.state.title()));
    let titles = words![named, affected.next().map(|_| "…".into())];
    Ok((!titles.is_blank()).then(|| small(say!(settings_events_keep_zone, titles))))
}

/// For `/privacy export`.
pub async fn about(cx: &mut Context<'_>, player: UserId) -> Result<Value> {
    let entry = |Game { row, state: event }: Game<Event>| {
        let (placed, waiting) = event.lists();
        let number =
            placed.iter().chain(waiting).position(|it| it.id == player).map(|index| index + 1);
        let (is_here, was_removed) = (event.is_here(player), event.kicked.has(player));
        json!({"event": row.id.to_string(), "number": number, "checked_in": is_here, "removed": was_removed})
    };
    Ok(naming(cx, player).await?.into_iter().map(entry).collect())
}

pub async fn expel(cx: &mut Context<'_>, mut game: Game<Event>, player: UserId) -> Result<()> {
    game.state.unlist(player);
    game.state.table.set_banned(player, true);
    cx.save(&mut game).await
}

pub async fn forget(cx: &mut Context<'_>, mut game: Game<Event>, player: UserId) -> Result<()> {
    game.state.unlist(player);
    game.state.kicked.erase(player);
    game.state.table.erase(player);
    cx.save(&mut game).await
}
