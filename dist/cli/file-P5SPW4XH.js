import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  TEXT_FORMAT,
  lintFormatOf,
  placeFindings
} from "./chunk-3DGR6IIR.js";
import "./chunk-PSPHJJQF.js";
import {
  endsTooSoon,
  openReport
} from "./chunk-UKWCVWA3.js";
import "./chunk-4ZWMO3U5.js";
import "./chunk-ROGO2UF4.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-CYV3JYUE.js";
import "./chunk-ESAQEWV2.js";
import {
  checkSize,
  cutOff
} from "./chunk-NI3GMPGZ.js";
import {
  textOf
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/file.ts
import { statSync } from "node:fs";
import { basename } from "node:path";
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
