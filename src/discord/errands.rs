//! Posting a season's podium and moving its champion's role, and finding what stands in the way.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::Permissions;
use tokio::time::timeout;

use super::exchange::message_id;
use super::http::{Body, Failure, Method, Route, code};
use super::json::Field;
use super::outbound::{self, Sending};
use super::{Front, inbound};
use crate::base::ids::{RoleId, ServerId, UserId};
use crate::features::scores::season::honours::{Errand, Grant, Notice, Report};
use crate::ui::{Action, Obstacle, Place, Request, Value};

/// The option whose role the bot will have to give.
const PRIZE: &str = "champion_role";
/// Leaves time to answer. A role that could not be checked by then is checked when it is given.
const VETTING: Duration = Duration::from_millis(1200);

impl Front {
    pub(super) fn start_errands(self: &Arc<Self>) {
        for server in self.bot.servers_with_errands() {
            let front = self.clone();
            self.tasks.spawn(async move {
                // One at a time, or an old errand could land after the one that undoes it.
                let _turn = front.errands.join(server.0).turn().await;
                if let Err(error) = front.run_errands(server).await {
                    front.bot.metrics.failed_sends.inc();
                    tracing::warn!("a season's podium or role will be tried again: {error}");
                }
            });
        }
    }

    /// One that fails for a passing reason holds up no other.
    async fn run_errands(&self, server: ServerId) -> crate::ui::Result<()> {
        loop {
            let (errands, mut passing) = (self.bot.errands(server).await?, None);
            for errand in &errands {
                let tried = match *errand {
                    Errand::Show(ref notice) => self.show_notice(server, notice).await,
                    Errand::Give(grant) => self.give(server, grant).await,
                    Errand::Take(grant) => self.take(server, grant).await,
                };
                match tried {
                    Ok(report) => self.bot.errand_done(server, errand, report).await?,
                    Err(Failure::Refused { status: 400 | 402..429, .. }) => {
                        self.bot.errand_done(server, errand, Err(Obstacle::Other)).await?
                    }
                    Err(failure) => passing = Some(failure),
                }
            }
            if errands.is_empty() || passing.is_some() {
                return passing.map_or(Ok(()), |failure| Err(failure.into()));
            }
        }
    }

    async fn show_notice(&self, server: ServerId, notice: &Notice) -> Result<Report, Failure> {
        let place = Place { server: Some(server), channel: notice.channel };
        let route = Route::ByChannel { place, message: notice.replaces };
        let nonce = format!("{:x}-{}", server.0, notice.month);
        let send = async |body: Body| match notice.replaces {
            Some(_) => self.http.send(Method::PATCH, route, &body).await,
            None => self.http.send(Method::POST, route, &body.with_nonce(&nonce)).await,
        };
        let mut sent = send(outbound::render(&notice.message, Sending::Again).await).await;
        if sent.as_ref().is_err_and(Failure::is_about_content) {
            sent =
                send(outbound::render(&notice.message.without_names(), Sending::Again).await).await;
        }
        if sent.as_ref().is_err_and(|failure| failure.code() == Some(code::MISSING_PERMISSION)) {
            sent = send(outbound::render_in_text(&notice.message, Sending::Again)).await;
        }
        match sent {
            Ok(sent) => Ok(Ok(message_id(Field::parse(&sent)))),
            // Whoever deleted the podium wanted it gone.
            Err(Failure::Refused { code: code::UNKNOWN_MESSAGE, .. }) => Ok(Ok(None)),
            Err(Failure::Refused { code: code::UNKNOWN_CHANNEL, .. }) => {
                Ok(Err(Obstacle::ChannelGone))
            }
            Err(failure) if failure.is_forbidden() => Ok(Err(Obstacle::ChannelShut)),
            Err(failure) => Err(failure),
        }
    }

    async fn give(&self, server: ServerId, grant: Grant) -> Result<Report, Failure> {
        match self.obstacle(server, grant.role).await? {
            // It may have gained its powers since it was chosen.
            Some(obstacle @ (Obstacle::RoleModerates | Obstacle::RoleGone)) => Ok(Err(obstacle)),
            _ => self.set_role(Method::PUT, server, grant).await,
        }
    }

    async fn take(&self, server: ServerId, grant: Grant) -> Result<Report, Failure> {
        Ok(match self.set_role(Method::DELETE, server, grant).await? {
            Err(Obstacle::MemberLeft | Obstacle::RoleGone) => Ok(None),
            report => report,
        })
    }

    async fn set_role(
        &self,
        method: Method,
        server: ServerId,
        Grant { player, role }: Grant,
    ) -> Result<Report, Failure> {
        // A PUT needs a length, which an empty body is sent without.
        let body = if method == Method::PUT {
            Body::new(&serde_json::Map::new(), None)
        } else {
            Body::default()
        };
        let route = Route::Member { server, member: player, role: Some(role) };
        let Err(failure) = self.http.send(method, route, &body).await else { return Ok(Ok(None)) };
        Ok(Err(match failure.code() {
            Some(code::UNKNOWN_MEMBER) => Obstacle::MemberLeft,
            Some(code::UNKNOWN_ROLE) => Obstacle::RoleGone,
            Some(code::MISSING_PERMISSION) => {
                self.obstacle(server, role).await?.unwrap_or(Obstacle::Other)
            }
            _ => return Err(failure),
        }))
    }

    /// Notes on a role that is being chosen as the prize why the bot could not give it. No
    /// interaction says where the bot's own role stands.
    pub(super) async fn vet_prize(&self, Request { asker, action }: &mut Request) {
        if let (Action::Command(invocation), Some(server)) = (action, asker.place.server)
            && asker.powers.manage_server
            && let Some((_, Value::Role(role))) =
                invocation.options.iter_mut().find(|(name, _)| name == PRIZE)
            && let Ok(Ok(obstacle)) =
                timeout(VETTING, Box::pin(self.obstacle(server, role.id))).await
        {
            role.obstacle = obstacle;
        }
    }

    async fn obstacle(&self, server: ServerId, id: RoleId) -> Result<Option<Obstacle>, Failure> {
        let member = self.own_user.get().copied().unwrap_or(UserId(self.application));
        let get = async |route| self.http.send(Method::GET, route, &Body::default()).await;
        let (roles, own) = tokio::try_join!(
            get(Route::Roles(server)),
            get(Route::Member { server, member, role: None })
        )?;
        let (roles, own) = (Field::parse(&roles).list(), Field::parse(&own).get("roles").list());
        let position = |role: &Field| role.get("position").number::<i64>();
        let Some(wanted) = roles.iter().find(|role| role.get("id").id() == Some(id.0)) else {
            return Ok(Some(Obstacle::RoleGone));
        };
        // `@everyone` has the server's id, and is in nobody's list.
        let own: Vec<_> = own.into_iter().map(Field::id).chain([Some(server.0)]).collect();
        let mut held = roles.iter().filter(|role| own.contains(&role.get("id").id()));
        let highest = held.clone().filter_map(position).max();
        let may_manage = held.any(|role| {
            let granted = inbound::permissions(role.get("permissions")).unwrap_or_default();
            granted.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR)
        });
        Ok(if inbound::role(*wanted).is_none_or(|role| role.moderates) {
            Some(Obstacle::RoleModerates)
        } else if !may_manage {
            Some(Obstacle::NoManageRoles)
        } else {
            (position(wanted) >= highest).then_some(Obstacle::RoleTooHigh)
        })
    }
}
