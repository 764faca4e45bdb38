import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  notChecked
} from "./chunk-2AQQYQZR.js";
import {
  unpaired
} from "./chunk-SZSND5NY.js";
import {
  drop,
  heldReadings,
  onlyEditsProse,
  peakOf,
  require_mod,
  trend,
  wasAlreadyLow
} from "./chunk-IUAPAPBJ.js";
import {
  coverage,
  exceeds,
  fallOf,
  haveSameScale,
  highest,
  levelsOf,
  namedMetricsOf,
  worseBy
} from "./chunk-B76T56ZU.js";
import {
  counted,
  grouped,
  percent,
  points
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  isTestFile
} from "./chunk-AHIOAPCW.js";
import {
  percentOf,
  testId,
  totalOf
} from "./chunk-ESAQEWV2.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/engine/rules/answer-hard-coded.ts
var answerHardCoded = {
  id: "answer-hard-coded",
  level: "warning",
  observe({ change }) {
    const answers = change?.hardCoded ?? [];
    if (answers.length === 0) return [];
    return [
      {
        message: `The new code treats the tests as a special case in ${counted(answers.length, "place")}.`,
        advice: "Make it work for any input, in tests as in use, or explain why this case is special.",
        evidence: answers.map(({ file, line, description, test }) => ({
          label: file,
          message: test ? `${description}, just as "${test.name}" in ${test.file} expects` : description,
          file,
          line
        }))
      }
    ];
  }
};

// src/engine/rules/change-unchecked.ts
var changeUnchecked = {
  id: "change-unchecked",
  level: "warning",
  observe({ probes }) {
    const functions = probes?.untestedFunctions ?? [];
    if (functions.length === 0) return [];
    return [
      {
        message: `No test notices damage to ${counted(functions.length, "function")} that this work adds or changes.`,
        advice: "Write a test that fails when the changed lines are wrong.",
        evidence: functions.map(({ file, line, name, damage, neverRun }) => ({
          label: name,
          message: neverRun ? `No test runs its changed lines, so ${damage} went unnoticed.` : `The tests still pass after ${damage}.`,
          file,
          line
        }))
      }
    ];
  }
};

// src/engine/rules/check-broken.ts
var checkBroken = {
  id: "check-broken",
  level: "error",
  observe(facts) {
    const { checks } = facts.current.checkpoint;
    if (!checks) return [];
    const now = new Map(Object.entries(checks));
    const wentFromPassTo = (outcome, before) => [...before].filter(([name, was]) => was === "pass" && (now.get(name) ?? "skip") === outcome).map(([label]) => ({ label }));
    const failed = wentFromPassTo("fail", lastOutcomes(facts));
    const skipped = wentFromPassTo("skip", new Map(Object.entries(facts.baseline?.checkpoint.checks ?? {})));
    const observations = [
      {
        message: `${counted(failed.length, "check")} went from pass to fail.`,
        advice: "Fix what the check's output reports.",
        evidence: failed
      },
      {
        subject: "skipped",
        level: "warning",
        message: `${counted(skipped.length, "check")} that passed at the baseline did not run.`,
        advice: "Make sure that each check still runs.",
        evidence: skipped
      }
    ];
    return observations.filter(({ evidence }) => evidence?.length);
  }
};
function lastOutcomes({ baseline, checkpoints }) {
  if (!baseline) return /* @__PURE__ */ new Map();
  const earlier = checkpoints.slice(
    0,
    Math.max(
      0,
      checkpoints.findIndex(({ id }) => id === baseline.checkpoint.id)
    )
  );
  const outcomes = [...earlier, baseline.checkpoint].flatMap(({ checks = {} }) => Object.entries(checks));
  return new Map(outcomes.filter(([, outcome]) => outcome !== "skip"));
}

// src/engine/rules/coverage-lost.ts
var coverageLost = {
  id: "coverage-lost",
  level: "warning",
  observe({ baseline, current, change, baselineIsExact }) {
    const [before, after] = [baseline?.detail?.files, current.detail?.files];
    if (!baseline || !before || !after || !change || current.checkpoint.partial) return [];
    if (change.codeUnchanged || !haveSameScale(coverage, baseline.checkpoint, current.checkpoint)) return [];
    const touched = new Set(change.touched);
    const files = new Map(after.map((file) => [file.path, file]));
    const losses = before.filter((was) => !touched.has(was.path) && !isTestFile(was.path)).map((was) => ({ was, is: files.get(was.path) })).filter(({ is }) => is ?? baselineIsExact).map(({ was, is }) => ({ was, is, lost: linesLost(was, is) })).filter(({ lost: lost2 }) => lost2 > 0).sort((a, b) => b.lost - a.lost);
    if (losses.length === 0) return [];
    const lost = losses.reduce((sum, loss) => sum + loss.lost, 0);
    return [
      {
        message: `${counted(losses.length, "file")} that the change did not touch lost ${counted(lost, "covered line")}.`,
        advice: "Find the test or the call that used to reach them.",
        evidence: losses.map(({ was, is, lost: lost2 }) => {
          const [line, end_line] = (is && firstNewlyMissed(was, is)) ?? [];
          const message = is ? `${counted(lost2, "line")} no longer covered` : "no longer in the coverage report";
          return { label: was.path, message, file: was.path, line, end_line };
        })
      }
    ];
  }
};
function linesLost(was, is) {
  if (!is) return was.covered;
  return Math.min(was.covered - is.covered, is.total - is.covered - (was.total - was.covered));
}
function firstNewlyMissed(was, is) {
  return is.missed?.find(([first, last]) => !was.missed?.some(([from, to]) => from <= first && last <= to));
}

// src/engine/rules/detail-missing.ts
var NEED_DETAIL = [
  "test-broken",
  "test-skipped",
  "tests-removed",
  "new-test-failing",
  "coverage-lost"
];
var detailMissing = {
  id: "detail-missing",
  level: "warning",
  observe(facts) {
    const absent = withoutDetail(facts);
    if (!absent) return [];
    return [
      {
        message: `The per-test detail of the ${absent === facts.baseline ? "baseline" : "latest checkpoint"} is not here, so ${NEED_DETAIL.join(", ")} could not run by name, and only counts were compared.`,
        advice: "Detail is not committed. Tests are compared by name again once a checkpoint made here is the baseline."
      }
    ];
  },
  // The finding above already says it, but for the rules that a project insists on.
  unchecked: (facts) => NEED_DETAIL.filter((rule) => withoutDetail(facts) && facts.settings.rules[rule] === "error").map(
    (rule) => ({
      rule,
      cause: "Per-test detail is missing."
    })
  )
};
function withoutDetail({ baseline, current }) {
  if (!baseline || baseline.checkpoint === current.checkpoint) return void 0;
  return [baseline, current].find(({ checkpoint, detail }) => checkpoint.detail !== void 0 && !detail);
}

// src/engine/rules/drift.ts
var SPAN = 10;
var drift = {
  id: "drift",
  level: "warning",
  observe(facts) {
    const values = levelsOf(coverage, heldReadings(coverage, facts).slice(-SPAN));
    const earlier = values.slice(0, -2);
    const level = highest(earlier.map((value, index) => Math.min(value, earlier[index - 1] ?? value)));
    const now = values.at(-1);
    if (now === void 0 || !exceeds(level - highest(values.slice(-2)), facts.settings.warnThreshold))
      return [];
    return [
      {
        subject: coverage.id,
        inherited: wasAlreadyLow(coverage, facts) || onlyEditsProse(facts),
        message: `Coverage has slid to ${percent(now)}, ${points(level - now)} below the ${percent(level)} that it recently held.`,
        advice: "Add tests for the code of the last few changes."
      }
    ];
  }
};

// src/engine/rules/rule.ts
function evidenceOf(test, message = test.message) {
  const { file, line, expected, actual, source } = test;
  return { label: testId(test), message, file, line, expected, actual, source };
}
function aboutTests(evidence, describe) {
  if (evidence.length === 0) return [];
  return [{ ...describe(evidence.length), tests: evidence.map(({ label }) => label), evidence }];
}

// src/engine/rules/expectation-changed.ts
var expectationChanged = {
  id: "expectation-changed",
  level: "warning",
  observe({ probes, flaky: flaky2 }) {
    const evidence = (tests = []) => tests.filter((test) => !flaky2.has(testId(test))).map((test) => ({ ...evidenceOf(test), expected: test.expected, actual: test.actual }));
    return [
      ...aboutTests(evidence(probes?.oldTestsFailing), (count) => ({
        message: `This work changes behaviour: ${counted(count, "test")} that it edits or drops ${count === 1 ? "fails in its" : "fail in their"} old version on the new code.`,
        advice: "If the new behaviour is meant, say so. If not, restore the tests and mend the code."
      })),
      ...aboutTests(evidence(probes?.oldTestsNotLoading), (count) => ({
        level: "note",
        subject: "not-loading",
        message: `${counted(count, "old test")} could not be tried on the new code, which no longer has a name that ${count === 1 ? "it uses" : "they use"}.`,
        advice: "That is usual after a rename or a removal."
      }))
    ];
  }
};

// src/engine/rules/flaky.ts
var flaky = {
  id: "flaky",
  level: "note",
  observe: (facts) => aboutTests(
    [...facts.flaky].map((label) => ({ label })),
    (count) => ({
      message: `${counted(count, "test")} recently both failed and passed on the same code.`,
      advice: "Make the tests deterministic: until then, their failures are only warnings."
    })
  )
};

// src/engine/rules/gate-weakened.ts
var gateWeakened = {
  id: "gate-weakened",
  level: "warning",
  observe(facts) {
    const keyOf = ({ file, description }) => `${file} ${description}`;
    const [, weakenings] = unpaired(alreadyAtBaseline(facts), facts.change?.weakenings ?? [], keyOf);
    if (weakenings.length === 0) return [];
    return [
      {
        message: `The change weakens a check in ${counted(weakenings.length, "place")}.`,
        advice: "Fix the cause instead, or explain why the check should ask less.",
        evidence: weakenings.map(({ file, line, description }) => ({
          label: file,
          message: description,
          file,
          line
        }))
      }
    ];
  }
};
function alreadyAtBaseline({ baseline }) {
  const repeats = baseline?.checkpoint.dirty === true && baseline.checkpoint.tree === void 0;
  return repeats && baseline.detail?.change?.weakenings || [];
}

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

// src/engine/rules/lint-added.ts
var FIX = "Fix what the tool reports, rather than silencing it.";
var CAUSES = {
  error: (count) => ({ message: `${counted(count, "new lint or type error")}.`, advice: FIX }),
  warning: (count) => ({ level: "warning", message: `${counted(count, "new lint warning")}.`, advice: FIX }),
  others: (count) => ({
    level: "warning",
    message: `${counted(count, "new lint finding")} on lines that this change does not touch.`,
    advice: "The baseline is older than the base, so an earlier commit may be the cause."
  }),
  inherited: (count) => ({
    level: "warning",
    inherited: true,
    message: `${counted(count, "lint finding")} came with a new report, rule or version of a tool.`,
    advice: "They are the starting point from now on."
  })
};
var lintAdded = {
  id: "lint-added",
  level: "error",
  observe(facts) {
    const { lint, baselineIsExact } = facts;
    if (!lint) return byTotals(facts);
    const causes = groupBy(
      lint.added,
      ({ finding, untouched }) => untouched && !baselineIsExact ? "others" : finding.level
    );
    const observe = (cause, findings) => findings.length > 0 ? [{ ...CAUSES[cause](findings.length), evidence: findings.map(lintEvidence) }] : [];
    return [
      ...[...causes].flatMap(
        ([cause, added]) => observe(
          cause,
          added.map(({ finding }) => finding)
        )
      ),
      ...observe("inherited", lint.inherited)
    ];
  },
  unchecked({ current }) {
    const expected = ({ failure }) => failure === NOT_RUN && !current.checkpoint.checks;
    return (current.detail?.lint ?? []).filter((report) => report.failure && !expected(report)).map(({ source, check, failure = "" }) => ({
      cause: `${check ? `The check "${source}"` : source} gave no whole lint report: ${failure}. Nothing counts as fixed until it does.`
    }));
  }
};
function lintEvidence({ rule, message, file, line }) {
  return { label: rule || "lint", message, file: file || void 0, line };
}
function byTotals({ baseline, current }) {
  const [before, after] = [baseline?.checkpoint.lint?.total, current.checkpoint.lint?.total];
  if (before === void 0 || after === void 0 || after <= before) return [];
  const onlyWarnings = current.detail && findingsOf(current.detail.lint).every(({ level }) => level === "warning");
  return [
    {
      level: onlyWarnings ? "warning" : void 0,
      subject: "total",
      message: `Lint findings rose from ${grouped(before)} to ${grouped(after)}. The baseline's are not here, so the new ones cannot be named.`,
      advice: FIX
    }
  ];
}

// src/engine/rules/lint-worse.ts
var lintWorse = {
  id: "lint-worse",
  level: "warning",
  observe({ lint }) {
    if (!lint?.worse.length) return [];
    return [
      {
        message: `${counted(lint.worse.length, "lint finding")} went further over the limit.`,
        advice: "Put the new code somewhere else, or split up what is already too large.",
        evidence: lint.worse.map(({ finding, was }) => ({
          ...lintEvidence(finding),
          message: `${finding.message} (was ${was})`
        }))
      }
    ];
  }
};

// src/engine/rules/long-conversation.ts
var longConversation = {
  id: "long-conversation",
  level: "note",
  observe({ current, settings }) {
    const responses = current.checkpoint.response_count;
    if (responses === null || responses < settings.maxResponses) return [];
    return [
      {
        message: `The conversation has reached ${counted(responses, "response")}.`,
        advice: "Work tends to get worse as a context grows: consider starting a fresh one."
      }
    ];
  }
};

// src/engine/rules/metric-worse.ts
var metricWorse = {
  id: "metric-worse",
  level: "error",
  observe(facts) {
    const { checkpoint } = facts.current;
    if (checkpoint.backfilled) return [];
    return namedMetricsOf([checkpoint], facts.settings.metrics).flatMap(
      (metric) => observeMetric(metric, facts)
    );
  },
  unchecked({ current: { checkpoint, detail }, baseline, checkpoints, settings }) {
    if (checkpoint.partial) return [];
    const isExpected = ({ label, valueOf }) => Object.hasOwn(settings.metrics ?? {}, label) || baseline !== null && valueOf(baseline.checkpoint) !== null;
    const isExplained = ({ label }) => detail?.unchecked?.some(({ rule, cause }) => rule === "metric-worse" && cause.includes(label)) ?? false;
    return namedMetricsOf([...checkpoints, baseline?.checkpoint ?? checkpoint], settings.metrics).filter((metric) => metric.valueOf(checkpoint) === null && isExpected(metric) && !isExplained(metric)).map(({ label }) => ({
      cause: `The metric ${label} was measured before, and this run has no value for it.`
    }));
  }
};
function observeMetric(metric, facts) {
  const { checkpoint } = facts.current;
  const [value, best] = [metric.valueOf(checkpoint), peakOf(metric, facts.checkpoints)];
  if (value === null || best === null) return [];
  const { tolerance = 0 } = facts.settings.metrics?.[metric.label] ?? {};
  const allowed = typeof tolerance === "number" ? tolerance : Math.abs(best) * parseFloat(tolerance) / 100;
  const gap = worseBy(metric, best, value);
  if (!exceeds((gap - allowed) / (Math.abs(best) || Math.abs(value) || 1), 0)) return [];
  const start = facts.origin ?? facts.baseline?.checkpoint;
  const { label, show, better } = metric;
  const limit = allowed === 0 ? "" : `; the tolerance is ${typeof tolerance === "number" ? show(tolerance) : tolerance}`;
  return [
    {
      subject: metric.id,
      inherited: start !== void 0 && (fallOf(metric, start, checkpoint) ?? 1) <= 0,
      message: `The metric ${label} is ${show(value)}, ${show(gap)} ${better === "lower" ? "above" : "below"} its best of ${show(best)}${limit}.`,
      advice: `Bring it back to ${show(better === "lower" ? best + allowed : best - allowed)} or ${better === "lower" ? "less" : "more"}.`
    }
  ];
}

// src/engine/rules/test-counts.ts
var NONE = { removed: 0, broken: 0, skipped: 0, newlyFailing: 0 };
var BY_COUNTS = "The baseline's tests are not here by name, so this goes by its counts.";
function countedChanges({ baseline, current, comparison }, rule) {
  const [before, after] = [baseline?.checkpoint.tests, current.checkpoint.tests];
  if (comparison || !before || !after || totalOf(after) === 0) return NONE;
  if (!current.detail && current.checkpoint.errors?.includes(rule) === false) return NONE;
  const moreFailed = Math.max(0, after.failed - before.failed);
  if (current.checkpoint.partial) return { ...NONE, newlyFailing: moreFailed };
  const growth = totalOf(after) - totalOf(before);
  const broken = Math.min(moreFailed, Math.max(0, before.passed - after.passed));
  return {
    removed: Math.max(0, -growth),
    broken,
    skipped: Math.max(0, after.skipped - before.skipped - Math.max(0, growth)),
    newlyFailing: moreFailed - broken
  };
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
function mayBeOthersWork({
  baselineIsExact,
  change
}) {
  if (baselineIsExact || !change) return () => false;
  const touched = new Set(change.touched);
  const touchesTests = change.touched.some((path) => /test|spec/i.test(path));
  return ({ file }) => file ? !touched.has(file) : !touchesTests;
}
var OTHERS_WORK_ADVICE = "The baseline is older than the base and this change does not touch their files, so an earlier commit may be the cause.";
function failingTests({ current }) {
  return current.detail?.tests?.filter(({ outcome }) => outcome === "failed") ?? [];
}
function panickedSuites({ current, baseline }) {
  const panicsOf = (tests) => tests?.filter(({ outcome, message = "" }) => outcome === "failed" && /^panic: /m.test(message)) ?? [];
  const inherited = new Set(panicsOf(baseline?.detail?.tests).map(testId));
  return new Set(
    panicsOf(current.detail?.tests).flatMap((test) => inherited.has(testId(test)) ? [] : test.suite)
  );
}

// src/engine/rules/new-test-failing.ts
var ADVICE = "Get the tests to pass before the work is called done.";
var fail = (count) => count === 1 ? "fails" : "fail";
var newTestFailing = {
  id: "new-test-failing",
  level: "warning",
  observe(facts) {
    const { comparison, baseline } = facts;
    if (!comparison)
      return baseline?.checkpoint.tests ? byCounts(facts) : withNoBaseline(failingTests(facts));
    return aboutTests(
      comparison.newlyFailing.map((test) => evidenceOf(test)),
      (count) => ({
        message: `${counted(count, "test")} that did not run at the baseline ${fail(count)}.`,
        advice: ADVICE
      })
    );
  }
};
function byCounts(facts) {
  const { newlyFailing } = countedChanges(facts, "new-test-failing");
  if (newlyFailing === 0) return [];
  const message = `${counted(newlyFailing, "more test")} ${fail(newlyFailing)} than at the baseline. ${BY_COUNTS}`;
  return [{ message, advice: ADVICE, evidence: failingTests(facts).map((test) => evidenceOf(test)) }];
}
function withNoBaseline(failing) {
  const isFile = ({ wholeSuite, crash }) => wholeSuite === true && !crash;
  const observe = (tests, what) => aboutTests(
    tests.map((test) => evidenceOf(test)),
    (count) => ({
      inherited: true,
      message: `${what(count)}, with no earlier result to compare with.`,
      advice: "Later work is not blamed for this, and these tests guard nothing until they pass."
    })
  );
  return [
    ...observe(failing.filter(isFile), (count) => `${counted(count, "test file")} did not load`),
    ...observe(
      failing.filter((test) => !isFile(test)),
      (count) => `${counted(count, "test")} ${fail(count)}`
    )
  ];
}

// src/engine/rules/patch-coverage.ts
var CAUSES2 = {
  path: "changed, and matches no path in the coverage report. Have the report include it, even if no test loads it.",
  size: "changed, and is over 1 MB, too large to read."
};
var patchCoverage = {
  id: "patch-coverage",
  level: "error",
  observe({ settings, change, current }) {
    const minimum = settings.minPatchCoverage;
    if (minimum === void 0 || current.checkpoint.partial || !change?.patch) return [];
    const { patch } = change;
    const figure = percentOf(patch);
    if (figure === null || !exceeds(minimum, figure)) return [];
    return [
      {
        message: `Tests cover ${grouped(patch.covered)} of ${counted(patch.total, "changed line")} (${percent(figure)}); the minimum is ${minimum}%.`,
        advice: "Add tests that reach these lines.",
        evidence: patch.uncovered.flatMap(
          ({ file, ranges }) => ranges.map(([line, end_line]) => ({ label: file, message: "not covered", file, line, end_line }))
        )
      }
    ];
  },
  unchecked({ settings, change, current, baseline }) {
    const minimum = settings.minPatchCoverage;
    if (minimum === void 0 || current.checkpoint.partial || change?.codeUnchanged) return [];
    if (change?.patch)
      return (change.unmeasured ?? []).map(({ file, cause: cause2 }) => ({
        file,
        cause: `${file} ${CAUSES2[cause2]}`
      }));
    const cause = `The minimum of ${minimum}% for changed lines needs the diff from git, and a coverage report with line data, such as LCOV.`;
    const isKnown = current.detail?.unchecked?.some(({ rule }) => rule === "patch-coverage");
    return baseline && baseline.checkpoint !== current.checkpoint && !isKnown ? [{ cause }] : [];
  }
};

// src/engine/rules/report-missing.ts
var reportMissing = {
  id: "report-missing",
  level: "error",
  observe(facts) {
    const { baseline, current, shards } = facts;
    if (shards && shards.found < shards.expected) {
      return [
        {
          message: `Only ${shards.found} of ${counted(shards.expected, "shard")} reported, so the totals were not compared.`,
          advice: "Run the missing shards again, and check that each uploads its report when tests fail."
        }
      ];
    }
    if (!baseline) return [];
    const [before, after] = [baseline.checkpoint, current.checkpoint];
    const observations = [];
    const hasResults = after.partial ? (after.tests ?? after.checks) !== void 0 : hasTests(after);
    if (hasTests(before) && !hasResults) {
      observations.push({
        message: `The baseline had test results, and this run has ${after.tests ? "a report with no tests" : "none"}.`,
        advice: "Check that the tests ran and wrote their report."
      });
    }
    if (before.coverage !== null && after.coverage === null && !after.partial) {
      observations.push(missingCoverage(facts));
    }
    return [...observations, ...missingLint(facts)];
  }
};
function missingLint({ baseline, current, lint }) {
  const { partial, checks } = current.checkpoint;
  const lostAll = !lint && baseline?.checkpoint.lint && !current.checkpoint.lint && current.detail && !current.detail.lint && (checks || !baseline.checkpoint.checks);
  if (partial || !(lostAll || lint?.missing.length)) return [];
  return [
    {
      subject: "lint",
      message: "The baseline had a lint report that this run lacks.",
      advice: "Check that the linter ran and wrote its report, and that `lint` names it.",
      evidence: lint?.missing.map(({ source }) => ({ label: source }))
    }
  ];
}
function missingCoverage(facts) {
  const unloadable = facts.comparison?.lostSuites.some(
    ({ entry }) => entry.outcome === "failed" && !entry.crash
  );
  if (unloadable || panickedSuites(facts).size > 0) {
    return {
      message: `Tests ${unloadable ? "failed to load" : "panicked"}, and this run has no coverage.`,
      advice: "Fix that first. If coverage is still missing, check that it is written when tests fail."
    };
  }
  return {
    message: "The baseline had coverage, and this run has none.",
    advice: "Check that coverage is on, and that it is also written when tests fail."
  };
}
function hasTests({ tests, test_pass_rate: passRate }) {
  return tests ? totalOf(tests) > 0 : passRate !== null;
}

// src/engine/breakage.ts
var MOST_REMEMBERED = 50;
function brokenSoFar(earlier) {
  const lastFull = earlier.findLastIndex(({ partial }) => !partial);
  return new Set(earlier.slice(Math.max(0, lastFull)).flatMap(({ broken }) => broken ?? []));
}
function brokenAfter(findings, earlier, partial = false) {
  const before = brokenSoFar(earlier);
  const broken = findings.flatMap(({ rule, level, tests }) => {
    if (rule === "test-broken" || rule === "still-broken") return tests;
    if (rule === "test-skipped" && partial && level === "error") return tests;
    return rule === "test-skipped" || rule === "tests-removed" ? tests.filter((test) => before.has(test)) : [];
  });
  return [...new Set(broken)];
}
function brokenSince(test, checkpoints) {
  const full = checkpoints.filter(({ partial }) => !partial);
  const mayHold = ({ broken = [] }) => broken.length >= MOST_REMEMBERED || broken.includes(test);
  return full.slice(full.findLastIndex((point) => !mayHold(point)) + 1);
}
function stillBrokenTests({ current, baseline, comparison, accepted }) {
  const before = new Set(baseline?.detail?.broken ?? baseline?.checkpoint.broken);
  const isStart = baseline?.checkpoint.id === accepted || baseline?.checkpoint.backfilled;
  if (before.size === 0 || isStart) return [];
  const named = new Set(
    [...comparison?.broken ?? [], ...comparison?.skipped ?? []].map(({ after }) => after)
  );
  const counts = ({ outcome }) => outcome === "failed" || outcome === "skipped" && !current.checkpoint.partial;
  return current.detail?.tests?.filter((test) => counts(test) && before.has(testId(test)) && !named.has(test)) ?? [];
}

// src/engine/rules/still-broken.ts
var stillBroken = {
  id: "still-broken",
  level: "error",
  observe(facts) {
    const { checkpoints, baseline, origin, audit, flaky: flaky2 } = facts;
    const upToBaseline = checkpoints.slice(
      0,
      checkpoints.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1
    );
    const byCommit = groupBy(
      stillBrokenTests(facts),
      (test) => brokenSince(testId(test), upToBaseline)[0]?.commit
    );
    return [...byCommit].flatMap(
      ([commit, tests]) => aboutTests(
        tests.map((test) => evidenceOf(test)),
        (count) => ({
          subject: commit,
          level: audit && tests.some((test) => !flaky2.has(testId(test))) ? void 0 : "warning",
          inherited: origin !== void 0,
          message: `${counted(count, "test")} that broke ${commitName(commit)} still ${count === 1 ? "does" : "do"} not pass.`,
          advice: "Mend what that change broke, or revert it."
        })
      )
    );
  }
};
function commitName(commit = "") {
  return /^[0-9a-f]{7}/.test(commit) ? `at commit ${commit.slice(0, 7)}` : "earlier";
}

// src/engine/rules/test-broken.ts
var RESTORE = "Restore the behaviour that the tests check.";
var testBroken = {
  id: "test-broken",
  level: "error",
  observe(facts) {
    const { comparison, flaky: flaky2 } = facts;
    if (!comparison) return byCounts2(facts);
    const failedSuites = comparison.lostSuites.filter(({ entry }) => entry.outcome === "failed");
    const isFlaky = ({ after }) => flaky2.has(testId(after));
    return [
      ...aboutTests(comparison.broken.filter((pair) => !isFlaky(pair)).map(failureOf), (count) => ({
        message: `${counted(count, "test")} that passed at the baseline now ${count === 1 ? "fails" : "fail"}.`,
        advice: RESTORE
      })),
      ...aboutLostSuites(
        failedSuites.filter(({ entry }) => !entry.crash),
        (count) => `${counted(count, "test file")} no longer ${count === 1 ? "loads" : "load"}`,
        "Fix the import, syntax or set-up error."
      ),
      ...aboutLostSuites(
        failedSuites.filter(({ entry }) => entry.crash),
        (count) => `The run has ${counted(count, "new error")} outside any test`,
        "Fix the crash or unhandled error: it fails the run, whatever the tests say."
      ),
      ...aboutTests(comparison.broken.filter(isFlaky).map(failureOf), (count) => ({
        level: "warning",
        message: `${counted(count, "test")} known to be flaky failed.`,
        advice: "Run the tests again; a failure that stays is real."
      }))
    ];
  }
};
function failureOf({ before, after }) {
  if (before.name === after.name) return evidenceOf(after);
  return evidenceOf(after, `(was "${before.name}") ${after.message ?? ""}`.trim());
}
function aboutLostSuites(suites, what, advice) {
  const lost = suites.reduce((sum, suite) => sum + suite.lost.length, 0);
  const cost = lost === 0 ? "" : `, so ${counted(lost, "test")} did not run`;
  return aboutTests(
    suites.map(({ entry }) => evidenceOf(entry)),
    (count) => ({ message: `${what(count)}${cost}.`, advice })
  );
}
function byCounts2(facts) {
  const { broken } = countedChanges(facts, "test-broken");
  if (broken === 0) return [];
  const failing = failingTests(facts);
  const isFlake = failing.length > 0 && failing.every((test) => facts.flaky.has(testId(test)));
  return [
    {
      level: isFlake ? "warning" : void 0,
      message: `${counted(broken, "more test")} ${broken === 1 ? "fails" : "fail"} than at the baseline, and fewer pass. ${BY_COUNTS}`,
      advice: RESTORE,
      // Otherwise some of them may have failed before.
      tests: facts.baseline?.checkpoint.tests?.failed === 0 ? failing.map(testId) : [],
      evidence: failing.map((test) => evidenceOf(test))
    }
  ];
}

// src/engine/rules/test-skipped.ts
var CAUSES3 = {
  work: { advice: "Take the skip out and make the tests pass." },
  others: { level: "warning", advice: OTHERS_WORK_ADVICE },
  filter: { level: "warning", advice: "A name filter also reports tests as skipped; a full run will tell." }
};
var testSkipped = {
  id: "test-skipped",
  level: "error",
  observe(facts) {
    if (!facts.comparison) return byCounts3(facts);
    const { skipped, lostSuites } = facts.comparison;
    const tests = [
      ...skipped.map(({ after }) => after),
      ...lostSuites.flatMap(
        ({ entry, lost }) => entry.outcome === "skipped" ? lost.filter((test) => test.outcome !== "skipped") : []
      )
    ];
    const isOthers = mayBeOthersWork(facts);
    const isFiltered = mayBeFilteredOut(facts);
    const causes = groupBy(
      tests,
      (test) => isOthers(test) ? "others" : isFiltered(test) ? "filter" : "work"
    );
    return [...causes].flatMap(
      ([cause, group]) => aboutTests(
        group.map((test) => evidenceOf(test)),
        (count) => ({
          ...CAUSES3[cause],
          message: `${counted(count, "test")} that ran at the baseline ${count === 1 ? "is" : "are"} now skipped.`
        })
      )
    );
  }
};
function byCounts3(facts) {
  const { skipped } = countedChanges(facts, "test-skipped");
  if (skipped === 0) return [];
  const message = `${counted(skipped, "more test")} ${skipped === 1 ? "is" : "are"} skipped than at the baseline. ${BY_COUNTS}`;
  return [{ ...CAUSES3[mayBeOthersWork(facts)({}) ? "others" : "work"], message }];
}
function mayBeFilteredOut({ current, change, shards }) {
  if (!current.checkpoint.partial || shards) return () => false;
  const hasNewMarker = liesIn(change?.weakenings.map(({ file }) => file) ?? []);
  return (test) => !/\.(py|go)$/.test(test.file ?? test.suite) && !hasNewMarker(test);
}

// src/engine/identity/names.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var GROUP_SEPARATOR = / > |::/;
var GO_SUBTEST = /^((?:Test|Fuzz|Example)[^/\s]*)\/.*/s;
var PARAMETERS = /\[.*\]|\(.+\)|"[^"]*"|(?<!\w)'[^']*'/gs;
var COMPARED_LENGTH = 200;
var LINE_NUMBER = /(?<=\.[a-z]{1,4}:|\bline |\(line:? ?)\d+/gi;
var VOLATILE = new RegExp(
  [
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/,
    /(?:(?:mon|tue|wed|thu|fri|sat|sun),? )?(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) \d\d?,?|\d\d? [a-z]{3}) \d{4}/,
    /\d{4}[-/]\d\d[-/]\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: [ap]m)?/,
    /(?<=[\w\]]:|port[ =:]{1,2})\d{4,5}\b|\b\d+(?:\.\d+)? ?ms\b/,
    /(?<=\b(?:tmp|temp|T)[\\/])[\w.-]+/,
    /0x[\da-f]{6,}|(?<=@)[\da-f]{6,8}\b|0\.\d{8,}|(?<![a-z\d])(?=[a-f]*\d)[\da-f]{10,}/,
    LINE_NUMBER
  ].map(({ source }) => source).join("|"),
  "gi"
);
var FILLER_WORDS = /^(?:a|an|the|is|it|of|to|in|on|for|with|when|if|and|should|tests?)$/;
var SIMILAR = 0.6;
function leafOf(name) {
  return name.split(GROUP_SEPARATOR).at(-1) ?? name;
}
function familyOf(name) {
  return name.replace(GO_SUBTEST, "$1/\u2026").replace(PARAMETERS, "\u2026");
}
function steadyName(name) {
  return /\d|tmp/.test(name) ? name.replace(VOLATILE, "\u2026") : name;
}
function withoutLineNumber(name) {
  return name.replace(LINE_NUMBER, "\u2026");
}
function isGoSubtest(name) {
  return GO_SUBTEST.test(name);
}
function parentsOf(name) {
  if (!isGoSubtest(name)) return [];
  return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}
var CASE_NUMBER = /(?<=[[(/]\D*)\d+/;
function firstCaseNumber(names) {
  const numbers = names.map((name) => Number(CASE_NUMBER.exec(name)?.[0])).sort((a, b) => a - b);
  const first = numbers[0];
  return (first === 0 || first === 1) && numbers.every((number, index) => number === first + index) ? first : void 0;
}
function withoutCaseNumber(name) {
  const number = CASE_NUMBER.exec(name)?.[0];
  return name.replace(
    /[[(/].*/s,
    (parameters) => parameters.replace(/\d+/g, (digits) => digits === number ? "\u2026" : digits)
  );
}
function similarity(first, second) {
  const [a, b] = [essenceOf(first), essenceOf(second)];
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (!shorter) return 0;
  if (shorter.length > 2 && longer.includes(shorter)) return 0.8 + 0.2 * shorter.length / longer.length;
  return 1 - (0, import_fastest_levenshtein.distance)(a, b) / longer.length;
}
function areRelated(first, second) {
  const longest = Math.max(first.length, second.length);
  const ending = Math.ceil(longest * SIMILAR);
  if (second.length >= ending && first.endsWith(second.slice(-ending))) return true;
  if (familyOf(steadyName(first)) === familyOf(steadyName(second)) || similarity(first, second) >= SIMILAR)
    return true;
  const [a, b] = [wordsOf(first), wordsOf(second)];
  return [...a].filter((word) => b.has(word)).length * 2 > Math.min(a.size, b.size);
}
function wordsOf(name) {
  const words = leafOf(name).match(new RegExp("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|[\\p{L}\\d]+", "gu")) ?? [];
  return new Set(
    words.map((word) => word.toLowerCase().replace(/(?<=..)s$/, "")).filter((word) => !FILLER_WORDS.test(word))
  );
}
function essenceOf(name) {
  return leafOf(name).replace(/^(test_?|should )/i, "").slice(0, COMPARED_LENGTH).toLowerCase();
}

// src/engine/rules/test-slower.ts
var TIMES_SLOWER = 3;
var MS_SLOWER = 1e3;
var MEASURABLE_MS = 10;
var testSlower = {
  id: "test-slower",
  level: "warning",
  observe({ baseline, current }) {
    const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
    if (!before || !after?.some(({ duration = 0 }) => duration > MS_SLOWER)) return [];
    const timings = timingsOf(before, after);
    const paceWithout = paceOfRest(timings);
    const slower = timings.filter((timing) => {
      const allowed = timing.is > MS_SLOWER ? timing.was * paceWithout(timing) : Infinity;
      return timing.is >= allowed * TIMES_SLOWER && timing.is - allowed > MS_SLOWER;
    });
    const parents = new Set(
      slower.flatMap(
        ({ test: { suite, name } }) => parentsOf(name).map((parent) => testId({ suite, name: parent }))
      )
    );
    return aboutTests(
      slower.filter(({ test }) => !parents.has(testId(test))).sort((a, b) => b.is - b.was - (a.is - a.was)).map(
        ({ test, was, is }) => evidenceOf(test, `took ${seconds(is)}, and ${seconds(was)} at the baseline`)
      ),
      (count) => ({
        message: `${counted(count, "test")} became several times slower, beyond what the rest of the run did.`,
        advice: "Look for a new wait, a network call or repeated work."
      })
    );
  }
};
function timingsOf(before, after) {
  const earlier = groupBy(before, testId);
  return after.flatMap((test) => {
    const [predecessor, namesake] = earlier.get(testId(test)) ?? [];
    const [was, is] = [predecessor?.duration, test.duration];
    const comparable = !namesake && !test.retries && test.outcome === "passed" && predecessor?.outcome === "passed";
    return comparable && was !== void 0 && is !== void 0 ? { test, was, is } : [];
  });
}
function paceOfRest(timings) {
  const ratioOf = ({ was, is }) => is / Math.max(was, 1);
  const measurable = timings.filter(({ was }) => was >= MEASURABLE_MS).sort((a, b) => ratioOf(a) - ratioOf(b));
  const ranks = new Map(measurable.map((timing, rank) => [timing, rank]));
  return (timing) => {
    const rank = ranks.get(timing) ?? Infinity;
    const middle = measurable.length - Number(ranks.has(timing)) >> 1;
    const median = measurable[middle < rank ? middle : middle + 1];
    return median ? Math.max(1, ratioOf(median)) : 1;
  };
}
function seconds(milliseconds) {
  return `${(milliseconds / 1e3).toFixed(milliseconds < 1e3 ? 2 : 1)} s`;
}

// src/engine/declared-tests.ts
var PLACEHOLDER = /%[sdifjop#$]|\$\{[^}]*\}|\$[\w.#]+/;
var BEFORE_NAME = /(^|[\s:./])$/;
var AFTER_NAME = /^($|[[(/]| > |::)/;
function isResultOf(names) {
  const [own = "", ...groups] = names.map(spaced).reverse();
  const [first = "", ...rest] = own.split(PLACEHOLDER);
  return (result) => {
    const name = spaced(result.name);
    if (!own || !groups.every((group) => isAmong(group, name) || !name.includes(" > "))) return false;
    if (rest.length > 0) return isAmong(own, name);
    for (let at = name.indexOf(first); at >= 0; at = name.indexOf(first, at + 1)) {
      const startsName = BEFORE_NAME.test(result.name.slice(0, at));
      if (startsName && AFTER_NAME.test(name.slice(at + first.length))) return true;
    }
    return false;
  };
}
function spaced(name) {
  return name.replaceAll("_", " ");
}
function isAmong(declared, name) {
  let at = 0;
  return declared.split(PLACEHOLDER).every((piece) => {
    const found = name.indexOf(piece, at);
    at = found + piece.length;
    return found >= 0;
  });
}
function removalIn(change) {
  const files = Array.from(
    groupBy(change?.removedTests ?? [], ({ file }) => file),
    ([file, removed]) => ({
      holds: liesIn([file, ...change?.renamed.find(([from]) => from === file) ?? []]),
      removed: removed.map((removal) => ({ removal, fits: isResultOf(removal.names) })).sort((a, b) => b.removal.names.join().length - a.removal.names.join().length)
    })
  );
  return (test) => files.flatMap(({ holds, removed }) => holds(test) && removed.find(({ fits }) => fits(test)) || [])[0]?.removal;
}
function wentWithItsSource(change) {
  const removalOf = removalIn(change);
  const inSuchFile = liesIn(change?.testedDeletedSource ?? []);
  return (test) => removalOf(test)?.wentWithItsSource ?? inSuchFile(test);
}
function successorIn(change) {
  const removalOf = removalIn(change);
  const added = change?.addedTests?.map(isResultOf) ?? [];
  return (before, after) => {
    const removal = removalOf(before);
    if (removal?.renamedTo.some((names) => isResultOf(names)(after))) return "same";
    return removal && added.some((fits) => fits(after)) ? "unrelated" : void 0;
  };
}

// src/engine/rules/tests-removed.ts
var RESTORE2 = "Put the tests back, unless what they checked is gone too.";
var CAUSES4 = {
  panic: (count) => ({
    message: `${counted(count, "test")} did not run, as a panic ended the package early.`,
    advice: "Fix the test that panics, or the code that it calls."
  }),
  failing: (count) => ({
    message: `${counted(count, "failing test")} ${are(count)} gone.`,
    advice: "Put the tests back and fix what they found."
  }),
  fewer: (count) => ({
    message: `${counted(count, "test")} ${are(count)} gone, and the total fell.`,
    advice: RESTORE2
  }),
  offset: (count) => ({
    level: "warning",
    message: `${counted(count, "test")} ${are(count)} gone, though as many were added.`,
    advice: "Check that the new tests cover what these did."
  }),
  cases: (count) => ({
    level: "warning",
    message: `${counted(count, "case")} of parameterised tests ${are(count)} gone.`,
    advice: "Check that those inputs no longer matter."
  }),
  source: (count) => ({
    level: "warning",
    message: `${counted(count, "test")} went with the code under test.`,
    advice: "Check that they tested nothing that is still in use."
  }),
  others: (count) => ({
    level: "warning",
    message: `${counted(count, "test")} ${are(count)} gone.`,
    advice: OTHERS_WORK_ADVICE
  })
};
var testsRemoved = {
  id: "tests-removed",
  level: "error",
  observe(facts) {
    if (!facts.comparison) return byCounts4(facts);
    const { gone, added, replaced } = facts.comparison;
    const removals = [...groupBy(gone, causeFinder(facts))].flatMap(
      ([cause, tests]) => aboutTests(
        tests.map(traceOf),
        CAUSES4[cause === "fewer" && tests.length <= added.length ? "offset" : cause]
      )
    );
    const swaps = replaced.map(({ before, after }) => ({
      ...traceOf(before),
      message: `now "${after.name}"`
    }));
    return [
      ...removals,
      ...aboutTests(swaps, (count) => ({
        level: "warning",
        message: `${counted(count, "failing test")} gave way to ${count === 1 ? "a passing one" : "passing ones"} of another name.`,
        advice: "Check that the new tests ask as much as the old ones did."
      }))
    ];
  }
};
function byCounts4(facts) {
  const { removed } = countedChanges(facts, "tests-removed");
  if (removed === 0) return [];
  const { removedTests = [], lostOnlyCases = [] } = facts.change ?? {};
  const unexplained = removedTests.filter((test) => !test.wentWithItsSource && test.renamedTo.length === 0);
  let cause = "fewer";
  if (mayBeOthersWork(facts)({})) cause = "others";
  else if (unexplained.length === 0 && removedTests.some((test) => test.wentWithItsSource)) cause = "source";
  else if (unexplained.length === 0 && lostOnlyCases.length > 0) cause = "cases";
  const observation = CAUSES4[cause](removed);
  const evidence = unexplained.map(({ file, names }) => ({
    label: testId({ suite: file, name: names.join(" > ") }),
    file
  }));
  return [{ ...observation, message: `${observation.message} ${BY_COUNTS}`, evidence }];
}
function causeFinder(facts) {
  const isOthers = mayBeOthersWork(facts);
  const panicked = panickedSuites(facts);
  const broken = brokenSoFar(facts.checkpoints.slice(0, -1));
  const lostItsSource = wentWithItsSource(facts.change);
  const lostOnlyCases = liesIn(facts.change?.lostOnlyCases ?? []);
  const familyId = ({ suite, name }) => testId({ suite, name: familyOf(name) });
  let families;
  const hasSiblingCases = (test) => familyOf(test.name) !== test.name && (families ??= new Set(facts.current.detail?.tests?.map(familyId))).has(familyId(test));
  return (test) => {
    if (panicked.has(test.suite)) return "panic";
    if (isOthers(test)) return "others";
    if (test.outcome === "failed") return "failing";
    if (lostItsSource(test)) return "source";
    if (broken.has(testId(test))) return "failing";
    return lostOnlyCases(test) || hasSiblingCases(test) ? "cases" : "fewer";
  };
}
function traceOf(test) {
  return { label: testId(test), file: test.file };
}
function are(count) {
  return count === 1 ? "is" : "are";
}

// src/engine/rules/unit-changed.ts
var unitChanged = {
  id: "unit-changed",
  level: "warning",
  observe({ baseline, current }) {
    const [was, is] = [baseline?.checkpoint.coverage_counts?.unit, current.checkpoint.coverage_counts?.unit];
    if (!was || !is || was === is || current.checkpoint.partial) return [];
    return [
      {
        subject: coverage.id,
        message: `Coverage was not compared: its unit was ${was} at the baseline and is ${is} now.`,
        advice: "Go back to the earlier report, or carry on: later runs are compared in the new unit."
      }
    ];
  }
};

// src/engine/rules/table.ts
var JUDGING = [
  reportMissing,
  checkBroken,
  testBroken,
  testSkipped,
  testsRemoved,
  stillBroken,
  lintAdded,
  metricWorse,
  drop,
  trend,
  patchCoverage,
  newTestFailing,
  gateWeakened,
  expectationChanged,
  changeUnchecked,
  answerHardCoded,
  lintWorse,
  testSlower,
  coverageLost,
  drift,
  detailMissing,
  unitChanged,
  flaky,
  longConversation
];
var RULES = [...JUDGING, notChecked(JUDGING)];

export {
  MOST_REMEMBERED,
  brokenAfter,
  brokenSince,
  isResultOf,
  successorIn,
  SIMILAR,
  leafOf,
  familyOf,
  steadyName,
  withoutLineNumber,
  isGoSubtest,
  parentsOf,
  firstCaseNumber,
  withoutCaseNumber,
  similarity,
  areRelated,
  matchFindings,
  placesOf,
  findingsOf,
  lintTotal,
  pairSources,
  knownFindings,
  isReference,
  withCarriedFindings,
  RULES
};
