//! How a mistaken game, or a program's own snake, first differs from the right one.

messages! {
    no_difference() { en: "This mistake makes no difference to this game.", ko: "이 게임은 이 실수를 해도 똑같이 진행됩니다." }
    only_prints_more() {
        en: "The game is played rightly. The fault is the text around the answer.",
        ko: "게임 진행은 올바릅니다. 답과 함께 출력하는 다른 내용이 문제입니다.",
    }
    in_heading(second, should, does) {
        en: "After second {second} the snake should face {should}, but with this mistake it faces {does}.",
        ko: "{second}초가 끝나면 {should}을 향해야 하는데, 이 실수를 하면 {does}을 향합니다.",
    }
    in_length(second, should, does) {
        en: "After second {second} the snake's length should be {should}, but with this mistake it is {does}.",
        ko: "{second}초가 끝나면 길이가 {should}칸이어야 하는데, 이 실수를 하면 {does}칸입니다.",
    }
    surviving(second, cell) {
        en: "In second {second} the snake should die at {cell}, but with this mistake it goes on.",
        ko: "{second}초에 {cell}에서 죽어야 하는데, 이 실수를 하면 계속 움직입니다.",
    }
    dying(second, cell) {
        en: "In second {second} the snake should enter {cell} safely, but with this mistake it dies there.",
        ko: "{second}초에 {cell} 칸으로 무사히 들어가야 하는데, 이 실수를 하면 거기서 죽습니다.",
    }
    stopping(second) {
        en: "Second {second} should be played, but with this mistake the program stops before it.",
        ko: "{second}초의 이동도 처리해야 하는데, 이 실수를 하면 그 전에 프로그램이 멈춥니다.",
    }
    undefined(second) {
        en: "The turn at second {second} makes an index negative, and from there anything may happen.",
        ko: "{second}초의 방향 변환에서 인덱스가 음수가 되어, 그 뒤의 동작은 예측할 수 없습니다.",
    }
    in_answer(second, output) {
        en: "The snake dies in second {second} either way, but with this mistake the program {output}.",
        ko: "뱀은 똑같이 {second}초에 죽지만, 이 실수를 하면 결과가 다릅니다({output}).",
    }

    unread(answer, result) {
        en: "The answer is {answer}, and your program {result}. Its own snake cannot be shown.",
        ko: "정답은 {answer}입니다. 내 프로그램의 결과: {result}. 프로그램 속의 뱀은 보여 드릴 수 없습니다.",
    }
    own_is_right() {
        en: "Your program's snake does what the right one does, as far as it can be seen.",
        ko: "내 프로그램의 뱀은 확인할 수 있는 범위에서 올바른 뱀과 똑같이 움직입니다.",
    }
    own_head(second, should, name, is) {
        en: "In second {second} the head should go to {should}, but `{name}` takes it to {is}.",
        ko: "{second}초에 머리가 {should} 칸으로 가야 하는데, `{name}`에 따르면 {is} 칸으로 갑니다.",
    }
    own_body_lacks(second, cell, name) {
        en: "At second {second} the body is on {cell}, but `{name}` does not have it there.",
        ko: "{second}초에 {cell} 칸은 뱀의 몸인데, `{name}`에는 몸으로 들어 있지 않습니다.",
    }
    own_body_keeps(second, cell, name) {
        en: "At second {second} the body is not on {cell}, but `{name}` has it there.",
        ko: "{second}초에 {cell} 칸은 뱀의 몸이 아닌데, `{name}`에는 몸으로 들어 있습니다.",
    }
    own_length(second, should, name, is) {
        en: "At second {second} the length should be {should}, but `{name}` makes it {is}.",
        ko: "{second}초에 길이가 {should}칸이어야 하는데, `{name}`에 따르면 {is}칸입니다.",
    }
    own_passes_wall(second, cell, name) {
        en: "In second {second} the head, `{name}`, hits the wall at {cell}, and the game goes on.",
        ko: "{second}초에 {cell}에서 벽에 부딪혀 끝나야 합니다. `{name}` 값이 그 칸이 되었는데도 게임이 계속됩니다.",
    }
    own_passes_body(second, cell, name) {
        en: "In second {second} the head, `{name}`, hits the body at {cell}, and the game goes on.",
        ko: "{second}초에 {cell}에서 몸에 부딪혀 끝나야 합니다. `{name}` 값이 그 칸이 되었는데도 게임이 계속됩니다.",
    }
    own_stops_early(second, cell, answer) {
        en: "Your snake is right until the program stops, too early: in second {second} it should enter {cell} safely, and live until second {answer}.",
        ko: "뱀은 맞게 움직이지만 프로그램이 너무 일찍 멈춥니다. {second}초에 {cell} 칸으로 무사히 들어가서 {answer}초까지 가야 합니다.",
    }
    own_skips_last(second) {
        en: "Your snake is right until the program stops, too early: the fatal move, in second {second}, is never made.",
        ko: "뱀은 맞게 움직이지만 프로그램이 너무 일찍 멈춥니다. 부딪히는 {second}초의 이동을 하지 않습니다.",
    }
    own_crashes(second) {
        en: "Your snake is right until the program crashes, before second {second} is over.",
        ko: "뱀은 맞게 움직이지만, {second}초를 마치기 전에 런타임 에러가 납니다.",
    }
    own_stalls(second) {
        en: "Your snake is right until second {second}, in which it does not move. The program keeps running.",
        ko: "뱀은 맞게 움직이다가 {second}초부터 움직이지 않습니다. 프로그램은 끝나지 않고 계속 돕니다.",
    }
    own_answer(second) {
        en: "Your snake is right up to its fatal move, in second {second}, but that is not what the program prints.",
        ko: "뱀은 {second}초에 부딪힐 때까지 맞게 움직이는데, 프로그램은 그 시각을 출력하지 않습니다.",
    }
    own_clock(second, name, time) {
        en: "Your snake is right up to its fatal move, in second {second}, but that is not what the program prints. Its clock, `{name}`, ends at {time}.",
        ko: "뱀은 {second}초에 부딪힐 때까지 맞게 움직이는데, 프로그램은 그 시각을 출력하지 않습니다. 시간을 세는 `{name}`의 마지막 값은 {time}입니다.",
    }
    moved_by(line) { en: "Line {line} moved it", ko: "머리를 옮긴 곳은 {line}번째 줄입니다" }
    written_on(line) { en: "Line {line} wrote that", ko: "그 값을 쓴 곳은 {line}번째 줄입니다" }
    stopped_by(line) { en: "Line {line} ended the game", ko: "게임을 끝낸 곳은 {line}번째 줄입니다" }
    loops_at(line) { en: "It keeps coming back to line {line}", ko: "{line}번째 줄을 계속 되풀이합니다" }
    both(sentence, on_line) { en: "{sentence} {on_line}.", ko: "{sentence} {on_line}." }
}
