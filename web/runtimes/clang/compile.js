// Calls clang: in a worker for a program, and in the site's build for the precompiled header.

import { Exit, commands } from "@yowasp/clang";

import { HOOKS } from "../wasi/hooks.js";
import { forClang, inGccsWords } from "./gcc.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Recipe } from "../protocol.js" */
/** @typedef {{ catchAll: string, assertionHandler: string }} Headers */

const PRECOMPILED = "catch-all.pch";
/** A program cannot catch exceptions, as the C++ library was built without them. */
const COMMON = ["-isystem", "own", "-fignore-exceptions", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"];
/** A program starts with a heap, as growing its memory takes longer than a game. */
const LINKING = [
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  `-Wl,--allow-undefined-file=hooks,--wrap=sbrk,--stack-first,-z,stack-size=${128 << 20},--initial-heap=${2 << 20}`,
];
/** An object file would hold every zero of a global array, and the package takes minutes to write a large file. */
const WITHOUT_OBJECT_FILE = ["-flto", "-Wl,--lto-O0"];

/** @param {keyof typeof commands} command @param {string[]} words @param {Tree} files */
async function call(command, words, files) {
  let said = "";
  const decoder = new TextDecoder();
  const listen = (/** @type {Uint8Array | null} */ bytes) => void (said += decoder.decode(bytes ?? undefined, { stream: true }));
  try {
    const made = await commands[command](words, files, { stdout: listen, stderr: listen, decodeASCII: false });
    return { said, made: /** @type {Record<string, Uint8Array<ArrayBuffer>>} */ (made) };
  } catch (error) {
    if (error instanceof Exit) return { said };
    throw error;
  }
}

/** @param {Headers} headers */
const ownFiles = ({ catchAll, assertionHandler }) => ({
  own: { bits: { "stdc++.h": catchAll }, __assertion_handler: assertionHandler },
  "all.h": "#include <bits/stdc++.h>\n",
  hooks: HOOKS.join("\n"),
  // Sanitizer checks inside the library would take most of the compile time.
  unchecked: "src:*/include/*\n",
});

export const warmUp = () => commands.clang(undefined, {}, { fetchProgress() {} });

/** @param {Headers} headers */
export async function precompile(headers) {
  const words = [...COMMON, "-std=gnu++17", "-O2", "-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
  const { said, made } = await call("clang++", [...words, "-xc++-header", "all.h", "-o", PRECOMPILED], ownFiles(headers));
  if (!made) throw new Error(said);
  return made[PRECOMPILED];
}

/**
 * @param {Recipe} recipe @param {Headers} headers @param {Uint8Array} [precompiled]
 * @returns {Promise<{ said: string, binary?: Uint8Array<ArrayBuffer> }>}
 */
export async function compile(recipe, headers, precompiled) {
  const { language, name, text, flags } = recipe;
  const files = { ...ownFiles(headers), [name]: text, ...(precompiled && { [PRECOMPILED]: precompiled }) };
  // The header was built with other optimisation flags and no sanitizers, but those do not change its content.
  const header = precompiled ? ["-include-pch", PRECOMPILED, "-Xclang", "-fno-validate-pch"] : [];
  const words = [...COMMON, ...header, ...WITHOUT_OBJECT_FILE, ...flags, "-fsanitize-ignorelist=unchecked", name, ...LINKING, "-o", "Main"];
  const { said, made } = await call(language === "c" ? "clang" : "clang++", words, files);
  const edited = language === "c" ? text : forClang(text, name, said);
  return edited === text ? { said: inGccsWords(said), binary: made?.Main } : compile({ ...recipe, text: edited }, headers, precompiled);
}

/** The file and line of each address, one address per line. @param {Uint8Array} binary @param {string[]} addresses */
export async function locate(binary, addresses) {
  // A stack's addresses count from the start of the file, but the line table counts from the start of the code section.
  const sections = await call("objdump", ["--section-headers", "Main"], { Main: binary });
  const start = Number(`0x${/CODE +\w+ +(\w+)/.exec(sections.said)?.[1]}`);
  const offsets = addresses.map((address) => (Number(address) - start).toString(16));
  return (await call("addr2line", ["--obj=Main", "--functions=none", "--basenames", ...offsets], { Main: binary })).said;
}
