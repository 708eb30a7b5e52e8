//! One evening of an event as it is stored, and each move in it. A repeat is a new one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::rules::Repeat;
use super::table::Table;
use crate::base::clock::{MINUTE, Time};
use crate::base::ids::{GameId, RoleId, UserId};
use crate::features::race::{self, EventBoard};
use crate::features::servers::zone;
use crate::features::tournament;
use crate::game::event_game::{FEWEST, Finish, LineUp, MOST_WAITING};
use crate::game::kinds::GameKind;
use crate::game::{Kicked, Presence, State};
use crate::ui::Player;

pub const REMINDER: Duration = MINUTE.saturating_mul(10);
/// How long after its time an event may still start.
pub const GRACE: Duration = MINUTE.saturating_mul(30);

/// What `/event new` asked for, and so what every repeat shares.
#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    pub title: Option<String>,
    pub prize: Option<String>,
    pub ping: Option<RoleId>,
    /// Pinging that role takes the Mention Everyone permission.
    #[serde(default)]
    pub ping_is_guarded: bool,
    pub repeat: Option<Repeat>,
    #[serde(default)]
    pub places: Option<usize>,
    pub first: Time,
    /// The server's when it was planned. `None` is UTC.
    pub zone: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Races { course: EventBoard, races: u32 },
    Tournament,
    Royale,
}

#[derive(Serialize, Deserialize)]
pub struct Event {
    pub plan: Plan,
    pub at: Time,
    pub stage: Stage,
    /// In order of joining. Those past the game's size are the waiting list. While a game is on, it
    /// has this list.
    joined: Vec<Player>,
    /// Who has checked in. `None` for an evening that was announced under schema 4, which needs no check-in.
    #[serde(default)]
    here: Option<Vec<UserId>>,
    /// Those whom an organiser has taken out, for the whole evening.
    #[serde(default)]
    pub kicked: Kicked,
    /// Those who were called to the game in hand.
    pub field: Vec<UserId>,
    #[serde(flatten)]
    pub table: Table,
    /// Games that have been finished.
    pub played: u32,
    /// The last of the later evenings that were skipped while this one was being played.
    #[serde(default)]
    pub skipped: Option<Time>,
    /// What to say about the latest news.
    pub remark: Option<Remark>,
    /// The bot was not allowed to post its latest news.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unseen: bool,
    /// How many stages have been news, and how many are known to be on show.
    news: u32,
    shown: u32,
}

impl State for Event {
    const KIND: GameKind = GameKind::Event;

    fn players(&self) -> Vec<UserId> {
        let named = self.joined.iter().chain(self.table.players()).map(|it| it.id);
        let mut players: Vec<_> =
            named.chain(self.field.iter().copied()).chain(self.kicked.players()).collect();
        players.sort_unstable();
        players.dedup();
        players
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Planned,
    Reminded,
    /// For another game in the channel to end.
    Waiting,
    Playing(GameId),
    Over(Ending),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished,
    TooFew,
    Busy,
    Missed,
    /// Its game closed without a result.
    Stopped,
    Skipped,
    /// The only ending after which it does not repeat.
    Cancelled,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    Late,
    LobbyClosed,
    GameAside,
    Moved,
    Resumed,
}

pub enum Refusal {
    AlreadyIn,
    NotIn,
    Full,
    Kicked,
}

/// What the clock asks of an event that has no game running.
pub enum Due {
    NothingUntil(Time),
    Reminder,
    Game,
    End(Ending),
}

impl Event {
    pub fn new(plan: Plan, at: Time, now: Time) -> Event {
        let (joined, kicked, field, table) = Default::default();
        let (stage, here) = (Event::stage_before(at, now), Some(Vec::new()));
        Event {
            plan,
            at,
            stage,
            joined,
            here,
            kicked,
            field,
            table,
            played: 0,
            skipped: None,
            remark: None,
            is_unseen: false,
            news: 0,
            shown: 0,
        }
    }

    /// An announcement at short notice is its own reminder.
    fn stage_before(at: Time, now: Time) -> Stage {
        if at.since(now) > REMINDER { Stage::Planned } else { Stage::Reminded }
    }

    /// Whoever was here for the old time must check in again.
    pub fn move_to(&mut self, at: Time, now: Time) {
        (self.at, self.remark) = (at, Some(Remark::Moved));
        self.clear_check_ins();
        self.enter(Event::stage_before(at, now));
    }

    pub fn clear_check_ins(&mut self) {
        self.here.iter_mut().for_each(Vec::clear);
    }

    /// A royale has none, since its first throw is the entry.
    pub fn has_list(&self) -> bool {
        !matches!(self.plan.format, Format::Royale)
    }

    pub fn takes_check_ins(&self) -> bool {
        self.here.is_some() && self.takes_entries() && self.stage != Stage::Planned
    }

    pub fn is_here(&self, player: UserId) -> bool {
        self.here.as_ref().is_some_and(|here| here.contains(&player))
    }

    pub fn size(&self) -> usize {
        let most = if let Format::Races { .. } = self.plan.format {
            race::MAX_RACERS
        } else {
            tournament::MAX_ENTRANTS
        };
        self.plan.places.unwrap_or(most).min(most)
    }

    pub fn games(&self) -> u32 {
        if let Format::Races { races, .. } = self.plan.format { races } else { 1 }
    }

    /// Those with a place, and the waiting list.
    pub fn lists(&self) -> (&[Player], &[Player]) {
        self.joined.split_at(self.size().min(self.joined.len()))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    pub fn has_begun(&self) -> bool {
        self.played > 0 || matches!(self.stage, Stage::Playing(_))
    }

    /// `None` if it does not repeat.
    pub fn next_evening(&self, now: Time) -> Option<Time> {
        let zone =
            self.plan.zone.as_deref().and_then(zone::rules).unwrap_or(jiff::tz::TimeZone::UTC);
        self.plan.repeat?.next(self.plan.first, &zone, now.max(self.skipped.unwrap_or(self.at)))
    }

    pub fn takes_entries(&self) -> bool {
        self.has_list() && matches!(self.stage, Stage::Planned | Stage::Reminded | Stage::Waiting)
    }

    /// In the last minutes this checks them in too. Gives their number on the list.
    pub fn join(&mut self, player: &Player) -> Result<usize, Refusal> {
        let checks_in = self.takes_check_ins() && !self.is_here(player.id);
        let index = match self.joined.iter().position(|it| it.id == player.id) {
            Some(index) if checks_in => index,
            Some(_) => return Err(Refusal::AlreadyIn),
            None if self.kicked.has(player.id) => return Err(Refusal::Kicked),
            None if self.lists().1.len() >= MOST_WAITING => return Err(Refusal::Full),
            None => {
                self.joined.push(player.clone());
                self.joined.len() - 1
            }
        };
        self.here.iter_mut().for_each(|here| here.extend(checks_in.then_some(player.id)));
        Ok(index + 1)
    }

    pub fn leave(&mut self, player: UserId) -> Result<Player, Refusal> {
        self.here.iter_mut().for_each(|here| here.retain(|&it| it != player));
        self.joined.extract_if(.., |it| it.id == player).last().ok_or(Refusal::NotIn)
    }

    /// Takes a player off every list but the table.
    pub fn unlist(&mut self, player: UserId) {
        let _ = self.leave(player);
        self.field.retain(|&it| it != player);
    }

    pub fn due(&self, now: Time) -> Due {
        let (reminder, few) =
            (self.at.minus(REMINDER), self.has_list() && self.joined.len() < FEWEST);
        match self.stage {
            // A series that has begun goes on, however late, while it has a field.
            _ if self.played >= self.games() => Due::End(Ending::Finished),
            _ if self.played > 0 && few => Due::End(Ending::Finished),
            _ if self.played > 0 => Due::Game,
            Stage::Planned if now < reminder => Due::NothingUntil(reminder),
            Stage::Planned if now < self.at => Due::Reminder,
            _ if now < self.at => Due::NothingUntil(self.at),
            Stage::Waiting if now > self.at + GRACE => Due::End(Ending::Busy),
            _ if now > self.at + GRACE => Due::End(Ending::Missed),
            _ if few => Due::End(Ending::TooFew),
            _ => Due::Game,
        }
    }

    /// Every new stage is news for the channel.
    pub fn enter(&mut self, stage: Stage) {
        (self.stage, self.news) = (stage, self.news + 1);
    }

    /// The number of the news that is waiting to be posted.
    pub fn news(&self) -> Option<u32> {
        Some(self.news).filter(|&news| news > self.shown)
    }

    /// Returns whether that was the news in hand.
    pub fn announced(&mut self, news: u32) -> bool {
        let is_latest = self.news() == Some(news);
        (self.shown, self.is_unseen) = (self.shown.max(news), false);
        is_latest
    }

    /// Hands the list to the next game.
    pub fn take_line_up(&mut self) -> LineUp {
        let order = if self.has_list() { std::mem::take(&mut self.joined) } else { Vec::new() };
        let here =
            self.here.replace(Vec::new()).unwrap_or_else(|| order.iter().map(|it| it.id).collect());
        let line_up = LineUp { order, here, places: self.size(), is_stalled: false };
        self.field = line_up.called();
        line_up
    }

    /// Enters a game's result. Whoever saw it out goes to the head of the list, and counts as here.
    pub fn record(&mut self, game: GameId, Finish { placings, line_up, kicked }: Finish) {
        let played = |player: UserId| {
            placings.iter().any(|it| it.player.as_ref().is_some_and(|it| it.id == player))
        };
        let stayed: Vec<_> = placings
            .iter()
            .filter(|it| it.presence == Presence::Stayed)
            .filter_map(|it| it.player.clone())
            .collect();
        // A game that was put on under schema 4 left the waiting list here, and they need no check-in.
        let waiting =
            self.joined.iter().map(|it| it.id).chain(line_up.here).filter(|&it| !played(it));
        self.here = Some(stayed.iter().map(|it| it.id).chain(waiting).collect());
        self.joined.extend(line_up.order);
        self.joined.retain(|it| stayed.iter().all(|other| other.id != it.id) && !kicked.has(it.id));
        self.joined.splice(..0, stayed);
        self.kicked.merge(kicked);
        self.field.clear();
        self.table.record(game, &placings);
        self.played += 1;
    }
}
