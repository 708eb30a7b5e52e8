//! The command line: which front end or tool to start.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::clock::Clock;
use crate::config::Settings;
use crate::db::{self, Location};
use crate::discord::Running;
use crate::race::workshop::{self, BoardArgs};
use crate::{doctor, logging, terminal};

/// A Discord bot for rock paper scissors and dice races.
///
/// With no command it runs the bot, which needs DISCORD_TOKEN in the environment or in .env.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    tool: Option<Tool>,
}

#[derive(Subcommand)]
enum Tool {
    /// Play in this terminal, with no token or network
    Play,
    /// Check the settings, database, token and boards, and say what to fix
    Doctor,
    /// Check, simulate and draw a race board
    Board(BoardArgs),
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup {
        /// Where to write the copy; never overwritten
        file: PathBuf,
    },
    /// Copy a SQLite database into the empty PostgreSQL one that DATABASE_URL names
    CopyToPostgres {
        /// The SQLite file; stop the bot that uses it first
        file: PathBuf,
    },
}

/// Runs the program as its command line says.
pub fn main() -> ExitCode {
    match run(Arguments::parse().tool) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(tool: Option<Tool>) -> Result<()> {
    let settings = match (Settings::load(), &tool) {
        // Someone who is stuck on `.env` can still try the games.
        (Err(error), Some(Tool::Play | Tool::Board(_))) => {
            eprintln!("note: {error:#}");
            Settings::new([])
        }
        (settings, _) => settings?,
    };
    logging::start(settings.log_filter());
    // One thread is enough, as drawing, SQLite and each gateway session have their own, and a
    // second would be woken for nothing at every statement.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        match tool {
            None => serve(&settings).await,
            Some(Tool::Play) => terminal::play(&settings).await,
            Some(Tool::Doctor) => doctor::examine(&settings).await,
            Some(Tool::Board(arguments)) => {
                workshop::run(&arguments, settings.boards_dir().as_deref())
            }
            Some(Tool::Backup { file }) => backup(&settings, file).await,
            Some(Tool::CopyToPostgres { file }) => copy(&settings, file).await,
        }
    });
    // Dropping the runtime would wait for a gateway thread that may be stuck on a dead socket.
    std::mem::forget(runtime);
    outcome
}

async fn serve(settings: &Settings) -> Result<()> {
    let mut asked_to_stop = std::pin::pin!(stop_signal().context("cannot listen for signals")?);
    let mut running = tokio::select! {
        running = Running::start(settings, Clock::System, Box::new(rand::random)) => running?,
        () = &mut asked_to_stop => return Ok(()),
    };
    println!("Invite the bot to a server with this link:\n{}", running.invite_link());
    let outcome = tokio::select! {
        error = running.failure() => Err(error),
        () = asked_to_stop => Ok(()),
    };
    running.stop().await;
    outcome
}

/// Starts listening at once, so that a signal during start-up is not fatal.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Once heard, this one is harmless: a write past a limit on file size fails as on a full disk.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

async fn backup(settings: &Settings, file: PathBuf) -> Result<()> {
    db::backup(&settings.database()?, &file).await?;
    println!("Backed up to {}, and checked the copy.", file.display());
    Ok(())
}

async fn copy(settings: &Settings, file: PathBuf) -> Result<()> {
    for (table, rows) in db::copy_to_postgres(&Location::File(file), &settings.database()?).await? {
        println!("{rows:>9} {table}");
    }
    println!("Copied, and every table matches. Start the bot with this DATABASE_URL.");
    Ok(())
}
