//! A command's one definition, which registration, `/help`, the terminal and checking all read.

use super::{Invocation, Request, Result, Value, either, quoted, refuse};

pub struct Command {
    /// The command and any subcommand, such as `race new`.
    pub path: &'static str,
    pub about: &'static str,
    pub access: Access,
    /// It changes nothing, so it need not wait its turn to write.
    pub read_only: bool,
    pub params: &'static [Param],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Anywhere,
    Server,
    /// In a server, with Manage Server.
    Manager,
}

pub struct Param {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: ParamKind,
    pub required: bool,
}

pub enum ParamKind {
    Text,
    /// Text with autocomplete.
    Suggested,
    Choice(&'static [&'static str]),
    Range(i64, i64),
    Numbers(&'static [i64]),
    Flag,
    Member,
}

impl Param {
    pub const fn optional(name: &'static str, kind: ParamKind, about: &'static str) -> Param {
        Param { name, about, kind, required: false }
    }

    pub const fn required(name: &'static str, kind: ParamKind, about: &'static str) -> Param {
        Param { name, about, kind, required: true }
    }

    fn accepts(&self, value: &Value) -> bool {
        match (&self.kind, value) {
            (ParamKind::Text | ParamKind::Suggested, Value::Text(_))
            | (ParamKind::Flag, Value::Flag(_))
            | (ParamKind::Member, Value::Member(_)) => true,
            (ParamKind::Choice(choices), Value::Text(text)) => choices.contains(&text.as_str()),
            (ParamKind::Range(low, high), Value::Number(number)) => (low..=high).contains(&number),
            (ParamKind::Numbers(numbers), Value::Number(number)) => numbers.contains(number),
            _ => false,
        }
    }

    pub fn expects(&self) -> String {
        match self.kind {
            ParamKind::Text | ParamKind::Suggested => "some text".to_owned(),
            ParamKind::Choice(choices) => either(choices),
            ParamKind::Range(low, high) => format!("a number from {low} to {high}"),
            ParamKind::Numbers(numbers) => either(numbers),
            ParamKind::Flag => "true or false".to_owned(),
            ParamKind::Member => "a member".to_owned(),
        }
    }
}

impl Command {
    pub const fn new(path: &'static str, access: Access, about: &'static str) -> Command {
        Command { path, about, access, read_only: false, params: &[] }
    }

    pub const fn with(self, params: &'static [Param]) -> Command {
        Command { params, ..self }
    }

    pub const fn read_only(self) -> Command {
        Command { read_only: true, ..self }
    }

    /// `race` for `race new`.
    pub fn name(&self) -> &'static str {
        self.path.split_once(' ').map_or(self.path, |(name, _)| name)
    }

    pub fn subcommand(&self) -> Option<&'static str> {
        self.path.split_once(' ').map(|(_, subcommand)| subcommand)
    }

    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// Discord checks much of this too, but a server can override permissions, a client can hold
    /// an outdated definition, and the terminal checks nothing.
    pub fn check(&self, request: &Request, invocation: &Invocation) -> Result<()> {
        let path = self.path;
        if self.access != Access::Anywhere {
            request.server()?;
        }
        if self.access == Access::Manager && !request.powers.manage_server {
            return refuse(format!(
                "`/{path}` needs the Manage Server permission. Ask someone who has it."
            ));
        }
        for (name, value) in &invocation.options {
            match self.param(name) {
                None => return refuse(format!("`/{path}` has no option {}.", quoted(name))),
                Some(param) if !param.accepts(value) => {
                    return refuse(format!("`{name}` must be {}.", param.expects()));
                }
                Some(_) => {}
            }
        }
        match self.params.iter().find(|p| p.required && invocation.value(p.name).is_none()) {
            Some(param) => {
                refuse(format!("`/{path}` needs `{}`: {}.", param.name, param.expects()))
            }
            None => Ok(()),
        }
    }
}
