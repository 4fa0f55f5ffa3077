// Reads and writes as much of WebAssembly's binary format as is needed to add code to a linked program.

export const SECTION = { custom: 0, types: 1, imports: 2, functions: 3, globals: 6, code: 10 };
export const OP = { loop: 0x03, if: 0x04, end: 0x0b, call: 0x10, localGet: 0x20, globalGet: 0x23, globalSet: 0x24, const: 0x41, eqz: 0x45, add: 0x6a, and: 0x71 };
const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** A number in five bytes, as the linker writes the function of a call. @param {number} value */
export const padded = (value) => [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/** @typedef {ArrayLike<number>} Bytes */

/** @param {Bytes[]} parts */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** @param {Bytes} bytes */
export const sized = (bytes) => joined([padded(bytes.length), bytes]);
/** @param {Bytes[]} items */
export const listed = (items) => joined([padded(items.length), ...items]);

export class Reader {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) value |= ((byte = this.bytes[this.at++]) & 0x7f) << shift;
    return value;
  }

  /** A view of the bytes that follow their count. */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** @template T @param {(reader: Reader) => T} item */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

export class Binary {
  /** Of the custom sections, only the last is kept. They are not needed to run. @type {Map<number, Uint8Array>} */
  sections = new Map();

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const reader = Object.assign(new Reader(bytes), { at: HEADER.length });
    while (reader.at < bytes.length) this.sections.set(reader.number(), reader.sized());
  }

  /** @param {number} id */
  read(id) {
    return new Reader(this.sections.get(id) ?? Uint8Array.of(0));
  }

  /** Adds items to a section's list. @param {number} id @param {Bytes[]} items */
  append(id, items) {
    const reader = this.read(id);
    this.sections.set(id, joined([padded(reader.number() + items.length), reader.bytes.subarray(reader.at), ...items]));
  }

  get bytes() {
    return joined([HEADER, ...[...this.sections].flatMap(([id, content]) => [[id], sized(content)])]);
  }
}

/** How many numbers follow each range of opcodes. */
const OPERANDS = [[0x02, 0x04, 1], [0x0c, 0x0d, 1], [0x10, 0x10, 1], [0x11, 0x11, 2], [0x12, 0x12, 1], [0x13, 0x13, 2], [0x20, 0x26, 1], [0x28, 0x3e, 2], [0x3f, 0x42, 1], [0xd0, 0xd0, 1], [0xd2, 0xd2, 1]];
const COUNTS = Array.from({ length: 0x100 }, (_, opcode) => OPERANDS.find(([first, last]) => first <= opcode && opcode <= last)?.[2] ?? 0);
/** The same for the opcodes after the prefix `BULK`. */
const BULK_COUNTS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];
const [BRANCH_TABLE, TYPED_SELECT, FLOAT, DOUBLE, BULK] = [0x0e, 0x1c, 0x43, 0x44, 0xfc];

/** Where a function has an opcode. The search ends at a vector or atomic instruction. @param {Uint8Array} body @param {number} wanted */
export function find(body, wanted) {
  const reader = new Reader(body);
  reader.list(() => [reader.number(), reader.number()]);
  const found = [];
  while (reader.at < body.length && body[reader.at] <= BULK) {
    const start = reader.at++;
    const opcode = body[start];
    let count = COUNTS[opcode];
    if (opcode === BULK) count = BULK_COUNTS[reader.number()];
    if (opcode === BRANCH_TABLE) count = reader.number() + 1;
    if (opcode === TYPED_SELECT) count = reader.number();
    if (opcode === FLOAT || opcode === DOUBLE) reader.at += opcode === FLOAT ? 4 : 8;
    for (; count > 0; count--) reader.number();
    if (opcode === wanted) found.push({ start, end: reader.at });
  }
  return found;
}
