// Makes clang accept what Baekjoon's GCC accepts, and word its errors as GCC does.

/** Errors that only clang gives, each with an edit to the line that keeps its meaning. @type {[RegExp, RegExp, string][]} */
const LENIENCIES = [
  [
    /variable-sized object may not be initialized/,
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g,
    "$1$2, $1_zeroed[] = {(__builtin_memset($1, 0, sizeof $1), '\\0')}",
  ],
  [/a type specifier is required/, /^(\s*)main\b/, "$1int main"],
];

/**
 * The text with the edits from `LENIENCIES` that clang's errors call for.
 * @param {string} text @param {string} name @param {string} said
 */
export function forClang(text, name, said) {
  const lines = text.split("\n");
  for (const [, file, number, error] of said.matchAll(/^(.*?):(\d+):\d+: error: (.*)/gm)) {
    const [, old, replacement = ""] = LENIENCIES.find(([sign]) => sign.test(error)) ?? [];
    const index = Number(number) - 1;
    if (old && file === name) lines[index] = lines[index].replace(old, replacement);
  }
  return lines.join("\n");
}

/** @param {string} said */
export const inGccsWords = (said) => said.replace(/^wasm-ld: error: .*undefined symbol: (.*)/gm, "undefined reference to `$1'");
