// The site's JVM against HotSpot, on copies of the right programs that each have one token changed.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { compiler, load, realJava, realJavac, run } from "../../jvm/tests/support.js";
import { ROOT, program } from "../site.js";

const SWAPS = { 0: "1", 1: "2", 3: "5", 4: "5", "<": "<=", ">": ">=", ">=": ">", "+": "-", "-": "+", "%": "/", "||": "&&", "==": "!=", next: "nextLine", nextInt: "next",
  addLast: "addFirst", peekLast: "pollLast", getFirst: "removeFirst", containsKey: "containsValue", '"D"': "null" };
const TOKEN = /"[^"]*"|\w+|[<>=]=|\|\||\+\+|--|\S/g;
const GAMES = ["sample-1", "sample-3", "tail"].map((name) => fs.readFileSync(`${ROOT}/examples/games/${name}.in`, "utf8"));

function variantsOf(text) {
  const places = [...text.matchAll(TOKEN)].filter(([token]) => Object.hasOwn(SWAPS, token));
  return places.map(({ 0: token, index }) => text.slice(0, index) + SWAPS[token] + text.slice(index + token.length));
}

for (const name of ["Main.java", "objects/Main.java"]) {
  test(`the variants of ${name} have the same output, exception and lines`, (context) => {
    const counts = { rejected: 0, ended: 0, threw: 0, overran: 0 };
    for (const text of variantsOf(program(name))) {
      const real = realJavac("Main", text);
      if (real.classFiles.size === 0) {
        assert.equal(compiler.compile("Main.java", text, 11).messages, real.messages, text);
        counts.rejected++;
        continue;
      }
      assert.deepEqual(load("Main", text), real.classFiles, text);
      for (const game of GAMES) {
        const ours = run(game, { checks: 100 });
        // HotSpot would not end.
        if (typeof ours.end === "string") counts.overran++;
        else {
          assert.deepEqual(ours, realJava(real, "Main", game), text + game);
          counts[ours.errors ? "threw" : "ended"]++;
        }
      }
    }
    context.diagnostic(JSON.stringify(counts));
    assert.ok(counts.rejected > 0 && counts.threw > 0 && counts.ended > counts.overran);
  });
}
