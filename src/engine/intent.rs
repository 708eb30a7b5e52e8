//! From what was typed or pressed to a typed intent, and from that to its feature.

use super::{Bot, shortcuts};
use crate::base::ids::MessageId;
use crate::db::{Access, Lock};
use crate::features::daily::{self, door};
use crate::features::race::{ServerBoards, uploads};
use crate::features::rps::{duel, solo};
use crate::features::scores::season;
use crate::features::{admin, events, help, panel, race, royale, rps, scores, tournament};
use crate::game::{Context, shortcut};
use crate::ui::{
    Action, Asker, Definition, Invocation, Kind, OptionValue, Param, Reply, Request, Result, Topic,
    quoted, refuse,
};

pub enum Intent {
    Command(Command),
    Press(Control, MessageId),
    /// Autocomplete, with what has been typed so far, and the variant whose throws to offer.
    Suggest(Topic, String, rps::Variant),
}

/// Lists the features that have commands, in the order of their registration.
macro_rules! commands_of {
    ($($variant:ident($feature:ident),)*) => {
        pub enum Command {
            $($variant($feature::Command),)*
        }

        pub fn commands() -> impl Iterator<Item = Definition> + Clone {
            std::iter::empty()$(.chain($feature::Command::DEFINITIONS.iter().map(Definition::outline)))*
        }

        fn command(asker: &Asker, invocation: &Invocation) -> Result<Command> {
            $(if let Some(found) = $feature::Command::DEFINITIONS.iter().find(|it| it.path == invocation.path) {
                return found.parse(asker, invocation).map(Command::$variant);
            })*
            refuse!(unknown_command, command = quoted(&invocation.path))
        }
    };
}

/// Lists the features that have buttons.
macro_rules! controls_of {
    ($($variant:ident($feature:ident),)*) => {
        #[derive(PartialEq, strum::Display)]
        pub enum Control {
            $(#[strum(to_string = "{0}")] $variant($feature::Control),)*
        }

        pub fn control(id: &str) -> Result<Control> {
            $(if let Some(control) = $feature::Control::read(id) {
                return Ok(Control::$variant(control));
            })*
            refuse!(unknown_button)
        }
    };
}

commands_of! {
    Rps(rps),
    Daily(daily),
    Race(race),
    Board(uploads),
    Tournament(tournament),
    Royale(royale),
    Event(events),
    Scores(scores),
    Season(season),
    Help(help),
    Panel(panel),
    Admin(admin),
}

controls_of! {
    Solo(solo),
    Duel(duel),
    Daily(daily),
    DailyDoor(door),
    Race(race),
    Tournament(tournament),
    Event(events),
    Scores(scores),
    Royale(royale),
    Help(help),
    Panel(shortcut),
    Season(season),
    Admin(admin),
}

fn topic(option: &str, invocation: &Invocation) -> Result<Topic> {
    let param = commands().find(|it| it.path == invocation.path).and_then(|it| it.param(option));
    let Some(&Param { kind: Kind::Suggested(topic), .. }) = param else {
        refuse!(unknown_command, command = quoted(option))
    };
    Ok(topic)
}

/// Whether a request gets past the checks on its options and its asker's permissions.
pub fn is_well_formed(request: &Request) -> bool {
    Intent::parse(request).is_ok()
}

impl Intent {
    pub fn parse(request: &Request) -> Result<Intent> {
        Ok(match &request.action {
            Action::Command(invocation) => Intent::Command(command(&request.asker, invocation)?),
            Action::Press { button, message } => Intent::Press(control(button)?, *message),
            Action::Suggest { invocation, option, typed } => {
                let variant =
                    OptionValue::read(invocation.value("variant"), request.asker.language)
                        .unwrap_or_default();
                Intent::Suggest(topic(option, invocation)?, typed.clone(), variant)
            }
        })
    }

    /// Whether it only looks, and otherwise what it must have to itself.
    pub fn access(&self, asker: &Asker) -> Access {
        let only_looks = match self {
            Intent::Command(command) => match command {
                Command::Scores(_) | Command::Season(_) | Command::Help(_) => true,
                Command::Rps(_)
                | Command::Daily(_)
                | Command::Race(_)
                | Command::Tournament(_)
                | Command::Royale(_) => false,
                Command::Panel(command) => matches!(command, panel::Command::Panel),
                Command::Board(command) => command.only_looks(),
                Command::Event(command) => matches!(command, events::Command::List),
                Command::Admin(command) => command.only_looks(),
            },
            Intent::Press(control, _) => match control {
                Control::Scores(_) | Control::Season(_) | Control::Help(_) => true,
                Control::DailyDoor(_) | Control::Panel(_) => false,
                Control::Event(it) => it.verb.only_looks(),
                Control::Royale(it) => it.verb.only_looks(),
                Control::Solo(it) => it.verb == solo::Verb::Proof,
                Control::Duel(it) => matches!(it.verb, duel::Verb::Proof | duel::Verb::Open),
                Control::Daily(it) => it.verb == daily::Verb::Proof,
                Control::Race(it) => it.verb.only_looks(),
                Control::Tournament(it) => it.verb.only_looks(),
                Control::Admin(_) => return Access::Write(Lock::EVERYTHING),
            },
            Intent::Suggest(..) => true,
        };
        if only_looks { Access::Read } else { Access::Write(Lock(asker.place.scope())) }
    }

    /// Whether a banned member may change things with it: their own data, or the server that they
    /// manage. Someone who may only time members out cannot lift their own ban.
    pub fn outlasts_a_ban(&self, asker: &Asker) -> bool {
        match self {
            Intent::Command(Command::Admin(admin::Command::Ban(_) | admin::Command::Unban(_))) => {
                asker.powers.manage_server
            }
            _ => matches!(
                self,
                Intent::Command(Command::Admin(_)) | Intent::Press(Control::Admin(_), _)
            ),
        }
    }

    pub async fn dispatch(self, bot: &Bot, cx: &mut Context<'_>, asker: &Asker) -> Result<Reply> {
        let boards = &bot.boards;
        let intent = match self {
            Intent::Command(Command::Panel(panel::Command::Challenge(it))) => {
                Intent::Command(command(asker, &shortcuts::challenge(it.member))?)
            }
            Intent::Press(Control::Panel(it), _) => {
                let invocation = shortcuts::button(cx, asker, it.subject).await?;
                Intent::Command(command(asker, &invocation)?)
            }
            intent => intent,
        };
        let help = |control| Ok(help::show(asker, control, commands(), bot.privacy_policy.get()));
        match intent {
            Intent::Command(command) => match command {
                Command::Rps(command) => rps::command(cx, asker, command).await,
                Command::Daily(daily::Command::Daily) => daily::open(cx, asker).await,
                Command::Race(command) => race::command(cx, boards, asker, command).await,
                Command::Tournament(command) => tournament::command(cx, asker, command).await,
                Command::Royale(command) => royale::command(cx, asker, command).await,
                Command::Event(command) => events::command(cx, boards, asker, command).await,
                Command::Scores(command) => scores::command(cx, asker, command).await,
                Command::Season(command) => season::command(cx, asker, command).await,
                Command::Help(help::Command::Help) => help(help::Verb::Open.on(help::Topic::Start)),
                Command::Panel(_) => Ok(Reply::post(panel::show())),
                Command::Board(command) => uploads::command(cx, boards, asker, command).await,
                Command::Admin(command) => admin::command(cx, boards, asker, command).await,
            },
            Intent::Press(control, message) => match control {
                Control::Solo(control) => solo::press(cx, asker, message, control).await,
                Control::Duel(control) => duel::press(cx, asker, message, control).await,
                Control::Daily(control) => daily::press(cx, asker, control).await,
                Control::DailyDoor(door::Control { verb: door::Verb::Open, .. }) => {
                    daily::open(cx, asker).await
                }
                Control::Race(control) => race::press(cx, boards, asker, control).await,
                Control::Tournament(control) => tournament::press(cx, asker, control).await,
                Control::Royale(control) => royale::press(cx, asker, control).await,
                Control::Event(control) => events::press(cx, asker, control).await,
                Control::Scores(control) => scores::press(cx, asker, control).await,
                Control::Help(control) => help(control),
                Control::Panel(_) => Ok(Reply::post(panel::show())),
                Control::Season(control) => season::press(cx, asker, control).await,
                Control::Admin(control) => admin::press(cx, boards, asker, control).await,
            },
            Intent::Suggest(topic, typed, variant) => match topic {
                Topic::Throw => Ok(rps::suggest(asker, variant, &typed)),
                Topic::Month => season::suggest(cx, asker, &typed).await,
                Topic::Zone => Ok(admin::suggest_zone(&typed)),
                Topic::Term => Ok(admin::suggest_term(&typed, asker.language)),
                Topic::Board | Topic::OwnBoard => {
                    let uploaded = ServerBoards::of(cx, asker.place.server).await?;
                    Ok(uploaded.suggest(
                        matches!(topic, Topic::Board).then_some(boards),
                        &typed,
                        asker.language,
                    ))
                }
                Topic::Piece => race::suggest_piece(cx, asker, &typed).await,
                Topic::Time => events::suggest_time(cx, asker, &typed).await,
                Topic::Event => events::suggest_event(cx, asker, &typed).await,
                Topic::Racer => race::suggest_racer(cx, asker, &typed).await,
            },
        }
    }
}
