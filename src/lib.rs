//! Rock & Roll: a self-hosted Discord bot for rock paper scissors and dice races.
//!
//! This is a program first: `docs/architecture.md` is the map of these modules.

mod art;
mod base;
mod cli;
mod config;
mod db;
mod discord;
mod engine;
mod features;
mod game;
#[doc(hidden)]
pub mod harness;
#[cfg(any(test, fuzzing))]
pub mod parser_tests;
mod ui;

pub use cli::main;
pub use features::rps::adaptive::Mind;
