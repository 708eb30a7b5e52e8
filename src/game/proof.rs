//! What every Proof looks like: two plain lines, and then commands for those who want them.

use super::fair;
use crate::ui::{BLANK, Message, Words, say};

/// `claim` says in one line what was fixed beforehand.
pub fn card(claim: Words, checks: impl IntoIterator<Item = Words>) -> Message {
    let lines = [claim, say!(proof_what_a_seal_is), BLANK].into_iter().chain(checks);
    Message::card(say!(proof_title), lines).private()
}

/// A command for each sealed text, with the seal that its output starts with.
pub fn commands<'a>(texts: impl IntoIterator<Item = &'a str>) -> Words {
    let command = |text| format!("{} # {}", fair::seal_command(text), fair::seal(text));
    let commands: Vec<_> = texts.into_iter().map(command).collect();
    Words::join([say!(proof_how), Words::code(commands.join("\n"))], "\n")
}
