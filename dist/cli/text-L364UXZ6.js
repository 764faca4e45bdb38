import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  addFinding
} from "./chunk-NHIP7ZZR.js";
import "./chunk-NI3GMPGZ.js";
import {
  detached,
  linesOf,
  withoutColour
} from "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/reports/lint/text.ts
var MAX_LINE = 2e3;
var FILE = String.raw`(?<file>(?:[A-Za-z]:)?[^\s:"'<>|][^:"<>|]*?)`;
var line = (pattern) => new RegExp(`^${pattern.replace("FILE", FILE)}$`);
var ARROW = line(String.raw`\s*--> FILE(?::cell \d+)?:(?<line>\d+):\d+`);
var LAYOUTS = [
  { tool: "tsc", pattern: line(String.raw`FILE(?:\(|:)(?<line>\d+)[,:]\d+(?:\):| -) (?<severity>error|warning) (?<rule>TS\d+): (?<message>.*)`) },
  { tool: "pyright", pattern: line(String.raw`\s+FILE:(?<line>\d+):\d+ - (?<severity>error|warning): (?<message>.*?)(?: \((?<rule>report\w+)\))?`) },
  { tool: "eslint", pattern: /^\s+(?<line>\d+):\d+ +(?<severity>error|warning) +(?<message>.*?\S)(?: {2,}(?<rule>[@\w/-]+))?$/ },
  { tool: "ruff", pattern: ARROW, heading: /^(?<rule>[A-Z]+\d+|(?!error|warning|note|help)[a-z-]+):? (?:\[\*\] )?(?<message>.*)/ },
  { tool: "ruff", pattern: ARROW, heading: /^(?<severity>error|warning)\[(?!E0\d{3})(?<rule>[\w-]+)\](?:\[\*\])?: (?<message>.*)/ },
  { tool: "clippy", pattern: ARROW, heading: /^(?<severity>error|warning)(?<fatal>\[(?<rule>E\d+)\]|(?=: (?:expected|unexpected|mismatched|.*unclosed) ))?: (?<message>.*)/ },
  { tool: "mypy", pattern: line(String.raw`FILE(?<=\.pyi?):(?<line>\d+)(?::\d+){0,3}: (?<severity>error|warning): (?<message>.*?)  \[(?<rule>[a-z-]+)\]`) },
  { pattern: line(String.raw`(?<fatal>vet(?:\.exe)?: )?FILE:(?<line>\d+)(?::\d+){0,3}:? (?:(?<severity>(?:fatal )?error|warning|note|info|style): )?(?<message>.*)`) }
];
var RULE_IN_MESSAGE = [
  /^(?<rule>[A-Z]+\d+|invalid-syntax):? (?:\[\*\] )?(?<message>.*)/,
  /^(?<message>.*) \[(?:(?<severity>Error|Warning)\/)?(?<rule>[@\w./=,-]*)\]$/,
  /^(?<message>.*) \((?<rule>[a-z][\w-]+|[A-Z]+\d+)\)$/
];
var CRASH = /^(?:error TS\d+: |Traceback \(most recent call last\)|Oops! Something went wrong|ruff failed|panic: |FATAL ERROR: )|errors prevented further checking|: error: INTERNAL ERROR/;
var ALL_CLEAR = /^(?:Success: no issues found|All checks passed|0 errors, 0 warnings|0 issues|\s*Finished .* target)/;
var FRAMING = /^(?:[>$#] |yarn run |Done in |\s*$)/;
var read = (text) => {
  const report = { findings: [] };
  let [previous, lastFileName, unexplained] = ["", "", ""];
  let allClear = false;
  for (const written of linesOf(text)) {
    const current = withoutColour(written.slice(0, MAX_LINE)).trimEnd();
    const found = /:\d|\(\d/.test(current) ? match(current, previous) : void 0;
    if (found) add(report, { file: lastFileName, ...found.parts }, found.tool);
    else if (CRASH.test(current)) report.failure ??= `it stopped early (${current.slice(0, 200)})`;
    else if (ALL_CLEAR.test(current)) allClear = true;
    else if (!FRAMING.test(current)) unexplained ||= current.trim();
    if (!found && /^\S.*\.\w+$/.test(current)) lastFileName = current;
    previous = current;
  }
  if (report.findings.length === 0 && unexplained && !allClear)
    report.failure ??= `it names no finding in a known format, and says "${unexplained.slice(0, 200)}"`;
  return report;
};
function match(current, previous) {
  for (const { tool, pattern, heading } of LAYOUTS) {
    const parts = pattern.exec(current)?.groups;
    const above = parts && heading?.exec(previous)?.groups;
    if (!parts || heading && !above) continue;
    if (tool) return { tool, parts: { ...parts, ...above } };
    if (!/\.[A-Za-z]\w*$|^[\w./-]*[A-Za-z]{4}$/.test(parts.file ?? "")) return void 0;
    const named = RULE_IN_MESSAGE.map((each) => each.exec(parts.message ?? "")).find(Boolean)?.groups ?? {};
    return { parts: { ...parts, ...named, severity: parts.severity ?? named.severity } };
  }
  return void 0;
}
function add(report, parts, tool) {
  const { file = "", rule = "", severity = "", message = "" } = parts;
  if (severity === "note") return;
  report.tool ??= tool;
  addFinding(report, {
    rule: detached(rule),
    severity,
    message,
    file: detached(file),
    line: Number(parts.line),
    // After an error in its settings, tsc checks nothing.
    fatal: parts.fatal !== void 0 || tool === "tsc" && file.endsWith(".json")
  });
}
export {
  read
};
