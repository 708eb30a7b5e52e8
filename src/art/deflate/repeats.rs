//! Finding the stretches of a picture that repeat earlier ones.

use std::ops::Range;

/// Deflate's limits on a repeat's length and distance.
const LONGEST: usize = 258;
const WINDOW: usize = 1 << 15;
const HASH_BITS: u32 = 14;
/// Earlier places to compare with at each step. More would save about 1%.
const TRIES: usize = 8;
/// A shorter repeat gives way to a better one that starts a byte later.
const GOOD_ENOUGH: u16 = 8;

/// `length` bytes at `at` are the same as those `distance` before.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub(super) at: u32,
    pub(super) length: u16,
    pub(super) distance: u16,
}

impl Repeat {
    pub(super) fn span(self) -> Range<usize> {
        self.at as usize..self.at as usize + usize::from(self.length)
    }

    fn holds_in(self, bytes: &[u8]) -> bool {
        let source = self.span().start - usize::from(self.distance);
        bytes.get(self.span()).is_some_and(|own| bytes[source..].starts_with(own))
    }

    /// Roughly the bits that it saves: none, unless it has the three bytes that deflate requires.
    fn worth(self) -> i32 {
        6 * i32::from(self.length) - self.distance.ilog2() as i32 - 12
    }
}

/// The repeats in rows of `row` bytes, in order. Those of a picture like this one are `likely`, and
/// only the stretches where they no longer hold are searched.
pub fn find(bytes: &[u8], row: usize, likely: &[Repeat]) -> Vec<Repeat> {
    let (latest, before) = (vec![0; 1 << HASH_BITS], vec![0; WINDOW]);
    let found = Vec::with_capacity(likely.len() * 2);
    let mut search = Search { bytes, row, latest, before, found };
    let (mut done, mut has_gap) = (0, false);
    for &repeat in likely {
        let Range { start, end } = repeat.span();
        let holds = repeat.holds_in(bytes);
        if holds && has_gap {
            done = search.cover(done..start);
        }
        has_gap = !holds || done > start;
        if !has_gap {
            search.found.push(repeat);
            done = end;
        }
    }
    search.cover(done..bytes.len());
    search.found
}

/// How many bytes from `at` on, up to `most`, are the same as those `distance` before.
fn shared(bytes: &[u8], at: usize, distance: usize, most: usize) -> usize {
    let (earlier, later, mut length) = (&bytes[at - distance..], &bytes[at..], 0);
    for (&one, &other) in earlier.as_chunks().0.iter().zip(later.as_chunks().0) {
        let same = (u64::from_le_bytes(one) ^ u64::from_le_bytes(other)).trailing_zeros() / 8;
        length += same as usize;
        if same < 8 || length >= most {
            return length.min(most);
        }
    }
    let rest = earlier[length..].iter().zip(&later[length..]);
    most.min(length + rest.take_while(|(one, other)| one == other).count())
}

/// Places are listed only at an edge, where a run of one colour ends. Within a run, every place
/// would look like every other.
struct Search<'a> {
    bytes: &'a [u8],
    row: usize,
    /// By the hash of its four bytes, the latest edge; and for each edge, the one before it.
    latest: Vec<u32>,
    before: Vec<u32>,
    found: Vec<Repeat>,
}

impl Search<'_> {
    /// Returns where it stopped, which a last repeat may carry past the end.
    fn cover(&mut self, Range { start: mut at, end }: Range<usize>) -> usize {
        while at < end {
            let (from, mut best) = (at, self.best_at(at));
            while best.worth() > 0 && best.length < GOOD_ENOUGH && at + 1 < end {
                let next = self.best_at(at + 1);
                if next.worth() <= best.worth() + 3 {
                    break;
                }
                (at, best) = (at + 1, next);
            }
            if best.worth() > 0 {
                self.found.push(best);
                at = best.span().end;
            } else {
                at += 1;
            }
            self.list_edges(from..at);
        }
        at
    }

    fn best_at(&self, at: usize) -> Repeat {
        let (bytes, mut best) = (self.bytes, Repeat { at: at as u32, length: 0, distance: 1 });
        let mut offer = |distance: usize| {
            let beyond = best.span().end;
            if distance <= at.min(WINDOW) && bytes.get(beyond) == bytes.get(beyond - distance) {
                let length = shared(bytes, at, distance, LONGEST) as u16;
                let other = Repeat { length, distance: distance as u16, ..best };
                if other.worth() > best.worth() {
                    best = other;
                }
            }
        };
        offer(1);
        offer(self.row);
        let edge = self.edge_from(at);
        let mut earlier = self.hash(edge).map_or(0, |hash| self.latest[hash] as usize);
        for _ in 0..TRIES {
            if earlier == 0 || edge - earlier > WINDOW {
                break;
            }
            offer(edge - earlier);
            earlier = self.before[earlier % WINDOW] as usize;
        }
        best
    }

    fn list_edges(&mut self, Range { start, end }: Range<usize>) {
        let mut edge = self.edge_from(start);
        while let Some(hash) = self.hash(edge).filter(|_| edge < end) {
            self.before[edge % WINDOW] = std::mem::replace(&mut self.latest[hash], edge as u32);
            edge = self.edge_from(edge + 1);
        }
    }

    fn edge_from(&self, at: usize) -> usize {
        at + shared(self.bytes, at + 1, 1, LONGEST)
    }

    fn hash(&self, at: usize) -> Option<usize> {
        let four = u32::from_le_bytes(*self.bytes[at..].first_chunk()?);
        Some((four.wrapping_mul(0x9e37_79b1) >> (32 - HASH_BITS)) as usize)
    }
}
