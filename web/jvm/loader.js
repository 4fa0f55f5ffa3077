// Finds classes by name, in the library or else in the program.

import { ClassFile, Flag } from "./class_file.js";
import { JavaClass } from "./classes.js";
import { PRIMITIVES, isPrimitive } from "./descriptors.js";
import { unsupported } from "./endings.js";

/** @import { Archive } from "./archive.js" */
/** @import { Body, Method } from "./classes.js" */

/** The flags that Java gives to arrays and primitive types. */
const BUILT_IN = Flag.PUBLIC | Flag.FINAL | Flag.ABSTRACT;

export class Loader {
  #library;
  #makeBody;
  /** @type {Map<string, JavaClass>} */
  #loaded = new Map();
  /** @type {Map<string, Uint8Array>} */
  #program = new Map();
  /** @type {Map<string, JavaClass>} */
  #primitives = new Map();

  /** @param {Archive} library @param {(method: Method) => Body} makeBody */
  constructor(library, makeBody) {
    this.#library = library;
    this.#makeBody = makeBody;
    for (const [primitive, { name = "" } = {}] of Object.entries(PRIMITIVES)) {
      this.#primitives.set(primitive, new JavaClass({ name, primitive, flags: BUILT_IN }, makeBody));
    }
  }

  /** Forgets the last program's classes. @param {Map<string, Uint8Array>} classFiles */
  setProgram(classFiles) {
    for (const [name, type] of this.#loaded) if (type.isProgram) this.#loaded.delete(name);
    this.#program = classFiles;
  }

  /** @param {string} name Such as `java/lang/String`, or an array's descriptor. @returns {JavaClass} */
  load(name) {
    if (name[0] === "[") return this.arrayOf(this.ofDescriptor(name.slice(1)));
    return this.#loaded.get(name) ?? this.#read(name);
  }

  /** @param {string} name */
  canLoad(name) {
    return this.#library.get(name) !== undefined || this.#program.has(name);
  }

  /** @param {string} descriptor @returns {JavaClass} */
  ofDescriptor(descriptor) {
    if (isPrimitive(descriptor)) return /** @type {JavaClass} */ (this.#primitives.get(descriptor));
    return this.load(descriptor[0] === "L" ? descriptor.slice(1, -1) : descriptor);
  }

  /** @param {JavaClass} component */
  arrayOf(component) {
    if (component.arrayClass) return component.arrayClass;
    const [superclass, ...interfaces] = ["java/lang/Object", "java/lang/Cloneable", "java/io/Serializable"].map((name) => this.load(name));
    const definition = { name: `[${component.descriptor}`, flags: BUILT_IN, superclass, interfaces, component, isProgram: component.isProgram };
    return (component.arrayClass = new JavaClass(definition, this.#makeBody));
  }

  /** @param {string} name */
  #read(name) {
    const fromLibrary = this.#library.get(name);
    const file = new ClassFile(fromLibrary ?? this.#program.get(name) ?? unsupported(name));
    const { flags, fields, methods, superName } = file;
    const superclass = superName === undefined ? undefined : this.load(superName);
    const interfaces = file.interfaceNames.map((name) => this.load(name));
    const type = new JavaClass({ name, flags, superclass, interfaces, fields, methods, file, isProgram: !fromLibrary }, this.#makeBody);
    this.#loaded.set(name, type);
    return type;
  }
}
