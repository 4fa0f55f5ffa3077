// Opens baem's pages in Chromium. A suite runs in an empty folder, with baem on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** Every game is read from this file. */
export const NAME = `<img src=x onerror=alert(1)>{data}&'".in`;
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const inProject = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
export const [SAMPLE_1, SAMPLE_3, ONTO_TAIL] = ["sample-1", "sample-3", "tail"].map((name) => inProject(`examples/games/${name}.in`));
export const baem = (...words) => execFileSync("baem", words, { encoding: "utf8", stdio: "pipe" });

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: QUIET });
after(() => browser.close());

/** A test with a page of its own, which must log nothing, and ask for nothing that is not the test's. */
export function inBrowser(name, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, ...options });
    const faults = [];
    const isOurs = (url) => url.startsWith(options.baseURL ?? "file:");
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
    try {
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

/** The text of what `baem replay -o` writes. */
export function replay(game, file, ...options) {
  writeFileSync(NAME, game);
  baem("replay", NAME, "-o", file, "--force", ...options);
  return readFileSync(file, "utf8");
}

export async function openFile(page, file, link = "") {
  await page.goto("about:blank");
  await page.goto(pathToFileURL(file) + link);
  await assertNoSidewaysScroll(page);
}

export async function openReplay(page, game, link = "", ...options) {
  replay(game, "page.html", ...options);
  await openFile(page, "page.html", link);
}

export async function assertNoSidewaysScroll(page) {
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it fits the window's width");
}

export const second = async (place) => Number(await place.locator(".second").inputValue());
export const states = (place) => place.locator(".state").allTextContents();
