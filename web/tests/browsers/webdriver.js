// Drives a browser by the WebDriver protocol. Playwright drives only its own builds of Firefox and WebKit, and Selenium needs Node 22.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {object} Kind
 * @property {(port: number) => string[]} driver The command that starts the driver.
 * @property {object} capabilities
 * @property {Record<string, string>} [environment]
 */

/** Milliseconds after which a wait is taken to be a hang. */
const PATIENCE = 900_000;

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Asks until the answer is truthy. @template T @param {() => Promise<T>} ask @param {unknown} what */
async function poll(ask, what) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(200)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`waited in vain for ${what}`);
}

/** @param {Kind} kind */
export async function launch({ driver, capabilities, environment }) {
  const port = await freePort();
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "baem-browser-"));
  const [program, ...words] = driver(port);
  // A process group of its own lets the driver be ended with all that it started.
  const child = spawn(program, words, { detached: true, stdio: "ignore", env: { ...process.env, ...environment, HOME: home, TMPDIR: home } });
  await once(child, "spawn");
  const end = () => {
    if (child.exitCode === null) process.kill(-child.pid);
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 9 });
  };
  process.once("exit", end).once("SIGINT", () => process.exit(1)).once("SIGTERM", () => process.exit(1));
  child.unref();

  /** @param {string} method @param {string} route @param {object} [body] */
  async function send(method, route, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await poll(() => send("GET", "status").catch((error) => child.exitCode !== null && Promise.reject(error)), program);
  const session = await send("POST", "session", { capabilities: { alwaysMatch: capabilities } });
  /** @param {string} route @param {object} [body] */
  const post = (route, body = {}) => send("POST", `session/${session.sessionId}/${route}`, body);
  /** Calls a function in the page. @param {Function} job @param {unknown[]} args */
  const run = (job, ...args) => post("execute/sync", { script: `return (${job})(...arguments)`, args });

  return {
    version: session.capabilities.browserVersion,
    run,
    /** @type {typeof run} */
    until: (job, ...args) => poll(() => run(job, ...args), job),
    /** Loads the page anew, even if only its hash differs. @param {string} url */
    async visit(url) {
      await post("url", { url: "about:blank" });
      await post("url", { url });
    },
    /** @param {string} selector */
    async click(selector) {
      const [element] = Object.values(await post("element", { using: "css selector", value: selector }));
      await post(`element/${element}/click`);
    },
    close: () => send("DELETE", `session/${session.sessionId}`),
  };
}
