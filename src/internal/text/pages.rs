//! The player's controls, and a report as a page.

messages! {
    replay() { en: "Replay", ko: "재생해 보기" }
    second_label() { en: "Second", ko: "초" }
    play_button() { en: "Play", ko: "재생" }
    pause_button() { en: "Pause", ko: "일시 정지" }
    start_button() { en: "To the start", ko: "처음으로" }
    end_button() { en: "To the end", ko: "끝으로" }
    back_button() { en: "One second back", ko: "1초 전으로" }
    forward_button() { en: "One second on", ko: "1초 후로" }
    previous_event_button() { en: "Previous meal or turn", ko: "이전 사과나 방향 변환으로" }
    next_event_button() { en: "Next meal or turn", ko: "다음 사과나 방향 변환으로" }
    divergence_button() { en: "First difference", ko: "처음 달라지는 곳" }
    whole_board() { en: "Whole board", ko: "보드 전체" }
    no_such_second(asked, last) {
        en: "“{asked}” is not a second of this replay, which runs from 0 to {last}.",
        ko: "“{asked}”: 이 게임에 없는 시각입니다. 0초부터 {last}초까지 볼 수 있습니다.",
    }
    still(second) {
        en: "Scripts are off, so only second {second} is shown. To play the game, open this page in a browser with JavaScript on.",
        ko: "스크립트가 꺼져 있어서 {second}초의 모습만 보여 드립니다. 재생하려면 JavaScript가 켜진 브라우저에서 여세요.",
    }
    keys() { en: "Keys", ko: "단축키" }
    type_a_second() { en: "type a second", ko: "초 입력" }
    on_the_board() { en: "Board", ko: "보드" }
    on_the_slider() { en: "Slider", ko: "슬라이더" }
    meal() { en: "meal", ko: "사과를 먹음" }
    in_right_game(event) { en: "{event} in the right game", ko: "{event}(올바른 풀이)" }
    ending() { en: "end", ko: "게임 끝" }
    no_turns() { en: "This game has none.", ko: "이 게임에는 없습니다." }
    unmade_turns() { en: "Struck out: the game ends first.", ko: "취소선: 그 전에 게임이 끝납니다." }
    unmade_right_turns() { en: "Struck out: the right game ends first.", ko: "취소선: 올바른 풀이에서는 그 전에 끝납니다." }

    the_game() { en: "The game", ko: "반례" }
    copy() { en: "Copy", ko: "복사" }
    copied() { en: "Copied", ko: "복사했습니다" }
    copy_by_hand() { en: "Selected: now copy it", ko: "선택했습니다. 직접 복사하세요" }
    what_happens() { en: "What happens", ko: "진행 과정" }
    class_title(count) { en: "Reports on {count} sources", ko: "소스 {count}개의 채점 결과" }
    tally(accepted, count) {
        en: "Accepted: {accepted} of {count}. Choose a source for its full report.",
        ko: "{count}개 중 {accepted}개가 맞았습니다. 소스를 누르면 자세한 결과가 나옵니다.",
    }
    to_the_table() { en: "All sources", ko: "전체 목록" }
    judge_alone_for_fix() {
        en: "No checked fix was looked for. Judge a source alone for that.",
        ko: "검증한 수정은 찾아보지 않았습니다. 소스를 하나만 채점하면 찾아봅니다.",
    }

    report_is_html(name) {
        en: "cannot tell what to write to {name}\nA report is a page, so end the name with .html. `--json` prints one for programs to read.",
        ko: "{name}: 어떤 형식으로 저장할지 알 수 없습니다\n채점 결과는 웹 페이지로 저장하므로 .html로 끝나는 이름을 쓰세요. JSON이 필요하면 `--json`을 쓰세요.",
    }
    same_file_as_page() {
        en: "`-o` names the same file as `--save` or `--fix`",
        ko: "`-o`에 `--save`나 `--fix`와 같은 파일을 지정했습니다",
    }
}
