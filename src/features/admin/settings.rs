//! `/settings`.

use super::Changes;
use crate::features::race::Boards;
use crate::features::servers::Settings;
use crate::features::servers::log::{self, Deed};
use crate::features::servers::zone::{self, NotUnderstood};
use crate::game::Context;
use crate::ui::{
    Asker, BLANK, Kind, Message, OptionValue, Reply, Result, Value, Words, either, quoted, refuse,
    say,
};

/// A time zone's proper name.
pub struct Zone(String);

impl OptionValue for Zone {
    const KIND: Kind = Kind::Suggested;

    fn read(value: &Value) -> Result<Zone> {
        let typed = quoted(value.text());
        match zone::read(value.text()) {
            Ok(name) => Ok(Zone(name)),
            Err(NotUnderstood::Ambiguous(names)) => {
                let zones = either(names.iter().map(|name| Words::signs(format_args!("`{name}`"))));
                refuse!(ambiguous_zone, typed, zones)
            }
            Err(NotUnderstood::Unknown) => refuse!(unknown_zone, typed),
        }
    }
}

pub fn suggest_zone(typed: &str) -> Reply {
    Reply::suggest("", zone::suggest(typed))
}

pub async fn change(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    Changes { timezone, board, cooldown }: Changes,
) -> Result<Reply> {
    let (server, rezoned) = (asker.server()?, timezone.is_some());
    let changed = rezoned || board.is_some() || cooldown.is_some();
    let board = board.map(|board| board.among(boards)).transpose()?;
    let old = cx.load(Settings::of(server)).await?;
    let settings = Settings {
        time_zone: timezone.map(|zone| zone.0).or(old.time_zone),
        board: board.map(|(name, _)| name.to_owned()).or(old.board),
        cooldown: cooldown.map(|seconds| seconds.0.into()).or(old.cooldown),
    };
    if changed {
        settings.save(cx, server);
        log::add(cx, asker, Deed::Settings, None, None)?;
    }

    let time = Words::signs(settings.zone().to_datetime(cx.now.timestamp()).strftime("%H:%M"));
    let mut lines = vec![
        say!(settings_zone, zone = Words::signs(settings.zone_name()), time),
        say!(
            settings_board,
            board = Words::typed(settings.board.as_deref().unwrap_or(Boards::DEFAULT))
        ),
        settings
            .cooldown
            .map_or(say!(settings_usual_cooldown), |seconds| say!(settings_cooldown, seconds)),
    ];
    if rezoned {
        lines.extend([BLANK, say!(settings_past_days_stay)]);
    }
    let title = if changed { say!(settings_saved) } else { say!(settings_title) };
    Ok(Reply::post(Message::card(title, lines).private()))
}
