//! Turns, by hand and by the clock.

use std::time::Duration;

use super::{Closure, Decision, Event, Pace, Race, Refusal, Stage, Thinking};
use crate::base::clock::Time;
use crate::base::ids::InteractionId;
use crate::features::race::board::Board;
use crate::features::race::record;
use crate::features::race::rules::Field;
use crate::game::fair::Dice;
use crate::game::{HOSTS_TIME, IDLE, LONG_OUTAGE, Trouble};
use crate::ui::Asker;

const COMPANY_FOR_ONE: u32 = 3;
/// Default seconds between turns, when several people race.
const COOLDOWN: u32 = 2;
const THINKING_TIME: u32 = 10;
/// With two people or more, no option makes a showdown's turn shorter than this.
const LEAST_THINKING_TIME: u32 = 5;
/// Between tries at a message that the bot was not allowed to change.
const WHILE_BLOCKED: Duration = Duration::from_secs(30);

impl Race {
    pub(super) fn take_turn(
        &mut self,
        board: &Board,
        by: &Asker,
        now: Time,
        due: Time,
    ) -> Decision {
        if self.stage == Stage::Lobby {
            self.may_start(by, now)?;
            return self.start(board, by.id, now);
        }
        if self.pace == Pace::Stalled {
            let resumed = self.set_pace(board, by, Pace::Playing)?;
            return Ok(if self.thinking.is_some() { resumed } else { self.play_turn(board, now) });
        }
        // Once the thinking time is up, a turn is not ahead of any clock.
        let on_thinking_time = self.thinking.is_some() && self.options.auto.is_none();
        match self.options.hosted {
            true if self.is_run_by(by) => {}
            true if !on_thinking_time => return Err(Refusal::Hosted),
            _ if self.seat_held_by(by.player.id).is_some() => {}
            _ => return Err(Refusal::OnlyRacers(self.stage)),
        }
        // No racer may take from another the time that the board has promised them.
        let is_rush = self.thinking.is_some()
            && self.count().awaited > 0
            && self.lone_person().is_none()
            && self.seat_held_by(by.player.id).is_some();
        let gap = match self.options.auto {
            Some(seconds) if is_rush => self.at_least(board, seconds),
            _ => self.cooldown(board).min(self.auto(board).unwrap_or(Duration::MAX)),
        };
        let left = now.left_of(gap, self.since);
        let is_thinking = match self.thinking {
            Some(Thinking::Running) => on_thinking_time || is_rush && self.pace == Pace::Playing,
            thinking => thinking == Some(Thinking::Closing) && self.pace == Pace::Playing,
        };
        if is_thinking && now < due {
            return Err(Refusal::ThinkingUntil(due));
        } else if !on_thinking_time && !left.is_zero() {
            return Err(Refusal::Cooldown { turn: self.field.turn(), left });
        }
        Ok(self.play_turn(board, now))
    }

    pub(super) fn cooldown(&self, board: &Board) -> Duration {
        let usual = if self.field.showdown(board).is_some() { THINKING_TIME } else { COOLDOWN };
        let default = if self.people_present().count() > 1 { usual } else { 0 };
        self.at_least(board, self.options.cooldown.unwrap_or(default))
    }

    /// These seconds between turns, or more if the server or a showdown's other racers need more.
    fn at_least(&self, board: &Board, seconds: u32) -> Duration {
        let is_contest = self.field.showdown(board).is_some() && self.people_present().count() > 1;
        let least = if is_contest { LEAST_THINKING_TIME } else { 0 };
        Duration::from_secs(seconds.max(least).max(self.min_cooldown).into())
    }

    /// Keeps turns at least `floor` seconds apart, by hand or by the clock.
    pub fn keep_to(&mut self, floor: u32) {
        self.min_cooldown = floor;
        self.options.auto = self.options.auto.map(|seconds| seconds.max(floor));
    }

    fn may_start(&self, by: &Asker, now: Time) -> Result<(), Refusal> {
        let (player, hosts_time) = (by.player.id, now.left_of(HOSTS_TIME, self.since));
        if self.options.hosted {
            return self.is_run_by(by).then_some(()).ok_or(Refusal::Hosted);
        } else if self.host == Some(player) || self.is_former_host(player) {
            return Ok(());
        }
        self.seat_held_by(player).ok_or(Refusal::OnlyRacers(self.stage))?;
        hosts_time.is_zero().then_some(()).ok_or(Refusal::HostsTimeUntil(now + hosts_time))
    }

    /// Closes the lobby. `start` must be something that the bot could not know when it sealed the seed.
    pub fn start(&mut self, board: &Board, start: InteractionId, now: Time) -> Decision {
        self.people_present().next().ok_or(Refusal::Empty)?;
        match (self.racers.len(), self.options.computers) {
            (1, Some(0)) => return Err(Refusal::Alone),
            (1, _) => self.add_computers(COMPANY_FOR_ONE),
            _ => {}
        }
        self.field = Field::new(board, self.racers.len());
        (self.stage, self.start) = (Stage::Running, Some(start));
        self.former_hosts.clear();
        self.drop_absent_pings();
        Ok(self.play_turn(board, now))
    }

    pub(super) fn play_turn(&mut self, board: &Board, now: Time) -> Vec<Event> {
        self.roll(board);
        self.since = now;
        if self.field.is_over() { self.run_out(board) } else { self.open_turn(board) }
    }

    /// Lets the computers run to the finish, so that leaving a losing race still counts as a loss.
    pub(super) fn run_out(&mut self, board: &Board) -> Vec<Event> {
        while !self.field.is_over() {
            self.roll(board);
        }
        self.stage = Stage::Finished;
        vec![Event::Finished]
    }

    fn roll(&mut self, board: &Board) {
        let throws = self.collect_throws(board);
        let dice = Dice { seed: &self.seed, start: self.start.unwrap_or_default() };
        record::roll(&dice, board, &mut self.field, &mut self.history, &throws);
        self.call_for_throws(board);
    }

    /// The time between turns, while they take themselves.
    fn auto(&self, board: &Board) -> Option<Duration> {
        let running = self.stage == Stage::Running && self.pace == Pace::Playing;
        Some(self.at_least(board, self.options.auto.filter(|_| running)?))
    }

    pub(super) fn wait(&self, board: &Board) -> Event {
        Event::Waits(match (self.options.auto, self.thinking) {
            _ if self.pace == Pace::Stalled => IDLE,
            (None, Some(Thinking::Running)) => self.cooldown(board),
            _ => self.auto(board).unwrap_or(IDLE),
        })
    }

    pub(super) fn set_pace(&mut self, board: &Board, by: &Asker, pace: Pace) -> Decision {
        // Nobody chose that pause, so any racer may end it.
        if self.options.hosted
            && !self.is_run_by(by)
            && !matches!(self.pace, Pace::Blocked | Pace::Stalled)
        {
            return Err(Refusal::Hosted);
        } else if !self.is_run_by(by) {
            self.seat_held_by(by.player.id).ok_or(Refusal::OnlyRacers(self.stage))?;
        }
        if self.pace == Pace::Stalled {
            return Ok(self.resume(board, by.player.id));
        }
        self.pace = pace;
        Ok(vec![self.wait(board)])
    }

    pub fn time_out(&mut self, board: &Board, now: Time) -> Vec<Event> {
        match (self.options.auto, self.thinking) {
            _ if self.auto(board).is_some() => self.play_turn(board, now),
            // Saving it tries its message again. After a long wait, it is for a racer to resume.
            _ if self.pace == Pace::Blocked && now.since(self.since) < IDLE => {
                if now.since(self.since) > LONG_OUTAGE {
                    return vec![Event::Waits(WHILE_BLOCKED)];
                }
                self.pace = Pace::Playing;
                vec![self.wait(board)]
            }
            (None, Some(Thinking::Running | Thinking::Closing)) if self.pace == Pace::Playing => {
                self.thinking = Some(Thinking::Over);
                if self.count().thrown > 0 {
                    self.play_turn(board, now)
                } else {
                    vec![self.wait(board)]
                }
            }
            _ => self.abandon(board, Closure::Idle),
        }
    }

    /// After a long outage, it waits for a racer.
    pub fn stall(&mut self) -> Vec<Event> {
        if self.stage == Stage::Running {
            self.pace = Pace::Stalled;
        }
        vec![Event::Waits(IDLE)]
    }

    /// Stops a race from running on where nobody can see it.
    pub fn trouble(&mut self, board: &Board, trouble: Trouble) -> Vec<Event> {
        match trouble {
            Trouble::ChannelGone => self.close(Closure::ChannelGone),
            Trouble::Forbidden if self.auto(board).is_some() => {
                self.pace = Pace::Blocked;
                vec![Event::Blocked, Event::Waits(WHILE_BLOCKED)]
            }
            Trouble::Forbidden | Trouble::WasDeleted | Trouble::OutOfReach(_) => Vec::new(),
        }
    }
}
