//! All that a handler may touch: a [`Reader`] for a query, and a [`Context`] for a change.

use rand::rngs::StdRng;

use super::fair::Secret;
use super::jobs::JobName;
use crate::base::clock::{Clock, Time};
use crate::db::{Database, Query, Statement, Transaction};
use crate::ui::{Change, Language, Result};

/// What any request must know about its asker. It rides along with the handler's first load.
#[derive(Default)]
pub struct Opening {
    /// Whether this interaction has been served before.
    pub repeated: bool,
    pub open_games: i64,
    /// What their server has chosen for shared messages.
    pub language: Option<Language>,
    /// When their ban from this server ends, if they have one.
    pub banned_until: Option<Time>,
    /// The server's floor for the pace of a race that they open.
    pub min_cooldown: u32,
    /// The write that brings their stored name up to date, if it is not.
    pub rename: Option<Statement>,
}

#[derive(Debug, thiserror::Error)]
#[error("the interaction has been served before")]
pub struct Repeated;

/// It cannot write, and takes no lock.
pub struct Reader<'a> {
    pub database: &'a Database,
    /// The same as [`Context::key`].
    pub key: &'a Secret,
    pub now: Time,
    /// `None` once it has been loaded, and for work that no request asked for.
    pub to_open: Option<Query<Opening>>,
    pub opening: Opening,
}

impl Reader<'_> {
    pub async fn load<T: 'static>(&mut self, query: Query<T>) -> Result<T> {
        let loaded = self.database.load(self.with_opening(query)).await?;
        self.open(loaded)
    }

    fn with_opening<T: 'static>(&mut self, query: Query<T>) -> Query<(Option<Opening>, T)> {
        self.to_open.take().map_or(Query::given(None), |opening| opening.map(Some)).and(query)
    }

    fn open<T>(&mut self, (opening, loaded): (Option<Opening>, T)) -> Result<T> {
        if let Some(opening) = opening {
            self.opening = opening;
        }
        if self.opening.repeated { Err(Repeated.into()) } else { Ok(loaded) }
    }
}

/// One transaction, which handlers neither begin nor end.
pub struct Context<'a> {
    pub reader: Reader<'a>,
    pub transaction: Transaction<'a>,
    pub clock: &'a Clock,
    /// When the lock was taken.
    pub now: Time,
    pub rng: StdRng,
    /// Keys the hashes that stand in for players' ids in caps and exclusions.
    pub key: &'a Secret,
    /// Screens that saving a game has outdated, for the front end to redraw after the commit.
    pub changes: Vec<Change>,
    /// Jobs to run as soon as this has committed.
    pub next: Vec<JobName>,
}

impl Context<'_> {
    /// Each load is a trip to the database, so ask for everything in one where you can.
    pub async fn load<T: 'static>(&mut self, query: Query<T>) -> Result<T> {
        let first = !self.transaction.is_used();
        let loaded = self.transaction.load(self.reader.with_opening(query)).await?;
        if first {
            self.now = self.clock.now();
        }
        self.reader.open(loaded)
    }

    /// Takes the lock and learns the [`Opening`], unless a load has done so.
    pub async fn lock(&mut self) -> Result<()> {
        if self.reader.to_open.is_some() { self.load(Query::given(())).await } else { Ok(()) }
    }

    /// Adds to the write set, which is sent with the commit.
    pub fn write(&mut self, statement: Statement) {
        self.transaction.write(statement);
    }
}
