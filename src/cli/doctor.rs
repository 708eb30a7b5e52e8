//! `rocknroll doctor`: checks everything that the bot needs, changing nothing.

use anyhow::{Result, ensure};

use crate::base::count;
use crate::cli::logging::say;
use crate::config::Settings;
use crate::features::race::Boards;
use crate::{db, discord};

pub async fn examine(settings: &Settings) -> Result<()> {
    let (boards, refusals) = Boards::load(settings.boards_dir().as_deref());
    let checks = [
        ("settings", other_settings(settings)),
        ("database", async { db::examine(&settings.database()?).await }.await),
        ("token", discord::examine(settings).await),
        ("boards", board_names(&boards, &refusals)),
    ];
    let mut problems = 0;
    for (name, outcome) in checks {
        match outcome {
            Ok(finding) => say(format_args!("ok   {name}: {finding}")),
            Err(error) => {
                problems += 1;
                say(format!("FIX  {name}: {error:#}").replace('\n', "\n     "));
            }
        }
    }
    for warning in settings.warnings().iter().chain(boards.warnings()) {
        say(format_args!("WARN {warning}"));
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

fn board_names(boards: &Boards, refusals: &[String]) -> Result<String> {
    ensure!(refusals.is_empty(), refusals.join("\n"));
    Ok(boards.iter().map(|(name, _)| name).collect::<Vec<_>>().join(", "))
}
