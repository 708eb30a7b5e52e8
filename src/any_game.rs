//! A stored game of whichever kind, for the things that happen to them all.

use crate::chat::{Message, Result, UserId, Viewer};
use crate::context::Context;
use crate::games::{self, Game, State, Stored, Trouble, Unreadable};
use crate::race::{Boards, Race, Track};
use crate::rps::duel::{self, Duel};
use crate::rps::solo::{self, Solo};
use crate::tournament::{self, Tournament};

pub enum AnyGame {
    Solo(Game<Solo>),
    Duel(Game<Duel>),
    Race(Track),
    Tournament(Game<Tournament>),
}

impl AnyGame {
    pub fn new(stored: Stored, boards: &Boards) -> std::result::Result<AnyGame, Unreadable> {
        Ok(match stored.kind.as_str() {
            Solo::KIND => AnyGame::Solo(stored.decode()?),
            Duel::KIND => AnyGame::Duel(stored.decode()?),
            Race::KIND => AnyGame::Race(Track::new(stored.decode()?, boards)?),
            Tournament::KIND => AnyGame::Tournament(stored.decode()?),
            _ => return Err(Unreadable(stored.row.id)),
        })
    }

    pub fn show(&self, viewer: Viewer) -> Message {
        match self {
            AnyGame::Solo(game) => solo::show(game),
            AnyGame::Duel(game) => duel::show(game, viewer),
            AnyGame::Race(track) => track.show(),
            AnyGame::Tournament(game) => tournament::show(game),
        }
    }

    /// Each kind either closes the game or gives it a later deadline.
    pub async fn deadline(self, cx: &mut Context<'_>) -> Result<()> {
        match self {
            AnyGame::Solo(game) => solo::deadline(cx, game).await,
            AnyGame::Duel(game) => duel::deadline(cx, game).await,
            AnyGame::Race(track) => track.deadline(cx).await,
            AnyGame::Tournament(game) => tournament::deadline(cx, game).await,
        }
    }

    /// Only the games that would otherwise go on posting need to hear of it.
    pub async fn trouble(self, cx: &mut Context<'_>, trouble: Trouble) -> Result<()> {
        match self {
            AnyGame::Solo(_) | AnyGame::Duel(_) => Ok(()),
            AnyGame::Race(track) => track.trouble(cx, trouble).await,
            AnyGame::Tournament(game) => tournament::trouble(cx, game, trouble).await,
        }
    }

    pub async fn forget(self, cx: &mut Context<'_>, player: UserId) -> Result<()> {
        match self {
            AnyGame::Solo(game) => games::delete(cx, game.row.id).await,
            AnyGame::Duel(game) => duel::forget(cx, game, player).await,
            AnyGame::Race(track) => track.forget(cx, player).await,
            AnyGame::Tournament(game) => tournament::forget(cx, game, player).await,
        }
    }
}

/// Tells tournaments of their matches that have just ended, which duels cannot do themselves
/// without depending on them. A damaged tournament must not undo the duel.
pub async fn report_matches(cx: &mut Context<'_>) -> Result<()> {
    while let Some((parent, duel)) = cx.ended.pop() {
        if let Some(Ok(game)) = games::find(cx, parent).await?.map(Stored::decode) {
            tournament::match_ended(cx, game, duel).await?;
        }
    }
    Ok(())
}
