import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  mark,
  statedCount
} from "./chunk-CYV3JYUE.js";
import {
  fields,
  list,
  parseJson
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/coverage-py.ts
function counted(path, summary) {
  const branches = "num_branches" in summary ? statedCount(summary.covered_branches, summary.num_branches) : void 0;
  return { path, lines: statedCount(summary.covered_lines, summary.num_statements), branches };
}
function arcs(pairs, taken) {
  return list(pairs).map((pair) => mark(Number(list(pair)[0]), Number(list(pair)[1]), taken));
}
function readFile(path, entry, lines) {
  const file = counted(path, fields(entry.summary));
  const excluded = new Set(list(entry.excluded_lines));
  for (const line of list(entry.executed_lines)) if (!excluded.has(line)) lines.add(Number(line), true);
  for (const line of list(entry.missing_lines)) lines.add(Number(line), false);
  if (entry.executed_lines) file.hits = lines.take(path).hits;
  else lines.take(path);
  if (file.branches && entry.executed_branches)
    file.branches.marks = [...arcs(entry.executed_branches, true), ...arcs(entry.missing_branches, false)];
  return file;
}
var read = (text) => {
  const json = parseJson(text);
  const lines = new LineCounter();
  const files = Object.entries(fields(json.files)).map(
    ([path, entry]) => readFile(path, fields(entry), lines)
  );
  if (files.length === 0) files.push(counted("", fields(json.totals)));
  return { kind: "coverage", unit: files[0]?.branches ? "lines+branches" : "lines", files };
};
export {
  read
};
