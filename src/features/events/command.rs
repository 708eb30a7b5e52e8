//! `/event` and its buttons; what their options mean, and what is suggested for them.

use jiff::tz::TimeZone;

use super::at::{self, Unclear};
use super::play::Event;
use super::rules::Repeat;
use super::{planned, view};
use crate::base::clock::Time;
use crate::base::fold::fold;
use crate::base::ids::{GameId, UserId};
use crate::features::race::BoardName;
use crate::features::servers::Settings;
use crate::game::{Context, Game};
use crate::ui::{
    Asker, Language, Line, Reply, Result, Role, Within, choices, clip, commands, controls, quoted,
    refuse, say, suggested,
};

commands! {
    New(New {
        game: Sport = option_event_game,
        at: When = option_at,
        title: Option<Line<80>> = option_title,
        prize: Option<Line<200>> = option_prize,
        board: Option<BoardName> = option_event_board,
        races: Option<Within<1, 7>> = option_races,
        ping: Option<Role> = option_ping,
        repeat: Option<Repeat> = option_repeat,
        places: Option<Within<2, 64>> = option_places,
    }) = "event new", Server, command_event_new;
    List = "event list", Server, command_event_list;
    Edit(Edit {
        event: Which = option_event,
        game: Option<Sport> = option_event_game,
        at: Option<When> = option_at,
        title: Option<Line<80>> = option_title,
        prize: Option<Line<200>> = option_prize,
        board: Option<BoardName> = option_event_board,
        races: Option<Within<1, 7>> = option_races,
        ping: Option<Role> = option_ping,
        repeat: Option<Repeat> = option_repeat,
        places: Option<Within<2, 64>> = option_places,
    }) = "event edit", Server, command_event_edit;
    Skip(Skip { event: Which = option_event, }) = "event skip", Server, command_event_skip;
    Cancel(Cancel {
        event: Which = option_event,
    }) = "event cancel", Server, command_event_cancel;
}

controls!("event" on GameId {
    Join = "join",
    Leave = "leave",
    /// Joins from the list, in any channel.
    Pick = "pick",
    Here = "here",
    /// Who has signed up. Only a private list turns in place.
    List { page: u32, in_place: bool } = "list",
    Remove { player: UserId, page: u32 } = "remove",
    Table { page: u32, in_place: bool } = "table",
    /// Turns the page of the server's events, whichever event it names.
    Page { page: u32 } = "page",
});

impl Verb {
    pub fn only_looks(&self) -> bool {
        matches!(self, Verb::List { .. } | Verb::Table { .. } | Verb::Page { .. })
    }
}

#[derive(strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Sport {
    Race,
    Tournament,
    Royale,
}

choices!(Sport, Repeat);

/// Text that means nothing until the server's zone has been loaded.
pub struct When(String);
suggested!(When, Time);

pub struct Which(String);
suggested!(Which, Event);

impl When {
    pub(super) fn time(&self, asker: &Asker, now: Time, settings: &Settings) -> Result<Time> {
        let time = at::read(&self.0, asker.language, now, &settings.zone());
        time.map_err(|why| view::unclear(why, &self.0, &settings.zone_name()))
    }
}

impl Which {
    /// Autocomplete gives the id, but people also send its label or a title.
    pub(super) fn among(&self, events: Vec<Game<Event>>, asker: &Asker) -> Result<Game<Event>> {
        let (id, typed) = (self.0.rsplit('·').next().and_then(|id| id.parse().ok()), fold(&self.0));
        let mut found = events.into_iter().filter(|event| {
            Some(event.row.id) == id || fold(&event.state.title().plain(asker.language)) == typed
        });
        match (found.next(), found.next()) {
            (Some(event), None) => Ok(event),
            _ => refuse!(event_unknown, typed = quoted(&self.0)),
        }
    }
}

/// A suggestion cannot hold a Discord timestamp, so this is the server's wall clock.
fn on_the_wall(time: Time, zone: &TimeZone, language: Language) -> String {
    let local = zone.to_datetime(time.timestamp());
    let day = at::weekday(local.weekday().to_monday_zero_offset() as usize, language);
    format!("{day} {}", local.strftime("%F %R"))
}

/// Shows how the time was understood, or each way that it could be.
pub async fn suggest_time(cx: &mut Context<'_>, asker: &Asker, typed: &str) -> Result<Reply> {
    let (settings, language) = (Settings::of(cx, asker.server()?).await?, asker.language);
    let (zone, examples) = (settings.zone(), say!(at_examples).plain(language));
    let offer = |time: Time, value: String| {
        let offset = zone.to_offset(time.timestamp());
        let wall = on_the_wall(time, &zone, language);
        (clip(&format!("{wall} ({}, {offset})", settings.zone_name()), 100), value)
    };
    let offers = |typed: &str| match at::read(typed, language, cx.now, &zone) {
        Ok(time) => vec![offer(time, clip(typed, 100))],
        Err(Unclear::Ambiguous(times)) => times
            .into_iter()
            .filter(|&time| time > cx.now)
            .map(|time| offer(time, format!("<t:{}>", time.0 / 1000)))
            .collect(),
        Err(Unclear::NoHour) => {
            Vec::from_iter(["18:00", "19:00", "20:00", "21:00"].iter().filter_map(|hour| {
                let typed = format!("{typed} {hour}");
                Some(offer(at::read(&typed, language, cx.now, &zone).ok()?, clip(&typed, 100)))
            }))
        }
        Err(_) => Vec::new(),
    };
    Ok(match typed.trim() {
        "" => Reply::suggest("", examples.lines().flat_map(offers)),
        typed => Reply::suggest("", offers(typed)),
    })
}

pub async fn suggest_event(cx: &mut Context<'_>, asker: &Asker, typed: &str) -> Result<Reply> {
    let (server, language) = (asker.server()?, asker.language);
    let (events, settings) = (planned(cx, server).await?, Settings::of(cx, server).await?);
    let offer = |Game { row, state }: &Game<Event>| {
        let wall = on_the_wall(state.at, &settings.zone(), language);
        let label = format!("{} · {wall}", clip(&state.title().plain(language), 50));
        (format!("{} · {}", clip(&label, 88), row.id), row.id.to_string())
    };
    Ok(Reply::suggest(typed, events.iter().map(offer)))
}
