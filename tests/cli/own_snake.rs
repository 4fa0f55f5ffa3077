//! A real program's own snake, in a report and in the views.

use serde_json::{Value, json};

use crate::support::{Workspace, assert_has, judged, program, searched};

const GAME: &str = "7 4 1 3 2 5 4 5 4 3 4 4 D 7 D 10 L 12 L";

/// Each keeps its snake in another way. It is given `n`, `apples` and `turn`, and counts from 1.
const STYLES: [&str; 5] = [
    // A grid of times, and a length.
    "seen = [[-1] * (n + 2) for _ in range(n + 2)]
y = x = size = 1
t = d = seen[1][1] = 0
while True:
    t += 1
    y += [0, 1, 0, -1][d]
    x += [1, 0, -1, 0][d]
    if min(y, x) < 1 or max(y, x) > n or seen[y][x] >= max(t - size, 0):
        break
    seen[y][x] = t
    if (y, x) in apples:
        apples.remove((y, x))
        size += 1
    d = turn(t, d)
print(t)",
    // Objects, in a thread.
    "import threading
class Part:
    def __init__(self, across, down):
        self.across, self.down = across, down
class Snake:
    def __init__(self):
        self.parts, self.d, self.age = [Part(0, 0)], 0, 0
    def move(self):
        self.age += 1
        new = Part(self.parts[0].across + [1, 0, -1, 0][self.d], self.parts[0].down + [0, 1, 0, -1][self.d])
        if not (0 <= new.across < n and 0 <= new.down < n) or any(vars(p) == vars(new) for p in self.parts):
            return False
        self.parts.insert(0, new)
        if (new.down + 1, new.across + 1) in apples:
            apples.remove((new.down + 1, new.across + 1))
        else:
            self.parts.pop()
        self.d = turn(self.age, self.d)
        return True
def main():
    snake = Snake()
    while snake.move():
        pass
    print(snake.age)
threading.Thread(target=main).start()",
    // Recursion, and a body that is made anew each second.
    "def go(t, d, body):
    head = (body[-1][0] + [0, 1, 0, -1][d], body[-1][1] + [1, 0, -1, 0][d])
    if min(head) < 1 or max(head) > n or head in body:
        return t
    grows = head in apples
    apples.discard(head)
    return go(t + 1, turn(t, d), body[not grows:] + [head])
print(go(1, 0, [(1, 1)]))",
    // A grid of headings, with a walled edge.
    "grid = [[9] * (n + 2)] + [[9] + [None] * n + [9] for _ in range(n)] + [[9] * (n + 2)]
a = b = p = q = 1
t = d = grid[1][1] = 0
while True:
    t += 1
    grid[a][b] = d
    a, b = a + [0, 1, 0, -1][d], b + [1, 0, -1, 0][d]
    if grid[a][b] is not None:
        break
    grid[a][b] = d
    if (a, b) in apples:
        apples.remove((a, b))
    else:
        e, grid[p][q] = grid[p][q], None
        p, q = p + [0, 1, 0, -1][e], q + [1, 0, -1, 0][e]
    d = turn(t, d)
print(t)",
    // The whole path, and where the tail is in it.
    "path, tail, d = [[1, 1]], 0, 0
while True:
    head = [path[-1][0] + [0, 1, 0, -1][d], path[-1][1] + [1, 0, -1, 0][d]]
    if min(head) < 1 or max(head) > n or head in path[tail:]:
        exit(print(len(path)))
    path.append(head)
    if tuple(head) in apples:
        apples.remove(tuple(head))
    else:
        tail += 1
    d = turn(len(path) - 1, d)",
];

const READING: &str = "n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
turn = lambda t, d: (d + {'D': 1, 'L': 3}.get(turns.get(str(t)), 0)) % 4
";

fn trace(workspace: &Workspace, source: &str) -> Vec<Value> {
    workspace
        .piped(&format!("trace --json --program {source}"), GAME)
        .json_lines()
}

#[track_caller]
fn assert_snake_is_right(name: &str, source: &str) {
    assert_snake_is_right_in(&Workspace::with(name, source), name, source);
}

#[track_caller]
fn assert_snake_is_right_in(workspace: &Workspace, name: &str, source: &str) {
    let seconds = trace(workspace, name);
    assert_eq!(seconds.len(), 19);
    for second in seconds {
        let right =
            json!({ "row": second["row"], "col": second["col"], "length": second["length"] });
        assert_eq!(second["yours"], right, "{second}\n{source}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_right_programs_snake_is_the_right_one_however_it_is_kept() {
    for style in STYLES {
        assert_snake_is_right("a.py", &format!("{READING}{style}"));
    }
}

#[test]
#[ignore = "needs GCC, a JDK and Node"]
fn the_snake_is_read_in_every_language() {
    for name in ["snake.c", "snake.cpp", "Main.java", "snake.js"] {
        assert_snake_is_right(name, &program(name, &[]));
    }
}

#[test]
#[ignore = "needs GCC, a JDK and Node"]
fn the_snake_is_read_from_structs_and_objects() {
    for name in [
        "objects/ring.c",
        "objects/snake.cpp",
        "objects/Main.java",
        "objects/snake.js",
    ] {
        assert_snake_is_right(name, &program(name, &[]));
    }
}

#[test]
#[ignore = "needs clang with libc++"]
fn the_snake_is_read_with_the_compiler_that_macos_has() {
    for name in ["objects/ring.c", "objects/snake.cpp"] {
        let source = program(name, &[]);
        let workspace = Workspace::with(name, &source);
        workspace.replace_tool("gcc", r#"exec clang "$@""#);
        workspace.replace_tool("g++", r#"exec clang++ -stdlib=libc++ "$@""#);
        assert_snake_is_right_in(&workspace, name, &source);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_report_has_the_second_the_variable_and_the_line_and_marks_the_line_only_if_it_is_at_fault() {
    for (slips, (second, variable, line), lines) in [
        (
            &[("snake.popleft()", "pass")][..],
            (1, "snake", None),
            json!([]),
        ),
        (
            &[
                ("if now in", "if str(now) in"),
                ("1 <= c <= n", "0 <= c <= n"),
            ],
            (2, "r, c", Some(19)),
            json!([19]),
        ),
        (
            &[("1 <= r <= n", "1 <= r >= n")],
            (1, "r, c", Some(12)),
            json!([12]),
        ),
        (
            &[("(dc, -dr) if", "(-dc, dr) if")],
            (2, "r, c", Some(20)),
            json!([]),
        ),
    ] {
        let report = judged("snake.py", slips, "WA");
        assert_eq!(
            report["parting"],
            json!({ "second": second, "variable": variable, "line": line })
        );
        assert_eq!(report["lines"], lines);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_game_written_into_the_source_is_not_read_as_the_snake() {
    // Its heading's 1 and its row make a straight walk, as long as its answer.
    let source = "r, c, dr, dc, t = 1, 1, 0, 1, 0
while r <= 8:
    t += 1
    r, c = r + dr, c + dc
    if t == 1:
        dr, dc = 1, 0
print(t)
";
    let report = Workspace::with("a.py", source).baem("judge --json --no-search a.py");
    assert_eq!(report.verdict("WA")["parting"], Value::Null);
}

#[test]
#[ignore = "needs Python 3"]
fn neither_the_clock_nor_a_late_name_for_the_body_is_blamed() {
    let never_turns = "r, c, dr, dc, t = 0, 0, 0, 1, 0
while 0 <= r < n and 0 <= c < n:
    t += 1
    r += (dr, 0)[0]
    c += (dc, 0)[0]
print(t)
";
    let workspace = Workspace::with("a.py", format!("n = int(input())\n{never_turns}"));
    let report = workspace
        .baem("judge --json --no-search a.py")
        .verdict("WA");
    assert_eq!(report["parting"]["variable"], "r, c");

    let slips = [
        ("def play(", "def touch(alias):\n    pass\ndef play("),
        ("if now in turns:", "if now in turns and not touch(snake):"),
        ("apples.remove((r, c))", "apples.clear()"),
    ];
    let report = judged("snake.py", &slips, "WA");
    assert_eq!(report["parting"]["variable"], "snake");
}

#[test]
#[ignore = "needs Python 3"]
fn rows_that_are_one_list_are_not_blamed_on_the_turns() {
    let slips = [
        (
            "    dr, dc, now",
            "    b = [[0] * (n + 1)] * (n + 1)\n    b[1][1] = 1\n    dr, dc, now",
        ),
        ("(r, c) in snake", "b[r][c]"),
        (
            "        snake.append((r, c))",
            "        snake.append((r, c))\n        b[r][c] = 1",
        ),
        (
            "snake.popleft()",
            "y, x = snake.popleft()\n            b[y][x] = 0",
        ),
    ];
    let report = searched("snake.py", &slips, "WA");
    assert_eq!(
        (&report["mistakes"], &report["parting"]["variable"]),
        (&json!([]), &json!("b"))
    );
    assert_has(&report["fix"], "for _ in range(n + 1)]");
}

#[test]
#[ignore = "needs Python 3"]
fn the_command_in_a_report_shows_the_programs_snake() {
    let workspace = Workspace::with(
        "my 뱀.py",
        program("snake.py", &[("if now in", "if str(now) in")]),
    );
    let report = workspace.shell("baem judge --no-search 'my 뱀.py'").out;
    let command = report
        .rsplit_once("To replay the counterexample, run:\n")
        .unwrap()
        .1
        .trim_end();
    let shown = workspace.shell(&command.replace("replay", "trace")).ok();
    assert_has(
        &shown,
        "the head should move to (2,2). In your program, the head (`r, c`) moves to (1,3).\nThe fault is probably on line 19.",
    );
    workspace.shell(&format!("{command} -o a.html")).ok();
    assert_has(workspace.read("a.html"), "your program: prints 2");
}

#[test]
#[ignore = "needs Python 3"]
fn a_snake_that_runs_far_past_a_wall_is_not_said_to_hit_it() {
    let no_walls = [("not (1 <= r <= n and 1 <= c <= n)", "now > 40")];
    let workspace = Workspace::with("a.py", program("snake.py", &no_walls));
    let shown = workspace
        .piped("trace --program a.py", "3 1 1 2 1 1 L")
        .ok();
    assert_has(&shown, "your program: prints 41");
    assert_has(&shown, "head (-2,2)");
    assert!(!shown.contains("hit the wall at (-2,2)"), "{shown}");
}

#[test]
fn rust_shows_its_output_and_a_broken_source_its_error() {
    let workspace = Workspace::with("a.rs", "fn main() { println!(\"7\") }");
    assert!(
        trace(&workspace, "a.rs")
            .iter()
            .all(|second| second.get("yours") == Some(&Value::Null))
    );
    let shown = workspace.piped("trace --at 0 --program a.rs", GAME).ok();
    assert_has(
        shown,
        "The correct answer is 18, and your program prints 7.",
    );
    workspace.put("b.rs", "fn main(");
    workspace
        .piped("trace --program b.rs", GAME)
        .refuses("b.rs does not compile");
}
