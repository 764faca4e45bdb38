import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  fields,
  list,
  number,
  parseJson,
  requiredList,
  string
} from "./chunk-2P4K5XW5.js";
import {
  describeFailure
} from "./chunk-UMF5U3RQ.js";
import {
  addTest,
  groupedName,
  isTestPath,
  newTest,
  outcomeIn
} from "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/ctrf.ts
var OUTCOMES = {
  passed: "passed",
  failed: "failed",
  skipped: "skipped",
  pending: "skipped",
  other: "skipped"
};
function readTest(entry) {
  const file = string(entry.filePath);
  const groups = typeof entry.suite === "string" ? entry.suite.split(" > ") : list(entry.suite).map(string);
  let name = string(entry.name);
  if (file && name.includes(".py::")) name = name.slice(name.indexOf("::") + 2);
  else if (file) {
    const inner = groups.map((group) => group.trim()).filter((group) => !isTestPath(group) && !file.endsWith(group));
    const prefix = [" > ", " "].map((joint) => inner.join(joint) + joint).find((start) => name.startsWith(start));
    name = groupedName([...inner, name.slice(prefix?.length)]);
  }
  const test = newTest(
    file || groupedName(groups),
    name,
    outcomeIn(OUTCOMES, string(entry.status)),
    file || void 0
  );
  const retries = number(entry.retries) || (entry.flaky === true ? 1 : 0);
  if (retries) test.retries = retries;
  test.duration = number(entry.duration);
  const line = number(entry.line);
  if (line) test.line = line;
  if (test.outcome === "failed") describeFailure(test, string(entry.message), string(entry.trace));
  return test;
}
var read = (text) => {
  const tests = [];
  for (const entry of requiredList(fields(parseJson(text).results), "tests")) addTest(tests, readTest(entry));
  return { kind: "tests", tests };
};
export {
  read
};
