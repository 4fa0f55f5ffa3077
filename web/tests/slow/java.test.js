// Java on the site, with programs that hang, crash or are unusual.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { compareWithCommand } from "../compare.js";
import { edited, judge, openSite, program } from "../site.js";

const [java, objects] = [program("Main.java"), program("objects/Main.java")];
const first = (statements) => edited(java, "Scanner in =", `${statements} Scanner in =`);
const eachSecond = (statements) => edited(java, "snake.addLast(head);", `snake.addLast(head); ${statements}`);

const site = await openSite();
after(site.close);
test("a program that needs what the site lacks gets no verdict, and is told why", async () => {
  const page = await site.visit();
  const shown = await judge(page, first('new java.text.DecimalFormat("0");'));
  await page.context().close();
  assert.ok(!shown.verdict);
  assert.match(shown.notice, /cannot judge.*java\.text\.DecimalFormat/);
});

await compareWithCommand({
  java: [
    ["is right, and recurses once a second", java, "AC"],
    ["keeps its apples, in objects", edited(objects, "apples[row][col] = false", "clock += 0"), "WA", { mistakes: ["apple-stays"], words: /In your program, (this\.)?parts/ }],
    ["has a package and another name", `package boj.gold;\n${edited(java, "class Main", "class 뱀")}`, "AC", { words: /Main/ }],
    ["needs a newer Java", first("List.of(1).stream().toList();"), "AC", { words: /Java 11/ }],
    ["reads a file", first('System.setIn(new java.io.FileInputStream("src/input.txt"));'), "AC", { words: /input\.txt/ }],
    ["would fail if anything stayed from the last game", first('if (System.setProperty("played", "") != null) return;'), "AC"],
    ["hangs", eachSecond("while (n == 2) {}"), "TLE"],
    ["grows without end", eachSecond("for (List<int[]> kept = new ArrayList<>(); n == 2; ) kept.add(new int[999]);"), "MLE"],
    ["grows without end, in small objects", eachSecond("for (List<int[]> kept = new LinkedList<>(); n == 2; ) kept.add(new int[2]);"), "MLE"],
    ["recurses without end", eachSecond("if (n == 2) main2();").replace("static int n;", "static int n; static void main2() { main2(); }"), "MLE"],
    ["prints without end", first('while (n == 0) System.out.println("snake".repeat(99));'), "OLE"],
    ["crashes in the library", edited(java, "l > 0", "l >= 0"), "RE", { words: /24.*NoSuchElement/s, isFixed: true }],
    ["has a syntax error", edited(java, "snake.addLast(head);", "snake.addLast(head)"), "CE", { words: /';' expected/, isFixed: true }],
  ],
});
