// The messages of the page's scripts, in English and Korean side by side. The page's fixed text is in `index.html`.

/** @import { Words } from "../judge/worker.js" */

/** @type {(en: string, ko: string) => Words} */
const both = (en, ko) => ({ en, ko });

export const title = both("baem · Why is my snake wrong? Baekjoon 3190", "baem · 백준 3190 뱀, 왜 틀렸을까?");
export const editor = both("Your program", "내 프로그램");
export const placeholder = both("Paste your program here, or drop its source file here.", "여기에 프로그램을 붙여 넣거나 소스 파일을 끌어다 놓으세요.");
/** @param {string} [language] */
export const guessed = (language) => (language ? both(`${language} (guessed)`, `${language} (자동)`) : both("Guess the language", "언어 자동 인식"));
export const noSource = both("The editor is empty. Paste your program, or try the example.", "편집기가 비어 있습니다. 프로그램을 붙여 넣거나 예제를 불러오세요.");
export const noLanguage = both("baem cannot tell which language your program is in. Choose the language above the editor.", "어떤 언어인지 알 수 없습니다. 편집기 위에서 언어를 고르세요.");
/** @param {import("./languages.js").Language} language @param {string} file */
export function needsCommand({ name, compiled }, file) {
  const [en, ko] = [`This page cannot run ${name}. Install the baem command on a computer`, `${name} 프로그램은 이 페이지에서 실행할 수 없습니다. 컴퓨터에 baem 명령을 설치`];
  return compiled
    ? both(`${en}, compile your program, and run \`baem judge -- ${compiled}\`.`, `${ko}하고 프로그램을 컴파일한 뒤, 다음처럼 실행하세요: \`baem judge -- ${compiled}\``)
    : both(`${en}, and run \`baem judge ${file}\`.`, `${ko}한 뒤, 다음처럼 실행하세요: \`baem judge ${file}\``);
}
/** @param {string} language */
export const languageChanged = (language) => both(`This program looks like ${language}, so baem changed the language.`, `${language} 프로그램으로 보여서 언어를 바꿨습니다.`);
/** @param {string} language */
export const keepLanguage = (language) => both(`Keep ${language}`, `${language} 유지`);
export const exampleComment = both("# This program looks right, but it has a mistake.", "# 맞는 것 같지만 실수가 하나 있는 프로그램입니다.");
export const undo = both("Undo", "되돌리기");
export const bringBack = both("Bring it back", "다시 가져오기");
export const retry = both("Try again", "다시 시도");
/** Why there is an earlier program to go back to. */
export const earlierProgram = {
  replaced: both("Your program was replaced.", "편집기에 있던 프로그램을 덮어썼습니다."),
  fixed: both("The fix was applied.", "수정안을 적용했습니다."),
  edited: both("An earlier program is saved.", "이전 프로그램이 보관되어 있습니다."),
};
export const earlierGame = {
  replaced: both("Your game was replaced.", "입력해 둔 게임을 덮어썼습니다."),
  edited: both("An earlier game is saved.", "이전 게임이 보관되어 있습니다."),
};
export const notKept = both("This browser cannot save your program. Copy your program before you leave the page.", "이 브라우저에는 프로그램이 저장되지 않습니다. 페이지를 나가기 전에 복사해 두세요.");
/** @param {string} name */
export const notSource = (name) => both(`${name} is not a source file, or is larger than 1 MB.`, `${name}: 소스 파일이 아니거나 1 MB를 넘습니다.`);
export const copied = both("The link was copied. It contains the game, but not your program.", "링크를 복사했습니다. 게임만 담겨 있고, 프로그램은 들어 있지 않습니다.");
/** @param {string} link */
export const copyByHand = (link) => both(`This browser does not let baem copy. Copy the link yourself: \`${link}\``, `이 브라우저에서는 자동으로 복사할 수 없습니다. 링크를 직접 복사하세요: \`${link}\``);
/** @param {string} second */
export const answer = (second) => both(`Correct answer: ${second}`, `정답: ${second}`);
export const working = both("Starting", "준비하는 중");

/** @type {Record<string, Words>} */
const PARTS = {
  python: both("Python", "Python"),
  java: both("Java", "Java"),
  node: both("JavaScript", "JavaScript"),
  clang: both("the C and C++ compiler", "C/C++ 컴파일러"),
  header: both("bits/stdc++.h", "bits/stdc++.h"),
};
const part = (/** @type {string} */ pack) => PARTS[pack] ?? both("the judge", "채점기");
const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/** @param {{ done: number, total: number }} [progress] */
export function loadingEngine(progress) {
  const amount = progress ? ` (${megabytes(progress.done)} / ${megabytes(progress.total)} MB)` : "";
  return both(`Loading the judge${amount}. You can type meanwhile.`, `채점기를 불러오는 중입니다${amount}. 그동안 입력해도 됩니다.`);
}
export const engineStopped = both("The judge has not been loaded.", "채점기를 아직 불러오지 못했습니다.");

/** @param {string} pack @param {number} done @param {number} total */
export function downloading(pack, done, total) {
  const amount = `${megabytes(done)} / ${megabytes(total)} MB`;
  return both(`Downloading ${part(pack).en} (first time only): ${amount}`, `${part(pack).ko} 내려받는 중 (처음 한 번만): ${amount}`);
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
    // The browser could not read baem's own scripts or WebAssembly.
    case "OldBrowser":
    case "SyntaxError":
    case "CompileError":
      return both(
        `This browser may be too old for baem. Update it, or open this page in another browser. The error was: ${message}`,
        `브라우저가 오래되어 baem을 실행하지 못한 것 같습니다. 브라우저를 업데이트하거나 다른 브라우저로 여세요. 오류 내용: ${message}`,
      );
    case "Unsupported":
      return both(
        `This page cannot judge your program, because \`${message}\` is not available here. Use the baem command instead.`,
        `채점하지 못했습니다. 이 페이지에서는 \`${message}\` 기능을 쓸 수 없습니다. 대신 baem 명령으로 채점하세요.`,
      );
    case "TooSlow":
      return both(
        "This page cannot judge your program, because compiling it took too long on this device. Close other tabs and try again, or use a computer.",
        "채점하지 못했습니다. 이 기기에서는 컴파일이 너무 오래 걸립니다. 다른 탭을 닫고 다시 해 보거나 컴퓨터를 사용하세요.",
      );
    case "TooDeep":
      return both(
        "This page cannot judge your program. In a long game, its recursion goes deeper than a browser allows. Baekjoon and the baem command allow much deeper recursion.",
        "채점하지 못했습니다. 긴 게임에서 재귀가 브라우저의 한도보다 깊어집니다. 백준과 baem 명령에서는 훨씬 깊은 재귀도 실행할 수 있습니다.",
      );
    default:
      return both(`Something went wrong in baem. This does not mean that your program is wrong. The error was: ${message}`, `baem에 문제가 생겼습니다. 프로그램이 틀렸다는 뜻은 아닙니다. 오류 내용: ${message}`);
  }
}

/** The button that opens each level of a report after the first. */
export const hints = [
  { en: "Show the cause", ko: "원인 보기" },
  { en: "Show the lines and the reasons", ko: "틀린 줄과 이유 보기" },
  { en: "Show the fix", ko: "수정안 보기" },
];
