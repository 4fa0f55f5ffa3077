// Evaluates a program so that an error's stack has the program's lines, in any engine.

// A program does not see the browser's globals.
const { Blob, URL, importScripts } = /** @type {typeof globalThis & { importScripts(address: string): void }} */ (globalThis);

/** @param {string} expression @param {string} name */
const byEval = (expression, name) => (0, eval)(`${expression}\n//# sourceURL=${name}`);

/** Safari gives lines only for a script that has an address. */
const evalKeepsLines = byEval("new Error().stack", "probe.js").includes("probe.js:1");

/** @typedef {{ value: Function, address: string }} Script The address is what a stack calls the script. */

/** @param {string} expression @param {string} name @returns {Script} */
export function evaluate(expression, name) {
  // This also throws a syntax error, whose words `importScripts` may hide.
  const value = byEval(expression, name);
  if (evalKeepsLines) return { value, address: name };
  const address = URL.createObjectURL(new Blob([`globalThis.baem$script = ${expression}`], { type: "text/javascript" }));
  try {
    importScripts.call(globalThis, address);
    return { value: Reflect.get(globalThis, "baem$script"), address };
  } catch {
    // A browser that refuses the script loses only the lines.
    return { value, address: name };
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** The script's lines in an error's stack, from the innermost call. @param {any} error @param {Script} script */
export const linesIn = (error, { address }) => String(error?.stack).split(`${address}:`).slice(1).map((rest) => parseInt(rest)).filter(Boolean);
