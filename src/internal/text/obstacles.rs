//! Why Baekjoon would refuse a source file. Each reason is an instruction with no full stop, because
//! `refused` shows a list of them.

messages! {
    refused(reasons) {
        en: "Baekjoon would refuse your program as it is. Before you submit: {reasons}.",
        ko: "이대로 제출하면 백준에서 통과하지 못합니다. 제출하기 전에 고칠 점: {reasons}.",
    }
    wrong_encoding(encoding) {
        en: "save the source file as plain UTF-8, not as {encoding}",
        ko: "소스 파일을 {encoding} 대신 UTF-8 인코딩으로 저장하세요",
    }
    has_package() { en: "remove the `package` line", ko: "`package` 줄을 지우세요" }
    wrong_class(name) { en: "rename the class `{name}` to `Main`", ko: "`{name}` 클래스의 이름을 `Main`으로 바꾸세요" }
    unusual_main() {
        en: "declare `main` inside a class, as `public static void main(String[] args)`",
        ko: "`main`을 클래스 안에 `public static void main(String[] args)`로 선언하세요",
    }
    module_syntax() {
        en: "use `require` instead of `import` and `export`, because Baekjoon does not run modules",
        ko: "백준은 모듈을 실행하지 않으니 `import`와 `export` 대신 `require`를 쓰세요",
    }
    other_library(name) {
        en: "do not import `{name}`, because Baekjoon has only Python's standard library",
        ko: "백준에는 Python 표준 라이브러리만 있으니 `{name}` 없이 작성하세요",
    }
    names_file(name) {
        en: "use standard input and output instead of the file `{name}`",
        ko: "`{name}` 파일 대신 표준 입출력을 쓰세요",
    }
    needs_companion(name) {
        en: "copy the code of `{name}` into your source file, because you can submit only one file",
        ko: "파일은 하나만 제출할 수 있으니 `{name}`의 내용을 소스 파일에 합치세요",
    }
    odd_spaces() {
        en: "replace the no-break spaces (special spaces that often come from a web page) with normal spaces",
        ko: "웹 페이지에서 복사할 때 흔히 섞이는 특수 공백(NBSP)을 보통 공백으로 바꾸세요",
    }
    missing_header(name) {
        en: "remove the `#include` of `{name}`, which is not a standard header",
        ko: "표준 헤더가 아닌 `{name}`의 `#include`를 지우세요",
    }
    microsoft_function(name, standard) {
        en: "use `{standard}` instead of `{name}`, which works only in Visual Studio",
        ko: "Visual Studio에서만 되는 `{name}` 대신 `{standard}` 함수를 쓰세요",
    }
    name_taken(name) {
        en: "rename your global variable `{name}`, because the standard library already uses that name",
        ko: "전역 변수 `{name}`의 이름이 표준 라이브러리와 겹치니 다른 이름으로 바꾸세요",
    }
    void_main() { en: "change `void main` to `int main`", ko: "`void main`을 `int main`으로 바꾸세요" }
    shell_command(command) {
        en: "remove `system(\"{command}\")`, which works only on Windows",
        ko: "Windows에서만 되는 `system(\"{command}\")`를 지우세요",
    }
    cpp_as_c() {
        en: "choose C++ as the language, because your program is C++ code in a .c file",
        ko: ".c 파일이지만 내용은 C++이니 제출 언어로 C++을 고르세요",
    }
    later_cpp(edition) {
        en: "choose C++{edition} or later as the language, because your program does not compile as C++17",
        ko: "C++17로는 컴파일되지 않으니 제출 언어로 C++{edition} 이상을 고르세요",
    }
    later_java() {
        en: "choose a newer Java or remove the newer features, because your program does not compile as Java 11",
        ko: "Java 11로는 컴파일되지 않으니 더 높은 Java 버전을 고르거나 새 기능을 빼세요",
    }
}
