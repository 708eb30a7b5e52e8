//! Results, and everything summed from them: points, records, ratings and leaderboards.

mod achievements;
mod allowance;
mod calendar;
mod chart;
mod command;
mod corrections;
mod export;
mod leaderboard;
mod ledger;
mod rating;
mod record;
mod rules;
mod stats;
mod store;
mod view;

pub use achievements::Achievement;
pub use allowance::is_excluded;
pub use calendar::Period;
pub use command::COMMANDS;
pub use corrections::{forget, set_excluded, void};
pub use export::{player_data, server_csv};
pub use leaderboard::{leaderboard, press};
pub use ledger::{Entry, record, record_duel};
pub use rules::{Outcome, Payout, Play, Withheld};
pub use stats::stats;
pub use store::{name_is_stale, refresh_name};
pub use view::points_table;
