//! Every moment belongs to one day and one season, whatever happens to the zone or the clock.

use crate::daily::{all_rock, throws};
use crate::events::{joined_by, until};
use crate::support::{DAY, MINUTE, World};

#[tokio::test]
async fn an_open_attempt_comes_back_after_midnight() {
    let world = World::new().await;
    let ada = world.person("Ada");
    world.wait_until("2027-03-10T23:50Z").await;
    throws(&ada, &*ada.types("/daily").await, &["Rock"; 6]).await;
    world.wait(15 * MINUTE).await;
    throws(&ada, ada.types("/daily").await.says("2027-03-10").says("Round 7"), &["Rock"; 6]).await;
    all_rock(&ada).await.says("2027-03-11").says("Streak: 2 days");
}

#[tokio::test]
async fn a_day_that_could_not_be_played_breaks_no_streak() {
    let world = World::new().await;
    let (ada, moderator) = (world.person("Ada"), world.moderator());
    moderator.types("/settings timezone:Pacific/Pago_Pago").await;
    all_rock(&ada).await.says("2027-03-10");
    world.outage(2 * DAY).await;
    ada.types("/stats").await.says("Daily streak: 1 now");
    all_rock(&ada).await.says("2027-03-12").says("Streak: 2 days");

    moderator.types("/settings timezone:Pacific/Kiritimati").await;
    world.wait(DAY).await;
    all_rock(&ada).await.says("2027-03-14").says("Streak: 3 days");
}

#[tokio::test]
async fn a_first_zone_that_is_still_in_last_month_loses_no_points() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    ada.beats(&bo).await;
    world.wait_until("2027-04-01T00:00:01Z").await;
    world.moderator().types("/settings timezone:Los Angeles").await;
    ada.beats(&bo).await;
    world.wait(DAY).await;
    for month in ["2027-03", "2027-04"] {
        ada.types(&format!("/season month:{month}")).await.says("Ada · 3 points");
    }
}

#[tokio::test]
async fn moving_the_zone_ahead_opens_no_puzzle_early() {
    let world = World::new().await;
    let (alt, moderator) = (world.person("Alt"), world.moderator());
    for zone in ["Pacific/Kiritimati", "UTC", "Auckland"] {
        moderator.types(&format!("/settings timezone:{zone}")).await;
        alt.types("/daily").await.says("2027-03-10");
    }
}

#[tokio::test]
async fn a_slip_of_the_hosts_clock_ends_no_season_skips_no_event_and_prunes_no_game() {
    let world = World::new().await;
    let ([ada, bo], moderator) = (world.people(["Ada", "Bo"]), world.moderator());
    let duel = ada.beats(&bo).await;
    let event = moderator.types("/event new game:race at:in 2h repeat:weekly").await;
    world.slip(100 * DAY).await;
    world.wait(3).await;
    bo.beats(&ada).await;
    world.slip(0).await;

    ada.types("/season").await.says("It ends").says("Bo · 3 points");
    assert_eq!(world.now(&event).text(), event.text());
    ada.presses(&duel, "Proof").await.says("sha256sum");
    assert_eq!(world.database.count("games WHERE kind = 'event'").await, 1);
}

#[tokio::test]
async fn a_repeat_follows_the_language_and_a_new_zone_names_the_events_that_it_affects() {
    let world = World::new().await;
    let moderator = world.moderator();
    joined_by(&moderator, "game:race at:in 30s repeat:weekly title:Cup", &[]).await;
    moderator.types("/settings timezone:Berlin").await.says("were planned for: Cup");
    moderator.types("/settings language:de").await;
    until(&world, "Wöchentlich").await;
}

#[tokio::test]
async fn a_slow_duels_proof_is_kept_from_its_end() {
    let world = World::new().await;
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let mut duel = ada.types("/rps opponent:Bo rounds:35 deadline:day").await;
    for _ in 0..35 {
        ada.presses(&duel, "Rock").await;
        world.wait(DAY - MINUTE).await;
        duel = bo.presses(&duel, "Scissors").await;
    }
    world.wait(29 * DAY).await;
    ada.presses(duel.says("wins the match"), "Proof").await.says("sha256sum");
}

#[tokio::test]
async fn an_open_attempt_lasts_as_long_as_its_day_when_the_zone_moves_west() {
    let world = World::new().await;
    let ada = world.person("Ada");
    world.wait_until("2027-03-10T22:00Z").await;
    let attempt = ada.types("/daily").await;
    world.moderator().types("/settings timezone:Los Angeles").await;
    world.wait(3 * 60 * MINUTE).await;
    ada.presses(&attempt, "Rock").await.says("Round 2");
}
