//! The site's messages about a game. The command's versions mention flags, which the site lacks.

messages! {
    program_is_no_game() {
        en: "Paste your program into the editor. This box is for a game, which is an input of the problem.",
        ko: "프로그램은 편집기에 붙여 넣으세요. 이 칸에는 게임(문제의 입력)을 적습니다.",
    }
    keep_only_the_game() {
        en: "To be sure, delete everything that is not part of the game",
        ko: "확실히 하려면 게임이 아닌 글을 모두 지우세요",
    }
    does_not_compile() {
        en: "Your program does not compile, so baem cannot run it.",
        ko: "프로그램이 컴파일되지 않아서 실행할 수 없습니다.",
    }
    first_of_several(count) {
        en: "Your text contains {count} games. baem shows the first game.",
        ko: "입력에 게임이 {count}개 있습니다. 첫 번째 게임을 보여 줍니다.",
    }
    too_large_to_run() {
        en: "baem cannot run your program on this game, because the game is too large.",
        ko: "게임이 너무 커서 프로그램을 실행해 볼 수 없습니다.",
    }
    too_large_to_draw() {
        en: "baem cannot replay this game, because it has too many apples and turns.",
        ko: "사과와 방향 변환이 너무 많아서 이 게임은 재생할 수 없습니다.",
    }
}
