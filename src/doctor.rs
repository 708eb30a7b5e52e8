//! `rocknroll doctor`: checks everything that the bot needs, changing nothing.

use anyhow::{Result, ensure};

use crate::chat::count;
use crate::config::Settings;
use crate::race::Boards;
use crate::{db, discord};

pub async fn examine(settings: &Settings) -> Result<()> {
    let checks = [
        ("settings", other_settings(settings)),
        ("database", async { db::examine(&settings.database()?).await }.await),
        ("token", discord::examine(settings).await),
        ("boards", boards(settings)),
    ];
    let mut problems = 0;
    for (name, outcome) in checks {
        match outcome {
            Ok(finding) => println!("ok   {name}: {finding}"),
            Err(error) => {
                problems += 1;
                println!("FIX  {name}: {}", format!("{error:#}").replace('\n', "\n     "));
            }
        }
    }
    ensure!(problems == 0, "{} to fix", count(problems, "thing"));
    Ok(())
}

fn other_settings(settings: &Settings) -> Result<String> {
    let shards = settings
        .shards()?
        .map_or("all shards".to_owned(), |shards| count(shards.iter().count(), "shard"));
    let metrics = settings
        .metrics_address()?
        .map_or("no metrics".to_owned(), |address| format!("metrics on {address}"));
    Ok(format!("{shards}, {metrics}"))
}

fn boards(settings: &Settings) -> Result<String> {
    let (boards, problems) = Boards::load(settings.boards_dir().as_deref());
    boards.warnings().iter().for_each(|warning| println!("note boards: {warning}"));
    ensure!(problems.is_empty(), problems.join("\n"));
    Ok(boards.iter().map(|(name, _)| name).collect::<Vec<_>>().join(", "))
}
