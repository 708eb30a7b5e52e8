//! What a player did, in the same shape from Discord and from the terminal.

use std::str::FromStr;

use super::{ChannelId, InteractionId, MessageId, Player, Reply, Result, ServerId, refuse};

pub struct Request {
    pub id: InteractionId,
    pub player: Player,
    pub powers: Powers,
    pub place: Place,
    /// Nobody else can see the answer: this is the player's DM with the bot.
    pub alone: bool,
    /// The most bytes that an answer may attach.
    pub upload_limit: usize,
    pub action: Action,
}

impl Request {
    /// A private "no". Autocomplete has no way to say one, and offers nothing instead.
    pub fn turn_down(&self, why: impl Into<String>) -> Reply {
        match self.action {
            Action::Suggest { .. } => Reply::suggest("", []),
            _ => Reply::note(why),
        }
    }

    pub fn server(&self) -> Result<ServerId> {
        match self.place.server {
            Some(server) => Ok(server),
            None => {
                refuse("That needs a server that has added this bot. Here you can play `/rps`.")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// `None` in a DM, and in a server that sees the bot only through someone's user install.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

impl Place {
    /// Requests with the same scope may touch the same rows, so they take turns.
    pub fn scope(self) -> i64 {
        self.server.map_or(self.channel.0, |server| server.0)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Powers {
    pub manage_server: bool,
    pub manage_messages: bool,
}

pub enum Action {
    Command(Invocation),
    /// Autocomplete: `typed` is what stands in `option` so far.
    Suggest {
        invocation: Invocation,
        option: String,
        typed: String,
    },
    Press {
        button: String,
        message: MessageId,
    },
}

/// A command with its options. Handlers get it only after [`super::Command::check`].
pub struct Invocation {
    /// The command and any subcommand, such as `race new`.
    pub path: String,
    pub options: Vec<(String, Value)>,
}

#[derive(Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    Member(Member),
}

#[derive(Debug, PartialEq)]
pub enum Member {
    Person(Player),
    ThisBot,
    OtherBot,
}

impl Invocation {
    pub(super) fn value(&self, name: &str) -> Option<&Value> {
        self.options.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        match self.value(name)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// One of an option's fixed choices, or its default if it was left out.
    pub fn choice<T: FromStr + Default>(&self, name: &str) -> T {
        self.text(name).and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        match self.value(name)? {
            Value::Number(number) => u32::try_from(*number).ok(),
            _ => None,
        }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.value(name) == Some(&Value::Flag(true))
    }

    pub fn member(&self, name: &str) -> Option<&Member> {
        match self.value(name)? {
            Value::Member(member) => Some(member),
            _ => None,
        }
    }

    /// The `member` option, where only a person makes sense.
    pub fn person(&self) -> Result<&Player> {
        match self.member("member") {
            Some(Member::Person(player)) => Ok(player),
            _ => {
                refuse("That is a bot, and bots keep no place in games or scores. Choose a person.")
            }
        }
    }
}
