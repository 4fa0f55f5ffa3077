//! Text that reads like a clean file.

use std::io::{self, Read};

use baem::Game;
use baem::read::{Item, Reader};

use crate::{FIRST, SECOND, read};

#[track_caller]
fn assert_reads(bytes: impl AsRef<[u8]>, expected: &str) {
    let (found, error) = read(&bytes);
    let text = String::from_utf8_lossy(bytes.as_ref());
    assert_eq!(
        (found.as_str(), error.map(|error| error.to_string())),
        (expected, None),
        "in:\n{text:.500}"
    );
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    FIRST.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn any_spacing_and_punctuation() {
    for ending in [
        "\r\n",
        "\r",
        "\n\n",
        " ",
        " \n",
        "\u{200b}\n",
        ",\n",
        ";",
        "\r\r\n",
        "\\n",
        "\u{2028}",
    ] {
        assert_reads(FIRST.replace('\n', ending), "12");
    }
    for gap in [
        "\t", "   ", "\u{a0}", "\u{3000}", "\u{200b}", ",", ", ", "; ", "，", "\n",
    ] {
        assert_reads(FIRST.replace(' ', gap), "12");
    }
    for [open, close] in [
        ["(", ")"],
        ["[", "],"],
        ["{", "}"],
        ["\"", "\""],
        ["| ", " |"],
        ["  ", "  "],
        ["`", "`"],
    ] {
        assert_reads(each_line(|line| format!("{open}{line}{close}")), "12");
    }
    assert_reads(FIRST.trim_end(), "12");
    assert_reads(
        "7\n2\n[[1,3],[3,4]]\n3\n[(3, 'D'), (6, 'L'), (8, 'L')]",
        "12",
    );
    assert_reads("7 2\n01 03\n3 4\n3\n3D\n6L\n8L\n", "12");
}

#[test]
fn any_letters() {
    assert_reads(FIRST.to_lowercase(), "12");
    assert_reads(FIRST.replace('D', "R"), "12");
    let widen = |c: char| {
        if c.is_ascii_alphanumeric() {
            char::from_u32(c as u32 + 0xfee0).unwrap()
        } else {
            c
        }
    };
    assert_reads(FIRST.chars().map(widen).collect::<String>(), "12");
}

#[test]
fn any_encoding() {
    let text = format!("\u{feff}뱀 🐍\r\n{FIRST}정답: 12");
    assert_reads(&text, "12 =12");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_reads(
            text.encode_utf16().flat_map(order).collect::<Vec<_>>(),
            "12 =12",
        );
    }
}

#[test]
fn cp949_with_full_width_digits() {
    let text = format!(
        "예제 입력 1\n{}답: 12\n",
        FIRST.replace("3 D", "３\u{3000}Ｄ")
    );
    assert_reads(encoding_rs::EUC_KR.encode(&text).0, "12 =12");
}

#[test]
fn titles_and_prose_around_a_game() {
    let titles = [
        "예제 입력 1",
        "Case #2:",
        "## Test 3",
        "3190 뱀",
        "3190번: 뱀",
        "1. The first one",
        "2)",
        "[1]",
        "#1",
        "=== 2 ===",
        "```text",
        "-----",
        "2025-03-19",
        "2025.03.19 12:30",
        "시간 제한: 1",
        "Use a 2D array, 100 by 100.",
        "2D arrays",
        "count = 0",
        "answer = 0",
        "1번 반례",
        "10 people asked",
        "https://example.com/3190?page=2",
        "入力例 1",
        "Q1",
        "1a",
        "BOJ3190",
        "<h3>Sample</h3>",
        "\"# 3190\\n\",",
        "'[3190]'",
        "\"2.\"",
        "> ## 12",
        "**#12**",
    ];
    for title in titles {
        assert_reads(
            format!("{title}\n{FIRST}{title}\n{SECOND}{title}\n"),
            "12 7",
        );
        assert_reads(format!("{title}\n\n{title}\n{SECOND}\n{title}\n"), "7");
    }
    assert_reads(format!("{FIRST}\n8 L is the turn that matters.\n"), "12");
    assert_reads(
        "Case #1: 7 2 1 3 3 4 3 3 D 6 L 8 L\n예제 입력 2 4 0 2 2 D 4 D\n",
        "12 7",
    );
}

#[test]
fn notes_and_labels_on_a_games_own_lines() {
    for note in [
        "  note 1",
        " // 2 of them",
        " # 3",
        " <- here",
        " (4 of these)",
        " 왼쪽",
        " /* 5 */",
        " -- 6",
    ] {
        assert_reads(each_line(|line| format!("{line}{note}")), "12");
    }
    assert_reads("7\n2\n# 2 apples\n1 3\n3 4\n3\n3 D\n6 L\n8 L\n", "12");
    assert_reads("N = 7\nK = 2\n1 3\n3 4\nL = 3\n3 D\n6 L\n8 L\n", "12");
    assert_reads(format!("{FIRST}\nN = 4\nK = 0\nL = 0\n"), "12 4");
    assert_reads("7\n2\n1 3\n3 4\n3\n3: D\n6 L / 8 L\n", "12");
    assert_reads(
        "Input: 7\n2\napples\n1 3\n3 4\nturns\n3\n3 D\n6 L\n8 L\n",
        "12",
    );
}

/// Without its first line, each of these is a valid game too.
#[test]
fn labels_before_and_after_numbers() {
    for text in [
        "N=7 K=2\n4 1\n2 3\nL=1\n2 D",
        "n: 7, k: 2\n4 1\n2 3\nl: 1\n2 D",
        "N7 K2\n4 1\n2 3\nL1\n2 D",
        "n7 k2\nr4 c1\nx2 y3\nl1\nt2 d",
        "7칸\n2개\n4 1\n2 3\n1번\n2sec D",
        "7N 2K\n4 1\n2 3\n1\n2 D",
        "N => 7\nK => 2\n4 1\n2 3\n1\n2 D",
        "보드 크기 - 7\n사과 개수 - 2\n4 1\n2 3\n1\n2 D",
        "가로세로 7\n사과 2\n4 1\n2 3\n1\n2 D",
        "[N]7 [K]2\n4 1\n2 3\n1\n2 D",
        "7 // 보드 크기\n2 // 사과 개수\n4 1\n2 3\n1\n2 D",
        "입력: 7\n2\n1번 사과: 4 1\n2번째 사과: 2 3\n1\n2 D",
        "/* 7\n2\n4 1\n2 3\n1\n2 D */",
        "N 7 K 2\n4 1\n2 3\nL 1\n2 D",
        "7 N 2 K\n4 1\n2 3\n1 L\n2 D",
        "7(N) 2(K)\n4 1\n2 3\n1 (L)\n2 D",
        "7 board, 2 apples\n4 1\n2 3\n1 turn\n2 D",
        "7x7 board with 2 apples\n(4, 1)\n(2, 3)\n1 turn\n2s D",
        "board size 7\napples 2\napple 4 1\napple 2 3\nturns 1\nturn 2 D",
        "N=7 K=2\nr=4 c=1\nr=2 c=3\nL=1\nX=2 C=D",
        "N=7 # at most 100\nK=2\napple 1: 4 1\napple 2: 2 3\nL=1\nturn 1: 2 D",
        "N=7 K=2 row 4 col 1 row 2 col 3 L=1 time 2 side D",
        "보드의 크기는 7, 사과는 2개\n4행 1열\n2행 3열\n방향 변환 1번\n2초에 D",
        "크기7 사과2\n사과1 (4, 1)\n사과2 (2, 3)\n회전 1회\n2초 후 오른쪽(D)",
        "# 크기 N 7\n# 사과 수 K 2\n# 좌표 4 1\n#      2 3\n# 회전 수 1\n# 회전 2 D",
    ] {
        let game = "7 2 4 1 2 3 1 2 D".parse::<Game>().unwrap();
        assert_eq!(text.parse::<Game>().ok(), Some(game), "{text}");
        assert_reads(format!("예제 입력 3\n{text}\n답: 9\n{text}"), "9 =9 9");
    }
}

#[test]
fn a_game_that_opens_inside_other_text() {
    let game = FIRST.trim_end();
    for [open, close] in [
        ["play(", ")"],
        ["data = \"\"\"", "\"\"\""],
        ["const input = `", "`.split(' ');"],
        ["test('''", "''', 'the name')"],
        ["<pre class=\"sample\" id=\"sample-input-1\">", "</pre>"],
        ["[code]", "[/code]"],
        ["char text[100] = \"", "\";"],
        ["Then try ", " and see."],
    ] {
        for end in ["\n", "\\n", "\\r\\n", "/", " / ", "<br>"] {
            assert_reads(format!("{open}{}{close}", game.replace('\n', end)), "12");
        }
    }
    // Without what is on its first lines, each of these is a valid game too.
    assert_reads("<pre>7\n2\n4 1\n2 3\n1\n2 D</pre>", "9");
    assert_reads("play(7, 2,\n [4, 1],\n [2, 3],\n 1, [2, 'D'])", "9");
    assert_reads("play(7,\n 2, [[1, 3], [4, 3]],\n 1, [[2, 'D']])", "9");
    assert_reads("import x\ncheck(\"4\\n0\\n0\\n\");", "4");
    assert_reads("input: 4 0 1 2 D output: 6", "6 =6");
    assert_reads("check([\"4 0 1 2 D\", \"2 0 1 1 D\"]);", "6 3");
    assert_reads("Try \"4 0 1 2 D\" and then \"2 0 1 1 D\".", "6 3");
    assert_reads("src = \"4\\n\" + \"0\\n\" + \"1\\n\"\n  + \"2 D\";", "6");
}

#[test]
fn quotes_change_neither_a_title_nor_an_answer() {
    let quoted = |text: String| String::from_iter(text.lines().map(|it| format!("\"{it}\\n\",\n")));
    assert_reads(quoted(format!("# 77\n{FIRST}[2]\n{SECOND}")), "12 7");
    assert_reads(quoted(format!("1.\n{FIRST}12")), "12 =12");
}

#[test]
fn a_named_board_and_count_are_a_lost_game_unless_they_head_their_own() {
    for start in ["N=5 K=0", "N=5\nK=0", "N=5 K=0 L=1", "크기 5, 사과 1개"] {
        assert_reads(format!("{SECOND}\n{start}\n"), "7 words?7");
        assert_reads(format!("{start}\n\n{SECOND}"), "7 words?1");
    }
    assert_reads(format!("N=4, K=0인 경우\n{SECOND}"), "7");
}

#[test]
fn a_whole_page_reads_without_a_message() {
    let page = format!(
        "3190번 - 뱀\n시간 제한 메모리 제한 제출 정답 정답 비율\n1 초 128 MB 81234 34567 41.234%\n\
        N×N 보드에서 길이 1인 뱀이 1행 1열을 떠나 1초에 1칸씩 간다.\n\
        보드의 크기 N (2 ≤ N ≤ 100), 사과의 개수 K (0 ≤ K ≤ 100).\n회전 횟수 L (1 ≤ L ≤ 100).\n\
        X초 뒤에 90도 돈다. 'L'은 왼쪽, 'D'는 오른쪽. X는 10,000 이하.\n\
        예제 입력 1 복사\n{FIRST}예제 출력 1 복사\n12\n\n\
        (1,1) → (1,2) → (1,3) → (1,4) 순서로 가다가 3초에 D, 6초에 L로 돈다.\n\n\
        예제 입력 2 복사\n{SECOND}예제 출력 2 복사\n7\n댓글 3 · 조회 120 · 2025. 3. 19. 12:30\n"
    );
    assert_reads(page, "12 =12 7 =7");
}

#[test]
fn the_one_line_form_with_slashes() {
    assert_reads("2/1/1 2/1/1 D", "3");
    assert_reads("4/1/1 2/0", "4");
    assert_reads("a.py  Wrong answer  2/0/1/1 D (answer 3)", "3 =3");
    assert_reads(format!("2025/3/19\n{FIRST}12/25\n{SECOND}"), "12 7");
}

#[test]
fn code_is_no_stated_answer() {
    for code in [
        "ans += 1",
        "answer -= 1",
        "ans = ans + 1",
        "    ans = 1",
        "int answer = 1;",
        "return ans * 2",
        "if ans == 5:",
        "if ans > 5:",
        "result[0] = 1",
        "out.println(1);",
        "def go():\n    answer = 1",
    ] {
        assert_reads(format!("{code}\n{FIRST}{code}\n"), "12");
    }
    assert_reads(format!("{FIRST}sides = {{0: 'R', 1: 'D'}}"), "12 words?9");
    let commented = each_line(|line| format!("# {line}"));
    for between in ["x = 1\n".repeat(9), "go()\n".into()] {
        assert_reads(format!("{commented}{between}# 3\n# 1. Turn\n"), "12");
    }
    assert_reads(format!("# answer: 3\ngo()\n{FIRST}go()\n# -> 5"), "12");
}

#[test]
fn numbers_among_words_that_allow_two_games_are_doubted() {
    assert_reads("week 7 day 2\n4 1\n2 3\n1\n2 D", "6 title?1");
    assert_reads("week 7 day 2\n4\n1\n2 3\n1\n2 D", "6 words?1");
    assert_reads("N=7 K=2 (of 100)\n4 1\n2 3\n1\n2 D", "6 title?1");
}

#[test]
fn two_joined_numbers_are_doubted_only_where_they_could_be_data() {
    for pair in ["7-2", "7:2", "7/2", "7*2", "7x2", "7_2", "N:K = 7:2"] {
        assert_reads(format!("{pair}\n4 1\n2 3\n1\n2 D"), "6 title?1");
    }
    for stamp in ["3-19", "12:30", "예제 1-2", "2025-03-19 10:00:00", "1-0-0"] {
        assert_reads(format!("{stamp}\n{FIRST}{stamp}\n"), "12");
    }
    assert_reads(FIRST.replace("1 3\n3 4", "1-3\n3:4"), "12");
}

#[test]
fn a_game_in_a_comment() {
    for prefix in [
        "# ", "#", "// ", "//", " * ", "-- ", "--", "; ", "% ", "> ", "- ", "REM ", "/// ",
    ] {
        assert_reads(
            each_line(|line| format!("{prefix}{line}")) + prefix + "12",
            "12 =12",
        );
    }
    for [open, close] in [
        ["/*", "*/"],
        ["'''", "'''"],
        ["\"\"\"", "\"\"\""],
        ["<!--", "-->"],
        ["(*", "*)"],
    ] {
        assert_reads(format!("{open}\n{FIRST}{close}"), "12");
        assert_reads(format!("{open} {} {close}", FIRST.trim_end()), "12");
    }
    let program = "import sys\nx = 1\ny = 0\nd = 0\ndx = [0, 1, 0, -1]\nanswer = 0\nprint(answer + 1)\n\
        steps = [\n  (0, 1),\n  1, 0, 0, -1,\n]\n";
    assert_reads(format!("{program}'''\n{FIRST}'''\n{program}"), "12");
}

#[test]
fn stated_answers_go_with_their_games() {
    let labelled = [
        "ans: 12",
        "ans 12",
        "답 : 12",
        "정답은 12입니다",
        "-> 12",
        "=> 12",
        "The answer is 12.",
        "Expected output = 12",
        "예제 출력 1\n12",
        "## Output 1\n```\n12\n```",
        "Output 1: 12",
        "Output #1\n12",
        "정답 1\n12",
        "Output:\n12",
        "기대값 12",
        "12 (정답)",
        "12 <- answer",
        "**12**",
        "12",
    ];
    for answer in labelled {
        assert_reads(format!("{FIRST}{answer}\n{SECOND}"), "12 =12 7");
        assert_reads(format!("{answer}\n{FIRST}7\n{SECOND}"), "12 =12 7 =7");
        assert_reads(format!("{SECOND}7\n\n{answer}\n{FIRST}"), "7 =7 12 =12");
    }
    assert_reads(format!("{FIRST}12\n7\n{SECOND}"), "12 =12 7 =7");
    assert_reads(format!("{FIRST}{SECOND}{FIRST}"), "12 7 12");
    assert_reads("7 2 1 3 3 4 3 3 D 6 L 8 L 4 0 2 2 D 4 D 7", "12 7 =7");
    assert_reads("4\n0\n0\n4\n5\n0\n0\n", "4 =4 5");
}

#[test]
fn an_answer_with_a_letter_in_it_is_doubted_and_not_taken() {
    for answer in ["ans: 1O", "ans: 1l", "-> 1O0", "result: 2x faster"] {
        assert_reads(format!("{FIRST}{answer}\n"), "12 words?9");
        assert_reads(format!("{answer}\n{FIRST}"), "12 words?1");
    }
    for answer in ["ans: 12s", "ans: 12sec", "정답: 12초"] {
        assert_reads(format!("{FIRST}{answer}\n"), "12 =12");
    }
}

#[test]
fn a_note_with_a_letter_and_a_digit_is_no_mistyped_board() {
    assert_reads("4 (x2)\n0\n1\n2 D", "6");
    assert_reads("4 v2\n0\n1\n2 D", "6");
}

#[test]
fn an_answer_that_could_be_a_slip_is_doubted() {
    assert_reads(format!("7\n{FIRST}"), "12 =7?");
    assert_reads(format!("7\n\n{FIRST}"), "12 =7");
}

#[test]
fn a_title_that_could_be_a_slip_is_doubted() {
    let repeated_count = "3\n3\n1 2\n1 3\n2 2\n1\n8 D\n";
    assert_reads(format!("10 board\n{repeated_count}"), "3 title?1");
    assert_reads(format!("3190 뱀\n{repeated_count}"), "3");
    assert_reads("Input: 10 2 1 2 2 1 1 D", "3 title?1");
    assert_reads("Input: 5 4 1 2 1 3 2 3 2 2 3 2 3 D 4 D", "3 title?1");
}

#[test]
fn a_wrong_output_beside_the_answer_is_no_answer() {
    for lines in [
        "정답: 12\n내 출력: 11",
        "my output: 11\nanswer: 12",
        "answer: 12\noutput: 11",
    ] {
        assert_reads(
            format!("{FIRST}{lines}\n\n{SECOND}answer: 7\n"),
            "12 =12 7 =7",
        );
    }
}

#[test]
fn repeated_apples_count_once_and_name_their_lines() {
    assert_reads(
        "7\n4\n1 3\n\n1 3\n3 4\n1 3\n3\n3 D\n6 L\n8 L\n",
        "12 (1,3)@5(1,3)@7",
    );
}

/// Long enough for the fast path, for lines to straddle the buffer, and for one line to be split.
#[test]
fn a_large_game_reads_the_same_in_any_layout() {
    let apples: String = (2..30_000_u64)
        .map(|n| format!("{} {}\n", n * n % 999_999_937 + 1, n))
        .collect();
    let turns: String = (1..=10_000_u64)
        .map(|n| format!("{} {}\n", n.pow(4) * 100, ["L", "D"][n as usize % 2]))
        .collect();
    let clean = format!("1000000000\n29998\n{apples}10000\n{turns}");
    let with_answer = format!("1000000000\n{clean}");
    for text in [
        clean.clone(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " "),
        with_answer,
    ] {
        assert!(text.parse::<Game>().unwrap().to_string() == clean);
    }
    let repeated = clean
        .replacen("29998", "29999", 1)
        .replacen("\n10000\n", "\n5 2\n10000\n", 1);
    assert_reads(
        repeated,
        &format!(
            "{} (5,2)@30001",
            baem::solve(&clean.parse().unwrap()).second
        ),
    );
}

#[test]
fn a_stream_yields_a_game_without_reading_past_its_last_line() {
    struct StillOpen;
    impl Read for StillOpen {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more");
        }
    }
    let forms = [
        FIRST.into(),
        FIRST.replace('\n', "\r"),
        format!("12\n{FIRST}"),
        format!("3190 Snake\n{SECOND}"),
    ];
    for text in forms
        .into_iter()
        .chain(["4\n1\n1 2\n0\n".into(), "1 0 0\n".into()])
    {
        let first = Reader::streaming(text.as_bytes().chain(StillOpen)).next();
        assert!(matches!(first, Some(Ok(Item::Game(_)))), "{text}");
    }
    let text = format!("{FIRST}answer: 5\n");
    let second = Reader::streaming(text.as_bytes().chain(StillOpen)).nth(1);
    assert!(matches!(second, Some(Ok(Item::Answer { second: 5, .. }))));
}
