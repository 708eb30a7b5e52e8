//! Podiums and the champion's role: bringing what Discord shows into line with the tables.
//!
//! No errand is stored. Each is the difference between the tables and what Discord has confirmed,
//! so a season's end, a void, an erasure and a restart all take the same way.

use serde::{Deserialize, Serialize};

use super::store::{self, Placing, Season};
use super::{Month, view};
use crate::base::clock::HOUR;
use crate::base::ids::{ChannelId, MessageId, RoleId, ServerId, UserId};
use crate::db::{Query, sql};
use crate::features::servers::log::{self, Detail};
use crate::features::servers::{Setting, Settings};
use crate::game::Context;
use crate::game::jobs::{EFFECT_AGAIN, Job};
use crate::game::kinds::JobKind;
use crate::ui::{Language, Message, Obstacle, Result};

/// Something for the front end to do. Doing it twice must come to the same as doing it once.
pub enum Errand {
    Show(Box<Notice>),
    Give(Grant),
    Take(Grant),
}

pub struct Notice {
    pub month: Month,
    pub channel: ChannelId,
    /// The earlier message that it corrects.
    pub replaces: Option<MessageId>,
    pub message: Message,
    digest: String,
}

#[derive(Clone, Copy, PartialEq, sqlx::FromRow)]
pub struct Grant {
    pub player: UserId,
    pub role: RoleId,
}

/// Discord's last word on an errand: done, with any message that it made, or refused.
pub type Report = std::result::Result<Option<MessageId>, Obstacle>;

/// Has the front end ask for a server's errands, again and again until there are none.
#[derive(Serialize, Deserialize)]
pub struct Honours {
    pub server: ServerId,
    tries: u32,
}

impl Job for Honours {
    const KIND: JobKind = JobKind::Honours;

    fn key(&self) -> String {
        self.server.to_string()
    }

    fn server(&self) -> Option<ServerId> {
        Some(self.server)
    }
}

impl Honours {
    pub fn review(cx: &mut Context, server: ServerId) -> Result<()> {
        cx.then(&Honours { server, tries: 0 })
    }

    /// Also tries the roles that Discord has refused before.
    pub fn try_afresh(cx: &mut Context, server: ServerId) -> Result<()> {
        cx.write(sql!(
            "UPDATE champions SET state = 'unsure' WHERE server = $1 AND state = 'stuck'",
            server
        ));
        cx.write(sql!("DELETE FROM champions WHERE server = $1 AND state = 'refused'", server));
        Honours::review(cx, server)
    }

    pub fn run(&self, cx: &mut Context) -> Result<()> {
        let wait = EFFECT_AGAIN.saturating_mul(2_u32.saturating_pow(self.tries)).min(HOUR);
        cx.schedule(&Honours { tries: self.tries.saturating_add(1), ..*self }, cx.now + wait)
    }
}

/// What is left to do, in order. Whatever might land unconfirmed is noted first.
pub async fn errands(cx: &mut Context<'_>, server: ServerId) -> Result<Vec<Errand>> {
    let held = sql!("SELECT player, role, state FROM champions WHERE server = $1", server).all();
    let ((settings, seasons), held): (_, Vec<(UserId, RoleId, String)>) =
        cx.load(Settings::of(server).and(store::seasons(server)).and(held)).await?;
    let ended: Vec<_> = seasons.iter().filter(|season| season.ended_at.is_some()).collect();
    let podiums = ended.iter().map(|season| store::page(server, season.month, 0, view::STEPS));
    let podiums = cx.load(Query::each(podiums)).await?;
    let language = settings
        .language
        .as_deref()
        .or(settings.announcements_language.as_deref())
        .map(Language::find)
        .unwrap_or_default();
    let notices = ended
        .iter()
        .zip(&podiums)
        .filter_map(|(season, podium)| notice(cx, server, language, season, podium));
    let mut errands: Vec<_> = notices.map(Box::new).map(Errand::Show).collect();

    let champion = podiums.iter().rev().find_map(|podium| podium.first());
    let due = champion
        .zip(settings.champion_role)
        .map(|(first, role)| Grant { player: first.player.id, role });
    let mut to_give = due;
    for (player, role, state) in held {
        let grant = Grant { player, role };
        if Some(grant) == due {
            to_give.take_if(|_| state != "unsure");
        } else if state == "refused" {
            cx.write(sql!(
                "DELETE FROM champions WHERE server = $1 AND player = $2 AND role = $3",
                server,
                player,
                role
            ));
        } else if state != "stuck" {
            note(cx, server, grant, "unsure");
            errands.push(Errand::Take(grant));
        }
    }
    if let Some(grant) = to_give {
        note(cx, server, grant, "unsure");
        errands.push(Errand::Give(grant));
    }
    if errands.is_empty() {
        cx.cancel(&Honours { server, tries: 0 });
    }
    Ok(errands)
}

fn notice(
    cx: &mut Context,
    server: ServerId,
    language: Language,
    season: &Season,
    podium: &[Placing],
) -> Option<Notice> {
    let (month, channel, replaces) = (season.month, season.channel?, season.message);
    let steps: Vec<_> = podium.iter().map(|it| format!("{} {}", it.player.id, it.points)).collect();
    let digest = hex::encode(&cx.key.sign(&format!("{server} {month} {}", steps.join(" ")))[..16]);
    match &season.shown {
        Some(shown) if replaces.is_some() && *shown == digest => return None,
        Some(_) => {}
        None if podium.is_empty() => return None,
        // If this post lands unconfirmed, a repeat brings back this podium and not its own.
        None => set_shown(cx, server, month, &digest),
    }
    let message = Message { scope: server.0, language, ..view::announcement(season, podium) };
    Some(Notice { month, channel, replaces, message, digest })
}

pub fn settle(cx: &mut Context, server: ServerId, errand: &Errand, report: Report) -> Result<()> {
    let (setting, value) = match *errand {
        Errand::Show(ref notice) => {
            match (notice.replaces, report) {
                (Some(_), _) => set_shown(cx, server, notice.month, &notice.digest),
                // Without a message there is nothing to correct, and no more to try.
                (None, posted) => {
                    let message = posted.ok().flatten();
                    cx.write(sql!(
                        "UPDATE seasons SET message = $3, channel = $4 WHERE server = $1 AND month = $2",
                        server, notice.month, message, message.and(Some(notice.channel)),
                    ));
                }
            }
            (Setting::Announcements, notice.channel.to_string())
        }
        Errand::Give(grant) => {
            note(cx, server, grant, if report.is_ok() { "given" } else { "refused" });
            (Setting::ChampionRole, grant.role.to_string())
        }
        Errand::Take(grant) => {
            note(cx, server, grant, "stuck");
            // Someone who has erased their data is not remembered for another try.
            cx.write(sql!(
                "DELETE FROM champions WHERE server = $1 AND player = $2 AND role = $3
                 AND ($4 = 1 OR NOT EXISTS (SELECT 1 FROM records WHERE player = $2 AND server = $1))",
                server, grant.player, grant.role, report.is_ok(),
            ));
            (Setting::ChampionRole, grant.role.to_string())
        }
    };
    let Err(obstacle) = report else { return Ok(()) };
    log::add_detail(cx, server, None, &Detail::Obstacle { obstacle, setting, value })
}

fn set_shown(cx: &mut Context, server: ServerId, month: Month, digest: &str) {
    cx.write(sql!(
        "UPDATE seasons SET shown = $3 WHERE server = $1 AND month = $2",
        server,
        month,
        digest
    ));
}

fn note(cx: &mut Context, server: ServerId, Grant { player, role }: Grant, state: &str) {
    cx.write(sql!(
        "INSERT INTO champions VALUES ($1, $2, $3, $4) ON CONFLICT (server, player, role) DO UPDATE SET state = $4",
        server, player, role, state,
    ));
}
