//! `/moderate`.

use super::Adjust;
use crate::base::ids::GameId;
use crate::features::scores::{Entry, Ledger, Opponents, Outcome, Play, corrections};
use crate::features::servers::Settings;
use crate::features::servers::log::{self, Detail, ModAction};
use crate::features::{daily, events};
use crate::game::Context;
use crate::ui::{
    Asker, Kind, Language, Message, OptionValue, Player, Reply, Result, Value, Words, quoted,
    refuse, say, small, words,
};

const LOG_PAGE: i64 = 8;
const VOIDED_LISTED: usize = 10;

impl OptionValue for GameId {
    const KIND: Kind = Kind::Text(100);

    fn read(value: &Value, _: Language) -> Result<GameId> {
        value.text().parse().or_else(|()| refuse!(not_a_game_id, typed = quoted(value.text())))
    }
}

/// Points to give, or below zero to take.
pub struct Points(i64);

impl OptionValue for Points {
    const KIND: Kind = Kind::Range(-10_000, 10_000);

    fn read(value: &Value, _: Language) -> Result<Points> {
        match *value {
            Value::Number(points) if points != 0 => Ok(Points(points)),
            _ => refuse!(adjust_nothing),
        }
    }
}

/// It is a result like any other, under an id of its own, so that it can be voided.
pub async fn adjust(cx: &mut Context<'_>, asker: &Asker, adjust: Adjust) -> Result<Reply> {
    let (Adjust { member, points: Points(points), reason }, server) = (adjust, asker.server()?);
    let today = Settings::of(cx, server).await?.today(cx.now);
    if Opponents::of(cx, server, today).await?.is_excluded(member.id) {
        refuse!(excluded_already, member = &member);
    }
    let row = cx.new_row_for(asker);
    let entry = Entry::new(&member, Outcome::Draw, Play::Adjustment { points });
    Ledger::of(cx, &row).await?.record(cx, entry).await?;
    let detail = Detail::Adjustment { game: row.id, points, reason: reason.0.unwrap_or_default() };
    log::add_detail(cx, server, [Some(&asker.player), Some(&member)], &detail).await?;
    let done = detail.tell([&asker.player, &member].map(Words::from));
    Ok(Reply::note(words![done, "\n", say!(adjust_undo)]))
}

pub async fn void(cx: &mut Context<'_>, asker: &Asker, game: GameId) -> Result<Reply> {
    let voided = corrections::void(cx, asker.server()?, game).await?;
    daily::store::drop_score(cx, game).await?;
    events::after_void(cx, game).await?;
    log::add(cx, asker, ModAction::Void, None, Some(game)).await?;
    let mut affected = voided.affected;
    affected.retain(|(_, points)| *points > 0);
    affected.sort_by_key(|(_, points)| -points);
    let mut lines = vec![say!(void_done, game)];
    let listed = affected.iter().take(VOIDED_LISTED);
    lines.extend(listed.map(|(player, points)| say!(void_loses, player, points = *points)));
    if affected.len() > VOIDED_LISTED {
        lines.push(say!(void_more, count = affected.len() - VOIDED_LISTED));
    }
    lines.extend(voided.was_title.then(|| say!(void_title_only)));
    Ok(Reply::note(Words::join(lines, "\n")))
}

pub async fn exclude(
    cx: &mut Context<'_>,
    asker: &Asker,
    member: &Player,
    excluded: bool,
) -> Result<Reply> {
    let changed = corrections::set_excluded(cx, asker.server()?, member.id, excluded).await?;
    let (deed, done) = match (excluded, changed) {
        (true, false) => refuse!(excluded_already, member),
        (false, false) => refuse!(not_excluded, member),
        (true, true) => (ModAction::Exclude, say!(excluded, member)),
        (false, true) => (ModAction::Include, say!(included, member)),
    };
    events::after_exclusion(cx, asker.server()?, member.id).await?;
    log::add(cx, asker, deed, Some(member), None).await?;
    Ok(Reply::note(done))
}

pub async fn show_log(cx: &mut Context<'_>, asker: &Asker, page: u32) -> Result<Reply> {
    let skip = i64::from(page - 1) * LOG_PAGE;
    let entries = log::latest(cx, asker.server()?, skip, LOG_PAGE).await?;
    let line =
        |entry: &log::Entry| small(words![entry.tell(Words::player_or_deleted), " · ", entry.at]);
    let mut lines: Vec<_> = entries.iter().map(line).collect();
    if lines.is_empty() {
        lines.push(if page == 1 { say!(log_empty) } else { say!(log_too_far) });
    }
    let card = Message::card(say!(log_title), lines).private();
    let footer = (entries.len() as i64 == LOG_PAGE).then(|| say!(log_page, page = page + 1)).into();
    Ok(Reply::post(Message { footer, ..card }))
}
