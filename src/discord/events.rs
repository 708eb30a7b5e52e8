//! What the bot does with each gateway event.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use serenity::all::{self as sn, Context, Event, RawEventHandler};

use super::{Front, Link, inbound};
use crate::chat::{ServerId, count};
use crate::servers::membership::News;

/// The handler of one gateway session.
pub struct Events {
    front: Arc<Front>,
    link: Arc<Link>,
    /// The servers of the roll call, whose details then arrive one by one as if they were new.
    roll_call: OnceLock<HashSet<ServerId>>,
    any_removed: AtomicBool,
}

impl Events {
    pub fn new(front: Arc<Front>, link: Arc<Link>) -> Events {
        Events { front, link, roll_call: OnceLock::new(), any_removed: AtomicBool::new(false) }
    }

    /// Whether Discord accepted the identify.
    pub fn was_ready(&self) -> bool {
        self.roll_call.get().is_some()
    }

    fn ready(&self, ready: &sn::Ready) {
        let _ = self.front.own_user.set(ready.user.id);
        let servers = self
            .roll_call
            .get_or_init(|| ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect());
        tracing::info!(
            "shard {} is connected as {}, in {}",
            self.link.shard,
            ready.user.name,
            count(servers.len(), "server")
        );
        self.note(News::RollCall(self.link.shard, servers.clone()));
        self.link.set_up(true);
    }

    fn note(&self, news: News) {
        let front = self.front.clone();
        self.front.tasks.spawn(async move {
            if let Err(error) = front.bot.note_membership(news).await {
                tracing::warn!("the list of servers could not be updated: {error}");
            }
        });
    }
}

/// The raw handler, because only it hears of an event that serenity could not read.
#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                if let Some((request, token)) =
                    inbound::request(event.interaction, self.front.own_user.get().copied())
                {
                    self.front.tasks.track_future(self.front.clone().answer(request, token)).await;
                }
            }
            Event::Ready(event) => self.ready(&event.ready),
            Event::Resumed(_) => self.link.set_up(true),
            Event::GuildCreate(event) => {
                let server = ServerId(event.guild.id.into());
                let called = self.roll_call.get().is_some_and(|servers| servers.contains(&server));
                if !called || self.any_removed.load(Ordering::SeqCst) {
                    self.note(News::Joined(server));
                }
            }
            // An unavailable server is in an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.any_removed.store(true, Ordering::SeqCst);
                self.note(News::Removed(ServerId(event.guild.id.into())));
            }
            // Only the kind is logged: the rest may hold a token.
            Event::Unknown(event)
                if ["INTERACTION_CREATE", "READY"].contains(&event.kind.as_str()) =>
            {
                self.front.bot.metrics.failures.inc();
                tracing::error!(
                    "Discord sent a {} that cannot be read. A newer rocknroll may be needed.",
                    event.kind
                );
            }
            _ => {}
        }
    }
}
