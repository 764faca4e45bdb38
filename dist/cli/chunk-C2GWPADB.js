import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  withoutColour
} from "./chunk-RDE2OPFE.js";
import {
  checkSize,
  cutOff
} from "./chunk-PHUJAKVI.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";

// src/reports/paths/origin.ts
import { posix } from "node:path";
var MANIFEST = /^(?:package\.json|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Cargo\.toml|composer\.json|Gemfile|.+\.[cf]sproj)$/;
var WORKSPACE_MEMBER = /(?:^|\/)(?:packages|apps|libs|services|crates|modules)\/(?:@[^/]+\/)?[^/@][^/]*$/;
function withSlashes(path) {
  return path.replaceAll("\\", "/");
}
function isAbsolute(path) {
  return /^(?:[A-Za-z]:)?\//.test(path);
}
function joined(folder, path) {
  if (!folder) return path;
  return path.startsWith(".") || !path ? posix.join(folder, path).replace(/^\.$/, "") : `${folder}/${path}`;
}
function within(root, path) {
  const prefix = root.endsWith("/") ? root : `${root}/`;
  const start = `${path}/`.slice(0, prefix.length);
  const same = prefix.startsWith("/") ? start === prefix : start.toLowerCase() === prefix.toLowerCase();
  return same ? path.slice(prefix.length) : void 0;
}
function upFrom(folder) {
  const names = folder ? folder.split("/") : [];
  return names.map((_, index) => names.slice(0, names.length - index).join("/"));
}
function originOf(report, cwd, tree) {
  const root = withSlashes(tree.root);
  const ranIn = within(root, withSlashes(cwd)) ?? "";
  const reportFolder = posix.dirname(withSlashes(report));
  const folder = within(root, reportFolder);
  const around = upFrom(folder);
  const below = around.filter((each) => !ranIn || each.startsWith(`${ranIn}/`));
  const isPackage = (each) => WORKSPACE_MEMBER.test(each) || [...tree.namesIn(each)].some((name) => MANIFEST.test(name));
  return {
    tree,
    bases: [.../* @__PURE__ */ new Set([...below, ...upFrom(ranIn), "", ...around])],
    home: below.find(isPackage) ?? ranIn,
    hint: folder ?? reportFolder
  };
}

// src/reports/formats.ts
var FORMATS = [
  { name: "go-json", kind: "tests", syntax: "lines", sign: /^\{(?="(?:Time|Action|ImportPath|Package)").*"Action": ?"/m, load: () => import("./go-json-5WSMFADM.js") },
  { name: "jest-json", kind: "tests", syntax: "json", sign: /"(?:num(?:Failed|Total)Test(?:Suite)?s|assertionResults)"\s*:/, load: () => import("./jest-json-LMUPS7AE.js") },
  { name: "pytest-json", kind: "tests", syntax: "json", sign: /^(?![^]*"\$report_type")[^]*"nodeid"\s*:|"exitcode"\s*:\s*\d+,\s*"(?:root|summary)"/, load: () => import("./pytest-json-4GX5KG7A.js") },
  { name: "mocha-json", kind: "tests", syntax: "json", sign: /"stats"\s*:\s*\{[^{}]*"passes"[^{}]*\},\s*"tests"|"currentRetry"\s*:/, load: () => import("./mocha-json-MLVRGC63.js") },
  { name: "nunit3", kind: "tests", syntax: "xml", sign: /^<test-run[\s>/]|^<test-suite\s[^>]*fullname=/, load: () => import("./nunit3-SE2FX4M4.js") },
  { name: "xunit-net", kind: "tests", syntax: "xml", sign: /^<assemblies[\s>/]|^<assembly\s[^>]*test-framework=/, load: () => import("./xunit-net-YI6EL2BK.js") },
  { name: "trx", kind: "tests", syntax: "xml", sign: /^<TestRun[\s>/]/, load: () => import("./trx-L5HWFQWD.js") },
  { name: "junit", kind: "tests", syntax: "xml", sign: /^<testsuites?[\s>/]/, load: () => import("./junit-WRB7ZCE2.js") },
  { name: "ctrf", kind: "tests", syntax: "json", sign: /"reportFormat"\s*:\s*"CTRF"|"results"\s*:\s*\{\s*"(?:tool|summary|tests)"\s*:/, load: () => import("./ctrf-WHTQQJ6X.js") },
  { name: "coverage-py", kind: "coverage", syntax: "json", sign: /"(?:executed_lines|num_statements|percent_covered)"\s*:/, load: () => import("./coverage-py-4O3DG45B.js") },
  { name: "go-cover", kind: "coverage", syntax: "lines", sign: /^mode: (?:set|count|atomic)\b/, load: () => import("./go-cover-I43X4HXA.js") },
  { name: "istanbul-final", kind: "coverage", syntax: "json", sign: /"statementMap"\s*:/, load: () => import("./istanbul-final-5NGLHSR3.js") },
  { name: "simplecov", kind: "coverage", syntax: "json", sign: /"simplecov_version"|"coverage"\s*:\s*\{\s*"[^"]+"\s*:\s*(?:\{\s*"lines"\s*:\s*)?\[/, load: () => import("./simplecov-6WDIEGRI.js") },
  { name: "jacoco", kind: "coverage", syntax: "xml", sign: /^<report\s[^>]*(?:\/>|>\s*<(?:sessioninfo|group|package|counter|\/report)\b)/, load: () => import("./jacoco-JFRHDX7C.js") },
  { name: "lcov", kind: "coverage", syntax: "lines", sign: /^(?:#.*\s+)*(?:TN|SF):/, load: () => import("./lcov-MZMUDZKF.js") },
  { name: "cobertura", kind: "coverage", syntax: "xml", sign: /^<coverage\s[^>]*(?:line-rate|lines-valid)\s*=|^<coverage\b[^>]*>\s*<(?:sources|packages)\b/, load: () => import("./cobertura-LDK7GIK4.js") },
  { name: "clover", kind: "coverage", syntax: "xml", sign: /^<coverage\s[^>]*(?:generated|clover)\s*=|^<coverage\b[^>]*>\s*<project\b/, load: () => import("./clover-S2BOA2KC.js") },
  { name: "istanbul-summary", kind: "coverage", syntax: "json", sign: /"lines"\s*:\s*\{(?=[^{}]*"covered")[^{}]*"pct"/, load: () => import("./istanbul-summary-UZ3BOF6X.js") },
  { name: "tap", kind: "tests", syntax: "lines", sign: /^(?:TAP version \d+\s*$|1\.\.\d+\s*(?:#|$)|(?:not )?ok(?: \d+(?: |\r?$)| - |\r?$))/m, load: () => import("./tap-F3CMFGUJ.js") }
];
var XML_PROLOG = /^(?:\s+|<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^]*?\]\s*)?>)*/;
function formatOf(head) {
  const text = head.trimStart();
  const xml = text.startsWith("<");
  const body = xml ? text.replace(XML_PROLOG, "") : text;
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
  openReport,
  endsTooSoon,
  parseReport,
  withSlashes,
  isAbsolute,
  joined,
  within,
  originOf
};
