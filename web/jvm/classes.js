// Loaded classes and their members. A Java object is a JavaScript object, whose prototype has its virtual methods.

import { Flag } from "./class_file.js";
import { PRIMITIVES, zeroOf } from "./descriptors.js";
import { unsupported } from "./endings.js";
import { clock } from "./heap.js";

/** @import { ClassFile, Member } from "./class_file.js" */

/**
 * @typedef {{ class: JavaClass, hash: number, isShared: boolean, birth: number, [key: string]: any }} JavaObject
 * The field `size` has the key `$size`. An array's items are in `data`. `heap.js` explains `isShared` and `birth`.
 * @typedef {(...values: any[]) => any} Body A method's code. An instance method gets its object as the first argument.
 * @typedef {Member & { owner: JavaClass, key: string }} Field
 *
 * @typedef {object} Definition
 * @property {string} name
 * @property {number} flags
 * @property {JavaClass} [superclass]
 * @property {JavaClass[]} [interfaces]
 * @property {Member[]} [fields]
 * @property {Member[]} [methods]
 * @property {ClassFile} [file]
 * @property {JavaClass} [component] The type of an array's items.
 * @property {string} [primitive] The descriptor of a primitive type.
 * @property {boolean} [isProgram] Whether the class is the program's own, and not the library's.
 */

/** @param {{ flags: number }} item @param {number} flag */
export const has = (item, flag) => (item.flags & flag) !== 0;

export class Method {
  /** The prototypes that have this method, each with the key that it has there. @type {[Record<string, unknown>, string][]} */
  #homes = [];
  /** Whether the method keeps its frames on the heap. See `recursion.js`. */
  isRecursive = false;

  /** @param {JavaClass} owner @param {Member} member @param {(method: Method) => Body} makeBody It is called on the first call. */
  constructor(owner, member, makeBody) {
    this.owner = owner;
    this.flags = member.flags;
    this.name = member.name;
    this.descriptor = member.descriptor;
    this.attributes = member.attributes;
    this.signature = member.name + member.descriptor;
    /** Only a class of the same package can override a method that has no access modifier. */
    this.key = has(member, Flag.PUBLIC | Flag.PROTECTED) ? this.signature : `${owner.packageName} ${this.signature}`;
    /** @type {Body} */
    this.run = (...values) => this.setBody(makeBody(this))(...values);
  }

  get isVirtual() {
    return !has(this, Flag.PRIVATE | Flag.STATIC) && this.name[0] !== "<";
  }

  /** @param {Body} body */
  setBody(body) {
    for (const [prototype, key] of this.#homes) prototype[key] = body;
    return (this.run = body);
  }

  /** @param {Record<string, unknown>} prototype @param {string} key */
  addTo(prototype, key) {
    this.#homes.push([prototype, key]);
    prototype[key] = this.run;
  }
}

let classCount = 0;

export class JavaClass {
  /** The key that is true in each object of this class or a subclass, for `instanceof`. */
  marker = `is${++classCount}`;
  /** This class first, in the order in which a field is looked up. @type {Set<JavaClass>} */
  supertypes = new Set();
  /** With the inherited ones. @type {Field[]} */
  instanceFields = [];
  /** @type {Record<string, unknown>} */
  prototype = {};
  /** The class of an array of this class. @type {JavaClass | undefined} */
  arrayClass;
  /** The `java.lang.Class` object. @type {JavaObject | undefined} */
  mirror;
  /** @type {{ isStarted: boolean, hasFailed: boolean, isShared: boolean, [key: string]: any } | undefined} */
  #statics;
  /** @type {(new (data?: any) => JavaObject) | undefined} */
  #Instance;

  /** @param {Definition} definition @param {(method: Method) => Body} makeBody */
  constructor({ name, flags, superclass, interfaces = [], fields = [], methods = [], file, component, primitive, isProgram = false }, makeBody) {
    this.name = name;
    this.packageName = name.slice(0, name.lastIndexOf("/") + 1);
    this.flags = flags;
    this.superclass = superclass;
    this.interfaces = interfaces;
    this.file = file;
    this.component = component;
    this.primitive = primitive;
    this.isProgram = isProgram;
    this.supertypes = new Set([this, ...interfaces.flatMap((type) => [...type.supertypes]), ...(superclass?.supertypes ?? [])]);
    this.instanceFields = [...(superclass?.instanceFields ?? [])];
    /** @type {Field[]} */
    this.fields = fields.map((member) => this.#addField(member));
    /** @type {Map<string, Method>} */
    this.methods = new Map(methods.map((member) => [member.name + member.descriptor, new Method(this, member, makeBody)]));
    this.prototype = Object.create(superclass?.prototype ?? null);
    if (!has(this, Flag.INTERFACE)) this.#fillPrototype();
  }

  /** The name that `Class.getName` gives. */
  get javaName() {
    return this.name.replaceAll("/", ".");
  }

  /** The name that the source gave to the class. @returns {string} */
  get simpleName() {
    if (this.component) return `${this.component.simpleName}[]`;
    return this.file?.asNested()?.simpleName ?? this.name.slice(this.packageName.length);
  }

  /** The name by which a source can import the class, if it can. @returns {string | undefined} */
  get canonicalName() {
    if (this.component) return this.component.canonicalName?.concat("[]");
    /** @param {string} name @returns {string | undefined} */
    const canonical = (name) => {
      const nested = this.file?.asNested(name);
      return nested ? nested.outer && canonical(nested.outer)?.concat(".", nested.simpleName) : name.replaceAll("/", ".");
    };
    return canonical(this.name);
  }

  /** The module that the real JDK has this class in. The program's own classes are in none. */
  get moduleName() {
    return this.isProgram ? undefined : this.name.includes("java/awt/") ? "java.desktop" : "java.base";
  }

  /** @returns {string} */
  get descriptor() {
    return this.primitive ?? (this.component ? this.name : `L${this.name};`);
  }

  /** The size of one item of an array, as HotSpot stores it. */
  get itemBytes() {
    return PRIMITIVES[this.component?.primitive ?? ""]?.bytes ?? 4;
  }

  /** The static fields, and how far the class's initialiser has come. Engines read a literal's properties fastest. */
  get statics() {
    if (this.#statics) return this.#statics;
    const values = this.fields.filter((field) => has(field, Flag.STATIC)).map(({ key, descriptor }) => `${JSON.stringify(key)}:${zeroOf(descriptor)}`);
    return (this.#statics = new Function(`return{isStarted:false,hasFailed:false,isShared:true,${values}}`)());
  }

  /** Makes an object whose fields are zero, or an array from its items. @returns {new (data?: any) => JavaObject} */
  get Instance() {
    if (this.#Instance) return this.#Instance;
    const fields = this.instanceFields.map(({ key, descriptor }) => `this[${JSON.stringify(key)}]=${zeroOf(descriptor)};`);
    const header = "this.hash=0;this.isShared=false;this.birth=clock.ticks;";
    const Instance = new Function("clock", `return function(data){${header}${this.component ? "this.data=data" : fields.join("")}}`)(clock);
    Instance.prototype = this.prototype;
    return (this.#Instance = Instance);
  }

  /** @param {JavaClass} other @returns {boolean} */
  isSubtypeOf(other) {
    return this.supertypes.has(other) || (this.component !== undefined && other.component !== undefined && this.component.isSubtypeOf(other.component));
  }

  /** @param {string} name @returns {Field} */
  field(name) {
    for (const type of this.supertypes) {
      const field = type.fields.find((field) => field.name === name);
      if (field) return field;
    }
    return unsupported(`${this.name}.${name}`);
  }

  /** @param {string} signature A name and a descriptor. @returns {Method} */
  method(signature) {
    return this.#classMethod(signature) ?? this.#interfaceMethods().get(signature) ?? unsupported(`${this.name}.${signature}`);
  }

  /** @param {string} signature @returns {Method | undefined} */
  #classMethod(signature) {
    return this.methods.get(signature) ?? (this.superclass && this.superclass.#classMethod(signature));
  }

  /** For each signature, the method of the most specific interface. */
  #interfaceMethods() {
    /** @type {Map<string, Method>} */
    const best = new Map();
    for (const type of this.supertypes) {
      for (const method of has(type, Flag.INTERFACE) ? type.methods.values() : []) {
        const other = best.get(method.signature);
        const isBetter = !other || type.isSubtypeOf(other.owner) || (has(other, Flag.ABSTRACT) && !other.owner.isSubtypeOf(type));
        if (method.isVirtual && isBetter) best.set(method.signature, method);
      }
    }
    return best;
  }

  /** @param {Member} member @returns {Field} */
  #addField(member) {
    const hidesAnother = this.instanceFields.some(({ name }) => name === member.name);
    const field = { ...member, owner: this, key: hidesAnother ? `$${member.name} ${this.marker}` : `$${member.name}` };
    if (!has(member, Flag.STATIC)) this.instanceFields.push(field);
    return field;
  }

  #fillPrototype() {
    const { prototype } = this;
    prototype.class = this;
    for (const type of this.supertypes) prototype[type.marker] ??= true;
    for (const method of this.methods.values()) {
      if (!method.isVirtual) continue;
      const keyInPackage = `${this.packageName} ${method.signature}`;
      if (keyInPackage !== method.key && keyInPackage in prototype) method.addTo(prototype, keyInPackage);
      method.addTo(prototype, method.key);
    }
    for (const method of this.interfaces.length > 0 ? this.#interfaceMethods().values() : []) {
      const inherited = this.#classMethod(method.signature);
      if (!has(method, Flag.ABSTRACT) && inherited?.key !== method.key) method.addTo(prototype, method.key);
    }
  }
}
