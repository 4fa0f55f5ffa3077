//! Why the online judge would refuse a source.

messages! {
    refused(reasons) {
        en: "The online judge would refuse this as it is: {reasons}.",
        ko: "이대로 제출하면 온라인 저지에서는 통과하지 못합니다: {reasons}.",
    }
    wrong_encoding(encoding) {
        en: "it is saved as {encoding}, so save it as plain UTF-8",
        ko: "{encoding} 인코딩으로 저장되어 있으니 UTF-8로 저장하세요",
    }
    has_package() { en: "it has a `package` line, so remove that", ko: "`package` 줄을 지우세요" }
    wrong_class(name) { en: "its class is `{name}`, so rename it `Main`", ko: "`{name}` 클래스의 이름을 `Main`으로 바꾸세요" }
    unusual_main() {
        en: "it has no `public static void main(String[] args)` in a class, so declare `main` that way",
        ko: "`main`을 클래스 안에 `public static void main(String[] args)`로 선언하세요",
    }
    module_syntax() {
        en: "it has `import` or `export`, and the online judge runs no modules, so use `require`",
        ko: "`import`와 `export` 대신 `require`를 쓰세요",
    }
    other_library(name) {
        en: "it imports `{name}`, and the online judge has only Python's standard library, so do without `{name}`",
        ko: "온라인 저지에는 Python 표준 라이브러리만 있으니 `{name}` 없이 작성하세요",
    }
    names_file(name) {
        en: "it opens the file `{name}`, so use standard input and output",
        ko: "`{name}` 파일 대신 표준 입출력을 쓰세요",
    }
    needs_companion(name) {
        en: "it needs `{name}`, and only one file can be submitted, so copy that in",
        ko: "파일은 하나만 제출할 수 있으니 `{name}`의 내용을 소스에 합치세요",
    }
    odd_spaces() {
        en: "it has no-break spaces, as code copied from a web page does, so replace them with plain ones",
        ko: "웹 페이지에서 복사할 때 들어온 특수 공백(NBSP)을 보통 공백으로 바꾸세요",
    }
    missing_header(name) {
        en: "it includes `{name}`, which is no standard header, so remove that",
        ko: "표준 헤더가 아닌 `{name}`의 `#include`를 지우세요",
    }
    microsoft_function(name, standard) {
        en: "`{name}` is Visual Studio's own, so use `{standard}`",
        ko: "Visual Studio 전용인 `{name}` 대신 `{standard}` 함수를 쓰세요",
    }
    name_taken(name) {
        en: "the standard library has a `{name}` already, so rename your global variable",
        ko: "표준 라이브러리와 겹치는 전역 변수 `{name}`의 이름을 바꾸세요",
    }
    void_main() { en: "it has `void main`, so make that `int main`", ko: "`void main`을 `int main`으로 바꾸세요" }
    shell_command(command) {
        en: "`system(\"{command}\")` is for Windows, so remove that",
        ko: "Windows에서만 되는 `system(\"{command}\")`를 지우세요",
    }
    cpp_as_c() { en: "it is C++ in a .c file, so submit it as C++", ko: ".c 파일이지만 C++ 코드이니 C++로 제출하세요" }
    later_cpp(edition) {
        en: "it does not build as C++17, so submit it as C++{edition} or later",
        ko: "C++17로는 컴파일되지 않으니 C++{edition} 이상으로 제출하세요",
    }
    later_java() {
        en: "it does not build as Java 11, so choose a later Java or avoid what is newer",
        ko: "Java 11로는 컴파일되지 않으니 더 새로운 Java로 제출하거나 새 기능을 쓰지 마세요",
    }
}
