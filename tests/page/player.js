// The player's controls, on the page that `baem replay -o` writes.

import assert from "node:assert/strict";

import { NAME, ONTO_TAIL, SAMPLE_1, SAMPLE_3, baem, inBrowser, openReplay, second, states } from "./support.js";

const isPlaying = (page) => page.isVisible(".player.playing");

inBrowser("buttons, keys, the slider and playback move through a game", async (page) => {
  await openReplay(page, SAMPLE_1, "#t=5");
  assert.equal(await page.textContent("h1"), NAME);
  assert.equal(await page.textContent(".clock"), "Second  of 9");
  assert.equal(await second(page), 5);
  await page.click(".forward");
  assert.deepEqual(await states(page), ["head (4,4) down, length 2"]);
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/#t=4$/);
  await page.locator(".scrubber").fill("8");
  assert.equal(await second(page), 8);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForSelector("figure .cross");
  assert.equal(await page.textContent(".events"), "hit the wall at (7,4)");
});

inBrowser("a pair opens where it parts, and S, E and D are listed and work", async (page) => {
  await openReplay(page, ONTO_TAIL, "", "--mistake", "tail-first");
  assert.equal(await second(page), 5);
  assert.deepEqual(await states(page), ["head (2,2) up, length 4", "head (1,2) up, length 4"]);
  const listed = await page.locator(".keys kbd").allTextContents();
  for (const [key, wanted] of [["S", 0], ["E", 6], ["D", 5]]) {
    assert.ok(listed.includes(key), key);
    await page.keyboard.press(`Key${key}`);
    assert.equal(await second(page), wanted);
  }
});

inBrowser("it agrees with the library on every second of a large game", async (page) => {
  await openReplay(page, baem("gen", "--board", "100", "--apples", "100", "--turns", "40"));
  assert.ok(await page.isVisible(".overview"));
  for (const line of baem("trace", NAME, "--compact").trim().split("\n").slice(0, -1)) {
    const [, row, col, heading, length] = line.split(" ");
    assert.deepEqual(await states(page), [`head (${row},${col}) ${heading}, length ${length}`]);
    await page.keyboard.press("ArrowRight");
  }
});

inBrowser("the largest board's numbers are exact", async (page) => {
  await openReplay(page, "1000000000 0 1 999999999 D", "#t=1999999998");
  assert.deepEqual(await states(page), ["head (1000000000,1000000000) down, length 1"]);
});

inBrowser("Space presses a focused button, and plays elsewhere", async (page) => {
  await openReplay(page, "100 0 1 99 D");
  await page.focus(".forward");
  await page.keyboard.press("Space");
  assert.deepEqual([await second(page), await isPlaying(page)], [1, false]);
  await page.click("h1");
  await page.keyboard.press("Space");
  assert.ok(await isPlaying(page));
  await page.getByRole("button", { name: "Pause" }).press("Space");
  assert.ok(!await isPlaying(page));
});

inBrowser("a turn that the snake dies before is not shown as made", async (page) => {
  await openReplay(page, SAMPLE_3, "#t=13");
  assert.deepEqual(await page.locator(".turns .made").allTextContents(), ["8 D", "10 D", "11 D"]);
  assert.deepEqual(await page.locator(".turns .unmade").allTextContents(), ["13 L"]);
  assert.equal(await page.textContent(".unmade-note"), "The game ends before the crossed-out turns.");
});

inBrowser("a second with a meal and a turn has both marks", async (page) => {
  // It eats at 1, 2 and 3, and turns at 2, 3 and 4, of 5.
  await openReplay(page, ONTO_TAIL);
  const places = (mark) => page.locator(`.marks svg:has(${mark})`).evaluateAll((all) => all.map((one) => one.getAttribute("x")).sort());
  assert.deepEqual(await places(".apple"), ["20.0%", "40.0%", "60.0%"]);
  assert.deepEqual(await places(".turn-mark"), ["40.0%", "60.0%", "80.0%"]);
});

inBrowser("a turn can be clicked, in a list of any length", async (page) => {
  await openReplay(page, `2 0 500 ${Array.from({ length: 500 }, (_, index) => `${index + 1} D`).join(" ")}`);
  for (const turn of [99, 150, 190]) {
    await page.getByRole("button", { name: `${turn} D`, exact: true }).click();
    assert.equal(await second(page), turn);
    assert.equal(await page.textContent(":focus"), `${turn} D`);
    assert.equal(await page.textContent(".turns [aria-current]"), `${turn + 1} D`);
  }
});

inBrowser("a second can be typed, and a wrong one is told", async (page) => {
  await openReplay(page, "100 0 1 99 D");
  for (const [typed, wanted, isTold] of [["99", 99, false], ["sed", 99, true], ["-1", 99, true], ["5000", 199, true], ["7s", 7, false]]) {
    await page.keyboard.press("g");
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    assert.equal(await second(page), wanted);
    assert.equal(await page.textContent(".notice"), isTold ? `This replay ends at second 199. Instead of “${typed}”, type a number from 0 to 199.` : "");
  }
  await page.keyboard.type("g50");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  assert.equal(await second(page), 8);
});

inBrowser("the link follows playback", async (page) => {
  await openReplay(page, "1000 0 1 999 D", "#t=100");
  await page.click(".play");
  await page.waitForURL(/#t=1(0[2-9]|[1-9]\d)$/);
  assert.ok(await isPlaying(page));
});

inBrowser("a link's second may have a unit, and one that is no second is told", async (page) => {
  for (const link of ["#t=12s", "#t=12초"]) {
    await openReplay(page, SAMPLE_3, link);
    assert.deepEqual([await second(page), await page.isVisible(".notice")], [12, false]);
  }
  await openReplay(page, SAMPLE_3, "#t=<b>soon%");
  assert.match(await page.textContent(".notice"), /^This replay ends at second 13\. Instead of “<b>soon%”, type/);
  await page.evaluate("location.hash = 't=3'");
  await page.waitForSelector(".notice", { state: "hidden" });
  assert.equal(await second(page), 3);
});
