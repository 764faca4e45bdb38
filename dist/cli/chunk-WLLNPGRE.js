import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  knownFlaky,
  withLastingFailures
} from "./chunk-FUEV3J4R.js";
import {
  RULES,
  leavesUnjudged
} from "./chunk-SVVTG7K6.js";
import {
  brokenAfter
} from "./chunk-7RLUMI2X.js";
import {
  summaryOf
} from "./chunk-7MMXOY35.js";
import {
  areNumberedInOrder,
  familyOf,
  findingsOf,
  isReference,
  knownFindings,
  leafOf,
  lintTotal,
  matchFindings,
  pairSources,
  parentsOf,
  placesOf,
  similarity
} from "./chunk-RJBKYR57.js";
import {
  figuresOf,
  overviewOf
} from "./chunk-546PRTOX.js";
import {
  lastAccept,
  seriesBefore,
  sinceStart
} from "./chunk-4F7T5FOD.js";
import {
  LEVELS,
  RULE_IDS,
  nameOf
} from "./chunk-XACAPDRY.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  mayStemFromSetUp
} from "./chunk-LPZPUWWU.js";
import {
  percentOf,
  testId
} from "./chunk-EXWYAK54.js";

// src/engine/identity/ledger.ts
var Ledger = class {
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
var SIMILAR = 0.6;
var BEYOND_DOUBT = 0.8;
var FEW_PAIRS = 2500;
var MOST_PAIRS = 25e4;
function pairRenamed(befores, afters, ledger) {
  const gaps = gapsOf(befores, afters, ledger);
  pairRegrouped(befores, afters, ledger);
  const openPairs = () => ledger.unpaired(befores).length * ledger.unpaired(afters).length;
  for (const gap of gaps) {
    const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
    if (gone.length === come.length && gone.every((test, index) => test.outcome === come[index]?.outcome)) {
      ledger.pairInOrder(gone, come);
    }
  }
  if (openPairs() > FEW_PAIRS) for (const gap of gaps) pairUnchangedOutcomes(gap, ledger);
  pairSimilar(befores, afters, ledger);
  for (const gap of gaps) {
    pairUnchangedOutcomes(gap, ledger);
    const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
    if (gone.length !== come.length) continue;
    ledger.pairInOrder(gone, come);
    for (const test of come) ledger.doubtful.add(test);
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
function gapsOf(befores, afters, ledger) {
  const byNeighbour = (tests) => {
    let neighbour = null;
    const gaps = groupBy(tests, (test) => {
      if (!ledger.isPaired(test)) return neighbour;
      neighbour = ledger.predecessors.get(test) ?? test;
      return void 0;
    });
    gaps.delete(void 0);
    return gaps;
  };
  const come = byNeighbour(afters);
  return [...byNeighbour(befores)].map(([neighbour, gone]) => [gone, come.get(neighbour) ?? []]);
}
function pairUnchangedOutcomes(gap, ledger) {
  const [gone, come] = [ledger.unpaired(gap[0]), ledger.unpaired(gap[1])];
  if (gone.length === come.length) {
    gone.forEach((before, index) => {
      const after = come[index];
      if (after?.outcome === before.outcome) ledger.pair(before, after);
    });
  }
  ledger.pairSameOutcomes(gone, come);
}
function pairSimilar(befores, afters, ledger) {
  const [gone, come] = [ledger.unpaired(befores), ledger.unpaired(afters)];
  if (gone.length * come.length > MOST_PAIRS) return;
  const changed = (pair) => Number(pair.before.outcome !== pair.after.outcome);
  const candidates = gone.flatMap((before) => come.map((after) => ({ before, after, score: similarity(before.name, after.name) }))).filter(({ score }) => score >= SIMILAR).sort((a, b) => b.score - a.score || changed(a) - changed(b));
  for (const { before, after, score } of candidates) {
    if (ledger.isPaired(before) || ledger.isPaired(after)) continue;
    ledger.pair(before, after);
    if (score < BEYOND_DOUBT) ledger.doubtful.add(after);
  }
}

// src/engine/identity/successors.ts
function findSuccessors(before, after, partial) {
  const ledger = new Ledger();
  for (const [suite, befores2] of before) {
    const afters2 = after.get(suite) ?? [];
    if (!partial) pairShiftedCases(befores2, afters2, ledger);
    pairCommonStart(befores2, afters2, ledger);
    pairCommonStart(befores2.toReversed(), afters2.toReversed(), ledger);
    pairByKey(befores2, afters2, ledger, (test) => test.name);
  }
  if (partial) return ledger;
  const listed = (tests) => tests.filter((test) => !test.wholeSuite);
  const [befores, afters] = [listed([...before.values()].flat()), listed([...after.values()].flat())];
  pairByKey(befores, afters, ledger, (test) => test.name);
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
    const numbered = [cases, successors].every((tests) => areNumberedInOrder(tests.map((test) => test.name)));
    if (numbered && cases.length !== successors.length) ledger.pairAlike(cases, successors);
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
  const moves = new Map((how.change?.renamed ?? how.renamed ?? []).filter(([from]) => !after.has(from)));
  const before = groupBy(baseline, (test) => moves.get(test.suite) ?? test.suite);
  setAsideUnchanged(before, after, result);
  if (!how.partial) setAsideRenamed(before, after, result);
  const ledger = findSuccessors(before, after, how.partial);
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
function setAsideRenamed(before, after, result) {
  const alike = [...after].filter(([suite, afters]) => {
    const befores = before.get(suite);
    const same = (test, index) => test.outcome === afters[index]?.outcome && test.wholeSuite === afters[index].wholeSuite;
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
function creditSuitesThatLoadAgain(current, result) {
  if (!result.gone.some(({ wholeSuite }) => wholeSuite)) return;
  const heldBy = heldAmong(current);
  result.gone = result.gone.filter((entry) => {
    if (!entry.wholeSuite || heldBy(entry).length === 0) return true;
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
    const takes = runAborted && entry.outcome === "failed" ? [...gone] : [...before.get(entry.suite) ?? [], ...heldBy(entry)];
    const lost = takes.filter((test) => gone.delete(test));
    if (lost.length === 0 && !before.has(entry.suite)) return true;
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

// src/engine/alike.ts
var VALUES = /(["'`]).*?\1|-?\d[\d.]*/g;
function groupAlike(tests) {
  const byPlace = groupBy(tests, (test) => {
    const { file, line } = test.source ?? test;
    return test.message ? `${file ?? ""}:${line ?? ""} ${test.message.slice(0, 200).replace(VALUES, "#")}` : test;
  });
  const byMessage = groupBy(byPlace.values(), (group) => {
    const message = sharedMessage(group);
    return message ? JSON.stringify([message, group[0]?.source]) : group;
  });
  return [...byMessage.values()].map((groups) => groups.flat());
}
function sharedMessage(group) {
  const message = group[0]?.message;
  return group.every((test) => test.message === message) ? message : void 0;
}
function sizeOf(group) {
  return group.reduce((size, test) => size + 1 + (test.more_alike ?? 0), 0);
}
function sampleOf(tests, most) {
  if (tests.length <= most) return tests;
  const groups = groupAlike(tests).slice(0, most);
  const inTurn = Array.from({ length: most }, (_, turn) => groups.flatMap((group) => group[turn] ?? []));
  const kept = new Set(inTurn.flat().slice(0, most));
  const leftOut = new Map(groups.map((group) => [group[0], group.filter((test) => !kept.has(test)).length]));
  return tests.filter((test) => kept.has(test)).map((test) => leftOut.get(test) ? { ...test, more_alike: leftOut.get(test) } : test);
}

// src/engine/findings.ts
var MOST_EVIDENCE = 100;
function toFinding(rule, observation, configured) {
  const { subject, inherited = false, message, advice, tests = [], evidence = [] } = observation;
  return {
    rule,
    key: subject === void 0 ? rule : `${rule}:${subject}`,
    level: levelOf(observation, configured),
    inherited,
    message,
    advice,
    tests,
    evidence: tests.length > 0 ? sampleOf(evidence, MOST_EVIDENCE) : evidence.slice(0, MOST_EVIDENCE),
    evidence_count: evidence.length
  };
}
function levelOf({ level }, configured) {
  return level && LEVELS.indexOf(level) > LEVELS.indexOf(configured) ? level : configured;
}
function gravestFirst(findings) {
  return findings.toSorted(
    (a, b) => Number(a.inherited) - Number(b.inherited) || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level)
  );
}
function isError({ level, inherited }) {
  return level === "error" && !inherited;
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
  const whole = [...partials, latest].reduce((sum, partial) => overlay(sum, partial, baseline), full);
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

export {
  groupAlike,
  sharedMessage,
  sizeOf,
  toFinding,
  gravestFirst,
  isError,
  runsWithOpenErrors,
  STATUSES,
  statusOf,
  worstOf,
  judge,
  emptyVerdict
};
