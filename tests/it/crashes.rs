//! `kill -9`, at chosen moments and at random ones.

use std::collections::HashSet;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::{Person, World, eventually};

#[tokio::test]
async fn every_kind_of_game_goes_on_after_a_kill() {
    let world = World::with_binary().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let solo = ada.types("/rps").await;
    let duel = ada.types("/rps opponent:Bo").await;
    ada.presses(&duel, "Rock").await;
    ada.types("/race new").await;
    let board = ada.types("/turn").await;
    world.restart().await;
    ada.presses(&solo, "Rock").await.says(&solo.word_after("Seal ")).says("Ada threw");
    bo.presses(&duel, "Paper").await.says("Paper wraps rock").says("Bo wins");
    ada.presses(&board, "Take turn").await.says("Turn 2");
}

/// Plays without end. Whatever is in flight at a kill is delivered again afterwards.
async fn keep_playing(
    world: &World,
    person: &Person<'_>,
    rival: &Person<'_>,
    sent: &std::sync::Mutex<Vec<String>>,
) {
    let deliver = async |token: String| {
        sent.lock().unwrap().push(token.clone());
        world.deliver(&token).await
    };
    loop {
        deliver(person.typing("/rps pick:r")).await;
        let duel = deliver(person.typing("/rps open:true")).await;
        tokio::join!(
            deliver(person.pressing(&duel, "Rock")),
            deliver(rival.pressing(&duel, "Paper"))
        );
    }
}

#[tokio::test]
async fn after_kills_under_load_every_result_seen_is_stored_once() {
    let world = World::with_binary().await;
    let people = world.crowd(12);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(9);
    let mut picks = 0;
    for _ in 0..12 {
        let sent = std::sync::Mutex::new(Vec::new());
        let load = people.chunks(2).map(|pair| keep_playing(&world, &pair[0], &pair[1], &sent));
        let enough = rng.random_range(20..60);
        let until_the_kill = async {
            eventually("enough play", || sent.lock().unwrap().len() >= enough).await;
            tokio::time::sleep(Duration::from_micros(rng.random_range(0..5000))).await;
        };
        tokio::select! {
            _ = futures_util::future::join_all(load) => unreachable!(),
            () = until_the_kill => world.restart().await,
        }
        let sent = sent.into_inner().unwrap();
        picks += sent
            .iter()
            .filter(|token| {
                world.discord().interactions[*token].payload.to_string().contains("pick")
            })
            .count();
        for token in &sent {
            world.discord().deliver(token);
        }
        // Requests queue in order, so by this one's answer the replays are all but stored.
        people[0].types("/rps private:true").await;
    }
    let mut stored = 0;
    for _ in 0..500 {
        stored = world.database.count("results WHERE kind = 'computer'").await;
        if stored >= picks {
            break;
        }
    }
    world.stop().await;
    assert_eq!(stored, picks, "each pick counts once, however often it was delivered");

    let results: HashSet<_> =
        world.database.rows("SELECT game FROM results").await.concat().into_iter().collect();
    let seen: Vec<_> = world
        .channel()
        .into_iter()
        .filter(|message| message.has("wins!") || message.has("draw"))
        .collect();
    assert!(
        seen.len() > 50
            && seen
                .iter()
                .all(|message| results.contains(&World::game_number(message).to_string()))
    );
    let total = async |sql: &str| {
        world
            .database
            .rows(sql)
            .await
            .concat()
            .iter()
            .map(|cell| cell.parse::<u32>().unwrap())
            .sum::<u32>()
    };
    assert_eq!(
        total("SELECT points FROM results").await,
        total("SELECT score FROM standings WHERE period = 'all' AND ladder = 'overall'").await
    );
    if !world.database.is_postgres() {
        assert_eq!(world.database.rows("PRAGMA integrity_check").await, [["ok"]]);
    }
}
