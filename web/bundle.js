// Writes `dist`. Every file but the page is named by its content, so no cached file can be stale.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { builtinModules, createRequire } from "node:module";
import path from "node:path";
import { gzipSync } from "node:zlib";

import * as esbuild from "esbuild";

import { baem, crates, document, npmPackages, openJdk } from "../licences/notices.js";
import { JDK_VERSION, buildLibrary, findJdk } from "./jvm/build.js";
import { projectAddress } from "./project.js";
import { precompile, warmUp } from "./runtimes/clang/compile.js";
import { withoutLightDark } from "./themes.js";

const PYODIDE = "../node_modules/pyodide";
const CLANG = "../node_modules/@yowasp/clang/gen";
const HARNESS = "../src/bin/baem/runner/harness";
const CATCH_ALL = "../src/internal/source/stdc++.h";
const ASSERTION_HANDLER = "runtimes/clang/__assertion_handler";
const KEPT = "../target/web/kept";
/** The oldest browsers that the site supports. */
const BROWSERS = ["chrome103", "firefox114", "safari16.4"];

/** @typedef {string | Uint8Array} Content */

const read = (/** @type {string} */ file) => fs.readFileSync(file, "utf8");
const digest = (/** @type {Content} */ content) => createHash("sha256").update(content).digest();
const stamp = (/** @type {Content} */ content) => digest(content).toString("hex").slice(0, 12);
/** Every file that went into the site. esbuild adds a few functions of its own. */
const inputs = ["../node_modules/esbuild"];

/** Writes a file to `dist`, and returns its URL relative to the page. @param {string} name @param {Content} content */
function publish(name, content) {
  const address = `${stamp(content)}-${name.replaceAll("+", "p")}`;
  fs.writeFileSync(`dist/${address}`, content);
  return address;
}

/** Caches a slow result on disk for the next build. @param {Content} key @param {() => Content | Promise<Content>} make */
async function kept(key, make) {
  const file = `${KEPT}/${stamp(key)}`;
  if (!fs.existsSync(file)) fs.writeFileSync(file, await make());
  return fs.readFileSync(file);
}

/** @param {string} entry @param {Record<string, unknown>} [constants] @param {esbuild.BuildOptions} [options] */
async function bundle(entry, constants = {}, options = {}) {
  const { outputFiles = [], metafile } = await esbuild.build({
    ...{ entryPoints: [entry], bundle: true, minify: true, format: "esm", write: false, metafile: true, outdir: "dist", logLevel: "error" },
    target: BROWSERS,
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    loader: { ".in": "text", ".py": "text" },
    ...options,
  });
  inputs.push(...Object.keys(metafile?.inputs ?? {}));
  return outputFiles[0].text;
}

/** A sandbox can start only a classic worker. @param {string} name @param {Record<string, unknown>} [constants] */
async function runtime(name, constants = {}) {
  const options = { format: /** @type {const} */ ("iife"), external: ["node:*", "ws"] };
  return { "worker.js": await bundle(`runtimes/${name}/worker.js`, { ...constants, "import.meta.url": "file:///" }, options) };
}

/** @param {string[]} paths */
function files(...paths) {
  inputs.push(...paths);
  return Object.fromEntries(paths.map((file) => [path.basename(file), fs.readFileSync(file)]));
}

/**
 * Compresses the files, as a plain host would not. They are not named `.gz`, as a host might unpack such a file on the way.
 * @param {Record<string, Content>} contents
 */
function pack(contents) {
  return Promise.all(Object.entries(contents).map(async ([name, content]) => {
    const packed = await kept(content, () => gzipSync(content, { level: 9 }));
    return { name, path: publish(`${name}.pack`, packed), bytes: packed.length };
  }));
}

function precompiledHeader() {
  const headers = { catchAll: read(CATCH_ALL), assertionHandler: read(ASSERTION_HANDLER) };
  return kept(JSON.stringify([headers, read("runtimes/clang/compile.js"), read(`${CLANG}/bundle.js`)]), async () => {
    await warmUp();
    return precompile(headers);
  });
}

function nodesMembers() {
  const require = createRequire(import.meta.url);
  process.removeAllListeners("warning");
  /** @param {object} module */
  const functions = (module) => Object.entries(module).filter(([, member]) => typeof member === "function").map(([name]) => name);
  return Object.fromEntries(builtinModules.filter((name) => !/^(_|node:)/.test(name)).map((name) => [name, functions(require(name))]));
}

fs.rmSync("dist", { recursive: true, force: true });
for (const folder of ["dist", KEPT]) fs.mkdirSync(folder, { recursive: true });

const jvm = buildLibrary();
const PACKS = {
  core: await pack(files("generated/baem_web_bg.wasm")),
  python: await pack({
    ...(await runtime("python")),
    ...files("runtimes/python/browser.py", `${HARNESS}/host.py`),
    ...files(...["pyodide-lock.json", "pyodide.asm.wasm", "python_stdlib.zip"].map((name) => `${PYODIDE}/${name}`)),
  }),
  node: await pack(await runtime("node", { NODES_MEMBERS: nodesMembers() })),
  java: await pack({ ...(await runtime("java")), ...files(jvm.library, jvm.api) }),
  wasi: await pack(await runtime("wasi")),
  clang: await pack({
    ...(await runtime("clang")),
    ...files(CATCH_ALL, ASSERTION_HANDLER, ...fs.readdirSync(CLANG).filter((name) => name.startsWith("llvm")).map((name) => `${CLANG}/${name}`)),
  }),
  header: await pack({ "catch-all.pch": await precompiledHeader() }),
};
const LAUNCHER = await bundle("page/launcher.js");
const support = await bundle("page/support.js", {}, { format: "iife", target: "es5" });
const JUDGE_WORKER = publish("judge.js", await bundle("judge/worker.js", { PACKS }));
/** @type {Record<string, string>} */
const gaps = {
  launcher: `sha256-${digest(LAUNCHER).toString("base64")}`,
  support,
  supportHash: `sha256-${digest(support).toString("base64")}`,
  project: projectAddress(read("../Cargo.toml"), process.env),
  icon: publish("icon.svg", read("page/icon.svg")),
  style: publish("site.css", withoutLightDark(await bundle("page/site.css"))),
  script: publish("page.js", await bundle("page/main.js", { JUDGE_WORKER: `./${JUDGE_WORKER}`, LAUNCHER })),
};
// Licences come before the page, so that a failure here leaves no site. The byte order mark tells a browser that the file is UTF-8.
const jdk = openJdk(findJdk(), JDK_VERSION, publish("openjdk-source.zip", fs.readFileSync(jvm.source)));
const parts = [baem(), ...npmPackages(inputs), jdk, ...crates("wasm32-unknown-unknown")];
fs.writeFileSync("dist/licences.txt", document("\uFEFFThis site is made of these parts. Their licences follow.", parts));
fs.writeFileSync("dist/index.html", read("page/index.html").replace(/\{(\w+)\}/g, (_, name) => gaps[name]));
