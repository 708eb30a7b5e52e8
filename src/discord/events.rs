//! What the bot does with each gateway event.

use std::collections::HashSet;
use std::sync::Arc;

use super::http::tidy;
use super::json::{Field, object};
use super::{Front, Link, lock};
use crate::base::count;
use crate::base::ids::{ServerId, UserId};
use crate::features::servers::membership::News;

object!(Ready { user, guilds });
object!(Guild { id, unavailable });

impl Front {
    pub(super) fn hear(self: &Arc<Self>, link: &Link, event: &str, data: Field) {
        match event {
            "INTERACTION_CREATE" => self.receive(data),
            "READY" => self.ready(link, &data.object()),
            "RESUMED" => tracing::info!("shard {} has resumed", link.shard),
            "GUILD_CREATE" | "GUILD_DELETE" => {
                let guild: Guild = data.object();
                let Some(server) = guild.id.id().map(ServerId) else {
                    return self.note_unreadable(event, "it names no server");
                };
                if event == "GUILD_CREATE" {
                    // After READY, the servers that it listed arrive one by one as if they were new.
                    if self.roll.join(server) {
                        self.note(News::Joined(server));
                    }
                // An unavailable server is in an outage, and has not removed the bot.
                } else if !guild.unavailable.is_true() {
                    self.roll.leave(server);
                    self.note(News::Removed(server));
                }
            }
            _ => {}
        }
    }

    fn ready(self: &Arc<Self>, link: &Link, ready: &Ready) {
        if let Some(id) = ready.user.get("id").id() {
            let _ = self.own_user.set(UserId(id));
        }
        let name = tidy(&ready.user.get("username").text().unwrap_or("the bot".into()));
        let server = |guild: Field| guild.object::<Guild>().id.id().map(ServerId);
        let listed = ready.guilds.read::<Vec<Field>>();
        // Half a list would mark the other half as having removed the bot.
        let Some(servers) =
            listed.and_then(|all| all.into_iter().map(server).collect::<Option<HashSet<_>>>())
        else {
            tracing::info!("shard {} is connected as {name}", link.shard);
            return self.note_unreadable("READY", "its list of servers is damaged");
        };
        let size = count(servers.len(), "server");
        tracing::info!("shard {} is connected as {name}, in {size}", link.shard);
        self.roll.call(link.shard, &servers);
        self.note(News::RollCall(link.shard, servers));
    }

    fn note(self: &Arc<Self>, news: News) {
        let front = self.clone();
        self.tasks.spawn(async move {
            if let Err(error) = front.bot.note_membership(news).await {
                tracing::warn!("the list of servers could not be updated: {error}");
            }
        });
    }

    /// The payload itself is not logged: it may hold a token.
    pub(super) fn note_unreadable(&self, what: &str, why: &str) {
        self.bot.metrics.unreadable.inc();
        let complaint = format!("Discord sent a {what} that cannot be read: {why}");
        if lock(&self.complaints).is_news(&complaint) {
            tracing::error!("{complaint}. A newer rocknroll may be needed.");
        }
    }
}
