//! `/moderate`.

use super::{file_limit, send_files};
use crate::chat::{GameId, Invocation, Message, Reply, Request, Result, count, quoted, refuse};
use crate::context::Context;
use crate::scores;
use crate::servers::log::{self, Deed};

const LOG_PAGE: i64 = 15;
const VOIDED_LISTED: usize = 10;

pub async fn void(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let typed = invocation.text("game").unwrap_or_default();
    let Some(game) = GameId::parse(typed) else {
        return refuse(format!(
            "{} is not a game id. Copy the nine characters after “Game” in a result's footer.",
            quoted(typed)
        ));
    };
    let voided = scores::void(cx, request.server()?, game).await?;
    log::add(cx, request, Deed::Void, None, Some(game)).await?;
    let mut affected = voided.affected;
    affected.retain(|(_, points)| *points > 0);
    affected.sort_by_key(|(_, points)| -points);
    let mut lines = vec![format!(
        "Game {game} is void. Its points, rating changes and achievements are taken back."
    )];
    lines.extend(
        affected
            .iter()
            .take(VOIDED_LISTED)
            .map(|(player, points)| format!("{} loses {}", player.name, count(points, "point"))),
    );
    if affected.len() > VOIDED_LISTED {
        lines.push(format!("…and {} more", affected.len() - VOIDED_LISTED));
    }
    if voided.was_title {
        lines.push("That is the title only. Each match is a game of its own, with its id in `/moderate export`.".to_owned());
    }
    Ok(Reply::note(lines.join("\n")))
}

pub async fn set_excluded(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
    excluded: bool,
) -> Result<Reply> {
    let member = invocation.person()?;
    let name = &member.name;
    if !scores::set_excluded(cx, request.server()?, member.id, excluded).await? {
        return refuse(match excluded {
            true => format!("{name} is excluded already. `/moderate include` undoes it."),
            false => format!("{name} is not excluded, so there is nothing to undo."),
        });
    }
    log::add(cx, request, if excluded { Deed::Exclude } else { Deed::Include }, Some(member), None)
        .await?;
    Ok(Reply::note(match excluded {
        true => format!(
            "{name} is excluded: off the leaderboards and earning nothing, though free to play. `/moderate include` undoes it."
        ),
        false => format!("{name} is included again, with the points earned before the exclusion."),
    }))
}

pub async fn export(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let period = invocation.choice("period");
    let csv =
        scores::server_csv(cx, request.server()?, period, file_limit(request.upload_limit)).await?;
    let (results, files) = (count(csv.results, "result"), csv.files.len());
    let note = match files {
        0 => return refuse("There are no results in that period, so there is nothing to export."),
        1 => format!("Here you are: {results}, one row for each player in each game."),
        _ if csv.narrowed => format!(
            "That is too much to attach, so it is narrowed to the newest {results}, in {files} files. Choose a `period` for older ones."
        ),
        _ => format!(
            "That is too big for one file, so it is split: {results} in {files} files, newest first."
        ),
    };
    Ok(send_files(note, "results", "csv", csv.files))
}

pub async fn show_log(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let page = i64::from(invocation.number("page").unwrap_or(1));
    let entries = log::latest(cx, request.server()?, (page - 1) * LOG_PAGE, LOG_PAGE).await?;
    let mut lines: Vec<_> = entries
        .iter()
        .map(|entry| {
            format!("{} · {}", entry.tell(|_, name| name.to_string()), entry.at.relative())
        })
        .collect();
    if lines.is_empty() {
        lines.push(
            if page == 1 {
                "No moderator has done anything yet."
            } else {
                "The log does not go back that far."
            }
            .to_owned(),
        );
    }
    let footer = format!("Page {page} · newest first");
    Ok(Reply::post(Message { footer, ..Message::card("📋 Moderation log", &lines).private() }))
}
