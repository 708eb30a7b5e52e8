//! Bringing a game's message up to date when no answer does: after a deadline, a crowd or a failure.

use std::sync::Arc;
use std::time::Duration;

use serde::de::IgnoredAny;
use serenity::all as sn;
use serenity::http::{LightMethod, Route};

use super::Front;
use super::answer::Sent;
use super::http::{Body, Failure, code};
use super::outbound::{self, Sending};
use super::screens::Handle;
use crate::chat::{self, Change, ChannelId, Message, MessageId, Screen, Showing, Upkeep};
use crate::games::{Trouble, Unreadable};

/// A game's last move has no later one to correct it, so its redraw outlasts a short outage.
const REDRAW_TRIES: u32 = 3;
const REDRAW_AGAIN: Duration = Duration::from_secs(5);

impl Front {
    pub(super) fn redraw(self: &Arc<Self>, changes: Vec<Change>) {
        for change in changes {
            if self.screens.want(change, self.bot.clock.now()) {
                self.start_redraw(change.screen);
            }
        }
    }

    /// Ends a send, and starts the trailing redraw if this was the last and left the screen behind.
    pub(super) fn finish(self: &Arc<Self>, screen: Screen, landed: bool, handle: Option<Handle>) {
        if self.screens.finish(screen, landed, handle, self.bot.clock.now()) {
            self.start_redraw(screen);
        }
    }

    fn start_redraw(self: &Arc<Self>, screen: Screen) {
        let front = self.clone();
        self.tasks.spawn(async move {
            let clock = &front.bot.clock;
            clock.pause_until(front.screens.earliest_redraw(screen, clock.now())).await;
            let handle = front.screens.begin_redraw(screen, clock.now());
            for tries_left in (0..REDRAW_TRIES).rev() {
                let Err(error) = front.draw_latest(screen, handle.clone()).await else { break };
                front.bot.metrics.failed_sends.inc();
                tracing::warn!("game {} could not be redrawn: {error}", screen.game);
                if tries_left == 0 || !may_pass(&error) {
                    break;
                }
                clock.pause_until(clock.now() + REDRAW_AGAIN).await;
            }
            front.finish(screen, true, None);
        });
    }

    async fn draw_latest(
        self: &Arc<Self>,
        screen: Screen,
        handle: Option<Handle>,
    ) -> chat::Result<()> {
        let Some(message) = self.bot.show(screen).await? else { return Ok(()) };
        let Some(showing) = message.shows else { return Ok(()) };
        let drawn = match (showing.upkeep, showing.channel()) {
            (Upkeep::Announce(_), Some(channel)) => {
                self.announce(&message, showing, channel, handle).await
            }
            _ => self.refresh(&message, showing, handle).await,
        };
        let trouble = match drawn.as_ref().err().and_then(Failure::code) {
            Some(code::UNKNOWN_CHANNEL) => Trouble::ChannelGone,
            Some(code::MISSING_ACCESS | code::MISSING_PERMISSION | code::THREAD_LOCKED) => {
                Trouble::Forbidden
            }
            _ => return Ok(drawn?),
        };
        let mut changes = self.bot.cannot_show(showing, trouble).await?;
        changes.retain(|change| change.screen != screen);
        self.redraw(changes);
        Ok(drawn?)
    }

    /// News goes in a new message. Where the bot may not post, showing it in the old one will do.
    async fn announce(
        &self,
        message: &Message,
        showing: Showing,
        channel: ChannelId,
        handle: Option<Handle>,
    ) -> Result<(), Failure> {
        let Err(failure) = self.post_afresh(message, showing, channel).await else { return Ok(()) };
        let forbidden =
            matches!(failure.code(), Some(code::MISSING_ACCESS | code::MISSING_PERMISSION));
        match showing.message {
            Some(old)
                if forbidden && matches!(self.edit(message, showing, handle).await, Ok(true)) =>
            {
                self.adopt(showing, old).await;
                Ok(())
            }
            _ => Err(failure),
        }
    }

    /// Edits the live message, or posts a new one if it is deleted or can no longer be edited.
    async fn refresh(
        &self,
        message: &Message,
        showing: Showing,
        handle: Option<Handle>,
    ) -> Result<(), Failure> {
        match self.edit(message, showing, handle).await {
            Ok(true) => return Ok(()),
            Ok(false) => {}
            Err(failure)
                if matches!(
                    failure.code(),
                    Some(code::UNKNOWN_MESSAGE | code::TOO_MANY_OLD_EDITS | code::THREAD_ARCHIVED)
                ) => {}
            Err(failure) => return Err(failure),
        }
        let Some(channel) = showing.channel().filter(|_| showing.upkeep != Upkeep::None) else {
            return Ok(());
        };
        // It may be gone because a `/turn` has just replaced it, and then there is a board already.
        match self.bot.show(showing.screen).await {
            Ok(Some(Message { shows: Some(latest), .. })) if latest.message != showing.message => {
                Ok(())
            }
            _ => self.post_afresh(message, showing, channel).await,
        }
    }

    /// Returns whether there was any way to reach the message.
    async fn edit(
        &self,
        message: &Message,
        showing: Showing,
        handle: Option<Handle>,
    ) -> Result<bool, Failure> {
        // A token is tried first: it needs no permission and is outside the global rate limit.
        let is_live = |handle: &Handle| {
            handle.message.is_none()
                || showing.message.is_none()
                || handle.message == showing.message
        };
        if let Some(handle) = handle.filter(is_live) {
            let body = outbound::render(message, Sending::Again).await;
            match self
                .http
                .send::<IgnoredAny>(LightMethod::Patch, self.original(&handle.token), &body)
                .await
            {
                Ok(_) => return Ok(true),
                Err(Failure::Refused { status: 400..=404, .. }) => {
                    self.screens.drop_handle(showing.screen, self.bot.clock.now())
                }
                Err(failure) if failure.code() == Some(code::TOO_MANY_OLD_EDITS) => {}
                Err(failure) => return Err(failure),
            }
        }
        let (Some(channel), Some(id)) = (showing.channel(), showing.message) else {
            return Ok(false);
        };
        self.send_by_channel(
            LightMethod::Patch,
            message_route(channel, id),
            message,
            Sending::Again,
            None,
        )
        .await
        .map(|_| true)
    }

    async fn post_afresh(
        &self,
        message: &Message,
        showing: Showing,
        channel: ChannelId,
    ) -> Result<(), Failure> {
        let game = showing.screen.game;
        // Discord drops a second post with the same nonce, so a retry neither doubles nor pings twice.
        let (sending, nonce) = match showing.upkeep {
            Upkeep::Announce(stage) => (Sending::New, format!("{game}-news-{stage}")),
            _ => (Sending::Again, format!("{game}-{}", showing.version)),
        };
        let route = Route::ChannelMessages { channel_id: sn::ChannelId::new(channel.0 as u64) };
        let sent =
            self.send_by_channel(LightMethod::Post, route, message, sending, Some(nonce)).await?;
        if sent.embeds.is_empty() {
            let in_text = outbound::render(&outbound::in_text(message), Sending::Again).await;
            self.report(
                self.http
                    .send::<IgnoredAny>(
                        LightMethod::Patch,
                        message_route(channel, sent.id()),
                        &in_text,
                    )
                    .await,
            );
        }
        self.adopt(showing, sent.id()).await;
        Ok(())
    }

    /// Falls back to text where a missing permission refuses the card or, in an edit, strips it.
    async fn send_by_channel(
        &self,
        method: LightMethod,
        route: Route<'_>,
        message: &Message,
        sending: Sending,
        nonce: Option<String>,
    ) -> Result<Sent, Failure> {
        let with_nonce = |mut body: Body| {
            if let Some(nonce) = &nonce {
                body.json["nonce"] = nonce.as_str().into();
                body.json["enforce_nonce"] = true.into();
            }
            body
        };
        match self
            .http
            .send::<Sent>(method, route, &with_nonce(outbound::render(message, sending).await))
            .await
        {
            Ok(sent) if sent.embeds.is_empty() && nonce.is_none() => {}
            Err(failure) if failure.code() == Some(code::MISSING_PERMISSION) => {}
            outcome => return outcome,
        }
        self.http
            .send(
                method,
                route,
                &with_nonce(outbound::render(&outbound::in_text(message), sending).await),
            )
            .await
    }

    /// Makes `message` the game's live one, and deletes the one that it replaces.
    pub(super) async fn adopt(&self, showing: Showing, message: MessageId) {
        match (self.bot.shown(showing, message).await, showing.channel()) {
            (Ok(Some(old)), Some(channel)) => {
                let http = self.http.clone();
                // Apart, since deleting has a tight rate limit that should not hold up the game.
                self.tasks.spawn(async move {
                    if let Err(failure) = http
                        .send::<IgnoredAny>(
                            LightMethod::Delete,
                            message_route(channel, old),
                            &Body::default(),
                        )
                        .await
                    {
                        tracing::debug!("an old board stays in the channel: {failure}");
                    }
                });
            }
            (Ok(_), _) => {}
            (Err(error), _) => tracing::warn!(
                "the message of game {} could not be noted: {error}",
                showing.screen.game
            ),
        }
    }
}

/// Whether trying again later could help.
fn may_pass(error: &chat::Error) -> bool {
    let chat::Error::Failed(error) = error else { return false };
    let refused = matches!(error.downcast_ref(), Some(Failure::Refused { status: ..429, .. }));
    !refused && !error.is::<Unreadable>()
}

fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: sn::ChannelId::new(channel.0 as u64),
        message_id: sn::MessageId::new(message.0 as u64),
    }
}
