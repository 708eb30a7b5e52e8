//! Nobody wins or loses while they could not play, and nobody escapes a loss by walking away.

use serde_json::json;

use crate::events::{ids, joined_by, until};
use crate::showdown::started;
use crate::support::{DAY, MINUTE, World};
use crate::tournaments::begin;

const NIGHT: u64 = 6 * 60 * MINUTE;

#[tokio::test]
async fn after_a_long_outage_a_duel_waits_for_a_throw_and_then_calls_the_other_player() {
    let world = World::new().await;
    let [ada, bo, cy, di] = world.people(["Ada", "Bo", "Cy", "Di"]);
    let (resumed, left) = (ada.types("/rps opponent:Bo").await, cy.types("/rps opponent:Di").await);
    bo.presses(&resumed, "Rock").await;
    di.presses(&left, "Rock").await;
    world.outage(NIGHT).await;
    world.wait(29 * MINUTE).await;
    world.now(&left).says("I was offline");

    let call = bo.presses(&resumed, "Rock").await;
    assert_eq!(call.pinged, [ada.actor.id]);
    world.wait(MINUTE).await;
    world.now(&left).says("without a result");
    ada.presses(&call, "Paper").await.says("Ada wins");
    assert_eq!(world.database.count("results").await, 2);
}

#[tokio::test]
async fn after_a_long_outage_no_timed_game_plays_itself_out() {
    for (game, playing) in [("race", "Turn 1"), ("tournament", "My match"), ("race", "It starts")] {
        let world = World::new().await;
        let (moderator, people) = (world.moderator(), world.crowd(3));
        joined_by(&moderator, &format!("game:{game} at:in 30s prize:Film"), &people).await;
        let shown = until(&world, playing).await;
        if game == "tournament" {
            let called = people.iter().find(|it| it.actor.id == shown.pinged[0]).unwrap();
            called.presses(&*called.presses(&shown, "My match").await, "Rock").await;
        }
        world.outage(NIGHT).await;
        for _ in 0..35 {
            world.wait(MINUTE).await;
        }
        world.latest().says("without a result").omits("Prize");
        assert_eq!(world.database.count("results").await, 0, "{playing}");
    }
}

#[tokio::test]
async fn a_stalled_showdown_goes_on_at_any_racers_tap_and_gives_the_others_time() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let board = started(&people, " auto:5").await;
    world.outage(NIGHT).await;
    people[0].presses(world.now(&board).says("I was offline"), "Rock").await;
    assert_eq!(world.latest().pinged, [people[1].actor.id]);
    world.wait(29).await;
    people[0].types("/turn").await.says_privately("still thinking");
    people[1].presses(&world.latest(), "Paper").await;
    assert_eq!(world.peek(&board).await["throws"][1], "RP");
}

#[tokio::test]
async fn a_tap_on_an_old_board_brings_a_racer_back() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let ([ada, bo], first) = (&people, started(&people, "").await);
    for _ in 0..2 {
        ada.presses(&world.now(&first), "Rock").await;
        world.wait(10).await;
    }
    let view = bo.presses(&first, "Paper").await;
    ada.presses(&world.now(&first), "Rock").await;
    world.wait(9).await;
    bo.presses(view.says("for the last turn"), "Paper").await;
    assert_eq!(world.peek(&first).await["throws"][3], "RP");
}

#[tokio::test]
async fn no_option_rushes_a_showdown_and_a_late_first_throw_leaves_a_grace() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let ([ada, bo], board) = (&people, started(&people, " cooldown:0").await);
    ada.presses(&board, "Rock").await;
    world.wait(4).await;
    ada.types("/turn").await.says_privately("still thinking");
    world.wait(1).await;

    world.wait(MINUTE).await;
    ada.presses(world.now(&board).says("Turn 2"), "Rock").await;
    world.wait(2).await;
    ada.types("/turn").await.says_privately("still thinking");
    bo.presses(&world.now(&board), "Scissors").await;
    assert_eq!(world.peek(&board).await["throws"], json!(["", "R-", "RS"]));
}

#[tokio::test]
async fn a_turn_does_not_wait_for_a_racer_who_is_banned_or_erased() {
    let world = World::new().await;
    let (people, moderator) = (world.crowd(4), world.moderator());
    let board = started(&people, "").await;
    for person in &people[..3] {
        person.presses(&board, "Rock").await;
    }
    moderator.types("/moderate ban member:P4").await;
    for person in &people[..2] {
        person.presses(world.now(&board).says("Turn 2"), "Rock").await;
    }
    people[2].erases_their_data().await;
    world.now(&board).says("Turn 3");
}

#[tokio::test]
async fn whoever_never_throws_earns_nothing_and_is_nobody_beaten() {
    let world = World::new().await;
    let people = world.people(["Ada", "Idle"]);
    let mut winners = Vec::new();
    while !(winners.contains(&true) && winners.contains(&false)) {
        assert!(winners.len() < 20);
        let board = started(&people, "").await;
        while world.now(&board).labels().contains(&"Rock") {
            people[0].presses(&world.now(&board), "Paper").await;
            world.wait(10).await;
        }
        winners.push(world.now(&board).has("Idle wins"));
    }
    assert_eq!(world.database.count("results WHERE points > 0").await, 0);
    people[1].types("/stats").await.says("Races: 0 won");
    let losses = format!("results WHERE outcome = 'loss' AND player = {}", people[0].actor.id);
    assert_eq!(world.database.count(&losses).await, 0);
}

#[tokio::test]
async fn a_banned_hosts_lobby_passes_to_someone_in_it() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let lobby = ada.types("/race new hosted:true").await;
    bo.presses(&lobby, "Join").await;
    world.moderator().types("/moderate ban member:Ada").await;
    bo.presses(&lobby, "Start").await.says("Turn 1");
}

#[tokio::test]
async fn a_match_against_the_computer_that_is_left_after_a_throw_is_lost() {
    let world = World::new().await;
    let ada = world.person("Ada");
    let game = ada.rigs(&*ada.types("/rps best_of:3").await, 2).await;
    world.wait(DAY).await;
    ada.presses(&game, "Rock").await.says("so it is lost");
    ada.types("/stats").await.says("0 won, 0 drawn, 1 lost");
}

#[tokio::test]
async fn ending_a_race_that_the_computers_lead_is_a_loss() {
    let world = World::new().await;
    let ada = world.person("Ada");
    ada.types("/race new board:ladders computers:40").await;
    ada.types("/turn").await.omits("1st 🐎");
    ada.types("/race end").await.says("wins the race");
    ada.types("/stats").await.says("Races: 0 won of 1");
}

#[tokio::test]
async fn a_tournament_goes_on_after_a_long_outage_if_any_match_does() {
    let world = World::new().await;
    let people = world.crowd(4);
    let round = begin(&world, &people, " best_of:3").await;
    for person in &people {
        person.presses(&*person.presses(&round, "My match").await, "Rock").await;
    }
    world.outage(NIGHT).await;
    world.wait(10 * MINUTE).await;
    people[0].presses(&*people[0].presses(&round, "My match").await, "Rock").await;
    let mut called = world.latest().says("Semi-finals").pinged.clone();
    called.sort_unstable();
    assert_eq!(called, ids(&people));
    for _ in 0..21 {
        world.wait(MINUTE).await;
    }
    world.latest().says("P1 wins the tournament");
}

#[tokio::test]
async fn a_challenge_that_is_taken_up_after_a_long_outage_costs_its_absent_maker_no_rating() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let duel = ada.types("/rps opponent:Bo best_of:3").await;
    ada.presses(&duel, "Paper").await;
    world.outage(NIGHT).await;
    for _ in 0..2 {
        bo.presses(&world.now(&duel), "Rock").await;
    }
    world.wait(MINUTE).await;
    world.now(&duel).says("may never have seen it accepted").omits("rating");
}

#[tokio::test]
async fn no_racer_cuts_short_the_time_that_a_timed_showdown_promises() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let ([ada, bo], board) = (&people, started(&people, " auto:60").await);
    ada.presses(&board, "Rock").await;
    world.wait(20).await;
    ada.types("/turn").await;
    ada.presses(&world.now(&board), "Pause").await;
    ada.types("/turn").await;
    ada.presses(&world.now(&board), "Resume").await;
    bo.presses(&world.now(&board), "Paper").await;
    assert_eq!(world.peek(&board).await["throws"], json!(["", "RP"]));
}

#[tokio::test]
async fn a_host_who_is_behind_and_lets_a_hosted_race_go_idle_has_left_it() {
    let world = World::new().await;
    let (ada, others) = (world.person("Ada"), world.crowd(20));
    let lobby = ada.types("/race new board:ladders hosted:true").await;
    ada.presses(&lobby, "Join").await;
    for other in &others {
        other.presses(&lobby, "Join").await;
    }
    let board = ada.types("/turn").await;
    world.wait(30 * MINUTE).await;
    world.now(&board).says("wins the race");
    ada.types("/stats").await.says("Races: 0 won of 1");
}

#[tokio::test]
async fn a_friend_who_leaves_lets_nobody_call_off_a_race_that_the_computers_lead() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    bo.presses(&*ada.types("/race new board:ladders computers:40").await, "Join").await;
    ada.types("/turn").await;
    bo.types("/race leave").await;
    ada.types("/race end").await.says("wins the race");
    assert_eq!(world.database.count("results WHERE outcome = 'loss'").await, 2);
}

#[tokio::test]
async fn nobody_forfeits_a_duel_whose_message_or_channel_is_deleted() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let duel = ada.types("/rps opponent:Bo").await;
    bo.presses(&duel, "Rock").await;
    world.discord().messages.get_mut(&duel.id).unwrap().deleted = true;
    for seconds in [MINUTE - 3, 3, MINUTE - 10] {
        world.wait(seconds).await;
    }
    assert_eq!(world.latest().omits("forfeits").pinged, [ada.actor.id]);

    let server = world.home.server;
    let channel = json!({"id": "700001", "guild_id": server.unwrap().to_string()});
    world.discord().dispatch(server, "CHANNEL_DELETE", channel);
    ada.types("/help").await;
    assert_eq!(world.database.count("games WHERE open = 1").await, 0);
    assert_eq!(world.database.count("results").await, 0);
}

#[tokio::test]
async fn an_events_lobby_that_goes_on_after_a_long_outage_calls_those_with_a_place() {
    for game in ["race", "tournament"] {
        let world = World::new().await;
        let (moderator, people) = (world.moderator(), world.crowd(3));
        joined_by(&moderator, &format!("game:{game} at:in 30s"), &people).await;
        let lobby = until(&world, "It starts").await;
        world.outage(NIGHT).await;
        people[0].presses(&world.now(&lobby), "I'm here").await;
        assert_eq!(world.latest().says("to keep your place").pinged, ids(&people), "{game}");
    }
}
