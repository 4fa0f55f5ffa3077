// Class files, as `java/Pack.java` joins them.

export class Archive {
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();

  /** @param {ArrayBuffer} buffer The length of an index, the index as JSON, and the files in its order. */
  constructor(buffer) {
    let at = 4 + new DataView(buffer).getUint32(0);
    /** @type {[name: string, length: number][]} */
    const index = JSON.parse(new TextDecoder().decode(buffer.slice(4, at)));
    for (const [name, length] of index) this.#files.set(name, new Uint8Array(buffer, (at += length) - length, length));
  }

  /** @param {string} name Such as `java/util/Map$Entry`. */
  get(name) {
    return this.#files.get(name);
  }

  names() {
    return this.#files.keys();
  }
}
