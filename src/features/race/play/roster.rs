//! Getting out of a race: leaving, being kicked, and being forgotten.

use super::{Closure, Decision, Driver, Event, Hand, Pace, Race, Refusal, Stage};
use crate::base::clock::Time;
use crate::base::ids::UserId;
use crate::features::race::board::Board;
use crate::features::race::rules::Seat;
use crate::features::scores::Payout;
use crate::features::servers::log::ModAction;
use crate::ui::{Asker, Player};

impl Race {
    fn is_in(&self, player: UserId) -> bool {
        self.seat_held_by(player).is_some()
            || self.line_up.as_ref().is_some_and(|it| it.has(player))
    }
    pub(super) fn leave(&mut self, board: &Board, player: UserId) -> Decision {
        if !self.is_in(player) {
            return Err(Refusal::NotIn);
        }
        let left = Event::Left { started: self.stage != Stage::Lobby };
        if self.stage == Stage::Lobby && self.host == Some(player) && !self.is_former_host(player) {
            self.former_hosts.push(player);
        }
        Ok([left].into_iter().chain(self.withdraw(board, player)).collect())
    }

    pub(super) fn kick(&mut self, board: &Board, by: &Asker, member: Player) -> Decision {
        let mut events: Vec<_> =
            self.authorize(by, ModAction::Kick, Some(&member))?.into_iter().collect();
        if !self.is_in(member.id) {
            return Err(Refusal::MemberNotIn(member));
        }
        self.kicked.add(member.id);
        self.former_hosts.retain(|&host| host != member.id);
        events.extend(self.withdraw(board, member.id));
        events.push(Event::Kicked(member));
        Ok(events)
    }

    /// Whether they are its host or an organiser.
    pub fn is_run_by(&self, by: &Asker) -> bool {
        self.host == Some(by.player.id) || by.powers.is_organiser()
    }

    pub(super) fn is_former_host(&self, player: UserId) -> bool {
        self.former_hosts.contains(&player)
    }

    /// A host who is losing to other people must not be able to call it off.
    pub(super) fn authorize(
        &self,
        by: &Asker,
        deed: ModAction,
        subject: Option<&Player>,
    ) -> Result<Option<Event>, Refusal> {
        let contested = self.stage == Stage::Running && self.people_present().count() > 1;
        let logged = Some(Event::Moderated(deed, subject.cloned()));
        let others_joined =
            self.racers.iter().filter_map(|it| it.player()).any(|it| it.id != by.player.id);
        match contested {
            false if self.host == Some(by.player.id) => {
                Ok(logged.filter(|_| others_joined && subject.is_none()))
            }
            _ if by.powers.is_organiser() => Ok(logged),
            true => Err(Refusal::Contested),
            false => Err(Refusal::NotTheHost),
        }
    }

    /// Takes a player out, if they are in a race that is not over.
    pub fn withdraw(&mut self, board: &Board, player: UserId) -> Vec<Event> {
        self.line_up.iter_mut().for_each(|line_up| line_up.remove(player));
        match (self.seat_held_by(player), self.stage) {
            (Some(seat), Stage::Lobby) => {
                self.unseat(seat);
                self.reseat(board);
            }
            (Some(seat), Stage::Running) => {
                self.racers[seat.0].left = true;
                self.field.retire(board, seat);
            }
            _ => return Vec::new(),
        }
        let heir = self.people_present().next().map(|player| player.id);
        // The host of a hosted race need not be in it.
        if self.host == Some(player) && !self.options.hosted {
            self.host = heir;
        }
        match (self.stage, heir) {
            (Stage::Running, _) if heir.is_none() || self.field.is_over() => self.run_out(board),
            (_, None) if !self.options.hosted => self.close(Closure::Deserted),
            _ => Vec::new(),
        }
    }

    /// Takes out a player who is banned or being erased. The race must not go on waiting for them.
    pub fn expel(&mut self, board: &Board, player: UserId, now: Time, due: Time) -> Vec<Event> {
        let mut events = self.withdraw(board, player);
        self.predictions.retain(|prediction| prediction.player.id != player);
        self.calling.retain(|&called| called != player);
        if self.host == Some(player) {
            let heir = self.people_present().map(|it| it.id).find(|&it| it != player);
            self.host = heir;
            if heir.is_none() && self.stage == Stage::Lobby {
                events = self.close(Closure::Deserted);
            }
        }
        events.extend(self.hurry(board, now, due));
        events
    }

    /// Ends it early. If one racer alone could have kept it going, and is behind, they have left it.
    pub(super) fn abandon(&mut self, board: &Board, closure: Closure) -> Vec<Event> {
        let waited_for_host = closure == Closure::Idle
            && self.options.hosted
            && (self.thinking.is_none() || self.pace == Pace::Paused);
        let host = self.host.filter(|_| waited_for_host).and_then(|it| self.seat_held_by(it));
        let could_play =
            self.stage == Stage::Running && matches!(self.pace, Pace::Playing | Pace::Paused);
        let is_behind = |&seat: &Seat| {
            self.field.standings(board).iter().any(|it| it.seat == seat && it.place > 1)
        };
        let Some(seat) = self.lone_person().or(host).filter(|it| could_play && is_behind(it))
        else {
            return self.close(closure);
        };
        self.racers[seat.0].left = true;
        self.field.retire(board, seat);
        self.run_out(board)
    }

    /// Erases a player. Their piece stays on a started race's board, so that others' places hold.
    pub fn erase(&mut self, player: UserId) {
        if let Some(seat) = self.seat_of(player) {
            let racer = &mut self.racers[seat.0];
            (racer.driver, racer.figure.label, racer.payout) =
                (Driver::Deleted, None, Payout::default());
            racer.hand = Hand::default();
        }
        self.regulars.retain(|regular| regular.player.id != player);
        self.former_hosts.retain(|&host| host != player);
        self.pings.retain(|&pinged| pinged != player);
        self.kicked.erase(player);
    }
}
