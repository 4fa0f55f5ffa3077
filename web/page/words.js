// What the page's scripts say, in English and Korean side by side. Its fixed text is in `index.html`.

/** @import { Words } from "../judge/worker.js" */

/** @type {(en: string, ko: string) => Words} */
const both = (en, ko) => ({ en, ko });

export const title = both("baem · Why is my snake wrong? Baekjoon 3190", "baem · 백준 3190 뱀, 왜 틀렸을까?");
export const editor = both("Your program", "내 코드");
export const placeholder = both("Paste your program here, or drop its file.", "여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요.");
/** @param {string} [language] */
export const guessed = (language) => (language ? both(`${language} (guessed)`, `${language} (자동)`) : both("Guess the language", "언어 자동 인식"));
export const noSource = both("There is no program yet. Paste one, or try the example.", "아직 코드가 없습니다. 코드를 붙여 넣거나 예제 코드를 불러오세요.");
export const noLanguage = both("baem cannot tell which language this is. Choose one above the editor.", "어떤 언어인지 알 수 없습니다. 편집기 위에서 언어를 고르세요.");
/** @param {string} language @param {string} file */
export const needsCommand = (language, file) => both(
  `A browser cannot run ${language}. Install the baem command, as the project's README says, and run: baem judge ${file}`,
  `${language} 코드는 브라우저에서 실행할 수 없습니다. 프로젝트의 README대로 baem 명령을 설치한 뒤 실행하세요: baem judge ${file}`,
);
export const replaced = both("Your draft was replaced.", "작성 중이던 코드를 덮어썼습니다.");
export const notKept = both("This browser will not keep your draft. Copy it before you leave.", "이 브라우저에는 코드가 저장되지 않습니다. 나가기 전에 복사해 두세요.");
/** @param {string} name */
export const notSource = (name) => both(`${name} is not a program's text, or is over 1 MB.`, `${name}: 소스 코드가 아니거나 1 MB를 넘습니다.`);
export const copied = both("The link is copied. It holds the game and the second, and none of your code.", "링크를 복사했습니다. 게임과 재생 위치만 담겨 있고 코드는 들어 있지 않습니다.");
export const inAddressBar = both("The link is in the address bar. Copy it from there.", "주소창에 링크를 넣었습니다. 거기서 복사하세요.");
/** @param {string} second */
export const answer = (second) => both(`Answer: ${second}`, `정답: ${second}`);
export const working = both("Starting", "준비하는 중");

/** @type {Record<string, Words>} */
const PARTS = {
  python: both("Python", "Python"),
  node: both("JavaScript", "JavaScript"),
  clang: both("the C and C++ compiler", "C/C++ 컴파일러"),
  header: both("bits/stdc++.h", "bits/stdc++.h"),
};
const part = (/** @type {string} */ pack) => PARTS[pack] ?? both("the judge", "채점기");
const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/** @param {string} pack @param {number} done @param {number} total */
export function downloading(pack, done, total) {
  const amount = `${megabytes(done)} / ${megabytes(total)} MB`;
  return both(`Downloading ${part(pack).en}, this once: ${amount}`, `${part(pack).ko} 내려받는 중 (처음 한 번만): ${amount}`);
}
/** @param {string} pack */
export const starting = (pack) => both(`Starting ${part(pack).en}`, `${part(pack).ko} 준비하는 중`);

/** @param {Error} error */
export function failed({ name, message }) {
  switch (name) {
    case "Stopped":
      return both("Stopped.", "중단했습니다.");
    case "Download":
      return both("A download failed. Check your connection and try again.", "파일을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 해 보세요.");
    case "Unsupported":
      return both(
        `No verdict: the program uses \`${message}\`, which this page lacks. The baem command can judge it.`,
        `채점하지 못했습니다. 이 페이지에서는 \`${message}\` 기능을 쓸 수 없습니다. baem 명령으로는 채점할 수 있습니다.`,
      );
    case "TooDeep":
      return both(
        "No verdict: on a long game the program recurses deeper than a browser allows. The online judge allows far more, and so does the baem command.",
        "채점하지 못했습니다. 긴 게임에서 재귀가 브라우저의 한도보다 깊어집니다. 온라인 저지와 baem 명령의 한도는 훨씬 큽니다.",
      );
    default:
      return both(`baem failed, and this says nothing of your program: ${message}`, `baem에 문제가 생겼습니다. 코드가 틀렸다는 뜻은 아닙니다: ${message}`);
  }
}
