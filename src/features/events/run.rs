//! An event running itself. One [`EventStep`] is always scheduled, and what it does follows from the
//! stored stage and the clock alone, so an early, late or repeated one does no harm.

use std::time::Duration;

use super::play::{Due, Ending, Event, Format, Plan, Remark, Stage};
use crate::base::clock::{DAY, HOUR, MINUTE, Time};
use crate::base::ids::GameId;
use crate::features::race::{self, Boards, LoadedRace};
use crate::features::royale::{self, Royale};
use crate::features::scores::corrections;
use crate::features::servers::Settings;
use crate::features::servers::bans::Ban;
use crate::features::servers::log::{self, Detail};
use crate::features::tournament::{self, Tournament};
use crate::game::event_game::{EventStep, Progress};
use crate::game::jobs::Announcement;
use crate::game::{Context, Game, Header, LONG_OUTAGE, State, Stored, Trouble, Unreadable, store};
use crate::ui::{Language, Place, Result};

/// Between looks at a busy channel.
const LOOK_AGAIN: Duration = Duration::from_secs(5);
/// From the event's own post to its first lobby, which keeps them in order.
const OPENING: Duration = Duration::from_secs(2);
/// Time to read a result and the table, before the next lobby.
const INTERVAL: Duration = Duration::from_secs(10);

/// A game that an event has put on, or finds in its way.
enum EventGame {
    Race(Box<LoadedRace>),
    Tournament(Box<Game<Tournament>>),
    Royale(Box<Game<Royale>>),
}

impl EventGame {
    fn of(stored: Stored, boards: &Boards) -> Result<EventGame> {
        Ok(match stored.kind {
            Tournament::KIND => EventGame::Tournament(Box::new(stored.decode()?)),
            Royale::KIND => EventGame::Royale(Box::new(stored.decode()?)),
            _ => EventGame::Race(Box::new(LoadedRace::new(stored, boards)?)),
        })
    }

    /// A damaged one is as good as none.
    async fn find(cx: &mut Context<'_>, boards: &Boards, id: GameId) -> Result<Option<EventGame>> {
        let stored = store::find(cx, id).await;
        match stored.and_then(|it| it.map(|it| EventGame::of(it, boards)).transpose()) {
            Err(error) if error.is::<Unreadable>() => Ok(None),
            found => found,
        }
    }

    async fn progress(&self, cx: &mut Context<'_>) -> Result<Progress> {
        Ok(match self {
            EventGame::Race(loaded) => loaded.progress(),
            EventGame::Tournament(game) => game.state.progress(),
            EventGame::Royale(game) => royale::progress(cx, game).await?,
        })
    }

    async fn call_off(self, cx: &mut Context<'_>) -> Result<()> {
        match self {
            _ if !matches!(self.progress(cx).await?, Progress::Lobby(_) | Progress::Running) => {
                Ok(())
            }
            EventGame::Race(loaded) => loaded.call_off(cx).await,
            EventGame::Tournament(game) => tournament::call_off(cx, *game).await,
            EventGame::Royale(game) => royale::call_off(cx, *game).await,
        }
    }
}

fn step_of(row: &Header) -> EventStep {
    EventStep { event: row.id, server: row.place.server, calls_back: false }
}

/// Stores one evening of `plan`.
pub(super) async fn open(
    cx: &mut Context<'_>,
    place: Place,
    language: Language,
    plan: Plan,
    at: Time,
) -> Result<Game<Event>> {
    let state = Event::new(plan, at, cx.now);
    let mut game = Game { row: cx.new_row(place, language, None), state };
    game.row.due = Some(cx.now + DAY);
    cx.insert(&mut game).await?;
    let due = if let Due::NothingUntil(time) = game.state.due(cx.now) { time } else { cx.now };
    cx.schedule(&step_of(&game.row), due).await.map(|()| game)
}

pub async fn step(cx: &mut Context<'_>, boards: &Boards, step: EventStep) -> Result<()> {
    let game = Game::<Event>::find_if_readable(cx, step.event).await?;
    let Some(mut game) = game.filter(|game| !game.state.is_over()) else { return Ok(()) };
    let mut last = None;
    if let Stage::Playing(id) = game.state.stage {
        last = EventGame::find(cx, boards, id).await?;
        let progress = match &last {
            Some(last) => last.progress(cx).await?,
            None => Progress::Stopped,
        };
        if let (Progress::Lobby(Some(line_up)), true) = (&progress, step.calls_back) {
            (game.state.field, game.state.remark) = (line_up.called(), Some(Remark::Resumed));
            announce(cx, &mut game, Stage::Playing(id)).await?;
        }
        match progress {
            // It will say when it ends, unless it is damaged first.
            Progress::Lobby(_) | Progress::Running => {
                return cx.schedule(&step_of(&game.row), cx.now + MINUTE * 5).await;
            }
            Progress::Finished(finish) => {
                game.state.record(id, finish);
                if corrections::is_void(cx, id).await? {
                    game.state.table.void(id);
                }
                super::note_exclusions(cx, &mut game).await?;
                for player in Vec::from_iter(game.state.table.players().map(|it| it.id)) {
                    let ban = Ban::of(cx, game.row.place.server, player).await?;
                    game.state.table.set_banned(player, ban.is_some());
                }
            }
            Progress::TooFew => {
                let ending = if game.state.played > 0 { Ending::Finished } else { Ending::TooFew };
                return end(cx, &mut game, ending).await;
            }
            Progress::Stopped => return end(cx, &mut game, Ending::Stopped).await,
        }
    }
    let again = match game.state.due(cx.now) {
        Due::NothingUntil(time) => time,
        Due::Reminder => {
            game.state.remark = None;
            announce(cx, &mut game, Stage::Reminded).await.map(|()| game.state.at)?
        }
        Due::Game => start(cx, boards, &mut game, last).await?,
        Due::End(ending) => return end(cx, &mut game, ending).await,
    };
    cx.schedule(&step_of(&game.row), again).await
}

/// Puts on the next game, unless another event's is in the way. Returns when to look again.
async fn start(
    cx: &mut Context<'_>,
    boards: &Boards,
    game: &mut Game<Event>,
    last: Option<EventGame>,
) -> Result<Time> {
    let (place, Game { row, state: event }) = (game.row.place, &mut *game);
    let slot = match event.plan.format {
        Format::Races { .. } => race::store::slot(place.channel),
        Format::Tournament => tournament::slot(place.channel),
        Format::Royale => royale::slot(place.channel),
    };
    let is_first = event.played == 0;
    let late_by = if is_first && event.stage != Stage::Waiting {
        cx.now.since(event.at)
    } else {
        Duration::ZERO
    };
    event.remark = (late_by > MINUTE).then_some(Remark::Late);
    if late_by > LONG_OUTAGE {
        event.clear_check_ins();
    }
    match store::in_slot(cx, &slot).await? {
        Some(other) if other.row.parent.is_none() => {
            let other = EventGame::of(other, boards)?;
            // Closing a lobby costs nobody a result. A game under way only loses the channel's commands.
            let is_lobby = matches!(other.progress(cx).await?, Progress::Lobby(_));
            event.remark = Some(if is_lobby { Remark::LobbyClosed } else { Remark::GameAside });
            if is_lobby {
                other.call_off(cx).await?;
            }
        }
        Some(_) if event.stage == Stage::Waiting => return Ok(cx.now + LOOK_AGAIN),
        Some(_) => return announce(cx, game, Stage::Waiting).await.map(|()| cx.now + LOOK_AGAIN),
        None => {}
    }
    let mut next = cx.new_row(place, row.language, None);
    let (id, line_up) = (next.id, event.take_line_up());
    (next.parent, next.due) =
        (Some(row.id), Some(cx.now + if is_first { OPENING } else { INTERVAL }));
    store::take_slot(cx, &mut next, slot).await?;
    match &event.plan.format {
        Format::Races { course, .. } => {
            let last =
                if let Some(EventGame::Race(loaded)) = &last { Some(&**loaded) } else { None };
            course.line_up(cx, boards, next, line_up, &event.kicked, last).await?
        }
        Format::Tournament => tournament::line_up(cx, next, line_up, &event.kicked).await?,
        Format::Royale => royale::put_on(cx, next).await?,
    }
    announce(cx, game, Stage::Playing(id)).await.map(|()| cx.now + MINUTE)
}

pub(super) async fn move_to(cx: &mut Context<'_>, game: &mut Game<Event>, at: Time) -> Result<()> {
    game.state.move_to(at, cx.now);
    Announcement::of(&game.row).start(cx).await?;
    cx.then(&step_of(&game.row)).await?;
    cx.save(game).await
}

async fn announce(cx: &mut Context<'_>, game: &mut Game<Event>, stage: Stage) -> Result<()> {
    game.state.enter(stage);
    Announcement::of(&game.row).start(cx).await?;
    cx.save(game).await
}

/// It stays open, and so safe from pruning, until its last news is on show.
async fn end(cx: &mut Context<'_>, game: &mut Game<Event>, ending: Ending) -> Result<()> {
    game.row.due = Some(cx.now + HOUR);
    announce(cx, game, Stage::Over(ending)).await?;
    let Some(at) = game.state.next_evening(cx.now).filter(|_| ending != Ending::Cancelled) else {
        return Ok(());
    };
    let language = Settings::of_place(cx, game.row.place)
        .await?
        .language
        .map_or(game.row.language, |tag| Language::find(&tag));
    let mut next = open(cx, game.row.place, language, game.state.plan.clone(), at).await?;
    // Saved unseen, it waits for the announcement's next try, and so comes below the result.
    next.state.enter(next.state.stage);
    Announcement::of(&next.row).start(cx).await?;
    cx.save_unseen(&mut next).await
}

/// An organiser ends this evening, and any game that it has on.
pub(super) async fn stop(
    cx: &mut Context<'_>,
    boards: &Boards,
    game: &mut Game<Event>,
    ending: Ending,
) -> Result<()> {
    if let Stage::Playing(id) = game.state.stage
        && let Some(event_game) = EventGame::find(cx, boards, id).await?
    {
        if let Progress::Lobby(Some(line_up)) = event_game.progress(cx).await? {
            game.state.field = line_up.called();
        }
        event_game.call_off(cx).await?;
    }
    cx.cancel(&step_of(&game.row)).await?;
    end(cx, game, ending).await
}

pub async fn announced(cx: &mut Context<'_>, game: &mut Game<Event>, news: u32) -> Result<()> {
    if !game.state.announced(news) {
        return Ok(());
    }
    if game.state.is_over() {
        game.row.close();
    }
    cx.cancel(&Announcement::of(&game.row)).await?;
    cx.save_unseen(game).await
}

/// Closes one whose last news cannot be posted. Any other is redrawn daily, which finds a deleted
/// announcement or channel, and takes a step in case its job was lost.
pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Event>) -> Result<()> {
    if game.state.is_over() {
        game.row.close();
        return cx.save_unseen(&mut game).await;
    }
    game.row.due = Some(cx.now + DAY);
    cx.then(&step_of(&game.row)).await?;
    cx.save(&mut game).await
}

/// Its game, if it has one, finds out for itself.
pub async fn trouble(cx: &mut Context<'_>, mut game: Game<Event>, trouble: Trouble) -> Result<()> {
    if trouble == Trouble::WasDeleted {
        return Ok(());
    } else if trouble != Trouble::ChannelGone {
        if std::mem::replace(&mut game.state.is_unseen, true) {
            return Ok(());
        }
        let Place { server, channel } = game.row.place;
        let detail = Detail::EventUnseen { event: game.row.id, channel };
        log::add_detail(cx, server.unwrap_or_default(), [None; 2], &detail).await?;
        return cx.save_unseen(&mut game).await;
    }
    game.state.stage = Stage::Over(Ending::Cancelled);
    game.row.close();
    cx.cancel(&step_of(&game.row)).await?;
    cx.cancel(&Announcement::of(&game.row)).await?;
    cx.save_unseen(&mut game).await
}
