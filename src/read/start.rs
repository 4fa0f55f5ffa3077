//! Whether a game starts at some token, decided by looking ahead.
//!
//! Reading from one token too early or too late puts a letter where a number should be, so a look
//! as far as the first turn settles it. With many apples, the way that they sit on lines does.

use std::io::Read;

use super::error::ReadError;
use super::lex::{Kind, Role};
use super::tokens::{Outline, Token, Tokens};
use crate::game::check;

const MAX_APPLES_AHEAD: usize = 256;
/// After N and K, so many valid apples with a line each leave no doubt, and the fast path can
/// start.
const CONVINCING_APPLES: usize = 8;

/// Whether the tokens from `offset` on begin a valid game.
///
/// Only a reading that drops nothing may split an apple across lines, as a token parser would.
pub fn begins_game<R: Read>(tokens: &mut Tokens<R>, offset: usize) -> Result<bool, ReadError> {
    let Some(first) = tokens.peek(offset)? else {
        return Ok(false);
    };
    let Some(Ok(board)) = first.number().map(check::board) else {
        return Ok(false);
    };
    let Some(Ok(apples)) = number(tokens, offset + 1)?.map(check::apple_count) else {
        return Ok(false);
    };
    let may_split = offset == 0 && first.line.role == Role::Data && apples <= MAX_APPLES_AHEAD;

    let mut next = offset + 2;
    let mut is_tidy = first.opens(Outline::Lone);
    for checked in 1..=apples.min(MAX_APPLES_AHEAD) {
        let Some(row) = tokens
            .peek(next)?
            .filter(|row| row.number().is_some_and(|row| row > 0))
        else {
            return Ok(false);
        };
        let Some(col) = tokens.peek(next + 1)? else {
            return Ok(false);
        };
        let on_board = row
            .number()
            .zip(col.number())
            .is_some_and(|(r, c)| check::apple(board, r, c).is_ok());
        if !on_board || (is_split(&row, &col) && !may_split) {
            return Ok(false);
        }
        is_tidy &= row.opens(Outline::Apple);
        if is_tidy && checked == CONVINCING_APPLES {
            return Ok(true);
        }
        next += 2;
    }
    if apples > MAX_APPLES_AHEAD {
        return Ok(true);
    }
    Ok(match number(tokens, next)? {
        None => false,
        // Any program is full of lines like `x = 1`, `y = 0`, `z = 0`.
        Some(0) => {
            let is_meant = !tokens.saw_source_code && (apples > 0 || first.is_called_n());
            first.opens_line
                && (first.line.role != Role::Labelled || is_meant)
                && !tokens.is_table_row(&first)
        }
        Some(_) => {
            number(tokens, next + 1)?.is_some()
                && tokens
                    .peek(next + 2)?
                    .is_some_and(|token| matches!(token.kind, Kind::Letter(_)))
        }
    })
}

/// If the lines from `offset` on are laid out like a game, valid or not: how many apples they list.
pub fn apples_in_layout<R: Read>(
    tokens: &mut Tokens<R>,
    offset: usize,
) -> Result<Option<u64>, ReadError> {
    let mut opens = |at, outline| {
        Ok::<_, ReadError>(tokens.peek(at)?.is_some_and(|token| token.opens(outline)))
    };
    if !(opens(offset, Outline::Lone)? && opens(offset + 1, Outline::Lone)?) {
        return Ok(None);
    }
    let mut apples = 0;
    while opens(offset + 2 + 2 * apples, Outline::Apple)? {
        apples += 1;
        if apples > MAX_APPLES_AHEAD {
            return Ok(Some(apples as u64));
        }
    }
    let turn_count = offset + 2 + 2 * apples;
    Ok(
        (opens(turn_count, Outline::Lone)? && opens(turn_count + 1, Outline::Turn)?)
            .then_some(apples as u64),
    )
}

pub fn number<R: Read>(tokens: &mut Tokens<R>, offset: usize) -> Result<Option<u64>, ReadError> {
    Ok(tokens.peek(offset)?.and_then(|token| token.number()))
}

/// One number a line is a layout of its own, and splits nothing.
fn is_split(row: &Token, col: &Token) -> bool {
    row.line.number != col.line.number && !(row.opens(Outline::Lone) && col.opens(Outline::Lone))
}
