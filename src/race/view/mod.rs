//! How a race looks: the lobby, a turn, the result, and one racer's place in it.

mod proof;

use super::commentary::{commentary, position};
use super::picture::RacePicture;
use super::predictions::worth;
use super::rules::{MAX_RACERS, Standing};
use super::state::{Closure, Pace, Race, Racer, Stage, Track};
use crate::chat::{
    Attachment, Button, Message, Reply, Result, Style, Tone, Upkeep, UserId, Viewer, count,
    fit_names, literal, medal, ordinal, refuse,
};
use crate::fair;
use crate::games::{IDLE, State};

/// The most racers listed during a race: what fits a phone above the picture.
const LISTED: usize = 10;
const LISTED_OF_MANY: usize = 6;
const PROPHETS_LISTED: usize = 5;

impl Track {
    pub fn show(&self) -> Message {
        let (row, race) = (&self.game.row, &self.game.state);
        let (heading, lines, tone) = match race.stage {
            Stage::Lobby => ("Lobby".to_owned(), self.lobby(), Tone::Playing),
            Stage::Running => {
                (format!("Turn {}", race.field.turn()), self.running(), Tone::Playing)
            }
            Stage::Finished => {
                (format!("Turn {} · Finish", race.field.turn()), self.finished(), Tone::Won)
            }
            Stage::Closed(closure) => ("Closed".to_owned(), vec![closed(closure)], Tone::Quiet),
        };
        let picture = RacePicture {
            board: self.board.clone(),
            field: race.field.clone(),
            figures: race.racers.iter().map(|racer| racer.figure.clone()).collect(),
        };
        Message {
            footer: format!("Game {} · Seal {}", row.id, fair::seal(race.seed.reveal())),
            tone,
            attachment: (row.open || race.start.is_some()).then(|| Attachment::picture(picture)),
            rows: vec![self.buttons()],
            shows: row.showing(Viewer::Channel, Upkeep::Live),
            ..Message::card(format!("🏁 {} · {heading}", literal(self.board.title())), &lines)
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let race = &self.game.state;
        let id = |verb| format!("{}:{verb}:{}", Race::KIND, self.game.row.id);
        let turn = |label| {
            Button::new(label, Style::Main, format!("{}:{}", id("turn"), race.field.turn()))
        };
        let plain = |label, verb| Button::new(label, Style::Plain, id(verb));
        let mut buttons = match (race.stage, race.options.auto.map(|_| race.pace)) {
            (Stage::Lobby, _) => {
                return vec![
                    Button::new("Join", Style::Main, id("join")),
                    plain("Leave", "leave"),
                    turn("Start"),
                ];
            }
            (Stage::Running, None) => vec![turn("Take turn")],
            (Stage::Running, Some(Pace::Playing)) => {
                vec![turn("Take turn"), plain("Pause", "pause")]
            }
            (Stage::Running, Some(_)) => vec![turn("Take turn"), plain("Resume", "resume")],
            _ => vec![Button::new("Race again", Style::Main, id("again")), plain("Proof", "proof")],
        };
        if race.racers.len() > LISTED && !matches!(race.stage, Stage::Closed(_)) {
            buttons.push(plain("Where am I?", "where"));
        }
        buttons
    }

    fn lobby(&self) -> Vec<String> {
        let race = &self.game.state;
        let mut lines = vec![literal(self.board.about())];
        lines.extend(
            race.options
                .auto
                .map(|seconds| format!("Once started, it takes a turn every {seconds} seconds.")),
        );
        let start = match (race.racers.len(), race.options.computers) {
            (1, Some(0)) => "It can start once someone does.",
            (1, _) => "Starting alone brings in three computers.",
            _ => "The host presses **Start**, or after two minutes any racer.",
        };
        lines.push(format!("\nPress **Join** to race. {start}"));
        lines.push("`/race join` picks your piece, and `/race predict` backs a winner.".to_owned());
        lines.push(format!("\n**{}** of at most {MAX_RACERS}", count(race.racers.len(), "racer")));
        lines.extend(fit_names(|length| {
            let is_host =
                |racer: &Racer| racer.player().is_some_and(|player| Some(player.id) == race.host);
            race.racers
                .iter()
                .map(|racer| racer.short_tag(length) + if is_host(racer) { " · host" } else { "" })
                .collect()
        }));
        lines
    }

    fn running(&self) -> Vec<String> {
        let race = &self.game.state;
        let mut lines = self.turn_report();
        lines.push(String::new());
        if race.people_present().count() > 1 && worth(race.field.progress(&self.board)).is_some() {
            lines.push(format!(
                "🔮 `/race predict` is open until halfway: {} so far.",
                count(race.predictions.len(), "prediction")
            ));
        }
        lines.extend(race.options.auto.map(|seconds| match race.pace {
            Pace::Playing => format!("▶️ A turn every {seconds} seconds."),
            Pace::Paused => format!("⏸️ Paused. Unless it goes on, the race closes {}.", self.game.row.countdown()),
            Pace::Blocked => "⏸️ Paused: to take turns by myself I need the View Channel and Send Messages permissions here. **Take turn** still works.".to_owned(),
        }));
        lines
    }

    fn finished(&self) -> Vec<String> {
        let race = &self.game.state;
        let winner = race.field.winner();
        let mut lines: Vec<_> = winner
            .map(|seat| format!("🏆 {} wins the race!", race.racers[seat.0].tag()))
            .into_iter()
            .collect();
        lines.extend(self.turn_report());
        lines.push(String::new());

        let prophets: Vec<_> =
            race.predictions.iter().filter(|made| Some(made.seat) == winner).collect();
        for made in prophets.iter().take(PROPHETS_LISTED) {
            lines.push(format!(
                "🔮 {} predicted it: {}",
                made.player.name,
                made.payout.summary().unwrap_or_default()
            ));
        }
        if prophets.is_empty() && !race.predictions.is_empty() {
            lines.push("🔮 Nobody saw that coming.".to_owned());
        } else if prophets.len() > PROPHETS_LISTED {
            lines.push(format!("🔮 So did {} more.", prophets.len() - PROPHETS_LISTED));
        }
        lines.extend(
            race.racers.iter().filter_map(|racer| racer.payout.announcement(&racer.name())),
        );
        lines
            .extend(prophets.iter().filter_map(|made| made.payout.announcement(&made.player.name)));
        lines
    }

    /// The commentary, then the standings or the head of them.
    fn turn_report(&self) -> Vec<String> {
        let race = &self.game.state;
        let names: Vec<_> = race.racers.iter().map(Racer::tag).collect();
        let mut lines = commentary(&self.board, &race.field, &names);
        lines.push(String::new());
        let standings = race.field.standings(&self.board);
        let listed = if standings.len() > LISTED { LISTED_OF_MANY } else { standings.len() };
        lines.extend(standings[..listed].iter().map(|standing| self.standing_line(standing)));
        if standings.len() > listed {
            lines.push(format!(
                "…and {} more. Press **Where am I?** for your place.",
                standings.len() - listed
            ));
        }
        lines
    }

    fn standing_line(&self, standing: &Standing) -> String {
        let race = &self.game.state;
        let racer = &race.racers[standing.seat.0];
        let paid =
            racer.payout.summary().map(|summary| format!(" · {summary}")).unwrap_or_default();
        // Medals wait for the finish: mid-race, beside the pieces, they are one emoji too many.
        let place = if race.stage == Stage::Finished {
            medal(standing.place)
        } else {
            ordinal(standing.place)
        };
        format!(
            "{place} {} · {}{paid}",
            racer.tag(),
            position(&self.board, &race.field, standing.seat)
        )
    }

    /// The asker's own line, between those of their neighbours.
    pub(super) fn whereabouts(&self, player: UserId) -> Result<Reply> {
        let race = &self.game.state;
        let standings = race.field.standings(&self.board);
        let Some(index) =
            standings.iter().position(|standing| Some(standing.seat) == race.seat_of(player))
        else {
            return refuse("You're not in this race. Join the next one with `/race join`.");
        };
        let place = ordinal(standings[index].place);
        let mut lines = vec![format!(
            "After turn {} you are **{place}** of {}.",
            race.field.turn(),
            standings.len()
        )];
        for (nearby, standing) in
            standings.iter().enumerate().filter(|(nearby, _)| nearby.abs_diff(index) <= 1)
        {
            lines.push(self.standing_line(standing) + if nearby == index { " 👈" } else { "" });
        }
        Ok(Reply::note(lines.join("\n")))
    }
}

fn closed(closure: Closure) -> String {
    let why = match closure {
        Closure::Ended => "This race was ended".to_owned(),
        Closure::Idle => {
            format!("Nothing happened for {} minutes, so this race has closed", IDLE.as_secs() / 60)
        }
        Closure::Deserted => "Everyone left, so this race has closed".to_owned(),
        Closure::ChannelGone => "Its channel is gone, so this race has closed".to_owned(),
    };
    format!("{why}, without a result.")
}
