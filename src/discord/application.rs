//! Start-up's first words with Discord: who the bot is. The log and `doctor` tell the same story.

use anyhow::{Result, bail, ensure};
use reqwest::Url;
use serenity::all::Permissions;
use tokio::time::{Instant, sleep_until};

use super::Complaints;
use super::gateway::Directions;
use super::http::{Body, Failure, Http, LONGEST_WAIT, Method, Route, tidy};
use super::json::{Field, object};
use crate::config::Settings;

/// Answers need no permission at all. These are for the turns and rounds that the bot posts by itself.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);
/// After a refusal that is neither an outage nor a throttle.
const ASK_AGAIN: std::time::Duration = std::time::Duration::from_secs(4);
const LONGEST_LINK: usize = 400;

pub const REJECTED_TOKEN: &str = "Discord rejected DISCORD_TOKEN.
Press Reset Token on your application's Bot page at https://discord.com/developers/applications, and put the new one in .env.";

pub const ENDPOINT_SET: &str = "the application has an Interactions Endpoint URL, so Discord sends every command and click there, and none to this bot.
Clear it on the application's General Information page at https://discord.com/developers/applications.";

pub struct Application {
    pub id: i64,
    name: String,
    /// Whether people may install it for themselves, as well as for a server.
    pub user_install: bool,
    pub has_endpoint: bool,
    pub privacy_policy: Option<String>,
}

object!(Given {
    id,
    name,
    integration_types_config,
    interactions_endpoint_url,
    privacy_policy_url
});

async fn introduce(http: &Http) -> Result<(Directions, Application), Failure> {
    let directions = Directions::ask(http).await?;
    let answer = http.send(Method::GET, Route::Application, &Body::default()).await?;
    let given: Given = Field::parse(&answer).object();
    // Parsing escapes whatever could end a markdown link early.
    let policy = given.privacy_policy_url.text().and_then(|url| Url::parse(&url).ok());
    let application = Application {
        id: given.id.id().ok_or_else(|| Failure::Unreachable {
            cause: "the answer names no application, so it is not Discord's".to_owned(),
            sent: true,
        })?,
        name: tidy(&given.name.text().unwrap_or("an application".into())),
        user_install: given.integration_types_config.get("1").is_given(),
        has_endpoint: given.interactions_endpoint_url.text().is_some_and(|url| !url.is_empty()),
        privacy_policy: policy
            .filter(|url| url.scheme().starts_with("http") && url.as_str().len() <= LONGEST_LINK)
            .map(String::from),
    };
    Ok((directions, application))
}

/// Outlasts any outage. Only a bad token ends it.
pub async fn wait_for_discord(http: &Http) -> Result<(Directions, Application)> {
    let mut complaints = Complaints::default();
    loop {
        let failure = match introduce(http).await {
            Ok(introduced) => return Ok(introduced),
            Err(Failure::Refused { status: 401, .. }) => bail!(REJECTED_TOKEN),
            Err(failure) => failure,
        };
        if complaints.is_news(&failure) {
            tracing::warn!("{} The bot waits, and starts when it can.", explain(&failure));
        }
        let wait =
            failure.until().map_or(ASK_AGAIN, |end| end.left().clamp(ASK_AGAIN / 4, LONGEST_WAIT));
        sleep_until(http.watch.next_look().unwrap_or(Instant::now() + wait)).await;
    }
}

fn explain(failure: &Failure) -> String {
    match failure {
        Failure::Refused { status: 401, .. } => REJECTED_TOKEN.to_owned(),
        Failure::Refused { status: 500.., .. } => {
            format!("{failure}.\nThe fault is Discord's: see https://discordstatus.com.")
        }
        Failure::Refused { .. } => format!("{failure}.\nCheck DISCORD_API_URL if you set it."),
        Failure::Throttled { .. } | Failure::Blocked { .. } => format!(
            "{failure}.\nToo many requests came from this address, perhaps from other bots that share it. Restarting does not help."
        ),
        Failure::Unreachable { .. } => format!(
            "cannot reach Discord: {failure}.\nCheck this machine's network connection, and DISCORD_API_URL if you set it."
        ),
    }
}

pub fn invite_link(application: i64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// Asks Discord whose token this is, without connecting or registering anything.
pub async fn examine(settings: &Settings) -> Result<String> {
    let http = Http::new(&settings.token()?, settings.api_origin()?)?;
    let (directions, application) = match introduce(&http).await {
        Ok(introduced) => introduced,
        Err(failure) => bail!(explain(&failure)),
    };
    let endpoint = application.has_endpoint.then(|| ENDPOINT_SET.to_owned());
    let problems: Vec<_> = endpoint.into_iter().chain(directions.shortage()).collect();
    ensure!(problems.is_empty(), problems.join("\n"));
    let (name, link) = (application.name, invite_link(application.id));
    Ok(format!("Discord knows it as {name}. Invite link: {link}"))
}
