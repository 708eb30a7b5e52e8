//! An event running itself. One [`Prompt`] is always scheduled, and what it does follows from the
//! stored stage and the clock alone, so an early, late or repeated one does no harm.

use std::time::Duration;

use super::play::{Due, Ending, Event, Format, Plan, Remark, Stage};
use crate::base::clock::{DAY, HOUR, MINUTE, Time};
use crate::base::ids::GameId;
use crate::features::race::{self, Boards, Track};
use crate::features::servers::{Settings, zone};
use crate::features::tournament::{self, Tournament};
use crate::game::fixture::{Progress, Prompt};
use crate::game::jobs::Announcement;
use crate::game::{Context, Game, Header, State, Stored, Trouble, store};
use crate::ui::{Language, Place, Result};

/// Between looks at a busy channel.
const LOOK_AGAIN: Duration = Duration::from_secs(5);
/// From the event's own post to its first lobby, which keeps them in order.
const OPENING: Duration = Duration::from_secs(2);
/// Time to read a result and the table, before the next lobby.
const INTERVAL: Duration = Duration::from_secs(10);

/// A game that an event has put on, or finds in its way.
enum Fixture {
    Race(Box<Track>),
    Tournament(Box<Game<Tournament>>),
}

impl Fixture {
    /// A damaged one is closed, and is as good as none.
    fn of(cx: &mut Context, boards: &Boards, stored: Option<Stored>) -> Option<Fixture> {
        let stored = stored?;
        cx.or_close(match stored.kind {
            Some(Tournament::KIND) => stored.decode().map(Box::new).map(Fixture::Tournament),
            _ => Track::new(stored, boards).map(Box::new).map(Fixture::Race),
        })
    }

    async fn find(cx: &mut Context<'_>, boards: &Boards, id: GameId) -> Result<Option<Fixture>> {
        let stored = cx.load(store::find(id)).await?;
        Ok(Fixture::of(cx, boards, stored))
    }

    fn progress(&self) -> Progress {
        match self {
            Fixture::Race(track) => track.progress(),
            Fixture::Tournament(game) => game.state.progress(),
        }
    }

    async fn call_off(self, cx: &mut Context<'_>) -> Result<()> {
        match self {
            _ if !matches!(self.progress(), Progress::Lobby | Progress::Running) => Ok(()),
            Fixture::Race(track) => track.call_off(cx).await,
            Fixture::Tournament(game) => tournament::call_off(cx, *game).await,
        }
    }
}

fn prompt_of(row: &Header) -> Prompt {
    Prompt { event: row.id, server: row.place.server }
}

/// Stores one evening of `plan`.
pub(super) fn open(
    cx: &mut Context,
    place: Place,
    language: Language,
    plan: Plan,
    at: Time,
) -> Result<Game<Event>> {
    let state = Event::new(plan, at, cx.now);
    let mut game = Game { row: cx.new_row(place, language, None), state };
    game.row.due = Some(at + DAY);
    cx.insert(&mut game)?;
    let due = if let Due::NothingUntil(time) = game.state.due(cx.now) { time } else { cx.now };
    cx.schedule(&prompt_of(&game.row), due).map(|()| game)
}

pub async fn prompt(cx: &mut Context<'_>, boards: &Boards, prompt: Prompt) -> Result<()> {
    let stored = cx.load(store::find(prompt.event)).await?;
    let game = stored.and_then(|stored| cx.or_close(stored.decode::<Event>()));
    let Some(mut game) = game.filter(|game| !game.state.is_over()) else { return Ok(()) };
    let mut last = None;
    if let Stage::Playing(id) = game.state.stage {
        last = Fixture::find(cx, boards, id).await?;
        match last.as_ref().map(Fixture::progress) {
            // It will say when it ends, unless it is damaged first.
            Some(Progress::Lobby | Progress::Running) => {
                return cx.schedule(&prompt, cx.now + MINUTE * 5);
            }
            Some(Progress::Finished(placings)) => game.state.record(placings),
            Some(Progress::TooFew) => {
                let ending = if game.state.played > 0 { Ending::Finished } else { Ending::TooFew };
                return end(cx, &mut game, ending);
            }
            Some(Progress::Stopped) | None => return end(cx, &mut game, Ending::Stopped),
        }
    }
    let again = match game.state.due(cx.now) {
        Due::NothingUntil(time) => time,
        Due::Reminder => announce(cx, &mut game, Stage::Reminded).map(|()| game.state.at)?,
        Due::Game => start(cx, boards, &mut game, last).await?,
        Due::End(ending) => return end(cx, &mut game, ending),
    };
    cx.schedule(&prompt, again)
}

/// Puts on the next game if the channel is free. Returns when to look again.
async fn start(
    cx: &mut Context<'_>,
    boards: &Boards,
    game: &mut Game<Event>,
    last: Option<Fixture>,
) -> Result<Time> {
    let (place, Game { row, state: event }) = (game.row.place, &mut *game);
    let slot = match event.plan.format {
        Format::Races { .. } => race::store::slot(place.channel),
        Format::Tournament => tournament::slot(place.channel),
    };
    let settings = Settings::of(place.server.unwrap_or_default());
    let (other, settings) = cx.load(store::in_slot(&slot).and(settings)).await?;
    let is_an_events = other.as_ref().is_some_and(|other| other.row.parent.is_some());
    let is_first = event.played == 0;
    let was_down = is_first && event.stage != Stage::Waiting && cx.now > event.at + MINUTE;
    event.remark = was_down.then_some(Remark::Late);
    match Fixture::of(cx, boards, other) {
        // Closing a lobby costs nobody a result.
        Some(other) if !is_an_events && matches!(other.progress(), Progress::Lobby) => {
            event.remark = Some(Remark::LobbyClosed);
            other.call_off(cx).await?;
        }
        Some(_) if event.stage == Stage::Waiting => return Ok(cx.now + LOOK_AGAIN),
        Some(_) => return announce(cx, game, Stage::Waiting).map(|()| cx.now + LOOK_AGAIN),
        None => {}
    }
    let mut fixture = cx.new_row(place, row.language, None);
    let (id, field) = (fixture.id, event.take_field());
    (fixture.parent, fixture.slot) = (Some(row.id), Some(slot));
    fixture.due = Some(cx.now + if is_first { OPENING } else { INTERVAL });
    match &event.plan.format {
        Format::Races { course, .. } => {
            let last = if let Some(Fixture::Race(track)) = &last { Some(&**track) } else { None };
            course.line_up(cx, boards, fixture, &field, last, &settings).await?
        }
        Format::Tournament => tournament::line_up(cx, fixture, &field)?,
    }
    announce(cx, game, Stage::Playing(id)).map(|()| cx.now + MINUTE)
}

fn announce(cx: &mut Context, game: &mut Game<Event>, stage: Stage) -> Result<()> {
    game.state.enter(stage);
    Announcement::of(&game.row).start(cx)?;
    cx.save(game)
}

/// It stays open, and so safe from pruning, until its last news is on show.
fn end(cx: &mut Context, game: &mut Game<Event>, ending: Ending) -> Result<()> {
    game.row.due = Some(cx.now + HOUR);
    announce(cx, game, Stage::Over(ending))?;
    let Game { row, state: Event { plan, at, .. } } = &*game;
    let zone = plan.zone.as_deref().and_then(zone::rules).unwrap_or(jiff::tz::TimeZone::UTC);
    let repeat = plan.repeat.filter(|_| ending != Ending::Cancelled);
    let Some(at) = repeat.and_then(|it| it.next(plan.first, &zone, cx.now.max(*at))) else {
        return Ok(());
    };
    let mut next = open(cx, row.place, row.language, plan.clone(), at)?;
    // Saved unseen, it waits for the announcement's next try, and so comes below the result.
    next.state.enter(next.state.stage);
    Announcement::of(&next.row).start(cx)?;
    cx.save_unseen(&mut next)
}

pub(super) async fn cancel(
    cx: &mut Context<'_>,
    boards: &Boards,
    game: &mut Game<Event>,
) -> Result<()> {
    if let Stage::Playing(id) = game.state.stage
        && let Some(fixture) = Fixture::find(cx, boards, id).await?
    {
        fixture.call_off(cx).await?;
    }
    cx.cancel(&prompt_of(&game.row));
    end(cx, game, Ending::Cancelled)
}

pub fn announced(cx: &mut Context, game: &mut Game<Event>, news: u32) -> Result<()> {
    if !game.state.announced(news) {
        return Ok(());
    }
    if game.state.is_over() {
        game.row.close();
    }
    cx.cancel(&Announcement::of(&game.row));
    cx.save_unseen(game)
}

/// Only a backstop, for last news that cannot be posted or a prompt that was lost.
pub fn deadline(cx: &mut Context, mut game: Game<Event>) -> Result<()> {
    if game.state.is_over() {
        game.row.close();
    } else {
        game.row.due = Some(cx.now + DAY);
        cx.then(&prompt_of(&game.row))?;
    }
    cx.save_unseen(&mut game)
}

/// Its game, if it has one, finds out for itself.
pub fn trouble(cx: &mut Context, mut game: Game<Event>, trouble: Trouble) -> Result<()> {
    if trouble != Trouble::ChannelGone {
        return Ok(());
    }
    game.state.stage = Stage::Over(Ending::Cancelled);
    game.row.close();
    cx.cancel(&prompt_of(&game.row));
    cx.cancel(&Announcement::of(&game.row));
    cx.save_unseen(&mut game)
}
