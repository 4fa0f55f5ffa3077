//! The fast path: runs of lines in exactly the contest's format, parsed eight digits at a time.
//!
//! The fast path stops at any other line, valid or not, and leaves that line to the general reader.

use crate::game::{Cell, Side, Turn, check};

/// Enough for the longest line accepted here, and for reading eight bytes at any place in it.
const WINDOW: usize = 64;

/// Appends apples until there are `count`. Returns the bytes and lines used.
pub fn apples(bytes: &[u8], board: u32, count: usize, apples: &mut Vec<Cell>) -> (usize, usize) {
    each_line(bytes, count - apples.len(), |line, row, at| {
        let (col, end) = number(line, at)?;
        let next = after_line_end(line, end)?;
        apples.push(check::apple(board, row, col).ok()?);
        Some(next)
    })
}

/// Appends turns until there are `count`. Returns the bytes and lines used.
pub fn turns(bytes: &[u8], count: usize, turns: &mut Vec<Turn>) -> (usize, usize) {
    let mut previous = turns.last().map(|turn| turn.second());
    each_line(bytes, count - turns.len(), |line, second, letter| {
        let next = after_line_end(line, letter + 1)?;
        // One test covers both letters, as a branch on the letter would be unpredictable.
        if line[letter] | (b'D' ^ b'L') != b'L' {
            return None;
        }
        previous = Some(check::second(previous, second).ok()?);
        let side = [Side::Left, Side::Right][usize::from(line[letter] == b'D')];
        turns.push(Turn::new(second, side));
        Some(next)
    })
}

/// Every line opens with a number and a space. `parse` gets that number and the offset after them.
#[inline(always)]
fn each_line(
    bytes: &[u8],
    most: usize,
    mut parse: impl FnMut(&[u8; WINDOW], u64, usize) -> Option<usize>,
) -> (usize, usize) {
    let (mut rest, mut lines) = (bytes, 0);
    while lines < most
        && let Some(line) = rest.first_chunk()
        && let Some((first, gap)) = number(line, 0).filter(|&(_, gap)| line[gap] == b' ')
        && let Some(length) = parse(line, first, gap + 1)
    {
        rest = &rest[length..];
        lines += 1;
    }
    (bytes.len() - rest.len(), lines)
}

#[inline(always)]
fn after_line_end(line: &[u8; WINDOW], at: usize) -> Option<usize> {
    match line[at] {
        b'\n' => Some(at + 1),
        b'\r' if line[at + 1] == b'\n' => Some(at + 2),
        _ => None,
    }
}

/// The number of 1 to 19 digits at `at`, and where it ends.
#[inline(always)]
fn number(line: &[u8; WINDOW], at: usize) -> Option<(u64, usize)> {
    const POWERS: [u64; 9] = [
        1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000,
    ];
    let (high, length) = leading_digits(line, at);
    if length < 8 {
        return (length > 0).then_some((high, at + length));
    }
    let (middle, length) = leading_digits(line, at + 8);
    let value = high * POWERS[length] + middle;
    if length < 8 {
        return Some((value, at + 8 + length));
    }
    let (low, length) = leading_digits(line, at + 16);
    (length <= 3).then(|| (value * POWERS[length] + low, at + 16 + length))
}

/// The value and count of up to eight digits, worked out for all bytes of a word at once.
#[inline(always)]
fn leading_digits(line: &[u8; WINDOW], at: usize) -> (u64, usize) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let word = line[at..]
        .first_chunk()
        .map_or(0, |&bytes| u64::from_le_bytes(bytes));
    let digits = word ^ (EACH * b'0' as u64);
    // A byte above 9 has its top bit set, or gets it by adding 118.
    let others = (digits | digits.wrapping_add(EACH * 118)) & (EACH * 0x80);
    let length = others.trailing_zeros() / 8;
    let aligned = digits.unbounded_shl(64 - 8 * length);
    let pairs = (aligned.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, length as usize)
}
