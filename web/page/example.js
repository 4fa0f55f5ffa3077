// The example program. Its first line is a comment in the page's language.

import file from "../../examples/snake.py";
import { localized } from "./locale.js";
import { exampleComment } from "./words.js";

export const EXAMPLE_NAME = "snake.py";
/** The file's own comment is about the command. */
export const example = () => file.replace(/.*/, localized(exampleComment));

/** The text, with the example's comment in the page's language if the text starts with that comment. @param {string} text */
export function translated(text) {
  const comment = Object.values(exampleComment).find((comment) => text.startsWith(`${comment}\n`));
  return comment ? localized(exampleComment) + text.slice(comment.length) : text;
}

/** Whether two programs differ in nothing but the language of that comment. @param {string} one @param {string} other */
export const isSameProgram = (one, other) => translated(one) === translated(other);
