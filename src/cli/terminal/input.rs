//! Lines from a keyboard or a pipe, read on their own thread so that the games can go on meanwhile.

use std::collections::VecDeque;
use std::io::{BufRead, IsTerminal, Write};
use std::sync::mpsc;

use rustyline::{DefaultEditor, ExternalPrinter};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

pub struct Input {
    prompts: mpsc::Sender<String>,
    lines: UnboundedReceiver<String>,
    /// Prints above the line being typed.
    printer: Option<Box<dyn ExternalPrinter + Send>>,
}

impl Input {
    pub fn start() -> Input {
        let (prompts, asked) = mpsc::channel::<String>();
        let (answers, lines) = unbounded_channel();
        let mut editor =
            std::io::stdin().is_terminal().then(DefaultEditor::new).and_then(Result::ok);
        let printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        std::thread::spawn(move || {
            // A paste arrives as one piece of text, and is handed on a line at a time.
            let mut pending = VecDeque::new();
            for prompt in asked {
                if pending.is_empty() {
                    let text = match &mut editor {
                        Some(editor) => editor
                            .readline(&prompt)
                            .ok()
                            .inspect(|text| drop(editor.add_history_entry(text))),
                        None => read_piped(&prompt),
                    };
                    let Some(text) = text else { return };
                    pending.extend(text.trim().split(['\n', '\r']).map(str::to_owned));
                }
                if pending.pop_front().is_none_or(|line| answers.send(line).is_err()) {
                    return;
                }
            }
        });
        Input { prompts, lines, printer: printer.map(|printer| Box::new(printer) as _) }
    }

    /// Prints `text` and asks for a line. Returns whether anyone is still reading.
    pub fn ask(&mut self, text: &str, prompt: String) -> bool {
        writeln!(std::io::stdout(), "{text}").is_ok() && self.prompts.send(prompt).is_ok()
    }

    /// `None` at the end of the input, or on Ctrl-C.
    pub async fn line(&mut self) -> Option<String> {
        self.lines.recv().await
    }

    pub fn interject(&mut self, text: &str) {
        // A reader who has gone is noticed at the next prompt.
        match &mut self.printer {
            _ if text.is_empty() => {}
            Some(printer) => drop(printer.print(format!("{text}\n"))),
            None => drop(writeln!(std::io::stdout(), "{text}")),
        }
    }
}

/// Echoes what it reads, so that a piped session reads like a typed one.
fn read_piped(prompt: &str) -> Option<String> {
    let mut bytes = Vec::new();
    std::io::stdin().lock().read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
    let line = String::from_utf8_lossy(&bytes)
        .replace(|c: char| c == '\u{feff}' || (c.is_control() && c != '\t'), "");
    writeln!(std::io::stdout(), "{prompt}{line}").ok()?;
    Some(line)
}
