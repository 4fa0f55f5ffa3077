//! The list of faults in a report.

messages! {
    only() { en: "The fault", ko: "문제점" }
    numbered(number) { en: "Fault {number}", ko: "문제점 {number}" }
    only_likely() { en: "The likely fault", ko: "예상되는 문제점" }
    numbered_likely(number) { en: "Likely fault {number}", ko: "예상되는 문제점 {number}" }
    on_line(line) { en: "on line {line}", ko: "{line}번째 줄" }
    near_line(line) { en: "a missing step near line {line}", ko: "{line}번째 줄 근처에 빠진 처리" }
    sentence(words) { en: "{words}.", ko: "{words}." }
    finding(kind) { en: "When the program runs, {kind}.", ko: "실행 중에 {kind}." }
    code_is_wrong(code) { en: "The cause is in `{code}`.", ko: "원인은 `{code}` 부분에 있습니다." }
    does_not_compile() { en: "The compiler rejects the program.", ko: "컴파일 에러가 납니다." }
    as_written(game, result) {
        en: "On the game `{game}`, your program {result}.",
        ko: "게임 `{game}`에서 내 프로그램의 결과: {result}.",
    }
    among_others(game, result) {
        en: "On the game `{game}`, with the other edits made, your program {result}.",
        ko: "나머지 수정을 모두 적용해도 게임 `{game}`에서는 틀립니다({result}).",
    }
    then_right(answer) {
        en: "With this fault fixed, it prints the correct answer, {answer}.",
        ko: "이 문제를 고치면 정답({answer})을 출력합니다.",
    }
    then_closer(result, answer) {
        en: "With this fault fixed, it {result}, which is closer to the correct answer, {answer}.",
        ko: "이 문제를 고치면 정답({answer})에 더 가까워집니다({result}).",
    }
    more_remains() {
        en: "Your program is still wrong after these edits, so at least one more fault remains.",
        ko: "이렇게 고쳐도 아직 틀립니다. 문제점이 적어도 하나 더 남아 있습니다.",
    }
    fix_is_withheld() {
        en: "baem has checked that fixing these lines makes your program pass every game.",
        ko: "이 부분만 고치면 모든 게임을 통과한다는 것을 확인했습니다.",
    }
    ignores_turns() {
        en: "Your program never applies the rule that the snake turns. In every game that baem tried, it prints the same number with the turns as without them.",
        ko: "뱀이 회전한다는 규칙이 전혀 적용되지 않습니다. 시도한 모든 게임에서 방향 변환이 있을 때와 없을 때의 출력이 같습니다.",
    }
    ignores_apples() {
        en: "Your program never applies the rule that the snake grows on apples and dies on its own body. In every game that baem tried, it prints the same number with the apples as without them.",
        ko: "뱀이 사과를 먹으면 길어지고 자기 몸에 부딪히면 죽는다는 규칙이 전혀 적용되지 않습니다. 시도한 모든 게임에서 사과가 있을 때와 없을 때의 출력이 같습니다.",
    }
}
