// One game of a Node program: its process, its timers and its end.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format } from "node-inspect-extracted";

import { Calls } from "./calls.js";
import { inNodesWords } from "./errors.js";
import { FOLDER, modulesOf, withNodesMembers } from "./modules.js";
import { linesIn } from "./script.js";
import { readable } from "./streams.js";

/** @import { Meter } from "../meter.js" */
/** @import { Program } from "../protocol.js" */
/** @import { Script } from "./script.js" */

/** Unwinds a program that has exited, or been stopped. */
const STOP = Symbol("stop");
const TICKS_PER_READING = 1 << 12;

const turns = new MessageChannel();
/** Lets the program's promises settle, and their rejections be reported. */
const settle = () => new Promise((resolve) => {
  turns.port1.onmessage = resolve;
  turns.port2.postMessage(null);
});

export class Game {
  code = 0;
  /** @type {unknown} */
  error;
  calls = new Calls();
  #isOver = false;
  #ticks = 0;
  /** Timers take no time, and only keep their order. @type {Set<{ due: number, run: () => void }>} */
  #tasks = new Set();
  #clock = 0;

  /** @param {Program} program @param {Script} script @param {Meter} meter */
  constructor(program, script, meter) {
    this.program = program;
    this.script = script;
    this.meter = meter;
    this.process = this.#newProcess();
  }

  async play() {
    const require = modulesOf(this);
    const module = { exports: {} };
    const meta = { url: `file://${FOLDER}/${this.program.name}`, dirname: FOLDER };
    const helpers = { require, meta, calls: this.calls, same: (/** @type {unknown} */ value) => value, tick: () => this.#tick() };
    Object.assign(globalThis, { global: globalThis, process: this.process, Buffer, console: this.#newConsole() }, this.#newTimers());
    this.later(() => {
      const given = [module.exports, Object.assign(require, { main: module }), module, `${FOLDER}/${this.program.name}`, FOLDER];
      this.script.value(helpers).apply(module.exports, given)?.catch?.((/** @type {unknown} */ error) => this.crash(error));
    });
    while (this.#tasks.size > 0 && !this.#isOver && !this.meter.isOver()) {
      const next = [...this.#tasks].reduce((first, task) => (task.due < first.due ? task : first));
      this.#tasks.delete(next);
      this.#clock = next.due;
      this.#guard(next.run);
      await settle();
    }
    await settle();
    this.#guard(() => this.#exit());
  }

  /** @param {() => void} run */
  later(run, delay = 0) {
    const task = { due: this.#clock + delay, run };
    this.#tasks.add(task);
    return task;
  }

  /** @param {number} descriptor @param {string | Uint8Array} written */
  write(descriptor, written) {
    if (!this.#isOver) this.meter.write(descriptor, written);
    this.check();
  }

  /** Stops the program if it is past a limit. @param {number} [bytes] */
  check(bytes) {
    if (this.meter.isOver(bytes) || this.#isOver) throw STOP;
  }

  /** @param {any} error */
  crash(error) {
    if (error === STOP || this.#isOver) return;
    const places = linesIn(error, this.script).map((line) => `${this.program.name}:${line}`);
    this.meter.write(2, [error instanceof Error ? inNodesWords(error) : format(error), ...places].join("\n    at "));
    [this.error, this.code, this.#isOver] = [error, 1, true];
  }

  /** @param {() => void} run */
  #guard(run) {
    try {
      run();
    } catch (error) {
      this.crash(error);
    }
  }

  #tick() {
    if (++this.#ticks % TICKS_PER_READING === 0) this.check();
  }

  /** @param {number} [code] @returns {never} */
  #exit(code) {
    if (!this.#isOver) {
      this.code = Number(code ?? this.process.exitCode ?? 0) & 255;
      const listeners = this.process.listeners("exit");
      this.process.removeAllListeners("exit");
      for (const listener of listeners) listener(this.code);
    }
    this.#isOver = true;
    throw STOP;
  }

  /** @returns {any} */
  #newProcess() {
    /** @param {number} fd */
    const writable = (fd) => Object.assign(new EventEmitter(), {
      fd,
      /** @param {string | Uint8Array} written @param {unknown[]} rest */
      write: (written, ...rest) => {
        if (typeof written !== "string" && !(written instanceof Uint8Array)) {
          throw new TypeError(`The "chunk" argument must be of type string. Received type ${typeof written}`);
        }
        this.write(fd, written);
        const done = rest.at(-1);
        if (typeof done === "function") this.later(() => done());
        return true;
      },
    });
    return withNodesMembers("process", Object.assign(new EventEmitter(), {
      platform: "linux",
      argv: ["node", `${FOLDER}/${this.program.name}`],
      env: {},
      exitCode: undefined,
      stdin: Object.assign(readable(this, this.meter.trial.input), { fd: 0 }),
      stdout: writable(1),
      stderr: writable(2),
      cwd: () => FOLDER,
      exit: (/** @type {number} */ code) => this.#exit(code),
      nextTick: (/** @type {Function} */ run, /** @type {unknown[]} */ ...given) => queueMicrotask(() => this.#guard(() => run(...given))),
    }));
  }

  #newConsole() {
    /** @param {number} fd */
    const printer = (fd) => (/** @type {unknown[]} */ ...values) => this.write(fd, `${format(...values)}\n`);
    const [log, error] = [printer(1), printer(2)];
    const timeEnd = (label = "default") => log(`${label}: 1ms`);
    return withNodesMembers("console", { log, info: log, debug: log, dir: log, table: log, error, warn: error, time() {}, timeEnd });
  }

  #newTimers() {
    /** @type {(run: Function, delay?: number, ...given: unknown[]) => object} */
    const setTimeout = (run, delay, ...given) => this.later(() => run(...given), Number(delay) || 1);
    /** @type {typeof setTimeout} */
    const setInterval = (run, delay, ...given) => {
      const task = this.later(() => {
        task.due += Number(delay) || 1;
        this.#tasks.add(task);
        run(...given);
      }, Number(delay) || 1);
      return task;
    };
    const setImmediate = (/** @type {Function} */ run, /** @type {unknown[]} */ ...given) => this.later(() => run(...given));
    const clear = (/** @type {any} */ task) => void this.#tasks.delete(task);
    return { setTimeout, setInterval, setImmediate, clearTimeout: clear, clearInterval: clear, clearImmediate: clear };
  }
}
