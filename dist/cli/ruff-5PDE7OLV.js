import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import {
  fields,
  list,
  number,
  parseAnyJson,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/ruff.ts
var read = (text) => {
  const report = { findings: [] };
  for (const { code, name, severity, message, filename, location, cell } of list(parseAnyJson(text)).map(
    fields
  )) {
    report.tool = "ruff";
    addFinding(report, {
      rule: string(code ?? name),
      severity: string(severity),
      message: string(message),
      file: string(filename),
      // In a notebook, rows count from the start of a cell.
      line: cell ? void 0 : number(fields(location).row)
    });
  }
  return report;
};
export {
  read
};
