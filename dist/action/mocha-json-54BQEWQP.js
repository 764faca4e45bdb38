import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  fields,
  number,
  parseJson,
  requiredList,
  string
} from "./chunk-2P4K5XW5.js";
import {
  describeFailure,
  valuesOf
} from "./chunk-UMF5U3RQ.js";
import {
  addTest,
  asCrash,
  newTest
} from "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/tests/mocha-json.ts
var LISTS = { passes: "passed", failures: "failed", pending: "skipped" };
function readTest(entry, outcome) {
  const file = string(entry.file);
  const test = newTest(file, string(entry.fullTitle), outcome, file || void 0);
  const retries = number(entry.currentRetry);
  if (retries) test.retries = retries;
  const error = fields(entry.err);
  test.duration = number(entry.duration);
  if (outcome !== "failed") return test;
  describeFailure(test, string(error.message), string(error.stack));
  Object.assign(test, valuesOf(error.expected, error.actual));
  return test;
}
var read = (text) => {
  const json = parseJson(text);
  const waiting = /* @__PURE__ */ new Map();
  for (const [key, outcome] of Object.entries(LISTS)) {
    for (const entry of requiredList(json, key)) {
      const id = JSON.stringify(entry);
      const alike = waiting.get(id) ?? [];
      alike.push(readTest(entry, outcome));
      waiting.set(id, alike);
    }
  }
  const tests = [];
  for (const entry of requiredList(json, "tests")) {
    const test = waiting.get(JSON.stringify(entry))?.shift();
    if (test) addTest(tests, test);
  }
  for (const hook of [...waiting.values()].flat())
    addTest(tests, hook.outcome === "failed" ? asCrash(hook) : hook);
  return { kind: "tests", tests };
};
export {
  read
};
