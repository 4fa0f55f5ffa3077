import js from "@eslint/js";
import globals from "globals";

const fromBundler = { PACKS: false, JUDGE_WORKER: false, LAUNCHER: false, NODES_MEMBERS: false };

export default [
  // The programs under tests/programs are data for the judge.
  { ignores: ["target/", "fuzz/", "tests/programs/", "web/dist/", "web/generated/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["src/**/*.cjs", "tests/**/*.js", "licences/*.js"], languageOptions: { globals: globals.node } },
  { files: ["src/**/loggers/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["web/{judge,page,runtimes}/**/*.js"], languageOptions: { globals: { ...globals.browser, ...fromBundler } } },
  // The JVM runs in a browser's worker and in Node.
  { files: ["web/jvm/**/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["web/*.js", "web/jvm/build.js", "web/jvm/tests/*.js", "web/tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
