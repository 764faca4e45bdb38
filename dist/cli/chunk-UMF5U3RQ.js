import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  TEST_FILE
} from "./chunk-O25NM5AP.js";
import {
  detached,
  withoutColour
} from "./chunk-RDE2OPFE.js";

// src/reports/tests/values.ts
var MAX_VALUE = 200;
var WORDINGS = [
  // Jest, xUnit.net, NUnit, RSpec, testify and GoogleTest's matchers.
  /^\s*expected(?: [a-z]+)? *: +(?<expected>.+)\n\s*(?:received(?: [a-z]+)?|actual|but was|got) *: +(?<actual>.+)/im,
  // pytest.approx, and Rust.
  /^\s*Obtained: (?<actual>.+)\n\s*Expected: (?<expected>.+)/m,
  /^\s*left: (?<actual>.+)\n\s*right: (?<expected>.+)/m,
  // JUnit and MSTest.
  /expected: ?<(?<expected>.*?)>(?: but was|\. Actual): ?<(?<actual>.*)>/i,
  // Chai and Vitest. What they cut short is better read from a diff.
  /^(?:\w*Error: )?expected (?<actual>[^…\n]+?) to (?:be close to|be|(?:deeply |strictly )?equal) (?<expected>[^…\n]+?)(?: \/\/ .*|, received .*)?$/m,
  // Node and unittest.
  /^(?:AssertionError: (?:\w+s differ: )?|Expected values to be strictly equal:\s+)(?!assert )(?<actual>.+?) !==? (?<expected>.+)$/m,
  // PHPUnit.
  /^Failed asserting that (?<actual>.+?) (?:is identical to|matches expected) (?<expected>.+)\.$/m,
  // Go, by convention.
  /(?:\bgot:?| =) (?<actual>.+?)[,;]? +(?:want(?:ed)?|expected):? (?<expected>.+)/,
  /\b(?:want(?:ed)?|expected):? (?<expected>.+?)[,;]? +(?:but )?got:? (?<actual>.+)/i
];
var PYTEST = /^(?:AssertionError: )?assert ((?:'[^'\n]*'|"[^"\n]*"|[^'"\n])+?) (?:==|is(?! not)) (.+)$/m;
var DIFF_LEGEND = /^\s*(?:- Expected.*\n\s*\+ Received.*|\+ actual - expected)$/m;
function valuesIn(message, trace) {
  const found = worded(message) ?? fromPytest(message) ?? fromDiff(message) ?? fromDiff(trace);
  return found && valuesOf(found.expected, found.actual);
}
function valuesOf(expected, actual) {
  if (expected === void 0 || actual === void 0) return void 0;
  const shown = (value) => {
    const text = (typeof value === "string" ? value : JSON.stringify(value)).trim();
    return text.length > MAX_VALUE ? `${text.slice(0, MAX_VALUE).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
  };
  return { expected: detached(shown(expected)), actual: detached(shown(actual)) };
}
function worded(message) {
  for (const wording of WORDINGS) {
    const { expected, actual } = wording.exec(message)?.groups ?? {};
    if (expected && actual) return { expected, actual };
  }
  return void 0;
}
function fromPytest(message) {
  const [, left, right] = PYTEST.exec(message) ?? [];
  if (!left || !right) return void 0;
  const flipped = message.includes(`where ${right} = `) && !message.includes(`where ${left} = `);
  return flipped ? { expected: left, actual: right } : { expected: right, actual: left };
}
function fromDiff(text) {
  const legend = DIFF_LEGEND.exec(text);
  if (!legend) return void 0;
  const [diff = ""] = text.slice(legend.index + legend[0].length).split(/\n\s*(?:at |❯ |\] \{)/, 1);
  const side = (sign) => diff.split("\n").flatMap((line) => line.startsWith(sign) ? line.slice(1).trim() : []).join(" ").replace(/,$/, "");
  const [expected, actual] = [side("- "), side("+ ")];
  return expected || actual ? { expected: expected || "(nothing)", actual: actual || "(nothing)" } : void 0;
}

// src/reports/tests/failure.ts
var MAX_MESSAGE = 500;
var MAX_SEARCHED = 2e3;
var MAX_TRACE = 8192;
var LINE_NUMBER = /\.\w{1,7}:(?:line )?(\d+)/g;
var BEFORE_PATH = /^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/;
var FOREIGN = /node_modules|-packages[\\/]|^node:|^<|[\\/]lib[\\/]python\d|[\\/](?:runtime|testing)[\\/]\w+\.go$/;
var PYTHON_END = /(?:^|\n)([^\n:]+\.py):(\d+): \w+$/;
var RUST_PANIC = /^thread .* panicked at (.+\.rs):(\d+):\d+:\n([^]*?)(?=\nstack backtrace:|\nnote: |$(?![^]))/m;
var baseName = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
var plain = (text) => withoutColour(text).replaceAll("\r\n", "\n").trim();
function describeFailure(test, message, trace = message) {
  const frames = plain(trace.slice(0, MAX_TRACE));
  const [, panickedIn, panickedAt, reason] = RUST_PANIC.exec(frames) ?? [];
  const text = reason ?? plain((message.trim() || trace).slice(0, MAX_TRACE));
  const start = text.slice(0, MAX_MESSAGE).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/, "");
  if (start) test.message = detached(start.trimEnd());
  Object.assign(test, valuesIn(text.slice(0, MAX_SEARCHED), frames));
  if (panickedIn) test.source = { file: detached(panickedIn), line: Number(panickedAt) };
  else locate(test, frames);
  const [, file, line] = PYTHON_END.exec(plain(trace.slice(-300))) ?? [];
  if (file)
    test.source = isOwn(test, file) || FOREIGN.test(file) ? void 0 : { file: detached(file), line: Number(line) };
}
function isOwn({ file }, path) {
  return file ? baseName(path) === baseName(file) : TEST_FILE.test(path.slice(-80));
}
function locate(test, frames) {
  for (const { 0: ending, 1: line, index } of frames.matchAll(LINE_NUMBER)) {
    const frame = frames.slice(frames.lastIndexOf("\n", index) + 1, index + ending.indexOf(":"));
    const path = frame.replace(BEFORE_PATH, "").trim();
    if (FOREIGN.test(path)) continue;
    const isBare = path === baseName(path);
    if (isOwn(test, path)) {
      if (!isBare) test.file ??= detached(path);
      test.line = Number(line);
      return;
    }
    if (!isBare) test.source ??= { file: detached(path), line: Number(line) };
  }
}
function pythonError(account) {
  const errors = account.match(/^E {2,}.*/gm);
  return errors ? errors.map((line) => line.slice(1).trim()).join("\n") : account;
}

export {
  valuesOf,
  describeFailure,
  pythonError
};
