// Reflection on classes, arrays and fields. There is none on methods.

import { Flag } from "../class_file.js";
import { has } from "../classes.js";
import { OBJECT, PRIMITIVES, STRING } from "../descriptors.js";
import { unsupported } from "../endings.js";

/** @import { Field, JavaClass, JavaObject } from "../classes.js" */
/** @import { Machine } from "../machine.js" */
/** @typedef {{ type: JavaClass }} Mirror A `java.lang.Class` object. */

/** @param {Machine} machine @returns {import("./index.js").NativeTable} */
export function reflection(machine) {
  /** @param {Field[]} fields */
  const fieldObjects = (fields) => machine.array("Ljava/lang/reflect/Field;", fields.map((field) => fieldObject(machine, field)));
  /** @param {JavaObject} name */
  const forName = (name) => machine.mirror(machine.initialise(machine.loader.load(machine.text(name).replaceAll(".", "/"))));
  /** @param {JavaObject | null} array */
  const itemsOf = (array) => array?.data ?? unsupported("java.lang.reflect.Array");
  /** @type {JavaObject | undefined} */
  let loader;
  /** None of its methods can be run. */
  const programLoader = () => (loader ??= machine.heap.share(machine.allocate("java/lang/ClassLoader")));

  /** A key's class, if it is a `Comparable` of itself. The real method needs all of generic reflection. @param {JavaObject | null} key */
  function comparableClassFor(key) {
    const file = key?.class.file;
    const signature = file?.constantOf(file.attributes, "Signature");
    return key && signature && file?.text(signature).includes(`Ljava/lang/Comparable<${key.class.descriptor}>;`) ? machine.mirror(key.class) : null;
  }

  return {
    "java/lang/Class": {
      [`forName(${STRING})Ljava/lang/Class;`]: forName,
      forName0: forName,
      getPrimitiveClass(name) {
        const [descriptor = ""] = Object.entries(PRIMITIVES).find(([, primitive]) => primitive?.name === machine.text(name)) ?? [];
        return machine.mirror(machine.loader.ofDescriptor(descriptor));
      },
      getName: ({ type }) => machine.literal(type.javaName),
      getSimpleName: ({ type }) => machine.literal(type.simpleName),
      getCanonicalName: ({ type }) => (type.canonicalName ? machine.literal(type.canonicalName) : null),
      getModifiers: ({ type }) => (type.file?.asNested() ?? type).flags & ~Flag.SUPER,
      getSuperclass: ({ type }) => (type.superclass && !has(type, Flag.INTERFACE) ? machine.mirror(type.superclass) : null),
      isArray: ({ type }) => Number(type.component !== undefined),
      isPrimitive: ({ type }) => Number(type.primitive !== undefined),
      isInterface: ({ type }) => Number(has(type, Flag.INTERFACE)),
      isInstance: ({ type }, object) => Number(object !== null && object.class.isSubtypeOf(type)),
      isAssignableFrom: ({ type }, other) => Number(other.type.isSubtypeOf(type)),
      desiredAssertionStatus: () => 0,
      getClassLoader: ({ type }) => (type.isProgram ? programLoader() : null),
      getModule: () => unsupported("java.lang.Class.getModule"),
      getEnumConstantsShared(mirror) {
        const { type } = /** @type {Mirror} */ (mirror);
        if (type.superclass?.name !== "java/lang/Enum") return null;
        return mirror.$enumConstants ?? (machine.heap.writable(mirror).$enumConstants = machine.call(type.name, `values()[${type.descriptor}`));
      },
      getDeclaredFields: ({ type }) => fieldObjects(type.fields),
      getDeclaredField: (/** @type {Mirror} */ { type }, name) =>
        fieldObject(machine, type.fields.find((field) => field.name === machine.text(name)) ?? unsupported("java.lang.Class.getDeclaredField")),
      getFields: (/** @type {Mirror} */ { type }) => fieldObjects([...type.supertypes].flatMap(({ fields }) => fields).filter((field) => has(field, Flag.PUBLIC))),
    },
    "java/lang/Thread": { getContextClassLoader: programLoader },
    "java/util/HashMap": { comparableClassFor },
    "java/util/concurrent/ConcurrentHashMap": { comparableClassFor },
    "java/lang/reflect/AccessibleObject": { "<clinit>": () => {} },
    "java/lang/reflect/Field": {
      setAccessible(object, flag) {
        if (!object.field.owner.isProgram && !has(object.field, Flag.PUBLIC)) unsupported("java.lang.reflect.Field.setAccessible");
        object.$override = flag;
      },
      [`get(${OBJECT})${OBJECT}`](object, holder) {
        const { field } = /** @type {{ field: Field }} */ (object);
        const isAllowed = (object.$override || has(field, Flag.PUBLIC)) && (has(field, Flag.STATIC) || holder?.class.isSubtypeOf(field.owner));
        if (!isAllowed) unsupported("java.lang.reflect.Field.get");
        return machine.box(field.descriptor, (has(field, Flag.STATIC) ? machine.initialise(field.owner).statics : holder)[field.key]);
      },
    },
    "java/lang/reflect/Array": {
      newArray: ({ type }, length) => machine.newArray(machine.loader.arrayOf(type), length),
      getLength: (array) => itemsOf(array).length,
      get(array, index) {
        if (index >>> 0 >= itemsOf(array).length) throw machine.exception("ArrayIndexOutOfBoundsException");
        return machine.box(array.class.component.descriptor, array.data[index]);
      },
    },
    // The library asks only in order to check a caller's rights, and there is no security manager.
    "jdk/internal/reflect/Reflection": { getCallerClass: () => machine.mirror(machine.loader.load("java/lang/Object")) },
    "jdk/internal/access/SharedSecrets": { ensureClassInitialized: ({ type }) => void machine.initialise(type) },
  };
}

/** @param {Machine} machine @param {Field} field */
function fieldObject(machine, field) {
  const { owner, name, flags, descriptor } = field;
  const $type = machine.mirror(machine.loader.ofDescriptor(descriptor));
  return Object.assign(machine.allocate("java/lang/reflect/Field"), { $clazz: machine.mirror(owner), $name: machine.literal(name), $modifiers: flags, $type, field });
}
