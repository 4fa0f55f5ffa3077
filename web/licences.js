// The licences of the packages that the site is made of.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string, source?: unknown }} Package */

/** @param {string[]} inputs Every file that went into a script. */
export function licences(inputs) {
  const folders = new Set(inputs.flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const scripts = [...folders].sort().map((folder) => {
    const { name, version, license, repository } = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8"));
    return { name, version, license, folder, source: repository?.url ?? repository };
  });
  return [...crates(), ...scripts].map(notice).join(`\n${"=".repeat(80)}\n`);
}

/** @returns {Package[]} */
function crates() {
  const words = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  /** @type {any[]} */
  const packages = JSON.parse(execFileSync("cargo", words, { encoding: "utf8", maxBuffer: 1 << 26 })).packages;
  return packages.filter((crate) => crate.license).map((crate) => ({ ...crate, folder: path.dirname(crate.manifest_path), source: crate.repository }));
}

/** @param {Package} given */
function notice({ name, version, license, folder, source }) {
  const texts = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file) && fs.statSync(`${folder}/${file}`).isFile());
  return [`${name} ${version} (${license})`, source ?? "", ...texts.map((file) => fs.readFileSync(`${folder}/${file}`, "utf8"))].join("\n");
}
