// Makes the editor indent as the program already does. Python refuses a block that mixes tabs and spaces.

import { indentUnit } from "@codemirror/language";

const USUAL = "    ";
/** How far from the cursor to look. */
const NEARBY_LINES = 200;

/** @param {import("@codemirror/state").EditorState} state */
function unitAtCursor({ doc, selection }) {
  const here = doc.lineAt(selection.main.head).number;
  const above = [...doc.iterLines(Math.max(1, here - NEARBY_LINES), here + 1)].reverse();
  const below = [...doc.iterLines(here, Math.min(doc.lines, here + NEARBY_LINES) + 1)];
  // One space is no indent: it starts the lines of a block comment.
  const indentsOf = (/** @type {string[]} */ lines) => lines.flatMap((line) => /^(\t| {2,})/.exec(line)?.[0] ?? []);
  // A line that opens a block belongs with the lines under it.
  const opensBlock = /^\S.*[:{]\s*$/.test(below[0]);
  const indents = indentsOf(opensBlock ? [...below, ...above] : [...above, ...below]);
  if (indents[0] === "\t") return "\t";
  const narrowest = Math.min(...indents.filter((indent) => indent !== "\t").map((indent) => indent.length));
  return USUAL.slice(0, narrowest);
}

export const followIndents = indentUnit.compute(["doc", "selection"], unitAtCursor);
