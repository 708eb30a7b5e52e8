//! What the bot keeps about a server, apart from games and scores.

pub mod bans;
pub mod log;
pub mod membership;
mod settings;
pub mod zone;

pub use settings::{Setting, Settings};
