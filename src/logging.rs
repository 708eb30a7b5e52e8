//! The log, on standard error.

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

pub fn start(filter: &str) {
    let wanted = filter.parse::<Targets>().unwrap_or_else(|_| {
        eprintln!("note: RUST_LOG should be a level such as info or debug. Using info.");
        Targets::new().with_default(Level::INFO)
    });
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(std::io::stderr);
    tracing_subscriber::registry().with(wanted).with(filter_fn(is_ours)).with(lines).init();
}

/// Libraries are silenced at every level: they log whole frames and addresses, tokens included,
/// even in warnings. Their errors reach the log through our own code.
fn is_ours(metadata: &Metadata) -> bool {
    metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
}
