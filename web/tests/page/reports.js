// Reading a report, and applying its fix.

import assert from "node:assert/strict";

import { draft, idle, judge, outcome } from "../site.js";
import { LAPTOP, PHONE, SWAPS_TURNS, answered, assertInView, assertNothingOffTheSide, clipboard, load, next, visit } from "./visits.js";

visit("on a phone, Judge brings the verdict and the fix into view", { stored: { "baem.text": SWAPS_TURNS }, viewport: PHONE }, async (page) => {
  await judge(page);
  await assertInView(page, ".verdict", ".diff ins", "#apply");
  await assertNothingOffTheSide(page);
  const tops = await Promise.all([".verdict", ".diff", "#apply", ".boards", "pre.game"].map(async (part) => (await page.locator(part).boundingBox()).y));
  assert.deepEqual(tops, tops.toSorted((one, other) => one - other));
  assert.deepEqual([await page.isVisible(".legend summary"), await page.isVisible(".legend li svg")], [true, false]);
});

next("Space after Judge plays the replay", async (page) => {
  await page.$eval("#details .player", (player) => {
    new MutationObserver(() => (window.hasPlayed ||= player.matches(".playing"))).observe(player, { attributes: true });
  });
  await page.keyboard.press("Space");
  assert.deepEqual([await page.evaluate(() => window.hasPlayed), await page.isVisible("#judge"), (await outcome(page)).verdict], [true, true, "WA"]);
  await assertInView(page, "#details .board");
});

next("the hints open one at a time, each in view", async (page) => {
  await page.check("#hints");
  await page.$eval("#results", (results) => results.scrollIntoView());
  const seen = [];
  for (const button of ["Show the cause", "Show the lines and the reasons", "Show the fix", undefined]) {
    const { words, lines, changes, isFixed } = await outcome(page);
    seen.push([/Wrong answer/.test(words), /turned (left|right) and not/.test(words), lines.length > 0, changes.length > 0, isFixed]);
    await assertInView(page, ".verdict", button ? "#next-hint" : "#apply");
    if (button) await page.getByRole("button", { name: button }).click();
  }
  assert.deepEqual(seen.map((row) => row.map(Number).join("")), ["10000", "11000", "11100", "11111"]);
  assert.ok(await page.isHidden("#next-hint"));
});

next("a narrow phone has it in Korean, with nothing off the side", async (page) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.click("#locale");
  assert.equal(await page.innerText("#judge"), "채점하기");
  for (const tab of ["game", "rules", "report"]) {
    await page.click(`#${tab}-tab`);
    await assertNothingOffTheSide(page);
  }
  await page.click("#locale");
});

next("on a small laptop, the verdict and the fix are in view", async (page) => {
  await page.setViewportSize(LAPTOP);
  await assertInView(page, ".verdict", ".diff ins", "#apply");
});

next("a fix is not applied to a text that has changed", async (page) => {
  await page.locator(".cm-content").pressSequentially(";");
  assert.deepEqual([await page.isVisible("#apply"), await page.isVisible("#stale")], [false, true]);
  await page.keyboard.press("Backspace");
});

next("a double click applies a fix, or undoes it, once", async (page) => {
  await page.dblclick("#apply");
  assert.notEqual(await draft(page), SWAPS_TURNS);
  await page.dblclick("#unapply");
  assert.equal(await draft(page), SWAPS_TURNS);
  assert.deepEqual([await page.isVisible("#apply"), await page.isVisible("#earlier-program")], [true, false]);
});

let lateLink;

next("copying a link says so on the button, and only for a moment", async (page) => {
  await page.click("#details .end");
  await page.$eval("#report-link", (button) => {
    new MutationObserver(() => (window.labels ??= []).push(button.innerText)).observe(button, { attributes: true });
  });
  await page.click("#report-link");
  await page.waitForFunction(() => window.labels?.length === 2);
  assert.deepEqual(await page.evaluate(() => window.labels), ["✓ Copied", "Copy a link to this game"]);
  assert.ok(await page.isHidden("#notice"));
  lateLink = new URL(await clipboard(page)).hash;
});

next("a fix can be undone after judging again and a reload", async (page) => {
  await page.click("#apply");
  await page.click("#again");
  await idle(page);
  assert.equal((await outcome(page)).verdict, "AC");
  await page.reload();
  assert.ok(await page.isChecked("#hints"), "the choice of hints is remembered too");
  await page.click("#earlier-program .undo");
  assert.equal(await draft(page), SWAPS_TURNS);
});

next("a link from a report opens its game at its second", async (page) => {
  await load(page, { link: lateLink });
  await answered(page, "\\d+");
  assert.equal(await page.inputValue("#game-replay .second"), await page.getAttribute("#game-replay .scrubber", "max"));
  assert.ok(await page.isHidden("#game-replay .notice"));
});
