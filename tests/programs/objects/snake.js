"use strict"
// A right program with a class and no semicolons. It reads line by line, and has a `Map` of its own.
const lines = []
const Map = {}

class Queue {
  items = {}
  first = 0
  next = 0
  push(item) { this.items[this.next++] = item }
  drop() { delete this.items[this.first++] }
  get all() { return Object.values(this.items) }
}

function play([[n], [k], ...rest]) {
  for (const [y, x] of rest.splice(0, k)) Map[`${y} ${x}`] = true
  const turns = Object.fromEntries(rest.slice(1))
  const body = new Queue()
  let head = { y: 1, x: 1 }, d = 0, time = 0
  body.push(head)
  while (++time) {
    head = { y: head.y + [0, 1, 0, -1][d], x: head.x + [1, 0, -1, 0][d] }
    if (Math.min(head.y, head.x) < 1 || Math.max(head.y, head.x) > n) break
    if (body.all.some(({ y, x }) => y === head.y && x === head.x)) break
    body.push(head)
    if (Map[`${head.y} ${head.x}`]) delete Map[`${head.y} ${head.x}`]
    else body.drop()
    if (time in turns) d = (d + (turns[time] === "D" ? 1 : 3)) % 4
  }
  return time
}

require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.trim().split(" ")))
  .on("close", () => {
    console.log(play(lines))
    process.exit()
  })
