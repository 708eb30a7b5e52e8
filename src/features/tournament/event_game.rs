//! A tournament that an event puts on: hosted by nobody, and drawn by the clock or an organiser.

use super::play::{Event, Stage, Tournament};
use super::{MAX_ENTRANTS, carry_out, fresh_lots};
use crate::features::rps::{Length, Terms, Variant};
use crate::game::event_game::{Finish, LINE_UP, LineUp, LobbyStep, Progress};
use crate::game::{Context, Game, Header, IDLE, Kicked, Outage};
use crate::ui::Result;

/// One throw is too little to settle a match that people have turned up for.
const TERMS: Terms =
    Terms { variant: Variant::Classic, length: Length::BestOf(3), head_start: None };

/// Stores a lobby, which is posted at `row`'s deadline.
pub async fn line_up(
    cx: &mut Context<'_>,
    row: Header,
    line_up: LineUp,
    kicked: &Kicked,
) -> Result<()> {
    let mut state = Tournament::hosted(&line_up.field(), TERMS, fresh_lots(cx), cx.now);
    (state.line_up, state.kicked) = (Some(line_up), kicked.clone());
    cx.insert(&mut Game { row, state }).await
}

pub(super) fn step_lobby(
    cx: &mut Context,
    Game { row, state }: &mut Game<Tournament>,
) -> Vec<Event> {
    match row.lobby_step(state.entrants.len(), state.line_up.as_ref()) {
        LobbyStep::Show => {
            row.due = Some(cx.now + LINE_UP);
            Vec::new()
        }
        LobbyStep::Start(start) => state.start(fresh_lots(cx), start),
        LobbyStep::TooFew => state.call_off(Stage::TooFew),
        LobbyStep::GiveUp => state.call_off(Stage::Expired),
    }
}

/// It ends with no result unless a player comes back to its lobby, or to one of its matches.
pub async fn after_outage(
    cx: &mut Context<'_>,
    mut game: Game<Tournament>,
    outage: Outage,
) -> Result<()> {
    let Game { row, state } = &mut game;
    if !outage.is_long {
        return Ok(());
    } else if state.is_lining_up() {
        let seated = state.entrants.drain(..).filter_map(|entrant| entrant.player).collect();
        LineUp::stall(&mut state.line_up, seated, MAX_ENTRANTS, row, cx);
    }
    (state.is_stalled, row.due) = (!state.duels.is_empty(), Some(cx.now + IDLE));
    cx.save(&mut game).await
}

pub async fn call_off(cx: &mut Context<'_>, mut game: Game<Tournament>) -> Result<()> {
    let events = game.state.call_off(Stage::Ended);
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await
}

impl Tournament {
    pub(super) fn is_lining_up(&self) -> bool {
        self.hosted && self.stage == Stage::Lobby
    }

    pub fn progress(&self) -> Progress {
        match self.stage {
            Stage::Lobby => Progress::Lobby(self.line_up.clone()),
            Stage::Playing => Progress::Running,
            Stage::TooFew => Progress::TooFew,
            Stage::Ended | Stage::Expired => Progress::Stopped,
            Stage::Finished => {
                Progress::Finished(Finish { placings: self.placings(), ..Finish::default() })
            }
        }
    }
}
