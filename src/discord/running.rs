//! Starting the bot on Discord, and stopping it.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::gateway::Gateway;
use super::http::Http;
use super::{Front, Link, monitor, register};
use crate::bot::{Bot, Seeds};
use crate::clock::Clock;
use crate::config::Settings;
use crate::shards::Shards;

const TICK: Duration = Duration::from_millis(200);
/// Identifies left untouched, so that a crash loop cannot spend the last and reset the token.
const SPARE_IDENTIFIES: u64 = 10;

pub struct Running {
    front: Arc<Front>,
    /// Each runs until it meets something fatal.
    loops: JoinSet<Result<()>>,
}

impl Running {
    pub async fn start(settings: &Settings, clock: Clock, seeds: Seeds) -> Result<Running> {
        let (token, origin, shards, metrics) = (
            settings.token()?,
            settings.api_origin()?,
            settings.shards()?,
            settings.metrics_address()?,
        );
        let bot = Bot::open(&settings.database()?, settings.boards_dir().as_deref(), clock, seeds)
            .await?;
        let listener = match metrics {
            Some(address) => Some(TcpListener::bind(address).await.with_context(|| {
                format!("cannot listen on METRICS_ADDR {address}; choose another")
            })?),
            None => None,
        };
        let http = Http::new(token.clone(), origin)?;
        let (gateway, application) = register::introduce(&http).await?;
        let shards = shards.unwrap_or(Shards::all(gateway.shards));
        let limit = gateway.session_start_limit;
        ensure!(
            limit.remaining >= shards.iter().count() as u64 + SPARE_IDENTIFIES,
            "the bot has connected nearly as often today as Discord allows, and more would reset its token.\nFind out why it keeps restarting, and start it again in {} minutes.",
            limit.reset_after.div_ceil(60_000)
        );
        register::register(&http, &application).await?;

        let front = Arc::new(Front::new(bot, http, application.id, shards.iter()));
        let gateway = Arc::new(Gateway::new(gateway.url, token, limit.max_concurrency));
        let mut loops = JoinSet::new();
        for link in &front.links {
            if matches!(front.bot.clock, Clock::System) {
                loops.spawn(keep_time(front.clone(), link.clone()));
            }
            let (gateway, front, link) = (gateway.clone(), front.clone(), link.clone());
            loops.spawn(async move { gateway.keep_connected(&front, &link).await });
        }
        let watcher = front.clone();
        loops.spawn(async move { watcher.bot.watch_database().await });
        if let Some(listener) = listener {
            tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
            loops.spawn(monitor::serve(listener, front.clone()));
        }
        Ok(Running { front, loops })
    }

    pub fn invite_link(&self) -> String {
        register::invite_link(self.front.application)
    }

    /// Waits for whatever makes going on pointless.
    pub async fn failure(&mut self) -> anyhow::Error {
        match self.loops.join_next().await {
            Some(Ok(Err(error))) => error,
            _ => anyhow!("a part of the bot stopped unexpectedly. Start it again."),
        }
    }

    /// Takes no more work and finishes what is in hand, within five seconds in all.
    pub async fn stop(mut self) {
        self.loops.shutdown().await;
        self.front.tasks.close();
        if timeout(Duration::from_millis(3500), self.front.tasks.wait()).await.is_err() {
            tracing::warn!(
                "stopping with {} messages unsent; their games are stored",
                self.front.tasks.len()
            );
        }
        self.front.bot.close().await;
        tracing::info!("stopped");
    }

    pub async fn tick(&self) {
        for link in &self.front.links {
            self.front.tick(link).await;
        }
    }

    pub fn is_idle(&self) -> bool {
        self.front.is_connected() && self.front.tasks.is_empty()
    }
}

async fn keep_time(front: Arc<Front>, link: Arc<Link>) -> Result<()> {
    loop {
        let before = front.bot.clock.now();
        front.tick(&link).await;
        front.screens.sweep(before);
        let _ = timeout(TICK, link.changed.notified()).await;
        // After a suspended machine or a frozen database, deadlines have passed through nobody's fault.
        if front.bot.clock.now().since(before) > TICK * 25 {
            link.was_down.store(true, Ordering::SeqCst);
        }
    }
}

/// Asks Discord whose token this is, without connecting or registering anything.
pub async fn examine(settings: &Settings) -> Result<String> {
    let (_, application) =
        register::introduce(&Http::new(settings.token()?, settings.api_origin()?)?).await?;
    Ok(format!(
        "Discord knows it as {}. Invite link: {}",
        application.name,
        register::invite_link(application.id)
    ))
}
