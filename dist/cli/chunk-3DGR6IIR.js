import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  withoutProlog
} from "./chunk-4ZWMO3U5.js";
import {
  resolvePaths
} from "./chunk-ROGO2UF4.js";
import {
  idOf
} from "./chunk-CYV3JYUE.js";

// src/reports/lint/formats.ts
var STRUCTURED = [
  { name: "sarif", syntax: "json", sign: /^\{[^]*"runs"\s*:\s*\[/, load: () => import("./sarif-GLXAT2XA.js") },
  { name: "checkstyle", syntax: "xml", sign: /^<checkstyle[\s>/]/, load: () => import("./checkstyle-LQYPDKUF.js") },
  { name: "pyright-json", syntax: "json", sign: /^\{[^]*"generalDiagnostics"\s*:/, load: () => import("./pyright-7X6BNDNZ.js") },
  { name: "eslint-json", syntax: "json", sign: /^(?:\[|\{\s*"(?:results|metadata)")[^]*"filePath"\s*:/, load: () => import("./eslint-PCQ32LEA.js") },
  // An empty list is the same to either tool.
  { name: "ruff-json", syntax: "json", sign: /^\[(?:\s*\]|[^]*"(?:end_location|noqa_row)"\s*:)/, load: () => import("./ruff-5PDE7OLV.js") },
  { name: "clippy-json", syntax: "json", sign: /^\{.*"reason": ?"(?:compiler-|build-)/m, load: () => import("./clippy-QMMVKKJG.js") },
  { name: "mypy-json", syntax: "json-lines", sign: /^\{(?=.*"file": ?")(?=.*"severity": ?")/m, load: () => import("./mypy-5CF6NEE7.js") }
];
var TEXT_FORMAT = {
  name: "lint-text",
  syntax: "text",
  sign: /^/,
  load: () => import("./text-L364UXZ6.js")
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

export {
  TEXT_FORMAT,
  lintFormatOf,
  placeFindings
};
