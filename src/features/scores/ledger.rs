//! Recording a finished game: its result, its points and every sum that they go into.

use std::collections::BTreeMap;
use std::ops::Range;

use super::allowance::Allowance;
use super::calendar::Day;
use super::rating::Rating;
use super::record::{Detail, GameResult, Kind, Record};
use super::rules::{self, Withheld};
use super::{Achievement, Opponents, Outcome, Payout, Play, Recount, season, standings, store};
use crate::base::ids::{GameId, ServerId, UserId};
use crate::features::servers::Settings;
use crate::game::{Context, Header, Placing, Presence};
use crate::ui::{Player, Result};

/// People in a race whose winner is the leader of the pack.
const PACK: u32 = 8;

/// How a game went for one player, as the game tells it.
pub struct Entry {
    pub player: Player,
    pub outcome: Outcome,
    pub play: Play,
    pub throws: BTreeMap<String, u32>,
    /// Achievements that only the game could see were earned.
    pub feats: Vec<Achievement>,
}

impl Entry {
    pub fn new(player: &Player, outcome: Outcome, play: Play) -> Entry {
        Entry { player: player.clone(), outcome, play, throws: BTreeMap::new(), feats: Vec::new() }
    }
}

/// Takes one game's results. Outside a server it pays nothing.
pub struct Ledger {
    game: GameId,
    server: Option<ServerId>,
    settings: Settings,
    today: Day,
    in_event: bool,
}

/// What a duel adds to a result.
#[derive(Clone, Copy)]
struct Duelled {
    opponent: UserId,
    /// The opponent's rating before it and its place among the server's, unless it is unrated.
    rated: Option<(Rating, i64)>,
}

impl Ledger {
    pub async fn of(cx: &mut Context<'_>, game: &Header) -> Result<Ledger> {
        let settings = Settings::of_place(cx, game.place).await?;
        // A match's parent is its tournament, whose own parent may be an event.
        let in_event = game.parent.is_some()
            && sqlx::query(
                "SELECT id FROM games WHERE id = $1 AND (kind = 'event' OR parent IS NOT NULL)",
            )
            .bind(game.parent)
            .fetch_optional(cx.db())
            .await?
            .is_some();
        Ok(Ledger {
            game: game.id,
            server: game.place.server,
            today: settings.today(cx.now),
            settings,
            in_event,
        })
    }

    async fn opponents(&self, cx: &mut Context<'_>) -> Result<Opponents> {
        Opponents::of(cx, self.server.unwrap_or_default(), self.today).await
    }

    pub async fn record(&self, cx: &mut Context<'_>, entry: Entry) -> Result<Payout> {
        self.settle(cx, entry, None).await
    }

    pub async fn record_duel(
        &self,
        cx: &mut Context<'_>,
        [mut first, mut second]: [Entry; 2],
    ) -> Result<[Payout; 2]> {
        let (ids, mut sides) = ([first.player.id, second.player.id], [None; 2]);
        if let Some(server) = self.server {
            let mut opponents = self.opponents(cx).await?;
            let unpaid = match first.play {
                Play::Duel { unpaid: Some(why) } => Some(why),
                _ if ids.iter().any(|&id| opponents.is_excluded(id)) => {
                    Some(Withheld::RivalExcluded)
                }
                _ => (!opponents.meet(cx, ids).await?).then_some(Withheld::DailyPairDuels),
            };
            // Past the pair's limit an event's duel still pays, but it is not rated.
            let play = Play::Duel {
                unpaid: unpaid.filter(|&why| !self.in_event || why != Withheld::DailyPairDuels),
            };
            (first.play, second.play) = (play, play);
            let is_rated = unpaid.is_none() && ids.iter().all(|&id| opponents.is_rated(id));
            let order: i64 = sqlx::query_scalar(
                "SELECT COALESCE(MAX(rated_order), 0) + 1 FROM results
                 WHERE server = $1 AND rated_order IS NOT NULL",
            )
            .bind(server)
            .fetch_one(cx.db())
            .await?;
            for (side, opponent) in sides.iter_mut().zip([ids[1], ids[0]]) {
                let record =
                    store::record(cx, server, opponent).await?.flatten().unwrap_or_default();
                *side =
                    Some(Duelled { opponent, rated: is_rated.then(|| (record.rating(), order)) });
            }
        }
        Ok([self.settle(cx, first, sides[0]).await?, self.settle(cx, second, sides[1]).await?])
    }

    /// Records the people of `field` at these `indexes`, and gives a payout for each. `pieces` is
    /// the size of the field with any computers.
    pub async fn record_field(
        &self,
        cx: &mut Context<'_>,
        kind: Kind,
        field: &[Placing],
        pieces: usize,
        indexes: Range<usize>,
    ) -> Result<Vec<Payout>> {
        let (mut opponents, mut payouts) = (self.opponents(cx).await?, Vec::new());
        let counted = opponents.among(field);
        for &Placing { ref player, place, presence } in &field[indexes] {
            let Some(player) = player else {
                payouts.push(Payout::default());
                continue;
            };
            let (stayed, mut rivals) = (presence == Presence::Stayed, counted.clone());
            rivals.retain(|&(rival, _)| rival != player.id);
            let had_rivals = !rivals.is_empty();
            if stayed && !self.in_event {
                opponents.limit(cx, kind, player.id, &mut rivals).await?;
            }
            let behind = rivals.iter().filter(|(_, rival)| rival.place > place).count() as u32;
            let unpaid = match presence {
                Presence::Absent if behind > 0 || place == 1 => Some(Withheld::HardlyPlayed),
                _ => (had_rivals && rivals.is_empty()).then_some(Withheld::DailyPairDuels),
            };
            let nobodies_ahead = field.iter().filter(|it| it.place < place).count()
                - counted.iter().filter(|(_, it)| it.place < place).count();
            let outcome = match (place, presence) {
                (1, Presence::Absent) => Outcome::Draw,
                (2.., Presence::Stayed) if nobodies_ahead + 1 == place as usize => Outcome::Draw,
                _ => Outcome::win_if(place == 1),
            };
            let people = if rivals.is_empty() && pieces == field.len() {
                0
            } else {
                rivals.len() as u32 + 1
            };
            let beaten = if stayed { behind } else { 0 };
            let play = Play::Field { kind, place, field: pieces as u32, beaten, people, unpaid };
            let mut entry = Entry::new(player, outcome, play);
            let leads_pack = kind == Kind::Race && outcome == Outcome::Win && people >= PACK;
            entry.feats.extend(leads_pack.then_some(Achievement::LeaderOfThePack));
            payouts.push(self.record(cx, entry).await?);
        }
        Ok(payouts)
    }

    /// Whether two people who count played to the end. A walkover can be arranged, and so foretold.
    pub async fn was_contested(&self, cx: &mut Context<'_>, field: &[Placing]) -> Result<bool> {
        let counted = self.opponents(cx).await?.among(field);
        Ok(counted.iter().filter(|(_, it)| it.presence == Presence::Stayed).count() > 1)
    }

    /// Records the title of whoever is first in `field`, if anyone is.
    pub async fn record_title(&self, cx: &mut Context<'_>, field: &[Placing]) -> Result<Payout> {
        let Some(Placing { player: Some(champion), presence, .. }) =
            field.iter().find(|it| it.place == 1)
        else {
            return Ok(Payout::default());
        };
        let (opponents, mut entrants) = (self.opponents(cx).await?, 1);
        for (rival, _) in opponents.among(field).into_iter().filter(|it| it.0 != champion.id) {
            let counts =
                self.in_event || !opponents.is_past_limit(cx, [champion.id, rival]).await?;
            entrants += usize::from(counts);
        }
        let play = Play::Title { entrants, played: *presence != Presence::Absent };
        self.record(cx, Entry::new(champion, Outcome::Win, play)).await
    }

    async fn settle(
        &self,
        cx: &mut Context<'_>,
        entry: Entry,
        duel: Option<Duelled>,
    ) -> Result<Payout> {
        let Entry { player, outcome, play, throws, feats } = entry;
        let daily = if let Play::Daily(puzzle) = play { Some(puzzle) } else { None };
        let unpaid = |why| (outcome == Outcome::Win || daily.is_some()).then_some(why);
        let Some(server) = self.server else {
            return Ok(Payout { withheld: unpaid(Withheld::NoServer), ..Payout::default() });
        };
        let mut record = match store::record(cx, server, player.id).await? {
            // A recount rebuilds a damaged record. This result is numbered by the clock, so that
            // it sorts after the player's others.
            Some(None) => {
                cx.then(&Recount::of(server, player.id)).await?;
                Record { numbered: cx.now.0, ..Record::default() }
            }
            record => record.flatten().unwrap_or_default(),
        };
        let mut allowance = Allowance::of(cx, server, &[player.id]).await?;
        allowance.renew(self.today);
        let used_before = allowance.used;
        let (points, withheld) = match allowance.excluded {
            true => (0, unpaid(Withheld::Excluded)),
            false if self.in_event => rules::pay_in_event(play, outcome, &mut allowance.used),
            false => rules::pay(play, outcome, &mut allowance.used),
        };
        let (before, rated) = (record.rating(), duel.and_then(|duel| duel.rated));
        let after = rated.map(|(theirs, _)| before.after(&[(theirs, outcome)]));
        record.numbered += 1;
        let place =
            if let Play::Field { place, field, .. } = play { Some((place, field)) } else { None };
        let result = GameResult {
            game: self.game,
            player: player.id,
            kind: Kind::of(play),
            server,
            number: record.numbered,
            at: cx.now,
            day: self.today,
            outcome,
            points,
            rating_change: after.map(|after| after.hundredths - before.hundredths),
            rated_order: rated.map(|(_, order)| order),
            opponent: duel.map(|duel| duel.opponent),
            detail: Detail { throws, place, daily, feats, rating: after },
            voided: false,
        };
        let achievements = record.sums.add(&result);
        record.set_rating(after.unwrap_or(before));
        store::insert_result(cx, &result).await?;
        store::save_record(cx, server, &player, &record).await?;
        if points != 0 {
            standings::add_points(cx, server, player.id, self.today, result.kind.table(), points)
                .await?;
            season::scored(cx, server, player.id, self.today, &self.settings).await?;
        }
        if after.is_some() {
            store::list_rating(cx, server, player.id, &record).await?;
        }
        if allowance.used != used_before {
            allowance.save(cx).await?;
        }
        let rating = after.map(|after| (after.whole(), after.whole() - before.whole()));
        Ok(Payout { points, withheld, rating, achievements })
    }
}
