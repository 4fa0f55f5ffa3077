// Fetches a pack of files once, and caches it. `bundle.js` writes the packs.

import { oldBrowser } from "../runtimes/support.js";

/** @import { Files } from "../runtimes/protocol.js" */
/** @import { Page } from "./worker.js" */

/** The name includes the path, as another site may share the origin. */
const CACHE = `baem ${new URL(".", location.href).pathname}`;
/** A download that has had no byte for this long has failed. */
const STALL_TIMEOUT = 30_000;

/** @type {Map<string, Files>} */
const unpacked = new Map();

/** @param {string} pack @param {Page} page @returns {Promise<Files>} */
export async function download(pack, page) {
  if (!globalThis.DecompressionStream) throw oldBrowser("DecompressionStream");
  const total = PACKS[pack].reduce((sum, part) => sum + part.bytes, 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => page.showProgress({ pack, done: (done += bytes), total });
  /** @type {Files} */
  const files = unpacked.get(pack) ?? {};
  try {
    for (const { name, path } of PACKS[pack]) files[name] ??= await get(path, name, count);
  } catch (error) {
    throw Object.assign(new Error(String(error)), { name: "Download" });
  }
  unpacked.set(pack, files);
  return files;
}

/** @param {string} path @param {string} name @param {(bytes: number) => void} count */
async function get(path, name, count) {
  const cache = await openCache();
  const packed = (await (await cache?.match(path))?.blob()) ?? (await fetchCounting(path, count));
  // Unpacking also detects a file that was cut short or replaced, before it is cached.
  const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "text/javascript" };
  const file = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), { headers }).blob();
  if (cache && !(await cache.match(path))) await cache.put(path, new Response(packed)).catch(() => {});
  return file;
}

/** @param {string} path @param {(bytes: number) => void} count */
async function fetchCounting(path, count) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_TIMEOUT);
  const response = await fetch(path, { signal: stalled.signal });
  if (!response.ok) throw new Error(`${response.status} ${path}`);
  const counter = new TransformStream({
    transform(piece, onward) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_TIMEOUT);
      count(piece.length);
      onward.enqueue(piece);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

/** There is no cache in some private windows, or without HTTPS. Files from older versions of the site are deleted. */
async function openCache() {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const current = Object.values(PACKS).flat();
  for (const kept of (await cache?.keys()) ?? []) {
    if (!current.some(({ path }) => kept.url.endsWith(path))) await cache?.delete(kept);
  }
  return cache;
}
