//! One way to read the text as a game: from some token on, taking or dropping the loose tokens.

use std::cmp::Reverse;

use super::atoms::Kind;
use super::error::{Part, Problem, ReadError};
use super::gap::Gap;
use super::grammar::PartialGame;
use super::token::{Outline, Token};
use crate::game::Side;

#[derive(Clone)]
pub struct Candidate {
    /// The text before the candidate's first token.
    pub gap: Gap,
    pub partial: PartialGame,
    /// `None` until the candidate meets a token that it may drop.
    pub takes_loose: Option<bool>,
    has_guessed: bool,
    /// Whether the candidate's second number is labelled K.
    names_count: bool,
    /// How many tokens were dropped, not counting notes after data on the same line.
    skipped: usize,
    /// The line on which a second such token was dropped, or a number that may be mistyped.
    skipped_data: Option<u64>,
    /// The first line with a token that fits neither by its position nor by its label.
    pub untidy: Option<u64>,
}

impl Candidate {
    pub fn new(gap: Gap, first: &Token) -> Self {
        Self {
            gap,
            partial: PartialGame::new(first),
            takes_loose: None,
            has_guessed: false,
            names_count: false,
            skipped: 0,
            skipped_data: None,
            untidy: None,
        }
    }

    /// A candidate that starts on a loose token takes the rest of that line.
    pub fn may_drop(&self, token: &Token) -> bool {
        let first = &self.partial.first;
        !token.is_firm && (first.is_firm || token.lines_below(first) > 0) || self.is_remark(token)
    }

    /// Whether the token is in a comment with words, while the game is not in a comment.
    fn is_remark(&self, token: &Token) -> bool {
        let is_comment = |it: &Token| it.line.marker == Some('#');
        is_comment(token) && !token.line.is_bare && !is_comment(&self.partial.first)
    }

    /// Fails with `None` if the text has no error, but this candidate is too unlikely to continue.
    pub fn feed(&mut self, token: &Token) -> Result<(), Option<ReadError>> {
        let holds = |is_so: bool| is_so.then_some(()).ok_or(None);
        let (last, drops) = (self.partial.last.clone(), self.takes_loose == Some(false));
        if drops && self.may_drop(token) {
            let is_note = token.lines_below(&last) == 0;
            // Below a title with a number in it, `2 k: 2` may be N and K.
            let repeats_count = self.partial.taken == 2 && token.number() == last.number();
            self.skipped += usize::from(!is_note || repeats_count);
            if self.skipped > 1 || token.stuck.is_some() {
                self.skipped_data.get_or_insert(token.line.number);
            }
            return holds(is_note || self.partial.first.is_firm);
        }
        if self.is_label(token) {
            // The label could be a row, if numbers are dropped or only a space follows it.
            let is_spaced = token.follows(" ") && !token.after().contains(['(', '[']);
            let may_be_row = is_spaced && self.partial.wants == Some(Part::Apple);
            self.skipped += 2 * usize::from(drops || may_be_row);
            return Ok(());
        }
        self.has_guessed |= !token.is_firm || self.is_remark(token);
        holds(token.line.is_bare && !self.has_guessed || self.suits_code(token))?;
        // `1 (L)` may be the count, and then the number that was taken for L was a note.
        let may_be_count = self.partial.turns.is_empty() && last.after().starts_with(" (L)");
        self.skipped += 2 * usize::from(may_be_count && self.has_guessed && token.kind.is_letter());
        let is_count = token.name == Some(Part::AppleCount) && token.opens() == Outline::Lone;
        self.names_count |= self.partial.taken == 1 && is_count;
        if self.partial.taken > 0 && !self.is_in_place(token) {
            self.untidy.get_or_insert(token.line.number);
        }
        let is_split = self.partial.half.is_some() && token.lines_below(&last) > 0;
        self.partial.take(token)?;

        // As in a token parser, a pair may span lines, but only if nothing is dropped or guessed.
        if is_split && (self.has_guessed || token.kind.is_number()) {
            let is_plain =
                self.partial.first.line.is_bare && last.line.is_bare && !self.has_guessed;
            let is_column = last.opens() == Outline::Lone && token.opens() == Outline::Lone;
            if !(is_column || is_plain && !self.gap.has_bare_answer()) {
                return Err(Some(last.error_after(Problem::Expected(Part::Apple))));
            }
        }
        holds(self.partial.wants.is_some() || token.kind.is_letter() || self.may_lack_turns(token))
    }

    /// Whether the candidate starts at a number labelled N, or is all in one run.
    pub fn is_signposted(&self) -> bool {
        let (first, last, taken) = (&self.partial.first, &self.partial.last, self.partial.taken);
        first.is_named_board() || taken > 2 && last.run + 1 == taken && last.lines_below(first) == 0
    }

    /// Whether the first number has a line to itself.
    pub fn is_alone(&self) -> bool {
        self.partial.first.line.is_bare && self.partial.first.opens() == Outline::Lone
    }

    /// Whether the first number is surely data, and not part of a title.
    pub fn starts_surely(&self) -> bool {
        let (first, line) = (&self.partial.first, &self.partial.first.line);
        let is_closed = first.span.end < line.text.trim_end().len();
        let is_like_data =
            line.is_bare && (!is_closed || line.marker == self.partial.last.line.marker);
        let has_company = first.is_firm && first.opens() != Outline::Lone;
        let is_opened = !line.is_bare && first.index == 0 && first.follows("([]>\"'`");
        let is_named = self.names_count && self.takes_loose != Some(false) || self.is_signposted();
        is_like_data || has_company || is_opened || is_named
    }

    /// Ranks complete games. Best is a tidy game with a typo, then a game that guesses nothing or
    /// leaves nothing unclear, then a tidy game.
    pub fn merit(&self) -> impl Ord + use<> {
        let is_sound = !self.has_guessed || self.starts_surely() && self.unclear_line().is_none();
        let start = Reverse(self.partial.first.place());
        let is_tidy = self.untidy.is_none();
        let is_typo = is_tidy && self.partial.typo.is_some();
        (is_typo, is_sound, is_tidy, start, !self.has_guessed)
    }

    /// Ranks failed candidates. The best has a likely start, and then looks valid for longest.
    pub fn promise(&self, error: &ReadError) -> impl Ord + use<> {
        let (first, dropped) = (&self.partial.first, self.gap.dropped);
        // A number below a run of numbers may be an apple or the L of the game above.
        let is_alone = self.is_alone() && (dropped < 3 || self.partial.taken > 2);
        let is_run = self.is_signposted() && (dropped < 2 || !first.is_firm);
        let is_likely = is_alone || is_run || first.is_named_board() || dropped == 0;
        let is_plausible = is_likely && !self.gap.may_hold_board(first);
        let tidy_until = self.untidy.unwrap_or(self.partial.last.line.number + 1);
        let reach = tidy_until.min(self.skipped_data.unwrap_or(u64::MAX));
        let fault = error.position().map(|at| (at.line, at.column));
        let has_later_typo = self.partial.typo.is_some() && first.stuck.is_none();
        let is_typo = has_later_typo && self.untidy != fault.map(|at| at.0);
        (is_plausible, reach, is_typo, fault, Reverse(first.place()))
    }

    /// The line from which loose numbers may be partly data and partly notes, which no candidate
    /// tries. Two games differ by at least two numbers, so a single number is safe to skip.
    pub fn unclear_line(&self) -> Option<u64> {
        let (first, is_sure) = (self.partial.first.line.number, self.starts_surely());
        let start = &self.partial.first;
        let leads_line = start.span.start == 0 && start.after().starts_with(' ');
        // A game with no turns has no letter to confirm that its numbers were counted correctly.
        let may_have_notes = leads_line && !self.partial.turns.is_empty();
        let has_chosen = self.takes_loose.is_some_and(|it| it || !may_have_notes);
        let is_weak = self.skipped > is_sure.into() || !is_sure && has_chosen;
        let is_mixed = self.takes_loose.is_some() || self.has_guessed && self.untidy == Some(first);
        let weak = is_weak.then_some(first);
        self.untidy.filter(|_| is_mixed).or(weak)
    }

    fn is_in_place(&self, token: &Token) -> bool {
        let (partial, last) = (&self.partial, &self.partial.last);
        let is_beside = token.lines_below(last) == 0;
        let is_on_first_line = partial.taken > 1 && token.lines_below(&partial.first) == 0;
        let is_named = is_on_first_line || token.name == partial.wants;
        match partial.half {
            _ if self.is_remark(token) => false,
            Some(_) if token.kind.is_letter() => is_beside,
            // In `2 3 note 4`, the 3 is not a row.
            Some(_) if last.run > 0 && token.run == 0 && last.after().starts_with(' ') => false,
            Some(_) => is_beside && (token.is_firm || !last.is_firm || token.stuck.is_some()),
            None if partial.taken == 1 && token.is_named_board() => false,
            None if token.run > 0 => {
                partial.taken == 1 || self.has_guessed && self.takes_loose != Some(false)
            }
            None => !is_beside || is_named && partial.first.is_named_board(),
        }
    }

    /// Whether the token is the L in `L 3` or `3 (L)`, or the 1 in `apple 1 (2, 3)`.
    fn is_label(&self, token: &Token) -> bool {
        let (partial, line) = (&self.partial, &token.line);
        let names_follow = partial.first.is_named_board() && !partial.first.line.is_labelled;
        match (partial.wants, partial.half, token.kind) {
            (Some(Part::TurnCount), _, Kind::Letter(Side::Left)) => token.next().is_some(),
            (Some(Part::Second), None, Kind::Letter(Side::Left)) if partial.turns.is_empty() => {
                names_follow || token.follows("(")
            }
            (Some(Part::Apple | Part::Second), None, Kind::Number(number)) if !token.is_firm => {
                let is_three = matches!(&line.lexemes[..], [_, _, last] if last.run == 2);
                let is_next = number == partial.listed() as u64 + 1;
                is_three && is_next && token.index == 0 && token.next().is_some_and(Kind::is_number)
            }
            _ => false,
        }
    }

    /// Source code is full of numbers and has an `'L'` somewhere, so a game in code needs evidence.
    fn suits_code(&self, token: &Token) -> bool {
        let (first, code_lines) = (&self.partial.first, token.line.code_lines);
        let is_meant = token.is_firm || token.run >= self.partial.taken || first.is_named_board();
        code_lines == 0 || code_lines == first.line.code_lines && is_meant
    }

    /// A game with no turns needs evidence, as any text may have `x = 1`, `y = 0`, `z = 0`.
    fn may_lack_turns(&self, count: &Token) -> bool {
        let (first, line) = (&self.partial.first, &self.partial.first.line);
        let is_plain = !self.has_guessed && first.index == 0;
        let is_meant = is_plain && (!line.is_labelled || self.partial.taken > 3);
        let is_prose = line.code_lines == 0 && (is_meant || first.is_named_board());
        let is_literal = self.is_signposted() && line.text.contains("\\n");
        let opens_turn = self.takes_loose.is_some() && count.next().is_some_and(Kind::is_letter);
        !opens_turn && (line.is_bare && is_plain || is_literal || is_prose)
    }
}
