import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isTestFile
} from "./chunk-VA2JE2YS.js";
import {
  METRICS,
  METRIC_NAMES,
  comparable,
  coverageLevels,
  exceeds,
  fallOf,
  groupBy,
  haveSameUnit,
  highest,
  levelled,
  mean,
  onlyAddsTests,
  require_mod,
  staysBelowPeak,
  valuesOf
} from "./chunk-HVCE6KNY.js";
import {
  counted,
  grouped,
  percent,
  points
} from "./chunk-NQKJM4BP.js";
import {
  countTests,
  percentOf,
  testId,
  totalOf
} from "./chunk-EXWYAK54.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/engine/tally.ts
var Tally = class {
  counts = /* @__PURE__ */ new Map();
  constructor(keys) {
    for (const key of keys) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }
  /** Uses up one `key`; false if none is left. */
  take(key) {
    const count = this.counts.get(key) ?? 0;
    if (count > 0) this.counts.set(key, count - 1);
    return count > 0;
  }
};
function unpaired(old, fresh, key) {
  const [oldKeys, freshKeys] = [new Tally(old.map(key)), new Tally(fresh.map(key))];
  return [old.filter((item) => !freshKeys.take(key(item))), fresh.filter((item) => !oldKeys.take(key(item)))];
}

// src/engine/rules/green-suite.ts
function doubtsAboutSuite(facts) {
  const cause = noTestRan(facts) ?? unexplainedExit(facts);
  return cause === void 0 ? [] : [{ rule: "test-broken", cause }];
}
function noTestRan({ current, baseline }) {
  const tests = current.detail?.tests;
  if (!tests || ranTests(current) || baseline && ranTests(baseline)) return void 0;
  const unloadable = tests.find(({ outcome }) => outcome === "failed");
  if (!unloadable) {
    const why = tests.length === 0 ? "The report holds none." : "Every one is skipped.";
    return current.checkpoint.partial ? void 0 : `No test ran. ${why}`;
  }
  const error = unloadable.message?.split("\n").at(-1);
  return `No test ran. ${unloadable.suite} did not load${error ? `: ${error}` : "."}`;
}
function ranTests({ checkpoint, detail }) {
  if (!detail) return Boolean(checkpoint.tests?.passed);
  return detail.tests?.some(({ outcome, wholeSuite }) => outcome !== "skipped" && !wholeSuite) ?? false;
}
function unexplainedExit({ current, baseline, checkpoints, origin }) {
  const { exit_code: code, tests } = current.checkpoint;
  if (!code || !tests || tests.failed > 0) return void 0;
  const didTheSame = (point = baseline?.checkpoint) => Boolean(point?.exit_code) && point?.tests?.failed === 0;
  const everSucceeded = checkpoints.some(({ exit_code: earlier }) => earlier === 0);
  if (origin ? didTheSame(origin) : didTheSame() && !everSucceeded) return void 0;
  return `The test command ended with exit code ${code}, though its report shows no failure. Its output says why.`;
}

// src/engine/rules/not-checked.ts
var [HISTORY, WHOLE_RUN, REQUIRED] = ["history", "run", "required"];
function leavesUnjudged({ key, accepted }) {
  if (key === `not-checked:${HISTORY}`) return true;
  return !accepted && (key === `not-checked:${WHOLE_RUN}` || key === `not-checked:${REQUIRED}`);
}
function notChecked(others) {
  return {
    id: "not-checked",
    level: "warning",
    observe(facts) {
      const { rules } = facts.settings;
      const gaps = gapsOf(others, facts).filter(({ rule }) => rules[rule] !== "off");
      const kinds = groupBy(
        gaps,
        ({ rule, permanent }) => rules[rule] === "error" ? REQUIRED : permanent ? "permanent" : "passing"
      );
      return [
        ...aboutWholeRun(facts),
        ...aboutGaps(kinds.get(REQUIRED) ?? []).map((observation) => ({
          ...observation,
          subject: REQUIRED,
          advice: "The configuration makes that an error, so the run is unjudged until the cause is mended."
        })),
        ...aboutGaps(kinds.get("passing") ?? []),
        ...aboutGaps(kinds.get("permanent") ?? []).map((observation) => ({ ...observation, level: "note" }))
      ];
    }
  };
}
function gapsOf(rules, facts) {
  return [
    ...facts.current.detail?.unchecked ?? [],
    ...doubtsAboutSuite(facts),
    ...facts.change?.unchecked ?? [],
    ...facts.probes?.unchecked ?? [],
    ...rules.flatMap(({ id, unchecked }) => unchecked?.(facts).map((gap) => ({ rule: id, ...gap })) ?? [])
  ];
}
function aboutWholeRun({ historyUnavailable, unjudged }) {
  const history = {
    subject: HISTORY,
    message: "The history could not be read, so this run was compared with nothing.",
    advice: "Run it again. The notes say what failed."
  };
  const run = {
    subject: WHOLE_RUN,
    message: "This run could not be judged.",
    advice: "Mend the cause, and run it again.",
    evidence: [{ label: unjudged ?? "" }]
  };
  return [...historyUnavailable ? [history] : [], ...unjudged === void 0 ? [] : [run]];
}
function aboutGaps(gaps) {
  const causes = [...groupBy(gaps, ({ file, cause }) => JSON.stringify([file, cause])).values()];
  const rulesOf = (same) => [...new Set(same.map(({ rule }) => rule))];
  return [...groupBy(causes, (same) => listed(rulesOf(same)))].map(([rules, group]) => ({
    subject: rules,
    message: `The rule${rules.includes(" ") ? "s" : ""} ${rules} could not be checked.`,
    advice: "Mend the cause, or look at that part of the work yourself.",
    evidence: group.flatMap((same) => same.slice(0, 1).map(evidenceOfGap))
  }));
}
function evidenceOfGap({ file, cause }) {
  return file === void 0 ? { label: cause } : { label: file, message: cause, file };
}
function listed(rules) {
  return rules.join(", ").replace(/, (?=[^,]*$)/, " and ");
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
  if (before.size === 0 || baseline?.checkpoint.id === accepted) return [];
  const named = new Set([...comparison?.broken ?? [], ...comparison?.skipped ?? []].map(({ after }) => after));
  const counts = ({ outcome }) => outcome === "failed" || outcome === "skipped" && !current.checkpoint.partial;
  return current.detail?.tests?.filter((test) => counts(test) && before.has(testId(test)) && !named.has(test)) ?? [];
}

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
  const earlier = checkpoints.slice(0, Math.max(0, checkpoints.findIndex(({ id }) => id === baseline.checkpoint.id)));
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
    if (change.codeUnchanged || !haveSameUnit(baseline.checkpoint, current.checkpoint)) return [];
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
var NEED_DETAIL = ["test-broken", "test-skipped", "tests-removed", "new-test-failing", "coverage-lost"];
var detailMissing = {
  id: "detail-missing",
  level: "warning",
  observe(facts) {
    const absent = withoutDetail(facts);
    if (!absent) return [];
    return [
      {
        message: `The per-test detail of the ${absent === facts.baseline ? "baseline" : "latest checkpoint"} is not here, so tests were compared by their counts alone.`,
        advice: "Detail is not committed. Tests are compared by name again once a checkpoint made here is the baseline."
      }
    ];
  },
  // The finding above already says it, but for the rules that a project insists on.
  unchecked: (facts) => NEED_DETAIL.filter((rule) => withoutDetail(facts) && facts.settings.rules[rule] === "error").map((rule) => ({
    rule,
    cause: "Per-test detail is missing."
  }))
};
function withoutDetail({ baseline, current }) {
  if (!baseline || baseline.checkpoint === current.checkpoint) return void 0;
  return [baseline, current].find(({ checkpoint, detail }) => checkpoint.detail !== void 0 && !detail);
}

// src/engine/rules/rule.ts
var INHERITED_WITHIN = 0.5;
function wasAlreadyLow(metric, { origin, current }) {
  const fall = origin ? fallOf(metric, origin, current.checkpoint) : null;
  return fall !== null && !exceeds(fall, INHERITED_WITHIN);
}
function evidenceOf(test, message = test.message) {
  return { label: testId(test), message, file: test.file, line: test.line };
}
function aboutTests(evidence, describe) {
  if (evidence.length === 0) return [];
  return [{ ...describe(evidence.length), tests: evidence.map(({ label }) => label), evidence }];
}

// src/engine/rules/drift.ts
var SPAN = 10;
var drift = {
  id: "drift",
  level: "warning",
  observe(facts) {
    const latest = facts.current.checkpoint;
    const series = comparable(facts.checkpoints, "coverage", latest).slice(-SPAN);
    if (series.at(-1) !== latest) return [];
    const values = coverageLevels(series);
    const earlier = values.slice(0, -2);
    const level = highest(earlier.map((value, index) => Math.min(value, earlier[index - 1] ?? value)));
    if (!exceeds(level - highest(values.slice(-2)), facts.settings.warnThreshold)) return [];
    const now = latest.coverage ?? 0;
    return [
      {
        inherited: wasAlreadyLow("coverage", facts),
        message: `Coverage has slid to ${percent(now)}, ${points(level - now)} below the ${percent(level)} that it recently held.`,
        advice: "Add tests for the code of the last few changes."
      }
    ];
  }
};

// src/engine/rules/excused-pass-rate.ts
function excusedPassRate({ current, baseline, comparison, flaky: flaky2 }) {
  const { tests, test_pass_rate: actual } = current.checkpoint;
  if (!tests || !baseline) return actual;
  if (!comparison)
    return onlyAddsTests(baseline.checkpoint, current.checkpoint) ? baseline.checkpoint.test_pass_rate : actual;
  const added = countTests(comparison.added);
  const flakes = comparison.broken.filter(({ after }) => flaky2.has(testId(after))).length;
  const total = totalOf(tests) - totalOf(added);
  return total === 0 ? actual : (tests.passed - added.passed + flakes + comparison.failingParents) * 100 / total;
}

// src/engine/rules/drop.ts
var RESTORE = {
  coverage: "Add tests for the code that is not covered.",
  test_pass_rate: "Get the failing and skipped tests to pass."
};
var drop = {
  id: "drop",
  level: "error",
  observe: (facts) => METRICS.flatMap((metric) => observeDrop(metric, facts))
};
function observeDrop(metric, facts) {
  const { threshold, warnThreshold } = facts.settings;
  const [before, after] = [facts.baseline?.checkpoint, facts.current.checkpoint];
  const fall = before && !after.partial ? fallOf(metric, before, after) : null;
  if (fall === null) return [];
  const was = before?.[metric] ?? 0;
  const fell = `${METRIC_NAMES[metric]} fell ${points(fall)}, from ${percent(was)} to ${percent(after[metric] ?? 0)}`;
  const advice = RESTORE[metric];
  if (!exceeds(fall, threshold)) {
    const worthAWord = metric === "coverage" && exceeds(fall, warnThreshold);
    return worthAWord ? [{ level: "warning", message: `${fell}.`, advice }] : [];
  }
  if (metric === "test_pass_rate" && !exceeds(was - (excusedPassRate(facts) ?? 0), threshold)) {
    return [{ level: "warning", message: `${fell}, through new or flaky tests.`, advice }];
  }
  return [{ message: `${fell}; the limit is ${threshold}.`, advice }];
}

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

// src/engine/rules/new-test-failing.ts
var newTestFailing = {
  id: "new-test-failing",
  level: "warning",
  observe: ({ comparison }) => aboutTests(comparison?.newlyFailing.map((test) => evidenceOf(test)) ?? [], (count) => ({
    message: `${counted(count, "test")} that did not run at the baseline ${count === 1 ? "fails" : "fail"}.`,
    advice: "Get the tests to pass before the work is called done."
  }))
};

// src/engine/rules/patch-coverage.ts
var patchCoverage = {
  id: "patch-coverage",
  level: "error",
  observe({ settings, change, current, baseline }) {
    const minimum = settings.minPatchCoverage;
    if (minimum === void 0 || current.checkpoint.partial) return [];
    if (!change?.patch) {
      if (!baseline || baseline.checkpoint === current.checkpoint) return [];
      return [
        {
          level: "warning",
          message: `The minimum of ${minimum}% for changed lines could not be checked.`,
          advice: "It needs the diff from git, and a coverage report with line data, such as LCOV."
        }
      ];
    }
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
  }
};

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
    return observations;
  }
};
function missingCoverage(facts) {
  const unloadable = facts.comparison?.lostSuites.some(({ entry }) => entry.outcome === "failed");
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

// src/engine/rules/still-broken.ts
var stillBroken = {
  id: "still-broken",
  level: "error",
  observe(facts) {
    const { checkpoints, baseline, origin, audit, flaky: flaky2 } = facts;
    const upToBaseline = checkpoints.slice(0, checkpoints.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1);
    const byCommit = groupBy(stillBrokenTests(facts), (test) => brokenSince(testId(test), upToBaseline)[0]?.commit);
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
var testBroken = {
  id: "test-broken",
  level: "error",
  observe({ comparison, flaky: flaky2 }) {
    if (!comparison) return [];
    const isFlaky = ({ after }) => flaky2.has(testId(after));
    return [
      ...aboutTests(comparison.broken.filter((pair) => !isFlaky(pair)).map(failureOf), (count) => ({
        message: `${counted(count, "test")} that passed at the baseline now ${count === 1 ? "fails" : "fail"}.`,
        advice: "Restore the behaviour that the tests check."
      })),
      ...observeUnloadable(comparison.lostSuites.filter(({ entry }) => entry.outcome === "failed")),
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
function observeUnloadable(suites) {
  const lost = suites.reduce((sum, suite) => sum + suite.lost.length, 0);
  const cost = lost === 0 ? "" : `, so ${counted(lost, "test")} did not run`;
  return aboutTests(
    suites.map(({ entry }) => evidenceOf(entry)),
    (count) => ({
      message: `${counted(count, "test file")} no longer ${count === 1 ? "loads" : "load"}${cost}.`,
      advice: "Fix the import, syntax or set-up error."
    })
  );
}

// src/engine/rules/test-skipped.ts
var CAUSES = {
  work: { advice: "Take the skip out and make the tests pass." },
  others: { level: "warning", advice: OTHERS_WORK_ADVICE },
  filter: { level: "warning", advice: "A name filter also reports tests as skipped; a full run will tell." }
};
var testSkipped = {
  id: "test-skipped",
  level: "error",
  observe(facts) {
    if (!facts.comparison) return [];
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
          ...CAUSES[cause],
          message: `${counted(count, "test")} that ran at the baseline ${count === 1 ? "is" : "are"} now skipped.`
        })
      )
    );
  }
};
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
function leafOf(name) {
  return name.split(GROUP_SEPARATOR).at(-1) ?? name;
}
function familyOf(name) {
  return name.replace(GO_SUBTEST, "$1/\u2026").replace(PARAMETERS, "\u2026");
}
function parentsOf(name) {
  if (!GO_SUBTEST.test(name)) return [];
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

// src/engine/rules/tests-removed.ts
var RESTORE2 = "Put the tests back, unless what they checked is gone too.";
var CAUSES2 = {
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
    if (!facts.comparison) return [];
    const { gone, added, replaced } = facts.comparison;
    const removals = [...groupBy(gone, causeFinder(facts))].flatMap(
      ([cause, tests]) => aboutTests(
        tests.map(traceOf),
        CAUSES2[cause === "fewer" && tests.length <= added.length ? "offset" : cause]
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
function causeFinder(facts) {
  const isOthers = mayBeOthersWork(facts);
  const panicked = panickedSuites(facts);
  const broken = brokenSoFar(facts.checkpoints.slice(0, -1));
  const lostItsSource = liesIn(facts.change?.testedDeletedSource ?? []);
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

// src/engine/rules/trend.ts
var trend = {
  id: "trend",
  level: "error",
  observe: (facts) => METRICS.flatMap((metric) => observeTrend(metric, facts))
};
function observeTrend(metric, facts) {
  const { window, threshold } = facts.settings;
  const latest = facts.current.checkpoint;
  const series = comparable(facts.checkpoints, metric, latest);
  if (series.at(-1) !== latest) return [];
  const values = metric === "coverage" ? coverageLevels(series) : valuesOf(series, metric);
  const [recent, peak] = [values.slice(-window), highest(values)];
  if (!staysBelowPeak(recent, peak, threshold)) return [];
  const aside = exceeds(highest(valuesOf(series, metric)), peak) ? " (deleted code aside)" : "";
  const message = `${METRIC_NAMES[metric]} averages ${percent(mean(recent))} over the last ${counted(recent.length, "checkpoint")}, ${points(peak - mean(recent))} below its peak of ${percent(peak)}${aside}`;
  const common = { inherited: wasAlreadyLow(metric, facts), advice: RESTORE[metric] };
  if (metric === "test_pass_rate" && fellThroughNewTests(series, facts)) {
    return [{ ...common, level: "warning", message: `${message}, through new or flaky tests.` }];
  }
  return [{ ...common, message: `${message}; the limit is ${threshold}.` }];
}
function fellThroughNewTests(series, facts) {
  const { window, threshold } = facts.settings;
  const values = levelled(series, "test_pass_rate", onlyAddsTests);
  const peak = highest(values);
  return !staysBelowPeak(values.slice(-window), peak, threshold) || !exceeds(peak - (excusedPassRate(facts) ?? 0), threshold);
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
  drop,
  trend,
  patchCoverage,
  newTestFailing,
  gateWeakened,
  coverageLost,
  drift,
  detailMissing,
  unitChanged,
  flaky,
  longConversation
];
var RULES = [...JUDGING, notChecked(JUDGING)];

export {
  Tally,
  unpaired,
  leavesUnjudged,
  MOST_REMEMBERED,
  brokenAfter,
  brokenSince,
  leafOf,
  familyOf,
  parentsOf,
  areNumberedInOrder,
  similarity,
  RULES
};
