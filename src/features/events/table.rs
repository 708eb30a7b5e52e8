//! An event's table, worked out afresh from the games that stand.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::base::ids::{GameId, UserId};
use crate::game::{Placing, Presence};
use crate::ui::Player;

/// One player's games so far. The greater is the better: fields compare in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub beaten: u32,
    pub wins: u32,
    /// People beaten in the latest game.
    pub latest: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    /// Rows keep their indexes. A player is `None` after `/privacy delete`, which so changes nobody
    /// else's score. The score here is what schema 4 had summed, and is otherwise zero.
    #[serde(rename = "table")]
    rows: Vec<(Option<Player>, Score)>,
    #[serde(default)]
    games: Vec<Played>,
    /// Rows that count as nobody.
    #[serde(default)]
    excluded: Vec<usize>,
    #[serde(default)]
    banned: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct Played {
    game: GameId,
    finishers: Vec<Finisher>,
}

#[derive(Serialize, Deserialize)]
struct Finisher {
    row: usize,
    place: u32,
    stayed: bool,
}

pub struct Standing<'a> {
    /// Equal scores share one.
    pub place: u32,
    pub player: Option<&'a Player>,
    pub score: Score,
}

impl Table {
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.rows.iter().filter_map(|(player, _)| player.as_ref())
    }

    fn row_of(&self, player: UserId) -> Option<usize> {
        self.rows.iter().position(|(it, _)| it.as_ref().is_some_and(|it| it.id == player))
    }

    pub fn record(&mut self, game: GameId, placings: &[Placing]) {
        let mut finishers = Vec::new();
        for (player, placing) in placings.iter().filter_map(|it| Some((it.participant()?, it))) {
            let row = self.row_of(player.id).unwrap_or_else(|| {
                self.rows.push((Some(player.clone()), Score::default()));
                self.rows.len() - 1
            });
            finishers.push(Finisher {
                row,
                place: placing.place,
                stayed: placing.presence == Presence::Stayed,
            });
        }
        self.games.push(Played { game, finishers });
    }

    pub fn void(&mut self, game: GameId) {
        self.games.retain(|played| played.game != game);
    }

    pub fn set_excluded(&mut self, is_excluded: impl Fn(UserId) -> bool) {
        let is_out = |&row: &usize| {
            self.rows[row].0.as_ref().map_or(self.excluded.contains(&row), |it| is_excluded(it.id))
        };
        self.excluded = (0..self.rows.len()).filter(is_out).collect();
    }

    pub fn set_banned(&mut self, player: UserId, is_banned: bool) {
        let row = self.row_of(player);
        self.banned.retain(|&it| Some(it) != row);
        self.banned.extend(row.filter(|_| is_banned));
    }

    pub fn erase(&mut self, player: UserId) {
        if let Some(row) = self.row_of(player) {
            self.rows[row].0 = None;
        }
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let counts = |row: usize| !self.excluded.contains(&row) && !self.banned.contains(&row);
        let mut scores: Vec<_> = self
            .rows
            .iter()
            .map(|&(_, score)| Some(score).filter(|it| *it != Score::default()))
            .collect();
        for played in &self.games {
            let field: Vec<_> = played.finishers.iter().filter(|it| counts(it.row)).collect();
            scores.iter_mut().flatten().for_each(|score| score.latest = 0);
            for own in &field {
                let Some(score) = scores.get_mut(own.row).map(Option::get_or_insert_default) else {
                    continue;
                };
                score.latest =
                    field.iter().filter(|other| own.stayed && other.place > own.place).count()
                        as u32;
                score.beaten += score.latest;
                score.wins +=
                    u32::from(own.stayed && field.iter().all(|other| other.place >= own.place));
            }
        }
        let mut ranked: Vec<_> = scores
            .into_iter()
            .enumerate()
            .filter_map(|(row, score)| Some((row, score.filter(|_| counts(row))?)))
            .collect();
        ranked.sort_by_key(|&(_, score)| Reverse(score));
        let standing = |&(row, score): &(usize, Score)| Standing {
            place: ranked.partition_point(|&(_, other)| other > score) as u32 + 1,
            player: self.rows[row].0.as_ref(),
            score,
        };
        ranked.iter().map(standing).collect()
    }

    pub fn winners(&self) -> Vec<Standing<'_>> {
        self.standings()
            .into_iter()
            .filter(|it| it.place == 1 && it.score != Score::default())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::clock::Time;
    use crate::ui::Name;

    /// Each game is its players, best first.
    fn table(games: &[&[i64]]) -> Table {
        let mut table = Table::default();
        for (number, order) in (0..).zip(games) {
            let placing = |(place, &id)| Placing {
                player: Some(Player { id: UserId(id), name: Name::new("A"), handle: None }),
                place,
                presence: Presence::Stayed,
            };
            table.record(
                GameId::new(Time(0), number),
                &Vec::from_iter((1..).zip(*order).map(placing)),
            );
        }
        table
    }

    fn order(table: &Table) -> Vec<(i64, u32)> {
        table
            .standings()
            .iter()
            .map(|it| (it.player.map_or(0, |it| it.id.0), it.score.beaten))
            .collect()
    }

    #[test]
    fn a_tie_goes_to_wins_and_then_to_the_latest_game() {
        assert_eq!(order(&table(&[&[1, 2, 3], &[3, 2, 1]])), [(3, 2), (1, 2), (2, 2)]);
    }

    #[test]
    fn it_follows_voids_and_exclusions_and_an_erasure_moves_nobody() {
        let mut table = table(&[&[1, 2, 3], &[1, 3, 2], &[2, 3, 1]]);
        table.set_excluded(|player| player.0 == 1);
        assert_eq!(order(&table), [(2, 2), (3, 1)]);
        table.set_excluded(|_| false);
        table.void(GameId::new(Time(0), 1));
        assert_eq!(order(&table), [(2, 3), (1, 2), (3, 1)]);
        table.erase(UserId(2));
        assert_eq!(order(&table), [(0, 3), (1, 2), (3, 1)]);
    }
}
