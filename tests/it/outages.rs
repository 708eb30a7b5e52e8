//! Discord out of reach, at start-up or later, and what the host is told about it.

use std::time::Duration;

use serde_json::json;

use crate::standin::{Mischief, tls};
use crate::support::{MINUTE, Process, World, eventually};

pub async fn logs(process: &Process, words: &str) {
    eventually(words, || process.output().contains(words)).await;
}

/// Waits until `/healthz` or `/metrics` has this status and these words.
pub async fn reports(process: &Process, page: &str, status: u16, words: &str) {
    logs(process, "/metrics on ").await;
    let output = process.output();
    let address = output.split("/metrics on ").nth(1).unwrap().lines().next().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for _ in 0..600 {
        let response = client.get(format!("http://{address}/{page}")).send().await.unwrap();
        if response.status() == status && response.text().await.unwrap().contains(words) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("{page} never said {status} {words:?}:\n{}", process.output());
}

pub async fn monitored() -> World {
    let world = World::empty_on_sqlite().await;
    world.set("METRICS_ADDR", "127.0.0.1:0");
    world
}

/// The log and `doctor` both say `words`, and the bot stays up and unhealthy.
async fn both_say(world: &World, words: &[&str]) -> Process {
    let (ok, output) = world.spawn(&["doctor"]).exit().await;
    assert!(!ok && words.iter().all(|words| output.contains(words)), "{output}");
    let process = world.spawn(&[]);
    for words in words {
        logs(&process, words).await;
    }
    reports(&process, "healthz", 503, "gateway: down").await;
    process
}

#[tokio::test]
async fn start_up_names_an_outage_and_outlasts_it() {
    let outlasts = async |mischief, words: &[&str]| {
        let world = monitored().await;
        world.discord().misbehave("", usize::MAX, mischief);
        let process = both_say(&world, words).await;
        world.discord().behave();
        reports(&process, "healthz", 200, "api: ok").await;
        world.person("Ada").types("/rps").await.says("make your throw");
    };
    tokio::join!(
        outlasts(Mischief::Fail(503, 0), &["503", "Reason 0", "discordstatus"]),
        outlasts(Mischief::Page(403, None), &["blocking this machine", "403: error code: 1015"]),
        outlasts(Mischief::Page(429, None), &["blocking this machine", "429"]),
        outlasts(Mischief::Page(200, None), &["a page came in place"]),
    );
}

#[tokio::test]
async fn a_day_long_block_at_start_up_is_named_with_its_end_and_sat_out() {
    let sits_out = async |mischief| {
        let world = monitored().await;
        world.discord().misbehave("", usize::MAX, mischief);
        let process = both_say(&world, &["block", "for 22 hours, until 20"]).await;
        tokio::time::sleep(Duration::from_millis(1500)).await;
        assert_eq!(world.discord().requests.len(), 2, "one from each process");
        process.signal("TERM");
        let (ok, output) = process.exit().await;
        assert!(ok && !output.contains("network"), "{output}");
    };
    tokio::join!(
        sits_out(Mischief::ThrottleAll(79_200.0)),
        sits_out(Mischief::Page(429, Some(79_200)))
    );
}

#[tokio::test]
async fn a_refused_connection_is_named() {
    let world = monitored().await;
    world.set("DISCORD_API_URL", "http://127.0.0.1:1");
    both_say(&world, &["cannot reach Discord", "refused"]).await;
}

#[tokio::test]
async fn with_too_few_identifies_left_or_no_gateway_it_waits() {
    let world = monitored().await;
    world.discord().identifies_left = 5;
    world.discord().tamper = Some(Box::new(|route, answer| {
        if route == "gateway/bot" {
            answer["session_start_limit"]["reset_after"] = json!(1000);
        }
    }));
    let process = both_say(&world, &["reset its token, so it waits for"]).await;
    assert!(world.discord().gateway.connections.is_empty());
    world.discord().gateway.down = true;
    world.discord().identifies_left = 1000;
    logs(&process, "cannot reach Discord's gateway").await;
    world.discord().gateway.down = false;
    reports(&process, "healthz", 200, "gateway: ok").await;
}

#[tokio::test]
async fn a_block_pauses_requests_moves_nothing_and_forfeits_nobody() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let duel = ada.types("/rps opponent:Bo").await;
    bo.presses(&duel, "Rock").await;
    world.wait(5).await;
    world.discord().misbehave("", usize::MAX, Mischief::Page(429, None));
    world.wait(MINUTE).await;
    world.discord().requests.clear();
    for _ in 0..20 {
        let click = ada.pressing(&duel, "Scissors");
        world.discord().deliver(&click);
    }
    eventually("the clicks arrive", || !world.discord().requests.is_empty()).await;
    world.settle().await;
    assert_eq!(world.discord().count_requests("callback"), 0);
    assert!(world.discord().requests.len() <= 3);
    world.wait(600 * MINUTE).await;

    world.discord().behave();
    ada.types("/help").await.says("Rock & Roll");
    world.wait(0).await;
    ada.presses(&duel, "Paper").await.says("Ada wins");
}

#[tokio::test]
async fn a_last_move_that_a_block_swallowed_is_shown_when_it_ends() {
    let world = World::new().await;
    let duel = world.person("Ada").types("/rps open:true").await;
    world.discord().misbehave("PATCH", 1, Mischief::Page(403, None));
    world.wait(5 * MINUTE).await;
    world.now(&duel).omits("has expired");
    world.wait(0).await;
    world.now(&duel).says("has expired");
}

#[tokio::test]
async fn registering_keeps_an_entry_point_and_is_tried_until_it_works() {
    let world = monitored().await;
    let launch = json!({"id": "7", "type": 4, "name": "launch", "description": "", "handler": 2});
    world.discord().entry_point = Some(launch.clone());
    world.discord().misbehave("PUT", 1, Mischief::Fail(400, 30034));
    let process = world.spawn_connected().await;
    logs(&process, "will try again: Discord answered 400 (code 30034): Reason 30034").await;
    logs(&process, "the commands are registered").await;
    assert!(world.discord().commands.contains(&launch));
    world.person("Ada").types("/rps").await.says("make your throw");
}

#[tokio::test]
async fn the_portals_endpoint_is_named_and_its_privacy_policy_is_linked() {
    let world = World::new().await;
    world.person("Ada").types("/help").await.omits("Privacy policy");
    world.stop().await;
    world.discord().tamper = Some(Box::new(|route, application| {
        if route.ends_with("@me") {
            application["interactions_endpoint_url"] = json!("https://example.com/hook");
            application["privacy_policy_url"] = json!("https://example.com/our <policy>");
        }
    }));
    let (ok, output) = world.spawn(&["doctor"]).exit().await;
    assert!(!ok && output.contains("Interactions Endpoint URL") && output.contains("Clear it"));
    let process = world.spawn_connected().await;
    logs(&process, "Interactions Endpoint URL").await;
    let help = world.person("Ada").types("/help").await;
    help.says("[Privacy policy](<https://example.com/our%20%3Cpolicy%3E>)");
}

#[tokio::test]
async fn over_tls_it_trusts_the_authority_in_ssl_cert_file_and_no_other() {
    let world = monitored().await;
    let plain_gateway = world.discord().gateway_url.clone();
    let (https, wss) = tls::wrap(world.folder(), [world.url(), &plain_gateway]).await;
    world.discord().gateway_url = wss;
    let gateway_only = world.spawn(&[]);
    logs(&gateway_only, "keeps trying: its TLS certificate is not trusted").await;
    drop(gateway_only);
    world.set("DISCORD_API_URL", &https);
    both_say(&world, &["certificate is not trusted", "SSL_CERT_FILE"]).await;
    assert!(world.discord().gateway.connections.is_empty());

    world.set("SSL_CERT_FILE", "authority.pem");
    let _process = world.spawn_connected().await;
    let ada = world.person("Ada");
    ada.types("/race new").await;
    world.discord().gateway.disconnect(None);
    eventually("it resumes", || world.discord().gateway.resumes == 1).await;
    ada.types("/turn").await.says("Turn 1").picture();
}
