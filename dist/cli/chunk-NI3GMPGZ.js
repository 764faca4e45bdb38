import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/reports/limits.ts
var MAX_BYTES = 4e9;
var MAX_JSON_BYTES = 4e8;
var MAX_DEPTH = 200;
var MAX_TESTS = 5e6;
var MAX_FINDINGS = 2e6;
function checkSize(bytes, json) {
  if (json && bytes > MAX_JSON_BYTES)
    throw new Refusal("it is over 400 MB, the limit for a JSON report. Use JUnit XML or LCOV instead.");
  if (bytes > MAX_BYTES)
    throw new Refusal("it is over 4 GB, the limit for a report. Leave the output of tests out of it.");
}
function checkDepth(depth) {
  if (depth > MAX_DEPTH) throw new Refusal("it nests more than 200 levels deep, which is the limit.");
}
function checkTestCount(count) {
  if (count > MAX_TESTS)
    throw new Refusal(
      "there are more than 5 million tests, the limit. Split them into series with a name each."
    );
}
function checkFindingCount(count) {
  if (count > MAX_FINDINGS)
    throw new Refusal("it has more than 2 million findings, the limit. Leave generated code out of it.");
}
function cutOff(sign) {
  return new Refusal(`it is truncated (${sign}). Let the tool that writes it finish, or run it again.`);
}

export {
  checkSize,
  checkDepth,
  checkTestCount,
  checkFindingCount,
  cutOff
};
