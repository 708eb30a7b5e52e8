//! Predictions: one free guess at the winner.

use super::{Decision, Event, Prediction, Race, Refusal};
use crate::base::ids::UserId;
use crate::features::race::board::Board;
use crate::features::race::rules::Seat;
use crate::features::scores::Payout;
use crate::ui::Player;

/// They are all paid in the winning turn's transaction, which must stay short.
pub const MOST_PREDICTIONS: usize = 200;

impl Race {
    /// What a right guess would pay.
    pub fn may_predict(&self, board: &Board, player: UserId) -> Result<i64, Refusal> {
        if let Some(made) = self.predictions.iter().find(|made| made.player.id == player) {
            return Err(Refusal::AlreadyBacked(self.racers[made.seat.0].clone().into()));
        }
        let worth = worth(self.field.progress(board)).ok_or(Refusal::PastHalfway)?;
        if self.predictions.len() >= MOST_PREDICTIONS {
            return Err(Refusal::TooManyPredictions);
        }
        Ok(worth)
    }

    /// The seat of the piece with this key, if it can still win.
    pub fn seat_with(&self, piece: &str) -> Result<Seat, String> {
        let mut racing = self.field.racing().map(|(seat, _)| seat);
        racing.find(|seat| self.racers[seat.0].figure.piece.key() == piece).ok_or(piece.to_owned())
    }

    pub(super) fn predict(
        &mut self,
        board: &Board,
        player: &Player,
        guess: Result<Seat, String>,
    ) -> Decision {
        let worth = self.may_predict(board, player.id)?;
        let seat = guess.map_err(Refusal::NoSuchRacer)?;
        self.predictions.push(Prediction {
            player: player.clone(),
            seat,
            worth,
            payout: Payout::default(),
        });
        Ok(vec![Event::Backed { seat, worth }])
    }
}

/// `None` once predictions are closed. A point less for each sixth of the board that the leader has covered.
pub fn worth(progress: f64) -> Option<i64> {
    Some(3 - (progress * 6.0) as i64).filter(|&worth| worth > 0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn early_guesses_are_worth_more_and_halfway_closes_them() {
        let worths = [0.0, 0.16, 0.17, 0.34, 0.49, 0.5, 1.0].map(super::worth);
        assert_eq!(worths, [Some(3), Some(3), Some(2), Some(1), Some(1), None, None]);
    }
}
