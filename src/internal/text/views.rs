//! The trace, the replay, the page and the picture.

use super::Message;
use crate::internal::point::Point;
use crate::{Cause, Heading, Side};

messages! {
    second(second) { en: "Second {second}", ko: "{second}초" }
    second_of(second, last) { en: "Second {second} of {last}", ko: "{second}초 / {last}초" }
    whole_game() { en: "The whole game", ko: "게임 전체" }
    state(head, heading, length) {
        en: "head {head} {heading}, length {length}",
        ko: "머리 {head} {heading}, 길이 {length}",
    }
    head_only(head, heading) { en: "head {head} {heading}", ko: "머리 {head} {heading}" }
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
    lost() { en: "no further step was seen", ko: "더는 이동이 보이지 않음" }
    undefined() { en: "undefined behaviour", ko: "정의되지 않은 동작" }
    ended_earlier(second) { en: "ended at second {second}", ko: "{second}초에 끝남" }

    answer(second) { en: "answer {second}", ko: "답 {second}" }
    right_label(second) { en: "right: answer {second}", ko: "올바른 풀이: 답 {second}" }
    yours() { en: "yours", ko: "내 프로그램" }
    mistaken() { en: "mistaken", ko: "실수한 풀이" }
    stopped_at(verdict) { en: "gets {verdict}", ko: "{verdict}" }
    prints_more() { en: "prints other text", ko: "답 외의 내용 출력" }
    prints(answer) { en: "prints {answer}", ko: "{answer} 출력" }
    prints_nothing() { en: "prints nothing", ko: "출력 없음" }
    prints_anything() { en: "undefined", ko: "예측 불가" }
    crashes() { en: "crashes", ko: "런타임 에러" }

    part_of_board(board) { en: "part of a {board}×{board} board", ko: "{board}×{board} 보드의 일부" }

    legend() {
        en: "^ > v < head, facing its next move   o body   t tail   @ apple   X fatal cell",
        ko: "^ > v < 머리(다음에 갈 방향)   o 몸   t 꼬리   @ 사과   X 부딪힌 칸",
    }
    unmarked() { en: "body that the program has not marked", ko: "몸인데 표시되지 않은 칸" }
    leftover() { en: "marked as body, though the snake is not there", ko: "뱀이 없는데도 몸으로 표시된 칸" }
    window(first, last, board) { en: "(columns {first}-{last} of {board})", ko: "(전체 {board}열 중 {first}-{last}열)" }
    head() { en: "head", ko: "머리" }
    trail() { en: "the head's path", ko: "머리가 지나간 길" }
    apple() { en: "apple", ko: "사과" }
    fatal_cell() { en: "collision", ko: "부딪힌 곳" }
    eaten_apple() { en: "eaten apple", ko: "먹은 사과" }
    turn() { en: "turn", ko: "방향 변환" }
    the_mistake(id) { en: "The mistake ({id})", ko: "실수 ({id})" }

    turns() { en: "Turns", ko: "방향 변환" }
    overview() { en: "Overview", ko: "전체 보기" }
    playing(speed) { en: "playing at {speed}×", ko: "재생 중 {speed}×" }
    paused(speed) { en: "paused, {speed}×", ko: "일시 정지 {speed}×" }
    too_small() { en: "Make the window larger, or press q to quit.", ko: "창을 키우거나 q를 눌러 끝내세요." }
    typing(digits) { en: "Go to second: {digits}_  (Enter goes, Esc cancels)", ko: "이동할 초: {digits}_  (Enter 이동, Esc 취소)" }
    play() { en: "play", ko: "재생" }
    step() { en: "step", ko: "1초씩" }
    speed() { en: "speed", ko: "속도" }
    event() { en: "event", ko: "이벤트" }
    go_to() { en: "go to", ko: "이동" }
    start_and_end() { en: "start, end", ko: "처음, 끝" }
    first_difference() { en: "first difference", ko: "처음 달라지는 곳" }
    quit() { en: "quit", ko: "종료" }

    after_the_end(asked, last) {
        en: "there is no second {asked}: the game ended at second {last}",
        ko: "{asked}초는 없습니다. 게임은 {last}초에 끝났습니다",
    }
    backwards(from, to) { en: "`--from {from}` is after `--to {to}`", ko: "`--from {from}` 값이 `--to {to}` 값보다 큽니다" }
    no_such_game(name, asked, count) {
        en: "{name} has no game {asked}: its last is game {count}",
        ko: "{name}: {asked}번째 게임이 없습니다. 게임은 모두 {count}개입니다",
    }
    first_of_several(name, count) {
        en: "{name} holds {count} games, and this was the first. `--game` picks another.",
        ko: "{name}: 게임 {count}개 중 첫 번째입니다. 다른 게임은 `--game`으로 고르세요.",
    }
    unnamed_game() { en: "typed game", ko: "직접 적은 입력" }
    too_large_to_step(board, seconds) {
        en: "this game is too large for `--mistake` and `--program`, which step through it\nThe limits are N = {board} and {seconds} seconds.",
        ko: "`--mistake`와 `--program`은 1초씩 진행하는데, 그러기에는 게임이 너무 큽니다\nN은 {board}까지, 시간은 {seconds}초까지 됩니다.",
    }
    outside_contest() {
        en: "this game is outside the contest's limits, so a right program may fail on it",
        ko: "문제의 제한을 벗어난 입력이라서 맞는 프로그램도 실패할 수 있습니다",
    }
    does_not_build(name, why) { en: "{name} does not build\n{why}", ko: "{name}: 컴파일되지 않습니다\n{why}" }
    too_large_to_draw(count, limit) {
        en: "this game is too large for `-o`: K + L is {count}, and the limit is {limit}\n`baem replay` without `-o`, and `baem trace --at`, take any game.",
        ko: "`-o`로 저장하기에는 게임이 너무 큽니다. K + L = {count}인데 {limit}까지만 됩니다\n`-o` 없이 `baem replay`를 쓰거나 `baem trace --at`을 쓰세요.",
    }
    unknown_format(name) {
        en: "cannot tell what to write to {name}\nEnd the name with .html for a page, or .svg for a picture.",
        ko: "{name}: 어떤 형식으로 저장할지 알 수 없습니다\n웹 페이지는 .html, 그림은 .svg로 끝나는 이름을 쓰세요.",
    }
    needs_terminal() {
        en: "the replay needs a terminal\nUse `baem trace` for text, or `-o game.html` for a page.",
        ko: "재생하려면 터미널이 필요합니다\n텍스트는 `baem trace`, 웹 페이지는 `-o game.html`을 쓰세요.",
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
