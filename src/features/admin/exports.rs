//! `/moderate export` and `/privacy export`. They read a row at a time, and hold one file at most.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::files::Files;
use crate::base::ids::{GameId, UserId};
use crate::db::sql;
use crate::features::scores::export::{self, CSV_HEADER};
use crate::features::scores::{Day, Period, season};
use crate::features::servers::bans::Ban;
use crate::features::servers::{Settings, log};
use crate::features::{daily, race, rps};
use crate::game::Reader;
use crate::ui::{Asker, Player, Reply, Result, refuse, say};

/// More would tie up the channel for minutes.
const MOST_CSV_FILES: usize = 4;

pub async fn server_results(
    reader: &mut Reader<'_>,
    asker: &Asker,
    period: Period,
) -> Result<Reply> {
    let server = asker.server()?;
    let today = Day::at(reader.now, &reader.load(Settings::of(server)).await?.zone());
    let mut files = Files::begin(reader, asker, server.0).await?;
    let (mut file, mut results, mut narrowed) = (CSV_HEADER.as_bytes().to_vec(), 0_usize, false);
    let add = |line: &[u8]| {
        if file.len() + line.len() > files.limit {
            narrowed = files.done.len() + 1 == MOST_CSV_FILES;
            if narrowed {
                return Ok(false);
            }
            files.add(&file)?;
            file.truncate(CSV_HEADER.len());
        }
        file.extend(line);
        results += 1;
        Ok(true)
    };
    export::server_lines(reader.database, server, period, today, add).await?;
    files.add(&file)?;
    let note = match (results, files.done.len()) {
        (0, _) => refuse!(export_empty),
        (_, 1) => say!(export_whole, results),
        (_, files) if narrowed => say!(export_narrowed, results, files),
        (_, files) => say!(export_split, results, files),
    };
    Ok(files.send(note, "results", "csv"))
}

pub async fn own_data(reader: &mut Reader<'_>, asker: &Asker) -> Result<Reply> {
    let id = asker.player.id;
    let choices = rps::store::takes_challenges(id).and(race::store::figure(id));
    let history = export::player_records(id).and(rps::store::habits(id)).and(log::about(id));
    let (((challenges, figure), attempts), ((records, habits), logged)) =
        reader.load(choices.and(daily::store::attempts_of(id)).and(history)).await?;
    let bans = reader.load(Ban::everywhere(reader, id)).await?.into_iter().map(|(server, ban)| {
        json!({"server": server.to_string(), "ends": ban.end().map(|end| end.timestamp().to_string())})
    });
    let logged = logged.iter().map(|entry| {
        // Who the other person was is their data, not the asker's.
        let show = |who: Option<&Player>| match who {
            Some(who) if who.id == id => say!(export_you),
            _ => say!(export_someone),
        };
        let what = entry.tell(show).plain(asker.language);
        json!({"server": entry.server.to_string(), "time": entry.at.timestamp().to_string(), "what": what})
    });

    let seasons = reader.load(season::about(id)).await?;
    let mut parts = Parts::new(Files::begin(reader, asker, id.0).await?, id);
    parts.set("records", &records);
    parts.set("seasons", &seasons);
    parts.set("allows_challenges", &json!(challenges));
    parts.set("bans", &bans.collect());
    parts.set("race_figure", &json!(figure));
    parts.set("rounds_against_the_computer", &habits.told(asker.language));
    parts.set("adaptive_purses", &habits.purses());
    parts.set("daily_attempts", &attempts);
    for list in ["moderation_log", "recent_games"] {
        parts.set(list, &json!([]));
    }
    for entry in logged {
        parts.append("moderation_log", &entry)?;
    }
    let games = sql!(
        "SELECT id FROM games WHERE opener = $1 UNION SELECT game FROM guests WHERE player = $1 ORDER BY 1",
        id
    );
    let add_game = |(game,): (GameId,)| parts.append("recent_games", &json!(game.to_string()));
    reader.database.scan(games, add_game).await?;
    export::player_results(reader.database, id, |result| parts.append("results", &result)).await?;
    parts.finish_one()?;
    Ok(parts.files.send(say!(export_own), "my-data", "json"))
}

/// Files that are each one whole JSON object, and share out its long lists.
struct Parts {
    files: Files,
    player: UserId,
    /// The file in hand, with each value as JSON.
    fields: BTreeMap<&'static str, String>,
}

impl Parts {
    fn new(files: Files, player: UserId) -> Parts {
        Parts { files, player, fields: BTreeMap::new() }
    }

    fn set(&mut self, key: &'static str, value: &Value) {
        self.fields.insert(key, value.to_string());
    }

    fn append(&mut self, list: &'static str, item: &Value) -> anyhow::Result<bool> {
        const KEYS_AND_PLAYER: usize = 256;
        let (item, size) = (item.to_string(), self.fields.values().map(String::len).sum::<usize>());
        if size + item.len() + KEYS_AND_PLAYER > self.files.limit {
            self.finish_one()?;
        }
        let list = self.fields.entry(list).or_insert_with(|| "[]".to_owned());
        list.pop();
        list.extend([if list.len() > 1 { "," } else { "" }, &item, "]"]);
        Ok(true)
    }

    fn finish_one(&mut self) -> anyhow::Result<()> {
        self.set("player", &json!(self.player.to_string()));
        self.fields.entry("results").or_insert_with(|| "[]".to_owned());
        let mut file = String::new();
        for (key, value) in std::mem::take(&mut self.fields) {
            file.extend([if file.is_empty() { "{\"" } else { ",\"" }, key, "\":", &value]);
        }
        self.files.add((file + "}").as_bytes())
    }
}
