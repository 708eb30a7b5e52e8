//! A command's one definition, which gives its typed options, and which registration, `/help`,
//! the terminal and checking all read.

use std::sync::Arc;

use super::{
    Asker, Channel, File, Invocation, Language, Member, Player, Result, Role, Value, Words, either,
    named, quoted, refuse, say,
};
use crate::base::fold::fold;

/// Defines a feature's `Command`. An option's name and kind are its field's name and type, so
/// neither can be misspelt. After each `=` comes the phrase that describes it.
macro_rules! commands {
    ($($variant:ident $(($options:ident { $($field:ident: $type:ty = $hint:ident,)* }))?
        = $path:literal, $access:ident, $about:ident;)*
    ) => {
        pub enum Command {
            $($variant $(($options))?,)*
        }

        $($(pub struct $options { $(pub $field: $type,)* })?)*

        impl Command {
            pub const DEFINITIONS: &[$crate::ui::Definition<Command>] = &[$($crate::ui::Definition {
                path: $path,
                access: $crate::ui::Access::$access,
                about: || $crate::ui::say!($about),
                params: &[$($($crate::ui::Param {
                    name: stringify!($field),
                    about: || $crate::ui::say!($hint),
                    kind: <$type as $crate::ui::OptionValue>::KIND,
                    required: <$type as $crate::ui::OptionValue>::REQUIRED,
                }),*)?],
                read: |_given, _language| Ok(Command::$variant $(($options {
                    $($field: $crate::ui::OptionValue::read(_given.value(stringify!($field)), _language)?,)*
                }))?),
            }),*];
        }
    };
}
pub(crate) use commands;

pub struct Definition<C = ()> {
    /// The command and any subcommand, such as `race new`.
    pub path: &'static str,
    pub access: Access,
    pub about: fn() -> Words,
    pub params: &'static [Param],
    pub read: fn(&Invocation, Language) -> Result<C>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Anywhere,
    Server,
    /// In a server, with Manage Server.
    Manager,
    /// The same, or with the permission to time members out.
    Moderator,
}

pub struct Param {
    pub name: &'static str,
    pub about: fn() -> Words,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
    /// Of at most this many characters.
    Text(u16),
    /// Text with autocomplete.
    Suggested(Topic),
    Choice(&'static [&'static str]),
    Range(i64, i64),
    Numbers(&'static [i64]),
    Language,
    Flag,
    Member,
    Role,
    /// One that messages can be posted in.
    Channel,
    File,
}

/// What autocomplete offers.
#[derive(Clone, Copy)]
pub enum Topic {
    Throw,
    Zone,
    Month,
    Board,
    OwnBoard,
    Term,
    Piece,
    Racer,
    Time,
    Event,
}

/// What an option is read as.
pub trait OptionValue: Sized {
    const KIND: Kind;
    const REQUIRED: bool = true;

    /// `value` has been checked against `KIND` and `REQUIRED`.
    fn read(value: &Value, _: Language) -> Result<Self>;
}

impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: Kind = T::KIND;
    const REQUIRED: bool = false;

    fn read(value: &Value, language: Language) -> Result<Self> {
        (*value != Value::Absent).then(|| T::read(value, language)).transpose()
    }
}

impl OptionValue for bool {
    const KIND: Kind = Kind::Flag;

    fn read(value: &Value, _: Language) -> Result<bool> {
        Ok(*value == Value::Flag(true))
    }
}

#[derive(Clone, Copy)]
pub struct Within<const LOW: i64, const HIGH: i64>(pub u32);

impl<const LOW: i64, const HIGH: i64> OptionValue for Within<LOW, HIGH> {
    const KIND: Kind = Kind::Range(LOW, HIGH);

    fn read(value: &Value, _: Language) -> Result<Self> {
        Ok(Within(value.number()))
    }
}

/// One line of a user's text. `None` if there is nothing in it to see.
pub struct Line<const MOST: usize>(pub Option<String>);

impl<const MOST: usize> OptionValue for Line<MOST> {
    const KIND: Kind = Kind::Text(MOST as u16);

    fn read(value: &Value, _: Language) -> Result<Self> {
        let words = value.text().split(|c: char| c.is_whitespace() || c.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let length = line.chars().count();
        if length > MOST {
            refuse!(event_text_too_long, typed = quoted(&line), length, most = MOST);
        }
        Ok(Line(Some(line).filter(|line| !fold(line).is_empty())))
    }
}

impl OptionValue for Member {
    const KIND: Kind = Kind::Member;

    fn read(value: &Value, _: Language) -> Result<Member> {
        Ok(if let Value::Member(member) = value { member.clone() } else { Member::OtherBot })
    }
}

impl OptionValue for Arc<File> {
    const KIND: Kind = Kind::File;

    fn read(value: &Value, _: Language) -> Result<Self> {
        Ok(if let Value::File(file) = value { file.clone() } else { Arc::default() })
    }
}

/// A member, where only a person makes sense.
impl OptionValue for Player {
    const KIND: Kind = Kind::Member;

    fn read(value: &Value, language: Language) -> Result<Player> {
        let Member::Person(player) = Member::read(value, language)? else { refuse!(not_a_person) };
        Ok(player)
    }
}

impl OptionValue for Role {
    const KIND: Kind = Kind::Role;

    fn read(value: &Value, _: Language) -> Result<Role> {
        Ok(if let Value::Role(role) = *value { role } else { Role::default() })
    }
}

impl OptionValue for Channel {
    const KIND: Kind = Kind::Channel;

    fn read(value: &Value, _: Language) -> Result<Channel> {
        Ok(if let Value::Channel(channel) = *value { channel } else { Channel::default() })
    }
}

/// Makes options of enums that derive `EnumString` and `VariantNames`.
macro_rules! choices {
    ($($type:ty),*) => {$(
        impl $crate::ui::OptionValue for $type {
            const KIND: $crate::ui::Kind = $crate::ui::Kind::Choice(<$type as strum::VariantNames>::VARIANTS);

            fn read(value: &$crate::ui::Value, _: $crate::ui::Language) -> $crate::ui::Result<Self> {
                Ok(value.text().parse()?)
            }
        }
    )*};
}
pub(crate) use choices;

/// Makes an option of a wrapper around the text that was typed, with autocomplete on a [`Topic`].
macro_rules! suggested {
    ($type:ident, $topic:ident) => {
        impl $crate::ui::OptionValue for $type {
            const KIND: $crate::ui::Kind = $crate::ui::Kind::Suggested($crate::ui::Topic::$topic);

            fn read(
                value: &$crate::ui::Value,
                _: $crate::ui::Language,
            ) -> $crate::ui::Result<Self> {
                Ok($type(value.text().to_owned()))
            }
        }
    };
}
pub(crate) use suggested;

impl Param {
    fn accepts(&self, value: &Value) -> bool {
        match (&self.kind, value) {
            (Kind::Text(_) | Kind::Suggested(_), Value::Text(_))
            | (Kind::Flag, Value::Flag(_))
            | (Kind::Role, Value::Role(_))
            | (Kind::Channel, Value::Channel(_))
            | (Kind::File, Value::File(_))
            | (Kind::Member, Value::Member(_)) => true,
            (Kind::Choice(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (Kind::Language, Value::Text(tag)) => Language::all().any(|it| it.tag() == tag),
            (Kind::Range(low, high), Value::Number(number)) => (low..=high).contains(&number),
            (Kind::Numbers(numbers), Value::Number(number)) => numbers.contains(number),
            _ => false,
        }
    }

    pub fn expects(&self) -> Words {
        match self.kind {
            Kind::Text(_) | Kind::Suggested(_) => say!(expects_text),
            Kind::Choice(choices) => either(choices.iter().map(|&word| say!(choice, word))),
            Kind::Language => either(Language::all().map(Language::tag)),
            Kind::Range(low, high) => say!(expects_range, low, high),
            Kind::Numbers(numbers) => either(numbers.iter().copied()),
            Kind::Flag => say!(expects_flag),
            Kind::File => say!(expects_file),
            Kind::Member => say!(expects_member),
            Kind::Role => say!(expects_role),
            Kind::Channel => say!(expects_channel),
        }
    }
}

impl<C> Definition<C> {
    /// Without the means to read it, which makes every feature's the same type.
    pub fn outline(&self) -> Definition {
        let Definition { path, access, about, params, .. } = *self;
        Definition { path, access, about, params, read: |_, _| Ok(()) }
    }

    /// `race` for `race new`.
    pub fn name(&self) -> &'static str {
        self.path.split_once(' ').map_or(self.path, |(name, _)| name)
    }

    /// A capital marks an entry in a member's menu, whose one option is that `member`.
    pub fn is_menu(&self) -> bool {
        self.path.starts_with(char::is_uppercase)
    }

    pub fn subcommand(&self) -> Option<&'static str> {
        self.path.split_once(' ').map(|(_, subcommand)| subcommand)
    }

    pub fn param(&self, name: &str) -> Option<&'static Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// Discord checks much of this too, but a server can override permissions, a client can hold
    /// an outdated definition, and the terminal checks nothing.
    pub fn parse(&self, asker: &Asker, invocation: &Invocation) -> Result<C> {
        let command = named(self.path);
        if self.access != Access::Anywhere {
            asker.server()?;
        }
        match self.access {
            _ if asker.powers.manage_server => {}
            Access::Moderator if asker.powers.time_out_members => {}
            Access::Manager | Access::Moderator => refuse!(needs_manage_server, command),
            Access::Anywhere | Access::Server => {}
        }
        for (name, value) in &invocation.options {
            let Some(param) = self.param(name) else {
                refuse!(unknown_option, command, option = quoted(name))
            };
            if !param.accepts(value) {
                refuse!(wrong_option, option = named(param.name), expected = param.expects());
            }
        }
        let is_missing =
            |param: &&Param| param.required && *invocation.value(param.name) == Value::Absent;
        if let Some(param) = self.params.iter().find(is_missing) {
            refuse!(
                missing_option,
                command,
                option = named(param.name),
                expected = param.expects()
            );
        }
        (self.read)(invocation, asker.language)
    }
}
