// Fetches a pack of files once, and keeps it. `bundle.js` writes the packs.

/** @import { Files } from "../runtimes/protocol.js" */
/** @import { Page } from "./worker.js" */

/** Another site may share the origin. */
const CACHE = `baem ${new URL(".", location.href).pathname}`;
/** A download that has had no byte for this long has failed. */
const STALL_TIMEOUT = 30_000;

/** @type {Map<string, Files>} */
const unpacked = new Map();

/** @param {string} pack @param {Page} page @returns {Promise<Files>} */
export async function download(pack, page) {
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
  // This also finds a file that was cut short or replaced, before it is kept.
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

/** None in some private windows, and without HTTPS. What an older site kept is let go. */
async function openCache() {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const current = Object.values(PACKS).flat();
  for (const kept of (await cache?.keys()) ?? []) {
    if (!current.some(({ path }) => kept.url.endsWith(path))) await cache?.delete(kept);
  }
  return cache;
}
