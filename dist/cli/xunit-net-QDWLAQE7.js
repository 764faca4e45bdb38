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
  withoutClass
} from "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/xunit-net.ts
var OUTCOMES = {
  Pass: "passed",
  Fail: "failed",
  Skip: "skipped",
  NotRun: "skipped"
};
var lastName = (path) => path.replace(/.*[\\/]/, "");
var read = (text) => {
  const tests = [];
  const assemblies = /* @__PURE__ */ new Map();
  let assembly = "";
  visitXml(text, {
    open(element, attributes, parent) {
      const { name = "", type = "" } = attributes;
      if (element === "assembly") assembly = detached(name);
      else if (element === "test") {
        const outcome = outcomeIn(OUTCOMES, attributes.result);
        const file = attributes["source-file"];
        const test = addTest(
          tests,
          newTest(detached(type), withoutClass(name, type), outcome, file && detached(file))
        );
        test.duration = fromSeconds(attributes.time);
        assemblies.set(test, assembly);
        if (attributes["source-line"]) test.line = Number(attributes["source-line"]);
      } else if (element === "error" && parent === "errors") {
        addTest(tests, asCrash(newTest(lastName(assembly), `${type} ${lastName(name)}`, "failed")));
      }
      return parent === "failure" ? failurePart(tests.at(-1), element) : void 0;
    }
  });
  return { kind: "tests", tests, assemblies };
};
export {
  read
};
