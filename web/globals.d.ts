// What `bundle.js` puts in.

declare const PACKS: Record<string, { name: string; path: string; bytes: number }[]>;
declare const JUDGE_WORKER: string;
declare const LAUNCHER: string;
/** The functions of each of Node's modules. */
declare const NODES_MEMBERS: Record<string, string[]>;

declare module "*.in" {
  export default "" as string;
}
declare module "*.py" {
  export default "" as string;
}
declare module "pyodide/pyodide.asm.mjs" {
  export default undefined as any;
}
