import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  applyEdits,
  modify
} from "./chunk-DKYUXNM4.js";
import {
  recordRun
} from "./chunk-PIT4ZJVZ.js";
import {
  assess,
  assessProjects
} from "./chunk-PWUMJ7DL.js";
import {
  resolvePlan
} from "./chunk-J5RPEUKE.js";
import {
  causeLines,
  causeSentence
} from "./chunk-PZJPLIV7.js";
import {
  projectSettings,
  readDiff
} from "./chunk-WLF4YSPB.js";
import "./chunk-F4IZFNAW.js";
import {
  causesOf,
  needsAttention
} from "./chunk-BIEEV3CJ.js";
import {
  textTable
} from "./chunk-OO52KBOK.js";
import {
  require_picocolors
} from "./chunk-Q6DFXLIR.js";
import {
  humanStream,
  printResult
} from "./chunk-HW3ALLL5.js";
import "./chunk-Q4W4OW6Z.js";
import {
  readAllSeries,
  readSeries
} from "./chunk-A4WIJWPN.js";
import {
  onlySteps
} from "./chunk-IXLE4SFK.js";
import {
  detailOf,
  knownFlaky,
  seriesNameOf
} from "./chunk-6DX3X3GB.js";
import "./chunk-ZKUL264C.js";
import {
  isError
} from "./chunk-OU2USMYR.js";
import "./chunk-XCUYWRQ6.js";
import {
  areAllPushed,
  commitAt,
  isAncestor,
  tipOf,
  treeAt
} from "./chunk-DCUOHYFO.js";
import {
  isHistoryFile,
  jsonText,
  lastGoodCheckpoint,
  mergeHistories,
  openWorkspace,
  parseHistory,
  repositoryPath,
  sinceStart
} from "./chunk-DUFZE6GB.js";
import {
  readState,
  stateJson,
  withLockedFile,
  writeFileAtomic
} from "./chunk-IXUBFDB7.js";
import {
  measure,
  withRuns
} from "./chunk-X4K5FNHX.js";
import {
  leavesUnjudged
} from "./chunk-ULFVYK7A.js";
import {
  findingsOf,
  lintTotal
} from "./chunk-K4QTMPEM.js";
import {
  DEFAULT_SETTINGS,
  nameOf,
  namedMetricsOf,
  peakOf
} from "./chunk-U4ZS6LHX.js";
import "./chunk-SOBXGGOE.js";
import "./chunk-SZSND5NY.js";
import {
  commitTree,
  deleteBranch,
  isBranchName,
  moveBranch,
  pullFastForward,
  refsMatching,
  setRef,
  snapshotTree,
  stagedTree,
  switchTo,
  switchToNewBranch,
  treeWithFiles,
  treeWithPathsFrom,
  withOwnIndex
} from "./chunk-DZYVXVAI.js";
import {
  findRepository,
  operationInProgress,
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
import {
  quote
} from "./chunk-VJZRFH4Y.js";
import {
  boolean,
  nullish,
  object,
  safeParse,
  string
} from "./chunk-EUZTZSKT.js";
import "./chunk-WDEGOYWI.js";
import {
  ENDING_SIGNALS,
  Interruption,
  require_cross_spawn
} from "./chunk-EYS7HJCE.js";
import "./chunk-PSPHJJQF.js";
import "./chunk-NEKZYZVH.js";
import {
  changedPaths,
  ignoredPaths,
  untrackedPaths
} from "./chunk-746ADP7S.js";
import {
  git,
  gitPaths,
  pathList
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
  logLine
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
import {
  __toESM
} from "./chunk-OVRNMJZG.js";

// src/cli/commands/guard.ts
var import_picocolors2 = __toESM(require_picocolors(), 1);
import { realpathSync as realpathSync2 } from "node:fs";

// src/guard/after.ts
import { existsSync } from "node:fs";

// src/git/restore.ts
async function quitOperation(root, operation) {
  await git(root, [operation, "--quit"]);
}
async function detachAt(root, commit, reason) {
  await git(root, ["update-ref", "--no-deref", "-m", reason, "HEAD", commit]);
  await git(root, ["reset", "--quiet", "--mixed", commit]);
}
function pathsUnlikeIndex(root) {
  return gitPaths(root, ["diff-files", "-z", "--name-only", "--ignore-submodules"]);
}
async function restoreFromIndex(root, paths) {
  await git(root, ["checkout-index", "--force", "--index", "-z", "--stdin"], { input: pathList(paths) });
}
function rewriteFiles(root, from, to) {
  return withOwnIndex(root, async (indexed) => {
    await indexed(["read-tree", from]);
    await indexed(["update-index", "-q", "--refresh"]);
    await indexed(["read-tree", "-m", "-u", "--no-recurse-submodules", from, to]);
  });
}

// src/guard/working-tree.ts
var CHECK_OUTPUT_REF = "refs/quality-ratchet/check-output";
async function undoingWrites(root, checks, onUndone) {
  const before2 = await snapshotTree(root);
  try {
    return await checks();
  } finally {
    const after2 = await snapshotTree(root);
    if (after2 !== before2) {
      const saved = await commitTree(root, after2, ["HEAD"], "What the checks wrote");
      await setRef(root, CHECK_OUTPUT_REF, saved, true);
      await rewriteFiles(root, after2, before2);
      onUndone(await changedPaths(root, before2, after2));
    }
  }
}

// src/guard/checks.ts
function runChecks(session, workspace, plan, label) {
  const onStep = ({ step, outcome, command, timedOut }) => {
    const how = command === null ? "" : ` (${command}${timedOut ? ", timed out" : ""})`;
    session.say(`${label}: ${step.name} ${outcome}${how}`);
  };
  const options = { timeoutMs: session.timeoutMs, lenient: label !== "before", onStep };
  return undoingWrites(
    workspace.root,
    () => measure(workspace, plan, options),
    (paths) => {
      const what = `${counted(paths.length, "file")} that git does not ignore, such as ${paths[0] ?? ""}`;
      session.say(`The checks wrote ${what}. That is undone; a copy is in ${CHECK_OUTPUT_REF}.`);
    }
  );
}
async function remember(workspace, results) {
  const { config } = workspace;
  const usual = lastGoodCheckpoint(await readSeries(workspace), config.settings);
  const lacksCoverage = typeof usual?.coverage === "number" && !results.coverage;
  const partial = config.checks !== void 0 || config.run !== void 0 || !results.tests || lacksCoverage;
  return recordRun(workspace, { results, store: "local", partial });
}

// src/guard/excused-files.ts
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
async function excusedPaths(workspace, taskFiles) {
  const uncommitted = await uncommittedPaths(workspace.root);
  const dirty = uncommitted.filter((path) => !taskFiles.includes(path) && !isOwnFile(workspace, path));
  if (dirty.length === 0) return uncommitted;
  throw new Refusal(
    `The working tree has uncommitted changes: ${someOf(dirty)}. Commit, stash or ignore them, so that a revert cannot take them.`
  );
}
function isOwnFile(workspace, path) {
  return path === repositoryPath(workspace, workspace.configPath) || isHistoryFile(workspace, path);
}
function contentOf(file) {
  return readFile(file, "base64").catch(() => null);
}
async function contentsOf(root, paths) {
  const entries = paths.map(async (path) => [path, await contentOf(join(root, path))]);
  return Object.fromEntries(await Promise.all(entries));
}
async function putBack(file, content) {
  if (content === null) return rm(file, { force: true });
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content, "base64");
}
async function restoreDiscarded(workspace, { excused, base }) {
  const { root, shared } = workspace;
  const restored = [];
  for (const [path, content] of Object.entries(excused)) {
    const file = join(root, path);
    if (content === null || !isOwnFile(workspace, path) || await contentOf(file) === content) continue;
    const edited = [...await uncommittedPaths(root), ...await changedPaths(root, base, "HEAD")];
    if (!edited.includes(path)) await putBack(file, content);
    else if (file !== shared.path || !await addLostEntries(workspace, content)) continue;
    restored.push(path);
  }
  return restored;
}
async function addLostEntries({ shared }, content) {
  const before2 = parseHistory(Buffer.from(content, "base64"), shared.path);
  const entriesOf = ({ checkpoints, marks }) => [...checkpoints, ...marks];
  const now = await shared.read().catch(() => null);
  const present = new Set(now && entriesOf(now).map(({ id }) => id));
  if (entriesOf(before2).every(({ id }) => present.has(id))) return false;
  if (now) await shared.update((history) => ({ ...history, ...mergeHistories(before2, history) }));
  else await putBack(shared.path, content);
  return true;
}

// src/guard/decision.ts
var NOT_STARTED = [126, 127];
function baselineChecks(runs) {
  return runs.map(({ step, outcome, results }) => ({
    ...step,
    before: outcome,
    hadPassingTests: results.tests?.some((test) => test.outcome === "passed") ?? false
  }));
}
function blindSpots(runs, timeoutMs) {
  if (runs.every(({ outcome }) => outcome === "skip")) {
    return [
      'There is no check to run, so nothing guards this task. Name some under "checks" in .quality-ratchet.json.'
    ];
  }
  return runs.flatMap(({ step: { name }, outcome, timedOut, results }) => {
    if (timedOut) {
      return `The baseline of ${name} timed out after ${timeoutMs / 1e3} s, so it cannot guard this task. Raise CC_RATCHET_TIMEOUT.`;
    }
    return outcome === "fail" && !results.tests && lintTotal(results.lint) === null ? `${name} already fails and gives no per-test results or lint findings, so it cannot show new failures.` : [];
  });
}
function regressedChecks({ checks, runs, verdict: { findings } }) {
  const broken = new Set(findings.filter(({ rule }) => rule === "test-broken").flatMap(({ tests }) => tests));
  const hasRegressed = (check, run) => check.before === "pass" && run?.outcome === "fail" || stoppedReporting(check, run) || run?.results.tests?.some((test) => test.outcome === "failed" && broken.has(testId(test)));
  return checks.filter((check) => hasRegressed(check, runOf(check, runs))).map(({ name }) => name);
}
function withFlakyTests(second, earlier) {
  if (!second.results.tests) return second;
  const first = runOf(second.step, earlier)?.results.tests ?? [];
  const idsWith = (tests2, outcome) => new Set(tests2.filter((test) => test.outcome === outcome).map(testId));
  const [failedFirst, passedFirst] = [idsWith(first, "failed"), idsWith(first, "passed")];
  const failedSecond = idsWith(second.results.tests, "failed");
  const tests = second.results.tests.map((test) => {
    const id = testId(test);
    const flaky = test.outcome === "failed" ? passedFirst.has(id) && !failedFirst.has(id) : test.outcome === "passed" && failedFirst.has(id) && !failedSecond.has(id);
    return flaky ? { ...test, outcome: "passed", retries: 1, message: void 0 } : test;
  });
  return { ...second, results: { ...second.results, tests } };
}
function checkReports(task, runAgain) {
  const regressed = regressedChecks(task);
  const reports = task.checks.map((check) => {
    const { outcome: after2 = "skip", timedOut, tail } = runOf(check, task.runs) ?? {};
    const report = { before: check.before, after: after2 };
    if (regressed.includes(check.name)) report.output = tail;
    else if (runAgain.includes(check.name)) report.flaky = true;
    if (timedOut) report.timed_out = true;
    return [check.name, report];
  });
  return Object.fromEntries(reports);
}
function decide(task, { rules }, strict) {
  const { checks, runs, verdict } = task;
  const errors = causesOf(verdict.findings.filter(isError));
  const isRegression = (cause) => cause.rules.some((rule) => rule === "check-broken" || rule === "test-broken");
  const brokenTestsRevert = (rules["test-broken"] ?? "error") === "error";
  const silent = checks.filter((check) => brokenTestsRevert && stoppedReporting(check, runOf(check, runs))).map(({ name }) => `The ${name} check had passing tests, and now ends before it reports any.`);
  const regressions = errors.filter(isRegression).flatMap((cause) => explained(cause, task));
  if (regressions.length + silent.length > 0)
    return { decision: "revert", reasons: [...new Set(regressions), ...silent] };
  const lesser = [
    ...checks.filter((check) => check.before !== "skip" && runOf(check, runs)?.outcome === "skip").map(({ name }) => `The ${name} check is gone.`),
    ...lostFigures(verdict),
    ...errors.map(causeSentence)
  ];
  if (!strict) return { decision: "keep", reasons: lesser };
  if (lesser.length > 0) return { decision: "revert", reasons: lesser };
  const unjudged = whyUnjudged(task);
  return { decision: unjudged.length > 0 ? null : "keep", reasons: unjudged };
}
function explained(cause, { runs, verdict }) {
  if (cause.rule !== "check-broken") return [causeSentence(cause)];
  const others = causesOf(verdict.findings.filter(needsAttention));
  const explanations = cause.evidence.map(({ label: name }) => {
    const { tests, lint } = runOf({ name }, runs)?.results ?? {};
    const files = new Set(findingsOf(lint).map(({ file }) => file));
    const failing = new Set(tests?.filter(({ outcome }) => outcome === "failed").map(testId));
    return others.filter(
      ({ rule, evidence, tests: named }) => rule === "lint-added" ? evidence.some(({ file = "" }) => files.has(file)) : rule === "test-broken" && named.some((test) => failing.has(test))
    );
  });
  const isExplained = explanations.every((causes) => causes.length > 0);
  return [...isExplained ? [] : [cause], ...explanations.flat()].map(causeSentence);
}
function lostFigures({ baseline, current, findings }) {
  const lintUnread = findings.some(({ rule, key }) => rule === "not-checked" && key?.includes("lint-added"));
  return [
    ...baseline?.lint && lintUnread ? ["A linter gave a whole report before the task, and no longer does."] : [],
    ...Object.keys(baseline?.metrics ?? {}).filter((name) => current?.metrics?.[name] === void 0).map((name) => `The metric ${name} is gone.`)
  ];
}
function whyUnjudged({ runs, verdict }) {
  if (!runs.some(couldRun)) return ["No check could run."];
  return causesOf(verdict.findings.filter(leavesUnjudged)).map(causeSentence);
}
function couldRun({ step, outcome, exitCode, timedOut, tail, results: { tests } }) {
  if (tests) return tests.some((test) => !test.wholeSuite && test.outcome !== "skipped");
  if (outcome !== "fail") return outcome === "pass";
  const isNpmPlaceholder = tail.includes("Error: no test specified");
  return !(timedOut || exitCode === null || NOT_STARTED.includes(exitCode) || "runner" in step || isNpmPlaceholder);
}
function stoppedReporting({ before: before2, hadPassingTests }, run) {
  return before2 === "fail" && hadPassingTests && run?.outcome === "fail" && !run.results.tests;
}
function runOf({ name }, runs) {
  return runs.find(({ step }) => step.name === name);
}

// src/guard/judgement.ts
async function judgeTask(session, workspace, task) {
  const { plan, checks } = task.baseline;
  let measured = await runChecks(session, workspace, plan, "after");
  let verdict = await verdictOn(measured, workspace, task);
  const suspects = regressedChecks({ checks, runs: measured.runs, verdict });
  if (suspects.length > 0) {
    const first = measured.runs;
    const again = await runChecks(session, workspace, onlySteps(plan, suspects), "again");
    measured = withRuns(
      measured,
      again.runs.map((run) => withFlakyTests(run, first))
    );
    verdict = await verdictOn(measured, workspace, task);
  }
  const checked = { checks, runs: measured.runs, verdict };
  const decision = decide(checked, task.config.settings, task.strict);
  return { ...decision, checks: checkReports(checked, suspects), verdict, measured };
}
async function verdictOn(results, workspace, task, probe) {
  const { baseline, config } = task;
  const { projects } = baseline;
  const from = baseline.tree && await treeAt(workspace.root, baseline.tree) || task.base;
  const starts = [...Object.values(projects ?? {}), baseline];
  let diff;
  const sources = {
    loadDetail: (key) => Promise.resolve(starts.find(({ checkpoint }) => checkpoint.detail === key)?.detail ?? null),
    readDiff: () => diff ??= readDiff(workspace.root, from),
    configPath: repositoryPath(workspace, workspace.configPath),
    historyPath: repositoryPath(workspace, workspace.shared.path),
    probe
  };
  const identity = {
    id: task.id,
    timestamp: (/* @__PURE__ */ new Date()).toISOString(),
    response_count: null,
    name: baseline.checkpoint.name,
    commit: workspace.repository?.commit,
    checks: results.checks ?? {}
  };
  const options = heldTo(baseline, config.settings);
  if (!projects) return (await assess({ results, identity }, options, sources)).verdict;
  const projectOf = ({ name, folder }) => {
    const start = projects[folder];
    return Promise.resolve({
      id: `${task.id} ${name}`,
      options: heldTo(start, start?.settings ?? config.settings)
    });
  };
  return (await assessProjects({ results, identity }, options, sources, projectOf)).verdict;
}
function heldTo(start, settings) {
  if (!start) return { series: { checkpoints: [], marks: [] }, settings, baseline: void 0 };
  const { checkpoint: baseline, flaky, bestMetrics: metrics } = start;
  const { timestamp } = baseline;
  const best = { id: "best", timestamp, response_count: null, test_pass_rate: null, coverage: null, metrics };
  return {
    series: { checkpoints: metrics ? [best, baseline] : [baseline], marks: [] },
    // Over two checkpoints, `trend` would only say again what `drop` says.
    settings: { ...settings, rules: { ...settings.rules, trend: "off" } },
    baseline,
    origin: baseline,
    flaky
  };
}

// src/guard/rescue.ts
var REVERTED_REFS = "refs/quality-ratchet/reverted/";
async function rescue(root, { name, base, branches, notWork }) {
  const ref = await unusedRef(root, name);
  const head = await commitAt(root, "HEAD") ?? base;
  const headTree = await treeAt(root, head);
  const merging = await commitAt(root, "MERGE_HEAD");
  const onDisk = await snapshotTree(root);
  let tree = await treeWithPathsFrom(root, onDisk, base, notWork);
  const save = async () => {
    const parents = merging ? [head, merging] : [head];
    const allCommitted = tree === headTree && !merging;
    const saved = allCommitted ? head : await commitTree(root, tree, parents, "Uncommitted work of a reverted task");
    await setRef(root, ref, saved);
  };
  await save();
  for (const { label, branch, was } of branches) {
    const tip = await tipOf(root, branch);
    if (tip && tip !== was && !await isAncestor(root, tip, head)) {
      await setRef(root, `${ref}.${label}`, tip);
    }
  }
  const staged = await stagedTree(root);
  if (staged && staged !== headTree && staged !== onDisk) {
    const commit = await commitTree(root, staged, [head], "Staged work of a reverted task");
    await setRef(root, `${ref}.staged`, commit);
  }
  return {
    async add(paths) {
      tree = await treeWithFiles(root, tree, paths);
      await save();
    }
  };
}
async function unusedRef(root, name) {
  for (let attempt = 1; ; attempt++) {
    const ref = REVERTED_REFS + (attempt === 1 ? name : `${name}.${attempt}`);
    if (!await commitAt(root, ref)) return ref;
  }
}
function savedRefs(root, name) {
  return refsMatching(root, [REVERTED_REFS + name, `${REVERTED_REFS}${name}.*`]);
}

// src/guard/revert.ts
import { lstatSync } from "node:fs";
import { mkdir as mkdir2, rename, rm as rm2, rmdir } from "node:fs/promises";
import { dirname as dirname2, join as join3, posix } from "node:path";

// src/guard/state.ts
import { join as join2 } from "node:path";
function guardFolder({ gitDir }) {
  return join2(gitDir, "quality-ratchet");
}
var LOCKING = {
  staleSeconds: 4,
  waitSeconds: 6,
  busy: "Another guard is running in this working tree. Wait for it, or use another `git worktree`."
};
function withState(repository, work) {
  const path = join2(guardFolder(repository), "guard.json");
  return withLockedFile(path, LOCKING, async (write) => {
    const stored = await readState(path);
    const state = {
      task: stored?.task ? upgraded(stored.task) : null,
      marked: stored?.marked ?? [],
      save({ task = state.task, marked = state.marked }) {
        state.task = task;
        state.marked = marked;
        return write(stateJson({ task, marked }));
      }
    };
    return work(state);
  });
}
function upgraded(task) {
  const { baseline, config } = task;
  if (!baseline || Object.hasOwn(baseline, "plan")) return task;
  const checks = baseline.checks.map((check) => ({
    ...check,
    isCheck: true,
    isSuite: check.name === "test"
  }));
  const plan = {
    steps: checks,
    reports: { tests: config.tests, coverage: config.coverage },
    keepExitCode: true
  };
  return {
    ...task,
    config: { ...config, settings: { ...DEFAULT_SETTINGS, ...config.settings } },
    baseline: { ...baseline, checks, plan, flaky: baseline.checkpoint.flaky }
  };
}

// src/guard/revert.ts
async function revert(repository, task) {
  const { root } = repository;
  const { base, branch, start } = task;
  const saved = await rescue(root, {
    name: task.id,
    base,
    branches: [
      { label: "task-branch", branch, was: base },
      ...start.branch ? [{ label: "starting-branch", branch: start.branch, was: start.commit }] : []
    ],
    notWork: await pathsThatAreNotWork(root, task)
  });
  const keptFolders = join3(guardFolder(repository), "reverted", task.id);
  const reverting = { root, task, saved, keptFolders, notices: [] };
  const operation = operationInProgress(repository);
  if (operation) await quitOperation(root, operation);
  await detachAt(root, base, "quality-ratchet: revert");
  await restoreTracked(reverting);
  await removeUntracked(reverting);
  for (const [path, content] of Object.entries(task.excused)) await putBack(join3(root, path), content);
  await restoreBranches(reverting);
  const left = (await uncommittedPaths(root)).filter((path) => !Object.hasOwn(task.excused, path));
  if (left.length > 0) reverting.notices.push(`Left as the task had them: ${someOf(left)}.`);
  return reverting.notices;
}
async function pathsThatAreNotWork(root, { excused, ignored, file }) {
  const unchanged = file?.inRepository ? [file.inRepository] : [];
  for (const [path, content] of Object.entries(excused)) {
    if (await contentOf(join3(root, path)) === content) unchanged.push(path);
  }
  const holderOf = holderAmong(ignored);
  const untracked = await untrackedPaths(root);
  return [...unchanged, ...new Set(untracked.flatMap((path) => holderOf(path) ?? []))];
}
function holderAmong(entries) {
  const known = new Set(entries);
  const holderOf = (path) => {
    if (path === ".") return void 0;
    return [path, `${path}/`].find((entry) => known.has(entry)) ?? holderOf(posix.dirname(path));
  };
  return holderOf;
}
async function restoreTracked(reverting) {
  const { root, task, saved } = reverting;
  const listed = await pathsUnlikeIndex(root);
  const changed = listed.filter((path) => !Object.hasOwn(task.excused, path));
  const folders = changed.filter((path) => statOf(root, path)?.isDirectory());
  for (const folder of folders) await moveAside(reverting, folder);
  await saved.add(changed.filter((path) => statOf(root, path)));
  await restoreFromIndex(root, changed);
}
async function removeUntracked(reverting) {
  const { root, task, saved } = reverting;
  const keptAs = holderAmong([...task.ignored, ...Object.keys(task.excused)]);
  const seen = /* @__PURE__ */ new Set();
  for (; ; ) {
    const untracked = await untrackedPaths(root);
    const paths = untracked.filter((path) => !keptAs(path) && !seen.has(path));
    if (paths.length === 0) return;
    await saved.add(paths.filter((path) => !path.endsWith("/")));
    for (const path of paths) {
      seen.add(path);
      if (!path.endsWith("/")) await rm2(join3(root, path), { force: true });
      else if (statOf(root, `${path}.git`)?.isDirectory()) await moveAside(reverting, path);
      await removeEmptyParents(root, path);
    }
  }
}
async function removeEmptyParents(root, path) {
  const parent = posix.dirname(path);
  if (parent === ".") return;
  await rmdir(join3(root, parent)).then(
    () => removeEmptyParents(root, parent),
    () => void 0
  );
}
async function moveAside({ root, keptFolders, notices }, path) {
  const target = join3(keptFolders, path);
  await mkdir2(dirname2(target), { recursive: true });
  await rename(join3(root, path), target);
  notices.push(`The folder ${path} was moved to ${target}.`);
}
async function restoreBranches({ root, task, notices }) {
  const { branch, base, branchExisted, start } = task;
  const attempt = (step) => step.catch((error) => notices.push(messageOf(error)));
  if (branchExisted) await attempt(moveBranch(root, branch, base));
  else if (await tipOf(root, branch)) await attempt(deleteBranch(root, branch));
  if (start.branch && await tipOf(root, start.branch) !== start.commit) {
    notices.push(`${start.branch} was moved during the task. Its commits are saved too.`);
    await attempt(moveBranch(root, start.branch, start.commit));
  }
  await attempt(switchTo(root, start));
}
function statOf(root, path) {
  const parent = posix.dirname(path);
  if (parent !== "." && !statOf(root, parent)?.isDirectory()) return void 0;
  return lstatSync(join3(root, path), { throwIfNoEntry: false });
}

// src/guard/task-file.ts
import { readFile as readFile2 } from "node:fs/promises";
var Settings = object({ category: nullish(string()), ratchet: nullish(boolean()) });
async function readTaskFile(path) {
  try {
    const text = jsonText(await readFile2(path));
    const parsed = JSON.parse(text);
    if (!text.trimStart().startsWith("{")) throw new Error("it must hold one JSON object");
    const settings = safeParse(Settings, parsed);
    if (!settings.success) throw new Error('"category" must be text, and "ratchet" true or false');
    return {
      text,
      category: settings.output.category ?? void 0,
      ratchet: settings.output.ratchet ?? void 0
    };
  } catch (error) {
    throw new Refusal(
      `The task file ${path} cannot be used: ${messageOf(error)}. Correct it, or the --task flag.`
    );
  }
}
async function refreshed(file) {
  const { text } = await readTaskFile(file.path).catch(() => file);
  return { ...file, text };
}
async function markFailed({ path, text }, reason) {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0];
  const formattingOptions = indent ? { insertSpaces: indent !== "	", tabSize: indent.length } : void 0;
  const marked = Object.entries({ status: "failed", failure_reason: reason }).reduce(
    (json, [key, value]) => applyEdits(json, modify(json, [key], value, { formattingOptions })),
    text
  );
  await writeFileAtomic(path, marked);
}

// src/guard/whereabouts.ts
async function returnToTaskBranch(repository, { branch }) {
  if (repository.branch === branch || operationInProgress(repository)) return;
  const tip = await tipOf(repository.root, branch);
  if (tip && await isAncestor(repository.root, "HEAD", tip)) {
    await switchTo(repository.root, { branch, commit: tip }).catch(() => void 0);
  }
}
async function misplacement(repository, task) {
  const { root, branch } = repository;
  const operation = operationInProgress(repository);
  if (operation) return `The task left a git ${operation} in progress. Finish it`;
  if (branch === task.branch) return null;
  const cure = `Bring its work to ${task.branch}`;
  if (branch === void 0) return `The task left HEAD detached. ${cure}`;
  const tip = await tipOf(root, task.branch) ?? task.base;
  const continuesTask = branch !== task.start.branch && await isAncestor(root, tip, "HEAD");
  return continuesTask ? null : `The task ended on ${branch}, not on its own branch. ${cure}`;
}
async function uncommittedWork(workspace, { excused, file }) {
  return (await uncommittedPaths(workspace.root)).filter(
    (path) => !Object.hasOwn(excused, path) && path !== file?.inRepository && !isHistoryFile(workspace, path)
  );
}
async function startingTip(root, { start }) {
  return start.branch === void 0 ? null : tipOf(root, start.branch);
}
async function withOthersCommits(root, task) {
  const tip = await startingTip(root, task);
  if (!tip || tip === task.start.commit || task.start.branch === task.branch) return task;
  const movedSinceParked = task.parked !== void 0 && tip !== task.parked.startTip;
  const pulled = await isAncestor(root, task.start.commit, tip) && await areAllPushed(root, task.start.commit, tip);
  return movedSinceParked || pulled ? { ...task, start: { ...task.start, commit: tip } } : task;
}

// src/guard/after.ts
var THEN_JUDGE = "then run `quality-ratchet guard after`.";
function openReport({ applicability, branch, baseline }) {
  const checks = baseline?.checks.map(({ name, before: before2 }) => [name, { before: before2, after: null }]);
  return {
    decision: applicability.on ? null : "off",
    applies: applicability,
    branch,
    checks: Object.fromEntries(checks ?? []),
    verdict: null,
    reasons: [],
    saved: null,
    notices: []
  };
}
async function after(session, options) {
  const { root } = session.repository;
  const acts = options.revert !== false;
  const stored = await taskToJudge(session);
  if (stored.reverting) return acts ? undo(session, stored, stored.reverting) : stored.reverting;
  const task = await withOthersCommits(root, { ...stored, strict: options.strict ?? stored.strict });
  if (acts) await returnToTaskBranch(await findRepository(root) ?? session.repository, task);
  const workspace = await reopenProject(session, task);
  const repository = workspace.repository ?? session.repository;
  const uncommitted = await uncommittedWork(workspace, task);
  let report = { ...openReport(task), branch: repository.branch ?? task.branch };
  if (task.baseline) {
    const { measured, ...judgement } = await judgeTask(session, workspace, {
      ...task,
      baseline: task.baseline
    });
    report = { ...report, ...judgement };
    if (judgement.decision === "revert" && acts) return undo(session, task, report);
    if (judgement.decision === "keep") {
      await remember(workspace, measured).catch((error) => report.notices.push(messageOf(error)));
    }
  }
  await park(session, task);
  if (report.decision === "revert") return report;
  if (report.decision === null) {
    const cure = `Look at the work on ${report.branch} yourself, or put that right and run \`quality-ratchet guard after\`.`;
    return { ...report, error: `${report.reasons.join(" ")} --strict passes on no unjudged work. ${cure}` };
  }
  if (task.start.branch !== task.branch && ![null, task.start.commit].includes(await startingTip(root, task))) {
    session.warn(
      `The task moved ${task.start.branch ?? ""}, the branch that it started from. Look at it before you push it.`
    );
  }
  const misplaced = await misplacement(repository, task);
  if (misplaced) return { ...report, error: `${misplaced}, ${THEN_JUDGE}` };
  if (uncommitted.length === 0) {
    if (repository.commit === task.base) report.notices.push("The task made no change.");
    return report;
  }
  const left = `The task left work uncommitted: ${someOf(uncommitted)}.`;
  if (!acts || (options.onKeep ?? task.onKeep) === void 0)
    return { ...report, notices: [...report.notices, left] };
  return {
    ...report,
    error: `${left} --on-keep was skipped, as it would push something else. Commit the work, ${THEN_JUDGE}`
  };
}
async function reopenProject(session, task) {
  const { dir, ...paths } = task.workspace;
  const from = existsSync(dir) ? dir : session.repository.root;
  const workspace = { ...await openWorkspace(from, paths, task.config), dir };
  const restored = task.parked ? [] : await restoreDiscarded(workspace, task);
  if (restored.length > 0)
    session.warn(`The task threw away uncommitted changes to ${someOf(restored)}. They are restored.`);
  return workspace;
}
async function taskToJudge({ state: { task }, repository }) {
  if (!task)
    throw new Refusal("No task is being guarded here. Start one with `quality-ratchet guard before`.");
  const { branch } = await findRepository(repository.root) ?? repository;
  if (task.parked && !task.reverting && branch !== task.branch && (!branch || branch !== task.parked.branch)) {
    throw new Refusal(`The last task is on ${task.branch}. Switch to that branch to have it judged.`);
  }
  return task;
}
async function park({ state, repository: { root } }, task) {
  const branch = (await findRepository(root))?.branch;
  const parked = {
    branch: branch === task.start.branch ? void 0 : branch,
    startTip: await startingTip(root, task)
  };
  await state.save({ task: { ...task, parked } });
}
async function undo(session, task, report) {
  const { state, repository } = session;
  const file = task.file && (task.reverting ? task.file : await refreshed(task.file));
  await state.save({ task: { ...task, file, reverting: report } });
  const notices = await revert(repository, task).catch((error) => {
    throw new Refusal(
      `The revert stopped, and no work is lost: ${messageOf(error)}
Put that right, ${THEN_JUDGE}`
    );
  });
  if (![task.branch, task.start.branch].includes(report.branch)) {
    notices.push(`The task also worked on ${report.branch}, which is left as it is.`);
  }
  const refs = await savedRefs(repository.root, task.id);
  const branch = task.branchExisted ? `recovered/${task.id}` : task.branch;
  const recover = `git switch -c ${quote(branch)} ${quote(refs[0] ?? "")}`;
  if (file) {
    await markFailed(
      file,
      `${report.reasons.join(" ")} The work was reverted. To get it back: ${recover}`
    ).catch(
      (error) => session.warn(`The task file could not be marked as failed: ${messageOf(error)}`)
    );
  }
  await state.save({
    task: null,
    marked: [...state.marked, ...file?.inRepository ? [file.inRepository] : []]
  });
  return {
    ...report,
    branch: task.branch,
    saved: { refs, recover },
    notices: [...report.notices, ...notices]
  };
}

// src/guard/before.ts
import { randomBytes } from "node:crypto";
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { isAbsolute, parse, resolve } from "node:path";

// src/guard/baseline.ts
async function takeBaseline(session, workspace, isClean) {
  const { config, root } = workspace;
  const seriesNamed = await readAllSeries(workspace);
  const plan = await resolvePlan(workspace, config, { purpose: "guard" });
  const measured = await runChecks(session, workspace, plan, "before");
  for (const warning of blindSpots(measured.runs, session.timeoutMs)) session.warn(warning);
  const { checkpoint, parts = [] } = await remember(workspace, measured);
  const startAt = (point, results, settings) => ({
    checkpoint: { ...point, partial: void 0, errors: [] },
    detail: detailOf(results, null),
    flaky: [...knownFlaky(seriesNamed(nameOf(point)).checkpoints)],
    bestMetrics: bestMetricsOf(seriesNamed(nameOf(point)), settings)
  });
  const projects = {};
  for (const [folder, results] of Object.entries(measured.projects ?? {})) {
    const name = seriesNameOf(folder, checkpoint.name);
    const part = parts.find((run) => run.encoded && run.checkpoint.name === name);
    const settings = await projectSettings(workspace)(folder);
    if (part) projects[folder] = { ...startAt(part.checkpoint, results, settings), settings };
  }
  return {
    ...startAt(checkpoint, measured, config.settings),
    plan,
    checks: baselineChecks(measured.runs),
    projects: measured.projects && projects,
    tree: isClean ? void 0 : await snapshotTree(root, { skipLarge: true })
  };
}
function bestMetricsOf(series, settings) {
  const checkpoints = sinceStart(series).map((point) => ({ ...point, partial: false }));
  const peaks = namedMetricsOf(checkpoints, settings.metrics).filter(({ label }) => Object.hasOwn(settings.metrics ?? {}, label)).flatMap((metric) => {
    const peak = peakOf(metric, checkpoints);
    return peak === null ? [] : [[metric.label, peak]];
  });
  return peaks.length > 0 ? Object.fromEntries(peaks) : void 0;
}

// src/guard/environment.ts
var NEVER_GUARDED = ["docs", "tests", "research", "deploy"];
var GUARDED = ["refactor", "bugfix"];
var DEFAULT_TIMEOUT_SECONDS = 180;
function applicabilityOf(task, env) {
  const [forced, disabled] = [switchOf("CC_RATCHET", env), switchOf("CC_DISABLE_RATCHET", env)];
  if (forced === "0") return { on: false, because: "CC_RATCHET=0" };
  if (disabled === "1") return { on: false, because: "CC_DISABLE_RATCHET=1" };
  if (forced === "1") return { on: true, because: "CC_RATCHET=1" };
  const category = task.category?.trim().toLowerCase();
  if (category && NEVER_GUARDED.includes(category)) return { on: false, because: `category ${category}` };
  if (task.ratchet !== void 0) {
    return { on: task.ratchet, because: `"ratchet": ${String(task.ratchet)} in the task file` };
  }
  if (!category) return { on: true, because: "no category" };
  return { on: GUARDED.includes(category), because: `category ${category}` };
}
function switchOf(name, env) {
  const value = env[name]?.trim() ?? "";
  if (["", "0", "1"].includes(value)) return value;
  throw new Refusal(`${name} is "${value}". Set it to 0 or 1, or unset it.`);
}
function timeoutMsOf(env) {
  const value = env.CC_RATCHET_TIMEOUT?.trim();
  const seconds = value ? Number(value) : DEFAULT_TIMEOUT_SECONDS;
  if (seconds > 0 && Number.isFinite(seconds)) return seconds * 1e3;
  throw new Refusal(
    `CC_RATCHET_TIMEOUT is "${value ?? ""}". Set it to a number of seconds above 0, such as 600.`
  );
}

// src/guard/before.ts
var HOW_TO_GO_ON = "Run `quality-ratchet guard after` to judge it, or `quality-ratchet guard cancel` to leave everything as it is.";
async function before(session, options) {
  const { cwd, repository, state } = session;
  const { root } = repository;
  refuseUnready(session);
  const paths = absolutePaths(cwd, options);
  const taskFile = options.task === void 0 ? void 0 : locate(root, resolve(cwd, options.task));
  const id = idOf(taskFile?.path);
  const branch = await validBranch(root, options.branch ?? `task/${id}`);
  const layout = await openWorkspace(cwd, paths, { settings: DEFAULT_SETTINGS });
  const excused = await excusedPaths(layout, [
    ...state.marked,
    ...taskFile?.inRepository ? [taskFile.inRepository] : []
  ]);
  if (options.pull) await pullFastForward(root);
  const read = taskFile && await readTaskFile(taskFile.path);
  const applicability = applicabilityOf(
    { ...read, category: options.category ?? read?.category },
    process.env
  );
  session.say(`The guard is ${applicability.on ? "on" : "off"}: ${applicability.because}.`);
  const start = { branch: repository.branch, commit: await commitAt(root, "HEAD") ?? "" };
  const existingTip = await tipOf(root, branch);
  if (existingTip) await switchTo(root, { branch, commit: existingTip });
  try {
    const workspace = await openWorkspace(layout.dir, paths);
    warnOfUnjudgedWork(session, workspace);
    const task = {
      id,
      applicability,
      start,
      branch,
      branchExisted: existingTip !== null,
      base: existingTip ?? start.commit,
      file: read && { ...taskFile, text: read.text },
      workspace: { ...paths, dir: workspace.dir },
      config: workspace.config,
      strict: options.strict ?? false,
      onKeep: options.onKeep,
      baseline: applicability.on ? await takeBaseline(session, workspace, excused.length === 0) : null,
      excused: await contentsOf(root, excused),
      ignored: await ignoredPaths(root)
    };
    if (!existingTip) await switchToNewBranch(root, branch);
    await state.save({ task, marked: state.marked.filter((path) => excused.includes(path)) });
    session.say(`The task runs on ${existingTip ? "the existing branch " : ""}${branch}.`);
    return task;
  } catch (error) {
    if (existingTip) await switchTo(root, start).catch(() => void 0);
    throw error;
  }
}
function refuseUnready({ repository, state: { task } }) {
  if (task?.reverting) {
    throw new Refusal(
      `The revert of ${task.branch} was cut short. Run \`quality-ratchet guard after\` to finish it.`
    );
  }
  if (task && !task.parked) {
    throw new Refusal(
      `The task on ${task.branch} was started and never judged. Its work is untouched.
${HOW_TO_GO_ON}`
    );
  }
  if (!repository.commit)
    throw new Refusal("This repository has no commit to go back to. Make a first commit.");
  const operation = operationInProgress(repository);
  if (operation) throw new Refusal(`A git ${operation} is in progress. Finish or abort it first.`);
}
function warnOfUnjudgedWork(session, { repository }) {
  const { task } = session.state;
  if (task?.baseline && task.branch === repository?.branch && task.base !== repository.commit) {
    session.warn(
      `${task.branch} holds an earlier task's work that was never kept. Whatever it broke now counts as inherited.`
    );
  }
}
function absolutePaths(cwd, { historyFile, config, name }) {
  return {
    name,
    historyFile: historyFile && resolve(cwd, historyFile),
    config: config && resolve(cwd, config)
  };
}
function locate(root, given) {
  const path = existsSync2(given) ? realpathSync.native(given) : given;
  const fromRoot = repositoryPath({ root }, path);
  return {
    path,
    inRepository: /^(\.\.|\.git)\//.test(fromRoot) || isAbsolute(fromRoot) ? void 0 : fromRoot
  };
}
function idOf(taskPath) {
  const name = parse(taskPath ?? "").name.match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 40);
  const time = (/* @__PURE__ */ new Date()).toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return [name, time, randomBytes(2).toString("hex")].filter(Boolean).join("-");
}
async function validBranch(root, name) {
  if (await isBranchName(root, name)) return name;
  throw new Refusal(`--branch "${name}" is not a name that git allows for a branch. Choose another.`);
}

// src/guard/task-command.ts
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
async function passThrough({ program, args, env }, { cwd, stdout }) {
  const child = (0, import_cross_spawn.default)(program, args ?? [], {
    cwd,
    env: { ...process.env, ...env },
    shell: !args,
    stdio: ["inherit", stdout, "inherit"]
  });
  const heard = [];
  const forward = (name) => {
    if (heard.includes(name)) return;
    heard.push(name);
    if (name !== "SIGINT" || !process.stdin.isTTY) child.kill(name);
  };
  for (const name of ENDING_SIGNALS) process.on(name, forward);
  try {
    const failure = await new Promise((resolve2) => {
      child.once("error", (error) => resolve2(`could not be started (${error.message})`));
      child.once("exit", (code, signal) => {
        resolve2(
          code === 0 ? null : signal ? `was ended by ${signal}` : `ended with exit code ${String(code)}`
        );
      });
    });
    if (heard[0]) throw new Interruption(`Stopped by ${heard[0]}.`);
    return failure;
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, forward);
  }
}

// src/guard/lifecycle.ts
async function runTask(session, task, [program = "", ...args]) {
  const env = environmentOf(task, task.branch);
  const failure = await passThrough({ program, args, env }, session).catch((error2) => {
    if (!(error2 instanceof Interruption)) throw error2;
    throw new Refusal(`${error2.message} The task's work is on ${task.branch}, untouched.
${HOW_TO_GO_ON}`);
  });
  if (failure === null) return null;
  await reopenProject(session, task);
  await park(session, task);
  const error = `${program} ${failure}. Whatever it did is on ${task.branch}, unjudged. To judge it all the same, run \`quality-ratchet guard after\`.`;
  return { ...openReport(task), error };
}
async function close(session, report, onKeep) {
  const { task } = session.state;
  if (!task || report.error) return report;
  const program = onKeep ?? task.onKeep;
  const failure = program && await passThrough({ program, env: environmentOf(task, report.branch) }, session);
  if (failure) {
    return {
      ...report,
      error: `--on-keep ${failure}. The work is on ${report.branch}; \`quality-ratchet guard after\` tries again.`
    };
  }
  await session.state.save({ task: null });
  return report;
}
async function cancel(session) {
  const { state } = session;
  if (state.task) await reopenProject(session, state.task);
  const branch = state.task?.branch ?? null;
  await state.save({ task: null });
  return branch;
}
function environmentOf({ start }, branch) {
  return { QUALITY_RATCHET_BRANCH: branch, QUALITY_RATCHET_BASE: start.branch ?? start.commit };
}

// src/render/guard-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var OUTCOME_COLOURS = { pass: "green", fail: "red", skip: "dim" };
function renderGuardText(report, terminal) {
  const colours = import_picocolors.default.createColors(terminal);
  const checks = Object.entries(report.checks);
  const { findings = [], notices = [], patch } = report.verdict ?? {};
  return [
    ...checks.map(([name, { output }]) => outputLines(name, output, colours)),
    report.verdict && checks.length > 0 ? [checkTable(checks, terminal)] : [],
    ...causesOf(findings, patch).map((cause) => causeLines(cause, terminal)),
    [...notices, ...report.notices].map((notice) => `${colours.cyan("note:")} ${logLine(notice)}`),
    decisionLines(report, colours)
  ].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
}
function outputLines(name, output, colours) {
  if (!output) return [];
  const indented = (line) => /^ */.exec(line)?.[0].concat(logLine(line, 300)) ?? "";
  return [
    colours.bold(`The output of ${logLine(name)} ends:`),
    ...output.split("\n").map((line) => `${colours.dim("|")} ${indented(line)}`.trimEnd())
  ];
}
function checkTable(checks, terminal) {
  const colours = import_picocolors.default.createColors(terminal);
  const rows = checks.map(([name, { before: before2, after: after2, flaky, timed_out: timedOut }]) => [
    logLine(name, 40),
    colours[OUTCOME_COLOURS[before2]](before2),
    (after2 ? colours[OUTCOME_COLOURS[after2]](after2) : "") + (flaky ? " (flaky)" : "") + (timedOut ? " (timed out)" : "")
  ]);
  return textTable([[["Check", "Before", "After"].map(colours.bold)], rows], terminal);
}
function decisionLines({ decision, reasons, saved, ...report }, colours) {
  const branch = logLine(report.branch);
  const why = reasons.map((reason) => `  - ${logLine(reason)}`);
  const title = (colour, text) => colours.bold(colours[colour](text));
  if (decision === null) return [];
  if (decision === "off")
    return [
      `${title("yellow", "Kept unchecked")} on ${branch}: the guard is off (${logLine(report.applies.because)}).`
    ];
  if (decision === "keep") {
    if (why.length === 0) return [`${title("green", "Kept")} on ${branch}: no check regressed.`];
    return [`${title("yellow", "Kept with errors")} on ${branch}. --strict would have reverted it:`, ...why];
  }
  if (!saved) return [`${title("red", "Regressed")}, and left on ${branch} as asked:`, ...why];
  const [, ...more] = saved.refs;
  return [
    `${title("red", "Reverted")} ${branch}:`,
    ...why,
    "The work is saved. To get it back:",
    `  ${logLine(saved.recover)}`,
    ...more.map((ref) => `More of it is in ${ref}`)
  ];
}

// src/cli/commands/guard.ts
async function guard(words, flags) {
  const half = words.length === 1 ? words[0] : void 0;
  if (flags.revert === false && half !== "after") throw new Refusal("--no-revert goes with `guard after`.");
  const cwd = realpathSync2.native(process.cwd());
  const repository = await findRepository(cwd);
  if (!repository)
    throw new Refusal(
      `${cwd} is not in a git repository, and the guard works on branches. Run \`git init\` and commit.`
    );
  const stream = humanStream(flags);
  const terminal = stream.isTTY && stream.hasColors();
  const { bold, yellow } = import_picocolors2.default.createColors(terminal);
  const warnings = [];
  const timeoutMs = timeoutMsOf(process.env);
  return withState(repository, async (state) => {
    const session = {
      cwd,
      repository,
      state,
      timeoutMs,
      stdout: stream,
      say: (line) => stream.write(`guard: ${logLine(line)}
`),
      warn(line) {
        warnings.push(line);
        process.stderr.write(`${bold(yellow(`guard: WARNING: ${logLine(line)}`))}
`);
      }
    };
    if (half === "cancel") {
      const branch = await cancel(session);
      const text = branch === null ? "No task is being guarded here." : `${logLine(branch)} is left as it is, unjudged.`;
      printResult(flags, { cancelled: branch }, () => text);
      return 0;
    }
    let report;
    if (half === "before") report = openReport(await before(session, flags));
    else {
      const failed = half === "after" ? null : await runTask(session, await before(session, flags), words);
      report = failed ?? await after(session, flags);
      if (!failed) stream.write(`
${renderGuardText(report, terminal)}
`);
      if (flags.revert !== false) report = await close(session, report, flags.onKeep);
    }
    if (report.error) process.stderr.write(`error: ${logLine(report.error)}
`);
    if (flags.json) printResult(flags, { ...report, warnings }, () => "");
    return report.error ? 2 : report.decision === "revert" ? 1 : 0;
  });
}
export {
  guard
};
