//! The boards on offer: the built-in ones and the operator's own.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

use anyhow::{Context, ensure};

use super::Board;

const BUILT_IN: [(&str, &str); 6] = [
    (Boards::DEFAULT, include_str!("../boards/circuit.toml")),
    ("derby", include_str!("../boards/derby.toml")),
    ("ladders", include_str!("../boards/ladders.toml")),
    ("treasure", include_str!("../boards/treasure.toml")),
    ("jungle", include_str!("../boards/jungle.toml")),
    ("cup", include_str!("../boards/cup.toml")),
];
const MAX_NAME: usize = 32;
const MAX_RECALLED: usize = 32;

#[derive(Debug, Default)]
pub struct Boards {
    named: Vec<(String, Arc<Board>)>,
    /// Boards that races still use, though their files have changed or gone.
    recalled: Mutex<VecDeque<Arc<Board>>>,
}

impl Boards {
    pub const DEFAULT: &str = "circuit";

    /// The built-in boards and every good `*.toml` in a folder, with a line for each refusal.
    pub fn load(dir: Option<&Path>) -> (Boards, Vec<String>) {
        let mut boards = Boards::default();
        let mut refusals = Vec::new();
        for (name, source) in BUILT_IN {
            match Board::parse(source) {
                Ok(board) => boards.named.push((name.to_owned(), Arc::new(board))),
                Err(error) => refusals.push(format!("built-in board {name}: {error}")),
            }
        }
        if let Some(dir) = dir {
            match board_files(dir) {
                Ok(paths) => {
                    let errors = paths.iter().filter_map(|path| boards.add(path).err());
                    refusals.extend(errors.map(|error| error.to_string()));
                }
                Err(error) => {
                    refusals.push(format!("{}: cannot read this folder: {error}", dir.display()))
                }
            }
        }
        (boards, refusals)
    }

    fn add(&mut self, path: &Path) -> anyhow::Result<()> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = stem.trim().to_lowercase();
        let file = path.display();
        ensure!(
            (1..=MAX_NAME).contains(&name.chars().count()),
            "{file}: a board's name has 1 to {MAX_NAME} characters; rename the file"
        );
        ensure!(
            self.get(&name).is_none(),
            "{file}: there is already a board called {name}; rename the file"
        );
        self.named.push((name, Arc::new(Board::read(path)?)));
        Ok(())
    }

    /// The board with this name, in any case.
    pub fn get(&self, name: &str) -> Option<Arc<Board>> {
        let wanted = name.trim().to_lowercase();
        self.iter().find(|(name, _)| *name == wanted).map(|(_, board)| Arc::clone(board))
    }

    /// Names and boards: the default, the other built-in ones, then the operator's.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<Board>)> {
        self.named.iter().map(|(name, board)| (name.as_str(), board))
    }

    /// The board of a stored race, from the text that the race kept.
    pub fn recall(&self, source: &str) -> anyhow::Result<Arc<Board>> {
        let same = |board: &&Arc<Board>| board.source() == source;
        if let Some(board) = self.iter().map(|(_, board)| board).find(same) {
            return Ok(Arc::clone(board));
        }
        let mut recalled = self.recalled.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(board) = recalled.iter().find(same) {
            return Ok(Arc::clone(board));
        }
        let board = Arc::new(Board::parse(source).context("a race's stored board is damaged")?);
        recalled.push_front(Arc::clone(&board));
        recalled.truncate(MAX_RECALLED);
        Ok(board)
    }
}

fn board_files(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Editors and macOS leave hidden files with the same ending.
        if name.ends_with(".toml") && !name.starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
