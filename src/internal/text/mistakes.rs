//! What each mistake is, and how to repair it.

use super::Message;

pub struct Explanation {
    /// A few words, for a table.
    pub title: Message,
    pub what: Message,
    pub fix: Message,
}

macro_rules! explanations {
    ($($name:ident {
        en: $title_en:literal, $what_en:literal, $fix_en:literal,
        ko: $title_ko:literal, $what_ko:literal, $fix_ko:literal,
    })*) => {$(
        pub fn $name() -> Explanation {
            Explanation {
                title: message!(en: $title_en, ko: $title_ko),
                what: message!(en: $what_en, ko: $what_ko),
                fix: message!(en: $fix_en, ko: $fix_ko),
            }
        }
    )*};
}

explanations! {
    start_not_solid {
        en: "(1,1) is not marked as body",
            "The starting cell does not count as body, so the head can enter (1,1) while the tail is on it.",
            "Mark (1,1) as body before the first move, and check it like any other cell.",
        ko: "시작 칸을 몸으로 표시하지 않음",
            "시작 칸을 몸으로 치지 않아서, 꼬리가 아직 (1,1)에 있는데도 머리가 들어갑니다.",
            "첫 이동 전에 (1,1)을 몸으로 표시하고, 다른 칸과 똑같이 검사하세요.",
    }
    step_cap {
        en: "gives up at a made-up second",
            "The loop gives up at a made-up second, such as N×N or 100.",
            "Loop until the snake dies. A game can last 10,000 seconds, and longer than N×N.",
        ko: "임의의 시간에 반복을 멈춤",
            "N×N초나 100초처럼 임의로 정한 시간에 반복을 멈춥니다.",
            "뱀이 죽을 때까지 반복하세요. 게임은 N×N초보다 길 수 있고, 최대 10,000초까지 갑니다.",
    }
    time_as_duration {
        en: "X is read as a duration",
            "X is taken as the time since the previous turn.",
            "X counts from the start of the game: compare it with one clock that is never reset.",
        ko: "X를 경과 시간으로 해석함",
            "X를 직전 방향 변환 이후에 흐른 시간으로 해석합니다.",
            "X는 게임 시작부터 센 시간입니다. 중간에 초기화하지 않는 시계 하나와 비교하세요.",
    }
    first_turn_only {
        en: "only the first turn is made",
            "Only the first turn is made.",
            "After each turn, go on to the next one in the list.",
        ko: "첫 방향 변환만 적용함",
            "첫 번째 방향 변환만 적용합니다.",
            "방향을 바꾼 뒤에는 목록의 다음 항목으로 넘어가세요.",
    }
    turn_early {
        en: "turns a second early",
            "Turns take effect one second early.",
            "`1 D` means move once, then turn. Look for a turn after the move of second X, not before it.",
        ko: "1초 일찍 돎",
            "방향을 1초 일찍 바꿉니다.",
            "`1 D`는 한 칸 움직인 다음에 돈다는 뜻입니다. X초의 이동을 마친 뒤에 방향을 바꾸세요.",
    }
    turn_late {
        en: "turns a second late",
            "Turns take effect one second late.",
            "`1 D` changes the move of second 2. Count the second before you compare it with X.",
        ko: "1초 늦게 돎",
            "방향을 1초 늦게 바꿉니다.",
            "`1 D`는 2초의 이동부터 적용됩니다. 시간을 먼저 올린 다음 X와 비교하세요.",
    }
    apple_stays {
        en: "eaten apples stay",
            "An eaten apple stays on the board and is eaten again.",
            "Remove the apple when the head reaches it.",
        ko: "먹은 사과가 남아 있음",
            "먹은 사과가 보드에 남아 있어서 또 먹습니다.",
            "머리가 사과에 닿으면 그 사과를 지우세요.",
    }
    meal_not_solid {
        en: "a meal's cell is not marked as body",
            "The cell where an apple was eaten is not marked as body.",
            "Mark the head's new cell on every move, with or without an apple.",
        ko: "사과를 먹은 칸을 몸으로 표시하지 않음",
            "사과를 먹은 칸을 몸으로 표시하지 않습니다.",
            "사과가 있든 없든, 머리가 들어간 칸은 항상 몸으로 표시하세요.",
    }
    stops_after_last_turn {
        en: "stops when the turns run out",
            "The game ends, or the program crashes, when the turns run out.",
            "Keep going straight after the last turn, and check that a turn is left before you read it.",
        ko: "방향 변환이 끝나면 멈춤",
            "방향 변환을 다 쓰면 게임을 끝내거나 프로그램이 죽습니다.",
            "마지막 방향 변환 뒤에도 계속 직진하세요. 다음 항목을 읽기 전에 남은 것이 있는지 확인하세요.",
    }
    apples_ignored_after_last_turn {
        en: "ignores apples after the last turn",
            "After the last turn, apples no longer make the snake grow.",
            "Use one loop for the whole game, so that the final run follows the same rules.",
        ko: "마지막 방향 변환 뒤의 사과를 무시함",
            "마지막 방향 변환 뒤에는 사과를 먹어도 길어지지 않습니다.",
            "마지막 직진에도 같은 규칙이 적용되도록 반복문 하나로 게임 전체를 처리하세요.",
    }
    tail_first {
        en: "the tail leaves before the check",
            "The tail leaves before the collision check, so the head can enter the tail's cell.",
            "Check the head's new cell first, with the tail still in place. Move the tail afterwards.",
        ko: "충돌 확인 전에 꼬리를 치움",
            "충돌을 확인하기 전에 꼬리를 치워서, 머리가 꼬리 칸에 들어갈 수 있습니다.",
            "꼬리를 그대로 둔 채 머리가 갈 칸을 먼저 확인하고, 꼬리는 그다음에 옮기세요.",
    }
    left_turn_negative {
        en: "a left turn makes an index negative",
            "A left turn takes the heading's index below zero.",
            "Turn left with `(d + 3) % 4`.",
        ko: "왼쪽 회전에서 인덱스가 음수가 됨",
            "왼쪽으로 돌 때 방향 인덱스가 음수가 됩니다.",
            "왼쪽 회전은 `(d + 3) % 4`로 계산하세요.",
    }
    apple_transposed {
        en: "apples' rows and columns are swapped",
            "An apple's row and column are swapped.",
            "The row comes first. The snake starts by moving right, so its column changes first.",
        ko: "사과의 행과 열이 뒤바뀜",
            "사과의 행과 열이 뒤바뀌었습니다.",
            "입력은 행이 먼저입니다. 뱀은 오른쪽으로 출발하므로 처음에 바뀌는 것은 열입니다.",
    }
    apple_off_by_one {
        en: "apples are one cell off",
            "Apples are placed one row and one column off.",
            "The input counts from 1. Subtract 1 from both if your board starts at 0, and only then.",
        ko: "사과가 한 칸 어긋남",
            "사과가 행과 열 모두 한 칸씩 어긋나 있습니다.",
            "입력은 1부터 셉니다. 보드가 0부터 시작할 때에만 행과 열에서 1을 빼세요.",
    }
    tail_by_neighbour {
        en: "the tail is found by its neighbours",
            "The next tail cell is found among the neighbouring body cells, which fails when the snake is coiled.",
            "Keep the body's cells in a queue, in order.",
        ko: "이웃 칸으로 꼬리를 찾음",
            "이웃한 몸 칸을 보고 다음 꼬리를 찾기 때문에, 몸이 맞닿아 있으면 틀립니다.",
            "몸의 칸을 순서대로 큐에 저장하세요.",
    }
    no_body_collision {
        en: "never hits its body",
            "Only walls end the game: the body is never checked, or never grows.",
            "End the game when the head enters a body cell, and keep the tail in place on an apple.",
        ko: "몸에 부딪히지 않음",
            "벽에 부딪힐 때만 게임이 끝납니다. 몸과의 충돌을 확인하지 않거나 몸이 자라지 않습니다.",
            "머리가 몸에 닿으면 게임을 끝내고, 사과를 먹으면 꼬리를 그대로 두세요.",
    }
    never_shrinks {
        en: "the tail never moves",
            "The tail never moves, so every cell visited stays body.",
            "On a move with no apple, remove the tail and clear its cell.",
        ko: "꼬리가 움직이지 않음",
            "꼬리가 움직이지 않아서, 지나간 칸이 모두 몸으로 남습니다.",
            "사과가 없는 칸으로 움직였으면 꼬리를 빼고 그 칸을 비우세요.",
    }
    turns_swapped {
        en: "L and D are exchanged",
            "`L` and `D` are exchanged.",
            "`D` is clockwise: right, down, left, up. Rows grow downward.",
        ko: "L과 D가 뒤바뀜",
            "`L`과 `D`가 서로 바뀌었습니다.",
            "`D`는 시계 방향(오른쪽, 아래, 왼쪽, 위)입니다. 행 번호는 아래로 갈수록 커집니다.",
    }
    board_too_big {
        en: "a wall is too far out",
            "A wall is one cell too far out.",
            "The board is rows and columns 1 to N, or 0 to N−1. Check both ends.",
        ko: "벽이 한 칸 바깥에 있음",
            "벽이 한 칸 바깥에 있습니다.",
            "보드의 범위는 1부터 N까지, 또는 0부터 N−1까지입니다. 양쪽 끝을 모두 확인하세요.",
    }
    board_too_small {
        en: "a wall is too far in",
            "A wall is one cell too far in.",
            "The first and last rows and columns are part of the board. Check `<` against `<=`.",
        ko: "벽이 한 칸 안쪽에 있음",
            "벽이 한 칸 안쪽에 있습니다.",
            "첫 행과 열, 마지막 행과 열도 보드의 일부입니다. `<`와 `<=`를 확인하세요.",
    }
    answer_one_low {
        en: "the answer is one too low",
            "The answer is one too low: the fatal move is not counted.",
            "Count the second before you check for a collision.",
        ko: "답이 1 작음",
            "답이 1 작습니다. 부딪히는 이동을 세지 않습니다.",
            "충돌을 확인하기 전에 시간을 올리세요.",
    }
    answer_one_high {
        en: "the answer is one too high",
            "The answer is one too high: a second is counted after the fatal move.",
            "The first move is second 1. Print the second of the fatal move itself.",
        ko: "답이 1 큼",
            "답이 1 큽니다. 부딪힌 뒤에 1초를 더 셉니다.",
            "첫 이동이 1초입니다. 부딪힌 바로 그 시간을 출력하세요.",
    }
    extra_output {
        en: "prints more than the answer",
            "Other text is printed around the answer.",
            "Print the answer once, and nothing else. Remove debugging prints, or send them to standard error.",
        ko: "답 말고 다른 내용도 출력함",
            "답 말고 다른 내용도 함께 출력합니다.",
            "답만 한 번 출력하세요. 디버깅 출력은 지우거나 표준 오류로 보내세요.",
    }
}
