import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  figuresOf,
  overviewOf
} from "./chunk-ZKUL264C.js";
import {
  gravestFirst,
  isError,
  toFinding
} from "./chunk-OU2USMYR.js";
import {
  lastAccept,
  seriesBefore,
  sinceStart
} from "./chunk-DUFZE6GB.js";
import {
  RULES,
  SIMILAR,
  areRelated,
  brokenAfter,
  brokenSince,
  familyOf,
  firstCaseNumber,
  isGoSubtest,
  isReference,
  knownFindings,
  leafOf,
  leavesUnjudged,
  matchFindings,
  pairSources,
  parentsOf,
  placesOf,
  similarity,
  steadyName,
  withCarriedFindings,
  withoutCaseNumber,
  withoutLineNumber
} from "./chunk-ULFVYK7A.js";
import {
  findingsOf,
  lintTotal
} from "./chunk-K4QTMPEM.js";
import {
  RULE_IDS,
  nameOf,
  poolFigures
} from "./chunk-U4ZS6LHX.js";
import {
  isResultOf,
  successorIn
} from "./chunk-SOBXGGOE.js";
import {
  counted
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  mayStemFromSetUp
} from "./chunk-7G4MDOI7.js";
import {
  LINE_HIT,
  LINE_MISSED,
  countTests,
  percentOf,
  testId,
  totalOf
} from "./chunk-ESAQEWV2.js";

// src/engine/flakiness.ts
var FLAKY_MEMORY = 20;
var FAILURES_IN_A_ROW = 3;
function isMassFailure(failed, total) {
  return failed > Math.min(20, Math.max(5, total / 100)) || failed > 2 && failed * 2 >= total;
}
function findFlaky(tests, sameCode) {
  const retried = tests.filter(({ outcome, retries }) => outcome === "passed" && Boolean(retries));
  const sightings = [retried, ...sameCode.map((earlier) => recovered(tests, earlier))];
  return [
    ...new Set(
      sightings.filter(({ length }) => !isMassFailure(length, tests.length)).flat().map(testId)
    )
  ];
}
function recovered(tests, earlier) {
  const failing = (run) => run.filter(({ outcome }) => outcome === "failed");
  const failures = failing(earlier);
  const failedEarlier = new Set(failures.map(testId));
  for (const test of failing(tests)) failedEarlier.delete(testId(test));
  const names = new Set(failures.map(({ name }) => name));
  return tests.filter(
    (test) => test.outcome === "passed" && names.has(test.name) && failedEarlier.has(testId(test))
  );
}
function knownFlaky(checkpoints) {
  return new Set(
    checkpoints.slice(-FLAKY_MEMORY).flatMap(
      ({ flaky = [], tests }) => isMassFailure(flaky.length, tests ? totalOf(tests) : Infinity) ? [] : flaky
    )
  );
}
function withLastingFailures(facts) {
  const { comparison, checkpoints, baseline, origin, current } = facts;
  if (!comparison || facts.flaky.size === 0) return facts;
  const commitsIn = (runs) => new Set(runs.map(({ tree, commit, id }) => tree ?? commit ?? id)).size;
  const streakOf = (test) => [
    ...brokenSince(testId(test), checkpoints.slice(0, -1)),
    current.checkpoint
  ];
  const lasts = (test) => facts.flaky.has(testId(test)) && commitsIn(streakOf(test)) >= FAILURES_IN_A_ROW;
  const lasting = new Set(
    [...comparison.broken.map(({ after }) => after), ...comparison.stillFailing].filter(lasts)
  );
  const breaksNow = (test) => {
    const streak = streakOf(test);
    const upToBaseline = streak.slice(0, streak.findIndex(({ id }) => id === baseline?.checkpoint.id) + 1);
    const excused = streak.some(({ id }) => id === origin?.id || id === facts.accepted);
    return lasting.has(test) && !excused && commitsIn(upToBaseline) < FAILURES_IN_A_ROW;
  };
  const broken = comparison.stillFailing.filter(breaksNow);
  const lastingIds = new Set([...lasting].map(testId));
  return {
    ...facts,
    flaky: new Set([...facts.flaky].filter((test) => !lastingIds.has(test))),
    comparison: {
      ...comparison,
      broken: [...comparison.broken, ...broken.map((test) => ({ before: test, after: test }))],
      stillFailing: comparison.stillFailing.filter((test) => !broken.includes(test))
    }
  };
}

// src/engine/identity/ledger.ts
function isRenamed(before, after, bodies) {
  const verdict = bodies(before, after);
  if (verdict) return verdict === "same";
  return before.outcome !== "passed" || areRelated(before.name, after.name);
}
var Ledger = class {
  constructor(bodies) {
    this.bodies = bodies;
  }
  bodies;
  predecessors = /* @__PURE__ */ new Map();
  /** Successors whose name says little about their predecessor's. */
  doubtful = /* @__PURE__ */ new Set();
  succeeded = /* @__PURE__ */ new Set();
  pair(before, after) {
    this.predecessors.set(after, before);
    this.succeeded.add(before);
  }
  isPaired(test) {
    return this.succeeded.has(test) || this.predecessors.has(test);
  }
  unpaired(tests) {
    return tests.filter((test) => !this.isPaired(test));
  }
  /** Pairs tests of the same outcome, so that nothing is blamed on a mere change of order. */
  pairSameOutcomes(befores, afters) {
    for (const outcome of ["failed", "skipped", "passed"]) {
      const having = (test) => test.outcome === outcome;
      this.pairInOrder(befores.filter(having), afters.filter(having));
    }
  }
  /** Pairs those not yet paired, as far as both sides last. */
  pairInOrder(befores, afters) {
    const successors = this.unpaired(afters);
    this.unpaired(befores).forEach((before, index) => {
      const after = successors[index];
      if (after) this.pair(before, after);
    });
  }
  /** Pairs tests that have the same key, and so cannot be told apart. */
  pairAlike(befores, afters) {
    const [before, after] = [befores[0], afters[0]];
    if (before && after && befores.length === 1 && afters.length === 1) {
      this.pair(before, after);
    } else {
      this.pairSameOutcomes(befores, afters);
      this.pairInOrder(befores, afters);
    }
  }
};

// src/engine/identity/renames.ts
var BEYOND_DOUBT = 0.8;
var FEW_PAIRS = 2500;
var MOST_PAIRS = 25e4;
function pairRenamed(befores, afters, ledger) {
  const replacements = replacementsOf(befores, afters, ledger);
  pairRegrouped(befores, afters, ledger);
  pairSameBodies(befores, afters, ledger);
  const sameOutcome = (before, after) => before.outcome === after.outcome;
  const isLarge = ledger.unpaired(befores).length * ledger.unpaired(afters).length > FEW_PAIRS;
  for (const replacement of replacements) {
    const pairs = inPlace(replacement, ledger);
    if (!isLarge && !pairs.every((pair) => sameOutcome(...pair))) continue;
    for (const pair of pairs)
      if (sameOutcome(...pair) && isRenamed(...pair, ledger.bodies)) ledger.pair(...pair);
  }
  pairSimilar(befores, afters, ledger);
  for (const [gone, come] of replacements) {
    pairWhere(
      gone,
      come,
      ledger,
      (before, after) => sameOutcome(before, after) && isRenamed(before, after, ledger.bodies)
    );
    for (const [before, after] of inPlace([gone, come], ledger)) {
      if (!isRenamed(before, after, ledger.bodies)) continue;
      ledger.pair(before, after);
      ledger.doubtful.add(after);
    }
  }
}
function inPlace(replacement, ledger) {
  const [gone, come] = [ledger.unpaired(replacement[0]), ledger.unpaired(replacement[1])];
  if (gone.length !== come.length) return [];
  return gone.flatMap(
    (before, index) => come[index] ? [[before, come[index]]] : []
  );
}
function pairSameBodies(befores, afters, ledger) {
  const isSame = (before, after) => ledger.bodies(before, after) === "same";
  pairWhere(
    befores,
    afters,
    ledger,
    (before, after) => before.outcome === after.outcome && isSame(before, after)
  );
  pairWhere(befores, afters, ledger, isSame);
}
function pairWhere(befores, afters, ledger, fits) {
  const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
  if (gone.length * come.length > FEW_PAIRS) return;
  for (const before of gone) {
    const after = come.find((test) => !ledger.isPaired(test) && fits(before, test));
    if (after) ledger.pair(before, after);
  }
}
function pairRegrouped(befores, afters, ledger) {
  const byLeaf = (tests) => groupBy(ledger.unpaired(tests), (test) => leafOf(test.name));
  const successors = byLeaf(afters);
  for (const [leaf, gone] of byLeaf(befores)) {
    const come = successors.get(leaf);
    if (gone.length === 1 && come?.length === 1) ledger.pairInOrder(gone, come);
  }
}
function replacementsOf(befores, afters, ledger) {
  const byNeighbour = (tests) => {
    let neighbour = null;
    const stretches = groupBy(tests, (test) => {
      if (!ledger.isPaired(test)) return neighbour;
      neighbour = ledger.predecessors.get(test) ?? test;
      return void 0;
    });
    stretches.delete(void 0);
    return stretches;
  };
  const come = byNeighbour(afters);
  return [...byNeighbour(befores)].map(([neighbour, gone]) => [gone, come.get(neighbour) ?? []]);
}
function pairSimilar(befores, afters, ledger) {
  const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
  if (gone.length * come.length > MOST_PAIRS) return;
  const changed = (pair) => Number(pair.before.outcome !== pair.after.outcome);
  const candidates = gone.flatMap((before) => come.map((after) => ({ before, after, score: similarity(before.name, after.name) }))).filter(({ score }) => score >= SIMILAR).sort((a, b) => b.score - a.score || changed(a) - changed(b));
  for (const { before, after, score } of candidates) {
    if (ledger.isPaired(before) || ledger.isPaired(after)) continue;
    if (score < BEYOND_DOUBT && ledger.bodies(before, after) === "unrelated") continue;
    ledger.pair(before, after);
    if (score < BEYOND_DOUBT) ledger.doubtful.add(after);
  }
}

// src/engine/identity/successors.ts
function findSuccessors(before, after, partial, bodies) {
  const ledger = new Ledger(bodies);
  for (const [suite, befores2] of before) {
    const afters2 = after.get(suite) ?? [];
    if (!partial) {
      pairShiftedCases(befores2, afters2, ledger);
      pairShiftedLines(befores2, afters2, ledger);
    }
    pairCommonStart(befores2, afters2, ledger);
    pairCommonStart(befores2.toReversed(), afters2.toReversed(), ledger);
    pairByKey(befores2, afters2, ledger, (test) => test.name);
    pairByKey(befores2, afters2, ledger, (test) => steadyName(test.name));
  }
  if (partial) return ledger;
  const listed = (tests) => tests.filter((test) => !test.wholeSuite);
  const [befores, afters] = [listed([...before.values()].flat()), listed([...after.values()].flat())];
  pairByKey(befores, afters, ledger, (test) => test.name);
  pairByKey(befores, afters, ledger, (test) => steadyName(test.name));
  const movedTo = destinations(ledger);
  for (const [suite, tests] of before) {
    const successors = after.get(suite) ?? after.get(movedTo.get(suite) ?? suite);
    if (successors) pairRenamed(listed(tests), listed(successors), ledger);
  }
  pairByKey(befores, afters, ledger, (test) => leafOf(test.name));
  for (const [from, to] of movedTo)
    pairSimilar(listed(before.get(from) ?? []), listed(after.get(to) ?? []), ledger);
  return ledger;
}
function pairCommonStart(befores, afters, ledger) {
  for (const [index, before] of befores.entries()) {
    const after = afters[index];
    if (before.name !== after?.name || before.outcome !== after.outcome) return;
    if (!ledger.isPaired(before) && !ledger.isPaired(after)) ledger.pair(before, after);
  }
}
function pairByKey(befores, afters, ledger, keyOf) {
  const successors = groupBy(ledger.unpaired(afters), keyOf);
  if (successors.size === 0) return;
  const wanted = ledger.unpaired(befores).filter((test) => successors.has(keyOf(test)));
  for (const [key, alike] of groupBy(wanted, keyOf)) ledger.pairAlike(alike, successors.get(key) ?? []);
}
function pairShiftedCases(befores, afters, ledger) {
  if (befores.length === afters.length) return;
  const families = groupBy(afters, (test) => familyOf(test.name));
  for (const [family, cases] of groupBy(befores, (test) => familyOf(test.name))) {
    const successors = families.get(family) ?? [];
    if (cases.length === successors.length) continue;
    const [was, is] = [cases, successors].map((tests) => firstCaseNumber(tests.map((test) => test.name)));
    if (was === void 0 || was !== is) continue;
    const keys = (test) => withoutCaseNumber(test.name);
    if (new Set(cases.map(keys)).size > 1) {
      pairByKey(cases, successors, ledger, keys);
    } else {
      pairByKey(cases, successors, ledger, (test) => `${test.outcome} ${test.name}`);
      ledger.pairAlike(cases, successors);
    }
  }
}
function pairShiftedLines(befores, afters, ledger) {
  const byRest = (tests) => groupBy(
    tests.filter(({ name }) => withoutLineNumber(name) !== name),
    ({ name }) => withoutLineNumber(name)
  );
  const successors = byRest(afters);
  for (const [rest, gone] of byRest(befores)) {
    const come = successors.get(rest) ?? [];
    const names = new Set(come.map(({ name }) => name));
    if (gone.every(({ name }) => names.has(name)) && gone.length === come.length) continue;
    const inOrder = (tests) => tests.toSorted((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
    if (gone.length === come.length) ledger.pairInOrder(inOrder(gone), inOrder(come));
    else ledger.pairAlike(gone, come);
  }
}
function destinations(ledger) {
  const moves = [...ledger.predecessors].filter(([after, before]) => after.suite !== before.suite);
  const movedTo = /* @__PURE__ */ new Map();
  for (const [suite, moved] of groupBy(moves, ([, before]) => before.suite)) {
    const [largest] = [...groupBy(moved, ([after]) => after.suite)].sort((a, b) => b[1].length - a[1].length);
    if (largest) movedTo.set(suite, largest[0]);
  }
  return movedTo;
}

// src/engine/comparison.ts
function compareTests(baseline, current, how) {
  const result = {
    broken: [],
    failingParents: 0,
    skipped: [],
    lostSuites: [],
    newlyFailing: [],
    stillFailing: [],
    fixed: [],
    replaced: [],
    gone: [],
    added: []
  };
  const after = groupBy(current, (test) => test.suite);
  const moves = new Map((how.change?.renamed ?? how.renamed)?.filter(([from]) => !after.has(from)));
  const before = groupBy(baseline, (test) => moves.get(test.suite) ?? test.suite);
  setAsideUnchanged(before, after, result);
  const bodies = successorIn(how.change ?? null);
  if (!how.partial) setAsideRenamed(before, after, result, bodies);
  const ledger = findSuccessors(before, after, how.partial, bodies);
  for (const [test, predecessor] of ledger.predecessors)
    classify({ before: predecessor, after: test }, ledger, result);
  result.gone = ledger.unpaired([...before.values()].flat());
  result.added = ledger.unpaired([...after.values()].flat());
  creditSuitesThatLoadAgain(current, result);
  attributeToLostSuites(before, current, result);
  result.newlyFailing = result.newlyFailing.concat(result.added.filter((test) => test.outcome === "failed"));
  const broken = withoutFailingParents(result.broken, current);
  result.failingParents = result.broken.length - broken.length;
  result.broken = broken;
  if (how.partial) result.gone = [];
  return result;
}
function setAsideUnchanged(before, after, result) {
  for (const [suite, afters] of after) {
    const befores = before.get(suite);
    const same = (test, index) => test.name === afters[index]?.name && test.outcome === afters[index].outcome;
    if (befores?.length !== afters.length || !befores.every(same)) continue;
    setAside(suite, before, after, result);
  }
}
function setAsideRenamed(before, after, result, bodies) {
  const alike = [...after].filter(([suite, afters]) => {
    const befores = before.get(suite);
    const same = (test, index) => {
      const other = afters[index];
      if (test.outcome !== other?.outcome || test.wholeSuite !== other.wholeSuite) return false;
      return test.name === other.name || isRenamed(test, other, bodies);
    };
    return befores?.length === afters.length && befores.every(same);
  });
  if (alike.length === 0) return;
  const displaced = (side, other, suite) => {
    const counterparts = other.get(suite);
    return (side.get(suite) ?? []).map(({ name }) => name).filter((name, index) => name !== counterparts?.[index]?.name);
  };
  const lost = /* @__PURE__ */ new Set();
  for (const suite of before.keys()) for (const name of displaced(before, after, suite)) lost.add(name);
  const moved = new Set(
    [...after.keys()].flatMap((suite) => displaced(after, before, suite).filter((name) => lost.has(name)))
  );
  const hasMoves = (suite) => [...displaced(before, after, suite), ...displaced(after, before, suite)].some((name) => moved.has(name));
  for (const [suite] of alike)
    if (moved.size === 0 || !hasMoves(suite)) setAside(suite, before, after, result);
}
function setAside(suite, before, after, result) {
  for (const test of after.get(suite) ?? []) if (test.outcome === "failed") result.stillFailing.push(test);
  before.delete(suite);
  after.delete(suite);
}
function classify(pair, ledger, result) {
  const [was, is] = [pair.before.outcome, pair.after.outcome];
  if (is === "skipped") {
    if (was !== "skipped") result.skipped.push(pair);
  } else if (is === "failed") {
    if (was === "passed") result.broken.push(pair);
    else (was === "failed" ? result.stillFailing : result.newlyFailing).push(pair.after);
  } else if (was === "failed") {
    if (ledger.doubtful.has(pair.after)) result.replaced.push(pair);
    else result.fixed.push(pair.after);
  }
}
function holds(entry, test) {
  if (test.suite === entry.suite || entry.file !== void 0 && test.file === entry.file) return true;
  const isGoPackage = entry.file?.endsWith(".go") === true || /^(Test|Fuzz|Example)[^:]*$/.test(test.name);
  return !isGoPackage && test.suite.startsWith(entry.suite) && /[/.]/.test(test.suite.charAt(entry.suite.length));
}
function heldAmong(tests) {
  const places = [...groupBy(tests, ({ suite }) => suite)].flatMap(([suite, members]) => {
    const enclosing = [...suite.matchAll(/[/.]/g)].map(({ index: index2 }) => suite.slice(0, index2));
    const names = /* @__PURE__ */ new Set([suite, ...enclosing, ...members.flatMap(({ file }) => file ?? [])]);
    return [...names].map((name) => ({ name, members }));
  });
  const index = groupBy(places, ({ name }) => name);
  return (entry) => [.../* @__PURE__ */ new Set([entry.suite, entry.file ?? entry.suite])].flatMap((name) => index.get(name) ?? []).flatMap(({ members }) => members.filter((test) => holds(entry, test)));
}
function isOfWholeRun({ crash, suite, file }) {
  return crash ? file === void 0 : suite === "";
}
function creditSuitesThatLoadAgain(current, result) {
  if (!result.gone.some(({ wholeSuite }) => wholeSuite)) return;
  const heldBy = heldAmong(current);
  result.gone = result.gone.filter((entry) => {
    if (!entry.wholeSuite || !isOfWholeRun(entry) && heldBy(entry).length === 0) return true;
    if (entry.outcome === "failed") result.fixed.push(entry);
    return false;
  });
}
function attributeToLostSuites(before, current, result) {
  if (!result.added.some(({ wholeSuite }) => wholeSuite)) return;
  const runAborted = current.every((test) => test.wholeSuite);
  const heldBy = heldAmong(result.gone);
  const gone = new Set(result.gone);
  result.added = result.added.filter((entry) => {
    if (!entry.wholeSuite) return true;
    const takes = (runAborted || entry.suite === "") && entry.outcome === "failed" ? [...gone] : [...before.get(entry.suite) ?? [], ...heldBy(entry)];
    const lost = takes.filter((test) => gone.delete(test));
    if (lost.length === 0 && !before.has(entry.suite) && !isOfWholeRun(entry)) return true;
    result.lostSuites.push({ entry, lost });
    return false;
  });
  result.gone = [...gone];
}
function withoutFailingParents(broken, current) {
  if (broken.length === 0) return broken;
  const failing = current.filter((test) => test.outcome === "failed");
  const parents = new Set(
    failing.flatMap(({ suite, name }) => parentsOf(name).map((parent) => testId({ suite, name: parent })))
  );
  return broken.filter(({ after }) => !parents.has(testId(after)));
}

// src/engine/identity/fail-fast.ts
function stoppedAtFailure(baseline, current, change) {
  const last = current.at(-1);
  if (last?.outcome !== "failed" || last.wholeSuite || /^panic: /m.test(last.message ?? "")) return false;
  const isLast = ({ suite, name }) => suite === last.suite && name === last.name;
  const predecessor = baseline.find(isLast);
  if (predecessor?.outcome === "failed") return false;
  const names = new Set(current.map(({ name }) => name));
  const suites = new Set(current.map(({ suite }) => suite));
  const reached = baseline.findLastIndex(({ suite, name }) => suites.has(suite) && names.has(name));
  const rest = baseline.slice(
    reached + (!predecessor && baseline[reached + 1]?.suite === last.suite ? 2 : 1)
  );
  const touched = new Set(change?.touched);
  const wasRemoved = (test) => touched.has(test.file ?? "") && (!change?.removedTests || change.removedTests.some(({ names: declared }) => isResultOf(declared)(test)));
  return rest.some((test) => !test.wholeSuite && !names.has(test.name) && !wasRemoved(test));
}

// src/engine/run-summary.ts
var STOPPED_EARLY = {
  rule: "tests-removed",
  cause: "The run stopped before every test had run, so only those that ran were judged. Turn off fail-fast options, such as -x or --bail."
};
function summaryOf({ tests, coverage, lint }) {
  const counts = tests ? countTests(tests) : void 0;
  const percent = coverage && percentOf(coverage.headline);
  const total = lintTotal(lint);
  return {
    test_pass_rate: counts ? percentOf({ covered: counts.passed, total: totalOf(counts) }) ?? 0 : null,
    coverage: percent,
    tests: counts,
    coverage_counts: percent === null ? void 0 : coverage?.headline,
    lint: total === null ? void 0 : { total },
    duration: durationOf(tests ?? [])
  };
}
function durationOf(tests) {
  let sum2;
  for (const { duration, name } of tests)
    if (duration !== void 0 && !isGoSubtest(name)) sum2 = (sum2 ?? 0) + duration;
  return sum2 && Math.round(sum2);
}
function detailOf(measurement, change, baseline) {
  const { tests, coverage } = measurement;
  const files = coverage?.files.map(({ path, lines, hits }) => ({
    path,
    ...lines,
    missed: hits && missedRanges(hits)
  }));
  const lint = withCarriedFindings(measurement, baseline?.lint ?? [], change?.lint);
  const stoppedEarly = measurement.stoppedEarly || stoppedAtFailure(baseline?.tests ?? [], tests ?? [], change);
  const unchecked = [...measurement.unchecked ?? [], ...stoppedEarly ? [STOPPED_EARLY] : []];
  return {
    tests,
    // An empty report, as Go leaves after a build error, is no report and not the loss of each file.
    files: files?.length ? files : null,
    change,
    ...lint.length > 0 && { lint },
    ...stoppedEarly && { stoppedEarly },
    ...unchecked.length > 0 && { unchecked }
  };
}
function missedRanges(hits) {
  const ranges = [];
  let open;
  for (let line = 1; line < hits.length; line++) {
    if (hits[line] === LINE_HIT) open = void 0;
    else if (hits[line] !== LINE_MISSED) continue;
    else if (open) open[1] = line;
    else ranges.push(open = [line, line]);
  }
  return ranges;
}

// src/engine/lint/measured-number.ts
var SPEAKS_OF_A_LIMIT = /too (?:many|long|complex|deep|large|much)|complexity|\bmax(?:imum)?\b|exceed|\d > \d|(?:longer|more|greater) than|\blimit|duplicat|clone/i;
var NO_MEASURE = /`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|\b(?:lines?|columns?|col|rows?) \d+(?:-\d+)?|\.\w+:\d[\d:,-]*|\[?\d+:\d+(?: - \d+:\d+)?|^\d+-\d+/gi;
function measuredNumber(message) {
  if (!SPEAKS_OF_A_LIMIT.test(message)) return void 0;
  const numbers = message.replace(NO_MEASURE, " ").match(/\b\d+(?:\.\d+)?\b/g);
  return numbers ? Math.max(...numbers.map(Number)) : void 0;
}

// src/engine/lint/comparison.ts
function compareLint(current, baseline, change) {
  if (!baseline || !current.detail || baseline.checkpoint.lint && !baseline.detail) return null;
  const afters = current.detail.lint ?? [];
  const befores = baseline.detail?.lint ?? [];
  if (befores.length + afters.length === 0) return null;
  const { predecessors, missing } = pairSources(befores, afters);
  const edits = change?.lint;
  const { reworded, gone, added } = matchFindings(
    placesOf(befores.flatMap(knownFindings), "before", edits),
    placesOf(findingsOf(afters), "after", edits)
  );
  const comparison = {
    added: [],
    inherited: [],
    worse: reworded.flatMap(([before, { finding }]) => {
      const [was, is] = [measuredNumber(before.finding.message), measuredNumber(finding.message)];
      return was !== void 0 && is !== void 0 && is > was ? { finding, was } : [];
    }),
    fixed: [],
    missing: missing.filter(({ check }) => !check)
  };
  const isSuppressed = suppressedIn(change);
  for (const after of afters) {
    const before = predecessors.get(after);
    const passedBefore = after.check && baseline.checkpoint.checks?.[after.source] === "pass";
    const hasReference = before ? isReference(before, after) : passedBefore;
    const upgraded = before?.version && after.version && before.version !== after.version;
    const stemsFromSetUp = edits && mayStemFromSetUp(edits, after.tool ?? before?.tool);
    const isToolsDoing = ({ file, hunk }) => !hunk && Boolean(upgraded || stemsFromSetUp?.(file));
    for (const place of among(added, after.findings)) {
      const { finding, hunk, unknown } = place;
      if (!hasReference || isToolsDoing(place)) comparison.inherited.push(finding);
      else comparison.added.push({ finding, untouched: !hunk && !unknown });
    }
    if (!before || after.failure || current.checkpoint.partial) continue;
    for (const place of among(gone, knownFindings(before)))
      if (!isToolsDoing(place) && !isSuppressed(place)) comparison.fixed.push(place.finding);
  }
  return comparison;
}
function among(places, findings) {
  if (places.length === 0) return [];
  const own = new Set(findings);
  return places.filter(({ finding }) => own.has(finding));
}
function suppressedIn(change) {
  const byFile = groupBy(change?.suppressions ?? [], ({ file }) => file);
  return ({ file, hunk }) => byFile.get(file)?.some(
    ({ line }) => !hunk || line >= hunk.added.start && line < hunk.added.start + hunk.added.count
  ) ?? false;
}
function lintFiguresOf({
  current,
  lint
}) {
  const reports = current.detail?.lint;
  const total = current.checkpoint.lint?.total ?? lintTotal(reports) ?? (findingsOf(reports).length || null);
  return total === null ? null : { total, added: lint?.added.length ?? 0, fixed: lint?.fixed.length ?? 0 };
}

// src/engine/partial-runs.ts
function runsWithOpenErrors(series, baseline) {
  const start = series.findIndex(({ id }) => id === baseline?.id);
  const judged = series.slice(start).filter(({ unjudged }) => unjudged === void 0);
  if (start < 0 || judged.length < 2 || !judged.at(-1)?.errors?.length) return [];
  return judged.slice(
    Math.max(
      0,
      judged.findLastIndex(({ partial }) => !partial)
    )
  );
}
function overlay(full, partial, baseline) {
  const { checkpoint, detail } = full;
  const tests = detail?.tests ? overlayTests(detail.tests, partial, baseline?.detail?.tests ?? []) : null;
  const { tests: counts, test_pass_rate: passRate } = summaryOf({
    tests,
    coverage: null,
    sources: [],
    notices: []
  });
  const { checks, metrics, lint } = partial.checkpoint;
  return {
    checkpoint: {
      ...checkpoint,
      ...tests && { tests: counts, test_pass_rate: passRate },
      ...checks && { checks: { ...checkpoint.checks, ...checks } },
      ...metrics && { metrics: { ...checkpoint.metrics, ...metrics } },
      lint: lint ?? checkpoint.lint
    },
    // A lint report covers the whole project even in a partial run, whose own findings then stand.
    detail: detail && { ...detail, tests }
  };
}
function overlayTests(tests, { checkpoint, detail }, atBaseline) {
  const reallySkipped = new Set(checkpoint.broken);
  const ran = (detail?.tests ?? []).filter(
    (test) => test.outcome !== "skipped" || reallySkipped.has(testId(test))
  );
  const [suites, before] = [groupBy(tests, ({ suite }) => suite), groupBy(atBaseline, ({ suite }) => suite)];
  for (const [suite, results] of groupBy(ran, (test) => test.suite)) {
    const ids = new Set(results.map(testId));
    const earlier = suites.get(suite) ?? [];
    const rest = earlier.some(({ wholeSuite }) => wholeSuite) ? before.get(suite) ?? [] : earlier;
    const kept = results.some(({ wholeSuite }) => wholeSuite) ? [] : rest;
    suites.set(suite, [...kept.filter((test) => !test.wholeSuite && !ids.has(testId(test))), ...results]);
  }
  return [...suites.values()].flat();
}

// src/engine/verdict.ts
var STATUSES = ["degraded", "unjudged", "no-baseline", "warning", "ok"];

// src/engine/status.ts
function statusOf(findings, hasBaseline) {
  if (findings.some(isError)) return "degraded";
  if (findings.some(leavesUnjudged)) return "unjudged";
  if (!hasBaseline) return "no-baseline";
  return findings.some(({ level, inherited }) => level === "warning" && !inherited) ? "warning" : "ok";
}
function worstOf(statuses) {
  return STATUSES.find((status) => statuses.includes(status)) ?? "no-baseline";
}

// src/engine/judge.ts
var RESET_CONTEXT = "If an AI agent did this work, reset its context: start a fresh conversation from the last good checkpoint. That often helps, but it does not undo what is broken.";
function judge(current, baseline, options) {
  const { series, baselineDistance: distance = 0 } = options;
  const { checkpoint } = current;
  const facts = factsOf(current, baseline, options);
  const findings = gravestFirst(withOpenErrors(findingsOf2(facts), facts, options));
  const patch = facts.change?.patch ?? null;
  const falling = findings.some((finding) => isError(finding) && ["trend", "drop"].includes(finding.rule));
  return {
    status: statusOf(findings, baseline !== null),
    name: nameOf(checkpoint),
    findings,
    recommendations: falling ? [RESET_CONTEXT] : [],
    notices: [],
    current: {
      ...figuresOf(checkpoint),
      lint: lintFiguresOf(facts) ?? void 0,
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.response_count,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {}
    },
    baseline: baseline && { ...figuresOf(baseline.checkpoint), distance },
    patch,
    fixed_tests: facts.comparison?.fixed.map(testId) ?? [],
    inherited_tests: facts.comparison?.stillFailing.map(testId) ?? [],
    ...overviewOf({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, options.settings)
  };
}
function emptyVerdict(name, status = "no-baseline") {
  return {
    status,
    name,
    findings: [],
    recommendations: [],
    notices: [],
    current: null,
    baseline: null,
    patch: null,
    fixed_tests: [],
    inherited_tests: [],
    ...overviewOf({ checkpoints: [], marks: [] }, {})
  };
}
function factsOf(current, baseline, options) {
  const { series, baselineDistance = 0, flaky = [] } = options;
  const change = current.detail?.change ?? null;
  return withLastingFailures({
    current,
    baseline,
    checkpoints: [...sinceStart(series), current.checkpoint],
    origin: options.origin,
    accepted: lastAccept(series)?.checkpoint,
    baselineIsExact: baselineDistance === 0,
    shards: options.shards,
    comparison: compare(current, baseline),
    lint: compareLint(current, baseline, change),
    change,
    probes: current.detail?.probes ?? null,
    flaky: /* @__PURE__ */ new Set([...flaky, ...knownFlaky([...series.checkpoints, current.checkpoint])]),
    audit: options.audit ?? false,
    historyUnavailable: options.historyUnavailable ?? false,
    unjudged: options.unjudged ?? current.checkpoint.unjudged,
    settings: options.settings
  });
}
function compare(current, baseline) {
  const [before, after] = [baseline?.detail?.tests, current.detail?.tests];
  if (!before || !after?.length) return null;
  const partial = current.checkpoint.partial ?? false;
  return compareTests(before, after, { partial, change: current.detail?.change ?? null });
}
function findingsOf2(facts) {
  const measuredNothing = facts.current.checkpoint.unjudged !== void 0;
  return RULES.flatMap((rule) => {
    const level = facts.settings.rules[rule.id] ?? rule.level;
    if (rule.id !== "not-checked" && (level === "off" || measuredNothing)) return [];
    const findings = rule.observe(facts).map((seen) => toFinding(rule.id, seen, level === "off" ? "warning" : level));
    return level === "off" ? findings.filter(leavesUnjudged) : findings;
  });
}
function withOpenErrors(own, { current, baseline }, options) {
  const [full, ...partials] = options.openRuns ?? [];
  if (!full) return own;
  const open = (partials.at(-1) ?? full).checkpoint.errors ?? [];
  const latest = { ...current, checkpoint: { ...current.checkpoint, broken: brokenAfter(own, [], true) } };
  const whole = [...partials, latest].reduce((sum2, partial) => overlay(sum2, partial, baseline), full);
  const series = seriesBefore(options.series, full.checkpoint);
  const measuredAnew = ({ rule }) => rule.startsWith("lint-") && current.checkpoint.lint !== void 0;
  const errors = findingsOf2(factsOf(whole, baseline, { ...options, series })).filter(
    (finding) => (isError(finding) || leavesUnjudged(finding)) && open.includes(finding.rule) && !measuredAnew(finding)
  );
  const untraced = [full, ...partials].some(({ detail }) => !detail) ? RULE_IDS.filter((rule) => open.includes(rule) && !errors.some((error) => error.rule === rule)) : [];
  const left = [...errors, ...untraced.map((rule) => toFinding(rule, LEFT_OPEN, "error"))];
  return [
    ...left,
    ...own.filter((finding) => !isError(finding) || !errors.some(({ key }) => key === finding.key))
  ];
}
var LEFT_OPEN = {
  message: "An earlier run had this error, and its detail is not here to show that a partial run mended it.",
  advice: "Run all of the tests."
};

// src/engine/moved-tests.ts
function withMovedTests(projects) {
  const measured = projects.filter(
    ({ state, current }) => state !== "carried" && !current.checkpoint.partial
  );
  const gone = measured.flatMap(({ baseline, current }) => surplus(baseline, current));
  if (gone.length === 0) return projects;
  const byName = groupBy(gone, ({ name }) => name);
  const left = /* @__PURE__ */ new Set();
  const arrivals = new Map(
    measured.map((project) => {
      const own = new Set(project.baseline?.detail?.tests);
      const came = surplus(project.current, project.baseline).flatMap((test) => {
        const earlier = byName.get(test.name)?.find((namesake) => !own.has(namesake) && !left.has(namesake));
        if (earlier) left.add(earlier);
        return earlier ? [{ ...earlier, suite: test.suite, file: test.file }] : [];
      });
      return [project, came];
    })
  );
  return projects.map((project) => {
    const { baseline } = project;
    const before = baseline?.detail?.tests ?? [];
    const came = arrivals.get(project) ?? [];
    if (!baseline?.detail || came.length === 0 && !before.some((test) => left.has(test))) return project;
    const tests = [...before.filter((test) => !left.has(test)), ...came];
    const { tests: counts, test_pass_rate: passRate } = summaryOf({
      tests,
      coverage: null,
      sources: [],
      notices: []
    });
    const checkpoint = { ...baseline.checkpoint, tests: counts, test_pass_rate: passRate };
    return { ...project, baseline: { checkpoint, detail: { ...baseline.detail, tests } } };
  });
}
function surplus(run, other) {
  const [tests, others] = [run?.detail?.tests ?? [], other?.detail?.tests ?? []];
  if (tests.every(({ name }, index) => name === others[index]?.name)) return [];
  const names = new Set(others.map(({ name }) => name));
  return tests.filter(({ name, wholeSuite }) => !wholeSuite && !names.has(name));
}

// src/engine/projects.ts
var REST = ".";
function seriesNameOf(folder, whole) {
  return whole === void 0 ? folder : `${whole}/${folder}`;
}
function judgeProjects(inputs, isKnown) {
  return withMovedTests(inputs).map((input) => {
    const verdict = verdictOf(input);
    const hasBaseline = isKnown || verdict.baseline !== null;
    const project = isShown(input.folder, verdict) ? input.folder : void 0;
    const findings = verdict.findings.map((finding) => ({ ...finding, project }));
    return { ...input, verdict: { ...verdict, findings, status: statusOf(findings, hasBaseline) } };
  });
}
function verdictOf(input) {
  const { current, baseline, options, state } = input;
  if (state === "deleted" || state === "unlisted") {
    const before = baseline && { ...figuresOf(baseline.checkpoint), distance: 0 };
    return { ...emptyVerdict(input.folder), baseline: before, findings: departure(input) };
  }
  const verdict = judge(current, baseline, options);
  if (state === "measured" || current.checkpoint.errors?.length) return verdict;
  const findings = verdict.findings.filter(({ rule }) => rule === "still-broken" || rule === "not-checked");
  return { ...verdict, findings, recommendations: [], patch: null };
}
function departure({ state, baseline, options }) {
  const tests = baseline?.detail?.tests?.length ?? 0;
  const level = options.settings.rules["tests-removed"] ?? "error";
  if (tests === 0 || level === "off") return [];
  const observation = state === "deleted" ? {
    level: "warning",
    message: `${counted(tests, "test")} went with the project.`,
    advice: "Check that nothing still uses it."
  } : {
    message: `The project is no longer listed, so its ${counted(tests, "test")} are not watched.`,
    advice: "Put it back among the projects."
  };
  return [toFinding("tests-removed", observation, level)];
}
function presentRuns(projects) {
  return projects.flatMap(
    ({ state, current }) => state === "measured" || state === "carried" ? current.checkpoint : []
  );
}
function poolVerdicts({ checkpoint, baseline, series, settings }, projects) {
  const verdicts = projects.map(({ verdict }) => verdict);
  const listed = projects.filter(({ folder, verdict }) => isShown(folder, verdict));
  const patches = verdicts.flatMap(({ patch: patch2 }) => patch2 ?? []);
  const lints = verdicts.flatMap(({ current }) => current?.lint ?? []);
  const patch = patches.length === 0 ? null : {
    covered: sum(patches, "covered"),
    total: sum(patches, "total"),
    uncovered: patches.flatMap(({ uncovered }) => uncovered)
  };
  const before = projects.flatMap((project) => project.baseline?.checkpoint ?? []);
  const since = baseline ?? before[0];
  const distance = verdicts.find((verdict) => verdict.baseline)?.baseline?.distance;
  const rest = projects.find(({ folder }) => folder === REST)?.verdict;
  const restStatus = rest ? statusOf(rest.findings, true) : "ok";
  return {
    status: worstOf([restStatus, ...listed.map(({ verdict }) => verdict.status)]),
    name: nameOf(checkpoint),
    findings: gravestFirst(verdicts.flatMap(({ findings }) => findings)),
    recommendations: [...new Set(verdicts.flatMap(({ recommendations }) => recommendations))],
    notices: [...new Set(verdicts.flatMap(({ notices }) => notices))],
    current: {
      ...figuresOf(checkpoint),
      ...lints.length > 0 && {
        lint: { total: sum(lints, "total"), added: sum(lints, "added"), fixed: sum(lints, "fixed") }
      },
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.response_count,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {}
    },
    baseline: since ? {
      ...figuresOf({ ...since, ...poolFigures(before) }),
      distance: distance === void 0 ? 0 : distance
    } : null,
    patch,
    fixed_tests: verdicts.flatMap(({ fixed_tests: tests }) => tests),
    inherited_tests: verdicts.flatMap(({ inherited_tests: tests }) => tests),
    ...overviewOf({ ...series, checkpoints: [...series.checkpoints, checkpoint] }, settings),
    projects: listed.map((project) => rowOf(project, baseline))
  };
}
function isShown(folder, { current, baseline }) {
  return folder !== REST || [current, baseline].some(
    (figures) => Boolean(figures?.tests ?? figures?.lint ?? typeof figures?.coverage === "number")
  );
}
function sum(items, key) {
  return items.reduce((total, item) => total + (item[key] ?? 0), 0);
}
function rowOf({ folder, state, current, verdict }, baseline) {
  const isNew = !verdict.baseline && baseline?.projects !== void 0;
  return {
    name: folder,
    status: verdict.status,
    carried: state === "carried" || state === "measured" && current.checkpoint.carried === true,
    change: state === "deleted" || state === "unlisted" ? "deleted" : isNew ? "new" : void 0,
    current: verdict.current,
    baseline: verdict.baseline
  };
}

export {
  FLAKY_MEMORY,
  findFlaky,
  knownFlaky,
  compareTests,
  summaryOf,
  detailOf,
  runsWithOpenErrors,
  STATUSES,
  judge,
  emptyVerdict,
  REST,
  seriesNameOf,
  judgeProjects,
  presentRuns,
  poolVerdicts
};
