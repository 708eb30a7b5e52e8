//! `/leaderboard`: a page of one table, with shared ranks and the asker's own row.

use sqlx::AssertSqlSafe;

use super::calendar::Day;
use super::record::Record;
use super::{Period, store};
use crate::chat::{
    Button, Invocation, Message, Name, Reply, Request, Result, ServerId, Style, UserId, count,
    medal, unknown_button,
};
use crate::context::Context;
use crate::servers::Settings;

const PAGE: i64 = 10;

#[derive(
    Clone, Copy, Default, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Table {
    #[default]
    Overall,
    Rps,
    Race,
    Rating,
}

pub async fn leaderboard(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let table = invocation.choice("game");
    let period = invocation.choice("period");
    Ok(Reply::post(show(cx, request, table, period, 0, false).await?))
}

/// Paging a public table opens a private copy, so nobody turns the page on anyone else.
pub async fn press(cx: &mut Context<'_>, request: &Request, button: &[&str]) -> Result<Reply> {
    let [audience @ ("public" | "private"), table, period, page] = *button else {
        return unknown_button();
    };
    let (Ok(table), Ok(period), Ok(page)) = (table.parse(), period.parse(), page.parse::<u32>())
    else {
        return unknown_button();
    };
    let message = show(cx, request, table, period, page.into(), true).await?;
    Ok(if audience == "private" { Reply::update(message) } else { Reply::post(message) })
}

async fn show(
    cx: &mut Context<'_>,
    request: &Request,
    table: Table,
    period: Period,
    page: i64,
    private: bool,
) -> Result<Message> {
    let server = request.server()?;
    let settings = Settings::load(cx, server).await?;
    let today = Day::at(cx.now, &settings.zone());
    let listing = Listing { server, table, period: period.key(today) };

    let players = listing.count_above(cx, i64::MIN).await?;
    let pages = ((players + PAGE - 1) / PAGE).max(1);
    let page = page.min(pages - 1);
    let rows = listing.page(cx, page).await?;
    let asker = &request.player;
    let mut lines: Vec<_> = rows.iter().map(|row| row.line(table, asker.id)).collect();
    if rows.is_empty() {
        lines.push(empty(table, period).to_owned());
    } else if rows.iter().all(|row| row.player != asker.id) {
        lines.push(String::new());
        lines.push(match listing.row_of(cx, asker.id).await? {
            Some(row) => row.line(table, asker.id),
            None => format!("{} is not on this table yet.", asker.name),
        });
    }

    let (title, note) = match table {
        Table::Rating => {
            ("Duel ratings".to_owned(), "Ratings cover all time · ? means provisional".to_owned())
        }
        _ => {
            let game = match table {
                Table::Rps => "Rock paper scissors leaderboard",
                Table::Race => "Race leaderboard",
                _ => "Leaderboard",
            };
            (
                format!("{game} · {}", period.title(today)),
                format!("Time zone: {}", settings.zone_name()),
            )
        }
    };
    let turn = |label, page: i64| {
        let audience = if private { "private" } else { "public" };
        let id =
            format!("scores:{audience}:{}:{}:{page}", <&str>::from(table), <&str>::from(period));
        (0..pages).contains(&page).then(|| Button::new(label, Style::Plain, id))
    };
    Ok(Message {
        footer: match players {
            0 => note,
            _ => format!("Page {} of {pages} · {} · {note}", page + 1, count(players, "player")),
        },
        rows: vec![
            [turn("Previous", page - 1), turn("Next", page + 1)].into_iter().flatten().collect(),
        ],
        private,
        ..Message::card(format!("🏆 {title}"), &lines)
    })
}

fn empty(table: Table, period: Period) -> &'static str {
    match (table, period) {
        (Table::Rating, _) => {
            "Nobody is rated yet. Finish a duel to get on the table: `/rps opponent:`."
        }
        (_, Period::LastMonth) => {
            "Nobody scored that month. Win at `/rps` or in a `/race new` to get on this month's table."
        }
        (Table::Rps, _) => "Nobody has points yet. Win at `/rps` to get on the table.",
        (Table::Race, _) => {
            "Nobody has points yet. Beat someone in a `/race new` to get on the table."
        }
        (Table::Overall, _) => {
            "Nobody has points yet. Win at `/rps` or in a `/race new` to get on the table."
        }
    }
}

struct Row {
    rank: i64,
    player: UserId,
    name: Name,
    score: i64,
    record: Record,
}

impl Row {
    fn line(&self, table: Table, asker: UserId) -> String {
        let score = match table {
            Table::Rating => {
                let doubt = if self.record.rating().is_provisional() { "?" } else { "" };
                format!("{}{doubt} · {}", self.score, count(self.record.sums.rated_duels, "duel"))
            }
            _ => count(self.score, "point"),
        };
        let marker = if self.player == asker { " 👈" } else { "" };
        format!("{} {} · {score}{marker}", medal(self.rank as u32), self.name)
    }
}

/// One table in one period. Every query walks only that table's index.
struct Listing {
    server: ServerId,
    table: Table,
    period: String,
}

impl Listing {
    /// The score's column, and the rows that are listed. No user's text goes into either.
    fn sql(&self) -> (&'static str, String) {
        let column = self.table.into();
        let rows = match self.table {
            Table::Rating => "records WHERE server = $1 AND rating IS NOT NULL".to_owned(),
            _ => format!(
                "standings WHERE server = $1 AND period = '{}' AND {column} > 0",
                self.period
            ),
        };
        (column, rows)
    }

    async fn count_above(&self, cx: &mut Context<'_>, score: i64) -> Result<i64> {
        let (column, rows) = self.sql();
        let query = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT COUNT(*) FROM {rows} AND {column} > $2"
        )));
        Ok(query.bind(self.server).bind(score).fetch_one(&mut *cx.db).await?)
    }

    async fn page(&self, cx: &mut Context<'_>, page: i64) -> Result<Vec<Row>> {
        let (column, rows) = self.sql();
        let sql = format!(
            "SELECT player, {column} FROM {rows} ORDER BY {column} DESC, player LIMIT {PAGE} OFFSET $2"
        );
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(self.server).bind(page * PAGE);
        let scores: Vec<(UserId, i64)> = query.fetch_all(&mut *cx.db).await?;
        let mut rows: Vec<Row> = Vec::new();
        for (position, (player, score)) in (page * PAGE + 1..).zip(scores) {
            let rank = match rows.last() {
                Some(above) if above.score == score => above.rank,
                Some(_) => position,
                // A tie may have begun on an earlier page.
                None => self.count_above(cx, score).await? + 1,
            };
            rows.extend(self.row(cx, rank, player, score).await?);
        }
        Ok(rows)
    }

    async fn row_of(&self, cx: &mut Context<'_>, player: UserId) -> Result<Option<Row>> {
        let (column, rows) = self.sql();
        let query = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT {column} FROM {rows} AND player = $2"
        )));
        let Some(score) = query.bind(self.server).bind(player).fetch_optional(&mut *cx.db).await?
        else {
            return Ok(None);
        };
        let rank = self.count_above(cx, score).await? + 1;
        self.row(cx, rank, player, score).await
    }

    async fn row(
        &self,
        cx: &mut Context<'_>,
        rank: i64,
        player: UserId,
        score: i64,
    ) -> Result<Option<Row>> {
        let stored = store::load_record(cx, self.server, player).await?;
        Ok(stored.map(|(named, record)| Row { rank, player, name: named.name, score, record }))
    }
}
