import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  failurePart
} from "./chunk-T324CTVW.js";
import {
  visitXml
} from "./chunk-KYMXWFKH.js";
import {
  describeFailure
} from "./chunk-UMF5U3RQ.js";
import {
  addTest,
  asCrash,
  fromSeconds,
  newTest,
  outcomeIn,
  wholeSuite,
  withoutClass
} from "./chunk-O25NM5AP.js";
import {
  checkTestCount
} from "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/trx.ts
var OUTCOMES = {
  Passed: "passed",
  PassedButRunAborted: "passed",
  Completed: "passed",
  Warning: "passed",
  Failed: "failed",
  Error: "failed",
  Timeout: "failed",
  Aborted: "failed",
  Disconnected: "failed",
  InProgress: "failed",
  NotExecuted: "skipped",
  NotRunnable: "skipped",
  Inconclusive: "skipped",
  Pending: "skipped"
};
var ECHO = /\[FAIL\]\s*$|^Exit code indicates failure: '2'/;
var CRASH = /abort|crash|unhandled|catastrophic|cleanup failure|exit code|could not|failed to/i;
function durationOf(written = "") {
  const [hours = NaN, minutes = NaN, seconds = NaN] = written.split(":").map(Number);
  return fromSeconds(hours * 3600 + minutes * 60 + seconds);
}
var read = (text) => {
  const results = [];
  const classes = /* @__PURE__ */ new Map();
  const storages = /* @__PURE__ */ new Map();
  const errors = [];
  let runFailed = false;
  let startedAt;
  let definition = "";
  let opened;
  visitXml(text, {
    open(name, attributes, parent) {
      if (name === "UnitTestResult") {
        if (parent === "InnerResults" && opened) results.pop();
        opened = newTest("", attributes.testName ?? "", outcomeIn(OUTCOMES, attributes.outcome ?? "Error"));
        opened.duration = durationOf(attributes.duration);
        checkTestCount(results.push({ test: opened, id: detached(attributes.testId ?? "") }));
      } else if (name === "UnitTest") {
        definition = detached(attributes.id ?? "");
        storages.set(definition, detached(attributes.storage ?? ""));
      } else if (name === "Times") startedAt = Date.parse(attributes.start ?? "") || void 0;
      else if (name === "TestMethod")
        classes.set(definition, detached((attributes.className ?? "").replace(/, [\w.]+, Version=.*/, "")));
      else if (name === "ResultSummary") runFailed = OUTCOMES[attributes.outcome ?? ""] === "failed";
      else if (name === "RunInfo" && attributes.outcome === "Error")
        return (account) => ECHO.test(account.trim()) || errors.push(account);
      return parent === "ErrorInfo" ? failurePart(opened, name) : void 0;
    },
    close(name) {
      if (name === "UnitTestResult") opened = void 0;
    }
  });
  const tests = results.map(({ test, id }) => {
    test.suite = classes.get(id) ?? "";
    test.name = withoutClass(test.name, test.suite);
    return test;
  });
  const explained = tests.some((test) => test.outcome === "failed");
  const crash = errors.find((error) => CRASH.test(error)) ?? (explained ? void 0 : errors[0]);
  if (runFailed && crash) describeFailure(addTest(tests, asCrash(wholeSuite("", "failed"))), crash, "");
  const assemblies = new Map(results.map(({ test, id }) => [test, storages.get(id) ?? ""]));
  return { kind: "tests", tests, assemblies, startedAt };
};
export {
  read
};
