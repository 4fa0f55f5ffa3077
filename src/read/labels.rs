//! The few kinds of text that mean something: a labelled answer, and signs of source code.

use std::ops::Range;

use super::lex::{Atom, Kind, Spanned, narrow};

const ANSWER_WORDS: &[&str] = &[
    "ans",
    "answer",
    "correct",
    "expect",
    "expected",
    "out",
    "output",
    "result",
    "답",
    "정답",
    "결과",
    "출력",
    "결과값",
    "출력값",
    "기댓값",
    "기대값",
    "答",
    "答え",
    "答案",
    "出力",
    "输出",
    "輸出",
    "antwort",
    "ausgabe",
    "izlaz",
    "réponse",
    "respuesta",
    "resposta",
    "salida",
    "sortie",
    "вывод",
    "ответ",
];
/// May stand between the label and its number.
const FILLER_WORDS: &[&str] = &["is", "was", "should", "must", "be", "value", "값"];
/// With one of these first, the number is what a wrong program printed.
const OWN_WORDS: &[&str] = &["actual", "my", "wrong", "your", "나의", "내", "실제", "제"];
/// With one of these, `Output 1` is surely a heading.
const HEADING_WORDS: &[&str] = &["case", "example", "sample", "test", "예제", "예시"];

/// The answer on a line such as `ans: 12`, `정답은 12입니다` or `-> 12`. `marks` opens the line.
pub fn stated_answer(
    text: &str,
    marks: &[Spanned],
    atoms: &[Spanned],
) -> Option<(Kind, Range<usize>)> {
    let is_one_of = |words: &[&str], (atom, span): &Spanned| {
        *atom == Atom::Word && span.len() < 32 && {
            let word = text[span.clone()]
                .chars()
                .map(narrow)
                .collect::<String>()
                .to_lowercase();
            words.contains(&word.trim_end_matches(['은', '는']))
        }
    };
    let answer = |(_, span): &Spanned, sure| {
        let digits: String = text[span.clone()]
            .chars()
            .map(narrow)
            .take_while(char::is_ascii_digit)
            .collect();
        Some((
            Kind::Answer {
                second: digits.parse().ok()?,
                sure,
            },
            span.clone(),
        ))
    };
    let is_number = |(atom, _): &Spanned| matches!(atom, Atom::Token(Kind::Number(_)));
    let is_mark = |(atom, _): &Spanned| matches!(atom, Atom::Mark(_));

    if atoms.first().is_some_and(is_number) {
        let is_arrow = matches!(
            marks,
            [.., (Atom::Mark('-' | '='), _), (Atom::Mark('>'), _)]
                | [.., (Atom::Mark('→' | '⇒'), _)]
        );
        let alone = !atoms
            .get(1)
            .is_some_and(|(atom, _)| matches!(atom, Atom::Token(_)));
        // `12 (answer)` and `12 <- answer`.
        let is_tagged = atoms.get(1).is_some_and(is_mark)
            && atoms[1..]
                .iter()
                .find(|spanned| !is_mark(spanned))
                .is_some_and(|word| is_one_of(ANSWER_WORDS, word));
        return answer(&atoms[0], true).filter(|_| is_arrow && alone || is_tagged);
    }

    let label = atoms
        .iter()
        .position(|spanned| is_one_of(ANSWER_WORDS, spanned))?;
    if atoms[..label]
        .last()
        .is_some_and(|word| is_one_of(OWN_WORDS, word))
    {
        return None;
    }
    let mut rest = &atoms[label + 1..];
    let is_filler = |spanned| is_one_of(FILLER_WORDS, spanned) || is_one_of(ANSWER_WORDS, spanned);
    let before_colon = rest
        .iter()
        .take_while(|&spanned| is_number(spanned) || is_mark(spanned) || is_filler(spanned));
    let colon = before_colon
        .clone()
        .position(|(atom, _)| matches!(atom, Atom::Mark(':' | '=' | '>' | '→')));
    match colon {
        Some(colon) => rest = &rest[colon..],
        None if atoms
            .iter()
            .any(|spanned| is_one_of(HEADING_WORDS, spanned)) =>
        {
            return None;
        }
        None if before_colon
            .take(1)
            .any(|(atom, _)| *atom == Atom::Mark('#')) =>
        {
            return None;
        }
        None => {}
    }
    let value = rest
        .iter()
        .position(|spanned| !is_mark(spanned) && !is_filler(spanned))?;
    let ends_line = rest[value + 1..].iter().all(is_mark);
    answer(&rest[value], colon.is_some()).filter(|_| colon.is_some() || ends_line)
}

/// Whether a line could hardly be anything but part of a program.
pub fn is_source_code(text: &str) -> bool {
    const OPENINGS: &[&str] = &[
        "#include",
        "import ",
        "package ",
        "using namespace",
        "use std",
        "def ",
        "fn ",
        "public class",
        "class Main",
        "int main",
        "const ",
        "function ",
    ];
    const CALLS: &[&str] = &[
        "input()",
        "print(",
        "scanf(",
        "printf(",
        "readline",
        "require(",
        "System.out",
    ];
    let text = text.trim_start_matches(super::lex::is_space);
    const ENDINGS: &[&str] = &["= {", "={", ") {", "){"];
    ENDINGS
        .iter()
        .any(|ending| text.trim_end().ends_with(ending))
        || OPENINGS.iter().any(|opening| text.starts_with(opening))
        || CALLS.iter().any(|call| text.contains(call))
}
