//! Why a request failed, in Discord's own words or the connection's.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use reqwest::header::HeaderMap;
use tokio::time::Instant;

use crate::base::clock::DAY;
use crate::base::count;
use crate::discord::json::{Field, object};
use crate::ui::clip;

/// Discord's error codes, as far as the bot tells them apart.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MEMBER: u32 = 10007;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_ROLE: u32 = 10011;
    pub const TOO_MANY_OLD_EDITS: u32 = 30046;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSION: u32 = 50013;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const ENTRY_POINT_LEFT_OUT: u32 = 50240;
    pub const THREAD_LOCKED: u32 = 160_005;
    /// AutoMod, on a message and on a title, and the filter of harmful links.
    pub const FILTERED: [u32; 3] = [200_000, 200_001, 240_000];
}

/// Holds no address, since an interaction's address contains its token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord answered {status} (code {code}){reason}")]
    Refused { status: u16, code: u32, reason: String },
    #[error("Discord's rate limit blocks this request {until}")]
    Throttled { until: Until, global: bool },
    /// Cloudflare, in front of Discord, turns away everything from this machine.
    #[error("Discord or Cloudflare is blocking this machine's address {}({page})", .until.map_or(String::new(), |until| format!("{until} ")))]
    Blocked { page: String, until: Option<Until> },
    /// `sent` says that the request may have arrived all the same.
    #[error("{cause}")]
    Unreachable { cause: String, sent: bool },
}

/// The end of a wait, which steps of the host's clock do not move.
#[derive(Clone, Copy, Debug)]
pub struct Until(pub Instant);

impl Until {
    pub fn after(seconds: f64) -> Until {
        let wait = Duration::try_from_secs_f64(seconds.min((DAY * 7).as_secs_f64()));
        Until(Instant::now() + wait.unwrap_or_default())
    }

    pub fn left(self) -> Duration {
        self.0.saturating_duration_since(Instant::now())
    }
}

impl fmt::Display for Until {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let span = match self.left().as_secs_f64() {
            seconds @ ..120.0 => count(seconds.ceil(), "second"),
            seconds @ ..7200.0 => count((seconds / 60.0).round(), "minute"),
            seconds => count((seconds / 3600.0).round(), "hour"),
        };
        let end = jiff::Timestamp::now() + self.left();
        write!(f, "for {span}, until {}", end.strftime("%Y-%m-%d %H:%M UTC"))
    }
}

object!(Complaint { code, message, errors, retry_after, global });

impl Failure {
    /// Reads an answer that is not a success.
    pub fn of(status: u16, headers: &HeaderMap, body: &[u8]) -> Failure {
        let json = Field::parse(body);
        let complaint: Complaint = json.object();
        let code = complaint.code.number().unwrap_or(0);
        let message = complaint.message.text().unwrap_or_default();
        let by_header = header(headers, "retry-after").map(Until::after);
        let by_body = complaint.retry_after.number().map(Until::after);
        let page = || format!("HTTP {status}: {}", gist(&String::from_utf8_lossy(body)));
        match status {
            403 | 429 if !json.is_object() => Failure::Blocked { page: page(), until: by_header },
            429 if message.contains("being blocked") => {
                Failure::Blocked { page: tidy(&message), until: by_body.or(by_header) }
            }
            429 if code != code::TOO_MANY_OLD_EDITS => Failure::Throttled {
                until: by_body.or(by_header).unwrap_or_else(|| Until::after(1.0)),
                global: complaint.global.is_true() || headers.contains_key("x-ratelimit-global"),
            },
            _ if json.is_object() || status == 413 => {
                let mut reason = format!(": {message}");
                list_errors("", complaint.errors, &mut reason);
                Failure::Refused { status, code, reason: tidy(reason.trim_end_matches([':', ' '])) }
            }
            _ => Failure::Unreachable {
                cause: format!("a page came in place of Discord's answer ({})", page()),
                sent: !(300..500).contains(&status),
            },
        }
    }

    pub fn code(&self) -> Option<u32> {
        match self {
            Failure::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// When Discord said to try again.
    pub fn until(&self) -> Option<Until> {
        match self {
            Failure::Throttled { until, .. } => Some(*until),
            Failure::Blocked { until, .. } => *until,
            _ => None,
        }
    }

    /// Whether the fault is Discord's or the network's, and not this request's.
    pub fn is_outage(&self) -> bool {
        !matches!(self, Failure::Refused { status: ..500, .. } | Failure::Throttled { .. })
    }

    /// Whether Discord may have done what was asked.
    pub fn is_in_doubt(&self) -> bool {
        matches!(
            self,
            Failure::Refused { status: 500.., .. } | Failure::Unreachable { sent: true, .. }
        )
    }

    pub fn is_forbidden(&self) -> bool {
        use code::*;
        matches!(self.code(), Some(MISSING_ACCESS | MISSING_PERMISSION | THREAD_LOCKED))
    }

    pub fn is_filtered(&self) -> bool {
        self.code().is_some_and(|code| code::FILTERED.contains(&code))
    }

    /// Whether other words might be accepted.
    pub fn is_about_content(&self) -> bool {
        use code::*;
        let elsewhere = [ALREADY_ANSWERED, THREAD_ARCHIVED, THREAD_LOCKED];
        self.is_filtered()
            || matches!(self, Failure::Refused { status: 400 | 413, code, .. } if !elsewhere.contains(code))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        let (sent, timed_out) = (!error.is_connect() && !error.is_builder(), error.is_timeout());
        let error = anyhow::Error::from(error.without_url());
        // The outer layers only say that a request was being sent.
        let layers = error.chain().map(ToString::to_string).filter(|layer| {
            !layer.starts_with("error sending request") && !layer.starts_with("client error")
        });
        let cause = layers.collect::<Vec<_>>().join(": ");
        let cause = if timed_out {
            "no answer came in time".to_owned()
        } else if cause.contains("UnknownIssuer") {
            format!(
                "its TLS certificate is not trusted ({cause}). If a proxy signs this network's traffic, set SSL_CERT_FILE in the environment to a file with that authority's certificate"
            )
        } else if cause.contains("certificate expired") || cause.contains("not valid yet") {
            format!("its TLS certificate is out of date ({cause}). Check this machine's clock")
        } else if cause.contains("tunnel") {
            format!("the proxy in HTTPS_PROXY or ALL_PROXY failed ({cause})")
        } else {
            cause
        };
        Failure::Unreachable { cause, sent }
    }
}

pub(super) fn header(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Flattens Discord's tree of `errors` into "; path.to.field: what is wrong".
fn list_errors(path: &str, errors: Field, into: &mut String) {
    const DEEPEST_PATH: usize = 200;
    for (key, inner) in errors.object::<BTreeMap<String, Field>>() {
        if key == "_errors" {
            for text in inner.list().into_iter().filter_map(|error| error.get("message").text()) {
                into.extend(["; ", path.trim_start_matches('.'), ": ", &text]);
            }
        } else if path.len() < DEEPEST_PATH {
            list_errors(&format!("{path}.{key}"), inner, into);
        }
    }
}

/// A page's title, or else its first words.
fn gist(page: &str) -> String {
    let title = page.split_once("<title>").and_then(|(_, rest)| rest.split('<').next());
    let outside_tags =
        page.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    let text = title.map_or_else(|| outside_tags.collect::<Vec<_>>().join(" "), str::to_owned);
    match clip(&tidy(&text), 100) {
        text if text.is_empty() => "no text".to_owned(),
        text => text,
    }
}

/// One line of a bounded length, for the log.
pub fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    clip(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "), 500)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_told_in_its_own_words_on_one_line() {
        let invalid = r#"{"code": 50035, "message": "Invalid Form Body", "errors": {"embeds": {"0":
            {"title": {"_errors": [{"code": "X", "message": "Too\nlong."}]}}}}}"#;
        for (status, body, told) in [
            (400, invalid, "400 (code 50035): Invalid Form Body; embeds.0.title: Too long."),
            (500, r#"{"code": null, "message": 7, "errors": []}"#, "500 (code 0)"),
            (403, "<html><title>Access denied</title><p>More", "address (HTTP 403: Access denied)"),
            (429, "<html>error code: 1015</html>", "address (HTTP 429: error code: 1015)"),
            (502, "", "in place of Discord's answer (HTTP 502: no text)"),
        ] {
            let failure = Failure::of(status, &HeaderMap::new(), body.as_bytes()).to_string();
            assert!(failure.ends_with(told), "{failure}");
        }
    }

    #[test]
    fn no_wait_that_discord_names_is_out_of_range() {
        for (seconds, hours) in [(-1.0, 0), (79_201.0, 22), (1e300, 167), (f64::INFINITY, 167)] {
            let left = Until::after(seconds).left().saturating_sub(Duration::from_millis(1));
            assert_eq!(left.as_secs() / 3600, hours);
        }
    }
}
