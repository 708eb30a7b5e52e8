//! Rock & Roll: a self-hosted Discord bot for rock paper scissors and dice races.
//!
//! This is a program first: `docs/architecture.md` is the map of these modules.

mod admin;
mod any_game;
mod art;
mod bot;
mod chat;
mod cli;
mod clock;
mod config;
mod context;
mod db;
mod discord;
mod doctor;
mod fair;
mod fold;
mod games;
#[doc(hidden)]
pub mod harness;
mod logging;
mod metrics;
mod race;
mod rps;
mod scores;
mod servers;
mod shards;
mod signals;
mod terminal;
mod tournament;

pub use cli::main;
pub use rps::adaptive::Mind;
