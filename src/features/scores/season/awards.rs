//! Podiums and the champion's role: bringing what Discord shows into line with the tables.
//!
//! No award is stored. Each is the difference between the tables and what Discord has confirmed,
//! so a season's end, a void, an erasure and a restart all take the same way.

use serde::{Deserialize, Serialize};

use super::store::{self, Season, SeasonRow};
use super::{Month, view};
use crate::base::ids::{ChannelId, MessageId, RoleId, ServerId, UserId};
use crate::features::servers::log::{self, Detail};
use crate::features::servers::{Setting, Settings};
use crate::game::Context;
use crate::game::jobs::{Job, NONCE_LIFE};
use crate::game::kinds::JobKind;
use crate::ui::{Change, Language, Message, Obstacle, Ping, Result, say};

/// Something for the front end to do. Doing it twice must come to the same as doing it once.
pub enum Award {
    /// Asks whether a candidate for a podium is still in the server.
    Check {
        month: Month,
        player: UserId,
    },
    Show(Box<PodiumPost>),
    Give(Grant),
    Take(Grant),
}

pub struct PodiumPost {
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

#[derive(sqlx::FromRow)]
struct Holder {
    #[sqlx(flatten)]
    grant: Grant,
    state: String,
}

/// Discord's last word on an award: done, with any message that it made, or refused.
pub type Report = std::result::Result<Option<MessageId>, Obstacle>;

/// Has the front end ask for a server's awards, again and again until there are none.
#[derive(Serialize, Deserialize)]
pub struct AwardsJob {
    pub server: ServerId,
}

impl Job for AwardsJob {
    const KIND: JobKind = JobKind::Awards;

    fn key(&self) -> String {
        self.server.to_string()
    }

    fn server(&self) -> Option<ServerId> {
        Some(self.server)
    }
}

impl AwardsJob {
    pub async fn review(cx: &mut Context<'_>, server: ServerId) -> Result<()> {
        cx.then(&AwardsJob { server }).await
    }

    /// Also tries the roles that Discord has refused before, and gives the champion's again in
    /// case someone has removed it by hand.
    pub async fn try_afresh(cx: &mut Context<'_>, server: ServerId) -> Result<()> {
        sqlx::query(
            "UPDATE champions SET state = 'unsure' WHERE server = $1
             AND state IN ('stuck', 'given')",
        )
        .bind(server)
        .execute(cx.db())
        .await?;
        sqlx::query("DELETE FROM champions WHERE server = $1 AND state = 'refused'")
            .bind(server)
            .execute(cx.db())
            .await?;
        AwardsJob::review(cx, server).await
    }

    pub fn run(&self, cx: &mut Context) {
        cx.changes.push(Change::Awards(self.server));
    }
}

/// What is left to do, in order. Whatever might land unconfirmed is noted first.
pub async fn awards(cx: &mut Context<'_>, server: ServerId) -> Result<Vec<Award>> {
    let (settings, seasons) = (Settings::of(cx, server).await?, store::seasons(cx, server).await?);
    let language = settings
        .language
        .as_deref()
        .or(settings.announcements_language.as_deref())
        .map(Language::find)
        .unwrap_or_default();
    let (mut awards, mut champion) = (Vec::new(), None);
    for season in seasons.iter().filter(|season| season.ended_at.is_some()) {
        let (month, podium) = (season.month, store::podium(cx, server, season.month).await?);
        for SeasonRow { player, .. } in podium.iter().filter(|_| season.checks_members == 1) {
            let checked = sqlx::query(
                "SELECT player FROM season_members WHERE server = $1 AND month = $2 AND player = $3",
            );
            let checked = checked.bind(server).bind(month.to_string()).bind(player.id);
            if checked.fetch_optional(cx.db()).await?.is_none() {
                return Ok(vec![Award::Check { month, player: player.id }]);
            }
        }
        champion = podium.first().map(|first| first.player.id).or(champion);
        let notice = notice(cx, server, language, season, &podium).await?;
        awards.extend(notice.map(Box::new).map(Award::Show));
    }

    let due = champion.zip(settings.champion_role).map(|(player, role)| Grant { player, role });
    let mut to_give = due;
    for Holder { grant, state } in
        sqlx::query_as("SELECT player, role, state FROM champions WHERE server = $1")
            .bind(server)
            .fetch_all(cx.db())
            .await?
    {
        let Grant { player, role } = grant;
        if Some(grant) == due {
            to_give.take_if(|_| state != "unsure");
        } else if state == "refused" {
            sqlx::query("DELETE FROM champions WHERE server = $1 AND player = $2 AND role = $3")
                .bind(server)
                .bind(player)
                .bind(role)
                .execute(cx.db())
                .await?;
        } else if state != "stuck" {
            note(cx, server, grant, "unsure").await?;
            awards.push(Award::Take(grant));
        }
    }
    if let Some(grant) = to_give {
        note(cx, server, grant, "unsure").await?;
        awards.push(Award::Give(grant));
    }
    if awards.is_empty() {
        cx.cancel(&AwardsJob { server }).await?;
    }
    Ok(awards)
}

async fn notice(
    cx: &mut Context<'_>,
    server: ServerId,
    language: Language,
    season: &Season,
    podium: &[SeasonRow],
) -> Result<Option<PodiumPost>> {
    let Season { month, channel: Some(channel), message: replaces, .. } = *season else {
        return Ok(None);
    };
    let steps: Vec<_> = podium.iter().map(|it| format!("{} {}", it.player.id, it.points)).collect();
    let digest = cx.key.keyed_hash(&format!("{server} {month} {}", steps.join(" ")));
    match &season.shown {
        Some(shown) if replaces.is_some() && *shown == digest => return Ok(None),
        Some(_) => {}
        None if podium.is_empty() => return Ok(None),
        // If this post lands unconfirmed, a repeat brings back this podium and not its own.
        None => set_shown(cx, server, month, &digest).await?,
    }
    // Past its nonce's life, a repeat could ping the champion a second time.
    let may_ping =
        replaces.is_none() && season.posted_at.is_none_or(|at| cx.now.since(at) < NONCE_LIFE);
    let champion = podium.first().filter(|_| may_ping);
    let ping = champion.map(|first| Ping::to([first.player.id], say!(call_winner)));
    let message = Message { scope: server.0, language, ping, ..view::announcement(season, podium) };
    Ok(Some(PodiumPost { month, channel, replaces, message, digest }))
}

pub async fn settle(
    cx: &mut Context<'_>,
    server: ServerId,
    award: &Award,
    report: Report,
) -> Result<()> {
    let (setting, value) = match *award {
        Award::Check { month, player } => {
            // If Discord will not say, nobody loses a prize by it.
            let is_member = i64::from(report != Err(Obstacle::MemberLeft));
            sqlx::query(
                "INSERT INTO season_members VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            )
            .bind(server)
            .bind(month.to_string())
            .bind(player)
            .bind(is_member)
            .execute(cx.db())
            .await?;
            return Ok(());
        }
        Award::Show(ref notice) => {
            match (notice.replaces, report) {
                (Some(_), _) => set_shown(cx, server, notice.month, &notice.digest).await?,
                // Without a message there is nothing to correct, and no more to try.
                (None, posted) => {
                    let message = posted.ok().flatten();
                    sqlx::query(
                        "UPDATE seasons SET message = $3, channel = $4 WHERE server = $1
                         AND month = $2",
                    )
                    .bind(server)
                    .bind(notice.month.to_string())
                    .bind(message)
                    .bind(message.and(Some(notice.channel)))
                    .execute(cx.db())
                    .await?;
                }
            }
            (Setting::Announcements, notice.channel.to_string())
        }
        Award::Give(grant) => {
            note(cx, server, grant, if report.is_ok() { "given" } else { "refused" }).await?;
            (Setting::ChampionRole, grant.role.to_string())
        }
        Award::Take(grant) => {
            note(cx, server, grant, "stuck").await?;
            // Someone who has erased their data is not remembered for another try.
            sqlx::query(
                "DELETE FROM champions WHERE server = $1 AND player = $2 AND role = $3 AND (
                     $4 = 1 OR NOT EXISTS (SELECT 1 FROM records WHERE player = $2 AND server = $1))",
            )
            .bind(server)
            .bind(grant.player)
            .bind(grant.role)
            .bind(i64::from(report.is_ok()))
            .execute(cx.db())
            .await?;
            (Setting::ChampionRole, grant.role.to_string())
        }
    };
    let Err(obstacle) = report else { return Ok(()) };
    log::add_detail(cx, server, [None; 2], &Detail::Obstacle { obstacle, setting, value }).await
}

async fn set_shown(
    cx: &mut Context<'_>,
    server: ServerId,
    month: Month,
    digest: &str,
) -> Result<()> {
    sqlx::query("UPDATE seasons SET shown = $3, posted_at = $4 WHERE server = $1 AND month = $2")
        .bind(server)
        .bind(month.to_string())
        .bind(digest)
        .bind(cx.now)
        .execute(cx.db())
        .await?;
    Ok(())
}

async fn note(
    cx: &mut Context<'_>,
    server: ServerId,
    Grant { player, role }: Grant,
    state: &str,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO champions VALUES ($1, $2, $3, $4) ON CONFLICT (server, player, role)
         DO UPDATE SET state = $4",
    )
    .bind(server)
    .bind(player)
    .bind(role)
    .bind(state)
    .execute(cx.db())
    .await?;
    Ok(())
}
