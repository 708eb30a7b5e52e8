//! What a front end asks and tells the bot between requests, to keep messages current.

use super::{Bot, guarded, timers};
use crate::any_game::AnyGame;
use crate::chat::{Change, Message, MessageId, Result, Screen, Showing, Upkeep};
use crate::db::Lock;
use crate::games::{self, Trouble};
use crate::servers::membership::{self, News};
use crate::tournament;

impl Bot {
    /// A screen as it stands now. `None` if its game has been deleted.
    pub async fn show(&self, screen: Screen) -> Result<Option<Message>> {
        guarded(async {
            let mut connection = self.database.read().await?;
            let Some(stored) = games::find(&mut self.context(&mut connection), screen.game).await?
            else {
                return Ok(None);
            };
            Ok(Some(AnyGame::new(stored, &self.boards)?.show(screen.viewer)))
        })
        .await
    }

    /// Hears that `message` shows a game. The newest such message is the game's live one, so this
    /// returns the other, if any, for the front end to delete.
    pub async fn shown(&self, showing: Showing, message: MessageId) -> Result<Option<MessageId>> {
        let noted = self.write(Lock::Scope(showing.place.scope()), async |cx| {
            let Some(stored) = games::find(cx, showing.screen.game).await? else { return Ok(None) };
            let other = stored.row.message.filter(|&other| other != message);
            if let Upkeep::Announce(stage) = showing.upkeep {
                tournament::announced(cx, &mut stored.decode()?, stage).await?;
            }
            games::set_message(
                cx,
                showing.screen.game,
                other.map_or(message, |other| other.max(message)),
            )
            .await?;
            Ok(other.map(|other| other.min(message)))
        });
        Ok(noted.await?.0)
    }

    /// Hears that a screen shows `version` with nothing in flight, or can never be shown.
    pub fn settled(&self, _screen: Screen, _version: i64) {}

    pub async fn cannot_show(&self, showing: Showing, trouble: Trouble) -> Result<Vec<Change>> {
        let noted = self.write(Lock::Scope(showing.place.scope()), async |cx| {
            match games::find(cx, showing.screen.game).await?.filter(|stored| stored.row.open) {
                Some(stored) => AnyGame::new(stored, &self.boards)?.trouble(cx, trouble).await,
                None => Ok(()),
            }
        });
        Ok(noted.await?.1)
    }

    pub async fn note_membership(&self, news: News) -> Result<()> {
        self.write(Lock::HOUSEKEEPING, async |cx| membership::note(cx, &news).await).await.map(drop)
    }

    /// Really writes, since a full disk would accept an empty transaction.
    pub async fn database_is_well(&self) -> bool {
        self.write(Lock::HOUSEKEEPING, async |cx| timers::note_alive(cx, "health check").await)
            .await
            .is_ok()
    }

    pub async fn count_open_games(&self) -> Result<i64> {
        let query =
            sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE open = 1 AND due_at IS NOT NULL");
        Ok(query.fetch_one(&mut *self.database.read().await?).await?)
    }
}
