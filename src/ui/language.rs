//! The catalogue: a folder of Fluent files in `locales/` for each language.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Kind, OptionValue, Result, Value, say};

/// A struct for each English phrase, made by `build.rs`. Use them through [`super::say!`].
#[expect(non_camel_case_types, reason = "named as in the catalogue, so that one search finds both")]
pub mod phrases {
    use crate::ui::Words;

    include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
}

/// Each language's tag, and in the same order its files.
const TAGS: &[&str] = include!(concat!(env!("OUT_DIR"), "/tags.rs"));
const FOLDERS: &[&[&str]] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

type Bundle = Arc<FluentBundle<FluentResource>>;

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

    pub fn all() -> impl Iterator<Item = Language> + Clone {
        TAGS.iter().copied().map(Language)
    }

    /// By Discord's locale or a system's, such as `pt_PT.UTF-8`. The same language of another
    /// region will do, and failing that English.
    pub fn find(locale: &str) -> Language {
        let tag = locale.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        let tag = if ["zh-HK", "zh-MO"].contains(&&*tag) { "zh-TW" } else { &tag };
        let mut known = Language::all().chain([Language::PSEUDO]);
        let exact = known.clone().find(|language| language.0 == tag);
        let is_kin = |language: &Language| language.0.split('-').next() == tag.split('-').next();
        exact.or_else(|| known.find(is_kin)).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// As its speakers write it.
    pub fn own_name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            Language::all().map(|it| it.briefly(|| say!(language_name).plain(it))).collect()
        });
        self.folder().map_or(self.0, |folder| &NAMES[folder])
    }

    /// Those of Discord's locales that it serves.
    pub fn locales(self) -> impl Iterator<Item = &'static str> {
        [self.0].into_iter().chain((self.0 == "es-ES").then_some("es-419"))
    }

    /// For a one-off use, after which a language that nobody reads gives its memory back.
    pub fn briefly<T>(self, work: impl FnOnce() -> T) -> T {
        let was_unused = self.slot().is_none();
        let done = work();
        self.slot().take_if(|_| was_unused);
        done
    }

    pub(super) fn write(self, text: &mut String, id: &str, arguments: &FluentArgs) {
        let bundle = self.slot().get_or_insert_with(|| self.parse()).clone();
        match bundle.get_message(id).and_then(|message| message.value()) {
            // Writing to a `String` cannot fail.
            Some(pattern) => {
                bundle.write_pattern(text, pattern, Some(arguments), &mut Vec::new()).unwrap_or(())
            }
            None => Language::ENGLISH.write(text, id, arguments),
        }
    }

    fn folder(self) -> Option<usize> {
        TAGS.iter().position(|&tag| tag == self.0)
    }

    /// Empty until its first use.
    fn slot(self) -> MutexGuard<'static, Option<Bundle>> {
        static SLOTS: [Mutex<Option<Bundle>>; TAGS.len() + 1] =
            [const { Mutex::new(None) }; TAGS.len() + 1];
        SLOTS[self.folder().unwrap_or(TAGS.len())].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn parse(self) -> Bundle {
        let folder = self.folder().or(Language::ENGLISH.folder()).unwrap_or(0);
        let mut bundle = FluentBundle::new_concurrent(TAGS[folder].parse().into_iter().collect());
        // Names isolate themselves, and the marks would corrupt Proof's commands.
        bundle.set_use_isolating(false);
        bundle.set_transform((self == Language::PSEUDO).then_some(disguise));
        bundle.add_builtins().expect("they are added once");
        for &file in FOLDERS[folder] {
            let resource = FluentResource::try_new(file.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound, _)| sound));
        }
        Arc::new(bundle)
    }
}

impl OptionValue for Language {
    const KIND: Kind = Kind::Language;

    fn read(value: &Value, _: Language) -> Result<Language> {
        Ok(Language::find(value.text()))
    }
}

fn disguise(english: &str) -> Cow<'_, str> {
    let cyrillic = |c: char| char::from_u32(u32::from(c) - u32::from('A') + u32::from('А'));
    english
        .chars()
        .filter_map(|c| if c.is_ascii_alphabetic() { cyrillic(c) } else { Some(c) })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gets_its_own_language_or_its_kin_or_english() {
        let locales =
            ["ja", "es-419", "pt_PT.UTF-8", "zh_HK", "zh_SG", "de_AT@euro", "fi", "C", ""];
        assert_eq!(
            locales.map(|locale| Language::find(locale).tag()),
            ["ja", "es-ES", "pt-BR", "zh-TW", "zh-CN", "de", "en-US", "en-US", "en-US"]
        );
    }

    #[test]
    fn a_language_is_kept_only_once_someone_reads_it() {
        // No other unit test uses this one.
        let (language, speak) = (Language::PSEUDO, || say!(nameless).plain(Language::PSEUDO));
        language.briefly(speak);
        assert!(language.slot().is_none());
        speak();
        language.briefly(speak);
        assert!(language.slot().is_some());
    }
}
