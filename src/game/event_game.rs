//! A game that an event puts on, and whose `parent` is that event.
//!
//! A race or tournament opens as a lobby that the clock starts. No interaction is at hand for the
//! dice, so the id of the lobby's message stands in: Discord picks that only after the seed is sealed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::jobs::Job;
use super::kinds::JobKind;
use super::{Context, Game, Header, IDLE, Kicked, Placing, State};
use crate::base::clock::MINUTE;
use crate::base::ids::{GameId, InteractionId, ServerId, UserId};
use crate::ui::{Player, Refresh, Result, Words, say};

pub const FEWEST: usize = 2;
pub const MOST_WAITING: usize = 200;
/// As many mentions as fit in a message, with room for its words.
const MOST_PINGED: usize = 64;
/// How long the lobby is on show, for checking in and for predictions.
pub const LINE_UP: Duration = MINUTE;
/// The stage under which a game's first message is announced.
pub const OPENING: u32 = u32::MAX;
/// A game that has been saved this often without getting a message never will.
const MOST_TRIES: i64 = 20;

/// Has an event do whatever is due: at one of its times, or because its game has ended.
#[derive(Serialize, Deserialize)]
pub struct EventStep {
    pub event: GameId,
    pub server: Option<ServerId>,
    /// Its lobby goes on after a long outage, which those with a place cannot know.
    #[serde(default)]
    pub calls_back: bool,
}

impl Job for EventStep {
    const KIND: JobKind = JobKind::Event;

    fn key(&self) -> String {
        self.event.to_string()
    }

    fn server(&self) -> Option<ServerId> {
        self.server
    }
}

pub enum Progress {
    /// With its line-up, if it is an event's.
    Lobby(Option<LineUp>),
    Running,
    Finished(Finish),
    /// Too few turned up.
    TooFew,
    /// Closed without a result, for any other reason.
    Stopped,
}

#[derive(Default)]
pub struct Finish {
    pub placings: Vec<Placing>,
    pub line_up: LineUp,
    pub kicked: Kicked,
}

/// Who has a claim on a game's places. They go to the first in the order who are here.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LineUp {
    pub order: Vec<Player>,
    pub here: Vec<UserId>,
    pub places: usize,
    /// After a long outage, nobody has said yet that they are here.
    pub is_stalled: bool,
}

impl LineUp {
    pub fn has(&self, player: UserId) -> bool {
        self.order.iter().any(|it| it.id == player)
    }

    fn present(&self) -> impl Iterator<Item = &Player> {
        self.order.iter().filter(|player| self.here.contains(&player.id))
    }

    pub fn field(&self) -> Vec<Player> {
        self.present().take(self.places).cloned().collect()
    }

    /// Those who would play now, and then those who have yet to claim their place.
    pub fn called(&self) -> Vec<UserId> {
        let absent = self.order.iter().take(self.places).filter(|it| !self.here.contains(&it.id));
        self.present().take(self.places).chain(absent).map(|it| it.id).take(MOST_PINGED).collect()
    }

    /// A stranger goes to the back. Returns false if there is no room even there.
    pub fn arrive(&mut self, player: &Player) -> bool {
        if !self.has(player.id) && self.order.len() < self.places + MOST_WAITING {
            self.order.push(player.clone());
        }
        if self.has(player.id) && !self.here.contains(&player.id) {
            self.here.push(player.id);
        }
        self.is_stalled = false;
        self.has(player.id)
    }

    /// Counted from 1, for someone who is here but has no place.
    pub fn waiting_place(&self, player: UserId) -> Option<usize> {
        self.present().skip(self.places).position(|it| it.id == player).map(|index| index + 1)
    }

    pub fn remove(&mut self, player: UserId) {
        self.order.retain(|it| it.id != player);
        self.here.retain(|&it| it != player);
    }

    /// After a long outage, everyone must say again that they are here. A lobby that was stored
    /// under schema 4 has only those who were `seated`.
    pub fn stall(
        line_up: &mut Option<LineUp>,
        seated: Vec<Player>,
        places: usize,
        row: &mut Header,
        cx: &Context,
    ) {
        let line_up = line_up.get_or_insert(LineUp { order: seated, places, ..LineUp::default() });
        (line_up.here, line_up.is_stalled, row.due) = (Vec::new(), true, Some(cx.now + IDLE));
    }

    /// What a lobby says about its start.
    pub fn cue(line_up: Option<&LineUp>, row: &Header) -> Words {
        match line_up.is_some_and(|it| it.is_stalled) {
            true => say!(stalled, when = row.deadline()),
            false => say!(event_line_up, when = row.deadline()),
        }
    }
}

/// What a lobby does at its deadline.
pub enum LobbyStep {
    /// Saving it posts it.
    Show,
    Start(InteractionId),
    TooFew,
    GiveUp,
}

impl Header {
    pub fn lobby_step(&self, people: usize, line_up: Option<&LineUp>) -> LobbyStep {
        match self.message {
            _ if line_up.is_some_and(|it| it.is_stalled) => LobbyStep::GiveUp,
            Some(message) if people >= FEWEST => LobbyStep::Start(InteractionId(message.0)),
            Some(_) => LobbyStep::TooFew,
            None if self.version < MOST_TRIES => LobbyStep::Show,
            None => LobbyStep::GiveUp,
        }
    }

    /// An event's game is news until it has a message.
    pub fn refresh(&self) -> Refresh {
        let is_opening = self.open && self.parent.is_some() && self.message.is_none();
        if is_opening { Refresh::Announce(OPENING) } else { Refresh::Live }
    }

    /// Closes a game, and tells its event if it has one.
    pub async fn close_and_tell_event(&mut self, cx: &mut Context<'_>) -> Result<()> {
        self.close();
        let Some(event) = self.parent else { return Ok(()) };
        cx.then(&EventStep { event, server: self.place.server, calls_back: false }).await
    }

    /// Called when someone arrives in an event's lobby. That puts off no start, but ends a stall.
    pub async fn stir_lobby(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let start = Some(cx.now + LINE_UP);
        let Some(event) = self.parent.filter(|_| self.due > start) else { return Ok(()) };
        self.due = start;
        cx.then(&EventStep { event, server: self.place.server, calls_back: true }).await
    }
}

impl<S: State> Game<S> {
    /// Called when an event's game is on show, and counts its `time` to get in from now.
    pub async fn opened(&mut self, cx: &mut Context<'_>, time: Duration) -> Result<()> {
        // A moment's delay is not worth a redraw.
        if self.row.refresh() == Refresh::Live
            || (cx.now + time).since(self.row.deadline()) < Duration::from_secs(1)
        {
            return Ok(());
        }
        self.row.due = Some(cx.now + time);
        cx.save(self).await
    }
}
