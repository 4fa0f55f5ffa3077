// Players inside someone else's page, which allows no inline script or style.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";

import { ONTO_TAIL, inBrowser, inProject, replay, second } from "./support.js";

const TYPES = { js: "text/javascript", css: "text/css" };
const HOST = `<!doctype html><link rel="icon" href="data:,">
  ${["theme", "board", "player"].map((name) => `<link rel="stylesheet" href="${name}.css">`).join("")}
  <h1>host</h1><textarea></textarea><main></main>`;
const server = createServer(({ url }, response) => {
  const type = TYPES[/^\/\w+\.(\w+)$/.exec(url)?.[1]];
  response.writeHead(200, { "content-type": `${type ?? "text/html"}; charset=utf-8`, "content-security-policy": "default-src 'self'; img-src data:" });
  response.end(type ? inProject(`src/internal/view/page${url}`) : HOST);
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());

const OPTIONS = { baseURL: `http://127.0.0.1:${server.address().port}`, viewport: { width: 1280, height: 720 } };
const FRAGMENT = /<div class="player".*?<\/script><\/div>/s.exec(replay(ONTO_TAIL, "a.html", "--mistake", "tail-first"))[0];

async function embed(page, count) {
  await page.goto("/");
  await page.locator("main").evaluate(async (main, markup) => {
    const { mountPlayer } = await import("./player.js");
    main.innerHTML = markup;
    main.told = [];
    main.players = [...main.children].map((player) => mountPlayer(player, { second: 1, onSecond: (second) => main.told.push(second) }));
  }, FRAGMENT.repeat(count));
  return page.locator(".player").all();
}

inBrowser("of several players, keys move only the one with the focus", async (page) => {
  const players = await embed(page, 2);
  await page.keyboard.press("ArrowRight");
  await players[1].locator(".board").first().click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await Promise.all(players.map(second)), [1, 2]);
  assert.equal(await page.locator("[id]").count(), 0);
  assert.equal(new URL(page.url()).hash, "");
}, OPTIONS);

inBrowser("a lone player takes keys from the page, but not from a control or from scrolling", async (page) => {
  const [player] = await embed(page, 1);
  await page.keyboard.press("e");
  assert.equal(await second(player), 6);
  await page.locator("textarea").pressSequentially("s d");
  assert.deepEqual([await page.inputValue("textarea"), await second(player)], ["s d", 6]);
  await page.locator("main").evaluate((main) => { main.style.height = "300vh"; });
  await page.click("h1");
  await page.keyboard.press("ArrowDown");
  // Polling inside the page takes `eval`, which this host forbids.
  for (let tries = 0; await page.evaluate("scrollY") === 0; tries++) {
    assert.ok(tries < 100, "the key scrolls the page");
    await page.waitForTimeout(50);
  }
}, OPTIONS);

inBrowser("the host is told each second of playback, and nothing after it destroys the player", async (page) => {
  const [player] = await embed(page, 1);
  const main = page.locator("main");
  await player.locator(".play").click();
  await player.locator("figure:last-child .cross").waitFor();
  assert.deepEqual(await main.evaluate(({ told }) => told.splice(0)), [2, 3, 4, 5, 6]);
  await main.evaluate((main) => {
    main.players[0].goTo(2);
    main.querySelector(".play").click();
    main.players[0].destroy();
  });
  await page.keyboard.press("e");
  await page.waitForTimeout(600);
  assert.deepEqual(await main.evaluate(({ told }) => told), [2]);
}, OPTIONS);

inBrowser("it fits a narrow column of a wide window, and takes the host's theme", async (page) => {
  const [player] = await embed(page, 1);
  await page.locator("main").evaluate((main) => {
    main.style.width = "290px";
    main.ownerDocument.documentElement.style.colorScheme = "dark";
  });
  await player.locator(".board[width^='1']").first().waitFor();
  assert.equal(await player.evaluate((player) => player.scrollWidth), 290);
  const floor = await player.locator(".floor").first().evaluate((floor) => floor.computedStyleMap().get("fill").toString());
  assert.equal(floor, "rgb(27, 33, 43)");
}, OPTIONS);
