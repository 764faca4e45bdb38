import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import {
  visitXml
} from "./chunk-KYMXWFKH.js";
import "./chunk-NI3GMPGZ.js";
import {
  detached
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/checkstyle.ts
var ESLINT = "eslint.rules.";
var read = (text) => {
  const report = { findings: [] };
  let file = "";
  visitXml(text, {
    open(name, attributes) {
      const { source = "", severity = "", message = "", line } = attributes;
      if (name === "file") file = detached(attributes.name ?? "");
      else if (name === "exception") report.failure ??= "the tool threw an exception";
      else if (name === "error" && severity !== "ignore") {
        if (source.startsWith(ESLINT)) report.tool = "eslint";
        const rule = detached(source.replace(ESLINT, ""));
        addFinding(report, {
          rule,
          severity,
          message: message.replace(` (${rule})`, ""),
          file,
          line: Number(line)
        });
      }
      return void 0;
    }
  });
  return report;
};
export {
  read
};
