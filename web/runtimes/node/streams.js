// Node's readable stream and its `readline`, for an input that comes in one piece.

import { Buffer } from "buffer";
import { EventEmitter } from "events";

/** @import { Game } from "./game.js" */

/** @param {Game} game @param {string} text */
export function readable(game, text) {
  const stream = new EventEmitter();
  /** @type {Buffer | string | null} */
  let unread = Buffer.from(text);
  let isFlowing = false;
  const read = () => {
    const piece = unread;
    unread = null;
    return piece;
  };
  const resume = () => {
    if (!isFlowing) {
      game.later(() => stream.listenerCount("readable") ? stream.emit("readable") : stream.emit("data", read()));
      game.later(() => ["end", "close"].forEach((event) => stream.emit(event)));
    }
    isFlowing = true;
    return stream;
  };
  const setEncoding = () => {
    unread &&= text;
    return stream;
  };
  stream.on("newListener", (event) => ["data", "readable"].includes(event) && resume());
  const pause = () => stream;
  return Object.assign(stream, { read, resume, pause, destroy: pause, setEncoding, [Symbol.asyncIterator]: () => iterate(stream, "data", "end") });
}

/** @param {any} options @param {any} [given] Where prompts go, if `options` is only the input. */
export function createInterface(options, given) {
  const { input, output, prompt = "> " } = options.input ? options : { input: options, output: given };
  const lines = new EventEmitter();
  /** @type {((line: string) => void) | undefined} */
  let asker;
  let isClosed = false;
  const close = () => {
    if (!isClosed) {
      isClosed = true;
      lines.emit("close");
    }
  };
  // As in Node, the lines of a piece all come at once, even after a `close`.
  input.on("data", (/** @type {unknown} */ piece) => {
    for (const line of isClosed ? [] : String(piece).replace(/\r?\n$/, "").split(/\r?\n/)) {
      const waiting = asker;
      asker = undefined;
      if (waiting) waiting(line);
      else lines.emit("line", line);
    }
  });
  input.on("end", close);
  let shownPrompt = prompt;
  return Object.assign(lines, {
    close,
    pause() {},
    resume() {},
    setPrompt: (/** @type {string} */ words) => void (shownPrompt = words),
    prompt: () => void output?.write(shownPrompt),
    /** With no callback, this acts as in `readline/promises`. @param {string} words @param {typeof asker} callback */
    question(words, callback) {
      output?.write(words);
      return new Promise((resolve) => (asker = callback ?? resolve));
    },
    [Symbol.asyncIterator]: () => iterate(lines, "line", "close"),
  });
}

/** Starts listening at once, so that no item is missed. @param {EventEmitter} source @param {string} item @param {string} end */
function iterate(source, item, end) {
  /** @type {unknown[]} */
  const items = [];
  const ended = new Promise((resolve) => source.on(end, resolve));
  source.on(item, (value) => items.push(value));
  return (async function* () {
    await ended;
    yield* items;
  })();
}
