//! What the bot does in a server unasked: its welcome, a season's podium and the champion's role.
//! It also finds what would stand in their way.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{self as sn, LightMethod, Permissions, Route};
use serenity::http::Request;
use tokio::time::timeout;

use super::failure::{Failure, Kind, code};
use super::incoming::MODERATING;
use super::post::{Target, snowflake};
use super::{DiscordBot, render};
use crate::base::ids::{ChannelId, RoleId, ServerId, UserId};
use crate::features::panel;
use crate::features::scores::season::awards::{Award, Grant, PodiumPost, Report};
use crate::ui::{self, Asker, Channel, Language, Message, Obstacle, Role, say};

/// What could not be checked by then is checked when it is used.
const CHECK_WAIT: Duration = Duration::from_secs(5);
/// Pin Messages, Bypass Slowmode, and whatever Discord adds next.
const NEWER_PERMISSIONS: u128 = u128::MAX << 51;

/// serenity's `Role` drops the permissions that it does not know.
#[derive(Deserialize)]
struct ServerRole {
    id: sn::RoleId,
    position: i64,
    permissions: String,
}

#[derive(Deserialize)]
struct Membership {
    roles: Vec<sn::RoleId>,
}

impl ServerRole {
    /// Of roles at one position, the older is higher.
    fn rank(&self) -> impl Ord + use<> {
        (self.position, Reverse(self.id))
    }

    fn bits(&self) -> u128 {
        self.permissions.parse().unwrap_or(u128::MAX)
    }
}

/// Its job asks again until nothing is left, so a failure needs nothing more.
pub async fn deliver(discord: Arc<DiscordBot>, server: ServerId) {
    // One at a time, or an old step could land after the one that undoes it.
    let _permit = discord.award_queues.join(server.0).wait().await;
    if let Err(error) = deliver_all(&discord, server).await {
        discord.note_failed_send(&error);
    }
}

/// After a passing fault its job asks again. Where the bot may not post, that is that.
pub async fn welcome(
    discord: Arc<DiscordBot>,
    server: ServerId,
    channel: ChannelId,
    language: Language,
) {
    let (nonce, message) =
        (&format!("{:x}-panel", server.0), Message { language, ..panel::show() });
    let sent = post(&discord, Target::Post { channel, nonce, may_ping: false }, &message).await;
    if !sent.is_err_and(|failure| failure.kind == Kind::Passing)
        && let Err(error) = discord.bot.welcomed(server).await
    {
        discord.note_failed_send(&error);
    }
}

/// One that fails for a passing reason holds up no other.
async fn deliver_all(discord: &DiscordBot, server: ServerId) -> ui::Result<()> {
    loop {
        let (awards, mut passing) = (discord.bot.awards(server).await?, None);
        for award in &awards {
            let tried = match *award {
                Award::Show(ref notice) => show(discord, server, notice).await,
                Award::Check { player, .. } => check_member(discord, server, player).await,
                Award::Give(grant) => give(discord, server, grant).await,
                Award::Take(grant) => take(discord, server, grant).await,
            };
            match tried {
                Err(failure) if failure.kind == Kind::Passing => passing = Some(failure),
                tried => {
                    discord
                        .bot
                        .award_done(server, award, tried.unwrap_or(Err(Obstacle::Other)))
                        .await?
                }
            }
        }
        if awards.is_empty() || passing.is_some() {
            return passing.map_or(Ok(()), |failure| Err(failure.into()));
        }
    }
}

async fn show(
    discord: &DiscordBot,
    server: ServerId,
    notice: &PodiumPost,
) -> Result<Report, Failure> {
    let (channel, nonce) = (notice.channel, &format!("{:x}-{}", server.0, notice.month));
    let target = match notice.replaces {
        Some(message) => Target::Edit { channel, message },
        None => Target::Post { channel, nonce, may_ping: true },
    };
    post(discord, target, &notice.message).await
}

async fn check_member(
    discord: &DiscordBot,
    server: ServerId,
    player: UserId,
) -> Result<Report, Failure> {
    let route = Route::GuildMember { guild_id: snowflake(server.0), user_id: snowflake(player.0) };
    match discord.api.send(Request::new(route, LightMethod::Get), 0).await {
        Err(failure) if failure.code == code::UNKNOWN_MEMBER => Ok(Err(Obstacle::MemberLeft)),
        answer => answer.map(|_| Ok(None)),
    }
}

async fn post(
    discord: &DiscordBot,
    target: Target<'_>,
    message: &Message,
) -> Result<Report, Failure> {
    match discord.api.send_message(target, message, render::attachment(message).await).await {
        Ok(sent) => Ok(Ok(sent.id)),
        // Whoever deleted it wanted it gone.
        Err(failure) if failure.code == code::UNKNOWN_MESSAGE => Ok(Ok(None)),
        Err(failure) if failure.code == code::UNKNOWN_CHANNEL => Ok(Err(Obstacle::ChannelGone)),
        Err(failure) if failure.kind == Kind::NoAccess => Ok(Err(Obstacle::ChannelShut)),
        Err(failure) => Err(failure),
    }
}

async fn give(discord: &DiscordBot, server: ServerId, grant: Grant) -> Result<Report, Failure> {
    match Roles::fetch(discord, server).await?.obstacle(grant.role) {
        // It may have gained its powers since it was chosen.
        Some(obstacle @ (Obstacle::RoleModerates | Obstacle::RoleGone)) => Ok(Err(obstacle)),
        _ => set_role(discord, LightMethod::Put, server, grant).await,
    }
}

async fn take(discord: &DiscordBot, server: ServerId, grant: Grant) -> Result<Report, Failure> {
    Ok(match set_role(discord, LightMethod::Delete, server, grant).await? {
        Err(Obstacle::MemberLeft | Obstacle::RoleGone) => Ok(None),
        report => report,
    })
}

async fn set_role(
    discord: &DiscordBot,
    method: LightMethod,
    server: ServerId,
    grant: Grant,
) -> Result<Report, Failure> {
    let (user_id, role_id) = (snowflake(grant.player.0), snowflake(grant.role.0));
    let route = Route::GuildMemberRole { guild_id: snowflake(server.0), user_id, role_id };
    let Err(failure) = discord.api.send(Request::new(route, method), 0).await else {
        return Ok(Ok(None));
    };
    Ok(Err(match failure.code {
        code::UNKNOWN_MEMBER => Obstacle::MemberLeft,
        code::UNKNOWN_ROLE => Obstacle::RoleGone,
        code::MISSING_PERMISSION => {
            Roles::fetch(discord, server).await?.obstacle(grant.role).unwrap_or(Obstacle::Other)
        }
        _ => return Err(failure),
    }))
}

/// No interaction says where a role stands among the others, or all that it may do.
pub async fn check_role(discord: &DiscordBot, asker: &Asker, role: &mut Role) {
    let Some(server) = asker.place.server else { return };
    let Ok(Ok(roles)) = timeout(CHECK_WAIT, Roles::fetch(discord, server)).await else { return };
    role.obstacle = roles.obstacle(role.id);
    role.moderates |= role.obstacle == Some(Obstacle::RoleModerates);
    // The server's owner is above every role, and shows here only as an administrator.
    let own = asker.powers.roles.iter().filter_map(|&id| roles.find(id));
    let highest = own.clone().map(ServerRole::rank).max();
    let is_above = highest.is_some() && roles.find(role.id).map(ServerRole::rank) >= highest;
    // A channel can grant a manager Manage Roles too, but there it means only that channel's settings.
    let granted = own.chain(roles.find(roles.everyone)).fold(0, |all, role| all | role.bits());
    let granted = Permissions::from_bits_truncate(granted as u64);
    let lacks_power = granted.manage_guild() && !granted.manage_roles();
    role.is_beyond_chooser = !asker.powers.administrator && (is_above || lacks_power);
}

/// Only a post proves that the bot can use a channel.
pub async fn check_channel(discord: &DiscordBot, asker: &Asker, channel: &mut Channel) {
    let nonce = &asker.id.to_string();
    let message =
        Message { body: say!(announcements_test), language: asker.language, ..Message::default() };
    let posting =
        post(discord, Target::Post { channel: channel.id, nonce, may_ping: false }, &message);
    if let Ok(Ok(Err(obstacle))) = timeout(CHECK_WAIT, posting).await {
        channel.obstacle = Some(obstacle);
    }
}

/// A server's roles, and which of them the bot has.
struct Roles {
    all: Vec<ServerRole>,
    own: Vec<sn::RoleId>,
    /// `@everyone` has the server's id, and is in nobody's list.
    everyone: RoleId,
}

impl Roles {
    async fn fetch(discord: &DiscordBot, server: ServerId) -> Result<Roles, Failure> {
        let (guild_id, user_id) = (snowflake(server.0), snowflake(discord.own_user().0));
        let (all, Membership { roles }) = tokio::try_join!(
            discord.api.get(Route::GuildRoles { guild_id }),
            discord.api.get(Route::GuildMember { guild_id, user_id })
        )?;
        Ok(Roles { all, own: roles, everyone: RoleId(server.0) })
    }

    fn find(&self, id: RoleId) -> Option<&ServerRole> {
        self.all.iter().find(|role| RoleId(role.id.into()) == id)
    }

    fn obstacle(&self, id: RoleId) -> Option<Obstacle> {
        let Some(wanted) = self.find(id) else { return Some(Obstacle::RoleGone) };
        let (everyone, bits) = (self.find(self.everyone), |it: Permissions| u128::from(it.bits()));
        let own = self.all.iter().filter(|role| self.own.contains(&role.id)).chain(everyone);
        let gained = wanted.bits() & !everyone.map_or(0, ServerRole::bits);
        let may_manage = bits(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR);
        if wanted.bits() & bits(MODERATING) != 0
            || gained & (NEWER_PERMISSIONS | bits(Permissions::MENTION_EVERYONE)) != 0
        {
            Some(Obstacle::RoleModerates)
        } else if own.clone().all(|role| role.bits() & may_manage == 0) {
            Some(Obstacle::NoManageRoles)
        } else {
            (Some(wanted.rank()) >= own.map(ServerRole::rank).max())
                .then_some(Obstacle::RoleTooHigh)
        }
    }
}
