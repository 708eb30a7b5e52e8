//! Opening a socket to the gateway, as far as its HELLO, however long that takes.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use reqwest::header::{
    CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE,
};
use reqwest::{StatusCode, Upgraded, Url};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::{client::generate_key, derive_accept_key};
use tokio_tungstenite::tungstenite::protocol::Role;

use super::pace::Backoff;
use crate::discord::http::{Failure, Http, LONGEST_WAIT};
use crate::discord::json::Field;
use crate::discord::{Complaints, Link};

/// For one try. Tries overlap, so one that hangs holds up no other.
const PATIENCE: Duration = Duration::from_secs(20);
const LAST_CHANCE: Duration = Duration::from_secs(1);
const USUAL_HEARTBEAT: u64 = 41_250;

pub struct Line {
    pub socket: WebSocketStream<Upgraded>,
    pub heartbeat: Duration,
}

/// Reads a `wss://` address as the one to ask for the upgrade.
pub fn address(given: Field) -> Option<Url> {
    let mut url = Url::parse(&format!("http{}", given.text()?.strip_prefix("ws")?)).ok()?;
    url.set_query(Some("v=10&encoding=json"));
    Some(url)
}

/// Connects to `wanted`, or to `fallback` if only that answers. Connecting spends no budget.
pub async fn dial(
    http: &Http,
    link: &Link,
    wanted: &Url,
    fallback: Option<&Url>,
    backoff: &mut Backoff,
) -> Line {
    let attempt = async |url| (url, timeout(PATIENCE, connect(http, url)).await);
    let (mut tries, mut complaints) = (FuturesUnordered::new(), Complaints::default());
    let (mut next_round, mut also) = (backoff.next_try(), None);
    loop {
        let (url, outcome) = tokio::select! {
            () = sleep_until(next_round) => {
                tries.extend([wanted].into_iter().chain(also).map(&attempt));
                backoff.note_try();
                (next_round, also) = (backoff.next_try(), fallback);
                continue;
            }
            Some(tried) = tries.next() => tried,
        };
        let failure = match outcome {
            Ok(Ok(line)) if url == wanted => return line,
            // Discord may have come back just now, at both addresses.
            Ok(Ok(line)) => {
                let again = timeout(LAST_CHANCE, connect(http, wanted)).await;
                return again.ok().and_then(Result::ok).unwrap_or(line);
            }
            Ok(Err(failure)) => failure,
            Err(_) => unreachable("no HELLO came in time"),
        };
        if let Some(until) = failure.until() {
            next_round = next_round.max(until.0.min(Instant::now() + LONGEST_WAIT));
        }
        if url == wanted && complaints.is_news(&failure) {
            let (shard, host) = (link.shard, url.authority());
            tracing::warn!(
                "shard {shard} cannot reach Discord's gateway at {host}, and keeps trying: {failure}"
            );
        }
    }
}

/// Upgrades an ordinary request, so that the gateway shares its TLS, its proxy and its errors.
async fn connect(http: &Http, url: &Url) -> Result<Line, Failure> {
    let key = generate_key();
    let request = http.client.get(url.clone()).header(SEC_WEBSOCKET_KEY, &key);
    let request = request.header(CONNECTION, "Upgrade").header(UPGRADE, "websocket");
    let mut response = request.header(SEC_WEBSOCKET_VERSION, "13").send().await?;
    let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
    if status != StatusCode::SWITCHING_PROTOCOLS {
        return Err(Failure::of(status.as_u16(), &headers, &response.bytes().await?));
    }
    let accept = derive_accept_key(key.as_bytes());
    if headers.get(SEC_WEBSOCKET_ACCEPT).is_none_or(|given| given != &accept) {
        return Err(unreachable("what answered is no WebSocket"));
    }
    http.lateness.note_date(&headers);
    let upgraded = response.upgrade().await?;
    let mut socket = WebSocketStream::from_raw_socket(upgraded, Role::Client, None).await;
    while let Some(Ok(frame)) = socket.next().await {
        let bytes = frame.into_data();
        let packet = Field::parse(&bytes);
        if packet.get("op").number() == Some(super::session::op::HELLO) {
            let millis = packet.get("d").get("heartbeat_interval").number::<f64>();
            let millis = millis.map_or(USUAL_HEARTBEAT, |millis| millis as u64).clamp(50, 600_000);
            return Ok(Line { socket, heartbeat: Duration::from_millis(millis) });
        }
    }
    Err(unreachable("it hung up before its HELLO"))
}

fn unreachable(cause: &str) -> Failure {
    Failure::Unreachable { cause: cause.to_owned(), sent: false }
}
