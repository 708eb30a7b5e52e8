//! Roles, and what a member or the bot may do because of theirs.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::base::ids::RoleId;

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
    /// Why the bot could not give it, if the front end has looked and found a reason.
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

#[derive(Default)]
pub struct Powers {
    pub manage_server: bool,
    manage_messages: bool,
    roles: Vec<RoleId>,
    /// The server's `/settings host_role`, which arrives with the request's first load.
    pub host_role: Arc<OnceLock<RoleId>>,
}

impl Powers {
    pub fn new(manage_server: bool, manage_messages: bool, roles: Vec<RoleId>) -> Powers {
        Powers { manage_server, manage_messages, roles, host_role: Arc::default() }
    }

    /// Whether they may organise events, and end, pause and kick in anyone's game: by Manage
    /// Messages or by the server's host role. Ask after the handler's first load.
    pub fn is_organiser(&self) -> bool {
        self.manage_messages || self.host_role.get().is_some_and(|role| self.roles.contains(role))
    }
}
