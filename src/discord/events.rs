//! What the bot does with each gateway event.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use serenity::all::{self as sn, Context, EventHandler};

use super::{Front, Link, inbound};
use crate::chat::ServerId;
use crate::servers::membership::News;

/// The handler of one gateway session.
pub struct Events {
    front: Arc<Front>,
    link: Arc<Link>,
    was_ready: AtomicBool,
    /// The servers of the roll call, whose details then arrive one by one as if they were new.
    roll_call: OnceLock<HashSet<ServerId>>,
    any_removed: AtomicBool,
}

impl Events {
    pub fn new(front: Arc<Front>, link: Arc<Link>) -> Events {
        Events {
            front,
            link,
            was_ready: AtomicBool::new(false),
            roll_call: OnceLock::new(),
            any_removed: AtomicBool::new(false),
        }
    }

    /// Whether Discord accepted this session's identify.
    pub fn was_ready(&self) -> bool {
        self.was_ready.load(Ordering::SeqCst)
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

#[serenity::async_trait]
impl EventHandler for Events {
    async fn interaction_create(&self, _: Context, interaction: sn::Interaction) {
        if let Some((request, token)) =
            inbound::request(interaction, self.front.own_user.get().copied())
        {
            self.front.tasks.track_future(self.front.clone().answer(request, token)).await;
        }
    }

    async fn ready(&self, _: Context, ready: sn::Ready) {
        let _ = self.front.own_user.set(ready.user.id);
        let servers = self
            .roll_call
            .get_or_init(|| ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect());
        tracing::info!(
            "shard {} is connected as {}, in {} servers",
            self.link.shard,
            ready.user.name,
            servers.len()
        );
        self.note(News::RollCall(self.link.shard, servers.clone()));
        self.was_ready.store(true, Ordering::SeqCst);
        self.link.set_up(true);
    }

    async fn shard_stage_update(&self, _: Context, update: sn::ShardStageUpdateEvent) {
        if self.was_ready() {
            self.link.set_up(update.new == sn::ConnectionStage::Connected);
        }
    }

    async fn guild_create(&self, _: Context, guild: sn::Guild, _: Option<bool>) {
        let server = ServerId(guild.id.into());
        let called = self.roll_call.get().is_some_and(|servers| servers.contains(&server));
        if !called || self.any_removed.load(Ordering::SeqCst) {
            self.note(News::Joined(server));
        }
    }

    async fn guild_delete(&self, _: Context, guild: sn::UnavailableGuild, _: Option<sn::Guild>) {
        // An unavailable server is in an outage, and has not removed the bot.
        if !guild.unavailable {
            self.any_removed.store(true, Ordering::SeqCst);
            self.note(News::Removed(ServerId(guild.id.into())));
        }
    }
}
