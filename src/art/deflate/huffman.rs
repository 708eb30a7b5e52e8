//! Writing bytes and their repeats as one block of deflate (RFC 1951), in zlib's wrapping.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::repeats::Repeat;

/// Symbols are the 256 bytes, the end, 29 classes of length, and then 30 of distance.
const END: usize = 256;
const DISTANCES: usize = 286;
const SYMBOLS: usize = DISTANCES + 30;
const LONGEST_CODE: u32 = 15;

/// The low `count` bits of `value`.
#[derive(Clone, Copy, Default)]
struct Bits {
    value: u64,
    count: u32,
}

impl Bits {
    fn new(value: impl Into<u64>, count: u32) -> Bits {
        Bits { value: value.into(), count }
    }

    fn then(self, next: Bits) -> Bits {
        Bits { value: self.value | next.value << self.count, count: self.count + next.count }
    }
}

pub fn zlib(bytes: &[u8], repeats: &[Repeat]) -> Vec<u8> {
    let tail = &bytes[repeats.last().map_or(0, |last| last.span().end)..];
    let pieces = || {
        repeats.iter().scan(0, |done, repeat| {
            let from = std::mem::replace(done, repeat.span().end);
            Some((&bytes[from..repeat.span().start], classes(*repeat)))
        })
    };
    let mut counts = [0; SYMBOLS];
    // Each code needs two symbols to be complete.
    [0, END, DISTANCES, DISTANCES + 1].into_iter().for_each(|symbol| counts[symbol] = 1);
    for (plain, classes) in pieces() {
        plain.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
        classes.iter().for_each(|&(symbol, _)| counts[symbol] += 1);
    }
    tail.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    let codes = [code(&counts[..DISTANCES]), code(&counts[DISTANCES..])].concat();

    let mut out = Writer { bytes: vec![0x78, 0x9c], waiting: Bits::default() };
    // The last block, with codes of its own, for all the symbols. Their lengths take four bits each.
    for (value, count) in [(1_u8, 1), (2, 2), (29, 5), (29, 5), (15, 4), (0, 9)] {
        out.put(Bits::new(value, count));
    }
    (0..16).for_each(|_| out.put(Bits::new(4_u8, 3)));
    codes.iter().for_each(|code| out.put(reversed(code.count, 4)));
    for (plain, [(length, finer), (distance, finer_still)]) in pieces() {
        plain.iter().for_each(|&byte| out.put(codes[usize::from(byte)]));
        out.put(codes[length].then(finer).then(codes[distance]).then(finer_still));
    }
    tail.iter().for_each(|&byte| out.put(codes[usize::from(byte)]));
    out.put(codes[END]);
    out.put(Bits::new(0_u8, 7));
    out.bytes.extend(simd_adler32::adler32(&bytes).to_be_bytes());
    out.bytes
}

/// A repeat's length and distance, each as the symbol of its class and its place in that.
fn classes(Repeat { length, distance, .. }: Repeat) -> [(usize, Bits); 2] {
    // Classes double in width, after every four of length and every two of distance.
    let class = |number: u16, step: u32| {
        let spare = (number | 1).ilog2().saturating_sub(step);
        let class = (spare << step) as usize + usize::from(number >> spare);
        (class, Bits::new(number & ((1 << spare) - 1), spare))
    };
    let length = if length == 258 { (28, Bits::default()) } else { class(length - 3, 2) };
    let distance = class(distance - 1, 1);
    [(END + 1 + length.0, length.1), (DISTANCES + distance.0, distance.1)]
}

/// The canonical Huffman code for symbols that occur this often.
fn code(counts: &[u32]) -> Vec<Bits> {
    // Raising the rarest symbols' counts flattens a tree that is too deep.
    let mut trees = (0..).map(|power| depths(counts, 1 << power));
    let depths = trees.find(|depths| depths.iter().all(|&depth| depth <= LONGEST_CODE));
    let (depths, mut codes, mut next) =
        (depths.unwrap_or_default(), vec![Bits::default(); counts.len()], 0);
    for depth in 1..=LONGEST_CODE {
        for (code, _) in codes.iter_mut().zip(&depths).filter(|(_, own)| **own == depth) {
            *code = reversed(next, depth);
            next += 1;
        }
        next *= 2;
    }
    codes
}

fn depths(counts: &[u32], floor: u32) -> Vec<u32> {
    let used = counts.iter().zip(0..).filter(|(count, _)| **count > 0);
    let mut roots: BinaryHeap<_> =
        used.map(|(&count, symbol)| Reverse((count.max(floor), symbol))).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(one)), Some(Reverse(other))) = (roots.pop(), roots.pop()) {
        let parent = parents.len();
        (parents[one.1], parents[other.1]) = (Some(parent), Some(parent));
        parents.push(None);
        roots.push(Reverse((one.0 + other.0, parent)));
    }
    let depth =
        |symbol: usize| std::iter::successors(parents[symbol], |&node| parents[node]).count();
    (0..counts.len()).map(|symbol| depth(symbol) as u32).collect()
}

/// Deflate sends a code from its top bit, and all else from the bottom.
fn reversed(code: u32, count: u32) -> Bits {
    Bits::new(code.reverse_bits() >> (32 - count), count)
}

struct Writer {
    bytes: Vec<u8>,
    /// Less than a byte.
    waiting: Bits,
}

impl Writer {
    fn put(&mut self, bits: Bits) {
        let Bits { value, count } = self.waiting.then(bits);
        // Copying eight and dropping some is quicker than copying however many are whole.
        let whole = self.bytes.len() + count as usize / 8;
        self.bytes.extend_from_slice(&value.to_le_bytes());
        self.bytes.truncate(whole);
        self.waiting = Bits { value: value >> (count & !7), count: count % 8 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_complete_and_short_enough_however_uneven_the_counts() {
        let doubling: Vec<_> = (0..24).map(|power| 1 << power).collect();
        let shares = code(&doubling).into_iter().map(|code| 1 << (LONGEST_CODE - code.count));
        assert_eq!(shares.sum::<u32>(), 1 << LONGEST_CODE);
    }
}
