//! A database that is locked, full or damaged, and a handler that panics.

use sqlx::{Connection, Executor};

use crate::support::{MINUTE, World, all_at_once, eventually, shell};

/// Holds the lock that the bot's writes need, until it is closed.
async fn lock(world: &World) -> sqlx::AnyConnection {
    let mut connection = world.database.connect().await;
    let sql = if world.database.is_postgres() {
        "SELECT COUNT(*) FROM (SELECT pg_advisory_lock(0)) AS held"
    } else {
        "BEGIN IMMEDIATE"
    };
    connection.execute(sql).await.unwrap();
    connection
}

#[tokio::test]
async fn a_locked_database_means_try_again_and_forfeits_nobody() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let duel = ada.types("/rps opponent:Bo").await;
    bo.presses(&duel, "Rock").await;
    let held = lock(&world).await;
    let (answers, ()) = tokio::join!(
        all_at_once(
            &world,
            [ada.pressing(&duel, "Paper"), ada.typing("/rps"), bo.typing("/race new")]
        ),
        world.tick_after(2 * MINUTE)
    );
    for answer in answers {
        answer.says_privately("try again");
    }
    held.close().await.unwrap();
    world.wait(0).await;
    assert_eq!(world.database.count("games").await, 1);
    ada.presses(&duel, "Paper").await.says("Ada wins");
}

#[tokio::test]
async fn overload_is_refused_without_waiting_for_the_database() {
    let world = World::new().await;
    let people = world.crowd(560);
    let held = lock(&world).await;
    let tokens: Vec<_> = people.iter().map(|person| person.typing("/rps")).collect();
    for token in &tokens {
        world.discord().deliver(token);
    }
    let turned_away =
        || world.discord().messages.values().filter(|message| message.has("too busy")).count();
    eventually("the excess is refused", || turned_away() == 48).await;
    held.close().await.unwrap();
    world.settle().await;
    let started =
        world.discord().messages.values().filter(|message| message.has("make your throw")).count();
    assert!(world.database.count("games").await >= started && turned_away() == 48);
    people[0].types("/rps").await.says("make your throw");
}

#[tokio::test]
async fn a_write_that_fails_halfway_leaves_nothing_half_done() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let duel = ada.types("/rps opponent:Bo").await;
    bo.presses(&duel, "Rock").await;
    let before = world.database.everything().await;
    // The winner's result and record are written before their standings.
    world.database.execute("ALTER TABLE standings RENAME TO elsewhere").await;
    ada.presses(&duel, "Paper").await.says_privately("nothing changed. Please try again");
    world.database.execute("ALTER TABLE elsewhere RENAME TO standings").await;
    assert_eq!(world.database.everything().await, before);
    ada.presses(&duel, "Paper").await.says("Ada: +3 points");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_means_try_again_and_recovery_needs_no_restart() {
    let world = World::empty_on_sqlite().await;
    let process = world.spawn_connected().await;
    let ada = world.person("Ada");
    ada.types("/rps pick:r").await;
    // A limit on file size makes every write past it fail, as a full disk does.
    let limit = |bytes| shell(&format!("prlimit --pid {} --fsize={bytes}:", process.id()));
    limit("4096");
    for answer in all_at_once(&world, [(); 5].map(|()| ada.typing("/rps pick:r"))).await {
        answer.says_privately("try again");
    }
    ada.types("/stats").await.says("1 game");
    limit("unlimited");
    ada.types("/rps pick:r").await.says("Ada threw");
    assert_eq!(
        (world.database.count("results").await, world.database.count("games").await),
        (2, 2)
    );
    assert_eq!(world.database.rows("PRAGMA integrity_check").await, [["ok"]]);
}

#[tokio::test]
async fn a_panic_costs_one_interaction() {
    let world = World::new().await;
    let ada = world.person("Ada");
    world.sabotage();
    let answers = all_at_once(&world, [(); 6].map(|()| ada.typing("/rps pick:r"))).await;
    assert_eq!(
        answers.iter().filter(|answer| answer.private && answer.has("try again")).count(),
        1
    );
    assert_eq!(world.database.count("results").await, 5);
}

#[tokio::test]
async fn an_unreadable_game_stops_neither_the_scheduler_nor_its_channel() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let (damaged, sound) = (ada.types("/rps open:true").await, ada.types("/rps opponent:Bo").await);
    let lobby = ada.types("/race new").await;
    let [duel, race] = [&damaged, &lobby].map(|message| World::game_number(message));
    world
        .database
        .execute(&format!("UPDATE games SET state = '{{', due_at = 1 WHERE id = {duel}"))
        .await;
    world
        .database
        .execute(&format!(
            "UPDATE games SET state = REPLACE(state, 'speedway', 'x') WHERE id = {race}"
        ))
        .await;
    bo.presses(&damaged, "Rock").await.says_privately("damaged");
    world.wait(5 * MINUTE).await;
    world.now(&sound).says("has expired");
    ada.types("/race new").await.says("Lobby");
    assert_eq!(world.database.count("games WHERE open = 1").await, 1);
    ada.presses(&*ada.types("/privacy delete").await, "Delete").await.says("Your data is deleted");
}

#[tokio::test]
async fn a_tournament_gets_past_a_damaged_match() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let lobby = ada.types("/tournament new").await;
    bo.presses(&lobby, "Join").await;
    ada.presses(&lobby, "Start").await;
    world.database.execute("UPDATE games SET state = '' WHERE kind = 'duel'").await;
    world.wait(30 * MINUTE).await;
    world.latest().says("no champion");
}
