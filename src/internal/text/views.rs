//! Labels and errors for the views of a game: the trace, the replay, the page and the picture.

use super::Message;
use crate::internal::point::Point;
use crate::{Cause, Heading, Side};

messages! {
    second(second) { en: "Second {second}", ko: "{second}초" }
    second_of(second, last) { en: "Second {second} of {last}", ko: "{second}초 / {last}초" }
    whole_game() { en: "The whole game", ko: "게임 전체" }
    // The Korean puts the direction last, so that a narrow panel cuts off a word and not a number.
    state(head, heading, length) {
        en: "head {head} {heading}, length {length}",
        ko: "머리 {head}, 길이 {length}, {heading} 방향",
    }
    head_only(head, heading) { en: "head {head} {heading}", ko: "머리 {head}, {heading} 방향" }
    up() { en: "up", ko: "위쪽" }
    down() { en: "down", ko: "아래쪽" }
    left() { en: "left", ko: "왼쪽" }
    right() { en: "right", ko: "오른쪽" }
    ate() { en: "ate an apple", ko: "사과를 먹음" }
    turned_left() { en: "turned left (L)", ko: "왼쪽으로 회전(L)" }
    turned_right() { en: "turned right (D)", ko: "오른쪽으로 회전(D)" }
    hit_wall(cell) { en: "hit the wall at {cell}", ko: "{cell}에서 벽에 부딪힘" }
    hit_body(cell) { en: "hit its body at {cell}", ko: "{cell}에서 몸에 부딪힘" }
    stopped() { en: "the program has stopped", ko: "프로그램이 멈춤" }
    lost() { en: "baem saw no more moves", ko: "이후의 이동은 확인되지 않음" }
    undefined() { en: "undefined behaviour", ko: "정의되지 않은 동작" }
    ended_earlier(second) { en: "ended at second {second}", ko: "{second}초에 끝남" }

    answer(second) { en: "answer {second}", ko: "정답 {second}" }
    right_label(second) { en: "correct game: answer {second}", ko: "올바른 게임: 정답 {second}" }
    yours() { en: "your program", ko: "내 프로그램" }
    model() { en: "model of the mistake", ko: "실수를 흉내 낸 모형" }
    program_printed(output) { en: "Your program printed this:\n{output}", ko: "내 프로그램의 출력:\n{output}" }
    program_complained(errors) {
        en: "Your program wrote this to standard error:\n{errors}",
        ko: "내 프로그램의 표준 오류 출력:\n{errors}",
    }
    mistaken() { en: "with the mistake", ko: "실수한 프로그램" }
    stopped_at(verdict) { en: "gets {verdict}", ko: "{verdict}" }
    prints_more() { en: "prints other text", ko: "다른 내용 출력" }
    prints(answer) { en: "prints {answer}", ko: "{answer} 출력" }
    prints_nothing() { en: "prints nothing", ko: "출력 없음" }
    prints_anything() { en: "unpredictable", ko: "예측 불가" }
    crashes() { en: "crashes", ko: "런타임 에러" }

    part_of_board(board) { en: "part of a {board}×{board} board", ko: "{board}×{board} 보드의 일부" }

    facing_head() { en: "head, facing its next move", ko: "머리(다음에 갈 방향)" }
    body() { en: "body", ko: "몸" }
    tail() { en: "tail", ko: "꼬리" }
    collision() { en: "collision", ko: "부딪힌 곳" }
    unmarked() { en: "body cell that the program did not mark", ko: "몸인데 프로그램이 표시하지 않은 칸" }
    leftover() { en: "marked as body, but the snake is not there", ko: "뱀이 없는데도 몸으로 표시된 칸" }
    window(first, last, board) { en: "(columns {first}-{last} of {board})", ko: "(전체 {board}열 중 {first}-{last}열)" }
    head() { en: "head", ko: "머리" }
    trail() { en: "the head's path", ko: "머리가 지나간 길" }
    apple() { en: "apple", ko: "사과" }
    fatal_cell() { en: "collision", ko: "부딪힌 곳" }
    eaten_apple() { en: "eaten apple", ko: "먹은 사과" }
    turn() { en: "turn", ko: "회전" }
    the_mistake(id) { en: "The mistake ({id})", ko: "실수 ({id})" }

    turns() { en: "Turns", ko: "방향 변환" }
    overview() { en: "Overview", ko: "전체 보기" }
    playing(speed) { en: "playing at {speed}×", ko: "재생 중 {speed}×" }
    paused(speed) { en: "paused, {speed}×", ko: "일시 정지 {speed}×" }
    too_small() { en: "Make the window larger, or press q to quit.", ko: "창을 키우거나 q를 눌러 끝내세요." }
    typing(digits) {
        en: "Go to second: {digits}_  (Enter: go, Esc: cancel)",
        ko: "이동할 초: {digits}_  (Enter 이동, Esc 취소)",
    }
    play() { en: "play", ko: "재생" }
    step() { en: "step", ko: "1초씩" }
    speed() { en: "speed", ko: "속도" }
    event() { en: "event", ko: "이벤트" }
    go_to() { en: "go to", ko: "이동" }
    start_and_end() { en: "start, end", ko: "처음, 끝" }
    first_difference() { en: "first difference", ko: "처음 달라지는 곳" }
    quit() { en: "quit", ko: "종료" }

    after_the_end(asked, last) {
        en: "there is no second {asked}, because the game ends at second {last}",
        ko: "이 게임은 {last}초에 끝납니다. {asked}초는 볼 수 없습니다",
    }
    backwards(from, to) {
        en: "`--from {from}` must not be later than `--to {to}`",
        ko: "`--from {from}` 값은 `--to {to}` 값보다 클 수 없습니다",
    }
    no_such_game(name, asked, count) {
        en: "{name} has no game {asked}: the last game is game {count}",
        ko: "{name}: {asked}번째 게임이 없습니다. 게임은 모두 {count}개입니다",
    }
    first_of_several(name, count) {
        en: "{name} contains {count} games, and baem used the first game. To choose another game, use `--game`.",
        ko: "{name}: 게임 {count}개 중 첫 번째 게임을 사용했습니다. 다른 게임은 `--game`으로 고르세요.",
    }
    unnamed_game() { en: "typed game", ko: "직접 적은 게임" }
    too_large_to_step(board, seconds) {
        en: "this game is too large for `--mistake` and `--program`, which play one second at a time\nN can be at \
             most {board}, and the game can last at most {seconds} seconds.",
        ko: "`--mistake`와 `--program`은 게임을 1초씩 진행하는데, 그러기에는 이 게임이 너무 큽니다\nN은 {board} \
             이하, 게임 시간은 {seconds}초 이하여야 합니다.",
    }
    outside_contest() {
        en: "this game is outside the problem's limits, so even a correct program may fail on it",
        ko: "이 게임은 문제의 제한을 벗어나므로 올바른 프로그램도 실패할 수 있습니다",
    }
    does_not_build(name, why) { en: "{name} does not compile\n{why}", ko: "{name}: 컴파일되지 않습니다\n{why}" }
    too_large_to_draw(count, limit) {
        en: "this game is too large for `-o`: it has {count} apples and turns in total, and the limit is \
             {limit}\nUse `baem replay` without `-o`, or `baem trace --at`. Both commands work for any game.",
        ko: "`-o`로 저장하기에는 게임이 너무 큽니다. 사과와 방향 변환이 모두 {count}개인데, 한도는 \
             {limit}개입니다\n`-o` 없이 `baem replay`를 쓰거나 `baem trace --at`을 쓰세요. 두 명령은 어떤 게임에도 \
             쓸 수 있습니다.",
    }
    unknown_format(name) {
        en: "cannot tell which format to use for {name}\nEnd the name with .html for a web page, or .svg for a picture.",
        ko: "{name}: 어떤 형식으로 저장할지 알 수 없습니다\n웹 페이지는 .html, 그림은 .svg로 끝나는 이름을 쓰세요.",
    }
    needs_terminal() {
        en: "the replay needs a terminal\nUse `baem trace` to print the game as text, or `-o game.html` to save a web page.",
        ko: "재생하려면 터미널이 필요합니다\n텍스트로 보려면 `baem trace`를, 웹 페이지로 저장하려면 `-o game.html`을 쓰세요.",
    }
}

pub fn heading(heading: Heading) -> Message {
    match heading {
        Heading::Up => up(),
        Heading::Down => down(),
        Heading::Left => left(),
        Heading::Right => right(),
    }
}

pub fn turned(side: Side) -> Message {
    match side {
        Side::Left => turned_left(),
        Side::Right => turned_right(),
    }
}

pub fn hit(cause: Cause, cell: Point) -> Message {
    match cause {
        Cause::Wall => hit_wall(cell),
        Cause::Body => hit_body(cell),
    }
}
