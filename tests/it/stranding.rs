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
        world.person(name).types("/rps pick:r").await.says("# 🪨");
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
async fn a_database_that_is_taken_away_stops_the_bot() {
    let stops = async |command| {
        let world = World::empty_on_sqlite().await;
        in_folder(&world, "mkdir data");
        world.set("DATABASE_URL", "data/bot.db");
        let process = played(&world, &[]).await;
        in_folder(&world, command);
        let (ok, output) = process.exit().await;
        assert!(!ok && output.contains("deleted, moved or replaced"), "{command}: {output}");
    };
    let commands = [
        "rm data/bot.db",
        "rm data/bot.db-wal",
        "mv data old",
        "cp data/bot.db a; mv a data/bot.db",
    ];
    futures_util::future::join_all(commands.map(stops)).await;
}

#[tokio::test]
async fn a_quiet_bots_file_is_private_and_whole_and_keeps_nothing_that_was_erased() {
    let world = World::empty_on_sqlite().await;
    world.start().await;
    world.stop().await;
    in_folder(&world, "touch bot.db-wal bot.db-shm && chmod 644 bot.db bot.db-wal bot.db-shm");
    let _process = world.spawn_connected().await;
    let [zed, bo] = world.people(["Zedekiah", "Bo"]);
    zed.beats(&bo).await;
    assert_eq!(shell(&format!("stat -c %a '{}'* | sort -u", world.database.path.display())), "600");
    zed.erases_their_data().await;
    let log = world.folder().join("bot.db-wal");
    eventually("a checkpoint", || fs::metadata(&log).unwrap().len() == 0).await;
    assert_eq!(results_in(&world.database.path).await, 1);
    let bytes = fs::read(&world.database.path).unwrap();
    let id = zed.actor.id;
    for trace in [&b"Zedekiah"[..], id.to_string().as_bytes(), &id.to_be_bytes()] {
        assert!(bytes.windows(trace.len()).all(|window| window != trace), "{trace:?}");
    }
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
    world.person("Bo").types("/rps pick:r").await.says("# 🪨");
}

#[tokio::test]
async fn the_log_of_a_database_moved_after_a_crash_is_kept() {
    let world = World::empty_on_sqlite().await;
    drop(played(&world, &[]).await);
    in_folder(&world, "mv bot.db moved.db");
    for arguments in [&[][..], &["doctor"]] {
        let (ok, output) = world.spawn(arguments).exit().await;
        assert!(!ok && output.contains("its -wal file is still there"), "{output}");
    }
    in_folder(&world, "mv bot.db-wal moved.db-wal");
    assert_eq!(Database::sqlite(&world.folder().join("moved.db")).count("results").await, 1);
}
