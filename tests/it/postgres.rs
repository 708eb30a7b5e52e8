//! What only PostgreSQL can do. These need `TEST_DATABASE_URL` and `--include-ignored`.

use std::sync::atomic::Ordering;

use sqlx::{Connection, Executor};

use crate::support::{Database, Relay, World, all_at_once, eventually, postgres_url};

fn server() -> String {
    postgres_url().expect("TEST_DATABASE_URL names a PostgreSQL server")
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_processes_share_one_database() {
    server();
    let world = World::empty().await;
    let mut processes = Vec::new();
    for shards in ["0/2", "1-1/2"] {
        world.set("SHARDS", shards);
        processes.push(world.spawn_connected().await);
    }
    let [ada, bo] = world.people(["Ada", "Bo"]);
    let (even, odd) = (ada.in_server(2), ada.in_server(3));

    // While one server is held up, another goes on, even on the same process.
    let mut held = world.database.connect().await;
    held.execute(sqlx::AssertSqlSafe(format!(
        "SELECT COUNT(*) FROM (SELECT pg_advisory_lock({})) AS held",
        2 << 22
    )))
    .await
    .unwrap();
    let waiting = even.typing("/rps pick:r");
    let answered = world.discord().deliver(&waiting);
    for _ in 0..15 {
        let token = even.typing("/race board");
        world.discord().deliver(&token);
    }
    for other in [&odd, &ada.in_server(4)] {
        other.types("/rps pick:r").await.says("# 🪨 Ada");
    }
    assert!(answered.borrow().is_none());
    held.close().await.unwrap();

    let mut duels = Vec::new();
    for host in [&even, &odd] {
        let duel = host.types("/rps opponent:Bo").await;
        bo.in_server(host.place.server.unwrap() >> 22).presses(&duel, "Rock").await;
        duels.push(duel);
    }
    odd.types("/race new auto:60").await;
    let board = odd.types("/turn").await;
    world.database.execute("UPDATE games SET due_at = 1 WHERE due_at IS NOT NULL").await;
    eventually("every deadline fires", || {
        duels.iter().all(|duel| world.now(duel).has("forfeits.\n🏆"))
            && world.now(&board).has("Turn 2")
    })
    .await;
    assert_eq!(world.database.count("results WHERE kind = 'duel'").await, 4);

    drop(processes.pop());
    even.types("/stats").await.says("2 games");
    processes.push(world.spawn_connected().await);
    odd.presses(&world.now(&board), "Take turn").await.says("Turn 3");
    odd.types("/stats").await.says("2 games");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_unreachable_database_means_try_again_and_recovery_needs_no_restart() {
    let admin = Database::postgres(&server()).await;
    let world = World::new().await;
    let ada = world.person("Ada");
    let game = ada.types("/rps").await;
    let name =
        world.database.rows("SELECT CAST(current_database() AS TEXT)").await.concat().concat();
    admin.execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).await;
    admin
        .execute(&format!(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
        ))
        .await;
    for answer in
        all_at_once(&world, [ada.pressing(&game, "Rock"), ada.typing("/leaderboard")]).await
    {
        answer.says_privately("try again");
    }
    admin.execute(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).await;
    ada.presses(&game, "Rock").await.says("# 🪨 Ada");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn slow_work_is_acknowledged_in_time_and_answered_later() {
    server();
    let world = World::new().await;
    let ada = world.person("Ada");
    let game = ada.in_dm().types("/rps").await;
    let slow = "CREATE FUNCTION slow() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(3); RETURN NEW; END' LANGUAGE plpgsql;
        CREATE TRIGGER slow BEFORE INSERT ON interactions FOR EACH ROW EXECUTE FUNCTION slow()";
    world.database.execute(slow).await;
    let answers =
        all_at_once(&world, [ada.in_dm().pressing(&game, "Rock"), ada.typing("/race new")]).await;
    answers[0].says("# 🪨 Ada");
    assert!(answers[1].deleted, "no placeholder is left behind");
    world.latest().says(" racer");
    assert_eq!(world.database.count("games WHERE kind = 'race' AND message IS NOT NULL").await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_sqlite_database_is_copied_whole_and_its_games_go_on() {
    let world = World::empty_on_sqlite().await;
    world.start().await;
    let [ada, bo] = world.people(["Ada", "さくら"]);
    ada.beats(&bo).await;
    world.moderator().types("/moderate exclude member:さくら").await;
    let duel = ada.types("/rps open:true").await;
    ada.presses(&duel, "Rock").await;
    ada.types("/race new").await;
    let board = ada.types("/turn").await;
    world.stop().await;
    world.database.execute("WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n LIMIT 1234) INSERT INTO interactions SELECT id, 0 FROM n").await;

    let target = Database::postgres(&server()).await;
    world.set("DATABASE_URL", &target.url);
    let (ok, output) = world.spawn(&["copy-to-postgres", "bot.db"]).exit().await;
    assert!(ok && output.contains("3 games") && output.contains("every table matches"), "{output}");
    assert_eq!(target.everything().await, world.database.everything().await);
    let (ok, output) = world.spawn(&["copy-to-postgres", "bot.db"]).exit().await;
    assert!(!ok && output.contains("is not empty"), "{output}");

    world.start().await;
    bo.presses(&duel, "Paper").await.says("さくら wins").says("excluded");
    ada.presses(&board, "Take turn").await.says("Turn 2");
    world.stop().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn tls_is_used_when_the_address_asks_for_it() {
    server();
    let world = World::empty().await;
    world.set(
        "DATABASE_URL",
        &format!("{}?sslmode=require&application_name=encrypted", world.database.url),
    );
    world.start().await;
    world.person("Ada").types("/rps").await.says("make your throw");
    assert!(world.database.count("pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE ssl AND application_name = 'encrypted'").await > 0);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_processes_that_overlap_on_a_shard_fire_each_deadline_once() {
    server();
    let world = World::empty().await;
    let _processes = [world.spawn_connected().await, world.spawn_connected().await];
    let ada = world.person("Ada");
    let mut boards = Vec::new();
    for server in 1..=20 {
        ada.in_server(server).types("/race new auto:60").await;
        boards.push(ada.in_server(server).types("/turn").await);
    }
    // Held up until both processes have seen the deadlines, so that they really contend.
    let mut held = world.database.connect().await;
    held.execute("SELECT COUNT(*) FROM (SELECT pg_advisory_lock(0)) AS held").await.unwrap();
    world.database.execute("UPDATE games SET due_at = 1").await;
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    held.close().await.unwrap();
    eventually("every deadline fires", || {
        boards.iter().all(|board| !world.now(board).has("Turn 1"))
    })
    .await;
    for board in &boards {
        assert_eq!(world.peek(board).await["rolls"].as_array().unwrap().len(), 2);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_click_that_meets_the_making_up_for_downtime_still_counts() {
    server();
    let world = World::new().await;
    let ada = world.person("Ada");
    let game = ada.types("/rps").await;
    let mut other = world.database.connect().await;
    other.execute("BEGIN; UPDATE games SET version = version + 1").await.unwrap();
    let commit_once_it_waits = async {
        let waiting =
            "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
        for _ in 0..100 {
            if world.database.count(waiting).await > 0 {
                break;
            }
        }
        other.execute("COMMIT").await.unwrap();
    };
    tokio::join!(ada.presses(&game, "Rock"), commit_once_it_waits).0.says("# 🪨 Ada");
}

async fn behind_a_relay() -> (World, std::sync::Arc<Relay>) {
    server();
    let world = World::empty().await;
    let (relay, url) = Relay::start(&world.database.url).await;
    world.set("DATABASE_URL", &url);
    world.start().await;
    (world, relay)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_stricter_default_isolation_fails_no_contended_game() {
    server();
    let world = World::empty().await;
    let name = world.database.url.rsplit('/').next().unwrap();
    let stricter =
        format!("ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'");
    world.database.execute(&stricter).await;
    let _processes = [world.spawn_connected().await, world.spawn_connected().await];
    let ada = world.person("Ada");
    // A DM and a server take different locks, and both write her habits.
    let places = [ada.in_dm(), ada.clone(), ada.in_server(2)];
    let throws = places.iter().cycle().take(30).map(|it| it.typing("/rps pick:r"));
    for answer in all_at_once(&world, throws).await {
        answer.says("# 🪨 Ada");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn behind_a_pooler_the_pooler_is_named() {
    server();
    let world = World::empty().await;
    let (relay, url) = Relay::start(&world.database.url).await;
    relay.has_old_statement.store(true, Ordering::SeqCst);
    world.set("DATABASE_URL", &url);
    let (ok, output) = world.spawn(&[]).exit().await;
    assert!(!ok && output.contains("pooler") && output.contains("direct address"), "{output}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_commit_whose_answer_is_lost_is_not_said_to_have_changed_nothing() {
    let (world, relay) = behind_a_relay().await;
    relay.loses_a_commit.store(true, Ordering::SeqCst);
    world.person("Ada").types("/rps pick:r").await.says("# 🪨 Ada");
    assert!(!relay.loses_a_commit.load(Ordering::SeqCst));
    assert_eq!(world.database.count("results").await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn doctor_names_a_database_that_the_bot_could_not_work_in() {
    server();
    let world = World::empty().await;
    let (url, name) = (&world.database.url, world.database.url.rsplit('/').next().unwrap());
    let latin =
        format!("CREATE DATABASE {name}_latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    world.database.execute(&latin).await;
    world.database.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC").await;
    let powerless = format!("{url}?options=-c%20role%3Dpg_monitor");
    for (url, advice) in [(format!("{url}_latin"), "UTF8"), (powerless, "the database's owner")] {
        world.set("DATABASE_URL", &url);
        let (ok, output) = world.spawn(&["doctor"]).exit().await;
        assert!(!ok && output.contains(advice), "{output}");
    }
    world.database.execute(&format!("DROP DATABASE {name}_latin WITH (FORCE)")).await;
}
