//! What the bot says, before a front end gives it a form.

use std::sync::Arc;

use super::{ChannelId, GameId, MessageId, Place, UserId};
use crate::art::Picture;

/// The answer to one request.
pub struct Reply {
    pub answer: Answer,
    /// Sent after the answer, to the same player alone.
    pub asides: Vec<Message>,
}

pub enum Answer {
    Post(Message),
    /// Replaces the message whose button was pressed.
    Update(Message),
    Suggest(Vec<Suggestion>),
}

pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Reply {
    fn of(answer: Answer) -> Reply {
        Reply { answer, asides: Vec::new() }
    }

    pub fn post(message: Message) -> Reply {
        Reply::of(Answer::Post(message))
    }

    pub fn update(message: Message) -> Reply {
        Reply::of(Answer::Update(message))
    }

    /// A line of private text.
    pub fn note(text: impl Into<String>) -> Reply {
        Reply::post(Message::note(text))
    }

    /// Those `(label, value)` pairs whose label holds `typed`, up to Discord's limit.
    pub fn suggest(typed: &str, all: impl IntoIterator<Item = (String, String)>) -> Reply {
        let typed = typed.trim().to_lowercase();
        let mut found: Vec<_> = all
            .into_iter()
            .filter(|(label, _)| label.to_lowercase().contains(&typed))
            .map(|(label, value)| Suggestion { label, value })
            .collect();
        found.sort_by_key(|suggestion| !suggestion.value.to_lowercase().starts_with(&typed));
        found.truncate(25);
        Reply::of(Answer::Suggest(found))
    }

    pub fn aside(mut self, text: impl Into<String>) -> Reply {
        self.asides.push(Message::note(text));
        self
    }
}

/// A card when it has a title, and plain text otherwise.
#[derive(Clone, Default)]
pub struct Message {
    pub call: Option<Call>,
    pub title: String,
    /// Discord markdown. Users' text gets here only through `Name`, `literal` or `quoted`.
    pub body: String,
    pub footer: String,
    pub tone: Tone,
    pub attachment: Option<Attachment>,
    pub rows: Vec<Vec<Button>>,
    pub private: bool,
    pub shows: Option<Showing>,
}

impl Message {
    pub fn note(text: impl Into<String>) -> Message {
        Message { body: text.into(), private: true, ..Message::default() }
    }

    pub fn card(title: impl Into<String>, lines: &[String]) -> Message {
        Message {
            title: title.into(),
            body: lines.join("\n").trim().to_owned(),
            ..Message::default()
        }
    }

    pub fn private(self) -> Message {
        Message { private: true, ..self }
    }

    /// The same with what is bold masked, names included, for when Discord refuses one.
    pub fn without_names(&self) -> Message {
        let mask = |text: &str| {
            // A name's own stars and backslashes are escaped.
            let text = text.replace(r"\\", "\u{0}").replace(r"\*", "\u{1}");
            let plain: Vec<_> = text.split("**").step_by(2).collect();
            plain.join("**…**").replace('\u{0}', r"\\").replace('\u{1}', r"\*")
        };
        let call = self.call.clone().map(|call| Call { text: mask(&call.text), ..call });
        Message { call, body: mask(&self.body), ..self.clone() }
    }
}

/// The only way to ping anyone. It pings when it is an answer or an announcement, never in an edit.
#[derive(Clone)]
pub struct Call {
    pub players: Vec<UserId>,
    pub text: String,
}

/// The card's colour, which only ever repeats what its words say.
#[derive(Clone, Copy, Default)]
pub enum Tone {
    #[default]
    Playing,
    Won,
    Lost,
    Quiet,
}

#[derive(Clone)]
pub enum Attachment {
    Picture(Arc<dyn Picture>),
    Thumbnail(Arc<dyn Picture>),
    File { name: String, bytes: Vec<u8> },
}

impl Attachment {
    pub fn picture(picture: impl Picture + 'static) -> Attachment {
        Attachment::Picture(Arc::new(picture))
    }
}

#[derive(Clone)]
pub struct Button {
    pub id: String,
    pub label: &'static str,
    pub emoji: Option<&'static str>,
    pub style: Style,
}

#[derive(Clone, Copy)]
pub enum Style {
    Main,
    Plain,
    Danger,
}

impl Button {
    pub fn new(label: &'static str, style: Style, id: String) -> Button {
        Button { id, label, emoji: None, style }
    }
}

/// One message's worth of a game: the channel's view of it, or one player's private view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    pub game: GameId,
    pub viewer: Viewer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Channel,
    Player(UserId),
}

/// Says that a screen is out of date unless it shows `version`.
#[derive(Clone, Copy)]
pub struct Change {
    pub screen: Screen,
    pub version: i64,
}

/// Which state of which game a message shows, so that a front end can keep it current.
#[derive(Clone, Copy)]
pub struct Showing {
    pub screen: Screen,
    pub version: i64,
    pub place: Place,
    /// The game's live message, if it has one.
    pub message: Option<MessageId>,
    pub upkeep: Upkeep,
}

impl Showing {
    /// Where the bot may edit and post by itself. Elsewhere it needs an interaction's token.
    pub fn channel(&self) -> Option<ChannelId> {
        (self.screen.viewer == Viewer::Channel && self.place.server.is_some())
            .then_some(self.place.channel)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Upkeep {
    /// Only a click on it changes it.
    None,
    /// It changes by itself, so the bot must hear which message shows it.
    Live,
    /// As `Live`, but this stage of the game is news: it wants a new message, and waits for it.
    Announce(u32),
}
