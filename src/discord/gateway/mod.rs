//! Keeps one shard connected, through any outage, until the bot stops or no retry can help.
//!
//! serenity's client cannot do this job: it spins on a dead socket, ignores `resume_gateway_url`,
//! identifies every 5 s without end, and drops an event over any field that it does not expect.

mod dial;
mod pace;
mod session;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use dial::{Line, dial};
use pace::{Backoff, Identifies};
use reqwest::Url;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use session::{Conversation, Ending, Session, op};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::application::REJECTED_TOKEN;
use super::http::{Body, Failure, Http, Method, Route, Until};
use super::json::Field;
use super::{Complaints, Front, Link};
use crate::base::clock::MINUTE;
use crate::config::Token;

/// Not privileged. It tells the bot when a server has removed it.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// Identifies left untouched, so that a crash loop cannot spend the last and reset the token.
const SPARE_IDENTIFIES: u64 = 10;
const READY_WAIT: Duration = Duration::from_secs(10);
const RESUME_WAIT: Duration = Duration::from_millis(3500);
/// After this many failed resumes, one goes to the first address and is given a long time.
const LONG_SHOT: u32 = 75;
const LONG_SHOT_WAIT: Duration = Duration::from_secs(30);
/// Resumes that Discord may close on, in a row, before the session is given up.
const REBUFFS: u32 = 5;
/// A connection that lasted this long was sound, and the backoff starts over.
const STABLE: Duration = Duration::from_secs(5);

/// Discord's answer to "where, and how often, may I connect?".
pub struct Directions {
    address: Url,
    pub shards: u32,
    /// Discord's least time between two identifies, of any shards.
    spacing: Duration,
    identifies_left: u64,
    refill: Until,
}

impl Directions {
    pub async fn ask(http: &Http) -> Result<Directions, Failure> {
        let answer = http.send(Method::GET, Route::GatewayBot, &Body::default()).await?;
        let answer = Field::parse(&answer);
        let limit = answer.get("session_start_limit");
        Ok(Directions {
            address: dial::address(answer.get("url")).ok_or_else(|| Failure::Unreachable {
                cause: "the answer names no gateway, so it is not Discord's".to_owned(),
                sent: true,
            })?,
            shards: answer.get("shards").number().unwrap_or(1),
            spacing: Duration::from_secs(5)
                / limit.get("max_concurrency").number().unwrap_or(1).clamp(1, 1000),
            identifies_left: limit.get("remaining").number().unwrap_or(u64::MAX),
            refill: Until::after(limit.get("reset_after").number().unwrap_or(0.0) / 1000.0),
        })
    }

    /// Why the bot must not identify now, if it must not.
    pub fn shortage(&self) -> Option<String> {
        (self.identifies_left <= SPARE_IDENTIFIES).then(|| format!(
            "the bot has connected nearly as often today as Discord allows, and more would reset its token, so it waits {}. Find out what keeps restarting it.",
            self.refill
        ))
    }
}

pub struct Gateway {
    token: Token,
    first_address: Url,
    /// Held by the shard whose turn it is to identify, with when it may.
    turn: Mutex<(Directions, Instant)>,
}

/// What one shard remembers between connections.
struct Memory {
    session: Option<Session>,
    backoff: Backoff,
    identifies: Identifies,
    failed_resumes: u32,
    rebuffs: u32,
}

impl Gateway {
    pub fn new(directions: Directions, token: Token) -> Gateway {
        let first_address = directions.address.clone();
        Gateway { token, first_address, turn: Mutex::new((directions, Instant::now())) }
    }

    /// Returns an error only when trying again cannot help.
    pub async fn keep_connected(&self, front: &Arc<Front>, link: &Link) -> Result<()> {
        let mut memory = Memory {
            session: None,
            backoff: Backoff::default(),
            identifies: Identifies::new(link.shard.total),
            failed_resumes: 0,
            rebuffs: 0,
        };
        let mut complaints = Complaints::default();
        loop {
            let opening = self.open(&front.http, link, &mut memory);
            let Some(opened) = front.stopping.run_until_cancelled(opening).await else {
                return Ok(());
            };
            let (line, greeting, patience) = opened?;
            let mut talk = Conversation::new(front, link, &mut memory.session, line, patience);
            let ending = talk.hold(greeting).await;
            if let Some(uptime) = talk.up_since.map(|since| since.elapsed()) {
                (memory.failed_resumes, memory.rebuffs) = (0, 0);
                memory.identifies.note_uptime(uptime);
                if uptime > STABLE {
                    (memory.backoff, complaints) = Default::default();
                }
            }
            let cause = match ending {
                Ending::Stopped => return Ok(()),
                Ending::Lost(cause) => cause,
                Ending::Invalid => {
                    memory.session = None;
                    "Discord ended the session".to_owned()
                }
                Ending::Closed { code, reason } => {
                    check_curable(code, link)?;
                    memory.rebuffs += 1;
                    if matches!(code, 4007 | 4009) || memory.rebuffs > REBUFFS {
                        memory.session = None;
                    }
                    format!("Discord closed it with code {code} {reason}").trim_end().to_owned()
                }
            };
            if complaints.is_news(&cause) {
                tracing::warn!("shard {} lost the gateway, and reconnects: {cause}", link.shard);
            }
        }
    }

    /// A line to the gateway, the first thing to say on it, and how long its answer may take.
    async fn open(
        &self,
        http: &Http,
        link: &Link,
        memory: &mut Memory,
    ) -> Result<(Line, Value, Duration)> {
        let authorization = self.token.authorization();
        let token = authorization.trim_start_matches("Bot ");
        let Some(session) = &memory.session else {
            let line = self.wait_to_identify(http, link, memory).await?;
            let status = json!({"type": 4, "name": "~", "state": "/rps · /race new · /help"});
            let identify = json!({
                "token": token,
                "intents": INTENTS.bits(),
                "shard": [link.shard.number, link.shard.total],
                "properties": {"os": std::env::consts::OS, "browser": "rocknroll", "device": "rocknroll"},
                "presence": {"status": "online", "afk": false, "since": null, "activities": [status]},
            });
            // Hanging up before another identify is allowed would gain nothing.
            let patience = READY_WAIT.max(Until(memory.identifies.next()).left());
            return Ok((line, json!({"op": op::IDENTIFY, "d": identify}), patience));
        };
        memory.failed_resumes += 1;
        let long_shot = memory.failed_resumes.is_multiple_of(LONG_SHOT);
        let first = &self.first_address;
        let line = match session.address.as_ref().filter(|_| !long_shot) {
            Some(own) => dial(http, link, own, Some(first), &mut memory.backoff).await,
            None => dial(http, link, first, None, &mut memory.backoff).await,
        };
        let resume = json!({"token": token, "session_id": session.id, "seq": session.sequence});
        let patience = if long_shot { LONG_SHOT_WAIT } else { RESUME_WAIT };
        Ok((line, json!({"op": op::RESUME, "d": resume}), patience))
    }

    async fn wait_to_identify(
        &self,
        http: &Http,
        link: &Link,
        memory: &mut Memory,
    ) -> Result<Line> {
        sleep_until(memory.identifies.next()).await;
        let (directions, allowed) = &mut *self.turn.lock().await;
        sleep_until(*allowed).await;
        let (mut is_current, mut told) = (memory.identifies.is_first(), false);
        loop {
            // Other processes spend from the same budget. Without an answer, the old count serves.
            if !is_current && http.watch.outage().is_none() {
                match Directions::ask(http).await {
                    Ok(current) => *directions = current,
                    Err(Failure::Refused { status: 401, .. }) => bail!(REJECTED_TOKEN),
                    Err(_) => {}
                }
            }
            let Some(shortage) = directions.shortage() else { break };
            if !std::mem::replace(&mut told, true) {
                tracing::warn!("{shortage}");
            }
            sleep(directions.refill.left().clamp(Duration::from_secs(1), MINUTE)).await;
            is_current = false;
        }
        let line = dial(http, link, &directions.address, None, &mut memory.backoff).await;
        directions.identifies_left -= 1;
        *allowed = Instant::now() + directions.spacing;
        memory.identifies.note_identify();
        Ok(line)
    }
}

/// Fails on the close codes that Discord would only repeat.
fn check_curable(code: u16, link: &Link) -> Result<()> {
    match code {
        4004 => bail!(REJECTED_TOKEN),
        4010 => bail!(
            "Discord refused shard {} (close code 4010).\nThe cause is a wrong SHARDS: correct it, or leave it empty.",
            link.shard
        ),
        4011 => bail!(
            "the bot is in too many servers for its shards (close code 4011).\nRaise the total in SHARDS, or leave it empty, and start again."
        ),
        4012 => bail!(
            "Discord no longer offers this version of its gateway (close code 4012).\nUpgrade rocknroll."
        ),
        4013 | 4014 => bail!(
            "Discord refused the bot's intents (close code {code}), though it asks only for Guilds.\nCheck DISCORD_API_URL, or upgrade rocknroll."
        ),
        _ => Ok(()),
    }
}
