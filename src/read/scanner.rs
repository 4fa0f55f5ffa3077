//! Follows every candidate reading of the text at once, until one is a whole game or all fail.
//!
//! A candidate begins at each number that the earlier text does not need, and forks at its first
//! loose token. Nearly all candidates fail within a line or two.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::io::Read;
use std::mem::take;
use std::sync::Arc;

use super::Item;
use super::atoms::Kind;
use super::candidate::Candidate;
use super::error::{Part, Problem, ReadError};
use super::gap::Gap;
use super::grammar::PartialGame;
use super::line::Line;
use super::lines::Lines;
use super::token::{Outline, Token};

/// How much text may go by with no game in it. Without a bound, `yes | baem` would take minutes.
const MAX_IDLE_BYTES: usize = 32 << 20;
const MIN_LINE_BYTES: usize = 32;
/// A candidate that has taken this many tokens is treated as a game, valid or not.
const CONVINCING: usize = 512;

#[derive(Default)]
pub struct Scanner {
    /// Whether to look past a game's end before yielding it.
    pub may_wait: bool,
    ready: VecDeque<Result<Item, ReadError>>,
    has_ended: bool,
    gap: Gap,
    /// The token that the gap could not pass over, so that a candidate must explain it.
    stray: Option<Token>,
    candidates: Vec<Candidate>,
    /// The most promising failed candidate, and its error.
    failure: Option<(Candidate, ReadError)>,
    code_lines: u64,
    idle_bytes: usize,
    saw_text: bool,
}

impl Scanner {
    pub fn next(&mut self, lines: &mut Lines<impl Read>) -> Option<Result<Item, ReadError>> {
        let is_held = |this: &Self| this.may_wait && this.gap.turns.is_some();
        while !self.has_ended && (self.ready.is_empty() || is_held(self)) {
            if let Err(error) = self.read_line(lines) {
                self.ready.push_back(Err(error));
                self.has_ended = true;
            }
        }
        self.ready.pop_front()
    }

    fn read_line(&mut self, lines: &mut Lines<impl Read>) -> Result<(), ReadError> {
        if let (Some(_), [only]) = (&self.stray, &mut self.candidates[..]) {
            lines.offer(|bytes, line| only.partial.take_lines(bytes, line));
        }
        let Some((text, number, skipped)) = lines.next()? else {
            self.has_ended = true;
            return self.finish();
        };
        self.idle_bytes += text.len().max(MIN_LINE_BYTES);
        if self.idle_bytes > MAX_IDLE_BYTES {
            return Err(Problem::TooMuchText.into());
        }
        let line = Arc::new(Line::new(&text, number, skipped, self.code_lines));
        self.code_lines = line.code_lines;
        self.saw_text = self.saw_text || !line.text.trim().is_empty();
        (0..line.lexemes.len()).try_for_each(|index| {
            let line = Arc::clone(&line);
            self.step(&Token { line, index })
        })
    }

    fn step(&mut self, token: &Token) -> Result<(), ReadError> {
        if self.stray.is_some() {
            self.idle_bytes = 0;
        } else if let Err(error) = self.gap.refuse_surplus_turn(token) {
            // Discard the game that was held back.
            while self.may_wait && !matches!(self.ready.pop_back(), None | Some(Ok(Item::Game(_))))
            {
            }
            return Err(error);
        } else {
            // The `v2` in `7 v2` is a note, and not a mistyped N.
            let is_note = token.stuck.is_some() && token.line.lexemes[0].is_firm && !token.is_firm;
            if !is_note && !matches!(token.kind, Kind::Letter(_) | Kind::Answer(_)) {
                self.candidates
                    .push(Candidate::new(self.gap.clone(), token));
            }
            self.stray = (!self.gap.pass(token)).then(|| token.clone());
            // A firm answer ends every candidate, so a stream can yield the answer at once.
            if token.is_firm && matches!(token.kind, Kind::Answer(_)) {
                self.ready.extend(self.gap.late_answer().map(Ok));
            }
        }
        let mut pending = take(&mut self.candidates);
        while let Some(mut candidate) = pending.pop() {
            if candidate.takes_loose.is_none() && candidate.may_drop(token) {
                candidate.takes_loose = Some(true);
                pending.push(candidate.clone());
                candidate.takes_loose = Some(false);
            }
            let fed = candidate.feed(token);
            match fed.map_err(|error| error.or(candidate.partial.typo.clone())) {
                Ok(()) => self.keep(candidate, token),
                Err(Some(error)) => self.note_failure(candidate, error),
                Err(None) => {}
            }
        }
        self.conclude()?;
        let stray = self.stray.take_if(|_| self.candidates.is_empty());
        stray.map_or(Ok(()), |stray| Err(self.explain(&stray)))
    }

    fn keep(&mut self, candidate: Candidate, token: &Token) {
        let PartialGame { first, taken, .. } = &candidate.partial;
        let is_bare = first.line.is_bare && token.line.is_bare;
        let is_under_way = is_bare && *taken > 2 || candidate.is_signposted() && *taken > 3;
        let names_both = first.is_named_board() && token.name == Some(Part::AppleCount);
        if *taken > CONVINCING {
            self.stray.get_or_insert_with(|| token.clone());
        } else if is_under_way && self.code_lines == 0 {
            self.gap.unclear_line.get_or_insert(first.line.number);
        } else if names_both && *taken == 2 && self.code_lines == 0 {
            let sizes = [first, token].map(|it| it.number().unwrap_or(0));
            self.gap.heading.get_or_insert((first.line.number, sizes));
        }
        self.candidates.push(candidate);
    }

    fn note_failure(&mut self, candidate: Candidate, error: ReadError) {
        let error = candidate.partial.suspect.clone().unwrap_or(error);
        let best = self.failure.as_ref().map(|(it, error)| it.promise(error));
        if best < Some(candidate.promise(&error)) {
            self.failure = Some((candidate, error));
        }
    }

    /// Yields the best complete candidate, if there is any.
    fn conclude(&mut self) -> Result<(), ReadError> {
        let start = |it: &Candidate| it.partial.first.place();
        let whole = self
            .candidates
            .extract_if(.., |it| it.partial.wants.is_none());
        let mut rivals = Vec::from_iter(whole);
        rivals.sort_by_key(Candidate::merit);
        let Some(best) = rivals.pop() else {
            return Ok(());
        };
        let title = best
            .gap
            .doubtful_title(&best.partial, best.untidy.is_some());
        // What looks like a title may be the mistyped start of this game.
        let failed = self.failure.iter().map(|it| &it.0);
        let earlier = failed.filter(|it| title.is_some() && it.starts_surely());
        for Candidate { gap, partial, .. } in earlier.chain([&best]) {
            if let Some(typo) = &partial.typo {
                self.ready.extend(gap.clone().late_answer().map(Ok));
                return Err(typo.clone());
            }
        }
        rivals.retain(|it| it.partial.typo.is_none());
        let contests = |it: &&Candidate| match start(it).cmp(&start(&best)) {
            Ordering::Less => true,
            Ordering::Equal => it.partial.taken != best.partial.taken,
            Ordering::Greater => !best.starts_surely() && start(it)[0] > start(&best)[0],
        };
        let contested = rivals.iter().find(contests).map(start);
        let line = contested.map(|rival| rival.min(start(&best))[0]);
        let lost = best.gap.lost_game(Some(&best.partial));
        let unclear_line = title.or(line.or(best.unclear_line()).or(lost).map(doubtful_words));

        let (mut gap, partial) = (best.gap, best.partial);
        let (late, early) = (gap.late_answer(), gap.early_answer(&partial));
        self.gap = gap.next(&partial, early.is_some());
        (self.stray, self.failure, self.idle_bytes) = (None, None, 0);
        self.candidates.clear();

        let (game, repeats) = partial.finish();
        let repeats = (!repeats.is_empty()).then_some(Item::RepeatedApples(repeats));
        let items = [late, Some(Item::Game(game)), unclear_line, repeats, early];
        self.ready.extend(items.into_iter().flatten().map(Ok));
        Ok(())
    }

    /// The error in data that is neither a valid game nor an answer.
    fn explain(&mut self, stray: &Token) -> ReadError {
        let is_apple = stray.opens() == Outline::Pair && self.gap.previous.is_some();
        let is_part = is_apple || stray.opens() == Outline::Turn || stray.kind.is_letter();
        let has_layout = |(it, _): &(Candidate, _)| it.partial.taken > 2 && it.is_alone();
        let is_program = self.code_lines > 0 && !self.failure.as_ref().is_some_and(has_layout);
        let (mut gap, error) = match self.failure.take() {
            _ if is_program && self.gap.games == 0 => return Problem::SourceCode.into(),
            Some((it, error)) if it.partial.taken > 2 || !is_part => (it.gap, error),
            Some((it, error)) if it.partial.typo.is_some() => (it.gap, error),
            _ => (take(&mut self.gap), stray.error_to_end(Problem::Stray)),
        };
        self.ready.extend(gap.late_answer().map(Ok));
        error
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        for candidate in take(&mut self.candidates) {
            let error = candidate.partial.cut_short(None);
            self.note_failure(candidate, error);
        }
        if let Some(stray) = self.stray.take() {
            return Err(self.explain(&stray));
        }
        let is_data = |token: &Token| token.line.is_bare && token.line.code_lines == 0;
        if self.gap.games > 0 {
            let lost = self.gap.lost_game(None).map(doubtful_words);
            let items = [self.gap.late_answer(), lost];
            self.ready.extend(items.into_iter().flatten().map(Ok));
            let leftover = self.gap.early.take().filter(is_data);
            return leftover.map_or(Ok(()), |number| Err(number.error(Problem::Stray)));
        }
        Err(match self.failure.take() {
            _ if self.code_lines > 0 => Problem::SourceCode.into(),
            Some((it, error)) if it.starts_surely() => error,
            _ if self.saw_text => Problem::NoGame.into(),
            _ => Problem::Empty.into(),
        })
    }
}

fn doubtful_words(line: u64) -> Item {
    Item::DoubtfulWords { line }
}
