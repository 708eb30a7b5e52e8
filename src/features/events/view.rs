//! How an event looks: its announcement, its progress and its finale.

use super::at::{MOST_DAYS_AHEAD, Unclear};
use super::play::{Ending, Event, Format, GRACE, Refusal, Remark, Stage};
use super::rules::Repeat;
use super::table::Standing;
use super::{Verb, lists};
use crate::base::clock::Time;
use crate::game::Game;
use crate::game::event_game::{FEWEST, MOST_WAITING};
use crate::game::podium::{Podium, Step};
use crate::ui::{
    Attachment, BLANK, Button, Error, Message, Ping, Refresh, Style, Viewer, Words, either, quoted,
    say, small, some_of, words,
};

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(match refusal {
            Refusal::AlreadyIn => say!(event_already_in),
            Refusal::Kicked => say!(event_was_removed),
            Refusal::NotIn => say!(event_not_in),
            Refusal::Full => say!(event_full, most = MOST_WAITING),
        })
    }
}

pub(super) fn unclear(why: Unclear, typed: &str, zone: &str) -> Error {
    let (typed, zone) = (quoted(typed), Words::signs(format_args!("`{zone}`")));
    Error::Refused(match why {
        Unclear::Unknown => say!(at_unknown, typed, zone),
        Unclear::Range => say!(at_range, typed),
        Unclear::Repeats => say!(at_repeats, typed),
        Unclear::MonthOrMinute => say!(month_or_minute, typed),
        Unclear::NoHour => say!(at_no_hour, typed),
        Unclear::NoSuchDay => say!(at_no_such_day, typed),
        Unclear::Skipped => say!(at_skipped, typed, zone),
        Unclear::Ambiguous(times) => {
            say!(at_ambiguous, typed, times = either(times.into_iter().map(in_full)))
        }
        Unclear::Past(when) => say!(at_past, typed, zone, when),
        Unclear::TooFar => say!(at_too_far, typed, days = MOST_DAYS_AHEAD),
    })
}

/// Discord shows the day, date and hour, in its reader's zone and language.
pub(super) fn in_full(time: Time) -> Words {
    Words::signs(format_args!("<t:{}:F>", time.0 / 1000))
}

impl Event {
    pub(super) fn title(&self) -> Words {
        match (&self.plan.title, &self.plan.format) {
            (Some(title), _) => Words::typed(title),
            (None, Format::Races { .. }) => say!(event_race_title),
            (None, Format::Tournament) => say!(event_tournament_title),
            (None, Format::Royale) => say!(event_royale_title),
        }
    }

    pub(super) fn repeats(&self) -> Option<Words> {
        Some(match self.plan.repeat? {
            Repeat::Daily => say!(event_daily),
            Repeat::Weekly => say!(event_weekly),
            Repeat::Fortnightly => say!(event_fortnightly),
            Repeat::Monthly => say!(event_monthly),
            Repeat::MonthlyWeekday => say!(event_monthly_weekday),
            Repeat::Once => return None,
        })
    }
}

pub fn show(game: &Game<Event>) -> Message {
    let (id, event) = (game.row.id, &game.state);
    let (minutes, is_resumed) =
        (GRACE.as_secs() / 60, matches!(event.remark, Some(Remark::Resumed)));
    let status = match event.stage {
        Stage::Planned | Stage::Reminded => {
            say!(event_starts, time = in_full(event.at), when = event.at)
        }
        Stage::Waiting if event.played == 0 => say!(event_waits, when = event.at + GRACE),
        Stage::Waiting => say!(event_series_waits),
        Stage::Playing(_) if is_resumed => say!(event_call_check_in),
        Stage::Playing(_) if event.games() == 1 => say!(event_under_way),
        Stage::Playing(_) => say!(event_race_of, race = event.played + 1, races = event.games()),
        Stage::Over(Ending::Finished) => winners(event),
        Stage::Over(Ending::TooFew) => say!(event_too_few, fewest = FEWEST),
        Stage::Over(Ending::Busy) => say!(event_busy, minutes),
        Stage::Over(Ending::Missed) => say!(event_missed, time = in_full(event.at), minutes),
        Stage::Over(Ending::Stopped) => say!(event_stopped),
        Stage::Over(Ending::Skipped) => {
            say!(event_skipped, time = event.next_evening(event.at).map(in_full))
        }
        Stage::Over(Ending::Cancelled) => say!(event_cancelled),
    };
    let is_won = event.stage == Stage::Over(Ending::Finished) && !event.table.winners().is_empty();
    let ping = event.news().and(ping(event));
    // Many mentions leave little room, and are a list themselves.
    let is_brief = ping.as_ref().is_some_and(|ping| ping.players.len() > 20);
    let prize = event.plan.prize.as_deref().filter(|_| (is_won || !event.is_over()) && !is_brief);
    let mut lines = vec![status];
    lines.extend(prize.map(|prize| say!(event_prize, prize = Words::typed(prize))));
    lines.extend(event.remark.filter(|_| matches!(event.stage, Stage::Playing(_))).and_then(
        |remark| match remark {
            Remark::Late => Some(small(say!(event_late))),
            Remark::LobbyClosed => Some(small(say!(event_lobby_closed))),
            Remark::GameAside => Some(small(say!(event_game_aside))),
            Remark::Moved | Remark::Resumed => None,
        },
    ));
    if !event.has_begun() && !event.is_over() && !is_brief {
        lines.extend(invitation(event));
    }
    let standings = event.table.standings();
    let has_table = event.games() > 1 && !standings.is_empty();
    lines.extend(
        standings.iter().take(3).filter(|_| has_table && !is_brief).map(lists::row).map(small),
    );
    let button = |label, style, verb: Verb| Button::new(label, style, verb.on(id));
    let mut buttons = Vec::from_iter(
        event.takes_check_ins().then(|| button(say!(button_here), Style::Main, Verb::Here)),
    );
    if event.takes_entries() {
        buttons.extend([
            button(say!(button_join), Style::Main, Verb::Join),
            button(say!(button_leave), Style::Plain, Verb::Leave),
        ]);
        let list = button(say!(button_list), Style::Plain, Verb::List { page: 0, in_place: false });
        buttons.extend((!event.lists().0.is_empty()).then_some(list));
    }
    buttons.extend(has_table.then(|| {
        button(say!(button_table), Style::Plain, Verb::Table { page: 0, in_place: false })
    }));
    let message = Message {
        ping,
        attachment: is_won.then(|| Attachment::picture(podium(&standings))),
        rows: vec![buttons],
        ..Message::card(words!["📅 ", event.title()], lines)
    };
    let at_rest = if game.row.open { Refresh::Live } else { Refresh::None };
    game.row.screen(Viewer::Channel, event.news().map_or(at_rest, Refresh::Announce), message)
}

/// Whom its latest news concerns.
pub(super) fn ping(event: &Event) -> Option<Ping> {
    let placed = event.lists().0.iter().map(|it| it.id).filter(|_| event.has_list());
    let role = event.plan.ping.filter(|_| event.stage == Stage::Reminded);
    let ping = match (event.stage, event.remark) {
        (Stage::Planned | Stage::Reminded, Some(Remark::Moved)) => {
            Ping::to(placed, say!(event_call_moved))
        }
        (Stage::Reminded, _) if event.takes_check_ins() => {
            Ping::to(placed, say!(event_call_check_in))
        }
        (Stage::Reminded, _) => Ping::to(placed, say!(event_call_soon)),
        (Stage::Playing(_), Some(Remark::Resumed)) => Ping::to(event.field.clone(), BLANK),
        (Stage::Playing(_), _) if event.played == 0 => {
            Ping::to(event.field.clone(), say!(event_call_start))
        }
        (Stage::Over(Ending::Finished), _) => Ping::to(
            event.table.winners().iter().filter_map(|it| Some(it.player?.id)),
            say!(call_winner),
        ),
        (Stage::Over(Ending::Skipped | Ending::Cancelled), _) if event.field.is_empty() => {
            Ping::to(placed, BLANK)
        }
        (Stage::Over(Ending::Skipped | Ending::Cancelled), _) => {
            Ping::to(event.field.clone(), BLANK)
        }
        _ => return None,
    };
    (role.is_some() || !ping.players.is_empty()).then_some(Ping { role, ..ping })
}

fn invitation(event: &Event) -> Vec<Words> {
    let mut lines = vec![small(match &event.plan.format {
        Format::Races { course, races } => {
            say!(event_races, races = *races, board = course.shown_title())
        }
        Format::Tournament => say!(event_tournament),
        Format::Royale => say!(event_royale),
    })];
    lines.extend(event.repeats().map(|repeats| small(words!["🔁 ", repeats])));
    match event.lists() {
        _ if !event.has_list() => {}
        ([], _) => lines.push(say!(event_nobody_yet)),
        (placed, waiting) => {
            let waiting = (!waiting.is_empty())
                .then(|| words![" · ", say!(event_waiting_list, waiting = waiting.len())]);
            lines.push(words![
                say!(event_joined, joined = placed.len(), most = event.size()),
                waiting
            ]);
            // The newest come first, so that whoever joins a crowd sees that they are in.
            let name = |player: &crate::ui::Player| {
                words![player, if event.is_here(player.id) { " ✅" } else { "" }]
            };
            lines.push(small(some_of(placed.iter().rev().map(name), 180)));
        }
    }
    lines
}

/// What to tell the `number`th on the list, if the announcement does not say it.
pub(super) fn joined(event: &Event, number: usize) -> Option<Words> {
    match number.checked_sub(event.size()) {
        Some(place @ 1..) => Some(say!(event_you_wait, place)),
        _ => event.takes_check_ins().then(|| say!(event_you_are_here)),
    }
}

fn winners(event: &Event) -> Words {
    let names: Vec<_> =
        event.table.winners().iter().map(|it| Words::player_or_deleted(it.player)).collect();
    match names.len() {
        0 => say!(event_no_winner),
        count => say!(event_won, count, winners = some_of(names, 80)),
    }
}

/// A single game's own message has its places.
fn podium(standings: &[Standing]) -> Podium {
    let step = |it: &Standing| Step {
        place: it.place,
        name: Words::player_or_deleted(it.player),
        piece: None,
        caption: BLANK,
    };
    Podium(standings.iter().filter(|it| it.place <= 3).map(step).collect())
}
