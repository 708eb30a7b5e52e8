//! `/settings`, `/moderate` and `/privacy`, which reach across the games.

mod command;
pub mod moderate;
pub mod privacy;
pub mod retention;
pub mod settings;

pub use command::COMMANDS;

use crate::chat::{Attachment, Message, Reply};

/// A bigger upload could eat the three seconds that an answer has, so it follows the answer.
const QUICK_UPLOAD: usize = 256 * 1024;

/// A private note with files, numbered if there are several.
fn send_files(note: String, stem: &str, extension: &str, parts: Vec<Vec<u8>>) -> Reply {
    let total = parts.len();
    let quick = parts.first().is_some_and(|bytes| bytes.len() <= QUICK_UPLOAD);
    let mut files = (1..).zip(parts).map(|(number, bytes): (usize, _)| {
        let part = if total > 1 { format!("-{number}-of-{total}") } else { String::new() };
        Attachment::File { name: format!("{stem}{part}.{extension}"), bytes }
    });
    let attachment = if quick { files.next() } else { None };
    let mut reply = Reply::post(Message { attachment, ..Message::note(note) });
    reply.asides.extend(files.map(|file| Message { attachment: Some(file), ..Message::note("") }));
    reply
}

/// What one file may hold, leaving room for the request around it.
fn file_limit(upload_limit: usize) -> usize {
    upload_limit.min(10 << 20) / 10 * 9
}
