//! Opening a race and getting into it.

use std::sync::Arc;

use super::{Decision, Driver, Event, Options, Pace, Race, Racer, Refusal, Stage, Wishes};
use crate::base::clock::Time;
use crate::features::race::board::Board;
use crate::features::race::rules::{Field, History, MAX_RACERS, Seat};
use crate::game::fair::Secret;
use crate::game::{Figure, IDLE};
use crate::ui::{Asker, Player};

impl Race {
    /// An empty lobby.
    pub fn new(board: &Board, options: Options, seed: Secret, now: Time) -> Race {
        Race {
            board: board.source().to_owned(),
            options,
            own_boards: Vec::new(),
            min_cooldown: 0,
            host: None,
            racers: Vec::new(),
            kicked: Default::default(),
            stage: Stage::Lobby,
            field: Field::new(board, 0),
            seed,
            start: None,
            history: History::default(),
            since: now,
            pace: Pace::Playing,
            predictions: Vec::new(),
            former_hosts: Vec::new(),
            thinking: None,
            pings: Vec::new(),
            regulars: Vec::new(),
            line_up: None,
            calling: Vec::new(),
            calls: 0,
            is_replayed: false,
        }
    }

    /// Seats the host, and then the computers.
    pub fn open(
        &mut self,
        board: &Board,
        host: &Player,
        wishes: Wishes,
        usual: Option<Figure>,
    ) -> Decision {
        self.host = Some(host.id);
        let events = self.join(board, host, wishes, usual)?;
        self.add_computers(self.options.computers.unwrap_or(0));
        self.field = Field::new(board, self.racers.len());
        Ok(events)
    }

    pub(super) fn change_board(&mut self, by: &Asker, name: String, board: Arc<Board>) -> Decision {
        if !self.is_run_by(by) {
            return Err(Refusal::NotTheHost);
        }
        (self.options.board, self.board) = (name, board.source().to_owned());
        Ok(vec![Event::Board(board), Event::Waits(IDLE)])
    }

    pub fn join(
        &mut self,
        board: &Board,
        player: &Player,
        wishes: Wishes,
        usual: Option<Figure>,
    ) -> Decision {
        if self.stage == Stage::Lobby
            && !self.kicked.has(player.id)
            && let Some(place) = self.check_in(player)?
        {
            return Ok(vec![Event::Waitlisted(place)]);
        }
        match self.seat_held_by(player.id) {
            Some(seat) if wishes.piece.is_none() && wishes.label.is_none() => {
                return Err(Refusal::AlreadyIn(self.racers[seat.0].clone().into()));
            }
            Some(_) => {}
            None if self.stage != Stage::Lobby => return Err(Refusal::Started),
            None if self.kicked.has(player.id) => return Err(Refusal::WasKicked),
            None if self.people_present().count() >= MAX_RACERS => return Err(Refusal::Full),
            // In a full lobby a computer makes room.
            None if self.racers.len() >= MAX_RACERS => {
                self.unseat(Seat(
                    self.racers.iter().rposition(Racer::is_computer).ok_or(Refusal::Full)?,
                ));
            }
            None => {}
        }
        let mut events = self.seat(player, wishes, usual)?;
        if self.stage == Stage::Lobby {
            self.field = Field::new(board, self.racers.len());
            events.push(Event::Waits(IDLE));
        }
        Ok(events)
    }

    /// Gives a player a seat if they have none, and the figure that they ask for or used last.
    pub(super) fn seat(
        &mut self,
        player: &Player,
        wishes: Wishes,
        usual: Option<Figure>,
    ) -> Decision {
        let held = self.seat_of(player.id);
        let regular =
            self.regulars.iter().find(|it| it.player.id == player.id).map(|it| it.figure.clone());
        let (is_regular, has_none) = (regular.is_some(), held.is_none() && usual.is_none());
        let usual = held.map(|seat| self.racers[seat.0].figure.clone()).or(regular).or(usual);
        // A computer gives its piece up, though not mid-race, when people are following it.
        let owner = |piece| {
            let seat = self.holder(piece).filter(|&seat| Some(seat) != held)?;
            Some(&self.racers[seat.0])
                .filter(|racer| !racer.is_computer() || self.stage != Stage::Lobby)
        };
        if let Some(owner) = wishes.piece.and_then(owner) {
            return Err(Refusal::PieceTaken(owner.clone().into()));
        }
        let usual_piece = usual.as_ref().map(|figure| figure.piece).filter(|&piece| {
            owner(piece).is_none() && (held.is_some() || is_regular || !self.is_reserved(piece))
        });
        let piece = wishes.piece.or(usual_piece).unwrap_or_else(|| self.free_piece());
        let restyled = has_none || wishes.piece.is_some() || wishes.label.is_some();
        let figure =
            Figure { piece, label: wishes.label.or(usual.and_then(|figure| figure.label)) };
        let mut events = vec![Event::Seated(held.unwrap_or(Seat(self.racers.len())))];
        events.extend(restyled.then(|| Event::Restyled(player.id, figure.clone())));
        if let Some(computer) = self.holder(piece).filter(|&seat| Some(seat) != held) {
            self.racers[computer.0].figure.piece = self.free_piece();
        }
        match held {
            Some(seat) => self.racers[seat.0].figure = figure,
            None => self.racers.push(Racer::new(Driver::Person(player.clone()), figure)),
        }
        Ok(events)
    }
}
