// Which language a program is taken to be in.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { guess } from "../../page/languages.js";
import { ROOT, judge, notice, paste, program } from "../site.js";
import { next, visit } from "./visits.js";

const OTHERS = {
  Kotlin: "import java.util.*\n\nfun main() {\n    val n = readLine()!!.toInt()\n    print(n)\n}",
  Swift: "let n = Int(readLine()!)!\nprint(n)",
  Go: 'package main\n\nimport "fmt"\n\nconst size = 100\n\nfunc main() {\n\tfmt.Println(size)\n}',
  Rust: 'fn main() {\n    let n = 1;\n    println!("{n}");\n}',
};

test("the text of each correct program shows its language", () => {
  for (const name of fs.readdirSync(`${ROOT}/tests/programs`).filter((name) => guess("", name))) assert.equal(guess(program(name), ""), guess("", name), name);
  assert.equal(guess(`package main;\n${program("Main.java")}`, "").name, "Java");
  assert.equal(guess("const readLine = () => lines.pop();\nwhile (readLine()!== undefined);", "").name, "JavaScript");
});

visit("a language that the page cannot run is named, with the command to use", {}, async (page) => {
  for (const [name, text] of Object.entries(OTHERS)) {
    const { verdict, notice } = await judge(page, text);
    assert.equal(verdict, "");
    assert.match(notice, new RegExp(`cannot run ${name}\\..* run baem judge (-- |Main\\.rs)[^\`]*$`));
  }
});

next("a chosen language gives way to a program in another, unless the user keeps it", async (page) => {
  await page.selectOption("#language", "py");
  await paste(page, program("snake.c"));
  assert.deepEqual([await page.inputValue("#language"), await page.textContent("#guessed")], ["", "C (guessed)"]);
  assert.match(await notice(page), /looks like C,/);
  await page.getByRole("button", { name: "Keep Python" }).click();
  assert.equal(await page.inputValue("#language"), "py");
  await page.selectOption("#language", "cpp");
  await paste(page, "int main() {}");
  assert.equal(await page.inputValue("#language"), "cpp");
});

next("Java is highlighted", async (page) => {
  await paste(page, program("Main.java"));
  await page.locator(".tok-keyword", { hasText: "import" }).first().waitFor();
  assert.equal(await page.textContent("#guessed"), "Java (guessed)");
});
