//! Data is never stranded: by a signal, a failed start, or a hand on the database's files.

use std::fs;
use std::path::Path;

use crate::support::{Database, Process, World, eventually, shell};

/// The results in a copy of this one file, without its log.
async fn results_in(file: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(file, folder.path().join("copy.db")).unwrap();
    let copy = Database::sqlite(&folder.path().join("copy.db"));
    assert_eq!(copy.rows("PRAGMA integrity_check").await, [["ok"]]);
    copy.count("results").await
}

/// A bot on which one game has been played.
async fn played(world: &World, launcher: &[&str]) -> Process {
    let process = Process::start_through(launcher, world.folder(), &[], &world.settings(), b"");
    eventually("the bot connects", || !world.discord().gateway.identifies.is_empty()).await;
    world.person("Ada").types("/rps pick:r").await;
    process
}

fn in_folder(world: &World, command: &str) {
    shell(&format!("cd '{}' && {command}", world.folder().display()));
}

#[tokio::test]
async fn every_stop_signal_leaves_one_whole_file_even_with_nowhere_to_print() {
    // The tests may themselves be running under `nohup`.
    let mute = ["env", "--default-signal", "sh", "-c", "exec \"$0\" >/dev/full 2>&1"];
    for signal in ["HUP", "QUIT", "TERM", "INT", "USR1", "PWR"] {
        let world = World::empty_on_sqlite().await;
        let process = played(&world, &mute).await;
        process.signal(signal);
        assert!(process.exit().await.0, "{signal}");
        assert_eq!(results_in(&world.database.path).await, 1, "{signal}");
    }
}

#[tokio::test]
async fn under_nohup_a_hang_up_stops_nothing() {
    let world = World::empty_on_sqlite().await;
    let process = played(&world, &["nohup"]).await;
    process.signal("HUP");
    for name in ["Bo", "Cy"] {
        world.person(name).types("/rps pick:r").await.says("threw");
    }
    assert!(!process.output().contains("stopped"));
}

#[tokio::test]
async fn a_start_that_fails_or_is_interrupted_leaves_one_whole_file() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let silent = format!("http://{}", silent.local_addr().unwrap());
    for (key, value) in [("DISCORD_TOKEN", "a.b.c"), ("DISCORD_API_URL", &silent)] {
        let world = World::empty_on_sqlite().await;
        drop(played(&world, &[]).await);
        world.set(key, value);
        let process = world.spawn(&[]);
        if value == silent {
            eventually("it has begun", || process.output().contains("using the database")).await;
            process.signal("TERM");
        }
        assert_eq!(process.exit().await.0, value == silent);
        assert_eq!(results_in(&world.database.path).await, 1, "{key}");
    }
}

#[tokio::test]
async fn a_database_that_is_taken_away_is_put_back_and_the_bot_stops() {
    for (command, signal) in [
        ("rm data/bot.db", false),
        ("rm data/bot.db*", true),
        ("rm data/bot.db-wal", false),
        ("rm data/bot.db-shm", true),
        ("rm -r data", false),
        ("mv data elsewhere", false),
        ("mv data/bot.db moved.db", false),
    ] {
        let world = World::empty_on_sqlite().await;
        in_folder(&world, "mkdir data");
        world.set("DATABASE_URL", "data/bot.db");
        let process = played(&world, &[]).await;
        in_folder(&world, command);
        if signal {
            process.signal("TERM");
        }
        let (ok, output) = process.exit().await;
        assert!((signal || !ok) && output.contains("Nothing is lost"), "{command}: {output}");
        assert_eq!(results_in(&world.folder().join("data/bot.db")).await, 1, "{command}");
        if command.contains("moved.db") {
            assert_eq!(results_in(&world.folder().join("moved.db")).await, 1);
        }
        let _again = world.spawn_connected().await;
        world.person("Bo").types("/rps pick:r").await.says("threw");
    }
}

#[tokio::test]
async fn a_backup_put_over_the_database_is_unharmed_and_the_games_since_are_saved() {
    for command in ["mv copy.db bot.db", "cp copy.db bot.db"] {
        let world = World::empty_on_sqlite().await;
        let process = played(&world, &[]).await;
        assert!(world.spawn(&["backup", "copy.db"]).exit().await.0);
        world.person("Bo").types("/rps pick:r").await;
        in_folder(&world, command);
        let (ok, output) = process.exit().await;
        let saved = output.split_whitespace().find(|word| word.contains(".rescued-"));
        let saved = saved.unwrap_or_else(|| panic!("{output}")).trim_end_matches('.');
        assert!(!ok && results_in(Path::new(saved)).await == 2, "{output}");
        assert_eq!(world.database.count("results").await, 1, "{command}");
    }
}

#[tokio::test]
async fn no_click_is_acknowledged_once_the_file_is_gone() {
    let world = World::empty_on_sqlite().await;
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    world.set("METRICS_ADDR", &address.to_string());
    world.start().await;
    let ada = world.person("Ada");
    ada.types("/rps pick:r").await;
    in_folder(&world, "rm bot.db*");
    ada.types("/rps pick:r").await.says_privately("try again");
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let health = client.get(format!("http://{address}/healthz")).send().await.unwrap();
    assert!(health.status() == 503 && health.text().await.unwrap().contains("database: down"));
    world.set("METRICS_ADDR", "127.0.0.1:0");
    world.restart().await;
    ada.types("/stats").await.says("1 game");
}

#[tokio::test]
async fn a_second_bot_on_one_file_is_refused_but_the_tools_work() {
    let world = World::empty_on_sqlite().await;
    let _first = played(&world, &[]).await;
    in_folder(&world, "ln -s bot.db link.db");
    world.set("DATABASE_URL", "file:link.db");
    let (ok, output) = world.spawn(&[]).exit().await;
    assert!(!ok && output.contains("another rocknroll is already running"), "{output}");
    let (ok, output) = world.spawn(&["doctor"]).exit().await;
    assert!(ok && output.contains("a bot is running on it"), "{output}");
    assert!(world.spawn(&["backup", "copy.db"]).exit().await.0);
    // Nor does another program's checkpoint look like a loss.
    world.database.execute("PRAGMA wal_checkpoint(TRUNCATE); VACUUM; PRAGMA wal_checkpoint").await;
    world.person("Bo").types("/rps pick:r").await.says("threw");
}

#[tokio::test]
async fn the_log_of_a_database_moved_after_a_crash_is_kept() {
    let world = World::empty_on_sqlite().await;
    drop(played(&world, &[]).await);
    in_folder(&world, "mv bot.db moved.db");
    assert!(world.spawn_connected().await.output().contains("has lost its database"));
    in_folder(&world, "mv bot.db-wal.kept-* moved.db-wal");
    assert_eq!(Database::sqlite(&world.folder().join("moved.db")).count("results").await, 1);
}
