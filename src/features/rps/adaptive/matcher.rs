//! Finds the moment in the past most like the present, which catches patterns too long to count.

use super::MEMORY;

/// Longer matches than this are no more convincing, and their rank would overflow.
const LONGEST: i16 = 20;
const SPAN: i16 = MEMORY as i16;
const _: () = assert!((LONGEST as usize + 1) * MEMORY <= i16::MAX as usize);

/// An earlier stretch of symbols that equals the latest ones.
pub struct Match {
    pub length: i16,
    /// Which round came straight after that stretch. Round 0 is the latest.
    pub sequel: usize,
}

/// Compares a stream of symbols with its own past. Small integers let it do so eight at a time.
#[derive(Default)]
pub struct Matcher {
    /// Newest first.
    symbols: Vec<i16>,
    /// `runs[i]` is how many symbols in a row have equalled the one `i + 1` rounds before them.
    runs: Vec<i16>,
}

impl Matcher {
    /// Adds a symbol and gives the longest match, or the most recent of the longest.
    pub fn observe(&mut self, symbol: i16) -> Option<Match> {
        // Packing length and recency into one rank finds the best in the same pass.
        let (mut top_rank, mut recency) = (0, SPAN);
        for (run, &earlier) in self.runs.iter_mut().zip(&self.symbols) {
            *run = (*run + 1).min(LONGEST) * i16::from(earlier == symbol);
            recency -= 1;
            top_rank = top_rank.max(*run * SPAN + recency);
        }
        self.symbols.insert(0, symbol);
        self.symbols.truncate(MEMORY);
        self.runs.resize(self.symbols.len(), 0);

        let (length, recency) = (top_rank / SPAN, top_rank % SPAN);
        let sequel = (SPAN - 1 - recency) as usize;
        (length > 0).then_some(Match { length, sequel })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_match(symbols: impl IntoIterator<Item = i16>) -> Option<(i16, usize)> {
        let mut matcher = Matcher::default();
        let found = symbols.into_iter().map(|symbol| matcher.observe(symbol));
        let Match { length, sequel } = found.fold(None, |_, latest| latest)?;
        Some((length, sequel))
    }

    #[test]
    fn prefers_the_longest_match_and_then_the_most_recent() {
        assert_eq!(last_match([1, 2, 3]), None);
        assert_eq!(last_match([1, 2, 7, 2, 8, 1, 2]), Some((2, 4)));
        assert_eq!(last_match([2, 7, 2, 8, 2]), Some((1, 1)));
        assert_eq!(last_match([4; 50]), Some((LONGEST, 0)));
    }

    #[test]
    fn looks_back_exactly_as_far_as_its_memory() {
        assert_eq!(last_match((0..SPAN).chain([0])), Some((1, MEMORY - 1)));
        assert_eq!(last_match((0..=SPAN).chain([0])), None);
    }
}
