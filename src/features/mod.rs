//! Each feature, and what happens to a stored game of whichever kind.

pub mod admin;
pub mod daily;
pub mod events;
pub mod help;
pub mod panel;
pub mod race;
pub mod rps;
pub mod scores;
pub mod servers;
pub mod tournament;

use daily::Daily;
use events::Event;
use race::{Boards, Track};
use rps::duel::{self, Duel};
use rps::solo::{self, Solo};
use tournament::Tournament;

use crate::base::ids::UserId;
use crate::game::kinds::GameKind;
use crate::game::{Context, Game, Stored, Trouble, Unreadable, store};
use crate::ui::{Message, Result, Viewer};

pub enum AnyGame {
    Solo(Game<Solo>),
    Duel(Game<Duel>),
    Daily(Game<Daily>),
    Race(Track),
    Tournament(Game<Tournament>),
    Event(Game<Event>),
}

impl AnyGame {
    pub fn new(stored: Stored, boards: &Boards) -> std::result::Result<AnyGame, Unreadable> {
        Ok(match stored.kind.ok_or(Unreadable(stored.row.id))? {
            GameKind::Solo => AnyGame::Solo(stored.decode()?),
            GameKind::Duel => AnyGame::Duel(stored.decode()?),
            GameKind::Daily => AnyGame::Daily(stored.decode()?),
            GameKind::Race => AnyGame::Race(Track::new(stored, boards)?),
            GameKind::Tournament => AnyGame::Tournament(stored.decode()?),
            GameKind::Event => AnyGame::Event(stored.decode()?),
        })
    }

    pub fn show(&self, viewer: Viewer) -> Message {
        match self {
            AnyGame::Solo(game) => solo::show(game),
            AnyGame::Duel(game) => duel::show(game, viewer),
            AnyGame::Daily(game) => daily::show(game),
            AnyGame::Race(track) => match viewer {
                Viewer::Channel => track.show(),
                Viewer::Player(player) => track.hand(player),
            },
            AnyGame::Tournament(game) => tournament::show(game),
            AnyGame::Event(game) => events::show(game),
        }
    }

    /// Each kind either closes the game or gives it a later deadline.
    pub async fn deadline(self, cx: &mut Context<'_>) -> Result<()> {
        match self {
            AnyGame::Solo(game) => solo::deadline(cx, game).await,
            AnyGame::Duel(game) => duel::deadline(cx, game).await,
            AnyGame::Daily(game) => daily::deadline(cx, game),
            AnyGame::Race(track) => track.deadline(cx).await,
            AnyGame::Tournament(game) => tournament::deadline(cx, game).await,
            AnyGame::Event(game) => events::deadline(cx, game),
        }
    }

    /// Hears that the news of `stage` is on show.
    pub fn announced(self, cx: &mut Context, stage: u32) -> Result<()> {
        match self {
            AnyGame::Tournament(mut game) => tournament::announced(cx, &mut game, stage),
            AnyGame::Event(mut game) => events::announced(cx, &mut game, stage),
            AnyGame::Duel(game) => duel::announced(cx, game, stage),
            AnyGame::Solo(_) | AnyGame::Daily(_) | AnyGame::Race(_) => Ok(()),
        }
    }

    /// Only the games that would otherwise go on unseen need to hear of it.
    pub async fn trouble(self, cx: &mut Context<'_>, trouble: Trouble) -> Result<()> {
        match self {
            AnyGame::Duel(game) => duel::trouble(cx, game, trouble).await,
            AnyGame::Race(track) => track.trouble(cx, trouble).await,
            AnyGame::Tournament(game) => tournament::trouble(cx, game, trouble).await,
            AnyGame::Event(game) => events::trouble(cx, game, trouble),
            AnyGame::Solo(_) | AnyGame::Daily(_) => Ok(()),
        }
    }

    /// Takes a banned player out. A game against the computer just runs out.
    pub async fn expel(self, cx: &mut Context<'_>, player: UserId) -> Result<()> {
        match self {
            AnyGame::Duel(game) => duel::stop(cx, game.row.id, Some(player)).await,
            AnyGame::Race(track) => track.expel(cx, player).await,
            AnyGame::Tournament(game) => tournament::expel(cx, game, player).await,
            AnyGame::Event(game) => events::expel(cx, game, player),
            AnyGame::Solo(_) | AnyGame::Daily(_) => Ok(()),
        }
    }

    pub async fn forget(self, cx: &mut Context<'_>, player: UserId) -> Result<()> {
        match self {
            AnyGame::Solo(game) => {
                store::delete(cx, game.row.id);
                Ok(())
            }
            AnyGame::Duel(game) => duel::forget(cx, game, player).await,
            AnyGame::Daily(game) => daily::forget(cx, &game),
            AnyGame::Race(track) => track.forget(cx, player).await,
            AnyGame::Tournament(game) => tournament::forget(cx, game, player).await,
            AnyGame::Event(game) => events::forget(cx, game, player),
        }
    }
}
