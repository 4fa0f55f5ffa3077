// Drives the replay page in Chromium. It runs in an empty folder, with baem on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const NAME = `<img src=x onerror=alert(1)>{data}&'".in`;
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const baem = (...words) => execFileSync("baem", words, { encoding: "utf8", stdio: "pipe" });
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: QUIET });
const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
const faults = [];
page.on("console", (message) => faults.push(message.text()));
page.on("pageerror", (error) => faults.push(error));
page.on("dialog", (dialog) => faults.push(dialog.message()));
page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));

const clock = () => page.inputValue(".second");
const states = () => page.locator(".state").allTextContents();

async function open(game, link, ...options) {
  writeFileSync(NAME, game);
  baem("replay", NAME, "-o", "page.html", "--force", ...options);
  await page.goto("about:blank");
  await page.goto(pathToFileURL("page.html") + link);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it fits a phone");
}

try {
  await open("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D", "#t=5");
  assert.equal(await page.textContent("h1"), NAME);
  assert.equal(await clock(), "5");
  await page.click(".forward");
  assert.deepEqual(await states(), ["head (4,4) down, length 2"]);
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/#t=4$/);
  await page.locator(".scrubber").fill("8");
  assert.equal(await clock(), "8");
  await page.click(".play");
  await page.waitForSelector("figure .cross");
  assert.equal(await page.textContent(".events"), "hit the wall at (7,4)");

  await open("3 3 1 2 1 3 2 3 3 2 D 3 D 4 D", "", "--mistake", "tail-first");
  assert.equal(await clock(), "5");
  assert.deepEqual(await states(), ["head (2,2) up, length 4", "head (1,2) up, length 4"]);

  // The page agrees with the library on every second of a large game.
  await open(baem("gen", "--board", "100", "--apples", "100", "--turns", "40"), "");
  assert.ok(await page.isVisible(".overview"));
  for (const line of baem("trace", NAME, "--compact").trim().split("\n").slice(0, -1)) {
    const [, row, col, heading, length] = line.split(" ");
    assert.deepEqual(await states(), [`head (${row},${col}) ${heading}, length ${length}`]);
    await page.keyboard.press("ArrowRight");
  }

  await open("1000000000 0 1 999999999 D", "#t=1999999998");
  assert.deepEqual(await states(), ["head (1000000000,1000000000) down, length 1"]);
  assert.deepEqual(faults, []);
  console.log("all checks passed");
} finally {
  await browser.close();
}
