//! Seasons, each a month long: `/season`, and the hall of fame.

pub mod awards;
mod lifecycle;
mod month;
mod store;
mod view;

pub use lifecycle::{SeasonEnd, forget, rules_changed};
pub(super) use lifecycle::{recount, scored, unlist};
use month::Month;
pub use store::about;
use view::PAGE;

use crate::features::servers::Settings;
use crate::game::Context;
use crate::ui::{Asker, Message, Reply, Result, commands, controls, quoted, refuse, suggested};

commands! {
    Show(Show {
        month: Option<TypedMonth> = option_season_month,
    }) = "season", Server, command_season;
}

// The subject is a page. Only a private message turns in place, so nobody turns anyone else's.
controls!("season" on u32 {
    Table { month: Month, in_place: bool } = "table",
    Fame { in_place: bool } = "fame",
});

pub struct TypedMonth(String);
suggested!(TypedMonth, Month);

pub async fn command(
    cx: &mut Context<'_>,
    asker: &Asker,
    Command::Show(Show { month }): Command,
) -> Result<Reply> {
    let pick = |now: Month| {
        let Some(TypedMonth(typed)) = month else { return Ok(now) };
        let Some(month) = now.find(&typed, asker.language) else {
            refuse!(not_a_month, typed = quoted(&typed))
        };
        Ok(month)
    };
    Ok(Reply::post(table(cx, asker, pick, 0, false).await?))
}

pub async fn press(
    cx: &mut Context<'_>,
    asker: &Asker,
    Control { subject: page, verb }: Control,
) -> Result<Reply> {
    let (message, in_place) = match verb {
        Verb::Table { month, in_place } => {
            (table(cx, asker, |_| Ok(month), page, true).await?, in_place)
        }
        Verb::Fame { in_place } => (hall_of_fame(cx, asker, page).await?, in_place),
    };
    Ok(Reply::update_if(in_place, message))
}

pub async fn suggest(cx: &mut Context<'_>, asker: &Asker, typed: &str) -> Result<Reply> {
    let seasons = store::seasons(cx, asker.server()?).await?;
    let offer = |month: Month| {
        (format!("{} ({month})", month.title().plain(asker.language)), month.to_string())
    };
    Ok(Reply::suggest(typed, seasons.iter().rev().map(|season| offer(season.month))))
}

/// `pick` is given the month that it is now in this server.
async fn table(
    cx: &mut Context<'_>,
    asker: &Asker,
    pick: impl FnOnce(Month) -> Result<Month>,
    page: u32,
    private: bool,
) -> Result<Message> {
    let server = asker.server()?;
    let (settings, seasons) = (Settings::of(cx, server).await?, store::seasons(cx, server).await?);
    let now = Month::of(settings.today(cx.now));
    let month = pick(now)?;
    let season = seasons.iter().find(|season| season.month == month);
    if season.is_none() && month > now {
        refuse!(season_to_come, month = month.title());
    } else if season.is_none() && month < now {
        refuse!(no_such_season, month = month.title());
    }
    let own = store::placing(cx, server, month, &asker.player).await?;
    let players = store::players(cx, server, month).await?;
    let page = page.min((players as u32).saturating_sub(1) / PAGE);
    let rows = store::page(cx, server, month, page * PAGE, PAGE).await?;
    let (ends, best_days) = match season.filter(|season| season.ended_at.is_some()) {
        Some(ended) => (None, ended.best_days),
        None => (Some(month.end(&settings)), settings.best_days),
    };
    let has_podium = ends.is_none() && page == 0;
    Ok(view::Table {
        podium: if has_podium { store::podium(cx, server, month).await? } else { Vec::new() },
        month,
        ends,
        best_days,
        rows,
        own,
        reader: &asker.player,
        players,
        page,
        private,
    }
    .show())
}

async fn hall_of_fame(cx: &mut Context<'_>, asker: &Asker, page: u32) -> Result<Message> {
    let server = asker.server()?;
    let mut champions = Vec::new();
    for season in store::seasons(cx, server).await?.iter().rev().filter(|it| it.ended_at.is_some())
    {
        let first = store::podium(cx, server, season.month).await?.into_iter().next();
        champions.extend(first.map(|first| (season.month, first)));
    }
    Ok(view::hall_of_fame(&champions, page))
}
