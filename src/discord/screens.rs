//! Remembers which version of each game Discord shows, to know when a message needs correcting.
//!
//! Sends that overlap can land in any order, so after them a message is only known to show the
//! oldest of their versions. If a newer one is wanted, one trailing redraw follows the last.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::lock;
use crate::base::clock::{MINUTE, Time};
use crate::base::ids::{ChannelId, MessageId};
use crate::ui::{Change, Language, Screen, Viewer};

/// A minute short of Discord's fifteen.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);
/// Long enough for any answer that was overtaken to have been sent.
const LINGER: Duration = Duration::from_secs(5);
/// Between one screen's redraws, which keeps a busy bracket under Discord's limit on edits.
const REDRAW_GAP: Duration = Duration::from_secs(1);
/// With this many sends in flight, a further click leaves the drawing to the trailing redraw.
const CROWD: u32 = 2;
/// A redraw that keeps failing waits a minute, then two, and so on, this many times.
const BACK_OFFS: u32 = 6;
const NOTHING: i64 = -1;

/// An answered interaction's token, which edits its message even where the channel cannot be used.
/// It lives in memory only.
#[derive(Clone)]
pub struct Handle {
    pub token: Arc<str>,
    pub message: Option<MessageId>,
    /// The message is a follow-up, and not the interaction's own.
    pub followed_up: bool,
    pub since: Time,
    /// The language of whoever clicked, which a private message keeps.
    pub language: Language,
    /// Whether the game may change by itself, so that the token is worth keeping.
    pub lasting: bool,
}

impl Handle {
    fn works(&self, now: Time) -> bool {
        now.since(self.since) < TOKEN_LIFE
    }
}

/// What follows the end of a send.
#[derive(Debug, PartialEq)]
pub enum Next {
    Redraw,
    /// The screen shows this version, or never can, and nothing is in flight.
    Settled(i64),
    Nothing,
}

#[derive(Default)]
pub struct Screens {
    watches: Mutex<HashMap<Screen, Watch>>,
    /// Each channel's latest token.
    messengers: Mutex<HashMap<ChannelId, Handle>>,
}

#[derive(Default)]
struct Watch {
    wanted: i64,
    /// The oldest version that the message may show once the sends in flight have landed.
    shown: i64,
    /// The database lists it as unshown, so the bot wants to hear when it has settled.
    changed: bool,
    sending: u32,
    redrawing: bool,
    last_redraw: Option<Time>,
    /// The last redraw failed, so `shown` only says what not to try again at once.
    behind: bool,
    try_again: Option<Time>,
    back_offs: u32,
    touched: Time,
    handle: Option<Handle>,
    /// Those of older messages, which are about to be deleted.
    replaced: Vec<Handle>,
}

impl Watch {
    /// Whether the caller should start a redraw. At most one caller at a time is told so.
    fn claim_redraw(&mut self) -> bool {
        let claimed = self.is_still() && self.shown < self.wanted;
        self.redrawing |= claimed;
        claimed
    }

    fn is_still(&self) -> bool {
        self.sending == 0 && !self.redrawing
    }

    fn begin(&mut self, version: i64) {
        self.wanted = self.wanted.max(version);
        self.shown = if self.sending == 0 { version } else { self.shown.min(version) };
        self.sending += 1;
        (self.behind, self.try_again) = (false, None);
    }
}

impl Screens {
    fn with<T>(&self, screen: Screen, now: Time, work: impl FnOnce(&mut Watch) -> T) -> T {
        let mut watches = lock(&self.watches);
        let fresh = || Watch { wanted: NOTHING, shown: NOTHING, ..Watch::default() };
        let watch = watches.entry(screen).or_insert_with(fresh);
        watch.touched = now;
        work(watch)
    }

    /// Returns whether to start a redraw.
    pub fn want(&self, change: Change, now: Time) -> bool {
        self.with(change.screen, now, |watch| {
            (watch.wanted, watch.changed) = (watch.wanted.max(change.version), true);
            watch.claim_redraw()
        })
    }

    /// Notes a send that is about to be made, unless it `may_yield` and there is a crowd.
    /// Returns whether to make it.
    pub fn begin(&self, screen: Screen, version: i64, may_yield: bool, now: Time) -> bool {
        self.with(screen, now, |watch| {
            let yields = may_yield && watch.sending >= CROWD;
            watch.wanted = watch.wanted.max(version);
            if !yields {
                watch.begin(version);
            }
            !yields
        })
    }

    /// Ends a send, which `landed` on the live message or not.
    pub fn finish(&self, screen: Screen, landed: bool, now: Time) -> Next {
        self.with(screen, now, |watch| {
            watch.sending = watch.sending.saturating_sub(1);
            if !landed {
                watch.shown = NOTHING;
            }
            if watch.claim_redraw() {
                return Next::Redraw;
            }
            if !watch.is_still() || watch.behind {
                return Next::Nothing;
            }
            watch.back_offs = 0;
            watch.handle.take_if(|handle| !handle.lasting);
            if std::mem::take(&mut watch.changed) {
                Next::Settled(watch.shown)
            } else {
                Next::Nothing
            }
        })
    }

    /// How long a claimed redraw must wait.
    pub fn redraw_gap(&self, screen: Screen, now: Time) -> Duration {
        let last = self.with(screen, now, |watch| watch.last_redraw);
        last.map_or(Duration::ZERO, |last| REDRAW_GAP.saturating_sub(now.since(last)))
    }

    /// Starts a claimed redraw, before it reads the game.
    pub fn begin_redraw(&self, screen: Screen, now: Time) {
        self.with(screen, now, |watch| {
            watch.redrawing = false;
            watch.last_redraw = Some(now);
            watch.begin(watch.wanted);
        });
    }

    /// Notes that a redraw failed. It is tried again after `wait`, or else at the next change.
    pub fn put_off(&self, screen: Screen, wait: Option<Duration>, now: Time) {
        self.with(screen, now, |watch| {
            (watch.behind, watch.try_again) = (true, wait.map(|wait| now + wait));
        });
    }

    /// Puts a redraw off for longer each time.
    pub fn back_off(&self, screen: Screen, now: Time) {
        let times = self.with(screen, now, |watch| {
            watch.back_offs += 1;
            watch.back_offs
        });
        self.put_off(screen, (times <= BACK_OFFS).then(|| MINUTE * (1 << (times - 1))), now);
    }

    pub fn keep(&self, screen: Screen, new: Handle) {
        let mut watches = lock(&self.watches);
        let Some(watch) = watches.get_mut(&screen) else { return };
        // Of two posts that land out of order, the newer message is the one that lives on.
        let (kept, other) = match watch.handle.take() {
            Some(old) if new.message.is_some() && new.message < old.message => (old, Some(new)),
            old => (new, old),
        };
        watch.replaced.extend(other.filter(|other| {
            screen.viewer == Viewer::Channel
                && other.message.is_some_and(|id| Some(id) != kept.message)
        }));
        watch.handle = Some(kept);
    }

    /// The token of the screen's newest message, if it still works.
    pub fn handle(&self, screen: Screen, now: Time) -> Option<Handle> {
        self.with(screen, now, |watch| watch.handle.clone().filter(|handle| handle.works(now)))
    }

    pub fn drop_handle(&self, screen: Screen, now: Time) {
        self.with(screen, now, |watch| watch.handle = None);
    }

    /// Gives up the token of a message that is to be deleted.
    pub fn take_handle(&self, screen: Screen, message: MessageId, now: Time) -> Option<Handle> {
        let is_its = |handle: &mut Handle| handle.message == Some(message);
        let handle = self.with(screen, now, |watch| {
            watch.handle.take_if(is_its).or(watch.replaced.extract_if(.., is_its).last())
        });
        handle.filter(|handle| handle.works(now))
    }

    pub fn keep_messenger(&self, channel: ChannelId, handle: Handle) {
        lock(&self.messengers).insert(channel, handle);
    }

    pub fn take_messenger(&self, channel: ChannelId, now: Time) -> Option<Handle> {
        lock(&self.messengers).remove(&channel).filter(|handle| handle.works(now))
    }

    /// Forgets the screens that have settled, which is what keeps memory flat. If Discord is
    /// `reachable`, claims and returns the redraws that were put off until now.
    pub fn sweep(&self, now: Time, reachable: bool) -> Vec<Screen> {
        lock(&self.messengers).retain(|_, handle| handle.works(now));
        let mut due = Vec::new();
        lock(&self.watches).retain(|&screen, watch| {
            if reachable && watch.is_still() && watch.try_again.is_some_and(|at| at <= now) {
                watch.redrawing = true;
                due.push(screen);
            }
            watch.replaced.retain(|handle| handle.works(now));
            watch.handle.as_ref().is_some_and(|handle| handle.works(now))
                || !watch.is_still()
                || watch.try_again.is_some()
                || now.since(watch.touched) < LINGER
        });
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::GameId;

    const NOW: Time = Time(0);

    fn screen() -> Screen {
        Screen { game: GameId::new(NOW, 1), viewer: Viewer::Channel }
    }

    #[test]
    fn an_answer_that_shows_the_change_needs_no_redraw() {
        let screens = Screens::default();
        screens.begin(screen(), 1, true, NOW);
        assert!(!screens.want(Change { screen: screen(), version: 1 }, NOW));
        assert_eq!(screens.finish(screen(), true, NOW), Next::Settled(1));
    }

    #[test]
    fn an_old_answer_sent_after_a_new_one_is_corrected() {
        let screens = Screens::default();
        let next = [2, 1].map(|version| {
            screens.begin(screen(), version, true, NOW);
            screens.finish(screen(), true, NOW)
        });
        assert_eq!(next, [Next::Nothing, Next::Redraw]);
    }

    #[test]
    fn a_crowd_gets_two_sends_and_one_redraw() {
        let screens = Screens::default();
        assert_eq!(
            (1..=50).filter(|&version| screens.begin(screen(), version, true, NOW)).count(),
            2
        );
        screens.want(Change { screen: screen(), version: 50 }, NOW);
        let next = [(); 2].map(|()| screens.finish(screen(), true, NOW));
        assert_eq!(next, [Next::Nothing, Next::Redraw]);
        screens.begin_redraw(screen(), NOW);
        assert_eq!(screens.finish(screen(), true, NOW), Next::Settled(50));
        screens.sweep(NOW + LINGER, true);
        assert!(lock(&screens.watches).is_empty());
    }

    #[test]
    fn a_redraw_that_was_put_off_is_unsettled_until_its_time_comes_and_discord_answers() {
        let screens = Screens::default();
        screens.want(Change { screen: screen(), version: 1 }, NOW);
        screens.begin_redraw(screen(), NOW);
        screens.back_off(screen(), NOW);
        assert_eq!(screens.finish(screen(), true, NOW), Next::Nothing);
        let sweeps = [(LINGER, true), (MINUTE, false), (MINUTE, true), (MINUTE, true)];
        assert_eq!(sweeps.map(|(wait, up)| screens.sweep(NOW + wait, up).len()), [0, 0, 1, 0]);
        screens.begin_redraw(screen(), NOW + MINUTE);
        assert_eq!(screens.finish(screen(), true, NOW + MINUTE), Next::Settled(1));
    }
}
