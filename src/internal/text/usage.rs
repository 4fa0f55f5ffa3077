//! Mistakes on the command line.

messages! {
    unknown_argument(argument) { en: "unexpected argument `{argument}`", ko: "알 수 없는 인자입니다: `{argument}`" }
    bad_value(value, flag) { en: "`{value}` is not a valid value for `{flag}`", ko: "`{flag}`에 쓸 수 없는 값입니다: `{value}`" }
    missing_value(flag) { en: "`{flag}` needs a value", ko: "`{flag}`에는 값이 필요합니다" }
    missing_argument(argument) { en: "`{argument}` is required", ko: "필요한 인자가 없습니다: `{argument}`" }
    conflict(one, other) { en: "`{one}` cannot be used with `{other}`", ko: "함께 쓸 수 없습니다: `{one}`, `{other}`" }
    given_twice(flag) { en: "`{flag}` is given twice", ko: "두 번 지정했습니다: `{flag}`" }
    bad_command_line() { en: "this command line is not valid", ko: "명령줄이 올바르지 않습니다" }
    choices(values) { en: "Choose from: {values}", ko: "쓸 수 있는 값: {values}" }
    did_you_mean(suggestion) { en: "Did you mean `{suggestion}`?", ko: "혹시 `{suggestion}`인가요?" }
    unknown_command(word) {
        en: "there is no command or file `{word}`\n`baem --help` lists the commands. To test a solution, run `baem judge` on it.",
        ko: "명령도 파일도 아닙니다: `{word}`\n명령 목록은 `baem --help`로 보세요. 풀이를 채점하려면 `baem judge`를 쓰세요.",
    }
    see_help() { en: "Add `--help` to see the options.", ko: "`--help`를 붙이면 사용법이 나옵니다." }
    whole_number_between(low, high) {
        en: "It must be a whole number from {low} to {high}.",
        ko: "{low} 이상 {high} 이하의 정수여야 합니다.",
    }
    size_is_for_huge_shapes(shape) {
        en: "`--size` is for the huge shapes\nFor `{shape}`, use `--board`, `--apples` and `--turns`.",
        ko: "`--size`는 큰 게임 모양에만 씁니다\n`{shape}`에는 `--board`, `--apples`, `--turns`를 쓰세요.",
    }
    huge_shapes_take_size(shape) {
        en: "`{shape}` chooses its own board, apples and turns\nUse `--size`.",
        ko: "`{shape}` 모양은 보드, 사과, 방향 변환을 스스로 정합니다\n`--size`를 쓰세요.",
    }
    too_many_apples(board, room) {
        en: "a {board}×{board} board has room for at most {room} apples",
        ko: "{board}×{board} 보드에는 사과를 {room}개까지만 놓을 수 있습니다",
    }
}
