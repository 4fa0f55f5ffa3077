// The programs that every browser judges.

import { edited, program } from "../site.js";

/**
 * @typedef {object} Expected
 * @property {number} [line] The first line that is marked.
 * @property {string} [mistake]
 * @property {RegExp} [words] What the report says.
 * @property {string} [fix] Code that the fix adds. Without this, the search for a fix is not waited for.
 *
 * @typedef {[what: string, text: string, verdict: string, expected?: Expected]} Row
 */

const [python, node, c, cpp] = ["py", "js", "c", "cpp"].map((extension) => program(`snake.${extension}`));
const java = program("Main.java");

/** The turns are taken in order from a list that is reversed, and then sorted. @param {string} comparator */
const sortingBy = (comparator) => edited(
  edited(node, "new Map(pairs())", `pairs().map(([second, side]) => [+second, side]).reverse().sort(${comparator})`),
  "turns.get(String(now))",
  "turns[0]?.[0] === now && turns.shift()[1]",
);
/** @param {string} what @param {string} code @param {RegExp} words @returns {Row} */
const crash = (what, code, words) => [what, `const queue = [];\n${code}`, "RE", { line: 2, words }];

/** @type {Record<string, Row[]>} */
export const PROGRAMS = {
  Python: [
    ["is right", python, "AC"],
    ["swaps its turns", edited(python, '== "D"', '== "L"'), "WA", { mistake: "turns-swapped", line: 20, fix: '"D"' }],
    ["crashes", edited(python, "if now in turns:", "if turns[now]:"), "RE", { line: 19, words: /KeyError/ }],
    ["recurses without end", "import sys\ndef dive(): dive()\ndive()", "RE", { line: 2, words: /RecursionError/ }],
    ["hangs", "input()\nwhile True: pass", "TLE"],
  ],
  JavaScript: [
    ["is right, and recurses once a second", node, "AC"],
    ["swaps its turns", edited(node, '=== "D"', '=== "L"'), "WA", { mistake: "turns-swapped", line: 15, fix: '"D"' }],
    ["uses globals that a browser has too", edited(node, "const n =", "name = 1, location = 2, self = 3, close = 4;\nconst n = name * location + self + close - 9 +"), "AC"],
    ["sorts by a number", sortingBy("(a, b) => a[0] - b[0]"), "AC"],
    ["sorts by a boolean", sortingBy("(a, b) => a[0] > b[0]"), "WA"],
    ["prints an array", "console.log([1, { a: new Set('b') }]);", "WA", { words: /\[ 1, \{ a: Set\(1\) \{ 'b' \} \} \]/ }],
    ["crashes", edited(node, "snake.shift()", "snake[9].shift()"), "RE", { line: 13, words: /TypeError/ }],
    crash("crashes inside Node", "process.stdout.write(queue.length);", /chunk/),
    crash("calls a method that is not there", "queue.popleft();", /wrong type/),
    crash("unpacks a number", "const [r, c] = queue.length;", /wrong type/),
    crash("unpacks what is not there", "const { r, c } = queue.shift();", /value is missing/),
    crash("uses a variable too early", "queue.push(now); let now = 0;", /no value yet/),
    crash("recurses without end in strict code", "class Snake { move() { return this.move(); } } new Snake().move();", /Maximum call stack/),
    ["hangs", "const snake = [];\nwhile (true);", "TLE"],
  ],
  Java: [
    ["is right, and recurses once a second", java, "AC"],
    ["swaps its turns", edited(java, 'equals("D")', 'equals("L")'), "WA", { mistake: "turns-swapped", line: 16, fix: '"D"' }],
    ["crashes", edited(java, "turns.containsKey(now)", "now > 0"), "RE", { line: 16, words: /NullPointerException/ }],
    ["hangs", edited(java, "snake.addLast(head);", "while (n > 0) {}"), "TLE"],
  ],
  C: [
    ["is right", c, "AC"],
    ["has a wall too near", edited(c, "r > n", "r >= n"), "WA", { line: 26, fix: "r > n" }],
    ["divides by zero", edited(c, "now++;", "volatile int none = 0; now += n / none;"), "RE", { line: 23, words: /zero/ }],
    ["fails an assertion", edited(edited(c, "now++;", "assert(++now > 1);"), "<stdio.h>\n", "<stdio.h>\n#include <assert.h>"), "RE", { line: 23 }],
    ["hangs", "int main(void) {\n  for (volatile int stuck = 1; stuck;);\n}", "TLE"],
  ],
  "C++": [
    ["is right", cpp, "AC"],
    ["swaps its turns", edited(cpp, "== 'D'", "== 'L'"), "WA", { mistake: "turns-swapped", line: 26, fix: "'D'" }],
    ["looks into an empty queue", edited(cpp, "turns.pop();", "turns.pop(); (void)turns.front();"), "AC", { line: 27, words: /empty/ }],
    ["asks a vector for too much", edited(cpp, "now++;", "now += vector<int>(n).at(n);"), "RE", { line: 17 }],
    ["hangs", "#include <cstdio>\nint main() {\n  for (volatile int stuck = 1; stuck;);\n}", "TLE"],
  ],
};
