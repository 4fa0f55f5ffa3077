// One Java virtual machine: its classes, its heap, and the operations that translated code and native methods share.

import { CallStack } from "./call_stack.js";
import { Flag, Tag, textOf } from "./class_file.js";
import { has } from "./classes.js";
import { OBJECT, PRIMITIVES, STRING, isPrimitive } from "./descriptors.js";
import { Halt } from "./endings.js";
import { Heap, clock, isObject } from "./heap.js";
import { Loader } from "./loader.js";
import { Natives } from "./natives/index.js";
import { Process } from "./process.js";
import { translate } from "./translate/method.js";
import { supportFor } from "./translate/support.js";

/** @import { Archive } from "./archive.js" */
/** @import { ClassFile } from "./class_file.js" */
/** @import { JavaClass, JavaObject } from "./classes.js" */

/** Reading the clock is slow, so it is read once in this many loop passes and calls. */
const STEPS_BETWEEN_CHECKS = 10_000;

export class Machine {
  heap = new Heap();
  stack = new CallStack();
  process = new Process({ files: new Map(), input: new Uint8Array(), write() {}, mustStop: () => false });
  stepsLeft = STEPS_BETWEEN_CHECKS;
  /** @type {Map<string, JavaObject>} */
  #literals = new Map();

  /** @param {Archive} library */
  constructor(library) {
    /** @type {Natives} */
    this.natives = new Natives(this);
    /** @type {Loader} */
    this.loader = new Loader(library, (method) => this.natives.find(method) ?? translate(method, this));
    /** @type {Record<string, unknown>} */
    this.support = supportFor(this);
    /** @type {JavaObject} */
    this.mainThread = this.allocate("java/lang/Thread");
    this.#boot();
  }

  /** Does the first of the three steps in which HotSpot starts. The others set up modules and class loaders, which this JVM lacks. */
  #boot() {
    for (const name of ["java/lang/String", "java/lang/Class", "java/lang/System"]) this.initialise(this.loader.load(name));
    this.mainThread.$priority = 5;
    const group = this.create("java/lang/ThreadGroup", "()V");
    this.call("java/lang/Thread", `<init>(Ljava/lang/ThreadGroup;${STRING})V`, this.mainThread, group, this.string("main"));
    this.call("java/lang/System", "initPhase1()V");
    const BOOTED = 4;
    this.call("jdk/internal/misc/VM", "initLevel(I)V", BOOTED);
  }

  checkLimits() {
    this.stepsLeft = STEPS_BETWEEN_CHECKS;
    clock.ticks++;
    if (this.process.environment.mustStop()) throw new Halt("stopped");
  }

  /** Runs a class's static initialiser, unless that has begun. Section 5.5 of the specification has the order. @param {JavaClass} type */
  initialise(type) {
    const { statics, file } = type;
    if (statics.isStarted) return type;
    if (statics.hasFailed) throw this.exception("NoClassDefFoundError", `Could not initialize class ${type.javaName}`);
    this.heap.writable(statics).isStarted = true;
    try {
      for (const field of type.fields) {
        const index = has(field, Flag.STATIC) && file?.constantOf(field.attributes, "ConstantValue");
        if (index && file) statics[field.key] = this.constant(file, index);
      }
      for (const first of initialisedFirst(type)) this.initialise(first);
      if (type.methods.has("<clinit>()V")) this.invoke(type.method("<clinit>()V").run, []);
      return type;
    } catch (error) {
      Object.assign(statics, { isStarted: false, hasFailed: true });
      if (!isObject(error) || error.class.isSubtypeOf(this.loader.load("java/lang/Error"))) throw error;
      throw this.create("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", error);
    }
  }

  /** Calls translated code from other JavaScript, which must put the stack's depth back. @param {Function} body @param {unknown[]} values */
  invoke(body, values) {
    const { depth } = this.stack;
    try {
      const result = body(...values);
      this.stack.depth = depth;
      return result;
    } catch (error) {
      // After any other error, the stack shows where the error was.
      if (isObject(error)) this.stack.depth = depth;
      throw error;
    }
  }

  /** Calls a method of exactly this class. @param {string} className @param {string} signature @param {unknown[]} values */
  call(className, signature, ...values) {
    return this.invoke(this.initialise(this.loader.load(className)).method(signature).run, values);
  }

  /** Calls a public instance method. @param {JavaObject} object @param {string} signature @param {unknown[]} values */
  callVirtual(object, signature, ...values) {
    return this.invoke(object[signature], [object, ...values]);
  }

  /** Makes an object without running a constructor or the class's initialiser. @param {string} className */
  allocate(className) {
    return new (this.loader.load(className).Instance)();
  }

  /** @param {string} className @param {string} descriptor The constructor's. @param {unknown[]} values */
  create(className, descriptor, ...values) {
    const object = this.allocate(className);
    this.call(className, `<init>${descriptor}`, object, ...values);
    return object;
  }

  /** @param {string} name A class, which is in `java.lang` unless it has a package. @param {string} [message] */
  exception(name, message) {
    return this.create(name.includes("/") ? name : `java/lang/${name}`, `(${STRING})V`, message === undefined ? null : this.string(message));
  }

  /** @param {JavaClass} type The array's. @param {number[]} lengths One for each dimension that is filled. */
  newArray(type, ...lengths) {
    let [arrays, bytes, inner] = [1, 0, type];
    for (const length of lengths) {
      if (length < 0) throw this.exception("NegativeArraySizeException", String(length));
      bytes += (arrays *= length) * inner.itemBytes;
      inner = /** @type {JavaClass} */ (inner.component);
    }
    this.heap.allocate(bytes);
    this.spend(bytes);
    return filledArray(type, lengths, 0);
  }

  /** Counts the time that it takes to fill or copy memory as steps. @param {number} bytes */
  spend(bytes) {
    if ((this.stepsLeft -= bytes >> 6) < 0) this.checkLimits();
  }

  /** @param {string} descriptor The items'. @param {unknown[] | ArrayBufferView} data */
  array(descriptor, data) {
    return new (this.loader.arrayOf(this.loader.ofDescriptor(descriptor)).Instance)(data);
  }

  /** A Java string has one byte for each character if it can, and otherwise two. @param {string} text */
  string(text) {
    const isWide = /[\u0100-\uffff]/.test(text);
    const units = isWide ? new Uint16Array(text.length) : new Int8Array(text.length);
    for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
    const string = this.allocate("java/lang/String");
    string.$value = this.array("B", isWide ? new Int8Array(units.buffer) : units);
    string.$coder = Number(isWide);
    return string;
  }

  /** @param {JavaObject} string */
  text(string) {
    const { buffer } = string.$value.data;
    return textOf(string.$coder ? new Uint16Array(buffer) : new Uint8Array(buffer));
  }

  /** What `String.valueOf` makes of a value. @param {string} descriptor @param {unknown} value */
  show(descriptor, value) {
    const parameter = isPrimitive(descriptor) ? descriptor.replace(/[BS]/, "I") : OBJECT;
    const string = this.call("java/lang/String", `valueOf(${parameter})${STRING}`, value);
    return string === null ? "null" : this.text(string);
  }

  /** The one string object that all literals with this text are. @param {string} text */
  literal(text) {
    let string = this.#literals.get(text);
    if (!string) this.#literals.set(text, (string = this.heap.share(this.process.interned.get(text) ?? this.string(text))));
    return string;
  }

  /** @param {JavaObject} string */
  intern(string) {
    const text = this.text(string);
    const known = this.#literals.get(text) ?? this.process.interned.get(text);
    if (!known) this.process.interned.set(text, string);
    return known ?? string;
  }

  /** The `java.lang.Class` object of a class. @param {JavaClass} type @returns {JavaObject} */
  mirror(type) {
    if (type.mirror) return type.mirror;
    const mirror = this.allocate("java/lang/Class");
    mirror.$componentType = type.component ? this.mirror(type.component) : null;
    mirror.type = type;
    return (type.mirror = this.heap.share(mirror));
  }

  /** Boxes a value, if its type is primitive. @param {string} descriptor @param {unknown} value */
  box(descriptor, value) {
    const box = PRIMITIVES[descriptor]?.box;
    return box ? this.call(box, `valueOf(${descriptor})L${box};`, value) : value;
  }

  /** The value of a number, a string or a class in a class file. @param {ClassFile} file @param {number} index */
  constant(file, index) {
    const tag = file.tag(index);
    if (tag === Tag.STRING) return this.literal(file.namedBy(index));
    return tag === Tag.CLASS ? this.mirror(this.loader.load(file.namedBy(index))) : file.number(index);
  }
}

/** A class's superclass, and its interfaces that have a default method. @param {JavaClass} type */
function initialisedFirst(type) {
  if (has(type, Flag.INTERFACE) || !type.superclass) return [];
  /** @param {JavaClass} other */
  const hasDefault = (other) => [...other.methods.values()].some((method) => !has(method, Flag.ABSTRACT | Flag.STATIC));
  return [type.superclass, ...type.interfaces.flatMap((direct) => [...direct.supertypes].reverse()).filter(hasDefault)];
}

/** @param {JavaClass} type @param {number[]} lengths @param {number} dimension @returns {JavaObject} */
function filledArray(type, lengths, dimension) {
  const [component, length] = [/** @type {JavaClass} */ (type.component), lengths[dimension]];
  const Data = PRIMITIVES[component.primitive ?? ""]?.Data;
  const data = Data ? new Data(length) : new Array(length).fill(null);
  if (dimension + 1 < lengths.length) for (let at = 0; at < length; at++) data[at] = filledArray(component, lengths, dimension + 1);
  return new type.Instance(data);
}
