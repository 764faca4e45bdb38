import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  noteReports
} from "./chunk-LZ72HFF3.js";
import {
  noResults,
  readFiles,
  rebased,
  withNotices
} from "./chunk-AXSZSGZQ.js";
import "./chunk-NQKJM4BP.js";
import "./chunk-OT7XAGLX.js";
import "./chunk-YH57U2R5.js";
import "./chunk-C2GWPADB.js";
import "./chunk-OPG7CT5P.js";
import {
  detectRunner,
  findRunner
} from "./chunk-NXYOLAB7.js";
import {
  Interruption,
  launch
} from "./chunk-SXB4LSID.js";
import "./chunk-XVDUUW5B.js";
import {
  readPackage,
  scriptLaunch
} from "./chunk-QCLOSRQ7.js";
import "./chunk-WVHYPZUJ.js";
import "./chunk-EXWYAK54.js";
import "./chunk-RDE2OPFE.js";
import "./chunk-OHQCQ3IX.js";
import "./chunk-PHUJAKVI.js";
import {
  Refusal
} from "./chunk-MIQ74W4D.js";
import "./chunk-OVRNMJZG.js";

// src/measuring/run-step.ts
import { statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
async function runStep(step, context) {
  const { site, options } = context;
  const { output = null, log, timeoutMs, signal, baseEnv = process.env } = options;
  const cwd = resolve(site.dir, step.folder ?? "");
  const env = { ...baseEnv, ...site.env, ...options.env };
  const job = { ...context, step, supervision: { cwd, env, output, log, timeoutMs, signal } };
  try {
    const target = await targetOf(step, cwd);
    if (!target) return notRun(step);
    return await ("invocation" in target ? runRunner(target, job) : runCommand(target, job));
  } catch (error) {
    if (!options.lenient || !(error instanceof Refusal) || error instanceof Interruption) throw error;
    return { ...notRun(step), outcome: "fail", tail: error.message };
  }
}
function notRun(step) {
  const ending = { exitCode: null, timedOut: false, tail: "" };
  return { step, outcome: "skip", command: null, ...ending, results: noResults() };
}
async function targetOf(step, cwd) {
  if ("runner" in step) return findRunner(step.runner, cwd);
  if ("command" in step) {
    const runner2 = step.isCheck ? await detectRunner(cwd).catch(() => null) : null;
    const isUsual = runner2?.command === step.command.replace(/^(npm|pnpm|yarn) run /, "$1 ");
    return isUsual ? runner2 : { program: step.command, command: step.command };
  }
  const project = await readPackage(cwd);
  if (!project?.scripts[step.script]) return null;
  const runner = step.script === "test" ? await detectRunner(cwd) : null;
  return runner?.viaTestScript ? runner : scriptLaunch(project, step.script);
}
function watchReports({ site, plan, supervision: { cwd } }) {
  const { tests, coverage } = rebased(plan.reports, site.dir, cwd);
  return noteReports({ cwd, tests, coverage });
}
async function runCommand(command, job) {
  if (job.options.affectedBy) return notRun(job.step);
  const findFresh = await watchReports(job);
  const ending = await launch(command, job.supervision);
  const { files, notices } = await findFresh();
  return conclude({ ...ending, command: command.command }, files, job.step.isSuite ? notices : [], job);
}
async function runRunner(runner, job) {
  const { site, plan, options, supervision } = job;
  const folder = await mkdtemp(join(tmpdir(), "quality-ratchet-"));
  const absolute = (paths) => paths?.map((path) => join(site.root, path));
  try {
    const asItIs = plan.keepExitCode && runner.viaTestScript;
    const invocation = await runner.invocation({
      folder,
      supervision,
      coverage: options.coverage === false ? "off" : asItIs ? "as-it-is" : "on",
      only: absolute(options.only),
      affectedBy: absolute(options.affectedBy),
      failFast: options.failFast
    });
    if (!invocation) return notRun(job.step);
    const findOwn = await watchReports(job);
    const ending = await launch(invocation, supervision);
    const written = (kind) => invocation.reports.flatMap(({ [kind]: file }) => file && holdsSomething(file) ? file : []);
    const [tests, coverage] = [written("tests"), written("coverage")];
    const own = await findOwn({
      ...tests.length > 0 && { tests: [] },
      ...(coverage.length > 0 || options.coverage === false) && { coverage: [] }
    });
    const files = [...tests, ...coverage, ...own.files];
    const notices = files.length > 0 ? invocation.notices : [];
    return await conclude({ ...ending, command: runner.command }, files, notices, job);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
function holdsSomething(file) {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}
async function conclude(ended, files, notices, job) {
  const { command, exitCode, timedOut } = ended;
  const { cwd, timeoutMs = 0 } = job.supervision;
  const run = { ...ended, step: job.step, outcome: exitCode === 0 && !timedOut ? "pass" : "fail" };
  if (timedOut)
    return { ...run, results: noResults(`\`${command}\` was stopped after ${timeoutMs / 1e3} s.`) };
  if (exitCode === null) return { ...run, results: noResults(`\`${command}\` was killed by a signal.`) };
  const { results, unreadable } = await readFiles(files, { root: job.site.root, cwd });
  const isMissing = job.step.isSuite && !results.tests && (exitCode !== 0 || !results.coverage);
  return {
    ...run,
    ...withNotices({ results }, [...isMissing ? [whyNoReport(ended)] : [], ...notices]),
    // A crash is the cause of a report that it cut short, and is judged as a crash.
    unreadable: exitCode === 0 && job.step.isSuite ? unreadable : void 0
  };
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
export {
  runStep
};
