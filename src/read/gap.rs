//! The text between games: stated answers, titles and prose.

use super::Item;
use super::atoms::Kind;
use super::error::{Part, Problem, ReadError};
use super::grammar::PartialGame;
use super::token::{Outline, Token};

#[derive(Clone, Default)]
pub struct Gap {
    pub games: u64,
    /// The last token of the previous game.
    end: Option<Token>,
    /// The previous game's L and last X, kept until it is clear that no surplus turn follows.
    pub turns: Option<(u64, Option<u64>)>,
    lacks_answer: bool,
    /// `late` is the stated answer of the previous game, and `early` that of the next game.
    late: Option<Token>,
    is_late_given: bool,
    pub early: Option<Token>,
    pub previous: Option<Token>,
    /// How many small numbers and letters the gap has passed over on consecutive lines.
    pub dropped: u32,
    /// A line that seems to hold a game that was not read.
    pub unclear_line: Option<u64>,
    /// A line that names N and K, and their values. A game was missed unless the next game matches.
    pub heading: Option<(u64, [u64; 2])>,
}

impl Gap {
    /// The gap after a game.
    pub fn next(&self, partial: &PartialGame, has_answer: bool) -> Self {
        Self {
            games: self.games + 1,
            end: Some(partial.last.clone()),
            turns: Some((partial.turns.len() as u64, partial.last_second())),
            lacks_answer: !has_answer,
            previous: Some(partial.last.clone()),
            ..Self::default()
        }
    }

    pub fn refuse_surplus_turn(&mut self, token: &Token) -> Result<(), ReadError> {
        let (Some((declared, last)), Some(end)) = (self.turns, &self.end) else {
            return Ok(());
        };
        let distance = token.lines_below(end);
        let has_letter = token.next().is_some_and(Kind::is_letter);
        let is_turn = token.kind.is_number() && has_letter && token.opens() != Outline::Lone;
        let is_near = token.line.is_bare || distance <= u64::from(token.is_firm);
        let is_later = token.opens() == Outline::Turn && token.number() > last;
        if is_turn && (token.is_firm || !end.is_firm) && (is_near || is_later)
            || token.kind.is_letter() && token.is_firm && distance == 0
        {
            return Err(token.error_to_end(Problem::MoreTurns { declared }));
        }
        let is_note = distance == 0 && end.is_firm && !token.is_firm;
        self.turns = self.turns.filter(|_| is_note);
        Ok(())
    }

    /// Returns whether the token can be passed over as not part of a game.
    pub fn pass(&mut self, token: &Token) -> bool {
        let is_lone = token.kind.is_number() && token.opens() == Outline::Lone;
        let is_trailing = token.kind.is_number() && token.next().is_none() && self.lacks_answer;
        let is_mistyped = token.stuck.is_some_and(|it| it != 's') || token.after().starts_with('l');
        let is_passed = match token.kind {
            // As in `ans: 1O`. This is not an error, as prose may have `result: 2x faster`.
            Kind::Answer(_) if is_mistyped => {
                self.unclear_line.get_or_insert(token.line.number);
                true
            }
            Kind::Answer(_) => self.hold(token),
            _ if !token.line.is_bare => self.pass_prose(token),
            _ => is_lone && self.is_title(token) || (is_lone || is_trailing) && self.hold(token),
        };
        if is_passed {
            self.dropped *= u32::from(above(&self.previous, token).is_some());
            self.dropped += u32::from(token.number() <= Some(100));
            self.previous = Some(token.clone());
        }
        is_passed
    }

    /// Whether the token has punctuation that the game just above lacks, as `[1]` and `2.` do.
    fn is_title(&self, token: &Token) -> bool {
        let marker = token.line.marker;
        let is_alike = |end: &Token| end.line.marker == marker && token.lines_below(end) <= 3;
        marker.is_some() && !(self.lacks_answer && self.end.as_ref().is_some_and(is_alike))
    }

    /// A turn among other data may be the rest of a game. It surely is if it is firm or ends a run.
    fn pass_prose(&mut self, token: &Token) -> bool {
        let (is_letter, in_code) = (token.kind.is_letter(), token.line.code_lines > 0);
        let is_turn = is_letter && self.previous.as_ref().is_some_and(|it| it.kind.is_number());
        let is_listed = token.index < 3 || token.line.lexemes[0].name == Some(Part::Board);
        let is_among_data = self.dropped > 3 && is_listed || above(&self.end, token).is_some();
        if is_turn && token.index > 0 && token.next().is_none() && is_among_data && !in_code {
            self.unclear_line.get_or_insert(token.line.number);
        }
        let run = token.line.lexemes[token.index - token.run..].iter().take(4);
        let numbers = run.take_while(|it| !it.kind.is_letter()).count();
        let follows = token.is_firm && above(&self.previous, token).is_some_and(|it| it.is_firm);
        !(follows && token.opens() == Outline::Turn
            || is_letter && numbers > 2 + usize::from(in_code))
    }

    /// Returns whether there is room for another answer. Code separates an answer from a game.
    fn hold(&mut self, answer: &Token) -> bool {
        // `Answer 1` was a heading, if the answer comes next.
        let is_heading = |it: &mut Token| {
            let is_latest = self.previous.as_ref().map(Token::place) == Some(it.place());
            is_latest && it.line.is_labelled && !it.is_firm && answer.line.is_bare
        };
        self.lacks_answer |= self.late.take_if(is_heading).is_some();
        let is_beside = |other: &Token| other.line.code_lines == answer.line.code_lines;
        let is_full = bare(&self.early).is_some_and(is_beside);
        // A wrong output often sits under the answer.
        let is_rival = above(&self.late, answer).is_some_and(|late| !late.line.is_bare);
        if std::mem::take(&mut self.lacks_answer) && self.end.as_ref().is_some_and(is_beside) {
            self.late = Some(answer.clone());
        } else if !is_full && (answer.line.is_bare || !is_rival) {
            self.early = Some(answer.clone());
        }
        !(is_full && answer.line.is_bare)
    }

    pub fn has_bare_answer(&self) -> bool {
        bare(&self.late).or(bare(&self.early)).is_some()
    }

    /// Whether a bare number straight above was taken for an answer.
    pub fn may_hold_board(&self, first: &Token) -> bool {
        above(&self.early, first).and(bare(&self.early)).is_some()
    }

    /// The line of a game that seems to have been missed before `next`, or before the input's end.
    pub fn lost_game(&self, next: Option<&PartialGame>) -> Option<u64> {
        let sizes = next.map(|it| [it.board.into(), it.apples.len() as u64]);
        let heading = self.heading.filter(|it| Some(it.1) != sizes);
        self.unclear_line.or(heading.map(|it| it.0))
    }

    /// The previous game's stated answer, which is returned only once.
    pub fn late_answer(&mut self) -> Option<Item> {
        let late = answer(self.late.as_ref()?, false);
        late.filter(|_| !std::mem::replace(&mut self.is_late_given, true))
    }

    pub fn early_answer(&self, partial: &PartialGame) -> Option<Item> {
        let (early, first) = (self.early.as_ref()?, &partial.first);
        let is_slip = early.number() == Some(partial.board.into()) || may_be_count(partial);
        let lacks_count = early.line.is_bare && first.opens() == Outline::Pair;
        answer(early, lacks_count || is_slip && self.may_hold_board(first))
            .filter(|_| early.line.code_lines == first.line.code_lines)
    }

    /// A number that was passed over, but could be this game's N if the game has a typo.
    pub fn doubtful_title(&self, partial: &PartialGame, is_untidy: bool) -> Option<Item> {
        let first = &partial.first;
        let title = above(&self.previous, first).filter(|_| self.dropped > 0)?;
        let (number, line) = (title.number().unwrap_or(0), title.line.number);
        let is_alike = title.line.marker.is_some() && title.line.marker == first.line.marker;
        let is_crowded = is_untidy || first.opens() != Outline::Lone;
        let is_game_number =
            number == self.games + 1 && self.dropped < 2 + u32::from(self.late.is_some());
        let is_doubtful = match first.index {
            _ if first.is_named_board() && first.run == 0 => false,
            1.. if first.follows("\"'`") => false,
            1.. => title.index > 0 || title.kind.is_number() && !is_game_number,
            _ if title.line.is_bare && !is_alike => false,
            // If a game lacks its N and K, its first apple may be taken for them.
            _ if is_crowded && self.dropped > u32::from(partial.last.lines_below(first) == 0) => {
                true
            }
            _ => title.is_firm && number >= 2 && may_be_count(partial),
        };
        is_doubtful.then_some(Item::DoubtfulTitle { line })
    }
}

/// `token`, if it is on the same line as `other` or on the line before.
fn above<'a>(token: &'a Option<Token>, other: &Token) -> Option<&'a Token> {
    token.as_ref().filter(|it| other.lines_below(it) <= 1)
}

fn bare(token: &Option<Token>) -> Option<&Token> {
    token.as_ref().filter(|it| it.line.is_bare)
}

/// A repeated K, or half of the first apple missing, makes K look like N.
fn may_be_count(partial: &PartialGame) -> bool {
    (partial.apples.len()..=partial.apples.len() + 1).contains(&(partial.board as usize))
}

fn answer(token: &Token, doubtful: bool) -> Option<Item> {
    Some(Item::Answer {
        second: token.number()?,
        line: token.line.number,
        doubtful,
    })
}
