//! The player's controls, and a report as a page.

messages! {
    variables() { en: "Your variables after this second", ko: "이 초가 끝난 뒤의 변수" }
    lines_run() { en: "The lines that ran in this second", ko: "이 초에 실행된 줄" }
    replay() { en: "Replay", ko: "재생해 보기" }
    second_label() { en: "Second", ko: "초" }
    play_button() { en: "Play", ko: "재생" }
    pause_button() { en: "Pause", ko: "일시 정지" }
    start_button() { en: "To the start", ko: "처음으로" }
    end_button() { en: "To the end", ko: "끝으로" }
    back_button() { en: "One second back", ko: "1초 전으로" }
    forward_button() { en: "One second forward", ko: "1초 후로" }
    previous_event_button() { en: "Previous apple or turn", ko: "이전 사과나 회전으로" }
    next_event_button() { en: "Next apple or turn", ko: "다음 사과나 회전으로" }
    divergence_button() { en: "First difference", ko: "처음 달라지는 곳" }
    whole_board() { en: "Whole board", ko: "보드 전체" }
    no_such_second(asked, last) {
        en: "This replay ends at second {last}. Instead of “{asked}”, type a number from 0 to {last}.",
        ko: "재생은 {last}초에 끝납니다. “{asked}” 대신 0부터 {last}까지의 수를 입력하세요.",
    }
    still(second) {
        en: "JavaScript is off, so this page shows only second {second}. To replay the game, open the page in a \
             browser with JavaScript on.",
        ko: "JavaScript가 꺼져 있어서 {second}초의 모습만 보여 줍니다. 게임을 재생하려면 JavaScript가 켜진 \
             브라우저에서 여세요.",
    }
    legend() { en: "How to read and use the replay", ko: "재생 화면 보는 법" }
    keys() { en: "Keys", ko: "단축키" }
    type_a_second() { en: "type a second", ko: "초 입력" }
    on_the_board() { en: "Board", ko: "보드" }
    on_the_slider() { en: "Slider", ko: "슬라이더" }
    meal() { en: "apple eaten", ko: "사과를 먹음" }
    in_right_game(event) { en: "{event} in the correct game", ko: "{event}(올바른 게임)" }
    ending() { en: "end of the game", ko: "게임 끝" }
    no_turns() { en: "This game has no turns.", ko: "이 게임에는 방향 변환이 없습니다." }
    unmade_turns() {
        en: "The game ends before the crossed-out turns.",
        ko: "줄이 그어진 방향 변환 전에 게임이 끝납니다.",
    }
    unmade_right_turns() {
        en: "The correct game ends before the crossed-out turns.",
        ko: "올바른 게임은 줄이 그어진 방향 변환 전에 끝납니다.",
    }

    the_game() {
        en: "Counterexample (an input that your program fails on)",
        ko: "반례(프로그램이 통과하지 못하는 입력)",
    }
    copy() { en: "Copy", ko: "복사" }
    copied() { en: "Copied", ko: "복사했습니다" }
    copy_by_hand() { en: "Selected. Copy it yourself", ko: "선택했습니다. 직접 복사하세요" }
    what_happens() { en: "What happens", ko: "진행 과정" }

    unknown_format(name) {
        en: "cannot tell which format to use for {name}\nFor a web page, end the name with .html. For a grade sheet, \
             end it with .csv. To print the report as JSON, use `--json`.",
        ko: "{name}: 어떤 형식으로 저장할지 알 수 없습니다\n웹 페이지는 .html로, 성적표는 .csv로 끝나는 이름을 \
             쓰세요. JSON이 필요하면 `--json`을 쓰세요.",
    }
    one_file_of_each_format() {
        en: "`-o` names two files of the same format\nGive at most one .html file and one .csv file.",
        ko: "`-o`에 같은 형식의 파일을 두 개 지정했습니다\n.html 파일과 .csv 파일을 하나씩만 지정하세요.",
    }
}
