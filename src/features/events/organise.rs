//! What an organiser does to an event: plan it, edit it, skip or cancel it, and take someone off it.

use super::command::{Edit, New, Sport, Which};
use super::play::{Ending, Event, Format, Plan};
use super::rules::Repeat;
use super::{planned, run, show, view};
use crate::base::ids::UserId;
use crate::features::race::{BoardName, Boards, EventBoard, ServerBoards};
use crate::features::servers::Settings;
use crate::features::servers::log::{self, ModAction};
use crate::game::{Context, Game};
use crate::ui::{Asker, Message, Place, Reply, Result, Role, named, refuse, say};

const MOST_EVENTS: usize = 25;

/// Manage Messages counts only in the channel that it is used in, since it can differ in others.
pub fn may_organise(asker: &Asker, place: Place) -> Result<()> {
    match &asker.powers {
        powers if powers.manage_server || powers.has_host_role => Ok(()),
        powers if !powers.manage_messages => refuse!(event_needs_organiser),
        _ if place != asker.place => refuse!(event_elsewhere, channel = place.channel),
        _ => Ok(()),
    }
}

/// The event that an organiser means, with what they are about to do to it logged.
async fn chosen(
    cx: &mut Context<'_>,
    asker: &Asker,
    which: &Which,
    action: ModAction,
) -> Result<Game<Event>> {
    may_organise(asker, asker.place)?;
    let game = which.among(planned(cx, asker.server()?).await?, asker)?;
    may_organise(asker, game.row.place)?;
    log::add(cx, asker, action, None, Some(game.row.id)).await.map(|()| game)
}

fn may_ping(asker: &Asker, role: Option<Role>) -> Result<()> {
    match role {
        Some(role) if role.is_everyone => refuse!(event_ping_everyone),
        Some(role) if role.is_guarded && !asker.powers.mention_everyone => {
            refuse!(event_may_not_ping, role = role.id)
        }
        _ => Ok(()),
    }
}

/// The options that say what is played. Any that are left out stay as they were.
struct Choices {
    game: Sport,
    board: Option<BoardName>,
    races: Option<u32>,
    places: Option<u32>,
}

impl Choices {
    async fn format(
        self,
        cx: &mut Context<'_>,
        boards: &Boards,
        asker: &Asker,
        old: Option<&Format>,
    ) -> Result<Format> {
        let uploaded = ServerBoards::of(cx, asker.place.server).await?;
        Ok(match (self.game, self.board, self.races, old) {
            (Sport::Race, board, races, Some(Format::Races { course, races: before })) => {
                Format::Races {
                    course: if board.is_some() {
                        EventBoard::choose(boards, &uploaded, board)?
                    } else {
                        course.clone()
                    },
                    races: races.unwrap_or(*before),
                }
            }
            (Sport::Race, board, races, _) => Format::Races {
                course: EventBoard::choose(boards, &uploaded, board)?,
                races: races.unwrap_or(1),
            },
            (_, Some(_), ..) => refuse!(event_wrong_option, option = named("board")),
            (_, _, Some(_), _) => refuse!(event_wrong_option, option = named("races")),
            (Sport::Royale, ..) if self.places.is_some() => {
                refuse!(event_wrong_option, option = named("places"))
            }
            (Sport::Royale, ..) => Format::Royale,
            (Sport::Tournament, ..) => Format::Tournament,
        })
    }
}

fn unless_once(repeat: Option<Repeat>) -> Option<Repeat> {
    repeat.filter(|repeat| !matches!(repeat, Repeat::Once))
}

/// Warnings and not refusals, since there is still time to put either right.
fn with_warnings(reply: Reply, asker: &Asker, place: Place, ping: Option<Role>) -> Reply {
    let denied = if place == asker.place { asker.bot_is_denied } else { Default::default() };
    let silent = ping.filter(|role| role.is_guarded && denied.guarded_pings);
    let warnings = [
        denied.posting.then(|| say!(event_cannot_post)),
        silent.map(|role| say!(event_silent_role, role = role.id)),
    ];
    warnings.into_iter().flatten().fold(reply, Reply::follow_up)
}

pub async fn plan(cx: &mut Context<'_>, boards: &Boards, asker: &Asker, new: New) -> Result<Reply> {
    may_organise(asker, asker.place)?;
    may_ping(asker, new.ping)?;
    let (server, places) = (asker.server()?, new.places.map(|it| it.0));
    if planned(cx, server).await?.len() >= MOST_EVENTS {
        refuse!(event_too_many, most = MOST_EVENTS);
    }
    let choices =
        Choices { game: new.game, board: new.board, races: new.races.map(|it| it.0), places };
    let (format, settings) =
        (choices.format(cx, boards, asker, None).await?, Settings::of(cx, server).await?);
    let first = new.at.time(asker, cx.now, &settings)?;
    let plan = Plan {
        format,
        title: new.title.and_then(|title| title.0),
        prize: new.prize.and_then(|prize| prize.0),
        ping: new.ping.map(|role| role.id),
        ping_is_guarded: new.ping.is_some_and(|role| role.is_guarded),
        repeat: unless_once(new.repeat),
        places: places.map(|places| places as usize),
        first,
        zone: settings.time_zone,
    };
    let game = run::open(cx, asker.place, asker.language, plan, first).await?;
    let ping = view::ping(&game.state).filter(|ping| ping.role.is_some());
    Ok(with_warnings(Reply::post(Message { ping, ..show(&game) }), asker, asker.place, new.ping))
}

pub async fn edit(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    edit: Edit,
) -> Result<Reply> {
    let mut game = chosen(cx, asker, &edit.event, ModAction::EditEvent).await?;
    let Plan { ping, ping_is_guarded: is_guarded, .. } = game.state.plan;
    let role = edit.ping.or(ping.map(|id| Role { id, is_guarded, ..Role::default() }));
    // A new time or repeat would ping the role that is there already.
    if edit.ping.is_some() || edit.at.is_some() || edit.repeat.is_some() {
        may_ping(asker, role)?;
    }
    let (event, settings) = (&mut game.state, Settings::of(cx, asker.server()?).await?);
    if event.has_begun() && (edit.game.is_some() || edit.at.is_some() || edit.races.is_some()) {
        refuse!(event_has_begun);
    }
    let (plan, places) = (&mut event.plan, edit.places.map(|it| it.0));
    let sport = edit.game.unwrap_or(match plan.format {
        Format::Races { .. } => Sport::Race,
        Format::Tournament => Sport::Tournament,
        Format::Royale => Sport::Royale,
    });
    let choices =
        Choices { game: sport, board: edit.board, races: edit.races.map(|it| it.0), places };
    plan.format = choices.format(cx, boards, asker, Some(&plan.format)).await?;
    plan.title = edit.title.map_or(plan.title.take(), |title| title.0);
    plan.prize = edit.prize.map_or(plan.prize.take(), |prize| prize.0);
    plan.ping = role.map(|role| role.id);
    plan.ping_is_guarded = role.is_some_and(|role| role.is_guarded);
    plan.repeat = unless_once(edit.repeat.or(plan.repeat));
    plan.places = places.map(|places| places as usize).or(plan.places);
    let at = edit.at.map(|at| at.time(asker, cx.now, &settings)).transpose()?;
    if at.is_some() || edit.repeat.is_some() {
        (plan.first, plan.zone) = (at.unwrap_or(event.at), settings.time_zone);
        event.skipped = None;
    }
    match at.filter(|&at| at != event.at) {
        Some(at) => run::move_to(cx, &mut game, at).await?,
        None => cx.save(&mut game).await?,
    }
    let done =
        say!(event_you_edited, title = game.state.title(), time = view::in_full(game.state.at));
    Ok(with_warnings(Reply::note(done), asker, game.row.place, edit.ping))
}

pub async fn skip(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    which: Which,
) -> Result<Reply> {
    let mut game = chosen(cx, asker, &which, ModAction::SkipEvent).await?;
    let Some(next) = game.state.next_evening(cx.now) else { refuse!(event_does_not_repeat) };
    if game.state.has_begun() {
        game.state.skipped = Some(next);
        cx.save_unseen(&mut game).await?;
        return Ok(Reply::note(say!(event_next_skipped, time = view::in_full(next))));
    }
    run::stop(cx, boards, &mut game, Ending::Skipped).await?;
    Ok(Reply::note(say!(event_skipped, time = view::in_full(next))))
}

pub async fn cancel(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    which: Which,
) -> Result<Reply> {
    let mut game = chosen(cx, asker, &which, ModAction::CancelEvent).await?;
    run::stop(cx, boards, &mut game, Ending::Cancelled).await?;
    Ok(Reply::note(say!(event_you_cancelled, title = game.state.title())))
}

pub async fn remove(
    cx: &mut Context<'_>,
    asker: &Asker,
    game: &mut Game<Event>,
    player: UserId,
) -> Result<()> {
    may_organise(asker, game.row.place)?;
    // They may have left since the list was drawn, and the new list shows that.
    let Ok(member) = game.state.leave(player) else { return Ok(()) };
    game.state.kicked.add(player);
    log::add(cx, asker, ModAction::RemoveEntry, Some(&member), Some(game.row.id)).await?;
    cx.save(game).await
}
