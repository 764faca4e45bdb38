import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import {
  fields,
  number,
  parseJson,
  requiredList,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/pyright.ts
var read = (text) => {
  const json = parseJson(text);
  const report = { tool: "pyright", version: string(json.version) || void 0, findings: [] };
  for (const { rule, severity, message, file, range } of requiredList(json, "generalDiagnostics")) {
    if (!rule && severity === "information") continue;
    addFinding(report, {
      rule: string(rule),
      severity: string(severity),
      message: string(message),
      file: string(file),
      line: (number(fields(fields(range).start).line) ?? -1) + 1,
      fatal: !rule && severity === "error"
    });
  }
  if (fields(json.summary).filesAnalyzed === 0) report.failure ??= "it found no file to analyse";
  return report;
};
export {
  read
};
