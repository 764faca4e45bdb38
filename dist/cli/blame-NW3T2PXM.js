import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  firstParentLog,
  formerPaths
} from "./chunk-2OSZLYCO.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  withDetail
} from "./chunk-V5JQWMP2.js";
import {
  printResult
} from "./chunk-HW3ALLL5.js";
import {
  readSeries
} from "./chunk-A4WIJWPN.js";
import {
  onlyTests
} from "./chunk-IXLE4SFK.js";
import {
  measureRevision
} from "./chunk-KY4UWSQ2.js";
import {
  knownFlaky
} from "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import "./chunk-OU2USMYR.js";
import {
  haveSameWork,
  treeOf
} from "./chunk-XCUYWRQ6.js";
import "./chunk-DCUOHYFO.js";
import {
  isHistoryFile,
  openWorkspace
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import "./chunk-X4K5FNHX.js";
import "./chunk-ULFVYK7A.js";
import "./chunk-K4QTMPEM.js";
import "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import {
  withCopy
} from "./chunk-MDQWABMN.js";
import "./chunk-DZYVXVAI.js";
import {
  uncommittedPaths
} from "./chunk-TQNAQ4U3.js";
import "./chunk-AHIOAPCW.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import {
  counted,
  someOf
} from "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import "./chunk-EYS7HJCE.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-NEKZYZVH.js";
import {
  pathsAt
} from "./chunk-746ADP7S.js";
import "./chunk-OPG7CT5P.js";
import "./chunk-RMZTBOGG.js";
import "./chunk-UKWCVWA3.js";
import "./chunk-4ZWMO3U5.js";
import "./chunk-7G4MDOI7.js";
import "./chunk-ROGO2UF4.js";
import "./chunk-W2EMGB5R.js";
import {
  testId
} from "./chunk-ESAQEWV2.js";
import {
  logLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/engine/blame.ts
function findTest(tests, part) {
  const lower = part.toLowerCase();
  const matches = [
    (test) => testId(test) === part,
    (test) => test.name === part,
    (test) => testId(test).includes(part),
    (test) => testId(test).toLowerCase().includes(lower)
  ].map((fits) => tests.filter(fits)).find((found) => found.length > 0) ?? [];
  const failing = matches.filter(({ outcome }) => outcome === "failed");
  const best = failing.length > 0 ? failing : matches;
  const ids = [...new Set(best.map(testId))];
  if (ids.length <= 1) return best[0];
  throw new Refusal(`"${part}" fits ${ids.length} tests: ${someOf(ids)}. Give more of the name.`);
}
function sightingOf(test, tests, paths) {
  if (!tests) return "unknown";
  const beside = tests.filter((other) => isBeside(test, other, paths));
  if (test.wholeSuite && beside.length > 0)
    return beside.some(({ wholeSuite, outcome }) => wholeSuite && outcome === "failed") ? "failed" : "passed";
  const outcomes = beside.filter(({ name }) => name === test.name).map(({ outcome }) => outcome);
  if (outcomes.includes("failed")) return "failed";
  if (outcomes.includes("passed")) return "passed";
  const aborted = tests.length > 0 && tests.every(({ wholeSuite }) => wholeSuite);
  return outcomes.length > 0 || aborted || beside.some(({ wholeSuite }) => wholeSuite) ? "unknown" : "absent";
}
function isBeside(test, other, paths) {
  return other.suite === test.suite || other.file !== test.file && paths.includes(other.file ?? other.suite);
}

// src/probes/bisect.ts
var FIRST_REACH = 256;
var MOST_UNKNOWN = 16;
async function bisect(line) {
  const seen = new Map([...line.known, [0, "failed"]]);
  const agesOf = (...wanted) => [...seen].flatMap(([age, sighting]) => wanted.includes(sighting) ? age : []).sort((a, b) => a - b);
  for (let reach = FIRST_REACH; ; ) {
    const before = agesOf("passed", "absent")[0] ?? line.length;
    const failing = agesOf("failed").findLast((age2) => age2 < before) ?? 0;
    const unknown = agesOf("unknown").filter((age2) => age2 > failing && age2 < before);
    const age = nextToTry([failing, ...unknown, Math.max(failing, ...unknown, Math.min(before, reach))]);
    if (age !== null) seen.set(age, await line.look(age));
    else if (reach < before && unknown.length < MOST_UNKNOWN) reach *= 16;
    else return { failing, before, was: seen.get(before) === "passed" ? "passed" : "absent" };
  }
}
function nextToTry(ages) {
  const gaps = ages.slice(1).map((end, index) => ({ start: ages[index] ?? 0, width: end - (ages[index] ?? 0) }));
  const widest = (among) => among.filter(({ width }) => width > 1).sort((a, b) => b.width - a.width)[0];
  const gap = widest([...gaps.slice(0, 1), ...gaps.slice(-1)]) ?? (gaps.length <= MOST_UNKNOWN ? widest(gaps) : void 0);
  return gap ? gap.start + Math.floor(gap.width / 2) : null;
}
async function holds(line, { failing, before, was }, runs) {
  const sides = [[failing, "passed"]];
  if (was === "passed") sides.push([before, "failed"]);
  for (const [age, contrary] of sides.flatMap((side) => [side, side]).slice(0, runs)) {
    if (await line.look(age) === contrary) return false;
  }
  return true;
}

// src/probes/past-runs.ts
var PastRuns = class {
  constructor(copy, plan, options) {
    this.copy = copy;
    this.plan = plan;
    this.options = options;
  }
  copy;
  plan;
  options;
  count = 0;
  notices = [];
  /** Every test, or only those beside `test` where its file is known. */
  async testsAt(revision, test) {
    const only = await pathsAt(this.copy.original, revision, test?.file ? [test.file] : []);
    const { tests, notices } = await this.run(revision, only);
    if (tests?.length) return tests;
    throw new Refusal(["The tests gave no results in a scratch copy of the project.", ...notices].join("\n"));
  }
  /** `paths` are those that the test's file has had. A revision with none of them needs no run. */
  async sightingAt(revision, test, paths) {
    const only = await pathsAt(this.copy.original, revision, paths);
    const isAbsent = paths.length > 0 && only.length === 0;
    const sighting = isAbsent ? "absent" : sightingOf(test, (await this.run(revision, only)).tests, paths);
    this.options.onSighting(revision, sighting);
    return sighting;
  }
  async run(revision, only) {
    this.count++;
    const options = {
      timeoutMs: this.options.timeoutMs,
      coverage: false,
      only: only.length > 0 ? only : void 0
    };
    const measured = await measureRevision(this.copy, revision, this.plan, options);
    this.notices = [.../* @__PURE__ */ new Set([...this.notices, ...this.copy.notices])];
    return measured;
  }
};

// src/pipeline/blame-history.ts
async function lastSighting({ checkpoints, detailOf }, part) {
  for (const checkpoint of checkpoints.filter(({ tests }) => tests).reverse()) {
    const test = findTest((await detailOf(checkpoint))?.tests ?? [], part);
    if (test) return { test, checkpoint };
    if (!checkpoint.partial) break;
  }
  return null;
}
async function readTrail({ checkpoints, detailOf }, test, paths) {
  const trail = { byCommit: /* @__PURE__ */ new Map(), wasFlaky: knownFlaky(checkpoints).has(testId(test)) };
  let later;
  let hasPassed = false;
  for (const checkpoint of checkpoints.filter(({ tests }) => tests).reverse()) {
    const tests = (await detailOf(checkpoint))?.tests;
    const sighting = tests ? sightingOf(test, tests, paths) : sightingByCounts(test, checkpoint);
    if (checkpoint.partial && sighting !== "passed" && sighting !== "failed") continue;
    if (sighting === "passed" && !hasPassed && later?.sighting === "failed")
      trail.turn = { passed: checkpoint, failed: later.checkpoint };
    hasPassed ||= sighting === "passed";
    later = { checkpoint, sighting };
    const { commit, dirty } = checkpoint;
    if (commit === void 0 || dirty || sighting === "unknown" || trail.byCommit.has(commit)) continue;
    trail.byCommit.set(commit, sighting);
    if (sighting !== "failed") break;
  }
  return trail;
}
function sightingByCounts(test, { tests, partial, broken }) {
  if (tests?.failed === 0) return partial || tests.passed === 0 ? "unknown" : "passed";
  return broken?.includes(testId(test)) ? "failed" : "unknown";
}

// src/pipeline/blame.ts
var USUAL_RUNS = 10;
var MOST_RERUNS = 4;
async function blame(workspace, part, options) {
  const { root, repository, config } = workspace;
  const commits = repository?.commit ? await firstParentLog(root, "HEAD") : [];
  const history = await withDetail(workspace, await readSeries(workspace));
  const failureOf = async (test, place) => {
    const paths = test.file && commits.length > 0 ? await formerPaths(root, test.file) : [];
    return { test, paths, ...place, trail: await readTrail(history, test, paths) };
  };
  const last = await lastSighting(history, part);
  const recorded = last?.test.outcome === "failed" ? await failureOf(last.test, await placeOf(last.checkpoint, workspace, commits)) : null;
  const fromHistory = recorded && await explain(recorded, null);
  if (fromHistory?.isSure) return fromHistory.blame;
  const plan = await resolvePlan(workspace, config).catch((error) => {
    if (!fromHistory) throw error;
  });
  if (fromHistory && (!plan || commits.length === 0))
    return {
      ...fromHistory.blame,
      notices: ["No tests can be run here, so this is all that the history tells."]
    };
  if (!plan || commits.length === 0) throw new Refusal(`${workspace.dir} has no commits to search.`);
  const copyOptions = { ...options, setup: config.setup };
  return withCopy(
    workspace,
    async (copy) => {
      const runs = new PastRuns(copy, onlyTests(plan), options);
      let failure = recorded?.commits.length ? recorded : null;
      if (!failure) {
        const isDirty = (await uncommittedPaths(root)).some((path) => !isHistoryFile(workspace, path));
        const tree = isDirty ? await treeOf(workspace) : void 0;
        const test = named(await runs.testsAt(tree ?? "HEAD", last?.test), part);
        if (test.outcome !== "failed") return { ...notFailing(test, history.checkpoints), runs: runs.count };
        failure = await failureOf(test, { commits, tree });
      }
      const { blame: found } = await explain(failure, runs);
      return { ...found, runs: runs.count, notices: runs.notices };
    },
    copyOptions
  );
}
async function placeOf({ commit, dirty, tree }, workspace, commits) {
  const age = commits.findIndex(({ id }) => id === commit);
  if (!dirty) return { commits: age < 0 ? [] : commits.slice(age) };
  if (tree && await haveSameWork(workspace, tree, "HEAD")) return { commits };
  return age === 0 && tree ? { commits, tree } : { commits: [] };
}
function named(tests, part) {
  const test = findTest(tests, part);
  if (test) return test;
  const failing = tests.filter(({ outcome }) => outcome === "failed").map(testId);
  throw new Refusal(
    `No test's name holds "${part}". ${failing.length > 0 ? `Failing: ${someOf(failing)}.` : "None fails."}`
  );
}
function answer(test, status) {
  const nobody = { commit: null, response: null, conversation: null, suspects: [] };
  return { test: testId(test), status, ...nobody, message: test.message ?? null, runs: 0, notices: [] };
}
function notFailing(test, checkpoints) {
  if (test.outcome === "skipped") return answer(test, "skipped");
  return answer(test, test.retries || knownFlaky(checkpoints).has(testId(test)) ? "flaky" : "passing");
}
async function explain(failure, runs) {
  const { test, paths, commits, tree, trail } = failure;
  const { passed, failed } = trail.turn ?? {};
  const culprit = { response: failed?.response_count || null, conversation: failed?.conversation ?? null };
  if (passed?.commit !== void 0 && passed.commit === failed?.commit) {
    if (!passed.dirty && !failed.dirty) return { blame: answer(test, "flaky"), isSure: true };
    if (tree && failed.commit === commits[0]?.id && !trail.wasFlaky)
      return { blame: { ...answer(test, "uncommitted"), ...culprit }, isSure: true };
  }
  if (commits.length === 0) {
    const commit2 = failed?.dirty ? null : failed?.commit ?? null;
    return { blame: { ...answer(test, "broken"), ...culprit, commit: commit2 }, isSure: false };
  }
  const revisions = [...tree ? [tree] : [], ...commits.map(({ id }) => id)];
  const line = {
    length: revisions.length,
    known: new Map(
      revisions.flatMap((id, age) => {
        const sighting = trail.byCommit.get(id);
        return sighting ? [[age, sighting]] : [];
      })
    ),
    look: async (age) => runs ? runs.sightingAt(revisions[age] ?? "", test, paths) : "unknown"
  };
  const boundary = await bisect(line);
  const reruns = trail.wasFlaky ? MOST_RERUNS : Math.min(MOST_RERUNS, Math.max(1, USUAL_RUNS - (runs?.count ?? 0)));
  if (!await holds(line, boundary, reruns)) return { blame: answer(test, "flaky"), isSure: true };
  const { failing, before, was } = boundary;
  const between = new Set(revisions.slice(failing, before));
  const suspects = commits.filter(({ id }) => between.has(id));
  const isUncommitted = tree !== void 0 && failing === 0;
  const isExact = before === failing + 1;
  const status = was === "absent" && isExact ? "never-passed" : isUncommitted ? "uncommitted" : "broken";
  const commit = status === "broken" ? suspects[0]?.id ?? null : null;
  return {
    blame: { ...answer(test, status), ...culprit, commit, suspects },
    isSure: isExact && !trail.wasFlaky
  };
}

// src/render/blame-text.ts
var MOST_SUSPECTS = 10;
function renderBlameText(blame3) {
  const { test, suspects, message, runs, notices } = blame3;
  const commitLines = suspects.slice(0, MOST_SUSPECTS).map(
    ({ id, timestamp, author, subject }) => `  ${id.slice(0, 10)} ${timestamp.slice(0, 10)} ${logLine(`${author}: ${subject}`, 120)}`
  );
  return [
    logLine(test),
    ...message ? [`  ${logLine(message, 200)}`] : [],
    "",
    conclusionOf(blame3),
    ...commitLines,
    ...suspects.length > MOST_SUSPECTS ? [`  and ${counted(suspects.length - MOST_SUSPECTS, "older commit")}`] : [],
    runs === 0 ? "The history told this, and no test was run." : `It took ${counted(runs, "run")}.`,
    ...notices.map((notice) => `note: ${logLine(notice)}`)
  ].join("\n");
}
function conclusionOf({ status, commit, response, conversation, suspects }) {
  const where = conversation === null ? "" : ` of conversation ${logLine(conversation).slice(0, 8)}`;
  const inResponse = response === null ? "" : ` in response ${response}${where}`;
  switch (status) {
    case "passing":
      return "It passes now.";
    case "skipped":
      return "It is skipped now.";
    case "flaky":
      return "It both passed and failed on the same code. It is flaky, or depends on other tests or on this machine.";
    case "never-passed":
      return suspects.length > 0 ? "It never passed under this name. The oldest commit here that has it is:" : "It never passed: no commit has it yet.";
    case "uncommitted":
      return suspects.length > 0 ? `It broke${inResponse} in uncommitted work, or in one of these commits, which could not be tested:` : `It broke${inResponse} in work that is not committed.`;
    case "broken":
      if (suspects.length > 1)
        return `It broke${inResponse} in one of these commits. It fails at the first, and the others could not be tested:`;
      if (suspects.length === 1) return `It broke${inResponse}${inResponse && ","} in this commit:`;
      return inResponse || commit ? `It broke${inResponse}${commit ? ` at ${logLine(commit, 41)}` : ""}.` : "When it broke is not known.";
  }
}

// src/cli/commands/blame.ts
var WORDS = {
  passed: "passes",
  failed: "fails",
  absent: "has no such test",
  unknown: "cannot tell: it does not build, or skips the test"
};
async function blame2(test, flags) {
  if (!test.trim()) throw new Refusal("Give a part of the failing test's name.");
  const found = await blame(await openWorkspace(process.cwd(), flags), test, {
    timeoutMs: flags.timeout * 1e3,
    onSighting: (revision, sighting) => process.stderr.write(`blame: ${revision.slice(0, 10)} ${WORDS[sighting]}
`)
  });
  printResult(flags, found, () => renderBlameText(found));
  return 0;
}
export {
  blame2 as blame
};
