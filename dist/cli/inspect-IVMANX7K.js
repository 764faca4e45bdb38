import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  textTable
} from "./chunk-OO52KBOK.js";
import {
  require_picocolors
} from "./chunk-Q6DFXLIR.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  findingsOf
} from "./chunk-K4QTMPEM.js";
import {
  readReports
} from "./chunk-T6Z5QO4P.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-UKWCVWA3.js";
import "./chunk-4ZWMO3U5.js";
import "./chunk-ROGO2UF4.js";
import "./chunk-W2EMGB5R.js";
import {
  countTests,
  percentOf,
  testId,
  totalOf
} from "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/cli/commands/inspect.ts
import { existsSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";

// src/render/inspection.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var MAX_FAILURES = 10;
var MAX_SOURCES = 10;
var MAX_RULES = 10;
function inspectionOf({ tests, coverage, lint }) {
  const findings = findingsOf(lint);
  const errors = findings.filter(({ level }) => level === "error").length;
  return {
    tests: tests && countTests(tests),
    coverage: coverage && {
      percent: percentOf(coverage.headline),
      unit: coverage.headline.unit,
      lines: coverage.lines,
      branches: coverage.branches,
      statements: coverage.statements
    },
    lint: lint && { total: findings.length, errors, warnings: findings.length - errors }
  };
}
function share(count) {
  const percent = percentOf(count);
  return percent === null ? "n/a" : `${percent.toFixed(2)}%`;
}
function testRows(counts) {
  const total = totalOf(counts);
  const row = (label, covered, colour) => [
    `  ${label}`,
    `${covered}`,
    share({ covered, total }),
    covered > 0 ? colour : void 0
  ];
  return [
    ["Tests", `${total}`, "", "bold"],
    row("passed", counts.passed, "green"),
    row("failed", counts.failed, "red"),
    row("skipped", counts.skipped, "yellow")
  ];
}
function coverageRows(coverage) {
  const row = (label, count, colour) => [
    label,
    `${count.covered}/${count.total}`,
    share(count),
    colour
  ];
  const parts = ["lines", "branches", "statements"].flatMap(
    (part) => coverage[part] ? [row(`  ${part}`, coverage[part])] : []
  );
  return [row(`Coverage (${coverage.headline.unit})`, coverage.headline, "bold"), ...parts];
}
function lintRows(findings) {
  const rules = [...groupBy(findings, ({ rule }) => rule)].sort((a, b) => b[1].length - a[1].length);
  const rows = rules.slice(0, MAX_RULES).map(([rule, { length }]) => [
    `  ${logLine(rule, 60) || "(no rule)"}`,
    `${length}`,
    share({ covered: length, total: findings.length })
  ]);
  return [["Lint findings", `${findings.length}`, "", "bold"], ...rows];
}
function table(sections, colours, ruled) {
  const cellsOf = ([label, count, percent, colour]) => [label, count, percent].map((cell) => colour ? colours[colour](cell) : cell);
  return sections.length > 0 ? [
    textTable(
      sections.map((rows) => rows.map(cellsOf)),
      ruled
    )
  ] : [];
}
function atMost(limit, items, line) {
  const more = items.length > limit ? [`  and ${items.length - limit} more`] : [];
  return [...items.slice(0, limit).map(line), ...more];
}
function renderInspection(results, shown, terminal) {
  const colours = import_picocolors.default.createColors(terminal);
  const { tests, coverage, lint, sources, notices } = results;
  const sections = [
    tests && testRows(countTests(tests)),
    coverage && coverageRows(coverage),
    lint ? lintRows(findingsOf(lint)) : null
  ].filter((rows) => rows !== null);
  const failures = atMost(
    MAX_FAILURES,
    tests?.filter(({ outcome }) => outcome === "failed") ?? [],
    (test) => {
      const cause = logLine(test.message?.split("\n")[0] ?? "", 120);
      return `  ${colours.red(logLine(testId(test), 200))}${cause && colours.dim(`: ${cause}`)}`;
    }
  );
  return [
    atMost(
      MAX_SOURCES,
      sources,
      ({ path, format }) => colours.dim(`Read ${logLine(shown(path))} (${format})`)
    ),
    table(sections, colours, terminal),
    failures.length > 0 ? [colours.bold("Failed"), ...failures] : [],
    notices.map((notice) => `${colours.yellow("note:")} ${logLine(notice)}`)
  ].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
}

// src/cli/commands/inspect.ts
function rootAbove(folder) {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : rootAbove(dirname(folder));
}
async function expand(names, cwd) {
  if (names.every((name) => existsSync(name) && !statSync(name).isDirectory())) return names;
  const { findReports } = await import("./find-GYWX55KH.js");
  const { files, unmatched } = await findReports({ cwd, tests: names, coverage: names });
  const absent = names.find((name) => unmatched.filter((pattern) => pattern === name).length > 1);
  if (absent === void 0 && files.length > 0) return files;
  throw new Refusal(
    `No report matches ${absent ?? names.join(" ")}. Check the path, and that the tests wrote it.`
  );
}
async function readAnyKind(files, place) {
  const results = await readReports(files, place).catch(async (error) => {
    const { isLintFile } = await import("./file-P5SPW4XH.js");
    const lint = [];
    for (const file of files) if (await isLintFile(file)) lint.push(file);
    if (lint.length === 0) throw error;
    return readReports(
      files.filter((file) => !lint.includes(file)),
      place,
      lint
    );
  });
  for (const { source, failure, findings } of results.lint ?? []) {
    if (failure && findings.length === 0)
      throw new Refusal(`Cannot read ${source}: ${failure}. Mend that, and run the tool again.`);
    if (failure) results.notices.push(`${source} may lack findings: ${failure}.`);
  }
  return results;
}
async function inspect(names, flags) {
  const cwd = process.cwd();
  const results = await readAnyKind(await expand(names, cwd), { root: rootAbove(cwd) ?? cwd, cwd });
  const shown = (path) => path.startsWith(cwd) ? relative(cwd, path) : path;
  const sources = results.sources.map((source) => ({ ...source, path: shown(source.path) }));
  const printed = { ...inspectionOf(results), sources, notices: results.notices };
  printResult(flags, printed, (terminal) => renderInspection(results, shown, terminal));
  return 0;
}
export {
  inspect
};
