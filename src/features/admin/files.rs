//! An export's files, each within Discord's limit on size. Big ones wait on disk for their upload.

use std::io::Write;
use std::sync::Arc;

use crate::base::lanes::Turn;
use crate::game::Reader;
use crate::ui::{Asker, Attachment, BLANK, Content, Message, Reply, Result, Words, refuse};

/// A bigger upload could eat the three seconds that an answer has, so it follows the answer.
const QUICK_UPLOAD: usize = 256 * 1024;
/// Exports that one server or player may have waiting.
const MOST_WAITING: usize = 4;

pub struct Files {
    /// What one file may hold, leaving room for the request around it.
    pub limit: usize,
    pub done: Vec<Content>,
    turn: Turn,
}

impl Files {
    /// Waits until `owner`'s earlier exports have been sent.
    pub async fn begin(reader: &Reader<'_>, asker: &Asker, owner: i64) -> Result<Files> {
        let ticket = reader.database.scanners.join(owner);
        if ticket.lane_length() > MOST_WAITING {
            refuse!(export_busy);
        }
        let limit = asker.upload_limit.min(10 << 20) / 10 * 9;
        Ok(Files { limit, done: Vec::new(), turn: ticket.turn().await })
    }

    pub fn add(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.done.push(if bytes.len() <= QUICK_UPLOAD {
            Content::Bytes(bytes.into())
        } else {
            let mut file = tempfile::NamedTempFile::new()?;
            file.write_all(bytes)?;
            Content::OnDisk(Arc::new(file))
        });
        Ok(())
    }

    /// A private note with the files, numbered if there are several.
    pub fn send(self, note: Words, stem: &str, extension: &str) -> Reply {
        let (total, quick) = (self.done.len(), matches!(self.done[..], [Content::Bytes(_), ..]));
        let mut files = (1..).zip(self.done).map(|(number, content): (usize, _)| {
            let part = if total > 1 { format!("-{number}-of-{total}") } else { String::new() };
            Some(Attachment::File { name: format!("{stem}{part}.{extension}"), content })
        });
        let attachment = if quick { files.next().flatten() } else { None };
        Reply {
            asides: files
                .map(|attachment| Message { attachment, ..Message::note(BLANK) })
                .collect(),
            turn: Some(self.turn),
            ..Reply::post(Message { attachment, ..Message::note(note) })
        }
    }
}
