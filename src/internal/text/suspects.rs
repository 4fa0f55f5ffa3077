//! What the line behind a divergence did, and whether that line is at fault.

messages! {
    at_fault(clue, line) {
        en: "The fault is probably on line {line}. {clue}",
        ko: "{line}번째 줄에 문제가 있을 가능성이 높습니다. {clue}",
    }
    only_shows(clue, line) {
        en: "The fault shows on line {line}, though the line itself may be correct. {clue}",
        ko: "문제가 드러나는 곳은 {line}번째 줄입니다. 이 줄 자체는 맞을 수도 있습니다. {clue}",
    }
    fix_is_elsewhere(line) {
        en: "The fix leaves line {line} as it is, so that line is only where the fault shows.",
        ko: "이 수정은 {line}번째 줄을 바꾸지 않습니다. 그 줄은 문제가 드러나는 곳일 뿐입니다.",
    }

    is_true() { en: "true", ko: "참" }
    is_false() { en: "false", ko: "거짓" }
    tested(test, result) { en: "The test `{test}` is {result} here", ko: "여기서 조건 `{test}`의 결과는 {result}입니다" }
    never(test, result) {
        en: "The test `{test}` is never {result}, in any game that baem traced",
        ko: "baem이 추적한 어느 게임에서도 조건 `{test}`의 결과가 {result}인 적이 없습니다",
    }
    ended_game(test, result) {
        en: "The game ends because the test `{test}` is {result}",
        ko: "조건 `{test}`의 결과가 {result}이어서 게임이 끝납니다",
    }
    mixes_origins(start, walls) {
        en: "Your snake starts at row {start} and column {start}, but it dies as if the board's first row and column were {walls}. Check both the start and this test",
        ko: "뱀은 {start}행 {start}열에서 시작하는데, 보드가 {walls}행 {walls}열부터인 것처럼 죽습니다. 시작 위치와 이 조건을 모두 확인하세요",
    }
    loop_ended() { en: "This loop ends here", ko: "여기서 이 반복문이 끝납니다" }
    set_limit() { en: "This line set the limit at which your loop stopped", ko: "반복문이 멈춘 한도를 이 줄에서 정했습니다" }
    loop_goes_on() { en: "This loop goes on here", ko: "여기서 이 반복문이 끝나지 않고 계속됩니다" }
    repeats() { en: "This loop runs again and again", ko: "이 반복문이 계속 반복됩니다" }
    never_runs() {
        en: "This line never runs, in any game that baem traced",
        ko: "baem이 추적한 어느 게임에서도 이 줄은 실행되지 않습니다",
    }
    looked_for_turn() { en: "This line looked for the turn", ko: "이 줄에서 회전할 때인지 찾아보았습니다" }
    set_heading() { en: "This line set the heading", ko: "이 줄에서 방향을 정했습니다" }
    moved_head() { en: "This line moved the head", ko: "이 줄에서 머리를 옮겼습니다" }
    made_body(name) {
        en: "This line sets `{name}` up, and the first cell is still missing from it when the snake moves",
        ko: "이 줄에서 `{name}` 변수를 준비하는데, 뱀이 움직일 때까지 시작 칸이 몸으로 저장되지 않습니다",
    }
    added(cell) { en: "This line put {cell} into the body", ko: "이 줄에서 {cell} 칸을 몸에 넣었습니다" }
    removed(cell) { en: "This line took {cell} out of the body", ko: "이 줄에서 {cell} 칸을 몸에서 뺐습니다" }
    removed_head(cell) {
        en: "This line took out the new head {cell}, and not the tail",
        ko: "이 줄에서 꼬리가 아니라 새 머리인 {cell} 칸을 뺐습니다",
    }
    removed_before_test(cell) {
        en: "This line took the tail {cell} out of the body before the test for a collision",
        ko: "충돌을 검사하기 전에 이 줄에서 꼬리인 {cell} 칸을 몸에서 뺐습니다",
    }
    stored_apples() { en: "This line stored the apples", ko: "이 줄에서 사과의 위치를 저장했습니다" }
    stored_text(text, test, line) {
        en: "This line stores the turn's time as the text `{text}`, and not as a number. So the test `{test}` on line {line} never finds it",
        ko: "이 줄에서 회전 시각을 숫자가 아니라 문자열(`{text}`)로 저장합니다. 그래서 {line}번째 줄의 조건 `{test}`에서 이 시각을 찾지 못합니다",
    }
    leaves_inner_loop() {
        en: "Your program finds the collision, but this `break` leaves only the inner loop",
        ko: "충돌은 찾았지만, 이 `break`는 안쪽 반복문만 빠져나갑니다",
    }
    counted(count) {
        en: "This line counts the seconds, and the number of times that it ran is {count}",
        ko: "시간을 세는 이 줄이 {count}번 실행되었습니다",
    }
    gave_answer() { en: "This line is the last to use that number", ko: "그 값을 마지막으로 쓰는 곳이 이 줄입니다" }

    values(list) { en: "The values at that moment:\n{list}", ko: "그때의 값:\n{list}" }
    bad_index(array, index, size) {
        en: "The index is {index}, but the size of `{array}` is {size}.",
        ko: "인덱스는 {index}인데 `{array}`의 크기는 {size}입니다.",
    }
}
