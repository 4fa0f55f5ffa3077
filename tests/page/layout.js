// What can be seen of the page and the picture.

import assert from "node:assert/strict";

import { ONTO_TAIL, SAMPLE_3, baem, inBrowser, openReplay, replay } from "./support.js";

const CONTROLS = ".board, .scrubber, .transport button, .second, .speed, [data-action=divergence]";
const LARGE = baem("gen", "--board", "100", "--apples", "100", "--turns", "40");
const boxesOf = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

for (const [width, height, selector] of [[740, 340, CONTROLS], [320, 600, CONTROLS], [1280, 720, `${CONTROLS}, .keys, .about`]]) {
  inBrowser(`at ${width}×${height} the boards and controls need no scrolling`, async (page) => {
    for (const language of ["en", "ko"]) {
      for (const [game, ...options] of [[SAMPLE_3], [LARGE], [ONTO_TAIL, "--mistake", "tail-first"], [LARGE, "--mistake", "turn-late"]]) {
        await openReplay(page, game, "", "--lang", language, ...options);
        const boxes = await boxesOf(page, selector);
        assert.ok(boxes.length >= 11);
        const outside = boxes.filter((box) => box.left < 0 || box.right > width || box.bottom > height);
        assert.deepEqual(outside, [], `${language} ${options}`);
        const tooSmall = (await boxesOf(page, ".scrubber, .transport button")).filter((box) => Math.min(box.width, box.height) < 32);
        assert.deepEqual(tooSmall, []);
      }
    }
  }, { viewport: { width, height } });
}

inBrowser("with scripts off there is a board and a message, and no dead control", async (page) => {
  await openReplay(page, ONTO_TAIL, "", "--mistake", "tail-first");
  assert.equal(await page.locator(".board .head:visible").count(), 2);
  assert.match(await page.locator(".still:visible").textContent(), /^JavaScript is off, so this page shows only second 5\./);
  assert.equal(await page.locator("button:visible, input:visible").count(), 0);
}, { javaScriptEnabled: false });

inBrowser("with scripts on that message is gone", async (page) => {
  await openReplay(page, ONTO_TAIL);
  assert.ok(await page.isHidden(".still"));
});

inBrowser("the smallest board is mostly floor, and its fatal cell is on the wall", async (page) => {
  for (const show of [(game) => openReplay(page, game, "#t=3"), (game) => page.setContent(replay(game, "a.svg"))]) {
    await show("2 0 1 1 D");
    const [[wall], [floor], [halo]] = await Promise.all([".wall", ".floor", ".halo"].map((part) => boxesOf(page, part)));
    assert.ok(floor.width * floor.height > 0.7 * wall.width * wall.height);
    const middle = halo.top + halo.height / 2;
    assert.ok(floor.bottom < middle && middle < wall.bottom);
  }
});

inBrowser("a wall that a mistaken snake gets into has room for it", async (page) => {
  const options = ["--mistake", "board-too-big", "--at", "3"];
  for (const show of [(game) => openReplay(page, game, "", ...options), (game) => page.setContent(replay(game, "a.svg", ...options))]) {
    await show("2 0 1 1 D");
    const [[, wall], [, floor], [, head]] = await Promise.all([".wall", ".floor", ".head"].map((part) => boxesOf(page, part)));
    assert.ok(floor.bottom - 1 <= head.top && head.bottom <= wall.bottom);
  }
});

inBrowser("in a picture the snake hides no turn's dot or label", async (page) => {
  await page.setContent(replay(SAMPLE_3, "a.svg"));
  const onTop = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return one.ownerDocument.elementFromPoint(x + width / 2, y + height / 2) === one;
  }));
  assert.deepEqual(await onTop("g.corner circle"), [true, true, true]);
  // Here the last turn is made on the cell where the head stays.
  await page.setContent(replay(ONTO_TAIL, "a.svg"));
  assert.deepEqual([await onTop("g.corner circle"), await onTop(".label")], [[true, true, true], [true, true, true]]);
}, { viewport: { width: 900, height: 900 } });

inBrowser("a picture pasted inline leaves its host's styles alone, and follows the theme", async (page) => {
  const picture = replay(ONTO_TAIL, "a.svg", "--mistake", "tail-first");
  const classes = new Set([...picture.matchAll(/\.([a-z][\w-]*)/g)].map(([, name]) => name));
  classes.delete("baem-picture");
  const host = `<div class="${[...classes].join(" ")}"><p class="${[...classes].join(" ")}">host</p></div>`;
  const styleOf = (selector, ...names) => page.locator(selector).evaluate((one, names) =>
    names.map((name) => one.computedStyleMap().get(name).toString()), names);
  const names = ["fill", "stroke", "font-size", "font-weight", "font-family", "color-scheme"];
  await page.setContent(host);
  const before = await styleOf("p", ...names);
  await page.setContent(host + picture);
  assert.deepEqual(await styleOf("p", ...names), before);
  assert.deepEqual(await styleOf("rect.paper", "fill"), ["rgb(255, 255, 255)"]);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await styleOf("rect.paper", "fill"), ["rgb(18, 22, 29)"]);
});
