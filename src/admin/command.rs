//! `/settings`, `/moderate` and `/privacy`.

use strum::VariantNames;

use crate::chat::Access::{Anywhere, Manager};
use crate::chat::ParamKind::{Choice, Flag, Member, Range, Suggested, Text};
use crate::chat::{Command, Param};
use crate::scores::Period;

const MEMBER: &[Param] = &[Param::required("member", Member, "Who")];

pub const COMMANDS: &[Command] = &[
    Command::new("privacy export", Anywhere, "Get everything that the bot stores about you")
        .read_only(),
    Command::new("privacy delete", Anywhere, "Erase your data, in every server").read_only(),
    Command::new(
        "privacy challenges",
        Anywhere,
        "Choose whether people may challenge you to duels",
    )
    .with(&[Param::required("allow", Flag, "Whether challenges may ping you")]),
    Command::new("settings", Manager, "Show or change this server's settings").with(&[
        Param::optional(
            "timezone",
            Suggested,
            "When days, weeks and months turn, such as Europe/Paris",
        ),
        Param::optional("board", Suggested, "The default race board"),
        Param::optional("cooldown", Range(0, 60), "The default seconds between a race's turns"),
    ]),
    Command::new("moderate void", Manager, "Take back a game's points and rating changes")
        .with(&[Param::required("game", Text, "The id in the game's footer")]),
    Command::new("moderate exclude", Manager, "Take a member off the leaderboards").with(MEMBER),
    Command::new("moderate include", Manager, "Put an excluded member back on the leaderboards")
        .with(MEMBER),
    Command::new("moderate export", Manager, "Get this server's results as CSV").read_only().with(
        &[Param::optional(
            "period",
            Choice(Period::VARIANTS),
            "Which stretch of time (default: all)",
        )],
    ),
    Command::new("moderate log", Manager, "See what moderators have done")
        .read_only()
        .with(&[Param::optional("page", Range(1, 10_000), "Further back (default: 1)")]),
];
