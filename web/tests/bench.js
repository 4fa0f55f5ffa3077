// The site's first download, and its speed. `docs/benchmark.md` has the method. Usage: BAEM=target/release/baem node web/tests/bench.js

import { gzipSync } from "node:zlib";

import { command, judge, openSite, paste, program } from "./site.js";

const ROUNDS = 5;
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

async function seconds(job) {
  const start = performance.now();
  const { verdict } = await job();
  if (verdict !== "AC") throw new Error(`a correct program got "${verdict}"`);
  return (performance.now() - start) / 1e3;
}

const site = await openSite();
const page = await site.visit({ link: "#game=2+0+1+1+D" });
await page.getByText("Correct answer: 3").first().waitFor();
const gzipped = site.requests.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0);
console.log(`A game is solved after ${(gzipped / 1e6).toFixed(2)} MB, gzipped.\n`);

console.log("| correct program | first time, s | runtime loaded, s | command, s | ratio |\n| --- | --- | --- | --- | --- |");
for (const name of ["snake.py", "snake.js", "Main.java", "snake.c", "snake.cpp"]) {
  await paste(page, program(name));
  const first = await seconds(() => judge(page));
  const rounds = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    rounds[0].push(await seconds(() => judge(page)));
    rounds[1].push(await seconds(() => command(name, program(name))));
  }
  const [browser, local] = rounds.map(median);
  console.log(`| ${name} | ${[first, browser, local, browser / local].map((figure) => figure.toFixed(1)).join(" | ")} |`);
}
await site.close();
