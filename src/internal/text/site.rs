//! What the site says of a game, where the command would speak of its flags.

messages! {
    first_of_several(count) {
        en: "The text holds {count} games, and this is the first.",
        ko: "게임 {count}개 중 첫 번째입니다.",
    }
    too_large_to_run() {
        en: "This game is too large to run a program on.",
        ko: "프로그램을 돌려 보기에는 너무 큰 게임입니다.",
    }
    too_large_to_draw() {
        en: "This game has too many apples and turns to replay.",
        ko: "사과와 방향 변환이 너무 많아서 재생할 수 없습니다.",
    }
}
