//! Which board someone means, among the host's or a server's own.

use super::catalogue::{MAX_NAME, MAX_TYPED};
use crate::base::fold::{composed, fold};

/// Each board's name and title. What is found is an index into them.
pub struct Names<'a>(pub Vec<(&'a str, &'a str)>);

impl Names<'_> {
    /// By its name, its file, its title or a suggestion's label.
    pub fn meant_by(&self, typed: &str) -> Option<usize> {
        if typed.chars().count() > MAX_TYPED {
            return None;
        }
        let bare = fold(typed);
        let bare = bare.trim_matches(['"', '\'', '`']);
        // A label is `name: about`, and a name may have a colon of its own.
        let mut labels = typed
            .rmatch_indices([':', '：'])
            .map(|(colon, _)| &typed[..colon])
            .filter(|name| composed(name).chars().count() <= MAX_NAME);
        let words = |text: &str| fold(&fold(text).replace(['-', '_'], " "));
        self.called(typed)
            .or_else(|| self.called(bare.strip_suffix(".toml").unwrap_or(bare)))
            .or_else(|| self.only(|name, _| words(name) == words(bare)))
            .or_else(|| self.only(|_, title| words(title) == words(bare)))
            .or_else(|| labels.find_map(|name| self.called(name)))
    }

    /// The closest spelling wins, so that `uber` and `über` can be two boards.
    pub fn called(&self, name: &str) -> Option<usize> {
        let (wanted, folded) = (name.trim().to_lowercase(), fold(name));
        self.only(|name, _| name == wanted)
            .or_else(|| self.only(|name, _| composed(name) == composed(&wanted)))
            .or_else(|| self.only(|name, _| fold(name) == folded))
    }

    fn only(&self, fits: impl Fn(&str, &str) -> bool) -> Option<usize> {
        let mut found = (0..).zip(&self.0).filter(|(_, (name, title))| fits(name, title));
        found.next().filter(|_| found.next().is_none()).map(|(index, _)| index)
    }
}
