//! The judge's verdicts and reports. The Korean verdicts are the online judge's own.

messages! {
    accepted() { en: "Accepted", ko: "맞았습니다" }
    wrong_answer() { en: "Wrong answer", ko: "틀렸습니다" }
    time_limit() { en: "Time limit exceeded", ko: "시간 초과" }
    memory_limit() { en: "Memory limit exceeded", ko: "메모리 초과" }
    output_limit() { en: "Output limit exceeded", ko: "출력 초과" }
    runtime_error() { en: "Runtime error", ko: "런타임 에러" }
    compile_error() { en: "Compile error", ko: "컴파일 에러" }

    building() { en: "Building", ko: "컴파일 중" }
    running() { en: "Judging", ko: "채점 중" }
    shrinking() { en: "Shrinking the game", ko: "반례 줄이는 중" }
    naming() { en: "Naming the mistake", ko: "원인 찾는 중" }
    studying() { en: "Playing the other games", ko: "나머지 테스트 케이스 실행 중" }
    tracing() { en: "Watching its variables", ko: "변수 살펴보는 중" }
    searching() { en: "Looking for a fix", ko: "고치는 법 찾는 중" }
    checking_fix() { en: "Checking a fix", ko: "고친 코드 채점 중" }
    checking() { en: "Checking for hidden faults", ko: "숨은 오류 검사 중" }

    all_right(games) { en: "right on all {games} games.", ko: "테스트 케이스 {games}개를 모두 통과했습니다." }
    usage(seconds, megabytes, time_limit, memory_limit) {
        en: "The heaviest took at most {seconds} s of {time_limit} s, and {megabytes} MB of {memory_limit} MB.",
        ko: "가장 무거운 테스트 케이스에서도 {seconds}초(제한 {time_limit}초), {megabytes} MB(제한 {memory_limit} MB)를 넘지 않았습니다.",
    }
    expected_and_got(expected, got) {
        en: "expected {expected}, got {got}, on the game below.",
        ko: "아래 반례에서 정답은 {expected}, 출력은 {got}입니다.",
    }
    got_nothing(expected) {
        en: "expected {expected}, got no output, on the game below.",
        ko: "아래 반례의 정답은 {expected}인데 아무것도 출력하지 않았습니다.",
    }
    expected(expected) { en: "expected {expected} on the game below.", ko: "아래 반례의 정답은 {expected}입니다." }
    still_running(seconds, expected) {
        en: "still running after {seconds} s on the game below, whose answer is {expected}.",
        ko: "아래 반례에서 {seconds}초가 지나도 끝나지 않았습니다. 정답은 {expected}입니다.",
    }
    too_much_memory(megabytes, expected) {
        en: "more than {megabytes} MB on the game below, whose answer is {expected}.",
        ko: "아래 반례에서 {megabytes} MB보다 많이 썼습니다. 정답은 {expected}입니다.",
    }
    endless_output(expected) {
        en: "far too much printed on the game below, whose answer is {expected}.",
        ko: "아래 반례에서 출력이 너무 많습니다. 정답은 {expected}입니다.",
    }
    more_lines(count) {
        en: "… and {count} more lines; `--save FILE` writes them all",
        ko: "… 그 밖에 {count}줄. `--save FILE`로 전체를 저장할 수 있습니다",
    }
    it_printed(output) { en: "Your program printed:\n{output}", ko: "프로그램의 출력:\n{output}" }
    likely_mistake() { en: "Likely mistake", ko: "예상 원인" }
    fix() { en: "Fix", ko: "고치는 법" }
    agreed_with_one(games) {
        en: "Your program agreed with that mistake on all {games} games tried.",
        ko: "실행한 테스트 케이스 {games}개 모두에서 이 실수를 했을 때와 결과가 같았습니다.",
    }
    agreed_with_several(games) {
        en: "Your program agreed with those mistakes on all {games} games tried.",
        ko: "실행한 테스트 케이스 {games}개 모두에서 이 실수들을 했을 때와 결과가 같았습니다.",
    }
    see_it(command) { en: "See it:\n    {command}", ko: "재생해 보기:\n    {command}" }
    counterexample(game) { en: "The game:\n{game}", ko: "반례:\n{game}" }
    right_ending(second, event) {
        en: "Played rightly, it ends in second {second}: the snake has {event}.",
        ko: "올바르게 진행하면 {second}초에 끝납니다({event}).",
    }
    checked_fix() { en: "Checked fix", ko: "검증한 수정" }
    fix_passes(used, unseen) {
        en: "with this change it passes all {used} games, and {unseen} more that the search never used.",
        ko: "이렇게 고치면 테스트 케이스 {used}개와, 찾을 때 쓰지 않은 {unseen}개를 모두 통과합니다.",
    }
    more_changes(count) {
        en: "… and {count} more lines; `--fix FILE` writes the whole copy",
        ko: "… 그 밖에 {count}줄. `--fix FILE`로 고친 사본 전체를 저장할 수 있습니다",
    }
    no_copy_written() { en: "There is no fix, so no copy was written.", ko: "고치는 방법을 찾지 못해서 사본을 저장하지 않았습니다." }

    compiler_said(message) { en: "The compiler said:\n{message}", ko: "컴파일러 메시지:\n{message}" }
    compiler_overran(seconds, megabytes) {
        en: "The compiler needed more than {seconds} s or {megabytes} MB.",
        ko: "컴파일이 {seconds}초 또는 {megabytes} MB 안에 끝나지 않았습니다.",
    }
    varies(game, one, other) {
        en: "Its answer varies from run to run: on the game {game} it {one} in one run, and {other} in another. \
             The usual causes are the order of a set or hash map, a variable with no value yet, and an index outside its array.",
        ko: "실행할 때마다 결과가 달라집니다. 테스트 케이스 {game}에서 한 번은 \"{one}\", 한 번은 \"{other}\"입니다. \
             set이나 해시 맵의 순서에 의존하거나, 초기화하지 않은 변수를 읽거나, 배열 밖을 읽을 때 흔히 생깁니다.",
    }
    unrepeated(game, result) {
        en: "It did fail once, and not again: on the game {game} it {result}. Either its answer varies, as with a variable \
             that has no value yet, or runs that go on at once share a file, which `--jobs 1` rules out.",
        ko: "한 번 실패했지만 다시 나타나지는 않았습니다. 테스트 케이스 {game}의 그때 결과는 \"{result}\"입니다. 초기화하지 않은 변수 등으로 결과가 \
             달라지거나, 동시에 실행된 프로그램끼리 같은 파일을 쓰는 것입니다. `--jobs 1`로 구별할 수 있습니다.",
    }
    exit_code(code) { en: "It ended with exit code {code}.", ko: "비정상 종료했습니다(종료 코드 {code})." }
    killed_by(signal) { en: "It was killed by signal {signal}.", ko: "{signal} 시그널을 받고 강제 종료되었습니다." }
    standard_error(errors) { en: "Its standard error:\n{errors}", ko: "표준 오류:\n{errors}" }
    also_fails(game, verdict) {
        en: "Another game, {game}, got: {verdict}.",
        ko: "다른 테스트 케이스 {game}의 결과: {verdict}.",
    }
    debug_print(line) {
        en: "Line {line} prints more than the answer, and the online judge counts all of the output.",
        ko: "{line}번째 줄에서 답이 아닌 내용을 출력합니다. 온라인 저지는 출력 전체를 답으로 봅니다.",
    }
    debug_prints(lines) {
        en: "Lines {lines} print more than the answer, and the online judge counts all of the output.",
        ko: "{lines}번째 줄에서 답이 아닌 내용을 출력합니다. 온라인 저지는 출력 전체를 답으로 봅니다.",
    }
    prompt(line) {
        en: "Line {line} prints a prompt, which the online judge counts as output",
        ko: "{line}번째 줄에서 입력 안내 문구를 출력합니다. 온라인 저지는 이것도 답으로 봅니다",
    }
    right_when_quiet(games) {
        en: "Its logic is right: without that text it passes all {games} games.",
        ko: "로직은 맞습니다. 그 출력만 없으면 테스트 케이스 {games}개를 모두 통과합니다.",
    }
    needs_crlf() {
        en: "It works only if the input's lines end in CRLF (`\\r\\n`), as on Windows. The online judge's end in `\\n`.",
        ko: "입력의 줄 끝이 Windows처럼 CRLF(`\\r\\n`)일 때만 동작합니다. 온라인 저지의 줄 끝은 `\\n`입니다.",
    }
    left_over(count, game) {
        en: "That explains all but {count} of the games tried. Something else is wrong too, as on the game {game}.",
        ko: "테스트 케이스 {count}개는 이것으로 설명되지 않습니다. {game}에서처럼 다른 문제도 있습니다.",
    }
    left_over_crashes(count) {
        en: "Something else is wrong too: on {count} of the games tried, the program crashes or differs from that mistake.",
        ko: "런타임 에러가 나거나 결과가 다른 {count}개를 뺀 모든 테스트 케이스가 이것으로 설명됩니다.",
    }
    never_prints() { en: "It prints nothing, for any game.", ko: "어떤 입력에도 아무것도 출력하지 않습니다." }
    constant_answer(output) {
        en: "It prints the same for every game: {output}.",
        ko: "어떤 입력에도 출력이 똑같습니다: {output}.",
    }
    constant() { en: "It prints the same for every game.", ko: "어떤 입력에도 출력이 똑같습니다." }
    reads_no_input() {
        en: "Your program reads no input. The online judge gives each game on standard input, so read the game from there.",
        ko: "프로그램이 입력을 읽지 않습니다. 온라인 저지는 테스트 케이스를 표준 입력으로 주므로 거기서 읽어야 합니다.",
    }
    only_a_function(name) {
        en: "Your program reads no input, and nothing calls `{name}`. The online judge needs a whole program: \
             read the game from standard input, call `{name}`, and print the answer.",
        ko: "프로그램이 입력을 읽지 않고, `{name}` 함수를 호출하는 곳도 없습니다. 온라인 저지에는 완전한 프로그램을 제출해야 합니다. \
             표준 입력을 읽고, `{name}` 함수를 호출하고, 답을 출력하세요.",
    }
    only_the_exit() {
        en: "Every answer is right. The fault comes after it: a program must end with exit code 0.",
        ko: "답은 모두 맞습니다. 문제는 그다음입니다. 프로그램은 종료 코드 0으로 끝나야 합니다.",
    }
    tied(hypotheses) {
        en: "These explanations fit equally well: {hypotheses}.",
        ko: "다음 원인들이 똑같이 잘 들어맞습니다: {hypotheses}.",
    }
    failing(failing, tried) {
        en: "It failed {failing} of the {tried} games tried.",
        ko: "테스트 케이스 {tried}개 중 {failing}개에서 틀렸습니다.",
    }
    not_sanitized() {
        en: "`--sanitize` is only for C and C++ sources, so it had no effect.",
        ko: "`--sanitize`는 C와 C++ 소스에만 적용되므로 쓰이지 않았습니다.",
    }
    sanitizers_hang() {
        en: "baem could not check for memory errors, because even an empty program hangs on this computer when it is \
             built with the sanitizers (ASan and UBSan). The verdict does not depend on that check.",
        ko: "이 컴퓨터에서는 ASan과 UBSan을 넣어 빌드하면 빈 프로그램도 멈춰 버려서 메모리 오류를 검사하지 못했습니다. \
             채점 결과에는 영향이 없습니다.",
    }
    may_be_too_old(tool) {
        en: "This computer has {tool}, which is older than the online judge's version. It may be too old for your \
             program. If the error is about a newer feature, install a newer version and judge again.",
        ko: "이 컴퓨터에 설치된 버전({tool})은 온라인 저지의 버전보다 오래되었습니다. \
             새 기능 때문에 난 오류라면 새 버전을 설치하고 다시 채점하세요.",
    }
    other_compiler() {
        en: "It was built with this computer's compiler. The online judge's is GCC on Linux, which accepts a few programs that others refuse.",
        ko: "이 컴퓨터의 컴파일러로 빌드한 결과입니다. 온라인 저지는 Linux의 GCC를 쓰므로, 드물게는 여기서 컴파일되지 않는 코드도 컴파일됩니다.",
    }
    skipped_test(name) {
        en: "{name} was skipped: it is outside the contest's limits.",
        ko: "{name}: 문제의 제한을 벗어나서 건너뛰었습니다.",
    }

    unreadable_test(name) {
        en: "{name} was skipped: no game could be read from it. `baem solve` on it says why.",
        ko: "{name}: 게임을 읽을 수 없어서 건너뛰었습니다. 이유는 이 파일을 `baem solve`로 실행하면 나옵니다.",
    }
    stray_tests(names) {
        en: "Skipped, as a test's name ends in .in: {names}",
        ko: "{names}: 이름이 .in으로 끝나지 않아서 건너뛰었습니다.",
    }

    cause_column() { en: "Likely cause", ko: "예상 원인" }
    brief_varies() { en: "its answer varies from run to run", ko: "실행할 때마다 결과가 달라짐" }
    brief_bad_exit() { en: "right answers, then a bad exit", ko: "답은 맞지만 비정상 종료" }
    brief_never_prints() { en: "prints nothing", ko: "아무것도 출력하지 않음" }
    brief_reads_no_input() { en: "reads no input", ko: "입력을 읽지 않음" }
    brief_constant() { en: "prints the same for every game", ko: "항상 같은 출력" }
    brief_needs_crlf() { en: "works only with CRLF line ends", ko: "줄 끝이 CRLF일 때만 동작함" }
    brief_divergence(second) { en: "goes wrong in second {second}", ko: "{second}초에 어긋남" }
    brief_unexplained() { en: "no known mistake", ko: "알려진 실수가 아님" }
    source_column() { en: "Source", ko: "소스" }
    verdict_column() { en: "Verdict", ko: "결과" }
    details_column() { en: "Counterexample", ko: "반례" }
    not_judged() { en: "Not judged", ko: "채점 불가" }
    brief(game, expected) { en: "{game} (answer {expected})", ko: "{game} (정답 {expected})" }
    judge_one_alone() {
        en: "Judge a source alone for its full report.",
        ko: "소스를 하나만 채점하면 자세한 결과가 나옵니다.",
    }

    nothing_to_judge() {
        en: "there is nothing to judge\nName a source, as in `baem judge Main.java`, or a command, as in `baem judge -- ./a.out`.",
        ko: "채점할 대상이 없습니다\n`baem judge Main.java`처럼 소스를, 또는 `baem judge -- ./a.out`처럼 명령을 지정하세요.",
    }
    unknown_language(name, extensions) {
        en: "cannot tell the language of {name}\nbaem builds {extensions}. Run anything else with `baem judge -- COMMAND`.",
        ko: "{name}: 어떤 언어인지 알 수 없습니다\n빌드할 수 있는 확장자: {extensions}. 그 밖에는 `baem judge -- 명령`으로 실행하세요.",
    }
    source_too_large(name) { en: "{name} is too large to be a solution", ko: "{name}: 소스 코드라기에는 너무 큽니다" }
    no_compiler(language, tool, advice) {
        en: "{language} needs `{tool}`, which is not on PATH\n{advice}",
        ko: "{language} 채점에 필요한 명령이 PATH에 없습니다: `{tool}`\n{advice}",
    }
    install_gcc(package) {
        en: "Install a compiler (Debian: {package}; macOS: xcode-select --install; Windows: MSYS2, or Visual Studio with C++).",
        ko: "컴파일러를 설치하세요. Windows에서는 MSYS2나 Visual Studio의 C++ 도구, macOS에서는 `xcode-select --install` 명령, Debian에서는 {package} 패키지로 설치합니다.",
    }
    install_rust() {
        en: "Install Rust (https://rustup.rs).",
        ko: "https://rustup.rs 에서 Rust를 받아 설치하세요.",
    }
    install_runtime(name, package, site) {
        en: "Install {name} (Debian: {package}; {site}).",
        ko: "{site} 에서 {name} 설치 파일을 받으세요. Debian에서는 {package} 패키지로 설치합니다.",
    }
    broken_toolchain(tool, said) {
        en: "`{tool}` cannot build even an empty program, so the fault is not in the source\nIt said: {said}",
        ko: "`{tool}` 명령이 빈 프로그램도 빌드하지 못합니다. 소스의 문제가 아닙니다\n메시지: {said}",
    }
    too_old(tool, needed, advice) {
        en: "{tool} is too old: baem needs version {needed} or later\n{advice}",
        ko: "설치된 버전({tool})이 너무 오래되었습니다. {needed} 이상이 필요합니다\n{advice}",
    }
    too_old_for_source(tool, needed, name, advice) {
        en: "{tool} is too old for this program, which uses `{name}`: the online judge has version {needed}\n{advice}",
        ko: "이 프로그램은 `{name}` 기능을 쓰는데, 설치된 버전({tool})이 너무 오래되었습니다. 온라인 저지의 버전은 {needed}입니다\n{advice}",
    }
    sanitized_programs_hang(tool) {
        en: "even an empty program hangs when `{tool}` builds it with ASan and UBSan, so the fault is not in the source\nJudge without `--sanitize`, or update the compiler.",
        ko: "`{tool}` 명령으로 ASan과 UBSan을 넣어 빌드하면 빈 프로그램도 멈춥니다. 소스의 문제가 아닙니다\n`--sanitize`를 빼고 채점하거나 컴파일러를 업데이트하세요.",
    }
    no_sanitizers(tool) {
        en: "`{tool}` cannot build with ASan and UBSan, so the fault is not in the source\nJudge without `--sanitize`, or use GCC on Linux or in WSL.",
        ko: "`{tool}` 명령으로는 ASan과 UBSan을 넣어 빌드할 수 없습니다. 소스의 문제가 아닙니다\n`--sanitize`를 빼고 채점하거나, Linux나 WSL의 GCC를 쓰세요.",
    }
    too_busy() {
        en: "this machine is too busy for a fair verdict: the program spent most of its time waiting for a processor\nTry again when it is quieter.",
        ko: "컴퓨터가 너무 바빠서 채점할 수 없습니다. 프로그램이 대부분의 시간을 CPU를 기다리며 보냈습니다\n한가할 때 다시 실행하세요.",
    }
    no_sources(folder, extensions) {
        en: "{folder} has no sources under it\nbaem builds {extensions}.",
        ko: "{folder}: 폴더 안에 소스가 없습니다\n빌드할 수 있는 확장자: {extensions}",
    }
    cannot_run(name, reason) { en: "cannot run {name}: {reason}", ko: "{name}: 실행할 수 없습니다: {reason}" }
    seconds_between(low, high) {
        en: "It must be a number of seconds from {low} to {high}.",
        ko: "{low} 이상 {high} 이하의 초여야 합니다.",
    }
    save_takes_one() {
        en: "`--save` writes one counterexample, so it takes one source",
        ko: "`--save`는 반례 하나를 저장하므로 소스도 하나만 지정해야 합니다",
    }
    fix_takes_one() {
        en: "`--fix` writes one mended copy, so it takes one source",
        ko: "`--fix`는 고친 사본 하나를 저장하므로 소스도 하나만 지정해야 합니다",
    }
    fix_is_withheld() {
        en: "`--fix` writes a fix, but this `--reveal` level does not search for one\nRemove `--reveal`, or use `--reveal fix`.",
        ko: "`--fix`는 수정안을 저장하는데, 이 `--reveal` 단계에서는 수정안을 찾지 않습니다\n`--reveal`을 빼거나 `--reveal fix`를 쓰세요.",
    }
    same_file_twice() {
        en: "`--save` and `--fix` name the same file",
        ko: "`--save`와 `--fix`에 같은 파일을 지정했습니다",
    }
    no_tests(folder) { en: "{folder} has no files named NAME.in", ko: "{folder}: NAME.in 꼴의 파일이 없습니다" }
    test_answer_differs(name, answer) {
        en: "{name} does not hold the right answer, {answer}, and is not used",
        ko: "{name}: 정답({answer})과 내용이 달라서 쓰지 않습니다",
    }
}
