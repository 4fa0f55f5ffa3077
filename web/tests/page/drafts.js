// The program in the editor is never lost or spoilt.

import assert from "node:assert/strict";

import { draft, paste } from "../site.js";
import { next, visit } from "./visits.js";

visit("a new line is indented as the program is", {}, async (page) => {
  for (const indent of ["\t", "  ", "    "]) {
    const text = `import sys\nif input():\n${indent}if input():`;
    await paste(page, text);
    await page.keyboard.press("Enter");
    await page.keyboard.type("pass");
    assert.equal(await draft(page), `${text}\n${indent}${indent}pass`);
  }
});

next("a file is read in its own encoding, and the draft can be had back", async (page) => {
  await paste(page, "print(1)");
  // 뱀, as Korean Windows saves it.
  const buffer = Buffer.concat([Buffer.from("// "), Buffer.from("b9ecc0c720b8d3b8ae", "hex"), Buffer.from("\r\nint main() {}\r\n")]);
  await page.setInputFiles("#file", { name: "뱀.cpp", mimeType: "text/plain", buffer });
  await page.waitForSelector("#earlier-program .undo");
  assert.equal(await draft(page), "// 뱀의 머리\nint main() {}\n");
  assert.equal(await page.textContent("#guessed"), "C++ (guessed)");
  await page.reload();
  await page.click("#earlier-program .undo");
  assert.equal(await draft(page), "print(1)");
  await page.setInputFiles("#file", { name: "a.exe", mimeType: "text/plain", buffer: Buffer.from("MZ\x90\0\x03\0", "latin1") });
  await page.getByText("a.exe is not a source file").waitFor();
  assert.equal(await draft(page), "print(1)");
});


next("a replaced program can be had back after typing, and the typing is kept too", async (page) => {
  await page.click("#example");
  await page.locator(".cm-content").pressSequentially("x");
  const typed = await draft(page);
  await page.reload();
  await page.click("#earlier-program .undo");
  assert.equal(await draft(page), "print(1)");
  await page.click("#earlier-program .undo");
  assert.equal(await draft(page), typed);
  await page.click("#earlier-program .forget");
  assert.ok(await page.isHidden("#earlier-program"));
});

visit("damaged storage does not stop the page", { stored: { "baem.text": "print(2)", "baem.replaced": "{", "baem.earlierPrograms": "[1]", "baem.earlierGames": "7" } }, async (page) => {
  await page.click("#example");
  await page.click("#earlier-program .undo");
  assert.equal(await draft(page), "print(2)");
});
