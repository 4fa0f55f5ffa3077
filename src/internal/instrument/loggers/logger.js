// The logger in an instrumented copy of a JavaScript program. `trace/log.rs` has the format.

/* exported baem */
const baem = (() => {
  // baem fills in these three.
  const MOST_BYTES = 0;
  const ROW_LENGTH = 0;
  const LOG_IS_FULL = 0;
  const [MOST_ITEMS, MOST_RUNS, MOST_DEPTH] = [20000, 400, 5];
  // The program may give these names to its own variables.
  const { Array, ArrayBuffer, JSON, Map, Math, Object, Set, process } = globalThis;
  let written = 0;

  /** @param {string} text */
  function log(text) {
    written += text.length + 3;
    if (written > MOST_BYTES) process.exit(LOG_IS_FULL);
    process.stdout.write(`\x1e\x1f${text}\n`);
    return true;
  }

  /** @type {(opening: string, words: string[]) => string} */
  const group = (opening, words) => [opening, ...words, "]"].join("\t");

  /** @type {(items: ArrayLike<unknown>, depth: number, most: number) => string[]} */
  function runs(items, depth, most) {
    const [words, end] = [/** @type {string[]} */ ([]), Math.min(items.length, most)];
    let next = 0;
    while (next < end && words.length < MOST_RUNS) {
      const first = next++;
      while (next < end && items[next] === items[first]) next++;
      words.push((next - first > 1 ? `*${next - first}\t` : "") + show(items[first], depth + 1, ROW_LENGTH));
    }
    return next < items.length ? [...words, `*${items.length - next}\t?`] : words;
  }

  /** @type {(value: any, depth: number, most: number) => string} */
  function show(value, depth, most) {
    if (typeof value === "string") return JSON.stringify(value.length > 20 ? `${value.slice(0, 20)}…` : value);
    if (value === null || ["number", "bigint", "boolean", "undefined"].includes(typeof value)) return `${value}`;
    // Streams and the like have an `on` method, and nothing of the game.
    if (typeof value !== "object" || depth > MOST_DEPTH || "on" in value) return "?";
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return group("[", runs(/** @type {any} */ (value), depth, most));
    if (value instanceof Set) return group("<", runs([...value], depth, MOST_ITEMS));
    if (value instanceof Map) return group("{", [...value].flat().map((part) => show(part, depth + 1, ROW_LENGTH)));
    // A getter would run the program's own code.
    const properties = Object.entries(Object.getOwnPropertyDescriptors(value));
    const fields = properties.filter(([, field]) => "value" in field && typeof field.value !== "function");
    const isMap = properties.length === 0 || fields.some(([name]) => !/^[\p{L}_$][\p{L}\w$]*$/u.test(name));
    const words = fields.flatMap(([name, field]) => [isMap ? JSON.stringify(name) : name, show(field.value, depth + 1, MOST_ITEMS)]);
    return group(isMap ? "{" : "#", words);
  }

  return {
    ran: (/** @type {number} */ site) => log(`${site}`),
    /** @type {(site: number, value: unknown) => boolean} */
    test: (site, value) => log(`${site}\t${value ? 1 : 0}`) && !!value,
    /** @type {(site: number, variable: number, value: unknown) => boolean} */
    look: (site, variable, value) => log(`${site}\t${variable}\t${show(value, 0, MOST_ITEMS)}`),
  };
})();
