//! Remembers which version of each game Discord shows, to know when a message needs correcting.
//!
//! Sends that overlap can land in any order, so after them a message is only known to show the
//! oldest of their versions. If a newer one is wanted, one trailing redraw follows the last.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::chat::{Change, MessageId, Screen};
use crate::clock::{MINUTE, Time};

/// A minute short of Discord's fifteen.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);
/// Long enough for any answer that was overtaken to have been sent.
const LINGER: Duration = Duration::from_secs(5);
/// Between one screen's redraws, which keeps a busy bracket under Discord's limit on edits.
const REDRAW_GAP: Duration = Duration::from_secs(1);
/// With this many sends in flight, a further click leaves the drawing to the trailing redraw.
const CROWD: u32 = 2;
const NOTHING: i64 = -1;

/// An answered interaction's token, which edits its message even where the channel cannot be used.
/// It lives in memory only.
#[derive(Clone)]
pub struct Handle {
    pub token: String,
    pub message: Option<MessageId>,
    pub since: Time,
    /// Whether the game may change by itself, so that the token is worth keeping.
    pub lasting: bool,
}

#[derive(Default)]
pub struct Screens(Mutex<HashMap<Screen, Watch>>);

struct Watch {
    wanted: i64,
    /// The oldest version that the message may show once the sends in flight have landed.
    shown: i64,
    sending: u32,
    redrawing: bool,
    last_redraw: Time,
    touched: Time,
    handle: Option<Handle>,
}

impl Watch {
    /// Whether the caller should start a redraw. At most one caller at a time is told so.
    fn claim_redraw(&mut self) -> bool {
        let claimed = self.sending == 0 && !self.redrawing && self.shown < self.wanted;
        self.redrawing |= claimed;
        claimed
    }

    fn begin(&mut self, version: i64) {
        self.wanted = self.wanted.max(version);
        self.shown = if self.sending == 0 { version } else { self.shown.min(version) };
        self.sending += 1;
    }
}

impl Screens {
    fn with<T>(&self, screen: Screen, now: Time, work: impl FnOnce(&mut Watch) -> T) -> T {
        let mut watches = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let fresh = Watch {
            wanted: NOTHING,
            shown: NOTHING,
            sending: 0,
            redrawing: false,
            last_redraw: Time::default(),
            touched: now,
            handle: None,
        };
        let watch = watches.entry(screen).or_insert(fresh);
        watch.touched = now;
        work(watch)
    }

    /// Returns whether to start a redraw.
    pub fn want(&self, change: Change, now: Time) -> bool {
        self.with(change.screen, now, |watch| {
            watch.wanted = watch.wanted.max(change.version);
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

    /// Ends a send, which `landed` on the live message or not. Returns whether to start a redraw.
    pub fn finish(&self, screen: Screen, landed: bool, handle: Option<Handle>, now: Time) -> bool {
        self.with(screen, now, |watch| {
            watch.sending = watch.sending.saturating_sub(1);
            if !landed {
                watch.shown = NOTHING;
            }
            // Of two posts that land out of order, the newer message is the one that lives on.
            if let Some(handle) = handle.filter(|new| {
                watch
                    .handle
                    .as_ref()
                    .is_none_or(|old| new.message.is_none() || new.message >= old.message)
            }) {
                watch.handle = Some(handle);
            }
            let redraw = watch.claim_redraw();
            if !redraw && watch.sending == 0 && !watch.redrawing {
                watch.handle.take_if(|handle| !handle.lasting);
            }
            redraw
        })
    }

    pub fn earliest_redraw(&self, screen: Screen, now: Time) -> Time {
        self.with(screen, now, |watch| watch.last_redraw + REDRAW_GAP)
    }

    /// Starts a claimed redraw, before it reads the game, and gives it the token if one still
    /// works. It counts as shown even if it fails for good: the next change will ask again.
    pub fn begin_redraw(&self, screen: Screen, now: Time) -> Option<Handle> {
        self.with(screen, now, |watch| {
            watch.redrawing = false;
            watch.last_redraw = now;
            watch.begin(watch.wanted);
            watch.handle.clone().filter(|handle| now.since(handle.since) < TOKEN_LIFE)
        })
    }

    pub fn drop_handle(&self, screen: Screen, now: Time) {
        self.with(screen, now, |watch| watch.handle = None);
    }

    /// Forgets the screens that have settled, which is what keeps memory flat.
    pub fn sweep(&self, now: Time) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, watch| {
            let useful =
                watch.handle.as_ref().is_some_and(|handle| now.since(handle.since) < TOKEN_LIFE);
            useful || watch.sending > 0 || watch.redrawing || now.since(watch.touched) < LINGER
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{GameId, Viewer};

    const NOW: Time = Time(0);

    fn screen() -> Screen {
        Screen { game: GameId::new(NOW, 1), viewer: Viewer::Channel }
    }

    #[test]
    fn an_answer_that_shows_the_change_needs_no_redraw() {
        let screens = Screens::default();
        screens.begin(screen(), 1, true, NOW);
        assert!(!screens.want(Change { screen: screen(), version: 1 }, NOW));
        assert!(!screens.finish(screen(), true, None, NOW));
    }

    #[test]
    fn an_old_answer_sent_after_a_new_one_is_corrected() {
        let screens = Screens::default();
        let needs_redraw = [2, 1].map(|version| {
            screens.begin(screen(), version, true, NOW) && screens.finish(screen(), true, None, NOW)
        });
        assert_eq!(needs_redraw, [false, true]);
    }

    #[test]
    fn a_crowd_gets_two_sends_and_one_redraw() {
        let screens = Screens::default();
        assert_eq!(
            (1..=50).filter(|&version| screens.begin(screen(), version, true, NOW)).count(),
            2
        );
        assert_eq!([(); 2].map(|()| screens.finish(screen(), true, None, NOW)), [false, true]);
        screens.begin_redraw(screen(), NOW);
        assert!(!screens.finish(screen(), true, None, NOW));
        screens.sweep(NOW + LINGER);
        assert!(screens.0.lock().unwrap().is_empty());
    }
}
