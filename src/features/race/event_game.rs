//! A race that an event puts on: hosted by nobody, started by the clock, and taking its own turns.

use serde::{Deserialize, Serialize};

use super::board::Boards;
use super::play::{Closure, Event, Options, Race, Stage};
use super::titles;
use super::{BoardName, LoadedRace, MAX_RACERS, ServerBoards};
use crate::features::servers::Settings;
use crate::game::event_game::{Finish, LINE_UP, LineUp, LobbyStep, Progress};
use crate::game::fair::Secret;
use crate::game::{Context, Game, Header, Kicked, figures};
use crate::ui::Result;
use crate::ui::Words;

/// Seconds between turns: time to choose a throw, or else to read the commentary.
const SHOWDOWN_PACE: u32 = 12;
const PACE: u32 = 6;

/// An event's board. It keeps the text, so that removing the board cannot spoil the event.
#[derive(Clone, Serialize, Deserialize)]
pub struct EventBoard {
    name: String,
    title: String,
    source: String,
}

impl EventBoard {
    pub fn choose(
        boards: &Boards,
        uploaded: &ServerBoards,
        typed: Option<BoardName>,
    ) -> Result<EventBoard> {
        let (name, board) = match typed {
            Some(typed) => typed.among(boards, uploaded).map(|(name, it)| (name.to_owned(), it))?,
            None => uploaded.or_default(boards, Some(Boards::SHOWDOWN)),
        };
        let (title, source) = (board.title().to_owned(), board.source().to_owned());
        Ok(EventBoard { name, title, source })
    }

    pub fn shown_title(&self) -> Words {
        titles::title(&self.source, &self.title)
    }

    /// Stores a lobby, which is posted at `row`'s deadline. Whoever was in the `last` race keeps their
    /// piece, since the picture shows no names.
    pub async fn line_up(
        &self,
        cx: &mut Context<'_>,
        boards: &Boards,
        row: Header,
        line_up: LineUp,
        kicked: &Kicked,
        last: Option<&LoadedRace>,
    ) -> Result<()> {
        let settings = Settings::of_place(cx, row.place).await?;
        let board = boards.recall(&self.source)?;
        let floor = settings.min_cooldown.and_then(|seconds| seconds.try_into().ok());
        let pace = if board.is_showdown() { SHOWDOWN_PACE } else { PACE };
        let options = Options {
            board: self.name.clone(),
            computers: Some(0),
            auto: floor.max(Some(pace)),
            cooldown: floor,
            hosted: true,
        };
        let mut state = Race::new(&board, options, Secret::new(&mut cx.rng), cx.now);
        last.into_iter().for_each(|last| state.inherit(&last.game.state));
        for player in line_up.field() {
            state.join(&board, &player, Default::default(), figures::of(cx, player.id).await?)?;
        }
        (state.line_up, state.kicked) = (Some(line_up), kicked.clone());
        cx.insert(&mut Game { row, state }).await
    }
}

impl LoadedRace {
    pub(super) fn is_lining_up(&self) -> bool {
        self.game.row.parent.is_some() && self.game.state.stage == Stage::Lobby
    }

    pub(super) async fn stall_lobby(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let Game { row, state: race } = &mut self.game;
        let seated = race.people_present().cloned().collect();
        LineUp::stall(&mut race.line_up, seated, MAX_RACERS, row, cx);
        race.reseat(&self.board);
        cx.save(&mut self.game).await
    }

    pub(super) fn step_lobby(&mut self, cx: &Context) -> Result<Vec<Event>> {
        let Game { row, state: race } = &mut self.game;
        Ok(match row.lobby_step(race.people_present().count(), race.line_up.as_ref()) {
            LobbyStep::Show => {
                row.due = Some(cx.now + LINE_UP);
                Vec::new()
            }
            LobbyStep::Start(start) => race.start(&self.board, start, cx.now)?,
            LobbyStep::TooFew => race.close(Closure::TooFew),
            LobbyStep::GiveUp => race.close(Closure::Idle),
        })
    }

    pub fn progress(&self) -> Progress {
        let race = &self.game.state;
        match race.stage {
            Stage::Lobby => Progress::Lobby(race.line_up.clone()),
            Stage::Running => Progress::Running,
            Stage::Closed(Closure::TooFew) => Progress::TooFew,
            Stage::Closed(_) => Progress::Stopped,
            Stage::Finished => Progress::Finished(Finish {
                placings: self.placings().1,
                line_up: race.line_up.clone().unwrap_or_default(),
                kicked: race.kicked.clone(),
            }),
        }
    }

    pub async fn call_off(mut self, cx: &mut Context<'_>) -> Result<()> {
        let events = self.game.state.close(Closure::Ended);
        self.play_out(cx, events).await
    }
}
