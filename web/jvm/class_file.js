// Reads a class file, as chapter 4 of the JVM's specification describes it. Most of a file is never used, so it is read on demand.

/**
 * @typedef {Map<string, number>} Attributes Where the content of each attribute starts.
 * @typedef {{ flags: number, name: string, descriptor: string, attributes?: Attributes }} Member
 * @typedef {{ className: string, name: string, descriptor: string }} Reference
 * @typedef {{ start: number, end: number, target: number, className: string | undefined }} Handler
 *
 * @typedef {object} Code Each place in it is an offset from `start`.
 * @property {number} start
 * @property {number} length
 * @property {number} maxStack
 * @property {number} maxLocals
 * @property {Handler[]} handlers
 * @property {Map<number, number>} lines The line of the source that begins at each place.
 * @property {Map<number, boolean[]>} targets For each place that is jumped to, whether each operand there is a long or a double.
 */

export const Flag = { PUBLIC: 0x1, PRIVATE: 0x2, PROTECTED: 0x4, STATIC: 0x8, FINAL: 0x10, SUPER: 0x20, NATIVE: 0x100, INTERFACE: 0x200, ABSTRACT: 0x400 };
export const Tag = { TEXT: 1, INT: 3, FLOAT: 4, LONG: 5, DOUBLE: 6, CLASS: 7, STRING: 8 };

/** The size of a constant in bytes, by its tag. */
const CONSTANT_SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

/** Reads big-endian numbers one after another. */
export class Cursor {
  /** @param {DataView} view @param {number} at */
  constructor(view, at) {
    this.view = view;
    this.at = at;
  }

  u1 = () => this.view.getUint8(this.at++);
  s1 = () => this.view.getInt8(this.at++);
  u2 = () => this.view.getUint16((this.at += 2) - 2);
  s2 = () => this.view.getInt16((this.at += 2) - 2);
  s4 = () => this.view.getInt32((this.at += 4) - 4);

  /** Reads a count, and then that many items. @template T @param {() => T} readItem */
  list(readItem) {
    const items = [];
    for (let count = this.u2(); count > 0; count--) items.push(readItem());
    return items;
  }
}

export class ClassFile {
  #view;
  /** Where the tag of each constant is. @type {number[]} */
  #constants = [0];
  /** @type {Map<number, string>} */
  #texts = new Map();

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const cursor = this.cursor(8);
    for (const count = cursor.u2(); this.#constants.length < count; ) {
      this.#constants.push(cursor.at);
      const tag = cursor.u1();
      if (tag === Tag.LONG || tag === Tag.DOUBLE) this.#constants.push(0);
      const size = tag === Tag.TEXT ? cursor.u2() : CONSTANT_SIZES[tag];
      cursor.at += size;
    }
    /** @returns {Member} */
    const member = () => ({ flags: cursor.u2(), name: this.text(cursor.u2()), descriptor: this.text(cursor.u2()), attributes: this.#attributes(cursor) });
    this.flags = cursor.u2();
    this.name = this.namedBy(cursor.u2());
    this.superName = this.#optionalClass(cursor.u2());
    this.interfaceNames = cursor.list(() => this.namedBy(cursor.u2()));
    this.fields = cursor.list(member);
    this.methods = cursor.list(member);
    this.attributes = this.#attributes(cursor);
  }

  /** @param {number} at */
  cursor(at) {
    return new Cursor(this.#view, at);
  }

  /** @param {number} index */
  tag(index) {
    return this.#view.getUint8(this.#constants[index]);
  }

  /** A class file has its own form of UTF-8, which encodes each half of a surrogate pair. @param {number} index */
  text(index) {
    let text = this.#texts.get(index);
    if (text !== undefined) return text;
    const units = [];
    let at = this.#constants[index] + 3;
    const tail = () => this.#view.getUint8(at++) & 0x3f;
    for (const end = at + this.#part(index, 0); at < end; ) {
      const first = this.#view.getUint8(at++);
      units.push(first < 0x80 ? first : first < 0xe0 ? ((first & 0x1f) << 6) | tail() : ((first & 0xf) << 12) | (tail() << 6) | tail());
    }
    this.#texts.set(index, (text = textOf(units)));
    return text;
  }

  /** The text of a class, string or method type constant. @param {number} index */
  namedBy(index) {
    return this.text(this.#part(index, 0));
  }

  /** @param {number} index */
  number(index) {
    const [tag, at] = [this.tag(index), this.#constants[index] + 1];
    if (tag === Tag.LONG) return this.#view.getBigInt64(at);
    return tag === Tag.INT ? this.#view.getInt32(at) : tag === Tag.FLOAT ? this.#view.getFloat32(at) : this.#view.getFloat64(at);
  }

  /** A field or a method. @param {number} index @returns {Reference} */
  reference(index) {
    return { className: this.namedBy(this.#part(index, 0)), ...this.#nameAndType(index) };
  }

  /** @param {number} index */
  methodHandle(index) {
    const cursor = this.cursor(this.#constants[index] + 1);
    return { kind: cursor.u1(), ...this.reference(cursor.u2()) };
  }

  /** The operand of `invokedynamic`. Its arguments are indexes of constants. @param {number} index */
  callSite(index) {
    const cursor = this.cursor(this.attributes.get("BootstrapMethods") ?? 0);
    const all = cursor.list(() => ({ handle: cursor.u2(), arguments: cursor.list(cursor.u2) }));
    const chosen = all[this.#part(index, 0)];
    return { bootstrap: this.methodHandle(chosen.handle).name, arguments: chosen.arguments, ...this.#nameAndType(index) };
  }

  /** The constant that an attribute consists of, such as `SourceFile`. @param {Attributes | undefined} attributes @param {string} name */
  constantOf(attributes, name) {
    const at = attributes?.get(name);
    return at && this.#view.getUint16(at);
  }

  /** The name and flags that the source gave to a class, if it is inside another. A local class has no `outer`. */
  asNested(className = this.name) {
    const at = this.attributes.get("InnerClasses");
    if (!at) return undefined;
    const cursor = this.cursor(at);
    const rows = cursor.list(() => [cursor.u2(), cursor.u2(), cursor.u2(), cursor.u2()]);
    const own = rows.find(([inner]) => this.namedBy(inner) === className);
    return own && { simpleName: own[2] ? this.text(own[2]) : "", outer: this.#optionalClass(own[1]), flags: own[3] };
  }

  /** @param {Member} method @returns {Code} */
  code(method) {
    const cursor = this.cursor(method.attributes?.get("Code") ?? 0);
    const [maxStack, maxLocals, length] = [cursor.u2(), cursor.u2(), cursor.s4()];
    const start = cursor.at;
    cursor.at += length;
    const handlers = cursor.list(() => ({ start: cursor.u2(), end: cursor.u2(), target: cursor.u2(), className: this.#optionalClass(cursor.u2()) }));
    const attributes = this.#attributes(cursor);
    const [linesAt, framesAt] = [attributes.get("LineNumberTable"), attributes.get("StackMapTable")];
    cursor.at = linesAt ?? 0;
    const lines = new Map(linesAt ? cursor.list(() => /** @type {const} */ ([cursor.u2(), cursor.u2()])) : []);
    return { start, length, maxStack, maxLocals, handlers, lines, targets: new Map(framesAt ? readFrames(this.cursor(framesAt)) : []) };
  }

  /** @param {number} index @param {0 | 1} which */
  #part(index, which) {
    return this.#view.getUint16(this.#constants[index] + 1 + 2 * which);
  }

  /** @param {number} index */
  #nameAndType(index) {
    const pair = this.#part(index, 1);
    return { name: this.text(this.#part(pair, 0)), descriptor: this.text(this.#part(pair, 1)) };
  }

  /** @param {number} index */
  #optionalClass(index) {
    return index === 0 ? undefined : this.namedBy(index);
  }

  /** @param {Cursor} cursor @returns {Attributes} */
  #attributes(cursor) {
    const attributes = new Map();
    for (let count = cursor.u2(); count > 0; count--) {
      const [name, length] = [this.text(cursor.u2()), cursor.s4()];
      attributes.set(name, cursor.at);
      cursor.at += length;
    }
    return attributes;
  }
}

/** Reads the operands' widths from a `StackMapTable`, as in section 4.7.4. @param {Cursor} cursor @returns {[number, boolean[]][]} */
function readFrames(cursor) {
  const readWidth = () => {
    const type = cursor.u1();
    if (type >= 7) cursor.u2();
    return type === 3 || type === 4;
  };
  let place = -1;
  return cursor.list(() => {
    const kind = cursor.u1();
    place += 1 + (kind < 128 ? kind % 64 : cursor.u2());
    if (kind === 255) cursor.list(readWidth);
    else for (let addedLocals = kind - 251; addedLocals > 0; addedLocals--) readWidth();
    const hasOneOperand = (kind >= 64 && kind < 128) || kind === 247;
    return [place, kind === 255 ? cursor.list(readWidth) : hasOneOperand ? [readWidth()] : []];
  });
}

/** Joins UTF-16 code units. `TextDecoder` would replace half of a surrogate pair. @param {number[] | Uint8Array | Uint16Array} units */
export function textOf(units) {
  const MOST_ARGUMENTS = 4096;
  let text = "";
  for (let at = 0; at < units.length; at += MOST_ARGUMENTS) text += String.fromCharCode(...units.slice(at, at + MOST_ARGUMENTS));
  return text;
}
