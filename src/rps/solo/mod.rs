//! A game against the computer, whose throw is sealed before the player makes theirs.

mod view;

use rand::RngExt;
use serde::{Deserialize, Serialize};
pub use view::show;

use super::adaptive::{self, Mind};
use super::rules::{Match, Side, Terms, Throw};
use super::store;
use super::view::pressed_throw;
use crate::chat::{
    GameId, MessageId, Player, Reply, Request, Result, Viewer, refuse, unknown_button,
};
use crate::clock::DAY;
use crate::context::Context;
use crate::fair::Secret;
use crate::games::{Game, Header, State, Unreadable};
use crate::scores::{self, Achievement, Outcome, Payout, Play};

/// Rounds that Proof covers.
const PROOFS: usize = 5;
/// Rounds after which a match against the adaptive computer names a habit.
const LONG_MATCH: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct Solo {
    player: Player,
    setup: Setup,
    played: Match,
    /// The computer's throw for the round being played.
    sealed: Option<Sealed>,
    /// The latest decided rounds, newest last. They carry over into Play again.
    revealed: Vec<Sealed>,
    /// Games won, drawn and lost since New game.
    running_score: [u32; 3],
    payout: Payout,
    habit: Option<String>,
    /// The game that took over this one's message.
    successor: Option<GameId>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Setup {
    pub difficulty: Difficulty,
    pub private: bool,
}

#[derive(
    Clone, Copy, Default, PartialEq, Serialize, Deserialize, strum::EnumString, strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Random,
    Adaptive,
}

#[derive(Clone, Serialize, Deserialize)]
struct Sealed {
    throw: Throw,
    /// What the seal is a hash of. `None` when a typed pick left no moment to show a seal.
    text: Option<String>,
}

impl State for Solo {
    const KIND: &'static str = "solo";

    /// Nothing but a click changes it, and the click's own answer shows the change.
    fn viewers(&self) -> Vec<Viewer> {
        Vec::new()
    }
}

pub async fn start(
    cx: &mut Context<'_>,
    request: &Request,
    terms: Terms,
    setup: Setup,
    pick: Option<Throw>,
) -> Result<Reply> {
    let mut game = open(cx, request, Solo::new(request.player.clone(), terms, setup)).await?;
    if let Some(pick) = pick {
        if let Some(sealed) = &mut game.state.sealed {
            sealed.text = None;
        }
        play(cx, &mut game, pick).await?;
    }
    Ok(Reply::post(show(&game)))
}

pub async fn press(
    cx: &mut Context<'_>,
    request: &Request,
    message: MessageId,
    button: &[&str],
) -> Result<Reply> {
    let [verb, id, ref rest @ ..] = *button else { return unknown_button() };
    let mut game = Game::<Solo>::pressed(cx, request, id).await?;
    if verb == "proof" {
        return Ok(Reply::post(view::proof(&game.state)));
    }
    if game.state.player.id != request.player.id {
        return refuse(format!(
            "This is {}'s game. Start your own with `/rps`.",
            game.state.player.name
        ));
    }
    game.state.player = request.player.clone();
    game.row.message = Some(message);
    match (verb, rest) {
        ("throw", [round, throw]) => match pressed_throw(&game.state.played, round, throw)? {
            Some(throw) if game.row.open => {
                play(cx, &mut game, throw).await?;
                Ok(Reply::update(show(&game)))
            }
            _ => outdated(cx, game).await,
        },
        ("again" | "new", []) if game.row.open || game.state.successor.is_some() => {
            outdated(cx, game).await
        }
        ("again" | "new", []) => {
            let old = &game.state;
            let mut state = Solo::new(old.player.clone(), old.played.terms, old.setup);
            if verb == "again" {
                state.running_score = old.running_score;
                state.revealed = old.revealed.clone();
            }
            let next = open(cx, request, state).await?;
            game.state.successor = Some(next.row.id);
            game.save(cx).await?;
            Ok(Reply::update(show(&next)))
        }
        _ => unknown_button(),
    }
}

/// Closes a game that was left unfinished. The next click on it says so.
pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Solo>) -> Result<()> {
    game.row.close();
    game.state.sealed = None;
    game.save(cx).await
}

impl Solo {
    fn new(player: Player, terms: Terms, setup: Setup) -> Solo {
        Solo {
            player,
            setup,
            played: Match::new(terms),
            sealed: None,
            revealed: Vec::new(),
            running_score: [0; 3],
            payout: Payout::default(),
            habit: None,
            successor: None,
        }
    }
}

async fn open(cx: &mut Context<'_>, request: &Request, state: Solo) -> Result<Game<Solo>> {
    let mut game = Game { row: Header::new(cx, request.place, Some(request.player.id)), state };
    seal(cx, &mut game).await?;
    game.insert(cx).await?;
    Ok(game)
}

/// Chooses the computer's next throw. The player's does not exist yet, so it cannot be peeked at.
async fn seal(cx: &mut Context<'_>, game: &mut Game<Solo>) -> Result<()> {
    let variant = game.state.played.terms.variant;
    let choice = match game.state.setup.difficulty {
        Difficulty::Random => cx.rng.random_range(0..variant.size()),
        Difficulty::Adaptive => {
            let mut mind = Mind::new(variant.size());
            for (player, computer) in store::recall(cx, game.state.player.id, variant).await? {
                mind.observe(player, computer);
            }
            mind.choose(cx.rng.random())
        }
    };
    let throw = Throw(choice as u8);
    let text =
        format!("{}:{}", variant.name(throw).to_lowercase(), Secret::new(&mut cx.rng).reveal());
    game.state.sealed = Some(Sealed { throw, text: Some(text) });
    game.row.due = Some(cx.now + DAY);
    Ok(())
}

async fn play(cx: &mut Context<'_>, game: &mut Game<Solo>, throw: Throw) -> Result<()> {
    let solo = &mut game.state;
    let sealed = solo.sealed.take().ok_or(Unreadable(game.row.id))?;
    let throws = [throw, sealed.throw];
    solo.played.rounds.push(throws);
    solo.revealed.push(sealed);
    solo.revealed.drain(..solo.revealed.len().saturating_sub(PROOFS));
    store::remember(cx, solo.player.id, solo.played.terms.variant, throws).await?;
    match solo.played.verdict() {
        Some(verdict) => finish(cx, game, verdict.winner()).await?,
        None => seal(cx, game).await?,
    }
    game.save(cx).await
}

async fn finish(cx: &mut Context<'_>, game: &mut Game<Solo>, winner: Option<Side>) -> Result<()> {
    game.row.close();
    let solo = &mut game.state;
    let Terms { variant, head_start, .. } = solo.played.terms;
    let play = Play::Computer { head_start: head_start.is_some() };
    let mut entry = super::entry(&solo.played, Side::Home, &solo.player, winner, play);
    solo.running_score[entry.outcome as usize] += 1;
    if solo.setup.difficulty == Difficulty::Adaptive && solo.played.rounds.len() >= LONG_MATCH {
        if entry.outcome == Outcome::Win && head_start.is_none() {
            entry.feats.push(Achievement::Unreadable);
        }
        let history = store::recall(cx, solo.player.id, variant).await?;
        let names: Vec<_> = variant.throws().map(|throw| variant.name_in_prose(throw)).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        solo.habit = adaptive::habit(variant.size(), &history).map(|habit| habit.sentence(&names));
    }
    solo.payout = scores::record(cx, &game.row, entry).await?;
    Ok(())
}

/// Moves nothing, and redraws the message as the latest game in it stands.
async fn outdated(cx: &mut Context<'_>, mut game: Game<Solo>) -> Result<Reply> {
    while let Some(successor) = game.state.successor
        && let Some(next) = Game::load(cx, successor).await?
    {
        game = next;
    }
    Ok(Reply::update(show(&game)).aside(
        "That button was out of date, so nothing changed. The game is redrawn as it stands.",
    ))
}
