//! Work for later, stored with its cause: at a fixed time, in slices, or until Discord confirms it.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::kinds::JobKind;
use super::{Context, Header, store};
use crate::base::clock::Time;
use crate::base::ids::{GameId, ServerId};
use crate::db::{Lock, sql};
use crate::ui::{Change, Result, Screen, Viewer};

/// How long an effect has to be confirmed before it is tried again.
pub const EFFECT_AGAIN: Duration = Duration::from_secs(30);
const EFFECT_TRIES: u32 = 5;

/// A job's row is deleted in the transaction that runs it, so it happens once. One that has more
/// to do schedules itself again. Like a game's state, it is stored as JSON.
pub trait Job: Serialize + DeserializeOwned {
    const KIND: JobKind;

    /// A job replaces any other of its kind with the same key.
    fn key(&self) -> String;

    /// Whose lock it takes, and whose shard runs it.
    fn server(&self) -> Option<ServerId>;

    fn lock(&self) -> Lock {
        self.server().map_or(Lock::HOUSEKEEPING, |server| Lock(server.0))
    }
}

#[derive(sqlx::FromRow)]
pub struct JobName {
    pub name: String,
    #[sqlx(rename = "scope")]
    pub lock: Lock,
}

fn name<J: Job>(job: &J) -> String {
    format!("{}:{}", <&str>::from(J::KIND), job.key())
}

macro_rules! insert_job {
    ($if_stored:literal) => {
        concat!(
            "INSERT INTO jobs (name, server, scope, due_at, state) VALUES ($1, $2, $3, $4, $5) ON CONFLICT (name) ",
            $if_stored
        )
    };
}

impl Context<'_> {
    pub fn schedule<J: Job>(&mut self, job: &J, due: Time) -> Result<()> {
        self.store(insert_job!("DO UPDATE SET due_at = $4, state = $5"), job, due)
    }

    /// Leaves one that is already stored as it is.
    pub fn schedule_if_new<J: Job>(&mut self, job: &J, due: Time) -> Result<()> {
        self.store(insert_job!("DO NOTHING"), job, due)
    }

    fn store<J: Job>(&mut self, insert: &'static str, job: &J, due: Time) -> Result<()> {
        let state = serde_json::to_string(job)?;
        self.write(sql!(insert, name(job), job.server(), job.lock().0, due, state));
        Ok(())
    }

    /// Runs `job` straight after this commit, or failing that when the bot next can.
    pub fn then<J: Job>(&mut self, job: &J) -> Result<()> {
        self.next.push(JobName { name: name(job), lock: job.lock() });
        self.schedule(job, Time::default())
    }

    pub fn cancel<J: Job>(&mut self, job: &J) {
        self.write(sql!("DELETE FROM jobs WHERE name = $1", name(job)));
    }
}

/// An effect: a game has news, which the front end is to post in a new message. It is asked again
/// until it confirms, and Discord's nonce keeps a repeat from showing twice.
#[derive(Serialize, Deserialize)]
pub struct Announcement {
    game: GameId,
    server: Option<ServerId>,
    tries: u32,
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
    /// Saving the game makes the first try, since its view says that it is news.
    pub fn of(game: &Header) -> Announcement {
        Announcement { game: game.id, server: game.place.server, tries: 1 }
    }

    pub fn start(self, cx: &mut Context) -> Result<()> {
        cx.schedule(&self, cx.now + EFFECT_AGAIN)
    }

    pub async fn run(mut self, cx: &mut Context<'_>) -> Result<()> {
        let Some(stored) = cx.load(store::find(self.game)).await? else { return Ok(()) };
        let (game, version) = (self.game, stored.row.version + 1);
        cx.write(sql!("UPDATE games SET version = $2 WHERE id = $1", game, version));
        cx.changes.push(Change { screen: Screen { game, viewer: Viewer::Channel }, version });
        self.tries += 1;
        if self.tries < EFFECT_TRIES { self.start(cx) } else { Ok(()) }
    }
}
