import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  endsTooSoon,
  openReport,
  withoutProlog
} from "./chunk-ZMYWVXLE.js";
import {
  resolvePaths
} from "./chunk-BC2ILH5Q.js";
import "./chunk-W2EMGB5R.js";
import {
  idOf
} from "./chunk-XMR4SODH.js";
import "./chunk-EXWYAK54.js";
import {
  checkSize,
  cutOff,
  textOf
} from "./chunk-3I74BHZ4.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/file.ts
import { statSync } from "node:fs";
import { basename } from "node:path";

// src/reports/lint/formats.ts
var STRUCTURED = [
  { name: "sarif", syntax: "json", sign: /^\{[^]*"runs"\s*:\s*\[/, load: () => import("./sarif-BRPKIRYX.js") },
  { name: "checkstyle", syntax: "xml", sign: /^<checkstyle[\s>/]/, load: () => import("./checkstyle-L73TC2CZ.js") },
  { name: "pyright-json", syntax: "json", sign: /^\{[^]*"generalDiagnostics"\s*:/, load: () => import("./pyright-4UQ5MGPR.js") },
  { name: "eslint-json", syntax: "json", sign: /^(?:\[|\{\s*"(?:results|metadata)")[^]*"filePath"\s*:/, load: () => import("./eslint-4EFUKT7M.js") },
  // An empty list is the same to either tool.
  { name: "ruff-json", syntax: "json", sign: /^\[(?:\s*\]|[^]*"(?:end_location|noqa_row)"\s*:)/, load: () => import("./ruff-WIHVJFWY.js") },
  { name: "clippy-json", syntax: "json", sign: /^\{.*"reason": ?"(?:compiler-|build-)/m, load: () => import("./clippy-ZHO77HFK.js") },
  { name: "mypy-json", syntax: "json-lines", sign: /^\{(?=.*"file": ?")(?=.*"severity": ?")/m, load: () => import("./mypy-7NWEHPGQ.js") }
];
var TEXT_FORMAT = {
  name: "lint-text",
  syntax: "text",
  sign: /^/,
  load: () => import("./text-QC3GNPFT.js")
};
function lintFormatOf(head) {
  const text = withoutProlog(head.trimStart());
  return STRUCTURED.find(({ sign }) => sign.test(text));
}

// src/reports/lint/place.ts
var LAYOUT = /[\s"'`]+|[,;]\s*$/g;
var SHORTEST_TELLING_LINE = 8;
async function placeFindings(findings, origin) {
  const byFile = groupBy(findings, ({ file }) => file);
  byFile.delete("");
  const paths = await resolvePaths(byFile.keys(), origin);
  for (const [written, own] of byFile) {
    const file = paths.get(written) ?? written;
    const lines = origin.tree.has(file) ? origin.tree.text(file).split("\n") : [];
    for (const finding of own) {
      finding.file = file;
      const code = lines[(finding.line ?? 0) - 1]?.replace(LAYOUT, "");
      if (code === void 0) continue;
      finding.lineHash = idOf(code);
      finding.commonLine = code.length < SHORTEST_TELLING_LINE;
    }
  }
}

// src/reports/lint/file.ts
var NEVER_EMPTY = /\.(?:sarif|xml)$|(?:ruff|eslint|golangci|clippy|pyright|sarif).*\.json$/i;
async function readLintFile(path, source, origin) {
  const pieces = textOf(path);
  try {
    const { head, text, format: other } = openReport(pieces);
    if (!head.trim()) {
      const failure = NEVER_EMPTY.test(basename(path)) ? "it is empty, so its tool may have crashed" : void 0;
      return { format: "empty", report: { source, findings: [], empty: true, failure } };
    }
    const { name, syntax, load } = lintFormatOf(head) ?? textFormatFor(head, other?.kind);
    checkSize(statSync(path).size, syntax === "json");
    const parsed = (await load()).read(text);
    await placeFindings(parsed.findings, origin);
    const neverEmpty = syntax === "json" || syntax === "xml";
    return { format: name, report: { source, ...parsed, neverEmpty } };
  } finally {
    pieces.return();
  }
}
function textFormatFor(head, kind) {
  if (kind) throw new Refusal(`it is a report of ${kind}, not of lint. Name it under \`${kind}\`.`);
  if (endsTooSoon(head) || /^\s*\[\s*(?:\{[^\]]*)?$/.test(head))
    throw cutOff("it ends before its format shows");
  if (!/^\s*(?:[{<]|\[\s*\{)/.test(head)) return TEXT_FORMAT;
  throw new Refusal(
    "it is not a lint report in a known format. See docs/lint.md for the flag that writes one."
  );
}
async function isLintFile(path) {
  const pieces = textOf(path);
  try {
    const { head, format } = openReport(pieces);
    if (format || !head.trim()) return false;
    if (lintFormatOf(head)) return true;
    if (/^\s*[{<]/.test(head)) return false;
    const { findings, failure } = (await TEXT_FORMAT.load()).read([head]);
    return findings.length > 0 || !failure?.startsWith("it names no finding");
  } catch {
    return false;
  } finally {
    pieces.return();
  }
}
export {
  isLintFile,
  readLintFile
};
