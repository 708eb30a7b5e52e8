//! Roles, and what a member or the bot may do because of theirs.

use serde::{Deserialize, Serialize};

use crate::base::ids::{ChannelId, RoleId};

/// A role, as it was when someone chose it for an option.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Role {
    pub id: RoleId,
    /// `@everyone`, which can be neither given nor called.
    pub is_everyone: bool,
    /// It belongs to a bot, to boosters or to an integration, so only Discord gives it.
    pub is_managed: bool,
    /// Pinging it takes the Mention Everyone permission.
    pub is_guarded: bool,
    /// It has a permission that acts on other members or on the server.
    pub moderates: bool,
    /// Whoever chose it could not give it themselves.
    pub is_beyond_chooser: bool,
    /// Why the bot could not give it, if the front end has looked and found a reason.
    pub obstacle: Option<Obstacle>,
}

/// A channel that someone chose for an option.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Channel {
    pub id: ChannelId,
    /// Why the bot could not post there, if the front end has tried.
    pub obstacle: Option<Obstacle>,
}

/// Why a role cannot be moved, or a notice shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    NoManageRoles,
    RoleTooHigh,
    RoleGone,
    RoleModerates,
    MemberLeft,
    ChannelGone,
    ChannelShut,
    Other,
}

/// What the bot is known to be denied in the asker's channel.
#[derive(Clone, Copy, Default)]
pub struct Denied {
    /// Other than in answer to someone.
    pub posting: bool,
    pub guarded_pings: bool,
}

/// What a member may do. Discord works out their permissions for the channel that they are in.
#[derive(Clone, Default)]
pub struct Powers {
    pub administrator: bool,
    pub manage_server: bool,
    pub manage_messages: bool,
    pub manage_roles: bool,
    pub mention_everyone: bool,
    pub time_out_members: bool,
    pub roles: Vec<RoleId>,
    /// One of their roles is the server's `/settings host_role`.
    pub has_host_role: bool,
}

impl Powers {
    /// Whether they may organise events, and end, pause and kick in anyone's game.
    pub fn is_organiser(&self) -> bool {
        self.manage_messages || self.has_host_role
    }
}
