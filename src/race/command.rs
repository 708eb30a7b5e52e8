//! `/race` and `/turn`.

use super::rules::MAX_RACERS;
use crate::chat::Access::Server;
use crate::chat::ParamKind::{Member, Range, Suggested, Text};
use crate::chat::{Command, Param};

pub const COMMANDS: &[Command] = &[
    Command::new("race new", Server, "Open a race lobby in this channel").with(&[
        Param::optional(
            "board",
            Suggested,
            "The board to race on (default: circuit, or the server's choice)",
        ),
        Param::optional(
            "computers",
            Range(0, MAX_RACERS as i64 - 1),
            "How many computer racers join",
        ),
        Param::optional("auto", Range(3, 60), "Take a turn by itself every this many seconds"),
        Param::optional(
            "cooldown",
            Range(0, 60),
            "Seconds that the channel waits between turns (default: 2)",
        ),
    ]),
    Command::new("race join", Server, "Join this channel's race, or restyle your piece").with(&[
        Param::optional("piece", Suggested, "Your figure on the board"),
        Param::optional("label", Text, "Up to three letters or digits, drawn on your piece"),
    ]),
    Command::new("race leave", Server, "Leave the race; once it has started, that places you last"),
    Command::new("race board", Server, "Show the board again at the foot of the channel"),
    Command::new("race predict", Server, "Guess the winner, before the leader is halfway")
        .with(&[Param::required("racer", Suggested, "Who will win")]),
    Command::new("race end", Server, "End this channel's race without a result"),
    Command::new("race kick", Server, "Take someone out of the race")
        .with(&[Param::required("member", Member, "Who")]),
    Command::new("turn", Server, "Roll for every piece in the race"),
];
