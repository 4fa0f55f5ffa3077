import js from "@eslint/js";
import globals from "globals";

export default [
  // The programs under tests/programs are data for the judge.
  { ignores: ["target/", "fuzz/", "tests/programs/"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["src/**/*.cjs", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
