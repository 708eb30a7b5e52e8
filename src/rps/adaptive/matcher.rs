//! An expert that finds the moment in the past most like the present.

use super::MEMORY;

/// Finds the longest earlier run of symbols that matches the latest ones.
#[derive(Default)]
pub struct Matcher {
    /// Newest first.
    symbols: Vec<u8>,
    /// `runs[i]` is how many symbols in a row have equalled the one `i + 1` rounds before them.
    runs: Vec<u8>,
}

impl Matcher {
    /// Adds a symbol. Returns how many rounds ago the best match was continued, and its length.
    pub fn observe(&mut self, symbol: u8) -> (usize, u8) {
        let mut longest = 0;
        for (run, &earlier) in self.runs.iter_mut().zip(&self.symbols) {
            *run = if earlier == symbol { (*run + 1).min(20) } else { 0 };
            longest = longest.max(*run);
        }
        let ago = self.runs.iter().position(|&run| run == longest);
        self.symbols.insert(0, symbol);
        self.symbols.truncate(MEMORY);
        self.runs.resize(self.symbols.len(), 0);
        (ago.unwrap_or(0), longest)
    }
}
