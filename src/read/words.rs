//! The few English and Korean words that the reader understands, and the signs of source code.

use super::atoms::{Atom, Kind};
use super::error::Part;

const ANSWER: &str = "ans answer correct expect expected out output result 답 정답 결과 출력 결과값 출력값 기댓값 기대값";
/// These words may stand between a label and its answer.
const FILLER: &str = "is was should must be value 값";
/// After one of these words, an output is a wrong program's, and not the correct answer.
const OWN: &str = "actual my wrong your 나의 내 실제 제";
const HEADING: &str =
    "case example input output sample test 반례 예시 예제 입력 출력 케이스 테스트";
const BOARD: &str = "board grid input map n side size width 가로 격자 맵 변 보드 입력 크기 판";
const NAMES: [(Part, &str); 3] = [
    (Part::Board, BOARD),
    (Part::AppleCount, "apple apples k 개 개수 사과"),
    (Part::TurnCount, "l turn turns 번 변환 전환 회 회전 횟수"),
];

fn is_one_of(words: &str, atom: &Atom) -> bool {
    let stem = atom
        .text
        .trim_end_matches(['은', '는', '이', '가', '의', '에']);
    let is_it = |word: &str| word.eq_ignore_ascii_case(stem) || word == atom.text;
    atom.kind == Kind::Word && words.split(' ').any(is_it)
}

/// Whether a line opens with a word. If so, labels come before their numbers; if not, after.
pub fn is_labelled(atoms: &[Atom]) -> bool {
    let opening = atoms.iter().find(|atom| atom.kind.is_said());
    opening.is_some_and(|atom| atom.kind == Kind::Word)
}

/// Whether the number between these atoms is labelled N, K or L.
pub fn name(before: &[Atom], after: &[Atom]) -> Option<Part> {
    let near: &mut dyn Iterator<Item = &Atom> = match is_labelled(before) {
        true => &mut before.iter().rev(),
        false => &mut after.iter(),
    };
    let is_label = |atom: &&Atom| atom.kind == Kind::Word || atom.kind.is_mark(":=→-*#()]");
    let part = |atom| Some(NAMES.iter().find(|name| is_one_of(name.1, atom))?.0);
    near.take(4).take_while(is_label).find_map(part)
}

/// Whether the number between these atoms only counts things, as in `Case #2`, `apple 1: 2 3` and
/// `1번 사과: 2 3`.
pub fn is_ordinal(before: &[Atom], after: &[Atom]) -> bool {
    let word = before.iter().rfind(|atom| !atom.kind.is_mark("#"));
    let goes_on = || after.iter().any(|atom| atom.kind.is_data());
    match (word, after.first()) {
        (None, next) => next.is_some_and(|it| is_one_of("번 번째 st nd rd th", it)) && goes_on(),
        (Some(word), Some(next)) if next.text == ":" => word.kind == Kind::Word,
        (_, Some(next)) if next.kind.is_data() || next.kind.is_mark(",;/") => false,
        (Some(word), _) => is_one_of(HEADING, word),
    }
}

/// The letter that touches this atom, as in `1O`, `l0`, `1OO` and `N7`. A longer word is a label,
/// and so is a syllable such as the one in `2개`.
pub fn stuck_letter(atoms: &[Atom], at: usize) -> Option<char> {
    let touch = |pair: &&[Atom]| pair[0].start + pair[0].text.len() == pair[1].start;
    let after = atoms.get(at..at + 2).filter(touch).map(|pair| pair[1]);
    let before = atoms[..=at].rchunks_exact(2).next().filter(touch);
    let mut touching = after.into_iter().chain(before.map(|pair| pair[0]));
    let word = touching.find(|atom| {
        let rest = atom.text.trim_start_matches(['O', 'o', 'I', 'l']);
        atom.kind == Kind::Word && rest.matches(char::is_alphabetic).count() < 2
    })?;
    let is_letter = |it: &char| it.is_alphabetic() && matches!(it, ..'\u{3000}' | 'ㄱ'..='ㅣ');
    word.text.chars().next().filter(is_letter)
}

/// Where the answer is on a line such as `-> 12` or `12 (answer)`.
pub fn tagged_answer(atoms: &[Atom]) -> Option<usize> {
    let mut said = (0..atoms.len()).filter(|&at| atoms[at].kind.is_said());
    let first = said.next().filter(|&at| atoms[at].kind.is_number())?;
    let follows_arrow = first > 0 && atoms[first - 1].kind.is_mark("→⇒");
    let is_tagged = match said.next() {
        Some(next) if atoms[next].kind.is_data() => false,
        Some(next) => follows_arrow || next > first + 1 && is_one_of(ANSWER, &atoms[next]),
        None => follows_arrow,
    };
    is_tagged.then_some(first)
}

/// Where the answer is on a line such as `ans: 12` or `정답은 12입니다`.
pub fn labelled_answer(atoms: &[Atom]) -> Option<usize> {
    let is_own = |at: usize| at > 0 && is_one_of(OWN, &atoms[at - 1]);
    let label = (0..atoms.len()).find(|&at| is_one_of(ANSWER, &atoms[at]) && !is_own(at))?;
    let is_filler = |atom: &Atom| match atom.kind {
        // An ordinal has become a word by now.
        Kind::Word if atom.text.parse::<u64>().is_ok() => true,
        kind => kind.is_mark(":=→*`\"'()[]#") || is_one_of(FILLER, atom) || is_one_of(ANSWER, atom),
    };
    let at = (label..atoms.len()).find(|&at| !is_filler(&atoms[at]))?;
    let has_colon = atoms[label..at].iter().any(|atom| atom.kind.is_mark(":=→"));
    let is_ending = |atom: &Atom| atom.kind.is_mark(".!)") || !atom.text.is_ascii();
    let ends_phrase = atoms[at - 1].kind == Kind::Word && atoms[at + 1..].iter().all(is_ending);
    (has_colon || ends_phrase).then_some(at)
}

/// Whether a line is almost certainly part of a program.
pub fn is_source_code(text: &str) -> bool {
    const OPENINGS: &str = "#include|import |package |using namespace|use std|def |fn |public class|class Main|int main|const |function ";
    const SIGNS: &str =
        "()| import |print(|scanf(|printf(|readline|require(|System.out|+=|-=|*=| == |++;|= \"\"\"";
    const ENDINGS: &str = "= {|={|) {|){|);";
    let text = text.trim();
    OPENINGS.split('|').any(|opening| text.starts_with(opening))
        || SIGNS.split('|').any(|sign| text.contains(sign))
        || ENDINGS.split('|').any(|ending| text.ends_with(ending))
}
