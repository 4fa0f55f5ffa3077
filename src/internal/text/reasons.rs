//! Why the code that a repair rule edits is wrong. No reason gives its fix away.

messages! {
    loop_ends(test) {
        en: "This loop ends because of `{test}`, while the snake is still alive.",
        ko: "뱀이 아직 살아 있는데도 `{test}` 때문에 이 반복문이 끝납니다.",
    }
    leaves_early(test) {
        en: "The test `{test}` stops the code here, although the game is not over.",
        ko: "게임이 끝나지 않았는데도 `{test}` 조건 때문에 여기서 멈춥니다.",
    }
    too_small(value) {
        en: "`{value}` is too small for some games. A board can have 100 rows, and a game can last 10,000 seconds.",
        ko: "`{value}`의 값은 어떤 게임에서는 너무 작습니다. 보드는 100행까지, 게임은 10,000초까지 커질 수 있습니다.",
    }
    no_item_left(test) {
        en: "The test `{test}` looks at the next item even when there is none left.",
        ko: "`{test}` 조건은 남은 원소가 없을 때도 다음 원소를 읽으려고 합니다.",
    }
    needs_next_turn() {
        en: "The program works only while there is a next turn to wait for. But the snake keeps moving after the last turn.",
        ko: "프로그램이 다음 방향 변환이 남아 있을 때만 제대로 동작합니다. 하지만 뱀은 마지막 방향 변환 뒤에도 계속 움직입니다.",
    }
    whole_time_again() {
        en: "This loop makes X more moves for each turn, but X also counts the seconds that have already passed.",
        ko: "이 반복문은 방향 변환마다 X번을 더 움직입니다. 하지만 X에는 이미 지난 시간도 들어 있습니다.",
    }
    leaves_range(code) {
        en: "`{code}` does not always give the correct one of the directions 0 to 3, because 0 must follow 3 and 3 must come before 0.",
        ko: "방향은 3 다음이 0이고 0 앞이 3이어야 하는데, `{code}`의 결과는 항상 그렇게 되지는 않습니다.",
    }
    first_cell_missing(name) {
        en: "When the game begins, `{name}` does not have the snake's first cell.",
        ko: "게임이 시작될 때 `{name}`에 뱀의 시작 칸이 기록되어 있지 않습니다.",
    }
    wrong_first_cell(code) {
        en: "`{code}` records a cell that is not the snake's first cell on this board.",
        ko: "`{code}` 코드가 기록하는 칸은 이 보드에서 뱀의 시작 칸이 아닙니다.",
    }
    found_and_kept(place) {
        en: "After this test, `{place}` keeps its old content, so a later visit to the cell finds the same thing again.",
        ko: "이 조건을 검사한 뒤에도 `{place}`의 내용이 그대로여서, 나중에 그 칸에 다시 오면 같은 것을 또 발견합니다.",
    }
    index_stays(index) {
        en: "`{index}` stays the same after this test succeeds, so the program keeps looking at the item that it has just used.",
        ko: "이 조건이 참이 된 뒤에도 `{index}`의 값이 그대로여서, 방금 사용한 원소를 계속 봅니다.",
    }
    item_stays(code) {
        en: "`{code}` only looks at the first item and leaves it there, so the program gets the same item the next time.",
        ko: "`{code}` 식은 첫 원소를 보기만 하고 그대로 둡니다. 그래서 다음에도 같은 원소가 나옵니다.",
    }
    only_other_branch(line) {
        en: "This branch lacks a step that only the other branch has, on line {line}.",
        ko: "다른 분기의 {line}번째 줄에만 있는 처리가 이 분기에는 빠져 있습니다.",
    }
    only_other_loop(line) {
        en: "This loop repeats the code of another loop, but it lacks that loop's step on line {line}.",
        ko: "이 반복문은 다른 반복문의 코드를 되풀이하는데, 그 반복문의 {line}번째 줄에 있는 처리가 빠져 있습니다.",
    }
    tail_stays_marked(grid) {
        en: "This line takes the tail out of the queue, but the tail's cell stays marked in `{grid}`.",
        ko: "이 줄에서 꼬리를 큐에서 빼지만, `{grid}`에는 꼬리 칸의 표시가 그대로 남습니다.",
    }
    no_near_wall(names, first) {
        en: "This test does not notice when `{names}` goes below {first}, although the snake has then left the board.",
        ko: "`{names}`의 값이 {first}보다 작아지면 뱀이 보드를 벗어난 것인데, 이 조건은 그 경우를 검사하지 않습니다.",
    }
    walls_only() {
        en: "This test does not find out whether the head's new cell is part of the body.",
        ko: "이 조건은 머리가 들어갈 칸이 몸인지를 가려내지 못합니다.",
    }
    resets(code) {
        en: "`{code}` runs again in the loop, so the value from the earlier passes is lost.",
        ko: "`{code}` 문장이 반복문 안에서 다시 실행되어, 그때까지 쌓인 값이 사라집니다.",
    }
    misplaced(code) {
        en: "`{code}` is in the wrong place, so it runs at the wrong moment.",
        ko: "`{code}` 문장의 위치가 잘못되어서 엉뚱한 때에 실행됩니다.",
    }
    both_run() {
        en: "This test is made even when the test above it has just succeeded, so both branches can run, one after the other.",
        ko: "위의 조건이 참이었을 때도 이 조건을 검사하므로, 두 분기가 연달아 실행될 수 있습니다.",
    }
    skipped_test() {
        en: "This test is skipped whenever a test above it succeeds, but both can be true at once.",
        ko: "위의 조건이 참이면 이 조건은 검사하지 않습니다. 하지만 두 조건이 동시에 참일 수 있습니다.",
    }
    inner_break() {
        en: "This `break` leaves only the inner loop, so the outer loop goes on.",
        ko: "이 `break`는 안쪽 반복문만 빠져나가므로 바깥 반복문은 계속됩니다.",
    }

    missing_token() {
        en: "The compiler cannot read this line, because one symbol is missing.",
        ko: "기호 하나가 빠져서 컴파일러가 이 줄을 해석하지 못합니다.",
    }
    wrong_token(token) {
        en: "The compiler cannot read this line, because a `{token}` does not belong where it is.",
        ko: "`{token}` 기호가 있으면 안 되는 자리에 있어서 컴파일러가 이 줄을 해석하지 못합니다.",
    }
    not_imported(class) {
        en: "`{class}` is a class of Java's library, but the program does not import it.",
        ko: "`{class}` 클래스는 Java 라이브러리에 있지만, 프로그램이 import하지 않았습니다.",
    }
    unknown_name(name) {
        en: "The compiler does not know the name `{name}` here.",
        ko: "여기서는 `{name}`(이)라는 이름을 찾을 수 없습니다.",
    }
}
