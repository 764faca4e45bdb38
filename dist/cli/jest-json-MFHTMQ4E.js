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
  asCrash,
  groupedName,
  newTest,
  outcomeIn,
  wholeSuite
} from "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/jest-json.ts
var OUTCOMES = {
  passed: "passed",
  failed: "failed",
  error: "failed",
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
  test.duration = number(entry.duration);
  const line = number(fields(entry.location).line);
  if (line) test.line = line;
  if (test.outcome === "failed") describeFailure(test, failures[0] ?? "");
  return test;
}
var read = (text) => {
  const json = parseJson(text);
  const results = requiredList(json, "testResults");
  const failed = Number(json.numFailedTests) > 0;
  const pending = results.flatMap((result) => list(result.assertionResults)).filter((each) => fields(each).status === "pending");
  const vitestBailed = failed && pending.length > Number(json.numPendingTests);
  const jestBailed = failed && "wasInterrupted" in json && results.length < Number(json.numTotalTestSuites);
  const tests = [];
  for (const result of results) {
    const file = string(result.name);
    const isStandIn = (status) => status === "error" && result.status === "failed";
    const own = requiredList(result, "assertionResults").filter(({ status }) => !isStandIn(status) && !(vitestBailed && status === "pending")).map((entry) => addTest(tests, readTest(entry, file)));
    const [all = "", reason] = string(result.message).split(/.*Test suite failed to run.*/);
    if (result.status === "failed" && (reason !== void 0 || !own.some((test) => test.outcome === "failed"))) {
      const entry = addTest(tests, wholeSuite(file, "failed", file));
      describeFailure(
        own.length > 0 ? asCrash(entry) : entry,
        reason?.trim() || all || "It failed outside its tests."
      );
    } else if (own.length === 0 && result.status === "skipped")
      addTest(tests, wholeSuite(file, "skipped", file));
  }
  return {
    kind: "tests",
    tests,
    stoppedEarly: json.wasInterrupted === true || vitestBailed || jestBailed,
    runFailed: json.success === false
  };
};
export {
  read
};
