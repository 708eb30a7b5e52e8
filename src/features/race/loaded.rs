//! A stored race with its board: it carries out what the race's moves call for, and pays out.

use std::sync::Arc;

use super::board::{Board, Boards};
use super::play::{Act, Event, Options, Race, Refusal, Stage, Wishes};
use super::rules::Seat;
use super::rules::absentees;
use super::store;
use crate::base::ids::UserId;
use crate::features::scores::{Entry, Ledger, Outcome, Play, ResultKind};
use crate::features::servers::log;
use crate::game::event_game::LINE_UP;
use crate::game::fair::Secret;
use crate::game::jobs::Announcement;
use crate::game::{Context, Game, Outage, Placing, Presence, Stored, Trouble, Unreadable, figures};
use crate::ui::{Asker, Message, Result, Words, refuse};

pub struct LoadedRace {
    pub(super) game: Game<Race>,
    pub(super) board: Arc<Board>,
    /// What a lobby's menu lists.
    pub(super) offered: Vec<(String, Arc<Board>)>,
}

impl LoadedRace {
    pub fn new(stored: Stored, boards: &Boards) -> std::result::Result<LoadedRace, Unreadable> {
        LoadedRace::of(stored.decode()?, boards)
    }

    pub(super) fn of(
        game: Game<Race>,
        boards: &Boards,
    ) -> std::result::Result<LoadedRace, Unreadable> {
        match boards.recall(&game.state.board) {
            Ok(board) if game.state.fits(&board) => Ok(LoadedRace::with(game, board, boards)),
            _ => Err(Unreadable(game.row.id)),
        }
    }

    fn with(game: Game<Race>, board: Arc<Board>, boards: &Boards) -> LoadedRace {
        let offered = if game.state.stage == Stage::Lobby { boards.for_menu() } else { Vec::new() };
        LoadedRace { game, board, offered }
    }

    /// A lobby with the asker as its host, for [`LoadedRace::open`] to store.
    pub(super) async fn host(
        cx: &mut Context<'_>,
        boards: &Boards,
        asker: &Asker,
        board: Arc<Board>,
        options: Options,
        wishes: Wishes,
        last: Option<&Race>,
    ) -> Result<(LoadedRace, Vec<Event>)> {
        let usual = figures::of(cx, asker.player.id).await?;
        let mut state = Race::new(&board, options, Secret::new(&mut cx.rng), cx.now);
        state.keep_to(cx.facts.min_cooldown);
        last.into_iter().for_each(|last| state.inherit(last));
        let events = state.open(&board, &asker.player, wishes, usual)?;
        let mut row = cx.new_row_for(asker);
        row.slot = Some(store::slot(asker.place.channel));
        Ok((LoadedRace::with(Game { row, state }, board, boards), events))
    }

    pub(super) async fn open(
        &mut self,
        cx: &mut Context<'_>,
        events: Vec<Event>,
    ) -> Result<Message> {
        self.carry_out(cx, events).await?;
        cx.insert(&mut self.game).await?;
        Ok(self.show())
    }

    /// Returns what to tell the asker, if the board alone will not do.
    pub(super) async fn act(
        &mut self,
        cx: &mut Context<'_>,
        asker: &Asker,
        act: Act,
    ) -> Result<Option<Words>> {
        let deadline = self.game.row.deadline();
        let events = match self.game.state.apply(&self.board, act, asker, cx.now, deadline) {
            Err(Refusal::Hosted) if self.is_lining_up() => refuse!(event_starts_itself),
            events => events?,
        };
        let note = events.iter().find_map(|event| self.game.state.note(event));
        if let Some(Event::Moderated(deed, subject)) = events.first() {
            log::add(cx, asker, *deed, subject.as_ref(), Some(self.game.row.id)).await?;
        }
        self.play_out(cx, events).await.map(|()| note)
    }

    pub async fn deadline(mut self, cx: &mut Context<'_>) -> Result<()> {
        let events = match self.is_lining_up() {
            true => self.step_lobby(cx)?,
            false => self.game.state.time_out(&self.board, cx.now),
        };
        self.play_out(cx, events).await
    }

    pub async fn trouble(mut self, cx: &mut Context<'_>, trouble: Trouble) -> Result<()> {
        match self.game.state.trouble(&self.board, trouble) {
            events if events.is_empty() => Ok(()),
            events => self.play_out(cx, events).await,
        }
    }

    pub async fn expel(mut self, cx: &mut Context<'_>, player: UserId) -> Result<()> {
        let events = self.game.state.expel(&self.board, player, cx.now, self.game.row.deadline());
        self.play_out(cx, events).await
    }

    pub async fn after_outage(mut self, cx: &mut Context<'_>, outage: Outage) -> Result<()> {
        if outage.is_restart && self.game.state.thinking.is_some() {
            self.game.state.freeze_views();
        } else if !outage.is_long {
            return Ok(());
        }
        if !outage.is_long {
            cx.save_unseen(&mut self.game).await
        } else if self.is_lining_up() {
            self.stall_lobby(cx).await
        } else {
            let events = self.game.state.stall();
            self.play_out(cx, events).await
        }
    }

    pub async fn announced(mut self, cx: &mut Context<'_>, stage: u32) -> Result<()> {
        let race = &mut self.game.state;
        if stage == race.calls {
            race.calling.clear();
            cx.cancel(&Announcement::of(&self.game.row)).await?;
            cx.save_unseen(&mut self.game).await
        } else {
            self.game.opened(cx, LINE_UP).await
        }
    }

    pub async fn forget(mut self, cx: &mut Context<'_>, player: UserId) -> Result<()> {
        let events = self.game.state.expel(&self.board, player, cx.now, self.game.row.deadline());
        self.carry_out(cx, events).await?;
        self.game.state.erase(player);
        cx.save(&mut self.game).await
    }

    pub(super) async fn play_out(
        &mut self,
        cx: &mut Context<'_>,
        events: Vec<Event>,
    ) -> Result<()> {
        let unseen = matches!(
            events[..],
            [Event::Backed { .. } | Event::Ping { .. } | Event::Thrown { again: true }]
                | [Event::Blocked, ..]
        );
        self.carry_out(cx, events).await?;
        if unseen { cx.save_unseen(&mut self.game).await } else { cx.save(&mut self.game).await }
    }

    async fn carry_out(&mut self, cx: &mut Context<'_>, events: Vec<Event>) -> Result<()> {
        if self.game.state.stage != Stage::Lobby {
            self.game.state.own_boards.clear();
        }
        for event in events {
            match event {
                Event::Waits(_) if self.is_lining_up() => self.game.row.stir_lobby(cx).await?,
                Event::Call => Announcement::of(&self.game.row).start(cx).await?,
                Event::Waits(time) => self.game.row.due = Some(cx.now + time),
                Event::Restyled(player, figure) => figures::remember(cx, player, &figure).await?,
                Event::Board(board) => self.board = board,
                Event::Closed => self.game.row.close_and_tell_event(cx).await?,
                Event::Finished => {
                    self.game.row.close_and_tell_event(cx).await?;
                    self.pay(cx).await?;
                }
                _ => {}
            }
        }
        if self.game.state.calls > 0 && (!self.game.row.open || self.game.state.calling.is_empty())
        {
            self.game.state.calling.clear();
            cx.cancel(&Announcement::of(&self.game.row)).await?;
        }
        Ok(())
    }

    /// Where each person finished, best first, with their seats.
    pub(super) fn placings(&self) -> (Vec<Seat>, Vec<Placing>) {
        let race = &self.game.state;
        let absent =
            absentees(&self.board, &race.history, race.history.replay(&self.board, &race.field));
        let people = race
            .field
            .standings(&self.board)
            .into_iter()
            .filter(|it| !race.racers[it.seat.0].is_computer());
        let placings = people.map(|standing| {
            let racer = &race.racers[standing.seat.0];
            let presence = match racer.left {
                _ if absent.contains(&standing.seat) => Presence::Absent,
                true => Presence::Left,
                false => Presence::Stayed,
            };
            (
                standing.seat,
                Placing { player: racer.player().cloned(), place: standing.place, presence },
            )
        });
        placings.unzip()
    }

    async fn pay(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let ((seats, field), Game { row, state: race }) = (self.placings(), &mut self.game);
        let ledger = Ledger::of(cx, row).await?;
        let payouts = ledger
            .record_field(cx, ResultKind::Race, &field, race.racers.len(), 0..field.len())
            .await?;
        let was_paid = field
            .iter()
            .zip(&payouts)
            .any(|(it, payout)| it.presence == Presence::Stayed && payout.counted());
        let race_pays =
            was_paid && !race.predictions.is_empty() && ledger.was_contested(cx, &field).await?;
        for (seat, payout) in seats.into_iter().zip(payouts) {
            race.racers[seat.0].payout = payout;
        }
        for prediction in &mut race.predictions {
            let outcome = Outcome::win_if(race.field.winner() == Some(prediction.seat));
            let play = Play::Prediction { worth: prediction.worth, race_pays };
            prediction.payout =
                ledger.record(cx, Entry::new(&prediction.player, outcome, play)).await?;
        }
        Ok(())
    }
}
