//! Answering an interaction: always, once, and within three seconds.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::Front;
use super::admission::Seat;
use super::http::{Body, Failure, Method, Route, code};
use super::inbound::Ticket;
use super::json::{Field, object};
use super::outbound::{self, Sending};
use super::screens::Handle;
use crate::base::ids::MessageId;
use crate::engine::Outcome;
use crate::ui::{
    Action, Answer, Language, Message, Reply, Request, Showing, Suggestion, Upkeep, Viewer, Words,
    say,
};

/// Work that takes longer is acknowledged first, and answered when it is done.
const LATE: Duration = Duration::from_millis(2300);

/// Discord's numbers for the kinds of answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Post = 4,
    Acknowledge = 6,
    Update = 7,
    Suggest = 8,
}

/// The message that an answer made or changed, where that is known.
type Sent = Result<Option<MessageId>, Failure>;

object!(Returned { id, resource, message });

/// The id of the message that Discord returned.
pub fn message_id(message: Field) -> Option<MessageId> {
    message.object::<Returned>().id.id().map(MessageId)
}

pub async fn note(text: Words, language: Language) -> Body {
    outbound::render(&Message { language, ..Message::note(text) }, Sending::New).await
}

/// One interaction on its way to an answer.
pub struct Exchange<'a> {
    front: &'a Arc<Front>,
    request: &'a Request,
    ticket: &'a Ticket,
    seat: &'a Seat,
    arrived: Instant,
    /// The callback was spent on an acknowledgement, so the answer goes through the token.
    late: bool,
    /// Why the token is dead. Discord holds requests to a dead one against the bot.
    dead: Option<Failure>,
}

impl<'a> Exchange<'a> {
    pub fn new(
        front: &'a Arc<Front>,
        request: &'a Request,
        ticket: &'a Ticket,
        seat: &'a Seat,
        arrived: Instant,
    ) -> Exchange<'a> {
        Exchange { front, request, ticket, seat, arrived, late: false, dead: None }
    }

    /// Does `work`, and acknowledges the interaction meanwhile if the time to answer runs short.
    pub async fn in_time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        if self.late {
            return work.await;
        }
        if let Ok(done) = timeout_at(self.arrived + LATE, &mut work).await {
            return done;
        }
        // Here and below, the rare paths are boxed to keep every interaction's future small.
        let (done, acknowledged) = tokio::join!(work, Box::pin(self.acknowledge()));
        self.front.report(acknowledged);
        done
    }

    pub async fn acknowledge(&mut self) -> Sent {
        self.late = true;
        let (kind, body) = match self.request.action {
            Action::Press { .. } => (Callback::Acknowledge, Body::default()),
            Action::Suggest { .. } => (Callback::Suggest, outbound::suggestions(Vec::new())),
            // Not a deferral, which would have to say now whether the answer will be private.
            Action::Command(_) => (Callback::Post, note(say!(working), self.ticket.language).await),
        };
        let sent = self.callback(kind, body, false).await;
        self.dead = sent.clone().err().filter(|failure| !failure.is_in_doubt());
        sent
    }

    pub async fn deliver(&mut self, Outcome { reply, changes }: Outcome) {
        let Some(Reply { answer, mut asides, turn: _held }) = reply else { return };
        let front = self.front;
        let (mut message, is_update) = match answer {
            Answer::Post(message) => (message, false),
            Answer::Update(message) => (message, true),
            Answer::Suggest(offered) => return Box::pin(self.suggest(offered)).await,
        };
        // Noted before the changes, so that the one which this answer shows starts no redraw.
        let sends = message.shows.is_none_or(|showing| {
            let may_yield = is_update && !self.late;
            front.screens.begin(showing.screen, showing.version, may_yield, front.now())
        });
        front.redraw(changes);

        let answered = if sends {
            front.add_warning(&mut message);
            let mut sent = self.send(&message, is_update).await;
            if let Some(refusal) = sent.as_ref().err().filter(|it| it.is_about_content()).cloned() {
                sent = Box::pin(self.send_again(&message, is_update, refusal, &mut asides)).await;
            }
            if let Some(showing) = message.shows {
                self.settle(showing, &sent, is_update).await;
            }
            front.report(sent)
        } else {
            front.report(Box::pin(self.acknowledge()).await)
        };
        for aside in asides.iter().filter(|_| answered.is_some()) {
            Box::pin(self.say_aside(aside)).await;
        }
    }

    async fn suggest(&self, offered: Vec<Suggestion>) {
        let offer =
            |offered| self.callback(Callback::Suggest, outbound::suggestions(offered), false);
        if !self.late {
            let sent = offer(offered).await;
            let refused = sent.as_ref().is_err_and(Failure::is_about_content);
            self.front.report(sent);
            if refused {
                self.front.report(offer(Vec::new()).await);
            }
        }
    }

    /// Names are the only words in a message that the bot did not choose, so it tries without them.
    async fn send_again(
        &mut self,
        message: &Message,
        is_update: bool,
        refusal: Failure,
        asides: &mut Vec<Message>,
    ) -> Sent {
        let (once, twice) = match refusal.is_filtered() {
            true => (say!(filtered), say!(filtered_twice)),
            false => (say!(refused), say!(refused_twice)),
        };
        let language = self.ticket.language;
        let [once, twice] = [once, twice].map(|it| Message { language, ..Message::note(it) });
        self.front.report::<()>(Err(refusal));
        let sent = self.send(&message.without_names(), is_update).await;
        match &sent {
            Ok(_) => asides.push(once),
            Err(failure) if failure.is_about_content() => {
                self.front.report(self.send(&twice, false).await);
            }
            Err(_) => {}
        }
        sent
    }

    async fn say_aside(&self, aside: &Message) {
        let body = outbound::render(aside, Sending::New).await;
        let sent = self.front.follow_up(&self.ticket.token, &body).await;
        let refused = sent.as_ref().is_err_and(Failure::is_about_content);
        self.front.report(sent);
        if refused {
            let body = outbound::render(&aside.without_names(), Sending::New).await;
            self.front.report(self.front.follow_up(&self.ticket.token, &body).await);
        }
    }

    /// Tells the bot and the screens what became of an answer that shows a game.
    async fn settle(&self, showing: Showing, sent: &Sent, is_update: bool) {
        let (front, screen) = (self.front, showing.screen);
        let message = sent.as_ref().ok().copied().flatten();
        let in_doubt = sent.as_ref().is_err_and(Failure::is_in_doubt);
        let followed_up = self.late && !is_update;
        let lasting = showing.upkeep != Upkeep::None;
        // Neither an old copy of the board nor an edit in place of news settles anything.
        let astray = is_update
            && (message < showing.message || matches!(showing.upkeep, Upkeep::Announce(_)));
        // Nothing can show whether a follow-up arrived. A redraw would post it again, so a game's
        // first message is taken to have.
        let presumed = in_doubt && followed_up && showing.message.is_none();
        let landed = sent.is_ok() && !astray || presumed;
        let handle = Handle {
            token: self.ticket.token.clone(),
            message,
            followed_up,
            since: front.now(),
            language: self.ticket.language,
            lasting,
        };
        if lasting && sent.is_ok() && showing.place.server.is_some() {
            front.screens.keep_messenger(showing.place.channel, handle.clone());
        }
        // With the token of a callback in doubt, a redraw finds the message if there is one.
        let may_be_there = landed || in_doubt && !is_update;
        if may_be_there && (message.is_some() || !followed_up) {
            if lasting && sent.is_ok() && !is_update && screen.viewer != Viewer::Channel {
                front.delete_private_view(screen);
            }
            front.screens.keep(screen, handle);
        }
        let tracked = lasting && screen.viewer == Viewer::Channel;
        if let Some(message) =
            message.filter(|&id| landed && tracked && Some(id) != showing.message)
        {
            Box::pin(front.adopt(showing, message)).await;
        }
        front.finish(screen, landed);
    }

    async fn send(&mut self, message: &Message, is_update: bool) -> Sent {
        let sending = if is_update { Sending::Again } else { Sending::New };
        let body = self.in_time(outbound::render(message, sending)).await;
        if let Some(failure) = &self.dead {
            return Err(failure.clone());
        }
        let (front, token) = (self.front, &self.ticket.token);
        let tracked = !is_update
            && !message.private
            && message.shows.is_some_and(|showing| showing.upkeep != Upkeep::None);
        let made = match (self.late, is_update) {
            (true, false) => return Box::pin(front.follow_up(token, &body)).await,
            (true, true) => Box::pin(self.ask_original(Method::PATCH, &body)).await?,
            (false, _) => {
                let kind = if is_update { Callback::Update } else { Callback::Post };
                self.callback(kind, body, tracked).await?
            }
        };
        Ok(match self.request.action {
            Action::Press { message, .. } if is_update => Some(message),
            _ if tracked && made.is_none() => {
                let found = Box::pin(self.ask_original(Method::GET, &Body::default())).await;
                front.report(found).flatten()
            }
            _ => made.filter(|_| tracked),
        })
    }

    async fn ask_original(&self, method: Method, body: &Body) -> Sent {
        let (application, token) = (self.front.application, &self.ticket.token);
        let route = Route::ByToken { application, token, follow_up: None };
        Ok(message_id(Field::parse(&self.front.http.send(method, route, body).await?)))
    }

    async fn callback(&self, kind: Callback, body: Body, with_response: bool) -> Sent {
        let route =
            Route::Callback { id: self.ticket.id, token: &self.ticket.token, with_response };
        let line = self.seat.lines.acquire().await;
        let sent = self.front.http.send(Method::POST, route, &body.into_callback(kind as u8)).await;
        drop(line);
        let made = match sent {
            Ok(receipt) if with_response => {
                let resource = Field::parse(&receipt).object::<Returned>().resource;
                message_id(resource.object::<Returned>().message)
            }
            Ok(_) => None,
            // An earlier try got through after all.
            Err(failure) if failure.code() == Some(code::ALREADY_ANSWERED) => None,
            // The token works only if the callback was applied, so using it settles the doubt.
            Err(doubt) if doubt.is_in_doubt() && kind != Callback::Suggest => {
                match Box::pin(self.ask_original(Method::GET, &Body::default())).await {
                    Ok(made) => made,
                    Err(Failure::Refused { status: 401 | 404, .. }) => {
                        return Err(Failure::Unreachable { cause: doubt.to_string(), sent: false });
                    }
                    Err(_) => return Err(doubt),
                }
            }
            Err(failure) => return Err(failure),
        };
        self.front.bot.metrics.answer_seconds.observe(self.arrived.elapsed().as_secs_f64());
        Ok(made)
    }
}
