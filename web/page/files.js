// Opens a source file that the user has chosen or dropped.

import { byId, onClick } from "./dom.js";
import { replace } from "./draft.js";
import { notify } from "./notice.js";
import { work } from "./status.js";
import * as words from "./words.js";

const MAX_BYTES = 1 << 20;

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const text = file.size > MAX_BYTES ? "\0" : await work(async (judge) => judge.decode(new Uint8Array(await file.arrayBuffer())), () => open(file));
  if (text?.includes("\0")) notify(words.notSource(file.name));
  else if (text !== undefined) replace(text, file.name);
}

onClick("open", () => byId("file").click());
byId("file").addEventListener("change", () => open(byId("file").files?.[0]).then(() => (byId("file").value = "")));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  open(file);
});
