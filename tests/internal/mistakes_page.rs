//! Writes the page of mistakes from the catalogue. `UPDATE_EXPECT=1 cargo test` saves it.

use baem::internal::cases::designed_set;
use baem::internal::mistakes::{CATALOGUE, predict};
use baem::internal::text::{Locale, judge};
use baem::internal::view::describe_output;

use crate::designed_set::smallest_game;

const ENGLISH: &str = "# The mistakes

[한국어](mistakes.ko.md)

This page lists the mistakes that `baem judge` can recognise in your program. To see what a mistake
does to a game, add `--mistake ID` to `baem trace` or `baem replay`. The ID is the heading of the
mistake, such as `turn-early`.

Each table shows the smallest counterexample that baem finds for the mistake. A counterexample is an
input that the program fails on. In the tables, each `/` is a line break.

A test generates this page from baem's list of mistakes, so do not edit the page by hand.
";

const KOREAN: &str = "# 자주 하는 실수

[English](mistakes.md)

`baem judge`가 프로그램에서 찾아낼 수 있는 실수의 목록입니다. 실수를 하면 게임이 어떻게 달라지는지 보려면
`baem trace`나 `baem replay`에 `--mistake ID`를 붙이세요. ID는 `turn-early`처럼 각 실수의 제목에 적힌 이름입니다.

표에는 baem이 그 실수에 대해 찾는 가장 작은 반례가 있습니다. 반례는 프로그램이 통과하지 못하는 입력입니다.
표에서 `/`는 줄바꿈을 뜻합니다.

이 문서는 baem의 실수 목록에서 자동으로 만들어지므로 직접 고치지 마세요.
";

fn page(locale: Locale) -> String {
    let (opening, columns) = match locale {
        Locale::En => (
            ENGLISH,
            "| Smallest counterexample | Correct answer | With the mistake |",
        ),
        Locale::Ko => (KOREAN, "| 가장 작은 반례 | 정답 | 실수한 프로그램 |"),
    };
    let cases = designed_set();
    let mut page = opening.to_owned();
    for mistake in &CATALOGUE {
        let explanation = (mistake.explanation)();
        page += &format!(
            "\n## `{}`\n\n{}\n\n",
            mistake.id,
            explanation.what.localize(locale)
        );
        if let Some(rules) = mistake.alone().first() {
            let game = smallest_game(rules, &cases).unwrap();
            let text = game.to_string().trim_end().replace('\n', "/");
            let answer = baem::solve(&game).second;
            let prediction = predict(&game, rules);
            let output = prediction
                .undefined_after
                .is_none()
                .then_some(prediction.output);
            let does = describe_output(output).localize(locale);
            page +=
                &format!("{columns}\n| --- | --- | --- |\n| `{text}` | {answer} | {does} |\n\n");
        }
        let [heading, fix] = [judge::fix(), explanation.fix].map(|text| text.localize(locale));
        page += &format!("**{heading}:** {fix}\n");
    }
    page
}

#[test]
fn the_pages_say_what_the_catalogue_does() {
    expect_test::expect_file!["../../docs/mistakes.md"].assert_eq(&page(Locale::En));
    expect_test::expect_file!["../../docs/mistakes.ko.md"].assert_eq(&page(Locale::Ko));
}
