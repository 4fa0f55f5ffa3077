//! Which edits are offered, how soon, and that each keeps the user's formatting.

use std::collections::BTreeSet;

use baem::internal::contest::Language::{self, C, Cpp, Java, JavaScript, Python};
use baem::internal::debug_prints::print_removals;
use baem::internal::mistakes::Mistake;
use baem::internal::repair::{self, Candidate, Combined, Hints, RULES};
use baem::internal::source::edit::apply;
use baem::internal::source::syntax::Code;
use baem::internal::text::Locale;

use crate::sources::source;

pub fn variants(language: Language, text: &str, mistake: &'static str) -> Vec<String> {
    let code = Code::editable(text, language).unwrap();
    let leads = Hints {
        mistakes: vec![mistake],
        ..Hints::default()
    };
    let edited = |ranked: repair::Ranked| apply(text, &ranked.candidate.edits);
    repair::candidates(&code, &leads)
        .into_iter()
        .map(edited)
        .collect()
}

/// A rule, a language, some wrong code, and a replacement that the rule must offer for it. C and Java
/// statements are put into a function.
#[rustfmt::skip]
const SLIPS: &[(&str, Language, &str, &str, &str)] = &[
    ("assignment", C, "b[r][c] == 1;", "==", "="),
    ("assignment", JavaScript, "if (t = x) go();", "=", "=="),
    ("body-test", Python, "while go():\n if r < 0 or c < 0: break\n b[r][c] = 1\n", "c < 0", "c < 0 or b[r][c] == 1"),
    ("brackets", Python, "q = deque([(1, 1)])\n", "(1, 1)", "[1, 1]"),
    ("cleared-tail", Python, "b[r][c] = 1\ny, x = q.popleft()\n", "()\n", "()\nb[y][x] = 0\n"),
    ("comparison", Python, "if r >= n:\n    go()\n", ">=", "<="),
    ("text", JavaScript, "const l = lines[2];\n", "lines[2]", "Number(lines[2])"),
    ("text", Python, "turns[t] = c\n", "[t]", "[int(t)]"),
    ("text-key", Python, "t += 1\nif t in m: go(m[t])\n", "t in m: go(m[t]", "str(t) in m: go(m[str(t)]"),
    ("copied-statement", Python, "if apple:\n    eat()\nelse:\n    mark()\n", "eat()\n", "eat()\n    mark()\n"),
    ("corrected-first-cell", Python, "q.append((0, 1))\n", "0, 1", "1, 1"),
    ("deleted-statement", Python, "go()\nt = 0\n", "t = 0\n", ""),
    ("dropped-cap", Python, "while go():\n    if t > 100:\n        break\n    t += 1\n", "    if t > 100:\n        break\n", ""),
    ("dropped-slice", Python, "if h in q[:-1]:\n    go()\n", "[:-1]", ""),
    ("dropped-term", C, "if (t && hit) go();", "t && ", ""),
    ("eaten-apple", Python, "if h in apples:\n\tgrow()\n", "grow()\n", "grow()\n\tapples.remove(h)\n"),
    ("elapsed-time", Python, "for x in xs:\n    for _ in range(x):\n        t += 1\n        f(t)\n", "(x)", "(x - t)"),
    ("else-if", C, "if (d == 0) d = 1;\n  if (d == 1) d = 2;", "if (d == 1)", "else if (d == 1)"),
    ("else-if", Python, "if a:\n    eat()\nelif b:\n    turn()\n", "elif", "if"),
    ("endless-loop", C, "while (t < n) { if (go()) break; }", "t < n", "1"),
    ("exchanged-pair", Python, "b[r][c] = 2\n", "[r][c]", "[c][r]"),
    ("exchanged-results", Java, "d += left ? 1 : 3;", "1 : 3", "3 : 1"),
    ("first-cell", Python, "while go():\n    q.append((r, c))\n", "while", "q.append((1, 1))\nwhile"),
    ("guard", Cpp, "if (q.front().first == t) go();", "(q.", "(!q.empty() && q."),
    ("guard", Python, "if t == q[0][0]:\n    go()\n", "if ", "if q and "),
    ("heading-table", C, "int dr[4] = {1, -1, 0, 0};", "1, -1", "-1, 1"),
    ("precedence", C, "d = d-1%4;", "d-1%4", "(d + 3) % 4"),
    ("near-walls", C, "if (r < 0 || r >= n || c >= n) go();", "(r", "(c < 0 || r"),
    ("heading-wrap", Java, "d = Math.abs(d - 1) % 4;", "Math.abs(d - 1)", "(d + 3)"),
    ("heading-wrap", Python, "d -= 1\n", "d -= 1", "d = (d - 1) % 4"),
    ("percent-c", C, "scanf(\"%d%c\", &x, &c);", "%d%c", "%d %c"),
    ("equals", Java, "if (side == \"D\") go();", " == \"D\"", ".equals(\"D\")"),
    ("includes", JavaScript, "q.includes([r, c]);\n", "includes([r, c]", "some((cell) => cell[0] === r && cell[1] === c"),
    ("split-into-lines", JavaScript, "text.split(\"\\r\\n\");\n", "\\r", ""),
    ("deep-recursion", Python, "import sys\ndef go():\n    go()\n", "def", "sys.setrecursionlimit(10**6)\ndef"),
    ("larger-array", C, "int b[100][100];", "[100][", "[102]["),
    ("last-turn", Python, "for _ in range(l):\n    q.append(input())\n", "())\n", "())\nq.append((10**9, 'D'))\n"),
    ("letter", C, "if (side == 'R') go();", "'R'", "'D'"),
    ("method", Java, "t = q.peekLast();", "peek", "poll"),
    ("method", Python, "q.pop()\n", "pop", "popleft"),
    ("missing-break", C, "switch (d) { case 0: c++; case 1: r++; break; }", "c++;", "c++; break;"),
    ("missing-call", Python, "def solve():\n    go()\n", "go()\n", "go()\nsolve()\n"),
    ("missing-global", Python, "d = 0\ndef turn():\n  d += 1\n", "  d +=", "  global d\n  d +="),
    ("missing-return", Cpp, "if (t) return t;\n  go(t + 1);", "  go(", "  return go("),
    ("moved-statement", Python, "if go:\n    turn()\n    t += 1\n", "    t +=", "t +="),
    ("name", Java, "y += dx[d];\n  x += dy[d];", "y += dx", "y += dy"),
    ("name-for-number", Python, "if i < 1 and l:\n    go()\n", "< 1", "< l"),
    ("near-walls", Python, "if r >= n or c >= n:\n    go()\n", "if", "if r < 0 or c < 0 or"),
    ("number", C, "t = 1;", "1", "0"),
    ("off-by-one", Python, "b[r][c] = 2\nt = t + 2\n", "[r][c]", "[r - 1][c - 1]"),
    ("operator", C, "if (a && b) go();", "&&", "||"),
    ("raised-cap", Python, "turns.append(['100', 'x'])\n", "100", "1000000000"),
    ("raised-cap", Python, "turns.append([100, 'x'])\n", "100", "10**9"),
    ("shared-rows", Python, "b = [[0] * (n + 1)] * (n + 1)\n", "] * (n + 1)\n", " for _ in range(n + 1)]\n"),
    ("shared-rows", Python, "b = [[1] + row] * n\n", "] * n", " for _ in range(n)]"),
    ("both-comparisons", Python, "if 0 <= r <= n and 0 <= c <= n: go()\n", "r <= n and 0 <= c <= n", "r < n and 0 <= c < n"),
    ("both-numbers", C, "int r = 0, c = 0;", "0, c = 0", "1, c = 1"),
    ("contains", Java, "List<int[]> q; if (q.contains(h)) go();", "contains(h)", "stream().anyMatch(part -> java.util.Arrays.equals(part, h))"),
    ("contains", Java, "Set<int[]> q; q.contains(new int[]{r, c});", "int[]> q; q.contains(new int[]{r, c}", "java.util.List<Integer>> q; q.contains(java.util.Arrays.asList(r, c)"),
    ("deleted-statement", Python, "if a:\n    go()\nelse:\n    t = 0\n", "else:\n    t = 0\n", ""),
    ("eaten-apple", C, "if (b[r][c] == 1) t++;", "t++;", "{ t++; b[r][c] = 0; }"),
    ("eaten-apple", Cpp, "if (b[r][c].apple) {\n    t++;\n  }", "t++;\n", "t++;\n    b[r][c].apple = 0;\n"),
    ("eaten-apple", Python, "if b[r][c] != 1:\n    q.pop()  # tail\n", "tail\n", "tail\nelse:\n    b[r][c] = 0\n"),
    ("eaten-apple", Python, "if h not in a:\n    q.pop()\nelse:\n    k += 1\n", "k += 1\n", "k += 1\n    a.remove(h)\n"),
    ("equals", Java, "Integer t; if (q.peek() != t) go();", "q.peek() != t", "!q.peek().equals(t)"),
    ("filled-rows", JavaScript, "b = Array(n).fill([]);\n", "Array(n).fill([]", "Array.from({ length: n }, () => []"),
    ("float", Python, "range(1, 1e4)\n", "1e4", "10001"),
    ("hidden-global", Cpp, "}\nint n;\nvoid go() {\n  int n = 0;", "int n = 0", "n = 0"),
    ("includes", JavaScript, "s.add(h); s.has([r, c]);\n", "h); s.has([r, c]", "h.join()); s.has([r, c].join()"),
    ("inner-break", C, "while (t) for (;;) break;", "break", "return"),
    ("is", Python, "if t is x: go()\n", " is ", " == "),
    ("extra-iteration", Python, "for i in range(l):\n    x, c = input().split()\n    while t < x: go()\n", "l):\n    x, c = input().split()", "l + 1):\n    x, c = input().split() if i < l else (10**9, 'D')"),
    ("extra-iteration", Cpp, "for (; i < l; i++) { cin >> x >> c; while (t < x) t++; }", "< l; i++) { cin >> x >> c;", "<= l; i++) { if (i < l) cin >> x >> c; else x = 1000000000;"),
    ("missing-equals", Java, "Set<P> s; s.contains(p); } class P { int r, c; } void more() {", "c; }", "c;\n @Override public boolean equals(Object o) { return o instanceof P && ((P) o).r == r && ((P) o).c == c; }\n @Override public int hashCode() { return r * 1000 + c; } }"),
    ("negative-remainder", C, "d = (d - 1) % 4;", "- 1", "+ 3"),
    ("negative-remainder", JavaScript, "d = (d + turn) % 4;\n", "turn", "turn + 4"),
    ("repeated-loop", Python, "while a:\n  t += 1\n  move()\n  eat()\nwhile b:\n  t += 1\n  move()\n  end()\n", "  end", "  eat()\n  end"),
    ("reset", C, "while (t) {\n    int i = 0;\n    i++;\n  }", "while (t) {\n    int i = 0;", "int i = 0;\n  while (t) {"),
    ("reversed-pair", Python, "a.add(tuple(input().split()))\n", "))\n", ")[::-1])\n"),
    ("rotation", Python, "r, c = -c, r\n", "-c, r", "c, -r"),
    ("split-at-space", Python, "x, c = read().split(' ')\n", "' '", ""),
    ("strict-test", JavaScript, "if (t === x) go();\n", "===", "=="),
    ("uninitialised", C, "int b[9][9];", "];", "] = {0};"),
    ("unused-lookup", JavaScript, "apples.has(h);\n", "has", "delete"),
    ("used-item", Python, "while go():\n    x, c = q[0]\n", "[0]", ".pop(0)"),
    ("writer", Java, "BufferedWriter w; w.write(t);", "(t)", "(String.valueOf(t))"),
    ("writer", Java, "BufferedWriter w; w.write(t);", "(t);", "(t); w.flush();"),
    ("wrong-end", Cpp, "q.push_back(h); b = q.back(); q.pop_back();", "q.back(); q.pop_back", "q.front(); q.pop_front"),
    ("wrong-end", Java, "q.addFirst(h); q.remove(0);", "remove(0)", "remove(q.size() - 1)"),
    ("zero-count", JavaScript, "let k = 0; if (!k) k = +line;\n", "0; if (!k)", "null; if (k == null)"),
    ("used-turn", Python, "if t == xs[i]:\n    turn()\n", "turn()\n", "turn()\n    i += 1\n"),
];

#[test]
fn every_rule_offers_its_edits_and_ranking_keeps_them() {
    for rule in RULES {
        let slips = Vec::from_iter(SLIPS.iter().filter(|slip| slip.0 == rule.name));
        assert!(!slips.is_empty(), "the rule {} has no row", rule.name);
        for &(_, language, code, from, to) in slips {
            let wrong = match language {
                C | Cpp => {
                    format!("int go(int t) {{\n  {code}\n}}\nint main() {{ return go(n); }}\n")
                }
                Java => format!("class Main {{ void main() {{\n  {code}\n}} }}\n"),
                _ => code.to_owned(),
            };
            let fixed = wrong.replacen(from, to, 1);
            let offered = (rule.candidates)(&Code::editable(&wrong, language).unwrap());
            let offer = offered
                .iter()
                .find(|candidate| apply(&wrong, &candidate.edits) == fixed);
            assert!(fixed != wrong && offer.is_some(), "{}:\n{fixed}", rule.name);
            assert!(
                !rule.is_trap || offer.unwrap().reason.is_some(),
                "{}",
                rule.name
            );
            assert!(variants(language, &wrong, "").contains(&fixed), "{fixed}");
        }
    }
    assert!(
        SLIPS
            .iter()
            .all(|slip| RULES.iter().any(|rule| rule.name == slip.0))
    );
}

fn offers(rule: &str, language: Language, text: &str) -> Vec<Candidate> {
    let rule = RULES.iter().find(|known| known.name == rule).unwrap();
    (rule.candidates)(&Code::editable(text, language).unwrap())
}

#[test]
fn deep_recursion_is_blamed_on_a_line_only_if_one_function_calls_itself() {
    let line = |text: &str| offers("deep-recursion", Python, text)[0].line;
    let (go, read) = ("def go():\n    go()\n", "def read():\n    read()\n");
    let wrapper = "def pop():\n    q.pop()\n";
    assert_eq!(line(&format!("{wrapper}{go}")), Some(4));
    assert_eq!(line(&format!("{read}{go}")), None);
}

#[test]
fn the_reason_for_a_first_cell_names_the_whole_container() {
    let text = "while go():\n    self.board[r][c] = 2\n    self.body.append((r, c))\n";
    let reasons = offers("first-cell", Python, text)
        .into_iter()
        .map(|offer| offer.reason.unwrap().localize(Locale::En));
    let names =
        BTreeSet::from_iter(reasons.map(|reason| reason.split('`').nth(1).unwrap().to_owned()));
    assert_eq!(Vec::from_iter(names), ["self.board", "self.body"]);
}

#[test]
fn every_mistake_that_a_rule_is_for_exists() {
    let mut ids = RULES.iter().flat_map(|rule| rule.mistakes);
    assert_eq!(ids.find(|id| Mistake::named(id).is_none()), None);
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
fn the_first_cell_is_marked_next_to_the_making_of_the_snake() {
    let unmarked = "q = [(0, 0)]\nt = 0\nwhile go():\n    q.append((r, c))\n    b[r][c] = 2\n";
    let marked = unmarked.replace("t = 0", "b[0][0] = 2\nt = 0");
    let offered = variants(Python, unmarked, "start-not-solid");
    assert_eq!(
        offered.iter().find(|text| text.contains("b[0][0]")),
        Some(&marked)
    );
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
fn code_that_is_cut_short_still_gets_its_edits_and_loses_its_prints() {
    for (language, opening, text) in [
        (
            Python,
            "if a >= b: print('x', a)\nprint(b)\n",
            include_str!("../programs/snake.py"),
        ),
        (
            JavaScript,
            "if (a >= b) console.log('x', a);\nconsole.log(b);\n",
            include_str!("../programs/snake.js"),
        ),
        (
            Java,
            "class A { void main() { if (a >= b) System.out.print(\"x\" + a); System.out.print(b); } }\n",
            include_str!("../programs/Main.java"),
        ),
        (
            Cpp,
            "void run() { if (a >= b) printf(\"x%d\", a); cout << b; }\n",
            include_str!("../programs/snake.c"),
        ),
    ] {
        let text = text.replace("now", "지금");
        for (end, _) in text.char_indices().step_by(211).skip(1) {
            let cut = format!("{opening}{}", &text[..end]);
            assert!(
                variants(language, &cut, "").contains(&cut.replacen(">=", ">", 1)),
                "{cut}"
            );
            let removals = print_removals(&Code::editable(&cut, language).unwrap());
            let mut quiet = removals.iter().map(|removal| apply(&cut, &removal.edits));
            assert!(quiet.any(|quiet| !quiet.contains("a >= b")), "{cut}");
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
        let found = print_removals(&Code::editable(noisy, language).unwrap());
        let texts = Vec::from_iter(found.iter().map(|removal| apply(noisy, &removal.edits)));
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
