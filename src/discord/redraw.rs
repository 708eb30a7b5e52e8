//! The task that brings a live message to its game's latest version: by an interaction's token,
//! by the channel, or with a new post.

use std::sync::Arc;
use std::time::Duration;

use super::failure::{Failure, Kind, code};
use super::live::{LiveMessage, MessageToken, SLOW_REDRAW};
use super::post::{Sent, Target};
use super::{DiscordBot, render};
use crate::base::ids::{ChannelId, MessageId};
use crate::game::jobs::{EarlierPost, retry_after};
use crate::game::{Trouble, Unreadable};
use crate::ui::{self, Message, Refresh, Screen, ScreenVersion, Viewer};

/// Between one message's redraws, which keeps a busy game under Discord's limit on edits.
const REDRAW_GAP: Duration = Duration::from_secs(1);

/// Changes what is known of a live message, and starts its task if that leaves work to do.
pub fn update<T>(
    discord: &Arc<DiscordBot>,
    screen: Screen,
    change: impl FnOnce(&mut LiveMessage) -> T,
) -> T {
    discord.live.with(screen, discord.bot.clock.steady(), |live| {
        let value = change(live);
        if live.has_work() && !std::mem::replace(&mut live.has_task, true) {
            discord.tasks.spawn(Redraw { discord: discord.clone(), screen }.converge());
        } else if live.sending == 0
            && !live.is_behind()
            && std::mem::take(&mut live.is_marked_unshown)
        {
            discord.bot.is_up_to_date(screen, live.wanted);
        }
        value
    })
}

/// What an answer did for its game's live message.
#[derive(PartialEq)]
enum Landing {
    Shown,
    /// It may have made a message, which a redraw by its token would find.
    Unknown,
    Missed,
}

/// Records whether an answer that shows a game reached Discord.
pub async fn answered(
    discord: &Arc<DiscordBot>,
    showing: ScreenVersion,
    is_update: bool,
    token: MessageToken,
    sent: &Result<Sent, Failure>,
) {
    let redraw = Redraw { discord: discord.clone(), screen: showing.screen };
    let (id, is_lasting) = (token.message, showing.refresh != Refresh::None);
    let is_private = showing.screen.viewer != Viewer::Channel;
    let landing = match sent {
        // Editing a stale message, or editing where a new post was needed, leaves the live one behind.
        Ok(_) if is_update && id < showing.message => Landing::Missed,
        Ok(_) if is_update && matches!(showing.refresh, Refresh::Announce(_)) => Landing::Missed,
        Ok(_) if id.is_none() && is_lasting && showing.channel().is_some() => Landing::Unknown,
        Ok(_) => Landing::Shown,
        Err(failure) if !failure.in_doubt => Landing::Missed,
        // Nothing can show whether a follow-up arrived. A redraw would post it again, so a game's
        // first message is taken to have.
        Err(_) if token.is_follow_up && showing.message.is_none() => Landing::Shown,
        Err(_) if is_update => Landing::Missed,
        Err(_) => Landing::Unknown,
    };
    let is_live = landing == Landing::Shown && is_lasting;
    if is_lasting && sent.is_ok() && showing.place.server.is_some() {
        discord.live.keep_channel_token(showing.place.channel, token.clone());
    }
    // A token can edit a follow-up only by its id.
    if landing != Landing::Missed && (id.is_some() || !token.is_follow_up) {
        let older = redraw.with(|live| {
            let older = if is_private { live.tokens.pop() } else { None };
            live.keep(token);
            older
        });
        // Only a player's newest view is kept up to date, so an older one would mislead them.
        if let Some(older) = older.filter(|_| is_live && !is_update) {
            let api = discord.api.clone();
            discord.tasks.spawn(async move { api.delete(older.target()).await });
        }
    }
    if let Some(id) = id.filter(|_| is_live && !is_private && id != showing.message)
        && let Err(failure) = Box::pin(redraw.adopt(showing, id)).await
    {
        discord.note_failed_send(&failure);
    }
    update(discord, showing.screen, |live| {
        live.finish(landing == Landing::Shown);
        if !is_lasting && live.sending == 0 && !live.is_behind() {
            live.tokens.clear();
        }
    });
}

struct Redraw {
    discord: Arc<DiscordBot>,
    screen: Screen,
}

impl Redraw {
    fn with<T>(&self, work: impl FnOnce(&mut LiveMessage) -> T) -> T {
        self.discord.live.with(self.screen, self.discord.bot.clock.steady(), work)
    }

    async fn converge(self) {
        let (discord, clock) = (&self.discord, &self.discord.bot.clock);
        // Giving time back redraws a countdown, which must not count as more time lost.
        let mut was_given_back = false;
        while self.with(|live| live.has_work()) {
            if self.with(|live| live.is_behind()) {
                let next = self.with(|live| live.last_redraw).map(|last| last + REDRAW_GAP);
                clock.sleep(next.unwrap_or_default().saturating_sub(clock.steady())).await;
                if !self.try_redraw().await {
                    continue;
                }
            }
            let since = self.with(|live| live.stuck_since);
            let lost =
                since.map(|since| clock.steady() - since).filter(|&lost| lost >= SLOW_REDRAW);
            if let Some(lost) = lost.filter(|_| self.screen.viewer == Viewer::Channel)
                && !std::mem::replace(&mut was_given_back, true)
            {
                discord.follow(
                    discord.bot.shown_late(self.screen.game, lost).await.unwrap_or_default(),
                );
            }
            self.with(|live| (live.stuck_since, live.failures) = (None, 0));
        }
        update(discord, self.screen, |live| live.has_task = false);
    }

    /// Returns false if the message is to be tried again later.
    async fn try_redraw(&self) -> bool {
        let (discord, now) = (&self.discord, self.discord.bot.clock.steady());
        let failures = self.with(|live| {
            (live.last_redraw, live.stuck_since) = (Some(now), live.stuck_since.or(Some(now)));
            live.begin(live.wanted, false);
            live.failures
        });
        // An outage costs no try: the next comes when Discord answers again.
        let wait = match discord.api.is_down() {
            true => Some(Duration::ZERO),
            false => self.draw_latest(retry_after(failures)).await,
        };
        let now = discord.bot.clock.steady();
        self.with(|live| {
            live.finish(wait.is_none());
            live.retry_at = wait.map(|wait| now + wait);
            live.failures += u32::from(wait > Some(Duration::ZERO));
        });
        wait.is_none()
    }

    /// Returns `retry` after a passing fault. After any other, it tells the game, which would
    /// otherwise play on unseen.
    async fn draw_latest(&self, retry: Option<Duration>) -> Option<Duration> {
        let discord = &self.discord;
        let mut message = match discord.bot.show(self.screen).await {
            Ok(message) => message?,
            Err(error) => {
                discord.note_failed_send(&error);
                return retry.filter(|_| !error.is::<Unreadable>());
            }
        };
        let showing = message.shows?;
        let token = self.with(|live| live.token(showing.message));
        if let Some(token) = token.as_ref().filter(|_| message.private) {
            message.language = token.language;
        }
        discord.servers.warn_if_not_a_member(&mut message, discord.api.application());
        let drawn = self.draw(&message, showing, token).await;
        let failure = drawn.as_ref().err().inspect(|failure| discord.note_failed_send(failure));
        let retry = retry.filter(|_| failure.is_some_and(|it| it.kind == Kind::Passing));
        // A refusal may have been this release's fault, so the next start tries again.
        if failure.is_some_and(|it| {
            retry.is_none() && matches!(it.kind, Kind::Content(_) | Kind::Passing)
        }) {
            self.with(|live| live.is_marked_unshown = false);
        }
        let trouble = match (self.screen.viewer, failure) {
            (Viewer::Player(player), _) => {
                let is_lost = showing.refresh == Refresh::Awaited && !matches!(drawn, Ok(true));
                is_lost.then_some(Trouble::OutOfReach(player))
            }
            (_, Some(failure)) if failure.code == code::UNKNOWN_CHANNEL => {
                Some(Trouble::ChannelGone)
            }
            (_, Some(_)) if retry.is_none() => Some(Trouble::Forbidden),
            _ => None,
        };
        if let Some(trouble) = trouble {
            self.tell(showing, trouble).await;
        }
        retry
    }

    async fn tell(&self, showing: ScreenVersion, trouble: Trouble) {
        match self.discord.bot.cannot_show(showing, trouble).await {
            Ok(mut changes) => {
                changes.retain(
                    |it| !matches!(it, ui::Change::Screen(screen, _) if *screen == self.screen),
                );
                self.discord.follow(changes);
            }
            Err(error) => tracing::warn!("game {} could not be halted: {error}", self.screen.game),
        }
    }

    /// Returns whether there was any way to reach the message.
    async fn draw(
        &self,
        message: &Message,
        showing: ScreenVersion,
        token: Option<MessageToken>,
    ) -> Result<bool, Failure> {
        let Some(channel) = showing.channel() else {
            return self.edit(message, showing, token).await;
        };
        let is_news = matches!(showing.refresh, Refresh::Announce(_));
        let refusal = match is_news {
            true => self.post(message, showing, channel).await,
            false => self.edit_or_post(message, showing, channel, token.clone()).await,
        };
        let Err(refusal) = refusal else { return Ok(true) };
        if refusal.kind != Kind::NoAccess || showing.refresh == Refresh::None {
            return Err(refusal);
        }
        // Where the bot may not post, news is shown in the old message, or else in a follow-up.
        match showing.message.filter(|_| is_news) {
            Some(old) if matches!(self.edit(message, showing, token).await, Ok(true)) => {
                self.adopt(showing, old).await?
            }
            _ => self.follow_up(message, showing, channel).await.ok_or(refusal)??,
        }
        if is_news {
            self.tell(showing, Trouble::Forbidden).await;
        }
        Ok(true)
    }

    async fn edit_or_post(
        &self,
        message: &Message,
        showing: ScreenVersion,
        channel: ChannelId,
        token: Option<MessageToken>,
    ) -> Result<(), Failure> {
        match self.edit(message, showing, token).await {
            Ok(true) => return Ok(()),
            Err(it) if it.kind != Kind::Gone || it.code == code::UNKNOWN_CHANNEL => return Err(it),
            _ if showing.refresh == Refresh::None => return Ok(()),
            _ => {}
        }
        // It may be gone because a `/turn` has just replaced it, and then there is a board already.
        match self.discord.bot.show(self.screen).await {
            Ok(Some(Message { shows: Some(latest), .. })) if latest.message != showing.message => {
                Ok(())
            }
            _ => {
                self.post(message, showing, channel).await?;
                if showing.message.is_some() {
                    let told = self.discord.bot.cannot_show(showing, Trouble::WasDeleted).await;
                    self.discord.follow(told.map_err(not_stored)?);
                }
                Ok(())
            }
        }
    }

    /// A token is tried first: it needs no permission and is outside the global rate limit.
    async fn edit(
        &self,
        message: &Message,
        showing: ScreenVersion,
        token: Option<MessageToken>,
    ) -> Result<bool, Failure> {
        let by_channel = showing.channel().zip(showing.message);
        if token.is_none() && by_channel.is_none() {
            return Ok(false);
        }
        let (file, mut passing) = (render::attachment(message).await, None);
        if let Some(token) = token {
            match self.discord.api.send_message(token.target(), message, file.clone()).await {
                // The callback that made it was never confirmed, so the game has yet to hear of it.
                Ok(Sent { id: Some(id), .. })
                    if token.message.is_none() && message.is_tracked() =>
                {
                    self.with(|live| live.keep(MessageToken { message: Some(id), ..token }));
                    return self.adopt(showing, id).await.map(|()| true);
                }
                Ok(_) => return Ok(true),
                Err(failure) if failure.kind == Kind::Passing => passing = Some(failure),
                Err(failure) if matches!(failure.kind, Kind::Content(_)) => return Err(failure),
                Err(_) => self.with(|live| live.tokens.retain(|it| it.token != token.token)),
            }
        }
        let Some((channel, id)) = by_channel else { return passing.map_or(Ok(false), Err) };
        let sent = self
            .discord
            .api
            .send_message(Target::Edit { channel, message: id }, message, file)
            .await;
        self.discord.servers.note_outcome(showing.place.server, &sent);
        match sent {
            // With the channel shut, all hangs on the token.
            Err(failure) if failure.kind == Kind::NoAccess => Err(passing.unwrap_or(failure)),
            sent => sent.map(|_| true),
        }
    }

    /// Posts the message without its buttons, and adds them once its id is stored. So if the bot
    /// dies in between, the post that it never heard of is not a second live message.
    async fn post(
        &self,
        message: &Message,
        showing: ScreenVersion,
        channel: ChannelId,
    ) -> Result<(), Failure> {
        let (bot, api, game) = (&self.discord.bot, &self.discord.api, self.screen.game);
        // A nonce is the same for every try at one post, though the game may move on between them.
        let (nonce, earlier) = match showing.refresh {
            Refresh::Announce(stage) => (
                format!("{game}-news-{stage}"),
                Some(bot.before_post(showing).await.map_err(not_stored)?),
            ),
            _ => (format!("{game}-{:x}", showing.message.map_or(0, |old| old.0 % (1 << 60))), None),
        };
        let may_ping = earlier.is_some_and(|earlier| earlier != EarlierPost::Old);
        let (bare, file) = (message.without_controls(), render::attachment(message).await);
        let sent = api
            .send_message(Target::Post { channel, nonce: &nonce, may_ping }, &bare, file.clone())
            .await;
        self.discord.servers.note_outcome(showing.place.server, &sent);
        if earlier == Some(EarlierPost::None) && sent.as_ref().is_err_and(|it| !it.in_doubt) {
            bot.not_posted(showing).await.map_err(not_stored)?;
        }
        let id = match sent {
            Ok(Sent { id: Some(id), .. }) => id,
            // Someone has deleted the post with this nonce, which Discord forgets in a few minutes.
            Err(failure) if failure.code != code::UNKNOWN_MESSAGE => return Err(failure),
            _ => return Err(Failure::passing("Discord did not name the post", true)),
        };
        self.adopt(showing, id).await?;
        if message.controls().any(|row| !row.is_empty()) {
            api.send_message(Target::Edit { channel, message: id }, message, file).await?;
        }
        Ok(())
    }

    /// Follows up the latest click in the channel. The token is used up, so that a post in doubt
    /// is not made twice.
    async fn follow_up(
        &self,
        message: &Message,
        showing: ScreenVersion,
        channel: ChannelId,
    ) -> Option<Result<(), Failure>> {
        let DiscordBot { bot, api, live, .. } = &*self.discord;
        let token = live.take_channel_token(channel, bot.clock.steady())?;
        let file = render::attachment(message).await;
        let id =
            match api.send_message(Target::FollowUp { token: &token.token }, message, file).await {
                Ok(sent) => sent.id?,
                Err(failure) => return Some(Err(failure)),
            };
        self.with(|live| {
            live.keep(MessageToken { message: Some(id), is_follow_up: true, ..token })
        });
        Some(self.adopt(showing, id).await)
    }

    /// Makes `message` the game's live one, and deletes the one that it replaces.
    async fn adopt(&self, showing: ScreenVersion, message: MessageId) -> Result<(), Failure> {
        let (old, changes) = self.discord.bot.shown(showing, message).await.map_err(not_stored)?;
        self.discord.follow(changes);
        let Some((channel, old)) = showing.channel().zip(old) else { return Ok(()) };
        let token =
            self.with(|live| live.tokens.extract_if(.., |it| it.message == Some(old)).last());
        let (discord, server) = (self.discord.clone(), showing.place.server);
        // Apart, since deleting has a tight rate limit that should not hold up the game.
        self.discord.tasks.spawn(async move {
            let by_token = async || match &token {
                Some(token) => discord.api.delete(token.target()).await.is_ok(),
                None => false,
            };
            // Only trying the channel shows whether the bot is missing from the server.
            let is_known = discord.servers.knows(server);
            if !(is_known && by_token().await) {
                let deleted = discord.api.delete(Target::Edit { channel, message: old }).await;
                discord.servers.note_outcome(server, &deleted);
                if deleted.is_err() && !is_known {
                    by_token().await;
                }
            }
        });
        Ok(())
    }
}

fn not_stored(error: ui::Error) -> Failure {
    Failure::passing(format!("the database could not note it: {error}"), false)
}
