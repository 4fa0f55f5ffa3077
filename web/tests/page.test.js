// The page as a student uses it.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { ROOT, draft, edited, idle, judge, notice, openSite, outcome, paste, program } from "./site.js";

const site = await openSite();
after(site.close);

const SAMPLE = "6 3 3 4 2 5 5 3 3 3 D 15 L 17 D";
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const fetched = (part) => site.requests.filter(({ name }) => name.includes(part)).length;

function visit(what, options, check) {
  test(what, async () => {
    site.requests.length = 0;
    const page = await site.visit(options);
    await check(page);
    assert.deepEqual(page.faults, []);
    await page.context().close();
  });
}

visit("the example is explained, fixed, and put back", {}, async (page) => {
  await page.click("#example");
  const original = await draft(page);
  assert.equal(fetched("pyodide"), 0);
  assert.deepEqual((await judge(page)).mistakes, ["tail-first"]);
  assert.match(await page.locator(".marked").first().innerText(), /tail = None/);
  await page.click("#report-link");
  assert.match(await clipboard(page), /#game=2\+3\+1\+2\+.*&t=4$/);

  await page.click("#apply");
  assert.notEqual(await draft(page), original);
  await page.click("#unapply");
  assert.equal(await draft(page), original);
  await page.click("#apply");
  await page.click("#again");
  await idle(page);
  assert.equal((await outcome(page)).verdict, "AC");

  await page.click("#locale");
  assert.match((await outcome(page)).words, /맞았습니다/);
  const fixed = await draft(page);
  await page.reload();
  assert.equal((await judge(page)).verdict, "AC");
  assert.equal(await draft(page), fixed);
  assert.deepEqual([fetched("pyodide.asm.wasm"), fetched("llvm")], [1, 0]);
});

visit("the hints open one at a time, and the choice is remembered", {}, async (page) => {
  await page.check("#hints");
  await page.reload();
  await judge(page, edited(edited(program("snake.js"), '=== "D"', '=== "L"'), "snake.shift()", "snake.pop()"));
  const seen = [];
  for (const button of ["Show the cause", "Show the lines and the reasons", "Show the fix", undefined]) {
    const { words, lines, isFixed } = await outcome(page);
    seen.push([/Wrong answer/.test(words), /turned (left|right) and not/.test(words), /takes the newest item/.test(words), lines.length > 0, /shift/.test(words), isFixed]);
    if (button) await page.getByRole("button", { name: button }).click();
  }
  assert.deepEqual(seen.map((row) => row.map(Number).join("")), ["100000", "110000", "111100", "111111"]);
  assert.ok(await page.isHidden("#next-hint"));
});

visit("a fix is not applied to a text that has changed", {}, async (page) => {
  await judge(page, edited(program("snake.js"), '=== "D"', '=== "L"'));
  await page.locator(".cm-content").pressSequentially(";");
  assert.ok(await page.isDisabled("#apply"));
  assert.ok(await page.isVisible("#stale"));
});

visit("judging can be stopped, and begun again", {}, async (page) => {
  await paste(page, "const stuck = /(a*)*b/.test('a'.repeat(99));");
  await page.keyboard.press("Control+Enter");
  await page.click("#stop");
  await idle(page);
  assert.equal(await notice(page), "Stopped.");
  assert.equal(await page.locator("iframe").count(), 0);
  assert.equal((await judge(page, program("snake.js"))).verdict, "AC");
});

for (const [fault, spoil] of [["missing", () => undefined], ["cut short", (bytes) => bytes.subarray(0, 999)]]) {
  visit(`a download that is ${fault} is told of, and not kept`, {}, async (page) => {
    site.spoil = (name, bytes) => (name.includes("worker.js") ? spoil(bytes) : bytes);
    const failed = await judge(page, program("snake.js"));
    site.spoil = (_, bytes) => bytes;
    assert.match(failed.notice, /download failed/);
    assert.equal(failed.verdict, "");
    assert.equal((await judge(page)).verdict, "AC");
  });
}

visit("a program reaches neither storage nor the site, and its text stays text", {}, async (page) => {
  const { words } = await judge(page, `import js
print("<img src=x onerror=alert(1)>", js.origin)
request = js.XMLHttpRequest.new()
for attempt in (lambda: js.indexedDB.open("baem"), lambda: (request.open("GET", "${site.address}leak", False), request.send())):
    try: attempt()
    except Exception: print("refused", end=" ")`);
  assert.match(words, /<img src=x onerror=alert\(1\)> null\s+refused refused/);
  assert.equal(await page.locator("#report img").count(), 0);
  assert.equal(fetched("leak"), 0);
});

visit("what a browser lacks is no verdict", {}, async (page) => {
  assert.match((await judge(page, program("Main.java"))).notice, /cannot run Java.*baem judge Main\.java/);
  const lacking = await judge(page, "require('fs').statSync(0);");
  assert.deepEqual([lacking.verdict, /fs\.statSync/.test(lacking.notice)], ["", true]);
  const method = edited(program("snake.js"), "return play(now", "return [0].map(() => play(now").replace("dc, dr, dc);", "dc, dr, dc))[0];");
  assert.match((await judge(page, method)).notice, /recursion goes deeper/);
});

visit("a file is read in its own encoding, and the draft can be had back", {}, async (page) => {
  await paste(page, "print(1)");
  // 뱀, as Korean Windows saves it.
  const buffer = Buffer.concat([Buffer.from("// "), Buffer.from("b9ecc0c720b8d3b8ae", "hex"), Buffer.from("\r\nint main() {}\r\n")]);
  await page.setInputFiles("#file", { name: "뱀.cpp", mimeType: "text/plain", buffer });
  await page.waitForSelector("#notice-undo");
  assert.equal(await draft(page), "// 뱀의 머리\nint main() {}\n");
  assert.equal(await page.textContent("#guessed"), "C++ (guessed)");
  await page.reload();
  await page.click("#notice-undo");
  assert.equal(await draft(page), "print(1)");
  await page.setInputFiles("#file", { name: "a.exe", mimeType: "text/plain", buffer: Buffer.from("MZ\x90\0\x03\0", "latin1") });
  await page.getByText("a.exe is not a source file").waitFor();
  assert.equal(await draft(page), "print(1)");
});

visit("a link opens its game at its second, and runs nothing", {}, async (page) => {
  await page.click("#example");
  await page.goto(`${site.address}#game=${SAMPLE.replaceAll(" ", "+")}&t=5s`);
  await page.reload();
  await page.getByText("Correct answer: 9").waitFor();
  assert.equal(await page.inputValue("#game-text"), fs.readFileSync(`${ROOT}/examples/games/sample-1.in`, "utf8"));
  assert.equal(await page.inputValue("#game-replay [type=range]"), "5");
  assert.deepEqual([await page.locator("iframe").count(), fetched("pyodide")], [0, 0]);

  await page.fill("#game-text", fs.readFileSync(`${ROOT}/examples/games/tail.in`, "utf8"));
  await page.getByText("Correct answer: 5").first().waitFor();
  await page.click("#observe");
  await page.locator("#game-replay").getByText("your program: prints 6").first().waitFor();
  await page.fill("#game-text", "6 1 9 9 0");
  await page.locator("#remarks", { hasText: "(9,9)" }).waitFor();
  assert.ok(await page.isDisabled("#observe"));
});

visit("a run on the user's own game shows the program's prints, its crash and its variables", {}, async (page) => {
  await paste(page, edited(program("snake.js"), "snake.shift()", "console.log('<b>at', now), snake[9 * (now - 1)].length"));
  await page.click("#game-tab");
  await page.fill("#game-text", SAMPLE);
  await page.click("#observe");
  await page.waitForSelector("#game-replay .values li");
  assert.match(await page.innerText("#game-replay"), /printed this:\s+<b>at 1\s+<b>at 2.*Line 13.*The index is 9, but the size of snake is 3/s);
});

visit("a phone has it in Korean, with nothing off the side", { locale: "ko-KR", viewport: { width: 320, height: 640 } }, async (page) => {
  assert.equal(await page.innerText("#judge"), "채점하기");
  await judge(page, edited(program("snake.js"), '=== "D"', '=== "L"'));
  for (const tab of ["report", "game", "rules"]) {
    await page.click(`#${tab}-tab`);
    const overflows = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.id || part.className);
    assert.deepEqual(await page.$$eval("html, .strip, [role=tabpanel]", overflows), []);
  }
});

test("no file is too large for a static host", () => {
  for (const name of fs.readdirSync(`${ROOT}/web/dist`)) assert.ok(fs.statSync(`${ROOT}/web/dist/${name}`).size < 100e6, name);
});
