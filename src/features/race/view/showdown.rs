//! How a showdown asks for throws: on the board for everyone, and privately for each racer.

use crate::base::ids::UserId;
use crate::features::race::LoadedRace;
use crate::features::race::board::{Showdown, Throw};
use crate::features::race::command::Verb;
use crate::features::race::commentary::{clash, commentary};
use crate::features::race::play::{Count, Pace, Stage, Thinking};
use crate::features::race::rules::Seat;
use crate::features::race::strategy::Reading;
use crate::ui::{
    Button, Message, Refresh, Style, Viewer, Words, ordinal, say, small, some_of, words,
};

impl LoadedRace {
    /// The rules of the coming turn, if it takes throws.
    pub(in crate::features::race) fn showdown(&self) -> Option<&Showdown> {
        let race = &self.game.state;
        race.field.showdown(&self.board).filter(|_| race.stage == Stage::Running)
    }

    /// The board's text: what just happened, whom to beat, and how long is left. Someone who races
    /// computers alone plays on the board, so it has their odds too.
    pub(super) fn call_for_throws(&self) -> Vec<Words> {
        let (race, Some(rules)) = (&self.game.state, self.showdown()) else { return Vec::new() };
        let (names, alone) =
            (self.tags(), race.lone_person().filter(|&seat| race.field.is_racing(seat)));
        let happened = clash(&self.board, &race.field, &names).into_iter().chain(commentary(
            &self.board,
            &race.field,
            &names,
        ));
        let mut lines: Vec<_> = match alone {
            Some(seat) => happened.take(1).chain([self.last_move(seat)]).map(small).collect(),
            None => happened.take(if race.racers.len() > 3 { 2 } else { 3 }).map(small).collect(),
        };
        lines.extend(self.leader_to_beat(rules, alone));
        lines.extend(
            alone
                .into_iter()
                .flat_map(|seat| Throw::ALL.map(|throw| small(self.odds(rules, seat, throw)))),
        );
        lines.extend(self.time_to_throw());
        if alone.is_none() && race.pace == Pace::Playing {
            lines.push(small(match race.count() {
                Count { thrown: 0, .. } => say!(showdown_how),
                Count { thrown, people, .. } => say!(showdown_thrown, thrown, people),
            }));
        }
        lines
    }

    fn time_to_throw(&self) -> Option<Words> {
        let race = &self.game.state;
        match race.thinking.filter(|_| race.pace == Pace::Playing)? {
            Thinking::Running | Thinking::Closing => {
                Some(say!(showdown_throw_by, when = self.game.row.deadline()))
            }
            Thinking::Over => Some(say!(showdown_throw)),
        }
    }

    /// Who leads, and which throw suits their square. Everyone sees that, so they may bluff.
    fn leader_to_beat(&self, rules: &Showdown, reader: Option<Seat>) -> Vec<Words> {
        let race = &self.game.state;
        let (leaders, Some(reading)) =
            (race.field.front_runners(&self.board), Reading::of(&self.board, &race.field))
        else {
            return Vec::new();
        };
        let (who, beat) =
            (some_of(leaders.iter().map(|seat| race.racers[seat.0].tag()), 32), rules.beat);
        // With a target of stars, those who share the lead can stand on different squares.
        let mut wanted = leaders.iter().map(|&seat| reading.wanted(seat));
        let suits = wanted.next().filter(|&first| wanted.all(|other| other == first));
        let hint = suits.map(|throw| {
            say!(showdown_hint, throw = throw.label(), counter = throw.counter().label())
        });
        match (&leaders[..], suits) {
            (&[seat], Some(throw)) if Some(seat) == reader => {
                vec![say!(showdown_you_lead, throw = throw.label())]
            }
            ([_], _) => [say!(showdown_leader, who, beat)].into_iter().chain(hint).collect(),
            _ => [say!(showdown_leaders, who, beat)].into_iter().chain(hint).collect(),
        }
    }

    pub(super) fn throw_buttons(&self, verb: fn(u32, Throw) -> Verb) -> Vec<Button> {
        let after = self.game.state.field.turn();
        let button = |throw: Throw| {
            self.button(throw.name(), Style::Main, verb(after, throw)).with_emoji(throw.emoji())
        };
        self.showdown().map_or(Vec::new(), |_| Throw::ALL.map(button).into())
    }

    /// A racer's private view. It follows the race from turn to turn and has buttons of its own, so
    /// that a whole race can be played on it and the board is not pushed up the channel.
    pub fn hand(&self, player: UserId) -> Message {
        let (race, mut rows) = (&self.game.state, Vec::new());
        let (seat, thrown) = (race.seat_of(player), race.own_throw(player));
        let mut lines = Vec::from_iter(
            seat.filter(|_| thrown.is_none()).map(|seat| small(self.last_move(seat))),
        );
        if let Some((rules, seat)) =
            self.showdown().zip(seat.filter(|&seat| race.field.is_racing(seat)))
        {
            lines.extend(self.leader_to_beat(rules, Some(seat)).into_iter().map(small));
            lines.push(self.squares_ahead(rules, seat));
            lines.extend(Throw::ALL.map(|throw| small(self.odds(rules, seat, throw))));
            lines.extend(
                thrown
                    .map(|throw| say!(showdown_you_threw, throw = throw.label()))
                    .or(self.time_to_throw()),
            );
            rows.push(self.throw_buttons(|after, throw| Verb::Hand { after, throw }));
        } else {
            let won = race
                .field
                .winner()
                .map(|winner| say!(race_won, racer = race.racers[winner.0].tag()));
            lines.push(won.unwrap_or(say!(showdown_nothing_to_throw)));
        }
        let refresh = if self.game.row.open { Refresh::Live } else { Refresh::None };
        let message = Message { rows, ..Message::note(Words::join(lines, "\n")) };
        self.game.row.screen(Viewer::Player(player), refresh, message)
    }

    fn last_move(&self, seat: Seat) -> Words {
        let field = &self.game.state.field;
        let standings = field.standings(&self.board);
        let place = standings.iter().find(|it| it.seat == seat).map_or(0, |it| it.place);
        let place = say!(
            race_your_place,
            turn = field.turn(),
            place = ordinal(place),
            racers = standings.len()
        );
        let thrown = field.racer(seat).and_then(|racer| racer.last.as_ref()?.thrown).map(|own| {
            let throw = own.throw.label();
            let told = if own.random {
                say!(showdown_you_missed, throw)
            } else {
                say!(showdown_you_chose, throw)
            };
            words![" ", told, (own.extra > 0).then(|| words![" 🎯 +", own.extra])]
        });
        // At the start of a cup's level, the last move was on another track.
        let (track, last) =
            (field.track(&self.board), field.racer(seat).and_then(|it| it.last.as_ref()));
        let jump = last
            .filter(|last| {
                !last.is_overshoot() && !track.is_home(last.landed) && field.level_turn() > 0
            })
            .and_then(|last| track.jump(track.square(last.landed)));
        words![place, thrown, jump.map(|jump| words![" ", track.emoji.of(jump)])]
    }
}
