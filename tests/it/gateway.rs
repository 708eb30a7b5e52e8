//! A gateway that comes and goes.

use std::time::Duration;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message as Frame;

use crate::outages::{monitored, reports};
use crate::standin::Gateway;
use crate::support::{MINUTE, World, eventually};

#[tokio::test]
async fn a_dropped_gateway_is_resumed_and_replayed_events_act_once() {
    let world = World::new().await;
    let ada = world.person("Ada");
    let ways: [fn(&mut Gateway); 3] = [
        |gateway| gateway.disconnect(None),
        |gateway| gateway.disconnect(Some(4000)),
        Gateway::ask_to_reconnect,
    ];
    for (resumes, drop_it) in (1..).zip(ways) {
        ada.types("/rps pick:r").await;
        drop_it(&mut world.discord().gateway);
        ada.types("/rps pick:r").await.says("Ada threw");
        assert_eq!(world.discord().gateway.resumes, resumes);
        assert_eq!(world.discord().gateway.identifies.len(), 1);
        assert_eq!(world.database.count("results").await, 2 * resumes);
    }
    assert_eq!(world.discord().count_requests("callback"), 6);
}

#[tokio::test]
async fn while_the_gateway_is_down_no_deadline_fires() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let duel = ada.types("/rps opponent:Bo").await;
    bo.presses(&duel, "Rock").await;
    world.discord().gateway.down = true;
    world.discord().gateway.disconnect(None);
    eventually("the bot notices", || !world.is_at_rest()).await;
    world.tick_after(10 * MINUTE).await;
    world.discord().gateway.down = false;
    world.settle().await;
    world.wait(0).await;
    ada.presses(&duel, "Paper").await.says("Ada wins");
}

#[tokio::test]
async fn new_sessions_back_off() {
    let world = World::new().await;
    for identifies in 2..=4 {
        world.discord().gateway.forget_sessions();
        world.discord().gateway.disconnect(Some(4000));
        let lost = std::time::Instant::now();
        eventually("it identifies again", || {
            world.discord().gateway.identifies.len() == identifies
        })
        .await;
        assert!(lost.elapsed() >= Duration::from_millis(125 << identifies));
        world.settle().await;
    }
    world.person("Ada").types("/rps").await.says("make your throw");
}

#[tokio::test]
async fn fatal_close_codes_end_the_process_with_a_reason() {
    let ends = async |code, identifies, reason: &str| {
        let world = World::empty().await;
        world.discord().gateway.refusing = Some(code);
        let (ok, output) = world.spawn(&[]).exit().await;
        assert!(!ok && output.contains(reason), "{code}: {output}");
        assert_eq!(world.discord().gateway.identifies.len(), identifies);
    };
    tokio::join!(
        ends(4004, 1, "rejected DISCORD_TOKEN"),
        ends(4013, 1, "intents"),
        ends(4014, 1, "intents"),
        ends(4010, 1, "wrong SHARDS"),
        ends(4011, 1, "too many servers"),
        ends(4012, 1, "Upgrade")
    );
}

#[tokio::test]
async fn a_resume_that_hangs_counts_as_being_down() {
    let world = World::new().await;
    world.discord().gateway.mute = true;
    world.discord().gateway.ask_to_reconnect();
    eventually("the bot knows that it is not connected", || !world.is_at_rest()).await;
}

/// Waits for `resumes` in all, and then checks that clicks are heard.
async fn is_back(world: &World, resumes: usize) {
    eventually("it resumes", || world.discord().gateway.resumes >= resumes).await;
    world.person("Ada").types("/rps").await.says("make your throw");
}

#[tokio::test]
async fn every_curable_ending_is_resumed_at_the_address_that_ready_named() {
    let closes = [1000, 1001, 1011, 4000, 4001, 4002, 4003, 4005, 4008, 4999];
    let ends = async |end: &dyn Fn(&mut Gateway)| {
        let world = World::empty_on_sqlite().await;
        world.start().await;
        end(&mut world.discord().gateway);
        is_back(&world, 1).await;
        let gateway = &world.discord().gateway;
        assert_eq!(gateway.connections, ["/?v=10&encoding=json", "/resume?v=10&encoding=json"]);
        assert!(gateway.identifies.len() == 1);
    };
    let resumable = || Frame::Text(json!({"op": 9, "d": true}).to_string());
    futures_util::future::join_all(
        closes.map(async |code| ends(&|gateway| gateway.disconnect(Some(code))).await),
    )
    .await;
    ends(&|gateway| gateway.send_frame(Frame::Close(None))).await;
    ends(&|gateway| gateway.send_frame(resumable())).await;
}

#[tokio::test]
async fn a_session_that_is_over_is_replaced() {
    let world = World::new().await;
    for (identifies, code) in [(2, 4007), (3, 4009)] {
        world.discord().gateway.disconnect(Some(code));
        eventually("it identifies", || world.discord().gateway.identifies.len() == identifies)
            .await;
        is_back(&world, 0).await;
    }
    assert_eq!(world.discord().gateway.resumes, 0);
}

#[tokio::test]
async fn a_dead_or_senseless_resume_address_falls_back_to_the_first() {
    for address in [json!("ws://127.0.0.1:1"), json!("nowhere"), json!(null)] {
        let world = World::empty().await;
        world.discord().tamper = Some(Box::new(move |what, ready| {
            if what == "READY" {
                ready["resume_gateway_url"] = address.clone();
            }
        }));
        world.start().await;
        world.discord().gateway.disconnect(None);
        is_back(&world, 1).await;
        assert_eq!(world.discord().gateway.identifies.len(), 1);
    }
}

#[tokio::test]
async fn heartbeats_carry_the_sequence_and_a_missed_ack_means_a_resume() {
    let world = World::empty().await;
    world.discord().gateway.heartbeat = Some(500);
    world.start().await;
    world.person("Ada").types("/help").await;
    let last_beat = || world.discord().gateway.heartbeats.last().and_then(|beat| beat.as_u64());
    eventually("a heartbeat", || last_beat() >= Some(2)).await;
    world.discord().gateway.withholds_acks = true;
    eventually("it hangs up", || !world.discord().gateway.closes.is_empty()).await;
    world.discord().gateway.withholds_acks = false;
    is_back(&world, 1).await;
    assert_eq!(world.discord().gateway.closes[0], 4000, "1000 would end the session");
}

#[tokio::test]
async fn a_silent_socket_is_found_long_before_discords_heartbeat_would_find_it() {
    let world = World::empty().await;
    world.discord().gateway.heartbeat = Some(600_000);
    world.start().await;
    world.discord().gateway.go_silent();
    is_back(&world, 1).await;
}

#[tokio::test]
async fn a_gateway_that_ignores_resumes_or_says_no_hello_costs_no_identify() {
    let world = World::new().await;
    world.discord().gateway.never_ready = true;
    world.discord().gateway.disconnect(None);
    eventually("it tries twice", || world.discord().gateway.connections.len() == 3).await;
    assert!(!world.is_at_rest());
    world.discord().gateway.mute = true;
    world.discord().gateway.never_ready = false;
    tokio::time::sleep(Duration::from_secs(4)).await;
    world.discord().gateway.mute = false;
    is_back(&world, 1).await;
    assert_eq!(world.discord().gateway.identifies.len(), 1);
}

#[tokio::test]
async fn garbage_frames_are_passed_over_and_a_request_for_a_heartbeat_is_met() {
    let world = World::new().await;
    let texts = ["", "{", "[]", "null", r#"{"op":99}"#, r#"{"op":0}"#, r#"{"op":0,"t":7,"s":"x"}"#];
    let frames = texts.map(Frame::from).into_iter().chain([Frame::Binary(vec![0xff, 0])]);
    frames.for_each(|frame| world.discord().gateway.send_frame(frame));
    world.discord().gateway.send_frame(r#"{"op":1}"#.into());
    is_back(&world, 0).await;
    eventually("a heartbeat", || !world.discord().gateway.heartbeats.is_empty()).await;
    assert_eq!(world.discord().gateway.connections.len(), 1);
}

#[tokio::test]
async fn a_stop_says_goodbye() {
    let world = World::new().await;
    world.stop().await;
    eventually("a close frame", || world.discord().gateway.closes == [1000]).await;
}

#[tokio::test]
async fn a_gateway_that_sends_no_ready_is_tried_again_and_shows_as_down_meanwhile() {
    let world = monitored().await;
    world.discord().gateway.never_ready = true;
    let process = world.spawn_connected().await;
    reports(&process, "healthz", 503, "gateway: down").await;
    world.discord().gateway.never_ready = false;
    reports(&process, "healthz", 200, "gateway: ok").await;
    assert_eq!(world.discord().gateway.identifies.len(), 2);
    is_back(&world, 0).await;
}
