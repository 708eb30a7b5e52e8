//! Custom boards, and `rocknroll board`.

use std::fs;

use crate::support::{World, run};

const MOON: &str = "title = \"Moon *Run*\"\nabout = \"Round the moon.\"\n\n[[track]]\ntheme = \"space\"\nshape = \"ring\"\nsquares = 24\n";

#[tokio::test]
async fn a_custom_board_is_offered_and_its_race_outlives_its_file() {
    let world = World::empty().await;
    let (ada, file) = (world.person("Ada"), world.folder().join("moon.toml"));
    fs::write(&file, format!("\u{feff}{}", MOON.replace('\n', "\r\n"))).unwrap();
    fs::write(world.folder().join("broken.toml"), "title = ").unwrap();
    world.set("BOARDS_DIR", world.folder().to_str().unwrap());
    world.start().await;
    assert_eq!(ada.is_offered("/race new board?mo").await[0], "moon");
    assert!(!ada.is_offered("/race new board?").await.contains(&"broken".to_owned()));
    world.moderator().types("/settings board:MOON").await;
    ada.types("/race new").await.says(r"Moon \*Run\*");
    let board = ada.types("/turn").await;

    fs::write(&file, MOON.replace("24", "12").replace("Moon", "Edited")).unwrap();
    world.restart().await;
    ada.types("/turn").await.says("Moon").says("Turn 2");
    fs::remove_file(&file).unwrap();
    world.restart().await;
    ada.races_to_the_end(&world.latest()).await.says("Moon").says(&board.game());
    ada.types("/race new").await.says("Circuit");
}

#[tokio::test]
async fn the_board_command_simulates_draws_and_explains() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let (ok, json) = run(
        folder,
        &[
            "board",
            "derby",
            "--players",
            "2",
            "--races",
            "4000",
            "--seed",
            "1",
            "--json",
            "--png",
            "derby.png",
        ],
        &[],
    )
    .await;
    let report: serde_json::Value =
        serde_json::Deserializer::from_str(&json[json.find('{').unwrap()..])
            .into_iter()
            .next()
            .unwrap()
            .unwrap();
    assert!(
        ok && (report["mean_turns"].as_f64().unwrap() - 8.24).abs() < 0.1
            && report["median_turns"] == 8,
        "{json}"
    );
    assert!(report["wins_by_seat"][0].as_u64().unwrap().abs_diff(2000) < 130, "{json}");
    assert!(fs::read(folder.join("derby.png")).unwrap().starts_with(b"\x89PNG"));

    fs::write(folder.join("moon.toml"), format!("{MOON}pits = [30]\n")).unwrap();
    let (ok, output) = run(folder, &["board", "moon.toml"], &[]).await;
    assert!(!ok && output.contains("moon.toml") && output.contains("line 8"), "{output}");
    assert!(!run(folder, &["board", "derby", "--players", "51"], &[]).await.0);
}

#[tokio::test]
async fn a_board_is_chosen_by_its_name_in_any_form_its_title_or_its_label() {
    let world = World::empty().await;
    let pasted = format!("```toml\n{}```", MOON.replace("\"space\"", "“space”"));
    fs::write(world.folder().join("U\u{308}ber.toml"), pasted).unwrap();
    world.set("BOARDS_DIR", world.folder().to_str().unwrap());
    world.start().await;
    let moderator = world.moderator();
    for typed in ["Über", "ÜBER", "uber", "\"über: Round the moon.\"", "\"moon *run*\""] {
        moderator.types(&format!("/race new board:{typed}")).await.says("Round the moon.");
        moderator.types("/race end").await;
    }
}

#[tokio::test]
async fn dead_ends_and_skipped_files_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("moon.toml"), format!("{MOON}dice = 2\nexact = true\n")).unwrap();
    fs::write(folder.join("mars.toml.txt"), MOON).unwrap();
    let (ok, output) = run(folder, &["board", "moon.toml", "--races", "5"], &[]).await;
    assert!(ok && output.contains("square 23") && !output.contains("valid"), "{output}");
    let (_, output) = run(folder, &["doctor"], &[("BOARDS_DIR", ".")]).await;
    assert!(output.contains("square 23") && output.contains("mars.toml.txt"), "{output}");
}
