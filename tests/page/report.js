// The page that `baem judge -o` writes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";

import { assertNoSidewaysScroll, inBrowser, inProject, openFile, second, states } from "./support.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
const PHONE = { viewport: { width: 320, height: 640 } };

mkdirSync("class");
writeFileSync("class/ann.py", inProject("examples/snake.py").replace("snake.popleft()", `$& # ${HOSTILE}`));
writeFileSync(`class/${HOSTILE}.py`, `print("${HOSTILE}"`);
// These students put Ann's row far down the table.
for (let number = 1; number <= 30; number++) mkdirSync(`class/${number}`);
mkdirSync("twice/ben", { recursive: true });
for (const name of ["a", "b"]) writeFileSync(`twice/ben/${name}.py`, inProject("examples/snake.py"));
const JUDGINGS = [["class/ann.py", "one.html"], ["class", "all.html"], ["twice", "twice.html", "--pages", "pages", "--no-search"]];
for (const [source, file, ...flags] of JUDGINGS) {
  const { status, stderr } = spawnSync("baem", ["judge", source, "-o", file, ...flags], { encoding: "utf8" });
  assert.equal(status, 1, stderr);
}

inBrowser("it has the mistake, the line, both snakes and the fix", async (page) => {
  await openFile(page, "one.html");
  assert.equal(await page.textContent("h1"), "ann.py");
  assert.equal(await page.textContent(".fault h3"), "The fault, on line 15 (tail-first)");
  assert.equal(await page.textContent(".course pre"), `13 | tail = None if (row, col) in apples else snake.popleft() # ${HOSTILE}`);
  assert.deepEqual(await states(page), ["head (2,1) up, length 4", "head (1,1) up, length 4"]);
  assert.match(await page.locator(".fault ins").last().textContent(), /break/);
  await page.click(".player .back");
  await page.waitForURL(/#t=3$/);
  await page.reload();
  assert.equal(await second(page), 3);
}, PHONE);

inBrowser("each second has the program's variables and the lines that ran", async (page) => {
  const texts = (selector) => page.locator(selector).allTextContents();
  await openFile(page, "one.html", "#t=3");
  assert.ok((await texts(".values li")).includes("snake = [(1, 1), (1, 2), (2, 2), (2, 1)]"));
  assert.ok((await texts(".lines li")).some((line) => line.startsWith("13") && line.endsWith(HOSTILE)));
  await page.click(".player .back");
  const changed = await texts(".values .changed");
  assert.deepEqual(["row = 2", "col = 2"].map((value) => changed.includes(value)), [true, false]);
  await openFile(page, "one.html", "#t=0");
  assert.ok(!(await texts(".lines span")).includes("13"));
}, PHONE);

inBrowser("Copy gives the game in the contest's format, or else selects it", async (page) => {
  const game = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";
  await openFile(page, "one.html");
  await page.click(".copy");
  await page.waitForSelector(".copy:text('Copied')");
  assert.equal(await page.evaluate("navigator.clipboard.readText()"), game);
  await page.evaluate("delete Navigator.prototype.clipboard");
  await page.click(".copy");
  await page.waitForSelector(".copy:text('Selected')");
  assert.equal(await page.evaluate("getSelection().getRangeAt(0).toString()"), game);
}, { permissions: ["clipboard-read", "clipboard-write"] });

for (const javaScriptEnabled of [true, false]) {
  inBrowser(`a class's table leads to each report and back, with scripts ${javaScriptEnabled ? "on" : "off"}`, async (page) => {
    const verdicts = () => page.locator(".verdict:visible").allTextContents();
    await openFile(page, "all.html");
    assert.deepEqual(await page.locator("tbody a").allTextContents(), [`${HOSTILE}.py`, "ann.py"]);
    assert.deepEqual(await verdicts(), []);
    await page.getByRole("link", { name: "ann.py" }).click();
    assert.deepEqual(await verdicts(), ["Wrong answer"]);
    assert.equal(await page.locator(".board .head:visible").count(), 2);
    assert.equal(await page.isVisible(".copy"), javaScriptEnabled);
    await assertNoSidewaysScroll(page);
    if (javaScriptEnabled) {
      await page.click(".player .back");
      assert.deepEqual([await second(page), await verdicts()], [3, ["Wrong answer"]]);
    }
    await page.getByRole("link", { name: "Back to the table" }).click();
    await assertAnnsRowIsInView(page);
    await page.getByRole("link", { name: "ann.py" }).click();
    await page.goBack();
    await assertAnnsRowIsInView(page);
  }, { ...PHONE, javaScriptEnabled });
}

async function assertAnnsRowIsInView(page) {
  const link = page.getByRole("link", { name: "ann.py" });
  await link.waitFor();
  const { y } = await link.boundingBox();
  assert.ok(y >= 0 && y < PHONE.viewport.height, `the row is at ${y}`);
}

inBrowser("paper gets only what is open, with large boards and no buttons", async (page) => {
  await openFile(page, "all.html");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("table"), await page.locator(".report:visible").count()], [true, 0]);
  await page.getByRole("link", { name: "ann.py" }).click();
  const text = await page.locator("body").innerText();
  assert.ok(text.startsWith("ann") && !text.includes("Compile error") && !text.includes("Students"), text);
  assert.equal(await page.locator(":is(a, button, input, select, summary, .overview):visible").count(), 0);
  const boards = await page.locator(".board:visible").all();
  assert.equal(boards.length, 2);
  for (const board of boards) assert.ok((await board.boundingBox()).width > 200);
}, { viewport: { width: 680, height: 960 } });

inBrowser("a student's page has a working replay for each of their files", async (page) => {
  await openFile(page, "pages/ben.html");
  assert.equal(await page.textContent("h1"), "ben");
  await page.locator(".player .back").last().click();
  const seconds = await page.locator(".second").evaluateAll((inputs) => inputs.map((input) => input.value));
  assert.deepEqual(seconds, ["4", "3"]);
});
