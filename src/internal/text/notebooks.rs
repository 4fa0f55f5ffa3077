//! Jupyter notebooks.

messages! {
    unreadable() {
        en: "this file is not a Jupyter notebook that baem can read\nOpen it in Jupyter or Colab, and save it again \
             as .ipynb or .py.",
        ko: "읽을 수 있는 Jupyter 노트북이 아닙니다\nJupyter나 Colab에서 열어 .ipynb나 .py로 다시 저장하세요.",
    }
    not_python(language) {
        en: "this notebook is in {language}, and baem reads only Python notebooks\nCopy the code to a source file, and \
             judge that file.",
        ko: "Python 노트북만 읽을 수 있는데, 이 노트북의 언어는 {language}입니다\n코드를 소스 파일로 복사한 뒤, 그 \
             파일을 채점하세요.",
    }
    misnamed() {
        en: "this file is a Jupyter notebook with another extension\nEnd its name with .ipynb, and judge it again.",
        ko: "확장자가 다른 Jupyter 노트북입니다\n파일 이름이 .ipynb로 끝나게 바꾼 뒤 다시 채점하세요.",
    }
    no_code() {
        en: "this notebook has no Python code\nPut the program in a code cell. If it is not in Python, copy it to a \
             source file.",
        ko: "노트북에 Python 코드가 없습니다\n프로그램을 코드 셀에 넣으세요. Python이 아니라면 소스 파일로 복사하세요.",
    }
    place(cell, line) { en: "cell {cell}, line {line}", ko: "{cell}번째 셀의 {line}번째 줄" }
    with_place(words, place) { en: "{words} ({place})", ko: "{words}({place})" }
    numbering() {
        en: "baem joined the notebook's code cells into one program, and gives the line numbers of that program. \
             Cells are counted from the top, with the text cells.",
        ko: "노트북의 코드 셀을 이어 붙여 한 프로그램으로 채점했고, 줄 번호는 그 프로그램 기준입니다. 셀은 텍스트 \
             셀까지 포함해 위에서부터 셉니다.",
    }
    line_is_at(line, place) { en: "Line {line} is {place}.", ko: "{line}번째 줄은 {place}입니다." }
    fix_is_no_notebook() {
        en: "`--fix` saves a program, and not a notebook\nEnd the file's name with .py.",
        ko: "`--fix`는 노트북이 아니라 프로그램을 저장합니다\n.py로 끝나는 이름을 쓰세요.",
    }
}
