// Edits a program so that a worker can run it. Every line keeps its number.

import { parse } from "acorn";
import { ancestor, simple } from "acorn-walk";
import MagicString from "magic-string";

/** @import { AnyNode, Function as Callable, Program } from "acorn" */

/** Throws acorn's syntax error. @param {string} text @param {{ isModule: boolean, isDeep: boolean }} options */
export function rewrite(text, { isModule, isDeep }) {
  const tree = parse(text, { ecmaVersion: "latest", sourceType: isModule ? "module" : "commonjs" });
  const edited = new MagicString(text);
  if (text.startsWith("#!")) edited.overwrite(0, 2, "//");
  keepCallers(tree, edited);
  if (isDeep) recurseOnTheHeap(tree, edited);
  countLoops(tree, edited);
  requireImports(tree, edited);
  return edited.toString();
}

/**
 * Adds a counter to loops, so that an endless loop can be stopped without killing the worker.
 * @param {Program} tree @param {MagicString} edited
 */
function countLoops(tree, edited) {
  /** @param {{ body: AnyNode }} loop */
  const count = ({ body }) => void edited.prependRight(body.start, "{ baem$.tick(); ").appendLeft(body.end, "}");
  simple(tree, { WhileStatement: count, DoWhileStatement: count, ForStatement: count, ForOfStatement: count });
}

/**
 * In strict code, Safari drops a caller whose last act is a call. Endless recursion would then hang, where it crashes in Node.
 * @param {Program} tree @param {MagicString} edited
 */
function keepCallers(tree, edited) {
  /** @param {AnyNode | null | undefined} result */
  const keep = (result) => {
    if (!result || !/^(Call|Chain|Conditional|Logical|Sequence|TaggedTemplate)Expression$/.test(result.type)) return;
    edited.prependRight(result.start, " baem$.same((").appendLeft(result.end, "))");
  };
  simple(tree, { ReturnStatement: ({ argument }) => keep(argument), ArrowFunctionExpression: ({ body }) => keep(body) });
}

/** @param {Program} tree @param {MagicString} edited */
function requireImports(tree, edited) {
  simple(tree, { MetaProperty: ({ meta, start, end }) => void (meta.name === "import" && edited.update(start, end, "baem$.meta")) });
  for (const node of tree.body) {
    if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      edited.remove(node.start, node.declaration?.start ?? node.end);
    }
    if (node.type !== "ImportDeclaration") continue;
    const bindings = node.specifiers.map((specifier) => {
      const member = "imported" in specifier && "name" in specifier.imported ? `.${specifier.imported.name}` : "";
      return `const ${specifier.local.name} = baem$.require(${node.source.raw})${member};`;
    });
    const lineEnds = edited.original.slice(node.start, node.end).replace(/.+/g, "");
    edited.overwrite(node.start, node.end, `;${bindings.join("")}${lineEnds}`);
  }
}

/**
 * A worker's stack holds fewer calls than a game has seconds. Each named function becomes a
 * generator that yields its calls, for `calls.js` to make.
 * @param {Program} tree @param {MagicString} edited
 */
function recurseOnTheHeap(tree, edited) {
  /** @type {Map<unknown, string>} */
  const names = new Map();
  /** @param {AnyNode | null | undefined} id @param {AnyNode | null | undefined} value */
  const note = (id, value) => {
    if (id?.type === "Identifier" && isFunction(value) && canBeWrapped(value)) names.set(value, id.name);
  };
  simple(tree, { FunctionDeclaration: (node) => note(node.id, node), VariableDeclarator: (node) => note(node.id, node.init) });

  const known = new Set(names.values());
  ancestor(tree, {
    CallExpression({ callee, start, end }, _, ancestors) {
      const caller = ancestors.findLast(isFunction);
      const isInBody = caller && names.has(caller) && start >= caller.body.start;
      if (!isInBody || callee.type !== "Identifier" || !known.has(callee.name)) return;
      // The call to `same` avoids a bracket at the start of a line, which would continue the line before.
      edited.update(callee.start, callee.end, `baem$.same(yield baem$.calls.to(${callee.name})`).appendLeft(end, ")");
    },
    Function(node) {
      if (!names.has(node)) return;
      const [opening, closing] = node.expression ? ["", ""] : ["{ return ", "}"];
      const given = node.type === "ArrowFunctionExpression" ? "[]" : "arguments";
      edited.prependRight(node.body.start, `${opening}baem$.calls.enter(function* () { ${node.expression ? "return " : ""}`);
      edited.appendLeft(node.body.end, `}.apply(this, ${given}))${closing}`);
    },
  });
}

/** A body cannot be wrapped if a `var` declares a parameter again, as the parameter would lose its value. @param {Callable} callable */
function canBeWrapped({ async, generator, params, body }) {
  const parameters = params.flatMap((parameter) => (parameter.type === "Identifier" ? parameter.name : []));
  let isPlain = !async && !generator;
  simple(body, {
    VariableDeclaration({ kind, declarations }) {
      isPlain &&= kind !== "var" || !declarations.some(({ id }) => id.type === "Identifier" && parameters.includes(id.name));
    },
  });
  return isPlain;
}

/** @param {{ type: string } | null | undefined} node @returns {node is AnyNode & Callable} */
const isFunction = (node) => /Function/.test(node?.type ?? "");
