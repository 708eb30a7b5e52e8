//! A server's own boards, and finding a board among those and the ones that every server has.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Board, Boards, Names, titles};
use crate::base::ids::ServerId;
use crate::db::{Bytes, Query, sql};
use crate::game::Context;
use crate::ui::{Language, Reply, Result, Words, clip, either, quoted, refuse};

/// Enough to offer a board without parsing it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    pub title: String,
    pub about: String,
}

/// Each board with its text.
#[derive(Default)]
pub struct Shelf(Vec<(Listing, String)>);

impl Shelf {
    pub const MOST: usize = 25;

    pub fn of(server: Option<ServerId>) -> Query<Shelf> {
        let Some(server) = server else { return Query::given(Shelf::default()) };
        let boards = "SELECT CAST(name AS BLOB), CAST(title AS BLOB), CAST(about AS BLOB),
            CAST(source AS BLOB) FROM boards WHERE server = $1 ORDER BY name";
        let read = |(name, title, about, source): (Bytes, Bytes, Bytes, Bytes)| {
            (Listing { name: name.text(), title: title.text(), about: about.text() }, source.text())
        };
        sql!(boards, server).all().map(move |rows| Shelf(rows.into_iter().map(read).collect()))
    }

    pub(super) fn put(cx: &mut Context, server: ServerId, name: &str, board: &Board) {
        cx.write(sql!(
            "INSERT INTO boards VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (server, name) DO UPDATE SET title = $3, about = $4, source = $5",
            server,
            name,
            board.title(),
            board.about(),
            board.source(),
        ));
    }

    pub(super) fn remove(cx: &mut Context, server: ServerId, name: &str) {
        cx.write(sql!("DELETE FROM boards WHERE server = $1 AND name = $2", server, name));
    }

    pub(super) fn listings(&self) -> Vec<Listing> {
        self.0.iter().map(|(listing, _)| listing.clone()).collect()
    }

    /// The name and text of the board that has exactly this name.
    pub(super) fn called(&self, name: &str) -> Option<(&str, &str)> {
        let (listing, source) = self.0.iter().find(|(listing, _)| listing.name == name)?;
        Some((&listing.name, source))
    }

    pub(super) fn meant_by(&self, typed: &str) -> Option<(&str, &str)> {
        let names = Names(self.0.iter().map(|(it, _)| (&*it.name, &*it.title)).collect());
        self.called(names.0[names.meant_by(typed)?].0)
    }

    /// The board that someone typed, with its proper name. No upload's title hides another board.
    pub fn find<'a>(
        &'a self,
        boards: &'a Boards,
        typed: &str,
        language: Language,
    ) -> Result<(&'a str, Arc<Board>)> {
        let shared = boards.find(typed).or_else(|| boards.find(titles::built_in(typed, language)?));
        let shared = shared.filter(|_| self.called(typed).is_none());
        if let Some((name, board)) = shared {
            return Ok((name, board.clone()));
        }
        let Some((name, source)) = self.meant_by(typed) else {
            let own = self.0.iter().map(|(listing, _)| listing.name.as_str());
            let names = boards.iter().map(|(name, _)| name).chain(own).take(20);
            let names = names
                .map(|name| Words::signs(format_args!("`{}`", titles::called(name, language))));
            refuse!(no_such_board, typed = quoted(typed), boards = either(names))
        };
        Ok((name, boards.recall(source)?))
    }

    /// The board with a stored name, unless it has been removed since.
    pub fn get(&self, boards: &Boards, name: &str) -> Option<Arc<Board>> {
        let own = self.called(name).and_then(|(_, source)| boards.recall(source).ok());
        own.or_else(|| boards.get(name))
    }

    pub fn or_default(&self, boards: &Boards, name: Option<&str>) -> (String, Arc<Board>) {
        let named = name.and_then(|name| Some((name.to_owned(), self.get(boards, name)?)));
        named.unwrap_or_else(|| {
            let (name, board) = boards.or_default(None);
            (name.to_owned(), board.clone())
        })
    }

    /// Offers `shared` boards, and then these.
    pub fn suggest(&self, shared: Option<&Boards>, typed: &str, language: Language) -> Reply {
        let shared = shared.into_iter().flat_map(Boards::iter).map(|(name, it)| (name, it.about()));
        let own = self.0.iter().map(|(it, _)| (it.name.as_str(), it.about.as_str()));
        let offer = |(name, about)| {
            let (called, about) =
                (titles::called(name, language), titles::shown(about).plain(language));
            (clip(&format!("{called}: {about}"), 100), name.to_owned())
        };
        Reply::suggest(typed, shared.filter(|it| self.called(it.0).is_none()).chain(own).map(offer))
    }
}
