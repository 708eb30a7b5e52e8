//! `/tournament`.

use crate::chat::Access::Server;
use crate::chat::Command;
use crate::rps::{BEST_OF, VARIANT};

pub const COMMANDS: &[Command] = &[
    Command::new("tournament new", Server, "Open a rock paper scissors knockout for up to 64")
        .with(&[BEST_OF, VARIANT]),
    Command::new("tournament bracket", Server, "Show the bracket again at the foot of the channel"),
    Command::new("tournament end", Server, "End this channel's tournament without a champion"),
];
