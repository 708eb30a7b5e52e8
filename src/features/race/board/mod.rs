//! Boards: TOML data that the one rules engine plays.

mod catalogue;
mod dead_ends;
mod explain;
mod file;
mod folder;
mod names;
mod parse;
mod pasted;
mod showdown;
mod skin;
pub mod titles;
mod track;

#[cfg(test)]
pub mod tests;
#[cfg(test)]
mod typed_tests;

pub use catalogue::Boards;
pub use file::decode;
pub use names::Names;
pub use showdown::{MAX_FACE, Showdown, Throw};
pub use skin::{Colours, Emoji, Paint, Symbols};
pub use track::{Jump, Landing, Mark, Shape, Theme, Track};

/// A checked board: one track, or several that are raced in turn as the levels of a cup.
#[derive(Debug)]
pub struct Board {
    title: String,
    about: String,
    source: String,
    tracks: Vec<Track>,
    place_points: Vec<u32>,
}

impl Board {
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The rules in a sentence, for the lobby.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The TOML. A race keeps a copy, so that editing or removing the file cannot damage it.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// One for each level; never empty.
    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    pub fn is_cup(&self) -> bool {
        self.tracks.len() > 1
    }

    /// Whether racers throw on any of its tracks.
    pub fn is_showdown(&self) -> bool {
        self.tracks.iter().any(|track| track.showdown.is_some())
    }

    /// The cup points for ending a level in this place, counted from 1.
    pub fn points_for(&self, place: usize) -> u32 {
        self.place_points.get(place - 1).copied().unwrap_or(0)
    }
}
