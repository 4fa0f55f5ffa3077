// Makes the JVM's class library from a JDK. This file runs in Node.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const here = (/** @type {string} */ file) => fileURLToPath(new URL(file, import.meta.url));

/** The native methods know this version's private fields and methods, so no other will do. */
export const JDK_VERSION = fs.readFileSync(here(".java-version"), "utf8").trim();

/** The parts of javac that `Compiler.java` uses, which the JDK does not export. */
const INTERNALS = ["main", "resources", "util"].flatMap((name) => ["--add-exports", `jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`]);

/** The folder of the JDK, which `JAVA_HOME` names or `web/toolchain.sh` has installed. */
export function findJdk() {
  const isPinned = (/** @type {string} */ home) => fs.existsSync(`${home}/release`) && fs.readFileSync(`${home}/release`, "utf8").includes(`JAVA_VERSION="${JDK_VERSION}"`);
  const home = [process.env.JAVA_HOME ?? "", here(`../../target/tools/jdk-${JDK_VERSION}/lib/jvm`)].find(isPinned);
  if (!home) throw new Error(`OpenJDK ${JDK_VERSION} is missing. Run web/build, or set JAVA_HOME.`);
  return home;
}

/** Gives the paths of the two archives and of the source. They are made again only if something changed. */
export function buildLibrary() {
  const [jdk, packer] = [findJdk(), here("java/Pack.java")];
  const sources = fs.readdirSync(here("java/jvm")).map((name) => here(`java/jvm/${name}`));
  const inputs = [`${jdk}/release`, packer, ...sources].map((file) => fs.readFileSync(file));
  const folder = here(`../../target/web/jvm/${createHash("sha256").update(Buffer.concat(inputs)).digest("hex").slice(0, 12)}`);
  if (!fs.existsSync(folder)) {
    fs.mkdirSync(path.dirname(folder), { recursive: true });
    const unfinished = fs.mkdtempSync(`${folder}-`);
    const checks = ["-Xlint:all", "-Werror"];
    execFileSync(`${jdk}/bin/javac`, [...checks, ...INTERNALS, "-d", `${unfinished}/classes`, ...sources]);
    execFileSync(`${jdk}/bin/javac`, [...checks, "-d", `${unfinished}/packer`, packer]);
    execFileSync(`${jdk}/bin/java`, ["-cp", `${unfinished}/packer`, "Pack", `${unfinished}/classes`, unfinished]);
    fs.renameSync(unfinished, folder);
  }
  return { library: `${folder}/library.classes`, api: `${folder}/api.classes`, source: `${folder}/openjdk-source.zip` };
}
