//! One connection's conversation, from its identify or resume until something ends it.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde_json::json;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::dial::{self, Line};
use crate::discord::http::tidy;
use crate::discord::json::object;
use crate::discord::{Front, Link};

pub mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

/// Discord's own heartbeat would take over a minute to show a dead socket, and a throw has less
/// than that. So a quiet socket gets an early one, and has `ECHO` to show any sign of life.
const QUIET: Duration = Duration::from_secs(10);
const ECHO: Duration = Duration::from_secs(4);
const FAREWELL: Duration = Duration::from_millis(300);
/// Ends the session, and so shows the bot as offline at once.
const GOODBYE: u16 = 1000;
/// Any other code keeps it.
const BACK_SOON: u16 = 4000;

/// What it takes to resume.
pub struct Session {
    pub id: String,
    pub sequence: u64,
    pub address: Option<Url>,
}

pub enum Ending {
    Stopped,
    Closed {
        code: u16,
        reason: String,
    },
    /// Discord has forgotten the session.
    Invalid,
    Lost(String),
}

pub struct Conversation<'a> {
    front: &'a Arc<Front>,
    link: &'a Link,
    session: &'a mut Option<Session>,
    line: Line,
    /// How long READY or RESUMED may take, counted from the last event.
    patience: Duration,
    last_event: Instant,
    last_heard: Instant,
    next_heartbeat: Instant,
    /// When the oldest heartbeat that has no ACK was sent.
    unacknowledged: Option<Instant>,
    pub up_since: Option<Instant>,
}

object!(Packet { op, s, t, d });
object!(Ready { session_id, resume_gateway_url });

impl<'a> Conversation<'a> {
    pub fn new(
        front: &'a Arc<Front>,
        link: &'a Link,
        session: &'a mut Option<Session>,
        line: Line,
        patience: Duration,
    ) -> Conversation<'a> {
        let now = Instant::now();
        Conversation {
            front,
            link,
            session,
            patience,
            last_event: now,
            last_heard: now,
            next_heartbeat: now + line.heartbeat.mul_f64(rand::random()),
            line,
            unacknowledged: None,
            up_since: None,
        }
    }

    pub async fn hold(&mut self, greeting: serde_json::Value) -> Ending {
        let Err(ending) = self.listen(greeting).await;
        self.link.set_up(false);
        let code = if matches!(ending, Ending::Stopped) { GOODBYE } else { BACK_SOON };
        let socket = &mut self.line.socket;
        let farewell = async {
            let _ = socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await;
            // Dropping a socket with unread frames resets it, which can lose the close frame.
            while let Some(Ok(_)) = socket.next().await {}
        };
        let _ = timeout(FAREWELL, farewell).await;
        ending
    }

    async fn listen(
        &mut self,
        greeting: serde_json::Value,
    ) -> Result<std::convert::Infallible, Ending> {
        self.send(greeting).await?;
        let front = self.front;
        let mut stopping = pin!(front.stopping.cancelled());
        // Frames do not move the alarm, which would cost each a timer. It just rings early.
        let mut alarm = pin!(sleep_until(self.last_heard));
        loop {
            tokio::select! {
                biased;
                () = &mut stopping => return Err(Ending::Stopped),
                // Before the alarm, so that a process that was held up first reads what came meanwhile.
                frame = self.line.socket.next() => match frame {
                    Some(Ok(frame)) => self.hear(frame).await?,
                    Some(Err(error)) => return Err(Ending::Lost(tidy(&error.to_string()))),
                    None => return Err(Ending::Lost("the connection ended".to_owned())),
                },
                () = &mut alarm => alarm.as_mut().reset(self.tend().await?),
            }
            // In a flood there is always another frame, and the alarm gets no turn.
            if self.last_heard > self.next_heartbeat + self.line.heartbeat / 4 {
                self.next_heartbeat = self.last_heard + self.line.heartbeat;
                self.beat().await?;
            }
        }
    }

    async fn hear(&mut self, frame: Frame) -> Result<(), Ending> {
        self.last_heard = Instant::now();
        let packet: Packet = match &frame {
            Frame::Text(text) => serde_json::from_str(text).unwrap_or_default(),
            Frame::Binary(bytes) => serde_json::from_slice(bytes).unwrap_or_default(),
            Frame::Close(Some(CloseFrame { code, reason })) => {
                return Err(Ending::Closed { code: code.into(), reason: tidy(reason) });
            }
            Frame::Close(None) => return Err(Ending::Lost("closed with no code".to_owned())),
            _ => return Ok(()),
        };
        match packet.op.number() {
            Some(op::DISPATCH) => self.dispatch(&packet),
            Some(op::HEARTBEAT) => self.beat().await?,
            Some(op::HEARTBEAT_ACK) => self.unacknowledged = None,
            Some(op::INVALID_SESSION) if !packet.d.is_true() => return Err(Ending::Invalid),
            Some(op::RECONNECT | op::INVALID_SESSION) => {
                return Err(Ending::Lost("Discord asked it to reconnect".to_owned()));
            }
            Some(_) => {}
            None => self.front.note_unreadable("frame", "it is not one of the gateway's packets"),
        }
        Ok(())
    }

    fn dispatch(&mut self, packet: &Packet) {
        self.last_event = self.last_heard;
        let event = packet.t.text().unwrap_or_default();
        if event == "READY" {
            let ready: Ready = packet.d.object();
            *self.session = ready.session_id.text().map(|id| Session {
                id: id.into_owned(),
                sequence: 0,
                address: dial::address(ready.resume_gateway_url),
            });
        }
        if let (Some(session), Some(sequence)) = (&mut self.session, packet.s.number()) {
            session.sequence = session.sequence.max(sequence);
        }
        self.front.hear(self.link, &event, packet.d);
        if event == "READY" || event == "RESUMED" {
            self.up_since.get_or_insert(self.last_heard);
            self.link.set_up(true);
        }
    }

    /// Sends a heartbeat if one is due, and judges the silences. Returns when to do so again.
    async fn tend(&mut self) -> Result<Instant, Ending> {
        let now = Instant::now();
        let ready_by = self.up_since.is_none().then_some(self.last_event + self.patience);
        if ready_by.is_some_and(|limit| now >= limit) {
            return Err(Ending::Lost("Discord did not start or resume the session".to_owned()));
        }
        if self.ack_by().is_some_and(|limit| now >= limit) {
            return Err(Ending::Lost("a heartbeat got no answer".to_owned()));
        }
        if now >= self.next_heartbeat {
            self.next_heartbeat = now + self.line.heartbeat;
            self.beat().await?;
        } else if self.unacknowledged.is_none() && now >= self.last_heard + QUIET {
            self.beat().await?;
        }
        let early = self.ack_by().unwrap_or(self.last_heard + QUIET);
        Ok(ready_by.into_iter().fold(self.next_heartbeat.min(early), Instant::min))
    }

    /// On a busy socket an ACK may queue behind events, so it has until the next heartbeat.
    fn ack_by(&self) -> Option<Instant> {
        let sent = self.unacknowledged?;
        Some((sent.max(self.last_heard) + ECHO).min(sent + self.line.heartbeat))
    }

    async fn beat(&mut self) -> Result<(), Ending> {
        self.unacknowledged.get_or_insert_with(Instant::now);
        let sequence = self.session.as_ref().map(|session| session.sequence);
        self.send(json!({"op": op::HEARTBEAT, "d": sequence})).await
    }

    async fn send(&mut self, packet: serde_json::Value) -> Result<(), Ending> {
        match timeout(ECHO, self.line.socket.send(Frame::Text(packet.to_string()))).await {
            Ok(sent) => sent.map_err(|error| Ending::Lost(tidy(&error.to_string()))),
            Err(_) => Err(Ending::Lost("the connection takes nothing more".to_owned())),
        }
    }
}
