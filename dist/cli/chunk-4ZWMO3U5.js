import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/reports/formats.ts
var FORMATS = [
  { name: "go-json", kind: "tests", syntax: "lines", sign: /^\{(?="(?:Time|Action|ImportPath|Package)").*"Action": ?"/m, load: () => import("./go-json-TXXNEY6P.js") },
  { name: "jest-json", kind: "tests", syntax: "json", sign: /"(?:num(?:Failed|Total)Test(?:Suite)?s|assertionResults)"\s*:/, load: () => import("./jest-json-MFHTMQ4E.js") },
  { name: "pytest-json", kind: "tests", syntax: "json", sign: /^(?![^]*"\$report_type")[^]*"nodeid"\s*:|"exitcode"\s*:\s*\d+,\s*"(?:root|summary)"/, load: () => import("./pytest-json-2AXCZ6FA.js") },
  { name: "mocha-json", kind: "tests", syntax: "json", sign: /"stats"\s*:\s*\{[^{}]*"passes"[^{}]*\},\s*"tests"|"currentRetry"\s*:/, load: () => import("./mocha-json-54BQEWQP.js") },
  { name: "nunit3", kind: "tests", syntax: "xml", sign: /^<test-run[\s>/]|^<test-suite\s[^>]*fullname=/, load: () => import("./nunit3-NBKPP2SO.js") },
  { name: "xunit-net", kind: "tests", syntax: "xml", sign: /^<assemblies[\s>/]|^<assembly\s[^>]*test-framework=/, load: () => import("./xunit-net-QDWLAQE7.js") },
  { name: "trx", kind: "tests", syntax: "xml", sign: /^<TestRun[\s>/]/, load: () => import("./trx-J56K3HIM.js") },
  { name: "junit", kind: "tests", syntax: "xml", sign: /^<testsuites?[\s>/]/, load: () => import("./junit-LD65OCFG.js") },
  { name: "ctrf", kind: "tests", syntax: "json", sign: /"reportFormat"\s*:\s*"CTRF"|"results"\s*:\s*\{\s*"(?:tool|summary|tests)"\s*:/, load: () => import("./ctrf-XOK6UESK.js") },
  { name: "coverage-py", kind: "coverage", syntax: "json", sign: /"(?:executed_lines|num_statements|percent_covered)"\s*:/, load: () => import("./coverage-py-7GLSENZ6.js") },
  { name: "go-cover", kind: "coverage", syntax: "lines", sign: /^mode: (?:set|count|atomic)\b/, load: () => import("./go-cover-ARMUK2GJ.js") },
  { name: "istanbul-final", kind: "coverage", syntax: "json", sign: /"statementMap"\s*:/, load: () => import("./istanbul-final-YTWKVMVM.js") },
  { name: "simplecov", kind: "coverage", syntax: "json", sign: /"simplecov_version"|"coverage"\s*:\s*\{\s*"[^"]+"\s*:\s*(?:\{\s*"lines"\s*:\s*)?\[/, load: () => import("./simplecov-DW3WBCOR.js") },
  { name: "jacoco", kind: "coverage", syntax: "xml", sign: /^<report\s[^>]*(?:\/>|>\s*<(?:sessioninfo|group|package|counter|\/report)\b)/, load: () => import("./jacoco-2FVHDQRR.js") },
  { name: "lcov", kind: "coverage", syntax: "lines", sign: /^(?:#.*\s+)*(?:TN|SF):/, load: () => import("./lcov-FCHJXJ5L.js") },
  { name: "cobertura", kind: "coverage", syntax: "xml", sign: /^<coverage\s[^>]*(?:line-rate|lines-valid)\s*=|^<coverage\b[^>]*>\s*<(?:sources|packages)\b/, load: () => import("./cobertura-FZP43B3X.js") },
  { name: "clover", kind: "coverage", syntax: "xml", sign: /^<coverage\s[^>]*(?:generated|clover)\s*=|^<coverage\b[^>]*>\s*<project\b/, load: () => import("./clover-KW37JYE3.js") },
  { name: "istanbul-summary", kind: "coverage", syntax: "json", sign: /"lines"\s*:\s*\{(?=[^{}]*"covered")[^{}]*"pct"/, load: () => import("./istanbul-summary-WIW4OU6D.js") },
  { name: "tap", kind: "tests", syntax: "lines", sign: /^(?:TAP version \d+\s*$|1\.\.\d+\s*(?:#|$)|(?:not )?ok(?: \d+(?: |\r?$)| - |\r?$))/m, load: () => import("./tap-AWKGSC6Q.js") }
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

export {
  FORMATS,
  withoutProlog,
  formatOf
};
