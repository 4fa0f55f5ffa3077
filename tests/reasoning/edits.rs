//! Which edits are offered, how soon, and that each keeps the user's formatting.

use baem::internal::contest::Language::{self, C, Cpp, Java, JavaScript, Python};
use baem::internal::repair::prints::print_removals;
use baem::internal::repair::{self, Code, Combined, Hints};

use crate::sources::source;

fn variants(language: Language, text: &str, mistake: &str) -> Vec<String> {
    let code = Code::new(text, language).unwrap();
    let leads = Hints {
        mistakes: vec![mistake],
        ..Hints::default()
    };
    let edited = |candidate: repair::Candidate| repair::edited(text, &candidate.edits).unwrap();
    repair::candidates(&code, &leads)
        .into_iter()
        .map(edited)
        .collect()
}

#[test]
fn each_kind_of_slip_has_its_edit() {
    let in_main = |body: &str| format!("int main() {{\n  {body}\n}}\n");
    let in_class = |body: &str| format!("class Main {{ void main() {{\n  {body}\n}} }}\n");
    for (language, wrong, from, to) in [
        (Python, "if i < 1 and l:\n    go()\n".into(), "< 1", "< l"),
        (Python, "if r >= n:\n    go()\n".into(), ">=", "<="),
        (
            Python,
            "b = [[0] * (n + 1)] * (n + 1)\n".into(),
            "] * (n + 1)\n",
            " for _ in range(n + 1)]\n",
        ),
        (Python, "q = deque([(1, 1)])\n".into(), "(1, 1)", "[1, 1]"),
        (Python, "b[r][c] = 2\n".into(), "[r][c]", "[c][r]"),
        (
            Python,
            "b[r][c] = 2\nt = t + 2\n".into(),
            "[r][c]",
            "[r - 1][c - 1]",
        ),
        (Python, "q.pop()\n".into(), "pop", "popleft"),
        (
            Python,
            "b = [[1] + row] * n\n".into(),
            "] * n",
            " for _ in range(n)]",
        ),
        (Python, "if h in q[:-1]:\n    go()\n".into(), "[:-1]", ""),
        (
            Python,
            "d = 0\ndef turn():\n  d += 1\n".into(),
            "  d +=",
            "  global d\n  d +=",
        ),
        (
            Python,
            "import sys\ngo()\n".into(),
            "go",
            "sys.setrecursionlimit(10**6)\ngo",
        ),
        (
            Python,
            "if r >= n or c >= n:\n    go()\n".into(),
            "if",
            "if r < 0 or c < 0 or",
        ),
        (
            JavaScript,
            "q.includes([r, c]);\n".into(),
            "includes([r, c]",
            "some((cell) => cell[0] === r && cell[1] === c",
        ),
        (
            Java,
            in_class("d = Math.abs(d - 1) % 4;"),
            "Math.abs(d - 1)",
            "(d + 3)",
        ),
        (Java, in_class("t = q.peekLast();"), "peek", "poll"),
        (Python, "d -= 1\n".into(), "d -= 1", "d = (d - 1) % 4"),
        (
            Python,
            "if t in turns:\n    go()\n".into(),
            "t in",
            "str(t) in",
        ),
        (
            Python,
            "if t == q[0][0]:\n    go()\n".into(),
            "if ",
            "if q and ",
        ),
        (
            Python,
            "if h in apples:\n\tgrow()\n".into(),
            "grow()\n",
            "grow()\n\tapples.remove(h)\n",
        ),
        (
            Python,
            "if go:\n    turn()\n    t += 1\n".into(),
            "    t +=",
            "t +=",
        ),
        (
            Python,
            "def solve():\n    go()\n".into(),
            "go()\n",
            "go()\nsolve()\n",
        ),
        (
            Python,
            "turns.append(['100', 'x'])\n".into(),
            "100",
            "1000000000",
        ),
        (
            Python,
            "for x in xs:\n    for _ in range(x):\n        t += 1\n        f(t)\n".into(),
            "(x)",
            "(x - t)",
        ),
        (
            JavaScript,
            "const l = lines[2];\n".into(),
            "lines[2]",
            "Number(lines[2])",
        ),
        (JavaScript, "text.split(\"\\r\\n\");\n".into(), "\\r", ""),
        (
            Java,
            in_class("if (side == \"D\") go();"),
            " == \"D\"",
            ".equals(\"D\")",
        ),
        (
            Java,
            in_class("y += dx[d];\n  x += dy[d];"),
            "y += dx",
            "y += dy",
        ),
        (C, in_main("d = (d - 1) % 4;"), "- 1", "+ 3"),
        (C, in_main("scanf(\"%d%c\", &x, &c);"), "%d%c", "%d %c"),
        (C, in_main("int dr[4] = {1, -1, 0, 0};"), "1, -1", "-1, 1"),
        (C, "int b[100][100];\n".into(), "[100][", "[102]["),
        (
            Cpp,
            in_main("if (q.front().first == t) go();"),
            "(q.",
            "(!q.empty() && q.",
        ),
        (
            Cpp,
            "int go(int t) {\n  if (t) return t;\n  go(t + 1);\n}\n".into(),
            "  go(",
            "  return go(",
        ),
    ] {
        let wrong: String = wrong;
        let fixed = wrong.replacen(from, to, 1);
        assert!(
            fixed != wrong && variants(language, &wrong, "").contains(&fixed),
            "{fixed}"
        );
    }
}

#[test]
fn a_named_mistake_brings_the_teachers_edit_to_the_front() {
    let capped = "while t < n * n:\r\n\tt += 1\r\n\tif dead():\r\n\t\tbreak\r\n";
    assert_eq!(
        variants(Python, capped, "step-cap")[0],
        capped.replace("t < n * n", "True")
    );
    let unmarked =
        "int main() {\r\n\tread();\r\n\twhile (go()) {\r\n\t\tb[r][c] = BODY;\r\n\t}\r\n}\r\n";
    let marked = unmarked.replace("\twhile", "\tb[1][1] = BODY;\r\n\twhile");
    assert!(variants(C, unmarked, "start-not-solid")[..2].contains(&marked));
}

#[test]
fn an_edit_that_could_only_pass_by_luck_is_not_the_first_choice() {
    let boards = variants(C, "int b[100][100];\n", "");
    let place = |size| {
        boards
            .iter()
            .position(|variant| variant.contains(size))
            .unwrap()
    };
    assert!(place("[102][102]") < place("[102][100]"));
    let inserts = variants(Python, "while go():\n    q.insert(0, head)\n", "");
    assert!(
        !inserts
            .iter()
            .any(|variant| variant.contains("insert(1, 1)"))
    );
}

#[test]
fn no_text_is_too_broken_to_look_for_edits_in() {
    let whole = [
        (Python, include_str!("../programs/snake.py")),
        (JavaScript, include_str!("../programs/snake.js")),
        (Java, include_str!("../programs/Main.java")),
        (Cpp, include_str!("../programs/snake.c")),
    ];
    for (language, text) in whole {
        let text = text.replace("now", "지금");
        for (end, _) in text.char_indices().step_by(211).skip(1) {
            let cut = &text[..end];
            assert!(!variants(language, cut, "").contains(&cut.to_owned()));
            let code = Code::new(cut, language).unwrap();
            assert!(
                print_removals(&code)
                    .iter()
                    .all(|removal| !removal.edits.is_empty())
            );
        }
    }
}

#[test]
fn debug_prints_go_with_the_loops_and_calls_that_only_serve_them() {
    for (language, noisy, quiet) in [
        (
            Python,
            "n = input('N: ')\nwhile go():\n    step()\n    for row in b:\n        print(row)  # look\nprint('t', t)\nprint(t)\n",
            "n = input()\nwhile go():\n    step()\nprint(t)\n",
        ),
        (Python, "print(f'time: {t}')\n", "print(t)\n"),
        (
            Cpp,
            "void show() {\n  cout << r << c;\n}\nint main() {\n  show();\n  cout << t << endl;\n}\n",
            "void show() {\n  cout << r << c;\n}\nint main() {\n  cout << t << endl;\n}\n",
        ),
        (
            C,
            "int main() {\n  printf(\"ans = %d\", t);\n}\n",
            "int main() {\n  printf(\"%d\\n\", t);\n}\n",
        ),
    ] {
        let found = print_removals(&Code::new(noisy, language).unwrap());
        let texts = Vec::from_iter(
            found
                .iter()
                .map(|removal| repair::edited(noisy, &removal.edits).unwrap()),
        );
        assert!(texts.contains(&quiet.to_owned()), "{texts:#?}");
    }
}

#[test]
fn a_compilers_errors_are_traced_to_their_variants() {
    let text = "#include <queue>\nint main() {\n  go();\n}\n";
    let combined = Combined::new(
        &source("a.cpp", text),
        &[text, &text.replace("go", "og"), text],
    );
    let line = 1 + combined
        .source
        .text
        .lines()
        .position(|line| line.contains("og"))
        .unwrap();
    let said = format!(
        "a.cpp:{line}:3: error: 'og' was not declared\na.cpp:5:3: note: suggested alternative"
    );
    assert_eq!(Vec::from_iter(combined.blamed(&said)), [1]);
}

#[test]
fn a_fixed_copy_is_saved_as_the_source_was() {
    let utf16 = |text: &str| {
        Vec::from_iter(
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        )
    };
    for (saved, wanted) in [
        // CP949, with a byte that is not.
        (
            b"# \xff\r\nx = 1 # \xb9\xec\r\n".to_vec(),
            b"# \xff\r\nx = 2 # \xb9\xec\r\n".to_vec(),
        ),
        ("\u{feff}x = 1 # 뱀".into(), "\u{feff}x = 2 # 뱀".into()),
        (utf16("x = 1 # 뱀\r\n"), utf16("x = 2 # 뱀\r\n")),
    ] {
        let saved = source("a.py", saved).saved;
        assert_eq!(saved.again(&saved.text.replace('1', "2")), wanted);
    }
}
