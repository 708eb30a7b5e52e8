//! Which servers the bot is a member of, and which have only its commands.

use std::collections::HashSet;
use std::sync::Mutex;

use super::lock;
use crate::base::ids::ServerId;
use crate::base::shards::Shard;

#[derive(Default)]
pub struct Roll(Mutex<Servers>);

#[derive(Default)]
struct Servers {
    /// By the gateway's word, which can lag behind a click.
    members: HashSet<ServerId>,
    /// Not among the members, and seen to keep the bot out of a channel.
    without_bot: HashSet<ServerId>,
}

impl Roll {
    pub fn call(&self, shard: Shard, present: &HashSet<ServerId>) {
        let servers = &mut *lock(&self.0);
        servers
            .members
            .retain(|id| (id.0 >> 22) % i64::from(shard.total) != i64::from(shard.number));
        servers.members.extend(present);
        servers.without_bot.retain(|server| !present.contains(server));
    }

    /// Returns whether this is news.
    pub fn join(&self, server: ServerId) -> bool {
        let mut servers = lock(&self.0);
        servers.without_bot.remove(&server);
        servers.members.insert(server)
    }

    pub fn leave(&self, server: ServerId) {
        let mut servers = lock(&self.0);
        servers.members.remove(&server);
        servers.without_bot.insert(server);
    }

    pub fn note_access(&self, server: Option<ServerId>, granted: bool) {
        let (Some(server), mut servers) = (server, lock(&self.0)) else { return };
        if granted {
            servers.without_bot.remove(&server);
        } else if !servers.members.contains(&server) {
            servers.without_bot.insert(server);
        }
    }

    pub fn lacks_bot(&self, server: Option<ServerId>) -> bool {
        server.is_some_and(|server| lock(&self.0).without_bot.contains(&server))
    }

    /// Whether it is known either way.
    pub fn knows(&self, server: Option<ServerId>) -> bool {
        self.lacks_bot(server) || server.is_some_and(|id| lock(&self.0).members.contains(&id))
    }
}
