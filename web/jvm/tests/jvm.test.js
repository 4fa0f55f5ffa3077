// The tests are in one file because starting javac in this JVM takes seconds.

import assert from "node:assert/strict";
import { before, describe, test } from "node:test";

import { compiler, load, program, realJava, realJavac, run } from "./support.js";

/** A program that has cases reads the name of one from its input. */
const casesOf = (text) => [...text.matchAll(/^ {12}case "(.+)":/gm)].map(([, name]) => name);
const withMain = (statements, members = "") =>
  `import java.io.*;\nimport java.util.*;\npublic class Main {\n${members}\npublic static void main(String[] words) throws Exception {\n${statements}\n}\n}\n`;

for (const [name, release] of [["Language", 11], ["Library", 11], ["Endings", 11], ["Modern", 17]]) {
  describe(`${name}.java`, () => {
    const text = program(name);
    let real, classFiles;
    before(() => ([real, classFiles] = [realJavac(name, text, release), load(name, text, release)]));

    test("compiles to the same class files", () => assert.deepEqual(classFiles, real.classFiles));
    for (const input of casesOf(text)) {
      test(`${input}: does the same as on HotSpot, and again in the next run`, () => {
        const surroundings = { files: { "data.txt": "12 일\n" } };
        const expected = realJava(real, name, `${input}\n3 x\r\n-7\n`, surroundings);
        assert.notEqual(expected.output + expected.errors, "");
        for (const round of ["first", "second"]) assert.deepEqual(run(`${input}\n3 x\r\n-7\n`, surroundings), expected, `the ${round} run`);
      });
    }
  });
}

describe("javac", () => {
  const sources = {
    "a missing semicolon": withMain("int 수 = 1"),
    "wrong types and names": withMain("int n = 1L; Queue<int> q; missing(); new ArrayList<String>().add(1); List raw = null; raw.add(1);"),
    "a library method that is newer than Java 11": withMain("List.of(1).stream().toList();"),
    "a library that cannot be run": withMain("new javax.swing.JButton().missing(); java.sql.Time time;"),
  };
  for (const [what, text] of Object.entries(sources)) {
    test(`words the errors for ${what} as the real one does`, () => {
      assert.deepEqual(compiler.compile("Main.java", text, 11), { messages: realJavac("Main", text).messages, classFiles: undefined });
    });
  }

  test("accepts an unused import of a class that cannot be run", () => {
    for (const release of [11, 17]) {
      load("Main", `import javax.swing.text.Position;\n${withMain("System.out.print(1);")}`, release);
      assert.equal(run("").output, "1");
    }
  });
});

describe("a limit", () => {
  before(() => load("Limits"));
  const ends = {
    "a loop": "stopped",
    "a loop that catches everything": "stopped",
    "a loop in the library": "stopped",
    "calls without a loop": "stopped",
    "one huge table": "outOfMemory",
    "arrays in a local": "outOfMemory",
    "arrays in a static field": "outOfMemory",
    "small objects": "outOfMemory",
    "small objects in an array": "outOfMemory",
    "a loop after many objects": "stopped",
    "recursion": "outOfMemory",
    "recursion through the library": "tooDeep",
  };
  for (const [input, end] of Object.entries(ends)) {
    test(`ends ${input} as ${end}, and leaves nothing behind`, () => {
      assert.deepEqual(run(input, { checks: 250, megabytes: 16 }).end, end);
      assert.deepEqual(run("garbage", { megabytes: 16 }), { end: { code: 0 }, output: "start\n1000\n", errors: "" });
    });
  }
});

describe("a program gets no result, and is told why, if it uses", () => {
  before(() => load("Lacking"));
  for (const name of casesOf(program("Lacking"))) {
    test(name, () => assert.throws(() => run(name, { checks: 10 }), { name: "Unsupported", message: name }));
  }
});

test("a class with no main method ends as the java command does", () => {
  const text = "public class Main { static void main(String[] words) {} }";
  load("Main", text);
  const [real, { end, errors }] = [realJava(realJavac("Main", text), "Main", ""), run("")];
  assert.deepEqual(end, real.end);
  assert.ok(errors.startsWith("Error: ") && real.errors.startsWith(errors.trim()), errors);
});
