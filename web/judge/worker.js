// The worker that runs the core, so that the page never waits for the core and can stop it at any time.

import { expose } from "comlink";

import start, * as core from "../generated/baem_web.js";
import { requireWebAssembly } from "../runtimes/support.js";
import { download } from "./downloads.js";
import { Host } from "./host.js";

/**
 * @typedef {{ en: string, ko: string }} Words
 * @typedef {{ name: string, text: string, isGuessed: boolean }} Source
 * @typedef {{ verdict: string, mistakes: string[], lines: number[], game: string | null, fixed: string | null, summary: Words, details: Words }} Report
 * @typedef {Report[]} Levels A report at each level, from the fewest hints to the whole fix.
 * @typedef {{ game: string | null, answer: string | null, remarks: Words[], player: Words | null }} Solved
 * @typedef {{ title: Words, done: number, total: number } | { pack: string, done: number, total: number } | { starting: string }} Progress
 *
 * @typedef {object} Page What only a page can do.
 * @property {(files: import("../runtimes/protocol.js").Files, port: MessagePort) => Promise<number>} openSandbox
 * @property {(id: number) => void} closeSandbox
 * @property {(progress: Progress) => void} showProgress
 */

/** @type {Host} */
let host;

const judge = {
  /** @param {Page} page */
  async start(page) {
    host = new Host(page);
    const files = await download("core", page);
    const binary = await files["baem_web_bg.wasm"].arrayBuffer();
    requireWebAssembly(binary);
    await start({ module_or_path: binary });
  },
  decode: core.decode,
  /** @type {(game: string) => Solved} */
  solve: core.solve,
  /** @type {(source: Source, game: string) => Promise<Solved>} */
  observe: ({ name, text }, game) => core.observe(host, name, text, game),
  /** @param {Source} source @param {(levels: Levels) => void} show @returns {Promise<Levels | null>} */
  async judge({ name, text, isGuessed }, show) {
    let hasVerdict = false;
    const showReport = (/** @type {Levels} */ levels) => {
      hasVerdict = true;
      show(levels);
    };
    try {
      return await core.judge(host, name, text, isGuessed, showReport);
    } catch (error) {
      // The verdict stands: only the search for a fix needed something that a browser lacks.
      if (hasVerdict && ["TooDeep", "TooSlow", "Unsupported"].includes(/** @type {Error} */ (error).name)) return null;
      throw error;
    }
  },
};

/** @typedef {typeof judge} Judge */
expose(judge);
