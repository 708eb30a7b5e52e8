//! Ways to make the REST server misbehave.

use std::time::Duration;

use super::State;

#[derive(Clone, Copy)]
pub enum Mischief {
    /// Holds the request before acting on it.
    Delay(Duration),
    /// Neither acts nor answers.
    Hang,
    /// Answers with this status and error code, without acting.
    Fail(u16, u32),
    /// Acts, and then answers 502 all the same.
    LoseAnswer,
    /// Answers 429 with this many seconds to wait.
    Throttle(f64),
    /// The same, for the bot's global limit.
    ThrottleAll(f64),
    /// Acts, and then holds the answer.
    ConfirmAfter(Duration),
    /// Answers as Cloudflare does: with this status, a page, and perhaps the seconds to wait.
    Page(u16, Option<u32>),
    /// Sends the request on to this port of loopback.
    Redirect(u16),
}

pub struct Plan {
    matching: String,
    times: usize,
    mischief: Mischief,
}

impl State {
    /// Does `mischief` to the next `times` requests whose "METHOD path" holds `matching`.
    pub fn misbehave(&mut self, matching: &str, times: usize, mischief: Mischief) {
        self.mischief.push(Plan { matching: matching.to_owned(), times, mischief });
    }

    pub fn behave(&mut self) {
        self.mischief.clear();
    }

    pub(super) fn mischief_for(&mut self, request: &str) -> Option<Mischief> {
        let plan = self
            .mischief
            .iter_mut()
            .find(|plan| plan.times > 0 && request.contains(&plan.matching))?;
        plan.times -= 1;
        Some(plan.mischief)
    }
}
