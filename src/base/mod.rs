//! What everything else is built from.

pub mod clock;
pub mod fold;
pub mod ids;
pub mod lanes;
pub mod metrics;
pub mod shards;
#[cfg(test)]
pub mod tests;

/// "1 server", "3 servers": for the host, whose side is always in English.
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
