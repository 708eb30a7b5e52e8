//! Work for later, stored with its cause: at a fixed time, in slices, or until Discord confirms it.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::kinds::JobKind;
use super::{Context, DueJob, Header, store};
use crate::base::clock::{HOUR, MINUTE, Time};
use crate::base::ids::{GameId, ServerId};
use crate::db::Lock;
use crate::ui::Result;

/// How long news has to appear before its job asks for it again.
pub const ANNOUNCE_AGAIN: Duration = Duration::from_secs(30);
/// Discord drops a post that repeats a nonce "for a few minutes".
pub const NONCE_LIFE: Duration = MINUTE.saturating_mul(2);

/// The one retry policy for jobs and live messages. Each wait is a quarter longer than the last,
/// so recovery comes soon after a fault of any length. It gives up after about a day.
pub fn retry_after(tries: u32) -> Option<Duration> {
    (tries < 50).then(|| Duration::from_secs(5).mul_f64(1.25_f64.powi(tries as i32)).min(HOUR))
}

/// A job's row is deleted in the transaction that runs it, so it happens once. One that has more
/// to do schedules itself again. Like a game's state, it is stored as JSON.
pub trait Job: Serialize + DeserializeOwned + Sync {
    const KIND: JobKind;

    /// A job replaces any other of its kind with the same key.
    fn key(&self) -> String;

    /// Whose lock it takes, and whose shard runs it.
    fn server(&self) -> Option<ServerId>;

    fn lock(&self) -> Lock {
        self.server().map_or(Lock::HOUSEKEEPING, |server| Lock(server.0))
    }

    fn name(&self) -> String {
        format!("{}:{}", <&str>::from(Self::KIND), self.key())
    }
}

impl Context<'_> {
    pub async fn schedule(&mut self, job: &impl Job, due: Time) -> Result<()> {
        let sql =
            "INSERT INTO jobs (name, server, scope, due_at, state) VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (name) DO UPDATE SET due_at = $4, state = $5, tries = 0";
        sqlx::query(sql)
            .bind(job.name())
            .bind(job.server())
            .bind(job.lock())
            .bind(due)
            .bind(serde_json::to_string(job)?)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Runs `job` straight after this commit, or failing that when the bot next can.
    pub async fn then(&mut self, job: &impl Job) -> Result<()> {
        self.next.push(DueJob { name: job.name(), lock: job.lock() });
        self.schedule(job, Time::default()).await
    }

    /// The stored job that `job` would replace.
    pub async fn pending<J: Job>(&mut self, job: &J) -> Result<Option<J>> {
        let state = sqlx::query_scalar("SELECT state FROM jobs WHERE name = $1").bind(job.name());
        let state: Option<String> = state.fetch_optional(self.db()).await?;
        Ok(state.map(|state| serde_json::from_str(&state)).transpose()?)
    }

    pub async fn cancel(&mut self, job: &impl Job) -> Result<()> {
        sqlx::query("DELETE FROM jobs WHERE name = $1").bind(job.name()).execute(self.db()).await?;
        Ok(())
    }
}

/// A game has news, which the front end is to post in a new message. The job asks for that again
/// and again, until the game hears that its news is on show.
#[derive(Serialize, Deserialize)]
pub struct Announcement {
    game: GameId,
    server: Option<ServerId>,
    /// When the first post was sent that Discord may have taken without saying so.
    #[serde(default)]
    posted_at: Option<Time>,
}

impl Job for Announcement {
    const KIND: JobKind = JobKind::Announce;

    fn key(&self) -> String {
        self.game.to_string()
    }

    fn server(&self) -> Option<ServerId> {
        self.server
    }
}

impl Announcement {
    pub fn of(game: &Header) -> Announcement {
        Announcement::new(game.id, game.place.server)
    }

    pub fn new(game: GameId, server: Option<ServerId>) -> Announcement {
        Announcement { game, server, posted_at: None }
    }

    /// Saving the game makes the first try, since its view says that it is news.
    pub async fn start(self, cx: &mut Context<'_>) -> Result<()> {
        cx.schedule(&self, cx.now + ANNOUNCE_AGAIN).await
    }

    /// Redraws a game just before its deadline, which finds out whether its message was deleted.
    pub async fn last_look(cx: &mut Context<'_>, game: &Header) -> Result<()> {
        cx.schedule(&Announcement::of(game), game.deadline().minus(Duration::from_secs(4))).await
    }

    pub async fn run(self, cx: &mut Context<'_>) -> Result<()> {
        store::redraw(cx, self.game).await
    }

    /// Notes that the news is about to be posted, and says whether an earlier post may be there.
    pub async fn note_post(self, cx: &mut Context<'_>) -> Result<EarlierPost> {
        Ok(match cx.pending(&self).await?.and_then(|stored| stored.posted_at) {
            Some(time) if cx.now.since(time) < NONCE_LIFE => EarlierPost::Recent,
            Some(_) => EarlierPost::Old,
            None => {
                Announcement { posted_at: Some(cx.now), ..self }.store(cx).await?;
                EarlierPost::None
            }
        })
    }

    /// Replaces the stored job's state, and leaves its time and tries.
    pub async fn store(self, cx: &mut Context<'_>) -> Result<()> {
        sqlx::query("UPDATE jobs SET state = $2 WHERE name = $1")
            .bind(self.name())
            .bind(serde_json::to_string(&self)?)
            .execute(cx.db())
            .await?;
        Ok(())
    }
}

/// A post of the same news that Discord may have taken.
#[derive(Clone, Copy, PartialEq)]
pub enum EarlierPost {
    None,
    /// Its nonce keeps a repeat from showing twice.
    Recent,
    /// A repeat would show, so it must not ping.
    Old,
}
