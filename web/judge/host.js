// Builds and runs programs for the core, each in its language's runtime. `src/host.rs` calls this class.

import { download } from "./downloads.js";
import { SandboxedRuntime } from "./runtime.js";

/** @import { Compiler } from "../runtimes/clang/worker.js" */
/** @import { Compiled, Played, Player, Program, Recipe, Trial } from "../runtimes/protocol.js" */
/** @import { Page, Words } from "./worker.js" */

/** After a program's time limit, a runtime has this long to stop the program by itself. */
const GRACE = 1000;
const PROGRESS_INTERVAL = 50;

export class Host {
  #shown = { title: "", at: 0 };
  /** Programs that have hung a runtime. They get one game at a time, to show which game hangs. @type {WeakSet<Program>} */
  #hangers = new WeakSet();

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {SandboxedRuntime<Compiler>} */
    this.clang = new SandboxedRuntime("clang", page);
    /** @type {SandboxedRuntime<Player & { compile: (recipe: Recipe) => Compiled }>} */
    this.java = new SandboxedRuntime("java", page);
    const wasi = new SandboxedRuntime("wasi", page);
    /** @type {Record<string, SandboxedRuntime<Player>>} */
    this.runtimes = { py: new SandboxedRuntime("python", page), js: new SandboxedRuntime("node", page), java: this.java, c: wasi, cpp: wasi };
  }

  /** @param {Recipe} recipe @returns {Promise<{ program: Program | null, said: string | null }>} */
  async build(recipe) {
    const sandboxed = this.runtimes[recipe.language];
    const needed = sandboxed.pack === "wasi" ? [sandboxed, this.clang] : [sandboxed];
    // Other runtimes hold much memory, and may share a process that a program can crash.
    for (const other of [this.clang, ...Object.values(this.runtimes)]) if (!needed.some((one) => one === other)) other.discard();
    if (!["wasi", "java"].includes(sandboxed.pack)) {
      const said = (await this.#load(recipe)) ?? null;
      return { program: said === "" ? recipe : null, said };
    }
    const { said = null, binary, classFiles } = (await this.#compile(recipe)) ?? {};
    return { program: binary || classFiles ? { ...recipe, binary, classFiles } : null, said };
  }

  /** @param {Program} program @param {Trial[]} trials @returns {Promise<Played[]>} */
  async play(program, trials) {
    const [sandboxed, [trial]] = [this.runtimes[program.language], trials];
    // Only Node needs a restart: WebAssembly and Java start each game anew, and a new Python would take seconds.
    if (trial.isFresh && sandboxed.pack === "node") sandboxed.discard();
    if (sandboxed.program !== program) await this.#load(program);
    const sent = this.#hangers.has(program) ? [trial] : trials;
    const results = await sandboxed.within(trial.milliseconds + GRACE, (runtime) => runtime.play(sent));
    if (!results) {
      this.#hangers.add(program);
      const lost = /** @type {const} */ ({ end: "outOfTime", output: "", errors: "", milliseconds: trial.milliseconds });
      return sent.length === 1 || trial.isFresh ? [lost] : this.play(program, trials);
    }
    const played = results[results.length - 1];
    if (played.isSpent) sandboxed.discard();
    // Turning a stack into line numbers takes longer than fifty games, so only a fresh run does it.
    const [{ binary }, { addresses }] = [program, played];
    if (trial.isFresh && binary && addresses?.length) {
      played.errors += (await this.clang.within(program.milliseconds, (clang) => clang.locate(binary, addresses))) ?? "";
    }
    return results;
  }

  /** @param {Words} title @param {number} done @param {number} total */
  progress(title, done, total) {
    const at = performance.now();
    if (title.en === this.#shown.title && done > 0 && at - this.#shown.at < PROGRESS_INTERVAL) return;
    this.#shown = { title: title.en, at };
    this.page.showProgress({ title, done, total });
  }

  /** @param {Recipe} recipe @returns {Promise<Compiled | undefined>} */
  async #compile(recipe) {
    if (recipe.language === "java") return this.java.within(recipe.milliseconds, (java) => java.compile(recipe));
    const header = recipe.mayUsePrecompiledHeader ? (await download("header", this.page))["catch-all.pch"] : undefined;
    return this.clang.within(recipe.milliseconds, (clang) => clang.compile(recipe, header));
  }

  /** @param {Program} program */
  async #load(program) {
    const sandboxed = this.runtimes[program.language];
    const said = await sandboxed.within(program.milliseconds, (runtime) => runtime.load(program));
    sandboxed.program = said === "" ? program : undefined;
    return said;
  }
}
