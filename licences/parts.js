// The parts whose licence no installed package carries. Their texts are in `texts`, copied word for word.

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} licence
 * @property {string} source Where to get the part's source code.
 * @property {string[]} texts Files in `texts`, without `.txt`.
 * @property {string} copied Where those texts were copied from.
 */

/** @type {(name: string, licence: string, source: string, texts: string[], copied: string) => Part} */
const part = (name, licence, source, texts, copied) => ({ name, licence, source, texts, copied });
const github = (/** @type {string} */ repository) => `https://github.com/${repository}`;

const LLVM = "Apache-2.0 WITH LLVM-exception";
const EMSCRIPTEN = "Debian's source of emscripten 6.0.5";
const WASI_LIBC = "Debian's source of wasi-libc 0.0~git20260423";
/** @type {(name: string, texts: string[], licence?: string) => Part} */
const ofLlvm = (name, texts, licence = LLVM) => part(name, licence, github("llvm/llvm-project"), texts, "Debian's source of llvm-toolchain-22 22.1.8");

const CXX_RUNTIME = [ofLlvm("libc++", ["libcxx"]), ofLlvm("libc++abi", ["libcxxabi"]), ofLlvm("compiler-rt", ["compiler-rt"])];
const DLMALLOC = part("dlmalloc", "CC0-1.0", "ftp://gee.cs.oswego.edu/pub/misc/malloc.c", ["dlmalloc"], WASI_LIBC);

/**
 * What each of these packages holds. That may change with its version, so the build refuses any other.
 * @type {Record<string, { version: string, parts: Part[] }>}
 */
export const INSIDE = {
  "tree-sitter-cpp": {
    version: "0.23.4",
    parts: [part("tree-sitter-cpp 0.23.4", "MIT", github("tree-sitter/tree-sitter-cpp"), ["tree-sitter-cpp"], "npm's tree-sitter-cpp 0.23.4")],
  },
  "tree-sitter-java": {
    version: "0.23.5",
    parts: [part("tree-sitter-java 0.23.5", "MIT", github("tree-sitter/tree-sitter-java"), ["tree-sitter-java"], "npm's tree-sitter-java 0.23.5")],
  },
  // Pyodide's Makefile.envs and cpython/Setup.local say what it links.
  pyodide: {
    version: "314.0.8",
    parts: [
      part("Pyodide 314.0.8, with its hiwire library", "MPL-2.0", `${github("pyodide/pyodide")} and ${github("pyodide/hiwire")}`, ["MPL-2.0"], "Debian's base-files"),
      part("stackframe and error-stack-parser", "MIT", github("stacktracejs"), ["stackframe"], "npm's stackframe 1.3.4"),
      part("CPython 3.14.2, as Pyodide patches it for WebAssembly", "Python-2.0", github("python/cpython"), ["cpython"], "conda-forge's python 3.14.2"),
      part("Expat, libmpdec, mimalloc, zlib and the other software in CPython", "each under its own terms", github("python/cpython"), ["cpython-incorporated"], "the licence page in Debian's python3.14-doc 3.14.10"),
      part("HACL*", "MIT AND Apache-2.0", github("hacl-star/hacl-star"), ["hacl", "Apache-2.0"], "Debian's source of python3.13 3.13.5, and its base-files"),
      part("bzip2", "bzip2-1.0.6", "https://sourceware.org/bzip2", ["bzip2"], "conda-forge's bzip2 1.0.8"),
      part("libffi", "MIT", github("libffi/libffi"), ["libffi"], "conda-forge's libffi 3.5.2"),
      part("liblzma, of XZ Utils", "public domain", "https://tukaani.org/xz", ["xz"], "Debian's liblzma5 5.4.1"),
      part("SQLite", "public domain", "https://sqlite.org", ["sqlite"], "Debian's libsqlite3-dev 3.40.1"),
      part("Zstandard", "BSD-3-Clause", github("facebook/zstd"), ["zstd"], "conda-forge's zstd 1.5.7"),
      part("Emscripten 5.0.3", "MIT OR NCSA", github("emscripten-core/emscripten"), ["emscripten"], EMSCRIPTEN),
      part("MiniLZ4, in Emscripten", "MIT", github("emscripten-core/emscripten"), ["mini-lz4"], EMSCRIPTEN),
      part("musl, in Emscripten", "MIT", "https://musl.libc.org", ["musl-emscripten"], EMSCRIPTEN),
      DLMALLOC,
      ...CXX_RUNTIME,
      ofLlvm("libunwind", ["libunwind"]),
    ],
  },
  "@yowasp/clang": {
    version: "22.0.0-git20695-13",
    parts: [
      ofLlvm("Clang 22", ["clang"]),
      ofLlvm("LLD 22", ["lld"]),
      ofLlvm("LLVM 22", ["llvm"]),
      ofLlvm("BLAKE3, in LLVM", ["llvm-blake3"], "CC0-1.0 OR Apache-2.0"),
      ofLlvm("Henry Spencer's regex, in LLVM", ["llvm-regex"], "Spencer-94 AND BSD-3-Clause"),
      ofLlvm("Unicode's code and data, in LLVM", ["llvm-unicode"], "Unicode-DFS-2015 AND Unicode-DFS-2016"),
      ofLlvm("xxHash, in LLVM", ["llvm-xxhash"], "BSD-2-Clause"),
      ...CXX_RUNTIME,
      part("wasi-libc", `${LLVM} OR Apache-2.0 OR MIT`, github("WebAssembly/wasi-libc"), ["wasi-libc", "wasi-libc-mit", "Apache-2.0-LLVM"], WASI_LIBC),
      part("musl, in wasi-libc", "MIT", "https://musl.libc.org", ["musl-wasi"], WASI_LIBC),
      part("cloudlibc, in wasi-libc", "BSD-2-Clause", github("WebAssembly/wasi-libc"), ["cloudlibc"], WASI_LIBC),
      part("musl-fts, in wasi-libc", "BSD-3-Clause", github("WebAssembly/wasi-libc"), ["musl-fts"], WASI_LIBC),
      DLMALLOC,
      part("YoWASP's JavaScript around Clang", "ISC by its manifest, Apache-2.0 by its README", github("YoWASP/clang"), ["yowasp", "Apache-2.0"], "npm's @yowasp/runtime 11.0.67, and Debian's base-files"),
      part("@yowasp/runtime 11.0.67", "ISC", github("YoWASP/runtime-js"), ["yowasp"], "npm's @yowasp/runtime 11.0.67"),
      part("jco's bindings and WASI adapter", LLVM, github("bytecodealliance/jco"), ["Apache-2.0-LLVM"], WASI_LIBC),
      part("nanotar", "MIT", github("unjs/nanotar"), ["nanotar"], "npm's nanotar 0.2.0"),
    ],
  },
};

/** @type {(name: string, version: string, repository: string, licence?: string) => Part} */
const ofRust = (name, version, repository, licence = "MIT") =>
  part(`${name}, in Rust's standard library`, licence, github(repository), [name], `the crate ${name} ${version}`);

/** Rust's own notices leave these out. Of a choice of licences, MIT is taken. */
export const INSIDE_RUST = [
  ofRust("addr2line", "0.25.1", "gimli-rs/addr2line"),
  ofRust("adler2", "2.0.1", "oyvindln/adler2"),
  ofRust("compiler_builtins", "0.1.160", "rust-lang/compiler-builtins", `MIT AND ${LLVM}`),
  ofRust("memchr", "2.7.6", "BurntSushi/memchr"),
  ofRust("miniz_oxide", "0.8.9", "Frommi/miniz_oxide"),
  ofRust("object", "0.37.3", "gimli-rs/object"),
];
