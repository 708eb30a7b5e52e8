//! Running the rounds. Each is announced first; its duels, and so its clocks, start only once
//! the announcement is known to be on show.

use std::time::Duration;

use rand::RngExt;

use super::rules::{Decision, Number};
use super::{Stage, Tournament};
use crate::chat::{GameId, Reply, Request, Result, UserId, Viewer, refuse};
use crate::context::Context;
use crate::games::{self, Game, IDLE, Trouble};
use crate::rps::duel::{self, Duel};
use crate::scores::{self, Entry, Outcome, Play};

const ANNOUNCE_AGAIN: Duration = Duration::from_secs(30);
const MOST_TRIES: u32 = 5;

pub(super) fn announce(cx: &Context, game: &mut Game<Tournament>) {
    game.state.duels.clear();
    game.state.announcing = Some(1);
    game.row.due = Some(cx.now + ANNOUNCE_AGAIN);
}

/// Told that the announcement of `stage` (see [`Tournament::news`]) is on show.
pub async fn announced(
    cx: &mut Context<'_>,
    game: &mut Game<Tournament>,
    stage: u32,
) -> Result<()> {
    let tournament = &mut game.state;
    if tournament.news() != Some(stage) {
        return Ok(());
    }
    tournament.announcing = None;
    game.row.due = game.row.open.then_some(cx.now + IDLE);
    let mut duels = Vec::new();
    for bout in tournament.bracket.current() {
        duels.push(match bout.sides.map(|side| tournament.player(side?).cloned()) {
            [Some(first), Some(second)] if bout.decision.is_none() => {
                Some(duel::arrange(cx, &game.row, [first, second], tournament.terms).await?)
            }
            _ => None,
        });
    }
    tournament.duels = duels;
    game.save_unseen(cx).await
}

impl Tournament {
    /// What is waiting to be announced: a round by its number, or the result as 0.
    pub(super) fn news(&self) -> Option<u32> {
        self.announcing.map(|_| if self.stage == Stage::Finished { 0 } else { self.round() })
    }
}

pub(super) async fn my_match(
    cx: &mut Context<'_>,
    request: &Request,
    mut game: Game<Tournament>,
    round: &str,
) -> Result<Reply> {
    // Pressing this round's own button proves that its announcement is on show.
    if let Ok(round) = round.parse() {
        announced(cx, &mut game, round).await?;
    }
    let tournament = &game.state;
    let Some(number) = tournament.number_of(request.player.id) else {
        return refuse("You're not in this tournament. You can join the next one.");
    };
    let Some((index, bout)) =
        tournament.bracket.current().iter().enumerate().find(|(_, bout)| bout.has(number))
    else {
        return Ok(Reply::note("You're out of this tournament. The bracket follows the rest."));
    };
    let duel = match tournament.duels.get(index) {
        Some(&Some(id)) => Game::<Duel>::load(cx, id).await?,
        _ => None,
    };
    Ok(match (duel, bout.decision) {
        (Some(duel), _) => Reply::post(duel::show(&duel, Viewer::Player(request.player.id))),
        (None, None) => Reply::note(
            "Your match opens when the round is announced. If that takes long, `/tournament bracket` does it.",
        ),
        _ if tournament.entrants[number.0].left || bout.winner() != Some(number) => {
            Reply::note("You're out of this tournament. The bracket follows the rest.")
        }
        _ => Reply::note("You have a bye this round. You'll be pinged for the next."),
    })
}

/// Returns whether the entrant was still in the running.
pub(super) async fn walk_out(
    cx: &mut Context<'_>,
    game: &mut Game<Tournament>,
    number: Number,
    player: UserId,
) -> Result<bool> {
    let tournament = &mut game.state;
    let Some((index, bout)) =
        tournament.bracket.current().iter().enumerate().find(|(_, bout)| bout.has(number))
    else {
        return Ok(false);
    };
    let (pending, other_side) =
        (bout.decision.is_none(), usize::from(bout.sides[0] == Some(number)));
    if tournament.entrants[number.0].left || !(pending || bout.winner() == Some(number)) {
        return Ok(false);
    }
    tournament.entrants[number.0].left = true;
    match tournament.duels.get(index) {
        Some(&Some(id)) => duel::stop(cx, id, Some(player)).await?,
        _ if pending => tournament.bracket.decide(index, Decision::Won(other_side), [0; 2]),
        _ => {}
    }
    move_on(cx, game).await.map(|()| true)
}

pub async fn match_ended(
    cx: &mut Context<'_>,
    mut game: Game<Tournament>,
    duel: GameId,
) -> Result<()> {
    match game.state.duels.iter().position(|&id| id == Some(duel)) {
        Some(index) if game.state.stage == Stage::Playing => {
            settle(cx, &mut game.state, index).await?;
            move_on(cx, &mut game).await
        }
        _ => Ok(()),
    }
}

/// Enters a bout's duel into the bracket, if it is over. One that was lost counts as unplayed.
async fn settle(cx: &mut Context<'_>, tournament: &mut Tournament, index: usize) -> Result<()> {
    let Some(bout) = tournament.bracket.current().get(index).filter(|bout| bout.decision.is_none())
    else {
        return Ok(());
    };
    let stored = match tournament.duels.get(index) {
        Some(&Some(id)) => games::find(cx, id).await?,
        _ => None,
    };
    let report = match stored.and_then(|stored| stored.decode::<Duel>().ok()) {
        Some(duel) if duel.row.open => return Ok(()),
        Some(duel) => duel.state.report(),
        None => duel::Report::default(),
    };
    for (number, threw) in bout.sides.into_iter().flatten().zip(report.threw) {
        tournament.entrants[number.0].threw |= threw;
    }
    let decision = match report.winner {
        Some(side) => Decision::Won(side),
        None if report.drawn => Decision::CoinToss(cx.rng.random_range(0..2)),
        None => Decision::Nobody,
    };
    tournament.bracket.decide(index, decision, report.score);
    Ok(())
}

/// Goes on to the next round or to the title if the results allow, and saves.
async fn move_on(cx: &mut Context<'_>, game: &mut Game<Tournament>) -> Result<()> {
    let tournament = &mut game.state;
    let moved = tournament.bracket.advance(|number| tournament.entrants[number.0].left);
    if tournament.bracket.is_over() {
        tournament.stage = Stage::Finished;
        if let Some(number) = tournament.bracket.champion()
            && let Some(champion) = tournament.player(number)
        {
            let play = Play::Title {
                entrants: tournament.entrants.len(),
                played: tournament.entrants[number.0].threw,
            };
            tournament.payout =
                scores::record(cx, &game.row, Entry::new(champion, Outcome::Win, play)).await?;
        }
        game.row.close();
        announce(cx, game);
    } else if moved {
        announce(cx, game);
    }
    game.save(cx).await
}

pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Tournament>) -> Result<()> {
    match (game.state.stage, game.state.announcing) {
        // Saving asks the front end to announce it again. After the last try, a round still has
        // the idle time in which `/tournament bracket` can do so.
        (_, Some(tries)) if tries < MOST_TRIES => {
            game.state.announcing = Some(tries + 1);
            game.row.due =
                Some(cx.now + if tries + 1 < MOST_TRIES { ANNOUNCE_AGAIN } else { IDLE });
            game.save(cx).await
        }
        // Duels end by their own deadlines. This catches one that was damaged and never reported.
        (Stage::Playing, None) => {
            for index in 0..game.state.duels.len() {
                settle(cx, &mut game.state, index).await?;
            }
            game.row.due = Some(cx.now + IDLE);
            move_on(cx, &mut game).await
        }
        (Stage::Lobby | Stage::Playing, _) => call_off(cx, &mut game, Stage::Expired).await,
        _ => {
            game.row.close();
            game.save_unseen(cx).await
        }
    }
}

pub async fn trouble(
    cx: &mut Context<'_>,
    mut game: Game<Tournament>,
    trouble: Trouble,
) -> Result<()> {
    match trouble {
        Trouble::ChannelGone => call_off(cx, &mut game, Stage::Ended).await,
        Trouble::Forbidden => Ok(()),
    }
}

pub(super) async fn call_off(
    cx: &mut Context<'_>,
    game: &mut Game<Tournament>,
    stage: Stage,
) -> Result<()> {
    for id in game.state.duels.drain(..).flatten() {
        duel::stop(cx, id, None).await?;
    }
    game.state.stage = stage;
    game.state.announcing = None;
    game.row.close();
    game.save(cx).await
}
