import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checkTestCount
} from "./chunk-NI3GMPGZ.js";
import {
  detached,
  withoutColour
} from "./chunk-RDE2OPFE.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/reports/tests/case.ts
var MAX_NAME = 4096;
function newTest(suite, name, outcome, file) {
  const kept = detached(name.length > MAX_NAME ? name.slice(0, MAX_NAME) : name);
  return {
    suite,
    name: /[[\t\n\r]/.test(kept) ? tidied(kept) : kept.trim(),
    outcome,
    file,
    duration: void 0
  };
}
function tidied(name) {
  return withoutColour(name).replace(/\r\n|[\t\n\r]/g, " ").trim();
}
function wholeSuite(suite, outcome, file) {
  return { suite, name: "", outcome, file, wholeSuite: true };
}
function asCrash(entry) {
  return Object.assign(entry, { wholeSuite: true, crash: true });
}
function replaceAttempt(earlier, later) {
  const cleared = {
    message: void 0,
    line: void 0,
    expected: void 0,
    actual: void 0,
    source: void 0
  };
  Object.assign(earlier, cleared, later, { retries: (earlier.retries ?? 0) + 1 });
}
function fromSeconds(written) {
  let seconds = written === "" || written === null ? NaN : Number(written);
  if (Number.isNaN(seconds) && typeof written === "string" && written)
    seconds = Number(written.replace(",", written.includes(".") ? "" : "."));
  return seconds >= 0 && seconds < Infinity ? Math.round(seconds * 1e3) : void 0;
}
function addTest(tests, test) {
  checkTestCount(tests.push(test));
  return test;
}
function groupedName(parts) {
  return parts.filter(Boolean).join(" > ");
}
function outcomeIn(words, word = "") {
  const outcome = Object.hasOwn(words, word) ? words[word] : void 0;
  if (outcome) return outcome;
  throw new Refusal(
    `a test has the outcome "${word.slice(0, 40)}", not one of ${Object.keys(words).join(", ")}.`
  );
}
var SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|lua|exs|dart|sh|bats|feature|t)$/;
var TEST_FILE = /[._-](?:test|spec|cy)\.\w+$|(?:^|[\\/])test[_-][^\\/]*$|Tests?\.\w+$|\.(?:bats|feature|t)$/;
function isTestPath(name) {
  if (!SOURCE.test(name)) return false;
  return TEST_FILE.test(name) || /^(?:[A-Za-z]:|[\w.@-]*)[\\/]/.test(name);
}
function withoutClass(name, className) {
  return name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}

export {
  newTest,
  wholeSuite,
  asCrash,
  replaceAttempt,
  fromSeconds,
  addTest,
  groupedName,
  outcomeIn,
  TEST_FILE,
  isTestPath,
  withoutClass
};
