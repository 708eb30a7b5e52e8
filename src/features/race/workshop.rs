//! `rocknroll board`: checks, simulates and draws a board, for whoever is writing one.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::board::{Board, Boards};
use super::picture::{RacePicture, Replay};
use super::rules::{Field, MAX_RACERS, MAX_TURNS, Seat};
use super::simulate::{Summary, TRIALS, Trial, share, simulate};
use super::strategy::Strategy;
use crate::base::clock::Time;
use crate::base::ids::GameId;
use crate::game::podium::{Podium, Step};
use crate::game::{Figure, Piece};
use crate::ui::{BLANK, Language, Picture};

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

#[derive(Debug, clap::Args)]
pub struct BoardArgs {
    /// A built-in board, one in BOARDS_DIR, or the path of a TOML file
    #[arg(value_name = "NAME_OR_FILE")]
    board: PathBuf,
    /// Racers in each race, 1 to 50
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=MAX_RACERS as i64))]
    players: u8,
    /// Races to simulate
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    races: u32,
    /// Draw a race on the board into this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Draw a whole race into this file, as an animated GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// The turn to draw; 0 is the lobby [default: when the leader is halfway]
    #[arg(long, value_name = "N", requires = "png")]
    turn: Option<u32>,
    /// Repeat a run exactly [default: fresh dice]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// On a showdown, also measure how each way of throwing fares
    #[arg(long)]
    strategies: bool,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &BoardArgs, boards_dir: Option<&Path>) -> anyhow::Result<()> {
    let report = report(args, boards_dir)?;
    match writeln!(io::stdout(), "{report}") {
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the report"),
    }
}

fn report(args: &BoardArgs, boards_dir: Option<&Path>) -> anyhow::Result<String> {
    let (board, players) = (find(&args.board, boards_dir)?, usize::from(args.players));
    ensure!(
        !args.strategies || board.is_showdown(),
        "--strategies needs a board with throws, such as showdown; {} has no [track.showdown]",
        board.title()
    );
    if args.json {
        for warning in board.warnings() {
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
    }
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let mut die = |_: Seat| generator.random_range(1..=6);

    // First, so that a bad path is reported before a long run and not after it.
    if let Some(path) = &args.png {
        let png = sample(&board, players, args.turn, &mut die).png(Language::ENGLISH)?;
        fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))?;
    }
    if let Some(path) = &args.gif {
        let gif = replay(&board, players, &mut die).draw(Language::ENGLISH)?;
        fs::write(path, gif).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut last_report = Instant::now();
    let trials = if args.strategies { &TRIALS[..] } else { &[] };
    let (mut done, all) = (0u64, u64::from(args.races) * (1 + trials.len() as u64));
    let mut progress = |_| {
        done += 1;
        if done % 256 == 0 && last_report.elapsed() >= PROGRESS_EVERY {
            last_report = Instant::now();
            // Progress that nobody can read is no reason to stop.
            let _ = writeln!(io::stderr(), "{done} of {all} races");
        }
    };
    let summary = simulate(&board, players, args.races, &mut die, &mut progress);
    let strategies = trials.iter().map(|&(key, trial)| {
        (key, share(&board, players, args.races, trial, &mut die, &mut progress))
    });
    let figures = Figures { summary, strategies: strategies.collect() };
    if args.json {
        return Ok(serde_json::to_string(&figures)?);
    }
    Ok(describe(&board, &figures.summary) + &describe_strategies(&figures))
}

#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    strategies: BTreeMap<&'static str, f64>,
}

fn describe_strategies(Figures { summary, strategies }: &Figures) -> String {
    let row = |(key, (one, others)): (&str, Trial)| {
        let (share, players) = (strategies.get(key)?, summary.players as f64);
        let error = (share * (players - share) / f64::from(summary.races)).sqrt();
        let heading = match one {
            Strategy::Always(throw) => format!("Always {throw}"),
            Strategy::ReadsLeader => "Reads the leader".to_owned(),
            _ => "Reads the board".to_owned(),
        };
        let others = if others == Strategy::Random { "random throwers" } else { "board-readers" };
        Some(format!("\n{heading:18}{share:.2} ± {:.2} among {others}", 2.0 * error))
    };
    match TRIALS.into_iter().filter_map(row).collect::<String>() {
        rows if rows.is_empty() => rows,
        rows => format!("\n\nOne racer's wins, as a multiple of a fair share:{rows}"),
    }
}

/// A name comes first, so that a stray file called `derby` does not hide the board.
fn find(wanted: &Path, boards_dir: Option<&Path>) -> anyhow::Result<Arc<Board>> {
    let (boards, refusals) = Boards::load(boards_dir);
    let name = wanted.to_string_lossy();
    let is_bare = wanted.extension().is_none() && wanted.components().count() == 1;
    if let Some(board) = boards.get(&name) {
        return Ok(board);
    }
    if let Some((_, board)) = boards.find(&name).filter(|_| is_bare && !wanted.exists()) {
        return Ok(Arc::clone(board));
    }
    if wanted.exists() || !is_bare {
        return Board::read(wanted).map(Arc::new);
    }
    let names: Vec<_> = boards.iter().map(|(name, _)| name).collect();
    // The board that was asked for may be among the refused.
    let refused = refusals.iter().map(|refusal| format!("\nrefused: {refusal}"));
    let warned = boards.warnings().iter().map(|warning| format!("\nwarning: {warning}"));
    let refused: String = refused.chain(warned).collect();
    bail!("no board is called {name:?}; give a TOML file or one of: {}{refused}", names.join(", "))
}

pub(super) fn sample(
    board: &Arc<Board>,
    players: usize,
    turn: Option<u32>,
    die: &mut impl FnMut(Seat) -> u8,
) -> RacePicture {
    let mut field = Field::new(board, players);
    let reached =
        |field: &Field| turn.map_or(field.progress(board) >= 0.5, |turn| field.turn() >= turn);
    while !field.is_over() && !reached(&field) {
        field.play_turn(board, die);
    }
    let figures = Piece::all().take(players).map(|piece| Figure { piece, label: None }).collect();
    RacePicture { board: Arc::clone(board), field, figures }
}

fn replay(board: &Arc<Board>, players: usize, die: &mut impl FnMut(Seat) -> u8) -> Replay {
    let RacePicture { board, mut field, figures } = sample(board, players, Some(0), die);
    let mut fields = vec![field.clone()];
    while !field.is_over() {
        field.play_turn(&board, die);
        fields.push(field.clone());
    }
    let steps = field.standings(&board).into_iter().filter(|it| it.place <= 3).map(|it| {
        let piece = figures[it.seat.0].piece;
        Step { place: it.place, name: piece.name(), piece: Some(piece), caption: BLANK }
    });
    let podium = Podium(steps.collect());
    Replay { of: (GameId::new(Time(0), 0), 0), board, fields, figures, podium }
}

fn describe(board: &Board, summary: &Summary) -> String {
    let Summary {
        players, races, mean_turns, median_turns, p90_turns, min_turns, max_turns, ..
    } = summary;
    let share = |count: u32| format!("{:.1}%", 100.0 * f64::from(count) / f64::from(*races));
    let seats = summary.wins_by_seat.chunks(10);
    let seats: Vec<_> = seats
        .map(|row| row.iter().map(|&wins| share(wins)).collect::<Vec<_>>().join(" "))
        .collect();
    let rows = [
        ("Players", players.to_string()),
        ("Races", races.to_string()),
        (
            "Turns",
            format!("mean {mean_turns:.2}, median {median_turns}, nine in ten within {p90_turns}"),
        ),
        ("Extremes", format!("{min_turns} to {max_turns} turns")),
        ("Shared finish", share(summary.shared_finishes)),
        ("Roll-off", share(summary.roll_offs)),
        ("Knockout", share(summary.knockouts)),
        ("Turn cap", format!("{} reach turn {MAX_TURNS} unfinished", share(summary.capped))),
        ("Wins by seat", seats.join(&format!("\n{:15}", ""))),
    ];
    let rows = rows.map(|(heading, value)| format!("{heading:15}{value}")).join("\n");
    let warnings: String =
        board.warnings().iter().map(|warning| format!("\nwarning: {warning}")).collect();
    let verdict = if warnings.is_empty() { "is valid" } else { "loads, but pieces can get stuck" };
    format!("{}: the board {verdict}.\n{}{warnings}\n\n{rows}", board.title(), board.about())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        args: BoardArgs,
    }

    fn board(words: &[&str], boards_dir: Option<&Path>) -> anyhow::Result<String> {
        let command =
            Command::try_parse_from(["board", "--races", "20", "--seed", "1"].iter().chain(words))?;
        report(&command.args, boards_dir)
    }

    #[test]
    fn json_has_the_figures_and_a_seed_repeats_them() {
        let run = || board(&["Derby", "--players", "3", "--json"], None).unwrap();
        let json: serde_json::Value = serde_json::from_str(&run()).unwrap();
        assert!((5.0..12.0).contains(&json["mean_turns"].as_f64().unwrap()));
        assert!((5..12).contains(&json["median_turns"].as_u64().unwrap()));
        let wins = json["wins_by_seat"].as_array().unwrap();
        assert_eq!((wins.len(), wins.iter().filter_map(|wins| wins.as_u64()).sum()), (3, 20u64));
        assert_eq!(run(), run());
    }

    #[test]
    fn strategies_are_reported_in_words_and_as_json() {
        let words = ["showdown", "--players", "2", "--strategies", "--json"];
        let json: serde_json::Value = serde_json::from_str(&board(&words, None).unwrap()).unwrap();
        let share = json["strategies"]["reads_board"].as_f64().unwrap();
        let report = board(&words[..4], None).unwrap();
        assert!(report.contains(&format!("Reads the board   {share:.2} ± ")), "{report}");
        assert_eq!(report.matches(" among ").count(), 5);
    }

    #[test]
    fn a_file_is_checked_and_drawn() {
        let dir = tempfile::tempdir().unwrap();
        let (file, png) = (dir.path().join("mine.toml"), dir.path().join("mine.png"));
        fs::write(&file, include_str!("boards/derby.toml")).unwrap();
        let report =
            board(&[file.to_str().unwrap(), "--png", png.to_str().unwrap()], None).unwrap();
        assert!(report.starts_with("Derby: the board is valid."), "{report}");
        assert!(fs::read(png).unwrap().starts_with(b"\x89PNG"));
    }

    #[test]
    fn a_whole_race_is_drawn_as_a_gif() {
        let dir = tempfile::tempdir().unwrap();
        let gif = dir.path().join("race.gif");
        board(&["derby", "--players", "2", "--gif", gif.to_str().unwrap()], None).unwrap();
        assert!(crate::art::tests::frames(&fs::read(gif).unwrap()).len() > 30);
    }

    #[test]
    fn mistakes_are_explained() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("broken.toml"), "\ntitle").unwrap();
        let nowhere = dir.path().join("no/such.png");
        let cases: [(&[&str], &str); 7] = [
            (&["derbi"], "one of: circuit, showdown, derby"),
            (&["derby", "--strategies"], "needs a board with throws"),
            (&["broken"], "broken.toml: line 2"),
            (&["gone.toml"], "gone.toml: "),
            (&["derby", "--players", "0"], "1..=50"),
            (&["derby", "--players", "51"], "1..=50"),
            (&["derby", "--png", nowhere.to_str().unwrap()], "cannot write"),
        ];
        for (words, expected) in cases {
            let error = board(words, Some(dir.path())).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
