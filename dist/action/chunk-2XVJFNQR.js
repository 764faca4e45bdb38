import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checkSize,
  cutOff,
  withoutColour
} from "./chunk-3I74BHZ4.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/reports/formats.ts
var FORMATS = [
  { name: "go-json", kind: "tests", syntax: "lines", sign: /^\{(?="(?:Time|Action|ImportPath|Package)").*"Action": ?"/m, load: () => import("./go-json-JLQ3WI3K.js") },
  { name: "jest-json", kind: "tests", syntax: "json", sign: /"(?:num(?:Failed|Total)Test(?:Suite)?s|assertionResults)"\s*:/, load: () => import("./jest-json-D6L3RDKL.js") },
  { name: "pytest-json", kind: "tests", syntax: "json", sign: /^(?![^]*"\$report_type")[^]*"nodeid"\s*:|"exitcode"\s*:\s*\d+,\s*"(?:root|summary)"/, load: () => import("./pytest-json-VVBRGTX2.js") },
  { name: "mocha-json", kind: "tests", syntax: "json", sign: /"stats"\s*:\s*\{[^{}]*"passes"[^{}]*\},\s*"tests"|"currentRetry"\s*:/, load: () => import("./mocha-json-LEWT6A7T.js") },
  { name: "nunit3", kind: "tests", syntax: "xml", sign: /^<test-run[\s>/]|^<test-suite\s[^>]*fullname=/, load: () => import("./nunit3-7XN6QERE.js") },
  { name: "xunit-net", kind: "tests", syntax: "xml", sign: /^<assemblies[\s>/]|^<assembly\s[^>]*test-framework=/, load: () => import("./xunit-net-YIOESPLD.js") },
  { name: "trx", kind: "tests", syntax: "xml", sign: /^<TestRun[\s>/]/, load: () => import("./trx-3T4QQXIF.js") },
  { name: "junit", kind: "tests", syntax: "xml", sign: /^<testsuites?[\s>/]/, load: () => import("./junit-G6YII3AB.js") },
  { name: "ctrf", kind: "tests", syntax: "json", sign: /"reportFormat"\s*:\s*"CTRF"|"results"\s*:\s*\{\s*"(?:tool|summary|tests)"\s*:/, load: () => import("./ctrf-EEMKORLS.js") },
  { name: "coverage-py", kind: "coverage", syntax: "json", sign: /"(?:executed_lines|num_statements|percent_covered)"\s*:/, load: () => import("./coverage-py-SEJOZMAX.js") },
  { name: "go-cover", kind: "coverage", syntax: "lines", sign: /^mode: (?:set|count|atomic)\b/, load: () => import("./go-cover-BSLZ6536.js") },
  { name: "istanbul-final", kind: "coverage", syntax: "json", sign: /"statementMap"\s*:/, load: () => import("./istanbul-final-PXINRD6S.js") },
  { name: "simplecov", kind: "coverage", syntax: "json", sign: /"simplecov_version"|"coverage"\s*:\s*\{\s*"[^"]+"\s*:\s*(?:\{\s*"lines"\s*:\s*)?\[/, load: () => import("./simplecov-IRINCS2A.js") },
  { name: "jacoco", kind: "coverage", syntax: "xml", sign: /^<report\s[^>]*(?:\/>|>\s*<(?:sessioninfo|group|package|counter|\/report)\b)/, load: () => import("./jacoco-WYKG2CH3.js") },
  { name: "lcov", kind: "coverage", syntax: "lines", sign: /^(?:#.*\s+)*(?:TN|SF):/, load: () => import("./lcov-6AJBX5SS.js") },
  { name: "cobertura", kind: "coverage", syntax: "xml", sign: /^<coverage\s[^>]*(?:line-rate|lines-valid)\s*=|^<coverage\b[^>]*>\s*<(?:sources|packages)\b/, load: () => import("./cobertura-RM5QATHB.js") },
  { name: "clover", kind: "coverage", syntax: "xml", sign: /^<coverage\s[^>]*(?:generated|clover)\s*=|^<coverage\b[^>]*>\s*<project\b/, load: () => import("./clover-7GEYJIT5.js") },
  { name: "istanbul-summary", kind: "coverage", syntax: "json", sign: /"lines"\s*:\s*\{(?=[^{}]*"covered")[^{}]*"pct"/, load: () => import("./istanbul-summary-KDQDANW4.js") },
  { name: "tap", kind: "tests", syntax: "lines", sign: /^(?:TAP version \d+\s*$|1\.\.\d+\s*(?:#|$)|(?:not )?ok(?: \d+(?: |\r?$)| - |\r?$))/m, load: () => import("./tap-Q4CTUNEY.js") }
];
var XML_PROLOG = /^(?:\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>)*/;
function withoutProlog(text) {
  return text.startsWith("<") ? text.replace(XML_PROLOG, "") : text;
}
function formatOf(head) {
  const text = head.trimStart();
  const xml = text.startsWith("<");
  const body = withoutProlog(text);
  return FORMATS.find(
    ({ syntax, sign }) => syntax === "xml" === xml && (syntax !== "json" || text.startsWith("{")) && sign.test(body)
  );
}

// src/reports/parse.ts
var HEAD_LENGTH = 1 << 16;
function openReport(pieces) {
  let start = "";
  for (let next; start.length < HEAD_LENGTH && !(next = pieces.next()).done; ) start += next.value;
  function* text() {
    yield start;
    for (let next; !(next = pieces.next()).done; ) yield next.value;
  }
  const head = withoutColour(start.slice(0, HEAD_LENGTH));
  return { head, format: formatOf(head), text: text() };
}
function endsTooSoon(head) {
  const text = head.trim();
  if (head.length >= HEAD_LENGTH / 2) return false;
  if (text.startsWith("{")) return text.split("{").length > text.split("}").length;
  return text.startsWith("<") && !/<\/[^<>]+>$|\/>$|-->$/.test(text);
}
function whyUnknown(head) {
  if (!head.trim())
    return new Refusal("it is empty. The tool that writes it may have crashed; run it again.");
  if (endsTooSoon(head)) return cutOff("it ends before its format shows");
  return new Refusal(
    "it is not a test or coverage report in a known format. See docs/formats.md for the flag that writes one."
  );
}
async function parseReport(pieces, bytes = 0) {
  try {
    const { head, format, text } = openReport(pieces);
    checkSize(bytes, format ? format.syntax === "json" : head.trimStart().startsWith("{"));
    if (!format) throw whyUnknown(head);
    const { read } = await format.load();
    return { format, report: read(text) };
  } finally {
    pieces.return?.();
  }
}

export {
  FORMATS,
  withoutProlog,
  openReport,
  endsTooSoon,
  parseReport
};
