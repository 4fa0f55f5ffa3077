//! The results of a class, and why a student's file could not be judged.

messages! {
    student_column() { en: "Student", ko: "학생" }
    file_column() { en: "File", ko: "파일" }
    verdict_column() { en: "Verdict", ko: "결과" }
    passed_column() { en: "Passed", ko: "통과" }
    details_column() { en: "Details", ko: "설명" }
    not_judged() { en: "Not judged", ko: "채점 불가" }
    counterexample(game, expected) {
        en: "Fails on {game} (correct answer {expected})",
        ko: "반례 {game} (정답 {expected})",
    }
    not_counted() {
        en: "baem did not run all the tests, so it has no count of the tests passed",
        ko: "테스트를 끝까지 실행하지 않아서 통과한 개수를 세지 못했습니다",
    }
    students(count, accepted, rejected, unjudged) {
        en: "Students: {count}. Accepted: {accepted}. Not accepted: {rejected}. Not judged: {unjudged}.",
        ko: "학생 {count}명: 맞은 학생 {accepted}명, 틀린 학생 {rejected}명, 채점하지 못한 학생 {unjudged}명.",
    }
    any_file_counts() {
        en: "A student with several files counts as accepted if any of those files is accepted.",
        ko: "파일이 여러 개인 학생은 하나라도 맞으면 맞은 학생으로 셉니다.",
    }
    commonest_mistakes() { en: "Commonest mistakes, by number of students:", ko: "많이 한 실수(학생 수):" }
    title() { en: "Results of the class", ko: "학급 채점 결과" }
    click_a_file() { en: "Click a file to see its full report.", ko: "파일을 누르면 자세한 결과가 나옵니다." }
    to_the_table() { en: "Back to the table", ko: "표로 돌아가기" }
    how_to_see_reports() {
        en: "To see a full report, judge only that file. To save a report for each student, add `--pages DIR`.",
        ko: "자세한 결과를 보려면 그 파일만 채점하세요. 학생별 결과를 저장하려면 `--pages DIR`을 붙이세요.",
    }
    no_search() {
        en: "baem did not search for fixes. To get them, add `--pages DIR`, or judge only one file.",
        ko: "수정안은 찾아보지 않았습니다. 수정안이 필요하면 `--pages DIR`을 붙이거나 파일을 하나만 채점하세요.",
    }
    stopped(count) {
        en: "baem was stopped, so the results are not complete. Rows left out: {count}",
        ko: "채점을 중단해서 결과가 완전하지 않습니다. 빠진 행: {count}개",
    }
    wrote_pages(count, folder) {
        en: "Saved a page for each student ({count}) in {folder}",
        ko: "학생 {count}명의 페이지를 저장했습니다: {folder}",
    }

    about_file(name, reason) { en: "{name}: {reason}", ko: "{name}: {reason}" }
    skipped(name, reason) { en: "{name} was not judged: {reason}", ko: "{name}: 채점하지 않았습니다: {reason}" }
    not_submissions(names) {
        en: "these files are not programs that baem can judge, so they have no row: {names}",
        ko: "다음 파일은 채점할 수 있는 프로그램이 아니어서 표에 없습니다: {names}",
    }
    is_module(name, user) {
        en: "{name} has no row, because it reads no input and {user} uses it",
        ko: "{name}: 입력을 읽지 않고 {user}에서 가져다 쓰는 파일이어서 표에 없습니다",
    }
    may_be_several(name, count) {
        en: "baem counts {name} as one student with {count} programs\nIf they belong to different students, run `baem \
             judge` on that folder instead.",
        ko: "{name}: 프로그램 {count}개를 낸 학생 한 명으로 셉니다\n서로 다른 학생의 프로그램이라면 그 폴더를 `baem \
             judge`로 따로 채점하세요.",
    }
    cannot_read(reason) { en: "cannot read it: {reason}", ko: "읽을 수 없습니다: {reason}" }
    too_large() { en: "this file is too large to be a source file", ko: "소스 파일로 보기에는 너무 큽니다" }
    empty_folder() {
        en: "the folder is empty\nThe program must be handed in again.",
        ko: "폴더가 비어 있습니다\n프로그램을 다시 제출해야 합니다.",
    }
    unknown_file(extensions) {
        en: "cannot tell which language this file is written in\nbaem knows these file extensions: {extensions}. For \
             another language, use `baem judge -- COMMAND`.",
        ko: "어떤 언어인지 알 수 없습니다\n채점할 수 있는 확장자: {extensions}. 다른 언어는 `baem judge -- 명령`으로 \
             채점하세요.",
    }
    no_source_in_folder(extensions) {
        en: "the folder has no source file\nThe program must be in a file with one of these extensions: {extensions}.",
        ko: "폴더에 소스 파일이 없습니다\n다음 확장자의 파일을 제출해야 합니다: {extensions}.",
    }
    other_language(language, command) {
        en: "baem does not build {language}\nBuild the program if it needs that, and use `baem judge -- COMMAND`, as in \
             `baem judge -- {command}`.",
        ko: "baem이 빌드하지 않는 언어({language})입니다\n필요하면 직접 빌드한 뒤, `baem judge -- {command}`처럼 \
             `baem judge -- 명령`으로 채점하세요.",
    }
    archive() {
        en: "this file is an archive\nUnpack it into a folder of the same name, and judge again.",
        ko: "압축 파일입니다\n같은 이름의 폴더에 압축을 푼 뒤 다시 채점하세요.",
    }
    code_in_text(extensions) {
        en: "this file has code in it, but it is not a source file\nCopy only the code to a file with the extension of \
             its language ({extensions}), and run `baem judge` on that file.",
        ko: "코드가 들어 있지만 소스 파일이 아닙니다\n코드만 복사해서 그 언어의 확장자({extensions})로 저장한 뒤, 그 \
             파일을 `baem judge`로 채점하세요.",
    }
    document(extensions) {
        en: "this file is a document or a picture\nSave the code in a file with the extension of its language \
             ({extensions}), and judge that file.",
        ko: "문서나 그림 파일입니다\n코드를 그 언어의 확장자({extensions})로 저장한 뒤, 그 파일을 채점하세요.",
    }
    compiled() {
        en: "this file is a compiled program\nJudge its source file, or give the command that runs it, as in `baem \
             judge -- COMMAND`.",
        ko: "컴파일된 프로그램입니다\n소스 파일을 채점하거나, `baem judge -- 명령`으로 실행 명령을 지정하세요.",
    }
}
