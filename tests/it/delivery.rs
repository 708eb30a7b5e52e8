//! A passing fault passes, and a lasting one is told to someone who can mend it.

use std::time::Duration;

use serde_json::json;

use crate::events::{ids, joined_by, until};
use crate::standin::Mischief;
use crate::support::{MINUTE, World, eventually};

#[tokio::test]
async fn an_event_outlasts_a_throttle_on_its_board_and_on_a_private_view() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.people(["Ada", "Bo"]));
    joined_by(&moderator, "game:race at:in 1m", &people).await;
    let board = until(&world, "Turn 1").await;
    let view = people[0].pressing(&board, "Rock");
    world.deliver(&view).await;
    world.discord().misbehave(&view, usize::MAX, Mischief::Throttle(15.0));
    people[1].presses(&board, "Rock").await;
    world.now(&board).says("Turn 2");
    world.discord().behave();
    world.discord().misbehave("PATCH", usize::MAX, Mischief::Throttle(15.0));
    world.wait(12).await;
    world.discord().behave();
    world.wait(15).await;
    world.now(&board).says("Turn 3").omits("Paused");
    people[0].presses(&world.now(&board), "Paper").await;
    people[1].presses(&world.now(&board), "Paper").await;
    world.now(&board).says("Turn 4");
}

#[tokio::test]
async fn a_server_whose_uploads_are_limited_races_without_pictures() {
    for status in [400, 403] {
        let world = World::new().await;
        world.discord().refuses_uploads = Some((status, 400_001));
        let ada = world.person("Ada");
        let lobby = ada.types("/race new board:derby").await;
        assert!(lobby.says(" racer").files.is_empty() && lobby.follow_ups.is_empty());
        let finish = ada.races_to_the_end(&lobby).await;
        ada.presses(&finish, "Replay").await.follow_up("Uploads may be limited");
    }
}

#[tokio::test]
async fn a_replay_is_acknowledged_before_it_is_uploaded_and_leaves_no_placeholder() {
    let world = World::new().await;
    let ada = world.person("Ada");
    let finish = ada.races_to_the_end(&*ada.types("/race new board:derby").await).await;
    world.discord().misbehave("webhooks", 1, Mischief::Delay(Duration::from_millis(3200)));
    let replay = ada.presses(&finish, "Replay").await;
    assert!(replay.files[0].bytes.starts_with(b"GIF"));
    assert!(world.discord().messages.values().all(|it| it.deleted || !it.has("Working on it")));
}

#[tokio::test]
async fn a_channel_that_the_bot_cannot_post_in_is_named_at_once() {
    const VIEW: u64 = 1 << 10;
    let world = World::new().await;
    let moderator = world.moderator();
    let (send, in_threads) = (1 << 11, 1_u64 << 38);
    for (kind, own, is_warned) in
        [(0, in_threads, true), (0, send, false), (11, send, true), (11, in_threads, false)]
    {
        let token = moderator.typing("/event new game:race at:in 2h");
        {
            let mut discord = world.discord();
            let payload = &mut discord.interactions.get_mut(&token).unwrap().payload;
            payload["channel"] = json!({"id": payload["channel_id"], "type": kind});
            payload["app_permissions"] = json!((VIEW | own).to_string());
        }
        let warnings = world.deliver(&token).await.follow_ups;
        assert_eq!(warnings.iter().any(|it| it.has("can't post")), is_warned, "{kind} {own}");
    }
    world.discord().hidden_channels.insert(5);
    moderator.types("/settings announcements:5").await.says("I need View Channel");
    moderator.types("/settings announcements:700001").await.omits("I need View Channel");
    world.latest().says("I can post season podiums here");
}

#[tokio::test]
async fn an_event_that_loses_its_channel_or_its_post_is_marked_joined_from_the_list_or_ended() {
    let world = World::new().await;
    let (moderator, ada) = (world.moderator(), world.person("Ada").in_channel(2));
    let event = moderator.types("/event new game:race at:in 20m title:Cup repeat:weekly").await;
    world.discord().messages.get_mut(&event.id).unwrap().deleted = true;
    ada.chooses(&*ada.types("/event list").await, "Cup").await.says_privately("You're in");
    let again = world.latest().says("Ada").id;
    world.discord().messages.get_mut(&again).unwrap().deleted = true;
    ada.chooses(&*ada.types("/event list").await, "Cup").await.says_privately("already joined");
    world.latest().says("Ada").button("Leave");

    world.discord().hidden_channels.insert(world.home.channel);
    world.restart().await;
    world.wait(10 * MINUTE).await;
    ada.types("/event list").await.says("I can't post there");
    moderator.types("/moderate log").await.says("could not post the news");

    let server = world.home.server;
    let channel = json!({"id": "700001", "guild_id": server.unwrap().to_string()});
    world.discord().dispatch(server, "CHANNEL_DELETE", channel);
    ada.types("/help").await;
    ada.types("/event list").await.says("No events");
}

#[tokio::test]
async fn the_champions_role_is_given_whenever_it_is_set_even_if_it_ties_with_the_bots() {
    let world = World::new().await;
    let ([ada, bo], moderator) = (world.people(["Ada", "Bo"]), world.moderator());
    let role = world.discord().role("Champion", 0);
    world.discord().roles[0]["position"] = json!(5);
    ada.beats(&bo).await;
    world.wait_until("2027-04-01T00:00Z").await;
    for _ in 0..2 {
        moderator.types("/settings champion_role:Champion").await.omits("above my own");
        assert_eq!(std::mem::take(&mut world.discord().holders), [(ada.actor.id, role)]);
    }
}

#[tokio::test]
async fn a_post_that_the_bot_never_heard_back_from_pings_once_and_is_not_left_live() {
    let world = World::new().await;
    let role = world.discord().role("Racers", 0);
    world.moderator().types("/event new game:race at:in 20m ping:Racers").await;
    world.discord().misbehave("POST channels", 1, Mischief::ConfirmAfter(Duration::from_secs(600)));
    world.discord().misbehave("POST channels", usize::MAX, Mischief::Hang);
    world.tick_after(10 * MINUTE).await;
    eventually("the post is taken", || world.latest().pinged == [role]).await;
    world.stop().await;
    world.discord().behave();
    world.wait(6 * MINUTE).await;
    world.start().await;
    let count = |test: &dyn Fn(&crate::standin::Message) -> bool| {
        world.channel().iter().filter(|it| test(it)).count()
    };
    assert_eq!(count(&|it| it.pinged.contains(&role)), 1);
    assert_eq!(count(&|it| it.labels().contains(&"Join")), 1);
}

#[tokio::test]
async fn an_events_race_goes_on_when_access_to_its_channel_returns() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(2));
    joined_by(&moderator, "game:race at:in 1m board:ladders", &people).await;
    let board = until(&world, "Turn 1").await;
    // Or else the token of a click would get round the refusal.
    world.restart().await;
    world.discord().hidden_channels.insert(world.home.channel);
    for _ in 0..10 {
        world.wait(6).await;
    }
    world.now(&board).says("Turn 1\n");
    world.discord().hidden_channels.clear();
    until(&world, "Turn 2\n").await;
    until(&world, "Turn 3\n").await;
}

#[tokio::test]
async fn a_reminder_that_discord_turns_away_for_minutes_still_pings() {
    let world = World::new().await;
    let people = world.crowd(2);
    joined_by(&world.moderator(), "game:race at:in 20m", &people).await;
    world.discord().misbehave("POST channels", usize::MAX, Mischief::Fail(503, 0));
    world.wait(10 * MINUTE).await;
    world.discord().behave();
    world.wait(3 * MINUTE).await;
    assert_eq!(until(&world, "Starting soon").await.pinged, ids(&people));
}

#[tokio::test]
async fn a_lobby_that_is_asked_for_early_counts_down_to_its_real_start() {
    let world = World::new().await;
    let people = world.crowd(2);
    joined_by(&world.moderator(), "game:race at:in 30s", &people).await;
    world.wait(30).await;
    let lobby = people[0].types("/race board").await;
    world.wait(1).await;
    world.now(&lobby).says(&format!("It starts <t:{}:R>", world.seconds() + 59));
}
