// The languages that the page knows, and a guess at a text's language.

/**
 * @typedef {object} Language
 * @property {string} id The usual extension.
 * @property {string} name
 * @property {RegExp} extensions
 * @property {RegExp} sign
 * @property {boolean} [needsCommand] Whether only the command can judge the language.
 * @property {string} [compiled] How to start the compiled program, if the command cannot compile the language.
 */

/** The guess is the first language whose `sign` matches the text. @type {Language[]} */
const BY_SIGN = [
  { id: "kt", name: "Kotlin", extensions: /\.kts?$/i, sign: /^\s*fun\s+main\s*\(/m, needsCommand: true, compiled: "java -jar Main.jar" },
  { id: "go", name: "Go", extensions: /\.go$/i, sign: /^\s*package\s+main\s[^]*^func\s/m, needsCommand: true, compiled: "./Main" },
  {
    id: "swift", name: "Swift", extensions: /\.swift$/i, needsCommand: true, compiled: "./Main",
    sign: /^\s*import\s+Foundation\b|\breadLine\(\)!(?![=!])|^\s*func\s+\w+\s*[(<]|\b(if|guard|while)\s+let\s+\w+\s*=\s*readLine\(/m,
  },
  { id: "java", name: "Java", extensions: /\.java$/i, sign: /^\s*import\s+java\.|\bstatic\s+(public\s+)?void\s+main\s*\(\s*(final\s+)?String/m },
  { id: "rs", name: "Rust", extensions: /\.rs$/i, sign: /^\s*fn\s+main\s*\(/m, needsCommand: true },
  { id: "cpp", name: "C++", extensions: /\.(cpp|cc|cxx|c\+\+)$/i, sign: /^\s*#\s*include\s*[<"](bits\/.*|\w+)[>"]|\busing\s+namespace\s|\bstd::/m },
  { id: "c", name: "C", extensions: /\.c$/i, sign: /^\s*#\s*include\s*[<"]|^\s*(int|void)\s+main\s*\(/m },
  { id: "js", name: "JavaScript", extensions: /\.[cm]?js$/i, sign: /\brequire\s*\(\s*["'`]|\bconsole\.log\s*\(|\bprocess\.std|^\s*(const|let|function)\s+[\w[{]/m },
  { id: "py", name: "Python", extensions: /\.py3?$/i, sign: /\b(input|print)\s*\(|\bsys\.stdin|^\s*(def|import|from)\s/m },
];

/** @param {string} id */
export const languageOf = (id) => BY_SIGN.find((language) => language.id === id);

/** The languages that the page can judge come first. */
export const LANGUAGES = ["py", "cpp", "c", "java", "js", "rs", "kt", "swift", "go"].flatMap((id) => languageOf(id) ?? []);

/** The file's name counts for more than its text. @param {string} text @param {string} fileName */
export function guess(text, fileName) {
  // A comment may quote another language.
  const code = text.replace(/"""[^]*?"""|'''[^]*?'''|\/\*[^]*?\*\/|^\s*\/\/.*|#(?!\s*include\s*[<"]).*/gm, "");
  return BY_SIGN.find(({ extensions }) => extensions.test(fileName)) ?? BY_SIGN.find(({ sign }) => sign.test(code));
}
