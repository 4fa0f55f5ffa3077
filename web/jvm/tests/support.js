// This JVM, and the JDK that it is compared with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";

import { Archive } from "../archive.js";
import { buildLibrary, findJdk } from "../build.js";
import { Compiler } from "../compiler.js";
import { Launcher } from "../launcher.js";

const paths = buildLibrary();
const [library, api] = [paths.library, paths.api].map((file) => new Archive(new Uint8Array(fs.readFileSync(file)).buffer));
export const compiler = new Compiler(library, api);
const launcher = new Launcher(library);

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "jvm-"));
after(() => fs.rmSync(scratch, { recursive: true }));

export const program = (name) => fs.readFileSync(new URL(`programs/${name}.java`, import.meta.url), "utf8");

/** Compiles a source in this JVM, and makes it the program that `run` runs. */
export function load(name, text = program(name), release = 11) {
  const { messages, classFiles } = compiler.compile(`${name}.java`, text, release);
  assert.ok(classFiles, messages);
  launcher.load(classFiles, name);
  return classFiles;
}

/** The limit is a number of checks, and not a time, so a result is the same on every computer. */
export function run(input, { files = {}, checks = Infinity, megabytes = 256 } = {}) {
  let written;
  const newEnvironment = () => {
    let checksLeft = checks;
    written = [[], [], []];
    const contents = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
    return { input: Buffer.from(input), files: contents, write: (descriptor, bytes) => written[descriptor].push(bytes.slice()), mustStop: () => checksLeft-- <= 0 };
  };
  const end = launcher.run(newEnvironment, megabytes << 20);
  return { end, output: String(Buffer.concat(written[1])), errors: String(Buffer.concat(written[2])) };
}

/** Compiles a source with the real javac. */
export function realJavac(name, text, release = 11) {
  const folder = fs.mkdtempSync(`${scratch}/`);
  fs.writeFileSync(`${folder}/${name}.java`, text);
  const flags = ["-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-XDstringConcat=inline"];
  const { stderr } = spawnSync(`${findJdk()}/bin/javac`, [...flags, "--release", release, `${name}.java`], { cwd: folder, encoding: "utf8" });
  const names = fs.readdirSync(folder).filter((file) => file.endsWith(".class"));
  return { folder, messages: stderr, classFiles: new Map(names.map((file) => [path.parse(file).name, new Uint8Array(fs.readFileSync(`${folder}/${file}`))])) };
}

/** Runs on HotSpot what `realJavac` made. */
export function realJava({ folder }, name, input, { files = {} } = {}) {
  for (const [file, text] of Object.entries({ ...files, "standard-input": input })) fs.writeFileSync(`${folder}/${file}`, text);
  // Like this JVM, Java 11 gives a NullPointerException no message.
  const flags = ["-Xss256m", "-XX:-ShowCodeDetailsInExceptionMessages", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"];
  const standardInput = fs.openSync(`${folder}/standard-input`);
  const { status, stdout, stderr } = spawnSync(`${findJdk()}/bin/java`, [...flags, name], { cwd: folder, encoding: "utf8", stdio: [standardInput] });
  fs.closeSync(standardInput);
  // This JVM's stack traces leave out native methods.
  return { end: { code: status }, output: stdout, errors: stderr.replace(/.*\(Native Method\)\n/g, "") };
}
