// One whole report in each language. `slow/runtimes.test.js` has the other kinds of program.

import { compareWithCommand } from "./compare.js";
import { edited, program } from "./site.js";

const [python, node, c, cpp] = ["py", "js", "c", "cpp"].map((extension) => program(`snake.${extension}`));

const TURNS_THE_WRONG_WAY = /For the turn 1 [DL], your snake turned (left|right) and not/;

await compareWithCommand({
  py: [
    ["keeps its apples", edited(python, "apples.remove((r, c))", "pass"), "WA", { mistakes: ["apple-stays"], words: /should not be part of the body\. In your program, snake says that it is\..*fault shows on line 15/s }],
  ],
  js: [
    ["swaps its turns", edited(node, '=== "D"', '=== "L"'), "WA", { mistakes: ["turns-swapped"], words: TURNS_THE_WRONG_WAY, isFixed: true }],
  ],
  java: [
    ["swaps its turns", edited(program("Main.java"), 'equals("D")', 'equals("L")'), "WA", { mistakes: ["turns-swapped"], words: TURNS_THE_WRONG_WAY, isFixed: true }],
  ],
  c: [
    ["lacks its first cell", edited(c, "grid[1][1] = ", ""), "WA", { mistakes: ["start-not-solid"], words: /the cell \(1,1\) should be part of the body\. In your program, grid/, isFixed: true }],
  ],
  cpp: [
    ["swaps its turns", edited(cpp, "== 'D'", "== 'L'"), "WA", { mistakes: ["turns-swapped"], words: TURNS_THE_WRONG_WAY, isFixed: true }],
  ],
});
