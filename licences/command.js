// Writes LICENSE-THIRD-PARTY, which goes into the wheel and the archive. Run it from the repository's root:
//
//     node licences/command.js [TARGET]

import fs from "node:fs";

import { crates, document, hostTarget } from "./notices.js";

const FILE = "LICENSE-THIRD-PARTY";
const target = process.argv[2] ?? hostTarget();

// A failure must not leave an older file to be packed.
fs.rmSync(FILE, { force: true });
fs.writeFileSync(FILE, document(`The baem command for ${target} contains these parts. Their licences follow.`, crates(target)));
