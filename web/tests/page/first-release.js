// What release 08c5c4f stored, and the links that it made, keep opening. Never change the keys and links in this file.

import assert from "node:assert/strict";

import { answered, editorText, load, next, visit } from "./visits.js";

const STORED = {
  "baem.text": "// 뱀\nint main() {}\n",
  "baem.fileName": "뱀.cpp",
  "baem.language": "",
  "baem.replaced": String.raw`{"before":["if input():\n\tprint(1)","mine.py","py"],"after":"// 뱀\nint main() {}\n"}`,
  "baem.game": "2\n0\n1\n1 D",
  "baem.locale": "ko",
  "baem.theme": "dark",
};
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

visit("the first release's link opens, and changes nothing that the release stored", { stored: STORED, link: "#game=6+3+3+4+2+5+5+3+3+3+D+15+L+17+D&t=5" }, async (page) => {
  await answered(page, 9);
  assert.equal(await page.inputValue("#game-replay .second"), "5");
  const now = await storage(page);
  assert.deepEqual(now, { ...now, ...STORED });
  await load(page, { stored: now });
});

next("the first release's draft, game and settings open", async (page) => {
  assert.equal(await editorText(page), STORED["baem.text"]);
  assert.equal(await page.textContent("#guessed"), "C++ (자동)");
  assert.equal(await page.$eval(".card", (card) => getComputedStyle(card).backgroundColor), "rgb(18, 22, 29)");
  await page.click("#game-tab");
  await answered(page, 3);
  assert.equal(await page.inputValue("#game-text"), STORED["baem.game"]);
  assert.ok(await page.isHidden("#earlier-game"));
});

next("a program that the first release replaced can be had back", async (page) => {
  await page.click("#earlier-program .undo");
  const now = await storage(page);
  assert.deepEqual([now["baem.text"], now["baem.fileName"], now["baem.language"]], ["if input():\n\tprint(1)", "mine.py", "py"]);
});

visit("a language that was chosen in the first release stays chosen", { stored: { "baem.text": "print(1)", "baem.fileName": "", "baem.language": "rs" } }, async (page) => {
  assert.equal(await page.inputValue("#language"), "rs");
});
