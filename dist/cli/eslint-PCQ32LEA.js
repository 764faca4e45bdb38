import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import {
  fields,
  list,
  number,
  parseAnyJson,
  requiredList,
  string
} from "./chunk-2P4K5XW5.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/eslint.ts
var read = (text) => {
  const report = { tool: "eslint", findings: [] };
  const json = parseAnyJson(text);
  for (const result of list(fields(json).results ?? json).map(fields)) {
    for (const { ruleId, severity, message, line, fatal } of requiredList(result, "messages")) {
      addFinding(report, {
        rule: string(ruleId),
        severity: severity === 1 ? "warning" : "error",
        message: string(message),
        file: string(result.filePath),
        line: number(line),
        fatal: fatal === true
      });
    }
  }
  return report;
};
export {
  read
};
