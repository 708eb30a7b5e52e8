//! Start-up's words with Discord: who the bot is, its commands, and its invite link.

use anyhow::{Result, anyhow};
use serde::de::IgnoredAny;
use serenity::all::{
    ApplicationId, BotGateway, CommandOptionType, CreateCommand, CreateCommandOption,
    CurrentApplicationInfo, InstallationContext, InteractionContext, Permissions,
};
use serenity::http::{LightMethod, Route};

use super::http::{Body, Failure, Http};
use crate::bot;
use crate::chat::{Access, Command, Param, ParamKind};

/// Answers need no permission at all. These are for the turns and rounds that the bot posts by itself.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

pub const REJECTED_TOKEN: &str = "Discord rejected DISCORD_TOKEN.
Press Reset Token on your application's Bot page at https://discord.com/developers/applications, and put the new one in .env.";

pub async fn introduce(http: &Http) -> Result<(BotGateway, CurrentApplicationInfo)> {
    let gateway =
        http.send(LightMethod::Get, Route::GatewayBot, &Body::default()).await.map_err(explain)?;
    let application = http
        .send(LightMethod::Get, Route::Oauth2ApplicationCurrent, &Body::default())
        .await
        .map_err(explain)?;
    Ok((gateway, application))
}

fn explain(failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Refused { status: 401, .. } => anyhow!(REJECTED_TOKEN),
        _ => anyhow!(
            "cannot reach Discord: {failure}.\nCheck this machine's network connection, and DISCORD_API_URL if you set it."
        ),
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// Replaces the global commands as a whole, so that no restart or upgrade lists one twice.
pub async fn register(http: &Http, application: &CurrentApplicationInfo) -> Result<()> {
    // Discord refuses user-install commands from an application that has not enabled them.
    let user_install =
        application.integration_types_config.contains_key(&InstallationContext::User);
    let all: Vec<_> = bot::commands().collect();
    let commands: Vec<_> = all
        .chunk_by(|a, b| a.name() == b.name())
        .map(|family| command(family, user_install))
        .collect();
    let body = Body { json: serde_json::to_value(commands)?, ..Body::default() };
    let route = Route::Commands { application_id: application.id };
    let sent = http.send::<IgnoredAny>(LightMethod::Put, route, &body).await;
    sent.map(drop).map_err(|failure| {
        anyhow!("cannot register the commands: {failure}. Try again in a few minutes.")
    })
}

/// `family` is one plain command, or all the subcommands of one name.
fn command(family: &[&Command], user_install: bool) -> CreateCommand {
    let first = family[0];
    let mut command = CreateCommand::new(first.name());
    command = match family.iter().map(|member| member.subcommand()).collect::<Option<Vec<_>>>() {
        None => {
            command.description(first.about).set_options(first.params.iter().map(option).collect())
        }
        Some(names) => {
            let subcommands = family.iter().zip(&names).map(|(member, &name)| {
                CreateCommandOption::new(CommandOptionType::SubCommand, name, member.about)
                    .set_sub_options(member.params.iter().map(option))
            });
            command.description(names.join(", ")).set_options(subcommands.collect())
        }
    };
    let (mut contexts, mut installs) =
        (vec![InteractionContext::Guild], vec![InstallationContext::Guild]);
    match first.access {
        Access::Anywhere => {
            contexts.push(InteractionContext::BotDm);
            if user_install {
                contexts.push(InteractionContext::PrivateChannel);
                installs.push(InstallationContext::User);
            }
        }
        Access::Manager => command = command.default_member_permissions(Permissions::MANAGE_GUILD),
        Access::Server => {}
    }
    command.contexts(contexts).integration_types(installs)
}

fn option(param: &Param) -> CreateCommandOption {
    let of =
        |kind| CreateCommandOption::new(kind, param.name, param.about).required(param.required);
    match param.kind {
        ParamKind::Text => of(CommandOptionType::String).max_length(100),
        ParamKind::Suggested => {
            of(CommandOptionType::String).max_length(100).set_autocomplete(true)
        }
        ParamKind::Choice(choices) => {
            choices.iter().fold(of(CommandOptionType::String), |option, &choice| {
                option.add_string_choice(choice, choice)
            })
        }
        ParamKind::Range(low, high) => {
            of(CommandOptionType::Integer).min_int_value(low as u64).max_int_value(high as u64)
        }
        ParamKind::Numbers(numbers) => {
            numbers.iter().fold(of(CommandOptionType::Integer), |option, &n| {
                option.add_int_choice(n.to_string(), n as i32)
            })
        }
        ParamKind::Flag => of(CommandOptionType::Boolean),
        ParamKind::Member => of(CommandOptionType::User),
    }
}
