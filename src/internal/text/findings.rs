//! Faults that a crash, a sanitizer build or a compiler points at.

messages! {
    at_line(line, fault) { en: "Line {line}: {fault}", ko: "{line}번째 줄: {fault}" }
    at_lines(first, last, fault) { en: "Lines {first} to {last}: {fault}", ko: "{first}~{last}번째 줄: {fault}" }
    somewhere(fault) { en: "Somewhere in the program, {fault}", ko: "프로그램 어딘가에서 {fault}" }
    game_below() { en: "the game below", ko: "아래 반례" }
    other_game(game) { en: "the game {game}", ko: "테스트 케이스 {game}" }
    caught_on(fault, game) {
        en: "{fault}. A checked build caught that on {game}",
        ko: "{fault}. 검사용 빌드가 {game}에서 발견했습니다",
    }
    crashed_on(fault, game) { en: "{fault}, on {game}", ko: "{fault}. {game}에서 일어납니다" }
    warned_of(fault) { en: "{fault}. The compiler warns of that", ko: "{fault}. 컴파일러의 경고입니다" }
    may_be_luck() {
        en: "C and C++ carry on after such a fault, so the right answers may be luck, which the online judge need not share.",
        ko: "C와 C++은 이런 오류가 있어도 계속 실행됩니다. 답이 우연히 맞았을 수 있고, 온라인 저지에서는 다를 수 있습니다.",
    }

    out_of_bounds() { en: "an index goes outside its array or list", ko: "인덱스가 배열이나 리스트의 범위를 벗어납니다" }
    missing_key() { en: "a key or an item is looked up that is not there", ko: "들어 있지 않은 키나 원소를 찾습니다" }
    changed_in_loop() { en: "a container changes while a loop runs over it", ko: "반복문이 도는 도중에 그 컨테이너를 바꿉니다" }
    input_runs_out() { en: "more is read than the input, or its line, has", ko: "입력이나 그 줄에 있는 것보다 많이 읽으려고 합니다" }
    not_a_number() { en: "text that is no number is read as one", ko: "숫자가 아닌 문자열을 숫자로 읽으려고 합니다" }
    wrong_count() { en: "there are not as many values as variables", ko: "값의 개수와 변수의 개수가 다릅니다" }
    unknown_name() { en: "a name is used that has not been defined", ko: "정의하지 않은 이름을 씁니다" }
    missing_module() { en: "a module is imported that cannot be found", ko: "찾을 수 없는 모듈을 불러옵니다" }
    wrong_type() { en: "a value is not of the type that this needs", ko: "값의 자료형이 맞지 않습니다" }
    no_value() { en: "a value is missing (None, null or undefined)", ko: "값이 비어 있습니다(None, null, undefined)" }
    empty_container() { en: "an item is taken from an empty queue or other container", ko: "빈 큐나 컨테이너에서 원소를 꺼냅니다" }
    missing_return() { en: "the function can end without returning a value", ko: "함수가 값을 반환하지 않고 끝날 수 있습니다" }
    uninitialised() { en: "a variable is read before it has a value", ko: "초기화하지 않은 변수를 읽습니다" }
    dangling() { en: "memory is used after it has gone", ko: "이미 해제된 메모리를 씁니다" }
    null_pointer() { en: "a null pointer is used", ko: "널 포인터를 씁니다" }
    overflow() { en: "an integer overflows", ko: "정수 오버플로가 일어납니다" }
    division_by_zero() { en: "there is a division by zero", ko: "0으로 나눕니다" }
    stack_overflow() { en: "the recursion is too deep", ko: "재귀가 너무 깊습니다" }
    wrong_format() { en: "a format does not match its arguments", ko: "서식 문자열과 인자가 맞지 않습니다" }
    no_effect() { en: "an expression has no effect, as when `==` stands for `=`", ko: "아무 효과가 없는 식입니다(`=` 대신 `==`를 쓴 경우 등)" }
    unsequenced() { en: "a variable is changed and used in no fixed order", ko: "변수를 바꾸는 것과 읽는 것의 순서가 정해져 있지 않습니다" }
    crash() { en: "the program crashes", ko: "프로그램이 비정상 종료됩니다" }
    undefined() { en: "the behaviour is undefined", ko: "정의되지 않은 동작이 일어납니다" }
}
