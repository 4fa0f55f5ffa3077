// The user's own game, links to it, and their program's run on it.

import assert from "node:assert/strict";

import { edited, idle, notice, paste, program } from "../site.js";
import { LAPTOP, PHONE, SWAPS_TURNS, answered, assertInView, assertNothingOffTheSide, fetched, game, site, next, visit } from "./visits.js";

const LINK = "#game=6+3+3+4+2+5+5+3+3+3+D+15+L+17+D";
const TYPED = "2 0 1 1 D";
const box = (page) => page.inputValue("#game-text");

visit("a link opens its game in view at its second, and runs nothing", { link: `${LINK}&t=5s`, stored: { "baem.text": "print(1)" }, viewport: PHONE }, async (page) => {
  await answered(page, 9);
  await assertInView(page, "#answer", "#game-replay .board", "#game-replay .play");
  assert.equal(await box(page), game("sample-1"));
  assert.equal(await page.inputValue("#game-replay [type=range]"), "5");
  assert.deepEqual([await page.locator("iframe").count(), fetched("pyodide")], [0, 0]);
});

next("a link may end in punctuation, or name a second after the game's end", async (page) => {
  await page.setViewportSize(LAPTOP);
  for (const [ending, second] of [["&t=4.", 4], ["&t=3)", 3], ["&t=12", 9], [").", 0], ["&t=2에서", 2]]) {
    await page.evaluate((hash) => new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = hash;
    }).then(() => {}), LINK + ending);
    await answered(page, 9);
    assert.deepEqual([await page.inputValue("#game-replay .second"), await page.isVisible("#game-replay .notice")], [String(second), false], ending);
    await assertInView(page, "#answer", "#game-replay .board", "#game-replay .play");
  }
});

next("a reload after a sample brings the sample back, and not the link's game", async (page) => {
  await page.click("#game-panel [data-sample='2']");
  await page.reload();
  assert.equal(await box(page), game("sample-2"));
});

next("a typed game can be had back after samples, or after a link and a reload", async (page) => {
  await page.click("#game-tab");
  await page.fill("#game-text", TYPED);
  for (const sample of [3, 2]) await page.click(`#game-panel [data-sample='${sample}']`);
  await page.click("#earlier-game .undo");
  assert.equal(await box(page), TYPED);
  await page.goto(site.address + LINK);
  await answered(page, 9);
  await page.reload();
  await page.click("#earlier-game .undo");
  assert.equal(await box(page), TYPED);
  await answered(page, 3);
});

next("a game that cannot be read is explained in the site's words, and its text stays text", async (page) => {
  const remarks = async (text, part) => {
    await page.fill("#game-text", text);
    await page.locator("#remarks", { hasText: part }).waitFor();
    assert.doesNotMatch(await page.innerText("#remarks"), /-->|input:|`|baem (judge|validate)/);
  };
  await remarks("6\n1\n9 9\n0", "Line 3");
  assert.ok(await page.isDisabled("#observe"));
  await remarks("6\n0\n1\n3 <img/src=x>", "<img/src=x>");
  assert.deepEqual([await page.locator("#remarks img").count(), await page.locator("#remarks mark").count()], [0, 1]);
  await remarks(program("snake.py"), "Paste your program into the editor");
  await remarks("6\n2\n2 2\n2 2\n1\n3 D", "Line 4 repeats the apple");
});

next("Ctrl+Enter in the game box runs that game", async (page) => {
  await paste(page, SWAPS_TURNS);
  await page.fill("#game-text", TYPED);
  await page.keyboard.press("Control+Enter");
  await idle(page);
  assert.match(await page.innerText("#game-replay"), /your program: prints 2/);
  assert.equal(await page.getAttribute("#report", "data-verdict"), "");
});

next("a run goes when the program changes", async (page) => {
  await page.locator(".cm-content").pressSequentially(";");
  await answered(page, 3);
  assert.doesNotMatch(await page.innerText("#game-replay"), /your program/);
  assert.ok(await page.isVisible("#run-stale"));
});

next("a run shows the program's prints, its crash and its variables, with the crash in view", async (page) => {
  await paste(page, edited(program("snake.js"), "snake.shift()", "console.log('<b>at', now), snake[9 * (now - 1)].length"));
  await page.fill("#game-text", game("sample-1"));
  for (const viewport of [LAPTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await page.click("#observe");
    await idle(page);
    await page.waitForSelector("#game-replay .values li");
    assert.match(await page.innerText("#game-replay"), /printed this:\s+<b>at 1\s+<b>at 2.*Line 13.*The index is 9, but the size of snake is 3/s);
    await assertInView(page, "#game-replay .about");
    await assertNothingOffTheSide(page);
  }
});

next("a program that does not compile is told so under the game, with the place marked", async (page) => {
  await paste(page, "console.log(<b>");
  await page.click("#observe");
  await page.locator("#remarks", { hasText: "Your program does not compile" }).waitFor();
  assert.equal(await page.locator("#remarks b").count(), 0);
  assert.deepEqual([await page.textContent("#remarks mark"), (await page.textContent("#remarks")).includes("^")], ["<", false]);
});

next("where the clipboard is closed, the link is shown to be copied by hand", async (page) => {
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.click("#game-link");
  assert.ok((await notice(page)).endsWith(`${site.address}${LINK}&t=0`));
});
