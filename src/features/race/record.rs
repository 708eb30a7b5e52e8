//! A race's proof file, and `rocknroll verify`, which checks one from seal to winner.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};

use super::board::{Board, Boards};
use super::rules::{Field, History, MAX_RACERS, MAX_TURNS, Seat, spell, unspell};
use crate::base::ids::InteractionId;
use crate::game::fair::{self, Dice, Secret};

/// The longest race of the most racers takes under 100 KB.
const MAX_BYTES: u64 = 1024 * 1024;

/// All that it takes to play a race again. Seats count from 1.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub race: String,
    pub seal: String,
    pub seed: Secret,
    pub start: InteractionId,
    pub seats: Vec<String>,
    #[serde(default)]
    pub computers: Vec<usize>,
    pub winner: Option<usize>,
    pub board: String,
    pub turns: Vec<Turn>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    turn: u32,
    /// By seat, in the order rolled.
    dice: Vec<String>,
    /// A letter a seat, and `-` where none was chosen.
    throws: Option<String>,
    /// The seal of the computers' throws, which was on show before anyone threw.
    seal: Option<String>,
    /// Those who left after the turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<usize>,
}

/// Plays a turn with the sealed dice.
pub fn roll(dice: &Dice, board: &Board, field: &mut Field, history: &mut History, throws: &Throws) {
    let (turn, mut counters) = (field.turn() + 1, [0; MAX_RACERS]);
    history.play(field, board, throws, &mut |Seat(seat)| {
        dice.roll(seat + 1, turn, &mut counters[seat])
    });
}

/// By seat.
type Throws = [Option<super::board::Throw>];

/// What binds the computers to their throws in a turn, if they have any. The seed is its salt.
pub fn computers_seal(
    seed: &Secret,
    turn: u32,
    throws: &Throws,
    is_computer: impl Fn(Seat) -> bool,
) -> Option<String> {
    let own = throws.iter().enumerate().map(|(seat, throw)| throw.filter(|_| is_computer(Seat(seat))));
    let own: Vec<_> = own.collect();
    let text = format!("{}:{turn}:{}", seed.reveal(), spell(&own));
    own.iter().any(Option::is_some).then(|| fair::seal(&text))
}

impl Record {
    /// Fills in the turns and the winner.
    pub fn of_race(mut self, history: &History, field: &Field) -> Record {
        self.turns = self.turns_of(history, field);
        self.winner = field.winner().map(|seat| seat.0 + 1);
        self
    }

    fn turns_of(&self, history: &History, field: &Field) -> Vec<Turn> {
        let departures = history.departures(field);
        let turn = |turn| {
            let throws = history.throws(turn);
            let is_computer = |seat: Seat| self.computers.contains(&(seat.0 + 1));
            let left = departures.iter().filter(|&&(after, _)| after == turn);
            Turn {
                turn,
                dice: history.dice(turn).map(str::to_owned).collect(),
                seal: computers_seal(&self.seed, turn, &throws, is_computer),
                throws: (!throws.is_empty()).then(|| spell(&throws)),
                left: left.map(|(_, seat)| seat.0 + 1).collect(),
            }
        };
        (1..=field.turn()).map(turn).collect()
    }

    /// Plays the race again from its seed, and says what was found.
    fn check(&self) -> anyhow::Result<String> {
        let (seal, seats) = (fair::seal(self.seed.reveal()), self.seats.len());
        ensure!(seal == self.seal, "the seed's seal is {seal}, not the one in the file");
        ensure!((1..=MAX_RACERS).contains(&seats), "a race has 1 to {MAX_RACERS} seats");
        ensure!(self.turns.len() <= MAX_TURNS as usize, "a race has at most {MAX_TURNS} turns");
        let board = Board::parse(&self.board).context("its board is damaged")?;
        let dice = Dice { seed: &self.seed, start: self.start };
        let (mut field, mut history) = (Field::new(&board, seats), History::default());
        for turn in &self.turns {
            ensure!(!field.is_over(), "the race was over after turn {}", field.turn());
            let throws = unspell(turn.throws.as_deref().unwrap_or_default());
            roll(&dice, &board, &mut field, &mut history, &throws);
            turn.left.iter().for_each(|seat| field.retire(&board, Seat(seat.wrapping_sub(1))));
        }
        for (found, claimed) in self.turns_of(&history, &field).iter().zip(&self.turns) {
            let turn = found.turn;
            ensure!(found.dice == claimed.dice, "turn {turn}: the seed rolls {:?}", found.dice);
            ensure!(found.seal == claimed.seal, "turn {turn}: the computers' throws break their seal");
            ensure!(found == claimed, "turn {turn}: its number, throws or leavers are impossible");
        }
        let winner = field.winner().map(|seat| seat.0 + 1);
        let ending = match winner {
            Some(seat) => format!("seat {seat} wins: {}", self.seats[seat - 1].escape_debug()),
            None => "nobody had won when it was closed".to_owned(),
        };
        ensure!(winner == self.winner, "it names the wrong winner; {ending}");

        let boards = Boards::load(None).0;
        let origin = match boards.iter().find(|(_, known)| known.source() == self.board) {
            Some((name, _)) => format!("the built-in {name}"),
            None => "not built into this version; its rules are in the file".to_owned(),
        };
        let seals = self.turns.iter().filter_map(|turn| {
            Some(format!("\nTurn {:<3}the computers' throws fit {}", turn.turn, turn.seal.as_ref()?))
        });
        Ok(format!(
            "Race {} checks out, if these are the seals that you saw.\nSeal    {seal}{}\nBoard   {}, {origin}\nDice    all of {} turns come from the sealed seed\nResult  {ending}",
            self.race.escape_debug(),
            seals.collect::<String>(),
            board.title(),
            field.turn(),
        ))
    }
}

/// Checks the file that a race's Proof sends.
pub fn verify(path: &Path) -> anyhow::Result<String> {
    read(path).and_then(|record| record.check()).with_context(|| path.display().to_string())
}

fn read(path: &Path) -> anyhow::Result<Record> {
    // Opening a named pipe would wait for ever.
    ensure!(fs::metadata(path)?.is_file(), "not an ordinary file");
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "over 1 MB, which no proof file is");
    let text = super::board::decode(&bytes)?;
    if text.starts_with("Race ") {
        bail!("a file of version 0.1.0, which lacks the board; press Proof again for a new one");
    }
    toml::from_str(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        anyhow::anyhow!("not a race's proof file: line {line}: {}", error.message())
    })
}
