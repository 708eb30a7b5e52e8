//! Getting out of a race: leaving, being kicked, being forgotten, and ending it for everyone.

use super::rules::{Field, Seat};
use super::state::{Closure, Driver, Stage, Track};
use crate::chat::{Player, Reply, Request, Result, UserId, refuse};
use crate::context::Context;
use crate::scores::Payout;
use crate::servers::log::{self, Deed};

impl Track {
    pub(super) async fn leave(
        &mut self,
        cx: &mut Context<'_>,
        request: &Request,
    ) -> Result<&'static str> {
        let Some(seat) = self.game.state.seat_held_by(request.player.id) else {
            return refuse("You're not in this race, so there is nothing to leave.");
        };
        let started = self.game.state.stage != Stage::Lobby;
        self.remove(cx, seat).await?;
        Ok(if started {
            "You left the race, which places you last."
        } else {
            "You left the lobby."
        })
    }

    pub(super) async fn kick(
        &mut self,
        cx: &mut Context<'_>,
        request: &Request,
        member: &Player,
    ) -> Result<Reply> {
        self.authorize(cx, request, Deed::Kick, Some(member)).await?;
        let Some(seat) = self.game.state.seat_held_by(member.id) else {
            return refuse(format!(
                "{} is not in this race. `/race board` shows who is.",
                member.name
            ));
        };
        self.game.state.kicked.push(member.id);
        self.remove(cx, seat).await?;
        Ok(Reply::note(format!("{} is out of the race.", member.name)))
    }

    pub(super) async fn end(&mut self, cx: &mut Context<'_>, request: &Request) -> Result<()> {
        self.authorize(cx, request, Deed::EndRace, None).await?;
        self.close(cx, Closure::Ended).await
    }

    /// A host who is losing to other people must not be able to call it off.
    async fn authorize(
        &self,
        cx: &mut Context<'_>,
        request: &Request,
        deed: Deed,
        subject: Option<&Player>,
    ) -> Result<()> {
        let race = &self.game.state;
        let contested = race.stage == Stage::Running && race.people_present().count() > 1;
        if race.host == Some(request.player.id) && !contested {
            Ok(())
        } else if request.powers.manage_messages {
            log::add(cx, request, deed, subject, Some(self.game.row.id)).await
        } else if contested {
            refuse(
                "Several people are racing, so that needs the Manage Messages permission. You can drop out with `/race leave`.",
            )
        } else {
            refuse(
                "Only the race's host, or someone with the Manage Messages permission, can do that.",
            )
        }
    }

    async fn remove(&mut self, cx: &mut Context<'_>, seat: Seat) -> Result<()> {
        let race = &mut self.game.state;
        if race.stage == Stage::Lobby {
            race.unseat(seat);
            race.field = Field::new(&self.board, race.racers.len());
        } else {
            race.racers[seat.0].left = true;
            race.field.retire(&self.board, seat);
        }
        if race.host.is_none_or(|host| race.seat_held_by(host).is_none()) {
            let heir = race.people_present().next().map(|player| player.id);
            race.host = heir;
        }
        if race.stage == Stage::Running && (race.field.is_over() || race.host.is_none()) {
            self.play_out(cx).await
        } else if race.host.is_none() {
            self.close(cx, Closure::Deserted).await
        } else {
            self.game.save(cx).await
        }
    }

    /// Erases a player. Their piece stays on a started race's board, so that others' places hold.
    pub async fn forget(mut self, cx: &mut Context<'_>, player: UserId) -> Result<()> {
        if let Some(seat) = self.game.state.seat_held_by(player).filter(|_| self.game.row.open) {
            self.remove(cx, seat).await?;
        }
        let race = &mut self.game.state;
        if let Some(seat) = race.seat_of(player) {
            let racer = &mut race.racers[seat.0];
            racer.driver = Driver::Deleted;
            racer.figure.label = None;
            racer.payout = Payout::default();
        }
        race.host = race.host.filter(|&host| host != player);
        race.kicked.retain(|&kicked| kicked != player);
        race.predictions.retain(|prediction| prediction.player.id != player);
        self.game.save(cx).await
    }
}
