import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  checkFindingCount
} from "./chunk-NI3GMPGZ.js";
import {
  detached,
  withoutColour
} from "./chunk-RDE2OPFE.js";

// src/reports/lint/reader.ts
var MAX_MESSAGE = 300;
var MILD = /^(?:warn|info|note|hint|style|suggestion|convention|refactor)/i;
var FATAL_RULE = /^(?:invalid-syntax|syntax|E999|E0001|E902|typecheck|Lint\/Syntax|TS(?:100[2359]|1010|1068|11(?:09|10|2[5-9]|3\d|4[0-46]|6[01]|8[015])|138[12]|14(?:3[4-9]|4[0-3]|72)|170(?:02|08|14|15)))$/;
var FATAL_MESSAGE = /^(?:Parsing error|SyntaxError):/;
function addFinding(report, written) {
  const { rule, severity, file, line } = written;
  const [first = ""] = withoutColour(written.message.trim()).split(/\r?\n/, 1);
  const message = detached(first.slice(0, MAX_MESSAGE));
  const level = MILD.test(severity) ? "warning" : "error";
  const finding = { rule, level, message, file, line: line && line > 0 ? line : void 0 };
  checkFindingCount(report.findings.push(finding));
  if (written.fatal || FATAL_RULE.test(rule) || FATAL_MESSAGE.test(message))
    report.failure ??= `${file.replace(/.*[\\/]/, "") || "the project"} could not be analysed (${message})`;
}

export {
  addFinding
};
