//! The site's messages about a game. The command's versions mention flags, which the site lacks.

messages! {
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
