//! Why a report has no fix.

messages! {
    none_found() {
        en: "No small edit was found that makes it pass.",
        ko: "한 곳만 고쳐서 통과하는 방법은 찾지 못했습니다.",
    }
    budget_spent(tried) {
        en: "baem tried the {tried} most likely small edits, and none of them fixes your program. It did not try the other edits.",
        ko: "가능성이 높은 작은 수정 {tried}개를 시도했지만 통과하는 것이 없었습니다. 나머지 수정은 시도하지 않았습니다.",
    }
    out_of_time(minutes) {
        en: "The search for a fix reached its time limit of {minutes} minutes before it finished. A faster or less busy computer may find a fix.",
        ko: "수정안 찾기가 제한 시간인 {minutes}분 안에 끝나지 않았습니다. 더 빠르거나 덜 바쁜 컴퓨터에서는 수정안을 찾을 수도 있습니다.",
    }
    stopped() {
        en: "The search for a fix was cancelled before it finished.",
        ko: "수정안 찾기가 끝나기 전에 취소되었습니다.",
    }
    too_long(kilobytes) {
        en: "baem did not search for a fix, because the source is larger than the limit of {kilobytes} KB.",
        ko: "소스 크기가 한도인 {kilobytes} KB를 넘어서 수정안을 찾지 않았습니다.",
    }
    too_deep(levels) {
        en: "baem did not search for a fix, because the code is nested more deeply than the limit of {levels} levels. \
             In a chain, each `+` counts as one level and each `else if` as two.",
        ko: "코드의 중첩이 한도인 {levels}단계보다 깊어서 수정안을 찾지 않았습니다. \
             길게 이어진 `+`는 하나가 한 단계, `else if`는 하나가 두 단계입니다.",
    }
    adds_fault() {
        en: "A small edit gave the right answers, but it is not shown, because it added undefined behaviour, such as a \
             read outside an array.",
        ko: "답이 모두 맞는 작은 수정을 찾았지만, 배열 밖을 읽는 것 같은 정의되지 않은 동작이 새로 생겨서 보여 주지 않습니다.",
    }
    not_safe(reason) {
        en: "baem did not search for a fix, because the search runs edited copies of your program, and those must not \
             change your files. {reason} If you can do without that, baem will search.",
        ko: "수정안을 찾지 않았습니다. 수정안을 찾으려면 코드를 조금씩 고친 사본을 실행하는데, 사본이 사용자의 파일을 바꾸면 \
             안 되기 때문입니다. {reason} 그 부분 없이 다시 채점하면 수정안을 찾습니다.",
    }
    unknown_name(file, line, name) {
        en: "Line {line} of {file} uses `{name}`, which baem does not know to be harmless.",
        ko: "{file}의 {line}번째 줄에서 쓰는 `{name}`의 안전성을 확인할 수 없습니다.",
    }
    may_write(file, line) {
        en: "Line {line} of {file} may write to a file outside baem's temporary folder.",
        ko: "{file}의 {line}번째 줄에서 baem의 임시 폴더 밖에 있는 파일에 쓸 수 있습니다.",
    }
    unparsed(file, line) {
        en: "Line {line} of {file} has syntax that baem cannot check.",
        ko: "{file}의 {line}번째 줄에 baem이 확인할 수 없는 문법이 있습니다.",
    }
}
