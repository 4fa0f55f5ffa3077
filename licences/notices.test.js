// The notices name what is shipped, and cannot be made if a part has no licence text.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { crates, document, npmPackages } from "./notices.js";
import { INSIDE, INSIDE_RUST } from "./parts.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const MIT = fs.readFileSync("LICENSE-MIT", "utf8").trim();
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "baem-licences-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/** @param {Record<string, string>} files */
function folderOf(files) {
  const folder = fs.mkdtempSync(`${scratch}/`);
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(`${folder}/${name}`), { recursive: true });
    fs.writeFileSync(`${folder}/${name}`, text);
  }
  return folder;
}

/** The notices of a site that bundles one package. @param {Record<string, string>} files */
function bundling(files, name = "left-pad") {
  const inside = Object.entries({ "package.json": JSON.stringify({ name, version: "1.0.0", license: "MIT" }), ...files });
  const folder = folderOf(Object.fromEntries(inside.map(([file, text]) => [`node_modules/${name}/${file}`, text])));
  return document("", npmPackages([`${folder}/node_modules/${name}/index.js`]));
}

test("every released target has notices, for the crates that it links", () => {
  const targets = [...fs.readFileSync(".github/workflows/release.yml", "utf8").matchAll(/runner: .*, target: (\S+)/g)];
  assert.ok(targets.length > 0);
  for (const [, target] of targets) {
    const text = document("", crates(target));
    for (const expected of [/^- clap \d/m, /^- Rust's standard library/m, /Ayman Nadeem/, /--- src\/unicode\/LICENSE ---/]) assert.match(text, expected);
    assert.doesNotMatch(text, /^- (insta|clap_derive|cc) /m);
    assert.equal(/^- wild /m.test(text), target.includes("windows"), target);
  }
});

test("a linked crate with no licence text stops the command's build", () => {
  const manifest = (/** @type {string} */ name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2024"\nlicense = "MIT"\n`;
  const cwd = folderOf({
    "Cargo.toml": `${manifest("baem")}[target."cfg(windows)".dependencies]\nbare = { path = "bare" }\n`,
    "src/lib.rs": "",
    "bare/Cargo.toml": manifest("bare"),
    "bare/src/lib.rs": "",
  });
  execFileSync("cargo", ["generate-lockfile", "--quiet", "--offline"], { cwd });
  const write = (/** @type {string} */ target) => spawnSync(process.execPath, [path.resolve("licences/command.js"), target], { cwd, encoding: "utf8" });
  assert.equal(write("x86_64-unknown-linux-gnu").status, 0);

  const { status, stderr } = write("x86_64-pc-windows-msvc");
  assert.equal(status, 1);
  assert.match(stderr, /bare 1\.0\.0 has no licence text/);
  assert.ok(!fs.existsSync(`${cwd}/LICENSE-THIRD-PARTY`));

  fs.writeFileSync(`${cwd}/bare/LICENSE`, MIT);
  assert.equal(write("x86_64-pc-windows-msvc").status, 0);
  assert.ok(fs.readFileSync(`${cwd}/LICENSE-THIRD-PARTY`, "utf8").includes(`bare 1.0.0 (MIT)\n\n--- LICENSE ---\n\n${MIT}`));
});

test("a bundled package with no licence text stops the site's build", () => {
  assert.ok(bundling({ "LICENSE.md": MIT }).includes(MIT));
  assert.throws(() => bundling({}), /left-pad 1\.0\.0 has no licence text/);
  for (const [file, text] of [["LICENSE", "MIT. See the repository."], ["vendor/LICENSE", MIT], ["license.js", MIT]]) {
    assert.throws(() => bundling({ [file]: text }), /has no licence text/, file);
  }
});

test("another version of a runtime stops the site's build, even with a licence of its own", () => {
  for (const name of ["pyodide", "@yowasp/clang"]) assert.throws(() => bundling({ LICENSE: MIT }, name), /describes .*, not 1\.0\.0/);
});

test("the copied texts are just those that the parts name", () => {
  const parts = [...Object.values(INSIDE).flatMap(({ parts }) => parts), ...INSIDE_RUST];
  const named = new Set(parts.flatMap(({ texts }) => texts.map((text) => `${text}.txt`)));
  assert.deepEqual(new Set(fs.readdirSync("licences/texts")), named);
});
