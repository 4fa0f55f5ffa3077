//! What each mistake is, and how to fix it.
//!
//! The explanations say "the program", not "your program", because `--mistake` and the page of
//! mistakes show them when the user has given no program.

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
            "The program does not mark the starting cell (1,1) as body. So the head can enter (1,1) while the tail \
             is still there.",
            "Mark (1,1) as body before the first move, and check it like any other cell.",
        ko: "시작 칸을 몸으로 표시하지 않음",
            "시작 칸 (1,1)을 몸으로 표시하지 않습니다. 그래서 꼬리가 아직 (1,1)에 있는데도 머리가 그 칸에 들어갈 수 있습니다.",
            "첫 이동 전에 (1,1)을 몸으로 표시하고, 다른 칸과 똑같이 검사하세요.",
    }
    step_cap {
        en: "the loop stops at a fixed limit",
            "The program's loop stops at a fixed limit, such as N×N or 100, but the game can be longer.",
            "Repeat the loop until the snake dies. A game can last longer than N×N seconds, up to 10,000 seconds.",
        ko: "정해 둔 횟수에서 반복을 멈춤",
            "반복문이 N×N번이나 100번처럼 정해 둔 횟수에서 멈춥니다. 하지만 게임은 그보다 길 수 있습니다.",
            "뱀이 죽을 때까지 반복하세요. 게임은 N×N초보다 길 수 있고, 최대 10,000초까지 이어집니다.",
    }
    time_as_duration {
        en: "counts X from the previous turn",
            "The program reads X as the time since the previous turn.",
            "X is the time since the start of the game. Count the seconds in one variable that you never reset, and \
             compare that variable with X.",
        ko: "X를 직전 방향 변환부터 셈",
            "X를 직전 방향 변환 이후에 흐른 시간으로 해석합니다.",
            "X는 게임 시작부터 센 시간입니다. 시간을 세는 변수를 중간에 초기화하지 말고, 그 변수를 X와 비교하세요.",
    }
    first_turn_only {
        en: "makes only the first turn",
            "The program makes only the first turn in the list.",
            "After each turn, move on to the next turn in the list.",
        ko: "첫 방향 변환만 적용함",
            "목록의 첫 번째 방향 변환만 적용합니다.",
            "회전한 뒤에는 목록의 다음 방향 변환으로 넘어가세요.",
    }
    turn_early {
        en: "turns one second early",
            "The snake turns one second too early.",
            "`1 D` means that the snake moves once and then turns. Make the turn after the move of second X, not \
             before that move.",
        ko: "1초 일찍 회전",
            "뱀이 1초 일찍 회전합니다.",
            "`1 D`는 한 칸 움직인 다음에 회전한다는 뜻입니다. X초의 이동을 마친 뒤에 회전하세요.",
    }
    turn_late {
        en: "turns one second late",
            "The snake turns one second too late.",
            "With `1 D`, the move at second 2 already goes in the new direction. Add 1 to the time before you \
             compare the time with X.",
        ko: "1초 늦게 회전",
            "뱀이 1초 늦게 회전합니다.",
            "`1 D`이면 2초의 이동부터 새 방향으로 갑니다. 시간을 먼저 1 늘린 다음 X와 비교하세요.",
    }
    apple_stays {
        en: "eaten apples stay on the board",
            "An eaten apple stays on the board, so the snake can eat the same apple again.",
            "Remove the apple from the board when the snake eats it.",
        ko: "먹은 사과가 남아 있음",
            "먹은 사과가 보드에 남아 있어서, 뱀이 같은 사과를 또 먹을 수 있습니다.",
            "뱀이 사과를 먹으면 그 사과를 보드에서 지우세요.",
    }
    meal_not_solid {
        en: "an eaten apple's cell is not marked as body",
            "When the snake eats an apple, the program does not mark that cell as body.",
            "Mark the head's new cell as body on every move, whether or not the cell has an apple.",
        ko: "사과를 먹은 칸을 몸으로 표시하지 않음",
            "뱀이 사과를 먹은 칸을 몸으로 표시하지 않습니다.",
            "사과가 있든 없든, 머리가 들어간 칸은 항상 몸으로 표시하세요.",
    }
    stops_after_last_turn {
        en: "stops after the last turn",
            "When no turns are left, the program ends the game or crashes.",
            "After the last turn, keep moving the snake straight ahead. Before you read the next turn, check that \
             the list has another turn.",
        ko: "마지막 방향 변환 뒤에 멈춤",
            "남은 방향 변환이 없으면 게임을 끝내 버리거나 런타임 에러가 납니다.",
            "마지막 방향 변환 뒤에도 뱀을 계속 직진시키세요. 다음 방향 변환을 읽기 전에 목록에 남은 것이 있는지 확인하세요.",
    }
    apples_ignored_after_last_turn {
        en: "ignores apples after the last turn",
            "After the last turn, the snake does not grow when it eats an apple.",
            "Use one loop for the whole game, so that the moves after the last turn follow the same rules.",
        ko: "마지막 방향 변환 뒤의 사과를 무시함",
            "마지막 방향 변환 뒤에는 사과를 먹어도 뱀이 길어지지 않습니다.",
            "반복문 하나로 게임 전체를 처리하세요. 그러면 마지막 방향 변환 뒤에도 같은 규칙이 적용됩니다.",
    }
    tail_first {
        en: "moves the tail before the collision check",
            "The program moves the tail before it checks for a collision, so the head can enter the tail's cell.",
            "Check the head's new cell first, while the tail is still in place. Then move the tail.",
        ko: "충돌 확인 전에 꼬리를 옮김",
            "충돌을 확인하기 전에 꼬리를 옮겨서, 머리가 꼬리 칸에 들어갈 수 있습니다.",
            "꼬리를 그대로 둔 채 머리가 갈 칸을 먼저 확인하고, 꼬리는 그다음에 옮기세요.",
    }
    left_turn_negative {
        en: "a left turn makes an index negative",
            "When the snake turns left, the direction index can become negative.",
            "To turn left, use `(d + 3) % 4`. This value is never negative.",
        ko: "왼쪽 회전에서 인덱스가 음수가 됨",
            "왼쪽으로 회전할 때 방향 인덱스가 음수가 될 수 있습니다.",
            "왼쪽 회전은 `(d + 3) % 4`로 계산하세요. 이 값은 음수가 되지 않습니다.",
    }
    apple_transposed {
        en: "swaps the row and column of apples",
            "The program swaps the row and the column of each apple.",
            "The input gives the row first, then the column. The snake starts by moving right, so its column changes first.",
        ko: "사과의 행과 열이 뒤바뀜",
            "사과의 행과 열을 서로 바꿔서 사용합니다.",
            "입력에는 행이 먼저, 열이 나중에 나옵니다. 뱀은 오른쪽으로 출발하므로 처음에 바뀌는 값은 열입니다.",
    }
    apple_off_by_one {
        en: "apples are off by one cell",
            "The program puts each apple one row and one column away from its correct cell.",
            "In the input, rows and columns start at 1. If your board starts at 0, subtract 1 from the row and the \
             column. If your board starts at 1, do not subtract.",
        ko: "사과가 한 칸 어긋남",
            "사과를 올바른 위치에서 행과 열 모두 한 칸씩 어긋난 곳에 놓습니다.",
            "입력의 행과 열은 1부터 시작합니다. 보드가 0부터 시작하면 행과 열에서 1을 빼고, 1부터 시작하면 빼지 마세요.",
    }
    tail_by_neighbour {
        en: "guesses the tail from nearby cells",
            "The program finds the next tail cell by looking at the body cells next to the tail. This can pick the \
             wrong cell when parts of the body lie side by side.",
            "Keep the cells of the body in a queue, in order from the tail to the head.",
        ko: "이웃 칸을 보고 꼬리를 찾음",
            "꼬리 옆에 있는 몸 칸을 보고 다음 꼬리를 찾습니다. 몸이 서로 맞닿아 있으면 엉뚱한 칸을 고를 수 있습니다.",
            "몸이 있는 칸을 꼬리부터 머리까지 순서대로 큐에 저장하세요.",
    }
    no_body_collision {
        en: "the snake never hits its body",
            "The game ends only when the snake hits a wall. Either the program never checks for the body, or the \
             snake never grows.",
            "End the game when the head enters a body cell. When the snake eats an apple, do not move the tail.",
        ko: "몸에 부딪히지 않음",
            "벽에 부딪힐 때만 게임이 끝납니다. 몸과의 충돌을 확인하지 않거나, 뱀이 길어지지 않습니다.",
            "머리가 몸이 있는 칸에 들어가면 게임을 끝내세요. 사과를 먹었을 때는 꼬리를 옮기지 마세요.",
    }
    never_shrinks {
        en: "the tail never moves",
            "The tail never moves, so every cell that the snake visits stays part of the body.",
            "When the snake moves to a cell with no apple, remove the tail and mark the tail's cell as empty.",
        ko: "꼬리가 움직이지 않음",
            "꼬리가 움직이지 않아서, 뱀이 지나간 칸이 모두 몸으로 남습니다.",
            "사과가 없는 칸으로 움직였으면 꼬리를 없애고, 꼬리가 있던 칸을 빈칸으로 표시하세요.",
    }
    turns_swapped {
        en: "L and D are swapped",
            "The snake turns right for `L` and left for `D`, which is the wrong way round.",
            "`D` turns the snake clockwise: right, down, left, up. Remember that the row number increases as the \
             snake moves down.",
        ko: "L과 D가 뒤바뀜",
            "뱀이 `L`에서 오른쪽으로, `D`에서 왼쪽으로 회전합니다. 방향이 반대입니다.",
            "`D`는 시계 방향(오른쪽, 아래, 왼쪽, 위) 회전입니다. 행 번호는 아래로 갈수록 커집니다.",
    }
    board_too_big {
        en: "the board is one cell too large",
            "A wall is one cell too far out, so the snake can leave the board.",
            "Rows and columns go from 1 to N, or from 0 to N−1. Check your wall condition at both ends.",
        ko: "보드가 한 칸 큼",
            "벽이 한 칸 바깥에 있어서, 뱀이 보드 밖으로 나갈 수 있습니다.",
            "행과 열의 범위는 1부터 N까지, 또는 0부터 N−1까지입니다. 벽을 검사하는 조건의 양쪽 끝을 모두 확인하세요.",
    }
    board_too_small {
        en: "the board is one cell too small",
            "A wall is one cell too far in, so the snake dies while it is still on the board.",
            "The first and last rows and columns are part of the board. Check whether your wall condition needs `<` or `<=`.",
        ko: "보드가 한 칸 작음",
            "벽이 한 칸 안쪽에 있어서, 뱀이 아직 보드 안에 있는데도 죽습니다.",
            "첫 행과 열, 마지막 행과 열도 보드의 일부입니다. 벽을 검사하는 조건에 `<`와 `<=` 중 어느 것이 맞는지 확인하세요.",
    }
    answer_one_low {
        en: "the output is 1 too small",
            "The output is 1 less than the correct answer. The program does not count the last move, in which the snake dies.",
            "Add 1 to the time before you check for a collision.",
        ko: "출력이 정답보다 1 작음",
            "출력이 정답보다 1 작습니다. 뱀이 부딪히는 마지막 이동을 세지 않습니다.",
            "충돌을 확인하기 전에 시간을 1 늘리세요.",
    }
    answer_one_high {
        en: "the output is 1 too large",
            "The output is 1 more than the correct answer. The program counts one more second after the snake dies.",
            "The first move happens at second 1. Print the second at which the snake dies, and do not add to it.",
        ko: "출력이 정답보다 1 큼",
            "출력이 정답보다 1 큽니다. 뱀이 부딪힌 뒤에 1초를 더 셉니다.",
            "첫 이동은 1초에 일어납니다. 뱀이 부딪힌 바로 그 시간을 출력하세요.",
    }
    extra_output {
        en: "prints more than the answer",
            "The program prints other text as well as the answer.",
            "Print the answer once, and nothing else. Remove your debugging prints, or send them to standard error.",
        ko: "정답 외의 내용도 출력함",
            "정답 외에 다른 내용도 함께 출력합니다.",
            "정답만 한 번 출력하세요. 디버깅 출력은 지우거나 표준 오류로 보내세요.",
    }
}
