//! Which handler serves which command and button.

use super::help;
use crate::admin::{self, moderate, privacy, settings};
use crate::chat::{
    Action, Command, Invocation, Reply, Request, Result, quoted, refuse, unknown_button,
};
use crate::context::Context;
use crate::db::Lock;
use crate::games::State;
use crate::race::{self, Boards, Race};
use crate::rps::duel::{self, Duel};
use crate::rps::solo::{self, Solo};
use crate::tournament::{self, Tournament};
use crate::{rps, scores};

pub fn commands() -> impl Iterator<Item = &'static Command> + Clone {
    [
        rps::COMMANDS,
        race::COMMANDS,
        tournament::COMMANDS,
        scores::COMMANDS,
        help::COMMANDS,
        admin::COMMANDS,
    ]
    .into_iter()
    .flatten()
}

fn definition(invocation: &Invocation) -> Option<&'static Command> {
    commands().find(|command| command.path == invocation.path)
}

/// What a request must have to itself. `None` if it only reads.
pub fn lock(request: &Request) -> Option<Lock> {
    let own_scope = Lock::Scope(request.place.scope());
    match &request.action {
        Action::Suggest { .. } => None,
        Action::Command(invocation) => {
            definition(invocation).filter(|command| !command.read_only).map(|_| own_scope)
        }
        Action::Press { button, .. } => match button.split(':').next() {
            Some("scores") => None,
            Some("privacy") => Some(Lock::Everything),
            _ => Some(own_scope),
        },
    }
}

pub async fn dispatch(cx: &mut Context<'_>, boards: &Boards, request: &Request) -> Result<Reply> {
    match &request.action {
        Action::Command(invocation) => command(cx, boards, request, invocation).await,
        Action::Suggest { invocation, option, typed } => match option.as_str() {
            "pick" => Ok(rps::suggest(invocation, typed)),
            "timezone" => Ok(settings::suggest_zone(typed)),
            _ => race::suggest(cx, boards, request, option, typed).await,
        },
        // A button's id is words joined by colons, and the first says whose it is.
        Action::Press { button, message } => match button.split(':').collect::<Vec<_>>()[..] {
            [Solo::KIND, ref rest @ ..] => solo::press(cx, request, *message, rest).await,
            [Duel::KIND, ref rest @ ..] => duel::press(cx, request, *message, rest).await,
            [Race::KIND, ref rest @ ..] => race::press(cx, boards, request, rest).await,
            [Tournament::KIND, ref rest @ ..] => tournament::press(cx, request, rest).await,
            ["scores", ref rest @ ..] => scores::press(cx, request, rest).await,
            ["privacy", ref rest @ ..] => privacy::press(cx, boards, request, rest).await,
            _ => unknown_button(),
        },
    }
}

async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let unknown = || {
        refuse(format!(
            "I don't know the command {}. `/help` lists mine.",
            quoted(&invocation.path)
        ))
    };
    let Some(command) = definition(invocation) else { return unknown() };
    command.check(request, invocation)?;
    match (command.name(), command.subcommand().unwrap_or_default()) {
        ("rps", _) => rps::start(cx, request, invocation).await,
        ("race" | "turn", _) => race::command(cx, boards, request, invocation).await,
        ("tournament", _) => tournament::command(cx, request, invocation).await,
        ("leaderboard", _) => scores::leaderboard(cx, request, invocation).await,
        ("stats", _) => scores::stats(cx, request, invocation).await,
        ("help", _) => Ok(help::help(request, cx.privacy_policy)),
        ("settings", _) => settings::command(cx, boards, request, invocation).await,
        ("moderate", "void") => moderate::void(cx, request, invocation).await,
        ("moderate", "exclude") => moderate::set_excluded(cx, request, invocation, true).await,
        ("moderate", "include") => moderate::set_excluded(cx, request, invocation, false).await,
        ("moderate", "export") => moderate::export(cx, request, invocation).await,
        ("moderate", "log") => moderate::show_log(cx, request, invocation).await,
        ("privacy", "export") => privacy::export(cx, request).await,
        ("privacy", "delete") => Ok(privacy::ask_to_delete(request)),
        ("privacy", "challenges") => privacy::challenges(cx, request, invocation).await,
        _ => unknown(),
    }
}
