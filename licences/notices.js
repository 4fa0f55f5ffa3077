// Gathers the licences of what the command and the site are made of. It throws if a part has no text.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { INSIDE, INSIDE_RUST } from "./parts.js";

/** @import { Part } from "./parts.js" */
/** @typedef {{ title: string, source: string, texts: [label: string, text: string][] }} Notice */

const LICENCE_FILE = /^((un)?licen[cs]e|copying|copyright|notice)(?!.*\.(rs|[cm]?[jt]s|map)$)/i;
/** A shorter file only points to a licence. The briefest ones, such as 0BSD, have about 600 characters. */
const SHORTEST_LICENCE = 500;
const OWN_CRATES = ["baem", "baem-web"];

const read = (/** @type {string} */ file) => fs.readFileSync(file, "utf8").replaceAll("\r\n", "\n").trimEnd();
const here = (/** @type {string} */ file) => fileURLToPath(new URL(file, import.meta.url));
/** @type {(program: string, ...words: string[]) => string} */
const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8", maxBuffer: 1 << 26 }).trim();

export const hostTarget = () => run("rustc", "--print", "host-tuple");

/** @param {Part} part @returns {Notice} */
function ofPart({ name, licence, source, texts, copied }) {
  return { title: `${name} (${licence})`, source, texts: texts.map((text) => [`From ${copied}`, read(here(`texts/${text}.txt`))]) };
}

/**
 * @param {{ name: string, version: string, license?: string, repository?: string | { url: string } }} manifest Cargo's or npm's.
 * @param {string} folder
 * @returns {Notice[]}
 */
function ofPackage({ name, version, license, repository }, folder) {
  if (Object.hasOwn(INSIDE, name)) {
    if (version === INSIDE[name].version) return INSIDE[name].parts.map(ofPart);
    throw new Error(`licences/parts.js describes ${name} ${INSIDE[name].version}, not ${version}. See what the new one holds, and update it.`);
  }
  // A file in a subfolder covers code that the package took from elsewhere, and not the package itself.
  /** @type {Notice["texts"]} */
  const texts = fs.readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(path.sep, "/"))
    .filter((file) => LICENCE_FILE.test(path.basename(file)) && !file.includes("node_modules/") && fs.statSync(`${folder}/${file}`).isFile())
    .sort()
    .map((file) => [file, read(`${folder}/${file}`)]);
  if (!texts.some(([file, text]) => !file.includes("/") && text.length >= SHORTEST_LICENCE)) {
    throw new Error(`${name} ${version} has no licence text. Copy it into licences/texts, and list it in licences/parts.js.`);
  }
  const source = typeof repository === "string" ? repository : (repository?.url ?? "");
  return [{ title: `${name} ${version} (${license ?? "see its text"})`, source, texts }];
}

/** The toolchain has this as a web page, which names the standard library's licences and quotes its crates'. @returns {Notice} */
function standardLibrary() {
  const docs = `${run("rustc", "--print", "sysroot")}/share/doc/rust`;
  const page = `${docs}/COPYRIGHT-library.html`;
  if (!fs.existsSync(page)) throw new Error(`Rust's standard library has no licence text at ${page}. A toolchain from rustup has it.`);
  const text = read(page)
    .replace(/<head>.*?<\/head>|<[^>]*>/gs, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))
    .replace(/\n\s*\n/g, "\n\n");
  /** @type {Notice["texts"]} */
  const named = ["Apache-2.0", "MIT", "BSD-2-Clause", "Unicode-3.0"].map((name) => [name, read(`${docs}/licenses/${name}.txt`)]);
  const title = `Rust's standard library ${run("rustc", "--version").split(" ")[1]} (MIT OR Apache-2.0, with the exceptions below)`;
  return { title, source: "https://github.com/rust-lang/rust", texts: [...named, ["COPYRIGHT-library.html", text.trim()]] };
}

/** All that is linked into the crate of the current folder. Macros, build scripts and tests are not. @param {string} target */
export function crates(target) {
  const tree = run("cargo", "tree", "--locked", "--color=never", "--prefix=none", "--edges=normal,no-proc-macro", `--target=${target}`);
  const linked = new Set(tree.split(/\r?\n/).map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: { name: string, version: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(run("cargo", "metadata", "--locked", "--format-version=1", `--filter-platform=${target}`));
  const notices = [...linked].sort().flatMap((id) => {
    const crate = packages.find(({ name, version }) => `${name} v${version}` === id);
    if (!crate) throw new Error(`cargo tree lists ${id}, and cargo metadata does not.`);
    return OWN_CRATES.includes(crate.name) ? [] : ofPackage(crate, path.dirname(crate.manifest_path));
  });
  return [...notices, standardLibrary(), ...INSIDE_RUST.map(ofPart)];
}

/** The npm packages that these files belong to. @param {string[]} files */
export function npmPackages(files) {
  const folders = new Set(files.flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders].sort().flatMap((folder) => ofPackage(JSON.parse(read(`${folder}/package.json`)), folder));
}

/** The JDK's classes that the site ships. @param {string} home @param {string} version @param {string} sourceFile @returns {Notice} */
export function openJdk(home, version, sourceFile) {
  /** @type {Notice["texts"]} */
  const texts = fs.readdirSync(`${home}/legal/java.base`).sort().map((file) => [file, read(`${home}/legal/java.base/${file}`)]);
  const whole = `https://github.com/openjdk/jdk17u/tree/jdk-${version}-ga`;
  const source = `${sourceFile}, beside this file, has the source of every class that the site runs. The classes are unchanged. The whole JDK is at ${whole}`;
  return { title: `OpenJDK ${version}: javac and part of the class library (GPL-2.0-only WITH Classpath-exception-2.0)`, source, texts };
}

/** @returns {Notice} */
export function baem() {
  return { title: "baem (MIT OR Apache-2.0)", source: "", texts: ["LICENSE-MIT", "LICENSE-APACHE"].map((file) => [file, read(here(`../${file}`))]) };
}

/** A list of the parts, and then their texts. A text that several share is given once. @param {string} heading @param {Notice[]} notices */
export function document(heading, notices) {
  const parts = [...new Map(notices.map((notice) => [notice.title, notice])).values()];
  /** @type {Map<string, string>} */
  const given = new Map();
  const sections = parts.map(({ title, source, texts }) => {
    const quoted = texts.map(([label, text]) => {
      const earlier = given.get(text);
      if (!earlier) given.set(text, `"${label}" under ${title}`);
      return `--- ${label} ---\n\n${earlier ? `The same text as ${earlier}, above.` : text}`;
    });
    return [`${"=".repeat(80)}\n${title}${source && `\nSource: ${source}`}`, ...quoted].join("\n\n");
  });
  return `${[heading, parts.map(({ title }) => `- ${title}`).join("\n"), ...sections].join("\n\n")}\n`;
}
