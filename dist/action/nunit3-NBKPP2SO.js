import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  failurePart
} from "./chunk-T324CTVW.js";
import {
  visitXml
} from "./chunk-KYMXWFKH.js";
import "./chunk-UMF5U3RQ.js";
import {
  addTest,
  asCrash,
  fromSeconds,
  newTest,
  outcomeIn,
  wholeSuite
} from "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/nunit3.ts
var OUTCOMES = {
  Passed: "passed",
  Warning: "passed",
  Failed: "failed",
  Skipped: "skipped",
  Inconclusive: "skipped"
};
var read = (text) => {
  const tests = [];
  const suites = [];
  const assemblies = /* @__PURE__ */ new Map();
  let assembly = "";
  let failures = 0;
  let current;
  visitXml(text, {
    open(name, attributes, parent) {
      if (name === "test-suite") {
        const title = attributes.classname ?? (attributes.type === "Assembly" ? attributes.name : attributes.fullname);
        current = wholeSuite(detached(title ?? ""), attributes.result === "Failed" ? "failed" : "passed");
        if (attributes.type === "Assembly") assembly = detached(attributes.fullname ?? "");
        if (attributes.site === "TearDown") asCrash(current);
        suites.push({ own: current, failuresBefore: failures });
      } else if (name === "test-case") {
        const { name: title = "", fullname = "", classname = suites.at(-1)?.own.suite ?? "" } = attributes;
        const fixture = fullname.endsWith(`.${title}`) ? fullname.slice(0, -title.length - 1) : classname;
        current = addTest(tests, newTest(detached(fixture), title, outcomeIn(OUTCOMES, attributes.result)));
        current.duration = fromSeconds(attributes.duration);
        assemblies.set(current, assembly);
        if (current.outcome === "failed") failures++;
      }
      return parent === "failure" || parent === "reason" ? failurePart(current, name) : void 0;
    },
    close(name) {
      if (name === "test-case") current = suites.at(-1)?.own;
      const suite = name === "test-suite" ? suites.pop() : void 0;
      if (suite?.own.outcome !== "failed" || suite.failuresBefore < failures && !suite.own.crash) return;
      addTest(tests, suite.own);
      failures++;
    }
  });
  return { kind: "tests", tests, assemblies };
};
export {
  read
};
