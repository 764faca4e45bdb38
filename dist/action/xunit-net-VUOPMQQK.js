import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  failurePart
} from "./chunk-TYI3YTAC.js";
import {
  visitXml
} from "./chunk-3U24BYCI.js";
import {
  addTest,
  newTest,
  outcomeIn,
  withoutClass
} from "./chunk-IHM7XVJE.js";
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
var read = (text) => {
  const tests = [];
  let assembly = "";
  visitXml(text, {
    open(element, attributes, parent) {
      const { name = "", type = "" } = attributes;
      if (element === "assembly") assembly = detached(name.replace(/.*[\\/]/, ""));
      else if (element === "test") {
        const outcome = outcomeIn(OUTCOMES, attributes.result);
        const file = attributes["source-file"];
        const test = addTest(
          tests,
          newTest(detached(type), withoutClass(name, type), outcome, file && detached(file))
        );
        if (attributes["source-line"]) test.line = Number(attributes["source-line"]);
      } else if (element === "error" && parent === "errors") {
        addTest(tests, newTest(assembly, `${type} ${name.replace(/.*[\\/]/, "")}`, "failed"));
      }
      return parent === "failure" ? failurePart(tests.at(-1), element) : void 0;
    }
  });
  return { kind: "tests", tests };
};
export {
  read
};
