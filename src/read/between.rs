//! Decides what the tokens between games are: the next game, a stated answer, prose or an error.

use std::collections::VecDeque;
use std::io::Read;

use super::Item;
use super::error::{Problem, ReadError};
use super::lex::{Kind, Role};
use super::parse::{self, Parsed};
use super::start::{apples_in_layout, begins_game, number};
use super::tokens::{Outline, Token, Tokens};

pub struct Scanner<R> {
    tokens: Tokens<R>,
    /// Whether to look past a game's end before yielding it.
    may_wait: bool,
    ready: VecDeque<Item>,
    games: u64,
    /// The latest game's last token.
    game_end: Option<Token>,
    /// The latest game's L, until what follows it has been checked.
    unchecked_turn_count: Option<u64>,
    /// The last token that was used or passed over.
    previous: Option<Token>,
    /// The last token, if it was a number on a line with words, and was passed over.
    title: Option<Token>,
    /// The latest game's last X.
    last_second: Option<u64>,
    latest_game_lacks_answer: bool,
    /// An answer that waits for the game after it.
    early_answer: Option<(u64, Token)>,
}

impl<R: Read> Scanner<R> {
    pub fn new(input: R, may_wait: bool) -> Self {
        Self {
            tokens: Tokens::new(input),
            may_wait,
            ready: VecDeque::new(),
            games: 0,
            game_end: None,
            unchecked_turn_count: None,
            previous: None,
            title: None,
            last_second: None,
            latest_game_lacks_answer: false,
            early_answer: None,
        }
    }

    pub fn next_item(&mut self) -> Result<Option<Item>, ReadError> {
        while self.ready.is_empty() {
            self.refuse_surplus_turns()?;
            match self.tokens.peek(0)? {
                Some(token) => self.step(token)?,
                None => return self.finish().map(|()| None),
            }
        }
        Ok(self.ready.pop_front())
    }

    /// Uses up at least `token`, the next one.
    fn step(&mut self, token: Token) -> Result<(), ReadError> {
        if let Kind::Answer { second, sure } = token.kind {
            if !self.is_second_opinion(&token)? && (sure || !self.is_heading(second)?) {
                self.assign(second, &token);
            }
        } else if begins_game(&mut self.tokens, 0)? {
            return self.read_game(token);
        } else if token.line.role != Role::Data {
            if apples_in_layout(&mut self.tokens, 0)?.is_some() {
                return self.read_game(token);
            }
            let is_one_line_game = token.line.outline == Outline::Other && self.next_is_turn()?;
            if is_one_line_game || token.opens(Outline::Turn) && self.continues_data(&token) {
                return Err(token.error_to_end(Problem::Stray));
            }
        } else if self.is_title(&token)? || self.tokens.is_table_row(&token) {
            // `[1]` or `2.` numbers a section, and `{0, 1},` is part of a program.
        } else if let Some(second) = token.number()
            && self.is_bare_answer(&token)?
        {
            self.assign(second, &token);
        } else {
            return self.explain(token);
        }
        self.tokens.skip();
        self.title = Some(token.clone())
            .filter(|token| token.number().is_some() && token.line.role != Role::Data);
        self.previous = Some(token);
        Ok(())
    }

    fn read_game(&mut self, first: Token) -> Result<(), ReadError> {
        let first_line = first.line.clone();
        let title = self
            .title
            .take()
            .filter(|title| title.line.number + 1 >= first_line.number);
        let Parsed {
            game,
            repeats,
            last,
        } = parse::game(&mut self.tokens, first)?;
        let board = u64::from(game.board());
        let apples = (game.apples().len() + repeats.len()) as u64;
        self.games += 1;
        self.unchecked_turn_count = Some(game.turns().len() as u64);
        self.last_second = game.turns().last().map(|turn| turn.second());
        self.game_end = Some(last.clone());
        self.previous = Some(last);
        if self.may_wait {
            self.refuse_surplus_turns()?;
        }

        // A repeated K, or half of the first apple missing, makes K look like N.
        let may_be_count = board == apples || board == apples + 1;
        let lacks_apple_count = first_line.outline == Outline::Apple;
        let could_be_board = |title: &Token| {
            let is_alike = first_line.role != Role::Data;
            let is_plausible = title
                .number()
                .is_some_and(|number| number >= 2 && (number <= 100 || is_alike));
            let is_ordinal = title.opens_line && title.number() == Some(self.games);
            title.line.number == first_line.number && !is_ordinal
                || is_plausible && (may_be_count || lacks_apple_count)
        };
        let doubt = title
            .filter(could_be_board)
            .map(|title| Item::DoubtfulTitle {
                line: title.line.number,
            });
        self.ready.push_back(Item::Game(game));
        self.ready.extend(doubt);
        if !repeats.is_empty() {
            self.ready.push_back(Item::RepeatedApples(repeats));
        }
        self.latest_game_lacks_answer = self.early_answer.is_none();
        if let Some((second, token)) = self.early_answer.take() {
            let one_slip_away = second == board || may_be_count;
            let is_adjacent = token.line.number + 1 == first_line.number;
            let doubtful =
                token.opens(Outline::Lone) && (one_slip_away && is_adjacent || lacks_apple_count);
            self.ready.push_back(Item::Answer {
                second,
                line: token.line.number,
                doubtful,
            });
        }
        Ok(())
    }

    fn refuse_surplus_turns(&mut self) -> Result<(), ReadError> {
        let Some(declared) = self.unchecked_turn_count.take() else {
            return Ok(());
        };
        let Some(next) = self.tokens.peek(0)? else {
            return Ok(());
        };
        let could_come_next = next.opens(Outline::Turn) && next.number() > self.last_second;
        let is_data = next.line.role == Role::Data || self.continues_data(&next) || could_come_next;
        let is_surplus =
            matches!(next.kind, Kind::Letter(_)) && !next.opens_line || self.next_is_turn()?;
        if is_data && is_surplus {
            Err(next.error_to_end(Problem::MoreTurns { declared }))
        } else {
            Ok(())
        }
    }

    /// Whether a number and a letter come next, on one line.
    fn next_is_turn(&mut self) -> Result<bool, ReadError> {
        let opens_pair = self
            .tokens
            .peek(0)?
            .is_some_and(|token| token.number().is_some() && !token.closes_line);
        Ok(opens_pair
            && self
                .tokens
                .peek(1)?
                .is_some_and(|token| matches!(token.kind, Kind::Letter(_))))
    }

    /// Whether a line with words on it goes with the data before it, and so is not mere prose.
    fn continues_data(&self, token: &Token) -> bool {
        self.previous.as_ref().is_some_and(|previous| {
            previous.line.number + 1 >= token.line.number
                || previous.line.role == token.line.role && previous.line.outline == Outline::Turn
        })
    }

    /// Whether a labelled answer sits under another and apart from what follows, as a wrong output
    /// does.
    fn is_second_opinion(&mut self, token: &Token) -> Result<bool, ReadError> {
        let is_under = |above: &Token| {
            matches!(above.kind, Kind::Answer { .. }) && above.line.number + 1 == token.line.number
        };
        let may_be = !self.latest_game_lacks_answer && self.previous.as_ref().is_some_and(is_under);
        Ok(may_be
            && self
                .tokens
                .peek(1)?
                .is_none_or(|next| next.line.number > token.line.number + 1))
    }

    /// Whether the number in `Output 1` counts the games, and the real answer comes next.
    fn is_heading(&mut self, value: u64) -> Result<bool, ReadError> {
        let Some(next) = self.tokens.peek(1)? else {
            return Ok(false);
        };
        let may_be_answer = next.opens(Outline::Lone) && next.line.role == Role::Data;
        Ok((may_be_answer || value == self.games) && !begins_game(&mut self.tokens, 1)?)
    }

    /// Whether a lone number has punctuation around it that the data beside it lacks.
    fn is_title(&mut self, token: &Token) -> Result<bool, ReadError> {
        let Some(marker) = token.line.marker.filter(|_| token.opens(Outline::Lone)) else {
            return Ok(false);
        };
        let is_marked_alike = |other: &Token| other.line.marker == Some(marker);
        let follows_its_game =
            self.latest_game_lacks_answer && self.game_end.as_ref().is_some_and(is_marked_alike);
        let next = self.tokens.peek(1)?.filter(is_marked_alike);
        let leads_data = next.is_some_and(|next| {
            !next.opens(Outline::Lone) || next.line.number == token.line.number + 1
        });
        Ok(!"`*\"'>".contains(marker)
            && !follows_its_game
            && !leads_data
            && apples_in_layout(&mut self.tokens, 0)?.is_none())
    }

    /// Whether a number that begins no valid game is an answer, and not the N of a broken game.
    fn is_bare_answer(&mut self, token: &Token) -> Result<bool, ReadError> {
        let room =
            usize::from(self.latest_game_lacks_answer) + usize::from(self.early_answer.is_none());
        let stands_alone = token.closes_line && (token.opens_line || self.latest_game_lacks_answer);
        if room == 0 || !stands_alone {
            return Ok(false);
        }
        let Some(next) = self.tokens.peek(1)? else {
            return Ok(self.latest_game_lacks_answer);
        };
        let next_may_be_skipped =
            next.opens(Outline::Lone) && (room == 2 || next.line.marker != token.line.marker);
        if begins_game(&mut self.tokens, 1)?
            || next_may_be_skipped && begins_game(&mut self.tokens, 2)?
        {
            return Ok(true);
        }
        if apples_in_layout(&mut self.tokens, 0)?.is_some() {
            return Ok(false);
        }
        let apart = next.line.number > token.line.number + 1;
        Ok(match apples_in_layout(&mut self.tokens, 1)? {
            Some(_) if apart => true,
            // K and the first apple must bear the reading out.
            Some(apples) => {
                let [count, row, col] = [2, 3, 4].map(|offset| number(&mut self.tokens, offset));
                count? == Some(apples) && (apples == 0 || row?.max(col?) <= next.number())
            }
            None => next.line.role != Role::Data || apart && self.latest_game_lacks_answer,
        })
    }

    fn assign(&mut self, second: u64, token: &Token) {
        let holds_bare_answer = self
            .early_answer
            .as_ref()
            .is_some_and(|(_, held)| held.number().is_some());
        if std::mem::take(&mut self.latest_game_lacks_answer) {
            self.ready.push_back(Item::Answer {
                second,
                line: token.line.number,
                doubtful: false,
            });
        } else if !holds_bare_answer {
            self.early_answer = Some((second, token.clone()));
        }
    }

    /// Finds the error in data that is neither a valid game nor an answer.
    fn explain(&mut self, token: Token) -> Result<(), ReadError> {
        let has_layout = apples_in_layout(&mut self.tokens, 0)?.is_some();
        if self.games == 0 && self.tokens.saw_source_code && !has_layout {
            return Err(Problem::SourceCode.into());
        }
        let is_leftover = match self.tokens.peek(1)? {
            _ if matches!(token.kind, Kind::Letter(_)) => true,
            _ if token.opens(Outline::Apple) || token.opens(Outline::Turn) => {
                self.previous.is_some() || token.opens(Outline::Turn)
            }
            None => self.games > 0,
            Some(next) => {
                self.games > 0 && (next.opens(Outline::Turn) || next.line.role != Role::Data)
            }
        };
        if is_leftover && !has_layout {
            Err(token.error_to_end(Problem::Stray))
        } else {
            self.read_game(token)
        }
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        match self.early_answer.take() {
            _ if self.games == 0 && self.tokens.saw_source_code => Err(Problem::SourceCode.into()),
            Some((_, token)) if token.number().is_some() => Err(token.error(Problem::Stray)),
            _ if self.games > 0 => Ok(()),
            _ if self.tokens.saw_text => Err(Problem::NoGame.into()),
            _ => Err(Problem::Empty.into()),
        }
    }
}
