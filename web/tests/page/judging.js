// While a program is judged, and when it cannot be.

import assert from "node:assert/strict";

import { draft, edited, idle, judge, notice, outcome, paste, program } from "../site.js";
import { PHONE, answered, assertInView, fetched, firstVisit, hold, site, next, visit } from "./visits.js";

const STUCK = "const stuck = /(a*)*b/.test('a'.repeat(99));";

firstVisit("a report does not take the tab from a game that is being typed", { prepare: () => hold("worker.js") }, async (page, release) => {
  await paste(page, program("snake.js"));
  await page.click("#judge");
  assert.deepEqual([await page.isVisible("#welcome"), await page.isVisible("#waiting")], [false, true]);
  await page.click("#game-tab");
  await page.locator("#game-text").pressSequentially("2 0 1");
  release();
  await idle(page);
  await page.keyboard.type(" 1 D");
  assert.equal(await page.inputValue("#game-text"), "2 0 1 1 D");
  await answered(page, 3);
  await page.click("#report-tab.has-news");
  assert.equal((await outcome(page)).verdict, "AC");

  // "Accepted" is crossed out after an edit, and is gone beside another program.
  const crossing = () => page.$eval(".verdict", (verdict) => getComputedStyle(verdict).textDecorationLine);
  await page.locator(".cm-content").pressSequentially(";");
  assert.deepEqual([await crossing(), await page.isVisible("#stale"), await page.isVisible("#again")], ["line-through", true, true]);
  await page.keyboard.press("Backspace");
  assert.deepEqual([await crossing(), await page.isVisible("#stale")], ["none", false]);
  await page.selectOption("#language", "py");
  assert.equal(await crossing(), "line-through");
  await paste(page, "print(1)");
  assert.deepEqual([(await outcome(page)).verdict, await page.locator(".verdict").count()], ["", 0]);
});

firstVisit("a download that is missing or cut short is told of, is not kept, and can be tried again", {}, async (page) => {
  await paste(page, "console.log(1)");
  for (const spoil of [() => undefined, (bytes) => bytes.subarray(0, 999)]) {
    site.spoil = (name, bytes) => (name.includes("worker.js") ? spoil(bytes) : bytes);
    const failed = await judge(page);
    assert.match(failed.notice, /download failed/);
    assert.equal(failed.verdict, "");
  }
  site.spoil = (_, bytes) => bytes;
  await page.click("#notice-offer");
  await page.waitForSelector("#report[data-verdict=WA]");
});

visit("a double click on Judge does not stop the judging", { prepare: () => hold("judge.js"), stored: { "baem.text": STUCK }, viewport: PHONE }, async (page, release) => {
  await page.dblclick("#judge", { position: { x: 20, y: 20 } });
  await assertInView(page, "#waiting", "#stop");
  assert.equal(await notice(page), "");
  await page.click("#stop");
  await idle(page);
  release();
});

visit("judging can be stopped, and begun again", { stored: { "baem.text": STUCK } }, async (page) => {
  await page.keyboard.press("Control+Enter");
  await page.click("#stop");
  await idle(page);
  assert.equal(await notice(page), "Stopped.");
  assert.equal(await page.locator("iframe").count(), 0);
  await assertInView(page, "#notice", "#judge");
  assert.equal(await draft(page), STUCK);
  assert.equal((await judge(page, "console.log(1)", false)).verdict, "WA");
});

next("what a browser lacks is no verdict", async (page) => {
  const lacking = await judge(page, "require('fs').statSync(0);");
  assert.deepEqual([lacking.verdict, /because fs\.statSync is/.test(lacking.notice)], ["", true]);
  const method = edited(program("snake.js"), "return play(now", "return [0].map(() => play(now").replace("dc, dr, dc);", "dc, dr, dc))[0];");
  assert.match((await judge(page, method)).notice, /recursion goes deeper/);
});

next("a program reaches neither storage nor the site, and its text stays text", async (page) => {
  const { words } = await judge(page, `import js
print("<img src=x onerror=alert(1)>", js.origin)
request = js.XMLHttpRequest.new()
for attempt in (lambda: js.indexedDB.open("baem"), lambda: (request.open("GET", "${site.address}leak", False), request.send())):
    try: attempt()
    except Exception: print("refused", end=" ")`, false);
  assert.match(words, /<img src=x onerror=alert\(1\)> null\s+refused refused/);
  assert.equal(await page.locator("#report img").count(), 0);
  assert.equal(fetched("leak"), 0);
});
