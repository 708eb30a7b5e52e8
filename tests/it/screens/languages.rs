//! Every scene again in the pseudo-language, which has no Latin letters: any that show are English
//! that was left in the code.

use std::collections::BTreeSet;
use std::fs;

use super::{SCENES, Stage};
use crate::support::World;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
}

/// Words that are data: what the scenes type, the commands' names, and the boards' own text.
fn data(world: &World) -> BTreeSet<String> {
    let mut texts = vec!["UTC Europe Lisbon".to_owned()];
    let typed = |line: &str| {
        line.split_whitespace().filter(|it| it.contains(':')).collect::<Vec<_>>().join(" ")
    };
    texts.extend(SCENES.iter().map(|scene| typed(&scene())));
    for file in fs::read_dir("src/features/race/boards").unwrap() {
        texts.push(file.unwrap().file_name().into_string().unwrap());
    }
    let mut nodes = world.discord().commands.clone();
    while let Some(node) = nodes.pop() {
        texts.push(node["name"].to_string());
        nodes.extend(
            ["options", "choices"].iter().flat_map(|key| node[key].as_array()).flatten().cloned(),
        );
    }
    texts.iter().flat_map(|text| words(text)).map(str::to_owned).collect()
}

/// Without the boards' own text, code blocks, markup and escapes.
fn prose(text: &str, board_texts: &[String]) -> String {
    let mut text: String = text.replace('\\', "").split("```").step_by(2).collect();
    board_texts.iter().for_each(|data| text = text.replace(data, ""));
    text.split(['<', '>']).step_by(2).collect()
}

fn board_texts() -> Vec<String> {
    let mut texts = Vec::new();
    for file in fs::read_dir("src/features/race/boards").unwrap() {
        let board = fs::read_to_string(file.unwrap().path()).unwrap();
        let shown = board
            .lines()
            .filter(|line| ["title", "about", "name"].iter().any(|key| line.starts_with(key)));
        texts.extend(shown.filter_map(|line| Some(line.split('"').nth(1)?.to_owned())));
    }
    texts.sort_by_key(|text| std::cmp::Reverse(text.len()));
    texts
}

#[tokio::test]
async fn no_english_is_left_in_the_code() {
    let (mut english, boards) = (BTreeSet::new(), board_texts());
    for scene in SCENES {
        let world = World::new().await;
        let mut stage = Stage::new(&world);
        stage.locale = "qps-ploc";
        let mut data = data(&world);
        data.extend(["Ada", "Bo", "Cy", "Di", "Eve", "Mod"].map(str::to_owned));
        let read = stage.play(scene()).await.read;
        assert!(read.iter().any(|text| text.contains('д')));
        for text in read {
            // Ids, seals and `P1` have digits.
            let is_english = |word: &&str| {
                !word.is_empty()
                    && word.bytes().all(|b| b.is_ascii_alphabetic())
                    && !data.contains(*word)
            };
            let prose = prose(&text, &boards);
            english.extend(words(&prose).find(is_english).map(|word| format!("{word} in {prose}")));
        }
    }
    assert_eq!(english.iter().take(5).collect::<Vec<_>>(), [""; 0]);
}
