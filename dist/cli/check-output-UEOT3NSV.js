import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Tree
} from "./chunk-W7IZJB2Z.js";
import {
  TEXT_FORMAT,
  lintFormatOf,
  placeFindings
} from "./chunk-3DGR6IIR.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-4ZWMO3U5.js";
import {
  toolsNamedIn
} from "./chunk-7G4MDOI7.js";
import "./chunk-ROGO2UF4.js";
import {
  originOf,
  realPath
} from "./chunk-W2EMGB5R.js";
import "./chunk-CYV3JYUE.js";
import "./chunk-ESAQEWV2.js";
import {
  withoutColour
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/check-output.ts
import { join } from "node:path";
var TEST_RUN = /^(?:=+ (?:test session starts|FAILURES|short test summary)|\s*--- FAIL: |\s*Test (?:Files|Suites:) )/m;
var PYRIGHT_CRASH = 2;
var FIRST_SHELL_CODE = 124;
async function readCheckOutput(check, { root, cwd }) {
  const { name, command, exitCode } = check;
  const output = withoutColour(check.output);
  if (TEST_RUN.test(output)) return void 0;
  const structured = await readStructured(output);
  const parsed = structured ?? (await TEXT_FORMAT.load()).read([output]);
  const origin = originOf(
    join(realPath(cwd), name.replace(/\W/g, "-")),
    realPath(cwd),
    new Tree(realPath(root))
  );
  await placeFindings(parsed.findings, origin);
  if (!structured && !parsed.tool)
    parsed.findings = parsed.findings.filter(({ file }) => origin.tree.has(file));
  const named = toolsNamedIn([command, ...output.match(/^[>$] .*/gm) ?? []].join("\n"));
  const isLinter = structured !== void 0 || named.length > 0 || /lint|type-?check|^types$/i.test(name);
  if (parsed.findings.length === 0 && !isLinter) return void 0;
  const tool = parsed.tool ?? (named.length === 1 ? named[0] : void 0);
  return { source: name, check: true, ...parsed, tool, failure: failureOf(parsed, exitCode, output) };
}
function failureOf({ findings, failure, tool }, code, output) {
  if (code === null) return "it was stopped";
  if (code === 0 && findings.length === 0) return void 0;
  const crashed = code >= FIRST_SHELL_CODE || tool === "pyright" && code > PYRIGHT_CRASH || findings.length === 0 && !/^(?:All checks passed|Success: no issues)/m.test(output);
  return failure ?? (crashed ? `it ended with exit code ${code}` : void 0);
}
async function readStructured(output) {
  const start = output.search(/^(?:[{<]|\[\s*[{\]])/m);
  const format = start < 0 ? void 0 : lintFormatOf(output.slice(start, start + 2 ** 16));
  if (!format) return void 0;
  const closer = format.syntax === "xml" ? /<\/checkstyle>/g : /^[\]}]|^[[{].*[\]}]/gm;
  const last = [...output.matchAll(closer)].at(-1);
  const end = last && format.syntax !== "json-lines" ? last.index + last[0].length : void 0;
  try {
    return (await format.load()).read([output.slice(start, end)]);
  } catch (error) {
    if (error instanceof Refusal) return { findings: [], failure: error.message.replace(/\. .*/, "") };
    throw error;
  }
}
export {
  readCheckOutput
};
