//! The plain data that passes between the front ends and the games.

mod command;
mod ids;
mod message;
mod request;
mod text;

pub use command::{Access, Command, Param, ParamKind};
pub use ids::{ChannelId, GameId, InteractionId, MessageId, ServerId, UserId};
pub use message::{
    Answer, Attachment, Button, Call, Change, Message, Reply, Screen, Showing, Style, Suggestion,
    Tone, Upkeep, Viewer,
};
pub use request::{Action, Invocation, Member, Place, Powers, Request, Value};
pub use text::{Name, Player, clip, count, either, fit_names, literal, medal, ordinal, quoted};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request changed nothing.
#[derive(Debug)]
pub enum Error {
    /// The rules say no. The text names the cause and what to do instead, and is shown privately.
    Refused(String),
    /// Something broke. The cause is logged, and the player is asked to try again.
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Error {
    fn from(error: E) -> Error {
        Error::Failed(error.into())
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Error::Refused(why) => why.fmt(f),
            Error::Failed(error) => error.fmt(f),
        }
    }
}

pub fn refuse<T>(why: impl Into<String>) -> Result<T> {
    Err(Error::Refused(why.into()))
}

pub fn unknown_button<T>() -> Result<T> {
    refuse("I don't know that button. `/help` lists what you can play.")
}
