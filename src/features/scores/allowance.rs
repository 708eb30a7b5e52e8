//! Today's caps and exclusions, stored under a keyed hash so that `/privacy delete` lifts neither.

use super::calendar::Day;
use super::rules::Used;
use crate::base::ids::{ServerId, UserId};
use crate::db::{Query, sql};
use crate::game::Context;
use crate::game::fair::Secret;

pub struct Allowance {
    server: ServerId,
    mark: String,
    day: Day,
    pub excluded: bool,
    pub used: Used,
}

impl Allowance {
    /// One player's, or a pair's in either order.
    pub fn of(cx: &Context, server: ServerId, players: &[UserId]) -> Query<Allowance> {
        Allowance::keyed(cx.key, server, players)
    }

    pub fn keyed(key: &Secret, server: ServerId, players: &[UserId]) -> Query<Allowance> {
        let mut ids: Vec<_> = players.iter().map(UserId::to_string).collect();
        ids.sort();
        let mark = key.mark(&format!("{server}:{}", ids.join(":")));
        let row = "SELECT excluded, day, points, computer_wins, races, duels, event_points FROM allowances WHERE server = $1 AND mark = $2";
        sql!(row, server, &*mark).first().map(move |row| {
            let (excluded, day, points, computer_wins, races, duels, event_points): (
                i64,
                _,
                _,
                _,
                _,
                _,
                _,
            ) = row.unwrap_or_default();
            let used = Used { points, computer_wins, races, duels, event_points };
            Allowance { server, mark, day: Day(day), excluded: excluded == 1, used }
        })
    }

    /// Starts afresh on a new day. A slightly later day than today means that the time zone was
    /// moved back, which earns no fresh caps; a much later one, that the clock was wrong.
    pub fn renew(&mut self, today: Day) {
        if !(0..=2).contains(&(self.day.0 - today.0)) {
            (self.day, self.used) = (today, Used::default());
        }
    }

    pub fn save(&self, cx: &mut Context) {
        let Used { points, computer_wins, races, duels, event_points } = self.used;
        cx.write(sql!(
            "INSERT INTO allowances (server, mark, excluded, day, points, computer_wins, races, duels, event_points)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (server, mark)
             DO UPDATE SET excluded = $3, day = $4, points = $5, computer_wins = $6, races = $7, duels = $8, event_points = $9",
            self.server, &*self.mark, self.excluded, self.day.0, points, computer_wins, races, duels, event_points,
        ));
    }
}
