//! What a front end asks and tells the bot between requests, to keep messages current.

use std::sync::PoisonError;

use super::{Bot, guarded, timers};
use crate::base::clock::Time;
use crate::base::ids::MessageId;
use crate::db::{Lock, sql};
use crate::features::AnyGame;
use crate::features::servers::membership::{self, News};
use crate::game::{Context, Trouble, store};
use crate::ui::{Change, Message, Result, Screen, Showing, Upkeep, Viewer};

impl Bot {
    /// A screen as it stands now. `None` if its game has been deleted.
    pub async fn show(&self, screen: Screen) -> Result<Option<Message>> {
        guarded(async {
            let stored = self.database.load(store::find(screen.game)).await?;
            let game = stored.map(|stored| AnyGame::new(stored, &self.boards)).transpose()?;
            Ok(game.map(|game| game.show(screen.viewer)))
        })
        .await
    }

    /// Hears that `message` shows a game. The newest such message is the game's live one, so this
    /// returns the other, if any, for the front end to delete.
    pub async fn shown(&self, showing: Showing, message: MessageId) -> Result<Option<MessageId>> {
        let game = showing.screen.game;
        let noted = self.write(Lock(showing.place.scope()), async |cx| {
            let Some(stored) = cx.load(store::find(game)).await? else { return Ok(None) };
            let other = stored.row.message.filter(|&other| other != message);
            if let Upkeep::Announce(stage) = showing.upkeep {
                AnyGame::new(stored, &self.boards)?.announced(cx, stage)?;
            }
            store::set_message(cx, game, other.map_or(message, |other| other.max(message)));
            Ok(other.map(|other| other.min(message)))
        });
        Ok(noted.await?.0)
    }

    /// Hears that a screen needs no redraw up to `version`. This is stored in passing, since
    /// losing it costs only a needless redraw.
    pub fn settled(&self, screen: Screen, version: i64) {
        if screen.viewer == Viewer::Channel {
            self.settled
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(screen.game, version);
        }
    }

    pub(super) fn store_settled(&self, cx: &mut Context) {
        for (game, version) in self.settled.lock().unwrap_or_else(PoisonError::into_inner).drain() {
            store::mark_shown(cx, game, version);
        }
    }

    pub async fn cannot_show(&self, showing: Showing, trouble: Trouble) -> Result<Vec<Change>> {
        let noted = self.write(Lock(showing.place.scope()), async |cx| {
            match cx.load(store::find(showing.screen.game)).await?.filter(|stored| stored.row.open)
            {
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
        let alive = timers::alive("health check", self.clock.now());
        self.write_one(Lock::HOUSEKEEPING, alive).await.is_ok()
    }

    /// The first deadline or job, leaving out pruning, which nobody sees.
    pub async fn next_due(&self) -> Result<Option<Time>> {
        let first = sql!(
            "SELECT due_at FROM games WHERE due_at IS NOT NULL
             UNION ALL SELECT due_at FROM jobs WHERE name NOT LIKE 'prune:%' ORDER BY 1 LIMIT 1"
        );
        Ok(self.database.load(first.first()).await?.map(|(time,)| time))
    }

    pub async fn count_open_games(&self) -> Result<i64> {
        let open = sql!("SELECT COUNT(*) FROM games WHERE open = 1 AND due_at IS NOT NULL");
        Ok(self.database.load(open.number()).await?)
    }
}
