//! Sends serenity's requests with timeouts, Discord's rate limits and a bounded number of tries.
//!
//! serenity's own sender cannot do this job: with its limiter on it ignores `DISCORD_API_URL`,
//! retries for ever and lets one throttled game stall the rest; with it off it drops `retry_after`.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::{Instant, sleep_until};

use crate::config::Token;

const TRIES: u32 = 4;
/// An interaction is dead after 3 s, so there is no use in waiting longer to answer it.
const ANSWER_WINDOW: Duration = Duration::from_secs(3);
const WINDOW: Duration = Duration::from_secs(60);
const TIMEOUT: Duration = Duration::from_secs(5);
/// 40 a second after a burst of 8 stays under Discord's global 50 in any one second.
const GLOBAL_GAP: Duration = Duration::from_millis(25);
const GLOBAL_BURST: u32 = 8;

/// Discord's error codes, as far as the bot tells them apart.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const TOO_MANY_OLD_EDITS: u32 = 30046;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSION: u32 = 50013;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
}

/// Holds no address, since an interaction's address contains its token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status} (code {code})")]
    Refused { status: u16, code: u32 },
    #[error("{0}")]
    Unreachable(String),
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        match self {
            Failure::Refused { code, .. } => Some(*code),
            Failure::Unreachable(_) => None,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        Failure::Unreachable(anyhow::Error::from(error.without_url()).root_cause().to_string())
    }
}

#[derive(Default)]
pub struct Body {
    pub json: serde_json::Value,
    pub file: Option<CreateAttachment>,
    /// Asks a callback to return the message that it made.
    pub with_response: bool,
}

pub struct Http {
    client: reqwest::Client,
    token: Token,
    origin: Option<String>,
    limits: Mutex<Limits>,
}

struct Limits {
    /// By route: how many more requests it takes before the moment when it resets.
    buckets: HashMap<String, (u32, Instant)>,
    next_global: Instant,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

impl Http {
    pub fn new(token: Token, origin: Option<String>) -> anyhow::Result<Http> {
        let mut client = reqwest::Client::builder()
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(32);
        if origin.is_some() {
            client = client.no_proxy();
        }
        let limits = Limits { buckets: HashMap::new(), next_global: Instant::now() };
        Ok(Http { client: client.build()?, token, origin, limits: Mutex::new(limits) })
    }

    /// Sends a request and reads its answer as `T`. An empty answer reads as JSON's `null`.
    pub async fn send<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Body,
    ) -> Result<T, Failure> {
        let is_answer = matches!(route, Route::InteractionResponse { .. });
        let (bucket, global) = match route {
            Route::ChannelMessage { channel_id, .. } | Route::ChannelMessages { channel_id } => {
                (format!("{method:?} {channel_id}"), true)
            }
            Route::InteractionResponse { token, .. } => (format!("answer {token}"), false),
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => (token.to_owned(), false),
            _ => (route.path().into_owned(), true),
        };
        let give_up = Instant::now() + if is_answer { ANSWER_WINDOW } else { WINDOW };
        let mut tries = 0;
        loop {
            tries += 1;
            self.wait_for_room(&bucket, global, give_up).await?;
            let (failure, wait) = match self
                .attempt(method, route, body, if is_answer { ANSWER_WINDOW } else { TIMEOUT })
                .await
            {
                Err(failure) => (failure, None),
                Ok((status, headers, bytes)) => {
                    self.note_headers(&bucket, &headers);
                    if (200..300).contains(&status) {
                        let json = if bytes.is_empty() { b"null" } else { &bytes[..] };
                        return serde_json::from_slice(json).map_err(|_| {
                            Failure::Unreachable("the answer was not Discord's".to_owned())
                        });
                    }
                    let complaint: Complaint = serde_json::from_slice(&bytes).unwrap_or_default();
                    let failure = Failure::Refused { status, code: complaint.code };
                    match status {
                        429 if complaint.code != code::TOO_MANY_OLD_EDITS => {
                            (failure, Some(self.note_throttle(&bucket, &complaint, &headers)))
                        }
                        500.. => (failure, None),
                        _ => return Err(failure),
                    }
                }
            };
            let again = wait.unwrap_or_else(|| {
                Instant::now() + Duration::from_millis(100) * 3_u32.pow(tries - 1)
            });
            if tries == TRIES || again >= give_up {
                return Err(failure);
            }
            sleep_until(again).await;
        }
    }

    async fn attempt(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: &Body,
        timeout: Duration,
    ) -> Result<(u16, HeaderMap, Vec<u8>), Failure> {
        let json = (!body.json.is_null()).then(|| body.json.to_string());
        let request = Request::new(route, method)
            .params(body.with_response.then(|| vec![("with_response", "true".to_owned())]));
        let request = match &body.file {
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file.clone()]),
                fields: Vec::new(),
                payload_json: json,
            })),
            None => request.body(json.map(String::into_bytes)),
        };
        // A big export gets a further second for every 200 kB.
        let upload =
            Duration::from_micros(body.file.as_ref().map_or(0, |file| file.data.len() as u64 * 5));
        let request =
            request.build(&self.client, &self.token.authorization(), self.origin.as_deref());
        let request = request
            .map_err(|_| Failure::Unreachable("the request could not be built".to_owned()))?;
        let mut response = request.timeout(timeout + upload).send().await?;
        let headers = std::mem::take(response.headers_mut());
        Ok((response.status().as_u16(), headers, response.bytes().await?.into()))
    }

    fn limits(&self) -> MutexGuard<'_, Limits> {
        self.limits.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// No lock is held while waiting, so one throttled route delays no other.
    async fn wait_for_room(
        &self,
        bucket: &str,
        global: bool,
        give_up: Instant,
    ) -> Result<(), Failure> {
        let reset = self.limits().take(bucket);
        wait_until(reset, give_up).await?;
        let turn = global.then(|| self.limits().take_global(give_up)).flatten();
        wait_until(turn, give_up).await
    }

    fn note_headers(&self, bucket: &str, headers: &HeaderMap) {
        if let (Some(remaining), Some(after)) =
            (header(headers, "x-ratelimit-remaining"), header(headers, "x-ratelimit-reset-after"))
        {
            self.set_bucket(bucket, remaining as u32, from_now(after));
        }
    }

    /// Returns when to try again.
    fn note_throttle(&self, bucket: &str, complaint: &Complaint, headers: &HeaderMap) -> Instant {
        let again = from_now(
            complaint.retry_after.or_else(|| header(headers, "retry-after")).unwrap_or(1.0),
        );
        self.set_bucket(bucket, 0, again);
        if complaint.global {
            self.limits().next_global = again + GLOBAL_GAP * GLOBAL_BURST;
        }
        again
    }

    fn set_bucket(&self, bucket: &str, remaining: u32, reset: Instant) {
        let buckets = &mut self.limits().buckets;
        // Every interaction has a bucket of its own, so spent ones must go.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, (_, reset)| *reset > Instant::now());
        }
        buckets.insert(bucket.to_owned(), (remaining, reset));
    }
}

impl Limits {
    /// Uses up one of a route's requests, or says when it has more.
    fn take(&mut self, bucket: &str) -> Option<Instant> {
        let (remaining, reset) = self.buckets.get_mut(bucket)?;
        let spent = *remaining == 0;
        *remaining = remaining.saturating_sub(1);
        spent.then_some(*reset)
    }

    /// Books a turn under the global limit, unless it would come too late to use.
    fn take_global(&mut self, give_up: Instant) -> Option<Instant> {
        let booked = self.next_global.max(Instant::now());
        if booked < give_up {
            self.next_global = booked + GLOBAL_GAP;
        }
        booked.checked_sub(GLOBAL_GAP * GLOBAL_BURST)
    }
}

async fn wait_until(moment: Option<Instant>, give_up: Instant) -> Result<(), Failure> {
    match moment {
        Some(moment) if moment >= give_up => return Err(Failure::Refused { status: 429, code: 0 }),
        Some(moment) if moment > Instant::now() => sleep_until(moment).await,
        _ => {}
    }
    Ok(())
}

fn header(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn from_now(seconds: f64) -> Instant {
    Instant::now() + Duration::try_from_secs_f64(seconds.min(3600.0)).unwrap_or_default()
}
