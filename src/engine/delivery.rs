//! What a front end asks and tells the bot between requests, as it keeps messages current.

use std::time::Duration;

use super::{Bot, scheduler};
use crate::base::clock::Time;
use crate::base::ids::{ChannelId, GameId, MessageId, ServerId};
use crate::base::lock;
use crate::db::Lock;
use crate::features::AnyGame;
use crate::features::panel::Welcome;
use crate::features::scores::season::awards::{self, Award, Report};
use crate::features::servers::membership::{self, News};
use crate::game::jobs::{Announcement, EarlierPost};
use crate::game::{Context, Trouble, store};
use crate::ui::{Change, Language, Message, Refresh, Result, Screen, ScreenVersion, Viewer};

impl Bot {
    /// A screen as it stands now. `None` if its game has been deleted.
    pub async fn show(&self, screen: Screen) -> Result<Option<Message>> {
        let game = self.read(async |cx| AnyGame::find(cx, &self.boards, screen.game).await).await?;
        Ok(game.map(|game| game.show(screen.viewer)))
    }

    /// Stores something that outdates no message.
    async fn note<T>(
        &self,
        lock: Lock,
        work: impl AsyncFnOnce(&mut Context<'_>) -> Result<T> + Clone,
    ) -> Result<T> {
        Ok(self.write(lock, work).await?.0)
    }

    /// Called when `message` shows a game. The newest such message is the game's live one, so this
    /// returns the other, if any, for the front end to delete, and whatever is outdated now.
    pub async fn shown(
        &self,
        showing: ScreenVersion,
        message: MessageId,
    ) -> Result<(Option<MessageId>, Vec<Change>)> {
        let game = showing.screen.game;
        let noted = self.write(Lock(showing.place.scope()), async |cx| {
            let Some(stored) = store::find(cx, game).await? else { return Ok(None) };
            let other = stored.row.message.filter(|&other| other != message);
            if let Refresh::Announce(stage) = showing.refresh {
                AnyGame::new(stored, &self.boards)?.announced(cx, stage).await?;
            }
            store::set_message(cx, game, other.map_or(message, |other| other.max(message))).await?;
            Ok(other.map(|other| other.min(message)))
        });
        noted.await
    }

    /// Called when a game's news is about to be posted.
    pub async fn before_post(
        &self,
        ScreenVersion { screen, place, .. }: ScreenVersion,
    ) -> Result<EarlierPost> {
        let job = || Announcement::new(screen.game, place.server);
        self.note(Lock(place.scope()), async |cx| job().note_post(cx).await).await
    }

    /// Called when Discord has certainly taken no post of the news.
    pub async fn not_posted(
        &self,
        ScreenVersion { screen, place, .. }: ScreenVersion,
    ) -> Result<()> {
        let job = || Announcement::new(screen.game, place.server);
        self.note(Lock(place.scope()), async |cx| job().store(cx).await).await
    }

    /// Called when a screen needs no redraw up to `version`. This is stored in passing, since
    /// losing it costs only a needless redraw.
    pub fn is_up_to_date(&self, screen: Screen, version: i64) {
        if screen.viewer == Viewer::Channel {
            lock(&self.shown_versions).insert(screen.game, version);
        }
    }

    pub(super) async fn store_shown_versions(&self, cx: &mut Context<'_>) -> Result<()> {
        let shown = std::mem::take(&mut *lock(&self.shown_versions));
        for (game, version) in shown {
            store::mark_shown(cx, game, version).await?;
        }
        Ok(())
    }

    /// Called when a game's message has caught up, after being out of date for `lost`.
    pub async fn shown_late(&self, game: GameId, lost: Duration) -> Result<Vec<Change>> {
        Ok(self
            .write(Lock::HOUSEKEEPING, async |cx| self.give_time_back(cx, game, lost).await)
            .await?
            .1)
    }

    pub async fn cannot_show(
        &self,
        showing: ScreenVersion,
        trouble: Trouble,
    ) -> Result<Vec<Change>> {
        let (lock, game) = (Lock(showing.place.scope()), showing.screen.game);
        Ok(self.write(lock, async |cx| self.tell(cx, game, trouble).await).await?.1)
    }

    /// Ends the games that would otherwise go on in a channel that is no longer there.
    pub async fn channel_deleted(&self, server: ServerId, channel: ChannelId) -> Result<()> {
        let ended = self.note(Lock(server.0), async |cx| {
            for game in
                sqlx::query_scalar("SELECT id FROM games WHERE due_at IS NOT NULL AND channel = $1")
                    .bind(channel)
                    .fetch_all(cx.db())
                    .await?
            {
                self.tell(cx, game, Trouble::ChannelGone).await?;
            }
            Ok(())
        });
        ended.await
    }

    async fn tell(&self, cx: &mut Context<'_>, game: GameId, trouble: Trouble) -> Result<()> {
        match store::find(cx, game).await?.filter(|stored| stored.row.open) {
            Some(stored) => AnyGame::new(stored, &self.boards)?.trouble(cx, trouble).await,
            None => Ok(()),
        }
    }

    /// To be asked again after doing them, until there are none.
    pub async fn awards(&self, server: ServerId) -> Result<Vec<Award>> {
        Ok(self.write(Lock(server.0), async |cx| awards::awards(cx, server).await).await?.0)
    }

    pub async fn award_done(&self, server: ServerId, award: &Award, report: Report) -> Result<()> {
        let noted =
            self.note(Lock(server.0), async |cx| awards::settle(cx, server, award, report).await);
        noted.await
    }

    pub async fn note_membership(&self, news: News) -> Result<()> {
        self.note(Lock::HOUSEKEEPING, async |cx| membership::note(cx, &news).await).await
    }

    /// Called when the bot is in a server that it did not know of at its last connection.
    pub async fn joined(
        &self,
        server: ServerId,
        system_channel: Option<ChannelId>,
        language: Language,
    ) -> Result<Vec<Change>> {
        let noted = self.write(Lock(server.0), async |cx| {
            match (membership::join(cx, server).await?, system_channel) {
                (true, Some(channel)) => Welcome::start(cx, server, channel, language).await,
                _ => Ok(()),
            }
        });
        Ok(noted.await?.1)
    }

    pub async fn welcomed(&self, server: ServerId) -> Result<()> {
        self.note(Lock(server.0), async |cx| Welcome::stop(cx, server).await).await
    }

    /// Really writes, since a full disk would accept an empty transaction.
    pub async fn database_is_well(&self) -> bool {
        let beat =
            async |cx: &mut Context<'_>| scheduler::store_heartbeat(cx, "health check").await;
        self.write(Lock::HOUSEKEEPING, beat).await.is_ok()
    }

    /// The first deadline or job, leaving out pruning, which nobody sees.
    pub async fn next_due(&self) -> Result<Option<Time>> {
        let sql = "SELECT due_at FROM games WHERE due_at IS NOT NULL UNION ALL
                   SELECT due_at FROM jobs WHERE name NOT LIKE 'prune:%' ORDER BY 1 LIMIT 1";
        self.read(async |cx| Ok(sqlx::query_scalar(sql).fetch_optional(cx.db()).await?)).await
    }

    pub async fn count_open_games(&self) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM games WHERE open = 1 AND due_at IS NOT NULL";
        self.read(async |cx| Ok(sqlx::query_scalar(sql).fetch_one(cx.db()).await?)).await
    }
}
