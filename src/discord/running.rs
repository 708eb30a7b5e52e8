//! Starting the bot on Discord, and stopping it.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::gateway::Gateway;
use super::http::Http;
use super::monitor::{self, Monitor};
use super::{Front, application, register};
use crate::base::clock::Clock;
use crate::base::shards::Shards;
use crate::config::Settings;
use crate::engine::{Bot, Seeds};

const SWEEP_EVERY: Duration = Duration::from_secs(1);

pub struct Running {
    front: Arc<Front>,
    /// Each runs until it meets something fatal.
    loops: JoinSet<Result<()>>,
    /// These also end when the bot stops, once they have said goodbye.
    shards: JoinSet<Result<()>>,
}

impl Running {
    /// Waits for as long as Discord cannot be reached.
    pub async fn start(settings: &Settings, clock: Clock, seeds: Seeds) -> Result<Running> {
        let (token, origin, shards, metrics) = (
            settings.token()?,
            settings.api_origin()?,
            settings.shards()?,
            settings.metrics_address()?,
        );
        let bot = Bot::open(&settings.database()?, settings.boards_dir().as_deref(), clock, seeds)
            .await?;
        let (bot, http) = (Arc::new(bot), Arc::new(Http::new(&token, origin)?));
        let monitor = Monitor { bot: bot.clone(), http: http.clone(), front: OnceLock::new() };
        let (monitor, mut loops) = (Arc::new(monitor), JoinSet::new());
        if let Some(address) = metrics {
            let listener = TcpListener::bind(address).await.with_context(|| {
                format!("cannot listen on METRICS_ADDR {address}; choose another")
            })?;
            tracing::info!("serving /healthz and /metrics on {}", listener.local_addr()?);
            loops.spawn(monitor::serve(listener, monitor.clone()));
        }

        let (directions, mut application) = application::wait_for_discord(&http).await?;
        if application.has_endpoint {
            tracing::error!("{}", application::ENDPOINT_SET);
        }
        if let Some(url) = application.privacy_policy.take() {
            let _ = bot.privacy_policy.set(url);
        }
        let shards = shards.unwrap_or(Shards::all(directions.shards));
        let front = Arc::new(Front::new(bot, http.clone(), application.id, shards.iter()));
        let _ = monitor.front.set(front.clone());
        if let Err(failure) = register::register(&http, &application).await {
            loops.spawn(async move {
                register::keep_trying(&http, &application, failure).await;
                std::future::pending().await
            });
        }
        let watcher = front.bot.clone();
        loops.spawn(async move { watcher.watch_database().await });
        let mut running = Running { front, loops, shards: JoinSet::new() };
        running.connect(Arc::new(Gateway::new(directions, token)));
        Ok(running)
    }

    fn connect(&mut self, gateway: Arc<Gateway>) {
        for link in &self.front.links {
            let (gateway, front, own) = (gateway.clone(), self.front.clone(), link.clone());
            self.shards.spawn(async move { gateway.keep_connected(&front, &own).await });
        }
        if !self.front.is_live() {
            return;
        }
        for link in &self.front.links {
            let (front, link) = (self.front.clone(), link.clone());
            self.loops.spawn(async move {
                front.keep_time(&link).await;
                Ok(())
            });
        }
        let front = self.front.clone();
        self.loops.spawn(async move {
            loop {
                sleep(SWEEP_EVERY).await;
                front.sweep();
            }
        });
    }

    pub fn invite_link(&self) -> String {
        application::invite_link(self.front.application)
    }

    /// Waits for whatever makes going on pointless.
    pub async fn failure(&mut self) -> anyhow::Error {
        let ended = tokio::select! {
            Some(ended) = self.loops.join_next() => Some(ended),
            ended = self.shards.join_next() => ended,
        };
        match ended {
            Some(Ok(Err(error))) => error,
            _ => anyhow!("a part of the bot stopped unexpectedly. Start it again."),
        }
    }

    /// Takes no more work and finishes what is in hand, within five seconds in all.
    pub async fn stop(mut self) {
        self.front.stopping.cancel();
        self.loops.shutdown().await;
        self.front.tasks.close();
        let (_, finished) = tokio::join!(
            timeout(Duration::from_secs(1), self.shards.join_all()),
            timeout(Duration::from_millis(3500), self.front.tasks.wait()),
        );
        if finished.is_err() {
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
        self.front.sweep();
    }

    pub fn bot(&self) -> &Bot {
        &self.front.bot
    }

    pub fn is_idle(&self) -> bool {
        self.front.is_connected() && self.front.tasks.is_empty()
    }
}
