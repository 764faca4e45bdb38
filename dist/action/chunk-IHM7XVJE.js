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
var MAX_MESSAGE = 500;
var MAX_TRACE = 8192;
function newTest(suite, name, outcome, file) {
  const kept = detached(name.length > MAX_NAME ? name.slice(0, MAX_NAME) : name);
  return { suite, name: /[[\t\n\r]/.test(kept) ? tidied(kept) : kept.trim(), outcome, file };
}
function tidied(name) {
  return withoutColour(name).replace(/\r\n|[\t\n\r]/g, " ").trim();
}
function wholeSuite(suite, outcome, file) {
  return { suite, name: "", outcome, file, wholeSuite: true };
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
var LINE_NUMBER = /\.\w{1,7}:(?:line )?(\d+)/g;
var BEFORE_PATH = /^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/;
var baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
function describeFailure(test, message, trace = message) {
  const text = withoutColour(message.trim() || trace).replaceAll("\r\n", "\n").trim();
  const start = text.slice(0, MAX_MESSAGE).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/, "");
  if (start) test.message = detached(start.trimEnd());
  const frames = withoutColour(trace.slice(0, MAX_TRACE));
  for (const { 0: ending, 1: line, index } of frames.matchAll(LINE_NUMBER)) {
    const frame = frames.slice(frames.lastIndexOf("\n", index) + 1, index + ending.indexOf(":"));
    const path = frame.replace(BEFORE_PATH, "").trim();
    const own = test.file ? baseName(path) === baseName(test.file) : TEST_FILE.test(path.slice(-80));
    if (!own || path.includes("node_modules")) continue;
    if (path !== baseName(path)) test.file ??= detached(path);
    test.line = Number(line);
    return;
  }
}
function pythonError(account) {
  const errors = account.match(/^E {2,}.*/gm);
  return errors ? errors.map((line) => line.slice(1).trim()).join("\n") : account;
}
function withoutClass(name, className) {
  return name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name;
}

export {
  newTest,
  wholeSuite,
  addTest,
  groupedName,
  outcomeIn,
  isTestPath,
  describeFailure,
  pythonError,
  withoutClass
};
