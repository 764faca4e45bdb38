import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readReports
} from "./chunk-7HCE6OXL.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  require_picocolors,
  textTable
} from "./chunk-GMSTZBGS.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-ZMYWVXLE.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-BC2ILH5Q.js";
import "./chunk-W2EMGB5R.js";
import {
  countTests,
  percentOf,
  testId,
  totalOf
} from "./chunk-EXWYAK54.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-3I74BHZ4.js";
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
function inspectionOf({ tests, coverage }) {
  return {
    tests: tests && countTests(tests),
    coverage: coverage && {
      percent: percentOf(coverage.headline),
      unit: coverage.headline.unit,
      lines: coverage.lines,
      branches: coverage.branches,
      statements: coverage.statements
    }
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
  const { tests, coverage, sources, notices } = results;
  const sections = [tests && testRows(countTests(tests)), coverage && coverageRows(coverage)].filter(
    (rows) => rows !== null
  );
  const failures = atMost(
    MAX_FAILURES,
    tests?.filter(({ outcome }) => outcome === "failed") ?? [],
    (test) => {
      const cause = logLine(test.message?.split("\n")[0] ?? "", 120);
      return `  ${colours.red(logLine(testId(test), 200) || "(the whole run)")}${cause && colours.dim(`: ${cause}`)}`;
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
  const { findReports } = await import("./find-35IDSV72.js");
  const { files, unmatched } = await findReports({ cwd, tests: names, coverage: names });
  const absent = names.find((name) => unmatched.filter((pattern) => pattern === name).length > 1);
  if (absent === void 0 && files.length > 0) return files;
  throw new Refusal(
    `No report matches ${absent ?? names.join(" ")}. Check the path, and that the tests wrote it.`
  );
}
async function inspect(names, flags) {
  const cwd = process.cwd();
  const results = await readReports(await expand(names, cwd), { root: rootAbove(cwd) ?? cwd, cwd });
  const shown = (path) => path.startsWith(cwd) ? relative(cwd, path) : path;
  const sources = results.sources.map((source) => ({ ...source, path: shown(source.path) }));
  const printed = { ...inspectionOf(results), sources, notices: results.notices };
  printResult(flags, printed, (terminal) => renderInspection(results, shown, terminal));
  return 0;
}
export {
  inspect
};
