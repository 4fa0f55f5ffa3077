// A compiler points at a column with a line of carets, which points at nothing once the code above it wraps.

/** A line of code, and the carets under it. Columns can be counted only where every character is one column wide. */
const POINTED_LINE = /^([ -~]+)\n([ |]*)((?:~[~ ]*)?\^[~^ ]*)$/gm;

/** Marks the code itself in place of the carets. @param {Element} place Holds a compiler's message. */
export function markCarets(place) {
  for (const block of place.querySelectorAll("pre:not(.diff)")) {
    const text = block.textContent ?? "";
    /** @type {(string | Element)[]} */
    const pieces = [];
    let done = 0;
    for (const { 0: whole, 1: code, 2: margin, 3: carets, index } of text.matchAll(POINTED_LINE)) {
      const [from, to] = [margin.length, margin.length + carets.trimEnd().length];
      const line = code.padEnd(to);
      pieces.push(text.slice(done, index) + line.slice(0, from), Object.assign(document.createElement("mark"), { textContent: line.slice(from, to) }), line.slice(to));
      done = index + whole.length;
    }
    if (done) block.replaceChildren(...pieces, text.slice(done));
  }
}
