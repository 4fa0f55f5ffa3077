// The first screen, the judge's download, and browsers that lack something.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { projectAddress } from "../../project.js";
import { ROOT, draft, judge, paste } from "../site.js";
import { LAPTOP, PHONE, answered, assertInView, fetched, firstVisit, hold, load, site, next, visit } from "./visits.js";

const changing = (part, change) => (name, bytes) => (name.endsWith(part) ? change(String(bytes)) : bytes);

firstVisit("the page is small, and usable while the judge loads", { prepare: () => hold("baem_web") }, async (page, release) => {
  await page.getByText("Loading the judge").waitFor();
  assert.ok(site.requests.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0) < 1.5e6);
  await paste(page, "console.log(1)");
  assert.equal(await draft(page), "console.log(1)");
  await page.click("#rules-tab");
  await page.click("#rules-panel [data-sample='2']");
  release();
  await answered(page, 21);
  assert.ok(await page.isHidden("#engine"));
});

const withoutCore = () => void (site.spoil = (name, bytes) => (name.includes("baem_web") ? undefined : bytes));
firstVisit("a judge that could not be loaded can be tried again", { prepare: withoutCore, link: "#game=2+0+1+1+D&t=2", viewport: PHONE }, async (page) => {
  await page.locator("#engine", { hasText: "download failed" }).waitFor();
  await assertInView(page, "#engine-retry");
  site.spoil = (_, bytes) => bytes;
  await page.click("#engine-retry");
  await answered(page, 3);
  assert.equal(await page.inputValue("#game-replay .second"), "2");
});

visit("the first screen has a snake, and its main button is the example until there is code", {}, async (page) => {
  for (const viewport of [LAPTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await assertInView(page, "#snake", "#first-example", "#welcome [lang=en] h2");
  }
  assert.deepEqual(await page.locator(".primary:visible").allInnerTexts(), ["Try an example"]);
  await page.click("#first-example");
  assert.deepEqual(await page.locator(".primary:visible").allInnerTexts(), ["Judge"]);
  await assertInView(page, "#judge");
  assert.equal(fetched("pyodide"), 0);
});

next("the example's comment follows the page's language", async (page) => {
  assert.match(await draft(page), /^# This program looks right.*\nfrom collections/);
  await page.click("#locale");
  assert.match(await draft(page), /^# 맞는 것 같지만.*\nfrom collections/);
  assert.ok(await page.isHidden("#earlier-program"));
});

next("the themes need no light-dark(), and the styles nothing else that is newer than the minimum", async (page) => {
  const paper = () => page.$eval(".card", (card) => getComputedStyle(card).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await paper(), "rgb(18, 22, 29)");
  await page.click("#theme");
  assert.equal(await paper(), "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "light" });
  await page.click("#theme");
  assert.equal(await paper(), "rgb(18, 22, 29)");
  const style = await (await fetch(await page.$eval("[rel=stylesheet]", (link) => link.href))).text();
  assert.doesNotMatch(style.replace(/@supports ?\(height: ?1[sd]vh\)\{.*?\}\}/g, ""), /light-dark\(|color-mix\(|:has\(|&|\d([sdl]vh|cq[iw])/);
});

next("the project's page is linked only if it is configured", async (page) => {
  const manifest = 'name = "baem"\nrepository = "https://example.org/a"\n';
  assert.deepEqual([projectAddress("", {}), projectAddress(manifest, {})], ["", "https://example.org/a"]);
  assert.equal(projectAddress(manifest, { BAEM_PROJECT_URL: 'https://example.org/"b' }), "https://example.org/%22b");
  assert.throws(() => projectAddress("", { BAEM_PROJECT_URL: "example.org" }));
  for (const address of ["", "https://example.org/a"]) {
    await page.$eval(".masthead .project", (link, address) => link.setAttribute("href", address), address);
    assert.equal(await page.isVisible(".masthead .project"), address !== "");
  }
});

visit("a browser from early 2023 can judge", {}, async (page) => {
  const older = `delete Promise.withResolvers; delete Object.groupBy; delete Array.prototype.toSorted; delete Array.prototype.toReversed;
    if (globalThis.Element) for (const name of ["ariaLabel", "ariaSelected"]) delete Element.prototype[name];`;
  site.spoil = changing(".js", (script) => older + script);
  await load(page);
  await page.click("#rules-tab");
  assert.equal(await page.getAttribute("#rules-tab", "aria-selected"), "true");
  assert.equal((await judge(page, "console.log(1)", false)).verdict, "WA");
  assert.equal(await page.getAttribute("#details .play", "aria-label"), "Play");
});

next("a browser that is too old is told so in both languages", async (page) => {
  const without = (name) => changing("index.html", (html) => html.replace(/<meta http-equiv.*/, `<script>${name}</script>`));
  const lacks = [without("delete window.DecompressionStream"), without("Worker = class { terminate() {} }"), changing("page.js", (script) => `${script} @`)];
  for (site.spoil of lacks) {
    await load(page);
    assert.match(await page.innerText("#too-old"), /카카오톡.*Safari 16\.4.*KakaoTalk.*another browser/s);
    assert.deepEqual([await page.isVisible("#too-old"), await page.isVisible("#judge")], [true, false]);
  }
  assert.deepEqual(page.faults.splice(0).map(({ name }) => name), ["SyntaxError"]);
});

next("a page whose script is missing says so", async (page) => {
  site.spoil = changing("page.js", () => undefined);
  await load(page);
  assert.deepEqual([await page.isVisible("#not-loaded"), await page.isVisible("#too-old")], [true, false]);
});

test("no file is too large for a static host", () => {
  for (const name of fs.readdirSync(`${ROOT}/web/dist`)) assert.ok(fs.statSync(`${ROOT}/web/dist/${name}`).size < 100e6, name);
});
