//! Why a trap of a language makes code do the wrong thing. No reason gives its fix away.

messages! {
    compares_only(code) {
        en: "`{code}` only compares two values, and the result is thrown away. So nothing is stored.",
        ko: "`{code}` 식은 두 값을 비교하기만 하고 그 결과를 버립니다. 그래서 아무것도 저장되지 않습니다.",
    }
    looks_only(code) {
        en: "`{code}` only looks for an item, and the result is thrown away. So the item stays where it is.",
        ko: "`{code}` 호출은 원소를 확인하기만 하고 그 결과를 버립니다. 그래서 원소가 그대로 남습니다.",
    }
    assigns_in_test(code) {
        en: "`{code}` does not compare the two sides. It stores the right side in the left, and then tests that value.",
        ko: "`{code}` 식은 양쪽을 비교하지 않습니다. 오른쪽 값을 왼쪽에 대입한 다음 그 값을 조건으로 씁니다.",
    }
    negative_remainder(code, language) {
        en: "In {language}, the remainder of a negative number is negative. So `{code}` can be -1, which is not one of the directions 0 to 3.",
        ko: "{language}에서는 음수를 나눈 나머지가 음수입니다. 그래서 `{code}`의 값이 0~3이 아닌 -1이 될 수 있습니다.",
    }
    remainder_first(code) {
        en: "In `{code}`, the `%` is worked out first. So it applies only to the last number, and not to the whole sum.",
        ko: "`{code}` 식에서는 `%`가 먼저 계산됩니다. 그래서 합 전체가 아니라 마지막 수의 나머지만 구합니다.",
    }
    hides_global(name) {
        en: "This line declares a new local variable `{name}`, which hides the outer `{name}`. So the outer variable never gets the value, and other code reads the wrong one.",
        ko: "이 줄에서 지역 변수 `{name}`을(를) 새로 선언해서 바깥의 `{name}`을(를) 가립니다. 그래서 바깥 변수에는 값이 들어가지 않고, 다른 코드는 엉뚱한 값을 읽습니다.",
    }
    assigns_local(names, function) {
        en: "An assignment in a function makes a local variable. So `{names}` in `{function}` is not the global variable of the same name.",
        ko: "함수 안에서 대입하면 지역 변수가 만들어집니다. 그래서 `{function}` 안의 `{names}` 변수는 같은 이름의 전역 변수와 별개입니다.",
    }
    zero_is_false(test, name) {
        en: "`{test}` is also true when `{name}` is 0. So after the program reads a count of 0, it acts as if it had not read the count yet.",
        ko: "`{test}` 조건은 `{name}`의 값이 0일 때도 참입니다. 그래서 개수 0을 읽고 나서도 아직 읽지 않은 것처럼 동작합니다.",
    }
    drops_result(name) {
        en: "`{name}` calls itself here, and throws the result away. So the value from the last call never reaches the first caller.",
        ko: "`{name}` 함수가 여기서 자신을 호출하고 그 결과를 버립니다. 그래서 마지막 호출에서 구한 값이 처음 호출한 곳까지 전달되지 않습니다.",
    }
    returns_nothing(name) {
        en: "`{name}` is declared to return a value, but it can reach its end without one. In C and C++, anything may happen then.",
        ko: "`{name}` 함수는 값을 반환한다고 선언되어 있는데, 값을 반환하지 않고 끝날 수 있습니다. C와 C++에서는 이때 어떤 일이 일어날지 알 수 없습니다.",
    }
    never_called(name) {
        en: "`{name}` is defined, but nothing calls it. So its code never runs.",
        ko: "`{name}` 함수를 정의만 하고 호출하지 않습니다. 그래서 그 안의 코드는 실행되지 않습니다.",
    }
    falls_through() {
        en: "A `case` does not end by itself. After this line, the code of the next `case` runs too.",
        ko: "`case`는 저절로 끝나지 않습니다. 이 줄이 끝나면 다음 `case`의 코드까지 실행됩니다.",
    }
    wrong_end(adds, takes) {
        en: "`{takes}` takes an item from the same end at which `{adds}` adds one. So it takes the newest item, and not the oldest.",
        ko: "`{adds}` 호출로 원소를 넣는 쪽과 `{takes}` 호출로 꺼내는 쪽이 같습니다. 그래서 가장 오래된 원소가 아니라 가장 최근에 넣은 원소가 빠집니다.",
    }

    still_text(value) {
        en: "`{value}` is still text from the input, and not a number. The text \"3\" does not equal the number 3, and does not count like it.",
        ko: "`{value}`의 값은 숫자가 아니라 입력에서 읽은 그대로의 문자열입니다. 문자열 \"3\"은 숫자 3과 같지 않고, 숫자처럼 계산되지도 않습니다.",
    }
    items_are_text(value) {
        en: "The items of `{value}` are text, and not numbers. The text \"3\" does not equal the number 3, and `+` joins text instead of adding it.",
        ko: "`{value}`의 원소는 숫자가 아니라 문자열입니다. 문자열 \"3\"은 숫자 3과 같지 않고, `+`는 문자열을 더하지 않고 이어 붙입니다.",
    }
    number_among_text(name) {
        en: "`{name}` is a number, but it is compared with text from the input. The number 3 never equals the text \"3\".",
        ko: "`{name}`의 값은 숫자인데, 입력에서 읽은 문자열과 비교합니다. 숫자 3은 문자열 \"3\"과 같지 않습니다.",
    }
    strict_test(test) {
        en: "The two sides of `{test}` have different types, such as a number and text from the input. For this operator, 3 never equals \"3\".",
        ko: "`{test}`의 양쪽은 숫자와 입력에서 읽은 문자열처럼 자료형이 서로 다릅니다. 이 연산자로 비교하면 3과 \"3\"은 같지 않습니다.",
    }
    keeps_line_end(code) {
        en: "`{code}` keeps the line break at the end of the input line. So the text is \"D\\n\" and not \"D\", or it has an empty piece.",
        ko: "`{code}`의 결과에는 입력 줄 끝의 줄바꿈이 남아 있습니다. 그래서 \"D\"가 아니라 \"D\\n\"이 되거나 빈 조각이 생깁니다.",
    }
    array_identity(search) {
        en: "`{search}` looks for the very same array object, and not for an array with the same numbers. So it never finds a cell that was stored as another array.",
        ko: "`{search}` 호출은 값이 같은 배열이 아니라 똑같은 배열 객체를 찾습니다. 그래서 다른 배열로 저장해 둔 칸은 절대 찾지 못합니다.",
    }

    shared_rows(code) {
        en: "`{code}` makes one row and repeats it, so every row is the same list. Writing to one cell changes that column in every row.",
        ko: "`{code}` 식은 행 하나를 만들어 반복하므로 모든 행이 같은 리스트입니다. 한 칸에 값을 쓰면 모든 행에서 그 열이 바뀝니다.",
    }
    tuple_among_lists(code) {
        en: "`{code}` is a tuple, but the program uses it as a list. A tuple never equals a list, even with the same numbers, and it cannot be changed.",
        ko: "`{code}`의 값은 튜플인데 리스트처럼 사용합니다. 튜플은 숫자가 같아도 리스트와 같지 않고, 내용을 바꿀 수도 없습니다.",
    }
    list_among_tuples(code) {
        en: "`{code}` is a list, but the program uses it as a tuple. A list never equals a tuple, even with the same numbers, and it cannot be in a set.",
        ko: "`{code}`의 값은 리스트인데 튜플처럼 사용합니다. 리스트는 숫자가 같아도 튜플과 같지 않고, 집합에 넣을 수도 없습니다.",
    }
    two_items(code) {
        en: "`{code}` takes the pair apart. So it holds two separate numbers, and not one cell.",
        ko: "`{code}` 식은 쌍을 풀어서 넣습니다. 그래서 칸 하나가 아니라 숫자 두 개가 들어갑니다.",
    }
    is_identity(test) {
        en: "`{test}` asks whether both sides are the very same object. Two equal values can be different objects, as numbers above 256 often are.",
        ko: "`{test}` 조건은 양쪽이 똑같은 객체인지를 검사합니다. 256보다 큰 수처럼, 값이 같아도 서로 다른 객체일 수 있습니다.",
    }
    float(number) {
        en: "In Python, `{number}` is a float and not an integer. A float cannot be used in `range` or as an index, and it is printed with a decimal point.",
        ko: "Python에서 `{number}`의 자료형은 정수가 아니라 실수입니다. 실수는 `range`나 인덱스에 쓸 수 없고, 출력하면 소수점이 붙습니다.",
    }
    deep_recursion() {
        en: "The recursion goes deeper than Python allows. Python's usual limit is 1,000 calls, and a game can last 10,000 seconds.",
        ko: "재귀가 Python이 허용하는 깊이를 넘습니다. 기본 한도는 1,000번인데, 게임은 10,000초까지 이어질 수 있습니다.",
    }

    filled_rows(code) {
        en: "`{code}` makes one row and puts it in every place, so every row is the same array. Writing to one cell changes that column in every row.",
        ko: "`{code}` 호출은 행 하나를 만들어 모든 자리에 넣으므로 모든 행이 같은 배열입니다. 한 칸에 값을 쓰면 모든 행에서 그 열이 바뀝니다.",
    }
    splits_at_crlf() {
        en: "This line splits the input at Windows line ends. Baekjoon's input has none, so the whole input stays one piece.",
        ko: "이 줄은 Windows의 줄 끝을 기준으로 입력을 나눕니다. 백준의 입력에는 그런 줄 끝이 없어서 입력 전체가 한 덩어리로 남습니다.",
    }
    empty_last_line() {
        en: "The input ends with a line break, so splitting it gives an empty last line. The program takes that line for part of the game.",
        ko: "입력은 줄바꿈으로 끝나므로, 나누면 맨 끝에 빈 줄이 생깁니다. 프로그램이 그 빈 줄도 게임의 일부로 읽습니다.",
    }

    string_identity(test) {
        en: "`{test}` compares the identity of two strings, and not their text. A string that was read from the input is a different object, even if it has the same letters.",
        ko: "`{test}` 조건은 문자열의 내용이 아니라 같은 객체인지를 비교합니다. 입력에서 읽은 문자열은 글자가 같아도 다른 객체입니다.",
    }
    object_identity(test) {
        en: "`{test}` compares the identity of two objects, and not their values. Equal values can be different objects, as two `Integer`s above 127 are.",
        ko: "`{test}` 조건은 값이 아니라 같은 객체인지를 비교합니다. 127보다 큰 `Integer`처럼, 값이 같아도 서로 다른 객체일 수 있습니다.",
    }
    lacks_equals(search, class) {
        en: "`{class}` does not say when two of its objects are equal. So `{search}` looks for the very same object, and never finds another with the same numbers.",
        ko: "`{class}` 클래스에는 두 객체가 언제 같은지 정해져 있지 않습니다. 그래서 `{search}` 호출은 똑같은 객체만 찾고, 값이 같은 다른 객체는 찾지 못합니다.",
    }
    not_flushed(writer) {
        en: "`{writer}` keeps what is written in a buffer. The program ends while the answer is still in that buffer, so the answer is never printed.",
        ko: "`{writer}`에 쓴 내용은 버퍼에 쌓입니다. 정답이 버퍼에 남은 채로 프로그램이 끝나서 출력되지 않습니다.",
    }
    writes_character(call) {
        en: "`{call}` is given a number, so it writes the one character that has this code. It does not write the number's digits.",
        ko: "`{call}` 호출에 숫자를 넘기면 그 숫자를 코드로 하는 문자 하나를 씁니다. 숫자 자체는 출력되지 않습니다.",
    }

    reads_space(format) {
        en: "Unlike `%d`, the `%c` in `{format}` does not skip white space. So it reads the space before the letter, and not the letter.",
        ko: "`%d`와 달리 `{format}`의 `%c`는 공백을 건너뛰지 않습니다. 그래서 글자가 아니라 그 앞의 공백을 읽습니다.",
    }
    uninitialised(name) {
        en: "`{name}` is declared in a function, so it does not start at 0. It starts with whatever was in that memory before.",
        ko: "`{name}` 변수는 함수 안에서 선언되어 0으로 초기화되지 않습니다. 그 메모리에 남아 있던 값으로 시작합니다.",
    }
}
