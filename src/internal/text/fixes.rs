//! Why a report has no fix.

messages! {
    none_found() {
        en: "baem found no small edits that fix your program.",
        ko: "조금만 고쳐서 통과하는 수정안은 찾지 못했습니다.",
    }
    budget_spent(tried) {
        en: "baem tried the {tried} most likely ways to edit your program, and none of them fixes it.",
        ko: "가능성이 가장 높은 수정안 {tried}개를 시도했지만 통과하는 것이 없었습니다.",
    }
    too_many_overruns() {
        en: "baem stopped its search for a fix, because too many edited copies of your program reached a limit on time, \
             memory or output.",
        ko: "고쳐 본 사본이 시간, 메모리, 출력 제한에 너무 자주 걸려서 수정안 찾기를 중단했습니다.",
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
        en: "baem did not search for a fix, because your source file is larger than the limit of {kilobytes} KB.",
        ko: "소스 파일의 크기가 한도인 {kilobytes} KB를 넘어서 수정안을 찾지 않았습니다.",
    }
    too_deep(levels) {
        en: "baem did not search for a fix, because your program is nested more deeply than the limit of {levels} \
             levels. In a long sum, each `+` counts as one level. In a long `if` statement, each `else if` counts \
             as two levels.",
        ko: "프로그램의 중첩이 한도인 {levels}단계보다 깊어서 수정안을 찾지 않았습니다. 길게 이어진 식에서는 `+` \
             하나를 한 단계로 세고, 길게 이어진 조건문에서는 `else if` 하나를 두 단계로 셉니다.",
    }
    adds_fault() {
        en: "baem found a small edit that gives the correct answers, but the edit added undefined behaviour, such \
             as reading outside an array. So baem does not show the edit.",
        ko: "모든 게임에서 정답이 나오는 작은 수정을 찾았습니다. 하지만 그렇게 고치면 배열 범위 밖을 읽는 것 같은 \
             정의되지 않은 동작이 새로 생기므로 보여 주지 않습니다.",
    }
    not_safe(reason) {
        en: "baem did not search for a fix. The search runs edited copies of your program, and baem must be sure \
             that the copies cannot change your files. {reason} If you remove that part and judge again, baem will \
             search for a fix.",
        ko: "수정안을 찾지 않았습니다. 수정안을 찾으려면 프로그램을 조금씩 고친 사본을 실행해야 하는데, 사본이 \
             사용자의 파일을 바꾸면 안 되기 때문입니다. {reason} 그 부분을 빼고 다시 채점하면 수정안을 찾아봅니다.",
    }
    unknown_name(file, line, name) {
        en: "Line {line} of {file} uses `{name}`, and baem does not know whether that is safe.",
        ko: "{file}의 {line}번째 줄에서 `{name}` 기능을 쓰는데, 안전한지 확인할 수 없습니다.",
    }
    may_write(file, line) {
        en: "Line {line} of {file} may write to a file outside baem's temporary folder.",
        ko: "{file}의 {line}번째 줄이 baem의 임시 폴더 밖에 있는 파일을 바꿀 수도 있습니다.",
    }
    unparsed(file, line) {
        en: "Line {line} of {file} has syntax that baem cannot check.",
        ko: "{file}의 {line}번째 줄에 baem이 확인할 수 없는 문법이 있습니다.",
    }
}
