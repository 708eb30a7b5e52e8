//! All that the Discord front end itself says to players.

pub const STATUS: &str = "/rps · /race new · /help";

pub const WORKING: &str = "Working on it…";
pub const BUSY: &str = "I'm too busy right now, so nothing changed. Please try again in a moment.";
pub const UNREADABLE: &str = "I couldn't read what Discord sent me, so nothing changed. Try again, and if it goes on, tell whoever hosts this bot.";

pub const FILTERED: &str = "AutoMod or Discord's link filter blocked my answer, probably over a player's name, so I left the names out. Play on; a new nickname, or a moderator, can clear it.";
pub const REFUSED: &str = "Discord refused my answer, so I sent it again without names. Play on, and if it goes on, tell whoever hosts this bot.";
pub const FILTERED_TWICE: &str = "AutoMod or Discord's link filter blocked my answer, even without names. What you did still counts. Ask a moderator to check this server's AutoMod rules.";
pub const REFUSED_TWICE: &str = "Discord refused my answer. What you did still counts. If it goes on, tell whoever hosts this bot.";

pub const TEXT_ONLY: &str =
    "⚠️ To show more than text here I need the Embed Links and Attach Files permissions.";

pub fn not_a_member(invite: &str) -> String {
    format!(
        "⚠️ This server added my commands but not me, so I can update a game only for 15 minutes after a click. Someone with Manage Server can [invite me]({invite})."
    )
}
