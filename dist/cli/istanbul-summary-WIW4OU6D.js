import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  statedCount
} from "./chunk-CYV3JYUE.js";
import "./chunk-ESAQEWV2.js";
import {
  fields,
  parseJson
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/istanbul-summary.ts
function countOf(metric) {
  return statedCount(fields(metric).covered, fields(metric).total);
}
function readFile([path, entry]) {
  const { lines, branches, statements } = fields(entry);
  return {
    path,
    lines: countOf(lines),
    branches: branches ? countOf(branches) : void 0,
    statements: statements ? countOf(statements) : void 0
  };
}
var read = (text) => {
  const { total, ...byPath } = parseJson(text);
  const files = Object.entries(byPath).map(readFile);
  return { kind: "coverage", unit: "lines", files: files.length > 0 ? files : [readFile(["", total])] };
};
export {
  read
};
