//! Reads one game, token by token.
//!
//! Line ends do not matter to a valid game. They explain an invalid one: a wrong K shows as a line
//! of the wrong outline well before the tokens stop making sense, and that line is what we report.

use std::io::Read;

use super::error::{Part, Problem, ReadError};
use super::fast_path;
use super::lex::{Kind, Role};
use super::tokens::{Outline, Token, Tokens};
use crate::game::{Apples, Cell, Game, Turn, check};

/// A count is only a claim, so it reserves no more than this many items.
const MAX_RESERVED: usize = 1 << 20;

pub struct Parsed {
    pub game: Game,
    /// Each repeated apple, with its line.
    pub repeats: Vec<(Cell, u64)>,
    pub last: Token,
}

/// Reads the game that begins with `first`, the next token.
pub fn game<R: Read>(tokens: &mut Tokens<R>, first: Token) -> Result<Parsed, ReadError> {
    let mut parser = Parser {
        tokens,
        last: first,
        suspect: None,
        apple_lines: Vec::new(),
    };
    parser.game().map_err(|error| match error.position() {
        Some(_) => parser.suspect.unwrap_or(error),
        None => error,
    })
}

struct Parser<'a, R> {
    tokens: &'a mut Tokens<R>,
    last: Token,
    /// The first line of the wrong outline.
    suspect: Option<ReadError>,
    /// An apple's index and its line, wherever that does not follow from the apple before.
    apple_lines: Vec<(usize, u64)>,
}

impl<R: Read> Parser<'_, R> {
    fn game(&mut self) -> Result<Parsed, ReadError> {
        let board = self.number(Part::Board)?;
        let board =
            check::board(board).map_err(|error| self.last.error(Problem::Invalid(error)))?;

        let apple_count = self.number(Part::AppleCount)?;
        if self.last.opens(Outline::Apple) {
            self.suspect(Problem::Expected(Part::AppleCount));
        }
        let apples = self.apples(board, apple_count)?;

        let turn_count = self.number(Part::TurnCount)?;
        if self.last.opens(Outline::Apple) {
            self.suspect(Problem::MoreApples {
                declared: apple_count,
            });
        } else if self.last.opens(Outline::Turn) {
            self.suspect(Problem::Expected(Part::TurnCount));
        }
        let turns = self.turns(turn_count)?;

        let (apples, repeats) = Apples::new(board, apples);
        let repeats = repeats
            .iter()
            .map(|repeat| (repeat.cell, self.line_of_apple(repeat.index)))
            .collect();
        Ok(Parsed {
            game: Game::from_checked(board, apples, turns),
            repeats,
            last: self.last.clone(),
        })
    }

    fn apples(&mut self, board: u32, declared: u64) -> Result<Vec<Cell>, ReadError> {
        let count_token = self.last.clone();
        let count = check::apple_count(declared)
            .map_err(|error| count_token.error(Problem::Invalid(error)))?;
        let mut apples = Vec::with_capacity(count.min(MAX_RESERVED));
        while apples.len() < count {
            // The last of a list takes the slow path, so that `self.last` is right.
            if let Some(lines) = self.tokens.raw_lines() {
                let index = apples.len();
                let line =
                    lines.offer(|bytes| fast_path::apples(bytes, board, count - 1, &mut apples));
                self.note_apple_line(index, line);
            }
            let fewer = || {
                count_token.error(Problem::FewerApples {
                    declared,
                    found: apples.len() as u64,
                })
            };
            let first = self.tokens.take()?.ok_or_else(fewer)?;
            let row = self.accept(first.clone(), Part::Apple)?;
            if self.suspect.is_none() && first.opens_line {
                self.suspect = match (
                    first.line.outline,
                    self.tokens.peek(0)?.map(|next| next.line.outline),
                ) {
                    (Outline::Turn, _) | (Outline::Lone, Some(Outline::Turn)) => Some(fewer()),
                    (Outline::Lone, None) if row == 0 => Some(fewer()),
                    (Outline::Lone, Some(Outline::Apple)) => {
                        Some(first.error_after(Problem::Expected(Part::Apple)))
                    }
                    (Outline::Lone, _)
                        if apples.len() + 1 == count && self.is_turn_list_next()? =>
                    {
                        Some(first.error_after(Problem::Expected(Part::Apple)))
                    }
                    (Outline::Triple, _) => {
                        Some(first.error_to_end(Problem::Expected(Part::Apple)))
                    }
                    _ => None,
                };
            }
            let col = self.number(Part::Apple)?;
            let invalid = |error| first.error_through(&self.last, Problem::Invalid(error));
            let apple = check::apple(board, row, col).map_err(invalid)?;
            self.note_apple_line(apples.len(), first.line.number);
            apples.push(apple);
        }
        Ok(apples)
    }

    fn turns(&mut self, declared: u64) -> Result<Vec<Turn>, ReadError> {
        let count_token = self.last.clone();
        let count = check::turn_count(declared)
            .map_err(|error| count_token.error(Problem::Invalid(error)))?;
        let mut turns: Vec<Turn> = Vec::with_capacity(count.min(MAX_RESERVED));
        while turns.len() < count {
            if let Some(lines) = self.tokens.raw_lines() {
                lines.offer(|bytes| fast_path::turns(bytes, count - 1, &mut turns));
            }
            let fewer = || {
                count_token.error(Problem::FewerTurns {
                    declared,
                    found: turns.len() as u64,
                })
            };
            let first = self.tokens.take()?.ok_or_else(fewer)?;
            let second = self.accept(first.clone(), Part::Second)?;
            let in_order = check::second(turns.last().map(|turn| turn.second()), second);

            let letter = self.tokens.take()?;
            let Some((Kind::Letter(side), letter)) =
                letter.clone().map(|token| (token.kind, token))
            else {
                // What follows a list that is too short is its answer, or the next game.
                let list_goes_on = letter
                    .as_ref()
                    .is_some_and(|next| next.opens(Outline::Turn));
                let could_be_turn = in_order.is_ok() && letter.is_none();
                let list_ended = first.opens(Outline::Lone)
                    && first.line.role == Role::Data
                    && !list_goes_on
                    && !could_be_turn;
                return Err(if list_ended {
                    fewer()
                } else {
                    first.error_after(Problem::Expected(Part::Letter))
                });
            };
            in_order.map_err(|error| first.error(Problem::Invalid(error)))?;
            turns.push(Turn::new(second, side));
            self.last = letter;
        }
        Ok(turns)
    }

    /// Whether L and a turn come next, each on its line.
    fn is_turn_list_next(&mut self) -> Result<bool, ReadError> {
        Ok(self
            .tokens
            .peek(0)?
            .is_some_and(|count| count.opens(Outline::Lone))
            && self
                .tokens
                .peek(1)?
                .is_some_and(|turn| turn.opens(Outline::Turn)))
    }

    fn number(&mut self, part: Part) -> Result<u64, ReadError> {
        let token = self
            .tokens
            .take()?
            .ok_or_else(|| self.last.error_after(Problem::CutShort(part)))?;
        self.accept(token, part)
    }

    fn accept(&mut self, token: Token, part: Part) -> Result<u64, ReadError> {
        self.last = token;
        match self.last.kind {
            Kind::Number(number) => Ok(number),
            Kind::TooLarge => Err(self.last.error(Problem::NumberTooLarge)),
            Kind::NotWhole => Err(self.last.error(Problem::NotWholeNumber)),
            Kind::Letter(_) | Kind::Answer { .. } => Err(self.last.error(Problem::Expected(part))),
        }
    }

    fn suspect(&mut self, problem: Problem) {
        self.suspect
            .get_or_insert_with(|| self.last.error_to_end(problem));
    }

    fn note_apple_line(&mut self, index: usize, line: u64) {
        if self
            .apple_lines
            .last()
            .is_none_or(|&(first, at)| at + (index - first) as u64 != line)
        {
            self.apple_lines.push((index, line));
        }
    }

    fn line_of_apple(&self, index: usize) -> u64 {
        let (first, line) = self.apple_lines[self
            .apple_lines
            .partition_point(|&(first, _)| first <= index)
            - 1];
        line + (index - first) as u64
    }
}
