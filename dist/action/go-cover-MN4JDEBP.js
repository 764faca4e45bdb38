import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  idOf,
  markSome,
  tallyOf
} from "./chunk-CYV3JYUE.js";
import {
  cutOff
} from "./chunk-NI3GMPGZ.js";
import {
  detached,
  linesOf
} from "./chunk-RDE2OPFE.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/go-stale-blocks.ts
function rangeOf({ key }) {
  const [line = 0, column = 0, endLine = 0, endColumn = 0] = key.split(/\D/).map(Number);
  return { key, start: line * 1e6 + column, end: endLine * 1e6 + endColumn };
}
function hasOverlap(blocks) {
  const ranges = Array.from(blocks, rangeOf).sort((a, b) => a.start - b.start || a.end - b.end);
  return ranges.some(({ start }, index) => start < (ranges[index - 1]?.end ?? 0));
}
function currentBlocks(listed) {
  const all = new Set(listed.filter((block) => block !== void 0));
  if (!hasOverlap(all)) return all;
  const listings = listingsIn(listed);
  const ranAlone = (listing) => [...listing].filter((block) => block.ran && listings.some((other) => !other.has(block))).length;
  const kept = new Set([...all].filter(({ ran }) => ran));
  const ranked = listings.map((listing) => ({ listing, rank: ranAlone(listing) })).sort((a, b) => b.rank - a.rank);
  for (const [index, { listing, rank }] of ranked.entries())
    if (index === 0 || rank > 0 || !hasOverlap(/* @__PURE__ */ new Set([...kept, ...listing])))
      for (const block of listing) kept.add(block);
  return kept;
}
function listingsIn(listed) {
  const listings = /* @__PURE__ */ new Map();
  let ranges = [];
  let blocks = /* @__PURE__ */ new Set();
  for (const block of [...listed, void 0]) {
    const range = block && rangeOf(block);
    if (!block || !range || blocks.has(block) || ranges.some(({ start, end }) => start < range.end && range.start < end)) {
      if (blocks.size > 0) listings.set(ranges.map(({ key }) => key).join(), blocks);
      [ranges, blocks] = [[], /* @__PURE__ */ new Set()];
    }
    if (block && range) {
      ranges.push(range);
      blocks.add(block);
    }
  }
  return [...listings.values()];
}

// src/reports/coverage/go-cover.ts
var BLOCK = /^(.+):(\d+\.\d+,\d+\.\d+ \d+) (\d+)$/;
var MAX_BLOCK_LINES = 1e5;
function fileOf(path, blocks, lines) {
  const marks = [];
  for (const { key: block, ran } of blocks) {
    const [first = 0, , end = 0, endColumn = 0, total = 0] = block.split(/\D/).map(Number);
    markSome(marks, first, { covered: ran ? total : 0, total }, idOf(block));
    const last = Math.min(endColumn <= 1 && end > first ? end - 1 : end, first + MAX_BLOCK_LINES);
    for (let line = first; total > 0 && line <= last; line++) lines.add(line, ran);
  }
  return { ...lines.take(path), statements: tallyOf(marks) };
}
var read = (text) => {
  const byPath = /* @__PURE__ */ new Map();
  let lastPath = "";
  let garbled = "";
  for (const padded of linesOf(text)) {
    const line = padded.trim();
    if (line === "" || line.startsWith("mode: ")) continue;
    if (garbled)
      throw new Refusal(`"${garbled.slice(0, 80)}" is not a block of a Go profile. Write the report again.`);
    const [, path, key, count] = BLOCK.exec(line) ?? [];
    if (!path || !key) {
      garbled = line;
      continue;
    }
    let file = byPath.get(path);
    if (!file) byPath.set(detached(path), file = { blocks: /* @__PURE__ */ new Map(), listed: [] });
    let block = file.blocks.get(key);
    if (!block) {
      block = { key: detached(key), ran: false };
      file.blocks.set(block.key, block);
    }
    block.ran ||= count !== "0";
    if (path !== lastPath) file.listed.push(void 0);
    file.listed.push(block);
    lastPath = path;
  }
  if (garbled) throw cutOff("its last block is incomplete");
  const lines = new LineCounter();
  const files = [...byPath].map(([path, { listed }]) => fileOf(path, currentBlocks(listed), lines));
  return { kind: "coverage", unit: "statements", files };
};
export {
  read
};
