//! `--help`, the manual page and completions.

messages! {
    name() { en: "Name", ko: "이름" }
    usage() { en: "Usage", ko: "사용법" }
    commands() { en: "Commands", ko: "명령" }
    arguments() { en: "Arguments", ko: "인자" }
    options() { en: "Options", ko: "옵션" }
    help() { en: "Show help", ko: "도움말을 봅니다" }
    version() { en: "Show the version", ko: "버전을 봅니다" }
    lang() { en: "The language of messages: en or ko [default: the locale's]", ko: "메시지 언어: en 또는 ko [기본값: 로케일]" }

    baem() {
        en: "Solve, judge and replay Baekjoon problem 3190, \"Snake\"",
        ko: "백준 3190번 \"뱀\"을 풀고, 채점하고, 재생합니다",
    }
    baem_examples() {
        en: "Examples:
  baem game.in          Print the answer (`solve` is the default command)
  baem                  Paste a game, and get its answer
  baem judge Main.java  Find the smallest game that breaks a program
  baem replay game.in   Watch a game, second by second

Exit codes: 0 done; 1 the thing checked is wrong; 2 baem could not do the job.",
        ko: "예:
  baem game.in          답을 출력합니다(기본 명령은 `solve`)
  baem                  게임을 붙여 넣으면 답이 나옵니다
  baem judge Main.java  프로그램의 가장 작은 반례를 찾습니다
  baem replay game.in   게임을 1초씩 재생합니다

종료 코드: 0 완료, 1 검사한 대상이 틀림, 2 작업을 하지 못함.",
    }
    files() { en: "Files of games; none, or -, is standard input", ko: "게임이 든 파일. 없거나 -이면 표준 입력" }

    solve() { en: "Print each game's answer", ko: "각 게임의 답을 출력합니다" }
    solve_examples() {
        en: "Examples:\n  baem solve game.in\n  baem gen --seed 7 | baem solve --json",
        ko: "예:\n  baem solve game.in\n  baem gen --seed 7 | baem solve --json",
    }
    engine() {
        en: "The method: auto, links, deque or leap [default: auto]",
        ko: "풀이 방법: auto, links, deque, leap [기본값: auto]",
    }
    solve_json() {
        en: "Print an object a line: second, cause, row, col, length",
        ko: "한 줄에 JSON 객체 하나: second, cause, row, col, length",
    }

    judge() {
        en: "Find the smallest game that breaks a program, its mistake, the line and a fix",
        ko: "프로그램의 가장 작은 반례를 찾고 원인과 틀린 줄, 고치는 법을 알려 줍니다",
    }
    judge_examples() {
        en: "Examples:
  baem judge Main.java
  baem judge ann.py ben.cpp
  baem judge Main.java -o report.html
  baem judge -- pypy3 snake.py

This is not a sandbox: the program runs with your rights. Judge only code that you trust.",
        ko: "예:
  baem judge Main.java
  baem judge ann.py ben.cpp
  baem judge Main.java -o report.html
  baem judge -- pypy3 snake.py

샌드박스가 아닙니다. 프로그램은 사용자의 권한으로 실행되니 믿을 수 있는 코드만 채점하세요.",
    }
    sources() {
        en: "Solutions in C, C++, Java, Python, Rust or JavaScript, or folders of them",
        ko: "C, C++, Java, Python, Rust, JavaScript로 쓴 풀이, 또는 풀이가 든 폴더",
    }
    command() { en: "After --, a command to run in place of a source", ko: "-- 뒤에 소스 대신 실행할 명령" }
    time_limit() {
        en: "For each game [default: the online judge's, for the language]",
        ko: "게임 하나의 시간 제한 [기본값: 온라인 저지의 언어별 제한]",
    }
    memory_limit() {
        en: "Peak resident memory [default: the online judge's, for the language]",
        ko: "메모리 제한 [기본값: 온라인 저지의 언어별 제한]",
    }
    tests() {
        en: "First run this file's games, or those of the NAME.in files in this folder",
        ko: "이 파일의 게임이나 이 폴더의 NAME.in 파일을 먼저 실행합니다",
    }
    jobs() {
        en: "How many games run at once [default: one for each processor; 1 for a command]",
        ko: "동시에 실행할 게임 수 [기본값: CPU 수, 명령을 채점할 때는 1]",
    }
    save() { en: "Write the counterexample as an input file", ko: "반례를 입력 파일로 저장합니다" }
    fix() {
        en: "Write a mended copy of the source, if a fix is found",
        ko: "고치는 방법을 찾으면 고친 소스의 사본을 저장합니다",
    }
    reveal() {
        en: "How much the report shows. game: the verdict and the counterexample; line: also the mistake and its line; fix: also a fix [default: fix]",
        ko: "결과를 어디까지 보여 줄지 정합니다. game: 판정과 반례, line: 원인과 틀린 줄까지, fix: 수정안까지 [기본값: fix]",
    }
    judge_output() {
        en: "Also write the report as one page (.html); for several sources, the table and each report",
        ko: "채점 결과를 웹 페이지(.html) 하나로도 저장합니다. 소스가 여럿이면 표와 각각의 결과를 담습니다",
    }
    sanitize() {
        en: "Let AddressSanitizer and UBSan decide the verdict on C and C++",
        ko: "C와 C++ 소스를 AddressSanitizer와 UBSan을 켠 빌드로 판정합니다",
    }
    judge_json() {
        en: "Print an object a solution, with the keys verdict, mistakes, notes and others",
        ko: "풀이마다 JSON 객체 하나: verdict, mistakes, notes 등",
    }

    export() {
        en: "Write the judge's test set as NAME.in and NAME.out",
        ko: "채점용 테스트 케이스를 NAME.in과 NAME.out 파일로 내보냅니다",
    }
    export_examples() {
        en: "Example:\n  baem export tests && oj test -d tests -c ./a.out",
        ko: "예:\n  baem export tests && oj test -d tests -c ./a.out",
    }
    folder() { en: "A new or empty folder", ko: "새 폴더 또는 빈 폴더" }
    export_force() {
        en: "Write into a folder that has files; only baem's own are replaced",
        ko: "파일이 있는 폴더에도 씁니다. baem의 파일만 덮어씁니다",
    }

    completions() { en: "Print a completion script for a shell", ko: "셸 자동 완성 스크립트를 출력합니다" }
    completions_examples() {
        en: "Example:\n  source <(baem completions bash)",
        ko: "예:\n  source <(baem completions bash)",
    }
    shell() { en: "bash, zsh, fish, powershell or elvish", ko: "bash, zsh, fish, powershell, elvish 중 하나" }
    man() { en: "Print the manual page", ko: "매뉴얼 페이지를 출력합니다" }
    man_examples() { en: "Example:\n  baem man > baem.1 && man ./baem.1", ko: "예:\n  baem man > baem.1 && man ./baem.1" }

    file() { en: "A file of games; none, or -, is standard input", ko: "게임이 든 파일. 없거나 -이면 표준 입력" }
    text() { en: "The game itself, in place of a file", ko: "파일 대신 게임을 직접 적습니다" }
    game() { en: "Which of several games, from 1", ko: "게임이 여러 개일 때 몇 번째인지(1부터)" }
    mistake() {
        en: "Show the game beside what a program with this mistake plays, such as turn-early",
        ko: "이 실수를 한 프로그램의 진행을 나란히 보여 줍니다(예: turn-early)",
    }
    program() {
        en: "Run this source on the game, and show its own snake (Python) or its output beside it",
        ko: "이 소스를 실행해서 프로그램 속의 뱀(Python)이나 출력을 나란히 보여 줍니다",
    }
    force() { en: "Replace a file that exists", ko: "이미 있는 파일을 덮어씁니다" }

    trace() { en: "Print a game's board for each second", ko: "게임의 보드를 1초마다 출력합니다" }
    trace_examples() {
        en: "Examples:\n  baem trace game.in --from 10 --to 12\n  baem trace game.in --compact | diff - my-prints.txt",
        ko: "예:\n  baem trace game.in --from 10 --to 12\n  baem trace game.in --compact | diff - my-prints.txt",
    }
    trace_at() { en: "Only this second", ko: "이 초만 출력합니다" }
    from() { en: "Start at this second", ko: "이 초부터 출력합니다" }
    to() { en: "Stop after this second", ko: "이 초까지 출력합니다" }
    compact() { en: "Print a line a second: second, row, column, heading, length", ko: "1초에 한 줄: 초, 행, 열, 방향, 길이" }
    trace_json() {
        en: "Print an object a second: second, row, col, heading, length",
        ko: "1초에 JSON 객체 하나: second, row, col, heading, length",
    }

    replay() {
        en: "Watch a game in the terminal, or write it as a page or a picture",
        ko: "게임을 터미널에서 재생하거나, 웹 페이지나 그림으로 저장합니다",
    }
    replay_examples() {
        en: "Examples:\n  baem replay game.in --mistake tail-first\n  baem replay game.in -o game.html",
        ko: "예:\n  baem replay game.in --mistake tail-first\n  baem replay game.in -o game.html",
    }
    replay_at() { en: "Open at this second; a picture shows only it", ko: "이 초에서 시작합니다. 그림에는 이 초만 나옵니다" }
    output() { en: "Write a page (.html) or a picture (.svg)", ko: "웹 페이지(.html)나 그림(.svg)으로 저장합니다" }

    validate() {
        en: "Check files against the contest's exact format and limits",
        ko: "파일이 문제의 입력 형식과 제한을 정확히 지키는지 검사합니다",
    }
    clean() { en: "Print the game in the exact format", ko: "정확한 형식으로 정리해서 출력합니다" }

    generate() { en: "Write a game, the same one for the same options", ko: "게임을 만듭니다. 옵션이 같으면 결과도 같습니다" }
    seed() { en: "Picks the game [default: 0]", ko: "난수 시드 [기본값: 0]" }
    shape() { en: "The kind of game, from the lists below [default: roam]", ko: "게임의 모양(아래 목록) [기본값: roam]" }
    board() { en: "The size of the board [default: from the seed]", ko: "보드의 크기 [기본값: 시드에 따라]" }
    apples() { en: "The number of apples [default: from the seed]", ko: "사과의 개수 [기본값: 시드에 따라]" }
    turns() { en: "The number of turns [default: from the seed]", ko: "방향 변환 횟수 [기본값: 시드에 따라]" }
    size() {
        en: "For a huge shape, about the larger of K and L [default: 100000]",
        ko: "큰 게임 모양에서 K와 L 중 큰 쪽의 대략적인 값 [기본값: 100000]",
    }
    shapes() {
        en: "Contest shapes (within the contest's limits unless the options go past them):
  roam      a snake that avoids walls and itself for as long as it can
  coil      a hungry snake that turns tightly
  chase     a snake that follows its own tail
  glutton   a snake that eats on nearly every move
  marathon  long runs from wall to wall
  uniform   everything at random; the snake soon dies

Huge shapes:
  mower     sweeps a board that is a quarter apples
  laps      runs round the rim, 1000 seconds a turn
  stairs    a body made of one-cell steps
  comb      a body of many long teeth
  weave     crosses its old trail very many times
  wander    runs of every length, and apples off the path
  spiral    winds tight spirals, one after another
  skewer    passes a column full of apples again and again
  hilbert   fills the board with one crooked body
  plaid     crosses lanes that the tail has only just left
  darts     jumps at random between lines with apples on them",
        ko: "문제 크기의 모양(옵션으로 넘기지 않는 한 문제의 제한을 지킵니다):
  roam      벽과 몸을 최대한 피해 다니는 뱀
  coil      많이 먹고 좁게 도는 뱀
  chase     자기 꼬리를 쫓는 뱀
  glutton   거의 매초 사과를 먹는 뱀
  marathon  벽에서 벽까지 길게 달리는 뱀
  uniform   모두 무작위. 뱀이 금방 죽습니다

큰 게임 모양:
  mower     4분의 1이 사과인 보드를 한 줄씩 훑습니다
  laps      가장자리를 돕니다. 방향 변환마다 1000초
  stairs    한 칸짜리 계단으로 된 몸
  comb      긴 빗살이 많은 몸
  weave     지나온 길을 아주 여러 번 가로지릅니다
  wander    길고 짧은 직진, 길 밖의 사과
  spiral    촘촘한 나선을 연달아 그립니다
  skewer    사과가 가득한 열을 거듭 지나갑니다
  hilbert   구불구불한 몸으로 보드를 채웁니다
  plaid     꼬리가 막 떠난 길을 가로지릅니다
  darts     사과가 있는 줄 사이를 무작위로 건너뜁니다",
    }
}
