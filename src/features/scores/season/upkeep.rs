//! A season's life: opened by its first point, kept right through corrections, and ended on time.

use serde::{Deserialize, Serialize};

use super::honours::Honours;
use super::{Month, store};
use crate::base::ids::{ServerId, UserId};
use crate::db::sql;
use crate::features::scores::Day;
use crate::features::servers::Settings;
use crate::game::Context;
use crate::game::jobs::Job;
use crate::game::kinds::JobKind;
use crate::ui::Result;

/// Players rescored in one transaction.
const SLICE: i64 = 50;

/// Follows a result that paid points. A month without one has no season, and so no job.
pub fn scored(
    cx: &mut Context,
    server: ServerId,
    player: UserId,
    day: Day,
    settings: &Settings,
) -> Result<()> {
    let month = Month::of(day);
    cx.write(sql!(
        "INSERT INTO seasons (server, month) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        server,
        month
    ));
    store::rescore(cx, server, month, player);
    cx.schedule_if_new(
        &SeasonEnd { server, month, rescore_after: None },
        month.end(&settings.zone()),
    )
}

/// Follows a change of time zone or of best days. Between time zones, it can be either of two months.
pub fn rules_changed(cx: &mut Context, server: ServerId, settings: &Settings) -> Result<()> {
    let now = Month::at(cx.now, &settings.zone());
    let job =
        |months| SeasonEnd { server, month: now.plus(months), rescore_after: Some(UserId(0)) };
    (-1..=1).try_for_each(|months| cx.then(&job(months)))
}

/// Rebuilds a player's part in every season of a server, ended or not.
pub async fn recount(cx: &mut Context<'_>, server: ServerId, player: UserId) -> Result<()> {
    let seasons = cx.load(store::seasons(server)).await?;
    unlist(cx, server, player)?;
    seasons.iter().for_each(|season| store::rescore(cx, server, season.month, player));
    Ok(())
}

pub fn unlist(cx: &mut Context, server: ServerId, player: UserId) -> Result<()> {
    store::unlist(cx, server, player);
    Honours::review(cx, server)
}

/// Their id stays in `champions` for as long as it takes to ask Discord for the role back.
pub async fn forget(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    cx.write(sql!(
        "UPDATE champions SET state = 'unsure' WHERE player = $1 AND state <> 'refused'",
        player
    ));
    let servers = "SELECT server FROM season_scores WHERE player = $1 UNION SELECT server FROM champions WHERE player = $1";
    let servers = cx.load(sql!(servers, player).all()).await?;
    servers.into_iter().try_for_each(|(server,)| unlist(cx, server, player))
}

/// Ends a season at its month's last midnight. Its table is current by then, so that is one write
/// however many played.
#[derive(Serialize, Deserialize)]
pub struct SeasonEnd {
    server: ServerId,
    month: Month,
    /// The rules have changed, and the players after this one are still scored by the old ones.
    rescore_after: Option<UserId>,
}

impl Job for SeasonEnd {
    const KIND: JobKind = JobKind::Season;

    fn key(&self) -> String {
        format!("{} {}", self.server, self.month)
    }

    fn server(&self) -> Option<ServerId> {
        Some(self.server)
    }
}

impl SeasonEnd {
    pub async fn run(mut self, cx: &mut Context<'_>) -> Result<()> {
        let SeasonEnd { server, month, rescore_after } = self;
        let running = sql!(
            "SELECT 1 FROM seasons WHERE server = $1 AND month = $2 AND ended_at IS NULL",
            server,
            month
        );
        let slice = sql!(
            "SELECT player FROM season_scores WHERE server = $1 AND month = $2 AND player > $3 ORDER BY player LIMIT $4",
            server,
            month,
            rescore_after,
            SLICE,
        );
        let ((running, settings), slice) = cx
            .load(running.exists().and(Settings::of(server)).and(slice.all::<(UserId,)>()))
            .await?;
        if !running {
            return Ok(());
        }
        slice.iter().for_each(|&(player,)| store::rescore(cx, server, month, player));
        self.rescore_after = slice.last().map(|&(last,)| last);
        let end = month.end(&settings.zone());
        if self.rescore_after.is_some() {
            return cx.then(&self);
        } else if cx.now < end {
            return cx.schedule(&self, end);
        }
        cx.write(sql!(
            "UPDATE seasons SET ended_at = $3, best_days = $4, channel = $5 WHERE server = $1 AND month = $2",
            server, month, cx.now, settings.best_days.unwrap_or(store::EVERY_DAY), settings.announcements,
        ));
        Honours::try_afresh(cx, server)
    }
}
