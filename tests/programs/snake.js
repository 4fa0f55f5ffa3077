// A right program that recurses once a second.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const n = Number(words.shift());
const pairs = () => Array.from({ length: Number(words.shift()) }, () => words.splice(0, 2));
const apples = new Set(pairs().map(String));
const turns = new Map(pairs());
const snake = ["1,1"];

function play(now, r, c, dr, dc) {
  const cell = `${r},${c}`;
  if (r < 1 || c < 1 || r > n || c > n || snake.includes(cell)) return now;
  snake.push(cell);
  if (!apples.delete(cell)) snake.shift();
  const side = turns.get(String(now));
  if (side) [dr, dc] = side === "D" ? [dc, -dr] : [-dc, dr];
  return play(now + 1, r + dr, c + dc, dr, dc);
}

console.log(play(1, 1, 2, 0, 1));
