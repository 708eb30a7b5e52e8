//! `/rps`: its options, and which of them go together.

use strum::VariantNames;

use super::rules::{Length, Side, Terms, Throw, Variant};
use super::solo::{Difficulty, Setup};
use crate::chat::ParamKind::{self, Choice, Flag, Numbers, Range, Suggested};
use crate::chat::{
    Access, Command, Invocation, Member, Param, Player, Reply, Request, Result, either, quoted,
    refuse,
};

pub const BEST_OF: Param = Param::optional(
    "best_of",
    Numbers(&[1, 3, 5, 7, 9]),
    "Play until one side has won most of this many rounds; ties are replayed",
);
pub const VARIANT: Param = Param::optional(
    "variant",
    Choice(Variant::VARIANTS),
    "Which throws are in play (default: classic)",
);

pub const COMMANDS: &[Command] = &[Command::new(
    "rps",
    Access::Anywhere,
    "Play rock paper scissors against the computer or a friend",
)
.with(&[
    Param::optional("pick", Suggested, "Throw at once against the computer: r, p or s"),
    Param::optional("opponent", ParamKind::Member, "Challenge this member to a duel"),
    Param::optional("open", Flag, "A duel for whoever throws first"),
    BEST_OF,
    Param::optional("rounds", Range(1, 100), "Play exactly this many throws, ties included"),
    Param::optional(
        "head_start",
        Range(0, 99),
        "Rounds given to the member you challenge, or to you against the computer; pays no points",
    ),
    Param::optional("private", Flag, "Only you see your game against the computer"),
    VARIANT,
    Param::optional(
        "difficulty",
        Choice(Difficulty::VARIANTS),
        "The computer throws at random (default), or learns your habits",
    ),
])];

/// A `/rps` whose options make sense together.
pub struct Order {
    pub terms: Terms,
    pub opponent: Opponent,
}

pub enum Opponent {
    Computer { setup: Setup, pick: Option<Throw> },
    Member(Player),
    Anyone,
}

impl Order {
    pub fn read(request: &Request, invocation: &Invocation) -> Result<Order> {
        let opponent = opponent(request, invocation)?;
        let solo = matches!(opponent, Opponent::Computer { .. });
        if !solo {
            check_duel(request, invocation)?;
        }
        let length = match (invocation.number("best_of"), invocation.number("rounds")) {
            (Some(_), Some(_)) => {
                return refuse(
                    "Choose `best_of` (ties are replayed) or `rounds` (an exact number of throws), not both.",
                );
            }
            (Some(games), None) => Length::BestOf(games),
            (None, Some(rounds)) => Length::Rounds(rounds),
            (None, None) if solo => Length::Rounds(1),
            (None, None) => Length::BestOf(1),
        };
        let head_start = match (
            invocation.number("head_start").unwrap_or(0),
            length.largest_head_start(),
        ) {
            (0, _) => None,
            (_, 0) => {
                return refuse(
                    "A `head_start` would settle a single round before it is thrown. Add `best_of` or `rounds`.",
                );
            }
            (rounds, most) if rounds > most => {
                return refuse(format!(
                    "A `head_start` of {rounds} leaves nothing to play for. In this match it can be at most {most}."
                ));
            }
            (rounds, _) => Some((if solo { Side::Home } else { Side::Away }, rounds)),
        };
        Ok(Order { terms: Terms { variant: variant(invocation), length, head_start }, opponent })
    }
}

pub fn variant(invocation: &Invocation) -> Variant {
    invocation.choice("variant")
}

fn opponent(request: &Request, invocation: &Invocation) -> Result<Opponent> {
    match (invocation.member("opponent"), invocation.flag("open")) {
        (Some(_), true) => {
            refuse("Choose an `opponent` or make the duel `open` to anyone, not both.")
        }
        (None, true) => Ok(Opponent::Anyone),
        (Some(Member::OtherBot), _) => refuse(
            "Other bots can't press buttons. Challenge a person, or leave out `opponent` to play me.",
        ),
        (Some(Member::Person(member)), _) if member.id == request.player.id => refuse(
            "You can't duel yourself. Challenge someone else, or leave out `opponent` to play the computer.",
        ),
        (Some(Member::Person(member)), _) => Ok(Opponent::Member(member.clone())),
        (Some(Member::ThisBot) | None, _) => {
            let difficulty = invocation.choice("difficulty");
            let pick = invocation
                .text("pick")
                .map(|typed| pick(variant(invocation), typed))
                .transpose()?;
            Ok(Opponent::Computer {
                setup: Setup { difficulty, private: invocation.flag("private") },
                pick,
            })
        }
    }
}

fn check_duel(request: &Request, invocation: &Invocation) -> Result<()> {
    if invocation.text("pick").is_some() {
        refuse(
            "Discord shows a command's options to everyone, so a `pick` would give your throw away. Leave it out and use the duel's buttons.",
        )
    } else if invocation.flag("private") {
        refuse("A duel can't be `private`: your opponent has to see it. Throws stay secret anyway.")
    } else if invocation.text("difficulty").is_some() {
        refuse("`difficulty` is for games against the computer. Leave it out of a duel.")
    } else if request.alone {
        refuse(
            "Nobody else can see this DM. Start the duel in a server, or play the computer with `/rps`.",
        )
    } else {
        Ok(())
    }
}

fn pick(variant: Variant, typed: &str) -> Result<Throw> {
    let choices = either(variant.throws().map(|throw| variant.name(throw)));
    match variant.matching(typed)[..] {
        [throw] => Ok(throw),
        [] => refuse(format!("{} is not a throw. Pick {choices}.", quoted(typed))),
        _ => refuse(format!("{} could mean more than one throw. Pick {choices}.", quoted(typed))),
    }
}

pub fn suggest(invocation: &Invocation, typed: &str) -> Reply {
    let variant = variant(invocation);
    let throws = variant.matching(typed).into_iter().map(|throw| variant.name(throw));
    Reply::suggest("", throws.map(|name| (name.to_owned(), name.to_lowercase())))
}
