//! The plain data that passes between the front ends and the games.

mod command;
mod control;
mod language;
mod message;
mod name;
mod request;
mod role;
#[cfg(test)]
pub mod tests;
mod wording;
mod words;

pub use command::{Access, Definition, Kind, Line, OptionValue, Param, Topic, Within};
pub(crate) use command::{choices, commands, suggested};
pub(crate) use control::controls;
pub use language::{Language, phrases};
pub use message::{
    Animation, Answer, Attachment, Button, Change, Menu, Message, Picture, Ping, Refresh, Reply,
    Screen, ScreenVersion, Style, Suggestion, Viewer, page_buttons,
};
pub use name::{Name, Player, clip};
pub use request::{Action, Asker, File, Invocation, Member, Place, Request, Value};
pub use role::{Channel, Denied, Obstacle, Powers, Role};
pub use words::{
    BLANK, Words, either, listed, medal, named, ordinal, quoted, ranking, small, some_of,
};
pub(crate) use words::{say, words};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request changed nothing.
#[derive(Debug)]
pub enum Error {
    /// The rules say no. The words name the cause and what to do instead, and are shown privately.
    Refused(Words),
    /// Something broke. The cause is logged, and the player is asked to try again.
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Error {
    fn from(error: E) -> Error {
        Error::Failed(error.into())
    }
}

impl Error {
    pub fn is<E: std::error::Error + Send + Sync + 'static>(&self) -> bool {
        matches!(self, Error::Failed(error) if error.is::<E>())
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Error::Refused(why) => why.plain(Language::ENGLISH).fmt(f),
            Error::Failed(error) => error.fmt(f),
        }
    }
}

/// Returns from the handler with a refusal, written as for [`say!`].
macro_rules! refuse {
    ($($phrase:tt)*) => { return Err($crate::ui::Error::Refused($crate::ui::say!($($phrase)*))) };
}
pub(crate) use refuse;
