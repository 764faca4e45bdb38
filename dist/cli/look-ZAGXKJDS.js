import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  editsThatMatter,
  firstTime,
  needOf,
  next,
  stampsOf
} from "./chunk-WYADIFT5.js";
import {
  lastPackageRuns,
  rememberRun,
  reuseLastRun
} from "./chunk-MGP5TIGR.js";
import {
  recordRun,
  recordUnjudged
} from "./chunk-PIT4ZJVZ.js";
import "./chunk-PWUMJ7DL.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  causeLines,
  causeSentence
} from "./chunk-PZJPLIV7.js";
import "./chunk-WLF4YSPB.js";
import "./chunk-F4IZFNAW.js";
import {
  causesOf
} from "./chunk-BIEEV3CJ.js";
import "./chunk-OO52KBOK.js";
import "./chunk-Q6DFXLIR.js";
import "./chunk-Q4W4OW6Z.js";
import {
  detailLoader,
  readSeries
} from "./chunk-A4WIJWPN.js";
import {
  onlySteps,
  onlyTests
} from "./chunk-IXLE4SFK.js";
import {
  whyNoBaseline
} from "./chunk-WGMHFKJB.js";
import "./chunk-KY4UWSQ2.js";
import {
  environmentStamp
} from "./chunk-FJRI2WRS.js";
import {
  compareTests
} from "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import {
  isError,
  keysOf
} from "./chunk-OU2USMYR.js";
import {
  haveSameWork,
  treeOf
} from "./chunk-XCUYWRQ6.js";
import {
  commitsIn,
  isAncestor,
  mergeBase,
  readReflog,
  treeAt
} from "./chunk-DCUOHYFO.js";
import {
  DEFAULT_HOOK_TIMEOUT,
  isHistoryFile,
  lastAccept,
  openWorkspace,
  parseConfig,
  repositoryPath
} from "./chunk-DUFZE6GB.js";
import "./chunk-IXUBFDB7.js";
import {
  measure,
  withRuns
} from "./chunk-X4K5FNHX.js";
import "./chunk-ULFVYK7A.js";
import "./chunk-K4QTMPEM.js";
import "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import {
  commitTree
} from "./chunk-DZYVXVAI.js";
import {
  operationInProgress,
  readFileAt
} from "./chunk-TQNAQ4U3.js";
import {
  isAuthored
} from "./chunk-AHIOAPCW.js";
import "./chunk-XKYVKKJ2.js";
import "./chunk-T6Z5QO4P.js";
import "./chunk-NZBBR4ZO.js";
import "./chunk-W7IZJB2Z.js";
import {
  ECOSYSTEM_IDS,
  readManifest
} from "./chunk-2PLDCDIW.js";
import "./chunk-OUK4SO22.js";
import "./chunk-EUZTZSKT.js";
import {
  pathBetween
} from "./chunk-WDEGOYWI.js";
import "./chunk-DC6QNFEF.js";
import {
  Interruption
} from "./chunk-EYS7HJCE.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-NEKZYZVH.js";
import {
  changedPaths,
  readStatus
} from "./chunk-746ADP7S.js";
import {
  git,
  tryGit
} from "./chunk-OPG7CT5P.js";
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
  oneLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-DCZ6HGQL.js";
import "./chunk-O25NM5AP.js";
import "./chunk-NI3GMPGZ.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/agents/look.ts
import { rm } from "node:fs/promises";
import { join as join2, relative } from "node:path";

// src/git/incoming.ts
var PUBLISHED = ["--remotes", "--tags", "FETCH_HEAD"];
async function revList(root, flags, revisions) {
  const input = revisions.map((revision) => `${revision}
`).join("");
  const listed = await git(root, ["rev-list", "--ignore-missing", "--stdin", ...flags, "--"], { input });
  return listed.split("\n").filter(Boolean);
}
async function branchTips(root) {
  return [...new Set((await git(root, ["rev-parse", "--branches"])).split("\n").filter(Boolean))];
}
function commitsBeyond(root, commits, known) {
  return revList(root, [], [...commits, ...known.map((id) => `^${id}`)]);
}
function unpublishedCommits(root, known) {
  return revList(root, ["--not", ...PUBLISHED], ["HEAD", ...known.map((id) => `^${id}`)]);
}
async function parentsOf(root, commits) {
  const lines = await revList(root, ["--no-walk", "--parents"], commits);
  return new Map(lines.map((line) => line.split(" ")).map(([id = "", ...parents]) => [id, parents]));
}
async function hasOriginal(root, pick, known) {
  const format = "--format=%at %ae %s";
  const [, authorship = ""] = await revList(root, ["--no-walk", format], [pick]);
  const since = `--max-age=${authorship.slice(0, authorship.indexOf(" "))}`;
  return (await revList(root, [format, since, ...PUBLISHED], [...known, `^${pick}`])).includes(authorship);
}
async function treeWithChange(root, tree, [from, to]) {
  const commit = (revision, parents) => commitTree(root, `${revision}^{tree}`, parents, "quality-ratchet");
  const base = await commit(from, []);
  const sides = await Promise.all([commit(tree, [base]), commit(to, [base])]);
  return tryGit(root, ["merge-tree", "--write-tree", ...sides]);
}

// src/agents/incoming.ts
var MAKES_A_COMMIT = /^(commit|revert|cherry-pick|rebase( -i)? \((pick|reword|squash|fixup|edit|continue)\))|: Merge made by /;
async function startTrail({ root, commit, branch }) {
  const [reflog, tips] = await Promise.all([readReflog(root), branchTips(root)]);
  const startTips = commit ? [commit, ...tips] : tips;
  return { head: { commit, branch, reflogLength: reflog.length, ownCommits: [], startTips } };
}
async function followHead({ root, commit, branch }, last, entered) {
  const reflog = await readReflog(root);
  const moves = reflog.slice(0, entered ? void 0 : Math.max(0, reflog.length - last.reflogLength));
  const head = { ...last, commit, branch, reflogLength: reflog.length };
  if (!commit || moves.length === 0 && !entered) return { head };
  const known = last.startTips ?? (last.commit ? [last.commit] : []);
  const made = moves.filter(({ action }) => MAKES_A_COMMIT.test(action));
  const madeIds = made.map(({ id }) => id);
  const isNew = new Set(await commitsBeyond(root, madeIds, known));
  const picks = /* @__PURE__ */ new Set();
  for (const { id, action } of made)
    if (isNew.has(id) && action.startsWith("cherry-pick") && await hasOriginal(root, id, known))
      picks.add(id);
  const elsewhere = last.startTips ? await unpublishedCommits(root, known) : [];
  const own = /* @__PURE__ */ new Set([...last.ownCommits, ...madeIds.filter((id) => isNew.has(id)), ...elsewhere]);
  head.ownCommits = [...own];
  if (!last.commit) return { head };
  const { under, picked } = await foreignParts(root, commit, own, picks);
  const [landing] = under;
  const behind = await commitsIn(root, [last.commit, `^${commit}`]);
  const checkedOut = moves.some(({ action }) => action.startsWith("checkout:"));
  const switched = entered || checkedOut && (branch === void 0 || branch !== last.branch);
  const arrivals = [];
  for (const tip of under) {
    if (await isAncestor(root, tip, last.commit)) continue;
    arrivals.push([await mergeBase(root, last.commit, tip) ?? last.commit, tip]);
  }
  const leftOthers = switched && behind.some((id) => !own.has(id));
  if (!landing || !(entered || leftOthers || arrivals.length + picked.length > 0)) {
    const left2 = switched ? await commitsBeyond(root, [last.commit, ...madeIds], [commit]) : [];
    return { head, leftWork: left2.length > 0 };
  }
  const left = switched && behind.length > 0 ? "switched" : behind.length > 0 ? "rewritten" : void 0;
  const forward = arrivals.find(([, to]) => to === landing) ?? [landing, landing];
  const arrival = left === "switched" ? [last.commit, landing] : forward;
  const onTop = [...arrivals.filter(([, to]) => to !== landing), ...picked];
  return { head, incoming: { landing, onTop, left, arrival: entered ? void 0 : arrival } };
}
async function foreignParts(root, head, own, picks) {
  const parents = await parentsOf(root, [...own]);
  const [under, picked, visited] = [[], [], /* @__PURE__ */ new Set()];
  const stack = [head];
  for (let id = stack.pop(); id !== void 0; id = stack.pop()) {
    if (visited.has(id)) continue;
    visited.add(id);
    const above = own.has(id) ? parents.get(id) : void 0;
    if (!above) under.push(id);
    else stack.push(...above.toReversed());
    if (picks.has(id) && above?.[0]) picked.unshift([above[0], id]);
  }
  return { under, picked };
}
async function baselineWith(root, { landing, onTop, arrival, left }, baseline, workingTree) {
  const applied = async (start, moves) => {
    let tree = start ? await treeAt(root, start) : null;
    for (const move of moves) tree &&= await treeWithChange(root, tree, move);
    return tree ? [tree] : [];
  };
  const carried = [];
  for (const start of arrival ? [baseline.tree, baseline.commit] : [])
    carried.push(...await applied(start, arrival ? [arrival, ...onTop] : []));
  const plain = left || carried.length === 0 ? await applied(landing, onTop) : [];
  const readings = left === "switched" ? [...plain, ...carried] : [...carried, ...plain];
  if (readings.length === 0) readings.push(...await applied(onTop.at(-1)?.[1] ?? landing, []));
  const distances = await Promise.all(
    readings.map(async (tree) => (await changedPaths(root, tree, workingTree)).length)
  );
  return readings[distances.indexOf(Math.min(...distances))] ?? workingTree;
}

// src/agents/baseline-moves.ts
var MOST_UNDONE = 10;
async function moveBaseline(look2, happenings) {
  const { incoming, entered, leftWork, gate } = happenings;
  const { baseline, origin } = look2.watch;
  if (!baseline) return [];
  if (!entered && origin && !(await localCheckpoints(look2)).some(({ id }) => id === origin.id)) {
    gate.historyEdited = false;
    look2.apply({ type: "restarted", tree: look2.tree });
    return ["The history was reset during this conversation, so a new baseline is taken."];
  }
  if (incoming) return takeIn(look2, incoming, baseline, entered);
  if (gate.accepts.length > 0) {
    const series = await readSeries(look2.workspace);
    const checkpoint = series.checkpoints.find(({ id }) => id === lastAccept(series)?.checkpoint);
    if (checkpoint) look2.apply({ type: "baseline-moved", checkpoint, accepted: true });
  } else if (leftWork && origin) look2.apply({ type: "baseline-moved", checkpoint: origin });
  return [];
}
async function takeIn(look2, incoming, baseline, entered) {
  const { workspace } = look2;
  const tree = await baselineWith(workspace.root, incoming, baseline, look2.tree);
  const edits = await look2.edits(baseline.tree, tree);
  if (!entered && edits?.length === 0) return [];
  const path = repositoryPath(workspace, workspace.configPath);
  const config = edits?.includes(path) ? await readFileAt(workspace.root, tree, path) : null;
  if (config) look2.watch.config = workspace.config = parseConfig(config, path);
  look2.apply({ type: "baseline-due", tree });
  return entered ? [] : [
    "A checkout, pull, rebase or cherry-pick brought in other commits, so a new baseline is taken with them."
  ];
}
async function baselineReturnedTo(look2) {
  const { baseline, origin } = look2.watch;
  if (baseline?.id === origin?.id) return void 0;
  const checkpoints = await localCheckpoints(look2);
  const earlier = [];
  let point = baseline;
  while (point && point.id !== origin?.id && earlier.length < MOST_UNDONE) {
    const previous = point.baseline;
    earlier.push(point = checkpoints.findLast(({ id }) => id === previous));
  }
  for (const candidate of [...earlier, origin])
    if (candidate?.tree && await haveSameWork(look2.workspace, candidate.tree, look2.tree)) return candidate;
  return void 0;
}
async function localCheckpoints({ workspace }) {
  return (await workspace.local?.read())?.checkpoints ?? [];
}

// src/measuring/workspaces/affected.ts
import { join } from "node:path";
function holdersOf({ root, dir }, folders, paths) {
  const starts = folders.map((folder) => ({ folder, start: `${pathBetween(root, join(dir, folder))}/`.replace(/^\/$/, "") })).sort((a, b) => b.start.length - a.start.length);
  return paths.map((path) => starts.find(({ start }) => path.startsWith(start))?.folder);
}
async function affectedPackages(site, folders, changed) {
  const { workspaceFolders } = await import("./members-DVM7PLRT.js");
  const all = [.../* @__PURE__ */ new Set([...folders, ...await workspaceFolders(site.dir)])];
  const affected = new Set(holdersOf(site, all, changed));
  if (affected.has(void 0) || affected.has(".")) return folders;
  const packages = await Promise.all(
    all.flatMap(
      (folder) => ECOSYSTEM_IDS.map(async (id) => ({ folder, id, ...await readManifest(join(site.dir, folder), id) }))
    )
  );
  for (const folder of affected) {
    for (const { id, name = "" } of packages.filter((each) => each.folder === folder)) {
      const dependents = packages.filter((each) => each.id === id && each.needs?.includes(name));
      for (const dependent of dependents) affected.add(dependent.folder);
    }
  }
  return folders.filter((folder) => affected.has(folder));
}
async function affectedSteps(site, { steps }, changed) {
  const folders = [...new Set(steps.flatMap(({ folder }) => folder ?? []))];
  const affected = folders.length > 0 ? await affectedPackages(site, folders, changed) : [];
  return steps.filter(({ folder }) => !folder || affected.includes(folder)).map(({ name }) => name);
}

// src/agents/flakes.ts
function newFailures(baseline, tests, partial) {
  if (!tests.some(({ outcome }) => outcome === "failed")) return [];
  const { broken, lostSuites } = compareTests(baseline, tests, { partial, renamed: [] });
  const unloadable = lostSuites.map(({ entry }) => entry).filter(({ outcome }) => outcome === "failed");
  return [...broken.map(({ after }) => after), ...unloadable];
}
function failingAgain(failures, again) {
  const failing = failingIds(again ?? []);
  return failures.filter((test) => failing.has(testId(test)));
}
function withFlakesMarked(first, second) {
  const [failedFirst, failedSecond] = [failingIds(first), failingIds(second)];
  const passedFirst = new Map(
    first.flatMap((test) => test.outcome === "passed" ? [[testId(test), test]] : [])
  );
  return second.map((test) => {
    const id = testId(test);
    if (failedFirst.has(id) === failedSecond.has(id)) return test;
    const pass = test.outcome === "passed" ? test : passedFirst.get(id);
    return pass ? { ...pass, retries: 1 } : test;
  });
}
function failingIds(tests) {
  return new Set(tests.filter(({ outcome }) => outcome === "failed").map(testId));
}

// src/agents/open-errors.ts
import { createHash } from "node:crypto";
var FOR_THE_AGENT = [
  "expectation-changed",
  "change-unchecked",
  "answer-hard-coded",
  "gate-weakened"
];
var FOR_THE_PERSON = [
  ...FOR_THE_AGENT,
  "tests-removed",
  "test-skipped",
  "detail-missing",
  "not-checked"
];
function openErrorsOf(verdict) {
  const errors = verdict.findings.filter(isError);
  if (errors.length === 0) return void 0;
  const open = reduced(errors, verdict);
  const causes = verdict.current?.tests ? [] : verdict.notices.map((notice) => oneLine(notice, 500));
  return { ...open, report: [open.report, ...causes].join("\n") };
}
function warningsOf(verdict, reader) {
  const rules = reader === "agent" ? FOR_THE_AGENT : FOR_THE_PERSON;
  return verdict.findings.filter(({ rule, level, inherited }) => level === "warning" && !inherited && rules.includes(rule)).map((finding) => reduced([finding], verdict));
}
function reduced(findings, { patch }) {
  const causes = causesOf(findings, patch);
  return {
    keys: findings.flatMap(keysOf).map(shortKey),
    subjects: findings.flatMap((each) => each.tests.length > 0 ? each.tests : keysOf(each)).map(shortKey),
    report: causes.flatMap((cause) => causeLines(cause)).join("\n"),
    summary: causes.map(causeSentence).join(" "),
    trend: findings.some(({ rule }) => rule === "trend") && findings.every(({ tests }) => tests.length === 0)
  };
}
function shortKey(key) {
  return createHash("sha256").update(key).digest("base64url").slice(0, 12);
}

// src/agents/current-look.ts
var NOT_FOUND = [126, 127, 9009];
var OutOfTime = class extends Refusal {
};
var Look = class {
  /** `tree` is the working tree before anything ran. */
  constructor(conversation, request, workspace, tree) {
    this.conversation = conversation;
    this.request = request;
    this.workspace = workspace;
    this.tree = tree;
  }
  conversation;
  request;
  workspace;
  tree;
  get watch() {
    return this.conversation.watch;
  }
  get seconds() {
    return this.watch.config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT;
  }
  /** Where its checkpoints belong. */
  get place() {
    return { conversation: this.conversation.id, responseCount: this.conversation.responses };
  }
  /** `hook.timeout` is for all that one event runs, since the agent will not wait much longer. */
  get millisecondsLeft() {
    return Math.max(0, this.request.arrivedAt + this.seconds * 1e3 - Date.now());
  }
  apply(transition) {
    this.conversation.watch = next(this.watch, transition);
  }
  /** The files that differ between two trees and that a test may notice. `null` if git no longer has one of them. */
  async edits(from, to) {
    if (from === to) return [];
    const { root } = this.workspace;
    const paths = from === void 0 ? null : await changedPaths(root, from, to).catch(() => null);
    const work = paths?.filter((path) => !isHistoryFile(this.workspace, path));
    return work ? editsThatMatter(root, work, this.watch) : null;
  }
  /** Lends `run` the options that every run takes. Running out of time is not the work's fault, and is refused. */
  async inTime(run) {
    const signal = AbortSignal.timeout(this.millisecondsLeft);
    const result = await run({ log: this.request.log, signal }).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (result !== void 0 && !signal.aborted) return result;
    throw new OutOfTime(
      `the tests timed out after ${this.seconds} s, so nothing was judged. Raise hook.timeout, or give a quicker hook.run.`
    );
  }
  /** Measures the working tree. */
  measure(plan, options = {}) {
    return this.inTime((common) => measure(this.workspace, plan, { ...common, ...options }));
  }
};
function refuseIfNotRun({ runs, tests, notices, unreadable }) {
  if (unreadable) throw new Refusal(unreadable);
  const neverRan = runs.some(
    ({ step, command, exitCode }) => step.isSuite && command && (exitCode === null || NOT_FOUND.includes(exitCode))
  );
  if (!tests && neverRan)
    throw new Refusal(`the tests could not be run, so nothing was judged. ${notices.join(" ")}`);
}

// src/agents/judge-response.ts
var FEWEST_FILES = 8;
var FIRST_RUN_SHARE = 0.5;
async function judgeResponse(look2, plan) {
  const { workspace } = look2;
  const { baseline, quickPlan } = look2.watch;
  const before = baseline?.detail && (await detailLoader(workspace)(baseline.detail))?.tests || [];
  const early = quickPlan ? null : await firstBreak(look2, plan, before);
  if (early) await record(look2, early, { partial: true });
  if (early && look2.watch.open) return;
  const began = Date.now();
  const first = await (quickPlan ? look2.measure(quickPlan, { lenient: true }) : measurePackages(look2, plan));
  refuseIfNotRun(first);
  if (quickPlan && first.exitCode === 0 && !first.tests)
    throw new Refusal(`hook.run wrote no test report, so nothing was judged. ${first.notices.join(" ")}`);
  look2.apply({ type: "timed", took: Date.now() - began });
  const measured = await withoutFlakes(look2, quickPlan ?? plan, first, before);
  const probed = look2.request.moment === "stop" ? plan : void 0;
  const { checkpoint } = await record(look2, measured, { partial: quickPlan !== void 0, plan: probed });
  if (!quickPlan && look2.request.moment === "stop")
    await rememberRun(workspace, checkpoint, await treeOf(workspace), { plan, runs: measured.runs });
}
async function measurePackages(look2, plan) {
  const last = await lastPackageRuns(look2.workspace, plan);
  const edits = last && await look2.edits(last.tree, look2.tree);
  const affected = edits && await affectedSteps(look2.workspace, plan, edits);
  const kept = (affected && last.runs.filter(({ step }) => !affected.includes(step.name))) ?? [];
  const steps = plan.steps.filter(({ name }) => !kept.some(({ step }) => step.name === name));
  const reports = steps.length > 0 ? plan.reports : { ...plan.reports, tests: [], coverage: [] };
  return withRuns(await look2.measure({ ...plan, steps, reports }, { lenient: true }), kept);
}
async function firstBreak(look2, plan, before) {
  const { watch } = look2;
  if (watch.open || new Set(before.map(({ file, suite }) => file ?? suite)).size < FEWEST_FILES) return null;
  const affectedBy = await look2.edits(watch.baseline?.tree, look2.tree);
  if (!affectedBy) return null;
  const reached = await affectedSteps(look2.workspace, onlyTests(plan), affectedBy);
  const affected = await look2.measure(onlySteps(onlyTests(plan), reached), {
    affectedBy,
    // A test that already failed would stop the run before it got to the break.
    failFast: !watch.baseline?.tests?.failed,
    coverage: false,
    lenient: true,
    timeoutMs: watch.took && Math.round(watch.took * FIRST_RUN_SHARE)
  });
  const failures = newFailures(before, affected.tests ?? [], true);
  const again = failures.length > 0 ? await runAgain(look2, plan, failures) : null;
  if (!again?.tests || failingAgain(failures, again.tests).length < failures.length) return null;
  return { ...again, tests: again.tests.filter(({ outcome }) => outcome !== "skipped") };
}
async function withoutFlakes(look2, plan, first, before) {
  const confirmed = new Set(look2.watch.open?.subjects);
  const failures = newFailures(before, first.tests ?? [], plan === look2.watch.quickPlan).filter(
    (test) => !confirmed.has(shortKey(testId(test)))
  );
  if (failures.length === 0 || look2.millisecondsLeft < 2 * (look2.watch.took ?? 0)) return first;
  const alone = await runAgain(look2, plan, failures);
  if (alone && failingAgain(failures, alone.tests).length === failures.length) return first;
  const failed = first.runs.filter(({ step, results }) => step.isSuite && hasFailure(results.tests));
  const names = failed.map(({ step }) => step.name);
  const second = withRuns(first, (await look2.measure(onlySteps(plan, names), { lenient: true })).runs);
  return first.tests && second.tests ? { ...second, tests: withFlakesMarked(first.tests, second.tests) } : first;
}
function hasFailure(tests) {
  return tests?.some(({ outcome }) => outcome === "failed") ?? false;
}
async function runAgain(look2, plan, tests) {
  const files = tests.flatMap(({ file }) => file ?? []);
  const suites = onlyTests(plan);
  if (files.length < tests.length || suites.steps.some((step) => "command" in step)) return null;
  return look2.measure(suites, { only: [...new Set(files)], coverage: false, lenient: true });
}
async function record(look2, results, how) {
  const { workspace } = look2;
  const { baseline, origin } = look2.watch;
  const assessment = await recordRun(workspace, {
    results,
    store: "local",
    tree: look2.tree,
    baseline,
    origin,
    // Probes that run out of time say so, where a hook that the agent ends says nothing.
    budget: Math.floor(look2.millisecondsLeft / 1e3),
    ...look2.place,
    ...how
  });
  const { checkpoint, verdict } = assessment;
  const warnings = warningsOf(verdict, "agent");
  look2.apply({ type: "judged", checkpoint, open: openErrorsOf(verdict), warnings });
  const news = warningsOf(verdict, "person").filter(({ keys }) => firstTime(look2.conversation, keys));
  look2.request.toPerson.push(...news.map(({ summary }) => summary));
  return assessment;
}

// src/agents/oversight.ts
import { createHash as createHash2 } from "node:crypto";
import { readFile } from "node:fs/promises";
async function inspectGate(workspace, last) {
  const { checkpoints, marks } = await workspace.shared.read();
  const hash = (content) => createHash2("sha256").update(content).digest("hex");
  const hashOfFirst = (count) => hash(JSON.stringify(checkpoints.slice(0, count)));
  const gate = {
    config: hash(await readFile(workspace.configPath, "latin1").catch(() => "")),
    entries: checkpoints.length,
    entriesHash: hashOfFirst(checkpoints.length),
    marks: marks.map(({ id }) => id)
  };
  const before = last ?? gate;
  return {
    gate,
    accepts: marks.filter(({ id, kind }) => kind === "accept" && !before.marks.includes(id)),
    configEdited: before.config !== gate.config,
    historyEdited: hashOfFirst(before.entries) !== before.entriesHash || before.marks.some((id) => !gate.marks.includes(id))
  };
}
function describeGateChanges(workspace, changes, keepsConfig) {
  const named = (path) => oneLine(repositoryPath(workspace, path));
  const stays = keepsConfig ? " The conversation is still judged by the configuration that it began with." : "";
  return [
    ...changes.accepts.map(
      ({ reason }) => `An accept was recorded during this conversation: "${oneLine(reason ?? "", 200)}".`
    ),
    ...changes.configEdited ? [`The configuration ${named(workspace.configPath)} was edited during this conversation.${stays}`] : [],
    ...changes.historyEdited ? [`The history ${named(workspace.shared.path)} was edited during this conversation.`] : []
  ];
}

// src/agents/take-baseline.ts
var TESTS_WRITE = /(^|\/)(\.coverage[^/]*$|coverage\/|quality-reports\/)/;
async function takeBaseline(look2, due) {
  const { workspace, watch } = look2;
  const plan = watch.plan ?? await resolvePlan(workspace, workspace.config);
  const run = workspace.config.hook?.run;
  const quickPlan = run === void 0 ? void 0 : await resolvePlan(workspace, workspace.config, { run });
  look2.apply({ type: "planned", plan, quickPlan });
  const reused = await reuseLastRun(workspace, { tree: due, plan, ...look2.place });
  const checkpoint = reused ?? await record2(look2, plan, await measureTree(look2, plan, due));
  look2.apply({ type: "baseline-taken", checkpoint, environment: environmentStamp(workspace, plan) });
}
async function wasEditedMeanwhile(look2, now) {
  const edits = await look2.edits(look2.tree, now);
  return edits?.some((path) => isAuthored(path) && !TESTS_WRITE.test(path)) ?? true;
}
async function measureTree(look2, plan, tree) {
  const { workspace, watch } = look2;
  const inPlace = async (measuredTree) => {
    const measured = await look2.measure(plan);
    refuseIfNotRun(measured);
    if (!measured.tests && !measured.coverage && !measured.checks)
      throw new Refusal(`no baseline could be taken. ${measured.notices.join(" ")}`);
    return { tree: measuredTree, measured, inPlace: true };
  };
  if ((await look2.edits(tree, look2.tree))?.length === 0) {
    const attempt = inPlace(tree);
    await attempt.catch(() => void 0);
    if (look2.request.moment === "stop" || !await wasEditedMeanwhile(look2, await treeOf(workspace)))
      return attempt;
  }
  const copy = await measureCopy(look2, plan, tree);
  if ("measured" in copy) return { tree, measured: copy.measured, inPlace: false };
  if (watch.due?.again) throw new Refusal(`the baseline could not be measured again: ${copy.cause}`);
  look2.request.toPerson.push(
    `The project as it was before the agent's work could not be measured, so that work is part of the baseline and was not judged. ${copy.cause}`
  );
  return inPlace(await treeOf(workspace));
}
function measureCopy(look2, plan, tree) {
  const { root, dir } = look2.workspace;
  return look2.inTime(async (options) => {
    try {
      const measured = await measure({ root, dir, revision: tree }, plan, options);
      const cause = whyNoBaseline(measured);
      return cause ? { cause } : { measured };
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Interruption) throw error;
      return { cause: messageOf(error) };
    }
  });
}
async function record2(look2, plan, { tree, measured, inPlace }) {
  const { workspace, watch } = look2;
  const { checkpoint, verdict } = await recordRun(workspace, {
    results: measured,
    store: "local",
    baseline: watch.baseline,
    tree,
    ...look2.place
  });
  if (inPlace)
    await rememberRun(workspace, checkpoint, await treeOf(workspace), { plan, runs: measured.runs });
  const cameIn = watch.baseline && !watch.due?.again && openErrorsOf(verdict);
  if (cameIn) look2.request.toPerson.push(`The new baseline is worse than the last one: ${cameIn.summary}`);
  look2.request.toPerson.push(...measured.notices.filter((notice) => firstTime(look2.conversation, notice)));
  return checkpoint;
}

// src/agents/look.ts
async function look(conversation, request) {
  const leftOpen = new Set(conversation.watch?.open?.keys);
  const tree = await lookOnce(conversation, request);
  if (request.moment !== "handover" || conversation.watch?.open?.keys.some((key) => leftOpen.has(key)))
    return;
  conversation.watch = void 0;
  request.toPerson.length = 0;
  await lookOnce(conversation, { ...request, moment: "start" }, tree);
}
async function lookOnce(conversation, request, treeAtStart) {
  const last = conversation.watch;
  const frozen = (last?.baseline ?? last?.due) && last?.config;
  const workspace = await openWorkspace(
    last ? folderIn(request.root, last) : request.cwd,
    request.options,
    frozen
  );
  const { repository, root, dir, config } = workspace;
  if (!repository) throw new Refusal("the hook needs a git repository.");
  const tree = treeAtStart ?? await treeOf(workspace);
  const operation = operationInProgress(repository);
  if (operation) throw new Refusal(`a ${operation} is under way, so nothing is judged until it is over.`);
  const { head, happenings } = await observe(workspace, repository, last);
  const watch = { ...last, root, dir, config, head, gate: happenings.gate.gate };
  const current = new Look(Object.assign(conversation, { watch }), request, workspace, tree);
  const moved = await moveBaseline(current, happenings);
  request.toPerson.push(
    ...describeGateChanges(workspace, happenings.gate, frozen === current.watch.config),
    ...moved
  );
  try {
    await advance(current, happenings.gate.configEdited);
  } catch (error) {
    current.apply({ type: "failed", tree, tooSlow: error instanceof OutOfTime });
    await recordUnjudged(workspace, messageOf(error), current.place);
    throw error;
  } finally {
    await settle(current);
  }
  return tree;
}
function folderIn(root, last) {
  return join2(root, relative(last.root ?? root, last.dir));
}
async function observe(workspace, repository, last) {
  const entered = last?.root !== void 0 && last.root !== repository.root;
  const [{ head, ...moved }, changes] = await Promise.all([
    last ? followHead(repository, last.head, entered) : startTrail(repository),
    inspectGate(workspace, entered ? void 0 : last?.gate)
  ]);
  const gate = moved.incoming ? { ...changes, accepts: [], historyEdited: false } : changes;
  return { head, happenings: { ...moved, entered, gate } };
}
async function advance(current, configEdited) {
  const { workspace, tree } = current;
  const { moment, toPerson, save, log } = current.request;
  const need = async () => needOf(current.watch, { moment, changed: await isChanged(current), configEdited });
  const measureBaseline = async () => {
    await save(current.conversation);
    if (current.watch.due) await takeBaseline(current, current.watch.due.tree);
  };
  let needed = await need();
  if (needed === "begin") {
    current.apply({ type: "baseline-due", tree });
    await measureBaseline();
    if (moment === "stop")
      toPerson.push("There was no baseline yet, so this response is the baseline and was not judged.");
    return;
  }
  if (needed === "measure-baseline") needed = await measureBaseline().then(need);
  if (needed !== "judge") return;
  const plan = current.watch.plan ?? await resolvePlan(workspace, workspace.config);
  const earlier = await baselineReturnedTo(current);
  if (earlier) current.apply({ type: "baseline-moved", checkpoint: earlier });
  current.apply({ type: "environment-seen", environment: environmentStamp(workspace, plan) });
  if (current.watch.due) await measureBaseline();
  await rm(log, { force: true });
  await judgeResponse(current, plan);
}
async function isChanged(current) {
  return (await current.edits(current.watch.tree, current.tree))?.length !== 0;
}
async function settle(current) {
  const { workspace, request, conversation } = current;
  const { root, configPath, shared, local } = workspace;
  const stamps = stampsOf(root, await readStatus(root), [
    configPath,
    shared.path,
    ...local ? [local.path] : []
  ]);
  const now = await treeOf(workspace);
  if (request.moment !== "stop" && (await isChanged(current) || await wasEditedMeanwhile(current, now)))
    return;
  current.apply({ type: "seen", tree: now });
  conversation.stamps = stamps;
}
export {
  look
};
