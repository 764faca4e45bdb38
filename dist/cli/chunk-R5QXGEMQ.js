import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  MOST_REMEMBERED,
  RULES,
  areNumberedInOrder,
  brokenAfter,
  brokenSince,
  familyOf,
  leafOf,
  leavesUnjudged,
  parentsOf,
  similarity
} from "./chunk-Y4PQG27C.js";
import {
  figuresOf,
  peakOf,
  trendOf
} from "./chunk-MLA4KR7S.js";
import {
  baselineAge,
  detailLoader,
  examineChange,
  figureRows,
  readSeries,
  shortCommit,
  showPercent,
  snapshotOf,
  snapshotTree,
  snapshotsOf,
  treeMeasured,
  treeOf
} from "./chunk-LSDX6AZF.js";
import {
  isAuthored,
  sizeLimit
} from "./chunk-VA2JE2YS.js";
import {
  encodeDetail,
  findRepository,
  isHistoryFile,
  jsonText,
  lastAccept,
  lastGoodCheckpoint,
  repositoryPath,
  seriesBefore,
  sinceStart,
  uncommittedPaths
} from "./chunk-E2OQ7CQP.js";
import {
  DEFAULT_NAME,
  LEVELS,
  RULE_IDS,
  groupBy,
  nameOf
} from "./chunk-HVCE6KNY.js";
import {
  require_picocolors,
  textTable
} from "./chunk-5DWOQ3IF.js";
import {
  counted,
  grouped
} from "./chunk-NQKJM4BP.js";
import {
  git,
  gitBytes
} from "./chunk-OPG7CT5P.js";
import {
  LINE_HIT,
  LINE_MISSED,
  countTests,
  percentOf,
  testId,
  totalOf
} from "./chunk-EXWYAK54.js";
import {
  logLine,
  shortName
} from "./chunk-ZDXYRTD6.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/pipeline/record.ts
import { randomUUID } from "node:crypto";

// src/engine/run-summary.ts
function summaryOf({ tests, coverage }) {
  const counts = tests ? countTests(tests) : void 0;
  const percent = coverage && percentOf(coverage.headline);
  return {
    test_pass_rate: counts ? percentOf({ covered: counts.passed, total: totalOf(counts) }) ?? 0 : null,
    coverage: percent,
    tests: counts,
    coverage_counts: percent === null ? void 0 : coverage?.headline
  };
}
function detailOf({ tests, coverage }, change) {
  const files = coverage?.files.map(({ path, lines, hits }) => ({
    path,
    ...lines,
    missed: hits && missedRanges(hits)
  }));
  return { tests, files: files?.length ? files : null, change };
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

// src/engine/partial-runs.ts
function runsWithOpenErrors(series, baseline) {
  const start = series.findIndex(({ id }) => id === baseline?.id);
  const judged = series.slice(start).filter(({ unjudged }) => unjudged === void 0);
  if (start < 0 || judged.length < 2 || !judged.at(-1)?.errors?.length) return [];
  return judged.slice(Math.max(0, judged.findLastIndex(({ partial }) => !partial)));
}
function overlay(full, partial, baseline) {
  const { checkpoint, detail } = full;
  const tests = detail?.tests ? overlayTests(detail.tests, partial, baseline?.detail?.tests ?? []) : null;
  const { tests: counts, test_pass_rate: passRate } = summaryOf({ tests, coverage: null, sources: [], notices: [] });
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
  const ran = (detail?.tests ?? []).filter((test) => test.outcome !== "skipped" || reallySkipped.has(testId(test)));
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

// src/git/diff.ts
var MAX_TEXT_MB = 100;
async function readDiff(root, from, to) {
  const [start, end] = await Promise.all([
    idOf(root, from),
    to === void 0 ? snapshotTree(root, { skipLarge: true }) : idOf(root, to)
  ]);
  const pairs = await changedPairs(root, start, end);
  const texts = await readTexts(root, pairs);
  const version = (entry) => entry && { path: entry.path, text: isReadable(entry) ? texts.get(entry.blob) ?? null : null };
  const files = pairs.map((pair) => {
    const [before, after] = [version(pair.before), version(pair.after)];
    return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
  });
  const edited = files.map(
    ({ before, after }) => typeof before?.text === "string" && typeof after?.text === "string" && before.text !== after.text
  );
  for (const [index, hunk] of await readHunks(root, pairs, edited)) files[index]?.hunks.push(hunk);
  return { files };
}
async function idOf(root, revision) {
  const found = await git(root, ["cat-file", "--batch-check=%(objectname)"], { input: `${revision}
` });
  if (/^[0-9a-f]+$/.test(found)) return found;
  throw new Refusal(`This clone does not have ${revision}. Fetch it to have the changed lines judged.`);
}
async function changedPairs(root, start, end) {
  const raw = await git(root, ["diff-tree", "-r", "-z", "--raw", "--find-renames", "-l2000", start, end]);
  const fields = raw.split("\0");
  const pairs = [];
  for (let at = 0; at < fields.length - 1; ) {
    const [oldMode = "", mode = "", oldBlob = "", blob = "", status = ""] = fields[at++]?.slice(1).split(" ") ?? [];
    const oldPath = fields[at++] ?? "";
    const path = status.startsWith("R") ? fields[at++] ?? "" : oldPath;
    pairs.push({
      before: status === "A" ? null : { path: oldPath, mode: oldMode, blob: oldBlob },
      after: status === "D" ? null : { path, mode, blob }
    });
  }
  return pairs;
}
function isReadable({ path, mode }) {
  return mode.startsWith("100") && isAuthored(path);
}
async function readTexts(root, pairs) {
  const texts = /* @__PURE__ */ new Map();
  const entries = pairs.flatMap(({ before, after }) => [before, after]).filter((entry) => entry !== null && isReadable(entry));
  if (entries.length === 0) return texts;
  const ask = (blobs) => ({ input: blobs.map((blob) => `${blob}
`).join("") });
  const listed = await git(
    root,
    ["cat-file", "--batch-check=%(objectsize)"],
    ask(entries.map(({ blob }) => blob))
  );
  const sizes = /* @__PURE__ */ new Map();
  listed.split("\n").forEach((size, index) => {
    const entry = entries[index];
    if (size.endsWith("missing")) throw new Refusal(`This clone lacks the contents of ${entry?.path ?? ""}.`);
    if (entry && Number(size) <= sizeLimit(entry.path)) sizes.set(entry.blob, Number(size));
  });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
    throw new Refusal(
      `The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`
    );
  const contents = await gitBytes(root, ["cat-file", "--batch"], ask([...sizes.keys()]));
  let at = 0;
  for (const [blob, size] of sizes) {
    at = contents.indexOf("\n", at) + 1;
    const text = jsonText(contents.subarray(at, at + size));
    if (!text.includes("\0")) texts.set(blob, text.replaceAll("\r\n", "\n"));
    at += size + 1;
  }
  return texts;
}
function wholeFile(before, after) {
  const text = (before ?? after)?.text;
  if (!text) return [];
  const all = { start: 1, count: text.replace(/\n$/, "").split("\n").length };
  const none = { start: 0, count: 0 };
  return [before ? { removed: all, added: none } : { removed: none, added: all }];
}
async function readHunks(root, pairs, wanted) {
  if (!wanted.includes(true)) return [];
  const numberedTree = (side) => {
    const rows = pairs.map(
      (pair, index2) => wanted[index2] ? `100644 blob ${pair[side]?.blob ?? ""}	${index2}
` : ""
    );
    return git(root, ["mktree"], { input: rows.join("") });
  };
  const trees = await Promise.all([numberedTree("before"), numberedTree("after")]);
  const flags = ["--unified=0", "--text", "--no-prefix", "--ignore-cr-at-eol", "--indent-heuristic"];
  const patch = await git(root, ["diff-tree", ...flags, ...trees], { env: { GIT_DIFF_OPTS: "" } });
  const hunks = [];
  let index = 0;
  const headers = /(?:^|\n)(?:diff --git (\d+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?)/g;
  for (const [, name, oldStart, oldCount = 1, start, count = 1] of patch.matchAll(headers)) {
    if (name !== void 0) {
      index = Number(name);
      continue;
    }
    const removed = { start: Number(oldStart), count: Number(oldCount) };
    hunks.push([index, { removed, added: { start: Number(start), count: Number(count) } }]);
  }
  return hunks;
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
    evidence: evidence.slice(0, MOST_EVIDENCE),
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

// src/engine/flakiness.ts
var FLAKY_MEMORY = 20;
var FAILURES_IN_A_ROW = 3;
function isMassFailure(failed, total) {
  return failed > Math.min(20, Math.max(5, total / 100)) || failed > 2 && failed * 2 >= total;
}
function findFlaky(tests, sameCode) {
  const retried = tests.filter(({ outcome, retries }) => outcome === "passed" && Boolean(retries));
  const sightings = [retried, ...sameCode.map((earlier) => recovered(tests, earlier))];
  return [...new Set(sightings.filter(({ length }) => !isMassFailure(length, tests.length)).flat().map(testId))];
}
function recovered(tests, earlier) {
  const failing = (run) => run.filter(({ outcome }) => outcome === "failed");
  const failures = failing(earlier);
  const failedEarlier = new Set(failures.map(testId));
  for (const test of failing(tests)) failedEarlier.delete(testId(test));
  const names = new Set(failures.map(({ name }) => name));
  return tests.filter((test) => test.outcome === "passed" && names.has(test.name) && failedEarlier.has(testId(test)));
}
function knownFlaky(checkpoints) {
  return new Set(
    checkpoints.slice(-FLAKY_MEMORY).flatMap(({ flaky = [], tests }) => isMassFailure(flaky.length, tests ? totalOf(tests) : Infinity) ? [] : flaky)
  );
}
function withLastingFailures(facts) {
  const { comparison, checkpoints, baseline, origin, current } = facts;
  if (!comparison || facts.flaky.size === 0) return facts;
  const commitsIn = (runs) => new Set(runs.map(({ tree, commit, id }) => tree ?? commit ?? id)).size;
  const streakOf = (test) => [...brokenSince(testId(test), checkpoints.slice(0, -1)), current.checkpoint];
  const lasts = (test) => facts.flaky.has(testId(test)) && commitsIn(streakOf(test)) >= FAILURES_IN_A_ROW;
  const lasting = new Set([...comparison.broken.map(({ after }) => after), ...comparison.stillFailing].filter(lasts));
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
  const moves = new Map(how.renamed.filter(([from]) => !after.has(from)));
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

// src/engine/status.ts
function statusOf(findings, hasBaseline) {
  if (findings.some(isError)) return "degraded";
  if (findings.some(leavesUnjudged)) return "unjudged";
  if (!hasBaseline) return "no-baseline";
  return findings.some(({ level, inherited }) => level === "warning" && !inherited) ? "warning" : "ok";
}
function withAcceptance(verdict, which = () => true) {
  const findings = verdict.findings.map(
    (finding) => (isError(finding) || leavesUnjudged(finding)) && which(finding) ? { ...finding, level: "warning", accepted: true } : finding
  );
  const status = statusOf(findings, verdict.baseline !== null);
  const recommendations = status === "degraded" ? verdict.recommendations : [];
  return { ...verdict, status, findings: gravestFirst(findings), recommendations };
}

// src/engine/judge.ts
var RESET_CONTEXT = "If an AI agent did this work, reset its context: start a fresh conversation from the last good checkpoint. That often helps, but it does not undo what is broken.";
function judge(current, baseline, options) {
  const { series, baselineDistance: distance = 0 } = options;
  const { checkpoint } = current;
  const facts = factsOf(current, baseline, options);
  const findings = gravestFirst(withOpenErrors(findingsOf(facts), facts, options));
  const patch = facts.change?.patch ?? null;
  const falling = findings.some((finding) => isError(finding) && ["trend", "drop"].includes(finding.rule));
  const verdict = {
    status: statusOf(findings, baseline !== null),
    name: nameOf(checkpoint),
    findings,
    recommendations: falling ? [RESET_CONTEXT] : [],
    notices: [],
    current: {
      ...figuresOf(checkpoint),
      patch_coverage: patch && percentOf(patch),
      response_count: checkpoint.response_count,
      partial: checkpoint.partial ?? false,
      checks: checkpoint.checks ?? {}
    },
    baseline: baseline && { ...figuresOf(baseline.checkpoint), distance },
    patch,
    fixed_tests: facts.comparison?.fixed.map(testId) ?? [],
    inherited_tests: facts.comparison?.stillFailing.map(testId) ?? [],
    peak: peakOf(facts.checkpoints),
    trend: trendOf([...series.checkpoints, checkpoint])
  };
  return options.acceptErrors ? withAcceptance(verdict) : verdict;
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
    peak: peakOf([]),
    trend: []
  };
}
function factsOf(current, baseline, options) {
  const { series, baselineDistance = 0, flaky = [] } = options;
  return withLastingFailures({
    current,
    baseline,
    checkpoints: [...sinceStart(series), current.checkpoint],
    origin: options.origin,
    accepted: lastAccept(series)?.checkpoint,
    baselineIsExact: baselineDistance === 0,
    shards: options.shards,
    comparison: compare(current, baseline),
    change: current.detail?.change ?? null,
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
  return compareTests(before, after, { partial, renamed: current.detail?.change?.renamed ?? [] });
}
function findingsOf(facts) {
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
  const errors = findingsOf(factsOf(whole, baseline, { ...options, series })).filter(
    (finding) => (isError(finding) || leavesUnjudged(finding)) && open.includes(finding.rule) && !measuredAnew(finding)
  );
  const untraced = [full, ...partials].some(({ detail }) => !detail) ? RULE_IDS.filter((rule) => open.includes(rule) && !errors.some((error) => error.rule === rule)) : [];
  const left = [...errors, ...untraced.map((rule) => toFinding(rule, LEFT_OPEN, "error"))];
  return [...left, ...own.filter((finding) => !isError(finding) || !errors.some(({ key }) => key === finding.key))];
}
var LEFT_OPEN = {
  message: "An earlier run had this error, and its detail is not here to show that a partial run mended it.",
  advice: "Run all of the tests."
};

// src/pipeline/assess.ts
var MOST_EARLIER_RUNS = 3;
async function assess(run, options, sources) {
  const { results } = run;
  const measured = await checkpointOf(run, options, sources);
  if (!options.baseline) refuseEmpty(run);
  const baseline = await snapshotOf(options.baseline, sources.loadDetail);
  const { change, probes, unchecked } = await examineChange({ results, baseline }, options.settings, sources);
  const gaps = [...results.unchecked ?? [], ...unchecked];
  const judged = { ...detailOf(results, change), probes, unchecked: gaps.length > 0 ? gaps : void 0 };
  const earlier = options.series.checkpoints.filter(({ id }) => id !== measured.id);
  const series = { ...options.series, checkpoints: earlier };
  const verdict = judge({ checkpoint: measured, detail: judged }, baseline, { ...options, series });
  const broken = brokenAfter(verdict.findings, earlier, measured.partial);
  const detail = broken.length > MOST_REMEMBERED ? { ...judged, broken } : judged;
  const encoded = encodeDetail(detail);
  const checkpoint = {
    ...measured,
    ...outcomeOf(verdict),
    broken: broken.length > 0 ? broken.slice(0, MOST_REMEMBERED) : void 0,
    detail: encoded.key
  };
  const notices = [...verdict.notices, ...results.notices];
  return { checkpoint, detail, encoded, verdict: { ...verdict, notices } };
}
function refuseEmpty({ results, identity }) {
  const { tests, coverage, lint, checks, metrics, notices } = results;
  if (tests ?? coverage ?? lint ?? checks ?? metrics ?? identity.checks) return;
  const cure = "Check that the tests ran and wrote their reports, or say where the reports are.";
  throw new Refusal(["No test or coverage report was found.", ...notices.length > 0 ? notices : [cure]].join("\n"));
}
async function checkpointOf(run, { series, baseline, shards }, { loadDetail }) {
  const { results, identity } = run;
  const { id, timestamp, response_count, ...placement } = identity;
  const flaky = await flakyTests(run, series.checkpoints, loadDetail);
  const isShortOfShards = shards !== void 0 && shards.found < shards.expected;
  return {
    id,
    timestamp,
    response_count,
    ...summaryOf(results),
    ...placement,
    checks: identity.checks ?? results.checks,
    metrics: results.metrics,
    exit_code: results.exitCode,
    partial: identity.partial === true || isShortOfShards || void 0,
    baseline: baseline?.id,
    flaky: flaky.length > 0 ? flaky : void 0
  };
}
function outcomeOf({ findings }) {
  const errors = findings.filter((finding) => isError(finding) || leavesUnjudged(finding));
  const messages = findings.filter(({ level }) => level !== "note").map(({ message }) => message);
  return {
    errors: [...new Set(errors.map(({ rule }) => rule))],
    findings: messages.length > 0 ? messages : void 0
  };
}
async function flakyTests(run, earlier, loadDetail) {
  const { id, commit, dirty } = run.identity;
  const failedOnSameCode = earlier.slice(-FLAKY_MEMORY).filter((point) => commit !== void 0 && point.commit === commit && !dirty && !point.dirty && point.tests?.failed).slice(-MOST_EARLIER_RUNS);
  const snapshots = await Promise.all(failedOnSameCode.map((point) => snapshotOf(point, loadDetail)));
  const found = findFlaky(
    run.results.tests ?? [],
    snapshots.map((snapshot) => snapshot?.detail?.tests ?? [])
  );
  return [.../* @__PURE__ */ new Set([...earlier.find((point) => point.id === id)?.flaky ?? [], ...found])];
}

// src/pipeline/record.ts
async function recordRun(workspace, recording) {
  const store = workspace[recording.store];
  if (!store) throw new Refusal(`${workspace.dir} is not in a git repository. Run \`git init\` first.`);
  const now = await withCurrentHead(workspace);
  const { settings } = workspace.config;
  const series = await readSeries(now);
  const { baseline = lastGoodCheckpoint(series, settings), origin, results } = recording;
  const identity = await identityOf(now, recording, series);
  const sources = localSources(now, baseline, identity.tree);
  const open = identity.partial ? runsWithOpenErrors(series.checkpoints, baseline) : [];
  const openRuns = await snapshotsOf(open, sources.loadDetail);
  const assessment = await assess({ results, identity }, { series, settings, baseline, origin, openRuns }, sources);
  await store.append(assessment.checkpoint, assessment.encoded);
  return assessment;
}
function localSources(workspace, baseline, to) {
  return {
    loadDetail: detailLoader(workspace),
    readDiff: baseline && (async () => readDiff(workspace.root, await treeMeasured(workspace, baseline), to)),
    configPath: repositoryPath(workspace, workspace.configPath),
    historyPath: repositoryPath(workspace, workspace.shared.path),
    allowAcceptAndReset: true
  };
}
async function withCurrentHead(workspace) {
  return { ...workspace, repository: workspace.repository && await findRepository(workspace.root) };
}
function placementOf({ repository, name }, series) {
  return {
    id: randomUUID(),
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    name: name === DEFAULT_NAME ? void 0 : name,
    branch: repository?.branch,
    commit: repository?.commit,
    follows: series.checkpoints.at(-1)?.id
  };
}
async function identityOf(workspace, recording, series) {
  const { results, responseCount, partial, checks = results.checks, conversation, tree } = recording;
  const { repository } = workspace;
  const reports = new Set(results.sources.map(({ path }) => repositoryPath(workspace, path)));
  const isWork = (path) => !reports.has(path) && !isHistoryFile(workspace, path);
  const dirty = repository !== null && (await uncommittedPaths(repository.root)).some(isWork);
  const ranNoTests = !results.tests && !results.coverage && results.exitCode === void 0;
  const checksOnly = checks !== void 0 && ranNoTests && series.checkpoints.some(({ tests }) => tests);
  return {
    ...placementOf(workspace, series),
    response_count: responseCount ?? null,
    dirty: dirty || void 0,
    // The next diff must start from what was measured. If git cannot say, the commit stands in.
    tree: tree ?? (dirty ? await treeOf(workspace).catch(() => void 0) : void 0),
    partial: partial === true || checksOnly || void 0,
    conversation,
    checks
  };
}

// src/render/verdict-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);

// src/render/headline.ts
function headlineOf(verdict) {
  const own = verdict.findings.filter(({ level, inherited }) => level !== "note" && !inherited);
  const more = own.length > 1 ? ` (${counted(own.length - 1, "more finding")})` : "";
  const first = `${own[0]?.message.replace(/\.$/, "") ?? ""}${more}.`;
  switch (verdict.status) {
    case "degraded":
      return { title: "Quality degraded", reason: first };
    case "warning":
      return { title: own.some(({ accepted }) => accepted) ? "Accepted" : "Warning", reason: first };
    case "unjudged":
      return { title: "Not judged", reason: "The history could not be read, so nothing was compared." };
    case "no-baseline":
      return {
        title: "No baseline",
        reason: verdict.current ? "There is nothing to compare with yet." : "The history has no checkpoint for this name and branch."
      };
    case "ok": {
      const fixed = verdict.fixed_tests.length;
      const scope = verdict.current?.partial ? " among the tests of this partial run" : "";
      return {
        title: "Quality holds",
        reason: `No regression was found${scope}${fixed ? `, and ${counted(fixed, "test")} got fixed` : ""}.`
      };
    }
  }
}
function standingOf({ inherited, accepted }) {
  return inherited ? "inherited" : accepted ? "accepted" : null;
}
function linesOf({ line, end_line: last }) {
  if (line === void 0) return "";
  return last !== void 0 && last > line ? `${line}-${last}` : String(line);
}

// src/render/verdict-text.ts
var MOST_ITEMS = 10;
var STATUS_COLOURS = {
  degraded: "red",
  unjudged: "yellow",
  "no-baseline": "cyan",
  warning: "yellow",
  ok: "green"
};
var LEVEL_COLOURS = { error: "red", warning: "yellow", note: "cyan" };
function renderVerdictText(verdict, { terminal, howToAccept }) {
  const colours = import_picocolors.default.createColors(terminal);
  const { title, reason } = headlineOf(verdict);
  const name = verdict.name === DEFAULT_NAME ? "" : ` in ${logLine(verdict.name)}`;
  const commit = shortCommit(verdict.baseline?.commit);
  const [head = [], ...rows] = figureRows(verdict).map((row) => terminal ? row : row.slice(0, -1));
  const figures = [
    textTable([[head.map(colours.bold)], rows], terminal),
    verdict.baseline && colours.dim(`Baseline: ${commit ? `${commit}, ` : ""}${baselineAge(verdict)}`),
    ...patchLines(verdict)
  ];
  return [
    [`${colours.bold(colours[STATUS_COLOURS[verdict.status]](title))}${name}: ${reason}`],
    verdict.current ? figures : [],
    ...verdict.findings.map((finding) => findingLines(finding, terminal)),
    testList("Fixed", verdict.fixed_tests),
    testList("Already failing at the baseline (inherited)", verdict.inherited_tests),
    verdict.recommendations,
    verdict.status === "degraded" ? [howToAccept] : [],
    verdict.notices.map((notice) => `${colours.cyan("note:")} ${logLine(notice)}`)
  ].map((lines) => lines.filter(Boolean).join("\n")).filter(Boolean).join("\n\n");
}
function findingLines(finding, terminal = false) {
  const colours = import_picocolors.default.createColors(terminal);
  const standing = standingOf(finding);
  const tag = `${finding.level} ${finding.rule}${standing ? ` (${standing})` : ""}:`;
  return [
    `${colours[finding.inherited ? "dim" : LEVEL_COLOURS[finding.level]](tag)} ${finding.message}`,
    ...items(finding.evidence.map(evidenceLine), finding.evidence_count),
    `  ${finding.advice}`
  ];
}
function evidenceLine(evidence) {
  const { label, file, message } = evidence;
  const lines = linesOf(evidence);
  const place = file && lines ? label === file ? `:${lines}` : ` (${label.startsWith(file) ? "line " : `${file}:`}${lines})` : "";
  return `${logLine(shortName(label))}${logLine(place, 200).replace(/^\(/, " (")}${message ? `: ${logLine(message, 200)}` : ""}`;
}
function patchLines({ patch, current }) {
  if (!patch?.total) return [];
  const uncovered = patch.uncovered.map(({ file, ranges }) => {
    const lines = ranges.map(([line, end_line]) => linesOf({ line, end_line })).join(", ");
    return `not covered: ${logLine(file, 200)}:${logLine(lines, 100)}`;
  });
  const share = `${grouped(patch.covered)} of ${counted(patch.total, "line")}`;
  return [
    `Changed lines: ${showPercent(current?.patch_coverage ?? null)} covered (${share})`,
    ...items(uncovered, uncovered.length)
  ];
}
function testList(title, tests) {
  if (tests.length === 0) return [];
  return [
    `${title}:`,
    ...items(
      tests.slice(0, MOST_ITEMS).map((test) => logLine(shortName(test))),
      tests.length
    )
  ];
}
function items(lines, count) {
  const shown = lines.slice(0, MOST_ITEMS);
  if (count > shown.length) shown.push(`and ${grouped(count - shown.length)} more`);
  return shown.map((line) => `  - ${line}`);
}

export {
  detailOf,
  runsWithOpenErrors,
  readDiff,
  isError,
  knownFlaky,
  judge,
  emptyVerdict,
  assess,
  recordRun,
  localSources,
  renderVerdictText,
  findingLines
};
