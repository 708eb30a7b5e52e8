//! How a race looks: its message and buttons, a turn, and one racer's place in it.

mod finish;
mod lobby;
mod menus;
mod notes;
mod odds;
mod proof;
mod showdown;

use super::LoadedRace;
use super::command::Verb;
use super::commentary::{commentary, position};
use super::picture::{Cropped, RacePicture};
use super::play::{Closure, Driver, Pace, Racer, Stage, Thinking, worth};
use super::rules::Standing;
use crate::game::IDLE;
use crate::ui::{
    Attachment, Button, Message, Ping, Player, Refresh, Reply, Result, Style, Viewer, Words,
    ordinal, refuse, say, small, words,
};

/// The most racers listed during a race: what fits a phone above the picture.
const LISTED: usize = 5;
const LISTED_OF_MANY: usize = 3;
/// The most racers that fit in one row beneath the track. In a bigger field, they ask for their place.
const PICTURED: usize = 17;

impl Racer {
    pub fn name(&self) -> Words {
        match self.driver {
            Driver::Computer => {
                Words::character(say!(computer_racer, piece = self.figure.piece.name()))
            }
            _ => Words::player_or_deleted(self.player()),
        }
    }

    /// Piece, name and label. No line breaks between the piece and the name.
    pub fn tag(&self) -> Words {
        let label =
            self.figure.label.as_ref().map(|label| Words::signs(format_args!(" ({label})")));
        words![self.figure.piece.emoji(), "\u{a0}", self.name(), label]
    }
}

impl LoadedRace {
    pub fn show(&self) -> Message {
        let (row, race, turn) = (&self.game.row, &self.game.state, self.game.state.field.turn());
        let (stage, message) = match race.stage {
            Stage::Lobby => (say!(lobby_racers, racers = race.racers.len()), self.lobby()),
            Stage::Running => (say!(stage_turn, turn), self.running()),
            Stage::Finished => (say!(stage_finish), self.finished()),
            Stage::Closed(closure) => (say!(stage_closed), self.closed(closure)),
        };
        let ping =
            (!race.calling.is_empty()).then(|| Ping::to(race.calling.clone(), say!(call_back)));
        let refresh = if ping.is_some() { Refresh::Announce(race.calls) } else { row.refresh() };
        let title = words!["🏁 ", self.board.shown_title(), " · ", stage];
        row.screen(
            Viewer::Channel,
            refresh,
            Message { title, ping, footer: row.footer(), ..message },
        )
    }

    fn button(&self, label: Words, style: Style, verb: Verb) -> Button {
        Button::new(label, style, verb.on(self.game.row.id))
    }

    fn plain(&self, label: Words, verb: Verb) -> Button {
        self.button(label, Style::Plain, verb)
    }

    fn picture(&self, has_standings: bool) -> Option<Attachment> {
        let race = &self.game.state;
        let figures = race.racers.iter().map(|racer| racer.figure.clone()).collect();
        let picture = RacePicture { board: self.board.clone(), field: race.field.clone(), figures };
        Some(Attachment::picture(Cropped { picture, has_standings }))
    }

    fn tags(&self) -> Vec<Words> {
        self.game.state.racers.iter().map(Racer::tag).collect()
    }

    /// Nobody is paid for predicting a race of one person.
    fn predict_button(&self) -> Option<Button> {
        let race = &self.game.state;
        let is_open =
            race.people_present().count() > 1 && worth(race.field.progress(&self.board)).is_some();
        is_open.then(|| self.plain(say!(button_predict), Verb::Predict))
    }

    fn running(&self) -> Message {
        let (race, when) = (&self.game.state, self.game.row.deadline());
        let is_showdown = self.showdown().is_some();
        let mut lines = if is_showdown { self.call_for_throws() } else { self.turn_report() };
        lines.extend(match (race.pace, race.options.auto) {
            (Pace::Playing, Some(seconds)) if !is_showdown => {
                Some(small(say!(race_playing, seconds)))
            }
            (Pace::Playing, _) => None,
            (Pace::Paused, _) => Some(small(say!(race_paused, when))),
            (Pace::Stalled, _) => Some(small(say!(stalled, when))),
            (Pace::Blocked, _) => Some(small(say!(race_blocked))),
        });
        let mut main = self.throw_buttons(|after, throw| Verb::Throw { after, throw });
        let (turn, mut lesser) = (Verb::Turn { after: race.field.turn() }, Vec::new());
        if !is_showdown {
            main.push(self.button(say!(button_take_turn), Style::Main, turn));
            lesser.extend(
                (race.racers.len() > LISTED).then(|| self.plain(say!(button_where), Verb::Where)),
            );
        } else if race.thinking == Some(Thinking::Over) && race.count().people != 1
            || race.pace == Pace::Blocked
        {
            lesser.push(self.plain(say!(button_take_turn), turn));
        }
        lesser.extend(
            (is_showdown && race.lone_person().is_none())
                .then(|| self.plain(say!(button_odds), Verb::Odds)),
        );
        lesser.extend(race.options.auto.map(|_| match race.pace {
            Pace::Playing => self.plain(say!(button_pause), Verb::Pause),
            _ => self.plain(say!(button_resume), Verb::Resume),
        }));
        // Beside My odds and Pause, it would take a third line on a phone.
        lesser
            .extend(self.predict_button().filter(|_| !is_showdown || race.options.auto.is_none()));
        lesser.push(self.plain(say!(button_proof), Verb::Proof));
        // One row wraps into fewer lines than two, but holds only five.
        let rows = if main.len() + lesser.len() > 5 {
            vec![main, lesser]
        } else {
            vec![[main, lesser].concat()]
        };
        // A call's mentions take the picture's room.
        let attachment = self
            .picture(!is_showdown && race.racers.len() <= PICTURED)
            .filter(|_| race.calling.len() <= LISTED);
        Message { body: Words::join(lines, "\n"), attachment, rows, ..Message::default() }
    }

    /// The commentary, and then the standings or the head of them.
    fn turn_report(&self) -> Vec<Words> {
        let race = &self.game.state;
        let (mut told, standings) = (
            commentary(&self.board, &race.field, &self.tags()).into_iter(),
            race.field.standings(&self.board),
        );
        let (listed, more_told) =
            if standings.len() > LISTED { (LISTED_OF_MANY, 0) } else { (LISTED, 1) };
        let mut lines = Vec::from_iter(told.next());
        lines.extend(
            told.take(more_told)
                .chain(standings.iter().take(listed).map(|it| self.standing_line(it)))
                .map(small),
        );
        lines
    }

    fn standing_line(&self, standing: &Standing) -> Words {
        let race = &self.game.state;
        words![
            ordinal(standing.place),
            " ",
            race.racers[standing.seat.0].tag(),
            " · ",
            position(&self.board, &race.field, standing.seat)
        ]
    }

    /// The asker's own line, between those of their neighbours.
    pub(super) fn whereabouts(&self, player: &Player) -> Result<Reply> {
        let race = &self.game.state;
        let (standings, seat) = (race.field.standings(&self.board), race.seat_of(player.id));
        let Some(index) = standings.iter().position(|standing| Some(standing.seat) == seat) else {
            refuse!(race_no_place)
        };
        let (turn, place) = (race.field.turn(), ordinal(standings[index].place));
        let mut lines = vec![say!(race_your_place, turn, place, racers = standings.len())];
        for (nearby, standing) in
            standings.iter().enumerate().filter(|(nearby, _)| nearby.abs_diff(index) <= 1)
        {
            lines.push(words![
                self.standing_line(standing),
                if nearby == index { " 👈" } else { "" }
            ]);
        }
        Ok(Reply::note(Words::join(lines, "\n")))
    }

    fn closed(&self, closure: Closure) -> Message {
        let body = match closure {
            Closure::Ended => say!(race_ended),
            Closure::Idle => say!(race_idle, minutes = IDLE.as_secs() / 60),
            Closure::Deserted => say!(race_deserted),
            Closure::TooFew => say!(lobby_too_few),
            Closure::ChannelGone => say!(race_channel_gone),
        };
        let again = self.button(say!(button_race_again), Style::Main, Verb::Again);
        let rows = vec![vec![again, self.plain(say!(button_proof), Verb::Proof)]];
        Message {
            body,
            attachment: self.game.state.start.and(self.picture(true)),
            rows,
            ..Message::default()
        }
    }
}
