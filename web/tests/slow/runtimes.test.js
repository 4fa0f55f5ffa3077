// The browser's runtimes with programs that hang, crash or are unusual. This is slow, so only `.ci/full` runs it.

import { compareWithCommand } from "../compare.js";
import { edited, program } from "../site.js";

const [python, node, c, cpp] = ["py", "js", "c", "cpp"].map((extension) => program(`snake.${extension}`));
const byLines = edited(node, /const words = .*/.exec(node)[0], `
const lines = [];
const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout });
reader.on("line", (line) => lines.push(line)).on("close", () => {
  location = lines.join(" ");
  words = location.split(" ");`) + "process.exit();\n});";
const recursive = edited(cpp, "while (true) {", "function<void()> step = [&] {").replaceAll("break;", "return;").replace("    }\n    cout", "        step();\n    };\n    step();\n    cout");

await compareWithCommand({
  py: [
    ["is right", python, "AC"],
    ["hangs", edited(python, "now += 1", "while n == 2: pass\n        now += 1"), "TLE"],
    ["swallows every error as it hangs", "while True:\n  try:\n    while True: print(end='')\n  except: pass", "TLE"],
    ["grows without end", "snake = [input()]\nwhile True: snake.append([0] * 999)", "MLE"],
    ["needs much memory, after a program that filled it", edited(python, "size =", "hog = bytearray(330 << 20)\nsize ="), "MLE"],
    ["grows without end inside a function", "def main():\n  snake = [input()]\n  while True: snake.append([0] * 100)\nmain()", "MLE"],
    ["needs a little too much memory, after a program that filled it", edited(python, "size =", "hog = bytearray(292 << 20)\nsize ="), "MLE"],
    ["needs nearly all the memory on one board, after a program that filled it", edited(python, "cells =", "hog = bytearray((size == 37) * 260 << 20)\ncells ="), "AC"],
    ["prints without end", "while True: print('snake' * 9)", "OLE"],
    ["crashes", edited(python, "if now in turns:", "if turns[now]:"), "RE", { words: /Line 19.*KeyError/s }],
    ["has a syntax error", edited(python, "while True:", "while True"), "CE", { words: /line 9/, isFixed: true }],
    ["names a type that it never imported", edited(python, "apples, turns):", "apples: Set, turns):"), "RE", { words: /Line 6.*NameError/s }],
    ["runs in a thread", edited(python, "print(play(", "import threading\nthreading.stack_size(1 << 26)\n" +
      "print = lambda answer, real=print: threading.Thread(target=real, args=[answer]).start()\nprint(play("), "AC"],
    ["crashes in a thread", "import threading\nthreading.Thread(target=lambda: input()[9]).start()", "WA", { words: /Line 2.*IndexError/s }],
    ["annotates a variable with a type that it never imported", "input()\nseen: Set[int] = set()", "RE", { words: /Line 2.*NameError/s }],
    ["reads a file", edited(python, "size =", "sys.stdin = open('input.txt')\nsize ="), "AC", { words: /input\.txt/ }],
  ],
  js: [
    ["is right, and recurses once a second", node, "AC"],
    ["reads lines into globals that a browser has too", byLines, "AC"],
    ["imports, and is not named as a module", edited(node, 'const words = require("fs")', 'import fs from "fs"; const words = fs'), "AC", { words: /would refuse.*require/ }],
    ["hangs", edited(node, "snake.push(cell);", "while (n === 2); snake.push(cell);"), "TLE"],
    ["prints without end", "for (;;) console.log('snake'.repeat(9));", "OLE"],
    ["grows without end", "const snake = [];\nfor (;;) snake.push(1);", "MLE"],
    ["crashes", edited(node, "snake.shift()", "snake[9].shift()"), "RE", { words: /Line 13.*TypeError/s }],
  ],
  c: [
    ["is right", c, "AC"],
    ["overflows, and swaps its turns", edited(c, "now++;", "now++; volatile int big = 2147483647; big += now;").replace("(d + 1)", "(d + 2)"), "WA", { words: /Line 23.*overflows/, isFixed: true }],
    ["hangs", edited(c, "now++;", "now++; for (volatile int stuck = n == 2; stuck;);"), "TLE"],
    ["compares where it should assign", edited(c, "grid[r][c] = 2", "grid[r][c] == 2"), "WA", { words: /Line 14/ }],
    ["is Visual Studio's", edited(c, 'scanf("%d", &l)', 'scanf_s("%d", &l)'), "AC", { words: /Before you submit: use scanf instead of scanf_s/ }],
    ["has a far larger array than it needs", edited(c, "int main(", "volatile int roomy[5001][5001];\nint main(").replace("now++;", "roomy[0][0] = ++now;"), "AC"],
    ["has too small an array", edited(c, "dr[4] = {0, 1, 0, -1}", "spare[2], dr[4] = {0, 1, 0, -1}")
      .replace("now++;", "now++; spare[now] = spare[now];"), "AC", { words: /Line 23/ }],
  ],
  cpp: [
    ["is right", cpp, "AC"],
    ["recurses once a second, and keeps its apples", edited(recursive, "apples.erase(head)", "apples.count(head)"), "WA", { mistakes: ["apple-stays"], isTooDeep: true }],
    ["hangs", edited(cpp, "now++;", "now++; for (volatile int stuck = n == 2; stuck;);"), "TLE"],
    ["has a global with a header's name", edited(cpp, "int main() {", "int time;\nint main() { time = 0;"), "AC", { words: /would refuse.*time/ }],
    ["leans on GCC", edited(cpp, "int main() {", "main() { volatile int large[3][1001][1001]; large[0][0][0] = 1;").replace("cin >> l;", "cin >> l; int seen[n][n] = {0,}; clock();"), "AC", { words: /^Accepted/ }],
    ["lacks a return", edited(cpp, "int main() {", "int next(int &now) { now++; }\nint main() {").replace("  now++;\n", "  next(now);\n"), "RE", { words: /Line 5.*without returning/, isUndefined: true }],
    ["looks into an empty queue", edited(cpp, "turns.pop();", "turns.pop(); (void)turns.front();"), "AC", { words: /Line 27.*empty/ }],
  ],
});
