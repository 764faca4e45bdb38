import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  idOf,
  markSome,
  tallyOf
} from "./chunk-XMR4SODH.js";
import "./chunk-EXWYAK54.js";
import {
  cutOff
} from "./chunk-NI3GMPGZ.js";
import {
  detached,
  linesOf
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/go-cover.ts
var BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+ \d+) (\d+)$/;
var MAX_BLOCK_LINES = 1e5;
function fileOf(path, blocks, lines) {
  const marks = [];
  for (const [block, ran] of blocks) {
    const [first = 0, , end = 0, endColumn = 0, total = 0] = block.split(/\D/).map(Number);
    markSome(marks, first, { covered: ran ? total : 0, total }, idOf(block));
    const last = Math.min(endColumn <= 1 && end > first ? end - 1 : end, first + MAX_BLOCK_LINES);
    for (let line = first; total > 0 && line <= last; line++) lines.add(line, ran);
  }
  return { ...lines.take(path), statements: tallyOf(marks) };
}
var read = (text) => {
  const byPath = /* @__PURE__ */ new Map();
  let garbled = "";
  for (const padded of linesOf(text)) {
    const line = padded.trim();
    if (line === "" || line.startsWith("mode: ")) continue;
    if (garbled)
      throw new Refusal(`"${garbled.slice(0, 80)}" is not a block of a Go profile. Write the report again.`);
    const [, path, block, count] = BLOCK.exec(line) ?? [];
    if (!path || !block) {
      garbled = line;
      continue;
    }
    let blocks = byPath.get(path);
    if (!blocks) byPath.set(detached(path), blocks = /* @__PURE__ */ new Map());
    if (!blocks.get(block)) blocks.set(detached(block), count !== "0");
  }
  if (garbled) throw cutOff("its last block is incomplete");
  const lines = new LineCounter();
  const files = [...byPath].map(([path, blocks]) => fileOf(path, blocks, lines));
  return { kind: "coverage", unit: "statements", files };
};
export {
  read
};
