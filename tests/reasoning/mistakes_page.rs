//! Writes the page of mistakes from the catalogue. `UPDATE_EXPECT=1 cargo test` saves it.

use baem::internal::cases::designed_set;
use baem::internal::mistakes::{CATALOGUE, predict};
use baem::internal::text::{Locale, judge};
use baem::internal::view::describe_output;

use crate::designed_set::smallest_game;

const ENGLISH: &str = "# The mistakes

[한국어](mistakes.ko.md)

`baem judge` names these, and `trace` and `replay` show them with `--mistake ID`. Each comes with the
smallest game that the judge finds for it, in which `/` is a line end. A test writes this page from
the catalogue.
";

const KOREAN: &str = "# 자주 하는 실수

[English](mistakes.md)

`baem judge`가 찾아 주는 실수들입니다. `trace`와 `replay`에 `--mistake ID`를 붙이면 직접 볼 수 있습니다.
실수마다 채점기가 찾는 가장 작은 반례를 실었고, `/`는 줄바꿈입니다. 이 문서는 테스트가 실수 목록에서
만들어 냅니다.
";

fn page(locale: Locale) -> String {
    let (opening, columns) = match locale {
        Locale::En => (ENGLISH, "| Smallest game | Answer | The program |"),
        Locale::Ko => (KOREAN, "| 가장 작은 반례 | 정답 | 틀린 프로그램 |"),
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
