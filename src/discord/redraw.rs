//! When to bring a game's message up to date without an answer: after a deadline, a crowd or a
//! failure. `board` does the sending.

use std::sync::Arc;
use std::time::Duration;

use super::Front;
use super::http::{Failure, PATIENCE, code};
use super::screens::Next;
use crate::game::{Trouble, Unreadable};
use crate::ui::{self, Change, Screen, Showing, Upkeep, Viewer};

/// A game's last move has no later one to correct it, so its redraw outlasts a short fault.
const REDRAW_TRIES: u32 = 3;
const REDRAW_AGAIN: Duration = Duration::from_secs(5);

/// What came of one try.
enum Verdict {
    /// It is on show, or never can be.
    Done,
    Again,
    /// Not before this long has passed, and Discord answers.
    After(Duration),
    /// Trying again with the same game would end the same way.
    Failed,
}

impl Front {
    pub(super) fn redraw(self: &Arc<Self>, changes: Vec<Change>) {
        for change in changes {
            if self.screens.want(change, self.now()) {
                self.start_redraw(change.screen);
            }
        }
        self.start_errands();
    }

    /// Ends a send, and starts the trailing redraw if this was the last and left the screen behind.
    pub(super) fn finish(self: &Arc<Self>, screen: Screen, landed: bool) {
        match self.screens.finish(screen, landed, self.now()) {
            Next::Redraw => self.start_redraw(screen),
            Next::Settled(version) => self.bot.settled(screen, version),
            Next::Nothing => {}
        }
    }

    /// Forgets the screens that have settled, and takes up the redraws that were put off.
    pub(super) fn sweep(self: &Arc<Self>) {
        let reachable = self.http.watch.outage().is_none();
        for screen in self.screens.sweep(self.now(), reachable) {
            self.start_redraw(screen);
        }
    }

    fn start_redraw(self: &Arc<Self>, screen: Screen) {
        let front = self.clone();
        self.tasks.spawn(async move {
            let screens = &front.screens;
            front.pause(screens.redraw_gap(screen, front.now())).await;
            screens.begin_redraw(screen, front.now());
            for tries_left in (0..REDRAW_TRIES).rev() {
                match front.draw_latest(screen, tries_left == 0).await {
                    Verdict::Again if tries_left > 0 => {
                        front.pause(REDRAW_AGAIN).await;
                        continue;
                    }
                    Verdict::Again => screens.back_off(screen, front.now()),
                    Verdict::After(wait) => screens.put_off(screen, Some(wait), front.now()),
                    Verdict::Failed => screens.put_off(screen, None, front.now()),
                    Verdict::Done => {}
                }
                break;
            }
            front.finish(screen, true);
        });
    }

    async fn draw_latest(self: &Arc<Self>, screen: Screen, last_try: bool) -> Verdict {
        if self.http.watch.outage().is_some() {
            return Verdict::After(Duration::ZERO);
        }
        let complain = |error: &dyn std::fmt::Display| {
            self.bot.metrics.failed_sends.inc();
            tracing::warn!("game {} could not be redrawn: {error}", screen.game);
        };
        let mut message = match self.bot.show(screen).await {
            Ok(Some(message)) => message,
            Ok(None) => return Verdict::Done,
            Err(error) => {
                complain(&error);
                let may_pass =
                    matches!(&error, ui::Error::Failed(cause) if !cause.is::<Unreadable>());
                return if may_pass { Verdict::Again } else { Verdict::Done };
            }
        };
        let Some(showing) = message.shows else { return Verdict::Done };
        // Only a token, which a restart loses, can change a private message.
        if let (Upkeep::Awaited, Viewer::Player(player)) = (showing.upkeep, screen.viewer)
            && self.screens.handle(screen, self.now()).is_none()
        {
            self.halt(showing, Trouble::OutOfReach(player)).await;
            return Verdict::Done;
        }
        if let Some(handle) = self.screens.handle(screen, self.now()).filter(|_| message.private) {
            message.language = handle.language;
        }
        self.add_warning(&mut message);
        let mut drawn = self.put_on_show(&message, showing).await;
        if let Some(refusal) = drawn.as_ref().err().filter(|it| it.is_about_content()) {
            complain(refusal);
            drawn = self.put_on_show(&message.without_names(), showing).await;
        }
        let Err(failure) = drawn else { return Verdict::Done };
        complain(&failure);
        let (verdict, trouble) = self.judge(&failure, last_try).await;
        if let Some(trouble) = trouble {
            self.halt(showing, trouble).await;
        }
        verdict
    }

    /// What to do about a failure, and what to tell the game so that it does not play on unseen.
    async fn judge(&self, failure: &Failure, last_try: bool) -> (Verdict, Option<Trouble>) {
        let unseen = Some(Trouble::Forbidden);
        match failure {
            _ if failure.code() == Some(code::UNKNOWN_CHANNEL) => {
                (Verdict::Done, Some(Trouble::ChannelGone))
            }
            _ if failure.is_forbidden() => (Verdict::Done, unseen),
            Failure::Refused { status: ..429, .. } => (Verdict::Failed, unseen),
            Failure::Throttled { until, .. } if until.left() > PATIENCE => {
                (Verdict::After(until.left()), unseen)
            }
            // An outage holds every game's deadlines, so none needs telling.
            Failure::Blocked { .. } => (Verdict::After(Duration::ZERO), None),
            _ if !last_try => (Verdict::Again, None),
            _ if self.http.watch.outage().is_some() || !self.http.look().await => {
                (Verdict::After(Duration::ZERO), None)
            }
            _ => (Verdict::Again, unseen),
        }
    }

    async fn halt(self: &Arc<Self>, showing: Showing, trouble: Trouble) {
        match self.bot.cannot_show(showing, trouble).await {
            Ok(mut changes) => {
                changes.retain(|change| change.screen != showing.screen);
                self.redraw(changes);
            }
            Err(error) => {
                tracing::warn!("game {} could not be halted: {error}", showing.screen.game)
            }
        }
    }
}
