//! The adaptive opponent behind a line protocol, for playing it against other programs.
//!
//! Each line read is answered with the computer's next throw: `R`, `P` or `S`.
//!
//! - `new` starts again with a new player.
//! - `RP` says that in the last round the player threw rock and the computer paper.

use std::io::{self, BufRead, Write};

use rand::RngExt;
use rocknroll::Mind;

const THROWS: [char; 3] = ['R', 'P', 'S'];

fn main() -> io::Result<()> {
    let mut mind = Mind::new(THROWS.len());
    let mut rng = rand::rng();
    let mut output = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        match line?.trim() {
            "new" => mind = Mind::new(THROWS.len()),
            round => {
                let (player, computer) = parse_round(round).ok_or_else(|| {
                    io::Error::other(format!("expected `new` or a round like `RP`: {round}"))
                })?;
                mind.observe(player, computer);
            }
        }
        writeln!(output, "{}", THROWS[mind.choose(rng.random())])?;
        output.flush()?;
    }
    Ok(())
}

fn parse_round(line: &str) -> Option<(usize, usize)> {
    let mut throws = line.chars().map(|letter| THROWS.iter().position(|&throw| throw == letter));
    match (throws.next(), throws.next(), throws.next()) {
        (Some(player), Some(computer), None) => player.zip(computer),
        _ => None,
    }
}
