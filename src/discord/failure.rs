//! Why a request failed, sorted by what the bot can do about it.

use serenity::http::HttpError;

/// Discord's error codes, as far as the bot tells them apart.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MEMBER: isize = 10007;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_ROLE: isize = 10011;
    pub const EXPLICIT_FILE: isize = 20009;
    pub const TOO_MANY_OLD_EDITS: isize = 30046;
    pub const FILE_TOO_BIG: isize = 40005;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const MISSING_ACCESS: isize = 50001;
    pub const MISSING_PERMISSION: isize = 50013;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const ENTRY_POINT_LEFT_OUT: isize = 50240;
    pub const THREAD_LOCKED: isize = 160_005;
    pub const AUTOMOD: isize = 200_000;
    pub const AUTOMOD_TITLE: isize = 200_001;
    pub const HARMFUL_LINK: isize = 240_000;
    pub const UPLOADS_LIMITED: isize = 400_001;
    /// serenity's, for an answer without one of Discord's: a throttle, or a page from Cloudflare.
    pub const NONE: isize = -1;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The same request may work later.
    Passing,
    /// A plainer message might be accepted.
    Content(Objection),
    NoAccess,
    /// What it was sent to is deleted, expired or past editing.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    File,
    /// AutoMod, or the filter of harmful links.
    Filter,
    Other,
}

/// Holds no address, since an interaction's address contains its token.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{text}")]
pub struct Failure {
    pub kind: Kind,
    /// 0 if nothing answered.
    pub status: u16,
    pub code: isize,
    /// Discord may have done what was asked all the same.
    pub in_doubt: bool,
    text: String,
}

impl Failure {
    pub fn passing(text: impl ToString, in_doubt: bool) -> Failure {
        let text = text.to_string();
        Failure { kind: Kind::Passing, status: 0, code: code::NONE, in_doubt, text }
    }

    fn refusal(status: u16, code: isize, reason: &str) -> Failure {
        use code::*;
        let kind = match (status, code) {
            (_, UPLOADS_LIMITED | FILE_TOO_BIG | EXPLICIT_FILE) | (413, _) => {
                Kind::Content(Objection::File)
            }
            (_, AUTOMOD | AUTOMOD_TITLE | HARMFUL_LINK) => Kind::Content(Objection::Filter),
            (_, ALREADY_ANSWERED | THREAD_ARCHIVED | TOO_MANY_OLD_EDITS) => Kind::Gone,
            (429 | 500.., _) | (_, NONE) => Kind::Passing,
            (403, _) | (_, THREAD_LOCKED) => Kind::NoAccess,
            (400, _) => Kind::Content(Objection::Other),
            _ => Kind::Gone,
        };
        let text = match code {
            NONE => format!("Discord, or something in front of it, answered {status}"),
            _ => format!("Discord answered {status} (code {code}): {reason}"),
        };
        // A 503 turns the request away. Other faults may come after the work is done.
        Failure { kind, status, code, in_doubt: status >= 500 && status != 503, text }
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Failure {
        let reason = error.to_string();
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
                Failure::refusal(answer.status_code.as_u16(), answer.error.code, &reason)
            }
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            _ => Failure::passing(reason, false),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        let in_doubt = !error.is_connect();
        Failure::passing(format!("{:#}", anyhow::Error::from(error.without_url())), in_doubt)
    }
}
