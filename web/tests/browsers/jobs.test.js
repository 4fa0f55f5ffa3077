// The site's main jobs in Firefox and WebKit. This is slow, so only `.ci/full` runs it. BROWSERS=webkit picks one of them.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { serveSite } from "../site.js";
import { KINDS } from "./kinds.js";
import { draft, judge } from "./page.js";
import { PROGRAMS } from "./programs.js";
import { launch } from "./webdriver.js";

const site = await serveSite();
after(site.stopServing);

for (const name of process.env.BROWSERS?.split(",") ?? Object.keys(KINDS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(KINDS[name]())));
    after(() => browser?.close());

    test("a link opens its game's answer, and its replay at its second", async (context) => {
      context.diagnostic(`${name} ${browser.version}`);
      await browser.visit(`${site.address}#game=6+3+3+4+2+5+5+3+3+3+D+15+L+17+D&t=5`);
      await browser.until(() => document.body.innerText.includes("Correct answer: 9"));
      const second = () => [...document.querySelectorAll("[type=range]")].find((slider) => slider.getClientRects().length)?.value;
      assert.equal(await browser.until(second), "5");
    });

    for (const [language, rows] of Object.entries(PROGRAMS)) {
      for (const [what, text, verdict, { line, mistake, words = /./, fix } = {}] of rows) {
        test(`a ${language} program that ${what} is ${verdict}`, async () => {
          const shown = await judge(browser, site.address, text, Boolean(fix));
          assert.equal(shown.verdict, verdict, shown.notice + shown.words);
          assert.match(shown.words, words);
          if (line) assert.equal(parseInt(shown.lines), line, `${shown.lines}: ${shown.words}`);
          if (mistake) assert.equal(shown.mistakes, mistake);
          if (!fix) return;
          await browser.click("#apply");
          const added = (await draft(browser)).split("\n").filter((row) => !text.split("\n").includes(row));
          assert.ok(added.join("\n").includes(fix), added.join("\n"));
        });
      }
    }
  });
}
