//! The ways to a game's one live message: an interaction's token, the channel, or a new post.

use std::sync::Arc;

use super::exchange::message_id;
use super::http::{Body, Failure, Method, Route, code};
use super::json::Field;
use super::outbound::{self, Sending};
use super::screens::Handle;
use super::{Front, application};
use crate::base::ids::MessageId;
use crate::ui::{Message, Screen, Showing, Upkeep, Words, say, words};

impl Front {
    /// Where the bot is no member of the server, a game's message says what that costs.
    pub(super) fn add_warning(&self, message: &mut Message) {
        let lasting = message.shows.filter(|showing| showing.upkeep != Upkeep::None);
        if lasting.is_some_and(|showing| self.roll.lacks_bot(showing.place.server)) {
            let invite = Words::signs(application::invite_link(self.application));
            message.body =
                words![std::mem::take(&mut message.body), "\n\n", say!(not_a_member, invite)];
        }
    }

    pub(super) async fn put_on_show(
        self: &Arc<Self>,
        message: &Message,
        showing: Showing,
    ) -> Result<(), Failure> {
        let shown = match showing.upkeep {
            Upkeep::Announce(_) if showing.channel().is_some() => {
                self.announce(message, showing).await
            }
            _ => self.refresh(message, showing).await,
        };
        match shown {
            Err(failure) if failure.is_forbidden() && showing.upkeep != Upkeep::None => {
                self.post_by_messenger(message, showing).await.unwrap_or(Err(failure))
            }
            shown => shown,
        }
    }

    /// News goes in a new message. Where the bot may not post, showing it in the old one will do.
    async fn announce(
        self: &Arc<Self>,
        message: &Message,
        showing: Showing,
    ) -> Result<(), Failure> {
        let Err(failure) = self.post_afresh(message, showing).await else { return Ok(()) };
        match showing.message {
            Some(old)
                if failure.is_forbidden()
                    && matches!(self.edit(message, showing).await, Ok(true)) =>
            {
                self.adopt(showing, old).await;
                Ok(())
            }
            _ => Err(failure),
        }
    }

    /// Edits the live message, or posts a new one if it is deleted or can no longer be edited.
    async fn refresh(self: &Arc<Self>, message: &Message, showing: Showing) -> Result<(), Failure> {
        use code::{THREAD_ARCHIVED, TOO_MANY_OLD_EDITS, UNKNOWN_MESSAGE};
        match self.edit(message, showing).await {
            Ok(true) => return Ok(()),
            Ok(false) => {}
            Err(Failure::Refused {
                code: UNKNOWN_MESSAGE | TOO_MANY_OLD_EDITS | THREAD_ARCHIVED,
                ..
            }) => {}
            Err(failure) => return Err(failure),
        }
        if showing.channel().is_none() || showing.upkeep == Upkeep::None {
            return Ok(());
        }
        // It may be gone because a `/turn` has just replaced it, and then there is a board already.
        match self.bot.show(showing.screen).await {
            Ok(Some(Message { shows: Some(latest), .. })) if latest.message != showing.message => {
                Ok(())
            }
            _ => self.post_afresh(message, showing).await,
        }
    }

    /// Returns whether there was any way to reach the message.
    async fn edit(self: &Arc<Self>, message: &Message, showing: Showing) -> Result<bool, Failure> {
        // A token is tried first: it needs no permission and is outside the global rate limit.
        let handle = self.screens.handle(showing.screen, self.now()).filter(|handle| {
            handle.message.zip(showing.message).is_none_or(|(own, live)| own == live)
        });
        let mut passing = None;
        if let Some(handle) = handle {
            match self.edit_by_token(message, showing, handle).await {
                Ok(()) => return Ok(true),
                Err(refusal) if refusal.is_about_content() => return Err(refusal),
                Err(Failure::Refused { status: ..500, .. }) => {
                    self.screens.drop_handle(showing.screen, self.now());
                }
                Err(failure) => passing = Some(failure),
            }
        }
        let Some(id) = showing.channel().and(showing.message) else {
            return passing.map_or(Ok(false), Err);
        };
        match self.send_by_channel(message, showing, Some(id), Sending::Again).await {
            // With the channel shut, all hangs on the token.
            Err(failure) if failure.is_forbidden() => Err(passing.unwrap_or(failure)),
            sent => sent.map(|_| true),
        }
    }

    async fn edit_by_token(
        self: &Arc<Self>,
        message: &Message,
        showing: Showing,
        handle: Handle,
    ) -> Result<(), Failure> {
        let body = outbound::render(message, Sending::Again).await;
        let edited = self.http.send(Method::PATCH, self.by_token(&handle), &body).await?;
        // The callback that made this message was never confirmed, so the game has yet to hear of it.
        if handle.message.is_none()
            && showing.upkeep != Upkeep::None
            && showing.channel().is_some()
            && let Some(id) = message_id(Field::parse(&edited))
        {
            self.screens.keep(showing.screen, Handle { message: Some(id), ..handle });
            self.adopt(showing, id).await;
        }
        Ok(())
    }

    async fn post_afresh(
        self: &Arc<Self>,
        message: &Message,
        showing: Showing,
    ) -> Result<(), Failure> {
        if let Some(id) = self.send_by_channel(message, showing, None, sending(showing)).await? {
            self.adopt(showing, id).await;
        }
        Ok(())
    }

    /// Posts, or edits `target`. Falls back to text where a missing permission refuses the card or
    /// strips it.
    async fn send_by_channel(
        &self,
        message: &Message,
        showing: Showing,
        mut target: Option<MessageId>,
        sending: Sending,
    ) -> Result<Option<MessageId>, Failure> {
        let send = async |in_text: bool, target: Option<MessageId>| {
            let route = Route::ByChannel { place: showing.place, message: target };
            let sending = if target.is_some() { Sending::Again } else { sending };
            let body = match in_text {
                true => outbound::render_in_text(message, sending),
                false => outbound::render(message, sending).await,
            };
            let sent = match target {
                Some(_) => self.http.send(Method::PATCH, route, &body).await,
                None => {
                    self.http.send(Method::POST, route, &body.with_nonce(&nonce(showing))).await
                }
            };
            self.note_access(showing, &sent);
            sent
        };
        match send(false, target).await {
            Ok(sent) => {
                let sent = Field::parse(&sent);
                target = target.or(message_id(sent));
                let embeds = sent.get("embeds").read::<Vec<Field>>();
                let stripped = !message.gist.is_blank() && embeds.is_some_and(|it| it.is_empty());
                if stripped && target.is_some() {
                    self.report(send(true, target).await);
                }
                Ok(target)
            }
            Err(failure) if failure.code() == Some(code::MISSING_PERMISSION) => {
                let sent = send(true, target).await?;
                Ok(message_id(Field::parse(&sent)))
            }
            Err(failure) => Err(failure),
        }
    }

    fn note_access<T>(&self, showing: Showing, sent: &Result<T, Failure>) {
        if sent.as_ref().err().is_none_or(|failure| failure.code() == Some(code::MISSING_ACCESS)) {
            self.roll.note_access(showing.place.server, sent.is_ok());
        }
    }

    /// The last way into a channel that is shut: a follow-up to the latest click on a game there.
    /// The token is used up, so that a post in doubt is not made twice.
    async fn post_by_messenger(
        self: &Arc<Self>,
        message: &Message,
        showing: Showing,
    ) -> Option<Result<(), Failure>> {
        let messenger = self.screens.take_messenger(showing.channel()?, self.now())?;
        let body = outbound::render(message, sending(showing)).await;
        let id = match self.follow_up(&messenger.token, &body).await {
            Ok(id) => id?,
            Err(failure) => return Some(Err(failure)),
        };
        let handle = Handle { message: Some(id), followed_up: true, ..messenger };
        self.screens.keep(showing.screen, handle);
        self.adopt(showing, id).await;
        Some(Ok(()))
    }

    pub(super) async fn follow_up(
        &self,
        token: &Arc<str>,
        body: &Body,
    ) -> Result<Option<MessageId>, Failure> {
        let route = Route::FollowUp { application: self.application, token };
        Ok(message_id(Field::parse(&self.http.send(Method::POST, route, body).await?)))
    }

    /// Makes `message` the game's live one, and deletes the one that it replaces.
    pub(super) async fn adopt(self: &Arc<Self>, showing: Showing, message: MessageId) {
        match self.bot.shown(showing, message).await {
            Ok(Some(old)) if showing.channel().is_some() => {
                let front = self.clone();
                let handle = self.screens.take_handle(showing.screen, old, self.now());
                // Apart, since deleting has a tight rate limit that should not hold up the game.
                self.tasks.spawn(async move { front.delete(showing, old, handle).await });
            }
            Ok(_) => {}
            Err(error) => tracing::warn!(
                "the message of game {} could not be noted: {error}",
                showing.screen.game
            ),
        }
    }

    async fn delete(&self, showing: Showing, old: MessageId, handle: Option<Handle>) {
        let by_channel = Route::ByChannel { place: showing.place, message: Some(old) };
        let mut routes = [handle.as_ref().map(|handle| self.by_token(handle)), Some(by_channel)];
        // Only trying the channel shows whether the bot is missing from the server.
        if !self.roll.knows(showing.place.server) {
            routes.reverse();
        }
        for route in routes.into_iter().flatten() {
            let deleted = self.http.send(Method::DELETE, route, &Body::default()).await;
            if matches!(route, Route::ByChannel { .. }) {
                self.note_access(showing, &deleted);
            }
            match deleted {
                Ok(_) | Err(Failure::Refused { code: code::UNKNOWN_MESSAGE, .. }) => return,
                Err(failure) => tracing::debug!("an old board was not deleted: {failure}"),
            }
        }
    }

    /// Only a player's newest view is kept up to date, so an older one would mislead them.
    pub(super) fn delete_private_view(self: &Arc<Self>, screen: Screen) {
        let Some(handle) = self.screens.handle(screen, self.now()) else { return };
        let front = self.clone();
        self.tasks.spawn(async move {
            let route = front.by_token(&handle);
            if let Err(failure) = front.http.send(Method::DELETE, route, &Body::default()).await {
                tracing::debug!("an old private view was not deleted: {failure}");
            }
        });
    }

    fn by_token<'a>(&self, handle: &'a Handle) -> Route<'a> {
        let follow_up = handle.message.filter(|_| handle.followed_up);
        Route::ByToken { application: self.application, token: &handle.token, follow_up }
    }
}

/// Only news pings.
fn sending(showing: Showing) -> Sending {
    if matches!(showing.upkeep, Upkeep::Announce(_)) { Sending::New } else { Sending::Again }
}

/// The same for every try at one post, though the game may move on between them.
fn nonce(showing: Showing) -> String {
    let game = showing.screen.game;
    match showing.upkeep {
        Upkeep::Announce(stage) => format!("{game}-news-{stage}"),
        _ => format!("{game}-{:x}", showing.message.map_or(0, |replaced| replaced.0 % (1 << 60))),
    }
}
