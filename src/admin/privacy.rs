//! `/privacy`: seeing, and erasing, everything stored about oneself.

use serde_json::{Value, json};

use super::{file_limit, send_files};
use crate::any_game::{self, AnyGame};
use crate::chat::{
    Button, Invocation, Message, Reply, Request, Result, Style, UserId, refuse, unknown_button,
};
use crate::context::Context;
use crate::race::Boards;
use crate::servers::log;
use crate::{games, race, rps, scores};

pub async fn challenges(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let allow = invocation.flag("allow");
    rps::store::allow_challenges(cx, request.player.id, allow).await?;
    Ok(Reply::note(match allow {
        true => "Challenges are on: people can challenge you to duels.",
        false => {
            "Challenges are off, in every server. You can still challenge others and take up open duels."
        }
    }))
}

pub async fn export(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    let id = request.player.id;
    let (records, results) = scores::player_data(cx, id).await?;
    let logged = log::about(cx, id).await?.into_iter().map(|entry| {
        // Who the other person was is their data, not the asker's.
        let told = entry.tell(|who, _| if who == Some(id) { "you" } else { "someone" }.to_owned());
        json!({"server": entry.server.to_string(), "time": entry.at.timestamp().to_string(), "what": told})
    });
    let mut part = json!({
        "player": id.to_string(),
        "records": records,
        "allows_challenges": rps::store::takes_challenges(cx, id).await?,
        "race_figure": race::store::figure(cx, id).await?,
        "rounds_against_the_computer": rps::store::remembered(cx, id).await?,
        "recent_games": games::involving(cx, id).await?.iter().map(ToString::to_string).collect::<Value>(),
        "moderation_log": logged.collect::<Value>(),
        "results": [],
    });

    // Each part is whole JSON: the first has everything else, and all share out the results.
    let mut parts = Vec::new();
    let (mut size, mut batch) = (part.to_string().len(), Vec::new());
    for result in results {
        let length = result.to_string().len() + 1;
        if size + length > file_limit(request.upload_limit) {
            part["results"] = std::mem::take(&mut batch).into();
            parts.push(serde_json::to_vec(&part)?);
            part = json!({"player": id.to_string(), "results": []});
            size = part.to_string().len();
        }
        size += length;
        batch.push(result);
    }
    part["results"] = batch.into();
    parts.push(serde_json::to_vec(&part)?);
    let note = "Here is what I store about you, from every server. `/privacy delete` erases it.";
    Ok(send_files(note.to_owned(), "my-data", "json", parts))
}

const WHAT_STAYS: &str = "Only a scrambled code (a keyed hash) stays, without your id or name, so that today's caps and any exclusion still apply.";

pub fn ask_to_delete(request: &Request) -> Reply {
    let lines = [
        "This erases your id, name, results, ratings, achievements and choices **in every server**, and what the adaptive computer has learned. You forfeit any game that you are in. It cannot be undone.\n".to_owned(),
        WHAT_STAYS.to_owned(),
    ];
    let button =
        Button::new("Delete", Style::Danger, format!("privacy:delete:{}", request.player.id));
    Reply::post(Message {
        rows: vec![vec![button]],
        ..Message::card("Delete your data?", &lines).private()
    })
}

pub async fn press(
    cx: &mut Context<'_>,
    boards: &Boards,
    request: &Request,
    button: &[&str],
) -> Result<Reply> {
    let ["delete", owner] = *button else { return unknown_button() };
    if owner != request.player.id.to_string() {
        return refuse("That button is someone else's. `/privacy delete` gives you your own.");
    }
    forget(cx, boards, request.player.id).await?;
    let lines = [format!(
        "Your data is deleted. {WHAT_STAYS} Messages already in Discord are not changed."
    )];
    Ok(Reply::update(Message::card("Deleted", &lines).private()))
}

async fn forget(cx: &mut Context<'_>, boards: &Boards, player: UserId) -> Result<()> {
    // Games first: leaving one may record a result, which then goes with the rest.
    for id in games::involving(cx, player).await? {
        let Some(stored) = games::find(cx, id).await? else { continue };
        let (was_open, changes) = (stored.row.open, cx.changes.len());
        match AnyGame::new(stored, boards) {
            Ok(game) => game.forget(cx, player).await?,
            Err(_) => games::delete(cx, id).await?,
        }
        // Redrawing a month of finished games would flood Discord.
        if !was_open {
            cx.changes.truncate(changes);
        }
        any_game::report_matches(cx).await?;
    }
    games::unlink(cx, player).await?;
    scores::forget(cx, player).await?;
    rps::store::forget(cx, player).await?;
    race::store::forget(cx, player).await?;
    log::forget(cx, player).await
}
