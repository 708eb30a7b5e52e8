//! `/leaderboard` and `/stats`.

use strum::VariantNames;

use super::Period;
use super::leaderboard::Table;
use crate::chat::ParamKind::{Choice, Member};
use crate::chat::{Access, Command, Param};

pub const COMMANDS: &[Command] = &[
    Command::new("leaderboard", Access::Server, "See who leads this server").read_only().with(&[
        Param::optional("game", Choice(Table::VARIANTS), "Which table (default: overall)"),
        Param::optional("period", Choice(Period::VARIANTS), "Which stretch of time (default: all)"),
    ]),
    Command::new("stats", Access::Server, "See a player's record, habits and achievements")
        .read_only()
        .with(&[Param::optional("member", Member, "Whose (default: yours)")]),
];
