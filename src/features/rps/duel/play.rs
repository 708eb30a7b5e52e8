//! A duel as it is stored, and each move in it. The round's throws are private to this file until
//! both are in.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Verb;
use crate::base::clock::MINUTE;
use crate::base::ids::UserId;
use crate::features::rps::entry;
use crate::features::rps::rules::{Match, Side, Terms, Throw, Variant};
use crate::features::scores::{Entry, Payout, Play, Withheld};
use crate::game::State;
use crate::ui::{Player, Viewer};

pub const TO_ACCEPT: Duration = MINUTE.saturating_mul(5);
const TO_THROW: Duration = MINUTE;

#[derive(Serialize, Deserialize)]
pub struct Duel {
    /// `None` is the empty side of an open challenge, or someone who deleted their data.
    pub players: [Option<Player>; 2],
    pub played: Match,
    secret: [Option<Throw>; 2],
    pub stage: Stage,
    /// A tournament's match, which each player sees privately.
    pub in_tournament: bool,
    /// Whether anyone could have taken it up.
    pub open_to_all: bool,
    /// Taken up so late that the challenger may have gone, and they have not thrown since.
    unnoticed: bool,
    pub payouts: [Payout; 2],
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
    const KIND: &'static str = "duel";

    fn players(&self) -> Vec<UserId> {
        self.players.iter().flatten().map(|player| player.id).collect()
    }

    fn viewers(&self) -> Vec<Viewer> {
        match self.in_tournament {
            true => self.players().into_iter().map(Viewer::Player).collect(),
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
    /// The challenge was declined or withdrawn.
    Dropped,
    Over(Option<Box<[Entry; 2]>>),
    /// The same match again, offered by whoever pressed.
    Rematch(Player, Terms),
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
    pub score: [u32; 2],
    pub threw: [bool; 2],
}

impl Duel {
    pub(super) fn new(players: [Option<Player>; 2], terms: Terms, in_tournament: bool) -> Duel {
        Duel {
            open_to_all: players[Side::Away].is_none(),
            in_tournament,
            unnoticed: false,
            players,
            played: Match::new(terms),
            secret: [None; 2],
            stage: if in_tournament { Stage::Playing } else { Stage::Challenge },
            payouts: Default::default(),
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

    pub fn report(&self) -> Report {
        let result = if let Stage::Over(ending) = self.stage { ending.result() } else { None };
        Report {
            winner: result.flatten().map(|side| side as usize),
            drawn: result == Some(None),
            score: self.played.score(),
            threw: self.secret.map(|throw| throw.is_some() || !self.played.rounds.is_empty()),
        }
    }

    /// `left` is the time until the deadline.
    pub(super) fn apply(
        &mut self,
        verb: Verb,
        by: &Player,
        left: Duration,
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
            Verb::Throw { round, throw } if round == self.played.round() && !over => {
                self.throw(side, throw, left)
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
                Ok(vec![Event::Rematch(opponent, terms)])
            }
            _ => Err(Refusal::Outdated(self.stage)),
        }
    }

    fn throw(&mut self, side: Side, throw: Throw, left: Duration) -> Result<Vec<Event>, Refusal> {
        if let Some(thrown) = self.secret[side] {
            return Err(Refusal::AlreadyThrew(self.played.terms.variant, thrown));
        }
        let mut events = Vec::new();
        self.secret[side] = Some(throw);
        self.unnoticed &= side == Side::Away;
        if self.stage == Stage::Challenge && side == Side::Away {
            (self.stage, self.unnoticed) = (Stage::Playing, left < TO_ACCEPT - TO_THROW);
            events.push(Event::Round(TO_THROW));
        }
        let [Some(home), Some(away)] = self.secret else {
            events.push(Event::Kept(throw));
            return Ok(events);
        };
        self.secret = [None; 2];
        self.played.rounds.push([home, away]);
        Ok(match self.played.verdict() {
            Some(verdict) => self.end(Ending::Played(verdict.winner())),
            None => vec![Event::Round(TO_THROW)],
        })
    }

    /// No events if it was over already.
    pub(super) fn time_out(&mut self) -> Vec<Event> {
        match (self.stage, self.secret) {
            (Stage::Over(_), _) => Vec::new(),
            (Stage::Challenge, _) => self.end(Ending::Expired),
            (Stage::Playing, [None, None]) => self.end(Ending::BothAbsent),
            (Stage::Playing, [None, _]) => self.end(Ending::Forfeited(Side::Home)),
            (Stage::Playing, [Some(_), _]) => self.end(Ending::Forfeited(Side::Away)),
        }
    }

    /// Ends it early: lost by `leaver` if it is under way, or else without a result.
    pub(super) fn stop(&mut self, leaver: Option<Side>) -> Vec<Event> {
        match (self.stage, leaver) {
            (Stage::Over(_), _) => Vec::new(),
            (Stage::Playing, Some(side)) => self.end(Ending::Left(side)),
            _ => self.end(Ending::CalledOff),
        }
    }

    fn end(&mut self, ending: Ending) -> Vec<Event> {
        self.stage = Stage::Over(ending);
        let (Some(winner), [Some(home), Some(away)]) = (ending.result(), &self.players) else {
            return vec![Event::Over(None)];
        };
        let unpaid = match ending {
            _ if self.played.terms.head_start.is_some() => Some(Withheld::HeadStart),
            _ if self.played.rounds.is_empty() && !self.in_tournament => {
                Some(Withheld::EarlyForfeit)
            }
            Ending::Forfeited(Side::Home) if self.unnoticed => Some(Withheld::Unnoticed),
            _ => None,
        };
        let entry =
            |(side, player)| entry(&self.played, side, player, winner, Play::Duel { unpaid });
        vec![Event::Over(Some(Box::new([(Side::Home, home), (Side::Away, away)].map(entry))))]
    }
}
