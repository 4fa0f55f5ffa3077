// Ways to run a test on the page, and to see what the user sees.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { ROOT, edited, openSite, program } from "../site.js";

export const site = await openSite();
after(site.close);

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1366, height: 650 };
export const game = (name) => fs.readFileSync(`${ROOT}/examples/games/${name}.in`, "utf8");
export const SWAPS_TURNS = edited(program("snake.js"), '=== "D"', '=== "L"');

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const fetched = (part) => site.requests.filter(({ name }) => name.includes(part)).length;
export const editorText = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const answered = (page, second) => page.locator("#game-result:not(.outdated) #answer", { hasText: new RegExp(`: ${second}$`) }).waitFor();

/** Holds back the files whose name contains `part`, until the returned function is called. */
export function hold(part) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.spoil = (name, bytes) => (name.includes(part) ? released.then(() => bytes) : bytes);
  return release;
}

async function checked(page, check) {
  try {
    await check(page);
    assert.deepEqual(page.faults.splice(0), []);
  } finally {
    site.spoil = (_, bytes) => bytes;
  }
}

/** A test with a visitor who has downloaded nothing yet. `prepare` runs first, and its result is passed on. */
export function firstVisit(what, { prepare, ...options }, check) {
  test(what, async () => {
    site.requests.length = 0;
    const prepared = prepare?.();
    const page = await site.visit(options);
    await checked(page, () => check(page, prepared)).finally(() => page.context().close());
  });
}

/** A file of the site that runs nothing, from which the storage can be set. */
const ICON = fs.readdirSync(`${ROOT}/web/dist`).find((name) => name.endsWith("icon.svg"));
let shared;

/** Loads the page afresh, with only these `baem.*` keys in its storage. */
export async function load(page, { stored = {}, link = "", viewport = LAPTOP } = {}) {
  await page.goto(site.address + ICON);
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);
  await page.setViewportSize(viewport);
  await page.goto(site.address + link);
}

/** A test with a visitor who has been here before, which saves the downloads. */
export function visit(what, { prepare, ...options }, check) {
  test(what, async () => {
    shared ??= await site.visit();
    site.requests.length = 0;
    const prepared = prepare?.();
    await load(shared, options);
    await checked(shared, () => check(shared, prepared));
  });
}

/** A test that goes on from where the last `visit` left the page, which saves judging again. */
export const next = (what, check) => test(what, () => checked(shared, check));

/** Asserts that the first match of each selector is wholly in the window, with nothing over its corners. */
export async function assertInView(page, ...selectors) {
  const hidden = await page.evaluate((selectors) => selectors.filter((selector) => {
    const element = document.querySelector(selector);
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return ![[left + 6, top + 6], [right - 6, bottom - 6]].every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  }), selectors);
  assert.deepEqual(hidden, []);
}

export async function assertNothingOffTheSide(page) {
  const overflows = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.id || part.className || part.tagName);
  assert.deepEqual(await page.$$eval("html, .strip, [role=tabpanel], .cm-scroller, #report pre, #game-result pre", overflows), []);
}
