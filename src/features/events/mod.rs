//! Events: races and tournaments that announce, start and repeat themselves.

pub mod at;
mod command;
mod play;
mod rules;
mod run;
mod view;

pub use at::read_span;
use command::{Cancel, New, Sport, Verb};
pub use command::{Command, Control, suggest_event, suggest_time};
pub use play::Event;
use play::{Format, Plan};
pub use run::{announced, deadline, prompt, trouble};
pub use view::show;

use crate::base::ids::{ServerId, UserId};
use crate::db::Query;
use crate::features::race::{Boards, Course, Shelf};
use crate::features::servers::Settings;
use crate::features::servers::log::{self, Deed};
use crate::game::{Context, Game, store};
use crate::ui::{Asker, Message, Reply, Result, refuse, say};

const MOST_EVENTS: usize = 25;

/// A server's events that are to come or under way, the soonest first.
fn planned(server: ServerId) -> Query<Vec<Game<Event>>> {
    store::open_events(server).map(|stored| {
        let mut events: Vec<Game<Event>> =
            stored.into_iter().filter_map(|stored| stored.decode().ok()).collect();
        events.retain(|event| !event.state.is_over());
        events.sort_by_key(|event| (event.state.at, event.row.id.number()));
        events
    })
}

pub async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    command: Command,
) -> Result<Reply> {
    let server = asker.server()?;
    match command {
        Command::List => Ok(Reply::post(view::list(&cx.reader.load(planned(server)).await?))),
        Command::New(new) => plan(cx, boards, asker, new).await,
        Command::Cancel(Cancel { event }) => {
            let events = cx.load(planned(server)).await?;
            may_organise(asker)?;
            let mut game = event.among(events, asker)?;
            log::add(cx, asker, Deed::CancelEvent, None, Some(game.row.id))?;
            run::cancel(cx, boards, &mut game).await?;
            Ok(Reply::note(say!(event_you_cancelled, title = game.state.title())))
        }
    }
}

fn may_organise(asker: &Asker) -> Result<()> {
    if !asker.powers.is_organiser() && !asker.powers.manage_server {
        refuse!(event_needs_organiser);
    }
    Ok(())
}

async fn plan(cx: &mut Context<'_>, boards: &Boards, asker: &Asker, new: New) -> Result<Reply> {
    let server = asker.server()?;
    let shelf = Shelf::of(Some(server).filter(|_| new.board.is_some()));
    let ((events, settings), shelf) =
        cx.load(planned(server).and(Settings::of(server)).and(shelf)).await?;
    may_organise(asker)?;
    if events.len() >= MOST_EVENTS {
        refuse!(event_too_many, most = MOST_EVENTS);
    } else if new.ping.is_some_and(|role| role.is_everyone) {
        refuse!(event_ping_everyone);
    }
    let format = match (new.game, new.board, new.races) {
        (Sport::Race, board, races) => Format::Races {
            course: Course::choose(boards, &shelf, board)?,
            races: races.map_or(1, |races| races.0),
        },
        (Sport::Tournament, None, None) => Format::Tournament,
        (Sport::Tournament, ..) => refuse!(event_not_a_race),
    };
    let first = new.at.time(asker, cx.now, &settings)?;
    let plan = Plan {
        format,
        title: new.title.and_then(|title| title.0),
        prize: new.prize.and_then(|prize| prize.0),
        ping: new.ping.map(|role| role.id),
        repeat: new.repeat,
        first,
        zone: settings.time_zone,
    };
    let game = run::open(cx, asker.place, asker.language, plan, first)?;
    let call = view::reminder(&game.state).filter(|call| call.role.is_some());
    // Warnings and not refusals, since there is still time to put either right.
    let denied = asker.bot_is_denied;
    let silent = new.ping.filter(|role| role.is_guarded && denied.guarded_pings);
    let warnings = [
        denied.posting.then(|| say!(event_cannot_post)),
        silent.map(|role| say!(event_silent_role, role = role.id)),
    ];
    let reply = Reply::post(Message { call, ..show(&game) });
    Ok(warnings.into_iter().flatten().fold(reply, Reply::aside))
}

pub async fn press(cx: &mut Context<'_>, asker: &Asker, control: Control) -> Result<Reply> {
    let mut game = cx.load(Game::<Event>::pressed(asker, control.subject)).await??;
    let aside = match control.verb {
        _ if !game.state.takes_entries() => {
            return Ok(Reply::update(show(&game)).aside(say!(event_entries_closed)));
        }
        Verb::Join => view::joined(game.state.join(&asker.player)?, game.state.size()),
        Verb::Leave => game.state.leave(asker.player.id).map(|()| None)?,
    };
    cx.save(&mut game)?;
    Ok(aside.into_iter().fold(Reply::update(show(&game)), Reply::aside))
}

pub fn expel(cx: &mut Context, mut game: Game<Event>, player: UserId) -> Result<()> {
    game.state.table.retain(|(ranked, _)| ranked.as_ref().is_none_or(|it| it.id != player));
    forget(cx, game, player)
}

pub fn forget(cx: &mut Context, mut game: Game<Event>, player: UserId) -> Result<()> {
    game.state.erase(player);
    cx.save(&mut game)
}
