//! Who counts as an opponent, in every kind of game.

use crate::support::{DAY, MINUTE, Person, World};

/// Plays a derby until halfway, from where a leaver counts as beaten.
async fn race_halfway(host: &Person<'_>, rival: &Person<'_>) {
    host.types("/race new board:derby cooldown:0").await;
    rival.types("/race join").await;
    while host.types("/turn").await.labels().contains(&"Predict") {}
}

#[tokio::test]
async fn races_that_a_second_account_leaves_share_the_pairs_limit_with_duels() {
    let world = World::new().await;
    let [ada, alt] = world.people(["Ada", "Alt"]);
    ada.beats(&alt).await.says("+3 points");
    for paid in ["+4 points", "+4 points", "a pair's first 3 games"] {
        race_halfway(&ada, &alt).await;
        alt.types("/race leave").await;
        world.latest().says("Ada wins").says(paid);
    }
    ada.beats(&alt).await.says("a pair's first 3 games");
}

#[tokio::test]
async fn an_excluded_account_that_erases_itself_counts_as_nobody_in_a_race_or_a_tournament() {
    let world = World::new().await;
    let (ada, alts) = (world.person("Ada"), world.crowd(3));
    let moderator = world.moderator();
    for alt in &alts {
        moderator.types(&format!("/moderate exclude member:{}", alt.actor.name)).await;
    }
    race_halfway(&ada, &alts[0]).await;
    alts[0].erases_their_data().await;
    world.latest().says("Ada wins").says("nobody else counted");

    let lobby = ada.types("/tournament new").await;
    for alt in &alts {
        alt.presses(&lobby, "Join").await;
    }
    let round = ada.presses(&lobby, "Start").await;
    ada.presses(&*ada.presses(&round, "My match").await, "Rock").await;
    alts[1].erases_their_data().await;
    for _ in 0..2 {
        world.wait(2 * MINUTE).await;
        let round = world.latest();
        if round.labels().contains(&"My match") {
            ada.presses(&*ada.presses(&round, "My match").await, "Rock").await;
        }
    }
    world.latest().says("Ada wins the tournament");
    assert_eq!(world.database.count("results WHERE points > 0").await, 0);
}

#[tokio::test]
async fn erasing_after_each_duel_gains_the_other_player_no_rating() {
    let world = World::new().await;
    let [ada, alt] = world.people(["Ada", "Alt"]);
    ada.beats(&alt).await.says("rating 1662");
    for _ in 0..3 {
        alt.erases_their_data().await;
        world.wait(9 * DAY).await;
        ada.beats(&alt).await.says("+3 points").omits("rating");
    }
    ada.types("/stats").await.says("Rating: 1662");
    world.wait(5 * DAY).await;
    ada.beats(&alt).await.says("Ada: +3 points · rating");
}

#[tokio::test]
async fn a_tournaments_match_against_someone_who_never_threw_pays_and_rates_nothing() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let lobby = ada.types("/tournament new").await;
    bo.presses(&lobby, "Join").await;
    let round = ada.presses(&lobby, "Start").await;
    ada.presses(&*ada.presses(&round, "My match").await, "Rock").await;
    world.wait(2 * MINUTE).await;
    world.latest().says("Ada wins the tournament");
    assert_eq!(world.database.count("results WHERE points > 0 OR rating_change <> 0").await, 0);
}

#[tokio::test]
async fn erasing_lifts_no_kick() {
    for game in ["race", "tournament"] {
        let world = World::new().await;
        let [ada, bo] = world.people(["Ada", "Bo"]);
        let lobby = ada.types(&format!("/{game} new")).await;
        bo.presses(&lobby, "Join").await;
        ada.types(&format!("/{game} kick member:Bo")).await;
        bo.erases_their_data().await;
        let naming = format!("games WHERE state LIKE '%{}%'", bo.actor.id);
        assert_eq!(world.database.count(&naming).await, 0);
        bo.presses(&lobby, "Join").await.says_privately("You can join the next one");
    }
}
