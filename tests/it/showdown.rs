//! The showdown: secret throws, the thinking time, and each racer's private view.

use serde_json::json;

use crate::standin::Message;
use crate::support::{MINUTE, Person, World, all_at_once};

const THROWS: [&str; 3] = ["Rock", "Paper", "Scissors"];

/// A race of these people, after its plain first turn.
pub async fn started(people: &[Person<'_>], options: &str) -> Message {
    let lobby = people[0].types(&format!("/race new board:showdown{options}")).await;
    for person in &people[1..] {
        person.presses(&lobby, "Join").await;
    }
    people[0].presses(&lobby, "Start").await.says("Turn 1").clone()
}

#[tokio::test]
async fn the_turn_takes_itself_once_everyone_has_thrown_and_reveals_the_leaders_throw() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo", "Cy"]);
    let board = started(&people, "").await;
    board
        .says("👑 Beat")
        .says("suits their square")
        .says(&format!("Time is up <t:{}:R>", world.seconds() + 10));
    assert_eq!(board.labels()[..3], THROWS);

    let hand = people[0].presses(&board, "Scissors").await;
    hand.says_privately("Scissors it is");
    world.now(&board).says("1 of 3 has thrown");
    let changed = people[0].presses(&hand, "Rock").await;
    assert_eq!(changed.says_privately("Rock it is").id, hand.id);
    people[1].presses(&board, "Paper").await;
    world.now(&board).says("Turn 1").says("2 of 3 have thrown");
    people[2].presses(&board, "Scissors").await.says_privately("After turn 2");

    let (board, state) = (world.now(&board), world.peek(&board).await);
    assert_eq!(state["throws"], json!(["", "RPS"]));
    let leader = state["field"]["clash"]["leader"].as_u64().unwrap() as usize;
    let winner = (leader + 1) % 3;
    board.says("Turn 2").says(THROWS[leader]);
    board.says(&format!("{} won +2 for", THROWS[winner])).says(&people[winner].actor.name);
    assert_eq!(state["field"]["racers"][winner]["last"]["thrown"]["extra"], 2);
    world.now(&hand).says("After turn 2").says("You threw 🪨 Rock").says("Throw!");
}

#[tokio::test]
async fn my_odds_commits_to_nothing_and_a_safe_throw_is_safe() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let board = started(&people, "").await;
    let mut risks = 0;
    for (throw, emoji) in THROWS.into_iter().zip(["🪨", "📄", "✂️"]).cycle().take(7) {
        let odds = people[0].presses(&world.now(&board), "My odds").await;
        world.now(&board).omits("thrown.");
        let text = odds.says_privately("Throw!").text();
        let line =
            text.lines().find(|line| line.starts_with(emoji) && line.contains("ahead")).unwrap();
        // The same throw, so that nobody earns a step.
        people[0].presses(&odds, throw).await;
        people[1].presses(&world.now(&board), throw).await;

        let racer = &world.peek(&board).await["field"]["racers"][0];
        let [from, landed, at] = [&racer["last"]["from"], &racer["last"]["landed"], &racer["at"]]
            .map(|it| it.as_u64().unwrap());
        let (least, most) = line.split(' ').nth(1).unwrap().split_once('–').unwrap();
        assert!(
            (least.parse().unwrap()..=most.parse().unwrap()).contains(&(landed - from)),
            "{line}"
        );
        assert!(at >= landed || line.contains("hit a banana"), "{line}");
        assert!(at <= landed || line.contains("could"), "{line}");
        risks += usize::from(!line.contains("safe"));
    }
    assert!((1..7).contains(&risks));
}

#[tokio::test]
async fn nothing_that_others_can_see_depends_on_a_throw() {
    let mut seen = Vec::new();
    for throw in THROWS {
        let world = World::new().await;
        world.hold_seed(1);
        let people = world.people(["Ada", "Bo", "Cy"]);
        let board = started(&people, " computers:1").await;
        let hand = people[1].presses(&board, "Rock").await;
        people[0].presses(&board, throw).await;
        let others = [
            world.now(&board),
            world.now(&hand),
            people[2].types("/turn").await.message,
            people[2].presses(&board, "Proof").await.message,
            people[2].presses(&board, "Predict").await.message,
            people[2].types("/race board").await.message,
        ];
        let files = |it: &Message| {
            it.files.iter().map(|it| (it.bytes.clone(), it.alt.clone())).collect::<Vec<_>>()
        };
        seen.push(others.map(|it| (it.body.to_string(), files(&it))));
    }
    assert!(seen[0] == seen[1] && seen[1] == seen[2]);
}

#[tokio::test]
async fn when_time_is_up_one_throw_is_enough_and_the_idle_are_no_longer_waited_for() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo", "Cy"]);
    let ([ada, bo, cy], board) = (&people, started(&people, "").await);
    ada.types("/turn").await.says_privately("still thinking");
    ada.presses(&board, "Rock").await;
    bo.presses(&board, "Rock").await;
    world.wait(9).await;
    world.now(&board).says("Turn 1");
    world.wait(1).await;
    let state = world.peek(world.now(&board).says("Turn 2")).await;
    assert_eq!(state["field"]["racers"][2]["last"]["thrown"]["random"], true);
    world.wait(MINUTE).await;
    ada.presses(world.now(&board).says("Turn 2").says("Throw now!"), "Rock").await;
    world.wait(3).await;

    // Cy has now missed two turns, and Bo one.
    ada.presses(world.now(&board).says("Turn 3"), "Rock").await;
    bo.presses(&world.now(&board), "Rock").await;
    world.wait(3).await;
    cy.presses(&board, "Paper").await.says_privately("for the last turn").says("The dice threw");
    cy.presses(world.now(&board).says("Turn 4"), "Rock").await;
    world.now(&board).says("1 of 3 has thrown");
}

#[tokio::test]
async fn with_no_throw_the_turn_can_be_taken_by_hand_and_an_idle_race_closes() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let board = started(&people, " cooldown:20").await;
    world.wait(19).await;
    people[1].types("/turn").await.says_privately("still thinking");
    world.wait(1).await;
    people[1].presses(&world.now(&board), "Take turn").await.says("Turn 2");
    world.wait(20).await;
    people[1].types("/turn").await.says("Turn 3");
    world.wait(20).await;
    world.wait(30 * MINUTE).await;
    assert_eq!(world.latest().says("Nothing happened").labels(), ["Race again", "Proof"]);
}

#[tokio::test]
async fn a_restart_keeps_the_throws_and_gives_the_thinking_time_back() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let board = started(&people, "").await;
    let hand = people[0].presses(&board, "Paper").await;
    world.outage(4 * MINUTE).await;
    world.now(&board).says("1 of 2").says(&format!("<t:{}:R>", world.seconds() + 10));
    people[1].types("/turn").await.says_privately("still thinking");
    people[1].presses(&board, "Scissors").await;
    assert_eq!(world.peek(&board).await["throws"][1], "PS");
    // The restart froze Ada's view, so she is called to the new turn.
    assert_eq!(
        world.latest().says(&format!("<t:{}:R>", world.seconds() + 30)).pinged,
        [people[0].actor.id]
    );
    people[0].presses(&hand, "Rock").await.says("for the last turn").says("After turn 2");
}

#[tokio::test]
async fn a_crowd_of_throws_edits_the_board_at_most_once_a_second() {
    let world = World::with_binary().await;
    let people = world.crowd(12);
    let board = started(&people, " cooldown:60").await;
    let (edits, began) =
        (|| world.discord().count_requests("Showdown · Turn"), std::time::Instant::now());
    let before = edits();
    for person in &people[1..] {
        person.presses(&board, "Rock").await.says_privately("Rock it is");
    }
    crate::support::eventually("the count catches up", || world.now(&board).has("11 of 12")).await;
    // A slow machine takes more seconds, and is allowed more edits.
    assert!(edits() - before <= began.elapsed().as_secs() as usize + 1, "{}", edits() - before);
}

#[tokio::test]
async fn throws_that_come_together_take_one_turn() {
    let world = World::new().await;
    let people = world.crowd(18);
    let board = started(&people, "").await;
    let throws = people.iter().zip(THROWS.into_iter().cycle());
    let answers = all_at_once(&world, throws.map(|(it, throw)| it.pressing(&board, throw))).await;
    assert!(answers.iter().all(|answer| answer.private));
    assert_eq!(world.peek(world.now(&board).says("Turn 2")).await["throws"][1], "RPS".repeat(6));
    assert!(answers.iter().all(|hand| world.now(hand).has("of 18")));
}

#[tokio::test]
async fn one_person_plays_on_the_board_with_no_wait_and_is_remembered() {
    let world = World::new().await;
    let people = world.people(["Ada"]);
    let (ada, mut board) = (&people[0], started(&people, "").await);
    board.says("🪨 4–5 ahead").omits("<t:");
    let mut throws = 0;
    while board.labels().contains(&"Rock") {
        throws += 1;
        board = ada.presses(&board, "Rock").await.message;
        assert!(board.has(&format!("Turn {}", throws + 1)) || board.has("Finish"));
    }
    board.says("wins the race");
    assert_eq!(world.discord().messages.len(), 1);
    let again = world.peek(&*ada.presses(&board, "Race again").await).await;
    assert_eq!(again["racers"][0]["hand"]["habits"].as_array().unwrap().len(), throws);
}

#[tokio::test]
async fn leaving_or_being_erased_holds_nobody_up_and_leaves_no_throw_behind() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo", "Cy", "Di"]);
    let ([ada, bo, cy, di], board) = (&people, started(&people, "").await);
    world.person("Ed").presses(&board, "Rock").await.says_privately("Only racers");
    for person in [ada, bo, cy] {
        person.presses(&board, "Rock").await;
    }
    let confirm = cy.types("/privacy delete").await;
    cy.presses(&confirm, confirm.labels()[0]).await;
    assert_eq!(world.peek(&board).await["racers"][2].get("hand"), None);
    di.types("/race leave").await;
    assert_eq!(world.peek(world.now(&board).says("Turn 2")).await["throws"][1], "RR--");
}

#[tokio::test]
async fn timed_turns_need_no_throw_and_a_pause_holds_them() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let board = started(&people, " auto:15").await;
    world.wait(15).await;
    let paused = people[0].presses(world.now(&board).says("Turn 2"), "Pause").await;
    for person in &people {
        person.presses(&paused, "Rock").await;
    }
    world.wait(MINUTE).await;
    people[0].presses(world.now(&board).says("Turn 2"), "Resume").await.says("Turn 3");
}

#[tokio::test]
async fn a_turn_by_hand_is_never_promised_for_later_than_the_timed_one() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    started(&people, " auto:6").await;
    let timed = format!("time is up <t:{}:R>", world.seconds() + 6);
    people[0].types("/turn").await.says_privately(&timed);
}

#[tokio::test]
async fn a_racer_has_one_private_view_however_often_they_tap_the_board() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo"]);
    let board = started(&people, "").await;
    let first = people[0].presses(&board, "Rock").await;
    let second = people[0].presses(&board, "Paper").await;
    people[0].presses(&second, "Rock").await;
    let third = people[0].presses(&board, "Scissors").await;
    let other = people[1].presses(&board, "Rock").await;
    let deleted = [&first, &second, &third, &other].map(|it| world.now(it).deleted);
    assert_eq!(deleted, [true, true, false, false]);
}
