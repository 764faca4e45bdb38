import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_mod
} from "./chunk-XACAPDRY.js";
import {
  testId
} from "./chunk-EXWYAK54.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/engine/lint/report.ts
function findingsOf(reports = []) {
  return reports.flatMap(({ findings }) => findings);
}
function lintTotal(reports = []) {
  if (reports.length === 0 || reports.some(({ failure }) => failure)) return null;
  return reports.reduce((sum, { findings }) => sum + findings.length, 0);
}

// src/engine/lint/matching.ts
var inFile = ({ file }, key) => key === void 0 ? void 0 : `${file}\0${key}`;
var withMessage = (step) => (place) => {
  const key = step(place);
  return key === void 0 ? void 0 : `${key}\0${place.finding.message.replace(/\d+/g, "0")}`;
};
var untouchedLine = (place) => inFile(place, place.line && `${place.line} ${place.finding.lineHash}`);
var sameCode = (place) => inFile(place, place.finding.lineHash);
var sameHunk = (place) => inFile(place, place.hunk && `${place.hunk.removed.start} ${place.hunk.added.start}`);
var movedCode = ({ finding, line }) => finding.commonLine || line !== void 0 ? void 0 : finding.lineHash?.toString();
var wholeFile = (place) => (place.finding.line ?? 1) <= 1 ? place.file : void 0;
var unknownLine = (place) => place.unknown ? place.file : void 0;
var STEPS = [
  withMessage(untouchedLine),
  untouchedLine,
  // One of the runs had no source at hand.
  withMessage((place) => inFile(place, place.line)),
  withMessage(sameCode),
  sameCode,
  withMessage(sameHunk),
  withMessage(movedCode),
  movedCode,
  sameHunk,
  withMessage(wholeFile),
  withMessage((place) => place.unknown ? inFile(place, place.finding.line) : void 0),
  withMessage(unknownLine)
];
function matchFindings(befores, afters) {
  const matching = { reworded: [], gone: [], added: [] };
  setAsideUnchanged(befores, afters, matching);
  for (const step of STEPS) pairBy(step, step, matching);
  const anywhere = withMessage(({ file }) => file);
  pairBy((place) => place.finding.line === void 0 ? anywhere(place) : void 0, anywhere, matching);
  return matching;
}
function setAsideUnchanged(befores, afters, { gone, added }) {
  const waiting = /* @__PURE__ */ new Map();
  for (const place of befores) {
    const queue = waiting.get(place.file);
    if (queue) queue.places.push(place);
    else waiting.set(place.file, { places: [place], next: 0 });
  }
  for (const after of afters) {
    const queue = waiting.get(after.file);
    if (queue && isUnchanged(queue.places[queue.next], after)) queue.next++;
    else added.push(after);
  }
  for (const { places, next } of waiting.values()) for (const place of places.slice(next)) gone.push(place);
}
function isUnchanged(before, { line, finding }) {
  return line !== void 0 && before?.line === line && before.finding.rule === finding.rule && before.finding.message === finding.message && before.finding.lineHash === finding.lineHash;
}
function pairBy(keyBefore, keyAfter, matching) {
  if (matching.gone.length === 0 || matching.added.length === 0) return;
  const waiting = /* @__PURE__ */ new Map();
  for (const place of matching.gone.toReversed()) {
    const key = keyBefore(place);
    if (key === void 0) continue;
    const alike = waiting.get(`${place.finding.rule}\0${key}`);
    if (alike) alike.push(place);
    else waiting.set(`${place.finding.rule}\0${key}`, [place]);
  }
  if (waiting.size === 0) return;
  const paired = /* @__PURE__ */ new Set();
  matching.added = matching.added.filter((after) => {
    const key = keyAfter(after);
    const before = key === void 0 ? void 0 : waiting.get(`${after.finding.rule}\0${key}`)?.pop();
    if (!before) return true;
    paired.add(before);
    if (before.finding.message !== after.finding.message) matching.reworded.push([before, after]);
    return false;
  });
  matching.gone = matching.gone.filter((place) => !paired.has(place));
}

// src/engine/lint/places.ts
function placesOf(findings, side, edits) {
  const byPath = new Map(edits?.files.map((edit) => [edit[side], edit]));
  return findings.map(
    (finding) => edits ? placeOf(finding, side, byPath.get(finding.file)) : { finding, file: finding.file, unknown: true }
  );
}
function placeOf(finding, side, edit) {
  const { line } = finding;
  const file = edit?.after ?? finding.file;
  if (!edit || line === void 0) return { finding, file, line };
  if (!edit.hunks) return { finding, file, unknown: true };
  const hunk = lastHunkUpTo(line, edit.hunks, side);
  if (!hunk) return { finding, file, line };
  const end = endOf(hunk, side);
  if (line <= end) return { finding, file, hunk };
  return { finding, file, line: line - end + endOf(hunk, "after") };
}
function endOf({ removed, added }, side) {
  const { start, count } = side === "before" ? removed : added;
  return count === 0 ? start : start + count - 1;
}
function lastHunkUpTo(line, hunks, side) {
  let [low, high] = [0, hunks.length];
  while (low < high) {
    const middle = low + high >> 1;
    const span = hunks[middle]?.[side === "before" ? "removed" : "added"];
    if (span && span.start + Number(span.count === 0) <= line) low = middle + 1;
    else high = middle;
  }
  return hunks[low - 1];
}

// src/engine/lint/sources.ts
var EMPTY_REPORT = "it is empty, which this tool leaves only when it crashes";
function pairSources(befores, afters) {
  const predecessors = /* @__PURE__ */ new Map();
  const open = new Set(befores);
  const tests = [
    (before, after) => before.source === after.source && before.check === after.check,
    (before, after) => before.tool !== void 0 && before.tool === after.tool,
    (before, after) => !before.check && !after.check && !(before.tool && after.tool)
  ];
  for (const succeeds of tests) {
    for (const after of afters.filter((report) => !predecessors.has(report))) {
      const before = [...open].find((report) => succeeds(report, after));
      if (before && open.delete(before)) predecessors.set(after, before);
    }
  }
  return { predecessors, missing: [...open] };
}
function knownFindings({ findings, carried = [] }) {
  return [...findings, ...carried];
}
function isReference(before, after) {
  if (before.failure) return before.carried !== void 0;
  if (before.empty && after.neverEmpty) return false;
  return !before.tool || !after.tool || before.tool === after.tool;
}
function withCarriedFindings(run, baseline, edits) {
  const { lint = [], checks } = run;
  const { predecessors, missing } = pairSources(baseline, lint);
  const present = lint.map((report) => {
    const before = predecessors.get(report);
    const failure = report.empty && before?.neverEmpty ? EMPTY_REPORT : report.failure;
    return before && failure ? carry(before, { ...report, failure }, edits) : report;
  });
  const silent = missing.flatMap((before) => {
    const { source, check } = before;
    const outcome = checks ? checks[source] : "skip";
    if (!check || !outcome) return [];
    if (outcome === "pass") return { source, check, findings: [] };
    const failure = outcome === "fail" ? "it failed, and its output names no finding" : NOT_RUN;
    return carry(before, { source, check, findings: [], failure }, edits);
  });
  return [...present, ...silent];
}
var NOT_RUN = "it did not run";
function carry(before, report, edits) {
  const { tool = before.tool, neverEmpty = before.neverEmpty } = report;
  if (before.failure && !before.carried) return { ...report, neverEmpty };
  const { gone } = matchFindings(
    placesOf(knownFindings(before), "before", edits),
    placesOf(report.findings, "after", edits)
  );
  const carried = gone.map(({ finding, file, line, unknown }) => ({
    ...finding,
    file,
    line: unknown ? finding.line : line
  }));
  return { ...report, tool, neverEmpty, carried };
}

// src/engine/identity/names.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var GROUP_SEPARATOR = / > |::/;
var GO_SUBTEST = /^((?:Test|Fuzz|Example)[^/\s]*)\/.*/s;
var PARAMETERS = /\[.*\]|\(.+\)|"[^"]*"|(?<!\w)'[^']*'/gs;
var COMPARED_LENGTH = 200;
function leafOf(name) {
  return name.split(GROUP_SEPARATOR).at(-1) ?? name;
}
function familyOf(name) {
  return name.replace(GO_SUBTEST, "$1/\u2026").replace(PARAMETERS, "\u2026");
}
function isGoSubtest(name) {
  return GO_SUBTEST.test(name);
}
function parentsOf(name) {
  if (!isGoSubtest(name)) return [];
  return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}
function areNumberedInOrder(names) {
  const numbers = names.map((name) => Number(/[[(/].*?(\d+)/s.exec(name)?.[1])).sort((a, b) => a - b);
  const first = numbers[0];
  return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index);
}
function similarity(first, second) {
  const [a, b] = [essenceOf(first), essenceOf(second)];
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (!shorter) return 0;
  if (shorter.length > 2 && longer.includes(shorter)) return 0.8 + 0.2 * shorter.length / longer.length;
  return 1 - (0, import_fastest_levenshtein.distance)(a, b) / longer.length;
}
function essenceOf(name) {
  return leafOf(name).replace(/^(test_?|should )/i, "").slice(0, COMPARED_LENGTH).toLowerCase();
}

// src/engine/rules/test-files.ts
import { basename, dirname } from "node:path/posix";
function liesIn(paths) {
  const exact = new Set(paths);
  return ({ file, suite }) => file ? exact.has(file) : paths.some((path) => couldHold(path, suite));
}
function couldHold(path, suite) {
  if (path.endsWith(".go")) return dirname(path) === "." || `/${suite}`.endsWith(`/${dirname(path)}`);
  return suite === path || suite.split(/[./$+]/).includes(basename(path).replace(/\..*/, ""));
}
function mayBeOthersWork({ baselineIsExact, change }) {
  if (baselineIsExact || !change) return () => false;
  const touched = new Set(change.touched);
  const touchesTests = change.touched.some((path) => /test|spec/i.test(path));
  return ({ file }) => file ? !touched.has(file) : !touchesTests;
}
var OTHERS_WORK_ADVICE = "The baseline is older than the base and this change does not touch their files, so an earlier commit may be the cause.";
function panickedSuites({ current, baseline }) {
  const panicsOf = (tests) => tests?.filter(({ outcome, message = "" }) => outcome === "failed" && /^panic: /m.test(message)) ?? [];
  const inherited = new Set(panicsOf(baseline?.detail?.tests).map(testId));
  return new Set(
    panicsOf(current.detail?.tests).flatMap((test) => inherited.has(testId(test)) ? [] : test.suite)
  );
}

export {
  findingsOf,
  lintTotal,
  matchFindings,
  placesOf,
  pairSources,
  knownFindings,
  isReference,
  withCarriedFindings,
  NOT_RUN,
  liesIn,
  mayBeOthersWork,
  OTHERS_WORK_ADVICE,
  panickedSuites,
  leafOf,
  familyOf,
  isGoSubtest,
  parentsOf,
  areNumberedInOrder,
  similarity
};
