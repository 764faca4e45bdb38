import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  failurePart
} from "./chunk-TYI3YTAC.js";
import {
  visitXml
} from "./chunk-3U24BYCI.js";
import {
  describeFailure,
  newTest,
  outcomeIn,
  wholeSuite,
  withoutClass
} from "./chunk-IHM7XVJE.js";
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
var read = (text) => {
  const results = [];
  const classes = /* @__PURE__ */ new Map();
  const run = wholeSuite("", "passed");
  let definition = "";
  let opened;
  visitXml(text, {
    open(name, attributes, parent) {
      if (name === "UnitTestResult") {
        if (parent === "InnerResults" && opened) results.pop();
        opened = newTest("", attributes.testName ?? "", outcomeIn(OUTCOMES, attributes.outcome ?? "Error"));
        checkTestCount(results.push({ test: opened, id: detached(attributes.testId ?? "") }));
      } else if (name === "UnitTest") definition = detached(attributes.id ?? "");
      else if (name === "TestMethod")
        classes.set(definition, detached((attributes.className ?? "").replace(/, [\w.]+, Version=.*/, "")));
      else if (name === "ResultSummary" && OUTCOMES[attributes.outcome ?? ""] === "failed")
        run.outcome = "failed";
      else if (name === "RunInfo" && attributes.outcome === "Error")
        return (account) => describeFailure(run, account, "");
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
  if (run.outcome === "failed" && run.message && !tests.some((test) => test.outcome === "failed"))
    tests.push(run);
  return { kind: "tests", tests };
};
export {
  read
};
