import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  STATUSES
} from "./chunk-LNBNYR3X.js";
import {
  ROOT_PROJECT,
  findIn,
  joinResults,
  noResults,
  noteFiles,
  projectPaths,
  readExisting,
  splitResults,
  supervisionOf,
  withResults
} from "./chunk-EOAFRRRA.js";
import {
  modifiedFiles,
  trackedFiles
} from "./chunk-AOOTCRTQ.js";
import {
  pathBetween,
  rebased
} from "./chunk-WDEGOYWI.js";
import {
  readConfig
} from "./chunk-3W3FSWPT.js";
import {
  snapshotOf
} from "./chunk-2JDE4KBI.js";
import {
  gravestFirst,
  isError,
  toFinding
} from "./chunk-HTSFDL7Q.js";
import {
  snapshotTree
} from "./chunk-M2C7FSHR.js";
import {
  MOST_REMEMBERED,
  RULES,
  SIMILAR,
  areRelated,
  brokenAfter,
  brokenSince,
  familyOf,
  findingsOf,
  firstCaseNumber,
  isGoSubtest,
  isReference,
  isResultOf,
  knownFindings,
  leafOf,
  lintTotal,
  matchFindings,
  pairSources,
  parentsOf,
  placesOf,
  similarity,
  steadyName,
  successorIn,
  withCarriedFindings,
  withoutCaseNumber,
  withoutLineNumber
} from "./chunk-YF4VP3L5.js";
import {
  leavesUnjudged
} from "./chunk-2AQQYQZR.js";
import {
  mayStemFromSetUp
} from "./chunk-7G4MDOI7.js";
import {
  CONFIG_FILE,
  encodeDetail,
  jsonText,
  lastAccept,
  loadConfig,
  repositoryPath,
  seriesBefore,
  sinceStart
} from "./chunk-4W5IN35B.js";
import {
  git,
  gitBytes
} from "./chunk-OPG7CT5P.js";
import {
  peakOf
} from "./chunk-IUAPAPBJ.js";
import {
  RULE_IDS,
  measuresOf,
  nameOf,
  readingsOf
} from "./chunk-B76T56ZU.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  isAuthored,
  isTestFile,
  sizeLimit
} from "./chunk-AHIOAPCW.js";
import {
  LINE_HIT,
  LINE_MISSED,
  countTests,
  percentOf,
  testId,
  totalOf
} from "./chunk-ESAQEWV2.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  info
} from "./chunk-OFMECGMS.js";

// src/action/untrusted.ts
import { randomUUID } from "node:crypto";
var WITHHELD = /^(INPUT_|ACTIONS_(RUNTIME|RESULTS|CACHE|ID_TOKEN)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
async function runUntrusted({ inputs }, work) {
  const withheld = Object.entries(process.env).filter(
    ([name, value]) => WITHHELD.test(name) || value === inputs.token
  );
  for (const [name] of withheld) Reflect.deleteProperty(process.env, name);
  const resume = randomUUID();
  info(`::stop-commands::${resume}`);
  try {
    return await work();
  } finally {
    info(`
::${resume}::`);
    Object.assign(process.env, Object.fromEntries(withheld));
  }
}

// src/action/project.ts
import { join as join2, resolve } from "node:path";

// src/measuring/resolve-plan.ts
import { join } from "node:path";
async function resolvePlan({ dir }, config, request = {}) {
  const { purpose = "test", from = dir } = request;
  const named = rebased(request, from, dir);
  const folder = pathBetween(dir, from) || void 0;
  const configs = await projectConfigs(dir, request.projects ?? config.projects, request.configOf);
  const plan = (steps) => {
    const asked = steps.length === 0 && purpose !== "read" ? { ...named, tests: [], coverage: [] } : named;
    const metricsOf = (own) => purpose === "read" ? void 0 : own.metrics;
    const projects = [...configs ?? []].map(
      ([name, own]) => [name, { ...firstGlobs(asked, own, config), metrics: metricsOf(own) }]
    );
    return {
      steps,
      reports: firstGlobs(asked, config),
      metrics: { ...metricsOf(config), ...request.metrics },
      projects: configs && Object.fromEntries(projects),
      setup: config.setup
    };
  };
  if (purpose === "read") return { ...plan([]), ranIn: folder };
  const { checks } = config;
  const run = request.run ?? config.run;
  const found = run ? [{ name: "test", command: run, folder: request.run && folder, isSuite: true }] : await import("./suite-steps-WB6SSNIM.js").then(
    ({ projectSteps, suiteSteps }) => configs ? projectSteps(dir, configs) : suiteSteps(dir)
  );
  if (purpose === "guard") {
    const { checkSteps, usualChecks } = await import("./check-steps-KCWWJIQU.js");
    return {
      ...plan(await (checks ? checkSteps(dir, checks, found) : usualChecks(dir, found))),
      keepExitCode: true
    };
  }
  const result = plan(
    checks ? await (await import("./check-steps-KCWWJIQU.js")).checksAndTests(dir, checks, found) : found
  );
  if ([result.steps, result.reports.lint ?? [], Object.keys(result.metrics ?? {})].flat().length > 0)
    return result;
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test, Go or Cargo project in ${dir}. Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.`
  );
}
function firstGlobs(...all) {
  const first = (kind) => all.find((globs) => globs[kind])?.[kind];
  return { tests: first("tests"), coverage: first("coverage"), lint: first("lint") };
}
async function projectConfigs(dir, projects, configOf = (folder) => loadConfig(join(folder, CONFIG_FILE))) {
  if (!projects?.length) return void 0;
  const { projectFolders } = await import("./members-LGPQDJ43.js");
  const configs = /* @__PURE__ */ new Map();
  for (const folder of await projectFolders(dir, projects))
    configs.set(folder, folder === "." ? {} : await configOf(join(dir, folder)) ?? {});
  if (configs.size > 0) return configs;
  throw new Refusal(
    `"projects" is ${projects.join(", ")}, which names no folder in ${dir}. Give folders or globs, or auto at the root of an npm, pnpm, Yarn, uv, Cargo or Go workspace.`
  );
}

// src/action/project.ts
async function openProject(step, atBase) {
  const site = { root: step.root, dir: step.cwd };
  return { name: step.inputs.name, site, config: await readConfig(step, site.dir, atBase) };
}
function testPlanOf({ inputs }, { site, config }) {
  const { run, tests, coverage, lint } = inputs;
  return resolvePlan(site, config, { run, tests, coverage, lint });
}
function ownFilesOf(step, { site }) {
  return {
    configPath: repositoryPath(step, join2(site.dir, CONFIG_FILE)),
    historyPath: repositoryPath(step, resolve(step.cwd, step.inputs.historyFile))
  };
}

// src/engine/finding-summary.ts
var MOST_NAMES = 5;
var MOST_CHARACTERS = 160;
function summariesOf(all) {
  const findings = all.filter(({ level }) => level !== "note");
  if (findings.length === 0) return { findings: void 0, summaries: void 0 };
  return {
    findings: findings.map(({ message }) => message),
    summaries: findings.map(
      ({ rule, key = rule, level, inherited, tests, evidence, evidence_count: count }) => ({
        key,
        level,
        ...inherited && { inherited },
        ...count > 0 && {
          names: evidence.slice(0, MOST_NAMES).map((item) => cut(tests.length > 0 ? item.label : placeOf(item))),
          count
        }
      })
    )
  };
}
function placeOf({ label, file, line, message }) {
  const place = file !== void 0 && line !== void 0 ? `${file}:${line}` : file;
  return [place, label === file ? message : label].filter(Boolean).join(" ");
}
function cut(name) {
  return name.length > MOST_CHARACTERS ? `${name.slice(0, 50)}\u2026${name.slice(51 - MOST_CHARACTERS)}` : name;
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

// src/engine/overview.ts
var TREND_LENGTH = 30;
function figuresOf(checkpoint) {
  const {
    timestamp,
    commit = null,
    coverage,
    test_pass_rate,
    tests = null,
    lint,
    duration,
    metrics
  } = checkpoint;
  const coverage_unit = checkpoint.coverage_counts?.unit ?? null;
  return { timestamp, commit, coverage, coverage_unit, test_pass_rate, tests, lint, duration, metrics };
}
function overviewOf(series, { metrics }) {
  const measures = measuresOf(series.checkpoints.slice(-1), metrics);
  const held = sinceStart(series);
  const peaked = measures.filter(({ better }) => better !== null);
  return {
    peak: valuesBy(peaked, (measure2) => peakOf(measure2, held)),
    trend: pointsOf(series.checkpoints, measures).slice(-TREND_LENGTH),
    metric_settings: metricSettingsOf(metrics)
  };
}
function metricSettingsOf(metrics) {
  return metrics && Object.fromEntries(Object.entries(metrics).map(([name, { better, unit }]) => [name, { better, unit }]));
}
function valuesBy(measures, valueOf) {
  return Object.fromEntries(measures.map((measure2) => [measure2.id, valueOf(measure2)]));
}
function pointsOf(checkpoints, measures) {
  const comparable = new Map(
    measures.map((measure2) => [
      measure2,
      new Set(readingsOf(measure2, checkpoints).map(({ checkpoint }) => checkpoint))
    ])
  );
  return checkpoints.filter(({ partial }) => !partial).map(
    (point) => Object.assign(
      { commit: point.commit ?? null },
      valuesBy(
        measures,
        (measure2) => comparable.get(measure2)?.has(point) ? measure2.valueOf(point) : null
      )
    )
  );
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
  let sum;
  for (const { duration, name } of tests)
    if (duration !== void 0 && !isGoSubtest(name)) sum = (sum ?? 0) + duration;
  return sum && Math.round(sum);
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

// src/engine/partial-runs.ts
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
function withAcceptance(verdict, which = () => true) {
  const findings = verdict.findings.map(
    (finding) => (isError(finding) || leavesUnjudged(finding)) && which(finding) ? { ...finding, level: "warning", accepted: true } : finding
  );
  const projects = verdict.projects?.map((project) => {
    const own = findings.filter((finding) => finding.project === project.name);
    return { ...project, status: statusOf(own, project.baseline !== null || project.change === "new") };
  });
  const status = worstOf([
    statusOf(findings, verdict.baseline !== null),
    ...(projects ?? []).map((project) => project.status)
  ]);
  const recommendations = status === "degraded" ? verdict.recommendations : [];
  return { ...verdict, status, projects, findings: gravestFirst(findings), recommendations };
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
  const measuredNothing2 = facts.current.checkpoint.unjudged !== void 0;
  return RULES.flatMap((rule) => {
    const level = facts.settings.rules[rule.id] ?? rule.level;
    if (rule.id !== "not-checked" && (level === "off" || measuredNothing2)) return [];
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

// src/measuring/stale-reports.ts
import { statSync } from "node:fs";
import { join as join3 } from "node:path";
var SOURCE = /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|vb|rb|php|swift|dart|exs?|[ch](pp)?|cc)$/;
var RULES2 = { tests: "test-broken", coverage: "drop", lint: "lint-added" };
var MINUTE_MS = 6e4;
var CHECKOUT_MS = 1e3;
function writtenAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}
async function staleReports(root, sources, changed) {
  const [newest] = changed.filter((path) => SOURCE.test(path) && isAuthored(path)).map((path) => ({ path, time: writtenAt(join3(root, path)) ?? 0 })).sort((a, b) => b.time - a.time);
  if (!newest) return [];
  const suspects = sources.map(({ path, kind }) => ({
    file: pathBetween(root, path),
    kind,
    age: newest.time - (writtenAt(path) ?? Infinity)
  })).filter(({ age }) => age > -CHECKOUT_MS);
  if (suspects.length === 0) return [];
  const [tracked, modified] = await Promise.all([trackedFiles(root), modifiedFiles(root)]);
  return suspects.flatMap(({ file, kind, age }) => {
    const rule = RULES2[kind] ?? "test-broken";
    if (tracked.includes(file) && !modified.includes(file) && !changed.includes(file)) {
      const cause2 = `${file} is tracked by git and was not rewritten after ${newest.path} changed. Write it afresh, and have git ignore it.`;
      return { rule, file, cause: cause2 };
    }
    const cause = `${file} was written before ${newest.path} was changed, so it shows older code. Write it afresh.`;
    return age > MINUTE_MS ? { rule, file, cause } : [];
  });
}

// src/pipeline/examine-change.ts
var NoRepository = class extends Refusal {
};
async function examineChange({ results, baseline }, settings, sources) {
  const { readDiff: readDiff2, probe } = sources;
  if (!readDiff2) return { change: null, unchecked: [] };
  let diff;
  let change;
  try {
    diff = await readDiff2();
    const { describeChange } = await import("./describe-KDVTEHIT.js");
    change = await describeChange(diff, {
      ...sources,
      coverage: results.coverage,
      ratchetsLint: results.lint !== void 0
    });
  } catch (error) {
    const rules = ["gate-weakened", "answer-hard-coded"];
    if (results.coverage) rules.push("coverage-lost");
    if (settings.minPatchCoverage !== void 0) rules.push("patch-coverage");
    if (probe) rules.push("expectation-changed", "change-unchecked");
    const cause = `There is no diff: ${messageOf(error)}`;
    const gaps = rules.map((rule) => ({ rule, cause }));
    if (!(error instanceof NoRepository)) return { change: null, unchecked: gaps };
    const required = gaps.filter(({ rule }) => settings.rules[rule] === "error");
    return {
      change: null,
      unchecked: required,
      notices: ["Outside git there is no diff, so the rules that read one do not apply."]
    };
  }
  return { change, probes: baseline ? await probe?.({ diff, baseline, results }) : void 0, unchecked: [] };
}

// src/pipeline/assess.ts
var MOST_EARLIER_RUNS = 3;
async function assess(run, options, sources) {
  if (!options.baseline) refuseEmpty({ ...run.results, checks: run.identity.checks ?? run.results.checks });
  const { notices, ...input } = await prepare(run, options, sources);
  return conclude(input, judge(input.current, input.baseline, input.options), notices);
}
async function prepare(run, options, sources) {
  const { results } = run;
  const baseline = await snapshotOf(options.baseline, sources.loadDetail);
  const {
    change,
    probes,
    unchecked,
    notices = []
  } = await examineChange({ results, baseline }, options.settings, sources);
  const stale = change && sources.root ? await staleReports(sources.root, results.sources, change.touched.filter(sources.within ?? Boolean)) : [];
  const gaps = [results.unchecked ?? [], options.unchecked ?? [], unchecked, stale].flat();
  const detail = { ...detailOf({ ...results, unchecked: gaps }, change, baseline?.detail), probes };
  const measured = await checkpointOf(run, options, sources);
  const checkpoint = detail.stoppedEarly ? { ...measured, partial: true } : measured;
  const checkpoints = options.series.checkpoints.filter(({ id }) => id !== checkpoint.id);
  return {
    current: { checkpoint, detail },
    baseline,
    options: { ...options, series: { ...options.series, checkpoints } },
    notices: [...results.notices, ...notices]
  };
}
function conclude({ current, options }, verdict, notices = []) {
  const broken = brokenAfter(verdict.findings, options.series.checkpoints, current.checkpoint.partial);
  const measured = current.detail ?? { tests: null, files: null, change: null };
  const detail = broken.length > MOST_REMEMBERED ? { ...measured, broken } : measured;
  const encoded = encodeDetail(detail);
  const checkpoint = {
    ...current.checkpoint,
    ...outcomeOf(verdict),
    broken: broken.length > 0 ? broken.slice(0, MOST_REMEMBERED) : void 0,
    detail: encoded.key
  };
  return { checkpoint, detail, encoded, verdict: { ...verdict, notices: [...verdict.notices, ...notices] } };
}
function withErrorsAccepted(assessment, which = () => true) {
  const verdict = withAcceptance(assessment.verdict, which);
  const parts = assessment.parts?.map((part) => withErrorsAccepted(part, which));
  return { ...assessment, verdict, parts, checkpoint: { ...assessment.checkpoint, ...outcomeOf(verdict) } };
}
function measuredNothing({ tests, coverage, lint, checks, metrics }) {
  return !(tests ?? coverage ?? lint ?? checks ?? metrics);
}
function refuseEmpty(results) {
  if (!measuredNothing(results)) return;
  const { notices } = results;
  const cure = "Check that the tests ran and wrote their reports, or say where the reports are.";
  throw new Refusal(
    ["No test or coverage report was found.", ...notices.length > 0 ? notices : [cure]].join("\n")
  );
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
  return { errors: [...new Set(errors.map(({ rule }) => rule))], ...summariesOf(findings) };
}
async function flakyTests(run, earlier, loadDetail) {
  const { id, commit, dirty } = run.identity;
  const failedOnSameCode = earlier.slice(-FLAKY_MEMORY).filter(
    (point) => commit !== void 0 && point.commit === commit && !dirty && !point.dirty && point.tests?.failed
  ).slice(-MOST_EARLIER_RUNS);
  const snapshots = await Promise.all(failedOnSameCode.map((point) => snapshotOf(point, loadDetail)));
  const found = findFlaky(
    run.results.tests ?? [],
    snapshots.map((snapshot) => snapshot?.detail?.tests ?? [])
  );
  return [.../* @__PURE__ */ new Set([...earlier.find((point) => point.id === id)?.flaky ?? [], ...found])];
}

// src/git/diff.ts
var MAX_TEXT_MB = 100;
var MOST_TESTS_FOUND = 20;
async function readDiff(root, from, to) {
  const [start = "", end = ""] = await idsOf(root, [
    from,
    to ?? await snapshotTree(root, { skipLarge: true })
  ]);
  const pairs = await changedPairs(root, start, end);
  const read = await readerOf(
    root,
    pairs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat())
  );
  const version = (file) => file && read(file);
  const files = pairs.map((pair) => {
    const [before, after] = [version(pair.before), version(pair.after)];
    return { before, after, hunks: before && after ? [] : wholeFile(before, after) };
  });
  const edited = files.map(
    ({ before, after }) => typeof before?.text === "string" && typeof after?.text === "string" && before.text !== after.text
  );
  for (const [index, hunk] of await readHunks(root, pairs, edited)) files[index]?.hunks.push(hunk);
  return { files, testsNaming: (words) => testsNaming(root, end, words) };
}
async function idsOf(root, revisions) {
  const ids = (await git(root, ["cat-file", "--batch-check=%(objectname)"], asLines(revisions))).split("\n");
  const missing = revisions.find((_, index) => !/^[0-9a-f]+$/.test(ids[index] ?? ""));
  if (missing === void 0) return ids;
  throw new Refusal(`This clone does not have ${missing}. Fetch it to have the changed lines judged.`);
}
function asLines(lines) {
  return { input: lines.map((line) => `${line}
`).join("") };
}
async function testsNaming(root, tree, words) {
  const search = ["grep", "-l", "-z", "-I", "-w", "-F", "--no-color", "-f", "-", tree];
  const found = await git(root, [...search, "--", ":(icase)*test*", ":(icase)*spec*"], asLines(words)).catch(
    () => ""
  );
  const files = found.split("\0").map((name) => ({ path: name.slice(tree.length + 1), mode: "100644", blob: name })).filter(({ path }) => isTestFile(path) && !path.includes("\n")).slice(0, MOST_TESTS_FOUND);
  return files.map(await readerOf(root, files));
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
async function readerOf(root, files) {
  const texts = await readTexts(root, files.filter(isReadable));
  return (file) => {
    const [{ path }, text] = [file, texts.get(file.blob)];
    if (!isReadable(file)) return { path, text: null };
    if (text === void 0) return { path, text: null, tooLarge: true };
    return { path, text: text.includes("\0") && !isTestFile(path) ? null : text };
  };
}
async function readTexts(root, files) {
  const texts = /* @__PURE__ */ new Map();
  if (files.length === 0) return texts;
  const listed = await git(
    root,
    ["cat-file", "--batch-check=%(objectsize)"],
    asLines(files.map(({ blob }) => blob))
  );
  const sizes = /* @__PURE__ */ new Map();
  listed.split("\n").forEach((size, index) => {
    const file = files[index];
    if (size.endsWith("missing")) throw new Refusal(`This clone lacks the contents of ${file?.path ?? ""}.`);
    if (file && Number(size) <= sizeLimit(file.path)) sizes.set(file.blob, Number(size));
  });
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_TEXT_MB * 2 ** 20)
    throw new Refusal(
      `The changed files hold over ${MAX_TEXT_MB} MB of text. Have git ignore generated ones.`
    );
  const contents = await gitBytes(root, ["cat-file", "--batch"], asLines([...sizes.keys()]));
  let at = 0;
  for (const [blob, size] of sizes) {
    at = contents.indexOf("\n", at) + 1;
    const text = jsonText(contents.subarray(at, at + size));
    texts.set(blob, text.replaceAll("\r\n", "\n"));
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
  const listing = (side) => pairs.map((pair, index2) => wanted[index2] ? `100644 blob ${pair[side]?.blob ?? ""}	${index2}
` : "").join("");
  const trees = (await git(root, ["mktree", "--batch"], asLines([listing("before"), listing("after")]))).split("\n");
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

// src/measuring/step-run.ts
function combine(runs, rest) {
  const readings = [...runs, rest];
  return {
    ...joinResults(readings.map(({ results }) => results)),
    ...endingsOf(runs),
    metrics: rest.metrics?.[ROOT_PROJECT],
    projects: rest.projects && projectsOf(runs, rest, rest.projects),
    unreadable: readings.find(({ unreadable }) => unreadable)?.unreadable,
    timedOut: runs.some(({ step, timedOut }) => step.isSuite && timedOut),
    runs,
    rest
  };
}
function endingsOf(runs) {
  const checks = runs.filter(({ step }) => step.isCheck).map(({ step, outcome }) => [step.name, outcome]);
  const exitCodes = runs.flatMap(({ step, exitCode }) => step.isSuite ? exitCode ?? [] : []);
  return {
    checks: checks.length > 0 ? Object.fromEntries(checks) : void 0,
    exitCode: exitCodes.find((code) => code !== 0) ?? exitCodes[0]
  };
}
function projectsOf(runs, rest, paths) {
  const runsOf = (folder) => runs.filter(({ step }) => (step.project ?? ROOT_PROJECT) === folder);
  const ofRoot = [...runs.filter(({ step }) => step.project === void 0), rest];
  const sharesOf = (folder) => ofRoot.map(({ results, shares = { [ROOT_PROJECT]: results } }) => shares[folder] ?? noResults());
  const split = splitResults(joinResults(sharesOf(ROOT_PROJECT)), paths);
  const isExplained = ofRoot.some(
    ({ results }) => results.tests?.some(({ outcome }) => outcome === "failed")
  );
  return Object.fromEntries(
    [...split].map(([folder, fromRoot]) => {
      const isRoot = folder === ROOT_PROJECT;
      const own = runs.filter(({ step }) => step.project === folder).map(({ results: results2 }) => results2);
      const results = joinResults([...own, ...isRoot ? [] : sharesOf(folder), fromRoot]);
      const { checks, exitCode } = endingsOf(runsOf(folder));
      const tellsOfOthers = isRoot && (isExplained || exitCode === 0 && !results.tests);
      return [
        folder,
        {
          ...results,
          checks,
          exitCode: tellsOfOthers ? void 0 : exitCode,
          metrics: rest.metrics?.[folder]
        }
      ];
    })
  );
}

// src/measuring/measure.ts
import { join as join4 } from "node:path";
async function measure(site, plan, options = {}) {
  if (site.revision === void 0 && !site.overlay) return measureFolder(site, plan, options);
  const { withCopy } = await import("./copy-JOHV6AD4.js");
  return withCopy(site, (copy) => measureFolder(copy, plan, options), { setup: plan.setup, ...options });
}
async function measureFolder(site, plan, options) {
  const search = { site, cwd: site.dir, globs: plan.reports, projects: plan.projects };
  const isOld = site.original ? noteFiles((await findIn(search, { tests: [], coverage: [] })).lint) : void 0;
  const runs = await runSteps(site, plan, options);
  const existing = withResults(await readExisting(site, plan, { folders: options.readFrom, isOld }), {
    notices: site.notices ?? []
  });
  const projects = plan.projects && projectPaths(site, plan.projects);
  return combine(runs, await withMetrics({ ...existing, projects }, { site, plan, options }));
}
async function withMetrics(start, { site, plan, options }) {
  let rest = start;
  for (const [folder, { metrics = {} }] of [
    [ROOT_PROJECT, plan],
    ...Object.entries(plan.projects ?? {})
  ]) {
    const supervision = { ...supervisionOf(site, options), cwd: join4(site.dir, folder) };
    for (const [name, source] of Object.entries(metrics)) {
      const run = typeof source === "number" ? { value: source } : await (await import("./run-metric-LGOQLQVU.js")).runMetric(name, source, supervision);
      if ("value" in run)
        rest.metrics = { ...rest.metrics, [folder]: { ...rest.metrics?.[folder], [name]: run.value } };
      else
        rest = {
          ...rest,
          ...withResults(rest, { unchecked: [run.unchecked] }),
          notANumber: rest.notANumber ?? run.refusal
        };
    }
  }
  return rest;
}
async function runSteps(site, plan, options) {
  const runs = [];
  for (const step of plan.steps) {
    if (step.isFallback && runs.some((run2) => !run2.step.isFallback && run2.results.tests)) continue;
    const { runStep } = await import("./run-step-AF2PSTH7.js");
    const run = await runStep(step, { site, plan, options });
    options.onStep?.(run);
    runs.push(run);
    if (options.failFast && step.isSuite && run.outcome === "fail") break;
  }
  return runs;
}

export {
  figuresOf,
  overviewOf,
  summaryOf,
  statusOf,
  worstOf,
  judge,
  emptyVerdict,
  assess,
  prepare,
  conclude,
  withErrorsAccepted,
  measuredNothing,
  refuseEmpty,
  readDiff,
  combine,
  measure,
  resolvePlan,
  runUntrusted,
  openProject,
  testPlanOf,
  ownFilesOf
};
