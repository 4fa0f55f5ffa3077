//! Breaches of the contest's format and limits.

messages! {
    valid(name) { en: "{name}: valid", ko: "{name}: 올바른 입력입니다" }
    untidy(name) {
        en: "{name}: the game is readable but untidy; `baem validate --clean` prints the tidy form",
        ko: "{name}: 읽을 수는 있지만 형식이 정확하지 않습니다. `baem validate --clean`이 정리해 줍니다",
    }
    several_games(name) {
        en: "{name}: there are several games here, and a contest file holds one",
        ko: "{name}: 게임이 여러 개입니다. 입력 파일에는 하나만 있어야 합니다",
    }
    still_over_limits(name) {
        en: "{name}: even when tidy, this game is outside the contest's limits",
        ko: "{name}: 정리해도 문제의 제한을 벗어납니다",
    }

    too_large() { en: "the file is far larger than any contest game", ko: "파일이 문제의 어떤 입력보다도 훨씬 큽니다" }
    utf16() { en: "the file is UTF-16; it must be ASCII", ko: "UTF-16 파일입니다. ASCII여야 합니다" }
    byte_order_mark() { en: "the file starts with a byte-order mark", ko: "파일이 BOM으로 시작합니다" }
    carriage_return() { en: "the line ends with CR or CRLF; it must be LF", ko: "줄이 CR이나 CRLF로 끝납니다. LF여야 합니다" }
    no_last_newline() { en: "the last line has no newline", ko: "마지막 줄 끝에 줄바꿈이 없습니다" }
    blank_line() { en: "the line is blank", ko: "빈 줄입니다" }
    spacing() {
        en: "values must be one space apart, with no tab and no space at either end",
        ko: "값 사이는 공백 하나여야 하고, 탭이나 줄 앞뒤 공백은 없어야 합니다",
    }
    leading_zero() { en: "a number has a leading zero", ko: "수 앞에 불필요한 0이 있습니다" }
    letter() { en: "a turn's letter must be a capital L or D", ko: "방향은 대문자 L 또는 D여야 합니다" }
    foreign() {
        en: "only digits, spaces, L and D are allowed",
        ko: "숫자, 공백, L, D 말고는 쓸 수 없습니다",
    }
    line_breaks() {
        en: "each count, apple and turn must have one line to itself",
        ko: "개수, 사과, 방향 변환은 각각 한 줄에 하나씩 적어야 합니다",
    }
    out_of_range(name, value, low, high) {
        en: "{name} is {value}; it must be from {low} to {high}",
        ko: "{name} 값이 {value}입니다. {low} 이상 {high} 이하여야 합니다",
    }
    row() { en: "the row", ko: "행" }
    column() { en: "the column", ko: "열" }
    repeated_apple(line) { en: "this apple repeats the one on line {line}", ko: "{line}번째 줄의 사과와 위치가 같습니다" }
    after_game() {
        en: "the file must end after its one game",
        ko: "게임 하나가 끝나면 파일도 끝나야 합니다",
    }
}
