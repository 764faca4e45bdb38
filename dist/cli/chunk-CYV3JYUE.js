import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LINE_HIT,
  LINE_MISSED
} from "./chunk-ESAQEWV2.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/reports/coverage/tally.ts
var MAX_LINE = 2 ** 20 - 1;
var MAX_HITS_BYTES = 2 ** 29;
var MAX_PER_LINE = 1e5;
var LineCounter = class {
  states = new Uint8Array(MAX_LINE + 1);
  beyond = /* @__PURE__ */ new Map();
  last = 0;
  covered = 0;
  total = 0;
  bytes = 0;
  add(line, hit) {
    const before = this.states[line];
    if (before === void 0) {
      this.addBeyond(line, hit);
      return;
    }
    if (before === LINE_HIT) return;
    if (before === 0) this.total++;
    if (hit) this.covered++;
    this.states[line] = hit ? LINE_HIT : LINE_MISSED;
    if (line > this.last) this.last = line;
  }
  addBeyond(line, hit) {
    if (!Number.isInteger(line))
      throw new Refusal("a line has no number. Give the report as its tool wrote it.");
    this.beyond.set(line, hit || this.beyond.get(line) === true);
  }
  /** The lines added since the last call. */
  take(path) {
    this.bytes += this.last;
    if (this.bytes > MAX_HITS_BYTES)
      throw new Refusal("its files run to more than 500 million lines, which is the limit.");
    const lines = { covered: this.covered, total: this.total + this.beyond.size };
    if (this.beyond.size > 0) {
      for (const hit of this.beyond.values()) if (hit) lines.covered++;
      this.beyond.clear();
    }
    const hits = this.states.slice(0, this.last + 1);
    this.states.fill(0, 0, this.last + 1);
    this.last = this.covered = this.total = 0;
    return { path, lines, hits, branches: void 0 };
  }
};
function mark(line, id, taken) {
  return (line & MAX_LINE) * 2 ** 32 + (id & 2147483647) * 2 + (taken ? 1 : 0);
}
function hashed(hash, code) {
  return Math.imul(hash ^ code, 16777619);
}
function idOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = hashed(hash, text.charCodeAt(at));
  return hash;
}
function markSome(marks, line, { covered, total }, firstId = 0) {
  if (total > MAX_PER_LINE)
    throw new Refusal(`line ${line} claims ${total} branches or statements, which cannot be.`);
  for (let index = 0; index < total; index++) marks.push(mark(line, firstId + index, index < covered));
}
function tallyOf(marks) {
  let covered = 0;
  for (const each of marks) covered += each & 1;
  return { covered, total: marks.length, marks };
}
function statedCount(covered, total) {
  if (typeof covered === "number" && typeof total === "number" && covered >= 0 && covered <= total)
    return { covered, total };
  throw new Refusal(
    "a count of covered lines or branches is missing or impossible. Give the report as its tool wrote it."
  );
}

export {
  LineCounter,
  mark,
  hashed,
  idOf,
  markSome,
  tallyOf,
  statedCount
};
