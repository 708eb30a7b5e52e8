//! The catalogue: a folder of Fluent files in `locales/` for each language.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A struct for each English phrase, made by `build.rs`. Use them through [`super::say!`].
#[expect(non_camel_case_types, reason = "named as in the catalogue, so that one search finds both")]
pub mod phrases {
    use crate::ui::Words;

    include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
}

/// Each language's tag and files.
const FOLDERS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// By the tag that Discord gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

impl Language {
    pub const ENGLISH: Language = Language("en-US");
    /// English in other letters. Discord never asks for it: tests do, to find text that is not
    /// in the catalogue.
    const PSEUDO: Language = Language("qps-ploc");

    pub fn find(tag: &str) -> Language {
        let mut known = FOLDERS.iter().map(|&(tag, _)| Language(tag)).chain([Language::PSEUDO]);
        known.find(|language| language.0 == tag).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    pub(super) fn write(self, text: &mut String, id: &str, arguments: &FluentArgs) {
        let bundle = self.bundle();
        match bundle.get_message(id).and_then(|message| message.value()) {
            // Writing to a `String` cannot fail.
            Some(pattern) => {
                bundle.write_pattern(text, pattern, Some(arguments), &mut Vec::new()).unwrap_or(())
            }
            None => Language::ENGLISH.write(text, id, arguments),
        }
    }

    /// Parsed on first use, so that an unused language costs no memory.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FOLDERS.len() + 1] =
            [const { OnceLock::new() }; FOLDERS.len() + 1];
        let folder = |language: Language| FOLDERS.iter().position(|(tag, _)| *tag == language.0);
        BUNDLES[folder(self).unwrap_or(FOLDERS.len())].get_or_init(|| {
            let (tag, files) = FOLDERS[folder(self).or(folder(Language::ENGLISH)).unwrap_or(0)];
            let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
            // Names isolate themselves, and the marks would corrupt Proof's commands.
            bundle.set_use_isolating(false);
            bundle.set_transform((self == Language::PSEUDO).then_some(disguise));
            bundle.add_builtins().expect("they are added once");
            for &file in files {
                let resource = FluentResource::try_new(file.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(sound, _)| sound));
            }
            bundle
        })
    }
}

fn disguise(english: &str) -> Cow<'_, str> {
    let cyrillic = |c: char| char::from_u32(u32::from(c) - u32::from('A') + u32::from('А'));
    english
        .chars()
        .filter_map(|c| if c.is_ascii_alphabetic() { cyrillic(c) } else { Some(c) })
        .collect()
}
