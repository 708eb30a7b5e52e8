//! `/help`, written around the commands' own definitions.

use super::commands;
use crate::chat::{Access, Command, Message, Reply, Request};
use crate::{rps, scores};

pub const COMMANDS: &[Command] =
    &[Command::new("help", Access::Anywhere, "How to play, score and manage your data")
        .read_only()];

pub fn help(request: &Request, privacy_policy: Option<&str>) -> Reply {
    let policy =
        privacy_policy.map(|url| format!(" [Privacy policy](<{url}>)")).unwrap_or_default();
    let sections: [(&str, &[&str], String); 6] = [
        (
            "✊ Rock paper scissors",
            &["rps"],
            format!(
                "Add `opponent` or `open` for a duel, `best_of` or `rounds` for a match, `variant` for other throws, or `difficulty:adaptive` for a computer that learns you. {} ties in a row make a best-of match a draw.",
                rps::TIE_CAP
            ),
        ),
        ("🏁 The race", &["race", "turn"], "One race a channel, for up to 50 pieces. It is pure luck: **Proof** lets you check the dice.".to_owned()),
        (
            "🏆 Tournaments",
            &["tournament"],
            "Absentees forfeit. If both of a pair are absent, both are out; a drawn match goes to a coin toss.".to_owned(),
        ),
        ("📊 Scores", &["leaderboard", "stats"], scores::points_table()),
        ("🔒 Privacy", &["privacy"], "I store your id, display name and games. I can't read messages, and I send no DMs.".to_owned() + &policy),
        ("🛠️ With Manage Server", &["settings", "moderate"], String::new()),
    ];
    let mut lines = Vec::new();
    for (heading, names, advice) in sections {
        lines.push(format!("\n**{heading}**"));
        let listed = commands().filter(|command| names.contains(&command.name()));
        lines.extend(listed.map(|command| format!("`/{}`: {}", command.path, command.about)));
        lines.extend(Some(advice).filter(|advice| !advice.is_empty()));
    }
    if request.place.server.is_none() {
        lines.push(
            "\nHere you can use `/rps` and `/privacy`. The rest needs a server that has added me."
                .to_owned(),
        );
    }
    let footer = "Found a problem? Tell whoever hosts this bot.".to_owned();
    Reply::post(Message { footer, ..Message::card("Rock & Roll", &lines).private() })
}
