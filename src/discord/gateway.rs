//! Keeps one shard connected: serenity runs each session, and this decides when to start the next.
//!
//! serenity's `Client` would decide that itself, but it identifies again every 5 s without end
//! (1,000 identifies a day reset the token), and falls back to the real gateway unasked.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serenity::all::{
    ActivityData, GatewayError, GatewayIntents, OnlineStatus, PresenceData, Shard, ShardId,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use serenity::prelude::{RwLock, TypeMap};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;
use tokio_util::sync::CancellationToken;

use super::events::Events;
use super::register::REJECTED_TOKEN;
use super::{Front, Link};
use crate::clock::MINUTE;
use crate::config::Token;

/// Not privileged. It tells the bot when a server has removed it.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// Failed identifies in a row that end the bot. A shard that has worked is given longer.
const REFUSALS_AT_START: u32 = 4;
const REFUSALS_LATER: u32 = 7;
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
/// For connecting, identifying or resuming.
const PATIENCE: Duration = Duration::from_secs(15);
/// A session that lasted this long was healthy, and the backoff starts over.
const STABLE: Duration = MINUTE.saturating_mul(10);
const LONGEST_BACKOFF: Duration = MINUTE.saturating_mul(5);
/// One identify this often, over all shards, makes 864 a day.
const IDENTIFY_BUDGET: Duration = Duration::from_secs(100);
const WATCH: Duration = Duration::from_millis(250);

pub struct Gateway {
    url: String,
    token: Token,
    /// Discord's least time between two identifies, of any shards.
    spacing: Duration,
    next_identify: Mutex<Instant>,
    /// A runner needs these two, but never gets to use either.
    manager: Arc<ShardManager>,
    http: Arc<serenity::http::Http>,
}

#[derive(PartialEq)]
enum Ending {
    Unreachable,
    NeverReady,
    Lost,
}

impl Gateway {
    pub fn new(url: String, token: Token, max_concurrency: u64) -> Gateway {
        let http = Arc::new(serenity::http::Http::new(""));
        // The manager would restart a runner that ends. Locking its address for good stops that.
        let no_address = Arc::new(Mutex::new(String::new()));
        std::mem::forget(no_address.clone().try_lock_owned());
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::new(RwLock::new(TypeMap::new())),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url: no_address,
            http: http.clone(),
            intents: INTENTS,
            presence: None,
        });
        // And this spares a runner that ends a 5 s wait for the manager's word.
        manager.shutdown_finished(ShardId(0));
        let spacing = Duration::from_secs(5) / max_concurrency.clamp(1, 1000) as u32;
        Gateway { url, token, spacing, next_identify: Mutex::new(Instant::now()), manager, http }
    }

    /// Returns only when trying again cannot help.
    pub async fn keep_connected(&self, front: &Arc<Front>, link: &Arc<Link>) -> Result<()> {
        let longest = LONGEST_BACKOFF.max(IDENTIFY_BUDGET * link.shard.total);
        let (mut refusals_left, mut backoff, mut ever_reached) =
            (REFUSALS_AT_START, FIRST_BACKOFF, false);
        loop {
            let began = Instant::now();
            let ending = self.session(front, link).await;
            link.set_up(false);
            let ending = ending?;
            match ending {
                Ending::Unreachable if !ever_reached => {
                    bail!(
                        "cannot reach Discord's gateway at {}.\nCheck this machine's network connection and firewall.",
                        self.url
                    )
                }
                Ending::Unreachable => {}
                Ending::NeverReady => refusals_left -= 1,
                Ending::Lost => refusals_left = REFUSALS_LATER,
            }
            if refusals_left == 0 {
                bail!(
                    "Discord's gateway keeps refusing shard {}, so the bot stops before that costs it its token.\n\
                     Unless Discord has an outage, the cause is a wrong SHARDS, or too few shards for the number of servers.",
                    link.shard
                );
            }
            if ending == Ending::Lost && began.elapsed() > STABLE.max(longest) {
                backoff = FIRST_BACKOFF;
            }
            // Failing to connect spends no identify, so it is no reason to stay away for long.
            let wait = if ending == Ending::Unreachable { backoff.min(PATIENCE) } else { backoff };
            tracing::warn!("shard {} lost the gateway, and tries again in {wait:?}", link.shard);
            sleep(wait.mul_f64(rand::random_range(1.0..1.2))).await;
            (backoff, ever_reached) = ((wait * 2).max(backoff).min(longest), true);
        }
    }

    async fn session(&self, front: &Arc<Front>, link: &Arc<Link>) -> Result<Ending> {
        let mut next_identify = self.next_identify.lock().await;
        sleep_until(*next_identify).await;
        let address = Arc::new(Mutex::new(self.url.clone()));
        let info = ShardInfo { id: ShardId(link.shard.number), total: link.shard.total };
        let presence = PresenceData {
            activity: Some(ActivityData::custom("/rps · /race new · /help")),
            status: OnlineStatus::Online,
        };
        let token = self.token.authorization();
        let connecting = Shard::new(address.clone(), &token, info, INTENTS, Some(presence));
        let Ok(Ok(shard)) = timeout(PATIENCE, connecting).await else {
            return Ok(Ending::Unreachable);
        };
        *next_identify = Instant::now() + self.spacing;
        drop(next_identify);

        let events = Arc::new(Events::new(front.clone(), link.clone()));
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::new(RwLock::new(TypeMap::new())),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![events.clone()],
            manager: self.manager.clone(),
            shard,
            http: self.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let abandon = CancellationToken::new();
        let _abandon_on_return = abandon.clone().drop_guard();
        // On a dead socket a runner spins without ever yielding, so it gets a thread to itself.
        let runtime = tokio::runtime::Handle::current();
        let running = tokio::task::spawn_blocking(move || {
            runtime.block_on(abandon.run_until_cancelled(Box::pin(runner.run())))
        });

        let outcome = tokio::select! {
            outcome = running => outcome.ok().flatten(),
            () = watch(link, &messenger, &address) => None,
        };
        match outcome {
            Some(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                Err(anyhow!(REJECTED_TOKEN))
            }
            Some(Err(error)) => bail!(
                "Discord closed the gateway for good: {error}. The bot asks only for the Guilds intent; check DISCORD_API_URL, or upgrade rocknroll."
            ),
            _ if events.was_ready() => Ok(Ending::Lost),
            _ => Ok(Ending::NeverReady),
        }
    }
}

/// Returns when the link has been down for too long.
///
/// A runner gives no sign that it is resuming, and would do so without pause, but it must read the
/// address first. Holding the address's lock both paces it and shows when it tries.
async fn watch(link: &Link, messenger: &ShardMessenger, address: &Mutex<String>) {
    let mut last_up = Instant::now();
    let mut held = address.lock().await;
    while last_up.elapsed() < PATIENCE {
        sleep(WATCH).await;
        drop(held);
        held = match address.try_lock() {
            Ok(held) => held,
            Err(_) => {
                link.set_up(false);
                address.lock().await
            }
        };
        if link.is_up() {
            last_up = Instant::now();
        } else if last_up.elapsed() > WATCH * 4 {
            // A runner that is spinning on a dead socket finds out by failing to send, and ends.
            messenger.websocket_message(tungstenite::Message::Ping(Vec::new()));
        }
    }
}
