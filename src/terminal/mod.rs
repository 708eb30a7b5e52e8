//! `rocknroll play`: the same commands through the same code, in a terminal, with nothing kept.

mod input;
mod parse;
mod print;
mod room;

use std::time::Duration;

use anyhow::Result;
use input::Input;
use room::Room;

use crate::config::Settings;

const HINT: &str = "Rock & Roll, in your terminal. Nothing is sent anywhere or kept.

  /rps             play the computer, then type r, p or s
  /race new        open a race, then /turn to roll
  /help            every command; add options as in /rps best_of:3 opponent:Bo

  1, again, join   press a button by its number or label
  as Bo            switch to another player, or bring in a new one
  wait 60          skip ahead that many seconds
  quit
";

pub async fn play(settings: &Settings) -> Result<()> {
    let mut room = Room::open(settings).await?;
    let mut input = Input::start();
    let mut text = HINT.to_owned();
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
            Some("?") => text = HINT.to_owned(),
            Some(line) => text = room.obey(line).await,
        }
    }
}
