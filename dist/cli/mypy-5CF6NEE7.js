import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import {
  jsonLines,
  number,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/mypy.ts
var read = (text) => {
  const report = { tool: "mypy", findings: [] };
  for (const entry of jsonLines(text)) {
    if (typeof entry === "string") {
      if (/\berror: /.test(entry)) report.failure ??= `it stopped early (${entry.slice(0, 200)})`;
    } else if (entry.severity !== "note") {
      addFinding(report, {
        rule: string(entry.code),
        severity: string(entry.severity),
        message: string(entry.message),
        file: string(entry.file),
        line: number(entry.line),
        // Only what blocks further checking has no code.
        fatal: entry.code === null
      });
    }
  }
  return report;
};
export {
  read
};
