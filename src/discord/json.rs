//! Reading Discord's JSON one field at a time.
//!
//! Discord adds fields, and sends null in documented ones, without notice. So a payload is only
//! split into its fields, which stay raw text, and a field is judged when the bot asks for it.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

/// Some JSON, or nothing. Asking it for the wrong type gives nothing too.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(transparent)]
pub struct Field<'a>(#[serde(borrow)] Option<&'a RawValue>);

/// Declares an object by the fields that the bot uses, for [`Field::object`].
macro_rules! object {
    ($name:ident { $($field:ident),* $(,)? }) => {
        #[derive(Default, serde::Deserialize)]
        #[serde(default)]
        struct $name<'a> {
            $(#[serde(borrow)] $field: $crate::discord::json::Field<'a>),*
        }
    };
}
pub(super) use object;

impl<'a> Field<'a> {
    pub fn parse(bytes: &'a [u8]) -> Field<'a> {
        serde_json::from_slice(bytes).unwrap_or_default()
    }

    /// Empty if the field is missing or null.
    pub fn raw(self) -> &'a str {
        self.0.map_or("", RawValue::get)
    }

    pub fn is_given(self) -> bool {
        self.0.is_some()
    }

    pub fn is_object(self) -> bool {
        self.raw().starts_with('{')
    }

    pub fn read<T: Deserialize<'a>>(self) -> Option<T> {
        serde_json::from_str(self.0?.get()).ok()
    }

    /// What is no object reads as one without fields.
    pub fn object<T: Deserialize<'a> + Default>(self) -> T {
        self.is_object().then(|| self.read()).flatten().unwrap_or_default()
    }

    /// One field of an object. For several, or on a busy path, declare it with [`object!`].
    pub fn get(self, key: &str) -> Field<'a> {
        self.object::<HashMap<String, Field>>().remove(key).unwrap_or_default()
    }

    pub fn list(self) -> Vec<Field<'a>> {
        self.read().unwrap_or_default()
    }

    pub fn text(self) -> Option<Cow<'a, str>> {
        let inner = self.raw().strip_prefix('"')?.strip_suffix('"')?;
        if inner.contains('\\') { self.read().map(Cow::Owned) } else { Some(inner.into()) }
    }

    /// Discord puts big numbers in quotes, and small ones not.
    pub fn number<T: std::str::FromStr>(self) -> Option<T> {
        self.raw().trim_matches('"').parse().ok()
    }

    pub fn id(self) -> Option<i64> {
        self.number().filter(|&id| id > 0)
    }

    pub fn is_true(self) -> bool {
        self.raw() == "true"
    }
}
