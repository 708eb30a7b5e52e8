//! An event that carries a prize: who plays, what an organiser can change, and who wins.

use crate::events::{ids, joined_by, until};
use crate::support::{DAY, MINUTE, World};

#[tokio::test]
async fn only_those_who_turn_up_play_and_a_stranger_never_passes_the_waiting_list() {
    for game in ["race", "tournament"] {
        let world = World::new().await;
        let (moderator, stranger) = (world.moderator(), world.person("Stranger"));
        let people = world.people(["Ada", "Absent", "Cy", "Away", "Eve", "Flo"]);
        let [ada, _, cy, _, eve, flo] = &people;
        joined_by(&moderator, &format!("game:{game} at:in 1h places:3"), &people).await;
        world.wait(50 * MINUTE).await;
        let reminder = world.latest();
        assert_eq!(reminder.pinged, ids(&people[..3]));
        ada.presses(&reminder, "I'm here").await.follow_up("checked in");
        flo.presses(&reminder, "I'm here").await.follow_up("waiting list");

        world.wait(10 * MINUTE).await;
        let lobby = until(&world, "It starts").await;
        stranger.presses(&lobby, "Join").await.says("Stranger");
        eve.presses(&lobby, "I'm here").await.says("Flo").omits("Stranger");
        stranger.presses(&lobby, "I'm here").await.says_privately("number 1 on the waiting list");
        world.wait(59).await;
        cy.presses(&lobby, "I'm here").await.omits("Flo");
        world.wait(1).await;

        let field = world.peek(world.latest().omits("It starts")).await;
        let field = field[if game == "race" { "racers" } else { "entrants" }].to_string();
        let plays = people.each_ref().map(|it| field.contains(&it.actor.name));
        assert_eq!(
            (plays, field.contains("Stranger")),
            ([true, false, true, false, true, false], false)
        );
    }
}

#[tokio::test]
async fn a_casual_race_under_way_cannot_hold_an_event_off() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.people(["Ada", "Bo"]));
    people[0].types("/race new board:derby").await;
    let casual = people[0].types("/turn").await;
    joined_by(&moderator, "game:race at:in 30s", &people).await;
    world.wait(30).await;
    world.latest().says("Under way").says("carries on");
    until(&world, "Showdown · Turn 1").await;
    people[0].races_to_the_end(&casual).await;
}

#[tokio::test]
async fn an_edit_keeps_the_list_and_only_a_new_time_pings_it() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(3));
    let event = joined_by(&moderator, "game:race at:in 2h title:Cpu", &people).await;
    people[0].types("/event edit event:Cpu title:Mine").await.says_privately("That needs");
    let edit =
        "/event edit event:Cpu title:Cup prize:Hat races:3 board:derby places:2 repeat:fortnightly";
    moderator.types(edit).await.says_privately("Saved: Cup");
    let edited = world.latest();
    edited.says("Prize: Hat").says("3 races on the board Derby").says("Every two weeks");
    assert_eq!(edited.says("Joined: 2 of 2 · Waiting list: 1").id, event.id);

    moderator.types("/event edit event:Cup title:Lost at:soon").await.says_privately("can't read");
    moderator.types("/event edit event:Cup at:in 3h game:tournament repeat:once").await;
    world.restart().await;
    let moved = world.latest();
    moved.says("Cup").says("knockout").says(&format!("<t:{}:F>", world.seconds() + 3 * 3600));
    assert_eq!((&moved.omits("two weeks").pinged, world.channel().len()), (&ids(&people[..2]), 1));
    world.wait(2 * 60 * MINUTE).await;
    assert_eq!(world.latest().id, moved.id, "nothing happens at the old time");

    moderator.types("/event skip event:Cup").await.says_privately("does not repeat");
    moderator.types("/event cancel event:Cup").await;
    assert_eq!(world.latest().says("Cancelled").pinged, ids(&people[..2]));
    let pings: usize = world.discord().messages.values().map(|it| it.pinged.len()).sum();
    assert_eq!(pings, 4);
    moderator.types("/moderate log").await.says("Mod edited event");
}

#[tokio::test]
async fn a_skip_drops_one_evening_and_tells_those_with_a_place() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(2));
    // The second Friday of March, and of April.
    let options = "game:race at:2027-03-12 20:00 title:Cup repeat:monthly-weekday";
    joined_by(&moderator, options, &people).await;
    let april = "<t:1807300800:F>";
    moderator.types("/event skip event:Cup").await.says_privately(april);
    assert_eq!(world.latest().says("skipped").pinged, ids(&people));
    let next = until(&world, &format!("Starts {april}")).await;
    world.wait(7 * DAY).await;
    assert_eq!(world.latest().id, next.id);
}

#[tokio::test]
async fn anyone_sees_the_whole_list_and_an_organiser_takes_someone_off_it_for_good() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(20));
    let event = joined_by(&moderator, "game:race at:in 2h places:18", &people).await;
    let list = people[0].presses(&world.now(&event), "List").await;
    assert!(list.says_privately("1 · P1\n").choices().is_empty());
    people[0].presses(&list, "Next").await.says("18 · P18\n19 · P19 ⏳");

    let list = moderator.presses(&world.now(&event), "List").await;
    people[0].chooses(&list, "P2").await.says_privately("That needs");
    moderator.chooses(&list, "P2").await.says("2 · P3");
    people[1].presses(&event, "Join").await.says_privately("took you off");
    world.now(&event).says("Waiting list: 1");
    moderator.types("/moderate log").await.says("Mod took P2 off event");
    assert!(people[1].types("/privacy export").await.file_text().contains("\"removed\":true"));
    people[1].erases_their_data().await;
    assert!(!world.database.everything().await.contains(&people[1].actor.id.to_string()));
}

#[tokio::test]
async fn a_series_follows_voids_exclusions_and_kicks_to_a_finale_that_pings_its_winner() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(4));
    joined_by(&moderator, "game:race at:in 30s board:circuit races:3 prize:Film", &people).await;
    let first = until(&world, "Turn 1").await;
    moderator.types("/race kick member:P4").await;
    until(&world, "Race 2 of 3").await;
    people[3].presses(&until(&world, "It starts").await, "Join").await.says_privately("taken out");

    let finale = until(&world, "the event!").await;
    finale.says("Prize: Film").picture();
    let winner = people.iter().find(|it| finale.pinged == [it.actor.id]).unwrap();
    let won = format!("{} wins the event", winner.actor.name);
    let beaten = async || -> u32 {
        let table = moderator.presses(&finale, "Table").await.says_privately("After 3 of 3").text();
        let counts =
            table.lines().filter_map(|line| line.split_once(" beaten")?.0.rsplit(' ').next());
        counts.map(|it| it.parse::<u32>().unwrap()).sum()
    };
    finale.says(&won);
    assert_eq!(beaten().await, 3 * 3);

    moderator.types(&format!("/moderate void game:{}", first.game())).await;
    assert_eq!(beaten().await, 2 * 3);
    moderator.types(&format!("/moderate exclude member:{}", winner.actor.name)).await;
    assert_eq!(beaten().await, 2);
    world.now(&finale).says("the event").omits(&winner.actor.name);
}

#[tokio::test]
async fn an_adjustment_is_outside_the_caps_logged_and_can_be_voided() {
    let world = World::new().await;
    let (ada, moderator) = (world.person("Ada"), world.moderator());
    ada.types("/moderate adjust member:Ada points:9 reason:Me")
        .await
        .says_privately("Manage Server");
    moderator.types("/moderate adjust member:Ada points:0 reason:No").await.says("change nothing");
    let given =
        moderator.types("/moderate adjust member:Ada points:100 reason:@everyone *quiz*").await;
    moderator.types("/moderate adjust member:Ada points:-30 reason:Spam").await;
    ada.beats_the_computer().await.says("+1 point");
    for line in ["/leaderboard period:week", "/season", "/stats"] {
        ada.types(line).await.says("Ada · 71 points");
    }
    ada.types("/leaderboard game:rps").await.says("Ada · 1 point");
    moderator.types("/moderate log").await.says(r"\@everyone \*quiz\*").says("-30");
    assert!(ada.types("/privacy export").await.file_text().contains("Spam"));

    let game = given.word_after("(game ").replace([')', ':'], "");
    moderator.types(&format!("/moderate void game:{game}")).await.says("Ada loses 100 points");
    ada.types("/season").await.says("Ada · -29 points");
    ada.erases_their_data().await;
    assert!(!world.database.everything().await.contains("Spam"));
}

#[tokio::test]
async fn whoever_may_time_members_out_can_ban_and_no_more_and_the_banned_are_answered_privately() {
    let world = World::new().await;
    let [ada, mut warden] = world.people(["Ada", "Warden"]);
    warden.actor.permissions = 1 << 40;
    ada.beats_the_computer().await;
    warden.types("/moderate ban member:Ada").await.says("Ada is banned");
    for line in ["/leaderboard", "/stats", "/season", "/panel"] {
        assert!(ada.types(line).await.private, "{line}");
    }
    for line in ["exclude member:Ada", "log", "adjust member:Ada points:1 reason:x"] {
        warden.types(&format!("/moderate {line}")).await.says_privately("Manage Server");
    }
    warden.types("/moderate unban member:Ada").await.says("can play again");
}

#[tokio::test]
async fn a_season_passes_over_whoever_has_left_and_pings_its_champion() {
    let world = World::new().await;
    let [ada, bo, cy] = world.people(["Ada", "Bo", "Cy"]);
    let role = world.discord().role("Champion", 0);
    world.moderator().types("/settings announcements:700001 champion_role:Champion").await;
    for winner in [&ada, &ada, &bo] {
        winner.beats(&cy).await;
    }
    world.discord().leavers.push(ada.actor.id);
    world.wait_until("2027-04-01T00:00Z").await;
    assert_eq!(world.latest().says("Bo wins the season").omits("Ada").pinged, [bo.actor.id]);
    assert_eq!(world.discord().holders, [(bo.actor.id, role)]);
    let podium = world.latest();
    assert!(bo.types("/season month:2027-03").await.picture() == podium.picture());
}

#[tokio::test]
async fn a_skip_during_play_leaves_the_game_alone_and_drops_the_evening_after() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(2));
    let week = |number: i64| format!("<t:{}:F>", world.seconds() + 30 + number * 7 * DAY as i64);
    let (skipped, next) = (week(1), week(2));
    joined_by(&moderator, "game:race at:in 30s board:derby title:Cup repeat:weekly", &people).await;
    until(&world, "Turn 1").await;
    moderator.types("/event skip event:Cup").await.says_privately(&skipped);
    until(&world, "wins the event").await;
    until(&world, &format!("Starts {next}")).await;
}

#[tokio::test]
async fn a_ban_that_is_lifted_keeps_nobody_off_a_series_table() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(3));
    joined_by(&moderator, "game:race at:in 30s board:derby races:2", &people).await;
    until(&world, "Race 2 of 2").await;
    for action in ["ban", "unban"] {
        moderator.types(&format!("/moderate {action} member:P1")).await;
    }
    people[0].presses(&until(&world, "It starts").await, "Join").await;
    moderator.presses(&until(&world, "the event!").await, "Table").await.says("P1");
}

#[tokio::test]
async fn a_cancellation_in_the_lobby_pings_those_who_have_a_place_by_then() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(3));
    joined_by(&moderator, "game:race at:in 30s title:Cup places:2", &people).await;
    people[0].presses(&until(&world, "It starts").await, "Leave").await;
    moderator.types("/event cancel event:Cup").await;
    assert_eq!(world.latest().says("Cancelled").pinged, ids(&people[1..]));
}
