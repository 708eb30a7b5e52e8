//! Who has had the day's attempt, under a keyed hash so that `/privacy delete` gives no second one.

use serde_json::{Value, json};

use super::play::Crowd;
use crate::base::ids::{GameId, UserId};
use crate::db::{Query, Statement, sql};
use crate::features::scores::Day;
use crate::game::Context;
use crate::game::fair::Secret;
use crate::ui::Place;

/// Those who share a puzzle: a server, by its id, or as 0 everyone who plays outside one.
#[derive(Clone, Copy)]
pub(super) struct Audience(pub i64);

impl Audience {
    pub fn of(place: Place) -> Audience {
        Audience(place.server.map_or(0, |server| server.0))
    }
}

/// One player's right to one attempt.
pub(super) struct Ticket {
    audience: Audience,
    day: Day,
    mark: String,
}

impl Ticket {
    pub fn new(key: &Secret, audience: Audience, day: Day, player: UserId) -> Ticket {
        let mark = hex::encode(&key.sign(&format!("attempt:{}:{player}", audience.0))[..16]);
        Ticket { audience, day, mark }
    }

    /// The game that it was spent on, which may since have been erased.
    pub fn attempt(&self) -> Query<Option<GameId>> {
        let game = "SELECT game FROM daily_attempts WHERE day = $1 AND audience = $2 AND mark = $3";
        sql!(game, self.day.0, self.audience.0, &*self.mark).first().map(|row| row.map(|(id,)| id))
    }

    /// If another request has spent it meanwhile, this one starts over.
    pub fn spend(self, cx: &mut Context, game: GameId) {
        cx.write(sql!(
            "INSERT INTO daily_attempts (game, day, audience, mark) VALUES ($1, $2, $3, $4)",
            game,
            self.day.0,
            self.audience.0,
            self.mark,
        ));
    }
}

/// Sums up the attempts of a day and an audience. A voided one has no score.
macro_rules! crowd_of {
    ($day_and_audience:literal) => {
        concat!(
            "SELECT COUNT(*), COUNT(wins), CAST(COALESCE(SUM(wins), 0) AS BIGINT), COALESCE(MAX(wins), 0)
             FROM (
                 SELECT CASE WHEN NOT EXISTS (
                     SELECT 1 FROM results WHERE results.game = daily_attempts.game AND voided = 1
                 ) THEN wins END AS wins
                 FROM daily_attempts WHERE (day, audience) = (", $day_and_audience, ")
             ) AS scores"
        )
    };
}

fn read_crowd(sums: Statement) -> Query<Crowd> {
    sums.first().map(|row| {
        let (started, finished, wins, best) = row.unwrap_or_default();
        Crowd { started, finished, wins, best }
    })
}

pub(super) fn crowd(audience: Audience, day: Day) -> Query<Crowd> {
    read_crowd(sql!(crowd_of!("$1, $2"), day.0, audience.0))
}

/// For an attempt's last throw: how the others have done, and its player's streak the day before.
pub(super) fn ending(game: GameId) -> Query<(Crowd, u32)> {
    let crowd = sql!(crowd_of!("SELECT day, audience FROM daily_attempts WHERE game = $1"), game);
    let streak = "SELECT streak FROM daily_attempts
        WHERE (day, audience, mark) = (SELECT day - 1, audience, mark FROM daily_attempts WHERE game = $1)";
    let streak = sql!(streak, game).number().map(|streak| streak as u32);
    read_crowd(crowd).and(streak)
}

pub(super) fn finish(cx: &mut Context, game: GameId, wins: Option<u32>, streak: u32) {
    cx.write(sql!(
        "UPDATE daily_attempts SET wins = $2, streak = $3 WHERE game = $1",
        game,
        wins,
        streak
    ));
}

/// Leaves only the fact that the day's attempt was had.
pub(super) fn forget(cx: &mut Context, game: GameId) {
    cx.write(sql!("UPDATE daily_attempts SET wins = NULL, streak = NULL WHERE game = $1", game));
}

/// For `/privacy export`. It has no rule, since an attempt may be under way.
pub fn attempts_of(player: UserId) -> Query<Value> {
    let attempts = "SELECT game, day, wins, streak FROM games JOIN daily_attempts ON game = id
        WHERE opener = $1 ORDER BY game";
    let attempt = |(game, day, wins, streak): (GameId, Day, Option<i64>, Option<i64>)| json!({"game": game.to_string(), "day": day.date().to_string(), "wins": wins, "streak": streak});
    sql!(attempts, player).all().map(move |rows| rows.into_iter().map(attempt).collect())
}
