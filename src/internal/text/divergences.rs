//! How a game with a mistake, or a program's own snake, first differs from the correct game.

use super::Message;

messages! {
    no_difference() {
        en: "This mistake does not change what happens in this game.",
        ko: "이 게임은 이 실수를 해도 똑같이 진행됩니다.",
    }
    only_prints_more() {
        en: "The snake moves correctly. The problem is the extra text that is printed with the answer.",
        ko: "뱀은 올바르게 움직입니다. 정답과 함께 출력하는 다른 내용이 문제입니다.",
    }
    wrong_heading(when, should, does) {
        en: "{when}, the snake should face {should}. With this mistake, the snake faces {does}.",
        ko: "{when} 뱀이 {should}을 향해야 합니다. 이 실수를 하면 {does}을 향합니다.",
    }
    wrong_length(when, should, does) {
        en: "{when}, the snake's length should be {should}. With this mistake, the length is {does}.",
        ko: "{when} 뱀의 길이가 {should}칸이어야 합니다. 이 실수를 하면 {does}칸입니다.",
    }
    surviving(second, cell) {
        en: "At second {second}, the snake should die at {cell}. With this mistake, the snake keeps moving.",
        ko: "{second}초에 뱀이 {cell}에서 죽어야 합니다. 이 실수를 하면 뱀이 계속 움직입니다.",
    }
    dying(second, cell) {
        en: "At second {second}, the snake should enter {cell} safely. With this mistake, the snake dies there.",
        ko: "{second}초에 뱀이 {cell} 칸으로 무사히 들어가야 합니다. 이 실수를 하면 그 칸에서 죽습니다.",
    }
    stopping(second) {
        en: "The snake should still move at second {second}. With this mistake, the program stops before that move.",
        ko: "뱀이 {second}초에도 움직여야 합니다. 이 실수를 하면 그 전에 프로그램이 멈춥니다.",
    }
    undefined(second) {
        en: "The turn at second {second} makes an index negative. After that, the program may do anything.",
        ko: "{second}초에 회전할 때 인덱스가 음수가 됩니다. 그 뒤에는 프로그램이 어떻게 동작할지 알 수 없습니다.",
    }
    in_answer(second, output) {
        en: "The snake dies at second {second} in both games. But with this mistake, the program {output}.",
        ko: "두 게임 모두 뱀이 {second}초에 죽습니다. 하지만 이 실수를 하면 프로그램의 결과가 다릅니다({output}).",
    }

    unread(answer, result) {
        en: "The correct answer is {answer}, and your program {result}. baem cannot show your program's snake.",
        ko: "정답은 {answer}입니다. 내 프로그램의 결과: {result}. 내 프로그램의 뱀은 보여 줄 수 없습니다.",
    }
    own_is_right() {
        en: "As far as baem can see, your snake moves in the same way as the correct snake.",
        ko: "baem이 확인할 수 있는 범위에서는 내 프로그램의 뱀이 올바른 뱀과 똑같이 움직입니다.",
    }
    in_brackets(name) { en: " (`{name}`)", ko: "(`{name}`)" }
    a_variable() { en: "a variable", ko: "변수" }
    own_head(second, should, name, is) {
        en: "At second {second}, the head should move to {should}. In your program, the head{name} moves to {is}.",
        ko: "{second}초에 머리가 {should} 칸으로 가야 합니다. 내 프로그램에서는 머리{name}가 {is} 칸으로 갑니다.",
    }
    own_body_lacks(second, cell, name) {
        en: "At second {second}, the cell {cell} should be part of the body. In your program, {name} says that it is not.",
        ko: "{second}초에 {cell} 칸은 뱀의 몸이어야 합니다. 내 프로그램의 {name}에는 이 칸이 몸으로 저장되어 있지 않습니다.",
    }
    own_body_keeps(second, cell, name) {
        en: "At second {second}, the cell {cell} should not be part of the body. In your program, {name} says that it is.",
        ko: "{second}초에 {cell} 칸은 뱀의 몸이 아니어야 합니다. 내 프로그램의 {name}에는 이 칸이 몸으로 저장되어 있습니다.",
    }
    own_length(second, should, name, is) {
        en: "At second {second}, the snake's length should be {should}. In your program, {name} says that the \
             length is {is}.",
        ko: "{second}초에 뱀의 길이는 {should}칸이어야 합니다. 내 프로그램의 {name}에서는 길이가 {is}칸입니다.",
    }
    own_passes_wall(second, cell, name) {
        en: "At second {second}, the head{name} hits the wall at {cell}. The game should end there, but your \
             program continues.",
        ko: "{second}초에 머리{name}가 {cell}에서 벽에 부딪힙니다. 여기서 게임이 끝나야 하는데, 내 프로그램은 \
             계속 진행합니다.",
    }
    own_passes_body(second, cell, name) {
        en: "At second {second}, the head{name} hits the body at {cell}. The game should end there, but your \
             program continues.",
        ko: "{second}초에 머리{name}가 {cell}에서 몸에 부딪힙니다. 여기서 게임이 끝나야 하는데, 내 프로그램은 \
             계속 진행합니다.",
    }
    own_stops_early(second, cell, answer) {
        en: "Your program stops too early. At second {second}, the snake should enter {cell} safely. The correct game \
             ends at second {answer}.",
        ko: "프로그램이 너무 일찍 멈춥니다. {second}초에 뱀이 {cell} 칸으로 무사히 들어가야 합니다. 올바른 게임은 \
             {answer}초에 끝납니다.",
    }
    own_skips_last(second) {
        en: "Your program stops too early. It never makes the last move, at second {second}, in which the snake dies.",
        ko: "프로그램이 너무 일찍 멈춥니다. 뱀이 부딪히는 마지막 이동({second}초)을 하지 않습니다.",
    }
    own_crashes(second) {
        en: "Your program crashes before the snake completes its move at second {second}.",
        ko: "뱀이 {second}초의 이동을 마치기 전에 런타임 에러가 납니다.",
    }
    own_stalls(second) {
        en: "Your snake's head moves correctly at first, but it does not move at second {second}. Your program keeps running.",
        ko: "뱀의 머리가 올바르게 움직이다가 {second}초부터 움직이지 않습니다. 프로그램은 끝나지 않고 계속 실행됩니다.",
    }
    own_answer(second) {
        en: "Your snake's head moves correctly until the snake dies at second {second}, but your program does not print that number.",
        ko: "뱀의 머리는 {second}초에 부딪힐 때까지 올바르게 움직입니다. 하지만 프로그램이 그 시간을 출력하지 않습니다.",
    }
    own_clock(second, name, time) {
        en: "Your snake's head moves correctly until the snake dies at second {second}, but your program does not print that \
             number. Your program counts the seconds in `{name}`, and its last value is {time}.",
        ko: "뱀의 머리는 {second}초에 부딪힐 때까지 올바르게 움직입니다. 하지만 프로그램이 그 시간을 출력하지 않습니다. \
             시간을 세는 변수 `{name}`의 마지막 값은 {time}입니다.",
    }

    left() { en: "left", ko: "왼쪽" }
    right() { en: "right", ko: "오른쪽" }
    missed_turn(turn) { en: "The turn `{turn}` did not happen on time.", ko: "`{turn}` 회전이 제때 일어나지 않았습니다." }
    wrong_turn(turn, should, did) {
        en: "For the turn `{turn}`, your snake turned {did} and not {should}.",
        ko: "`{turn}` 회전에서 뱀이 {should}이 아니라 {did}으로 돌았습니다.",
    }
    extra_turn(second, side) {
        en: "Your snake turned {side} after second {second}, but the input has no turn then.",
        ko: "뱀이 {second}초가 끝난 뒤 {side}으로 돌았지만, 입력에는 그때 회전이 없습니다.",
    }
    turn_before_moving(side) {
        en: "Your snake turned {side} before its first move.",
        ko: "뱀이 첫 이동을 하기 전에 {side}으로 돌았습니다.",
    }
    missed_apple(cell) { en: "Your snake did not grow on the apple at {cell}.", ko: "뱀이 {cell} 칸의 사과를 먹고도 길어지지 않았습니다." }
    eaten_apple(cell) {
        en: "Your snake grew at {cell}, but it had already eaten the apple there.",
        ko: "뱀이 {cell} 칸에서 길어졌지만, 그 칸의 사과는 이미 먹었습니다.",
    }
    no_apple(cell) {
        en: "Your snake grew at {cell}, where there is no apple.",
        ko: "사과가 없는 {cell} 칸에서 뱀이 길어졌습니다.",
    }
    visible_from(second) {
        en: "The boards show the difference from second {second}.",
        ko: "보드에서는 {second}초부터 차이가 보입니다.",
    }
    only_a_model() {
        en: "The second board is baem's model of this mistake. It is not read from your program.",
        ko: "두 번째 보드는 baem이 이 실수를 흉내 낸 모형입니다. 내 프로그램에서 읽어 온 것이 아닙니다.",
    }
}

pub fn in_heading(second: u64, should: Message, does: Message) -> Message {
    wrong_heading(after(second), should, does)
}

pub fn in_length(second: u64, should: u64, does: u64) -> Message {
    wrong_length(after(second), should, does)
}

/// The opening words of a sentence about the state after a second. Second 0 is the start.
fn after(second: u64) -> Message {
    match second {
        0 => message!(en: "At the start", ko: "시작할 때"),
        _ => message!(en: "After second {second}", ko: "{second}초가 끝나면"),
    }
}
