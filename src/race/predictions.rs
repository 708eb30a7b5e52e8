//! `/race predict`: one free guess at the winner.

use super::piece::Piece;
use super::rules::Seat;
use super::state::{Prediction, Race, Track};
use crate::chat::{Reply, Request, Result, UserId, count, quoted, refuse};
use crate::context::Context;
use crate::games;
use crate::scores::Payout;

/// They are all paid in the winning turn's transaction, which must stay short.
const MOST_PREDICTIONS: usize = 200;

impl Track {
    pub(super) async fn predict(
        &mut self,
        cx: &mut Context<'_>,
        request: &Request,
        typed: &str,
    ) -> Result<Reply> {
        let race = &mut self.game.state;
        if let Some(made) = race.predictions.iter().find(|made| made.player.id == request.player.id)
        {
            return refuse(format!(
                "You have backed {}, and there is one guess a race.",
                race.racers[made.seat.0].tag()
            ));
        }
        let Some(worth) = worth(race.field.progress(&self.board)) else {
            return refuse(
                "The leader has passed halfway, so predictions are closed. Guess earlier in the next race.",
            );
        };
        if race.predictions.len() >= MOST_PREDICTIONS {
            return refuse(format!(
                "This race has {MOST_PREDICTIONS} predictions, which is the limit. Guess in the next one."
            ));
        }
        let Some(seat) = find_racer(race, typed).filter(|&seat| race.field.is_racing(seat)) else {
            return refuse(format!(
                "Either nobody called {} can still win, or several can. Choose from the list that appears as you type.",
                quoted(typed)
            ));
        };
        race.predictions.push(Prediction {
            player: request.player.clone(),
            seat,
            worth,
            payout: Payout::default(),
        });
        let backed = race.racers[seat.0].tag();
        games::add_guest(cx, self.game.row.id, request.player.id).await?;
        self.game.save_unseen(cx).await?;
        Ok(Reply::note(format!(
            "🔮 You backed {backed}. If you're right, and two or more people race to the end, that pays {}.",
            count(worth, "point")
        )))
    }
}

/// `None` once predictions are closed. A point less for each sixth of the board that the leader has covered.
pub(super) fn worth(progress: f64) -> Option<i64> {
    Some(3 - (progress * 6.0) as i64).filter(|&worth| worth > 0)
}

/// Autocomplete gives the piece's emoji, but people also type a name, a piece's name or a mention.
fn find_racer(race: &Race, typed: &str) -> Option<Seat> {
    let typed = typed.trim();
    let name = typed.trim_start_matches('@').to_lowercase();
    let mut named = (0..race.racers.len())
        .filter(|&seat| race.racers[seat].name().raw().to_lowercase() == name);
    let by_piece = Piece::find(typed).and_then(|piece| race.holder(piece));
    by_piece
        .filter(|_| !typed.is_ascii())
        .or_else(|| named.next().filter(|_| named.next().is_none()).map(Seat))
        .or(by_piece)
        .or_else(|| race.seat_of(UserId(typed.trim_matches(['<', '@', '!', '>']).parse().ok()?)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn early_guesses_are_worth_more_and_halfway_closes_them() {
        let worths = [0.0, 0.16, 0.17, 0.34, 0.49, 0.5, 1.0].map(super::worth);
        assert_eq!(worths, [Some(3), Some(3), Some(2), Some(1), Some(1), None, None]);
    }
}
