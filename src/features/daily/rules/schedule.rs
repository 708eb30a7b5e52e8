//! Which rule falls on which day, known only to whoever holds the installation's secret.

use strum::VariantArray;

use super::pools::{Weekday, pool};
use super::{Opening, Rule};
use crate::features::scores::Day;
use crate::game::fair::Secret;

/// Weeks for which a rule rests. It can return after 63 days at the soonest.
const REST: usize = 8;
/// Draws that one signature provides, at two bytes each.
const DRAWS: usize = 16;

/// One audience's rules. Each server has its own, so nothing is learned by playing elsewhere first.
pub struct Schedule<'a> {
    pub secret: &'a Secret,
    pub audience: i64,
}

impl Schedule<'_> {
    /// Each week draws afresh among the weekday's rules that are not resting, so the order never
    /// comes round again. Replaying the draws since 1970 spares storing them.
    pub fn rule(&self, day: Day) -> Rule {
        // Day 0 was a Thursday.
        let since_monday = day.0.max(0) as usize + 3;
        let (week, weekday) = (since_monday / 7, since_monday % 7);
        let mut rules = pool(Weekday::VARIANTS[weekday]);
        let awake = rules.len() - REST;
        let draws = (0..).flat_map(|batch| self.draws(&format!("rule:{weekday}:{batch}")));
        for draw in draws.take(week + 1) {
            // The one drawn goes to the back, which wakes the one that has rested longest.
            rules[draw % awake..].rotate_left(1);
        }
        rules.swap_remove(awake + REST - 1)
    }

    /// Openings are dealt in turn, so two players share one only when all have been dealt.
    pub fn opening(&self, day: Day, rule: &Rule, players_before: usize) -> Opening {
        let first = self.draws(&format!("opening:{}", day.0))[0];
        Opening((first + players_before) % rule.openings())
    }

    fn draws(&self, purpose: &str) -> [usize; DRAWS] {
        let bytes = self.secret.sign(&format!("daily:{}:{purpose}", self.audience));
        std::array::from_fn(|at| u16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]).into())
    }
}
