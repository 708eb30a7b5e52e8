//! A season's table, its podium, and the hall of fame.

use super::store::{EVERY_DAY, Season, SeasonRow};
use super::{Month, Verb};
use crate::base::clock::Time;
use crate::game::podium::{Podium, Step};
use crate::ui::{
    Attachment, Button, Message, Player, Style, Words, medal, page_buttons, ranking, say, small,
    words,
};

pub const PAGE: u32 = 10;

/// One page of one season, for one reader.
pub struct Table<'a> {
    pub month: Month,
    /// `None` once it is over.
    pub ends: Option<Time>,
    pub best_days: Option<i64>,
    pub rows: Vec<SeasonRow>,
    /// Empty unless it is to be drawn.
    pub podium: Vec<SeasonRow>,
    pub own: Option<SeasonRow>,
    pub reader: &'a Player,
    pub players: i64,
    pub page: u32,
    pub private: bool,
}

impl Table<'_> {
    pub fn show(self) -> Message {
        let Table { month, rows, reader, players, page, private, .. } = self;
        let marked = |row: &SeasonRow| {
            words![line(row), if row.player.id == reader.id { " 👈" } else { "" }]
        };
        let mut lines = vec![self.ends.map_or(say!(season_over), |time| say!(season_ends, time))];
        lines.extend(ranking(rows.iter().map(marked)));
        if rows.is_empty() {
            lines.push(say!(season_empty));
        } else if rows.iter().all(|row| row.player.id != reader.id) {
            lines.extend(self.own.as_ref().map(marked).map(small));
        }
        let pages = (players as u32).div_ceil(PAGE);
        let mut buttons =
            page_buttons(page, pages, |page| Verb::Table { month, in_place: private }.on(page));
        buttons.push(fame_button());
        let count = (pages > 1)
            .then(|| words![say!(leaderboard_page, page = page + 1, pages, players), " · "]);
        Message {
            footer: words![count, rules(self.best_days)],
            attachment: picture(&self.podium),
            rows: vec![buttons],
            private,
            ..Message::card(say!(season_title, month = month.title()), lines)
        }
    }
}

pub fn announcement(season: &Season, podium: &[SeasonRow]) -> Message {
    let month = season.month;
    let result =
        podium.first().map_or(say!(season_empty), |first| say!(season_won, player = &first.player));
    let mut lines = vec![result];
    lines.extend(podium.iter().map(line));
    lines.extend(season.message.map(|_| small(say!(season_corrected))));
    let table = Button::new(
        say!(button_season_table),
        Style::Plain,
        Verb::Table { month, in_place: false }.on(0),
    );
    Message {
        footer: rules(season.best_days),

        attachment: picture(podium),
        rows: vec![vec![table, fame_button()]],
        ..Message::card(say!(season_title, month = month.title()), lines)
    }
}

/// `champions` is all of them, newest first.
pub fn hall_of_fame(champions: &[(Month, SeasonRow)], page: u32) -> Message {
    let pages = (champions.len() as u32).div_ceil(PAGE);
    let page = page.min(pages.saturating_sub(1));
    let line = |(month, first): &(Month, SeasonRow)| {
        words![
            "👑 ",
            month.title(),
            " · ",
            &first.player,
            " · ",
            say!(points, points = first.points)
        ]
    };
    let mut lines: Vec<_> =
        champions.iter().skip((page * PAGE) as usize).take(PAGE as usize).map(line).collect();
    lines.extend(champions.is_empty().then(|| say!(fame_empty)));
    let rows = vec![page_buttons(page, pages, |page| Verb::Fame { in_place: true }.on(page))];
    Message { rows, ..Message::card(say!(fame_title), lines).private() }
}

fn line(row: &SeasonRow) -> Words {
    words![medal(row.place), " ", &row.player, " · ", say!(points, points = row.points)]
}

fn rules(best_days: Option<i64>) -> Words {
    let best = best_days.filter(|&days| days < EVERY_DAY);
    words![best.map(|days| words![say!(season_best_days, days), " "]), say!(season_ties)]
}

fn picture(rows: &[SeasonRow]) -> Option<Attachment> {
    let step = |row: &SeasonRow| Step {
        place: row.place,
        name: (&row.player).into(),
        piece: None,
        caption: say!(points, points = row.points),
    };
    (!rows.is_empty()).then(|| Attachment::picture(Podium(rows.iter().take(3).map(step).collect())))
}

fn fame_button() -> Button {
    Button::new(say!(button_fame), Style::Plain, Verb::Fame { in_place: false }.on(0))
}
