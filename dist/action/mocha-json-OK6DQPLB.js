import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addTest,
  describeFailure,
  newTest
} from "./chunk-IHM7XVJE.js";
import {
  fields,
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

// src/reports/tests/mocha-json.ts
var LISTS = { passes: "passed", failures: "failed", pending: "skipped" };
function readTest(entry, outcome) {
  const file = string(entry.file);
  const test = newTest(file, string(entry.fullTitle), outcome, file || void 0);
  const retries = number(entry.currentRetry);
  if (retries) test.retries = retries;
  const error = fields(entry.err);
  if (outcome === "failed") describeFailure(test, string(error.message), string(error.stack));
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
  for (const hook of [...waiting.values()].flat()) addTest(tests, hook);
  return { kind: "tests", tests };
};
export {
  read
};
