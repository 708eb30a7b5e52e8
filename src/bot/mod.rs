//! One request in, one reply out, with everything between inside one transaction.

mod dispatch;
mod help;
mod rate_limit;
mod timers;
mod upkeep;

use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::anyhow;
pub use dispatch::commands;
use futures_util::FutureExt;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rate_limit::RateLimit;
use sqlx::{AnyConnection, Row};
pub use timers::Timers;

use crate::chat::{Action, Change, Error, Reply, Request, Result, refuse};
use crate::clock::Clock;
use crate::context::Context;
use crate::db::{Database, Location, Lock, Script};
use crate::fair::Secret;
use crate::games::{Overtaken, Unreadable};
use crate::metrics::Metrics;
use crate::race::Boards;
use crate::{any_game, scores};

/// Gives each transaction the seed of its generator.
pub type Seeds = Box<dyn Fn() -> [u8; 32] + Send + Sync>;

/// Far beyond any real request: it only frees one whose database went silent halfway.
const LONGEST_WORK: Duration = Duration::from_secs(30);

const DAMAGED: &str = "That game's record is damaged, so it can't go on. Please start another.";
const TRY_AGAIN: &str =
    "Something went wrong on my side, so nothing changed. Please try again in a moment.";

pub struct Bot {
    pub clock: Clock,
    pub metrics: Metrics,
    /// The address that is set in the developer portal.
    pub privacy_policy: OnceLock<String>,
    database: Database,
    boards: Boards,
    seeds: Seeds,
    key: Secret,
    rate_limit: RateLimit,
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
            rate_limit: RateLimit::default(),
        })
    }

    /// Fails, with the data saved, once the database's file is no longer where it was.
    pub async fn watch_database(&self) -> anyhow::Result<()> {
        self.database.keep_watch().await
    }

    pub async fn close(&self) {
        self.database.close().await;
    }

    /// Never fails: whatever goes wrong becomes a private reply.
    pub async fn handle(&self, request: &Request) -> Outcome {
        let text = match guarded(self.serve(request)).await {
            Ok(outcome) => return outcome,
            Err(Error::Refused(why)) => {
                self.metrics.refusals.inc();
                why
            }
            Err(Error::Failed(error)) => {
                self.metrics.failures.inc();
                tracing::error!("interaction {} failed: {error}", request.id);
                if error.is::<Unreadable>() { DAMAGED } else { TRY_AGAIN }.to_owned()
            }
        };
        Outcome { reply: Some(request.turn_down(text)), changes: Vec::new() }
    }

    async fn serve(&self, request: &Request) -> Result<Outcome> {
        if !self.rate_limit.admits(request.player.id, self.clock.now()) {
            return refuse(
                "You're going faster than anyone can play. Wait a few seconds and try again.",
            );
        }
        let Some(lock) = dispatch::lock(request) else { return self.serve_reading(request).await };
        match self.serve_writing(request, lock).await {
            Err(Error::Failed(error)) if error.is::<Overtaken>() => {
                self.serve_writing(request, lock).await
            }
            outcome => outcome,
        }
    }

    async fn serve_writing(&self, request: &Request, lock: Lock) -> Result<Outcome> {
        let (mut transaction, claimed) =
            self.database.write_after(lock, self.claim(request)).await?;
        let Some(claimed) = claimed.first() else { return Ok(Outcome::default()) };
        let stored_name: Option<&str> = claimed.try_get(0)?;
        let mut cx = self.context(transaction.connection());
        let renamed = stored_name.is_some_and(|stored| stored != request.player.name.raw());
        if let Some(server) = request.place.server.filter(|_| renamed) {
            scores::refresh_name(&mut cx, server, &request.player).await?;
        }
        match self.act(&mut cx, request).await {
            Ok(reply) => {
                let changes = cx.changes;
                transaction.commit().await?;
                Ok(Outcome { reply: Some(reply), changes })
            }
            // A refusal changes nothing but is remembered, or its replay could act after all.
            Err(refusal @ Error::Refused(_)) => {
                transaction.undo().await?;
                self.claim(request).run(transaction.connection()).await?;
                transaction.commit().await?;
                Err(refusal)
            }
            Err(failure) => Err(failure),
        }
    }

    /// Notes that an interaction is being served. It gives no row if it has been served before,
    /// and otherwise the player's stored name, which rides along to save a statement.
    fn claim(&self, request: &Request) -> Script {
        let mut script = Script::default();
        script
            .add(
                "INSERT INTO interactions (id, at) VALUES ($1, $2) ON CONFLICT DO NOTHING
                 RETURNING (SELECT name FROM records WHERE player = $3 AND server = $4)",
            )
            .bind(request.id)
            .bind(self.clock.now())
            .bind(request.player.id)
            .bind(request.place.server);
        script
    }

    async fn act(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let reply = dispatch::dispatch(cx, &self.boards, request).await?;
        any_game::report_matches(cx).await?;
        Ok(reply)
    }

    async fn serve_reading(&self, request: &Request) -> Result<Outcome> {
        let mut connection = self.database.read().await?;
        let mut cx = self.context(&mut connection);
        if let (Some(server), false) =
            (request.place.server, matches!(request.action, Action::Suggest { .. }))
            && scores::name_is_stale(&mut cx, server, &request.player).await?
        {
            // The connection goes back meanwhile: holding one while asking for another can starve the pool.
            drop(connection);
            self.write(Lock::Scope(server.0), async |cx| {
                scores::refresh_name(cx, server, &request.player).await
            })
            .await?;
            connection = self.database.read().await?;
            cx = self.context(&mut connection);
        }
        let reply = dispatch::dispatch(&mut cx, &self.boards, request).await?;
        Ok(Outcome { reply: Some(reply), changes: Vec::new() })
    }

    /// Does work that no request asked for, in a transaction of its own.
    async fn write<T>(
        &self,
        lock: Lock,
        work: impl AsyncFnOnce(&mut Context<'_>) -> Result<T>,
    ) -> Result<(T, Vec<Change>)> {
        guarded(async {
            let mut transaction = self.database.write(lock).await?;
            let mut cx = self.context(transaction.connection());
            let value = work(&mut cx).await?;
            any_game::report_matches(&mut cx).await?;
            let changes = cx.changes;
            transaction.commit().await?;
            Ok((value, changes))
        })
        .await
    }

    fn context<'a>(&'a self, db: &'a mut AnyConnection) -> Context<'a> {
        let rng = StdRng::from_seed((self.seeds)());
        Context {
            db,
            now: self.clock.now(),
            rng,
            key: &self.key,
            privacy_policy: self.privacy_policy.get().map(String::as_str),
            changes: Vec::new(),
            ended: Vec::new(),
        }
    }
}

/// Turns a panic or a hang into a failure of this one piece of work.
async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    match tokio::time::timeout(LONGEST_WORK, AssertUnwindSafe(Box::pin(work)).catch_unwind()).await
    {
        Ok(Ok(outcome)) => outcome,
        Ok(Err(_)) => Err(anyhow!("its handler crashed").into()),
        Err(_) => Err(anyhow!("the database stopped answering").into()),
    }
}

/// The database's key for hashing ids, which is `fresh` if it has none yet.
async fn load_key(database: &Database, fresh: Secret) -> anyhow::Result<Secret> {
    let mut transaction = database.write(Lock::HOUSEKEEPING).await?;
    let query = sqlx::query_scalar(
        "INSERT INTO secrets (name, value) VALUES ('marks', $1)
         ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value",
    );
    let key = query.bind(fresh).fetch_all(transaction.connection()).await?.pop();
    transaction.commit().await?;
    key.ok_or_else(|| anyhow!("its key could not be stored"))
}
