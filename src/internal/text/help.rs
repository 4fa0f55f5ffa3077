//! `--help`, the manual page and completions.

messages! {
    name() { en: "Name", ko: "이름" }
    usage() { en: "Usage", ko: "사용법" }
    commands() { en: "Commands", ko: "명령" }
    arguments() { en: "Arguments", ko: "인자" }
    options() { en: "Options", ko: "옵션" }
    help() { en: "Show this help", ko: "도움말을 보여 줍니다" }
    version() { en: "Show the version", ko: "버전을 보여 줍니다" }
    lang() {
        en: "The language of messages: en or ko [default: your system's language]",
        ko: "메시지 언어: en 또는 ko [기본값: 시스템 언어]",
    }

    baem() {
        en: "Solve, judge and replay Baekjoon problem 3190, \"Snake\"",
        ko: "백준 3190번 \"뱀\"을 풀고, 채점하고, 재생합니다",
    }
    baem_examples() {
        en: "Examples:
  baem game.in          Print the correct answer (`solve` is the default command)
  baem                  Paste a game to get its correct answer
  baem judge Main.java  Judge your program, and find the smallest counterexample
  baem replay game.in   Replay a game, one second at a time

Exit codes:
  0  Success
  1  The program or file that baem checked is wrong
  2  baem could not do the job",
        ko: "예:
  baem game.in          정답을 출력합니다(기본 명령은 `solve`)
  baem                  게임을 붙여 넣으면 정답이 나옵니다
  baem judge Main.java  프로그램을 채점하고 가장 작은 반례를 찾습니다
  baem replay game.in   게임을 1초씩 재생합니다

종료 코드:
  0  성공
  1  검사한 프로그램이나 파일이 틀림
  2  baem이 작업을 하지 못함",
    }
    files() {
        en: "Files that contain games. With no file, or with -, baem reads standard input",
        ko: "게임이 든 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다",
    }

    solve() { en: "Print the correct answer for each game", ko: "각 게임의 정답을 출력합니다" }
    solve_examples() {
        en: "Examples:\n  baem solve game.in\n  baem gen --seed 7 | baem solve --json",
        ko: "예:\n  baem solve game.in\n  baem gen --seed 7 | baem solve --json",
    }
    engine() {
        en: "How to solve the game: auto, links, deque or leap [default: auto]",
        ko: "풀이 방법: auto, links, deque, leap [기본값: auto]",
    }
    solve_json() {
        en: "Print one JSON object for each game, with the keys second, cause, row, col and length",
        ko: "게임마다 JSON 객체(second, cause, row, col, length)를 하나씩 출력합니다",
    }

    judge() {
        en: "Judge your program, and find the smallest counterexample, the mistake, its line and a fix",
        ko: "프로그램을 채점하고 가장 작은 반례, 실수, 틀린 줄, 수정안을 찾습니다",
    }
    judge_examples() {
        en: "Examples:
  baem judge Main.java
  baem judge class -o grades.csv --pages handouts
  baem judge Main.java -o report.html
  baem judge -- pypy3 snake.py

baem is not a sandbox. A program that you judge can do anything that you can do on this computer.
Judge only programs that you trust.",
        ko: "예:
  baem judge Main.java
  baem judge class -o grades.csv --pages handouts
  baem judge Main.java -o report.html
  baem judge -- pypy3 snake.py

baem은 샌드박스가 아닙니다. 채점하는 프로그램은 사용자가 이 컴퓨터에서 할 수 있는 일을 모두 할 수 있습니다.
믿을 수 있는 프로그램만 채점하세요.",
    }
    sources() {
        en: "Source files in C, C++, Java, Python, Rust or JavaScript, Jupyter notebooks, or the folder of a class",
        ko: "C, C++, Java, Python, Rust, JavaScript 소스 파일, Jupyter 노트북, 또는 학급의 제출물이 든 폴더",
    }
    command() {
        en: "A command to judge instead of a source file. Write the command after --",
        ko: "소스 파일 대신 채점할 명령. -- 뒤에 적습니다",
    }
    time_limit() {
        en: "The time limit for each game [default: Baekjoon's limit for the language]",
        ko: "게임 하나의 시간 제한 [기본값: 백준의 언어별 제한]",
    }
    memory_limit() {
        en: "The most memory that your program may have in use [default: Baekjoon's limit for the language]",
        ko: "프로그램이 실제로 사용하는 메모리의 제한 [기본값: 백준의 언어별 제한]",
    }
    tests() {
        en: "Run your own tests first: the games in this file, or the NAME.in files in this folder",
        ko: "직접 만든 테스트 파일을 먼저 실행합니다. 파일 하나, 또는 NAME.in 파일이 든 폴더를 지정하세요",
    }
    jobs() {
        en: "How many games to run at the same time [default: one for each CPU, or 1 when judging a command]",
        ko: "동시에 실행할 게임 수 [기본값: CPU 수, 명령을 채점할 때는 1]",
    }
    save() { en: "Save the counterexample as an input file", ko: "반례를 입력 파일로 저장합니다" }
    fix() {
        en: "If baem finds a fix, save a fixed copy of the source file",
        ko: "수정안을 찾으면 고친 소스 파일의 사본을 저장합니다",
    }
    reveal() {
        en: "How much the report shows. game: the verdict and the counterexample; cause: also the mistake, with no \
             code; line: also the lines and the reasons; fix: also the edits [default: fix]",
        ko: "보여 줄 범위. game: 판정과 반례, cause: 실수까지(코드 제외), line: 틀린 줄과 이유까지, fix: 수정안까지 [기본값: fix]",
    }
    no_search() {
        en: "Do not search for a fix. The report comes sooner, but has fewer lines and reasons",
        ko: "수정안을 찾지 않습니다. 결과가 빨리 나오지만 틀린 줄과 이유는 덜 알려 줍니다",
    }
    judge_output() {
        en: "Also save the results as a web page (.html) or a grade sheet (.csv). Give -o twice to save both",
        ko: "채점 결과를 웹 페이지(.html)나 성적표(.csv)로도 저장합니다. 둘 다 저장하려면 -o를 두 번 씁니다",
    }
    pages() {
        en: "Also save a web page for each student in this folder, with only that student's reports",
        ko: "학생마다 그 학생의 결과만 담은 웹 페이지를 이 폴더에 저장합니다",
    }
    sanitize() {
        en: "For C and C++, judge with the memory check (AddressSanitizer and UBSan) on, so that its errors change \
             the verdict",
        ko: "C와 C++ 프로그램을 메모리 오류 검사(AddressSanitizer, UBSan)를 켜고 채점합니다. 발견한 오류는 판정에 반영됩니다",
    }
    judge_json() {
        en: "Print one JSON object for each program, with the keys verdict, mistakes, notes and others",
        ko: "프로그램마다 JSON 객체(verdict, mistakes, notes 등)를 하나씩 출력합니다",
    }

    export() {
        en: "Save baem's tests as NAME.in and NAME.out files",
        ko: "채점용 테스트 파일(NAME.in, NAME.out)을 저장합니다",
    }
    export_examples() {
        en: "Example:\n  baem export tests && oj test -d tests -c ./a.out",
        ko: "예:\n  baem export tests && oj test -d tests -c ./a.out",
    }
    folder() { en: "A new or empty folder", ko: "새 폴더 또는 빈 폴더" }
    export_force() {
        en: "Allow a folder that already has files. Only the files that baem writes are replaced",
        ko: "이미 파일이 있는 폴더에도 저장합니다. baem이 만드는 파일만 덮어씁니다",
    }

    completions() {
        en: "Print a script that lets your shell complete baem's commands",
        ko: "셸에서 baem 명령을 자동 완성하는 스크립트를 출력합니다",
    }
    completions_examples() {
        en: "Example:\n  source <(baem completions bash)",
        ko: "예:\n  source <(baem completions bash)",
    }
    shell() { en: "bash, zsh, fish, powershell or elvish", ko: "bash, zsh, fish, powershell, elvish 중 하나" }
    man() { en: "Print the manual page", ko: "매뉴얼 페이지를 출력합니다" }
    man_examples() { en: "Example:\n  baem man > baem.1 && man ./baem.1", ko: "예:\n  baem man > baem.1 && man ./baem.1" }

    file() {
        en: "A file that contains games. With no file, or with -, baem reads standard input",
        ko: "게임이 든 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다",
    }
    text() { en: "Give the game as text here, instead of in a file", ko: "파일 대신 게임을 직접 적습니다" }
    game() {
        en: "Which game to use if there are several. The first game is 1",
        ko: "게임이 여러 개일 때 몇 번째 게임을 볼지 정합니다. 첫 게임은 1입니다",
    }
    mistake() {
        en: "Show the correct game beside the game of a program with this mistake, such as turn-early",
        ko: "올바른 게임과 이 실수를 한 프로그램의 게임을 나란히 보여 줍니다(예: turn-early)",
    }
    program() {
        en: "Run this source file on the game, and show its snake (Python only) or its output beside the correct game",
        ko: "이 소스 파일을 실행해서, 그 프로그램의 뱀(Python만 가능)이나 출력을 올바른 게임과 나란히 보여 줍니다",
    }
    force() { en: "Replace the file if it already exists", ko: "파일이 이미 있으면 덮어씁니다" }

    trace() { en: "Print the board at each second of a game", ko: "게임의 보드를 1초마다 출력합니다" }
    trace_examples() {
        en: "Examples:\n  baem trace game.in --from 10 --to 12\n  baem trace game.in --compact | diff - my-prints.txt",
        ko: "예:\n  baem trace game.in --from 10 --to 12\n  baem trace game.in --compact | diff - my-prints.txt",
    }
    trace_at() { en: "Print only this second", ko: "지정한 초의 보드만 출력합니다" }
    from() { en: "Start at this second", ko: "지정한 초부터 출력합니다" }
    to() { en: "Stop after this second", ko: "지정한 초까지 출력합니다" }
    compact() {
        en: "Print one line for each second: second, row, column, direction, length",
        ko: "1초마다 한 줄씩 출력합니다: 초, 행, 열, 방향, 길이",
    }
    trace_json() {
        en: "Print one JSON object for each second, with the keys second, row, col, heading and length",
        ko: "1초마다 JSON 객체(second, row, col, heading, length)를 하나씩 출력합니다",
    }

    replay() {
        en: "Replay a game in the terminal, or save it as a web page or a picture",
        ko: "게임을 터미널에서 재생하거나, 웹 페이지나 그림으로 저장합니다",
    }
    replay_examples() {
        en: "Examples:\n  baem replay game.in --mistake tail-first\n  baem replay game.in -o game.html",
        ko: "예:\n  baem replay game.in --mistake tail-first\n  baem replay game.in -o game.html",
    }
    replay_at() {
        en: "Start at this second. A picture shows only this second",
        ko: "지정한 초에서 시작합니다. 그림에는 그 초의 모습만 나옵니다",
    }
    output() { en: "Save a web page (.html) or a picture (.svg)", ko: "웹 페이지(.html)나 그림(.svg)으로 저장합니다" }

    validate() {
        en: "Check that files follow the problem's exact input format and limits",
        ko: "파일이 문제의 입력 형식과 제한을 정확히 지키는지 검사합니다",
    }
    clean() {
        en: "Print the game in the problem's exact input format",
        ko: "게임을 문제의 입력 형식에 정확히 맞춰서 출력합니다",
    }

    generate() {
        en: "Generate a game. The same options always give the same game",
        ko: "게임을 만듭니다. 옵션이 같으면 항상 같은 게임이 나옵니다",
    }
    seed() {
        en: "The random seed. Change it to get another game [default: 0]",
        ko: "난수 시드. 값을 바꾸면 다른 게임이 나옵니다 [기본값: 0]",
    }
    shape() { en: "The kind of game, from the lists below [default: roam]", ko: "게임의 모양(아래 목록) [기본값: roam]" }
    board() {
        en: "The size of the board [default: chosen by the seed]",
        ko: "보드의 크기 [기본값: 시드에 따라 정해짐]",
    }
    apples() {
        en: "The number of apples [default: chosen by the seed]",
        ko: "사과의 개수 [기본값: 시드에 따라 정해짐]",
    }
    turns() {
        en: "The number of turns [default: chosen by the seed]",
        ko: "방향 변환 횟수 [기본값: 시드에 따라 정해짐]",
    }
    size() {
        en: "For a huge shape, roughly the number of apples or of turns, whichever is larger [default: 100000]",
        ko: "큰 게임 모양에서 사과 개수와 방향 변환 횟수 중 큰 쪽의 대략적인 값 [기본값: 100000]",
    }
    shapes() {
        en: "Normal shapes (within the problem's limits, unless your options are larger):
  roam      a snake that avoids walls and itself for as long as it can
  coil      a snake that eats a lot and makes tight turns
  chase     a snake that follows its own tail
  glutton   a snake that eats on nearly every move
  marathon  a snake that goes straight from wall to wall
  uniform   everything is random, so the snake dies early

Huge shapes:
  mower     the snake goes line by line over a board with apples on a quarter of its cells
  laps      the snake goes around the edge, and turns every 1000 seconds
  stairs    the body looks like stairs with one-cell steps
  comb      the body looks like a comb with many long teeth
  weave     the snake crosses its old path very many times
  wander    the snake goes straight for short and long times, with apples off its path
  spiral    the snake makes tight spirals, one after another
  skewer    the snake passes a column full of apples again and again
  hilbert   the body fills the board, with many bends
  plaid     the snake crosses lines that its tail has just left
  darts     the snake moves at random between lines that have apples",
        ko: "보통 게임 모양(옵션에 더 큰 값을 주지 않으면 문제의 제한을 지킵니다):
  roam      벽과 몸을 최대한 피해 다니는 뱀
  coil      사과를 많이 먹고 좁게 회전하는 뱀
  chase     자기 꼬리를 쫓는 뱀
  glutton   거의 매초 사과를 먹는 뱀
  marathon  벽에서 벽까지 길게 달리는 뱀
  uniform   모두 무작위. 뱀이 금방 죽습니다

큰 게임 모양:
  mower     4분의 1이 사과인 보드를 한 줄씩 훑습니다
  laps      가장자리를 따라가며 1000초마다 회전합니다
  stairs    몸이 한 칸짜리 계단 모양입니다
  comb      몸이 긴 빗살이 많은 빗 모양입니다
  weave     지나온 길을 아주 여러 번 가로지릅니다
  wander    길고 짧은 직진을 섞어서 하고, 길 밖에 사과가 있습니다
  spiral    촘촘한 나선을 연달아 그립니다
  skewer    사과가 가득한 열을 거듭 지나갑니다
  hilbert   구불구불한 몸으로 보드를 채웁니다
  plaid     꼬리가 막 떠난 길을 가로지릅니다
  darts     사과가 있는 줄 사이를 무작위로 건너뜁니다",
    }
}
