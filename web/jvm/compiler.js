// Compiles Java with OpenJDK's own javac, which runs in this JVM. `java/jvm/Compiler.java` is the other half.

import { STRING } from "./descriptors.js";
import { Unsupported } from "./endings.js";
import { isObject } from "./heap.js";
import { Machine } from "./machine.js";

/** @import { Archive } from "./archive.js" */
/** @import { JavaObject } from "./classes.js" */
/** @typedef {11 | 17} Release */

export class Compiler {
  #library;
  #api;
  /** @type {Machine | undefined} */
  #machine;
  /** @type {Release} */
  #release = 11;
  /** @type {Map<string, Uint8Array>} */
  #compiled = new Map();
  /** The classes of each package, by release. @type {Partial<Record<Release, Map<string, string[]>>>} */
  #packages = {};

  /** @param {Archive} library @param {Archive} api Every class of Java 11 without its code, which is what `--release 11` compiles against. */
  constructor(library, api) {
    this.#library = library;
    this.#api = api;
  }

  /**
   * Gives javac's messages and, if there is no error, the class files.
   * @param {string} fileName @param {string} text @param {Release} release
   * @returns {{ messages: string, classFiles?: Map<string, Uint8Array> }}
   */
  compile(fileName, text, release) {
    [this.#release, this.#compiled] = [release, new Map()];
    try {
      const machine = (this.#machine ??= this.#start());
      const messages = machine.create("java/io/StringWriter", "()V");
      const strings = [fileName, text, String(release)].map((text) => machine.string(text));
      const hasCompiled = machine.call("jvm/Compiler", `compile(${STRING.repeat(3)}Ljava/io/Writer;)Z`, ...strings, messages);
      return { messages: machine.show(STRING, messages), classFiles: hasCompiled ? this.#compiled : undefined };
    } catch (cause) {
      // It may have stopped anywhere, such as in a class's initialiser.
      this.#machine = undefined;
      throw new Unsupported(`javac: ${isObject(cause) ? cause.class.javaName : cause}`, { cause });
    }
  }

  #start() {
    const machine = new Machine(this.#library);
    /** @param {JavaObject} name */
    const pathOf = (name) => machine.text(name).replaceAll(".", "/");
    machine.natives.add({
      "jvm/Compiler": {
        classesIn: (name) => machine.array(STRING, this.#classesIn(pathOf(name)).map((path) => machine.string(path.replaceAll("/", ".")))),
        readClass: (name) => machine.array("B", new Int8Array(this.#classFile(pathOf(name)) ?? [])),
        writeClass: (name, { data }) => void this.#compiled.set(pathOf(name), new Uint8Array(data)),
      },
      // The real methods need a file system.
      "com/sun/tools/javac/file/PathFileObject": {
        "<clinit>": () => {},
        "getSimpleName(Ljavax/tools/FileObject;)Ljava/lang/String;": (file) => machine.callVirtual(file, `getName()${STRING}`),
      },
    });
    // javac looks for the library's modules unless it is compiling a version that has none. No option says so, for a later version.
    const { statics } = machine.initialise(machine.loader.load("com/sun/tools/javac/code/Source$Feature"));
    statics.$MODULES.$maxLevel = machine.loader.load("com/sun/tools/javac/code/Source").statics.$JDK8;
    return machine;
  }

  /** For Java 17, a class that is not in the library is taken as it was in Java 11. @param {string} path */
  #classFile(path) {
    return (this.#release === 17 ? this.#library.get(path) : undefined) ?? this.#api.get(path);
  }

  /** @param {string} packagePath */
  #classesIn(packagePath) {
    return (this.#packages[this.#release] ??= this.#listPackages()).get(packagePath) ?? [];
  }

  #listPackages() {
    const newer = this.#release === 17 ? [...this.#library.names()].filter((path) => path.startsWith("java/")) : [];
    /** @type {Map<string, string[]>} */
    const packages = new Map();
    for (const path of new Set([...this.#api.names(), ...newer])) {
      const name = path.slice(0, path.lastIndexOf("/"));
      if (!packages.get(name)?.push(path)) packages.set(name, [path]);
    }
    return packages;
  }
}
