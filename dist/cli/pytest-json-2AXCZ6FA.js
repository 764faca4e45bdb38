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
  describeFailure,
  pythonError
} from "./chunk-UMF5U3RQ.js";
import {
  addTest,
  asCrash,
  fromSeconds,
  newTest,
  outcomeIn,
  wholeSuite
} from "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/pytest-json.ts
var OUTCOMES = {
  passed: "passed",
  xpassed: "passed",
  failed: "failed",
  error: "failed",
  skipped: "skipped",
  xfailed: "skipped"
};
var TESTS_FAILED = 1;
var INTERRUPTED = 2;
var INTERNAL_ERROR = 3;
function fromNodeId(nodeId, outcome) {
  const [file = "", ...names] = nodeId.split("::");
  return names.length > 0 ? newTest(file, names.join("::"), outcome, file) : wholeSuite(file, outcome, file);
}
function readTest(entry) {
  const stages = [entry.setup, entry.call, entry.teardown].map(fields);
  const failed = stages.find((stage) => stage.outcome === "failed");
  const word = string(entry.outcome);
  const byStages = !Object.hasOwn(OUTCOMES, word) && (failed ?? stages[1]?.outcome ?? stages[0]?.outcome);
  const last = failed ? "failed" : string(byStages);
  const test = fromNodeId(string(entry.nodeid), outcomeIn(OUTCOMES, byStages ? last : word));
  if (word === "rerun") test.retries = 1;
  test.duration = fromSeconds(stages[1]?.duration);
  const line = number(entry.lineno);
  if (line !== void 0) test.line = line + 1;
  if (test.outcome === "failed")
    describeFailure(test, string(fields(failed?.crash).message), string(failed?.longrepr));
  return test;
}
var read = (text) => {
  const json = parseJson(text);
  if (!json.tests && json.summary)
    throw new Refusal("it has only a summary. Run pytest without --json-report-summary.");
  const tests = [];
  for (const { nodeid, outcome, longrepr } of list(json.collectors).map(fields)) {
    if (outcome !== "failed" && outcome !== "skipped") continue;
    const test = addTest(tests, fromNodeId(string(nodeid), outcome));
    if (outcome === "failed") describeFailure(test, pythonError(string(longrepr)), string(longrepr));
  }
  for (const entry of requiredList(json, "tests")) addTest(tests, readTest(entry));
  if (json.exitcode === INTERNAL_ERROR)
    addTest(tests, asCrash(wholeSuite("", "failed"))).message = "pytest ended with an internal error.";
  const { collected, deselected = 0, total } = fields(json.summary);
  const stoppedEarly = json.exitcode === INTERRUPTED || json.exitcode === TESTS_FAILED && Number(total) < Number(collected) - Number(deselected);
  return {
    kind: "tests",
    tests,
    stoppedEarly,
    runFailed: json.exitcode === TESTS_FAILED,
    root: string(json.root) || void 0
  };
};
export {
  read
};
