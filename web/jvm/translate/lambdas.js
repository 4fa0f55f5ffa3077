// Makes a class for a lambda or a method reference, as `LambdaMetafactory` does.

import { Flag } from "../class_file.js";
import { JavaClass } from "../classes.js";
import { OBJECT, isPrimitive, signatureOf } from "../descriptors.js";
import { CONVERSIONS } from "./arithmetic.js";
import { Script, property } from "./script.js";

/** @import { ClassFile } from "../class_file.js" */
/** @import { Body } from "../classes.js" */
/** @import { Machine } from "../machine.js" */
/** @import { CallSite } from "./call_sites.js" */

/** Some kinds of method handle. */
const Kind = { STATIC: 6, SPECIAL: 7, CONSTRUCTOR: 8 };
/** The flags of `altMetafactory`. */
const Extra = { SERIALIZABLE: 1, INTERFACES: 2, DESCRIPTORS: 4 };
/** A lambda's class has no frame of its own, so its errors are at its caller's line. */
const AT_CALLER = "stack.depth,lines[stack.depth]";

/** Gives the function that makes the lambda's object from the values that it captures. @param {CallSite} site @param {JavaClass} owner @param {Machine} machine */
export function linkLambda(site, owner, machine) {
  const { loader } = machine;
  const file = /** @type {ClassFile} */ (owner.file);
  const { parameters: captured, result: implemented } = signatureOf(site.descriptor);
  const extra = readExtras(site, file);
  const definition = {
    name: `${owner.name}$$Lambda`,
    flags: Flag.FINAL,
    superclass: loader.load("java/lang/Object"),
    interfaces: [loader.ofDescriptor(implemented), ...extra.interfaces.map((name) => loader.load(name))],
    fields: captured.map((descriptor, at) => ({ flags: Flag.PRIVATE, name: `captured${at}`, descriptor })),
    methods: [file.namedBy(site.arguments[0]), ...extra.descriptors].map((descriptor) => ({ flags: Flag.PUBLIC, name: site.name, descriptor })),
  };
  const type = new JavaClass(definition, ({ descriptor }) => forwardingBody(site, descriptor, file, machine));
  const script = new Script(machine);
  const names = captured.map((_, at) => `captured${at}`);
  return script.compile(`(${names})=>{const lambda=new ${script.name(type.Instance)}();${names.map((name) => `lambda.$${name}=${name};`).join("")}return lambda}`);
}

/** @param {CallSite} site @param {ClassFile} file */
function readExtras(site, file) {
  const rest = site.arguments.slice(3);
  const readNumber = () => Number(file.number(rest.shift() ?? 0));
  const flags = rest.length > 0 ? readNumber() : 0;
  /** @param {number} flag */
  const readList = (flag) => (flags & flag ? rest.splice(0, readNumber()).map((index) => file.namedBy(index)) : []);
  const interfaces = [...readList(Extra.INTERFACES), ...(flags & Extra.SERIALIZABLE ? ["java/io/Serializable"] : [])];
  return { interfaces, descriptors: readList(Extra.DESCRIPTORS) };
}

/**
 * The interface's method, which converts its arguments and calls the lambda's target.
 * @param {CallSite} site @param {string} descriptor The interface method's. @param {ClassFile} file @param {Machine} machine @returns {Body}
 */
function forwardingBody(site, descriptor, file, machine) {
  const script = new Script(machine);
  const { kind, className, name, descriptor: targetDescriptor } = file.methodHandle(site.arguments[1]);
  const owner = machine.loader.load(className);
  const target = owner.method(name + targetDescriptor);
  const [erased, generic, wanted] = [descriptor, file.namedBy(site.arguments[2]), targetDescriptor].map(signatureOf);
  const hasReceiver = kind !== Kind.STATIC && kind !== Kind.CONSTRUCTOR;
  const wantedTypes = [...(hasReceiver ? [OBJECT] : []), ...wanted.parameters];
  const captured = signatureOf(site.descriptor).parameters.map((_, at) => `lambda.$captured${at}`);
  const given = erased.parameters.map((_, at) => `a${at}`);
  const converted = given.map((value, at) => {
    const cast = convert(script, value, erased.parameters[at], generic.parameters[at]);
    return convert(script, cast, generic.parameters[at], wantedTypes[captured.length + at]);
  });
  const values = [...captured, ...converted];

  const run = `${script.name(target)}.run`;
  const initialise = `machine.initialise(${script.name(target.owner)})`;
  let result = `(${initialise},${run}(${values}))`;
  if (kind === Kind.CONSTRUCTOR) result = `(${initialise},${run}(${[`t=new ${script.name(owner.Instance)}()`, ...values]}),t)`;
  if (hasReceiver) {
    const callee = kind !== Kind.SPECIAL && target.isVirtual ? `t${property(target.key)}` : run;
    result = `(t=${values[0]}??nullPointer(${AT_CALLER}),${callee}(${["t", ...values.slice(1)]}))`;
  }
  const resultType = kind === Kind.CONSTRUCTOR ? owner.descriptor : wanted.result;
  return script.compile(`(${["lambda", ...given]})=>{var t;return ${convert(script, result, resultType, erased.result)}}`);
}

/** Gives an expression that casts, boxes, unboxes or widens a value. @param {Script} script @param {string} value @param {string} from @param {string} to */
function convert(script, value, from, to) {
  if (from === to || to === "V") return value;
  if (isPrimitive(from) && !isPrimitive(to)) return `machine.box("${from}",${value})`;
  if (!isPrimitive(to)) return to === OBJECT ? value : `cast(${AT_CALLER},${value},${script.name(script.machine.loader.ofDescriptor(to))})`;
  // After erasure, the kind of box may be known only from the value.
  if (!isPrimitive(from)) return `${to === "J" ? "BigInt" : to === "F" ? "toFloat" : "Number"}((${value}??nullPointer(${AT_CALLER})).$value)`;
  return `(${CONVERSIONS[from.replace(/[BCS]/, "I") + to]?.(value) ?? value})`;
}
