//! The game's grammar, fed one token at a time.
//!
//! Line ends do not matter to a valid game, but they explain an invalid game. A wrong K shows as a
//! line with the wrong outline well before the tokens stop making sense, so we report that line.

use super::atoms::Kind::{Letter, NotWhole, Number, TooLarge};
use super::error::Part::{self, Apple, AppleCount, Board, Second, TurnCount};
use super::error::{Problem, ReadError};
use super::fast_path;
use super::token::{Outline, Token};
use crate::game::{Apples, Cell, Game, Turn, check};

/// K or L may be wrong, so memory is reserved for at most this many items.
const MAX_RESERVED: usize = 1 << 20;
/// The only letters that may touch a number, in the order of `Part`.
const LABELS: [&str; 5] = ["Nn", "Kk", "RCXYrcxy", "L", "TXstx"];

/// As much of a game as has been read.
#[derive(Clone)]
pub struct PartialGame {
    /// The part that comes next, or `None` once the game is complete.
    pub wants: Option<Part>,
    /// The row or X that waits for the other half of its pair.
    pub half: Option<u64>,
    pub board: u32,
    pub apples: Vec<Cell>,
    pub turns: Vec<Turn>,
    /// An apple's index and its line, for each apple that is not on the line after the previous.
    apple_lines: Vec<(usize, u64)>,
    /// K, and then L, with its token.
    declared: usize,
    count: Token,
    /// The latest row or X.
    opening: Token,
    pub first: Token,
    pub last: Token,
    pub taken: usize,
    /// The error for the first line with the wrong outline.
    pub suspect: Option<ReadError>,
    /// The first number with a letter in it. Reading goes on, as the number may be a title (`Q1`).
    pub typo: Option<ReadError>,
}

impl PartialGame {
    /// An empty game. `first` must still be passed to `take`.
    pub fn new(first: &Token) -> Self {
        Self {
            wants: Some(Board),
            half: None,
            board: 0,
            apples: Vec::new(),
            turns: Vec::new(),
            apple_lines: Vec::new(),
            declared: 0,
            count: first.clone(),
            opening: first.clone(),
            first: first.clone(),
            last: first.clone(),
            taken: 0,
            suspect: None,
            typo: None,
        }
    }

    pub fn take(&mut self, token: &Token) -> Result<(), ReadError> {
        let part = self.wants.expect("a whole game is given no more");
        self.suspect = self.suspect.take().or_else(|| self.misfit(part, token));
        if let (None, Some(letter)) = (&self.typo, self.wrong_letter(part, token)) {
            self.typo = Some(token.error_in_word(Problem::LetterInNumber(letter)));
            // The label of another part, as in `2s D`, more likely shows that a count is wrong.
            if !LABELS.concat().contains(letter) {
                self.suspect = self.typo.clone();
            }
        }
        let bad = |error| token.error(Problem::Invalid(error));
        let bad_pair = |error| self.opening.error_through(token, Problem::Invalid(error));
        match (part, self.half, token.kind) {
            (Board, ..) if self.typo.is_some() => self.board = Game::MAX_BOARD,
            (Board, _, Number(n)) => self.board = check::board(n).map_err(bad)?,
            (AppleCount, _, Number(k)) => self.declared = check::apple_count(k).map_err(bad)?,
            (TurnCount, _, Number(l)) => self.declared = check::turn_count(l).map_err(bad)?,
            (_, None, Number(_)) => self.opening = token.clone(),
            (Apple, Some(row), Number(col)) => {
                let apple = check::apple(self.board, row, col).map_err(bad_pair)?;
                self.note_apple_line(self.opening.line.number);
                self.apples.push(apple);
            }
            (Second, Some(second), Letter(side)) => {
                check::second(self.last_second(), second).map_err(bad_pair)?;
                self.turns.push(Turn::new(second, side));
            }
            (Second, Some(_), _) => return Err(self.cut_short(Some(token))),
            (.., TooLarge) => return Err(token.error(Problem::NumberTooLarge)),
            (.., NotWhole) => return Err(token.error(Problem::NotWholeNumber)),
            (.., Letter(_)) => return Err(token.error(Problem::Expected(part))),
            _ => return Err(self.cut_short(None)),
        }
        match part {
            AppleCount | TurnCount => self.count = token.clone(),
            Apple | Second => self.half = token.number().filter(|_| self.half.is_none()),
            _ => {}
        }
        (self.last, self.taken) = (token.clone(), self.taken + 1);
        self.wants = match part {
            Board => Some(AppleCount),
            AppleCount | Apple if self.apples.len() < self.declared => Some(Apple),
            AppleCount | Apple => Some(TurnCount),
            _ => (self.turns.len() < self.declared).then_some(Second),
        };
        Ok(())
    }

    /// Takes the whole lines that the fast path can read, and returns the bytes and lines used. The
    /// last item of a list is left for `take`, which knows what follows the list.
    pub fn take_lines(&mut self, bytes: &[u8], first_line: u64) -> (usize, usize) {
        let most = self.declared.saturating_sub(1);
        let room = |length| most.min(MAX_RESERVED).saturating_sub(length);
        match (self.wants, self.half) {
            (Some(Apple), None) => {
                self.note_apple_line(first_line);
                self.apples.reserve(room(self.apples.len()));
                fast_path::apples(bytes, self.board, most, &mut self.apples)
            }
            (Some(Second), None) => {
                self.turns.reserve(room(self.turns.len()));
                fast_path::turns(bytes, most, &mut self.turns)
            }
            _ => (0, 0),
        }
    }

    /// What is wrong if the game ends here, before `next`.
    pub fn cut_short(&self, next: Option<&Token>) -> ReadError {
        // What follows a list that is too short is L, an answer, or the next game.
        let stands_alone = self.last.opens() == Outline::Lone && self.last.line.is_bare;
        let is_later = self.half > self.last_second();
        let is_turn = next.map_or(is_later, |next| next.opens() == Outline::Turn);
        match (self.wants.unwrap_or(Board), self.half) {
            (Apple | Second, None) | (Apple, Some(0)) => self.too_few(),
            (Second, _) if stands_alone && !is_turn => self.too_few(),
            (Second, _) => self.last.error_after(Problem::Expected(Part::Letter)),
            (part, _) => self.last.error_after(Problem::CutShort(part)),
        }
    }

    pub fn last_second(&self) -> Option<u64> {
        self.turns.last().map(|turn| turn.second())
    }

    /// The game, and each repeated apple with its line.
    pub fn finish(self) -> (Game, Vec<(Cell, u64)>) {
        let line_of = |index| {
            let runs = self.apple_lines.partition_point(|run| run.0 <= index);
            let (first, line) = self.apple_lines[runs - 1];
            line + (index - first) as u64
        };
        let (apples, repeats) = Apples::new(self.board, self.apples);
        let lines = Vec::from_iter(repeats.iter().map(|it| (it.cell, line_of(it.index))));
        (Game::from_checked(self.board, apples, self.turns), lines)
    }

    /// A letter that touches the number, and is not a label for this part.
    fn wrong_letter(&self, part: Part, token: &Token) -> Option<char> {
        let has_l = token.after().starts_with('l');
        let letter = match (part, token.stuck, token.next()) {
            (Second, ..) if self.half.is_some() => None,
            // As in `n7 k2 l1`.
            (TurnCount, Some('l'), _) if self.first.stuck == Some('n') => None,
            (_, None, Some(Letter(_))) if has_l && part != Second => Some('l'),
            (_, stuck, _) => stuck,
        };
        letter.filter(|&it| token.kind.is_number() && !LABELS[part as usize].contains(it))
    }

    /// The error if a token's line does not have the shape that the contest's format requires.
    fn misfit(&self, part: Part, token: &Token) -> Option<ReadError> {
        use Outline::{Lone, Pair, Triple, Turn};
        let declared = self.declared as u64;
        let is_split = self.opening.opens() == Lone && declared > 0;
        let split = || self.opening.error_after(Problem::Expected(Apple));
        let other = || token.error_to_end(Problem::Expected(part));
        let mut rest = token.line.lexemes[token.index + 1..].iter();
        let is_paired = rest
            .next()
            .is_some_and(|it| it.kind.is_number() && it.run > 0);
        let is_apple = is_paired && rest.next().is_none_or(|it| it.kind.is_number());
        let surplus = || token.error_to_end(Problem::MoreApples { declared });
        Some(match (part, self.half, token.opens()) {
            (Apple, _, Turn) => self.too_few(),
            (Apple, None, _) if token.name == Some(TurnCount) => self.too_few(),
            (Apple, Some(_), Pair) | (TurnCount, _, Turn) if is_split => split(),
            (TurnCount, _, outline) if outline == Pair || is_apple => surplus(),
            (AppleCount, _, Pair) | (Apple, None, Triple) | (TurnCount, _, Turn) => other(),
            _ => return None,
        })
    }

    fn too_few(&self) -> ReadError {
        let declared = self.declared as u64;
        let found = self.listed() as u64;
        self.count.error(match self.wants {
            Some(Apple) => Problem::FewerApples { declared, found },
            _ => Problem::FewerTurns { declared, found },
        })
    }

    /// The length so far of the list that is being read.
    pub fn listed(&self) -> usize {
        match self.wants {
            Some(Apple) => self.apples.len(),
            _ => self.turns.len(),
        }
    }

    /// Records the line of the next apple.
    fn note_apple_line(&mut self, line: u64) {
        let index = self.apples.len();
        let follows = |&(first, at): &(usize, u64)| at + (index - first) as u64 == line;
        if !self.apple_lines.last().is_some_and(follows) {
            self.apple_lines.push((index, line));
        }
    }
}
