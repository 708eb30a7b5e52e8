//! What both front ends drive: requests, deadlines and jobs, each in a transaction of its own.

mod admission;
mod errands;
mod intent;
mod jobs;
mod pipeline;
mod shortcuts;
mod timers;
mod upkeep;

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::{Mutex, OnceLock};

use admission::Admission;
use anyhow::anyhow;
use futures_util::FutureExt;
#[cfg(any(test, fuzzing))]
pub use intent::control;
pub use intent::{commands, is_well_formed};
use rand::SeedableRng;
use rand::rngs::StdRng;
pub use timers::Timers;
use tokio::time::Instant;

use crate::base::clock::Clock;
use crate::base::ids::{GameId, ServerId};
use crate::base::metrics::Metrics;
use crate::db::{Database, Location, Lock, Statement, sql};
use crate::features::race::Boards;
use crate::game::fair::Secret;
use crate::game::{Context, Opening, Reader};
use crate::ui::{Change, Reply, Result};

/// Gives each transaction the seed of its generator.
pub type Seeds = Box<dyn Fn() -> [u8; 32] + Send + Sync>;

pub struct Bot {
    pub clock: Clock,
    pub metrics: Metrics,
    /// The address that is set in the developer portal.
    pub privacy_policy: OnceLock<String>,
    database: Database,
    boards: Boards,
    seeds: Seeds,
    key: Secret,
    admission: Admission,
    /// The version that each game's message has come to show since this was last stored.
    settled: Mutex<HashMap<GameId, i64>>,
    /// The servers whose errands a front end should ask for.
    calling: Mutex<Vec<ServerId>>,
}

/// What is left to do once a request has been committed.
#[derive(Default)]
pub struct Outcome {
    /// `None` for an interaction that was delivered before, and so has its answer already.
    pub reply: Option<Reply>,
    pub changes: Vec<Change>,
}

impl Bot {
    pub async fn open(
        location: &Location,
        boards_dir: Option<&Path>,
        clock: Clock,
        seeds: Seeds,
    ) -> anyhow::Result<Bot> {
        let database = Database::open(location).await?;
        let fresh = Secret::new(&mut StdRng::from_seed(seeds()));
        let key = load_key(&database, fresh).await.map_err(|error| location.explain(error))?;
        let (boards, problems) = Boards::load(boards_dir);
        for problem in problems {
            tracing::warn!("a board was not loaded: {problem}");
        }
        boards.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(Bot {
            clock,
            metrics: Metrics::new(),
            privacy_policy: OnceLock::new(),
            database,
            boards,
            seeds,
            key,
            admission: Admission::new(),
            settled: Mutex::default(),
            calling: Mutex::default(),
        })
    }

    /// Fails, with the data saved, once the database's file is no longer where it was.
    pub async fn watch_database(&self) -> anyhow::Result<()> {
        self.database.keep_watch().await
    }

    pub async fn close(&self) {
        let mut cx = self.context(Lock::HOUSEKEEPING, Instant::now());
        self.store_settled(&mut cx);
        // If this fails, the next start only redraws a few messages that did not need it.
        let _ = cx.transaction.commit().await;
        drop(cx);
        self.database.close().await;
    }

    /// Does work that no request asked for, and then the jobs that it leads to.
    async fn write<T>(
        &self,
        lock: Lock,
        work: impl AsyncFnOnce(&mut Context<'_>) -> Result<T>,
    ) -> Result<(T, Vec<Change>)> {
        let (value, mut changes, next) = guarded(async {
            let mut cx = self.context(lock, Instant::now());
            let value = work(&mut cx).await?;
            cx.transaction.commit().await?;
            Ok((value, cx.changes, cx.next))
        })
        .await?;
        changes.extend(self.run_jobs(next).await);
        Ok((value, changes))
    }

    async fn write_one(&self, lock: Lock, statement: Statement) -> anyhow::Result<()> {
        let mut transaction = self.database.transaction(lock, Instant::now());
        transaction.write(statement);
        transaction.commit().await
    }

    fn context(&self, lock: Lock, arrived: Instant) -> Context<'_> {
        let (database, now) = (&self.database, self.clock.now());
        Context {
            reader: Reader {
                database,
                key: &self.key,
                now,
                to_open: None,
                opening: Opening::default(),
            },
            transaction: database.transaction(lock, arrived),
            clock: &self.clock,
            now,
            rng: StdRng::from_seed((self.seeds)()),
            key: &self.key,
            changes: Vec::new(),
            next: Vec::new(),
        }
    }
}

/// Turns a panic into a failure of this one piece of work. It is no `async fn`, which would keep
/// room for the whole of `work` beside the box, in every future that awaits it.
fn guarded<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let outcome = AssertUnwindSafe(Box::pin(work)).catch_unwind();
    outcome.map(|outcome| outcome.unwrap_or_else(|_| Err(anyhow!("its handler crashed").into())))
}

/// The database's key for hashing ids, which is `fresh` if it has none yet.
async fn load_key(database: &Database, fresh: Secret) -> anyhow::Result<Secret> {
    let mut transaction = database.transaction(Lock::HOUSEKEEPING, Instant::now());
    transaction.write(sql!(
        "INSERT INTO secrets VALUES ('marks', $1) ON CONFLICT DO NOTHING",
        fresh.reveal()
    ));
    let key =
        transaction.load(sql!("SELECT value FROM secrets WHERE name = 'marks'").first()).await?;
    transaction.commit().await?;
    key.map(|(key,)| key).ok_or_else(|| anyhow!("its key could not be stored"))
}
