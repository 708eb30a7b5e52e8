//! Everything that a handler may touch while it serves one request or deadline.

use rand::rngs::StdRng;
use sqlx::AnyConnection;

use crate::chat::{Change, GameId, Result, UserId};
use crate::clock::Time;
use crate::fair::Secret;

pub struct Context<'a> {
    /// Inside the request's transaction, which handlers neither begin nor end.
    pub db: &'a mut AnyConnection,
    pub now: Time,
    pub rng: StdRng,
    /// Keys the hashes that stand in for players' ids in caps and exclusions.
    pub key: &'a Secret,
    pub privacy_policy: Option<&'a str>,
    /// Screens that saving a game has outdated, for the front end to redraw after the commit.
    pub changes: Vec<Change>,
    /// Matches that have just ended, each after its tournament, which has yet to hear of it.
    pub ended: Vec<(GameId, GameId)>,
}

impl Context<'_> {
    /// Runs statements whose only parameter is the player.
    pub async fn run_for(&mut self, player: UserId, statements: &[&'static str]) -> Result<()> {
        for &statement in statements {
            sqlx::query(statement).bind(player).execute(&mut *self.db).await?;
        }
        Ok(())
    }
}
