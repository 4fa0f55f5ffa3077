// Safari's stacks name WebAssembly's functions, but give no addresses. So in a copy of the program, each call goes through
// a small function of its own, a signpost, whose name is the address of the call.

const SECTION = { custom: 0, types: 1, imports: 2, functions: 3, code: 10 };
const [CALL, LOCAL_GET, END] = [0x10, 0x20, 0x0b];
const HEADER_BYTES = 8;
const FUNCTION_NAMES = 1;

/** The addresses that a stack's signposts name. @param {string} stack */
export const signpostsIn = (stack) => stack.match(/(?<=signpost_)0x[\da-f]+/g) ?? [];

/** A number in five bytes, as the linker writes the function of a call. @param {number} value */
const padded = (value) => [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));
/** @param {number[]} bytes */
const sized = (bytes) => [...padded(bytes.length), ...bytes];
/** @param {string} text */
const word = (text) => sized([...new TextEncoder().encode(text)]);

class Reader {
  /** @param {Uint8Array} bytes @param {number} at */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) value |= ((byte = this.bytes[this.at++]) & 0x7f) << shift;
    return value;
  }

  /** @template T @param {() => T} item */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}

/** @typedef {{ id: number, start: number, end: number }} Section */

/** The sections that a program needs to run. @param {Uint8Array} binary */
function sectionsOf(binary) {
  /** @type {Section[]} */
  const sections = [];
  for (const reader = new Reader(binary, HEADER_BYTES); reader.at < binary.length; ) {
    const [id, size] = [reader.number(), reader.number()];
    sections.push({ id, start: reader.at, end: (reader.at += size) });
  }
  return sections.filter(({ id }) => id !== SECTION.custom);
}

/** The padding of a call is so unlike other code that the instructions need not be decoded. @param {Uint8Array} binary @param {Section} code */
function* callsIn(binary, { start, end }) {
  for (let address = start; address + 5 < end; address++) {
    if (binary[address] !== CALL) continue;
    const callee = new Reader(binary, address + 1).number();
    if (padded(callee).every((byte, index) => byte === binary[address + 1 + index])) yield { address, callee };
  }
}

/** @param {Uint8Array} original A linked program, which imports only functions. */
export function withSignposts(original) {
  const binary = original.slice();
  const sections = sectionsOf(binary);
  const section = (/** @type {number} */ id) => /** @type {Section} */ (sections.find((one) => one.id === id));
  const [types, imports, functions] = [SECTION.types, SECTION.imports, SECTION.functions].map((id) => new Reader(binary, section(id).start));
  const parameterCounts = types.list(() => {
    const [, parameters] = [types.number(), types.list(() => types.number()), types.list(() => types.number())];
    return parameters.length;
  });
  const imported = imports.number();
  const typesOfFunctions = functions.list(() => functions.number());

  const calls = [...callsIn(binary, section(SECTION.code))].filter(({ callee }) => callee - imported in typesOfFunctions);
  const signposts = calls.map(({ address, callee }, count) => {
    const [index, type] = [imported + typesOfFunctions.length + count, typesOfFunctions[callee - imported]];
    binary.set(padded(index), address + 1);
    const passing = Array.from({ length: parameterCounts[type] }, (_, parameter) => [LOCAL_GET, ...padded(parameter)]).flat();
    return {
      type: padded(type),
      body: sized([0, ...passing, CALL, ...padded(callee), END]),
      name: [...padded(index), ...word(`signpost_0x${address.toString(16)}`)],
    };
  });

  /** @type {Record<number, number[]>} */
  const added = { [SECTION.functions]: signposts.flatMap(({ type }) => type), [SECTION.code]: signposts.flatMap(({ body }) => body) };
  const parts = sections.flatMap(({ id, start, end }) => {
    const reader = new Reader(binary, start);
    const count = id in added ? padded(reader.number() + signposts.length) : [];
    const [kept, more] = [binary.subarray(reader.at, end), added[id] ?? []];
    return [Uint8Array.of(id, ...padded(count.length + kept.length + more.length), ...count), kept, Uint8Array.from(more)];
  });
  const names = [...word("name"), FUNCTION_NAMES, ...sized([...padded(signposts.length), ...signposts.flatMap(({ name }) => name)])];
  return new Blob([binary.subarray(0, HEADER_BYTES), ...parts, Uint8Array.from([SECTION.custom, ...sized(names)])]).arrayBuffer();
}
