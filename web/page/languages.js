// The languages that the page knows, and a guess at a text's language.

/** @typedef {{ id: string, name: string, extensions: RegExp, sign: RegExp, needsCommand?: boolean }} Language The id is the usual extension. */

/** The guess is the first language whose `sign` matches the text. @type {Language[]} */
const BY_SIGN = [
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
export const LANGUAGES = ["py", "cpp", "c", "js", "java", "rs"].flatMap((id) => languageOf(id) ?? []);

/** The file's name counts for more than its text. @param {string} text @param {string} fileName */
export function guess(text, fileName) {
  // A comment may quote another language.
  const code = text.replace(/"""[^]*?"""|'''[^]*?'''|\/\*[^]*?\*\/|^\s*\/\/.*|#(?!\s*include\s*[<"]).*/gm, "");
  return BY_SIGN.find(({ extensions }) => extensions.test(fileName)) ?? BY_SIGN.find(({ sign }) => sign.test(code));
}
