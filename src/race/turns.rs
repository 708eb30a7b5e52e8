//! Turns, by hand and by the clock, and paying out when one ends the race.

use std::time::Duration;

use super::rules::{Field, Seat};
use super::state::{Closure, Pace, Stage, Track};
use crate::chat::{Request, Result, count, refuse};
use crate::context::Context;
use crate::fair::Dice;
use crate::games::{HOSTS_TIME, IDLE, Trouble, Unreadable};
use crate::scores::{self, Achievement, Entry, Outcome, Play};

const COMPANY_FOR_ONE: u32 = 3;
/// People in a race whose winner is the leader of the pack.
const PACK: u32 = 8;

impl Track {
    pub(super) async fn take_turn(
        &mut self,
        cx: &mut Context<'_>,
        request: &Request,
    ) -> Result<()> {
        self.require_racer(request)?;
        let race = &self.game.state;
        if race.stage == Stage::Lobby {
            self.start(cx, request)?;
        } else if let wait = (race.since + race.cooldown()).since(cx.now)
            && !wait.is_zero()
        {
            let (turn, seconds) =
                (race.field.turn(), count(wait.as_millis().div_ceil(1000), "second"));
            return refuse(format!(
                "Turn {turn} was just taken. The cooldown is shared by the channel: try again in {seconds}."
            ));
        }
        self.play_turn(cx).await
    }

    fn require_racer(&self, request: &Request) -> Result<()> {
        let race = &self.game.state;
        match race.seat_held_by(request.player.id) {
            Some(_) => Ok(()),
            None if race.stage == Stage::Lobby => {
                refuse("Only racers can start the race. Press **Join** first.")
            }
            None => refuse(
                "Only racers can do that. Guess the winner with `/race predict`, and join the next race.",
            ),
        }
    }

    fn start(&mut self, cx: &Context, request: &Request) -> Result<()> {
        let race = &mut self.game.state;
        let anyone_from = race.since + HOSTS_TIME;
        if race.host != Some(request.player.id) && cx.now < anyone_from {
            return refuse(format!(
                "For now only the host can start the race. Any racer can start it {}.",
                anyone_from.relative()
            ));
        }
        if race.racers.len() == 1 {
            if race.options.computers == Some(0) {
                return refuse(
                    "A race needs two pieces, and this one was opened with `computers:0`. Wait for someone to join.",
                );
            }
            race.add_computers(COMPANY_FOR_ONE);
        }
        race.field = Field::new(&self.board, race.racers.len());
        race.stage = Stage::Running;
        race.start = Some(request.id);
        Ok(())
    }

    async fn play_turn(&mut self, cx: &mut Context<'_>) -> Result<()> {
        self.roll()?;
        self.game.state.since = cx.now;
        if self.game.state.field.is_over() {
            return self.finish(cx).await;
        }
        self.wind_clock(cx);
        self.game.save(cx).await
    }

    /// Lets the computers run to the finish, so that leaving a losing race still counts as a loss.
    pub(super) async fn play_out(&mut self, cx: &mut Context<'_>) -> Result<()> {
        while !self.game.state.field.is_over() {
            self.roll()?;
        }
        self.finish(cx).await
    }

    fn roll(&mut self) -> Result<()> {
        let race = &mut self.game.state;
        let dice =
            Dice { seed: &race.seed, start: race.start.ok_or(Unreadable(self.game.row.id))? };
        let turn = race.field.turn() + 1;
        let mut counters = vec![0; race.racers.len()];
        let mut faces = vec![String::new(); race.racers.len()];
        race.field.play_turn(&self.board, &mut |Seat(seat)| {
            let face = dice.roll(seat + 1, turn, &mut counters[seat]);
            faces[seat].push(char::from(b'0' + face));
            face
        });
        race.rolls.push(faces.join(" "));
        Ok(())
    }

    /// The time between turns, while they take themselves.
    fn auto(&self) -> Option<Duration> {
        let race = &self.game.state;
        let seconds = race
            .options
            .auto
            .filter(|_| race.stage == Stage::Running && race.pace == Pace::Playing)?;
        Some(Duration::from_secs(seconds.into()))
    }

    fn wind_clock(&mut self, cx: &Context) {
        self.game.row.due = Some(cx.now + self.auto().unwrap_or(IDLE));
    }

    pub(super) async fn set_pace(
        &mut self,
        cx: &mut Context<'_>,
        request: &Request,
        pace: Pace,
    ) -> Result<()> {
        if !request.powers.manage_messages {
            self.require_racer(request)?;
        }
        self.game.state.pace = pace;
        self.wind_clock(cx);
        self.game.save(cx).await
    }

    pub async fn deadline(mut self, cx: &mut Context<'_>) -> Result<()> {
        match self.auto() {
            Some(_) => self.play_turn(cx).await,
            None => self.close(cx, Closure::Idle).await,
        }
    }

    /// Stops a race from running on where nobody can see it.
    pub async fn trouble(mut self, cx: &mut Context<'_>, trouble: Trouble) -> Result<()> {
        match trouble {
            Trouble::ChannelGone => self.close(cx, Closure::ChannelGone).await,
            Trouble::Forbidden if self.auto().is_some() => {
                self.game.state.pace = Pace::Blocked;
                self.wind_clock(cx);
                self.game.save_unseen(cx).await
            }
            Trouble::Forbidden => Ok(()),
        }
    }

    async fn finish(&mut self, cx: &mut Context<'_>) -> Result<()> {
        self.game.row.close();
        let race = &mut self.game.state;
        race.stage = Stage::Finished;
        let mut people = race.field.standings(&self.board);
        people.retain(|standing| !race.racers[standing.seat.0].is_computer());

        // An excluded account is beaten for nothing, or it could still be used to feed another.
        let mut rivals = Vec::new();
        for standing in &people {
            match (self.game.row.place.server, race.racers[standing.seat.0].player()) {
                (Some(server), Some(player))
                    if scores::is_excluded(cx, server, player.id).await? => {}
                _ => rivals.push(standing),
            }
        }
        let stayed = rivals.iter().filter(|rival| !race.racers[rival.seat.0].left).count();

        let (field, headcount) = (race.racers.len() as u32, rivals.len() as u32);
        let mut race_pays = false;
        for standing in &people {
            let racer = &mut race.racers[standing.seat.0];
            let Some(player) = racer.player() else { continue };
            let won = race.field.winner() == Some(standing.seat);
            // Whoever left beat nobody, not even those who left before them.
            let beaten =
                rivals.iter().filter(|other| !racer.left && other.place > standing.place).count()
                    as u32;
            let play = Play::Race { place: standing.place, field, beaten, people: headcount };
            let mut entry = Entry::new(player, Outcome::win_if(won), play);
            if won && headcount >= PACK {
                entry.feats.push(Achievement::LeaderOfThePack);
            }
            racer.payout = scores::record(cx, &self.game.row, entry).await?;
            // A walkover can be arranged, and so foretold.
            race_pays |= stayed > 1 && racer.payout.counted();
        }
        for prediction in &mut race.predictions {
            let outcome = Outcome::win_if(race.field.winner() == Some(prediction.seat));
            let entry = Entry::new(
                &prediction.player,
                outcome,
                Play::Prediction { worth: prediction.worth, race_pays },
            );
            prediction.payout = scores::record(cx, &self.game.row, entry).await?;
        }
        self.game.save(cx).await
    }
}
