//! `/leaderboard`: a page of one table, with shared ranks and the asker's own row.

use super::calendar::Day;
use super::record::Record;
use super::standings::{Listing, Standing, Table};
use super::{Period, Verb, store};
use crate::base::ids::UserId;
use crate::features::servers::Settings;
use crate::game::Reader;
use crate::ui::{Asker, BLANK, Button, Message, Result, Style, Words, medal, say, words};

const PAGE: i64 = 10;

pub async fn show(
    reader: &mut Reader<'_>,
    asker: &Asker,
    table: Table,
    period: Period,
    page: u32,
    private: bool,
) -> Result<Message> {
    let (server, me, now) = (asker.server()?, &asker.player, reader.now);
    let listing = |settings: &Settings| {
        let period = if table == Table::Rating { Period::All } else { period };
        Listing { server, table, period: period.key(Day::at(now, &settings.zone())) }
    };
    // Guessing UTC, and that the page exists, is nearly always right and saves a trip.
    let (mut guess, mut page) = (listing(&Settings::default()), i64::from(page));
    let (settings, players, pages, rows, own) = loop {
        let rows = guess.page(page * PAGE, PAGE).and(guess.standing_of(me.id));
        let ((settings, players), (rows, own)) =
            reader.load(Settings::of(server).and(guess.players()).and(rows)).await?;
        let pages = ((players + PAGE - 1) / PAGE).max(1);
        if guess != listing(&settings) {
            guess = listing(&settings);
        } else if page >= pages {
            page = pages - 1;
        } else {
            break (settings, players, pages, rows, own);
        }
    };

    let mut lines: Vec<_> = rows.iter().map(|row| line(row, table, me.id)).collect();
    if rows.is_empty() {
        lines.push(match (table, period) {
            (Table::Rating, _) => say!(nobody_rated),
            (_, Period::LastMonth) => say!(nobody_scored_last_month),
            _ => say!(nobody_scored, table = <&str>::from(table)),
        });
    } else if rows.iter().all(|row| row.player != me.id) {
        let own = own.map(|row| line(&row, table, me.id));
        lines.extend([BLANK, own.unwrap_or_else(|| say!(not_on_table, player = me))]);
    }

    let (title, note) = match table {
        Table::Rating => (say!(ratings_title), say!(ratings_note)),
        _ => {
            let period = period.title(Day::at(now, &settings.zone()));
            let title = say!(leaderboard_title, table = <&str>::from(table), period);
            (title, say!(leaderboard_zone, zone = Words::signs(settings.zone_name())))
        }
    };
    let turn = |label, page: i64| {
        let page = u32::try_from(page).ok().filter(|_| page < pages)?;
        let verb = if private { Verb::Turn { period, page } } else { Verb::Copy { period, page } };
        Some(Button::new(label, Style::Plain, verb.on(table)))
    };
    let buttons = [turn(say!(button_previous), page - 1), turn(say!(button_next), page + 1)];
    Ok(Message {
        footer: match players {
            0 => note,
            _ => words![say!(leaderboard_page, page = page + 1, pages, players), " · ", note],
        },
        rows: vec![buttons.into_iter().flatten().collect()],
        private,
        ..Message::card(title, lines)
    })
}

fn line(row: &Standing, table: Table, asker: UserId) -> Words {
    let score = match table {
        Table::Rating => {
            let record: Record = row.record.json().unwrap_or_default();
            let doubt = if record.rating().is_provisional() { "?" } else { "" };
            say!(rating_row, rating = words![row.score, doubt], duels = record.sums.rated_duels)
        }
        _ => say!(points, points = row.score),
    };
    let player = store::named(row.player, &row.name, row.handle.as_ref());
    let marker = if row.player == asker { " 👈" } else { "" };
    words![medal(row.rank as u32), " ", &player, " · ", score, marker]
}
