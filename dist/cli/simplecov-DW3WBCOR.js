import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LineCounter,
  idOf,
  mark,
  tallyOf
} from "./chunk-CYV3JYUE.js";
import "./chunk-ESAQEWV2.js";
import {
  fields,
  list,
  number,
  parseJson,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/coverage/simplecov.ts
function branchMarks(branches) {
  const formatted = list(branches).map(fields).flatMap(
    ({ type, start_line, coverage }, index) => typeof coverage === "number" ? [mark(number(start_line) ?? 0, idOf(`${string(type)} ${index}`), coverage > 0)] : []
  );
  const raw = Object.values(fields(branches)).flatMap(
    (arms) => Object.entries(fields(arms)).map(
      ([arm, count]) => mark(Number(arm.split(",")[2]), idOf(arm), Number(count) > 0)
    )
  );
  return [...formatted, ...raw];
}
function readFile(path, entry, lines) {
  list(fields(entry).lines ?? entry).forEach((count, index) => {
    if (typeof count === "number") lines.add(index + 1, count > 0);
  });
  return { ...lines.take(path), branches: tallyOf(branchMarks(fields(entry).branches)) };
}
var [MERGE_SECONDS, LONGEST_MERGE_SECONDS] = [600, 3600];
function unexpired(json) {
  const results = Object.entries(json).map(([name, result]) => ({
    command: name.replace(/\d+/g, ""),
    time: number(fields(result).timestamp) ?? Infinity,
    result: fields(result)
  }));
  return results.filter(
    ({ command, time }) => !results.some(
      (other) => other.time < Infinity && other.time - time > (other.command === command ? MERGE_SECONDS : LONGEST_MERGE_SECONDS)
    )
  ).map(({ result }) => result);
}
var read = (text) => {
  const json = parseJson(text);
  const lines = new LineCounter();
  const results = json.meta ? [json] : unexpired(json);
  const files = results.flatMap(
    ({ coverage }) => Object.entries(fields(coverage)).map(([path, entry]) => readFile(path, entry, lines))
  );
  return { kind: "coverage", unit: "lines", files };
};
export {
  read
};
