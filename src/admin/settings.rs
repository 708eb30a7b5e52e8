//! `/settings`.

use crate::chat::{
    Invocation, Message, Reply, Request, Result, count, either, literal, quoted, refuse,
};
use crate::context::Context;
use crate::race::{self, Boards};
use crate::servers::Settings;
use crate::servers::log::{self, Deed};
use crate::servers::zone::{self, NotUnderstood};

pub async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let server = request.server()?;
    let mut settings = Settings::load(cx, server).await?;
    if let Some(typed) = invocation.text("timezone") {
        settings.time_zone = Some(zone_name(typed)?);
    }
    if let Some(typed) = invocation.text("board") {
        settings.board = Some(race::board_name(boards, typed)?);
    }
    settings.cooldown = invocation.number("cooldown").map(i64::from).or(settings.cooldown);
    let changed = !invocation.options.is_empty();
    if changed {
        settings.save(cx, server).await?;
        log::add(cx, request, Deed::Settings, None, None).await?;
    }

    let local_time = settings.zone().to_datetime(cx.now.timestamp()).strftime("%H:%M");
    let cooldown = settings.cooldown.map(|seconds| count(seconds, "second"));
    let mut lines = vec![
        format!("Time zone: `{}`, where it is now {local_time}", settings.zone_name()),
        format!("Default board: {}", literal(settings.board.as_deref().unwrap_or(Boards::DEFAULT))),
        format!(
            "Default cooldown: {}",
            cooldown.as_deref().unwrap_or("2 seconds, or none for someone racing computers")
        ),
    ];
    if invocation.text("timezone").is_some() {
        lines.push("\nGames already played keep the day that they counted for, so past tables stay as they are.".to_owned());
    }
    Ok(Reply::post(
        Message::card(if changed { "⚙️ Settings saved" } else { "⚙️ Settings" }, &lines).private(),
    ))
}

fn zone_name(typed: &str) -> Result<String> {
    match zone::read(typed) {
        Ok(name) => Ok(name),
        Err(NotUnderstood::Ambiguous(names)) => refuse(format!(
            "By {}, do you mean {}? Run `/settings timezone:` again with the right one, or with a big city near you.",
            quoted(typed),
            either(names.iter().map(|name| format!("`{name}`")))
        )),
        Err(NotUnderstood::Unknown) => refuse(format!(
            "{} is not a time zone. Type a big city near you and choose from the list, as in `Europe/Paris`.",
            quoted(typed)
        )),
    }
}

pub fn suggest_zone(typed: &str) -> Reply {
    Reply::suggest("", zone::suggest(typed))
}
