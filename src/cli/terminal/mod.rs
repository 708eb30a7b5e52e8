//! `rocknroll play`: the same commands through the same code, in a terminal, with nothing kept.

mod input;
pub mod parse;
mod print;
mod room;

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::Result;
use input::Input;
use room::Room;

use crate::config::Settings;
use crate::ui::{Language, say};

static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    Language::find(&locales.find(|locale| !locale.is_empty()).unwrap_or_default())
});

pub async fn play(settings: &Settings) -> Result<()> {
    let mut room = Room::open(settings).await?;
    let mut input = Input::start();
    let hint = say!(terminal_hint).plain(*LANGUAGE) + "\n";
    let mut text = hint.clone();
    loop {
        if !input.ask(&text, format!("{}> ", room.player_name())) {
            return Ok(());
        }
        // While a person thinks, deadlines and timed turns go on.
        let line = loop {
            tokio::select! {
                biased;
                line = input.line() => break line,
                () = tokio::time::sleep(Duration::from_millis(250)) => input.interject(&room.pass_time(Duration::ZERO).await),
            }
        };
        match line.as_deref().map(str::trim) {
            None => return Ok(()),
            Some(word)
                if ["quit", "exit", "/quit"].iter().any(|quit| word.eq_ignore_ascii_case(quit)) =>
            {
                return Ok(());
            }
            Some("?") => text = hint.clone(),
            Some(line) => text = room.obey(line).await,
        }
    }
}
