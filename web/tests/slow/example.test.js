// The example from start to end. It starts Python twice, so only `.ci/full` runs it.

import assert from "node:assert/strict";

import { LAPTOP, PHONE, assertInView, clipboard, fetched, firstVisit } from "../page/visits.js";
import { draft, idle, judge, outcome } from "../site.js";

firstVisit("the example is explained, fixed, and put back", { viewport: PHONE }, async (page) => {
  await page.click("#example");
  const original = await draft(page);
  assert.equal(fetched("pyodide"), 0);
  assert.deepEqual((await judge(page)).mistakes, ["tail-first"]);
  await assertInView(page, ".verdict", ".diff ins", "#apply");
  await page.setViewportSize(LAPTOP);
  await assertInView(page, ".verdict", ".diff ins", "#apply");
  assert.match(await page.locator(".marked").first().innerText(), /tail = None/);
  await page.click("#report-link");
  assert.match(await clipboard(page), /#game=2\+3\+1\+2\+.*&t=4$/);

  await page.click("#apply");
  assert.notEqual(await draft(page), original);
  await page.click("#unapply");
  assert.equal(await draft(page), original);
  await page.click("#apply");
  await page.click("#again");
  await idle(page);
  assert.equal((await outcome(page)).verdict, "AC");

  await page.click("#locale");
  assert.match((await outcome(page)).words, /맞았습니다/);
  assert.ok(await page.isHidden("#stale"));
  const fixed = await draft(page);
  await page.reload();
  assert.equal((await judge(page)).verdict, "AC");
  assert.equal(await draft(page), fixed);
  assert.deepEqual([fetched("pyodide.asm.wasm"), fetched("llvm")], [1, 0]);
});
