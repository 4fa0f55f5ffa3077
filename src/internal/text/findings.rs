//! Bugs that a crash, a sanitizer build or a compiler warning shows.

messages! {
    at_line(line, fault) { en: "Line {line}: {fault}", ko: "{line}번째 줄: {fault}" }
    at_lines(first, last, fault) { en: "Lines {first} to {last}: {fault}", ko: "{first}~{last}번째 줄: {fault}" }
    somewhere(fault) { en: "Somewhere in your program, {fault}", ko: "프로그램 어딘가에서 {fault}" }
    game_below() { en: "the counterexample below", ko: "아래 반례" }
    this_game() { en: "this game", ko: "이 게임" }
    other_game(game) { en: "the game {game} (each / is a line break)", ko: "게임 {game}(/는 줄바꿈)" }
    caught_on(fault, game) {
        en: "{fault}. The memory check found this on {game}",
        ko: "{fault}. {game}에서 메모리 오류 검사로 발견했습니다",
    }
    crashed_on(fault, game) { en: "{fault}. This happens on {game}", ko: "{fault}. 이 오류는 {game}에서 일어납니다" }
    warned_of(fault) { en: "{fault}. The compiler warns about this", ko: "{fault}. 컴파일러가 경고한 내용입니다" }
    may_be_luck() {
        en: "C and C++ do not stop at this bug. Your program passed here, but it may fail on Baekjoon.",
        ko: "C와 C++은 이런 오류가 있어도 멈추지 않습니다. 여기서는 통과했지만 백준에서는 틀릴 수 있습니다.",
    }

    out_of_bounds() { en: "an index goes outside its array or list", ko: "인덱스가 배열이나 리스트의 범위를 벗어납니다" }
    missing_key() {
        en: "the code looks for a key or an item that does not exist",
        ko: "존재하지 않는 키나 원소를 찾습니다",
    }
    changed_in_loop() {
        en: "a list or other container changes while a loop goes through it",
        ko: "반복문으로 리스트 등의 컨테이너를 순회하는 도중에 그 컨테이너를 바꿉니다",
    }
    input_runs_out() {
        en: "the code reads past the end of the input, or of an input line",
        ko: "입력 전체나 입력 한 줄에 있는 것보다 더 많이 읽으려고 합니다",
    }
    not_a_number() {
        en: "the code reads a number from text that is not a number",
        ko: "숫자가 아닌 문자열을 숫자로 읽으려고 합니다",
    }
    wrong_count() {
        en: "the number of values does not match the number of variables",
        ko: "값의 개수와 변수의 개수가 다릅니다",
    }
    unknown_name() { en: "the code uses a name that is not defined", ko: "정의하지 않은 이름을 사용합니다" }
    missing_module() { en: "the code imports a module that cannot be found", ko: "불러오려는 모듈을 찾을 수 없습니다" }
    wrong_type() { en: "a value has the wrong type", ko: "값의 자료형이 맞지 않습니다" }
    no_value() { en: "a value is missing (None, null or undefined)", ko: "값이 비어 있습니다(None, null, undefined)" }
    empty_container() {
        en: "the code takes an item from an empty queue or other container",
        ko: "비어 있는 큐나 컨테이너에서 원소를 꺼냅니다",
    }
    missing_return() { en: "the function can end without returning a value", ko: "함수가 값을 반환하지 않고 끝날 수 있습니다" }
    uninitialised() { en: "the code reads a variable that has no value yet", ko: "초기화하지 않은 변수를 읽습니다" }
    dangling() { en: "the code uses memory that has already been freed", ko: "이미 해제된 메모리를 사용합니다" }
    null_pointer() { en: "the code uses a null pointer", ko: "널 포인터를 사용합니다" }
    overflow() {
        en: "an integer overflows (the value does not fit in its type)",
        ko: "정수 오버플로가 일어납니다(값이 자료형의 범위를 벗어남)",
    }
    division_by_zero() { en: "the code divides by zero", ko: "0으로 나눕니다" }
    stack_overflow() { en: "the recursion is too deep", ko: "재귀가 너무 깊습니다" }
    wrong_format() { en: "a format string does not match its arguments", ko: "서식 문자열과 인자가 맞지 않습니다" }
    no_effect() {
        en: "an expression does nothing (for example, `==` written instead of `=`)",
        ko: "아무 일도 하지 않는 식이 있습니다(예: `=` 대신 `==`를 쓴 경우)",
    }
    unsequenced() {
        en: "one expression both changes and uses a variable, and either may happen first",
        ko: "한 식에서 변수를 바꾸기도 하고 읽기도 하는데, 어느 쪽이 먼저인지 정해져 있지 않습니다",
    }
    crash() { en: "the code crashes", ko: "비정상 종료합니다" }
    undefined() {
        en: "the code has undefined behaviour, so anything may happen",
        ko: "결과를 예측할 수 없는 동작(정의되지 않은 동작)이 일어납니다",
    }
}
