//! Time zones as moderators type them. The world's clock starts at noon UTC, in winter.

use crate::support::World;

#[tokio::test]
async fn a_zone_is_understood_or_asked_about_and_shown_with_its_local_time() {
    let world = World::new().await;
    let moderator = world.moderator();
    for (typed, shown) in [
        ("GMT+2", "`UTC+02:00`, where it is now 14:00"),
        ("UTC+5:30", "`UTC+05:30`, where it is now 17:30"),
        ("Etc/GMT+2", "`UTC-02:00`, where it is now 10:00"),
        ("\"São Paulo\"", "`America/Sao_Paulo`, where it is now 09:00"),
        ("EST", "`America/New_York`, where it is now 07:00"),
    ] {
        moderator.types(&format!("/settings timezone:{typed}")).await.says(shown);
    }
    moderator
        .types("/settings timezone:IST")
        .await
        .says_privately("`Asia/Kolkata`, `Europe/Dublin`");
    moderator.types("/settings").await.says("America/New_York");
    assert_eq!(moderator.is_offered("/settings timezone?mumb").await, ["Asia/Kolkata"]);
}
