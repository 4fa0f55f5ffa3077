// The built site in Chromium, served from a subfolder with no special headers.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BAEM = process.env.BAEM ?? `${ROOT}/target/debug/baem`;
const SUBFOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const program = (name) => fs.readFileSync(`${ROOT}/tests/programs/${name}`, "utf8");

export function edited(text, old, replacement) {
  assert.ok(text.includes(old), `no ${old}`);
  return text.replace(old, replacement);
}

/** What `baem judge --json` says. */
export function command(name, text, options = []) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "baem-site-"));
  fs.writeFileSync(path.join(folder, name), text);
  const { stdout, stderr, error } = spawnSync(BAEM, ["judge", "--json", ...options, name], { cwd: folder, encoding: "utf8" });
  fs.rmSync(folder, { recursive: true });
  assert.ok(stdout, error ?? stderr);
  return JSON.parse(stdout);
}

/** Serves the site on a free port. */
export async function serveSite() {
  /** `spoil` may change a file on its way, hold it back with a promise, or give nothing for a 404. */
  const site = { requests: [], spoil: (_name, bytes) => bytes };
  const server = http.createServer(async ({ url }, response) => {
    const name = url.startsWith(SUBFOLDER) ? path.basename(url.slice(SUBFOLDER.length)) || "index.html" : url;
    const file = `${ROOT}/web/dist/${name}`;
    const bytes = fs.existsSync(file) ? await site.spoil(name, fs.readFileSync(file)) : undefined;
    site.requests.push({ name, bytes });
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://127.0.0.1:${server.address().port}${SUBFOLDER}`;
  site.stopServing = () => server.close();
  return site;
}

export async function openSite() {
  const site = await serveSite();
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: QUIET });

  /** A new visitor. */
  site.visit = async ({ link = "", ...options } = {}) => {
    const context = await browser.newContext({ locale: "en-US", permissions: ["clipboard-read", "clipboard-write"], ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(240_000);
    page.faults = [];
    page.on("pageerror", (error) => page.faults.push(error));
    page.on("dialog", (dialog) => page.faults.push(dialog.message()));
    await page.goto(site.address + link);
    return page;
  };
  site.close = async () => {
    await browser.close();
    site.stopServing();
  };
  return site;
}

export async function paste(page, text) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const draft = (page) => page.evaluate(() => localStorage.getItem("baem.text"));
export const notice = (page) => page.textContent("#notice-text");
export const idle = (page) => page.waitForSelector("#judge:not([hidden])");

/** Pastes a program, presses the button, and waits for the end. A search for a fix that is not wanted is stopped. */
export async function judge(page, text, wantsFix = true) {
  if (text !== undefined) await paste(page, text);
  await page.click("#judge");
  if (!wantsFix) {
    await page.waitForSelector("#report .verdict, #judge:not([hidden])");
    await page.$eval("#stop", (stop) => stop.hidden || stop.click());
  }
  await idle(page);
  return outcome(page);
}

export async function outcome(page) {
  const { verdict, mistakes, lines } = await page.$eval("#report", (report) => ({ ...report.dataset }));
  return {
    verdict,
    mistakes: mistakes ? mistakes.split(" ") : [],
    lines: lines ? lines.split(" ").map(Number) : [],
    changes: await page.$$eval("#summary:has(.fix) :is(del, ins)", (rows) => rows.map((row) => row.textContent[0] + row.lastChild.textContent.trim())),
    words: await page.innerText("#report"),
    isFixed: await page.isVisible("#apply"),
    notice: await notice(page),
  };
}
