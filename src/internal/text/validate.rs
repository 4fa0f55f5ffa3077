//! The ways in which a file can break the problem's input format and limits.

messages! {
    valid(name) { en: "{name}: valid", ko: "{name}: 올바른 입력입니다" }
    untidy(name) {
        en: "{name}: baem can read the game, but the format is not exact. To print the game in the exact format, \
             run `baem validate --clean`",
        ko: "{name}: 게임을 읽을 수는 있지만 형식이 정확하지 않습니다. `baem validate --clean`을 실행하면 정확한 \
             형식으로 출력합니다",
    }
    several_games(name) {
        en: "{name}: this file has several games, but an input file must have only one game",
        ko: "{name}: 게임이 여러 개입니다. 입력 파일에는 게임이 하나만 있어야 합니다",
    }
    still_over_limits(name) {
        en: "{name}: even in the exact format, this game is outside the problem's limits",
        ko: "{name}: 형식을 고쳐도 이 게임은 문제의 제한을 벗어납니다",
    }

    too_large() {
        en: "the file is much larger than any input that the problem allows",
        ko: "파일이 문제에서 허용하는 어떤 입력보다도 훨씬 큽니다",
    }
    utf16() {
        en: "the file is saved as UTF-16, but it must be ASCII",
        ko: "파일이 UTF-16으로 저장되어 있습니다. ASCII로 저장해야 합니다",
    }
    byte_order_mark() {
        en: "the file must not start with a byte-order mark (BOM), which is an invisible character",
        ko: "파일이 보이지 않는 문자인 BOM으로 시작합니다. BOM 없이 저장해야 합니다",
    }
    carriage_return() {
        en: "the line ends with CR or CRLF, but it must end with LF",
        ko: "줄이 CR이나 CRLF로 끝납니다. LF로 끝나야 합니다",
    }
    no_last_newline() { en: "the last line must end with a line break", ko: "마지막 줄 끝에 줄바꿈이 있어야 합니다" }
    blank_line() { en: "blank lines are not allowed", ko: "빈 줄은 쓸 수 없습니다" }
    spacing() {
        en: "put exactly one space between values, with no tabs and no spaces at the start or end of the line",
        ko: "값 사이에는 공백을 하나만 넣어야 합니다. 탭이나 줄 앞뒤의 공백은 쓸 수 없습니다",
    }
    leading_zero() { en: "a number starts with an extra 0", ko: "수 앞에 불필요한 0이 있습니다" }
    letter() {
        en: "the letter of a turn must be a capital L or D",
        ko: "방향 변환의 문자는 대문자 L 또는 D여야 합니다",
    }
    foreign() {
        en: "only digits, spaces, L and D are allowed",
        ko: "숫자, 공백, L, D 말고는 쓸 수 없습니다",
    }
    line_breaks() {
        en: "each count, apple and turn must be on its own line",
        ko: "개수, 사과, 방향 변환은 각각 한 줄에 하나씩 적어야 합니다",
    }
    out_of_range(name, value, low, high) {
        en: "{name} is {value}, but it must be from {low} to {high}",
        ko: "{name} 값이 {value}입니다. {low} 이상 {high} 이하여야 합니다",
    }
    row() { en: "the row", ko: "행" }
    column() { en: "the column", ko: "열" }
    repeated_apple(line) {
        en: "this apple is in the same cell as the apple on line {line}",
        ko: "이 사과는 {line}번째 줄의 사과와 위치가 같습니다",
    }
    after_game() { en: "the file must end where the game ends", ko: "게임이 끝난 뒤에는 다른 내용이 없어야 합니다" }
}
