//! A showdown's reveal: the leader's throw, and who beat it.

use super::Commentator;
use crate::features::race::board::{Board, Throw};
use crate::features::race::rules::Field;
use crate::features::rps::{self, Variant};
use crate::ui::{Words, say, some_of};

/// They look and read as in the game of their own.
impl Throw {
    fn classic(self) -> rps::Throw {
        rps::Throw(self as u8)
    }

    pub fn emoji(self) -> &'static str {
        Variant::Classic.emoji(self.classic())
    }

    pub fn name(self) -> Words {
        Variant::Classic.name(self.classic())
    }

    pub fn label(self) -> Words {
        Variant::Classic.labelled(self.classic())
    }
}

/// A line for the leader's throw, and one for each reward. Empty unless the last turn took throws.
/// `names` are by seat.
pub fn clash(board: &Board, field: &Field, names: &[Words]) -> Vec<Words> {
    let commentator = Commentator { board, field, track: field.track(board), names };
    let Some((clash, rules)) = field.clash().zip(commentator.track.showdown.as_ref()) else {
        return Vec::new();
    };
    let thrown = |seat| field.racer(seat)?.last.as_ref()?.thrown;
    let (who, throw) = (commentator.name(clash.leader), clash.throw.label());
    let mut lines = vec![match thrown(clash.leader).is_some_and(|it| it.random) {
        true => say!(tell_leader_dice, who = &who, throw),
        false => say!(tell_leader_threw, who = &who, throw),
    }];
    // The best placed are named first.
    let seats = field.standings(board).into_iter().map(|standing| standing.seat);
    let winners = seats.filter(|&seat| thrown(seat).is_some_and(|it| it.throw.beats(clash.throw)));
    let (winners, throw) =
        (some_of(winners.map(|seat| commentator.name(seat)), 32), clash.throw.counter().label());
    lines.extend(
        (!winners.is_blank()).then(|| say!(tell_beat, who = winners, throw, steps = rules.beat)),
    );
    let held = say!(tell_beat, who, throw = clash.throw.label(), steps = rules.hold);
    lines.extend((clash.is_held() && rules.hold > 0).then_some(held));
    lines
}
