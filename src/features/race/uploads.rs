//! `/board`: a server adds, tries and removes boards of its own.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::sync::Semaphore;

use super::board::{Board, Boards};
use super::simulate::simulate;
use super::{BoardName, ServerBoards, workshop};
use crate::base::fold::composed;
use crate::features::servers::log::{self, Detail};
use crate::game::Context;
use crate::ui::{
    Asker, Attachment, Error, File, Message, Name, Reply, Result, Words, clip, commands, quoted,
    refuse, say, small, suggested, words,
};

// Discord shows a family of commands to whoever may use its first.
commands! {
    Preview(Preview {
        board: BoardName = option_which_board,
    }) = "board preview", Server, command_board_preview;
    Template(Template {
        board: Option<BoardName> = option_template_board,
    }) = "board template", Server, command_board_template;
    Upload(Upload {
        file: Arc<File> = option_board_file,
    }) = "board upload", Manager, command_board_upload;
    Remove(Remove {
        board: OwnBoard = option_which_board,
    }) = "board remove", Manager, command_board_remove;
}

impl Command {
    pub fn only_looks(&self) -> bool {
        matches!(self, Command::Preview(_) | Command::Template(_))
    }
}

pub struct OwnBoard(String);
suggested!(OwnBoard, OwnBoard);

const TEMPLATE: &str = include_str!("boards/template.toml");
const RACERS: usize = 4;
/// About the most turns to simulate, so that a board of long races costs no more than any other.
const TURNS: f64 = 12_000.0;

/// Previews take one core at most, however many are asked for.
static PREVIEW_PERMIT: Semaphore = Semaphore::const_new(1);

pub async fn command(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    command: Command,
) -> Result<Reply> {
    let (server, uploaded) = (asker.server()?, ServerBoards::of(cx, asker.place.server).await?);
    match command {
        Command::Preview(Preview { board }) => {
            let (name, board) = board.among(boards, &uploaded)?;
            let name = name.to_owned();
            Ok(Reply::post(off_thread(cx, move || preview(&name, &board)).await?))
        }
        Command::Template(Template { board: None }) => {
            Ok(with_file(say!(board_template), "moon", TEMPLATE))
        }
        Command::Template(Template { board: Some(board) }) => {
            let (name, board) = board.among(boards, &uploaded)?;
            Ok(with_file(say!(board_template), name, board.source()))
        }
        Command::Upload(Upload { file }) => upload(cx, boards, asker, file).await,
        Command::Remove(Remove { board: OwnBoard(typed) }) => {
            let Some((name, source)) = uploaded.meant_by(&typed) else {
                refuse!(board_not_own, typed = quoted(&typed))
            };
            ServerBoards::remove(cx, server, name).await?;
            let deed = Detail::Board { name: name.to_owned(), removed: true };
            log::add_detail(cx, server, [Some(&asker.player), None], &deed).await?;
            Ok(with_file(say!(board_removed, name = quoted(name)), name, source))
        }
    }
}

async fn upload(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    file: Arc<File>,
) -> Result<Reply> {
    let check = move || {
        let Some(bytes) = file.content.get() else { refuse!(board_unfetched) };
        let board = Arc::new(Board::from_bytes(bytes).map_err(|fault| {
            let fault = Words::typed(&clip(&fault.to_string(), 500));
            Error::Refused(words![say!(board_refused, fault), "\n", say!(board_refused_advice)])
        })?);
        let name = name_for(&file.name, board.title());
        Ok((preview(&name, &board), name, board))
    };
    let (mut message, name, board) = off_thread(cx, check).await??;

    let uploaded = ServerBoards::of(cx, asker.place.server).await?;
    let done = match uploaded.called(&name) {
        Some(_) => say!(board_replaced, name = quoted(&name)),
        None if boards.get(&name).is_some() => refuse!(board_name_taken, name = quoted(&name)),
        None if uploaded.listings().len() >= ServerBoards::MOST => {
            refuse!(boards_full, most = ServerBoards::MOST)
        }
        None => say!(board_added, name = quoted(&name)),
    };
    let server = asker.server()?;
    ServerBoards::put(cx, server, &name, &board).await?;
    log::add_detail(
        cx,
        server,
        [Some(&asker.player), None],
        &Detail::Board { name, removed: false },
    )
    .await?;
    message.body = words![done, "\n", message.body];
    Ok(Reply::post(message))
}

async fn off_thread<T: Send + 'static>(
    cx: &mut Context<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let work = async {
        let _permit = PREVIEW_PERMIT.acquire().await;
        tokio::task::spawn_blocking(work).await
    };
    Ok(cx.transaction.unlocked(work).await??)
}

/// The file's name, without anything that markdown or a button's id would read.
fn name_for(file: &str, title: &str) -> String {
    const ENDINGS: [&str; 8] = ["toml", "tml", "txt", "text", "ini", "cfg", "conf", "md"];
    let tidy = |text: &str| {
        let text = composed(text).to_lowercase();
        let parts = text.split(|c: char| c.is_whitespace() || c.is_ascii() && !c.is_alphanumeric());
        Name::new(&parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-"))
    };
    let mut stem = file;
    while let Some((before, ending)) = stem.rsplit_once('.')
        && ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending))
    {
        stem = before;
    }
    // Discord turns long pasted text into a file called message.txt.
    let stem = if stem == "message" { "" } else { stem };
    let name = [stem, title].map(tidy).into_iter().find(Name::is_visible);
    name.map_or_else(|| "board".to_owned(), |name| name.raw().to_owned())
}

/// Its dice are fixed, so that a board always gets the same figures.
fn preview(name: &str, board: &Arc<Board>) -> Message {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut die = |_| generator.random_range(1..=6);
    let picture = workshop::sample(board, RACERS, None, &mut die);
    let usual = simulate(board, RACERS, 10, &mut die, |_| {}).mean_turns;
    let races = ((TURNS / usual) as u32 / 100).clamp(1, 10) * 100;
    let run = simulate(board, RACERS, races, &mut die, |_| {});
    let length =
        say!(board_length, racers = RACERS, races, median = run.median_turns, most = run.p90_turns);
    let mut lines = vec![small(board.shown_about()), small(length)];
    lines.extend(
        board.warnings().iter().map(|it| small(words!["⚠️ ", Words::typed(&clip(it, 200))])),
    );
    lines.push(say!(board_how_to_race, name = Words::signs(name)));
    let card = Message::card(words!["🗺️ ", board.shown_title()], lines).private();
    Message { attachment: Some(Attachment::picture(picture)), ..card }
}

fn with_file(note: Words, name: &str, source: &str) -> Reply {
    let attachment = Some(Attachment::file(format!("{name}.toml"), source.to_owned()));
    Reply::post(Message { attachment, ..Message::note(note) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_comes_from_the_file_or_else_the_title() {
        for (file, title, name) in [
            ("Moon.TOML", "x", "moon"),
            ("my_board (2).toml.txt", "x", "my-board-2"),
            ("`<@1>`:/a.toml", "x", "1-a"),
            ("v1.2_moon.toml", "x", "v1-2-moon"),
            ("St. Patrick", "x", "st-patrick"),
            ("Луна.toml", "x", "луна"),
            ("message.txt", "Moon Run", "moon-run"),
            (".toml", "***", "board"),
            (&"a".repeat(99), "x", &"a".repeat(32)),
        ] {
            assert_eq!(name_for(file, title), name);
        }
    }
}
