import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  idOf,
  mark,
  tallyOf
} from "./chunk-CYV3JYUE.js";
import {
  fields,
  isFields,
  lacking,
  list,
  number,
  parseJson,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-ESAQEWV2.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/istanbul-final.ts
function markAt(range, kind, taken) {
  const [start, end] = [fields(fields(range).start), fields(fields(range).end)];
  const place = [start.column, end.line, end.column].map((value) => number(value)).join();
  return mark(number(start.line) ?? 0, idOf(`${place} ${kind}`), taken);
}
function readFile(path, entry, lines) {
  if (!isFields(entry.s)) throw lacking(`statement counts for ${path}`);
  const statements = Object.entries(entry.s).map(([id, count]) => {
    const range = fields(entry.statementMap)[id];
    const line = number(fields(fields(range).start).line);
    if (line !== void 0) lines.add(line, Number(count) > 0);
    return markAt(range, "", Number(count) > 0);
  });
  const branches = Object.entries(fields(entry.b)).flatMap(([id, counts]) => {
    const { loc, locations, type } = fields(fields(entry.branchMap)[id]);
    return list(counts).map(
      (count, arm) => markAt(loc ?? list(locations)[0], `${string(type)} ${arm}`, Number(count) > 0)
    );
  });
  return { ...lines.take(path), statements: tallyOf(statements), branches: tallyOf(branches) };
}
var read = (text) => {
  const lines = new LineCounter();
  const files = Object.entries(parseJson(text)).map(
    ([path, entry]) => readFile(path, fields(fields(entry).data ?? entry), lines)
  );
  return { kind: "coverage", unit: "lines", files };
};
export {
  read
};
