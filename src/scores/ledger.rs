//! Recording a finished game: its result, its points and every sum that they go into.

use std::collections::BTreeMap;

use sqlx::Row;

use super::allowance::{self, Allowance};
use super::calendar::Day;
use super::rating::Rating;
use super::record::{Detail, GameResult, Kind, Record};
use super::rules::{self, Withheld};
use super::{Achievement, Outcome, Payout, Play, store};
use crate::chat::{GameId, Player, Result, ServerId, UserId};
use crate::clock::Time;
use crate::context::Context;
use crate::db::Script;
use crate::games::Header;
use crate::servers::Settings;

/// How a game went for one player, as the game tells it.
pub struct Entry<'a> {
    pub player: &'a Player,
    pub outcome: Outcome,
    pub play: Play,
    pub throws: BTreeMap<String, u32>,
    /// Achievements that only the game could see were earned.
    pub feats: Vec<Achievement>,
}

impl<'a> Entry<'a> {
    pub fn new(player: &'a Player, outcome: Outcome, play: Play) -> Entry<'a> {
        Entry { player, outcome, play, throws: BTreeMap::new(), feats: Vec::new() }
    }

    fn outside_a_server(&self) -> Payout {
        Payout {
            withheld: (self.outcome == Outcome::Win).then_some(Withheld::NoServer),
            ..Payout::default()
        }
    }
}

pub async fn record(cx: &mut Context<'_>, game: &Header, entry: Entry<'_>) -> Result<Payout> {
    let Some(server) = game.place.server else { return Ok(entry.outside_a_server()) };
    let mut writes = Script::default();
    let payout = Account::open(cx, server, entry).await?.settle(&mut writes, game.id, None)?;
    writes.run(cx.db).await?;
    Ok(payout)
}

pub async fn record_duel(
    cx: &mut Context<'_>,
    game: &Header,
    entries: [Entry<'_>; 2],
) -> Result<[Payout; 2]> {
    let Some(server) = game.place.server else {
        return Ok(entries.each_ref().map(Entry::outside_a_server));
    };
    let mut pair =
        Allowance::load(cx, server, &entries.each_ref().map(|entry| entry.player.id)).await?;
    let [first, second] = entries;
    let mut first = Account::open(cx, server, first).await?;
    let mut second = Account::open(cx, server, second).await?;

    let unpaid = match first.entry.play {
        Play::Duel { unpaid: Some(why) } => Some(why),
        _ if first.allowance.excluded || second.allowance.excluded => Some(Withheld::RivalExcluded),
        _ => rules::count_duel(&mut pair.used),
    };
    let mut writes = Script::default();
    if unpaid.is_none() {
        pair.save(&mut writes);
    }
    (first.entry.play, second.entry.play) = (Play::Duel { unpaid }, Play::Duel { unpaid });
    let rivals = [&second, &first].map(|account| Rival {
        id: account.entry.player.id,
        rating: unpaid.is_none().then(|| account.record.rating()),
    });
    let payouts = [
        first.settle(&mut writes, game.id, Some(rivals[0]))?,
        second.settle(&mut writes, game.id, Some(rivals[1]))?,
    ];
    writes.run(cx.db).await?;
    Ok(payouts)
}

/// The other side of a duel, as they stood before it.
#[derive(Clone, Copy)]
struct Rival {
    id: UserId,
    /// `None` if the duel is unrated.
    rating: Option<Rating>,
}

/// One player's entry, with all that is needed to pay it.
struct Account<'a> {
    entry: Entry<'a>,
    server: ServerId,
    now: Time,
    today: Day,
    record: Record,
    allowance: Allowance,
}

impl<'a> Account<'a> {
    /// One statement reads it all, since this is on the path of every finished game. Without the
    /// casts, SQLite would look at the values and plan the join anew each time.
    async fn open(cx: &mut Context<'_>, server: ServerId, entry: Entry<'a>) -> Result<Account<'a>> {
        let mark = allowance::mark(cx, server, &[entry.player.id]);
        let query = sqlx::query(
            "SELECT (SELECT time_zone FROM servers WHERE server = $1) AS time_zone,
                    (SELECT record FROM records WHERE server = $1 AND player = $2) AS record, allowances.*
             FROM (SELECT 1) AS always
             LEFT JOIN allowances ON server = CAST($1 AS BIGINT) AND mark = CAST($3 AS TEXT)",
        );
        let row =
            query.bind(server).bind(entry.player.id).bind(&mark).fetch_one(&mut *cx.db).await?;
        let today = Day::at(
            cx.now,
            &Settings { time_zone: row.try_get("time_zone")?, ..Settings::default() }.zone(),
        );
        let record = row
            .try_get::<Option<&str>, _>("record")?
            .map(serde_json::from_str)
            .transpose()?
            .unwrap_or_default();
        let allowance = Allowance::read(server, mark, today, Some(&row))?;
        Ok(Account { entry, server, now: cx.now, today, record, allowance })
    }

    fn settle(self, writes: &mut Script, game: GameId, rival: Option<Rival>) -> Result<Payout> {
        let Account { entry, server, now, today, mut record, mut allowance } = self;
        let used_before = allowance.used;
        let (points, withheld) = match allowance.excluded {
            true => (0, (entry.outcome == Outcome::Win).then_some(Withheld::Excluded)),
            false => rules::pay(entry.play, entry.outcome, &mut allowance.used),
        };
        let before = record.rating();
        let after = rival
            .and_then(|rival| rival.rating)
            .map(|theirs| before.after(&[(theirs, entry.outcome)]));
        record.doubt = after.unwrap_or(before).doubt;
        record.numbered += 1;

        let place = match entry.play {
            Play::Race { place, field, .. } => Some((place, field)),
            _ => None,
        };
        let mut result = GameResult {
            game,
            player: entry.player.id,
            kind: Kind::of(entry.play),
            server,
            number: record.numbered,
            at: now,
            day: today,
            outcome: entry.outcome,
            points,
            rating_change: after.map(|after| after.hundredths - before.hundredths),
            opponent: rival.map(|rival| rival.id),
            detail: Detail { throws: entry.throws, place, achievements: Vec::new() },
            voided: false,
        };
        record.sums.add(&result);
        let achievements = Achievement::earned(&record.sums, &entry.feats);
        record.sums.achievements.extend(&achievements);
        result.detail.achievements = achievements;

        store::insert_result(writes, &result)?;
        store::save_record(writes, server, entry.player, &record, allowance.excluded)?;
        store::add_to_standings(writes, server, result.player, today, result.points_by_game());
        if allowance.used != used_before {
            allowance.save(writes);
        }
        let rating = after.map(|after| (after.whole(), after.whole() - before.whole()));
        Ok(Payout { points, withheld, rating, achievements: result.detail.achievements })
    }
}
