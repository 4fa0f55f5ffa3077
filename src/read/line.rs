//! Picks the tokens out of one line, and says how firmly each belongs to a game.

use std::ops::Range;

use super::atoms::{self, Atom, Kind};
use super::error::Part;
use super::words;

/// A comment with this many tokens may hold a game of its own.
const SHORTEST_GAME: usize = 5;
const SEPARATORS: &str = ",;+()[]{}<>'\"`|、“”‘’";

pub struct Line {
    pub number: u64,
    /// Whether the line has only data and punctuation. Such a line may not be dropped.
    pub is_bare: bool,
    /// Whether the line opens with a word, as `N = 7` and `count = 0` do.
    pub is_labelled: bool,
    /// The mark that opens the line, as in a comment, or closes `1.` and `1)`. Quotes are ignored.
    pub marker: Option<char>,
    /// How many lines so far are surely code, this one included.
    pub code_lines: u64,
    pub text: String,
    /// The characters of a long line that come before `text`.
    pub skipped: u64,
    pub lexemes: Vec<Lexeme>,
}

pub struct Lexeme {
    pub kind: Kind,
    pub span: Range<usize>,
    /// A firm token leads its line or follows a label's colon. Others are loose, and may be prose.
    pub is_firm: bool,
    /// The part of a game that the token's label names.
    pub name: Option<Part>,
    /// How many tokens come before this token with only separators between.
    pub run: usize,
    /// A letter that touches the token, and is not a turn's letter.
    pub stuck: Option<char>,
}

impl Line {
    pub fn new(text: &str, number: u64, skipped: u64, code_lines: u64) -> Self {
        let text = String::from_iter(text.chars().map(atoms::plain));
        let mut atoms = atoms::atoms(&text);
        let kinds = atoms.iter().map(|atom| atom.kind);
        let mut unquoted = kinds.filter(|kind| !kind.is_mark("`*\"'>,“”‘’"));
        let marker = match (unquoted.next(), unquoted.next_back()) {
            (Some(Kind::Mark(it)), _) | (_, Some(Kind::Mark(it @ ('.' | ')' | ':')))) => Some(it),
            _ => None,
        };
        set_prose_aside(&mut atoms);
        let is_labelled = words::is_labelled(&atoms);
        let is_code = is_labelled && words::is_source_code(&text);
        let code_lines = code_lines + u64::from(is_code);
        let is_statement = code_lines > 0 || text.starts_with(' ') || text.trim().ends_with(';');
        // `answer = 0` is a line of a program, as no game ends at second 0.
        if let Some(at) = words::tagged_answer(&atoms).or_else(|| words::labelled_answer(&atoms))
            && let Kind::Number(second @ 1..) = atoms[at].kind
            && !(is_code || is_statement && text.contains('='))
        {
            atoms[at].kind = Kind::Answer(second);
        }

        let lexemes = lexemes(&atoms, firm_run(&atoms).unwrap_or_default());
        let is_table_row = code_lines > 0 && text.contains([',', '{']) && !has_letter(&atoms);
        Self {
            number,
            is_bare: lexemes.iter().all(|it| it.is_firm) && !has_word(&atoms) && !is_table_row,
            is_labelled,
            marker,
            code_lines,
            text,
            skipped,
            lexemes,
        }
    }
}

fn has_word(atoms: &[Atom]) -> bool {
    atoms.iter().any(|atom| atom.kind == Kind::Word)
}

fn has_letter(atoms: &[Atom]) -> bool {
    atoms.iter().any(|atom| atom.kind.is_letter())
}

/// Turns the numbers and letters that are surely not part of a game into words.
fn set_prose_aside(atoms: &mut [Atom]) {
    let opening = atoms.iter().take_while(|it| !it.kind.is_number()).count();
    let data_in = |atoms: &[Atom]| atoms.iter().filter(|atom| atom.kind.is_data()).count();
    let hash = (opening..atoms.len()).find(|&at| atoms[at].kind.is_mark("#"));
    let comment = hash.filter(|&at| data_in(&atoms[at..]) < SHORTEST_GAME);
    let is_worded = has_word(atoms);
    let is_labelled = has_word(&atoms[..opening]);
    for at in 0..atoms.len() {
        let is_prose = match (atoms[at].kind, atoms.get(at + 1)) {
            (Kind::Mark(_), _) => false,
            _ if comment.is_some_and(|hash| at > hash) => true,
            // As in `L: 3`, `r 1 c 2` and `K=2 L=3`.
            (Kind::Letter(_), Some(next)) if at < opening => is_worded || next.kind.is_mark(":="),
            // As in `1l D`.
            (Kind::Letter(_), Some(next)) if next.kind.is_letter() && atoms[at].text == "l" => true,
            (Kind::Letter(_), Some(next)) if is_labelled => next.kind.is_mark(":="),
            (Kind::Letter(_), next) => next.is_some_and(|next| next.kind.is_mark("=")),
            _ => words::is_ordinal(&atoms[..at], &atoms[at + 1..]),
        };
        if is_prose {
            atoms[at].kind = Kind::Word;
        }
    }
}

/// The data that a line opens with, or that follows the colon of its label.
fn firm_run(atoms: &[Atom]) -> Option<Range<usize>> {
    let is_labelled = words::is_labelled(atoms);
    let start = match is_labelled {
        true => atoms.iter().position(|atom| atom.kind.is_mark(":=→"))? + 1,
        false => atoms.iter().position(|atom| atom.kind.is_data())?,
    };
    // A slash ends a line of a game, but `2025/3/19` has no turn.
    let is_game = !has_word(atoms) && (has_letter(atoms) || atoms.last()?.text == "0");
    let goes_on = |it: Kind| it.is_data() || it.is_mark(SEPARATORS) || is_game && it.is_mark(":/");
    let Some(end) = (start..atoms.len()).find(|&at| !goes_on(atoms[at].kind)) else {
        return Some(start..atoms.len());
    };
    // A bracket that is still open holds the note: `2 (2 apples)`.
    let bracket = (start..end).rfind(|&at| atoms[at].kind.is_mark("()"));
    let note = bracket.filter(|&at| atoms[at].kind.is_mark("(") && has_word(&atoms[at..]));
    // As in `N=7 K=2`, `1번 반례` and `2025/3/19`.
    let (last, next) = (atoms[end - 1], atoms[end]);
    let is_glued = last.kind.is_number() && last.start + last.text.len() == next.start;
    let is_date = is_glued && next.kind.is_mark("/");
    let is_prose = is_date || next.kind == Kind::Word && (is_labelled || is_glued);
    Some(start..note.or((!is_prose).then_some(end))?)
}

fn lexemes(atoms: &[Atom], firm: Range<usize>) -> Vec<Lexeme> {
    let (mut lexemes, mut run) = (Vec::new(), 0);
    for (at, &Atom { kind, text, start }) in atoms.iter().enumerate() {
        if kind.is_data() {
            lexemes.push(Lexeme {
                kind,
                span: start..start + text.len(),
                is_firm: firm.contains(&at),
                name: words::name(&atoms[..at], &atoms[at + 1..]),
                run,
                stuck: words::stuck_letter(atoms, at),
            });
            run += 1;
        } else if !kind.is_mark(SEPARATORS) && !kind.is_mark(":/") {
            run = 0;
        }
    }
    lexemes
}
