//! Hosted races, the lobby's menus, and Race again.

use crate::support::{MINUTE, World};

#[tokio::test]
async fn only_its_host_or_a_moderator_starts_hurries_or_pauses_a_hosted_race() {
    let world = World::new().await;
    let ([ada, bo, cy], moderator) = (world.people(["Ada", "Bo", "Cy"]), world.moderator());
    let lobby = ada.types("/race new board:ladders hosted:true auto:30").await;
    ada.presses(&lobby, "Leave").await.says("0 racers");
    ada.presses(&lobby, "Start").await.says_privately("Nobody has joined");
    bo.presses(&lobby, "Join").await;
    cy.presses(&lobby, "Join").await;
    world.wait(3 * MINUTE).await;
    bo.presses(&lobby, "Start").await.says_privately("is hosted");
    let board = ada.presses(&lobby, "Start").await;
    board.says("Turn 1").omits("Ada");
    world.wait(5).await;
    bo.types("/turn").await.says_privately("is hosted");
    bo.presses(&board, "Pause").await.says_privately("is hosted");
    moderator.presses(&board, "Take turn").await.says("Turn 2");
    let paused = ada.presses(&board, "Pause").await;
    bo.presses(&paused, "Resume").await.says_privately("is hosted");
    moderator.presses(&paused, "Resume").await;
    world.wait(30).await;
    world.now(&board).says("Turn 3");
}

#[tokio::test]
async fn in_a_hosted_showdown_a_racer_may_take_a_turn_whose_time_is_up() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let lobby = ada.types("/race new board:showdown hosted:true").await;
    bo.presses(&lobby, "Join").await;
    world.moderator().presses(&lobby, "Start").await.says("Turn 1");
    bo.types("/turn").await.says_privately("still thinking");
    world.wait(10).await;
    bo.types("/turn").await.says("Turn 2");
}

#[tokio::test]
async fn a_host_who_has_left_their_lobby_can_still_start_it() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let lobby = ada.types("/race new").await;
    bo.presses(&lobby, "Join").await;
    ada.presses(&lobby, "Leave").await.omits("Ada");
    ada.presses(&lobby, "Start").await.says("Circuit · Turn 1").says("Bo · 🎲 ").omits("Ada");
    ada.types("/turn").await.says_privately("Only racers");
}

#[tokio::test]
async fn the_host_changes_the_board_from_a_menu() {
    let world = World::empty().await;
    let board = "title = \"Mine\"\nabout = \"Own.\"\n[[track]]\ntheme = \"turf\"\nshape = \"ring\"\nsquares = 30";
    for number in 0..30 {
        let name = format!("{number:02}{}.toml", if cfg!(unix) { ":a" } else { "" });
        std::fs::write(world.folder().join(name), board).unwrap();
    }
    world.set("BOARDS_DIR", world.folder().to_str().unwrap());
    world.start().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let lobby = ada.types("/race new").await;
    assert_eq!((lobby.says("Circuit · ").choices()[25].0, lobby.choices().len()), ("Showdown", 50));
    bo.presses(&lobby, "Join").await;
    bo.chooses(&lobby, "Derby").await.says_privately("Only the race's host");
    ada.chooses(&lobby, "Mine").await.says("Mine · ");
    let changed = ada.presses(&lobby, "Showdown").await;
    changed.says("Showdown · ").says("Bo").says("Your secret throw picks your die");
    ada.presses(&changed, "Start").await;
    ada.chooses(&lobby, "Derby").await.follow_up("lobby is closed").says("Showdown · Turn 1");
    ada.presses(&*world.moderator().types("/race end").await, "Race again").await.says("Showdown");
}

#[tokio::test]
async fn any_of_fifty_racers_can_be_predicted_from_a_menu() {
    let world = World::new().await;
    let [ada, bo, cy] = world.people(["Ada", "Bo", "Cy"]);
    let lobby = ada.types("/race new board:derby computers:48 cooldown:0").await;
    let lobby = bo.presses(&lobby, "Join").await;
    let menu = cy.presses(&lobby, "Predict").await;
    assert_eq!(menu.says_privately("3 points").choices().len(), 50);
    let backed = cy.chooses(&menu, "Bo").await;
    assert!(backed.says_privately("You backed").says("Bo").choices().is_empty());
    cy.presses(&lobby, "Predict").await.says_privately("one guess a race");

    let board = ada.presses(&lobby, "Start").await;
    let late = bo.presses(&board, "Predict").await;
    while world.now(&board).labels().contains(&"Predict") {
        ada.presses(&world.now(&board), "Take turn").await;
    }
    bo.chooses(&late, "Ada").await.says_privately("passed halfway");
}

#[tokio::test]
async fn race_again_names_the_last_field_and_pings_only_those_who_asked() {
    let world = World::new().await;
    let [ada, bo, cy, di] = world.people(["Ada", "Bo", "Cy", "Di"]);
    let lobby = ada.types("/race new board:derby cooldown:0").await;
    for person in [&bo, &cy, &di] {
        person.presses(&lobby, "Join").await;
    }
    let finish = ada.races_to_the_end(&lobby).await;
    for person in [&ada, &bo, &di] {
        person.presses(&finish, "Ping me next time").await.says_privately("will ping you");
    }
    di.presses(&finish, "Ping me next time").await.says_privately("will not ping you");
    let again = ada.presses(&finish, "Race again").await;
    assert_eq!(again.says("Cy, Di: one more?").pinged, [bo.actor.id]);
    // Whoever presses it next joins, and the message that pinged is still there to be found.
    cy.presses(&finish, "Race again").await.says_privately("Cy");
    world.wait(1).await;
    world.now(&again).says("2 racers");
    assert_eq!(world.latest().id, again.id);

    // Neither the old button nor a lobby that never started pings twice.
    let ended = ada.types("/race end").await;
    assert!(ada.presses(&finish, "Race again").await.pinged.is_empty());
    ada.types("/race end").await;
    let lobby = ada.presses(&ended, "Race again").await;
    assert!(lobby.pinged.is_empty());

    // The wish lasts while they keep racing, and goes with the rest of their data.
    bo.presses(&lobby, "Join").await;
    let finish = ada.races_to_the_end(&lobby).await;
    let lobby = ada.presses(&finish, "Race again").await;
    assert_eq!(lobby.pinged, [bo.actor.id]);
    let confirm = bo.types("/privacy delete").await;
    bo.presses(&confirm, confirm.labels()[0]).await;
    assert_eq!(world.peek(&lobby).await["pings"], serde_json::json!([ada.actor.id]));
}

#[tokio::test]
async fn race_again_is_hosted_only_for_someone_who_ran_the_last() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let lobby = ada.types("/race new board:derby hosted:true cooldown:0").await;
    let finish = ada.races_to_the_end(&lobby).await;
    let lobby = ada.presses(&finish, "Race again").await;
    bo.presses(&lobby, "Start").await.says_privately("is hosted");
    let finish = ada.races_to_the_end(&lobby).await;

    let lobby = bo.presses(&finish, "Race again").await;
    ada.presses(&lobby, "Join").await;
    world.wait(2 * MINUTE).await;
    ada.presses(&lobby, "Start").await.says("Turn 1");
}

#[tokio::test]
async fn a_piece_is_chosen_in_the_lobby_and_kept_with_a_tally_of_the_evenings_wins() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let mut lobby = ada.types("/race new board:derby cooldown:0").await;
    bo.chooses(&lobby, "fox").await.says("🦊 Bo");
    let mut wins = [0; 2];
    for _ in 0..3 {
        let finish = ada.races_to_the_end(&lobby).await;
        wins[usize::from(finish.has("Bo wins"))] += 1;
        lobby = ada.presses(&finish, "Race again").await;
        let full = bo.presses(&lobby, "Join").await;
        full.says("🦊 Bo").says("🐎 Ada");
        for (name, wins) in ["Ada", "Bo"].into_iter().zip(wins) {
            assert_eq!(full.has(&format!("{name} {wins}")), wins > 0, "{}", full.text());
        }
    }
    let finish = ada.races_to_the_end(&lobby).await;
    world.wait(24 * 60 * MINUTE).await;
    bo.presses(&finish, "Race again").await.says("🦊 Bo").omits("Wins so far");
}
