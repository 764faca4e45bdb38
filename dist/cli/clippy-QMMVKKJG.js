import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import {
  fields,
  jsonLines,
  list,
  number,
  string
} from "./chunk-2P4K5XW5.js";
import {
  cutOff
} from "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/clippy.ts
var read = (text) => {
  const report = { tool: "clippy", findings: [] };
  const seen = /* @__PURE__ */ new Set();
  let succeeded;
  for (const entry of jsonLines(text)) {
    if (typeof entry === "string") continue;
    if (entry.reason === "build-finished") succeeded = entry.success;
    const { level, code, message, spans } = fields(entry.message);
    const span = list(spans).map(fields).find(({ is_primary }) => is_primary);
    if (!span || level !== "error" && level !== "warning") continue;
    const id = JSON.stringify([span.file_name, span.line_start, span.column_start, message]);
    if (seen.has(id)) continue;
    seen.add(id);
    const rule = string(fields(code).code);
    addFinding(report, {
      rule,
      severity: level,
      message: string(message),
      file: string(span.file_name),
      line: number(span.line_start),
      // Lints run only on code that compiles.
      fatal: level === "error" && /^(?:E\d+)?$/.test(rule)
    });
  }
  if (succeeded === void 0) throw cutOff('it has no "build-finished" line');
  if (!succeeded && !report.findings.some(({ level }) => level === "error"))
    report.failure ??= "the build failed";
  return report;
};
export {
  read
};
