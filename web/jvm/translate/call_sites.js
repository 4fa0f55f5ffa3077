// What javac uses `invokedynamic` for. HotSpot runs `java.lang.invoke` for these, which would be far larger and slower here.

import { OBJECT, signatureOf } from "../descriptors.js";
import { unsupported } from "../endings.js";
import { linkLambda } from "./lambdas.js";

/** @import { ClassFile } from "../class_file.js" */
/** @import { Body, JavaClass, JavaObject } from "../classes.js" */
/** @import { Machine } from "../machine.js" */
/** @typedef {ReturnType<ClassFile["callSite"]>} CallSite */

/** By the name of the bootstrap method. @type {Record<string, (site: CallSite, owner: JavaClass, machine: Machine) => Body>} */
const LINKERS = { metafactory: linkLambda, altMetafactory: linkLambda, makeConcatWithConstants: linkConcatenation, bootstrap: linkRecordMethod };

/** @param {CallSite} site @param {JavaClass} owner @param {Machine} machine */
export function linkCallSite(site, owner, machine) {
  return (LINKERS[site.bootstrap] ?? unsupported(site.bootstrap))(site, owner, machine);
}

/** @param {CallSite} site @param {JavaClass} owner @param {Machine} machine @returns {Body} */
function linkConcatenation(site, owner, machine) {
  const [VALUE, CONSTANT] = ["\u0001", "\u0002"];
  const [recipe, ...constants] = site.arguments.map((index) => owner.file?.namedBy(index) ?? "");
  const { parameters } = signatureOf(site.descriptor);
  return (...values) => {
    const pieces = { [VALUE]: values.map((value, at) => machine.show(parameters[at], value)), [CONSTANT]: [...constants] };
    return machine.string([...recipe].map((character) => pieces[character]?.shift() ?? character).join(""));
  };
}

/** A record's `toString`, `hashCode` or `equals`. @param {CallSite} site @param {JavaClass} owner @param {Machine} machine @returns {Body} */
function linkRecordMethod(site, owner, machine) {
  const fields = owner.instanceFields;
  /** @param {JavaObject} record */
  const boxed = (record) => fields.map(({ key, descriptor }) => machine.box(descriptor, record[key]));
  if (site.name === "hashCode") {
    const hashOf = (/** @type {unknown} */ value) => machine.call("java/util/Objects", `hashCode(${OBJECT})I`, value);
    return (record) => boxed(record).reduce((hash, value) => (Math.imul(hash, 31) + hashOf(value)) | 0, 0);
  }
  if (site.name === "equals") {
    return (record, other) => {
      if (other?.class !== owner) return 0;
      const others = boxed(other);
      return Number(boxed(record).every((value, at) => machine.call("java/util/Objects", `equals(${OBJECT}${OBJECT})Z`, value, others[at])));
    };
  }
  return (record) => {
    const shown = fields.map(({ name, key, descriptor }) => `${name}=${machine.show(descriptor, record[key])}`);
    return machine.string(`${owner.simpleName}[${shown.join(", ")}]`);
  };
}
