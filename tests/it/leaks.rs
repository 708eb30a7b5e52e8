//! The bot lends nobody a power that they lack, and keeps nothing for ever.

use serde_json::json;

use crate::support::{DAY, Person, World};

fn with_permissions<'w>(world: &'w World, permissions: u64) -> Person<'w> {
    let mut person = world.person("Helper");
    person.actor.permissions = permissions;
    person
}

#[tokio::test]
async fn an_organiser_pings_and_cancels_only_what_they_could_themselves() {
    let world = World::new().await;
    let (moderator, helper) = (world.moderator(), with_permissions(&world, 1 << 13));
    world.discord().role("Staff", 0);
    world.discord().roles[0]["mentionable"] = json!(false);
    let plan = "/event new game:race at:in 2h title:Cup ping:Staff";
    helper.types(plan).await.says_privately("could not ping");
    moderator.types(plan).await.says("Cup");
    helper.types("/event edit event:Cup at:in 3m").await.says_privately("could not ping");
    helper.in_channel(2).types("/event cancel event:Cup").await.says_privately("Run this there");
    helper.types("/event cancel event:Cup").await.says("Cancelled");
}

#[tokio::test]
async fn the_champions_role_needs_manage_roles_and_carries_no_power_however_new() {
    let world = World::new().await;
    let (moderator, manager) = (world.moderator(), with_permissions(&world, 1 << 5));
    world.discord().role("Plain", 0);
    manager.types("/settings champion_role:Plain").await.says_privately("could not give");
    let mut in_one_channel = with_permissions(&world, 1 << 5 | 1 << 28);
    in_one_channel.actor.roles = vec![world.discord().role("Managers", 1 << 5)];
    world.discord().roles[1]["position"] = json!(3);
    in_one_channel.types("/settings champion_role:Plain").await.says_privately("could not give");
    for (name, bit) in [("Pins", 51), ("Unslowed", 52)] {
        world.discord().role(name, 1 << bit);
        moderator.types(&format!("/settings champion_role:{name}")).await.says("moderator powers");
    }
    assert_eq!(world.database.count("servers WHERE champion_role IS NOT NULL").await, 0);
}

#[tokio::test]
async fn a_server_with_only_the_commands_is_forgotten_after_a_year_without_them() {
    let world = World::new().await;
    let ada = world.person("Ada");
    ada.beats_the_computer().await;
    world.wait(300 * DAY).await;
    ada.types("/help").await;
    for (days, results) in [(365, 1), (2, 0)] {
        world.wait(days * DAY).await;
        world.finish_jobs().await;
        assert_eq!(world.database.count("results").await, results);
    }
    assert_eq!(world.database.count("servers").await, 0);
}

#[tokio::test]
async fn an_erasure_takes_its_host_out_of_a_race_that_is_over() {
    let world = World::new().await;
    let ada = world.person("Ada");
    ada.races_to_the_end(&*ada.types("/race new board:derby").await).await;
    ada.erases_their_data().await;
    assert!(!world.database.everything().await.contains(&ada.actor.id.to_string()));
}
