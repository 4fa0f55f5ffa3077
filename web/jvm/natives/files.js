// The standard streams, and the files of `java.io`. There is no `java.nio.file`.

import { unsupported } from "../endings.js";

/** @import { JavaObject } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

export const WORKING_FOLDER = "/program";

const [STANDARD_OUTPUT, STANDARD_ERROR, CLOSED] = [1, 2, -1];
/** The descriptor of every file that is open for writing. Those for reading come after it. */
const CREATED_FILE = 3;
/** The attributes that `UnixFileSystem` gives to a regular file and to a folder. */
const [FILE, FOLDER] = [3, 5];

const nothing = () => {};

/** @param {Machine} machine @returns {import("./index.js").NativeTable} */
export function files(machine) {
  /** @param {JavaObject} name */
  const pathOf = (name) => machine.text(name).replace(`${WORKING_FOLDER}/`, "").replace(/^(\.\/)+/, "");
  /** @param {JavaObject} name */
  const notFound = (name) => machine.exception("java/io/FileNotFoundException", `${machine.text(name)} (No such file or directory)`);

  /** @param {JavaObject} name */
  function contentOf(name) {
    const [path, { environment, createdFiles }] = [pathOf(name), machine.process];
    if (createdFiles.has(path)) unsupported("reading a file that the program wrote");
    return path === "/dev/stdin" ? environment.input : environment.files.get(path);
  }

  /** @param {JavaObject} stream */
  function descriptorOf(stream) {
    if (stream.$fd.$fd === CLOSED) throw machine.exception("java/io/IOException", "Stream Closed");
    return stream.$fd.$fd;
  }

  /** @param {JavaObject} stream */
  const readerOf = (stream) => machine.process.readers[descriptorOf(stream)] ?? unsupported("reading an output stream");

  /** @param {JavaObject} stream @param {number} most */
  function read(stream, most) {
    const reader = readerOf(stream);
    const bytes = reader.bytes.subarray(reader.at, reader.at + most);
    reader.at += bytes.length;
    return bytes;
  }

  /** @param {JavaObject} stream @param {Uint8Array} bytes */
  function write(stream, bytes) {
    const descriptor = descriptorOf(stream);
    if (descriptor === STANDARD_OUTPUT || descriptor === STANDARD_ERROR) machine.process.environment.write(descriptor, bytes);
    machine.spend(bytes.length);
  }

  /** @param {JavaObject | null} array @param {number} start @param {number} length */
  function partOf(array, start, length) {
    if (array === null) throw machine.exception("NullPointerException");
    if (start < 0 || length < 0 || start + length > array.data.length) throw machine.exception("IndexOutOfBoundsException");
    return new Uint8Array(array.data.buffer, start, length);
  }

  return {
    "java/io/FileDescriptor": {
      getHandle: () => -1n,
      getAppend: () => 0,
      close0: (descriptor) => void (machine.heap.writable(descriptor).$fd = CLOSED),
    },
    // These close a file that the program forgot, which a new run does anyway.
    "java/io/FileCleanable": { "<clinit>": nothing, register: nothing, unregister: nothing },
    "java/io/FileInputStream": {
      open0(stream, name) {
        const [bytes, { readers }] = [contentOf(name), machine.process];
        if (!bytes) throw notFound(name);
        readers[(stream.$fd.$fd = Math.max(readers.length, CREATED_FILE + 1))] = { bytes, at: 0 };
      },
      read0: (stream) => read(stream, 1)[0] ?? -1,
      readBytes(stream, array, start, length) {
        const [part, bytes] = [partOf(array && machine.heap.writable(array), start, length), read(stream, length)];
        part.set(bytes);
        return bytes.length === 0 && length > 0 ? -1 : bytes.length;
      },
      available0: (stream) => readerOf(stream).bytes.length - readerOf(stream).at,
      length0: (stream) => BigInt(readerOf(stream).bytes.length),
      position0: (stream) => BigInt(readerOf(stream).at),
    },
    "java/io/FileOutputStream": {
      open0(stream, name) {
        const path = pathOf(name);
        if (path === "/dev/stdout") return void (stream.$fd.$fd = STANDARD_OUTPUT);
        if (path.startsWith("/")) unsupported(`writing ${path}`);
        if (path.includes("/")) throw notFound(name);
        machine.process.createdFiles.add(path);
        stream.$fd.$fd = CREATED_FILE;
      },
      "write(IZ)V": (stream, byte) => write(stream, Uint8Array.of(byte)),
      writeBytes: (stream, array, start, length) => write(stream, partOf(array, start, length)),
    },
    // The real constructor reads through a channel of `java.nio`.
    "java/util/Scanner": {
      "<init>(Ljava/io/File;)V": (scanner, file) =>
        machine.call("java/util/Scanner", "<init>(Ljava/io/InputStream;)V", scanner, machine.create("java/io/FileInputStream", "(Ljava/io/File;)V", file)),
    },
    "java/io/UnixFileSystem": {
      getBooleanAttributes0: (_system, { $path }) => ([".", WORKING_FOLDER].includes(pathOf($path)) ? FOLDER : contentOf($path) ? FILE : 0),
    },
  };
}
