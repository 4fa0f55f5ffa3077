// How a runtime starts in a browser that is not like today's Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { judge, openSite, program } from "../site.js";

const site = await openSite();
after(site.close);

async function judgeWith(spoil, text) {
  site.spoil = spoil;
  const page = await site.visit();
  const shown = await judge(page, text, false);
  await page.context().close();
  return shown;
}

/** A module of a version that no browser knows. */
const FUTURE_MODULE = Buffer.from("\0asm\x09\0\0\0");

for (const [source, file, content] of [
  ["snake.py", "pyodide.asm.wasm", FUTURE_MODULE],
  ["snake.c", "llvm.core.wasm", FUTURE_MODULE],
  ["snake.js", "worker.js", "syntax of the future"],
  ["snake.js", "baem_web_bg.wasm", FUTURE_MODULE],
]) {
  test(`a browser that cannot read ${file} is told so, and gets no verdict`, async () => {
    const shown = await judgeWith((name, bytes) => (name.includes(file) ? gzipSync(content) : bytes), program(source));
    assert.equal(shown.verdict, "");
    assert.match(shown.notice, /WebAssembly|SyntaxError|too old/);
  });
}

test("Python starts even if the content policy lets Pyodide probe the worker", async () => {
  const loosen = (name, bytes) => (/index\.html|page\.js/.test(name) ? String(bytes).replace("script-src ", "script-src data: ") : bytes);
  assert.equal((await judgeWith(loosen, "print(")).verdict, "CE");
});
