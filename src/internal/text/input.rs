//! What is wrong with a game, and the likely cause. An error's first line in English comes from
//! the library.

use super::{Locale, Message, files};
use crate::read::{Part, Problem};
use crate::{Game, GameError, OutOfReach};

messages! {
    error() { en: "error", ko: "오류" }
    warning() { en: "warning", ko: "경고" }
    at_line(line, message) { en: "line {line}: {message}", ko: "{line}번째 줄: {message}" }
    paste_a_game() {
        en: "Paste a game to get its answer. Press Ctrl-C to quit. For help, run `baem --help`.",
        ko: "게임을 붙여 넣으면 정답을 알려 줍니다. 끝내려면 Ctrl-C를 누르세요. 도움말은 `baem --help`로 볼 수 있습니다.",
    }
    answer_differs(line, stated, actual) {
        en: "line {line} says that the answer is {stated}, but the correct answer is {actual}",
        ko: "{line}번째 줄에 적힌 정답은 {stated}이지만, 실제 정답은 {actual}입니다",
    }
    answer_unclear(line) {
        en: "baem read line {line} as the answer to the game below it. If that number is the board size N, there is \
             an error in the game",
        ko: "{line}번째 줄을 그 아래 게임의 정답으로 읽었습니다. 이 수가 보드의 크기 N이라면 입력에 잘못된 곳이 \
             있습니다",
    }
    title_unclear(line, advice) {
        en: "baem read a number on line {line} as part of a title, not as part of the game. {advice}",
        ko: "{line}번째 줄의 숫자를 게임이 아니라 제목의 일부로 읽었습니다. {advice}",
    }
    words_unclear(line, advice) {
        en: "baem may have misunderstood the numbers on line {line}. {advice}",
        ko: "{line}번째 줄의 숫자를 의도와 다르게 읽었을 수 있습니다. {advice}",
    }
    see_what_was_read() {
        en: "To see what baem read, run `baem validate --clean`",
        ko: "읽은 내용은 `baem validate --clean`으로 확인하세요",
    }
    apple_repeated(line, cell) {
        en: "line {line} repeats the apple {cell}. baem counts this apple only once",
        ko: "{line}번째 줄의 사과는 앞에 나온 사과와 위치가 {cell} 칸으로 같습니다. 이 사과는 한 번만 셉니다",
    }
    more_apples_repeated(count) {
        en: "number of other repeated apples: {count}",
        ko: "중복된 사과가 {count}개 더 있습니다",
    }
    use_leap(name, reason) {
        en: "{name}: {reason}\nUse `--engine leap`, or remove the `--engine` option.",
        ko: "{name}: {reason}\n`--engine leap`을 쓰거나 `--engine`을 빼고 실행하세요.",
    }

    format_hint() {
        en: "Write the board size N, the number of apples K, K lines `row col`, the number of turns L, and L lines \
             such as `3 D`.",
        ko: "보드의 크기 N, 사과의 개수 K, 사과 K줄(`행 열`), 방향 변환 횟수 L, 방향 변환 L줄(예: `3 D`)을 차례로 적으세요.",
    }
    judge_hint() {
        en: "To judge your program, run `baem judge` with its source file.",
        ko: "프로그램을 채점하려면 `baem judge` 뒤에 소스 파일을 적으세요.",
    }
    binary_hint() { en: "Save the game as plain text.", ko: "게임을 일반 텍스트 파일로 저장하세요." }
    archive_hint() { en: "This file is an archive. Unpack it first.", ko: "압축 파일입니다. 먼저 압축을 푸세요." }
    one_based_hint() { en: "Rows and columns start at 1.", ko: "행과 열은 1부터 시작합니다." }
    board_hint() {
        en: "Rows and columns start at 1 and end at N.",
        ko: "행과 열은 1부터 N까지입니다.",
    }
    start_hint() { en: "Move or remove this apple.", ko: "이 사과를 옮기거나 지우세요." }
    clock_hint() {
        en: "X is the time since the start of the game, not the time since the previous turn.",
        ko: "X는 직전 방향 변환부터가 아니라 게임 시작부터 센 시간입니다.",
    }
    letter_hint() {
        en: "Write each turn as a time and a letter: L for left, or D for right.",
        ko: "방향 변환은 시간과 문자로 적습니다. 왼쪽은 L, 오른쪽은 D입니다.",
    }
    digits_hint() {
        en: "Write the number with the digits 0 to 9 only. The letter O looks like 0, and I and l look like 1.",
        ko: "수는 0부터 9까지의 숫자로만 적으세요. 영문자 O는 숫자 0과, I와 l은 숫자 1과 헷갈리기 쉽습니다.",
    }
    count_hint(count) {
        en: "{count} does not match the number of lines after it. Correct {count}, or remove the extra lines.",
        ko: "{count} 값이 그 뒤에 오는 줄의 수와 맞지 않습니다. {count} 값을 고치거나 남는 줄을 지우세요.",
    }
    short_list_hint(count) {
        en: "The end of the file is missing, or {count} does not match the number of lines after it.",
        ko: "파일이 중간에 잘렸거나, {count} 값이 그 뒤에 오는 줄의 수와 맞지 않습니다.",
    }
    stray_hint() {
        en: "Check K and L in the game before or after this line, or remove this line.",
        ko: "이 줄 앞뒤에 있는 게임의 K와 L을 확인하거나, 이 줄을 지우세요.",
    }
}

pub fn problem(problem: &Problem) -> Message {
    Message::new(|locale| match (locale, problem) {
        (Locale::En, Problem::Io(error)) => files::reason(error).localize(locale),
        (Locale::En, _) => problem.to_string(),
        (Locale::Ko, _) => problem_in_korean(problem),
    })
}

pub fn likely_cause(problem: &Problem) -> Option<Message> {
    Some(match problem {
        Problem::Expected(Part::Letter) => letter_hint(),
        Problem::Empty | Problem::NoGame | Problem::Expected(_) | Problem::CutShort(_) => {
            format_hint()
        }
        Problem::LetterInNumber(_) => digits_hint(),
        Problem::SourceCode => judge_hint(),
        Problem::Binary => binary_hint(),
        Problem::Invalid(
            GameError::AppleOffBoard { row: 0, .. } | GameError::AppleOffBoard { col: 0, .. },
        ) => one_based_hint(),
        Problem::Invalid(GameError::AppleOffBoard { .. }) => board_hint(),
        Problem::Invalid(GameError::AppleOnStart) => start_hint(),
        Problem::Invalid(GameError::TurnOutOfOrder { .. }) => clock_hint(),
        Problem::MoreApples { .. } => count_hint("K"),
        Problem::MoreTurns { .. } => count_hint("L"),
        Problem::FewerApples { .. } => short_list_hint("K"),
        Problem::FewerTurns { .. } => short_list_hint("L"),
        Problem::Stray => stray_hint(),
        _ => return None,
    })
}

pub fn out_of_reach(refusal: OutOfReach) -> Message {
    Message::new(|locale| match (locale, refusal) {
        (Locale::En, _) => refusal.to_string(),
        (Locale::Ko, OutOfReach::Board { limit }) => {
            format!("이 엔진은 보드 전체를 메모리에 두므로 N이 {limit} 이하여야 합니다")
        }
        (Locale::Ko, OutOfReach::Time { limit }) => {
            format!("이 엔진은 1초씩 진행하는데, 게임이 한도인 {limit}초보다 길 수 있습니다")
        }
        (Locale::Ko, OutOfReach::Memory) => "보드를 담을 메모리가 부족합니다".into(),
    })
}

fn problem_in_korean(problem: &Problem) -> String {
    match *problem {
        Problem::Io(ref error) => files::reason(error).localize(Locale::Ko),
        Problem::Empty => "입력이 비어 있습니다".into(),
        Problem::NoGame => "게임을 찾지 못했습니다".into(),
        Problem::SourceCode => "게임이 아니라 소스 파일입니다".into(),
        Problem::Binary => "텍스트가 아니라 바이너리 파일입니다".into(),
        Problem::TooLong => "입력이 한도인 1 GiB를 넘습니다".into(),
        Problem::TooMuchText => "게임이 아닌 글이 너무 많습니다(한도: 100만 줄 또는 32 MiB)".into(),
        Problem::SeveralGames => "게임이 둘 이상 있습니다".into(),
        Problem::Invalid(error) => rule_in_korean(error),
        Problem::NumberTooLarge => "수가 너무 큽니다. 어떤 값도 10^18을 넘을 수 없습니다".into(),
        Problem::NotWholeNumber => "숫자로만 쓴 0 이상의 정수가 와야 합니다".into(),
        Problem::LetterInNumber(letter) => format!("숫자에 {letter} 문자가 섞여 있습니다"),
        Problem::Expected(part) => format!("{} 와야 합니다", part_in_korean(part)),
        Problem::CutShort(part) => format!(
            "입력이 중간에 끝났습니다. {} 와야 합니다",
            part_in_korean(part)
        ),
        Problem::MoreApples { declared } => format!("사과가 K({declared}개)보다 많습니다"),
        Problem::MoreTurns { declared } => format!("방향 변환이 L({declared}개)보다 많습니다"),
        Problem::FewerApples { declared, found } => {
            format!("K는 {declared}인데 사과는 {found}개뿐입니다")
        }
        Problem::FewerTurns { declared, found } => {
            format!("L은 {declared}인데 방향 변환은 {found}개뿐입니다")
        }
        Problem::Stray => "게임 데이터처럼 보이지만 어느 게임에도 속하지 않는 줄입니다".into(),
    }
}

fn rule_in_korean(error: GameError) -> String {
    match error {
        GameError::BoardSize => format!("N은 1 이상 {} 이하여야 합니다", Game::MAX_BOARD),
        GameError::AppleCount => format!("K가 한도인 {}개를 넘습니다", Game::MAX_APPLES),
        GameError::TurnCount => format!("L이 한도인 {}개를 넘습니다", Game::MAX_TURNS),
        GameError::SecondTooLate => "X가 한도인 10^18초를 넘습니다".into(),
        GameError::AppleOnStart => "(1,1)은 뱀이 출발하는 칸이라 사과를 놓을 수 없습니다".into(),
        GameError::AppleOffBoard { row, col, board } => {
            format!("사과 위치 ({row},{col}): {board}×{board} 보드 밖입니다")
        }
        GameError::TurnOutOfOrder { second, previous } => {
            format!("X는 증가해야 하는데 {previous}초 다음에 {second}초가 나옵니다")
        }
    }
}

/// The name of the part, followed by its Korean subject particle (이 or 가).
fn part_in_korean(part: Part) -> &'static str {
    match part {
        Part::Board => "보드의 크기 N이",
        Part::AppleCount => "사과의 개수 K가",
        Part::Apple => "사과의 행과 열이",
        Part::TurnCount => "방향 변환 횟수 L이",
        Part::Second => "방향을 바꾸는 시간 X가",
        Part::Letter => "시간 뒤에 L 또는 D가",
    }
}
