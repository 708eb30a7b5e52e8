//! Requests to Discord through serenity's `Http`, with timeouts, a pace, and one retry policy.

use std::num::NonZeroU32;
use std::panic::AssertUnwindSafe;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use backon::{ExponentialBuilder, Retryable};
use futures_util::FutureExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::Url;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, Http, HttpBuilder, LightMethod, Route};
use serenity::http::Request;

use super::failure::{Failure, Kind};
use super::mentions::CommandIds;
use crate::base::clock::{Clock, Time};
use crate::base::lock;
use crate::config::Token;
use crate::ui::File;

/// Four tries within two seconds. Anything longer is for a live message or a job to outlast.
const RETRIES: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(150)).with_factor(3.0);
/// serenity learns of Discord's global 50 a second only by breaking it. This stays under it.
const PACE: Quota = Quota::per_second(NonZeroU32::new(40).expect("it is not zero"))
    .allow_burst(NonZeroU32::new(4).expect("it is not zero"));
pub const ANSWER_WINDOW: Duration = Duration::from_secs(3);
const TIMEOUT: Duration = Duration::from_secs(10);
/// For one try on a channel's route, which may first sit out a rate limit.
const RATE_LIMITED_TIMEOUT: Duration = Duration::from_secs(60);
/// An upload gets a further second for this many bytes, which is half of a 1 Mbit/s line.
const UPLOAD_RATE: u64 = 60_000;
/// How long an answer from Discord shows that it is there.
const ANSWER_PROVES_UP_FOR: Duration = Duration::from_secs(15);
const PROBE_EVERY: Duration = Duration::from_secs(3);
const CDN: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

pub struct Api {
    pub token: Token,
    pub commands: CommandIds,
    /// From `DISCORD_API_URL`.
    origin: Option<String>,
    /// Has no timeout of its own.
    pub client: reqwest::Client,
    /// For the routes of channels and servers, whose rate limits it keeps track of.
    http: Http,
    pace: tokio::sync::Mutex<DefaultDirectRateLimiter>,
    clock: Clock,
    health: Mutex<Health>,
}

/// Its times are by [`Clock::steady`].
#[derive(Clone, Copy, Default)]
struct Health {
    answered: Duration,
    /// A request has since failed in a way that could be an outage.
    is_doubted: bool,
    /// When the latest probe failed, if nothing has been answered since.
    down: Option<Duration>,
}

impl Api {
    pub fn new(token: Token, origin: Option<String>, clock: Clock) -> anyhow::Result<Api> {
        let builder = || {
            let builder = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none());
            if origin.is_some() { builder.no_proxy() } else { builder }.pool_max_idle_per_host(64)
        };
        const NO_TLS: &str = "cannot set up TLS; check SSL_CERT_FILE if it is set";
        let client = builder().build().context(NO_TLS)?;
        let http =
            http(&token, &origin, builder().timeout(TIMEOUT).build().context(NO_TLS)?).build();
        let pace = RateLimiter::direct(PACE).into();
        Ok(Api {
            token,
            commands: CommandIds::default(),
            origin,
            client,
            http,
            pace,
            clock,
            health: Mutex::default(),
        })
    }

    pub fn set_application(&self, id: ApplicationId) {
        self.http.set_application_id(id);
    }

    pub fn application(&self) -> ApplicationId {
        self.http.application_id().unwrap_or_default()
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.fetch(Request::new(route, LightMethod::Get)).await
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        let unreadable = |_| Failure::passing("the answer is not Discord's", false);
        serde_json::from_slice(&self.send(request, 0).await?).map_err(unreadable)
    }

    /// Returns the answer's body. `upload` is the size of the request's file.
    pub async fn send(&self, request: Request<'_>, upload: usize) -> Result<Vec<u8>, Failure> {
        // A second callback is refused and a post has a nonce, but a follow-up would show twice.
        let is_repeatable = !matches!(request.route_ref(), Route::WebhookFollowupMessages { .. });
        let in_doubt = AtomicBool::new(false);
        let outcome = (|| self.try_once(request.clone(), upload))
            .retry(RETRIES)
            .when(|failure| failure.kind == Kind::Passing && (is_repeatable || !failure.in_doubt))
            .notify(|failure, _| _ = in_doubt.fetch_or(failure.in_doubt, Ordering::Relaxed))
            .await;
        match outcome {
            Err(mut failure) if failure.kind == Kind::Passing => {
                lock(&self.health).is_doubted = true;
                failure.in_doubt |= in_doubt.into_inner();
                Err(failure)
            }
            answer => {
                *lock(&self.health) = Health { answered: self.clock.steady(), ..Health::default() };
                answer
            }
        }
    }

    async fn try_once(&self, request: Request<'_>, upload: usize) -> Result<Vec<u8>, Failure> {
        // serenity's limiter would keep a bucket for every interaction, and make all tokens share
        // one for their edits. So each of those requests has a limiter to itself.
        let own = || http(&self.token, &self.origin, self.client.clone());
        let (own, timeout) = match request.route_ref() {
            Route::InteractionResponse { .. } => (Some(own()), ANSWER_WINDOW),
            Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessage { .. }
            | Route::WebhookFollowupMessages { .. } => {
                (Some(own()), TIMEOUT + Duration::from_secs(upload as u64 / UPLOAD_RATE))
            }
            // These say whether Discord is there, so a throttle is news and is not sat out.
            Route::Gateway | Route::GatewayBot => {
                (Some(own().ratelimiter_disabled(true)), ANSWER_WINDOW)
            }
            _ => {
                // The lock makes the waiters take their turns in order.
                self.pace.lock().await.until_ready().await;
                (None, RATE_LIMITED_TIMEOUT)
            }
        };
        let own = own.map(HttpBuilder::build);
        let exchange = async {
            let response = own.as_ref().unwrap_or(&self.http).request(request).await?;
            let date = response.headers().get(reqwest::header::DATE);
            if let Some(Ok(date)) = date.map(|it| DateTimeParser::new().parse_timestamp(it)) {
                self.clock.hear(Time(date.as_millisecond()));
            }
            Ok(response.bytes().await?.into())
        };
        // serenity panics on a rate-limit header that is no length of time.
        match tokio::time::timeout(timeout, AssertUnwindSafe(Box::pin(exchange)).catch_unwind())
            .await
        {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_)) => Err(Failure::passing("its answer could not be read", true)),
            Err(_) => Err(Failure::passing("no answer came in time", true)),
        }
    }

    pub fn is_down(&self) -> bool {
        lock(&self.health).down.is_some()
    }

    /// The gateway can be up while no answer gets through. So this asks Discord after any request
    /// that hints at that, and whenever it `must_know` and has not heard lately. It also asks after
    /// a jump of the host's clock, since the answer has Discord's time.
    pub async fn is_reachable(&self, must_know: bool) -> bool {
        let (health, now) = (*lock(&self.health), self.clock.steady());
        let is_due = match health.down {
            Some(probed) => now >= probed + PROBE_EVERY,
            None if health.is_doubted || self.clock.jumped_at() >= Some(health.answered) => true,
            None => must_know && now >= health.answered + ANSWER_PROVES_UP_FOR,
        };
        if is_due {
            match (self.get::<serenity::all::Gateway>(Route::Gateway).await, health.down) {
                (Ok(_), None) => {}
                (Ok(_), Some(_)) => tracing::info!("Discord answers again"),
                (Err(failure), was_down) => {
                    lock(&self.health).down = Some(self.clock.steady());
                    if was_down.is_none() {
                        tracing::warn!("games are on hold until Discord answers: {failure}");
                    }
                }
            }
        }
        !self.is_down()
    }

    /// Fetches an attachment. serenity's own download has neither a cap nor a timeout.
    pub async fn download(&self, address: &str) -> anyhow::Result<Vec<u8>> {
        let url =
            trusted(address, self.origin.as_deref()).context("its address is not Discord's")?;
        let request = self.client.get(url).timeout(TIMEOUT).send().await;
        let mut response = request.and_then(|it| it.error_for_status()).map_err(Failure::from)?;
        anyhow::ensure!(response.status().is_success(), "it was redirected");
        let mut content = Vec::new();
        while content.len() < File::MOST_BYTES
            && let Some(chunk) = response.chunk().await.map_err(Failure::from)?
        {
            content.extend(chunk.iter().take(File::MOST_BYTES - content.len()));
        }
        Ok(content)
    }
}

/// With its limiter on, serenity ignores the proxy and goes to Discord.
fn http(token: &Token, origin: &Option<String>, client: reqwest::Client) -> HttpBuilder {
    let builder = HttpBuilder::new(token.reveal()).client(client);
    match origin {
        Some(origin) => builder.proxy(origin).ratelimiter_disabled(true),
        None => builder,
    }
}

fn trusted(address: &str, api: Option<&str>) -> Option<Url> {
    let url = Url::parse(address).ok()?;
    let is_at = |origin| Url::parse(origin).is_ok_and(|origin| origin.origin() == url.origin());
    let is_plain = url.username().is_empty() && url.password().is_none();
    (is_plain && CDN.into_iter().chain(api).any(is_at)).then_some(url)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_discords_own_addresses_are_trusted() {
        for (address, is_trusted) in [
            ("https://cdn.discordapp.com/ephemeral-attachments/1/2/a.toml?ex=1", true),
            ("http://api.example:8000/attachments/1/a.toml", true),
            ("http://api.example:8001/a", false),
            ("http://cdn.discordapp.com/a", false),
            ("https://cdn.discordapp.com.example/a", false),
            ("https://cdn.discordapp.com@other.example/a", false),
            ("https://name:word@cdn.discordapp.com/a", false),
            ("a.toml", false),
        ] {
            let found = super::trusted(address, Some("http://api.example:8000"));
            assert_eq!(found.is_some(), is_trusted, "{address}");
        }
    }
}
