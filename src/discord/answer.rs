//! Taking an interaction in: serving it, turning it away, or counting it as lost.

use std::fmt::Display;
use std::sync::Arc;

use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::admission::Seat;
use super::exchange::{Callback, Exchange, note};
use super::http::{ANSWER_WINDOW, Method, Route};
use super::inbound::{self, Inbound, Ticket};
use super::json::Field;
use super::lateness::Age;
use super::{Front, lock, outbound};
use crate::base::ids::UserId;
use crate::engine;
use crate::ui::{Request, Words, say};

/// Interactions waiting to be turned away, which costs little memory, but some.
const REFUSALS_WAITING: usize = 16_384;
const REFUSAL_LINES: usize = 128;
const TOO_LATE: &str = "it came after its three seconds, so it changed nothing";

/// Refusals have sockets of their own, so that a flood's cannot hold up any real answer.
pub struct Refusals {
    waiting: Arc<Semaphore>,
    lines: Semaphore,
}

impl Default for Refusals {
    fn default() -> Refusals {
        let waiting = Arc::new(Semaphore::new(REFUSALS_WAITING));
        Refusals { waiting, lines: Semaphore::new(REFUSAL_LINES) }
    }
}

impl Front {
    pub(super) fn receive(self: &Arc<Self>, payload: Field) {
        const EVENT: &str = "INTERACTION_CREATE";
        let arrived = Instant::now();
        let this_bot = self.own_user.get().copied().unwrap_or(UserId(self.application));
        let Some(Inbound { ticket, request, unseen }) = inbound::read(payload, this_bot) else {
            return self.note_unreadable(EVENT, "it has no id or token");
        };
        if !self.admission.is_new(ticket.id) {
            return;
        }
        let request = match request {
            Ok(request) => request,
            Err(why) => {
                self.note_unreadable(EVENT, why);
                return self.turn_away(ticket, say!(unreadable), arrived);
            }
        };
        let age = self.http.lateness.judge(ticket.id, arrived);
        if age == Age::Expired {
            return self.note_unanswered(&TOO_LATE);
        }
        if unseen {
            self.roll.note_access(request.asker.place.server, false);
        }
        match self.admission.seat(request.asker.place.scope()) {
            Some(seat) => {
                let serving = self.clone().serve(ticket, request, seat, age, arrived);
                self.tasks.spawn(Box::pin(serving));
            }
            None => {
                self.bot.metrics.overloads.inc();
                self.turn_away(ticket, say!(too_busy), arrived);
            }
        }
    }

    async fn serve(
        self: Arc<Self>,
        ticket: Ticket,
        mut request: Request,
        seat: Seat,
        age: Age,
        arrived: Instant,
    ) {
        // A player who sees "This interaction failed" must be able to count on nothing having moved.
        if let Err(block) = self.http.knock().await {
            return self.note_unanswered(&block);
        }
        self.vet_prize(&mut request).await;
        let mut exchange = Exchange::new(&self, &request, &ticket, &seat, arrived);
        if age == Age::Doubtful && !ticket.wants_suggestions {
            if Box::pin(exchange.acknowledge()).await.is_err() {
                return self.note_unanswered(&TOO_LATE);
            }
            self.http.lateness.was_timely(ticket.id, arrived);
        }
        if let Some(file) = request.file().filter(|_| engine::is_well_formed(&request)) {
            Box::pin(exchange.in_time(self.http.download(file))).await;
        }
        let outcome = exchange.in_time(self.bot.handle(&request)).await;
        exchange.deliver(outcome).await;
    }

    fn turn_away(self: &Arc<Self>, ticket: Ticket, why: Words, arrived: Instant) {
        const SWAMPED: &str = "too many came at once even to turn them all away";
        let Ok(waiting) = self.refusals.waiting.clone().try_acquire_owned() else {
            return self.note_unanswered(&SWAMPED);
        };
        let front = self.clone();
        self.tasks.spawn(async move {
            let _waiting = waiting;
            let line = timeout_at(arrived + ANSWER_WINDOW, front.refusals.lines.acquire()).await;
            match line {
                Ok(_line) => Box::pin(front.refuse(&ticket, why)).await,
                Err(_) => front.note_unanswered(&SWAMPED),
            }
        });
    }

    async fn refuse(&self, ticket: &Ticket, why: Words) {
        let body = match ticket.wants_suggestions {
            true => outbound::suggestions(Vec::new()).into_callback(Callback::Suggest as u8),
            false => note(why, ticket.language).await.into_callback(Callback::Post as u8),
        };
        let route = Route::Callback { id: ticket.id, token: &ticket.token, with_response: false };
        if let Err(failure) = self.http.send(Method::POST, route, &body).await {
            self.note_unanswered(&failure);
        }
    }

    fn note_unanswered(&self, why: &dyn Display) {
        let so_far = self.bot.metrics.unanswered.inc() + 1;
        if lock(&self.complaints).is_news(why) {
            tracing::warn!("an interaction went unanswered ({so_far} so far): {why}");
        }
    }
}
