// Checks that the site and the command say the same of a program.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";

import { command, judge, openSite } from "./site.js";

/** Each line that a diff removes or adds, as its sign and its code. */
const changesIn = (diff) => diff.split("\n").slice(2).filter((line) => /^[-+]/.test(line)).map((line) => line[0] + line.slice(1).trim());

/** Adds a test for each case. A case has what the program is, its text, its verdict, and what else must be so. */
export async function compareWithCommand(casesByExtension) {
  const site = await openSite();
  after(site.close);
  for (const [extension, cases] of Object.entries(casesByExtension)) {
    describe(`a .${extension} program`, async () => {
      const page = await site.visit();
      after(() => page.context().close());
      for (const [what, text, verdict, { mistakes, words = /./, isFixed, isUndefined, isTooDeep } = {}] of cases) {
        test(`that ${what} is ${verdict}`, async () => {
          const wantsFix = !["TLE", "MLE", "OLE"].includes(verdict);
          const shown = await judge(page, text, wantsFix);
          assert.equal(shown.verdict, verdict, shown.notice + shown.words);
          assert.match(shown.words, words);
          if (mistakes) assert.deepEqual(shown.mistakes, mistakes);
          if (isFixed) assert.ok(shown.isFixed);
          assert.deepEqual(page.faults, []);
          // What GCC makes of undefined behaviour is anyone's guess.
          if (isUndefined) return;
          // The site makes no search for a program that fills the browser's stack.
          const hasSearch = shown.isFixed || (wantsFix && !isTooDeep);
          const options = [...(hasSearch ? [] : ["--no-search"]), ...(verdict === "TLE" ? ["--time-limit", "1"] : [])];
          const told = command(`Main.${extension}`, text, options);
          assert.deepEqual(
            { verdict: shown.verdict, mistakes: shown.mistakes, lines: shown.lines.slice(0, 3), changes: shown.changes.sort() },
            { verdict: told.verdict, mistakes: told.mistakes, lines: told.lines, changes: changesIn(told.fix ?? "").sort() },
          );
        });
      }
    });
  }
}
