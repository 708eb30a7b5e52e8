//! Turns, by hand and by the clock.

use std::time::Duration;

use super::{Closure, Decision, Event, Pace, Race, Refusal, Stage};
use crate::base::clock::Time;
use crate::features::race::board::Board;
use crate::features::race::rules::{Field, Seat};
use crate::game::fair::Dice;
use crate::game::{HOSTS_TIME, IDLE, Trouble};
use crate::ui::Asker;

const COMPANY_FOR_ONE: u32 = 3;

impl Race {
    pub(super) fn take_turn(&mut self, board: &Board, by: &Asker, now: Time) -> Decision {
        self.seat_held_by(by.player.id).ok_or(Refusal::OnlyRacers(self.stage))?;
        let left = now.left_of(self.cooldown(), self.since);
        if self.stage == Stage::Lobby {
            self.start(board, by, now)?;
        } else if !left.is_zero() {
            return Err(Refusal::Cooldown { turn: self.field.turn(), left });
        }
        Ok(self.play_turn(board, now))
    }

    fn cooldown(&self) -> Duration {
        let default = if self.people_present().count() > 1 { 2 } else { 0 };
        Duration::from_secs(self.options.cooldown.unwrap_or(default).into())
    }

    fn start(&mut self, board: &Board, by: &Asker, now: Time) -> Result<(), Refusal> {
        let hosts_time = now.left_of(HOSTS_TIME, self.since);
        if self.host != Some(by.player.id) && !hosts_time.is_zero() {
            return Err(Refusal::HostsTimeUntil(now + hosts_time));
        }
        match (self.racers.len(), self.options.computers) {
            (1, Some(0)) => return Err(Refusal::Alone),
            (1, _) => self.add_computers(COMPANY_FOR_ONE),
            _ => {}
        }
        self.field = Field::new(board, self.racers.len());
        (self.stage, self.start) = (Stage::Running, Some(by.id));
        Ok(())
    }

    fn play_turn(&mut self, board: &Board, now: Time) -> Vec<Event> {
        self.roll(board);
        self.since = now;
        if self.field.is_over() { self.run_out(board) } else { vec![self.wait()] }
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
        let dice = Dice { seed: &self.seed, start: self.start.unwrap_or_default() };
        let turn = self.field.turn() + 1;
        let mut counters = vec![0; self.racers.len()];
        let mut faces = vec![String::new(); self.racers.len()];
        self.field.play_turn(board, &mut |Seat(seat)| {
            let face = dice.roll(seat + 1, turn, &mut counters[seat]);
            faces[seat].push(char::from(b'0' + face));
            face
        });
        self.rolls.push(faces.join(" "));
    }

    /// The time between turns, while they take themselves.
    fn auto(&self) -> Option<Duration> {
        let running = self.stage == Stage::Running && self.pace == Pace::Playing;
        Some(Duration::from_secs(self.options.auto.filter(|_| running)?.into()))
    }

    fn wait(&self) -> Event {
        Event::Waits(self.auto().unwrap_or(IDLE))
    }

    pub(super) fn set_pace(&mut self, by: &Asker, pace: Pace) -> Decision {
        if !by.powers.is_organiser() {
            self.seat_held_by(by.player.id).ok_or(Refusal::OnlyRacers(self.stage))?;
        }
        self.pace = pace;
        Ok(vec![self.wait()])
    }

    pub fn time_out(&mut self, board: &Board, now: Time) -> Vec<Event> {
        match self.auto() {
            Some(_) => self.play_turn(board, now),
            None => self.close(Closure::Idle),
        }
    }

    /// Stops a race from running on where nobody can see it.
    pub fn trouble(&mut self, trouble: Trouble) -> Vec<Event> {
        match trouble {
            Trouble::ChannelGone => self.close(Closure::ChannelGone),
            Trouble::Forbidden if self.auto().is_some() => {
                self.pace = Pace::Blocked;
                vec![Event::Blocked, self.wait()]
            }
            Trouble::Forbidden => Vec::new(),
        }
    }
}
