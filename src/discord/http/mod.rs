//! Sends requests with timeouts, Discord's rate limits and a bounded number of tries.
//!
//! serenity's own sender cannot do this job: with its limiter on it ignores `DISCORD_API_URL`,
//! retries for ever and lets one throttled game stall the rest; with it off it drops `retry_after`.

mod body;
mod download;
mod failure;
mod limits;
mod outage;
mod route;

use std::time::Duration;

use anyhow::Context;
pub use body::{Body, Content, Upload};
use bytes::Bytes;
pub use failure::{Failure, Until, code, tidy};
use limits::{Bucket, Limits};
pub use outage::LONGEST_WAIT;
use outage::Watch;
pub use reqwest::Method;
use reqwest::header::{AUTHORIZATION, HeaderValue};
pub use route::{ANSWER_WINDOW, PATIENCE, Route};
use tokio::time::{Instant, sleep_until};

use super::lateness::Lateness;
use crate::config::Token;

const TRIES: u32 = 4;

pub struct Http {
    /// The gateway connects through it too, and so trusts the same authorities and proxy.
    pub client: reqwest::Client,
    pub watch: Watch,
    pub lateness: Lateness,
    authorization: HeaderValue,
    origin: String,
    limits: Limits,
}

impl Http {
    pub fn new(token: &Token, origin: Option<String>) -> anyhow::Result<Http> {
        let mut client = reqwest::Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(64);
        if origin.is_some() {
            client = client.no_proxy();
        }
        let mut authorization = HeaderValue::try_from(token.authorization())?;
        authorization.set_sensitive(true);
        Ok(Http {
            client: client
                .build()
                .context("cannot set up TLS; check SSL_CERT_FILE if it is set")?,
            watch: Watch::default(),
            lateness: Lateness::default(),
            authorization,
            origin: origin.unwrap_or_else(|| "https://discord.com".to_owned()),
            limits: Limits::new(),
        })
    }

    /// Returns the answer's body, which may be empty.
    pub async fn send(
        &self,
        method: Method,
        route: Route<'_>,
        body: &Body,
    ) -> Result<Bytes, Failure> {
        let began = Instant::now();
        let sent = self.keep_trying(&method, route, body).await;
        match &sent {
            Err(failure) if failure.is_outage() && route.is_scout() => {
                self.watch.note_outage(failure, Some(began));
            }
            Err(failure) if failure.is_outage() => self.watch.note_doubt(),
            _ if route.is_scout() => self.watch.note_answer(),
            _ => {}
        }
        sent
    }

    async fn keep_trying(
        &self,
        method: &Method,
        route: Route<'_>,
        body: &Body,
    ) -> Result<Bytes, Failure> {
        let (bucket, timing) = (route.bucket(method), route.timing(method));
        let give_up = Instant::now() + timing.window;
        // Once a try may have got through, that is what the caller must hear, unless Discord says more.
        let mut doubt = None;
        let mut tries = 0;
        loop {
            tries += 1;
            let leave = self.wait_for_leave(route, bucket.as_ref(), timing.patience, give_up).await;
            leave.map_err(|failure| doubt.take().unwrap_or(failure))?;
            let failure =
                match self.attempt(method, route, bucket.as_ref(), body, timing.timeout).await {
                    Ok(answer) => return Ok(answer),
                    Err(failure) => failure,
                };
            let wait = match &failure {
                Failure::Refused { status: ..500, .. } => return Err(failure),
                Failure::Blocked { .. } if route.is_scout() => return Err(failure),
                _ if route.is_scout() && self.watch.outage().is_some() => return Err(failure),
                Failure::Blocked { .. } => {
                    self.watch.note_outage(&failure, None);
                    Duration::ZERO
                }
                Failure::Throttled { until, .. } => until.left(),
                // Nothing makes a follow-up unique, so a second try could show it twice.
                _ if failure.is_in_doubt() && matches!(route, Route::FollowUp { .. }) => {
                    return Err(failure);
                }
                _ => Duration::from_millis(100) * 3_u32.pow(tries - 1),
            };
            let again = Instant::now() + wait;
            if tries == TRIES || wait > timing.patience || again >= give_up {
                return Err(doubt.unwrap_or(failure));
            }
            if failure.is_in_doubt() {
                doubt = Some(failure);
            }
            sleep_until(again).await;
        }
    }

    async fn wait_for_leave(
        &self,
        route: Route<'_>,
        bucket: Option<&Bucket>,
        patience: Duration,
        give_up: Instant,
    ) -> Result<(), Failure> {
        let unblocked = || self.watch.block().map_or(Ok(()), Err);
        match (route, bucket) {
            (Route::Callback { .. }, _) => self.knock().await,
            (_, Some(bucket)) => {
                unblocked()?;
                Box::pin(self.limits.take(bucket, patience, give_up)).await?;
                unblocked()
            }
            _ if route.is_scout() => Ok(()),
            _ => unblocked(),
        }
    }

    async fn attempt(
        &self,
        method: &Method,
        route: Route<'_>,
        bucket: Option<&Bucket>,
        body: &Body,
        timeout: Duration,
    ) -> Result<Bytes, Failure> {
        let mut request = self.client.request(method.clone(), route.url(&self.origin, method));
        if route.token().is_none() && !matches!(route, Route::Gateway) {
            request = request.header(AUTHORIZATION, self.authorization.clone());
        }
        let request = body.attach(request).await.map_err(|error| Failure::Refused {
            status: 400,
            code: 0,
            reason: format!(": not sent, as its file cannot be read: {error}"),
        })?;
        // A big export gets a further second for every 200 kB.
        let upload = body.file.as_ref().map_or(0, |file| file.content.len() * 5);
        let mut response = request.timeout(timeout + Duration::from_micros(upload)).send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        if route.is_scout() {
            self.lateness.note_date(&headers);
        }
        let answer = response.bytes().await?;
        let outcome = if status.is_success() && !answer.trim_ascii_start().starts_with(b"<") {
            Ok(answer)
        } else {
            // An error page may quote the address.
            let text = String::from_utf8_lossy(&answer);
            let text = route.token().map_or(text.to_string(), |token| text.replace(token, "…"));
            Err(Failure::of(status.as_u16(), &headers, text.as_bytes()))
        };
        if let Some(bucket) = bucket {
            self.limits.note(bucket, &headers, outcome.as_ref().err());
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use axum::http::StatusCode;

    use super::*;
    use crate::config::Settings;
    use crate::discord::lock;

    #[tokio::test]
    async fn a_file_on_disk_is_sent_whole_on_each_try() {
        let seen = Arc::new(Mutex::new(Vec::new()));
        let bodies = seen.clone();
        let fail_once = async move |body: String| {
            lock(&bodies).push(body);
            if lock(&bodies).len() == 1 { StatusCode::BAD_GATEWAY } else { StatusCode::OK }
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(fail_once)).into_future());

        let (file, rows) = (tempfile::NamedTempFile::new().unwrap(), "a,b\n".repeat(50_000));
        std::fs::write(&file, &rows).unwrap();
        let content = Content::Disk { file: Arc::new(file), length: rows.len() as u64 };
        let body = Body::new(&[1], Some(Upload { name: "rows.csv".to_owned(), content }));
        let token = Settings::new([("DISCORD_TOKEN".into(), "a.b.c".into())]).token().unwrap();
        let route = Route::ByToken { application: 1, token: &"secret".into(), follow_up: None };
        Http::new(&token, Some(origin)).unwrap().send(Method::PATCH, route, &body).await.unwrap();
        let seen = lock(&seen);
        assert!(seen.len() == 2 && seen.iter().all(|body| body.contains(&rows)));
    }
}
