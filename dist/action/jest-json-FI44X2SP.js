import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addTest,
  describeFailure,
  groupedName,
  newTest,
  outcomeIn,
  wholeSuite
} from "./chunk-IHM7XVJE.js";
import {
  fields,
  list,
  number,
  parseJson,
  requiredList,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/jest-json.ts
var OUTCOMES = {
  passed: "passed",
  failed: "failed",
  pending: "skipped",
  skipped: "skipped",
  todo: "skipped",
  disabled: "skipped"
};
function readTest(entry, file) {
  const name = groupedName([...list(entry.ancestorTitles), entry.title ?? entry.fullName].map(string));
  const test = newTest(file, name, outcomeIn(OUTCOMES, string(entry.status)), file);
  const failures = list(entry.failureMessages).map(string);
  const attempts = number(entry.invocations) ?? (test.outcome === "passed" ? failures.length + 1 : 1);
  if (attempts > 1) test.retries = attempts - 1;
  const line = number(fields(entry.location).line);
  if (line) test.line = line;
  if (test.outcome === "failed") describeFailure(test, failures[0] ?? "");
  return test;
}
var read = (text) => {
  const json = parseJson(text);
  const tests = [];
  for (const result of requiredList(json, "testResults")) {
    const file = string(result.name);
    const own = requiredList(result, "assertionResults").map(
      (entry) => addTest(tests, readTest(entry, file))
    );
    if (result.status === "failed" && !own.some((test) => test.outcome === "failed")) {
      const message = string(result.message).replace(/.*Test suite failed to run.*/, "");
      describeFailure(addTest(tests, wholeSuite(file, "failed", file)), message || "A hook failed.");
    } else if (own.length === 0 && result.status === "skipped")
      addTest(tests, wholeSuite(file, "skipped", file));
  }
  return {
    kind: "tests",
    tests,
    stoppedEarly: json.wasInterrupted === true,
    runFailed: json.success === false
  };
};
export {
  read
};
