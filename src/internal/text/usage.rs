//! Errors in the command line.

messages! {
    unknown_argument(argument) { en: "unexpected argument `{argument}`", ko: "알 수 없는 인자입니다: `{argument}`" }
    bad_value(value, flag) { en: "`{value}` is not a valid value for `{flag}`", ko: "`{flag}`에 쓸 수 없는 값입니다: `{value}`" }
    missing_value(flag) { en: "`{flag}` needs a value", ko: "`{flag}`에는 값이 필요합니다" }
    missing_argument(argument) { en: "`{argument}` is required", ko: "필요한 인자가 없습니다: `{argument}`" }
    conflict(one, other) {
        en: "`{one}` cannot be used with `{other}`",
        ko: "다음 두 인자는 함께 쓸 수 없습니다: `{one}`, `{other}`",
    }
    given_twice(flag) { en: "`{flag}` can be given only once", ko: "`{flag}` 옵션은 한 번만 쓸 수 있습니다" }
    bad_command_line() { en: "baem cannot understand this command", ko: "입력한 명령을 이해할 수 없습니다" }
    choices(values) { en: "Choose from: {values}", ko: "쓸 수 있는 값: {values}" }
    did_you_mean(suggestion) { en: "Did you mean `{suggestion}`?", ko: "혹시 `{suggestion}` 아닌가요?" }
    unknown_command(word) {
        en: "there is no command or file `{word}`\nTo list the commands, run `baem --help`. To judge your program, \
             run `baem judge` with its source file.",
        ko: "그런 명령이나 파일이 없습니다: `{word}`\n명령 목록은 `baem --help`로 보세요. 프로그램을 채점하려면 \
             `baem judge` 뒤에 소스 파일을 적으세요.",
    }
    see_help() { en: "Add `--help` to see the options.", ko: "`--help`를 붙이면 사용법이 나옵니다." }
    whole_number_between(low, high) {
        en: "The value must be a whole number from {low} to {high}.",
        ko: "값은 {low} 이상 {high} 이하의 정수여야 합니다.",
    }
    size_is_for_huge_shapes(shape) {
        en: "`--size` works only with the huge shapes\nFor the shape `{shape}`, use `--board`, `--apples` and `--turns`.",
        ko: "`--size`는 큰 게임 모양에만 쓸 수 있습니다\n`{shape}` 모양에는 `--board`, `--apples`, `--turns`를 쓰세요.",
    }
    huge_shapes_take_size(shape) {
        en: "the shape `{shape}` chooses its own board, apples and turns\nUse `--size` to set the size of the game.",
        ko: "`{shape}` 모양에서는 보드, 사과, 방향 변환이 자동으로 정해집니다\n게임의 크기는 `--size`로 정하세요.",
    }
    too_many_apples(board, room) {
        en: "a {board}×{board} board has room for at most {room} apples",
        ko: "{board}×{board} 보드에는 사과를 {room}개까지만 놓을 수 있습니다",
    }
}
