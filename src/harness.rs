//! The door through which this project's own tests start the bot in-process, with the clock and
//! the generator handed in. It is not part of the crate's interface, and the binary never uses it.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use crate::base::clock::Clock;
use crate::config::Settings;
use crate::discord::Running;

pub struct Harness(Running);

impl Harness {
    /// `now` holds Unix milliseconds. `seeds` is called once for each transaction.
    pub async fn start(
        variables: Vec<(String, String)>,
        now: Arc<AtomicI64>,
        seeds: Box<dyn Fn() -> [u8; 32] + Send + Sync>,
    ) -> anyhow::Result<Harness> {
        let settings = Settings::new(variables);
        anyhow::ensure!(settings.api_origin()?.is_some(), "a test must not reach the real Discord");
        Running::start(&settings, Clock::Manual(now), seeds).await.map(Harness)
    }

    /// Fires whatever is due by the clock. Under a manual clock nothing else does.
    pub async fn tick(&self) {
        self.0.tick().await;
    }

    /// Whether the gateway is connected, and no request or redraw is in hand.
    pub fn is_idle(&self) -> bool {
        self.0.is_idle()
    }

    pub fn failures(&self) -> u64 {
        self.0.bot().metrics.failures.get()
    }

    pub async fn stop(self) {
        self.0.stop().await;
    }
}
