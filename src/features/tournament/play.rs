//! A tournament as it is stored, and each move in it. A round is announced first; its duels, and
//! so its clocks, start only once the announcement is known to be on show.

use serde::{Deserialize, Serialize};

use super::lots::Lots;
use super::rules::{Bout, Bracket, Decision, MAX_ENTRANTS, Number};
use crate::base::clock::Time;
use crate::base::ids::{GameId, InteractionId, UserId};
use crate::features::rps::duel::Report;
use crate::features::rps::{Terms, Throw};
use crate::features::scores::Payout;
use crate::game::event_game::LineUp;
use crate::game::kinds::GameKind;
use crate::game::{HOSTS_TIME, Kicked, Placing, Presence, State};
use crate::ui::{Asker, Player};

#[derive(Serialize, Deserialize)]
pub struct Tournament {
    /// The host need not play.
    pub host: Option<Player>,
    pub terms: Terms,
    opened: Time,
    pub entrants: Vec<Entrant>,
    #[serde(default)]
    pub(super) kicked: Kicked,
    /// In an event, who may have a place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) line_up: Option<LineUp>,
    /// The throws that decided the final, the champion's first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) final_throws: Option<[Throw; 2]>,
    pub stage: Stage,
    pub bracket: Bracket,
    /// The duel of each bout in the current round. Empty until the round has been announced.
    pub duels: Vec<Option<GameId>>,
    /// `Some(0)` until the current round or the result has been announced. Schema 1 counted the
    /// tries here, from 1.
    announcing: Option<u32>,
    pub payout: Payout,
    /// An event's, which no entrant may start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hosted: bool,
    /// None of its matches has moved since a long outage.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_stalled: bool,
    /// `None` if it was stored under schema 1, which sealed nothing.
    #[serde(default)]
    lots: Option<Lots>,
}

impl State for Tournament {
    const KIND: GameKind = GameKind::Tournament;

    fn players(&self) -> Vec<UserId> {
        let entrants = self.entrants.iter().filter_map(|entrant| entrant.player.as_ref());
        let listed = self.line_up.iter().flat_map(|line_up| &line_up.order);
        entrants
            .chain(&self.host)
            .chain(listed)
            .map(|player| player.id)
            .chain(self.kicked.players())
            .collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entrant {
    /// `None` after `/privacy delete`.
    pub(super) player: Option<Player>,
    pub left: bool,
    threw: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Playing,
    Finished,
    Ended,
    Expired,
    TooFew,
}

pub enum Act {
    Join,
    Leave,
    Kick(UserId),
    /// With lots to draw, in case it has none of its own.
    Start(Lots),
    End,
}

pub enum Event {
    /// Its time to stand idle starts again.
    Stirred,
    /// A round or the result wants announcing.
    News,
    /// A match must end now, lost by whoever left if anyone did.
    StopMatch(GameId, Option<UserId>),
    Title,
    /// Someone used a power that goes in the moderation log.
    Moderated,
    Closed,
}

pub enum Refusal {
    AlreadyIn,
    Full,
    NotIn,
    StarterNotIn,
    HostsTimeUntil(Time),
    Hosted,
    TooFew,
    MayNotEnd,
    UnderWay,
    MayNotKick,
    MemberNotIn,
    WasKicked,
}

impl Entrant {
    fn new(player: &Player) -> Entrant {
        Entrant { player: Some(player.clone()), left: false, threw: false }
    }
}

impl Tournament {
    pub(super) fn new(host: &Player, terms: Terms, lots: Lots, now: Time) -> Tournament {
        let alone = Tournament::hosted(std::slice::from_ref(host), terms, lots, now);
        Tournament { host: Some(host.clone()), hosted: false, ..alone }
    }

    pub(super) fn hosted(field: &[Player], terms: Terms, lots: Lots, now: Time) -> Tournament {
        Tournament {
            host: None,
            hosted: true,
            is_stalled: false,
            terms,
            opened: now,
            entrants: field.iter().map(Entrant::new).collect(),
            kicked: Kicked::default(),
            line_up: None,
            final_throws: None,
            stage: Stage::Lobby,
            bracket: Bracket::default(),
            duels: Vec::new(),
            announcing: None,
            payout: Payout::default(),
            lots: Some(lots),
        }
    }

    pub(super) fn seal(&self) -> Option<String> {
        self.lots.as_ref().map(Lots::seal)
    }

    /// Once it is over, if there was a draw.
    pub(super) fn revealed_lots(&self) -> Option<&Lots> {
        self.lots.as_ref().filter(|_| self.round() > 0 && self.stage != Stage::Playing)
    }

    pub(super) fn number_of(&self, id: UserId) -> Option<Number> {
        (0..self.entrants.len()).map(Number).find(|&n| self.player(n).is_some_and(|it| it.id == id))
    }

    pub(super) fn player(&self, number: Number) -> Option<&Player> {
        self.entrants.get(number.0)?.player.as_ref()
    }

    /// An entrant's bout in the current round, and its index.
    pub(super) fn bout_of(&self, number: Number) -> Option<(usize, &Bout)> {
        self.bracket.current().iter().enumerate().find(|(_, bout)| bout.has(number))
    }

    /// The number of the current round, from 1; 0 in the lobby.
    pub(super) fn round(&self) -> u32 {
        self.bracket.rounds.len() as u32
    }

    /// What is waiting to be announced: a round by its number, or the result as 0.
    pub(super) fn news(&self) -> Option<u32> {
        self.announcing.map(|_| if self.stage == Stage::Finished { 0 } else { self.round() })
    }

    /// Keeps up with a player's current name.
    pub(super) fn update_name(&mut self, player: &Player) {
        let known =
            self.entrants.iter_mut().filter_map(|it| it.player.as_mut()).chain(&mut self.host);
        known.filter(|known| known.id == player.id).for_each(|known| known.clone_from(player));
    }

    pub(super) fn apply(&mut self, act: Act, by: &Asker, now: Time) -> Result<Vec<Event>, Refusal> {
        let (id, is_moderator) = (by.player.id, by.powers.is_organiser());
        let (is_in, is_host) =
            (self.number_of(id).is_some(), self.host.as_ref().is_some_and(|it| it.id == id));
        let hosts_time = now.left_of(HOSTS_TIME, self.opened);
        match act {
            Act::Join if is_in => Err(Refusal::AlreadyIn),
            Act::Join if self.kicked.has(id) => Err(Refusal::WasKicked),
            Act::Join if let Some(line_up) = &mut self.line_up => {
                line_up.arrive(&by.player).then_some(()).ok_or(Refusal::Full)?;
                self.reseat();
                Ok(vec![Event::Stirred])
            }
            Act::Join if self.entrants.len() >= MAX_ENTRANTS => Err(Refusal::Full),
            Act::Join => {
                self.entrants.push(Entrant::new(&by.player));
                Ok(vec![Event::Stirred])
            }
            Act::Leave => self.withdraw(id).ok_or(Refusal::NotIn),
            Act::Start(_) if self.hosted && !is_moderator => Err(Refusal::Hosted),
            // Once it has begun, a host could kick their way to the title.
            Act::Kick(_) if !(is_moderator || is_host && self.stage == Stage::Lobby) => {
                Err(Refusal::MayNotKick)
            }
            Act::Kick(member) => {
                let events = self.withdraw(member).ok_or(Refusal::MemberNotIn)?;
                self.kicked.add(member);
                Ok(events)
            }
            Act::Start(_) if !is_host && !is_moderator && !is_in => Err(Refusal::StarterNotIn),
            Act::Start(_) if !is_host && !is_moderator && !hosts_time.is_zero() => {
                Err(Refusal::HostsTimeUntil(now + hosts_time))
            }
            Act::Start(_) if self.entrants.len() < 2 => Err(Refusal::TooFew),
            Act::Start(spare) => Ok(self.start(spare, by.id)),
            Act::End if !is_host && !is_moderator => Err(Refusal::MayNotEnd),
            // Or a host who is losing could call it off.
            Act::End if !is_moderator && self.stage == Stage::Playing => Err(Refusal::UnderWay),
            Act::End => {
                // Even a host is logged once anyone else has joined.
                let logged = (!is_host || self.entrants.len() > usize::from(is_in))
                    .then_some(Event::Moderated);
                Ok(logged.into_iter().chain(self.call_off(Stage::Ended)).collect())
            }
        }
    }

    /// Gives an event's places to those whom its line-up names.
    fn reseat(&mut self) {
        if let Some(line_up) = &self.line_up {
            self.entrants = line_up.field().iter().map(Entrant::new).collect();
        }
    }

    pub(super) fn start(&mut self, mut spare: Lots, start: InteractionId) -> Vec<Event> {
        let lots = self.lots.as_mut().unwrap_or(&mut spare);
        lots.start = start;
        let numbers = lots.draw(self.entrants.len());
        (self.bracket, self.stage, self.line_up) = (Bracket::draw(&numbers), Stage::Playing, None);
        self.announce()
    }

    fn announce(&mut self) -> Vec<Event> {
        self.duels.clear();
        (self.announcing, self.is_stalled) = (Some(0), false);
        vec![Event::News]
    }

    /// Called when a match moves. If that ends a stall, the players of the others are pinged.
    pub(super) fn wake(&mut self) -> Vec<Event> {
        let pending = self.bracket.current().iter().filter(|bout| bout.decision.is_none());
        if !std::mem::take(&mut self.is_stalled) || pending.count() < 2 {
            return Vec::new();
        }
        self.announcing = Some(0);
        vec![Event::News]
    }

    /// Called when the news of `stage` is on show. If that is the news in hand, it gives the players
    /// of each bout that is still to be played.
    pub(super) fn announced(&mut self, stage: u32) -> Option<Vec<Option<[Player; 2]>>> {
        self.news().filter(|&news| news == stage)?;
        self.announcing = None;
        let pair = |bout: &Bout| match bout.sides.map(|side| self.player(side?).cloned()) {
            [Some(first), Some(second)] if bout.decision.is_none() => Some([first, second]),
            _ => None,
        };
        Some(self.bracket.current().iter().map(pair).collect())
    }

    /// Takes a player out. `None` if they were no longer in the running.
    pub(super) fn withdraw(&mut self, player: UserId) -> Option<Vec<Event>> {
        if let Some(line_up) = self.line_up.as_mut().filter(|it| it.has(player)) {
            line_up.remove(player);
            self.reseat();
            return Some(Vec::new());
        }
        let number = self.number_of(player)?;
        if self.stage == Stage::Lobby {
            self.entrants.remove(number.0);
            return Some(Vec::new());
        }
        let (index, bout) = self.bout_of(number).filter(|_| self.stage == Stage::Playing)?;
        let (pending, other_side) =
            (bout.decision.is_none(), usize::from(bout.sides[0] == Some(number)));
        if self.entrants[number.0].left || !(pending || bout.winner() == Some(number)) {
            return None;
        }
        self.entrants[number.0].left = true;
        match self.duels.get(index) {
            Some(&Some(duel)) => return Some(vec![Event::StopMatch(duel, Some(player))]),
            _ if pending => self.bracket.decide(index, Decision::Won(other_side), [0; 2]),
            _ => {}
        }
        Some(self.move_on())
    }

    /// Enters a finished match into the bracket. `spare` is as for [`Act::Start`].
    pub(super) fn settle(&mut self, index: usize, report: Report, spare: &Lots) {
        let Some(bout) = self.bracket.current().get(index).filter(|bout| bout.decision.is_none())
        else {
            return;
        };
        for (number, threw) in bout.sides.into_iter().flatten().zip(report.threw) {
            self.entrants[number.0].threw |= threw;
        }
        let lots = self.lots.as_ref().unwrap_or(spare);
        let [first, second] = bout.sides.map(|side| side.map(|it| lots.lot(self.round(), it)));
        let decision = match report.winner {
            Some(side) => Decision::Won(side),
            None if report.drawn => Decision::CoinToss(usize::from(second < first)),
            None => Decision::Nobody,
        };
        self.bracket.decide(index, decision, report.score);
        if let (1, Some(side), Some(throws)) =
            (self.bracket.current().len(), report.winner, report.last_throws)
        {
            let was_played_out = report.score[side] > self.terms.length.largest_head_start();
            self.final_throws = was_played_out.then_some([throws[side], throws[1 - side]]);
        }
    }

    /// Goes on to the next round or to the title, if the results allow.
    pub(super) fn move_on(&mut self) -> Vec<Event> {
        let moved = self.bracket.advance(|number| self.entrants[number.0].left);
        if !self.bracket.is_over() {
            return if moved { self.announce() } else { Vec::new() };
        }
        self.stage = Stage::Finished;
        [Event::Title, Event::Closed].into_iter().chain(self.announce()).collect()
    }

    /// Everyone by the round that they reached. Nobody has a place unless there is a champion.
    pub(super) fn placings(&self) -> Vec<Placing> {
        let Some(champion) = self.bracket.champion() else { return Vec::new() };
        let reached = |number| {
            self.bracket.rounds.iter().flatten().filter(|bout| bout.has(number)).count()
                + usize::from(number == champion)
        };
        let reached: Vec<_> = (0..self.entrants.len()).map(Number).map(reached).collect();
        let placing = |(entrant, own): (&Entrant, &usize)| Placing {
            player: entrant.player.clone(),
            place: reached.iter().filter(|&other| other > own).count() as u32 + 1,
            presence: match (entrant.threw, entrant.left) {
                (false, _) => Presence::Absent,
                (true, true) => Presence::Left,
                (true, false) => Presence::Stayed,
            },
        };
        self.entrants.iter().zip(&reached).map(placing).collect()
    }

    /// Takes out a player who is banned or being erased. If they are its host, an entrant takes over.
    pub(super) fn expel(&mut self, player: UserId) -> Vec<Event> {
        let mut events = self.withdraw(player).unwrap_or_default();
        if self.host.take_if(|host| host.id == player).is_some() {
            let present = self.entrants.iter().filter(|entrant| !entrant.left);
            self.host =
                present.filter_map(|entrant| entrant.player.clone()).find(|it| it.id != player);
            if self.host.is_none() && self.stage == Stage::Lobby {
                events = self.call_off(Stage::TooFew);
            }
        }
        events
    }

    /// For any deadline but that of a round whose matches are under way.
    pub(super) fn time_out(&mut self) -> Vec<Event> {
        match (self.stage, self.announcing) {
            (_, Some(1..)) => self.announce(),
            (Stage::Lobby | Stage::Playing, _) => self.call_off(Stage::Expired),
            _ => vec![Event::Closed],
        }
    }

    pub(super) fn call_off(&mut self, stage: Stage) -> Vec<Event> {
        (self.stage, self.announcing) = (stage, None);
        let matches = self.duels.drain(..).flatten().map(|duel| Event::StopMatch(duel, None));
        matches.chain([Event::Closed]).collect()
    }

    pub(super) fn erase(&mut self, player: UserId) {
        if let Some(number) = self.number_of(player) {
            self.entrants[number.0].player = None;
            if self.bracket.champion() == Some(number) {
                self.payout = Payout::default();
            }
        }
        self.kicked.erase(player);
    }
}
