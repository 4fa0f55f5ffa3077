//! The judge's verdicts and reports. The Korean verdicts are the words that Baekjoon uses.

messages! {
    accepted() { en: "Accepted", ko: "맞았습니다" }
    wrong_answer() { en: "Wrong answer", ko: "틀렸습니다" }
    time_limit() { en: "Time limit exceeded", ko: "시간 초과" }
    memory_limit() { en: "Memory limit exceeded", ko: "메모리 초과" }
    output_limit() { en: "Output limit exceeded", ko: "출력 초과" }
    runtime_error() { en: "Runtime error", ko: "런타임 에러" }
    compile_error() { en: "Compile error", ko: "컴파일 에러" }

    building() { en: "Compiling", ko: "컴파일 중" }
    running() { en: "Judging", ko: "채점 중" }
    shrinking() { en: "Simplifying the game", ko: "반례 줄이는 중" }
    naming() { en: "Finding the mistake", ko: "실수 찾는 중" }
    studying() { en: "Running the other games", ko: "나머지 게임 실행 중" }
    tracing() { en: "Following your variables", ko: "변수 살펴보는 중" }
    searching() { en: "Looking for a fix", ko: "수정안 찾는 중" }
    explaining() { en: "Explaining each fault", ko: "문제점마다 원인 확인 중" }
    checking_fix() { en: "Checking a fix", ko: "수정안 검증 중" }
    checking() { en: "Checking for memory errors", ko: "메모리 오류 검사 중" }

    all_right(games) {
        en: "your program printed the correct answer in all {games} games.",
        ko: "게임 {games}개 모두에서 정답을 출력했습니다.",
    }
    usage(seconds, megabytes, time_limit, memory_limit) {
        en: "In the heaviest game, your program used at most {seconds} s (limit {time_limit} s) and {megabytes} MB \
             (limit {memory_limit} MB).",
        ko: "가장 부담이 큰 게임에서도 실행 시간은 {seconds}초 이하(제한 {time_limit}초), 메모리는 {megabytes} MB \
             이하(제한 {memory_limit} MB)였습니다.",
    }
    expected_and_got(expected, got) {
        en: "your program printed {got} on the counterexample below, but the correct answer is {expected}.",
        ko: "아래 반례의 정답은 {expected}인데, 프로그램의 출력은 {got}입니다.",
    }
    got_nothing(expected) {
        en: "your program printed nothing on the counterexample below, but the correct answer is {expected}.",
        ko: "아래 반례의 정답은 {expected}인데, 프로그램이 아무것도 출력하지 않았습니다.",
    }
    expected(expected) {
        en: "your program failed on the counterexample below. The correct answer is {expected}.",
        ko: "프로그램이 아래 반례를 통과하지 못했습니다. 정답은 {expected}입니다.",
    }
    still_running(seconds, expected) {
        en: "your program was still running after {seconds} s on the counterexample below. The correct answer is {expected}.",
        ko: "아래 반례에서 프로그램이 {seconds}초가 지나도 끝나지 않았습니다. 정답은 {expected}입니다.",
    }
    too_much_memory(megabytes, expected) {
        en: "your program used more than {megabytes} MB on the counterexample below. The correct answer is {expected}.",
        ko: "아래 반례에서 프로그램이 메모리를 {megabytes} MB보다 많이 사용했습니다. 정답은 {expected}입니다.",
    }
    endless_output(expected) {
        en: "your program printed far too much on the counterexample below. The correct answer is {expected}.",
        ko: "아래 반례에서 프로그램의 출력이 너무 많습니다. 정답은 {expected}입니다.",
    }
    more_lines(count) {
        en: "… and {count} more lines. Add `--save FILE` to save the whole counterexample.",
        ko: "… {count}줄이 더 있습니다. `--save FILE`을 붙이면 반례 전체를 저장합니다.",
    }
    it_printed(output) { en: "Your program printed:\n{output}", ko: "내 프로그램의 출력:\n{output}" }
    passes_tests(samples, passed, total) {
        en: "It passes {samples} of the 3 samples, and {passed} of baem's {total} tests.",
        ko: "예제 3개 중 {samples}개, baem의 테스트 {total}개 중 {passed}개를 통과합니다.",
    }
    passes_samples(samples) { en: "It passes {samples} of the 3 samples.", ko: "예제 3개 중 {samples}개를 통과합니다." }
    likely_mistake(title, id) { en: "Likely mistake ({id}): {title}.", ko: "예상되는 실수({id}): {title}." }
    fix() { en: "How to fix it", ko: "고치는 법" }
    agreed_with_one(games) {
        en: "In all {games} games, your output matched a program with this mistake.",
        ko: "게임 {games}개 모두에서, 이 실수를 한 프로그램과 출력이 같았습니다.",
    }
    agreed_with_several(games) {
        en: "In all {games} games, your output matched a program with these mistakes.",
        ko: "게임 {games}개 모두에서, 이 실수들을 한 프로그램과 출력이 같았습니다.",
    }
    see_it(command) {
        en: "To replay the counterexample, run:\n    {command}",
        ko: "반례를 재생하려면 다음 명령을 실행하세요:\n    {command}",
    }
    counterexample(game) {
        en: "Counterexample (an input that your program fails on):\n{game}",
        ko: "반례(프로그램이 통과하지 못하는 입력):\n{game}",
    }
    right_ending(second, event) {
        en: "The correct game ends at second {second}, when the snake has {event}.",
        ko: "올바른 게임은 {second}초에 끝납니다({event}).",
    }
    checked_fix() { en: "Checked fix", ko: "검증된 수정안" }
    fix_passes(used, unseen) {
        en: "with the edits above, your program passes all {used} games. It also passes {unseen} extra games that baem did \
             not use to find the fix.",
        ko: "이렇게 고치면 게임 {used}개와 추가 검증용 {unseen}개를 모두 통과합니다.",
    }
    more_changes(count) {
        en: "… and {count} more lines. Add `--fix FILE` to save the whole fixed program.",
        ko: "… {count}줄이 더 있습니다. `--fix FILE`을 붙이면 고친 프로그램 전체를 저장합니다.",
    }
    no_copy_written() {
        en: "baem has no fix for your program, so it did not save a fixed copy.",
        ko: "수정안이 없어서 고친 사본을 저장하지 않았습니다.",
    }

    compiler_said(message) { en: "The compiler printed this message:\n{message}", ko: "컴파일러 메시지:\n{message}" }
    compiler_overran(seconds, megabytes) {
        en: "Compiling took more than {seconds} s, or more than {megabytes} MB of memory.",
        ko: "컴파일이 제한 시간({seconds}초)이나 메모리 제한({megabytes} MB)을 넘었습니다.",
    }
    varies(game, one, other) {
        en: "Your program's result changes from run to run. On the game {game} (each / is a line break), your \
             program {one} in one run, and {other} in another run. Check whether it depends on the order of a set \
             or hash map, reads a variable that has no value yet, or uses an index outside an array.",
        ko: "프로그램을 실행할 때마다 결과가 달라집니다. 게임 {game}(/는 줄바꿈)에서 한 번은 결과가 \"{one}\", 한 \
             번은 \"{other}\"입니다. set이나 해시 맵의 순서에 의존하는지, 초기화하지 않은 변수를 읽는지, 배열 \
             범위를 벗어난 인덱스를 쓰는지 확인하세요.",
    }
    unrepeated(game, result) {
        en: "Your program failed once, but the failure did not happen again. The game was {game} (each / is a line \
             break), and the result was \"{result}\". Your program may give different results from run to run, for \
             example because it reads a variable that has no value yet.",
        ko: "프로그램이 한 번 실패했지만, 다시 실행했을 때는 실패하지 않았습니다. 실패한 게임은 {game}(/는 \
             줄바꿈)이고, 그때의 결과는 \"{result}\"입니다. 초기화하지 않은 변수를 읽는 등의 이유로 실행할 때마다 \
             결과가 달라지는 것일 수 있습니다.",
    }
    runs_may_collide() {
        en: "Or several runs may have used the same file at the same time. Add `--jobs 1` to run one game at a time.",
        ko: "또는 동시에 실행된 프로그램들이 같은 파일을 사용했을 수 있습니다. `--jobs 1`을 붙이면 게임을 하나씩 \
             실행합니다.",
    }
    exit_code(code) {
        en: "Your program ended with exit code {code}.",
        ko: "프로그램이 비정상 종료했습니다(종료 코드 {code}).",
    }
    killed_by(signal) {
        en: "The system stopped your program with the signal {signal}.",
        ko: "프로그램이 {signal} 시그널을 받고 강제 종료되었습니다.",
    }
    standard_error(errors) {
        en: "Your program wrote this to standard error:\n{errors}",
        ko: "프로그램이 표준 오류에 출력한 내용:\n{errors}",
    }
    also_fails(game, verdict) {
        en: "Your program also fails on the game {game} (each / is a line break). The verdict there is: {verdict}.",
        ko: "프로그램이 게임 {game}(/는 줄바꿈)에서도 실패합니다. 그 게임의 결과: {verdict}.",
    }
    debug_print(line) {
        en: "Line {line} prints more than the answer. Baekjoon compares all of your output with the correct answer.",
        ko: "{line}번째 줄에서 정답이 아닌 내용을 출력합니다. 백준은 출력 전체를 정답과 비교합니다.",
    }
    debug_prints(lines) {
        en: "Lines {lines} print more than the answer. Baekjoon compares all of your output with the correct answer.",
        ko: "{lines}번째 줄에서 정답이 아닌 내용을 출력합니다. 백준은 출력 전체를 정답과 비교합니다.",
    }
    prompt(line) {
        en: "Line {line} prints a prompt (text that asks for input). Baekjoon counts the prompt as part of your output",
        ko: "{line}번째 줄에서 입력 안내 문구를 출력합니다. 백준은 이 문구도 출력으로 보고 채점합니다",
    }
    right_when_quiet(games) {
        en: "Your program's logic is correct. Without the extra output, your program passes all {games} games.",
        ko: "프로그램의 로직은 맞습니다. 불필요한 출력만 없애면 게임 {games}개를 모두 통과합니다.",
    }
    needs_crlf() {
        en: "Your program works only if the input's lines end in CRLF (`\\r\\n`), as they do on Windows. On \
             Baekjoon, the lines end in `\\n`.",
        ko: "프로그램이 입력의 줄 끝이 Windows처럼 CRLF(`\\r\\n`)일 때만 동작합니다. 백준의 입력은 줄 끝이 `\\n`입니다.",
    }
    left_over(count, game) {
        en: "What baem found does not explain your program's result in {count} of the games. One of them is \
             the game {game} (each / is a line break).",
        ko: "게임 {count}개의 결과는 baem이 찾은 실수로 설명되지 않습니다. 예를 들면 \
             게임 {game}(/는 줄바꿈)에서 틀립니다.",
    }
    left_over_crashes(count) {
        en: "What baem found does not explain your program's result in {count} of the games. In those games, your \
             program crashes, or its output does not match a program with the same mistake.",
        ko: "게임 {count}개의 결과는 baem이 찾은 실수로 설명되지 않습니다. 그 게임들에서는 런타임 에러가 나거나, \
             같은 실수를 한 프로그램과 출력이 다릅니다.",
    }
    never_prints() {
        en: "Your program prints nothing in any game.",
        ko: "프로그램이 어떤 게임에서도 아무것도 출력하지 않습니다.",
    }
    constant_answer(output) {
        en: "Your program prints the same output in every game: {output}.",
        ko: "프로그램의 출력이 모든 게임에서 똑같습니다: {output}.",
    }
    constant() {
        en: "Your program prints the same output in every game.",
        ko: "프로그램의 출력이 모든 게임에서 똑같습니다.",
    }
    reads_no_input() {
        en: "Your program does not read any input. Baekjoon gives each game on standard input, so read the game \
             from standard input.",
        ko: "프로그램이 입력을 읽지 않습니다. 백준은 게임을 표준 입력으로 줍니다. 표준 입력에서 게임을 읽으세요.",
    }
    only_a_function(name) {
        en: "Your program does not read any input, and it never calls `{name}`. Baekjoon needs a whole program, not \
             only a function. Read the game from standard input, call `{name}`, and print the answer.",
        ko: "프로그램이 입력을 읽지 않고, `{name}` 함수를 호출하지도 않습니다. 백준에는 함수만이 아니라 완전한 \
             프로그램을 제출해야 합니다. 표준 입력에서 게임을 읽고, `{name}` 함수를 호출하고, 정답을 출력하세요.",
    }
    only_the_exit() {
        en: "Your program prints the correct answer in every game, but it fails after printing. A program must end \
             with exit code 0.",
        ko: "프로그램이 모든 게임에서 정답을 출력하지만, 출력한 뒤에 비정상 종료합니다. 프로그램은 종료 코드 0으로 \
             끝나야 합니다.",
    }
    tied(hypotheses) {
        en: "baem cannot choose between these mistakes, because they match your output equally well: {hypotheses}.",
        ko: "다음 실수들이 프로그램의 출력과 똑같이 잘 들어맞아서 하나를 고를 수 없습니다: {hypotheses}.",
    }
    failing(failing, tried) {
        en: "Your program failed {failing} of the {tried} games that baem ran.",
        ko: "실행한 게임 {tried}개 중 {failing}개에서 틀렸습니다.",
    }
    not_sanitized() {
        en: "baem ignored `--sanitize`, because that option works only for C and C++ source files.",
        ko: "`--sanitize`는 C와 C++ 소스 파일에만 쓸 수 있어서 무시했습니다.",
    }
    sanitizers_hang() {
        en: "baem could not check for memory errors. On this computer, even an empty program never finishes when \
             the memory check (ASan and UBSan) is on. The verdict does not depend on the memory check.",
        ko: "메모리 오류 검사를 하지 못했습니다. 이 컴퓨터에서는 메모리 오류 검사(ASan, UBSan)를 켜면 빈 프로그램도 \
             끝나지 않습니다. 채점 결과에는 영향이 없습니다.",
    }
    may_be_too_old(tool) {
        en: "This computer has {tool}, which is older than Baekjoon's version. That version may be too old for your \
             program. If the error is about a newer feature, install a newer version and judge again.",
        ko: "이 컴퓨터에 설치된 버전({tool})은 백준의 버전보다 오래되었습니다. 새 기능 때문에 난 오류라면 새 버전을 \
             설치하고 다시 채점하세요.",
    }
    other_compiler() {
        en: "baem did not use the same compiler as Baekjoon. Baekjoon uses GCC on Linux, which can compile a few \
             programs that other compilers refuse.",
        ko: "백준과 다른 컴파일러로 컴파일한 결과입니다. 백준은 Linux의 GCC를 씁니다. 드물지만, 여기서 컴파일되지 \
             않는 프로그램이 백준에서는 컴파일되기도 합니다.",
    }
    skipped_test(name) {
        en: "{name} was skipped, because its game is outside the problem's limits.",
        ko: "{name}: 게임이 문제의 제한을 벗어나서 건너뛰었습니다.",
    }

    unreadable_test(name) {
        en: "{name} was skipped, because baem could not read a game from it. To see why, run `baem solve` on that file.",
        ko: "{name}: 게임을 읽을 수 없어서 건너뛰었습니다. 이유를 보려면 이 파일을 `baem solve`로 실행하세요.",
    }
    stray_tests(names) {
        en: "These files were skipped, because the name of a test file must end in .in: {names}",
        ko: "{names}: 테스트 파일의 이름은 .in으로 끝나야 하므로 건너뛰었습니다.",
    }

    brief_varies() { en: "the result changes from run to run", ko: "실행할 때마다 결과가 달라짐" }
    brief_bad_exit() { en: "prints the correct answer, then crashes", ko: "정답을 출력한 뒤 비정상 종료" }
    brief_never_prints() { en: "prints nothing", ko: "아무것도 출력하지 않음" }
    brief_reads_no_input() { en: "does not read the input", ko: "입력을 읽지 않음" }
    brief_constant() { en: "the same output in every game", ko: "모든 게임에서 출력이 같음" }
    brief_needs_crlf() { en: "works only with CRLF line endings", ko: "줄 끝이 CRLF일 때만 동작함" }
    brief_divergence(second) { en: "first goes wrong at second {second}", ko: "{second}초에 처음 달라짐" }
    brief_ignores_turns() { en: "the snake never turns", ko: "뱀이 회전하지 않음" }
    brief_ignores_apples() { en: "apples make no difference", ko: "사과가 결과에 영향을 주지 않음" }
    brief_unexplained() { en: "not a mistake that baem knows", ko: "baem이 아는 실수가 아님" }

    nothing_to_judge() {
        en: "there is nothing to judge\nGive a source file, as in `baem judge Main.java`, or a command, as in `baem \
             judge -- ./a.out`.",
        ko: "채점할 프로그램이 없습니다\n`baem judge Main.java`처럼 소스 파일을 지정하거나, `baem judge -- \
             ./a.out`처럼 명령을 지정하세요.",
    }
    no_compiler(language, tool, advice) {
        en: "baem needs `{tool}` to judge {language}, but cannot find it on PATH\n{advice}",
        ko: "{language} 채점에 필요한 `{tool}` 명령을 PATH에서 찾지 못했습니다\n{advice}",
    }
    install_gcc(package) {
        en: "Install a compiler. On Windows, install MSYS2, or Visual Studio with C++. On macOS, run `xcode-select \
             --install`. On Debian, install the package {package}.",
        ko: "컴파일러를 설치하세요. Windows에서는 MSYS2나 Visual Studio의 C++ 도구를 설치합니다. macOS에서는 \
             `xcode-select --install` 명령을 실행합니다. Debian에서는 {package} 패키지를 설치합니다.",
    }
    install_rust() { en: "Install Rust from https://rustup.rs", ko: "https://rustup.rs 에서 Rust를 받아 설치하세요." }
    install_runtime(name, package, site) {
        en: "Install {name} from {site} (on Debian, install the package {package}).",
        ko: "{site} 에서 {name} 설치 파일을 받으세요. Debian에서는 {package} 패키지를 설치하면 됩니다.",
    }
    broken_toolchain(tool, said) {
        en: "`{tool}` cannot compile even an empty program, so the problem is not in your program\n`{tool}` printed: {said}",
        ko: "`{tool}` 명령이 빈 프로그램도 컴파일하지 못합니다. 채점하려는 프로그램의 문제가 아닙니다\n`{tool}` \
             명령의 메시지: {said}",
    }
    too_old(tool, needed, advice) {
        en: "{tool} is too old: baem needs version {needed} or later\n{advice}",
        ko: "설치된 버전({tool})이 너무 오래되었습니다. 버전 {needed} 이상이 필요합니다\n{advice}",
    }
    too_old_for_source(tool, needed, name, advice) {
        en: "{tool} is too old for your program, which uses `{name}`. Baekjoon has version {needed}\n{advice}",
        ko: "프로그램이 `{name}` 기능을 쓰는데, 설치된 버전({tool})이 너무 오래되었습니다. 백준의 버전은 \
             {needed}입니다\n{advice}",
    }
    sanitized_programs_hang(tool) {
        en: "even an empty program never finishes when `{tool}` compiles it with the memory check (ASan and UBSan), \
             so the problem is not in your program\nJudge without `--sanitize`, or update the compiler.",
        ko: "`{tool}` 명령으로 메모리 오류 검사(ASan, UBSan)를 켜고 컴파일하면 빈 프로그램도 끝나지 않습니다. \
             채점하려는 프로그램의 문제가 아닙니다\n`--sanitize`를 빼고 채점하거나 컴파일러를 업데이트하세요.",
    }
    no_sanitizers(tool) {
        en: "`{tool}` cannot compile with the memory check (ASan and UBSan), so the problem is not in your \
             program\nJudge without `--sanitize`, or use GCC on Linux or in WSL.",
        ko: "`{tool}` 명령으로는 메모리 오류 검사(ASan, UBSan)를 켜고 컴파일할 수 없습니다. 채점하려는 프로그램의 \
             문제가 아닙니다\n`--sanitize`를 빼고 채점하거나, Linux나 WSL의 GCC를 쓰세요.",
    }
    too_busy() {
        en: "this computer is too busy to judge fairly: your program spent most of its time waiting for the \
             CPU\nClose other programs, or try again later.",
        ko: "컴퓨터가 너무 바빠서 정확하게 채점할 수 없습니다. 프로그램이 실행 시간의 대부분을 CPU를 기다리는 데 \
             썼습니다\n다른 프로그램을 닫거나 나중에 다시 실행하세요.",
    }
    no_sources(folder, extensions) {
        en: "the folder {folder} has no source files in it\nbaem knows these file extensions: {extensions}.",
        ko: "{folder}: 폴더 안에 소스 파일이 없습니다\n채점할 수 있는 확장자: {extensions}",
    }
    cannot_run(name, reason) { en: "cannot run {name}: {reason}", ko: "{name}: 실행할 수 없습니다: {reason}" }
    seconds_between(low, high) {
        en: "The value must be a number of seconds from {low} to {high}.",
        ko: "값은 {low}초 이상 {high}초 이하여야 합니다.",
    }
    save_takes_one() {
        en: "`--save` saves one counterexample, so give only one source file",
        ko: "`--save`는 반례를 하나만 저장합니다. 소스 파일을 하나만 지정하세요",
    }
    fix_takes_one() {
        en: "`--fix` saves one fixed copy, so give only one source file",
        ko: "`--fix`는 고친 사본을 하나만 저장합니다. 소스 파일을 하나만 지정하세요",
    }
    fix_is_withheld() {
        en: "`--fix` saves a fix, but baem shows no fix at this `--reveal` level\nRemove `--reveal`, \
             or use `--reveal fix`.",
        ko: "`--fix`는 수정안을 저장하는데, 이 `--reveal` 단계에서는 수정안을 보여 주지 않습니다\n`--reveal`을 빼거나 \
             `--reveal fix`를 쓰세요.",
    }
    no_tests(folder) {
        en: "the folder {folder} has no files whose names end in .in",
        ko: "{folder}: 폴더 안에 이름이 .in으로 끝나는 테스트 파일이 없습니다",
    }
    test_answer_differs(name, answer) {
        en: "{name} does not contain the correct answer, which is {answer}, so baem ignores this file",
        ko: "{name}: 파일의 내용이 정답({answer})과 달라서 이 파일은 무시합니다",
    }
}
