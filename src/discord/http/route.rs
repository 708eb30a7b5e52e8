//! The addresses that the bot uses, and how patient it is with each.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;

use super::limits::Bucket;
use crate::base::clock::MINUTE;
use crate::base::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};
use crate::ui::Place;

/// An interaction is dead after this long, so there is no use in waiting longer to answer it.
pub const ANSWER_WINDOW: Duration = Duration::from_secs(3);
/// The longest throttle that a request sits out.
pub const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Route<'a> {
    /// Needs no token and spends no budget, so it serves to ask whether Discord answers.
    Gateway,
    GatewayBot,
    Application,
    Commands {
        application: i64,
    },
    /// `with_response` asks for the message that the callback made.
    Callback {
        id: InteractionId,
        token: &'a str,
        with_response: bool,
    },
    FollowUp {
        application: i64,
        token: &'a Arc<str>,
    },
    /// A follow-up or, without one, the message that the interaction made or was pressed on.
    ByToken {
        application: i64,
        token: &'a Arc<str>,
        follow_up: Option<MessageId>,
    },
    ByChannel {
        place: Place,
        message: Option<MessageId>,
    },
    Roles(ServerId),
    /// A member or, with `role`, their having it.
    Member {
        server: ServerId,
        member: UserId,
        role: Option<RoleId>,
    },
}

pub(super) struct Timing {
    /// For one try.
    pub timeout: Duration,
    /// For one throttle.
    pub patience: Duration,
    /// For all tries together.
    pub window: Duration,
}

impl Route<'_> {
    pub(super) fn url(self, origin: &str, method: &Method) -> String {
        let mut url = String::with_capacity(origin.len() + 320);
        url.extend([origin, "/api/v10/"]);
        let _ = match self {
            Route::Gateway => write!(url, "gateway"),
            Route::GatewayBot => write!(url, "gateway/bot"),
            Route::Application => write!(url, "oauth2/applications/@me"),
            Route::Commands { application } => {
                let query = if method == Method::GET { "?with_localizations=true" } else { "" };
                write!(url, "applications/{application}/commands{query}")
            }
            Route::Callback { id, token, with_response } => {
                let query = if with_response { "?with_response=true" } else { "" };
                write!(url, "interactions/{id}/{token}/callback{query}")
            }
            Route::FollowUp { application, token } => write!(url, "webhooks/{application}/{token}"),
            Route::ByToken { application, token, follow_up: None } => {
                write!(url, "webhooks/{application}/{token}/messages/@original")
            }
            Route::ByToken { application, token, follow_up: Some(id) } => {
                write!(url, "webhooks/{application}/{token}/messages/{id}")
            }
            Route::ByChannel { place, message: None } => {
                write!(url, "channels/{}/messages", place.channel)
            }
            Route::ByChannel { place, message: Some(id) } => {
                write!(url, "channels/{}/messages/{id}", place.channel)
            }
            Route::Roles(server) => write!(url, "guilds/{server}/roles"),
            Route::Member { server, member, role } => {
                let role = role.map(|role| format!("/roles/{role}")).unwrap_or_default();
                write!(url, "guilds/{server}/members/{member}{role}")
            }
        };
        url
    }

    /// The interaction's token, which is a secret, and stands in for the bot's.
    pub(super) fn token(&self) -> Option<&str> {
        match *self {
            Route::Callback { token, .. } => Some(token),
            Route::FollowUp { token, .. } | Route::ByToken { token, .. } => Some(token),
            _ => None,
        }
    }

    /// Whether it may be asked during a block, whose end it then shows. Its caller sets the pace.
    pub(super) fn is_scout(self) -> bool {
        matches!(self, Route::Gateway | Route::GatewayBot | Route::Application)
    }

    pub(super) fn bucket(self, method: &Method) -> Option<Bucket> {
        match self {
            Route::FollowUp { token, .. } | Route::ByToken { token, .. } => {
                Some(Bucket::Token(token.clone()))
            }
            Route::ByChannel { place, .. } => {
                Some(Bucket::Channel(place.scope(), place.channel, method.clone()))
            }
            // These are limited by server, as a channel's routes are by channel.
            Route::Roles(server) | Route::Member { server, .. } => {
                Some(Bucket::Channel(server.0, ChannelId::default(), method.clone()))
            }
            _ => None,
        }
    }

    pub(super) fn timing(self, method: &Method) -> Timing {
        let seconds = Duration::from_secs;
        let usual = Timing { timeout: seconds(5), patience: PATIENCE, window: MINUTE };
        match self {
            Route::Callback { .. } | Route::Gateway => {
                Timing { timeout: ANSWER_WINDOW, patience: ANSWER_WINDOW, window: ANSWER_WINDOW }
            }
            Route::GatewayBot | Route::Application | Route::Commands { .. } => {
                Timing { window: seconds(2), ..usual }
            }
            // It gets no second try, so the first is given time.
            Route::FollowUp { .. } => Timing { timeout: seconds(20), ..usual },
            // The channel's route may be free.
            Route::ByToken { .. } => Timing { patience: seconds(2), ..usual },
            Route::ByChannel { .. } if method == Method::DELETE => {
                Timing { window: MINUTE * 10, ..usual }
            }
            Route::ByChannel { .. } | Route::Roles(_) | Route::Member { .. } => usual,
        }
    }
}
