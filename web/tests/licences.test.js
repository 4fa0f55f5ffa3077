// The licences, as a visitor finds them.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openSite } from "./site.js";

const site = await openSite();
after(site.close);

test("the page links to the licences, and does not load them by itself", async () => {
  const page = await site.visit();
  await page.click("#rules-tab");
  assert.ok(!site.requests.some(({ name }) => name.includes("licences")));
  const address = await page.getByRole("link", { name: "Licences" }).evaluate((link) => link.href);
  const text = await (await fetch(address)).text();

  const parts = ["baem", "@codemirror/view", "tree-sitter", "wasm-bindgen", "Rust's standard library", "Pyodide", "CPython", "Emscripten", "LLVM", "libc++", "musl,", "OpenJDK"];
  for (const part of parts) assert.ok(text.includes(`\n- ${part} `), part);
  assert.ok(text.includes("\n- Clang 22 (Apache-2.0 WITH LLVM-exception)\n"));
  const passages = ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", "LLVM Exceptions to the Apache 2.0 License", "Rich Felker", '"CLASSPATH" EXCEPTION TO THE GPL'];
  for (const passage of passages) assert.ok(text.includes(passage), passage);

  const source = await fetch(new URL(/\S+openjdk-source\.zip/.exec(text)[0], address));
  assert.ok((await source.text()).includes("java.base/java/util/Scanner.java"));
});
