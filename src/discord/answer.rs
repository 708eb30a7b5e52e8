//! Answering an interaction: always, once, and within three seconds.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all as sn;
use serenity::http::{LightMethod, Route};

use super::Front;
use super::http::{Body, Failure, code};
use super::outbound::{self, Sending};
use super::screens::Handle;
use crate::bot::Outcome;
use crate::chat::{
    Action, Answer, InteractionId, Message, MessageId, Reply, Request, Showing, Upkeep, Viewer,
};

/// Work that takes longer is acknowledged first, and answered when it is done.
const LATE: Duration = Duration::from_millis(2300);
const REMEMBERED: usize = 4096;

/// Discord's numbers for the kinds of answer.
#[derive(Clone, Copy)]
enum Callback {
    Post = 4,
    Acknowledge = 6,
    Update = 7,
    Suggest = 8,
}

/// The latest interactions. The database catches a repeat of one that wrote; this catches a
/// repeat of one that only read or failed, and saves a second answer that Discord would refuse.
#[derive(Default)]
pub struct Recent {
    order: VecDeque<InteractionId>,
    ids: HashSet<InteractionId>,
}

impl Recent {
    fn is_new(&mut self, id: InteractionId) -> bool {
        let new = self.ids.insert(id);
        if new {
            self.order.push_back(id);
        }
        if let Some(oldest) = self.order.pop_front_if(|_| self.ids.len() > REMEMBERED) {
            self.ids.remove(&oldest);
        }
        new
    }
}

/// As much of a message as the bot needs back.
#[derive(Deserialize)]
pub struct Sent {
    id: sn::MessageId,
    #[serde(default)]
    pub embeds: Vec<IgnoredAny>,
}

impl Sent {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.into())
    }
}

#[derive(Deserialize)]
struct Receipt {
    resource: Option<Resource>,
}

#[derive(Deserialize)]
struct Resource {
    message: Option<Sent>,
}

/// One interaction on its way to an answer.
struct Exchange<'a> {
    front: &'a Arc<Front>,
    request: &'a Request,
    token: String,
    arrived: Instant,
    /// The callback was spent on an acknowledgement, so the answer goes through the token.
    late: bool,
}

impl Front {
    pub(super) async fn answer(self: Arc<Self>, request: Request, token: String) {
        if !self.recent.lock().unwrap_or_else(PoisonError::into_inner).is_new(request.id) {
            return;
        }
        let mut exchange = Exchange {
            front: &self,
            request: &request,
            token,
            arrived: Instant::now(),
            late: false,
        };
        // Past this bound an overloaded bot stays silent, since even refusing costs memory.
        let Ok(_seat) = self.admitted.try_acquire() else {
            self.bot.metrics.overloads.inc();
            return;
        };
        let outcome = match self.working.try_acquire() {
            Ok(_turn) => exchange.in_time(self.bot.handle(&request)).await,
            Err(_) => {
                self.bot.metrics.overloads.inc();
                let reply = exchange.request.turn_down(
                    "I'm too busy right now, so nothing changed. Please try again in a moment.",
                );
                Outcome { reply: Some(reply), changes: Vec::new() }
            }
        };
        exchange.deliver(outcome).await;
    }
}

impl Exchange<'_> {
    /// Does `work`, and acknowledges the interaction meanwhile if the time to answer runs short.
    async fn in_time<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = std::pin::pin!(work);
        if self.late {
            return work.await;
        }
        if let Ok(done) = tokio::time::timeout_at((self.arrived + LATE).into(), &mut work).await {
            return done;
        }
        let acknowledge = async {
            match self.request.action {
                Action::Press { .. } => self.callback(Callback::Acknowledge, Body::default()).await,
                Action::Suggest { .. } => {
                    self.callback(Callback::Suggest, outbound::suggestions(Vec::new())).await
                }
                // Not a deferral, which would have to say now whether the answer will be private.
                Action::Command(_) => {
                    self.callback(
                        Callback::Post,
                        outbound::render(&Message::note("Working on it…"), Sending::New).await,
                    )
                    .await
                }
            }
        };
        let (done, acknowledged) = tokio::join!(work, acknowledge);
        self.front.report(acknowledged);
        self.late = true;
        done
    }

    async fn deliver(&mut self, Outcome { reply, changes }: Outcome) {
        let Some(Reply { answer, asides }) = reply else { return };
        let front = self.front;
        let (showing, is_update) = match &answer {
            Answer::Post(message) => (message.shows, false),
            Answer::Update(message) => (message.shows, true),
            Answer::Suggest(_) => (None, false),
        };
        // Noted before the changes, so that the one which this answer shows starts no redraw.
        let now = front.bot.clock.now();
        let sends = showing.is_none_or(|showing| {
            front.screens.begin(showing.screen, showing.version, is_update && !self.late, now)
        });
        front.redraw(changes);

        let sent = match answer {
            Answer::Update(_) if !sends => {
                self.callback(Callback::Acknowledge, Body::default()).await
            }
            Answer::Update(message) => self.update(&message).await,
            Answer::Post(message) => self.post(&message).await,
            Answer::Suggest(_) if self.late => Ok(None),
            Answer::Suggest(offered) => {
                self.callback(Callback::Suggest, outbound::suggestions(offered)).await
            }
        };
        let sent = front.report(sent);
        if let Some(showing) = showing.filter(|_| sends) {
            self.settle(showing, sent, is_update).await;
        }
        for aside in asides.iter().filter(|_| sent.is_some()) {
            front.report(self.follow_up(&outbound::render(aside, Sending::New).await).await);
        }
    }

    /// Tells the bot and the screens what became of an answer that shows a game.
    async fn settle(&self, showing: Showing, sent: Option<Option<MessageId>>, is_update: bool) {
        let front = self.front;
        let message = sent.flatten();
        let tracked = showing.upkeep != Upkeep::None && showing.screen.viewer == Viewer::Channel;
        // Neither an old copy of the board nor an edit in place of news settles anything.
        let astray = is_update
            && (message < showing.message || matches!(showing.upkeep, Upkeep::Announce(_)));
        let landed = sent.is_some() && !astray;
        if let Some(message) =
            message.filter(|&message| landed && tracked && Some(message) != showing.message)
        {
            front.adopt(showing, message).await;
        }
        let handle = (landed && (is_update || !self.late)).then(|| Handle {
            token: self.token.clone(),
            message,
            since: front.bot.clock.now(),
            lasting: showing.upkeep != Upkeep::None,
        });
        front.finish(showing.screen, landed, handle);
    }

    /// Returns the message's id, if the game needs to know it.
    async fn post(&mut self, message: &Message) -> Result<Option<MessageId>, Failure> {
        let body = self.in_time(outbound::render(message, Sending::New)).await;
        if self.late {
            return self.follow_up(&body).await.map(Some);
        }
        let tracked =
            message.shows.is_some_and(|showing| showing.upkeep != Upkeep::None) && !message.private;
        let body = Body { with_response: tracked, ..body };
        match self.callback(Callback::Post, body).await? {
            None if tracked => {
                let fetched = self
                    .front
                    .http
                    .send::<Sent>(
                        LightMethod::Get,
                        self.front.original(&self.token),
                        &Body::default(),
                    )
                    .await;
                Ok(self.front.report(fetched).map(|sent| sent.id()))
            }
            id => Ok(id),
        }
    }

    async fn update(&mut self, message: &Message) -> Result<Option<MessageId>, Failure> {
        let body = self.in_time(outbound::render(message, Sending::Again)).await;
        match self.late {
            true => drop(
                self.front
                    .http
                    .send::<IgnoredAny>(LightMethod::Patch, self.front.original(&self.token), &body)
                    .await?,
            ),
            false => drop(self.callback(Callback::Update, body).await?),
        }
        Ok(match self.request.action {
            Action::Press { message, .. } => Some(message),
            _ => None,
        })
    }

    async fn follow_up(&self, body: &Body) -> Result<MessageId, Failure> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.front.application,
            token: &self.token,
        };
        let sent: Sent = self.front.http.send(LightMethod::Post, route, body).await?;
        Ok(sent.id())
    }

    async fn callback(&self, kind: Callback, mut body: Body) -> Result<Option<MessageId>, Failure> {
        let data = std::mem::replace(&mut body.json, json!({"type": kind as u8}));
        if !data.is_null() {
            body.json["data"] = data;
        }
        let route = Route::InteractionResponse {
            interaction_id: sn::InteractionId::new(self.request.id.0 as u64),
            token: &self.token,
        };
        let receipt =
            match self.front.http.send::<Option<Receipt>>(LightMethod::Post, route, &body).await {
                // An earlier try got through after all.
                Err(failure) if failure.code() == Some(code::ALREADY_ANSWERED) => None,
                receipt => receipt?,
            };
        self.front.bot.metrics.answer_seconds.observe(self.arrived.elapsed().as_secs_f64());
        Ok(receipt.and_then(|receipt| receipt.resource?.message).map(|sent| sent.id()))
    }
}
