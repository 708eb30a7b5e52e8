//! Players' names, made safe to store and sure to be seen.

use serde::{Deserialize, Serialize};

use crate::base::fold::fold;
use crate::base::ids::UserId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    pub fn new(name: &str) -> Name {
        let name: String = name.chars().filter(|&c| is_tame(c)).take(32).collect();
        Name(name.trim().to_owned())
    }

    /// Some names are made of nothing but fillers, blanks and bare accents.
    pub fn is_visible(&self) -> bool {
        let blank =
            |c: char| c.is_whitespace() || matches!(c, '\u{2800}' | '\u{fffc}' | '\u{1d159}');
        self.0.contains(|c: char| c.is_ascii_graphic()) || !fold(&self.0).chars().all(blank)
    }

    /// The name itself, for places that are not markdown.
    pub fn raw(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: UserId,
    pub name: Name,
    /// Discord's unique username.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handle: Option<Name>,
}

impl Player {
    pub fn handle(&self) -> Option<&str> {
        self.handle.as_ref().map(Name::raw)
    }

    /// `None` if there is nothing to see.
    pub(super) fn visible_name(&self) -> Option<&str> {
        if self.name.is_visible() { Some(self.name.raw()) } else { self.handle() }
    }
}

/// The same for names that a reader would take for one another.
pub(super) fn look(name: &str) -> String {
    unicode_security::skeleton(&fold(name)).collect()
}

/// Line breaks and direction overrides would reach beyond the name that holds them.
pub(super) fn is_tame(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Shortens `text` to `limit`, counted in UTF-16 units: the strictest way Discord might count.
pub fn clip(text: &str, limit: usize) -> String {
    if text.len() <= limit || text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut units = 0;
    let kept = text.chars().take_while(|c| {
        units += c.len_utf16();
        units < limit
    });
    kept.chain(['…']).collect()
}
