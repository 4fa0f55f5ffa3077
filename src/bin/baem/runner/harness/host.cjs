// Plays many games of one Node program, each in a new context. `runner/host.rs` has the protocol.
//
// Usage: node --experimental-vm-modules host.cjs SCRIPT INPUT_FILE

"use strict";

const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const path = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const DONE = Buffer.from("\0baem:");
const SCRIPT = path.resolve(process.argv[2]);
const INPUT_FILE = path.resolve(process.argv[3]);

/** The program's `fs`, whose standard input is the game, and which writes nothing after an exit. */
const gameFs = { ...redirected(fs), promises: redirected(fs.promises) };

/** @param {object} library */
function redirected(library) {
  /** @type {Record<string, unknown>} */
  const copy = { ...library };
  for (const [name, real] of Object.entries(library)) {
    if (typeof real !== "function" || !/^[a-z]/.test(name)) continue;
    copy[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      if (game.isOver || (name.startsWith("close") && [0, 1, 2].includes(Number(file)))) return;
      if (file === 0) return real((game.input ??= fs.openSync(INPUT_FILE, "r")), ...rest);
      return real(file === "/dev/stdin" ? INPUT_FILE : file, ...rest);
    };
  }
  return copy;
}

/** @type {Map<string, { text: string, script: vm.Script }>} */
const scripts = new Map();

/** Reads the file for every game, because the search for a fix overwrites it with variants. @param {string} file */
function compiled(file) {
  const text = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  const known = scripts.get(file);
  if (known?.text === text) return known.script;
  const script = new vm.Script(`(function (exports, require, module, __filename, __dirname) {${text}\n})`, { filename: file });
  scripts.set(file, { text, script });
  return script;
}

/**
 * Gives an object a property that is made when it is first read.
 * @param {object} owner @param {string} name @param {() => unknown} make
 */
function lazily(owner, name, make) {
  /** @type {unknown} */
  let value;
  Object.defineProperty(owner, name, {
    get: () => (value ??= make()),
    set(given) {
      value = given;
    },
  });
}

class Game {
  isOver = false;
  /** @type {number | undefined} */
  input;
  /** @type {(() => void)[]} */
  cancellations = [];
  /** @type {Map<string, { exports: any }>} */
  modules = new Map();
  process = this.newProcess();
  context = this.newContext();

  newProcess() {
    const { platform, arch, version, versions, cwd, hrtime, memoryUsage, nextTick, uptime } = process;
    const own = Object.assign(new EventEmitter(), {
      ...{ platform, arch, version, versions, cwd, hrtime, memoryUsage, nextTick, uptime },
      argv: [process.argv[0], SCRIPT],
      exitCode: 0,
      exit: (/** @type {number | undefined} */ code) => {
        this.end(code);
        throw new Error("exit");
      },
    });
    lazily(own, "env", () => ({ ...process.env }));
    lazily(own, "stdin", () => {
      const stdin = Readable.from([fs.readFileSync(INPUT_FILE)], { objectMode: false });
      return Object.assign(stdin, { fd: 0 });
    });
    lazily(own, "stdout", () => this.newStream(1));
    lazily(own, "stderr", () => this.newStream(2));
    return /** @type {typeof own & { stdout: Writable, stderr: Writable }} */ (own);
  }

  /** @param {number} fd */
  newStream(fd) {
    const stream = new Writable({
      write: (chunk, _, done) => {
        if (!this.isOver) fs.writeFileSync(fd, chunk);
        done();
      },
    });
    return Object.assign(stream, { fd });
  }

  newContext() {
    const globals = { process: this.process, Buffer, TextDecoder, TextEncoder, URL, performance };
    const timers = {
      setTimeout: this.cancellable(setTimeout, clearTimeout),
      setInterval: this.cancellable(setInterval, clearInterval),
      setImmediate: this.cancellable(setImmediate, clearImmediate),
      ...{ clearTimeout, clearInterval, clearImmediate, queueMicrotask, structuredClone },
    };
    const context = vm.createContext({ ...globals, ...timers });
    context.global = vm.runInContext("globalThis", context);
    context.console = new Console(this.process.stdout, this.process.stderr);
    return context;
  }

  /** @param {Function} set @param {Function} clear */
  cancellable(set, clear) {
    return (/** @type {unknown[]} */ ...given) => {
      const timer = set(...given);
      this.cancellations.push(() => clear(timer));
      return timer;
    };
  }

  /** Gives a copy of a built-in module, so that the program may change the copy. @param {string} name */
  builtIn(name) {
    const plain = name.replace(/^node:/, "");
    if (plain === "process") return this.process;
    if (plain === "console") return this.context.console;
    if (!this.modules.has(plain)) {
      const real = { fs: gameFs, "fs/promises": gameFs.promises }[plain] ?? require(name);
      this.modules.set(plain, { exports: typeof real === "function" ? real : { ...real } });
    }
    return this.modules.get(plain)?.exports;
  }

  /** @param {string} file */
  load(file) {
    if (!this.modules.has(file)) {
      const folder = path.dirname(file);
      const own = { exports: {} };
      this.modules.set(file, own);
      const load = (/** @type {string} */ name) =>
        name.startsWith(".") ? this.load(require.resolve(path.join(folder, name))) : this.builtIn(name);
      const ownRequire = Object.assign(load, { main: this.modules.get(SCRIPT) });
      compiled(file).runInContext(this.context).call(own.exports, own.exports, ownRequire, own, file, folder);
    }
    return this.modules.get(file)?.exports;
  }

  async loadModule() {
    const { context } = this;
    const main = new vm.SourceTextModule(fs.readFileSync(SCRIPT, "utf8"), { context });
    await main.link((name) => {
      const exports = { ...this.builtIn(name), default: this.builtIn(name) };
      const names = Object.keys(exports);
      const fill = () => names.forEach((key) => linked.setExport(key, exports[key]));
      /** @type {vm.SyntheticModule} */
      const linked = new vm.SyntheticModule(names, fill, { context });
      return linked;
    });
    await main.evaluate();
  }

  /** @param {number} [code] */
  end(code) {
    if (this.isOver) return;
    this.process.exitCode = code ?? this.process.exitCode;
    const listeners = this.process.listeners("exit");
    this.process.removeAllListeners("exit");
    listeners.forEach((listener) => listener(this.process.exitCode));
    this.isOver = true;
    this.cancellations.forEach((cancel) => cancel());
  }
}

/** @type {Game} */
let game;

function playNext() {
  if (fs.readSync(0, Buffer.alloc(1)) === 0) process.exit();
  game = new Game();
  setImmediate(() => (SCRIPT.endsWith(".mjs") ? game.loadModule() : game.load(SCRIPT)));
}

process.on("uncaughtException", () => game.end(1));
// A game ends as a process would: when the event loop has nothing left to wait for.
process.on("beforeExit", () => {
  game.end();
  if (game.input !== undefined) fs.closeSync(game.input);
  fs.writeFileSync(1, Buffer.concat([DONE, Buffer.of(game.process.exitCode)]));
  playNext();
});
playNext();
