// Words an error as Node does, as `findings/crashes.rs` tells the kind of a crash from its words.

/** The words of Firefox and Safari that would be taken for another kind. @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^InternalError: too much recursion/, "RangeError: Maximum call stack size exceeded"],
  [/^(ReferenceError: )Cannot access uninitialized variable\./, "$1Cannot access a variable before initialization"],
  [/^(ReferenceError: )Can't find variable: (.*)/, "$1$2 is not defined"],
  [/^(RangeError: )0 is an invalid divisor value\./, "$1Division by zero"],
  [/^(TypeError: )Right side of assignment cannot be destructured/, "$1Cannot destructure undefined or null"],
  [/^(TypeError: )undefined is not a function \(near '.*/s, "$1The value is not iterable, or is not a function"],
  // Safari quotes the code, which may be rewritten, and may hold a word such as `undefined`.
  [/^(TypeError: .*?)\.? \((In|evaluating|near) '.*/s, "$1"],
];

/** @param {Error} error */
export const inNodesWords = (error) => REWORDINGS.reduce((words, [old, replacement]) => words.replace(old, replacement), String(error));
