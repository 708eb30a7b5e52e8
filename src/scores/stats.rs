//! `/stats`: one player's record in one server, with a chart.

use strum::VariantArray;

use super::calendar::Day;
use super::chart::Chart;
use super::record::{Record, Sums, Tally};
use super::{Achievement, store};
use crate::chat::{
    Attachment, Invocation, Message, Name, Player, Reply, Request, Result, ServerId, UserId, count,
};
use crate::context::Context;

const CHART_DAYS: i64 = 14;
/// Every throw's emoji and name, in the order shown. Results store the name in lower case.
pub(super) const THROWS: [(&str, &str); 8] = [
    ("🪨", "Rock"),
    ("📄", "Paper"),
    ("✂️", "Scissors"),
    ("🦎", "Lizard"),
    ("🖖", "Spock"),
    ("🧙", "Wizard"),
    ("🥷", "Ninja"),
    ("🛡️", "Knight"),
];

pub async fn stats(
    cx: &mut Context<'_>,
    request: &Request,
    invocation: &Invocation,
) -> Result<Reply> {
    let server = request.server()?;
    let player = match invocation.member("member") {
        Some(_) => invocation.person()?,
        None => &request.player,
    };
    let Some((_, record)) = store::load_record(cx, server, player.id).await? else {
        return Ok(Reply::note(format!(
            "{} has not finished a game in this server yet. `/rps` takes ten seconds.",
            player.name
        )));
    };
    let thrown = |&(emoji, name): &(_, &'static str)| {
        Some((emoji, name, *record.sums.throws.get(&name.to_lowercase())?))
    };
    let chart = Chart {
        days: recent_points(cx, server, player.id).await?,
        throws: THROWS.iter().filter_map(thrown).collect(),
        // Races are left out: nearly everyone loses a big one.
        record: [0, 1, 2]
            .map(|column| record.sums.computer.0[column] + record.sums.duels.0[column]),
    };
    let rivals = rivals(cx, server, player.id).await?;
    let lines = describe(player, &record, &chart, &rivals);
    Ok(Reply::post(Message {
        attachment: Some(Attachment::picture(chart)),
        ..Message::card("📊 Stats", &lines)
    }))
}

fn describe(
    player: &Player,
    record: &Record,
    chart: &Chart,
    rivals: &[(String, i64)],
) -> Vec<String> {
    let sums = &record.sums;
    let mut lines = vec![
        format!(
            "{} · {} · {}",
            player.name,
            count(sums.points, "point"),
            count(sums.games().played(), "game")
        ),
        String::new(),
    ];
    for (label, Tally([wins, draws, losses])) in
        [("🤖 Against the computer", sums.computer), ("⚔️ Duels", sums.duels)]
    {
        if wins + draws + losses > 0 {
            lines.push(format!("{label}: {wins} won, {draws} drawn, {losses} lost"));
        }
    }
    if sums.rated_duels > 0 {
        let rating = record.rating();
        let doubt = if rating.is_provisional() { " (provisional)" } else { "" };
        lines.push(format!("📈 Rating: {}{doubt}", rating.whole()));
    }
    if sums.races.played() > 0 {
        let expected = sums.expected_race_wins as f64 / 1e6;
        lines.push(format!(
            "🏁 Races: {} won of {} ({expected:.1} expected by luck)",
            sums.races.wins(),
            sums.races.played()
        ));
    }
    if sums.predictions.played() > 0 {
        lines.push(format!(
            "🔮 Predictions: {} right of {}",
            sums.predictions.wins(),
            sums.predictions.played()
        ));
    }
    if sums.titles > 0 {
        lines.push(format!("👑 Tournament titles: {}", sums.titles));
    }
    lines.push(format!("🔥 Winning streak: {} now, {} at best", sums.streak, sums.best_streak));
    let thrown: u32 = chart.throws.iter().map(|(.., times)| times).sum();
    if thrown > 0 {
        let share = |(_, name, times): &(_, &str, u32)| {
            format!("{name} {:.0}%", 100.0 * f64::from(*times) / f64::from(thrown))
        };
        lines.push(format!(
            "✊ Throws: {}",
            chart.throws.iter().map(share).collect::<Vec<_>>().join(", ")
        ));
    }
    if !rivals.is_empty() {
        let rival = |(name, duels): &(String, i64)| format!("{} ({duels})", Name::new(name));
        lines.push(format!(
            "🤝 Most played: {}",
            rivals.iter().map(rival).collect::<Vec<_>>().join(", ")
        ));
    }
    lines.push(String::new());
    lines.extend(achievements(sums));
    lines
}

fn achievements(sums: &Sums) -> Vec<String> {
    let mut lines = vec![format!(
        "🏅 Achievements: {} of {}",
        sums.achievements.len(),
        Achievement::VARIANTS.len()
    )];
    if !sums.achievements.is_empty() {
        lines.push(
            sums.achievements.iter().map(|earned| earned.words().0).collect::<Vec<_>>().join(" · "),
        );
    }
    let next =
        Achievement::VARIANTS.iter().find(|achievement| !sums.achievements.contains(achievement));
    lines.extend(
        next.map(|next| next.words()).map(|(title, deed)| format!("Next: *{title}* ({deed})")),
    );
    lines
}

async fn recent_points(
    cx: &mut Context<'_>,
    server: ServerId,
    player: UserId,
) -> Result<Vec<(String, i64)>> {
    let today = store::today(cx, server).await?;
    let first = Day(today.0 - CHART_DAYS + 1);
    let earned: Vec<(Day, i64)> = sqlx::query_as(
        "SELECT day, points FROM results WHERE player = $1 AND server = $2 AND at >= $3 AND voided = 0 AND points > 0",
    )
    .bind(player)
    .bind(server)
    .bind(first.eve())
    .fetch_all(&mut *cx.db)
    .await?;
    let total =
        |day| earned.iter().filter(|(when, _)| *when == day).map(|(_, points)| points).sum();
    Ok((first.0..=today.0).map(Day).map(|day| (day.date().day().to_string(), total(day))).collect())
}

/// The three most-played opponents' names, with the number of duels.
async fn rivals(
    cx: &mut Context<'_>,
    server: ServerId,
    player: UserId,
) -> Result<Vec<(String, i64)>> {
    let query = sqlx::query_as(
        "SELECT name, duels FROM (
             SELECT opponent, COUNT(*) AS duels FROM results
             WHERE player = $1 AND server = $2 AND opponent IS NOT NULL AND voided = 0
             GROUP BY opponent ORDER BY duels DESC, opponent LIMIT 3
         ) AS rivals JOIN records ON records.player = opponent AND records.server = $2 ORDER BY duels DESC, opponent",
    );
    Ok(query.bind(player).bind(server).fetch_all(&mut *cx.db).await?)
}
