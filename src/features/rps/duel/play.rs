//! A duel as it is stored, and each move in it. The round's throws are private to this file until
//! both are in.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Deadline, TO_TURN_UP, Verb};
use crate::base::ids::UserId;
use crate::features::rps::entry;
use crate::features::rps::rules::{Match, Side, Terms, Throw, Variant};
use crate::features::scores::{Entry, Payout, Play, Withheld};
use crate::game::State;
use crate::game::fair::{self, Secret};
use crate::game::kinds::GameKind;
use crate::ui::{Player, Viewer};

/// Rounds that Proof covers.
const PROOFS: usize = 5;

#[derive(Serialize, Deserialize)]
pub struct Duel {
    /// `None` is the empty side of an open challenge, or someone who deleted their data.
    pub players: [Option<Player>; 2],
    pub played: Match,
    secret: [Option<Throw>; 2],
    pub stage: Stage,
    /// A tournament's match, which each player sees privately.
    pub in_tournament: bool,
    /// A tournament's last match, whose winner has nothing to go through to.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_final: bool,
    /// Whether anyone could have taken it up.
    pub open_to_all: bool,
    /// The challenger may have gone, after a late acceptance or an outage, and has not thrown since.
    pub(super) unnoticed: bool,
    pub payouts: [Payout; 2],
    #[serde(default)]
    pub deadline: Deadline,
    /// What the seal of the waiting throw is a hash of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sealed: Option<String>,
    /// The same for the latest decided rounds, newest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub revealed: Vec<String>,
    /// Who is to be pinged in a new message, until that is on show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calling: Option<Side>,
    /// The last round in which a tournament's player was called back to their match.
    #[serde(default)]
    called_back: usize,
    /// After a long outage, it waits for either player's throw.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_stalled: bool,
    /// In a rematch, the duels that each side has won before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier_wins: Option<[u32; 2]>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Challenge,
    Playing,
    Over(Ending),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Played out, with its winner unless drawn.
    Played(Option<Side>),
    /// This side let a deadline pass.
    Forfeited(Side),
    /// This side left the tournament.
    Left(Side),
    BothAbsent,
    Expired,
    Declined,
    Withdrawn,
    CalledOff,
}

impl Ending {
    /// `None` if the duel has no result; otherwise the winner, unless it was drawn.
    pub fn result(self) -> Option<Option<Side>> {
        match self {
            Ending::Played(winner) => Some(winner),
            Ending::Forfeited(side) | Ending::Left(side) => Some(Some(side.other())),
            _ => None,
        }
    }
}

impl State for Duel {
    const KIND: GameKind = GameKind::Duel;

    fn players(&self) -> Vec<UserId> {
        self.players.iter().flatten().map(|player| player.id).collect()
    }

    fn viewers(&self) -> Vec<Viewer> {
        match self.in_tournament {
            true => {
                let ping = self.calling.map(|_| Viewer::Channel);
                self.players().into_iter().map(Viewer::Player).chain(ping).collect()
            }
            false => vec![Viewer::Channel],
        }
    }

    fn counts_down(&self) -> bool {
        !self.in_tournament && !matches!(self.stage, Stage::Over(_))
    }
}

pub enum Event {
    /// A round begins, with this long to throw.
    Round(Duration),
    /// A throw waits for the other.
    Kept(Throw),
    /// A round had a winner, and the match goes on.
    Scored,
    /// Someone is to be pinged in a new message.
    Ping,
    /// The challenge was declined or withdrawn.
    Dropped,
    Over(Option<Box<[Entry; 2]>>),
    /// The same match again, offered by whoever pressed.
    Rematch {
        opponent: Player,
        terms: Terms,
        wins: [u32; 2],
    },
}

pub enum Refusal {
    NothingToDecline,
    NotYours([Option<Player>; 2]),
    NoSuchThrow,
    AlreadyThrew(Variant, Throw),
    NobodyToPlayAgain,
    Outdated(Stage),
}

/// What a viewer may know of one side's throw.
pub enum Hand {
    Empty,
    Hidden,
    Own(Throw),
}

/// How a tournament's match ended, by side: 0 for the player named first.
#[derive(Default)]
pub struct Report {
    pub winner: Option<usize>,
    pub drawn: bool,
    /// Nobody came back to it after an outage.
    pub is_abandoned: bool,
    pub score: [u32; 2],
    pub threw: [bool; 2],
    pub last_throws: Option<[Throw; 2]>,
}

impl Duel {
    pub(super) fn new(
        players: [Option<Player>; 2],
        terms: Terms,
        deadline: Deadline,
        in_tournament: bool,
    ) -> Duel {
        Duel {
            open_to_all: players[Side::Away].is_none(),
            in_tournament,
            is_final: false,
            unnoticed: false,
            players,
            played: Match::new(terms),
            secret: [None; 2],
            stage: if in_tournament { Stage::Playing } else { Stage::Challenge },
            payouts: Default::default(),
            deadline,
            sealed: None,
            revealed: Vec::new(),
            calling: None,
            called_back: 0,
            is_stalled: false,
            earlier_wins: None,
        }
    }

    pub(super) fn side_of(&self, player: UserId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.players[side].as_ref().is_some_and(|it| it.id == player))
    }

    pub(super) fn hand(&self, side: Side, viewer: Viewer) -> Hand {
        match (self.secret[side], viewer) {
            (None, _) => Hand::Empty,
            (Some(throw), Viewer::Player(id)) if self.side_of(id) == Some(side) => Hand::Own(throw),
            (Some(_), _) => Hand::Hidden,
        }
    }

    /// Of the throw that waits for the other.
    pub(super) fn seal(&self) -> Option<String> {
        self.sealed.as_deref().filter(|_| !matches!(self.stage, Stage::Over(_))).map(fair::seal)
    }

    /// The head-to-head score, with this duel if it is decided.
    pub(super) fn wins(&self) -> [u32; 2] {
        let mut wins = self.earlier_wins.unwrap_or_default();
        if let Some(side) = self.report().winner {
            wins[side] += 1;
        }
        wins
    }

    /// Whether this player could forfeit for not seeing that a new round has begun.
    pub(super) fn must_reach(&self, player: UserId) -> bool {
        self.stage == Stage::Playing
            && !self.is_stalled
            && self.played.round() > self.called_back.max(1)
            && self.side_of(player).is_some_and(|side| self.secret[side].is_none())
    }

    /// Pings a player whose private view is stuck on an earlier round, and gives them time.
    pub(super) fn call_back(&mut self, player: UserId) -> Vec<Event> {
        if !self.must_reach(player) {
            return Vec::new();
        }
        (self.calling, self.called_back) = (self.side_of(player), self.played.round());
        vec![Event::Round(TO_TURN_UP), Event::Ping]
    }

    /// Pings whoever has had no message to throw on, and gives them their time again.
    pub(super) fn restart_round(&mut self) -> Vec<Event> {
        if self.stage != Stage::Playing || self.is_stalled {
            return Vec::new();
        }
        self.calling = Side::BOTH.into_iter().find(|&side| self.secret[side].is_none());
        vec![Event::Round(self.deadline.round()), Event::Ping]
    }

    pub fn report(&self) -> Report {
        let result = if let Stage::Over(ending) = self.stage { ending.result() } else { None };
        Report {
            winner: result.flatten().map(|side| side as usize),
            drawn: result == Some(None),
            is_abandoned: self.is_stalled,
            score: self.played.score(),
            last_throws: self.played.rounds.last().copied(),
            threw: self.secret.map(|throw| throw.is_some() || !self.played.rounds.is_empty()),
        }
    }

    /// `left` is the time until the deadline.
    pub(super) fn apply(
        &mut self,
        verb: Verb,
        by: &Player,
        left: Duration,
        salt: &Secret,
    ) -> Result<Vec<Event>, Refusal> {
        let (open, over) = (self.open_to_all, matches!(self.stage, Stage::Over(_)));
        let side = match (self.side_of(by.id), &verb, self.stage) {
            (Some(side), ..) => side,
            (None, Verb::Throw { round: 1, .. }, Stage::Challenge) if open => Side::Away,
            (None, _, Stage::Challenge) if open => return Err(Refusal::NothingToDecline),
            // Whoever tries to take up a challenge that has lapsed should see that it has.
            (None, _, Stage::Over(Ending::Expired | Ending::Withdrawn)) if open => {
                return Err(Refusal::Outdated(self.stage));
            }
            (None, ..) => return Err(Refusal::NotYours(self.players.clone())),
        };
        self.players[side] = Some(by.clone());
        match verb {
            Verb::Throw { throw, .. } if !self.played.terms.variant.has(throw) => {
                Err(Refusal::NoSuchThrow)
            }
            Verb::Throw { round, throw } if self.is_stalled && !over => {
                self.is_stalled = false;
                let is_current = round == self.played.round() && self.secret[side].is_none();
                let mut events =
                    if is_current { self.throw(side, throw, left, salt)? } else { Vec::new() };
                // The other player cannot know that the clock runs again.
                if self.stage == Stage::Playing {
                    (self.calling, self.called_back) = (Some(side.other()), self.played.round());
                    events.extend([Event::Round(TO_TURN_UP), Event::Ping]);
                }
                Ok(events)
            }
            Verb::Throw { round, throw } if round == self.played.round() && !over => {
                self.throw(side, throw, left, salt)
            }
            Verb::Decline if self.stage == Stage::Challenge => {
                self.stage = Stage::Over(if side == Side::Away {
                    Ending::Declined
                } else {
                    Ending::Withdrawn
                });
                Ok(vec![Event::Dropped])
            }
            Verb::Rematch if over && !self.in_tournament => {
                let opponent =
                    self.players[side.other()].clone().ok_or(Refusal::NobodyToPlayAgain)?;
                let mut terms = self.played.terms;
                // A head start stays with the same person.
                if let (Side::Away, Some((favoured, _))) = (side, &mut terms.head_start) {
                    *favoured = favoured.other();
                }
                let wins = [side, side.other()].map(|side| self.wins()[side]);
                Ok(vec![Event::Rematch { opponent, terms, wins }])
            }
            _ => Err(Refusal::Outdated(self.stage)),
        }
    }

    fn throw(
        &mut self,
        side: Side,
        throw: Throw,
        left: Duration,
        salt: &Secret,
    ) -> Result<Vec<Event>, Refusal> {
        if let Some(thrown) = self.secret[side] {
            return Err(Refusal::AlreadyThrew(self.played.terms.variant, thrown));
        }
        let mut events = Vec::new();
        self.secret[side] = Some(throw);
        self.unnoticed &= side == Side::Away;
        self.calling.take_if(|called| *called == side);
        let (round, is_slow) = (self.deadline.round(), self.deadline.is_slow());
        if self.stage == Stage::Challenge && side == Side::Away {
            let is_late = !is_slow && left < self.deadline.challenge() - round;
            (self.stage, self.unnoticed) = (Stage::Playing, self.unnoticed || is_late);
            events.push(Event::Round(round));
        }
        let [Some(home), Some(away)] = self.secret else {
            let key = self.played.terms.variant.key(throw);
            self.sealed = Some(format!("{key}:{}", salt.reveal()));
            events.push(Event::Kept(throw));
            return Ok(events);
        };
        self.secret = [None; 2];
        self.played.rounds.push([home, away]);
        self.revealed.extend(self.sealed.take());
        self.revealed.drain(..self.revealed.len().saturating_sub(PROOFS));
        let mut events = match (self.played.verdict(), self.played.judge([home, away])) {
            (Some(verdict), _) => self.end(Ending::Played(verdict.winner())),
            (None, Some(_)) => vec![Event::Round(round), Event::Scored],
            (None, None) => vec![Event::Round(round)],
        };
        self.calling = is_slow.then_some(side.other());
        events.extend(is_slow.then_some(Event::Ping));
        Ok(events)
    }

    /// No events if it was over already.
    pub(super) fn time_out(&mut self) -> Vec<Event> {
        match (self.stage, self.secret) {
            (Stage::Over(_), _) => Vec::new(),
            _ if self.is_stalled => self.end(Ending::CalledOff),
            (Stage::Challenge, _) => self.end(Ending::Expired),
            (Stage::Playing, [None, None]) => self.end(Ending::BothAbsent),
            (Stage::Playing, [None, _]) => self.end(Ending::Forfeited(Side::Home)),
            (Stage::Playing, [Some(_), _]) => self.end(Ending::Forfeited(Side::Away)),
        }
    }

    /// Ends it early: lost by `leaver` if it is under way, or else without a result.
    pub(super) fn stop(&mut self, leaver: Option<Side>) -> Vec<Event> {
        self.is_stalled = false;
        match (self.stage, leaver) {
            (Stage::Over(_), _) => Vec::new(),
            (Stage::Playing, Some(side)) => self.end(Ending::Left(side)),
            _ => self.end(Ending::CalledOff),
        }
    }

    fn end(&mut self, ending: Ending) -> Vec<Event> {
        (self.stage, self.calling) = (Stage::Over(ending), None);
        let (Some(winner), [Some(home), Some(away)]) = (ending.result(), &self.players) else {
            return vec![Event::Over(None)];
        };
        let unpaid = match ending {
            _ if self.played.terms.head_start.is_some() => Some(Withheld::HeadStart),
            _ if self.played.rounds.is_empty() => Some(Withheld::EarlyForfeit),
            Ending::Forfeited(Side::Home) if self.unnoticed => Some(Withheld::Unnoticed),
            _ => None,
        };
        let entry =
            |(side, player)| entry(&self.played, side, player, winner, Play::Duel { unpaid });
        vec![Event::Over(Some(Box::new([(Side::Home, home), (Side::Away, away)].map(entry))))]
    }
}
