import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  firstTime
} from "./chunk-KJRALJSG.js";
import {
  noteReports
} from "./chunk-3NLXOTQF.js";
import {
  detectRunner
} from "./chunk-LE3NR2EI.js";
import "./chunk-VJZRFH4Y.js";
import {
  rememberRun,
  reusableCheckpoint
} from "./chunk-PQSUH5HA.js";
import {
  recordRun
} from "./chunk-YCXC3LBC.js";
import "./chunk-C7VGKCXX.js";
import {
  readReports
} from "./chunk-7HCE6OXL.js";
import "./chunk-WDEGOYWI.js";
import {
  findingLines
} from "./chunk-GQKD57VE.js";
import "./chunk-5CG6ZE55.js";
import "./chunk-J3KN4ER7.js";
import {
  isError
} from "./chunk-WLLNPGRE.js";
import "./chunk-FUEV3J4R.js";
import "./chunk-SVVTG7K6.js";
import "./chunk-7RLUMI2X.js";
import "./chunk-7MMXOY35.js";
import "./chunk-RJBKYR57.js";
import "./chunk-5BZLWIF7.js";
import "./chunk-546PRTOX.js";
import {
  readSeries
} from "./chunk-TOMKCOEN.js";
import "./chunk-GMSTZBGS.js";
import {
  haveSameWork,
  treeOf
} from "./chunk-EIL5JBEQ.js";
import "./chunk-QAUIZFFR.js";
import {
  DEFAULT_HOOK_TIMEOUT,
  lastAccept,
  loadConfig,
  openWorkspace,
  repositoryPath
} from "./chunk-4F7T5FOD.js";
import "./chunk-2G2WEXXQ.js";
import "./chunk-XACAPDRY.js";
import {
  grouped
} from "./chunk-NZBBR4ZO.js";
import "./chunk-PSPHJJQF.js";
import {
  launch
} from "./chunk-4MKDAMSK.js";
import "./chunk-45RQUQGP.js";
import "./chunk-TQNAQ4U3.js";
import "./chunk-6ICUDOSB.js";
import "./chunk-PBC5QJVI.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-3522PP7Q.js";
import "./chunk-SGKZWQYC.js";
import "./chunk-2IXSW4MY.js";
import "./chunk-WZY2LO6E.js";
import "./chunk-ZMYWVXLE.js";
import {
  tryGit
} from "./chunk-OPG7CT5P.js";
import "./chunk-LPZPUWWU.js";
import "./chunk-BC2ILH5Q.js";
import "./chunk-W2EMGB5R.js";
import "./chunk-EXWYAK54.js";
import {
  oneLine
} from "./chunk-ZDXYRTD6.js";
import "./chunk-3I74BHZ4.js";
import "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/agents/foreign-commits.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
var MAKES_A_COMMIT = /^(commit|revert|rebase( -i)? \((pick|reword|squash|fixup|edit|continue)\))|: Merge made by /;
function isMerging({ gitDir }) {
  return ["MERGE_HEAD", "rebase-merge", "rebase-apply"].some((name) => existsSync(join(gitDir, name)));
}
async function followHead({ root, commit }, last) {
  const lines = async (...args) => (await tryGit(root, args))?.split("\n").filter(Boolean) ?? [];
  const reflog = await lines("reflog", "show", "--no-show-signature", "--format=%H %gs", "HEAD", "--");
  const moves = reflog.slice(0, last ? Math.max(0, reflog.length - last.reflogLength) : 0).map((line) => ({ id: line.slice(0, line.indexOf(" ")), action: line.slice(line.indexOf(" ") + 1) }));
  const made = moves.filter(({ action }) => MAKES_A_COMMIT.test(action)).map(({ id }) => id);
  const own = /* @__PURE__ */ new Set([...last?.ownCommits ?? [], ...made]);
  const head = { commit, reflogLength: reflog.length, ownCommits: [...own] };
  if (!last?.commit || !commit || moves.length === 0) return { head, foreign: false, leftWork: false };
  const switched = moves.some(({ action }) => action.startsWith("checkout:"));
  const crossed = await lines("rev-list", `${last.commit}${switched ? "..." : ".."}${commit}`, "--");
  const left = switched ? await lines("rev-list", "-1", last.commit, ...made, `^${commit}`, "--") : [];
  return { head, foreign: crossed.some((id) => !own.has(id)), leftWork: left.length > 0 };
}

// src/agents/measure.ts
import { randomUUID } from "node:crypto";

// src/measuring/run-tests.ts
import { statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
async function runTests(job) {
  if (job.run) return runCommand({ program: job.run, command: job.run }, job);
  const runner = await detectRunner(job.cwd);
  if (runner) return runRunner(runner, job);
  throw new Refusal(
    `Found no pytest, Vitest, Jest, node --test or go test project in ${job.cwd}. Give the command that runs the tests and writes their reports with --run, or as "run" in .quality-ratchet.json.`
  );
}
async function runCommand(command, job) {
  const findFresh = await noteReports(job);
  const ending = await launch(command, { env: process.env, ...job });
  const { files, notices } = await findFresh();
  return conclude({ ...ending, command: command.command }, files, notices, job);
}
async function runRunner(runner, job) {
  const folder = await mkdtemp(join2(tmpdir(), "quality-ratchet-"));
  try {
    const measureCoverage = !(job.keepExitCode && runner.viaTestScript);
    const plan = await runner.invocation({
      folder,
      coverage: measureCoverage ? "on" : "as-it-is",
      supervision: { env: process.env, ...job }
    });
    if (!plan) throw new Refusal("There is no test to run.");
    const findOwn = await noteReports(job);
    const ending = await launch(plan, { env: process.env, ...job });
    const written = (kind) => plan.reports.flatMap(({ [kind]: file }) => file && holdsSomething(file) ? file : []);
    const [tests, coverage] = [written("tests"), written("coverage")];
    const own = await findOwn({
      ...tests.length > 0 && { tests: [] },
      ...coverage.length > 0 && { coverage: [] }
    });
    const files = [...tests, ...coverage, ...own.files];
    return await conclude(
      { ...ending, command: runner.command },
      files,
      files.length > 0 ? plan.notices : [],
      job
    );
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
function holdsSomething(file) {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}
async function conclude(run, files, notices, { root, cwd, timeoutMs = 0, lenient }) {
  const nothing = (...causes) => ({
    tests: null,
    coverage: null,
    sources: [],
    notices: causes
  });
  if (run.timedOut) {
    return { ...run, results: nothing(`\`${run.command}\` was stopped after ${timeoutMs / 1e3} s.`) };
  }
  if (run.exitCode === null)
    return { ...run, results: nothing(`\`${run.command}\` was killed by a signal.`) };
  const results = files.length === 0 ? nothing() : await readReports(files, { root, cwd }).catch((error) => {
    if (run.exitCode === 0 && !lenient) throw error;
    return nothing(messageOf(error));
  });
  const missing = results.tests === null && (run.exitCode !== 0 || !results.coverage) ? [whyNoReport(run)] : [];
  return { ...run, results: { ...results, notices: [...missing, ...notices, ...results.notices] } };
}
function whyNoReport({ command, exitCode, tail }) {
  if (exitCode === 0) {
    return `\`${command}\` wrote no test report. Have it write one, such as JUnit XML, and name the file with --tests.`;
  }
  const lines = tail.split("\n").filter((line) => line.trim() && !/^\s+at |^npm (error|ERR!)/.test(line));
  const cause = lines.findLast((line) => /Error\b.*:|\berror:|not found/.test(line)) ?? lines.at(-1);
  const quoted = cause ? `: ${cause.trim().slice(0, 300)}` : ".";
  return `\`${command}\` ended with exit code ${String(exitCode)} and wrote no test report${quoted}`;
}

// src/agents/open-errors.ts
import { createHash } from "node:crypto";
var MOST_CHARACTERS = 7e3;
var NAMED = 3;
function openErrorsOf({ findings, notices, current }) {
  const errors = findings.filter(isError);
  if (errors.length === 0) return void 0;
  const causes = current?.tests ? [] : notices.map((notice) => oneLine(notice, 500));
  return {
    keys: errors.flatMap(keysOf),
    report: [...errors.flatMap((finding) => findingLines(finding)), ...causes].join("\n").slice(0, MOST_CHARACTERS),
    summary: errors.map(summaryOf).join(" "),
    trend: errors.some(({ rule }) => rule === "trend") && errors.every(({ tests }) => tests.length === 0)
  };
}
function keysOf({ rule, tests, evidence, message }) {
  const subjects = tests.length > 0 ? tests : evidence.map((item) => `${item.label} ${item.message ?? ""}`);
  if (rule === "drop" || rule === "trend") return [`fall ${message.slice(0, 8)}`];
  return (subjects.length > 0 ? subjects : [message]).map(
    (subject) => createHash("sha256").update(`${rule} ${subject}`).digest("base64url").slice(0, 12)
  );
}
function summaryOf({ message, evidence, evidence_count: count, tests }) {
  const names = evidence.slice(0, NAMED).map(
    ({ label, message: detail }) => oneLine(tests.length > 0 || !detail ? label : `${label} ${detail}`, 120)
  );
  if (count > NAMED) names.push(`${grouped(count - NAMED)} more`);
  return names.length > 0 ? `${message.replace(/\.$/, "")}: ${names.join(", ")}.` : message;
}

// src/agents/measure.ts
var NOT_FOUND = [126, 127, 9009];
var WORTH_TELLING = ["gate-weakened", "tests-removed", "test-skipped", "detail-missing"];
async function takeBaseline(scene, replaces) {
  const { conversation, watch, workspace, tree } = scene;
  const place = { conversation: conversation.id, tree };
  const reused = await reusableCheckpoint(workspace, tree);
  if (reused) {
    const { repository } = workspace;
    const now = {
      id: randomUUID(),
      timestamp: (/* @__PURE__ */ new Date()).toISOString(),
      branch: repository?.branch,
      commit: repository?.commit
    };
    const copy = {
      ...reused.checkpoint,
      ...now,
      ...place,
      response_count: conversation.responses,
      flaky: void 0
    };
    await workspace.local?.append(copy, reused.encoded);
    Object.assign(watch, { origin: copy, baseline: copy, tree });
    return;
  }
  const { results } = await measure(scene, workspace.config.run);
  if (!results.tests && !results.coverage)
    throw new Refusal(`no baseline could be taken. ${results.notices.join(" ")}`);
  const responseCount = conversation.responses;
  const { checkpoint, verdict } = await recordRun(workspace, {
    results,
    store: "local",
    responseCount,
    baseline: replaces,
    ...place
  });
  Object.assign(watch, { origin: checkpoint, baseline: checkpoint });
  await rememberRun(workspace, checkpoint, watch.tree);
  const cameIn = replaces && openErrorsOf(verdict);
  if (cameIn) scene.toPerson.push(`The new baseline is worse than the last one: ${cameIn.summary}`);
  scene.toPerson.push(...results.notices.filter((notice) => firstTime(conversation, notice)));
}
async function judgeResponse(scene) {
  const { conversation, watch, workspace, tree } = scene;
  const quicker = workspace.config.hook?.run;
  const { results, exitCode } = await measure(scene, quicker ?? workspace.config.run);
  if (quicker && exitCode === 0 && !results.tests)
    throw new Refusal(`hook.run wrote no test report, so nothing was judged. ${results.notices.join(" ")}`);
  const { checkpoint, verdict } = await recordRun(workspace, {
    results,
    store: "local",
    responseCount: conversation.responses,
    conversation: conversation.id,
    partial: quicker !== void 0,
    tree,
    baseline: watch.baseline,
    origin: watch.origin
  });
  watch.open = openErrorsOf(verdict);
  if (!checkpoint.partial) {
    if (!watch.open) watch.baseline = checkpoint;
    await rememberRun(workspace, checkpoint, watch.tree);
  }
  const news = verdict.findings.filter(
    (finding) => finding.level === "warning" && WORTH_TELLING.includes(finding.rule) && firstTime(conversation, keysOf(finding))
  );
  scene.toPerson.push(...news.map(summaryOf));
}
async function measure({ watch, workspace, tree }, run) {
  const { dir, root, config } = workspace;
  const seconds = config.hook?.timeout ?? DEFAULT_HOOK_TIMEOUT;
  watch.tree = tree;
  const { tests, coverage } = config;
  const ending = await runTests({
    cwd: dir,
    root,
    run,
    tests,
    coverage,
    output: null,
    timeoutMs: seconds * 1e3
  });
  watch.tree = await treeOf(workspace);
  watch.tooSlow = ending.timedOut;
  if (ending.timedOut) {
    throw new Refusal(
      `the tests timed out after ${seconds} s, so nothing was judged. Raise hook.timeout, or give a quicker hook.run.`
    );
  }
  const { results, exitCode } = ending;
  if (!results.tests && (exitCode === null || NOT_FOUND.includes(exitCode))) {
    throw new Refusal(`the tests could not be run, so nothing was judged. ${results.notices.join(" ")}`);
  }
  return ending;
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

// src/agents/look.ts
var MOST_UNDONE = 10;
async function look(conversation, { cwd, options, starting, toPerson }) {
  const last = conversation.watch;
  const frozen = last?.baseline && last.config;
  const workspace = await openWorkspace(last?.dir ?? cwd, options, frozen);
  const { repository, local } = workspace;
  if (!repository || !local) throw new Refusal("the hook needs a git repository.");
  conversation.glance = { fingerprint: "", files: [workspace.configPath, workspace.shared.path, local.path] };
  if (isMerging(repository))
    throw new Refusal("a merge or rebase is under way, so nothing is judged until it is over.");
  const { head, foreign, leftWork } = await followHead(repository, last?.head);
  const changes = await inspectGate(workspace, last?.gate);
  const watch = { ...last, dir: workspace.dir, config: workspace.config, head, gate: changes.gate };
  conversation.watch = watch;
  const scene = { conversation, watch, workspace, tree: await treeOf(workspace), toPerson };
  const { baseline } = watch;
  const wasReset = baseline !== void 0 && await isForgotten(workspace, watch);
  const own = {
    accepts: foreign ? [] : changes.accepts,
    historyEdited: changes.historyEdited && !foreign && !wasReset
  };
  toPerson.push(...describeGateChanges(workspace, { ...changes, ...own }, frozen !== void 0 && !foreign));
  if (wasReset) toPerson.push("The history was reset during this conversation, so a new baseline is taken.");
  if (foreign && baseline) {
    toPerson.push("A checkout, pull or rebase brought in other commits, so a new baseline is taken.");
    if (watch.open) toPerson.push(`Still open before that: ${watch.open.summary}`);
    watch.config = workspace.config = await loadConfig(workspace.configPath).catch(() => watch.config);
  }
  if (wasReset || foreign)
    Object.assign(watch, { origin: void 0, baseline: void 0, open: void 0, tree: void 0 });
  else if (own.accepts.length > 0) await startFromAccepted(workspace, watch);
  else if (leftWork) watch.baseline = watch.origin;
  const changed = !watch.tree || !await haveSameWork(workspace, watch.tree, scene.tree);
  if (watch.baseline) {
    if (changed && starting) return false;
    if (changed) {
      watch.baseline = await baselineReturnedTo(scene) ?? watch.baseline;
      await judgeResponse(scene);
    }
  } else if (starting || changes.configEdited || changed && !watch.tooSlow) {
    await takeBaseline(scene, foreign ? baseline : void 0);
    if (!starting && !baseline)
      toPerson.push("There was no baseline yet, so this response is the baseline and was not judged.");
  }
  return true;
}
async function isForgotten({ local }, { origin }) {
  const ids = (await local?.read())?.checkpoints.map(({ id }) => id) ?? [];
  return !ids.some((id) => id === origin?.id);
}
async function baselineReturnedTo({ workspace, watch, tree }) {
  const checkpoints = (await workspace.local?.read())?.checkpoints ?? [];
  const earlier = [];
  let point = watch.baseline;
  while (point && point.id !== watch.origin?.id && earlier.length < MOST_UNDONE) {
    const previous = point.baseline;
    earlier.push(point = checkpoints.findLast(({ id }) => id === previous));
  }
  for (const candidate of [...earlier, watch.origin])
    if (candidate?.tree && await haveSameWork(workspace, candidate.tree, tree)) return candidate;
  return void 0;
}
async function startFromAccepted(workspace, watch) {
  const series = await readSeries(workspace);
  const accepted = series.checkpoints.find(({ id }) => id === lastAccept(series)?.checkpoint);
  if (accepted && watch.baseline) Object.assign(watch, { baseline: accepted, open: void 0 });
}
export {
  look
};
